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
    const char *model_path, *weights_path;
    const char *start_path; /* weights for a new model to start from, or NULL for random ones */
    const char *rival_path; /* weights to compare, or NULL */
    char **settings;        /* to compare */
    gint64 count;           /* of positions to play, or of games to compare */
    int depth;              /* of the search for each move */
    int window;             /* how many of the newest positions are fitted */
    double reuse;           /* how often each of them is, on average */
    double lambda;          /* the weight of the next position's target in a position's own */
    double rate, final_rate;
    guint64 seed;
} SwJob;

gboolean sw_train_learn(const SwJob *job, GError **error);
gboolean sw_train_calibrate(const SwJob *job, GError **error);
gboolean sw_train_compare(const SwJob *job, GError **error);
SwAtaxxNet *sw_train_read_net(const char *path, gboolean jumps, GError **error);
gboolean sw_train_write_weights(const SwJob *job, const SwAtaxxWeights *weights, GError **error);

/* Now and then any move at all, else one of the few likeliest. */
SwAtaxxMove sw_train_random_move(const SwAtaxxNet *net, const SwAtaxxBoard *board, SwRandom *random);
/* Whole games, of at least `count` SwSamples. Those that are played out have no random move, and an end. */
GArray *sw_train_play(const SwJob *job, const SwAtaxxNet *net, guint count, gboolean play_out,
                      SwRandom *random);

#define SW_TRAIN_BATCH 2048

/* The network and the policy in floating point, with the state of their fit. Free with g_aligned_free(). */
typedef struct SwModel SwModel;

/* A new model where there is no such file. */
SwModel *sw_model_load(const char *path, SwRandom *random, GError **error);
gboolean sw_model_save(const SwModel *model, const char *path, GError **error);
SwAtaxxWeights *sw_model_quantise(const SwModel *model);
void sw_model_import(SwModel *model, const SwAtaxxWeights *weights);

typedef struct {
    double value;  /* the mean squared error in winning chance */
    double policy; /* the mean cross-entropy of the best move */
} SwLoss;

/* One step on a batch. Returns the loss before it. */
SwLoss sw_model_fit(SwModel *model, const SwSample samples[SW_TRAIN_BATCH], gboolean jumps, float rate);

/* One of the board's eight symmetries, by number. */
guint64 sw_train_turn(guint64 cells, guint symmetry, gboolean jumps);
SwAtaxxBoard sw_train_board(const SwSample *sample, guint symmetry, gboolean jumps);

/* The move policy while it learns. */
typedef struct {
    float terms[SW_ATAXX_TERMS], squares[SW_ATAXX_TERMS];
} SwPolicy;

void sw_policy_init(SwPolicy *policy);
/* One step towards the sample's best move. Returns the loss before it. */
float sw_policy_learn(SwPolicy *policy, const SwSample *sample, guint symmetry, gboolean jumps, float rate);

static inline float sw_train_chance(float eval)
{
    return 1 / (1 + expf(-eval / SW_ATAXX_LOGIT));
}
