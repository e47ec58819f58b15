#include "sw-library-summary.h"

#include "sw-file.h"
#include "sw-imported-name.h"
#include "sw-known-encodings.h"
#include "sw-lesson-choice.h"
#include "sw-paths.h"
#include "sw-result-words.h"
#include "sw-result.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_STEM_PART_BYTES 60
#define DIGITS "0123456789"

G_DEFINE_FINAL_TYPE(SwSummary, sw_summary, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    SwSummary *self = SW_SUMMARY(object);
    g_free(self->name);
    for (SwInfo field = 0; field < SW_INFO_COUNT; field++)
        g_free(self->info[field]);
    g_free(self->board);
    g_free(self->opening);
    G_OBJECT_CLASS(sw_summary_parent_class)->finalize(object);
}

static void sw_summary_class_init(SwSummaryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_summary_init(SwSummary *self)
{
}

/* Words that name no winner are shown as they are. */
static char *find_result(const char *recorded, const SwPosition *end)
{
    SwOutcome seen = sw_position_outcome(end);
    /* Format 1 may hold such an ending as a draw. */
    if (sw_outcome_is_void(seen) && g_strcmp0(recorded, "0") == 0)
        return sw_result_from_outcome(seen);
    if (sw_result_to_outcome(recorded).reason)
        return g_strdup(recorded);
    char *result = recorded ? sw_result_from_words(sw_span_of(recorded)) : NULL;
    if (!result)
        result = sw_result_from_outcome(seen);
    return result || g_strcmp0(recorded, "?") == 0 ? result : g_strdup(recorded);
}

SwSummary *sw_summary_new(const SwRecord *record)
{
    SwSummary *self = g_object_new(SW_TYPE_SUMMARY, NULL);
    const SwNode *end = sw_node_line_end(record->root);
    g_autoptr(SwPosition) position = sw_record_position_at(record, end);

    self->config = record->config;
    for (SwInfo field = 0; field < SW_INFO_COUNT; field++)
        self->info[field] = g_strdup(record->info[field]);
    g_free(self->info[SW_INFO_RESULT]);
    self->info[SW_INFO_RESULT] = find_result(record->info[SW_INFO_RESULT], position);
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++)
        self->players[sw_side(color)] = record->seats[sw_turn_seat(sw_position_turn(position), color)];
    self->moves = sw_node_move_number(end);
    self->board = sw_position_board_text(position);
    self->opening = g_strdup(sw_position_opening_name(position));
    self->line_hash = sw_record_hash_line(record);
    self->played_here = record->id && !record->newer_format;
    self->helped = record->helped;
    self->head_start = sw_config_find_ours_only(&record->config) ? NAN
                       : record->config.variant->head_start
                           ? record->config.variant->head_start(&record->config)
                           : 0;
    self->lessons = sw_line_is_reviewed(record->root) ? sw_record_get_lessons(record).count : 0;
    return self;
}

static GFile *library_file(const char *name)
{
    g_autoptr(GFile) folder = sw_library_folder();
    return g_file_get_child(folder, name);
}

SwSummary *sw_summary_read(const char *name, SwStamp stamp)
{
    g_autoptr(GFile) file = library_file(name);
    g_autoptr(GBytes) bytes = sw_file_load(file, NULL, NULL);
    g_autoptr(GPtrArray) records = bytes ? sw_records_parse_as_known(file, bytes, NULL, NULL) : NULL;
    SwSummary *self = records ? sw_summary_new(records->pdata[0]) : g_object_new(SW_TYPE_SUMMARY, NULL);

    self->name = g_strdup(name);
    self->stamp = stamp;
    self->played_here = records && sw_record_was_played_here(records->pdata[0], name);
    return self;
}

GFile *sw_summary_dup_file(SwSummary *self)
{
    g_return_val_if_fail(SW_IS_SUMMARY(self) && self->name, NULL);
    return library_file(self->name);
}

SwPosition *sw_summary_dup_position(SwSummary *self)
{
    if (!self->config.variant)
        return NULL;
    SwPosition *position = sw_position_new_empty(&self->config);
    SW_FOR_EACH_POINT (point, &self->config) {
        char cell = self->board[sw_point_row(point) * (self->config.width + 1) + sw_point_column(point)];
        if (cell != '.')
            sw_position_set_point(position, point, cell == 'X' ? SW_BLACK : cell == 'O' ? SW_WHITE : SW_GAP);
    }
    return position;
}

SwOutcome sw_summary_get_outcome(SwSummary *self)
{
    return sw_result_to_outcome(self->info[SW_INFO_RESULT]);
}

gboolean sw_summary_is_resumable(SwSummary *self)
{
    return self->played_here && !sw_summary_get_outcome(self).reason;
}

/* SGF asks for 2024-03-01; real files also have 2024/3/1, 2024年3月1日, 20240301 and a bare year. */
static guint parse_day(const char *text)
{
    static const guint widths[] = {4, 2, 2};
    guint parts[3] = {0};
    while (*text && strspn(text, DIGITS) < widths[0])
        text++;
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        text += strcspn(text, DIGITS ",");
        for (guint digits = 0; digits < widths[i] && g_ascii_isdigit(*text); digits++)
            parts[i] = parts[i] * 10 + (guint)(*text++ - '0');
    }
    if (parts[0] == 0)
        return 0;
    gboolean valid = g_date_valid_dmy((GDateDay)MAX(parts[2], 1), parts[1], (GDateYear)parts[0]);
    return parts[0] * 10000 + (valid ? parts[1] * 100 + MAX(parts[2], 1) : 101);
}

guint sw_summary_get_day(const SwSummary *self)
{
    guint day = self->info[SW_INFO_DATE] ? parse_day(self->info[SW_INFO_DATE]) : 0;
    if (day)
        return day;
    g_autoptr(GDateTime) changed = g_date_time_new_from_unix_utc(self->stamp.modified / G_USEC_PER_SEC);
    if (!changed)
        return 19700101;
    return (guint)(g_date_time_get_year(changed) * 10000 + g_date_time_get_month(changed) * 100 +
                   g_date_time_get_day_of_month(changed));
}

/* A game played here is named after the moment it began, which a later comment does not change. */
int sw_summary_compare_played(const SwSummary *first, const SwSummary *second)
{
    guint first_day = sw_summary_get_day(first), second_day = sw_summary_get_day(second);
    if (first_day != second_day)
        return first_day < second_day ? -1 : 1;
    return g_strcmp0(first->name, second->name);
}

char *sw_summary_dup_player_label(SwSummary *self, SwColor color)
{
    const char *name = self->info[sw_info_name(color)], *rank = self->info[sw_info_rank(color)];
    const SwPlayer *player = &self->players[sw_side(color)];

    if (name)
        return rank ? g_strdup_printf("%s (%s)", name, rank) : g_strdup(name);
    if (player->kind != SW_PLAYER_PERSON)
        return sw_player_label(player);
    if (self->played_here && self->players[sw_side(sw_opponent(color))].kind != SW_PLAYER_PERSON)
        return g_strdup(_("You"));
    return g_strdup(sw_color_name(color));
}

/* Keeps to what FAT, NTFS and Unix all allow, and leaves out what hides a file or reorders its name. */
static void append_stem_part(GString *stem, const char *text)
{
    gsize limit = stem->len + MAX_STEM_PART_BYTES;
    gboolean separate = TRUE;

    for (; text && *text && stem->len < limit; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        if (!g_unichar_isgraph(c) || g_unichar_isspace(c) || (c < 0x80 && strchr("/\\:*?\"<>|.", (int)c)) ||
            (c == '-' && stem->len == 0)) {
            separate = TRUE;
            continue;
        }
        if (separate && stem->len > 0)
            g_string_append_c(stem, ' ');
        g_string_append_unichar(stem, c);
        separate = FALSE;
    }
}

char *sw_file_stem_from_text(const char *text)
{
    GString *stem = g_string_new(NULL);
    append_stem_part(stem, text);
    return g_string_free(stem, FALSE);
}

char *sw_summary_dup_file_stem(SwSummary *self)
{
    g_return_val_if_fail(SW_IS_SUMMARY(self) && self->config.variant, NULL);
    GString *stem = g_string_new(NULL);
    append_stem_part(stem, self->info[SW_INFO_DATE]);
    append_stem_part(stem, _(self->config.variant->title));

    gsize unnamed = stem->len;
    append_stem_part(stem, self->info[SW_INFO_BLACK_NAME]);
    gsize with_black = stem->len;
    append_stem_part(stem, self->info[SW_INFO_WHITE_NAME]);
    if (with_black > unnamed && stem->len > with_black)
        g_string_insert(stem, (gssize)with_black, " -");
    return g_string_free(stem, FALSE);
}
