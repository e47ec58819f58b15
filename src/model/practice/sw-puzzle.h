/* A position to solve: one that ships, or a problem from somebody else's file. */
#pragma once

#include "sw-disguise.h"
#include "sw-goal.h"
#include "sw-handout.h"

#include <gio/gio.h>

/* Shared by reference, and not changed once handed on. */
typedef struct {
    /* The root holds the position, and the tree what answers are known. Each right line ends in TE. */
    SwRecord *record;
    char *name;                 /* the same wherever the position is met again */
    SwGoal goal;                /* where it has no kind, the tree judges */
    const SwPuzzleTheme *theme; /* or NULL */
    int rating;
    SwArea shown;
    GFile *file; /* that it came from, or NULL */
    guint game;  /* its record's place in that file */
    guint place; /* in a record that holds many: which of the root's children it is, from 1; otherwise 0 */
} SwPuzzle;

/* `start` is the node that completes the set-up. */
SwPuzzle *sw_puzzle_new(const SwRecord *record, const SwNode *start);
SwPuzzle *sw_puzzle_ref(SwPuzzle *self);
void sw_puzzle_unref(SwPuzzle *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwPuzzle, sw_puzzle_unref)

/* Those that ship for a variant, which may be none. They last for good. Main thread only. */
GPtrArray *sw_puzzles_for(const SwVariant *variant);
/* The same, as the records that they are stored in. */
GPtrArray *sw_puzzle_records_read(const SwVariant *variant);
/* A sheet of SwPuzzles. */
SwHandout *sw_puzzles_make_handout(const GPtrArray *puzzles, const char *title);
/* Of the stones and the side to move, for keys that are stored. */
char *sw_position_dup_name(const SwPosition *position);
/* "Black to live", translated. The kind may be NULL. */
char *sw_goal_dup_task(const SwGoalKind *kind, SwColor side);
/* The one that practises what a lesson teaches, or NULL. */
const SwPuzzleTheme *sw_theme_for_topic(const SwVariant *variant, const SwTopic *topic);
/* At random, among those that the rules allow. */
SwDisguise sw_disguise_draw(const SwVariant *variant, GRand *random);
