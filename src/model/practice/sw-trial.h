/* Judges a try at a puzzle, by its tree or by the game's solver. Everything here may block, and run on any
 * thread. */
#pragma once

#include "sw-puzzle.h"

/*
 * A point of a puzzle at which the player is asked. All of it is as the puzzle is stored and not as it is
 * shown, so that the solver gives the verdicts that were checked when the puzzle was made.
 */
typedef struct {
    SwPosition *position;
    const SwNode *node; /* in the puzzle's tree; NULL once that is left, and where the solver alone judges */
    SwGoal goal;
    gboolean has_sought_goal;
    SwShownLine answer; /* at least its first move, where one is known */
} SwStage;

SwStage *sw_stage_new(const SwPuzzle *puzzle);
SwStage *sw_stage_copy(const SwStage *question);
void sw_stage_free(SwStage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwStage, sw_stage_free)

typedef struct {
    SwRulingKind kind;
    gboolean proven;
    GArray *line;       /* of SwMove: what follows on the board, as it is shown */
    SwStage *next;      /* after that line, where the try is right so far */
    char *words;        /* whole sentences, or NULL */
    const SwNode *told; /* the node that the words are from, whose marks they may speak of; or NULL */
    SwPointSet lit;
} SwTrial;

/* Both may fill in the question's goal and answer. `move` is as it is shown, and not illegal. */
SwTrial *sw_trial_judge(SwStage *question, SwDisguise disguise, SwMove move);
/* The line is the answer to its end, and empty where none is known. */
SwTrial *sw_trial_answer(SwStage *question, SwDisguise disguise);
void sw_trial_free(SwTrial *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwTrial, sw_trial_free)

/* The stones that a goal is about. */
SwPointSet sw_stage_find_stones(const SwStage *self, SwDisguise disguise);
