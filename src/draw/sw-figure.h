/* Everything on a board is a list of figures: small pictures, each on a point. */
#pragma once

#include "sw-layout.h"
#include "sw-theme.h"

/* The steps to a point's neighbours, in order around it. */
#define SW_WAY_COUNT 8
extern const SwSpot sw_ways[SW_WAY_COUNT];

typedef enum {
    SW_SHAPE_GAP,
    SW_SHAPE_STONE,
    SW_SHAPE_GHOST, /* a stone without a shadow */
    SW_SHAPE_LAST_MOVE,
    SW_SHAPE_ORIGIN, /* where the last move jumped from */
    SW_SHAPE_GLOW,   /* under a winning stone */
    SW_SHAPE_WINNER,
    SW_SHAPE_FORBIDDEN,
    SW_SHAPE_KO,
    SW_SHAPE_TERRITORY,
    SW_SHAPE_ZONE, /* where an opening rule wants the next stone */
    SW_SHAPE_SELECTION,
    SW_SHAPE_TARGET,
    SW_SHAPE_JUMP_TARGET,
    SW_SHAPE_FOCUS,
    SW_SHAPE_GUIDE, /* leads from the edges to a point under a finger */

    SW_SHAPE_CIRCLE, /* these five are in the order of SwMarkKind */
    SW_SHAPE_SQUARE,
    SW_SHAPE_TRIANGLE,
    SW_SHAPE_CROSS,
    SW_SHAPE_LABEL,
    SW_SHAPE_STROKE, /* a record's line, or with a detail of 1 its arrow */
    SW_SHAPE_VEIL,   /* over a point that is dimmed */
    SW_SHAPE_NUMBER,
    SW_SHAPE_LAST_NUMBER,
    SW_SHAPE_NEXT_MOVE,
    SW_SHAPE_VARIATION, /* a next move off the main line */

    SW_SHAPE_BEST,
    SW_SHAPE_CANDIDATE,
    SW_SHAPE_ARROW,
    SW_SHAPE_BADGE,
    SW_SHAPE_HINT,
    SW_SHAPE_HIGHLIGHT,
    SW_SHAPE_OWNERSHIP,
    SW_SHAPE_FLIP,
    SW_SHAPE_TALLY, /* how often a move was played, and how it went */
    SW_SHAPE_LOSS,  /* in how many moves a point loses */
    SW_SHAPE_COUNT,
} SwShape;

/* How good a move is. */
typedef enum {
    SW_TINT_BEST,
    SW_TINT_GOOD,
    SW_TINT_DOUBTFUL,
    SW_TINT_POOR,
    SW_TINT_BAD,
} SwTint;

#define SW_GLYPH_TEXT 24
#define SW_OWNERSHIP_STEPS 5

/* What a figure looks like. Equal glyphs have equal bytes, so that their pictures can be cached. */
typedef struct {
    guint8 shape;
    guint8 color; /* whose it is; for a mark, what it stands on */
    /* A stone's grain, an SwTint, a step of ownership, or a bit for each of sw_ways that a winning line
     * takes. */
    guint8 detail;
    gint8 columns, rows;      /* from an arrow's tail to its head */
    char text[SW_GLYPH_TEXT]; /* padded with zeros; a candidate may have two lines */
} SwGlyph;

typedef struct {
    SwGlyph glyph;
    SwPoint point;
    double opacity;
    SwSpot shift; /* from the point's centre, in cells */
    SwSpot zoom;
} SwFigure;

/* Appends an opaque figure of the usual size. The pointer holds until the next one is added. */
SwFigure *sw_figures_add(GArray *figures, SwShape shape, SwPoint point, SwColor color);
void sw_figures_add_stroke(GArray *figures, SwMove way, gboolean has_head);
void sw_figures_add_arrow(GArray *figures, SwMove move, SwTint tint);
/* Without a cache, for pictures that are drawn once. */
void sw_figures_paint(cairo_t *cr, const GArray *figures, const SwLayout *layout, const SwTheme *theme);

/* Centred on (0, 0). */
void sw_glyph_paint(cairo_t *cr, const SwGlyph *glyph, const SwLayout *layout, const SwTheme *theme);
