/* What a puzzle asks for, and how a game's solver judges a try. */
#pragma once

#include "sw-rules.h"

#define SW_THEME_TOPICS 6

/* Always a static object. */
typedef struct {
    const char *id;      /* stored in files */
    const char *task;    /* untranslated, with the side for its %s: "%s to live" */
    const char *failure; /* untranslated: a sentence on a try that misses it */
} SwGoalKind;

/* Of the side to move. A plain value. */
typedef struct {
    const SwGoalKind *kind; /* NULL where none is known */
    SwPoint stone;          /* that it is about, or SW_NO_POINT */
    int moves;              /* the most that are left to the player, this one included; 0 for any number */
    int amount;
    gboolean is_guess; /* the solver chose it for somebody else's problem, which may be too hard for it */
} SwGoal;

typedef enum {
    SW_RULED_WRONG,
    SW_RULED_UNSURE,
    SW_RULED_RIGHT, /* so far */
    SW_RULED_SOLVED,
} SwRulingKind;

typedef struct {
    SwRulingKind kind;
    gboolean proven;
    /* What follows the try. Where that is right so far, the last of these is a right move for the player. */
    SwShownLine line;
} SwRuling;

/* What puzzles have in common. Always a static object. */
typedef struct {
    const char *id;    /* stored in files */
    const char *title; /* untranslated */
    const SwTopic
        *topics[SW_THEME_TOPICS]; /* the lessons that it practises; the first one's idea is its hint */
} SwPuzzleTheme;

/* The functions may run on any thread, and give the same answer each time. */
struct SwPuzzleRules {
    const SwGoalKind *const *goals;     /* ends at NULL */
    const SwPuzzleTheme *const *themes; /* ends at NULL */
    const char *collection; /* the name of the variant whose file in data/puzzles/ has its puzzles */
    gboolean colors_differ; /* so a puzzle cannot be recoloured */
    /* Takes a move that is not illegal. Quick, unless the goal is a guess. */
    SwRuling (*judge)(const SwPosition *position, const SwGoal *goal, SwMove move);
    /* For a problem that names no goal. It may take seconds. The answer may be there even without a goal. */
    SwGoal (*find_goal)(const SwPosition *position, SwShownLine *answer);
};

static inline SwGoal sw_goal_after_move(SwGoal goal)
{
    goal.moves -= goal.moves > 1;
    return goal;
}
