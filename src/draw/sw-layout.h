/* Where a board lies in a picture. Everything is in whole device pixels, so that lines are sharp. */
#pragma once

#include "sw-orientation.h"

typedef struct {
    gboolean coordinates;
    SwOrientation orientation;
    SwArea shown;
    double text_scale; /* above 1 for people who have asked for large text */
} SwView;

static inline double sw_view_text_scale(SwView view)
{
    return CLAMP(view.text_scale, 1, 2);
}

typedef struct {
    double x, y;
} SwSpot;

/* A plain value. */
typedef struct {
    SwConfig config;
    SwView view;
    int width, height; /* of the picture */
    double scale;      /* device pixels to a logical one */

    int columns, rows; /* as they are seen */
    int left, top;     /* how many of those are cut off there */
    int cell;          /* from one point to the next */
    int line;          /* the width of a grid line */
    SwSpot first;      /* the centre of the top left point that is shown */
    struct {
        int x, y, width, height;
    } slab;
    int rim;          /* around the slab, for its edge and shadow */
    double text_size; /* of the coordinates; 0 where there are none */
} SwLayout;

/* The largest board that fits, centred. */
SwLayout sw_layout_fit(const SwConfig *config, SwView view, int width, int height, double scale);
/* Whether both give the same empty board. */
gboolean sw_layout_equal(const SwLayout *a, const SwLayout *b);

SwSpot sw_layout_centre(const SwLayout *layout, SwPoint point);
/* In pixels, a way of so many of the game's own columns and rows. */
SwSpot sw_layout_span(const SwLayout *layout, SwSpot way);
/* The point seen in this column and row, or the nearest on the edge. */
SwPoint sw_layout_point_at(const SwLayout *layout, int column, int row);
/* The nearest point, or SW_NO_POINT off the slab. */
SwPoint sw_layout_point_near(const SwLayout *layout, SwSpot spot);
/* The point so many columns to the right and rows down, stopping at the edge. */
SwPoint sw_layout_step(const SwLayout *layout, SwPoint point, int right, int down);
