#include "sw-node.h"

G_STATIC_ASSERT(sizeof(SwNode) <= 56);

const SwExtras sw_no_extras;

SwExtras *sw_content_extras(SwContent *content)
{
    if (content->extras == &sw_no_extras)
        content->extras = g_new0(SwExtras, 1);
    return (SwExtras *)content->extras;
}

static void clear_mark(gpointer mark)
{
    g_free(((SwMark *)mark)->label);
}

static void clear_property(gpointer data)
{
    SwProperty *property = data;
    g_free(property->name);
    g_ptr_array_unref(property->values);
}

static GArray *ensure_array(GArray **array, guint element_size, GDestroyNotify clear)
{
    if (!*array) {
        *array = g_array_new(FALSE, FALSE, element_size);
        g_array_set_clear_func(*array, clear);
    }
    return *array;
}

void sw_content_place(SwContent *content, SwPoint point, SwColor color)
{
    SwPlacement placement = {point, color};
    g_array_append_val(ensure_array(&sw_content_extras(content)->placements, sizeof placement, NULL),
                       placement);
}

void sw_content_add_mark(SwContent *content, SwPoint point, SwMarkKind kind, const char *label)
{
    SwMark mark = {point, kind, g_strdup(label)};
    g_array_append_val(ensure_array(&sw_content_extras(content)->marks, sizeof mark, clear_mark), mark);
}

const SwMark *sw_content_find_mark(const SwContent *content, SwPoint point, SwMarkKind kind)
{
    const GArray *marks = content->extras->marks;
    for (guint i = 0; marks && i < marks->len; i++) {
        const SwMark *mark = &g_array_index(marks, SwMark, i);
        if (mark->point == point && mark->kind == kind)
            return mark;
    }
    return NULL;
}

void sw_content_keep_property(SwContent *content, const char *name, const char *raw_value)
{
    GArray *properties =
        ensure_array(&sw_content_extras(content)->unknown, sizeof(SwProperty), clear_property);
    if (properties->len == 0 ||
        !g_str_equal(g_array_index(properties, SwProperty, properties->len - 1).name, name)) {
        SwProperty property = {g_strdup(name), g_ptr_array_new_full(1, g_free)};
        g_array_append_val(properties, property);
    }
    g_ptr_array_add(g_array_index(properties, SwProperty, properties->len - 1).values, g_strdup(raw_value));
}

SwContent sw_content_copy(const SwContent *content)
{
    const SwExtras *extras = content->extras;
    SwContent copy = *content;
    if (extras == &sw_no_extras)
        return copy;
    SwExtras own = *extras;
    own.placements = extras->placements ? g_array_copy(extras->placements) : NULL;
    own.dead = g_memdup2(extras->dead, sizeof *extras->dead);
    own.comment = g_strdup(extras->comment);
    own.marks = own.unknown = NULL;
    copy.extras = g_memdup2(&own, sizeof own);

    for (guint i = 0; extras->marks && i < extras->marks->len; i++) {
        const SwMark *mark = &g_array_index(extras->marks, SwMark, i);
        sw_content_add_mark(&copy, mark->point, mark->kind, mark->label);
    }
    for (guint i = 0; extras->unknown && i < extras->unknown->len; i++) {
        const SwProperty *property = &g_array_index(extras->unknown, SwProperty, i);
        for (guint value = 0; value < property->values->len; value++)
            sw_content_keep_property(&copy, property->name, property->values->pdata[value]);
    }
    return copy;
}

void sw_content_clear(SwContent *content)
{
    if (content->extras != &sw_no_extras) {
        SwExtras *extras = sw_content_extras(content);
        g_clear_pointer(&extras->placements, g_array_unref);
        g_clear_pointer(&extras->marks, g_array_unref);
        g_clear_pointer(&extras->unknown, g_array_unref);
        g_free(extras->dead);
        g_free(extras->comment);
        g_free(extras);
    }
    *content = SW_NO_CONTENT;
}

const char *sw_content_find_kept(const SwContent *content, const char *name)
{
    for (guint i = 0; content->extras->unknown && i < content->extras->unknown->len; i++) {
        const SwProperty *property = &g_array_index(content->extras->unknown, SwProperty, i);
        if (g_str_equal(property->name, name) && property->values->len > 0)
            return property->values->pdata[0];
    }
    return NULL;
}

gboolean sw_content_has_setup(const SwContent *content)
{
    return content->extras->placements || content->to_move != SW_EMPTY || content->extras->idle_plies > 0;
}

SwDecision sw_content_decision(const SwContent *content)
{
    return (SwDecision){content->choice,
                        content->choice == SW_CHOICE_NONE ? content->move.to : content->argument};
}

void sw_content_apply(const SwContent *content, SwPosition *position)
{
    for (guint i = 0; content->extras->placements && i < content->extras->placements->len; i++) {
        const SwPlacement *placement = &g_array_index(content->extras->placements, SwPlacement, i);
        sw_position_set_point(position, placement->point, placement->color);
    }
    if (content->to_move != SW_EMPTY)
        sw_position_set_to_move(position, content->to_move);
    if (content->extras->idle_plies > 0)
        sw_position_set_idle_plies(position, content->extras->idle_plies);
    if (content->mover != SW_EMPTY)
        sw_position_force(position, content->mover, content->move);
    if (content->extras->dead)
        sw_position_set_dead(position, content->extras->dead);
    if (content->choice != SW_CHOICE_NONE)
        sw_position_decide(position, sw_content_decision(content));
}

SwNode *sw_node_new(void)
{
    SwNode *node = g_new(SwNode, 1);
    *node = (SwNode){.content = SW_NO_CONTENT};
    return node;
}

SwNode *sw_node_new_choice(SwDecision decision)
{
    SwNode *node = sw_node_new();
    node->content.choice = decision.choice;
    node->content.argument = decision.argument;
    return node;
}

SwNode *sw_node_copy(const SwNode *node)
{
    SwNode *copy = sw_node_new();
    copy->content = sw_content_copy(&node->content);
    sw_node_assess(copy, node->assessment);
    return copy;
}

void sw_node_assess(SwNode *node, const SwAssessment *assessment)
{
    g_free(node->assessment);
    node->assessment = g_memdup2(assessment, sizeof *assessment);
}

void sw_node_free(SwNode *node)
{
    if (node)
        sw_node_unlink(node);
    while (node) {
        if (node->first_child) {
            node = node->first_child;
            continue;
        }
        SwNode *parent = node->parent;
        if (parent)
            parent->first_child = node->next_sibling;
        sw_content_clear(&node->content);
        g_free(node->assessment);
        g_free(node);
        node = parent;
    }
}

SwNode *sw_node_copy_tree(const SwNode *node)
{
    SwNode *top_copy = sw_node_copy(node);

    const SwNode *source = node;
    SwNode *copy = top_copy;
    for (const SwNode *next = sw_node_walk(node, node); next; next = sw_node_walk(next, node)) {
        for (; source != next->parent && copy->parent; source = source->parent)
            copy = copy->parent;
        SwNode *child = sw_node_copy(next);
        sw_node_insert(copy, child, NULL);
        source = next;
        copy = child;
    }
    return top_copy;
}

void sw_node_insert(SwNode *parent, SwNode *child, SwNode *sibling)
{
    SwNode *first = parent->first_child, *after = sibling ? sibling : first;
    child->parent = parent;
    child->next_sibling = sibling;
    child->previous_in_ring = after ? after->previous_in_ring : child;
    if (after)
        after->previous_in_ring = child;
    *(sibling == first ? &parent->first_child : &child->previous_in_ring->next_sibling) = child;
}

void sw_node_unlink(SwNode *node)
{
    SwNode *parent = node->parent;
    if (!parent)
        return;
    (node->next_sibling ? node->next_sibling : parent->first_child)->previous_in_ring =
        node->previous_in_ring;
    *(parent->first_child == node ? &parent->first_child : &node->previous_in_ring->next_sibling) =
        node->next_sibling;
    node->parent = node->previous_in_ring = node->next_sibling = NULL;
}

SwNode *sw_node_add_move(SwNode *parent, SwColor color, SwMove move)
{
    SwNode *child = sw_node_new();
    child->content.mover = color;
    child->content.move = move;
    sw_node_insert(parent, child, NULL);
    return child;
}

SwNode *sw_node_walk(const SwNode *node, const SwNode *top)
{
    if (node->first_child)
        return node->first_child;
    for (; node != top; node = node->parent)
        if (node->next_sibling)
            return node->next_sibling;
    return NULL;
}

gsize sw_node_count(const SwNode *top)
{
    gsize count = 0;
    for (const SwNode *node = top; node; node = sw_node_walk(node, top))
        count++;
    return count;
}

gboolean sw_node_counts_over(const SwNode *top, gsize count)
{
    const SwNode *node = top;
    for (; node && count > 0; count--)
        node = sw_node_walk(node, top);
    return node != NULL;
}

SwNode *sw_node_line_end(SwNode *node)
{
    while (node->first_child)
        node = node->first_child;
    return node;
}

GPtrArray *sw_node_path(const SwNode *node)
{
    int length = 0;
    for (const SwNode *step = node; step; step = step->parent)
        length++;
    GPtrArray *path = g_ptr_array_new();
    g_ptr_array_set_size(path, length);
    for (const SwNode *step = node; step; step = step->parent)
        path->pdata[--length] = (gpointer)step;
    return path;
}

guint sw_node_move_number(const SwNode *node)
{
    guint number = 0;
    for (; node; node = node->parent)
        number += node->content.mover != SW_EMPTY;
    return number;
}

GArray *sw_node_dup_route(const SwNode *node)
{
    g_autoptr(GPtrArray) path = sw_node_path(node);
    GArray *route = g_array_sized_new(FALSE, FALSE, sizeof(guint), path->len);
    for (guint i = 1; i < path->len; i++) {
        guint place = 0;
        for (const SwNode *elder = path->pdata[i]; (elder = sw_node_previous_sibling(elder));)
            place++;
        g_array_append_val(route, place);
    }
    return route;
}

SwNode *sw_node_follow_route(SwNode *root, const GArray *route)
{
    SwNode *node = root;
    for (guint i = 0; i < route->len; i++) {
        SwNode *child = node->first_child;
        for (guint place = g_array_index(route, guint, i); child && place > 0; place--)
            child = child->next_sibling;
        if (!child)
            break;
        node = child;
    }
    return node;
}
