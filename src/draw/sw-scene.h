/* What there is to see of a position. */
#pragma once

#include "sw-figure.h"
#include "sw-sgf-markup.h"

typedef struct {
    guint8 shape; /* an SwShape from SW_SHAPE_CIRCLE to SW_SHAPE_LABEL, or 0 for none */
    char label[SW_GLYPH_TEXT];
} SwSceneMark;

typedef struct {
    guint8 color; /* the mover, or SW_EMPTY for none */
    guint8 is_main;
} SwNextMove;

#define SW_MAX_STROKES 64

/* A plain value, which refers to neither the position nor the record. */
typedef struct {
    SwConfig config;
    guint8 stones[SW_MAX_POINTS]; /* SwColor */
    SwOverlay overlay;
    SwMove last_move; /* SW_PASS where there is none to show */
    SwOrientation orientation;
    guint numbers[SW_MAX_POINTS]; /* 0 for none */
    SwSceneMark marks[SW_MAX_POINTS];
    SwStroke strokes[SW_MAX_STROKES];
    guint stroke_count;
    SwPointSet dimmed, selected;
    gboolean shows_zone; /* somebody is about to move here */
    SwNextMove next_moves[SW_MAX_POINTS];
} SwScene;

/* `node` is the one that led to the position, or NULL. */
void sw_scene_init(SwScene *scene, const SwPosition *position, const SwNode *node);
void sw_scene_add_marks(SwScene *scene, const SwNode *node);
void sw_scene_add_next_moves(SwScene *scene, const SwNode *node);
/* One more, with its text and mark from a book. The label may be NULL. */
void sw_scene_add_book_move(SwScene *scene, SwPoint point, SwColor mover, const char *label,
                            gboolean is_marked);
/* Numbers the stones that the last `count` moves up to the node have left, back to the start of a figure. */
void sw_scene_add_numbers(SwScene *scene, const SwNode *node, guint count);
/* The stones that the side to move would turn to its colour with a legal move. */
SwPointSet sw_scene_find_flips(const SwPosition *position, SwMove move);

/* The SwFigures that show it, from the bottom up. */
GArray *sw_scene_figures(const SwScene *scene);

static inline gboolean sw_is_stone(SwColor color)
{
    return color == SW_BLACK || color == SW_WHITE;
}
