#include "sw-test-records.h"

#include "sw-error.h"
#include "sw-file.h"
#include "sw-sgf.h"

#include <math.h>
#include <string.h>

GPtrArray *sw_test_parse_bytes(GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    GPtrArray *records = sw_records_parse(bytes, NULL, &error);
    g_assert_no_error(error);
    return records;
}

GPtrArray *sw_test_parse(const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return sw_test_parse_bytes(bytes);
}

GPtrArray *sw_test_parse_file(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) bytes = sw_file_load(file, NULL, &error);
    g_assert_no_error(error);
    return sw_test_parse_bytes(bytes);
}

SwRecord *sw_test_record(const char *text)
{
    g_autoptr(GPtrArray) records = sw_test_parse(text);
    g_assert_cmpuint(records->len, ==, 1);
    return g_ptr_array_steal_index(records, 0);
}

void sw_test_assert_matches(const char *text, const char *pattern)
{
    if (!g_pattern_match_simple(pattern, text))
        g_assert_cmpstr(text, ==, pattern);
}

void sw_test_refused(const char *text, const char *pattern)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GPtrArray) records = sw_records_parse(bytes, NULL, &error);
    g_assert_null(records);
    g_assert_error(error, SW_ERROR, SW_ERROR_BAD_RECORD);
    sw_test_assert_matches(error->message, pattern);
}

char *sw_test_write(const char *format, GPtrArray *records, GPtrArray *warnings)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = sw_format_write(sw_format_find(format), records, warnings, &error);
    g_assert_no_error(error);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void describe_setup(GString *text, const SwConfig *config, const SwContent *content)
{
    char placed[SW_MAX_POINTS] = {0};
    for (guint i = 0; content->extras->placements && i < content->extras->placements->len; i++) {
        SwPlacement placement = g_array_index(content->extras->placements, SwPlacement, i);
        placed[placement.point] = ".XO-"[placement.color];
    }
    if (content->extras->placements)
        SW_FOR_EACH_POINT (point, config)
            if (placed[point])
                g_string_append_printf(text, " +%c%s", placed[point], sw_point_name(config, point).text);
    if (content->to_move != SW_EMPTY)
        g_string_append_printf(text, " turn=%c", ".XO"[content->to_move]);
    if (content->extras->idle_plies)
        g_string_append_printf(text, " idle=%u", content->extras->idle_plies);
}

static void describe_notes(GString *text, const SwConfig *config, const SwContent *content)
{
    static const char *const kinds[] = {"circle", "square", "triangle", "cross", "label"};
    for (guint kind = 0; content->extras->marks && kind < G_N_ELEMENTS(kinds); kind++) {
        for (guint i = 0; i < content->extras->marks->len; i++) {
            SwMark mark = g_array_index(content->extras->marks, SwMark, i);
            if (mark.kind == kind)
                g_string_append_printf(text, " %s@%s", mark.label ? mark.label : kinds[kind],
                                       sw_point_name(config, mark.point).text);
        }
    }
    if (content->extras->comment)
        g_string_append_printf(text, " {%s}", content->extras->comment);

    /* In the order of their names, since a writer is free to move them. */
    g_autoptr(GSequence) sorted = g_sequence_new(g_free);
    for (guint i = 0; content->extras->unknown && i < content->extras->unknown->len; i++) {
        SwProperty property = g_array_index(content->extras->unknown, SwProperty, i);
        GString *whole = g_string_new(property.name);
        for (guint value = 0; value < property.values->len; value++)
            g_string_append_printf(whole, "<%s>", (char *)property.values->pdata[value]);
        g_sequence_insert_sorted(sorted, g_string_free(whole, FALSE), (GCompareDataFunc)(GCallback)strcmp,
                                 NULL);
    }
    for (GSequenceIter *at = g_sequence_get_begin_iter(sorted); !g_sequence_iter_is_end(at);
         at = g_sequence_iter_next(at))
        g_string_append_printf(text, " %s", (char *)g_sequence_get(at));
}

static void describe_node(GString *text, const SwConfig *config, const SwContent *content)
{
    describe_setup(text, config, content);
    if (content->mover != SW_EMPTY)
        g_string_append_printf(text, " %c:%s", ".XO"[content->mover],
                               sw_plain_move_print(config, content->move).text);
    for (guint side = 0; side < 2; side++)
        if (content->extras->clocks[side].known)
            g_string_append_printf(text, " %c=%" G_GINT64_FORMAT "ms/%u", "XO"[side],
                                   content -> extras -> clocks[side].left_ms,
                                   content->extras->clocks[side].count);
    if (content->extras->dead) {
        g_string_append(text, " dead=");
        SW_FOR_EACH_IN_SET (point, content->extras->dead)
            g_string_append(text, sw_point_name(config, point).text);
    }
    if (content->choice != SW_CHOICE_NONE)
        g_string_append(text, content->choice == SW_CHOICE_ACCEPT_COUNT ? " accept" : " resume");
    if (content->extras->marks || content->extras->comment || content->extras->unknown)
        describe_notes(text, config, content);
}

char *sw_test_tree_text(const SwRecord *record)
{
    GString *text = g_string_new(NULL);
    for (const SwNode *node = record->root; node;) {
        if (node->parent)
            g_string_append(text, !sw_node_is_fork(node->parent) ? " ;" : " (;");
        describe_node(text, &record->config, &node->content);
        const SwNode *next = sw_node_walk(node, record->root);
        for (; node->parent && (!next || node != next->parent); node = node->parent)
            if (sw_node_is_fork(node->parent))
                g_string_append_c(text, ')');
        node = next;
    }
    return g_strchug(g_string_free(text, FALSE));
}

char *sw_test_header_text(const SwRecord *record)
{
    static const char *const fields[SW_INFO_COUNT] = {"black", "white", "black-rank", "white-rank", "result",
                                                      "date",  "event", "round",      "place",      "title"};
    const SwConfig *config = &record->config;
    GString *text = g_string_new(config->variant->name);
    g_string_append_printf(text, "%s %dx%d", record->variant_unsure ? "?" : "", config->width,
                           config->height);
    for (guint i = 0; i < sw_variant_count_options(config->variant); i++) {
        const char *key = config->variant->options[i].key;
        g_autofree char *value = sw_config_value_text(config, i);
        if (!isnan(config->values[i]))
            g_string_append_printf(text, " %s=%s%s", key, value,
                                   sw_record_guesses_option(record, &config->variant->options[i]) ? "?" : "");
    }
    if (record->time_control.kind != SW_TIME_NONE) {
        g_autofree char *clock = sw_time_control_to_text(&record->time_control);
        g_string_append_printf(text, " %s", clock);
    }
    for (guint field = 0; field < SW_INFO_COUNT; field++)
        if (record->info[field])
            g_string_append_printf(text, " %s=%s", fields[field], record->info[field]);
    for (guint i = 0; record->id && i < G_N_ELEMENTS(record->seats); i++) {
        g_autofree char *player = sw_player_to_text(&record->seats[i]);
        g_string_append_printf(text, " seat=%s/%s", player,
                               record->seats[i].version ? record->seats[i].version : "");
    }
    return g_string_free(text, FALSE);
}

void sw_test_assert_tree(const SwRecord *record, const char *expected)
{
    g_autofree char *tree = sw_test_tree_text(record);
    g_assert_cmpstr(tree, ==, expected);
}

void sw_test_assert_header(const SwRecord *record, const char *expected)
{
    g_autofree char *header = sw_test_header_text(record);
    g_assert_cmpstr(header, ==, expected);
}

void sw_test_assert_warnings(GPtrArray *warnings, const char *pattern)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < warnings->len; i++)
        g_string_append_printf(text, i ? "\n%s" : "%s", (char *)warnings->pdata[i]);
    sw_test_assert_matches(text->str, pattern);
}

GPtrArray *sw_test_round_trip(GPtrArray *records)
{
    g_autoptr(GBytes) saved = sw_sgf_write(records);
    GPtrArray *again = sw_test_parse_bytes(saved);
    g_assert_cmpuint(again->len, ==, records->len);
    for (guint i = 0; i < records->len; i++) {
        const SwRecord *before = records->pdata[i], *after = again->pdata[i];
        g_autofree char *header = sw_test_header_text(before);
        g_autofree char *tree = sw_test_tree_text(before);
        sw_test_assert_header(after, header);
        sw_test_assert_tree(after, tree);
        g_assert_true(after->other_variant == before->other_variant);
        g_assert_cmpstr(after->id, ==, before->id);
        g_assert_cmpint(after->newer_format, ==, before->newer_format);
    }
    return again;
}

void sw_test_tree_cases(const SwTreeCase *cases, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        g_test_message("case %zu", i);
        g_autoptr(SwRecord) record = sw_test_record(cases[i].text);
        sw_test_assert_tree(record, cases[i].tree);
        sw_test_assert_warnings(record->warnings, cases[i].warnings);
    }
}

void sw_test_header_cases(const SwHeaderCase *cases, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        g_test_message("case %zu", i);
        g_autoptr(GPtrArray) records = sw_test_parse(cases[i].text);
        sw_test_assert_header(records->pdata[0], cases[i].header);
        sw_test_assert_warnings(((SwRecord *)records->pdata[0])->warnings, cases[i].warnings);
        g_ptr_array_unref(sw_test_round_trip(records));
    }
}

char *sw_test_repeat(const char *head, const char *unit, guint count)
{
    GString *text = g_string_new(head);
    for (guint i = 0; i < count; i++)
        g_string_append(text, unit);
    return g_string_free(text, FALSE);
}
