/* GTP's commands that set the board and the rules. */
#include "sw-file.h"
#include "sw-formats.h"
#include "sw-gtp-server.h"

#include <math.h>

gboolean sw_gtp_parse_color(const char *word, SwColor *color)
{
    gboolean is_black = sw_word_is(word, "b") || sw_word_is(word, "black");
    if (!is_black && !sw_word_is(word, "w") && !sw_word_is(word, "white"))
        return FALSE;
    *color = is_black ? SW_BLACK : SW_WHITE;
    return TRUE;
}

void sw_gtp_answer_points(SwGtp *gtp, const SwPointSet *points)
{
    const char *gap = gtp->answer->len ? "\n" : "";
    SW_FOR_EACH_IN_SET (point, points) {
        g_string_append_printf(gtp->answer, "%s%s", gap, sw_point_name(&gtp->record->config, point).text);
        gap = " ";
    }
}

SwPosition *sw_gtp_dup_position(SwGtp *gtp)
{
    return sw_record_position_at(gtp->record, sw_node_line_end(gtp->record->root));
}

SwRequest *sw_gtp_request_for(SwGtp *gtp, SwColor mover)
{
    g_autoptr(SwRequest) request = sw_record_request_at(gtp->record, sw_node_line_end(gtp->record->root));
    SwTurn turn = sw_position_turn(request->position);
    if (turn.color == mover && sw_turn_takes_moves(turn))
        return g_steal_pointer(&request);
    /* Any set-up takes a game back to play. */
    if (!sw_turn_takes_moves(turn))
        sw_position_set_point(request->position, 0, sw_position_point(request->position, 0));
    sw_position_set_to_move(request->position, mover);
    return sw_request_new(request->position);
}

static void set_number(SwConfig *config, const char *key, double value)
{
    config->values[sw_variant_find_option(config->variant, key)] = value;
}

static void replace_record(SwGtp *gtp, SwRecord *record)
{
    record->time_control = gtp->record->time_control;
    sw_record_free(gtp->record);
    gtp->record = record;
    sw_gtp_reset_clocks(gtp);
}

static const char *clear_board(SwGtp *gtp, char **arguments)
{
    set_number(&gtp->record->config, "handicap", 0);
    replace_record(gtp, sw_record_new(&gtp->record->config));
    return NULL;
}

static const char *set_size(SwGtp *gtp, char **arguments)
{
    g_autofree char *both = g_strdelimit(g_strjoinv(" ", arguments), ":", ' ');
    g_auto(GStrv) sizes = sw_words(both);
    gint64 width = 0, height = 0;
    if (!sizes[0] || !g_ascii_string_to_signed(sizes[0], 10, G_MININT, G_MAXINT, &width, NULL) ||
        !g_ascii_string_to_signed(sizes[sizes[1] != NULL], 10, G_MININT, G_MAXINT, &height, NULL))
        return SW_GTP_SYNTAX_ERROR;
    return sw_config_set_size(&gtp->record->config, (int)width, (int)height, NULL) ? clear_board(gtp, NULL)
                                                                                   : "unacceptable size";
}

static const char *set_komi(SwGtp *gtp, char **arguments)
{
    double komi = sw_word_number(arguments[0]);
    if (isnan(komi))
        return SW_GTP_SYNTAX_ERROR;
    set_number(&gtp->record->config, "komi", CLAMP(komi, -SW_MAX_POINTS, SW_MAX_POINTS));
    return NULL;
}

static const char *set_rules(SwGtp *gtp, char **arguments)
{
    g_autofree char *rules = g_strdelimit(g_ascii_strdown(arguments[0], -1), "_", '-');
    if (!sw_config_set_option(&gtp->record->config, "rules", rules, NULL))
        return "unknown rules";
    gtp->rules_named = TRUE;
    return NULL;
}

/* Most controllers never name their rules, which may well allow a long cycle. */
static gboolean allows(SwGtp *gtp, const SwPosition *position, SwMove move)
{
    SwJudgement judgement = sw_position_judge(position, move);
    return judgement.verdict != SW_ILLEGAL ||
           (!gtp->rules_named && g_str_equal(judgement.reason->id, "superko"));
}

static const char *play(SwGtp *gtp, char **arguments)
{
    SwConfig largest = gtp->record->config;
    largest.width = largest.height = SW_MAX_SIZE;
    SwColor color;
    SwMove move;
    if (!sw_gtp_parse_color(arguments[0], &color) || !sw_move_parse(&largest, arguments[1], &move))
        return SW_GTP_SYNTAX_ERROR;
    g_autoptr(SwRequest) request = sw_gtp_request_for(gtp, color);
    if (!sw_move_parse(&gtp->record->config, arguments[1], &move) || !allows(gtp, request->position, move))
        return "illegal move";
    sw_node_add_move(sw_node_line_end(gtp->record->root), color, move);
    return NULL;
}

static const char *undo(SwGtp *gtp, char **arguments)
{
    SwNode *node = sw_node_line_end(gtp->record->root);
    while (node->parent && node->content.mover == SW_EMPTY)
        node = node->parent;
    if (!node->parent)
        return "cannot undo";
    sw_node_free(node);
    return NULL;
}

static const char *place_handicap(SwGtp *gtp, const SwPointSet *stones, guint count)
{
    g_autoptr(SwPosition) position = sw_gtp_dup_position(gtp);
    SW_FOR_EACH_POINT (point, &position->config)
        if (sw_position_point(position, point) != SW_EMPTY)
            return "board not empty";
    clear_board(gtp, NULL);
    set_number(&gtp->record->config, "handicap", count);
    SW_FOR_EACH_IN_SET (point, stones)
        sw_content_place(&gtp->record->root->content, point, SW_BLACK);
    gtp->record->root->content.to_move = SW_WHITE;
    return NULL;
}

static const char *choose_handicap(SwGtp *gtp, const char *count_text, guint most)
{
    SwConfig config = gtp->record->config;
    gint64 wanted = 0;
    if (!g_ascii_string_to_signed(count_text, 10, G_MININT, G_MAXINT, &wanted, NULL))
        return SW_GTP_SYNTAX_ERROR;
    if (wanted < 2 || wanted > most)
        return "invalid number of stones";

    /* GTP's three stones leave out the lower right corner, where tradition leaves out the upper left. */
    gboolean is_three = wanted == 3 && config.width * config.height >= 8;
    double limit = config.variant->options[sw_variant_find_option(config.variant, "handicap")].maximum;
    set_number(&config, "handicap", is_three ? 4 : MIN((double)wanted, limit));
    g_autoptr(SwPosition) start = sw_position_new_start(&config);
    SwPointSet stones = {0};
    guint count = 0;
    SW_FOR_EACH_POINT (point, &config) {
        if (sw_position_point(start, point) == SW_BLACK && count < wanted) {
            sw_point_set_add(&stones, point);
            count++;
        }
    }
    sw_gtp_answer_points(gtp, &stones);
    return place_handicap(gtp, &stones, count);
}

static const char *fixed_handicap(SwGtp *gtp, char **arguments)
{
    const SwConfig *config = &gtp->record->config;
    int shorter = MIN(config->width, config->height);
    gboolean has_middles = config->width % 2 && config->height % 2 && shorter > 7;
    return choose_handicap(gtp, arguments[0], shorter < 7 ? 0 : has_middles ? 9 : 4);
}

static const char *place_free_handicap(SwGtp *gtp, char **arguments)
{
    return choose_handicap(gtp, arguments[0],
                           (guint)(gtp->record->config.width * gtp->record->config.height - 1));
}

static const char *set_free_handicap(SwGtp *gtp, char **arguments)
{
    const SwConfig *config = &gtp->record->config;
    SwPointSet stones = {0};
    guint count = g_strv_length(arguments);
    for (guint i = 0; i < count; i++) {
        SwMove move;
        if (!sw_move_parse(config, arguments[i], &move) || sw_move_is_pass(move) ||
            sw_point_set_has(&stones, move.to))
            return "bad vertex list";
        sw_point_set_add(&stones, move.to);
    }
    return count < 2 || count >= (guint)(config->width * config->height)
               ? "bad vertex list"
               : place_handicap(gtp, &stones, count);
}

static const char *load_sgf(SwGtp *gtp, char **arguments)
{
    guint64 before_move = G_MAXINT;
    if (arguments[1] && !g_ascii_string_to_unsigned(arguments[1], 10, 0, G_MAXINT, &before_move, NULL))
        return SW_GTP_SYNTAX_ERROR;
    g_autoptr(GFile) file = g_file_new_for_path(arguments[0]);
    g_autoptr(GBytes) bytes = sw_file_load(file, NULL, NULL);
    g_autoptr(GPtrArray) records = bytes ? sw_records_parse(bytes, NULL, NULL) : NULL;
    const SwVariant *go = gtp->record->config.variant;
    if (records && ((SwRecord *)records->pdata[0])->variant_unsure) {
        g_ptr_array_unref(records);
        records = sw_records_parse(bytes, &(SwReadOptions){go}, NULL);
    }
    const SwRecord *record = records ? records->pdata[0] : NULL;
    if (!record || record->config.variant != go)
        return "cannot load file";

    SwNode *end = sw_record_node_at_move(record, (guint)MAX(before_move, 1) - 1);
    SwRecord *line = sw_record_copy_line(record, end ? end : sw_node_line_end(record->root));
    set_number(&line->config, "komi", sw_config_number(&line->config, "komi"));
    if (end && end->first_child && end->content.mover == SW_EMPTY)
        sw_node_line_end(line->root)->content.to_move = end->first_child->content.mover;
    replace_record(gtp, line);
    return NULL;
}

static const char *show_board(SwGtp *gtp, char **arguments)
{
    g_autoptr(SwPosition) position = sw_gtp_dup_position(gtp);
    const SwConfig *config = &position->config;
    g_string_append(gtp->answer, "\n  ");
    for (int column = 0; column < config->width; column++)
        g_string_append_printf(gtp->answer, " %c", config->variant->column_letters[column]);
    SW_FOR_EACH_POINT (point, config) {
        if (sw_point_column(point) == 0)
            g_string_append_printf(gtp->answer, "\n%2d", config->height - sw_point_row(point));
        g_string_append_printf(gtp->answer, " %c", ".XO-"[sw_position_point(position, point)]);
    }
    return NULL;
}

const SwGtpCommand sw_gtp_board_commands[] = {
    {"boardsize", 1, set_size},
    {"rectangular_boardsize", 2, set_size},
    {"clear_board", 0, clear_board},
    {"komi", 1, set_komi},
    {"kgs-rules", 1, set_rules},
    {"kata-set-rules", 1, set_rules},
    {"play", 2, play},
    {"undo", 0, undo},
    {"fixed_handicap", 1, fixed_handicap},
    {"place_free_handicap", 1, place_free_handicap},
    {"set_free_handicap", 0, set_free_handicap},
    {"loadsgf", 1, load_sgf},
    {"showboard", 0, show_board},
    {NULL},
};
