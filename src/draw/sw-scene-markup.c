#include "sw-scene-markup.h"

static gboolean read_point(const SwConfig *config, const char *letters, SwPoint *point)
{
    int column = letters[0] - 'a', row = letters[1] - 'a';
    *point = sw_point(column, row);
    return column >= 0 && column < config->width && row >= 0 && row < config->height;
}

/* Of SwMove: each value "aa:bb" of a property, from the first point to the second, and each "aa" from itself.
 */
static GArray *read_pairs(const SwConfig *config, const SwContent *content, const char *name)
{
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(SwMove));
    for (guint i = 0; content->unknown && i < content->unknown->len; i++) {
        const SwProperty *property = &g_array_index(content->unknown, SwProperty, i);
        for (guint j = 0; g_str_equal(property->name, name) && j < property->values->len; j++) {
            const char *value = property->values->pdata[j];
            gsize length = strlen(value);
            SwMove pair;
            if ((length == 2 || (length == 5 && value[2] == ':')) && read_point(config, value, &pair.from) &&
                read_point(config, value + length - 2, &pair.to))
                g_array_append_val(pairs, pair);
        }
    }
    return pairs;
}

/* Returns whether there were any. */
static gboolean add_points(const SwConfig *config, const SwContent *content, const char *name,
                           SwPointSet *points)
{
    g_autoptr(GArray) corners = read_pairs(config, content, name);
    for (guint i = 0; i < corners->len; i++) {
        SwArea area =
            sw_area_between(g_array_index(corners, SwMove, i).from, g_array_index(corners, SwMove, i).to);
        for (int place = 0; place < area.width * area.height; place++)
            sw_point_set_add(points, sw_point(area.left + place % area.width, area.top + place / area.width));
    }
    return corners->len > 0;
}

/* Such a property holds until a later node has it again. */
static gboolean add_inherited_points(const SwConfig *config, const SwNode *node, const char *name,
                                     SwPointSet *points)
{
    while (node && !sw_content_find_kept(&node->content, name))
        node = node->parent;
    return node && add_points(config, &node->content, name, points);
}

static void add_strokes(SwScene *scene, const SwContent *content, const char *name, gboolean has_head)
{
    g_autoptr(GArray) ways = read_pairs(&scene->config, content, name);
    for (guint i = 0; i < ways->len && scene->stroke_count < SW_MAX_STROKES; i++) {
        SwMove way = g_array_index(ways, SwMove, i);
        if (way.from != way.to)
            scene->strokes[scene->stroke_count++] = (SwStroke){way, has_head};
    }
}

void sw_scene_add_kept_markup(SwScene *scene, const SwNode *node)
{
    const SwConfig *config = &scene->config;
    add_strokes(scene, &node->content, "LN", FALSE);
    add_strokes(scene, &node->content, "AR", TRUE);
    add_points(config, &node->content, "SL", &scene->selected);
    add_inherited_points(config, node, "DD", &scene->dimmed);

    SwPointSet in_view = {0}, territory[2] = {0};
    gboolean has_view = add_inherited_points(config, node, "VW", &in_view);
    SW_FOR_EACH_POINT (point, config)
        if (has_view && !sw_point_set_has(&in_view, point))
            sw_point_set_add(&scene->dimmed, point);

    /* A count that is on the board may have been corrected since. */
    gboolean is_counted = memcmp(scene->overlay.territory, territory, sizeof territory) != 0;
    if (!is_counted) {
        add_points(config, &node->content, "TB", &scene->overlay.territory[sw_side(SW_BLACK)]);
        add_points(config, &node->content, "TW", &scene->overlay.territory[sw_side(SW_WHITE)]);
    }
}
