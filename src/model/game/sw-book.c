#include "sw-book.h"

#include "sw-sgf.h"

#define FEWEST_BRANCHES 10
#define NODES_SAMPLED 2000
#define DISGUISES (2 * (SW_ALL_SYMMETRIES + 1))
/* Real books need some hundreds. This keeps a contrived one from holding up the window. */
#define MOST_VISITS 10000

typedef struct {
    guint8 boards[DISGUISES][SW_MAX_POINTS];
    SwPointSet allowed[DISGUISES][2];
    SwColor to_move; /* SW_EMPTY where either may be */
    guint stones;
} Target;

typedef struct {
    SwNode *node;
    SwPosition *position; /* after it */
    guint disguises;      /* a bit for each under which the line so far may lead to the target */
    guint stones;         /* that the line has placed */
} Visit;

gboolean sw_record_is_book(const SwRecord *record)
{
    const SwNode *root = record->root, *node = root;
    if (!record->id && sw_content_find_kept(&root->content, SW_SGF_BOOK))
        return TRUE;
    if (record->id || record->info[SW_INFO_RESULT] || record->info[SW_INFO_BLACK_NAME] ||
        record->info[SW_INFO_WHITE_NAME] ||
        (root->content.extras->placements && !record->config.variant->stones_flip))
        return FALSE;
    guint branches = 0, wanted = g_strcmp0(record->source.format, "lib") == 0 ? 1 : FEWEST_BRANCHES;
    for (guint i = 0; node && i < NODES_SAMPLED && branches < wanted; i++, node = sw_node_walk(node, root))
        branches += node->next_sibling && !node->next_sibling->content.from_review &&
                    !node->content.extras->placements;
    return branches == wanted;
}

SwBookQuery sw_book_query(const SwPosition *position, const SwNode *node)
{
    SwBookQuery query = {position};
    for (; node; node = node->parent)
        if (node->content.mover != SW_EMPTY && !sw_move_is_pass(node->content.move))
            sw_point_set_add(&query.played[sw_side(node->content.mover)], node->content.move.to);
    return query;
}

static SwDisguise disguise_of(guint way)
{
    return (SwDisguise){way & SW_ALL_SYMMETRIES, way > SW_ALL_SYMMETRIES};
}

static void add_form(Target *target, const SwBookQuery *query, guint way)
{
    const SwConfig *config = &query->position->config;
    SwDisguise disguise = disguise_of(way);
    target->stones = 0;
    SW_FOR_EACH_POINT (point, config) {
        if (!sw_area_has(query->region, point))
            continue;
        SwColor color = sw_position_point(query->position, point);
        SwPoint place = sw_config_turn(config, disguise.symmetry, point);
        target->boards[way][place] = sw_disguise_color(disguise, color);
        target->stones += color != SW_EMPTY;
        for (SwColor side = SW_BLACK; side <= SW_WHITE; side++)
            if (color == side || sw_point_set_has(&query->played[sw_side(side)], point) ||
                (color != SW_EMPTY && config->variant->stones_flip))
                sw_point_set_add(&target->allowed[way][sw_side(sw_disguise_color(disguise, side))], place);
    }
}

static guint narrow(const Target *target, guint disguises, SwColor color, SwPoint point)
{
    for (guint way = 0; way < DISGUISES && point != SW_NO_POINT && (color == SW_BLACK || color == SW_WHITE);
         way++)
        if (disguises >> way & 1 && !sw_point_set_has(&target->allowed[way][sw_side(color)], point))
            disguises &= ~(1U << way);
    return disguises;
}

static void plan_visit(GArray *visits, const Target *target, const Visit *before, SwNode *node)
{
    const SwContent *content = &node->content;
    const GArray *placements = content->extras->placements;
    Visit visit = {node, NULL, narrow(target, before->disguises, content->mover, content->move.to),
                   before->stones + (content->mover != SW_EMPTY) + (placements ? placements->len : 0)};
    /* A start position is no move of anybody's. */
    for (guint i = 0; placements && node->parent && i < placements->len; i++)
        visit.disguises = narrow(target, visit.disguises, g_array_index(placements, SwPlacement, i).color,
                                 g_array_index(placements, SwPlacement, i).point);
    if (visit.disguises == 0)
        return;
    visit.position = sw_position_copy(before->position);
    sw_record_step(node, visit.position);
    g_array_append_val(visits, visit);
}

static void note_twin(GArray *twins, const Target *target, const Visit *visit)
{
    if (visit->stones < target->stones ||
        (target->to_move != SW_EMPTY && target->to_move != sw_position_turn(visit->position).color))
        return;
    guint8 board[SW_MAX_POINTS] = {0};
    SW_FOR_EACH_POINT (point, &visit->position->config)
        board[point] = sw_position_point(visit->position, point);
    for (guint way = 0; way < DISGUISES; way++) {
        if (visit->disguises >> way & 1 && memcmp(board, target->boards[way], sizeof board) == 0) {
            g_array_append_vals(twins, &(SwTwin){visit->node, disguise_of(way)}, 1);
            return;
        }
    }
}

static void clear_visit(gpointer visit)
{
    sw_position_free(((Visit *)visit)->position);
}

GArray *sw_book_find(const SwRecord *book, const SwBookQuery *query)
{
    const SwVariant *variant = book->config.variant;
    gboolean is_whole = query->region.width == 0;
    g_autofree Target *target = g_new0(Target, 1);
    target->to_move = is_whole ? sw_position_turn(query->position).color : SW_EMPTY;
    g_autoptr(SwPosition) empty = sw_position_new_empty(&book->config);
    Visit start = {.position = empty};
    for (guint way = 0; way < DISGUISES; way++) {
        if (disguise_of(way).symmetry & ~variant->symmetries ||
            (disguise_of(way).recolors && (is_whole || !variant->shapes_recolor)))
            continue;
        add_form(target, query, way);
        start.disguises |= 1U << way;
    }

    GArray *twins = g_array_new(FALSE, FALSE, sizeof(SwTwin));
    g_autoptr(GArray) visits = g_array_new(FALSE, FALSE, sizeof(Visit));
    g_array_set_clear_func(visits, clear_visit);
    plan_visit(visits, target, &start, book->root);
    for (guint count = 0; visits->len > 0 && count < MOST_VISITS; count++) {
        Visit visit = g_array_index(visits, Visit, visits->len - 1);
        g_array_index(visits, Visit, visits->len - 1).position = NULL;
        g_array_set_size(visits, visits->len - 1);
        note_twin(twins, target, &visit);
        for (SwNode *child = sw_node_last_child(visit.node); child && visits->len < MOST_VISITS;
             child = sw_node_previous_sibling(child))
            plan_visit(visits, target, &visit, child);
        clear_visit(&visit);
    }
    return twins;
}

static void add_move(GArray *moves, const SwTwin *twin, const SwNode *child, const SwConfig *config)
{
    const SwContent *content = &child->content;
    const SwMark *label = sw_content_find_mark(&twin->node->content, content->move.to, SW_MARK_LABEL);
    SwBookMove move = {sw_disguise_move(sw_disguise_invert(twin->disguise, config), config, content->move),
                       sw_disguise_color(twin->disguise, content->mover), label ? label->label : NULL,
                       sw_content_find_mark(content, content->move.to, SW_MARK_TRIANGLE) != NULL};
    for (guint i = 0; i < moves->len; i++) {
        SwBookMove *known = &g_array_index(moves, SwBookMove, i);
        if (known->mover == move.mover && sw_move_equal(known->move, move.move)) {
            known->label = known->label ? known->label : move.label;
            known->is_marked |= move.is_marked;
            return;
        }
    }
    g_array_append_val(moves, move);
}

GArray *sw_book_list_moves(const GArray *twins, const SwConfig *config)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(SwBookMove));
    for (guint i = 0; i < twins->len; i++) {
        const SwTwin *twin = &g_array_index(twins, SwTwin, i);
        for (const SwNode *child = twin->node->first_child; child; child = child->next_sibling)
            if (child->content.mover != SW_EMPTY)
                add_move(moves, twin, child, config);
    }
    return moves;
}
