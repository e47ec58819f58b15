#include "sw-record-builder.h"

#include "sw-five-evidence.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

/* A larger file is first read only to count it, so that one past the limit is refused in little memory. */
#define MOST_UNCOUNTED_NODES 3000000
#define MOST_UNCOUNTED_GAMES 200000

typedef struct {
    SwRecord *record;
    const SwVariant *usual;
} Unsettled;

static void free_string(gpointer string)
{
    g_string_free(string, TRUE);
}

void sw_reading_init(SwReading *reading, GBytes *bytes, const SwReadOptions *options)
{
    *reading = (SwReading){
        .options = options ? *options : (SwReadOptions){0},
        .bytes = bytes,
        .records = g_ptr_array_new_with_free_func((GDestroyNotify)sw_record_free),
        .scraps = g_ptr_array_new_with_free_func((GDestroyNotify)sw_record_free),
        .skipped = g_ptr_array_new_with_free_func(g_free),
        .comments = g_hash_table_new_full(NULL, NULL, NULL, free_string),
        .unsettled = g_array_new(FALSE, FALSE, sizeof(Unsettled)),
    };
}

void sw_reading_clear(SwReading *reading)
{
    g_ptr_array_unref(reading->records);
    g_ptr_array_unref(reading->scraps);
    g_ptr_array_unref(reading->skipped);
    g_hash_table_unref(reading->comments);
    g_array_unref(reading->unsettled);
    g_clear_error(&reading->variant_refusal);
}

static void give_comment(gpointer node, gpointer comment, gpointer unused)
{
    SwSpan text = sw_span_trim(sw_span_of(((GString *)comment)->str));
    if (sw_span_length(text) > 0)
        sw_content_extras(&((SwNode *)node)->content)->comment = sw_span_dup(text);
}

static void settle(Unsettled game)
{
    sw_record_settle_five(game.record, game.usual);
    if (game.record->config.variant == game.usual)
        game.record->variant_unsure = FALSE;
    if (game.record->variant_unsure)
        sw_record_doubt_variant(game.record, NULL);
}

GPtrArray *sw_reading_collect(SwReading *reading, const char *format, GError **error)
{
    GPtrArray *skipped = reading->skipped;
    if (reading->records->len == 0) {
        sw_refuse(error, "%s", skipped->len > 0 ? (char *)skipped->pdata[0] : _("The file holds no game"));
        return NULL;
    }
    for (guint i = 0; i < skipped->len; i++)
        sw_record_warn(reading->records->pdata[0], format, skipped->pdata[i]);
    return g_ptr_array_ref(reading->records);
}

static void note_source(const SwReading *reading, SwRecord *record)
{
    const SwDecoding *decoding = &reading->decoding;
    if (decoding->damaged && record == reading->records->pdata[0])
        /* Translators: an encoding, such as UTF-8. */
        sw_record_warn(record, _("Some of the file’s text cannot be read as %s"), decoding->encoding);
    record->source =
        (SwSource){reading->format, *decoding, .mended = record->warnings->len > 0 || reading->narrowed};
}

static gboolean check_limits(const SwReading *reading, GError **error)
{
    return sw_check_node_count(reading->nodes, error) && sw_check_point_count(reading->points, error) &&
           sw_check_game_count(reading->games, error) &&
           (reading->is_counted || sw_check_move_count(reading->nodes - reading->nodes_before_game, error));
}

GPtrArray *sw_reading_finish(SwReading *reading, GError **error)
{
    if (!check_limits(reading, error))
        return NULL;
    if (reading->records->len > 0 && reading->variant_refusal && !reading->variant_used) {
        sw_refuse(error, "%s", reading->variant_refusal->message);
        return NULL;
    }
    g_hash_table_foreach(reading->comments, give_comment, NULL);
    for (guint i = 0; i < reading->unsettled->len; i++)
        settle(g_array_index(reading->unsettled, Unsettled, i));
    for (guint i = 0; i < reading->records->len; i++)
        note_source(reading, reading->records->pdata[i]);
    return sw_reading_collect(reading, _("A game in this file was skipped. %s"), error);
}

static gboolean configure(SwConfig *config, const SwVariant *variant, int width, int height, GError **error)
{
    *config = sw_config_default(variant);
    return width == SW_NO_SIZE || sw_config_set_size(config, width, height, error);
}

/* A reader may still hold the last of them. */
static void drop_earlier(SwReading *reading, GPtrArray *records)
{
    reading->has_dropped = TRUE;
    g_hash_table_remove_all(reading->comments);
    g_array_set_size(reading->unsettled, 0);
    if (records->len > 1)
        g_ptr_array_remove_range(records, 0, records->len - 1);
}

static void add_game(SwReading *reading, GPtrArray *records, SwRecord *record)
{
    if (!reading->is_counted &&
        (reading->nodes > MOST_UNCOUNTED_NODES || reading->games > MOST_UNCOUNTED_GAMES))
        drop_earlier(reading, records);
    reading->games++;
    reading->nodes_before_game = ++reading->nodes;
    g_ptr_array_add(records, record);
}

SwRecord *sw_reading_begin_scrap(SwReading *reading, const char *variant)
{
    SwConfig config = sw_config_default(sw_variant_find(variant, NULL));
    SwRecord *scrap = sw_record_new(&config);
    add_game(reading, reading->scraps, scrap);
    return scrap;
}

SwRecord *sw_reading_begin(SwReading *reading, const char *variant, int width, int height, const char *place)
{
    SwConfig config;
    g_autoptr(GError) cause = NULL;
    GError **refusal = reading->variant_refusal ? NULL : &reading->variant_refusal;
    if (!(reading->options.variant && configure(&config, reading->options.variant, width, height, refusal)) &&
        !configure(&config, sw_variant_find(variant, NULL), width, height, &cause)) {
        sw_reading_skip(reading, place, "%s", cause->message);
        return sw_reading_begin_scrap(reading, variant);
    }
    SwRecord *record = sw_record_new(&config);
    sw_reading_add(reading, record);
    return record;
}

void sw_reading_add(SwReading *reading, SwRecord *record)
{
    reading->variant_used |= record->config.variant == reading->options.variant;
    add_game(reading, reading->records, record);
}

SwNode *sw_reading_add_move(SwReading *reading, SwNode *parent, SwColor color, SwMove move)
{
    reading->nodes++;
    return sw_node_add_move(parent, color, move);
}

gboolean sw_reading_is_full(const SwReading *reading)
{
    return !check_limits(reading, NULL);
}

void sw_reading_comment(SwReading *reading, SwNode *node, SwSpan line)
{
    GString *comment = g_hash_table_lookup(reading->comments, node);
    if (comment)
        g_string_append_c(comment, '\n');
    else
        g_hash_table_insert(reading->comments, node, comment = g_string_new(NULL));
    for (const char *at = line.start; at < line.end; at++) {
        if (*at != '\r' || at[1] != '\n')
            g_string_append_c(comment, *at == '\r' ? '\n' : *at != '\n' && g_ascii_iscntrl(*at) ? ' ' : *at);
    }
}

void sw_reading_settle_five(SwReading *reading, SwRecord *record, const char *usual)
{
    Unsettled game = {record, usual ? sw_variant_find(usual, NULL) : NULL};
    if (record->config.variant != reading->options.variant)
        g_array_append_val(reading->unsettled, game);
}

SwLine sw_line_start(SwRecord *record)
{
    return (SwLine){record, record->root, record->root->content.to_move == SW_WHITE ? SW_WHITE : SW_BLACK};
}

void sw_line_play(SwLine *line, SwReading *reading, SwMove move)
{
    line->node = sw_reading_add_move(reading, line->node, line->color, move);
    line->color = sw_opponent(line->color);
}

/* The turn keeps its node, as in SGF, so that comments and variations stay in their places. */
static void skip_turn(SwLine *line, SwReading *reading, SwSpan source)
{
    sw_reading_warn_no_point(reading, line->record, source);
    sw_line_play(line, reading, (SwMove){0});
    line->node->content.mover = SW_EMPTY;
}

void sw_line_play_at(SwLine *line, SwReading *reading, int column, int row, SwSpan source)
{
    if (column >= 0 && column < line->record->config.width && row >= 0 && row < line->record->config.height)
        sw_line_play(line, reading, sw_move_to(sw_point(column, row)));
    else
        skip_turn(line, reading, source);
}

void sw_line_play_named(SwLine *line, SwReading *reading, SwSpan name)
{
    SwMove move;
    if (sw_span_move(name, &line->record->config, &move))
        sw_line_play(line, reading, move);
    else
        skip_turn(line, reading, name);
}

gboolean sw_span_move(SwSpan span, const SwConfig *config, SwMove *move)
{
    char text[16] = "";
    if (span.start == span.end || sw_span_length(span) >= sizeof text)
        return FALSE;
    memcpy(text, span.start, sw_span_length(span));
    if (!sw_move_parse(config, text, move))
        return FALSE;
    *move = sw_move_shortest(*move);
    return TRUE;
}

SwMove sw_move_shortest(SwMove move)
{
    if (move.from != SW_NO_POINT && abs(sw_point_column(move.from) - sw_point_column(move.to)) <= 1 &&
        abs(sw_point_row(move.from) - sw_point_row(move.to)) <= 1)
        move.from = SW_NO_POINT;
    return move;
}
