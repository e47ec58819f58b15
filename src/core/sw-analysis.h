/* An engine's answer, or a progress report. Every value is from Black's side. */
#pragma once

#include "sw-point.h"

#define SW_MAX_LINE 32

/* A decision that is not a move. */
typedef enum {
    SW_CHOICE_NONE,
    SW_CHOICE_ACCEPT_COUNT,
    SW_CHOICE_RESUME_PLAY,
    SW_CHOICE_TAKE_BLACK,
    SW_CHOICE_TAKE_WHITE,
    SW_CHOICE_ADD_TWO, /* sets two more stones, and hands the choice back */
    SW_CHOICE_SWAP,
    SW_CHOICE_OFFER_TEN,
    SW_CHOICE_NAME_NUMBER, /* of the moves to be offered */
    SW_CHOICE_OFFER,       /* a move, of which the other player will keep one */
} SwChoice;

/* A choice with its number or point. Without a choice it stands for a stone on that point. */
typedef struct {
    SwChoice choice;
    int argument;
} SwDecision;

static inline gboolean sw_decision_equal(SwDecision a, SwDecision b)
{
    return a.choice == b.choice && a.argument == b.argument;
}

/* What the side to move achieves in a problem. */
typedef enum {
    SW_SOLUTION_UNKNOWN,
    SW_SOLUTION_WIN,
    SW_SOLUTION_LIVES,
    SW_SOLUTION_KILLS,
    SW_SOLUTION_CAPTURES,
    SW_SOLUTION_KO,
    SW_SOLUTION_SEKI,
    SW_SOLUTION_FAILS,
} SwSolution;

typedef struct {
    SwMove line[SW_MAX_LINE]; /* the candidate itself, then the play expected after it */
    guint line_length;        /* at least 1 */
    double win_chance;        /* 0 to 1, a draw counting half; NAN where unknown */
    double score;             /* a lead in points or stones; NAN where unknown or meaningless */
    gboolean proven;          /* the search saw the end: win_chance is 0, 0.5 or 1 */
    gboolean exact;           /* proven, and the score is the final lead if both sides play perfectly */
    guint plies_to_end;       /* where proven, this move included; 0 where unknown */
    guint64 visits;           /* 0 where the search does not count them */
} SwCandidate;

/* Shared by reference, and not changed once handed on. */
typedef struct {
    GArray *candidates;  /* of SwCandidate, best first */
    gboolean resigns;    /* advice: the candidates are still there for whoever plays on */
    SwDecision decision; /* advice too, where the turn offers choices beside moves */
    guint depth;
    guint64 nodes;
    gint64 microseconds;
    float *ownership;    /* SW_MAX_POINTS values from -1 (White's) to 1, owned; or NULL */
    SwPointSet dead;     /* the answer to SW_ASK_DEAD_STONES */
    SwSolution solution; /* the answer to SW_ASK_SOLUTION, with the first candidate */
    gboolean solution_is_proven;
    SwPointSet fought_over; /* a stone of those that the solution is about, if it is about any */
} SwAnalysis;

SwAnalysis *sw_analysis_new(void);
SwAnalysis *sw_analysis_ref(SwAnalysis *analysis);
void sw_analysis_unref(SwAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwAnalysis, sw_analysis_unref)

/* Appends a candidate of which only the move is known. The pointer holds until the next one is added. */
SwCandidate *sw_analysis_add(SwAnalysis *analysis, SwMove move);

static inline const SwCandidate *sw_analysis_candidate(const SwAnalysis *analysis, guint rank)
{
    return &g_array_index(analysis->candidates, SwCandidate, rank);
}

/* Turns Black's winning chance into `color`'s, and back. */
static inline double sw_chance_for(SwColor color, double chance)
{
    return color == SW_BLACK ? chance : 1 - chance;
}
