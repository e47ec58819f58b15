#include "sw-go-server.h"

#include "sw-result-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_IMPLIED_STONES 9

SwRecord *sw_go_begin(SwReading *reading, SwSpan size, const char *rules)
{
    int lines = 19;
    SwSpan rest = size;
    if (sw_span_length(size) > 0 && !sw_span_take_integers(&rest, &lines, 1)) {
        sw_reading_skip(reading, size.start, _("“%s” is not a board size"), sw_excerpt(size).text);
        return sw_reading_begin_scrap(reading, "go");
    }
    SwRecord *record = sw_reading_begin(reading, "go", lines, lines, size.start);
    sw_record_set_guess(record, "rules", sw_config_set_option(&record->config, "rules", rules, NULL));
    return record;
}

void sw_go_set_komi(SwReading *reading, SwRecord *record, double komi, SwSpan source)
{
    int option = sw_variant_find_option(record->config.variant, "komi");
    if (option < 0 || sw_record_set_number(record, "komi", komi))
        return;
    record->guessed[option] = TRUE;
    g_autofree char *guess = sw_config_value_text(&record->config, (guint)option);
    if (sw_span_length(source) > 0)
        sw_reading_warn(reading, record, source.start, _("The komi is given as “%s”; %s is a guess"),
                        sw_excerpt(source).text, guess);
}

void sw_go_place_handicap(SwReading *reading, SwRecord *record, int stones, const char *place)
{
    if (stones < 0 || stones > MOST_IMPLIED_STONES) {
        sw_reading_warn(reading, record, place, _("A handicap of %d has no usual points; it was left out"),
                        stones);
        return;
    }
    if (stones == 0 || record->root->content.extras->placements ||
        !sw_record_set_number(record, "handicap", stones))
        return;
    sw_record_arrange(record);

    /* The third stone goes to the top left, not to the bottom right. */
    GArray *placements = record->root->content.extras->placements;
    int last = record->config.width - 1;
    if (stones == 3 && placements && placements->len == 3 && last >= 8) {
        SwPoint *point = &g_array_index(placements, SwPlacement, 2).point;
        *point = sw_point(last - sw_point_column(*point), last - sw_point_row(*point));
    }
}

void sw_go_set_winner(SwRecord *record, SwColor winner, const char *how, double margin)
{
    g_autofree char *result = sw_result_from_parts(winner, how, margin);
    sw_record_set_info(record, SW_INFO_RESULT, result);
}

gboolean sw_go_read_result(SwRecord *record, SwSpan words)
{
    g_autofree char *result = sw_result_from_words(words);
    if (result)
        sw_record_set_info(record, SW_INFO_RESULT, result);
    return result != NULL;
}
