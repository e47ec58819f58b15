#include "sw-fen.h"
#include "sw-movetext.h"
#include "sw-result.h"
#include "sw-sgf-private.h"
#include "sw-writers-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define LINE_LENGTH 70

/* The record's tree without the nodes that hold no move, which PGN cannot write. */
typedef struct Step Step;
struct Step {
    Step *parent, *first, *last, *next;
    SwColor mover;
    SwMove move;
    guint number;
    GPtrArray *comments; /* the record's own strings, or NULL */
};

typedef struct {
    GString *out;
    const SwConfig *config;
    gsize line_start;
    gboolean needs_number; /* something came between Black's move and White's */
} Writer;

static void free_step(gpointer data)
{
    Step *step = data;
    g_clear_pointer(&step->comments, g_ptr_array_unref);
    g_free(step);
}

static Step *add_step(GPtrArray *steps, Step *parent, const SwContent *content)
{
    Step *step = g_new0(Step, 1);
    *step = (Step){parent, .mover = content->mover, .move = sw_move_shortest(content->move),
                   .number = parent->number + (parent->mover == SW_WHITE)};
    *(parent->last ? &parent->last->next : &parent->first) = step;
    parent->last = step;
    g_ptr_array_add(steps, step);
    return step;
}

static const SwNode *last_move_of(const SwRecord *record)
{
    const SwNode *node = sw_node_line_end(record->root);
    while (node->parent && node->content.mover == SW_EMPTY)
        node = node->parent;
    return node;
}

/* The first is the start. A variation replaces a move, so none can follow the main line's last. */
static GPtrArray *steps_of(const SwRecord *record)
{
    GPtrArray *steps = g_ptr_array_new_with_free_func(free_step);
    g_autoptr(GHashTable) forks = g_hash_table_new(NULL, NULL);
    const SwNode *last_move = last_move_of(record);
    Step *step = g_new0(Step, 1), *last = NULL;
    step->number = sw_fen_first_move(record);
    g_ptr_array_add(steps, step);
    for (const SwNode *node = record->root; node; node = sw_node_walk(node, record->root)) {
        if (sw_node_previous_sibling(node))
            step = g_hash_table_lookup(forks, node->parent);
        if (node->content.mover != SW_EMPTY)
            step = step && step != last ? add_step(steps, step, &node->content) : NULL;
        if (node == last_move)
            last = step;
        if (sw_node_is_fork(node))
            g_hash_table_insert(forks, (gpointer)node, step);
        if (step && node->content.extras->comment && !step->comments)
            step->comments = g_ptr_array_new();
        if (step && node->content.extras->comment)
            g_ptr_array_add(step->comments, node->content.extras->comment);
    }
    return steps;
}

static void put_tag(GString *out, const char *name, const char *value)
{
    g_string_append_printf(out, "[%s \"", name);
    for (; *value; value++) {
        if (*value == '"' || *value == '\\')
            g_string_append_c(out, '\\');
        g_string_append_c(out, g_ascii_iscntrl(*value) ? ' ' : *value);
    }
    g_string_append(out, "\"]\n");
}

static void put_info(GString *out, const SwRecord *record, SwInfo field, const char *unknown)
{
    g_autofree char *text = g_strdup(record->info[field] ? record->info[field] : unknown);
    if (text && field == SW_INFO_DATE && g_pattern_match_simple("???\?-?\?-??", text))
        g_strdelimit(text, "-", '.');
    if (text)
        put_tag(out, sw_pgn_tag_for_info(field), text);
}

static const char *result_of(const SwRecord *record)
{
    SwOutcome outcome = sw_result_to_outcome(record->info[SW_INFO_RESULT]);
    return !outcome.reason              ? "*"
           : outcome.winner == SW_BLACK ? "1-0"
           : outcome.winner == SW_WHITE ? "0-1"
                                        : "1/2-1/2";
}

/* Ours come first, so one of the same name cannot replace them. */
static void put_kept_tags(GString *out, const SwContent *root)
{
    int index = sw_sgf_find_kept(root, SW_SGF_TAG);
    GPtrArray *pairs = index < 0 ? NULL : g_array_index(root->extras->unknown, SwProperty, index).values;
    for (guint i = 0; pairs && i < pairs->len; i++) {
        g_autofree char *name = sw_sgf_simple_text(pairs->pdata[i]);
        char *colon = name + strspn(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_");
        if (colon > name && colon - name < 32 && *colon == ':' &&
            !sw_span_is_any((SwSpan){name, colon}, "event|fen|variant|gametype|outcome")) {
            *colon = '\0';
            put_tag(out, name, colon + 1);
        }
    }
}

static void put_tags(GString *out, const SwRecord *record)
{
    put_info(out, record, SW_INFO_EVENT, "?");
    put_info(out, record, SW_INFO_PLACE, "?");
    put_info(out, record, SW_INFO_DATE, "????.??.??");
    put_info(out, record, SW_INFO_ROUND, "?");
    put_info(out, record, SW_INFO_BLACK_NAME, "?");
    put_info(out, record, SW_INFO_WHITE_NAME, "?");
    put_tag(out, "Result", result_of(record));
    const char *exact = record->info[SW_INFO_RESULT];
    if (exact && !sw_span_is_any(sw_span_of(exact), "b+|w+|0"))
        put_tag(out, "Outcome", exact);
    put_info(out, record, SW_INFO_BLACK_RANK, NULL);
    put_info(out, record, SW_INFO_WHITE_RANK, NULL);
    put_info(out, record, SW_INFO_TITLE, NULL);

    if (sw_variant_has_fen(record->config.variant)) {
        g_autoptr(SwPosition) start = sw_record_start(record);
        g_autofree char *fen = sw_fen_from_position(start, sw_fen_first_move(record));
        put_tag(out, "FEN", fen);
    } else {
        g_string_append_printf(out, "[GameType \"61,%d\"]\n", record->config.width);
        put_tag(out, "Variant", record->config.variant->name);
    }
    put_kept_tags(out, &record->root->content);
    g_string_append_c(out, '\n');
}

static void break_line(Writer *writer)
{
    g_string_append_c(writer->out, '\n');
    writer->line_start = writer->out->len;
}

static GString *next_word(Writer *writer)
{
    GString *out = writer->out;
    if (out->len - writer->line_start >= LINE_LENGTH)
        break_line(writer);
    else if (out->len > writer->line_start && out->str[out->len - 1] != '(')
        g_string_append_c(out, ' ');
    return out;
}

/* Braces cannot be escaped, but a comment that runs from ";" to the end of its line may hold them. */
static void put_comment(Writer *writer, const char *comment)
{
    writer->needs_number = TRUE;
    if (!strpbrk(comment, "{}")) {
        g_string_append_printf(next_word(writer), "{ %s }", comment);
        return;
    }
    g_auto(GStrv) lines = g_strsplit_set(comment, "\r\n", -1);
    for (guint i = 0; lines[i]; i++) {
        g_string_append_printf(next_word(writer), "; %s", lines[i]);
        break_line(writer);
    }
}

static void put_step(Writer *writer, const Step *step)
{
    if (step->parent) {
        GString *out = next_word(writer);
        if (step->mover == SW_BLACK || writer->needs_number)
            g_string_append_printf(out, step->mover == SW_BLACK ? "%u. " : "%u... ", step->number);
        g_string_append(out, sw_move_print(writer->config, step->move).text);
        writer->needs_number = FALSE;
    }
    for (guint i = 0; step->comments && i < step->comments->len; i++)
        put_comment(writer, step->comments->pdata[i]);
}

static const Step *open_variation(Writer *writer, const Step *first)
{
    g_string_append_c(next_word(writer), '(');
    writer->needs_number = TRUE;
    return first;
}

/* A move's alternatives come right after it, and then its own line goes on. */
static const Step *step_after(Writer *writer, const Step *step)
{
    if (step->next && step == step->parent->first)
        return open_variation(writer, step->next);
    while (!step->first) {
        while (step->parent && step == step->parent->first)
            step = step->parent;
        if (!step->parent)
            return NULL;
        g_string_append_c(writer->out, ')');
        writer->needs_number = TRUE;
        if (step->next)
            return open_variation(writer, step->next);
        step = step->parent->first;
    }
    return step->first;
}

static void write_pgn(GString *out, const SwRecord *record)
{
    if (out->len > 0)
        g_string_append_c(out, '\n');
    put_tags(out, record);
    g_autoptr(GPtrArray) steps = steps_of(record);
    Writer writer = {out, &record->config, out->len, TRUE};
    for (const Step *step = steps->pdata[0]; step; step = step_after(&writer, step))
        put_step(&writer, step);
    g_string_append_printf(next_word(&writer), "%s\n", result_of(record));
}

static gboolean pgn_fits(const SwRecord *record)
{
    return sw_variant_has_fen(record->config.variant) || record->config.variant->sgf_game == SW_SGF_FIVE;
}

static guint pgn_also_holds(const SwRecord *record)
{
    guint holds = sw_variant_has_fen(record->config.variant) ? SW_HOLDS_SETUP : 0;
    const SwNode *last = last_move_of(record), *node = last;
    while ((node = sw_node_walk(node, last)))
        if (node->content.mover != SW_EMPTY)
            return holds;
    return holds | SW_HOLDS_VARIATIONS;
}

const SwFormat sw_format_pgn = {
    .id = "pgn",
    .title = N_("PGN"),
    .extension = "pgn",
    .holds = SW_HOLDS_COLLECTION | SW_HOLDS_MOVES | SW_HOLDS_COMMENTS | SW_HOLDS_PASSES | SW_HOLDS_NAMES |
             SW_HOLDS_RESULT | SW_HOLDS_DETAILS | SW_HOLDS_RULES | SW_HOLDS_SIZE,
    .also_holds = pgn_also_holds,
    .fits = pgn_fits,
    .write = write_pgn,
};
