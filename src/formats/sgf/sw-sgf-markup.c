#include "sw-sgf-markup.h"

#include "sw-sgf-private.h"

/* By SwPointList, and then the lines and the arrows. */
static const char *const names[] = {"SL", "TB", "TW", "DD", "VW", "LN", "AR"};
static const char *const *const stroke_names = &names[SW_POINTS_IN_VIEW + 1];

static gboolean is_inherited(SwPointList list)
{
    return list >= SW_POINTS_DIMMED;
}

static GPtrArray *find_values(const SwContent *content, const char *name)
{
    int index = sw_sgf_find_kept(content, name);
    return index < 0 ? NULL : g_array_index(content->extras->unknown, SwProperty, index).values;
}

static char *dup_pair(SwPoint first, SwPoint second)
{
    return g_strjoin(":", sw_sgf_point_text(first).text,
                     first == second ? NULL : sw_sgf_point_text(second).text, NULL);
}

/* Of SwMove, from the first point of each value to its second. */
static GArray *read_pairs(const SwConfig *config, const SwContent *content, const char *name)
{
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(SwMove));
    const GPtrArray *values = find_values(content, name);
    SwMove pair;
    for (guint i = 0; values && i < values->len; i++)
        if (sw_sgf_point_pair(config, sw_span_of(values->pdata[i]), &pair.from, &pair.to))
            g_array_append_val(pairs, pair);
    return pairs;
}

SwPointSet sw_node_find_points(const SwNode *node, const SwConfig *config, SwPointList list)
{
    SwPointSet points = {0};
    while (is_inherited(list) && node->parent && !find_values(&node->content, names[list]))
        node = node->parent;
    g_autoptr(GArray) pairs = read_pairs(config, &node->content, names[list]);
    const SwMove *corners = (const SwMove *)pairs->data;
    /* FF[3] gives a view as two corners. */
    if (list == SW_POINTS_IN_VIEW && pairs->len == 2 && corners[0].from == corners[0].to &&
        corners[1].from == corners[1].to)
        sw_point_set_add_area(&points, sw_area_between(corners[0].to, corners[1].to));
    for (guint i = 0; i < pairs->len; i++)
        sw_point_set_add_area(&points, sw_area_between(corners[i].from, corners[i].to));
    return points;
}

static SwArea find_bounds(const SwPointSet *points)
{
    int left = SW_MAX_SIZE, right = -1, top = SW_MAX_SIZE, bottom = -1;
    SW_FOR_EACH_IN_SET (point, points) {
        left = MIN(left, sw_point_column(point));
        right = MAX(right, sw_point_column(point));
        top = MIN(top, sw_point_row(point));
        bottom = sw_point_row(point);
    }
    return right < 0 ? (SwArea){0} : (SwArea){left, top, right - left + 1, bottom - top + 1};
}

SwArea sw_node_find_view(const SwNode *node, const SwConfig *config)
{
    SwPointSet points = sw_node_find_points(node, config, SW_POINTS_IN_VIEW);
    return find_bounds(&points);
}

void sw_content_set_points(SwContent *content, SwPointList list, const SwPointSet *points)
{
    SwArea bounds = find_bounds(points);
    sw_sgf_drop(content, names[list]);
    if (bounds.width == 0 && is_inherited(list)) {
        sw_content_keep_property(content, names[list], "");
    } else if (bounds.width > 0 && (int)sw_point_set_count(points) == bounds.width * bounds.height) {
        g_autofree char *corners =
            dup_pair(sw_point(bounds.left, bounds.top),
                     sw_point(bounds.left + bounds.width - 1, bounds.top + bounds.height - 1));
        sw_content_keep_property(content, names[list], corners);
    } else {
        SW_FOR_EACH_IN_SET (point, points)
            sw_content_keep_property(content, names[list], sw_sgf_point_text(point).text);
    }
}

GArray *sw_content_list_strokes(const SwContent *content, const SwConfig *config)
{
    GArray *strokes = g_array_new(FALSE, FALSE, sizeof(SwStroke));
    for (int has_head = 0; has_head < 2; has_head++) {
        g_autoptr(GArray) ways = read_pairs(config, content, stroke_names[has_head]);
        for (guint i = 0; i < ways->len; i++) {
            SwStroke stroke = {g_array_index(ways, SwMove, i), has_head};
            if (stroke.way.from != stroke.way.to)
                g_array_append_val(strokes, stroke);
        }
    }
    return strokes;
}

void sw_content_toggle_stroke(SwContent *content, const SwConfig *config, SwStroke stroke)
{
    gboolean had_it = FALSE;
    for (int has_head = 0; has_head < 2; has_head++) {
        GPtrArray *values = find_values(content, stroke_names[has_head]);
        for (guint i = values ? values->len : 0; i-- > 0;) {
            SwMove way;
            if (!sw_sgf_point_pair(config, sw_span_of(values->pdata[i]), &way.from, &way.to) ||
                !(sw_move_equal(way, stroke.way) || sw_move_equal((SwMove){way.from, way.to}, stroke.way)))
                continue;
            had_it |= has_head == stroke.has_head && (!has_head || way.to == stroke.way.to);
            g_ptr_array_remove_index(values, i);
        }
        if (values && values->len == 0)
            sw_sgf_drop(content, stroke_names[has_head]);
    }
    if (had_it)
        return;
    g_autofree char *ends = dup_pair(stroke.way.from, stroke.way.to);
    GPtrArray *others = find_values(content, stroke_names[stroke.has_head]);
    if (others)
        g_ptr_array_add(others, g_steal_pointer(&ends));
    else
        sw_content_keep_property(content, stroke_names[stroke.has_head], ends);
}

gboolean sw_content_has_markup(const SwContent *content)
{
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        if (find_values(content, names[i]))
            return TRUE;
    return content->extras->marks != NULL;
}

static void turn_kept(SwContent *content, const SwConfig *config, SwSymmetries symmetry, const char *name)
{
    GPtrArray *values = find_values(content, name);
    for (guint i = 0; values && i < values->len; i++) {
        SwPoint first = 0, second = 0;
        if (!sw_sgf_point_pair(config, sw_span_of(values->pdata[i]), &first, &second))
            continue;
        first = sw_config_turn(config, symmetry, first);
        second = sw_config_turn(config, symmetry, second);
        SwArea area = sw_area_between(first, second);
        gboolean is_stroke = name == stroke_names[0] || name == stroke_names[1];
        g_free(values->pdata[i]);
        values->pdata[i] = is_stroke
                               ? dup_pair(first, second)
                               : dup_pair(sw_point(area.left, area.top),
                                          sw_point(area.left + area.width - 1, area.top + area.height - 1));
    }
}

void sw_content_turn(SwContent *content, const SwConfig *config, SwSymmetries symmetry)
{
    const SwExtras *extras = content->extras;
    if (content->mover != SW_EMPTY)
        content->move = (SwMove){sw_config_turn(config, symmetry, content->move.to),
                                 sw_config_turn(config, symmetry, content->move.from)};
    if (content->choice == SW_CHOICE_OFFER)
        content->argument = sw_config_turn(config, symmetry, (SwPoint)content->argument);
    for (guint i = 0; extras->placements && i < extras->placements->len; i++) {
        SwPoint *point = &g_array_index(extras->placements, SwPlacement, i).point;
        *point = sw_config_turn(config, symmetry, *point);
    }
    for (guint i = 0; extras->marks && i < extras->marks->len; i++) {
        SwPoint *point = &g_array_index(extras->marks, SwMark, i).point;
        *point = sw_config_turn(config, symmetry, *point);
    }
    if (extras->dead)
        *extras->dead = sw_config_turn_set(config, symmetry, extras->dead);
    for (guint i = 0; extras->unknown && i < G_N_ELEMENTS(names); i++)
        turn_kept(content, config, symmetry, names[i]);
}
