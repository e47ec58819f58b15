#include "sw-reading.h"

#include "sw-error.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_WARNINGS 20
#define MAX_POINTS_MILLIONS 20

char *sw_reading_decode(SwReading *reading, GBytes *bytes)
{
    return sw_text_decode(bytes, reading->options.encoding, reading->options.likely_encoding,
                          &reading->decoding);
}

void sw_reading_set_text(SwReading *reading, const char *text)
{
    reading->text = reading->counted_to = text;
    reading->line = 1;
}

static gboolean ends_line(const char *text)
{
    return *text == '\n' || (*text == '\r' && text[1] != '\n');
}

static char *locate(SwReading *reading, const char *place, const char *message)
{
    if (!place)
        return g_strdup(message);
    if (!reading->text) {
        guint offset = (guint)(place - (const char *)g_bytes_get_data(reading->bytes, NULL));
        /* Translators: a place in a binary file, and what is wrong there. */
        return g_strdup_printf(_("Byte %u: %s"), offset + 1, message);
    }
    for (; reading->counted_to < place; reading->counted_to++)
        reading->line += ends_line(reading->counted_to);
    while (reading->counted_to > place)
        reading->line -= ends_line(--reading->counted_to);
    /* Translators: a line of a file, and what is wrong there. */
    return g_strdup_printf(_("Line %u: %s"), reading->line, message);
}

void sw_reading_warn(SwReading *reading, SwRecord *record, const char *place, const char *format, ...)
{
    if (record->warnings->len == MAX_WARNINGS)
        sw_record_warn(record, _("This game has more faults than are listed here"));
    if (record->warnings->len > MAX_WARNINGS)
        return;

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(record->warnings, locate(reading, place, message));
}

void sw_reading_warn_stopped(SwReading *reading, SwRecord *record, const char *place, const char *cause)
{
    g_ptr_array_add(record->warnings, locate(reading, place, cause));
}

void sw_reading_warn_stray(SwReading *reading, SwRecord *record, SwSpan stray)
{
    sw_reading_warn(reading, record, stray.start, _("“%s” does not belong here; it was skipped"),
                    sw_excerpt(stray).text);
}

void sw_reading_warn_no_point(SwReading *reading, SwRecord *record, SwSpan move)
{
    sw_reading_warn(reading, record, move.start, _("“%s” is not a move on this board; it was skipped"),
                    sw_excerpt(move).text);
}

void sw_reading_warn_cut_short(SwReading *reading, SwRecord *record, const char *place)
{
    sw_reading_warn_stopped(reading, record, place,
                            _("The game’s record stops early, so it may be cut short"));
}

void sw_reading_skip(SwReading *reading, const char *place, const char *format, ...)
{
    if (reading->skipped->len == MAX_WARNINGS)
        g_ptr_array_add(reading->skipped, g_strdup(_("More were skipped than are listed here")));
    if (reading->skipped->len > MAX_WARNINGS)
        return;

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(reading->skipped, locate(reading, place, message));
}

gboolean sw_reading_refuse(SwReading *reading, const char *place, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *located = locate(reading, place, message);
    return sw_refuse(error, "%s", located);
}

gboolean sw_refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(SW_ERROR, SW_ERROR_BAD_RECORD, format, arguments));
    va_end(arguments);
    return FALSE;
}

gboolean sw_check_file_size(guint64 bytes, GError **error)
{
    return bytes <= SW_MAX_FILE_BYTES ||
           sw_refuse(error, _("The file is larger than the limit of %d MiB"), SW_MAX_FILE_MIB);
}

gboolean sw_check_node_count(gsize nodes, GError **error)
{
    return nodes <= SW_MAX_FILE_NODES ||
           sw_refuse(error, _("The file holds more than the limit of %d million nodes"),
                     SW_MAX_FILE_NODES / 1000000);
}

gboolean sw_check_game_count(gsize games, GError **error)
{
    return games <= SW_MAX_FILE_GAMES ||
           sw_refuse(error, _("The file holds more than the limit of %d million games"),
                     SW_MAX_FILE_GAMES / 1000000);
}

gboolean sw_check_move_count(gsize moves, GError **error)
{
    return moves <= SW_MAX_GAME_MOVES ||
           sw_refuse(error, _("A game in this format has more than the limit of %d million moves"),
                     SW_MAX_GAME_MOVES / 1000000);
}

gboolean sw_check_point_count(gsize points, GError **error)
{
    return points <= (gsize)MAX_POINTS_MILLIONS * 1000000 ||
           sw_refuse(error, _("The file holds more than the limit of %d million stones and marks"),
                     MAX_POINTS_MILLIONS);
}

const SwVariant *sw_variant_for_sgf(int game, int width)
{
    const SwVariant *first = NULL;
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        if ((*variant)->sgf_game == game && width >= (*variant)->min_size && width <= (*variant)->max_size)
            return *variant;
        if ((*variant)->sgf_game == game && !first)
            first = *variant;
    }
    return first;
}

void sw_record_switch_variant(SwRecord *record, const SwVariant *variant)
{
    SwConfig config = sw_config_default(variant);
    if (sw_config_set_size(&config, record->config.width, record->config.height, NULL))
        record->config = config;
}

void sw_record_set_info_span(SwRecord *record, SwInfo field, SwSpan value)
{
    g_autofree char *text = sw_span_dup(value);
    sw_record_set_info(record, field, text);
}

void sw_record_set_date(SwRecord *record, SwSpan value)
{
    g_autofree char *date = sw_span_date(value);
    if (date)
        sw_record_set_info(record, SW_INFO_DATE, date);
}

gboolean sw_record_set_number(SwRecord *record, const char *key, double number)
{
    g_autofree char *text = sw_number_to_text(number);
    return !isnan(number) && sw_config_set_option(&record->config, key, text, NULL);
}

double sw_record_get_number(const SwRecord *record, const char *key)
{
    int option = sw_variant_find_option(record->config.variant, key);
    return option < 0 ? NAN : record->config.values[option];
}

void sw_record_set_guess(SwRecord *record, const char *key, gboolean guessed)
{
    int option = sw_variant_find_option(record->config.variant, key);
    if (option >= 0)
        record->guessed[option] = guessed;
}

gboolean sw_record_is_guess(const SwRecord *record, const char *key)
{
    int option = sw_variant_find_option(record->config.variant, key);
    return option >= 0 && record->guessed[option];
}

void sw_record_arrange(SwRecord *record)
{
    g_autoptr(SwPosition) start = sw_position_new_start(&record->config);
    SwContent *setup = &record->root->content;
    SW_FOR_EACH_POINT (point, &record->config)
        if (sw_position_point(start, point) != SW_EMPTY)
            sw_content_place(setup, point, sw_position_point(start, point));
    if (sw_position_turn(start).color == SW_WHITE)
        setup->to_move = SW_WHITE;
}
