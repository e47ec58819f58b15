/* Threats and explanations: things that a game's own code establishes, kept as data until they are shown. */
#pragma once

#include "sw-analysis.h"
#include "sw-variant.h"

#define SW_FACT_POINTS 12
#define SW_MAX_THREATS 32
#define SW_MAX_SHOWN_LINE 12

typedef struct SwFact SwFact;

/* What it takes to see a thing. A lesson that the player could have seen comes first. */
typedef enum {
    SW_SIGHT_NONE,      /* the words give only amounts and places */
    SW_SIGHT_JUDGEMENT, /* a principle, or a long line */
    SW_SIGHT_READING,   /* a few moves */
    SW_SIGHT_GLANCE,    /* one move */
} SwSight;

/* What a teacher would have the player take away. Several kinds of fact may share one. Always static. */
typedef struct {
    const char *title; /* untranslated: a lesson's heading, such as "Block an open three" */
    const char *idea;  /* untranslated: a first hint, which is a sentence that names no place */
    SwSight sight;
    const SwHelpCard *term; /* explains the teacher's word in one diagram; may be NULL */
} SwTopic;

/* A few moves, the sides taking turns. */
typedef struct {
    SwMove moves[SW_MAX_SHOWN_LINE];
    guint length;
} SwShownLine;

/* Always a static object. */
typedef struct {
    const char *id; /* stored in files, so never changed: "allows-forced-win" */
    /*
     * A whole translated sentence, without a final stop: "Allows a forced win in 7, starting at H9".
     * A fact may come from a file: it has at least one point, all on the board, and any numbers at all.
     */
    char *(*put_into_words)(const SwFact *fact, const SwConfig *config);
    const SwTopic *topic; /* NULL for a threat, and where the words give only amounts and places */
} SwFactKind;

/* A plain value. */
struct SwFact {
    const SwFactKind *kind;         /* NULL where nothing is known */
    SwPoint points[SW_FACT_POINTS]; /* to highlight, the one that the words name first */
    guint point_count;
    int numbers[2];
    /* Where reading established the fact, its lines. An empty one leaves the choice to the engine. */
    SwShownLine punishment; /* follows the move */
    SwShownLine better;     /* stands in its place */
    /* From -1 to 1: how readily a somewhat stronger person finds the better move. Files do not hold it. */
    double reach;
    gboolean is_doubtful; /* the loss that it explains may be the engine's own error */
};

/* Points beyond SW_FACT_POINTS are dropped. */
static inline void sw_fact_add_point(SwFact *fact, SwPoint point)
{
    if (fact->point_count < SW_FACT_POINTS)
        fact->points[fact->point_count++] = point;
}

/* Moves beyond SW_MAX_SHOWN_LINE are dropped. */
static inline void sw_shown_line_add(SwShownLine *line, SwMove move)
{
    if (line->length < SW_MAX_SHOWN_LINE)
        line->moves[line->length++] = move;
}
