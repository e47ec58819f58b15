#include "sw-renlib.h"
#include "sw-sgf-private.h"
#include "sw-writers-private.h"

#include <glib/gi18n.h>

#define VERSION "\x03\x04"

static gboolean lib_fits(const SwRecord *record)
{
    return record->config.variant->sgf_game == SW_SGF_FIVE && record->config.width == SW_LIB_SIZE &&
           record->config.height == SW_LIB_SIZE;
}

/* Ends in a NUL, and is padded to an even length. */
static void put_text(GString *out, const char *text, gboolean is_comment)
{
    gsize start = out->len;
    const char *title_end = is_comment ? strchr(text, '\n') : NULL;
    for (const char *at = text; *at; at++) {
        if (*at == '\n' && at != title_end)
            g_string_append_c(out, '\r');
        g_string_append_c(out, at == title_end ? SW_LIB_TITLE_END : *at);
    }
    g_string_append_len(out, "\0", (out->len - start) % 2 ? 1 : 2);
}

/* Returns where its flags are. */
static gsize put_entry(GString *out, SwPoint point, guint flags, const char *comment, const SwMark *label)
{
    gsize place = out->len + 1;
    g_string_append_c(
        out, (char)(point == SW_NO_POINT ? 0 : 16 * sw_point_row(point) + sw_point_column(point) + 1));
    g_string_append_c(
        out, (char)(flags | (comment ? SW_LIB_HAS_COMMENT : 0) | (label ? SW_LIB_HAS_MORE_FLAGS : 0)));
    if (label)
        g_string_append_len(out, "\0\1", 2);
    if (comment)
        put_text(out, comment, TRUE);
    if (label)
        put_text(out, label->label ? label->label : "", FALSE);
    return place;
}

/* Left out, it would hand the main line to its sibling, so it is written as a pass. */
static gboolean is_dead_end(const SwNode *node)
{
    return node->next_sibling && !node->first_child;
}

/* Other nodes without a move, for which LIB has no place, count as part of the move before them. */
static const SwNode *find_move(const SwNode *node, const SwNode *top)
{
    while (node && node->content.mover == SW_EMPTY && !is_dead_end(node))
        node = sw_node_walk(node, top);
    return node;
}

static const SwNode *find_first_reply(const SwNode *top)
{
    return find_move(sw_node_walk(top, top), top);
}

static const SwNode *find_next_reply(const SwNode *reply, const SwNode *top)
{
    while (reply != top && !reply->next_sibling)
        reply = reply->parent;
    return reply == top ? NULL : find_move(reply->next_sibling, top);
}

typedef struct {
    const SwNode *node, *reply; /* the last one written */
} Fork;

static gboolean is_reply(const SwNode *node, SwPoint point)
{
    const SwNode *reply = find_first_reply(node);
    while (reply && (reply->content.mover == SW_EMPTY || reply->content.move.to != point))
        reply = find_next_reply(reply, node);
    return reply != NULL;
}

/* A label belongs to the entry of the move on its point. Where there is none, it gets an entry to itself. */
static void put_move(GString *out, const SwNode *node, const SwNode *before, gboolean has_sibling)
{
    SwPoint point =
        (SwPoint)(before && node->content.mover != SW_EMPTY ? node->content.move.to : SW_NO_POINT);
    guint flags = (has_sibling ? SW_LIB_HAS_SIBLING : 0) |
                  (sw_content_find_mark(&node->content, point, SW_MARK_TRIANGLE) ? SW_LIB_IS_MARKED : 0);
    gsize last = put_entry(out, point, flags, node->content.extras->comment,
                           before ? sw_content_find_mark(&before->content, point, SW_MARK_LABEL) : NULL);
    guchar ending = SW_LIB_IS_LEAF;
    const GArray *marks = node->content.extras->marks;
    for (guint i = 0; marks && i < marks->len; i++) {
        const SwMark *mark = &g_array_index(marks, SwMark, i);
        if (mark->kind == SW_MARK_LABEL && !is_reply(node, mark->point)) {
            last = put_entry(out, mark->point, SW_LIB_IS_NO_MOVE | SW_LIB_IS_LEAF | SW_LIB_HAS_SIBLING, NULL,
                             mark);
            ending = SW_LIB_HAS_SIBLING;
        }
    }
    /* With no reply to follow, either the move is a leaf or its last label has no sibling. */
    if (!find_first_reply(node))
        out->str[last] = (char)(out->str[last] ^ ending);
}

static void write_lib(GString *out, const SwRecord *record)
{
    g_string_append(out, SW_LIB_MAGIC VERSION);
    while (out->len < SW_LIB_HEADER_BYTES)
        g_string_append_c(out, '\xFF');
    const SwNode start = {.content = SW_NO_CONTENT};
    const SwNode *top = record->root;
    g_autoptr(GArray) forks = g_array_new(FALSE, FALSE, sizeof(Fork));
    put_move(out, top, top->content.mover != SW_EMPTY ? &start : NULL, FALSE);
    g_array_append_vals(forks, &(Fork){top}, 1);
    while (forks->len > 0) {
        Fork *fork = &g_array_index(forks, Fork, forks->len - 1);
        fork->reply = fork->reply ? find_next_reply(fork->reply, fork->node) : find_first_reply(fork->node);
        if (fork->reply) {
            put_move(out, fork->reply, fork->node, find_next_reply(fork->reply, fork->node) != NULL);
            g_array_append_vals(forks, &(Fork){fork->reply}, 1);
        } else {
            g_array_set_size(forks, forks->len - 1);
        }
    }
}

/* It holds labels and a triangle on the move itself, and comments on moves and on the start. */
static guint lib_also_holds(const SwRecord *record)
{
    guint holds = SW_HOLDS_MARKS | SW_HOLDS_COMMENTS;
    for (const SwNode *node = record->root; node; node = sw_node_walk(node, record->root)) {
        const GArray *marks = node->content.extras->marks;
        gboolean has_move = node->content.mover != SW_EMPTY, has_entry = has_move || !node->parent;
        if (!has_entry && node->content.extras->comment)
            holds &= ~(guint)SW_HOLDS_COMMENTS;
        for (guint i = 0; marks && i < marks->len; i++) {
            const SwMark *mark = &g_array_index(marks, SwMark, i);
            if (!(mark->kind == SW_MARK_LABEL
                      ? has_entry
                      : mark->kind == SW_MARK_TRIANGLE && has_move && mark->point == node->content.move.to))
                holds &= ~(guint)SW_HOLDS_MARKS;
        }
    }
    return holds;
}

const SwFormat sw_format_lib = {
    .id = "lib",
    .title = N_("RenLib library"),
    .extension = "lib",
    .variant = "renju",
    .is_binary = TRUE,
    .holds = SW_HOLDS_MOVES | SW_HOLDS_VARIATIONS | SW_HOLDS_PASSES,
    .also_holds = lib_also_holds,
    .fits = lib_fits,
    .write = write_lib,
};
