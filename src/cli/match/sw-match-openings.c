/* Where each pair of games starts. */
#include "sw-encoding.h"
#include "sw-fen.h"
#include "sw-file.h"
#include "sw-match.h"
#include "sw-protocol.h"
#include "sw-random.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

static SwRecord *read_fen(const char *line, const SwConfig *config, char **problem)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *fen = g_strndup(line, strcspn(line, ";"));
    g_autoptr(SwPosition) start = sw_fen_parse(fen, config->variant, &error);
    if (!start) {
        *problem = g_strdup(error->message);
        return NULL;
    }
    return sw_record_new_from_position(start);
}

static gboolean add_move(SwRecord *record, SwPosition *position, SwMove move, char **problem)
{
    SwJudgement judgement = sw_position_judge(position, move);
    if (judgement.verdict == SW_ILLEGAL) {
        *problem =
            g_strdup_printf("%s: %s", sw_move_print(&record->config, move).text, _(judgement.reason->text));
        return FALSE;
    }
    sw_node_add_move(sw_node_line_end(record->root), sw_position_turn(position).color, judgement.move);
    sw_position_play(position, judgement.move);
    return TRUE;
}

static SwRecord *read_moves(char *line, const SwConfig *config, char **problem)
{
    g_autoptr(SwRecord) record = sw_record_new_game(config);
    g_autoptr(SwPosition) position = sw_record_position_at(record, record->root);
    g_auto(GStrv) words = sw_words(g_strdelimit(line, ",", ' '));
    for (char **word = words; *word && !*problem; word++) {
        SwMove move = SW_PASS;
        const char *rest = sw_move_parse(config, *word, &move) ? "" : sw_point_scan(config, *word, &move.to);
        /* Points may follow each other without a space: "h8h7i7". */
        while (rest && add_move(record, position, move, problem) && *rest)
            rest = sw_point_scan(config, rest, &move.to);
        if (!rest)
            *problem = g_strdup_printf(_("“%s” is not a move on this board"), *word);
    }
    return *problem ? NULL : g_steal_pointer(&record);
}

static SwRecord *read_opening(char *line, const SwConfig *config, char **problem)
{
    gboolean is_fen =
        sw_variant_has_fen(config->variant) && (strchr(line, '/') || g_str_equal(line, "startpos"));
    g_autoptr(SwRecord) record = is_fen ? read_fen(line, config, problem) : read_moves(line, config, problem);
    if (!record)
        return NULL;
    g_autoptr(SwPosition) end = sw_record_position_at(record, sw_node_line_end(record->root));
    if (sw_turn_takes_moves(sw_position_turn(end)))
        return g_steal_pointer(&record);
    *problem = g_strdup(_("The game is over"));
    return NULL;
}

static char *load_text(const char *path, const char *encoding, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GInputStream) input = g_unix_input_stream_new(STDIN_FILENO, FALSE);
    g_autoptr(GBytes) bytes =
        g_str_equal(path, "-") ? sw_stream_load(input, NULL, error) : sw_file_load(file, NULL, error);
    return bytes ? sw_text_decode(bytes, encoding, NULL, NULL) : NULL;
}

GPtrArray *sw_match_read_openings(const char *path, const char *encoding, const SwConfig *config)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = load_text(path, encoding, &error);
    if (!text) {
        sw_cli_fail(SW_EXIT_BAD_INPUT, "%s: %s", path, error->message);
        return NULL;
    }
    g_autoptr(GPtrArray) openings = g_ptr_array_new_with_free_func((GDestroyNotify)sw_record_free);
    g_auto(GStrv) lines = g_strsplit(text, strchr(text, '\n') ? "\n" : "\r", -1);
    for (guint i = 0; lines[i]; i++) {
        g_autofree char *problem = NULL;
        lines[i][strcspn(lines[i], "#")] = '\0';
        if (!*g_strstrip(lines[i]))
            continue;
        SwRecord *opening = read_opening(lines[i], config, &problem);
        if (!opening) {
            sw_cli_fail(SW_EXIT_BAD_INPUT, "%s:%u: %s", path, i + 1, problem);
            return NULL;
        }
        g_ptr_array_add(openings, opening);
    }
    if (openings->len > 0)
        return g_steal_pointer(&openings);
    sw_cli_fail(SW_EXIT_BAD_INPUT, _("%s: The file holds no openings"), path);
    return NULL;
}

/* Whether a random move leaves a game worth playing. */
static gboolean is_modest(const SwConfig *config, SwMove move)
{
    int column = sw_point_column(move.to), row = sw_point_row(move.to);
    int edge_gap = MIN(MIN(column, config->width - 1 - column), MIN(row, config->height - 1 - row));
    int reach = MAX(ABS(column - config->width / 2), ABS(row - config->height / 2));
    return move.from == SW_NO_POINT && edge_gap >= config->variant->random_edge_gap &&
           (!config->variant->random_reach || reach <= config->variant->random_reach);
}

static void add_random_moves(SwRecord *record, guint count, SwRandom random)
{
    SwNode *end = sw_node_line_end(record->root);
    g_autoptr(SwPosition) position = sw_record_position_at(record, end);
    for (guint played = 0; played < count && sw_position_turn(position).phase == SW_PHASE_PLAY; played++) {
        SwMove moves[SW_MAX_MOVES], chosen = SW_PASS;
        guint legal = sw_position_legal_moves(position, moves);
        double best = -1;
        for (guint i = 0; i < legal; i++) {
            double draw = sw_random_unit(&random) + is_modest(&record->config, moves[i]);
            if (draw > best && !sw_move_is_pass(moves[i]) &&
                sw_position_judge(position, moves[i]).verdict == SW_LEGAL) {
                best = draw;
                chosen = moves[i];
            }
        }
        if (sw_move_is_pass(chosen))
            return;
        end = sw_node_add_move(end, sw_position_turn(position).color, chosen);
        sw_position_play(position, chosen);
    }
}

SwRecord *sw_match_open_game(const SwMatch *match, guint number)
{
    guint pair = (number - 1) / 2;
    SwRecord *record = sw_record_new_game(&match->config);
    if (match->openings) {
        const SwRecord *opening = match->openings->pdata[pair % match->openings->len];
        sw_node_free(record->root);
        record->root = sw_node_copy_tree(opening->root);
    }
    add_random_moves(record, match->random_moves, (SwRandom){sw_mix(sw_mix(match->seed) + pair)});

    g_autofree char *round = g_strdup_printf("%u", number);
    sw_record_set_info(record, SW_INFO_ROUND, round);
    record->time_control = match->clock;
    for (guint seat = 0; seat < 2; seat++) {
        const SwMatchPlayer *player = &match->players[sw_match_player_in(number, seat)];
        record->seats[seat] = player->player;
        sw_record_set_info(record, sw_info_name(seat == 0 ? SW_BLACK : SW_WHITE), player->name);
    }
    return record;
}
