#include "sw-scene.h"

#include "sw-sgf-annotation.h"

#define DEAD_OPACITY 0.55
#define OFFER_OPACITY 0.7
#define SHORTEST_LINE 4
#define LONGEST_LABEL 5 /* in characters, each of at most 4 bytes */

void sw_scene_init(SwScene *scene, const SwPosition *position, const SwNode *node)
{
    *scene = (SwScene){.config = position->config, .overlay = sw_position_overlay(position)};
    SW_FOR_EACH_POINT (point, &scene->config)
        scene->stones[point] = sw_position_point(position, point);
    scene->last_move = node && node->content.mover != SW_EMPTY ? node->content.move : SW_PASS;
}

static void shorten_label(const char *text, char label[SW_GLYPH_TEXT])
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    g_strstrip(valid);
    gboolean too_long = g_utf8_strlen(valid, -1) > LONGEST_LABEL;
    g_utf8_strncpy(label, valid, too_long ? LONGEST_LABEL - 1 : LONGEST_LABEL);
    if (too_long)
        g_strlcat(label, "…", SW_GLYPH_TEXT);
}

static void add_kept_markup(SwScene *scene, const SwNode *node)
{
    const SwConfig *config = &scene->config;
    g_autoptr(GArray) strokes = sw_content_list_strokes(&node->content, config);
    for (scene->stroke_count = 0; scene->stroke_count < MIN(strokes->len, SW_MAX_STROKES);
         scene->stroke_count++)
        scene->strokes[scene->stroke_count] = g_array_index(strokes, SwStroke, scene->stroke_count);
    scene->selected = sw_node_find_points(node, config, SW_POINTS_SELECTED);
    scene->dimmed = sw_node_find_points(node, config, SW_POINTS_DIMMED);

    SwPointSet in_view = sw_node_find_points(node, config, SW_POINTS_IN_VIEW),
               *territory = scene->overlay.territory;
    gboolean has_view = sw_point_set_count(&in_view) > 0;
    SW_FOR_EACH_POINT (point, config)
        if (has_view && !sw_point_set_has(&in_view, point))
            sw_point_set_add(&scene->dimmed, point);

    /* A count that is on the board may have been corrected since. */
    if (sw_point_set_count(&territory[0]) + sw_point_set_count(&territory[1]) == 0) {
        territory[sw_side(SW_BLACK)] = sw_node_find_points(node, config, SW_POINTS_BLACK_TERRITORY);
        territory[sw_side(SW_WHITE)] = sw_node_find_points(node, config, SW_POINTS_WHITE_TERRITORY);
    }
}

void sw_scene_add_marks(SwScene *scene, const SwNode *node)
{
    const GArray *marks = node->content.extras->marks;
    for (guint i = 0; marks && i < marks->len; i++) {
        const SwMark *mark = &g_array_index(marks, SwMark, i);
        SwSceneMark shown = {.shape = SW_SHAPE_CIRCLE + mark->kind};
        shorten_label(mark->label, shown.label);
        if (mark->kind != SW_MARK_LABEL || *shown.label)
            scene->marks[mark->point] = shown;
    }
    add_kept_markup(scene, node);
}

void sw_scene_add_next_moves(SwScene *scene, const SwNode *node)
{
    for (const SwNode *child = sw_node_last_child(node); child; child = sw_node_previous_sibling(child)) {
        const SwContent *content = &child->content;
        if (content->mover != SW_EMPTY && !sw_move_is_pass(content->move))
            scene->next_moves[content->move.to] = (SwNextMove){content->mover, child == node->first_child};
    }
}

void sw_scene_add_book_move(SwScene *scene, SwPoint point, SwColor mover, const char *label,
                            gboolean is_marked)
{
    SwSceneMark mark = {label ? SW_SHAPE_LABEL : is_marked ? SW_SHAPE_TRIANGLE : 0};
    shorten_label(label, mark.label);
    if (!scene->marks[point].shape)
        scene->marks[point] = mark;
    if (scene->next_moves[point].color == SW_EMPTY)
        scene->next_moves[point].color = mover;
}

void sw_scene_add_numbers(SwScene *scene, const SwNode *node, guint count)
{
    SwPointSet set_up = {0};
    for (guint number = sw_node_shown_number(node); node && count > 0; node = node->parent) {
        const SwContent *content = &node->content;
        if (content->mover != SW_EMPTY) {
            SwPoint point = content->move.to;
            if (point != SW_NO_POINT && sw_is_stone(scene->stones[point]) && !scene->numbers[point] &&
                !sw_point_set_has(&set_up, point))
                scene->numbers[point] = number;
            number--;
            count--;
        }
        for (guint i = 0; content->extras->placements && i < content->extras->placements->len; i++)
            sw_point_set_add(&set_up, g_array_index(content->extras->placements, SwPlacement, i).point);
        if (sw_content_find_kept(content, "FG"))
            break;
        if (node->parent && sw_content_find_number(content) > 0)
            number = sw_node_shown_number(node->parent);
    }
}

SwPointSet sw_scene_find_flips(const SwPosition *position, SwMove move)
{
    SwColor mover = sw_position_turn(position).color;
    g_autoptr(SwPosition) after = sw_position_copy(position);
    sw_position_play(after, move);
    SwPointSet flips = {0};
    SW_FOR_EACH_POINT (point, &position->config)
        if (sw_position_point(position, point) == sw_opponent(mover) &&
            sw_position_point(after, point) == mover)
            sw_point_set_add(&flips, point);
    return flips;
}

static void add_stone(const SwScene *scene, SwPoint point, GArray *figures)
{
    SwColor color = scene->stones[point];
    if (color == SW_GAP)
        sw_figures_add(figures, SW_SHAPE_GAP, point, color);
    else if (color != SW_EMPTY && sw_point_set_has(&scene->overlay.dead, point))
        sw_figures_add(figures, SW_SHAPE_GHOST, point, color)->opacity = DEAD_OPACITY;
    else if (color != SW_EMPTY)
        sw_figures_add(figures, SW_SHAPE_STONE, point, color);
}

/* How many more winning stones follow that way. */
static int count_winners(const SwScene *scene, SwPoint point, SwSpot way)
{
    for (int count = 0;; count++) {
        int column = sw_point_column(point) + (count + 1) * (int)way.x;
        int row = sw_point_row(point) + (count + 1) * (int)way.y;
        if (column < 0 || column >= scene->config.width || row < 0 || row >= scene->config.height ||
            !sw_point_set_has(&scene->overlay.winning_line, sw_point(column, row)))
            return count;
    }
}

/* Where two lines cross, stones that merely touch are not joined. */
static guint8 winning_ways(const SwScene *scene, SwPoint point)
{
    guint8 ways = 0;
    for (int way = 0; way < SW_WAY_COUNT; way++) {
        int ahead = count_winners(scene, point, sw_ways[way]);
        int behind = count_winners(scene, point, sw_ways[(way + SW_WAY_COUNT / 2) % SW_WAY_COUNT]);
        if (ahead > 0 && behind + 1 + ahead >= SHORTEST_LINE)
            ways |= 1 << way;
    }
    return ways;
}

static void add_number(const SwScene *scene, SwPoint point, GArray *figures)
{
    SwShape shape = point == scene->last_move.to ? SW_SHAPE_LAST_NUMBER : SW_SHAPE_NUMBER;
    SwGlyph *glyph = &sw_figures_add(figures, shape, point, scene->stones[point])->glyph;
    g_snprintf(glyph->text, sizeof glyph->text, "%u", scene->numbers[point]);
}

/* A point has room for one mark, so the most telling is shown. */
static void add_mark(const SwScene *scene, SwPoint point, GArray *figures)
{
    const SwOverlay *overlay = &scene->overlay;
    SwColor color = scene->stones[point];
    SwColor owner = sw_point_set_has(&overlay->territory[0], point)   ? SW_BLACK
                    : sw_point_set_has(&overlay->territory[1], point) ? SW_WHITE
                                                                      : SW_EMPTY;
    const SwSceneMark *mark = &scene->marks[point];
    if (mark->shape)
        g_strlcpy(sw_figures_add(figures, mark->shape, point, color)->glyph.text, mark->label, SW_GLYPH_TEXT);
    else if (owner != SW_EMPTY && owner != color)
        sw_figures_add(figures, SW_SHAPE_TERRITORY, point, owner);
    else if (scene->numbers[point])
        add_number(scene, point, figures);
    else if (sw_point_set_has(&overlay->winning_line, point))
        sw_figures_add(figures, SW_SHAPE_WINNER, point, color)->glyph.detail = winning_ways(scene, point);
    else if (sw_point_set_has(&overlay->forbidden, point))
        sw_figures_add(figures, SW_SHAPE_FORBIDDEN, point, color);
    else if (sw_point_set_has(&overlay->ko, point))
        sw_figures_add(figures, SW_SHAPE_KO, point, color);
    else if (point == scene->last_move.to)
        sw_figures_add(figures, SW_SHAPE_LAST_MOVE, point, color);
    else if (point == scene->last_move.from)
        sw_figures_add(figures, SW_SHAPE_ORIGIN, point, color);
}

static void add_offers(const SwOffers *offers, GArray *figures)
{
    for (guint i = 0; i < offers->count; i++) {
        sw_figures_add(figures, SW_SHAPE_GHOST, offers->points[i], SW_BLACK)->opacity = OFFER_OPACITY;
        *sw_figures_add(figures, SW_SHAPE_NUMBER, offers->points[i], SW_BLACK)->glyph.text = (char)('A' + i);
    }
}

GArray *sw_scene_figures(const SwScene *scene)
{
    GArray *figures = g_array_new(FALSE, FALSE, sizeof(SwFigure));
    SW_FOR_EACH_IN_SET (point, &scene->overlay.winning_line)
        sw_figures_add(figures, SW_SHAPE_GLOW, point, SW_EMPTY);
    SW_FOR_EACH_IN_SET (point, &scene->overlay.zone)
        if (scene->shows_zone)
            sw_figures_add(figures, SW_SHAPE_ZONE, point, SW_EMPTY);
    /* In reading order, each stone covers the shadows that fall its way. */
    SwConfig board = sw_orientation_board(scene->orientation, &scene->config);
    SW_FOR_EACH_POINT (place, &board)
        add_stone(scene, sw_orientation_point(scene->orientation, &scene->config, place), figures);
    SW_FOR_EACH_POINT (point, &scene->config) {
        add_mark(scene, point, figures);
        SwNextMove next = scene->next_moves[point];
        if (next.color != SW_EMPTY)
            sw_figures_add(figures, next.is_main ? SW_SHAPE_NEXT_MOVE : SW_SHAPE_VARIATION, point,
                           next.color);
    }
    add_offers(&scene->overlay.offers, figures);
    SW_FOR_EACH_IN_SET (point, &scene->dimmed)
        sw_figures_add(figures, SW_SHAPE_VEIL, point, SW_EMPTY);
    SW_FOR_EACH_IN_SET (point, &scene->selected)
        sw_figures_add(figures, SW_SHAPE_SELECTION, point, SW_EMPTY);
    for (guint i = 0; i < scene->stroke_count; i++)
        sw_figures_add_stroke(figures, scene->strokes[i].way, scene->strokes[i].has_head);
    return figures;
}
