/* The parts of train-ataxx. docs/development/ataxx-engine.md says how they make the weights. */
#pragma once

#include "sw-ataxx-kernel.h"

#include <math.h>

/* One position of a game. Values are the mover's. */
typedef struct {
    guint64 own, other, empty;
    gint16 searched; /* the search's evaluation */
    gint16 target;   /* the same, blended with those of the positions that followed */
    SwAtaxxMove best;
    gint8 final_lead;  /* 0 unless the game was played out */
    guint8 played_out; /* from here to its end, with no random move */
} SwSample;

typedef struct {
    gboolean jumps;
    const char *weights_path, *output_path, *test_path;
    const char *start_path; /* weights for a fit to start from, or NULL for random ones */
    const char *rival_path; /* weights to compare, or NULL */
    char **words;           /* the files to fit, or the settings to compare */
    gint64 count;           /* of positions to play, or of games to compare */
    int depth;              /* of the search for each move */
    double lambda;          /* the weight of the next position's target in a position's own */
    double epochs, rate;
    guint64 seed;
} SwJob;

gboolean sw_train_gather(const SwJob *job, GError **error);
gboolean sw_train_fit(const SwJob *job, GError **error);
gboolean sw_train_calibrate(const SwJob *job, GError **error);
gboolean sw_train_compare(const SwJob *job, GError **error);

/* Free them with g_free(). */
SwAtaxxWeights *sw_train_read_weights(const char *path, gboolean jumps, GError **error);
gboolean sw_train_write_weights(const SwJob *job, const SwAtaxxWeights *weights, GError **error);
/* Adds to the array. */
gboolean sw_train_read_samples(const char *path, gboolean jumps, GArray *samples, GError **error);

/* Its values are not stretched, so they mean what it was fitted to. */
SwAtaxxNet *sw_train_plain_net(const SwAtaxxWeights *weights);
/* Now and then any move at all, else one of the few likeliest. */
SwAtaxxMove sw_train_random_move(const SwAtaxxNet *net, const SwAtaxxBoard *board, SwRandom *random);
/* Whole games, of at least `count` SwSamples. Those that are played out have no random move, and an end. */
GArray *sw_train_play(const SwJob *job, const SwAtaxxNet *net, guint count, gboolean play_out,
                      SwRandom *random);

static inline SwAtaxxBoard sw_train_board(const SwSample *sample, gboolean jumps)
{
    return (SwAtaxxBoard){sample->own, sample->other, sample->empty, 0, jumps};
}

static inline float sw_train_chance(float eval)
{
    return 1 / (1 + expf(-eval / SW_ATAXX_LOGIT));
}
