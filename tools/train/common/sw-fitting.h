/* How a fit goes through its samples, and what it reports. */
#pragma once

#include "sw-random.h"

#include <string.h>

typedef struct {
    double samples, value;
    double moves, policy, hits;
} Losses;

typedef struct {
    GArray *samples;
    SwRandom random;
    guint left; /* to be drawn in this epoch */
} Deck;

static inline void print_losses(const char *name, const Losses *losses)
{
    g_print("%s: value %.5f, policy %.4f, best move first %.1f%%\n", name, losses->value / losses->samples,
            losses->policy / losses->moves, 100 * losses->hits / losses->moves);
}

/* Draws each sample once an epoch, in a new order. */
static inline void draw_sample(Deck *deck, void *sample, gsize size)
{
    deck->left = deck->left > 0 ? deck->left : deck->samples->len;
    char *drawn = deck->samples->data + size * sw_random_below(&deck->random, deck->left--);
    char *last = deck->samples->data + size * deck->left;
    memcpy(sample, drawn, size);
    memmove(drawn, last, size);
    memcpy(last, sample, size);
}
