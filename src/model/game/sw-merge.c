#include "sw-merge.h"

#include "sw-disguise.h"
#include "sw-sgf-markup.h"

typedef struct {
    SwNode *target, *source;
    guint symmetries;
    gboolean is_main;
} Pair;

guint sw_position_find_symmetries(const SwPosition *position)
{
    const SwConfig *config = &position->config;
    guint found = 0;
    for (SwSymmetries symmetry = 0; symmetry <= SW_ALL_SYMMETRIES; symmetry++) {
        gboolean holds = !(symmetry & ~config->variant->symmetries);
        SW_FOR_EACH_POINT (point, config)
            holds = holds && sw_position_point(position, point) ==
                                 sw_position_point(position, sw_config_turn(config, symmetry, point));
        found |= (guint)holds << symmetry;
    }
    return found;
}

static gboolean has_mark_at(const SwContent *content, SwPoint point)
{
    for (SwMarkKind kind = 0; kind <= SW_MARK_LABEL; kind++)
        if (sw_content_find_mark(content, point, kind))
            return TRUE;
    return FALSE;
}

/* Returns whether the content gained anything. */
static gboolean take_words(SwContent *content, const SwExtras *more)
{
    gboolean gains = FALSE;
    const char *own = content->extras->comment;
    if (more->comment && !(own && strstr(own, more->comment))) {
        g_autofree char *former = sw_content_extras(content)->comment;
        sw_content_extras(content)->comment =
            former ? g_strjoin("\n\n", former, more->comment, NULL) : g_strdup(more->comment);
        gains = TRUE;
    }
    for (guint i = 0; more->marks && i < more->marks->len; i++) {
        const SwMark *mark = &g_array_index(more->marks, SwMark, i);
        if (!has_mark_at(content, mark->point)) {
            sw_content_add_mark(content, mark->point, mark->kind, mark->label);
            gains = TRUE;
        }
    }
    for (guint i = 0; more->unknown && i < more->unknown->len; i++) {
        const SwProperty *property = &g_array_index(more->unknown, SwProperty, i);
        gboolean is_new = !sw_content_find_kept(content, property->name);
        for (guint value = 0; is_new && value < property->values->len; value++)
            sw_content_keep_property(content, property->name, property->values->pdata[value]);
        gains |= is_new;
    }
    return gains;
}

static void merge_words(SwCommand *command, const SwConfig *config, const Pair *pair)
{
    if (pair->source->content.extras == &sw_no_extras)
        return;
    sw_content_turn(&pair->source->content, config, __builtin_ctz(pair->symmetries));
    SwContent content = sw_content_copy(&pair->target->content);
    if (take_words(&content, pair->source->content.extras))
        sw_command_set_content(command, pair->target, content);
    else
        sw_content_clear(&content);
}

static gboolean is_plain(const SwContent *content)
{
    return !sw_content_has_setup(content) && !content->extras->dead &&
           (content->mover != SW_EMPTY || content->choice != SW_CHOICE_NONE);
}

/* The symmetries under which the two nodes do the same. */
static guint match(const SwConfig *config, const SwContent *own, const SwContent *other, guint symmetries)
{
    if (own->mover != other->mover || own->choice != other->choice || !is_plain(own) || !is_plain(other))
        return 0;
    guint matching = 0;
    for (guint left = symmetries; left; left &= left - 1) {
        SwDisguise disguise = {__builtin_ctz(left)};
        int argument = own->choice == SW_CHOICE_OFFER
                           ? sw_config_turn(config, disguise.symmetry, (SwPoint)other->argument)
                           : other->argument;
        if (own->mover == SW_EMPTY
                ? own->argument == argument
                : sw_move_equal(own->move, sw_disguise_move(disguise, config, other->move)))
            matching |= 1U << disguise.symmetry;
    }
    return matching;
}

/* Its target is NULL where the move is new. The least turning wins. */
static Pair find_pair(const SwConfig *config, const Pair *parents, SwNode *child)
{
    Pair best = {NULL, child};
    for (SwNode *own = parents->target->first_child; own; own = own->next_sibling) {
        guint symmetries = match(config, &own->content, &child->content, parents->symmetries);
        if (symmetries && (!best.target || __builtin_ctz(symmetries) < __builtin_ctz(best.symmetries)))
            best = (Pair){own, child, symmetries};
    }
    return best;
}

SwNode *sw_merge(SwCommand *command, const SwConfig *config, SwNode *target, SwNode *source, guint symmetries)
{
    SwNode *end = target;
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    g_array_append_vals(pairs, &(Pair){target, source, symmetries, TRUE}, 1);
    while (pairs->len > 0) {
        Pair pair = g_array_index(pairs, Pair, pairs->len - 1);
        g_array_set_size(pairs, pairs->len - 1);
        merge_words(command, config, &pair);
        end = pair.is_main ? pair.target : end;
        guint first = pairs->len;
        g_autoptr(GPtrArray) fresh = g_ptr_array_new();
        for (SwNode *child = pair.source->first_child; child; child = child->next_sibling) {
            Pair next = find_pair(config, &pair, child);
            next.is_main = pair.is_main && child == pair.source->first_child;
            if (next.target)
                g_array_insert_val(pairs, first, next);
            else
                g_ptr_array_add(fresh, child);
            end = next.is_main && !next.target ? sw_node_line_end(child) : end;
        }
        for (guint i = 0; i < fresh->len; i++) {
            SwNode *top = fresh->pdata[i];
            sw_node_unlink(top);
            for (SwNode *node = top; node && !(pair.symmetries & 1); node = sw_node_walk(node, top))
                sw_content_turn(&node->content, config, __builtin_ctz(pair.symmetries));
            /* A review is about its own game's main line. */
            for (SwNode *node = top; node; node = node->first_child)
                sw_node_assess(node, NULL);
            sw_command_append(command, pair.target, top);
        }
    }
    sw_node_free(source);
    return end;
}
