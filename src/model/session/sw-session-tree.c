/* The actions that find a way through the tree, and rearrange it. */
#include "sw-session-private.h"

#include <glib/gi18n.h>

/* A few milliseconds' worth. */
#define NODES_SEARCHED_AT_ONCE 20000

/* The branch last cut or copied, which all windows share. */
static SwRecord *clipped;

static SwNode *cursor_of(SwSession *self)
{
    return sw_game_get_cursor(self->game);
}

static gboolean is_editable(SwSession *self)
{
    return !sw_game_is_read_only(self->game);
}

/* Along the line on show. */
static SwNode *find_on_line(SwSession *self, int way, gboolean (*is_wanted)(const SwNode *node))
{
    GListModel *plies = sw_game_get_plies(self->game);
    for (guint i = sw_game_get_cursor_index(self->game) + way; i < g_list_model_get_n_items(plies);
         i += way) {
        g_autoptr(SwPly) ply = g_list_model_get_item(plies, i);
        if (is_wanted(sw_ply_get_node(ply)))
            return sw_ply_get_node(ply);
    }
    return NULL;
}

static void go_on_line(SwSession *self, int way, gboolean (*is_wanted)(const SwNode *node), const char *lack)
{
    SwNode *node = find_on_line(self, way, is_wanted);
    if (node)
        sw_game_show_node(self->game, node);
    else
        sw_session_notify(self, lack);
}

static gboolean is_commented(const SwNode *node)
{
    return node->content.extras->comment || sw_content_find_kept(&node->content, "N");
}

static void previous_comment(SwSession *self)
{
    go_on_line(self, -1, is_commented, _("This line has no earlier comment"));
}

static void next_comment(SwSession *self)
{
    go_on_line(self, 1, is_commented, _("This line has no later comment"));
}

static void previous_fork(SwSession *self)
{
    go_on_line(self, -1, sw_node_is_fork, _("This line has no earlier fork"));
}

static void next_fork(SwSession *self)
{
    go_on_line(self, 1, sw_node_is_fork, _("This line has no later fork"));
}

/* Finding words. */

static gboolean mentions(const char *text, const char *folded)
{
    g_autofree char *own = text ? g_utf8_casefold(text, -1) : NULL;
    return own && strstr(own, folded);
}

static gboolean has_words(const SwNode *node, const char *folded)
{
    if (node->content.extras == &sw_no_extras)
        return FALSE;
    g_autofree char *name = sw_content_dup_text(&node->content, SW_TEXT_NAME);
    return mentions(node->content.extras->comment, folded) || mentions(name, folded);
}

/* In the order of the file, going round at either end. */
static SwNode *walk_round(SwNode *node, SwNode *root, gboolean backwards)
{
    if (!backwards) {
        SwNode *next = sw_node_walk(node, root);
        return next ? next : root;
    }
    SwNode *before = root;
    if (node->parent && !(before = sw_node_previous_sibling(node)))
        return node->parent;
    while (before->first_child)
        before = sw_node_last_child(before);
    return before;
}

static gboolean find_further(gpointer data)
{
    SwSession *self = data;
    SwFinding *finding = &self->finding;
    SwNode *root = sw_game_get_record(self->game)->root;
    for (guint i = 0; i < NODES_SEARCHED_AT_ONCE; i++) {
        SwNode *node = finding->node = walk_round(finding->node, root, finding->backwards);
        gboolean is_found = has_words(node, finding->words);
        if (!is_found && node != cursor_of(self))
            continue;
        finding->idle = 0;
        sw_session_stop_finding(self);
        sw_game_show_node(self->game, node);
        if (!is_found)
            sw_session_notify(self, _("No comment or name has those words"));
        return G_SOURCE_REMOVE;
    }
    return G_SOURCE_CONTINUE;
}

void sw_session_find(SwSession *self, const char *words, gboolean backwards)
{
    sw_session_stop_finding(self);
    if (!(sw_session_get_mode(self) & SW_MODES_OF_RECORD) || !*words)
        return;
    self->finding =
        (SwFinding){g_utf8_casefold(words, -1), backwards, cursor_of(self), g_idle_add(find_further, self)};
}

/* Branches. */

/* The first node of the innermost branch that the cursor is in, or NULL. */
static SwNode *find_branch(SwSession *self)
{
    SwNode *node = cursor_of(self);
    while (node->parent && !sw_node_is_fork(node->parent))
        node = node->parent;
    return node->parent ? node : NULL;
}

static gboolean can_move_earlier(SwSession *self)
{
    return is_editable(self) && find_branch(self) && sw_node_previous_sibling(find_branch(self));
}

static void move_earlier(SwSession *self)
{
    sw_game_exchange_branches(self->game, sw_node_previous_sibling(find_branch(self)));
}

static gboolean can_move_later(SwSession *self)
{
    return is_editable(self) && find_branch(self) && find_branch(self)->next_sibling;
}

static void move_later(SwSession *self)
{
    sw_game_exchange_branches(self->game, find_branch(self));
}

static gboolean can_copy(SwSession *self)
{
    return cursor_of(self)->parent != NULL;
}

static void clip(SwSession *self)
{
    sw_record_free(clipped);
    clipped = sw_record_new(sw_game_get_config(self->game));
    sw_node_insert(clipped->root, sw_node_copy_tree(cursor_of(self)), NULL);
}

static void copy(SwSession *self)
{
    clip(self);
    sw_session_update(self);
    sw_session_notify(self, _("The branch was copied"));
}

static gboolean can_cut(SwSession *self)
{
    return is_editable(self) && can_copy(self);
}

static void cut(SwSession *self)
{
    clip(self);
    sw_game_delete(self->game, cursor_of(self));
    sw_session_notify(self, _("The branch was cut"));
}

static void paste(SwSession *self)
{
    if (!clipped)
        sw_session_notify(self, _("Cut or copy a branch first"));
    else if (!sw_config_shares_board(&clipped->config, sw_game_get_config(self->game)))
        sw_session_notify(self, _("That branch is from another kind of board"));
    else if (!sw_game_paste(self->game, clipped->root->first_child))
        sw_session_notify(self, _("That branch would play on a point that is taken here"));
}

const SwSessionAction sw_session_tree_actions[] = {
    {"find", SW_MODES_OF_RECORD},
    {"previous-comment", SW_MODES_OF_RECORD, NULL, previous_comment},
    {"next-comment", SW_MODES_OF_RECORD, NULL, next_comment},
    {"previous-fork", SW_MODES_OF_RECORD, NULL, previous_fork},
    {"next-fork", SW_MODES_OF_RECORD, NULL, next_fork},
    {"move-branch-earlier", SW_MODE_STUDY, can_move_earlier, move_earlier},
    {"move-branch-later", SW_MODE_STUDY, can_move_later, move_later},
    {"copy-branch", SW_MODES_OF_RECORD, can_copy, copy},
    {"cut-branch", SW_MODE_STUDY, can_cut, cut},
    {"paste-branch", SW_MODE_STUDY, is_editable, paste},
    {"annotate", SW_MODES_OF_RECORD, is_editable},
    {NULL},
};
