#include "sw-config.h"
#include "sw-five-evidence.h"
#include "sw-go-conditions.h"
#include "sw-sgf-private.h"
#include "sw-writers-private.h"

#include <glib/gi18n.h>
#include <math.h>

#define LINE_LENGTH 72

typedef struct {
    GString *out;
    gsize line_start;
    const SwContent *content;
    GPtrArray *written; /* the names used so far in this node; the last is still open for more values */
} Writer;

static void break_line(Writer *writer)
{
    if (writer->out->len > writer->line_start)
        g_string_append_c(writer->out, '\n');
    writer->line_start = writer->out->len;
}

static void wrap(Writer *writer)
{
    if (writer->out->len - writer->line_start >= LINE_LENGTH)
        break_line(writer);
}

static void open_value(Writer *writer, const char *name)
{
    GPtrArray *written = writer->written;
    if (written->len > 0)
        wrap(writer);
    if (written->len == 0 || !g_str_equal(written->pdata[written->len - 1], name)) {
        g_string_append(writer->out, name);
        g_ptr_array_add(written, (gpointer)name);
    }
    g_string_append_c(writer->out, '[');
}

static void append_escaped(GString *out, const char *text, gboolean in_pair)
{
    for (; *text; text++) {
        if (*text == ']' || *text == '\\' || (in_pair && *text == ':'))
            g_string_append_c(out, '\\');
        g_string_append_c(out, *text);
    }
}

/* Where `second` is not NULL, the value is a pair. */
static void put_pair(Writer *writer, const char *name, const char *first, const char *second)
{
    open_value(writer, name);
    append_escaped(writer->out, first, second != NULL);
    if (second) {
        g_string_append_c(writer->out, ':');
        append_escaped(writer->out, second, TRUE);
    }
    g_string_append_c(writer->out, ']');
}

static void put_text(Writer *writer, const char *name, const char *text)
{
    put_pair(writer, name, text, NULL);
}

static void put_number(Writer *writer, const char *name, double number)
{
    g_autofree char *text = sw_number_to_text(number);
    put_text(writer, name, text);
}

static void put_seconds(Writer *writer, const char *name, gint64 milliseconds)
{
    g_autofree char *text = sw_sgf_seconds_text(milliseconds);
    put_text(writer, name, text);
}

/* Kept values are escaped already, except for what the reader had to mend. */
static void put_kept(Writer *writer, const SwProperty *property)
{
    for (guint i = 0; i < property->values->len; i++) {
        open_value(writer, property->name);
        for (const char *at = property->values->pdata[i]; *at; at++) {
            if (*at == ']' || *at == '\\')
                g_string_append_c(writer->out, '\\');
            at += *at == '\\' && at[1];
            g_string_append_c(writer->out, *at);
        }
        g_string_append_c(writer->out, ']');
    }
}

static void put_kept_named(Writer *writer, const char *name)
{
    int index = sw_sgf_find_kept(writer->content, name);
    if (index >= 0)
        put_kept(writer, &g_array_index(writer->content->extras->unknown, SwProperty, index));
}

/* A node may have each property once, so what we wrote stands in for a kept one of the same name. */
static void put_remaining_kept(Writer *writer)
{
    GArray *kept = writer->content->extras->unknown;
    guint own = writer->written->len;
    for (guint i = 0; kept && i < kept->len; i++) {
        const SwProperty *property = &g_array_index(kept, SwProperty, i);
        guint same = 0;
        while (same < own && !g_str_equal(writer->written->pdata[same], property->name))
            same++;
        if (same == own)
            put_kept(writer, property);
    }
}

static void put_placements(Writer *writer, const GArray *placements)
{
    guint8 last[SW_MAX_POINTS];
    for (guint i = 0; i < placements->len; i++)
        last[g_array_index(placements, SwPlacement, i).point] =
            (guint8)g_array_index(placements, SwPlacement, i).color;

    SwPointSet done = {0};
    for (guint color = SW_EMPTY; color <= SW_GAP; color++) {
        for (guint i = 0; i < placements->len; i++) {
            SwPoint point = g_array_index(placements, SwPlacement, i).point;
            if (last[point] == color && !sw_point_set_has(&done, point)) {
                sw_point_set_add(&done, point);
                put_text(writer, sw_sgf_setup_names[color], sw_sgf_point_text(point).text);
            }
        }
    }
}

static void put_marks(Writer *writer, const GArray *marks)
{
    for (guint kind = 0; kind <= SW_MARK_LABEL; kind++) {
        for (guint i = 0; i < marks->len; i++) {
            const SwMark *mark = &g_array_index(marks, SwMark, i);
            const char *label = mark->label ? mark->label : "";
            if (mark->kind == kind)
                put_pair(writer, sw_sgf_mark_names[kind], sw_sgf_point_text(mark->point).text,
                         kind == SW_MARK_LABEL ? label : NULL);
        }
    }
}

static void put_dead(Writer *writer, const SwPointSet *dead)
{
    guint before = writer->written->len;
    SW_FOR_EACH_IN_SET (point, dead)
        put_text(writer, "SWDEAD", sw_sgf_point_text(point).text);
    if (writer->written->len == before)
        put_text(writer, "SWDEAD", "");
}

static void put_clocks(Writer *writer, const SwClockReading *clocks)
{
    for (guint side = 0; side < 2; side++) {
        if (clocks[side].known)
            put_seconds(writer, sw_sgf_time_left_names[side], clocks[side].left_ms);
        if (clocks[side].known && clocks[side].count > 0)
            put_number(writer, sw_sgf_overtime_left_names[side], clocks[side].count);
    }
}

static void put_content(Writer *writer)
{
    const SwContent *content = writer->content;
    if (content->extras->placements)
        put_placements(writer, content->extras->placements);
    if (content->to_move != SW_EMPTY)
        put_text(writer, "PL", content->to_move == SW_BLACK ? "B" : "W");
    if (content->extras->idle_plies > 0)
        put_number(writer, "SWIDLE", content->extras->idle_plies);
    if (content->mover != SW_EMPTY) {
        put_text(writer, content->mover == SW_BLACK ? "B" : "W", sw_sgf_point_text(content->move.to).text);
        if (content->move.from != SW_NO_POINT)
            put_text(writer, "SWFROM", sw_sgf_point_text(content->move.from).text);
    }
    put_clocks(writer, content->extras->clocks);
    if (content->extras->dead)
        put_dead(writer, content->extras->dead);
    if (content->choice != SW_CHOICE_NONE) {
        g_autofree char *decision = sw_sgf_decision_text(sw_content_decision(content));
        put_text(writer, "SWCHOICE", decision);
    }
    if (content->extras->marks)
        put_marks(writer, content->extras->marks);
}

static void put_words(Writer *writer, const SwNode *node, const SwConfig *config)
{
    g_autofree char *comment = NULL;
    g_autoptr(GPtrArray) review = sw_sgf_review_values(node, config, &comment);
    if (comment && *comment)
        put_text(writer, "C", comment);
    for (guint i = 0; i < review->len; i++)
        put_text(writer, SW_SGF_REVIEW, review->pdata[i]);
    put_kept_named(writer, SW_SGF_REVIEW);
}

/* The file's own words for the rules stay for as long as they mean the rules in force. */
static void put_rules(Writer *writer, const SwConfig *config, const SwOptionChoice *choice)
{
    g_autofree char *kept = sw_sgf_kept_text(writer->content, "RU");
    const SwVariant *five = sw_five_variant_for_rule(kept);
    gboolean still_true = choice ? g_strcmp0(sw_go_rules_for_name(kept), choice->id) == 0
                                 : kept && (!five || five == config->variant);
    if (!still_true)
        put_text(writer, "RU", choice ? choice->sgf_rules : config->variant->sgf_rules);
}

/* Other programs are not told a guess that we would make again, and what the file said instead stays. */
static gboolean leaves_rules_unsaid(const SwRecord *record)
{
    return sw_record_is_guess(record, "rules") &&
           (g_str_equal(sw_config_choice(&record->config, "rules")->id, sw_go_infer_rules(record)) ||
            sw_sgf_find_kept(&record->root->content, "RU") >= 0);
}

static void put_options(Writer *writer, const SwRecord *record)
{
    const SwConfig *config = &record->config;
    const SwVariant *variant = config->variant;
    if (variant->sgf_rules)
        put_rules(writer, config, NULL);

    gboolean is_go = variant->sgf_game == SW_SGF_GO; /* only there are RU, KM and HA read as options */
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < sw_variant_count_options(variant); i++) {
        const char *key = variant->options[i].key;
        if (isnan(config->values[i]) || (g_str_equal(key, "rules") && leaves_rules_unsaid(record)))
            continue;
        g_autofree char *value = sw_config_value_text(config, i);
        if (is_go && g_str_equal(key, "rules"))
            put_rules(writer, config, sw_config_choice(config, key));
        else if (is_go && g_str_equal(key, "komi"))
            put_text(writer, "KM", value);
        else if (is_go && g_str_equal(key, "handicap"))
            put_text(writer, "HA", value);
        else
            g_ptr_array_add(others, g_strconcat(key, "=", value, NULL));
    }
    /* The kept ones go first, so that ours win when they are read again. */
    put_kept_named(writer, "SWOPTION");
    for (guint i = 0; i < others->len; i++)
        put_text(writer, "SWOPTION", others->pdata[i]);
}

static void put_time_control(Writer *writer, const SwTimeControl *control)
{
    if (control->kind == SW_TIME_NONE)
        return;
    put_seconds(writer, "TM", control->main_ms);
    /* Where there is no overtime, only what the file said before needs contradicting. */
    if (control->kind != SW_TIME_ABSOLUTE || sw_sgf_find_kept(writer->content, "OT") >= 0 ||
        sw_sgf_find_kept(writer->content, "TC") >= 0) {
        g_autofree char *overtime = sw_sgf_overtime_text(control);
        put_text(writer, "OT", overtime);
    }
}

static void put_identity(Writer *writer, const SwRecord *record)
{
    if (record->newer_format && sw_sgf_find_kept(writer->content, "SWFORMAT") >= 0)
        put_kept_named(writer, "SWFORMAT");
    else
        put_number(writer, "SWFORMAT", SW_SGF_FORMAT_VERSION);
    put_text(writer, "SWVARIANT", record->config.variant->name);
    if (record->id)
        put_text(writer, "SWID", record->id);
    for (guint i = 0; i < G_N_ELEMENTS(record->seats); i++) {
        g_autofree char *player = sw_player_to_text(&record->seats[i]);
        put_pair(writer, "SWSEAT", player, record->seats[i].version ? record->seats[i].version : "");
    }
    if (record->helped)
        put_text(writer, "SWHELPED", "1");
    if (record->variant_unsure)
        put_text(writer, "SWGUESS", "variant");
    if (sw_record_is_guess(record, "komi") && !isnan(sw_record_get_number(record, "komi")))
        put_text(writer, "SWGUESS", "komi");
    if (sw_record_is_guess(record, "rules") && !leaves_rules_unsaid(record))
        put_text(writer, "SWGUESS", "rules");
    if (record->variant_unsure && record->other_variant)
        put_text(writer, "SWOTHER", record->other_variant->name);
}

static void put_header(Writer *writer, const SwRecord *record)
{
    const SwConfig *config = &record->config;
    g_autofree char *size = config->width == config->height
                                ? g_strdup_printf("%d", config->width)
                                : g_strdup_printf("%d:%d", config->width, config->height);
    put_number(writer, "GM", config->variant->sgf_game);
    put_text(writer, "FF", "4");
    put_text(writer, "CA", "UTF-8");
    put_pair(writer, "AP", "Stoneware", SW_VERSION);
    put_text(writer, "SZ", size);
    put_options(writer, record);
    put_time_control(writer, &record->time_control);
    break_line(writer);
    put_identity(writer, record);
    break_line(writer);
    for (guint field = 0; field < SW_INFO_COUNT; field++) {
        if (record->info[field]) {
            put_text(writer, sw_sgf_info_names[field], record->info[field]);
            put_kept_named(writer, sw_sgf_info_names[field]);
        }
    }
}

static gboolean starts_variation(const SwNode *node)
{
    return sw_node_previous_sibling(node) || node->next_sibling;
}

/* Most of a large book is such nodes. */
static gboolean is_bare_move(const SwNode *node)
{
    const SwContent *content = &node->content;
    return node->parent && !node->assessment && content->extras == &sw_no_extras &&
           content->mover != SW_EMPTY && content->to_move == SW_EMPTY && content->choice == SW_CHOICE_NONE &&
           !content->from_review && content->move.from == SW_NO_POINT && !sw_move_is_pass(content->move);
}

static void put_properties(Writer *writer, const SwRecord *record, const SwNode *node)
{
    if (is_bare_move(node)) {
        SwName point = sw_sgf_point_text(node->content.move.to);
        const char text[] = {node->content.mover == SW_BLACK ? 'B' : 'W', '[', point.text[0], point.text[1],
                             ']'};
        for (guint i = 0; i < sizeof text; i++)
            g_string_append_c(writer->out, text[i]);
        return;
    }
    writer->content = &node->content;
    g_ptr_array_set_size(writer->written, 0);
    if (node == record->root)
        put_header(writer, record);
    put_content(writer);
    put_words(writer, node, &record->config);
    put_remaining_kept(writer);
}

/* Returns the node to go on with, or NULL at the end. */
static const SwNode *put_nodes(Writer *writer, const SwRecord *record, const SwNode *node, gsize most)
{
    for (gsize start = writer->out->len; node && writer->out->len - start < most;) {
        gboolean opens = node == record->root || starts_variation(node);
        if (opens || node->parent == record->root)
            break_line(writer);
        wrap(writer);
        if (opens)
            g_string_append_c(writer->out, '(');
        g_string_append_c(writer->out, ';');
        put_properties(writer, record, node);

        const SwNode *next = sw_node_walk(node, record->root);
        for (; node != (next ? next->parent : NULL); node = node->parent)
            if (node == record->root || starts_variation(node))
                g_string_append_c(writer->out, ')');
        node = next;
    }
    if (!node)
        break_line(writer);
    return node;
}

static void put_asides(GString *out, const SwRecord *record, gboolean following, gboolean with_prose)
{
    for (guint i = 0; record->asides && i < record->asides->len; i++) {
        const SwAside *aside = &g_array_index(record->asides, SwAside, i);
        if (aside->follows == following && (with_prose || aside->is_game))
            g_string_append_printf(out, "%s\n", aside->text);
    }
}

static void put_game(GString *out, const SwRecord *record)
{
    g_autoptr(GPtrArray) written = g_ptr_array_new();
    Writer writer = {.out = out, .line_start = out->len, .written = written};
    put_nodes(&writer, record, record->root, G_MAXSIZE);
}

static void put_with_asides(GString *out, const SwRecord *record, gboolean with_prose)
{
    put_asides(out, record, FALSE, with_prose);
    put_game(out, record);
    put_asides(out, record, TRUE, with_prose);
}

GBytes *sw_sgf_write_game(const SwRecord *record)
{
    GString *out = g_string_new(NULL);
    put_game(out, record);
    return g_string_free_to_bytes(out);
}

GBytes *sw_sgf_write_part(const SwRecord *record)
{
    GString *out = g_string_new(NULL);
    put_with_asides(out, record, TRUE);
    return g_string_free_to_bytes(out);
}

struct SwSgfWriting {
    Writer writer;
    const SwRecord *record;
    const SwNode *next;
};

SwSgfWriting *sw_sgf_writing_new(const SwRecord *record)
{
    GString *out = g_string_new(NULL);
    put_asides(out, record, FALSE, TRUE);
    SwSgfWriting writing = {
        {.out = out, .line_start = out->len, .written = g_ptr_array_new()}, record, record->root};
    return g_memdup2(&writing, sizeof writing);
}

GBytes *sw_sgf_writing_go_on(SwSgfWriting *self, gsize bytes)
{
    if ((self->next = put_nodes(&self->writer, self->record, self->next, bytes)))
        return NULL;
    put_asides(self->writer.out, self->record, TRUE, TRUE);
    return g_string_free_to_bytes(g_steal_pointer(&self->writer.out));
}

void sw_sgf_writing_free(SwSgfWriting *self)
{
    if (self->writer.out)
        g_string_free(self->writer.out, TRUE);
    g_ptr_array_unref(self->writer.written);
    g_free(self);
}

GBytes *sw_sgf_write(GPtrArray *records)
{
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < records->len; i++)
        put_with_asides(out, records->pdata[i], TRUE);
    return g_string_free_to_bytes(out);
}

/* Prose is no SGF, and other programs may stumble over it. */
static void write_sgf(GString *out, const SwRecord *record)
{
    put_with_asides(out, record, FALSE);
}

static gboolean sgf_fits(const SwRecord *record)
{
    return TRUE;
}

const SwFormat sw_format_sgf = {
    .id = "sgf",
    .title = N_("SGF"),
    .extension = "sgf",
    .holds = SW_HOLDS_EVERYTHING,
    .fits = sgf_fits,
    .write = write_sgf,
};
