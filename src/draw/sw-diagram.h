/* A whole game on one board, as in a book. */
#pragma once

#include "sw-record.h"
#include "sw-scene.h"

/* Longer games are cut here, and a note says so. */
#define SW_DIAGRAM_MOST_MOVES 999

/*
 * Each point shows the first stone that stood on it, and notes tell the rest. Where stones move or change
 * colour that would mislead, so the scene is the last position, and the notes are all the moves.
 * Returns the notes, translated.
 */
GPtrArray *sw_diagram_init(SwScene *scene, const SwRecord *record, const SwNode *node);
/*
 * The same for some nodes in a row, which it plays on `position`. `number` is that of the last move before
 * them, and becomes that of their own last.
 */
GPtrArray *sw_diagram_init_stretch(SwScene *scene, SwPosition *position, const GPtrArray *nodes,
                                   guint *number);
