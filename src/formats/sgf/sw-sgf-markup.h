/* The markup that a node keeps as SGF properties: sets of points, arrows and lines. */
#pragma once

#include "sw-node.h"

typedef enum {
    SW_POINTS_SELECTED,
    SW_POINTS_BLACK_TERRITORY,
    SW_POINTS_WHITE_TERRITORY,
    /* These two hold until a later node has them again. */
    SW_POINTS_DIMMED,
    SW_POINTS_IN_VIEW, /* none for the whole board */
} SwPointList;

SwPointSet sw_node_find_points(const SwNode *node, const SwConfig *config, SwPointList list);
void sw_content_set_points(SwContent *content, SwPointList list, const SwPointSet *points);
/* The smallest that holds all the points in view. */
SwArea sw_node_find_view(const SwNode *node, const SwConfig *config);

typedef struct {
    SwMove way;
    gboolean has_head;
} SwStroke;

/* Of SwStroke. */
GArray *sw_content_list_strokes(const SwContent *content, const SwConfig *config);
/* Removes the stroke, or else puts it in place of any other between its two points. */
void sw_content_toggle_stroke(SwContent *content, const SwConfig *config, SwStroke stroke);

/* Whether it marks the board in any way. */
gboolean sw_content_has_markup(const SwContent *content);
/* Moves its stones, its move and all its markup by a symmetry of the board. */
void sw_content_turn(SwContent *content, const SwConfig *config, SwSymmetries symmetry);
