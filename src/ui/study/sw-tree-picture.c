#include "sw-tree-picture.h"

#include "sw-brush.h"

#include <adwaita.h>

#define RADIUS 8
#define BEND 6

typedef struct {
    cairo_t *cr;
    SwRgb ink, faint, accent;
} Pen;

static double centre(guint place)
{
    return (place + 0.5) * SW_TREE_STEP;
}

/* It runs between the rows, so that it passes through no stone. */
static void paint_link(const Pen *pen, const SwTreePlace *place, guint row, gboolean is_lit,
                       const graphene_rect_t *view)
{
    double start = MAX(centre(place->parent_column), view->origin.x - SW_TREE_STEP), y = centre(row);
    double end = MIN(centre(place->column), view->origin.x + view->size.width + SW_TREE_STEP),
           between = y - SW_TREE_STEP / 2.0;
    cairo_move_to(pen->cr, start, y - SW_TREE_STEP);
    if (end > start) {
        cairo_arc_negative(pen->cr, start + BEND, between - BEND, BEND, G_PI, G_PI_2);
        cairo_arc(pen->cr, end - BEND, between + BEND, BEND, -G_PI_2, 0);
    }
    cairo_line_to(pen->cr, end, y);
    sw_paint_color(pen->cr, is_lit ? pen->accent : pen->faint, 1);
    cairo_set_line_width(pen->cr, is_lit ? 3 : 2);
    cairo_stroke(pen->cr);
}

static void paint_stone(const Pen *pen, const SwNode *node)
{
    SwColor mover = node->content.mover;
    if (mover == SW_EMPTY)
        sw_path_rounded(pen->cr, -6, -6, 12, 12, 3);
    else
        sw_path_circle(pen->cr, 0, 0, RADIUS);
    sw_paint_color(pen->cr,
                   mover == SW_BLACK   ? SW_RGB_BLACK
                   : mover == SW_WHITE ? SW_RGB_WHITE
                                       : 0x9a9996,
                   1);
    cairo_fill_preserve(pen->cr);
    sw_paint_color(pen->cr, pen->ink, 0.6);
    cairo_set_line_width(pen->cr, 1);
    cairo_stroke(pen->cr);
}

/* Each sign has a shape of its own: lines of text for a comment, a flag for a name, and a badge for a
 * verdict. */
static void paint_signs(const Pen *pen, const SwNode *node)
{
    cairo_t *cr = pen->cr;
    if (node->content.extras->comment) {
        cairo_rectangle(cr, -4, -3, 8, 2);
        cairo_rectangle(cr, -4, 1, 5, 2);
        sw_paint_color(cr, node->content.mover == SW_BLACK ? SW_RGB_WHITE : SW_RGB_BLACK, 1);
        cairo_fill(cr);
    }
    if (sw_content_find_kept(&node->content, "N") ||
        sw_content_find_opinion(&node->content, SW_TOPIC_HOTSPOT)) {
        cairo_move_to(cr, -12, -12);
        cairo_line_to(cr, -2, -12);
        cairo_line_to(cr, -12, -2);
        sw_paint_color(cr, 0x2ec27e, 1);
        cairo_fill(cr);
    }
    const SwOpinion *opinion = sw_content_find_opinion(&node->content, SW_TOPIC_MOVE);
    const char *symbol = sw_node_is_error(node) ? sw_grade_symbol(sw_node_grade(node))
                         : opinion              ? opinion->symbol
                                                : NULL;
    if (symbol) {
        gboolean is_mild = symbol[1] && symbol[1] != symbol[0];
        sw_path_circle(cr, 7, -6, 6);
        sw_paint_color(cr, *symbol == '!' ? 0x1b7a48 : is_mild ? 0x94760a : SW_RGB_RED, 1);
        cairo_fill(cr);
        sw_paint_color(cr, 0xffffff, 1);
        sw_paint_text(cr, symbol, 7, -6, 9, 11, TRUE);
    }
}

static void paint_node(const Pen *pen, const SwTreePlace *place, guint row, gboolean is_cursor)
{
    cairo_t *cr = pen->cr;
    cairo_save(cr);
    cairo_translate(cr, centre(place->column), centre(row));
    if (is_cursor) {
        sw_path_circle(cr, 0, 0, RADIUS + 4.5);
        sw_paint_color(cr, pen->accent, 1);
        cairo_fill(cr);
    }
    for (int dot = 0; place->is_folded && dot < 2; dot++)
        sw_path_circle(cr, 0, RADIUS + 3 + 3.5 * dot, 1.1);
    sw_paint_color(cr, pen->ink, 0.7);
    cairo_fill(cr);
    paint_stone(pen, place->node);
    paint_signs(pen, place->node);
    cairo_restore(cr);
}

static const SwNode *find_lit(SwGame *game, guint row)
{
    g_autoptr(SwPly) ply = g_list_model_get_item(sw_game_get_plies(game), row);
    return ply ? sw_ply_get_node(ply) : NULL;
}

void sw_tree_paint(cairo_t *cr, SwGame *game, const SwTreeLayout *layout, const graphene_rect_t *view)
{
    gboolean is_dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    Pen pen = {cr, is_dark ? 0xffffff : 0x000000, is_dark ? 0x5e5c64 : 0xb8b7b4,
               is_dark ? 0x78aeed : 0x1c71d8};
    guint top = (guint)(view->origin.y / SW_TREE_STEP),
          bottom = (guint)((view->origin.y + view->size.height) / SW_TREE_STEP) + 1;
    guint left = (guint)(view->origin.x / SW_TREE_STEP),
          right = (guint)((view->origin.x + view->size.width) / SW_TREE_STEP) + 1;
    /* From the bottom up: the other links, those of the line on show, and the nodes. */
    for (int layer = 0; layer < 3; layer++) {
        for (guint row = top; row <= bottom; row++) {
            guint count = 0;
            const SwTreePlace *places = sw_tree_layout_get_row(layout, row, &count);
            const SwNode *lit = find_lit(game, row);
            for (const SwTreePlace *place = places; place < places + count; place++) {
                gboolean is_lit = place->node == lit;
                /* Out of sight, one link stands for all that a parent has there. */
                gboolean is_repeated = !is_lit && place > places && place[-1].column > right &&
                                       place[-1].parent_column == place->parent_column;
                if (place->column < left || place->parent_column > right || is_repeated)
                    continue;
                if (layer == is_lit && row > 0)
                    paint_link(&pen, place, row, is_lit, view);
                else if (layer == 2 && place->column <= right)
                    paint_node(&pen, place, row, place->node == sw_game_get_cursor(game));
            }
        }
    }
}
