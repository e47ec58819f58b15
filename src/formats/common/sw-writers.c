#include "sw-writers-private.h"

#include "sw-sgf-private.h"

#include <glib/gi18n.h>

static const struct {
    SwHolds what;
    const char *warning;
} losses[] = {
    {SW_HOLDS_COLLECTION, N_("This format holds one game; the others were left out")},
    {SW_HOLDS_MOVES, N_("This format holds only the last position; the moves were left out")},
    {SW_HOLDS_VARIATIONS, N_("This format cannot hold variations; they were left out")},
    {SW_HOLDS_COMMENTS, N_("This format cannot hold comments; they were left out")},
    {SW_HOLDS_MARKS, N_("This format cannot hold marks and labels; they were left out")},
    {SW_HOLDS_SETUP, N_("This format cannot hold the start position; stones that were set up were left out")},
    {SW_HOLDS_LATER_SETUP, N_("This format cannot hold stones set up during the game; they were left out")},
    {SW_HOLDS_TURNS, N_("This format cannot hold moves out of turn; their colours will be read wrongly")},
    {SW_HOLDS_PASSES, N_("This format cannot hold a pass; the game stops before the first")},
    {SW_HOLDS_NAMES, N_("This format cannot hold the players’ names; they were left out")},
    {SW_HOLDS_RESULT, N_("This format cannot hold the result; it was left out")},
    {SW_HOLDS_DETAILS, N_("This format cannot hold details such as the date and ranks; they were left out")},
    {SW_HOLDS_RULES, N_("This format cannot say which rules the game was played by")},
    {SW_HOLDS_SIZE, N_("This format cannot hold the size of the board")},
    {SW_HOLDS_DEAD_STONES, N_("This format cannot hold dead stones; they were left out")},
    {SW_HOLDS_CHOICES, N_("This format cannot hold the opening’s swaps and offers; they were left out")},
    {SW_HOLDS_CLOCKS, N_("This format cannot hold the clocks; they were left out")},
    {SW_HOLDS_PROPERTIES, N_("This format cannot hold the file’s other SGF properties; they were left out")},
};

const SwFormat *const *sw_writable_formats(void)
{
    static const SwFormat *const formats[] = {&sw_format_sgf,
                                              &sw_format_psq,
                                              &sw_format_pgn,
                                              &sw_format_move_list,
                                              &sw_format_fen,
                                              &sw_format_lib,
                                              NULL};
    return formats;
}

const SwFormat *sw_format_find(const char *name)
{
    const SwFormat *const *format = sw_writable_formats();
    while (*format && g_ascii_strcasecmp((*format)->id, name) != 0 &&
           g_ascii_strcasecmp((*format)->extension, name) != 0)
        format++;
    return *format;
}

SwPosition *sw_record_start(const SwRecord *record)
{
    const SwContent *root = &record->root->content;
    SwExtras stones = {root->extras->placements, root->extras->idle_plies};
    SwContent setup = {&stones, .to_move = root->to_move};
    for (const SwNode *node = record->root; node; node = node->first_child) {
        if (node->content.mover != SW_EMPTY) {
            setup.to_move = node->content.mover;
            break;
        }
    }
    SwPosition *start = sw_position_new_empty(&record->config);
    sw_content_apply(&setup, start);
    return start;
}

gboolean sw_record_starts_as_usual(const SwRecord *record)
{
    SwConfig config = sw_config_default(record->config.variant);
    sw_config_set_size(&config, record->config.width, record->config.height, NULL);
    g_autoptr(SwPosition) usual = sw_position_new_start(&config);
    g_autoptr(SwPosition) start = sw_record_start(record);
    return sw_position_hash(usual) == sw_position_hash(start) && sw_position_idle_plies(start) == 0;
}

static guint needs_of_kept(const SwContent *content)
{
    guint needs = 0;
    for (guint i = 0; content->extras->unknown && i < content->extras->unknown->len; i++) {
        const char *name = g_array_index(content->extras->unknown, SwProperty, i).name;
        if (!g_str_equal(name, SW_SGF_FULL_MOVE) && !g_str_equal(name, SW_SGF_BOOK))
            needs |= g_str_equal(name, SW_SGF_TAG) ? SW_HOLDS_DETAILS : SW_HOLDS_PROPERTIES;
    }
    return needs;
}

static guint needs_of_node(const SwNode *node)
{
    const SwContent *content = &node->content;
    guint needs = 0;
    if (content->mover != SW_EMPTY)
        needs |= SW_HOLDS_MOVES;
    if (content->mover != SW_EMPTY && node->parent && node->parent->content.mover == content->mover)
        needs |= SW_HOLDS_TURNS;
    if (node->next_sibling)
        needs |= SW_HOLDS_VARIATIONS;
    if (content->extras->comment)
        needs |= SW_HOLDS_COMMENTS;
    if (content->extras->marks)
        needs |= SW_HOLDS_MARKS;
    if (content->extras->placements)
        needs |= node->parent ? SW_HOLDS_LATER_SETUP : SW_HOLDS_SETUP;
    if (content->choice >= SW_CHOICE_SWAP)
        needs |= SW_HOLDS_CHOICES;
    if (content->extras->dead)
        needs |= SW_HOLDS_DEAD_STONES;
    if (content->extras->clocks[0].known || content->extras->clocks[1].known)
        needs |= SW_HOLDS_CLOCKS;
    return needs | needs_of_kept(content);
}

static guint needs_of_main_line(const SwRecord *record)
{
    guint needs = 0;
    SwColor expected = record->root->content.to_move == SW_WHITE ? SW_WHITE : SW_BLACK;
    if (expected == SW_WHITE)
        needs |= SW_HOLDS_SETUP;
    for (const SwNode *node = record->root; node; node = node->first_child) {
        if (node->content.mover == SW_EMPTY)
            continue;
        if (node->content.mover != expected)
            needs |= SW_HOLDS_TURNS;
        if (sw_move_is_pass(node->content.move))
            needs |= SW_HOLDS_PASSES;
        expected = sw_opponent(node->content.mover);
    }
    return needs;
}

static guint needs_of(const SwRecord *record, const SwFormat *format)
{
    const SwConfig *config = &record->config;
    guint needs = needs_of_main_line(record);
    for (const SwNode *node = record->root; node; node = sw_node_walk(node, record->root))
        needs |= needs_of_node(node);
    for (guint field = 0; field < SW_INFO_COUNT; field++)
        if (record->info[field])
            needs |= field == SW_INFO_BLACK_NAME || field == SW_INFO_WHITE_NAME ? SW_HOLDS_NAMES
                     : field == SW_INFO_RESULT                                  ? SW_HOLDS_RESULT
                                                                                : SW_HOLDS_DETAILS;
    if (record->time_control.kind != SW_TIME_NONE)
        needs |= SW_HOLDS_CLOCKS;
    if (config->variant != sw_variant_find(format->variant ? format->variant : "gomoku", NULL))
        needs |= SW_HOLDS_RULES;
    if (config->width != config->variant->default_size || config->height != config->variant->default_size)
        needs |= SW_HOLDS_SIZE;
    return needs;
}

static void warn_of_losses(const SwFormat *format, guint needs, GPtrArray *warnings)
{
    if (!(format->holds & SW_HOLDS_MOVES))
        needs &= ~(guint)(SW_HOLDS_TURNS | SW_HOLDS_PASSES);
    for (guint i = 0; i < G_N_ELEMENTS(losses); i++)
        if (needs & ~format->holds & losses[i].what)
            g_ptr_array_add(warnings, g_strdup(_(losses[i].warning)));
}

GBytes *sw_format_write(const SwFormat *format, GPtrArray *records, GPtrArray *warnings, GError **error)
{
    g_return_val_if_fail(records->len > 0, NULL);

    g_autoptr(GString) out = g_string_new(NULL);
    guint needs = records->len > 1 ? SW_HOLDS_COLLECTION : 0;
    guint count = format->holds & SW_HOLDS_COLLECTION ? records->len : 1;
    for (guint i = 0; i < count; i++) {
        const SwRecord *record = records->pdata[i];
        if (!format->fits(record)) {
            /* Translators: a game, such as Go, and a file format, such as PSQ. */
            sw_refuse(error, _("A game of %s cannot be written as %s"), _(record->config.variant->title),
                      _(format->title));
            return NULL;
        }
        format->write(out, record);
        if (warnings)
            needs |= needs_of(record, format) & ~(format->also_holds ? format->also_holds(record) : 0);
    }
    if (warnings)
        warn_of_losses(format, needs, warnings);
    return g_string_free_to_bytes(g_steal_pointer(&out));
}
