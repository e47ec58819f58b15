/* A very small network that orders a reading's moves and guesses its outcome. It only steers the search:
 * no result rests on it. tools/train/go-reading/ trains it. */
#pragma once

#include "sw-go-sight.h"

#include <glib.h>

#define SW_GO_HUNCH_MAGIC "SWGR"

enum {
    SW_GO_HUNCH_VERSION = 1,
    SW_GO_HUNCH_UNIT = 1024, /* a weight of 1 */
    SW_GO_HUNCH_WIDE = 64,
    SW_GO_HUNCH_CONTEXT = 32,
    SW_GO_HUNCH_NARROW = 16,
    SW_GO_HUNCH_SUM_DIVISOR = 8,
};

enum {
    SW_GO_HUNCH_WINS,        /* the logit that the mover wins */
    SW_GO_HUNCH_WIN_EFFORT,  /* the logarithm of the nodes that it takes to show that, if so */
    SW_GO_HUNCH_LOSS_EFFORT, /* and to show the opposite, if not */
    SW_GO_HUNCH_TOTALS = 4,
};

/* The layers of one role, after the first. */
#define SW_GO_HUNCH_LAYERS(type)                                                                             \
    type fight[SW_GO_FIGHT_MARKS][SW_GO_MARK_VALUES][SW_GO_HUNCH_CONTEXT];                                   \
    type pool[2 * SW_GO_HUNCH_WIDE][SW_GO_HUNCH_CONTEXT]; /* from the moves' sum, and their maximum */       \
    type totals[SW_GO_HUNCH_CONTEXT][SW_GO_HUNCH_TOTALS];                                                    \
    type context[SW_GO_HUNCH_CONTEXT][SW_GO_HUNCH_NARROW];                                                   \
    type narrow[SW_GO_HUNCH_WIDE][SW_GO_HUNCH_NARROW];                                                       \
    type logit[SW_GO_HUNCH_NARROW]

/* A weights file holds this for each role, in little-endian numbers of 16 bits. */
#define SW_GO_HUNCH_ROLE(type)                                                                               \
    struct {                                                                                                 \
        type marks[SW_GO_MOVE_MARKS][SW_GO_MARK_VALUES][SW_GO_HUNCH_WIDE];                                   \
        SW_GO_HUNCH_LAYERS(type);                                                                            \
    }

typedef struct SwGoHunchWeights SwGoHunchWeights;

typedef struct {
    float totals[SW_GO_HUNCH_TOTALS];
    float logits[SW_GO_MAX_TRIES];
} SwGoHunch;

/* Takes the body of a weights file. Returns NULL if its size is wrong. Free with g_free(). */
SwGoHunchWeights *sw_go_hunch_weights_new(GBytes *body);
const SwGoHunchWeights *sw_go_builtin_hunch_weights(void);

void sw_go_hunch(const SwGoHunchWeights *weights, const SwGoSight *sight, SwGoHunch *hunch);
