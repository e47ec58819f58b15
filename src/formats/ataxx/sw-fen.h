/* FEN, the one-line notation for Ataxx positions: "x5o/7/7/7/7/7/o5x x 0 1". */
#pragma once

#include "sw-record.h"

/* Also takes "startpos". With a NULL `variant`, an 8×8 board means ataxx-clone and any other ataxx. */
SwPosition *sw_fen_parse(const char *text, const SwVariant *variant, GError **error);
/* All four fields. `full_move` counts from 1 and rises after each of White's moves. */
char *sw_fen_from_position(const SwPosition *position, guint full_move);
/* The position after a node. */
char *sw_fen_from_node(const SwRecord *record, const SwNode *node);
gboolean sw_variant_has_fen(const SwVariant *variant);
