/* What a coach shows on the board, about one position. */
#pragma once

#include "sw-analysis.h"

#define SW_MAX_ADVISED 12
#define SW_MAX_KNOWN 16

typedef enum {
    SW_BADGE_NONE,
    SW_BADGE_INACCURACY, /* ?! */
    SW_BADGE_MISTAKE,    /* ? */
    SW_BADGE_BLUNDER,    /* ?? */
} SwBadge;

/* A move that other games have here. */
typedef struct {
    SwMove move;
    SwColor mover;
    guint games;     /* 0 where only a book has it */
    int win_percent; /* the mover's; negative where nobody won any */
    char label[16];  /* a book's text for it, or empty */
} SwKnownMove;

/* In a defence map. Above zero, it is how many moves the opponent then needs to win. */
enum {
    SW_DEFENCE_HOLDS = -1,
    SW_DEFENCE_UNKNOWN = -2,
};

/* A plain value; all zero shows nothing. Values are from Black's side, and shown from the mover's. */
typedef struct {
    /* Best first. Pointing at one, or focusing it, shows its line. */
    SwCandidate candidates[SW_MAX_ADVISED];
    guint candidate_count;
    /* Where it has a line, the board shows that in numbered stones, in place of the candidates. */
    SwCandidate pinned;
    /* The candidates and the pinned line are what could have been played instead of the last move. */
    gboolean instead_of_last_move;

    SwBadge badge;         /* on the last move */
    SwPointSet hints;      /* ringed */
    SwPointSet highlights; /* the points of a fact or a threat */
    gboolean has_ownership;
    float ownership[SW_MAX_POINTS]; /* from -1 (White's) to 1 */
    SwKnownMove known[SW_MAX_KNOWN];
    guint known_count;
    gint8 defences[SW_MAX_POINTS];
    SwPointSet left_out;       /* of an analysis */
    SwArea region;             /* all else is dimmed */
    gboolean hides_next_moves; /* they would give a puzzle away, or mingle with a better line */
} SwAdvice;

/* Takes the first `most` candidates, and the ownership if `with_ownership` and there is one. */
void sw_advice_set_analysis(SwAdvice *advice, const SwAnalysis *analysis, guint most,
                            gboolean with_ownership);
