/* Compares settings in self-play. Each pair of games deals every setting's two values to the sides at random,
 * so the same games compare many settings at once.
 */
#pragma once

#include "sw-random.h"

/* An int within the struct that describes a side. */
typedef struct {
    const char *name;
    gsize offset;
} SwSetting;

typedef struct SwTrial SwTrial;

/*
 * Each of `texts` is NAME=VALUE, or NAME=VALUE:VALUE to compare the two. The first value goes into `usual`.
 * `settings` ends with a NULL name.
 */
SwTrial *sw_trial_new(const SwSetting *settings, char *const *texts, gpointer usual, GError **error);
void sw_trial_free(SwTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwTrial, sw_trial_free)

gboolean sw_trial_is_empty(const SwTrial *trial);
/* Both sides must start as copies of `usual`. */
void sw_trial_deal(SwTrial *trial, gpointer first, gpointer second, SwRandom *random);
/* The first side's score in the pair that was last dealt, from 0 to 1. */
void sw_trial_note(SwTrial *trial, double score);
void sw_trial_print(const SwTrial *trial);
