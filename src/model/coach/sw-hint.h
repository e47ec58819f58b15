/* Help towards one move, in steps. */
#pragma once

#include "sw-rules.h"

#include <gio/gio.h>

typedef enum {
    SW_HINT_NONE,
    SW_HINT_IDEA,
    SW_HINT_AREA,
    SW_HINT_MOVE,
} SwHintStep;

/* A plain value. */
typedef struct {
    SwHintStep step;
    const SwTopic *idea; /* or NULL */
    SwMove move;
    SwDecision decision; /* where that is no move */
} SwHint;

/* The last step stays, and that of the idea is left out where there is none. */
SwHintStep sw_hint_step_after(SwHintStep step, const SwTopic *idea);
/* The empty points of a square that lies anywhere around the point, so that its middle says nothing. */
SwPointSet sw_hint_area(const SwPosition *position, SwPoint point);
/* What to ring on the board. */
SwPointSet sw_hint_find_points(const SwHint *hint, const SwPosition *position);
char *sw_hint_describe(const SwHint *hint, const SwConfig *config);

/* Makes the first step of a hint at the analysis's best move. It has an idea where playing far from that move
 * would be a plain oversight. */
void sw_hint_prepare_async(const SwPosition *position, SwAnalysis *analysis, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);
/* Its step is SW_HINT_NONE if it was cancelled. */
SwHint sw_hint_prepare_finish(GAsyncResult *result);

/* Whether the move lands on or beside the better one, or a point that the fact is about. */
gboolean sw_move_addresses(SwMove move, SwMove better, const SwFact *fact);
