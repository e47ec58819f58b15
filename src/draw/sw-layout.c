#include "sw-layout.h"

#include <math.h>

/* In logical pixels. */
#define SMALLEST_TEXT 8.5
#define LARGEST_TEXT 15.0
#define SMALLEST_CELL_WITH_TEXT 10

static double text_size_for(const SwLayout *layout, int cell)
{
    if (!layout->view.coordinates || cell < SMALLEST_CELL_WITH_TEXT * layout->scale)
        return 0;
    double usual = CLAMP(cell * 0.32, SMALLEST_TEXT * layout->scale, LARGEST_TEXT * layout->scale);
    return MAX(usual, MIN(usual * sw_view_text_scale(layout->view), cell * 0.7));
}

/* The wood beyond the outer cells. */
static double margin_for(const SwLayout *layout, int cell)
{
    gboolean squares = layout->config.variant->grid == SW_GRID_SQUARES;
    double text_size = text_size_for(layout, cell);
    return MAX(text_size * (squares ? 2 : 1.55), cell * (squares ? 0.16 : 0.22));
}

static gboolean cell_fits(const SwLayout *layout, int cell)
{
    double frame = 2 * (margin_for(layout, cell) + layout->rim);
    return cell * layout->columns + frame <= layout->width && cell * layout->rows + frame <= layout->height;
}

SwLayout sw_layout_fit(const SwConfig *config, SwView view, int width, int height, double scale)
{
    SwLayout layout = {.config = *config, .view = view, .width = width, .height = height, .scale = scale};
    SwConfig board = sw_orientation_board(view.orientation, config);
    layout.columns = board.width;
    layout.rows = board.height;
    if (view.shown.width > 0) {
        SwArea area = view.shown;
        SwArea seen = sw_area_between(
            sw_orientation_place(view.orientation, config, sw_point(area.left, area.top)),
            sw_orientation_place(view.orientation, config,
                                 sw_point(area.left + area.width - 1, area.top + area.height - 1)));
        layout.left = seen.left;
        layout.top = seen.top;
        layout.columns = seen.width;
        layout.rows = seen.height;
    }
    layout.rim = MAX(1, MIN(width, height) / 64);

    int cell = MAX(1, MIN(width / layout.columns, height / layout.rows));
    while (cell > 1 && !cell_fits(&layout, cell))
        cell--;
    layout.cell = cell;
    layout.line = (int)CLAMP(round(cell / 42.0), 1, ceil(1.5 * scale));
    layout.text_size = text_size_for(&layout, cell);

    /* What whole cells leave over widens the margin, so that the slab fills its space. */
    int margin = MAX(0, MIN(width - cell * layout.columns, height - cell * layout.rows) / 2 - layout.rim);
    /* Lines pass through the points or between them, and an odd width is centred on a pixel. */
    gboolean squares = config->variant->grid == SW_GRID_SQUARES;
    int overhang = (squares ? layout.line : cell + layout.line) % 2;
    layout.slab.width = cell * layout.columns + 2 * margin + overhang;
    layout.slab.height = cell * layout.rows + 2 * margin + overhang;
    layout.slab.x = (width - layout.slab.width) / 2;
    layout.slab.y = (height - layout.slab.height) / 2;
    double inset = margin + (cell + overhang) / 2.0;
    layout.first = (SwSpot){layout.slab.x + inset, layout.slab.y + inset};
    return layout;
}

gboolean sw_layout_equal(const SwLayout *a, const SwLayout *b)
{
    return a->config.variant == b->config.variant && a->config.width == b->config.width &&
           a->config.height == b->config.height && a->width == b->width && a->height == b->height &&
           a->scale == b->scale && a->view.coordinates == b->view.coordinates &&
           a->view.text_scale == b->view.text_scale &&
           memcmp(&a->view.shown, &b->view.shown, sizeof(SwArea)) == 0 &&
           memcmp(&a->view.orientation, &b->view.orientation, sizeof(SwOrientation)) == 0;
}

SwSpot sw_layout_centre(const SwLayout *layout, SwPoint point)
{
    SwPoint place = sw_orientation_place(layout->view.orientation, &layout->config, point);
    return (SwSpot){layout->first.x + (sw_point_column(place) - layout->left) * layout->cell,
                    layout->first.y + (sw_point_row(place) - layout->top) * layout->cell};
}

SwSpot sw_layout_span(const SwLayout *layout, SwSpot way)
{
    SwOrientation orientation = layout->view.orientation;
    if (orientation.transposed)
        way = (SwSpot){way.y, way.x};
    return (SwSpot){(orientation.mirrored_x ? -way.x : way.x) * layout->cell,
                    (orientation.mirrored_y ? -way.y : way.y) * layout->cell};
}

SwPoint sw_layout_point_at(const SwLayout *layout, int column, int row)
{
    SwPoint place = sw_point(layout->left + CLAMP(column, 0, layout->columns - 1),
                             layout->top + CLAMP(row, 0, layout->rows - 1));
    return sw_orientation_point(layout->view.orientation, &layout->config, place);
}

SwPoint sw_layout_point_near(const SwLayout *layout, SwSpot spot)
{
    if (spot.x < layout->slab.x || spot.x >= layout->slab.x + layout->slab.width || spot.y < layout->slab.y ||
        spot.y >= layout->slab.y + layout->slab.height)
        return SW_NO_POINT;
    return sw_layout_point_at(layout, (int)lround((spot.x - layout->first.x) / layout->cell),
                              (int)lround((spot.y - layout->first.y) / layout->cell));
}

SwPoint sw_layout_step(const SwLayout *layout, SwPoint point, int right, int down)
{
    SwPoint place = sw_orientation_place(layout->view.orientation, &layout->config, point);
    return sw_layout_point_at(layout, sw_point_column(place) - layout->left + right,
                              sw_point_row(place) - layout->top + down);
}
