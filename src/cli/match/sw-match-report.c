/* What a match prints: a line a game, a progress bar, and the results as text or JSON. */
#include "sw-json.h"
#include "sw-match.h"
#include "sw-result.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
    SwScore by_color[2]; /* by sw_side(), in the games that count */
    guint forfeits;
    SwMatchWork work;
} PlayerTotals;

typedef struct {
    PlayerTotals players[2];
    guint repeated, played_out;
    double average_moves;
} Totals;

gboolean sw_match_game_is_forfeit(const SwMatchGame *game)
{
    return game->outcome.reason == &sw_reason_forfeit || game->outcome.reason == &sw_reason_time;
}

static SwScore sum_of(SwScore a, SwScore b)
{
    return (SwScore){a.wins + b.wins, a.losses + b.losses, a.draws + b.draws};
}

static Totals add_up(const SwMatch *match)
{
    Totals totals = {0};
    guint64 moves = 0;
    for (guint i = 0; i < match->games->len; i++) {
        const SwMatchGame *game = match->games->pdata[i];
        SwColor winner = game->outcome.winner;
        totals.repeated += game->repeats > 0;
        totals.played_out += game->played_out != FALSE;
        moves += game->counts ? game->moves : 0;
        for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
            PlayerTotals *player = &totals.players[sw_match_player_of(game, color)];
            const SwMatchWork *work = &game->work[sw_match_player_of(game, color)];
            SwScore *score = &player->by_color[sw_side(color)];
            SwEffort *effort = &player->work.effort;
            if (game->counts)
                ++*(winner == color ? &score->wins : winner == SW_EMPTY ? &score->draws : &score->losses);
            player->forfeits += sw_match_game_is_forfeit(game) && winner != color;
            player->work.moves += work->moves;
            effort->wall_us += work->effort.wall_us;
            effort->cpu_us =
                MIN(effort->cpu_us, work->effort.cpu_us) < 0 ? -1 : effort->cpu_us + work->effort.cpu_us;
        }
    }
    totals.average_moves = sw_score_games(match->score) ? (double)moves / sw_score_games(match->score) : NAN;
    return totals;
}

static SwScore color_score(const Totals *totals, SwColor color)
{
    return sum_of(totals->players[0].by_color[sw_side(color)], totals->players[1].by_color[sw_side(color)]);
}

static double ms_per_move(gint64 microseconds, guint moves)
{
    return microseconds < 0 || moves == 0 ? NAN : (double)microseconds / 1000 / moves;
}

static const char *name_of(const SwMatch *match, const SwMatchGame *game, SwColor color)
{
    return match->players[sw_match_player_of(game, color)].name;
}

void sw_match_print_game(const SwMatch *match, const SwMatchGame *game)
{
    static const char *const tallies[] = {
        [SW_TALLY_CAPTURES] = N_("captures %g-%g"),
        [SW_TALLY_STONES] = N_("stones %g-%g"),
        [SW_TALLY_POINTS] = N_("points %g-%g"),
    };
    if (match->as_json)
        return;
    g_autofree char *result = game->outcome.winner == SW_EMPTY ? sw_outcome_headline(game->outcome)
                                                               : sw_result_from_outcome(game->outcome);
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line,
                    ngettext("Game %u: %s (Black) against %s (White): %s after %u move",
                             "Game %u: %s (Black) against %s (White): %s after %u moves", game->moves),
                    game->number, name_of(match, game, SW_BLACK), name_of(match, game, SW_WHITE), result,
                    game->moves);
    if (game->tally.kind != SW_TALLY_NONE)
        g_string_append_printf(g_string_append(line, ", "), _(tallies[game->tally.kind]),
                               game->tally.counts[0], game->tally.counts[1]);
    if (game->played_out)
        g_string_append_printf(line, "; %s", _("played out after a disputed count"));
    if (sw_match_game_is_forfeit(game))
        g_string_append_printf(g_string_append(line, "; "), _("forfeit: %s"),
                               game->fault ? game->fault : _("out of time"));
    if (game->repeats)
        g_string_append_printf(g_string_append(line, "; "), _("repeats game %u"), game->repeats);
    if (!game->counts)
        g_string_append_printf(line, "; %s", _("not counted"));
    g_autofree char *printable = sw_cli_printable(line->str);
    g_print("%s\n", printable);
}

void sw_match_show_progress(const SwMatch *match, guint finished)
{
    guint total = match->last - match->first + 1;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%u/%u  +%u -%u =%u", finished, total, match->score.wins, match->score.losses,
                    match->score.draws);
    if (match->has_sprt)
        g_string_append_printf(text, "  LLR %.2f", sw_sprt_ratio(match->score, match->elo0, match->elo1));
    sw_cli_show_progress((double)finished / total, text->str);
}

static void print_row(const char *indent, const char *name, SwScore score)
{
    g_print("%7u %7u %7u  %s%s\n", score.wins, score.losses, score.draws, indent, name);
}

static void print_elo(const SwMatch *match)
{
    SwElo elo = sw_elo_estimate(match->score);
    const char *first = match->players[0].name, *second = match->players[1].name;
    if (isnan(elo.difference))
        g_print(_("No game counts, so the Elo difference is unknown\n"));
    else if (isfinite(elo.difference))
        g_print(_("Elo difference: %+.0f ± %.0f (95%%) for %s against %s\n"), elo.difference, elo.margin,
                first, second);
    else if (elo.difference > 0)
        g_print(_("Elo difference: above %+.0f (95%%) for %s against %s\n"), elo.low, first, second);
    else
        g_print(_("Elo difference: below %+.0f (95%%) for %s against %s\n"), elo.high, first, second);

    int verdict = sw_match_verdict(match);
    if (match->has_sprt)
        g_print(_("SPRT of %g against %g Elo: LLR %.2f of ±%.2f, %s\n"), match->elo1, match->elo0,
                sw_sprt_ratio(match->score, match->elo0, match->elo1), SW_SPRT_BOUND,
                verdict > 0   ? _("passed")
                : verdict < 0 ? _("failed")
                              : _("undecided"));
}

static void print_text(const SwMatch *match, const Totals *totals)
{
    g_print("\n%s\n", _("   Wins  Losses   Draws"));
    for (guint i = 0; i < 2; i++) {
        const SwScore *by_color = totals->players[i].by_color;
        print_row("", match->players[i].name, sum_of(by_color[0], by_color[1]));
        print_row("  ", _("as Black"), by_color[0]);
        print_row("  ", _("as White"), by_color[1]);
    }
    print_row("", _("Black"), color_score(totals, SW_BLACK));
    print_row("", _("White"), color_score(totals, SW_WHITE));

    g_print(_("\nGames: %u played, %u counted, %u repeated, %u forfeited\n"), match->games->len,
            sw_score_games(match->score), totals->repeated,
            totals->players[0].forfeits + totals->players[1].forfeits);
    if (!isnan(totals->average_moves))
        g_print(_("Average length: %.1f moves\n"), totals->average_moves);
    for (guint i = 0; i < 2; i++) {
        const PlayerTotals *player = &totals->players[i];
        double wall = ms_per_move(player->work.effort.wall_us, player->work.moves);
        double cpu = ms_per_move(player->work.effort.cpu_us, player->work.moves);
        if (!isnan(cpu))
            g_print(_("Time per move: %.2f ms (%.2f ms of CPU) for %s\n"), wall, cpu, match->players[i].name);
        else if (!isnan(wall))
            g_print(_("Time per move: %.2f ms for %s\n"), wall, match->players[i].name);
        if (player->forfeits)
            g_print(_("Forfeits: %u by %s\n"), player->forfeits, match->players[i].name);
    }
    print_elo(match);
}

static void add_score(JsonBuilder *json, SwScore score)
{
    sw_json_add_count(json, "wins", score.wins);
    sw_json_add_count(json, "losses", score.losses);
    sw_json_add_count(json, "draws", score.draws);
}

static void add_named_score(JsonBuilder *json, const char *key, SwScore score)
{
    add_score(json_builder_begin_object(json_builder_set_member_name(json, key)), score);
    json_builder_end_object(json);
}

static void add_player(JsonBuilder *json, const char *name, const PlayerTotals *player)
{
    sw_json_add_text(json_builder_begin_object(json), "name", name);
    add_score(json, sum_of(player->by_color[0], player->by_color[1]));
    add_named_score(json, "as_black", player->by_color[0]);
    add_named_score(json, "as_white", player->by_color[1]);
    sw_json_add_count(json, "forfeits", player->forfeits);
    sw_json_add_number(json, "ms_per_move", ms_per_move(player->work.effort.wall_us, player->work.moves));
    sw_json_add_number(json, "cpu_ms_per_move", ms_per_move(player->work.effort.cpu_us, player->work.moves));
    json_builder_end_object(json);
}

static void add_game(JsonBuilder *json, const SwMatch *match, const SwMatchGame *game)
{
    g_autofree char *result = sw_result_from_outcome(game->outcome);
    SwColor winner = game->outcome.winner;
    gboolean has_tally = game->tally.kind != SW_TALLY_NONE;
    sw_json_add_count(json_builder_begin_object(json), "number", game->number);
    sw_json_add_text(json, "black", name_of(match, game, SW_BLACK));
    sw_json_add_text(json, "white", name_of(match, game, SW_WHITE));
    sw_json_add_text(json, "result", result);
    sw_json_add_text(json, "winner", winner == SW_EMPTY ? NULL : name_of(match, game, winner));
    sw_json_add_text(json, "reason", game->outcome.reason ? game->outcome.reason->id : NULL);
    sw_json_add_count(json, "moves", game->moves);
    sw_json_add_number(json, "black_count", has_tally ? game->tally.counts[0] : NAN);
    sw_json_add_number(json, "white_count", has_tally ? game->tally.counts[1] : NAN);
    sw_json_add_flag(json, "played_out", game->played_out);
    sw_json_add_text(json, "fault", game->fault);
    sw_json_add_count(json, "repeats", game->repeats);
    sw_json_add_flag(json, "counted", game->counts);
    json_builder_end_object(json);
}

static void print_json(const SwMatch *match, const Totals *totals)
{
    g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
    SwElo elo = sw_elo_estimate(match->score);
    sw_json_add_text(json, "variant", match->config.variant->name);
    sw_json_add_count(json, "played", match->games->len);
    sw_json_add_count(json, "counted", sw_score_games(match->score));
    sw_json_add_count(json, "repeated", totals->repeated);
    sw_json_add_count(json, "forfeits", totals->players[0].forfeits + totals->players[1].forfeits);
    sw_json_add_count(json, "played_out", totals->played_out);
    sw_json_add_flag(json, "interrupted", match->interrupted);
    sw_json_add_number(json, "average_moves", totals->average_moves);
    sw_json_add_number(json, "elo", elo.difference);
    sw_json_add_number(json, "elo_margin", elo.margin);
    sw_json_add_number(json, "elo_low", elo.low);
    sw_json_add_number(json, "elo_high", elo.high);
    if (match->has_sprt) {
        int verdict = sw_match_verdict(match);
        sw_json_add_number(json, "llr", sw_sprt_ratio(match->score, match->elo0, match->elo1));
        sw_json_add_text(json, "sprt", verdict > 0 ? "passed" : verdict < 0 ? "failed" : "undecided");
    }
    add_named_score(json, "black", color_score(totals, SW_BLACK));
    add_named_score(json, "white", color_score(totals, SW_WHITE));
    json_builder_begin_array(json_builder_set_member_name(json, "players"));
    for (guint i = 0; i < 2; i++)
        add_player(json, match->players[i].name, &totals->players[i]);
    json_builder_begin_array(json_builder_set_member_name(json_builder_end_array(json), "games"));
    for (guint i = 0; i < match->games->len; i++)
        add_game(json, match, match->games->pdata[i]);
    sw_json_print(json_builder_end_object(json_builder_end_array(json)));
}

void sw_match_print_results(const SwMatch *match)
{
    Totals totals = add_up(match);
    if (match->interrupted)
        g_printerr("%s\n",
                   match->folder ? _("Interrupted. The same command goes on from here.") : _("Interrupted."));
    (match->as_json ? print_json : print_text)(match, &totals);
}
