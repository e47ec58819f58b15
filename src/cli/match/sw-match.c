/* Plays a match's games side by side, each under the model's referee, and reports them in order. */
#include "sw-match.h"

#include "sw-cli-analysis.h"
#include "sw-cli-limits.h"
#include "sw-clock.h"
#include "sw-driver.h"
#include "sw-random.h"
#include "sw-referee.h"
#include "sw-result.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>

/* An external engine may take this many times its patience to start. */
#define START_PATIENCE 4

typedef struct {
    SwMatch *match;
    guint next, finished;
    GPtrArray *tables;
    GHashTable *waiting;      /* number → SwMatchGame, finished ahead of an earlier game */
    GHashTable *fingerprints; /* the first reported SwMatchGame with each */
    guint engines_alive;
    gboolean failed;
} Run;

/* A game in progress. Its engines are new, so that it does not depend on the games before it. */
typedef struct {
    Run *run;
    guint number;
    SwGame *game;
    SwMatchWork work[2];
} Table;

static void free_game(SwMatchGame *game)
{
    g_free(game->fault);
    g_free(game);
}

void sw_match_clear(SwMatch *match)
{
    for (guint i = 0; i < 2; i++) {
        g_free(match->players[i].name);
        g_strfreev(match->players[i].argv);
        g_free(match->players[i].weights);
    }
    g_clear_pointer(&match->openings, g_ptr_array_unref);
    g_clear_pointer(&match->games, g_ptr_array_unref);
    g_free(match->folder);
    g_free(match->checksum);
}

int sw_match_verdict(const SwMatch *match)
{
    double ratio = match->has_sprt ? sw_sprt_ratio(match->score, match->elo0, match->elo1) : 0;
    return (ratio >= SW_SPRT_BOUND) - (ratio <= -SW_SPRT_BOUND);
}

static SwMatchGame *sum_up(const SwRecord *record, guint number, const SwMatchWork work[2])
{
    SwNode *end = sw_node_line_end(record->root);
    g_autoptr(SwPosition) start = sw_record_position_at(record, record->root);
    g_autoptr(SwPosition) position = sw_record_position_at(record, end);
    SwMatchGame *game = g_new0(SwMatchGame, 1);
    *game = (SwMatchGame){
        .number = number,
        .black = sw_match_player_in(number, sw_turn_seat(sw_position_turn(position), SW_BLACK)),
        .outcome = sw_position_outcome(position),
        .moves = sw_node_move_number(end),
        .tally = sw_position_tally(position),
        .work = {work[0], work[1]},
    };
    if (!game->outcome.reason)
        game->outcome = sw_result_to_outcome(record->info[SW_INFO_RESULT]);
    if (game->outcome.reason == &sw_reason_forfeit)
        game->fault = g_strdup(end->content.extras->comment);

    game->fingerprint = sw_position_hash(start) + game->black;
    for (const SwNode *node = end; node; node = node->parent) {
        SwMove move = node->content.move;
        game->played_out |= node->content.choice == SW_CHOICE_RESUME_PLAY;
        if (node->content.mover != SW_EMPTY)
            game->fingerprint =
                sw_mix(game->fingerprint ^ (guint64)((move.to + 1) * SW_MAX_MOVES + move.from + 1));
    }
    return game;
}

static void report(Run *run, SwMatchGame *game)
{
    SwMatch *match = run->match;
    guint winner = sw_match_player_of(game, game->outcome.winner);
    /* An engine that keeps failing at one point has not repeated a game. */
    const SwMatchGame *original = g_hash_table_lookup(run->fingerprints, &game->fingerprint);
    if (original && !sw_match_game_is_forfeit(game))
        game->repeats = original->number;
    else if (!sw_match_game_is_forfeit(game))
        g_hash_table_insert(run->fingerprints, &game->fingerprint, game);

    game->counts = !game->repeats && !sw_outcome_is_void(game->outcome) &&
                   !(sw_match_game_is_forfeit(game) && match->players[!winner].argv);
    if (game->counts && game->outcome.winner == SW_EMPTY)
        match->score.draws++;
    else if (game->counts)
        ++*(winner == 0 ? &match->score.wins : &match->score.losses);
    g_ptr_array_add(match->games, game);
    sw_match_print_game(match, game);
}

static gboolean report_if_finished(Run *run, guint number)
{
    gpointer game = NULL;
    if (sw_match_verdict(run->match) ||
        !g_hash_table_steal_extended(run->waiting, GUINT_TO_POINTER(number), NULL, &game))
        return FALSE;
    report(run, game);
    return TRUE;
}

static void take_result(Run *run, const SwRecord *record, guint number, const SwMatchWork work[2])
{
    g_hash_table_insert(run->waiting, GUINT_TO_POINTER(number), sum_up(record, number, work));
    run->finished++;
    sw_cli_hide_progress();
    while (report_if_finished(run, run->match->first + run->match->games->len))
        continue;
    sw_match_show_progress(run->match, run->finished);
}

static void on_answered(SwReferee *referee, const SwAnswer *answer, Table *table)
{
    const SwMatch *match = table->run->match;
    guint player = sw_match_player_in(table->number, answer->seat);
    SwEffort *total = &table->work[player].effort, effort = answer->request->effort;
    table->work[player].moves++;
    total->wall_us += effort.wall_us;
    total->cpu_us = total->cpu_us < 0 || effort.cpu_us < 0 ? -1 : total->cpu_us + effort.cpu_us;

    g_autofree char *heading =
        g_strdup_printf(_("Game %u, move %u, %s"), table->number,
                        sw_node_move_number(sw_game_get_head(table->game)) + 1, match->players[player].name);
    sw_cli_log_move(match->log, heading, answer->request, answer->analysis, answer->move);
}

/* The last reference may go on a searching thread. */
static void on_engine_gone(gpointer data, GObject *engine)
{
    Run *run = data;
    g_atomic_int_add(&run->engines_alive, -1);
    g_main_context_wakeup(NULL);
}

static SwEngine *create_engine(const SwMatch *match, const SwMatchPlayer *player)
{
    const SwVariant *variant = match->config.variant;
    if (player->argv)
        return sw_driver_new(&(SwDriverOptions){
            sw_protocol_for(variant), player->name, (const char *const *)player->argv,
            .start_ms = match->patience_ms * START_PATIENCE, .patience_ms = match->patience_ms});
    return player->weights ? sw_cli_create_engine(variant, player->weights)
                           : sw_player_create_engine(&player->player, variant);
}

static void free_table(Table *table)
{
    sw_referee_unwatch(sw_referee_for(table->game));
    g_object_unref(table->game);
    g_free(table);
}

static gboolean start_game(Run *run, guint number)
{
    const SwMatch *match = run->match;
    g_autoptr(SwGame) game = sw_game_new(sw_match_open_game(match, number), SW_GAME_LIVE);
    SwReferee *referee = sw_referee_for(game);
    for (guint seat = 0; seat < 2; seat++) {
        const SwMatchPlayer *player = &match->players[sw_match_player_in(number, seat)];
        g_autoptr(SwEngine) engine = create_engine(match, player);
        if (!engine)
            return FALSE;
        g_atomic_int_inc(&run->engines_alive);
        g_object_weak_ref(G_OBJECT(engine), on_engine_gone, run);
        SwLimits limits = player->limits;
        limits.seed = sw_mix(sw_mix(sw_mix(match->seed) ^ number) + seat);
        sw_seat_set_engine(sw_referee_get_seat(referee, seat), engine);
        sw_seat_set_limits(sw_referee_get_seat(referee, seat), &limits);
    }
    Table *table = g_new0(Table, 1);
    *table = (Table){run, number, g_steal_pointer(&game)};
    g_ptr_array_add(run->tables, table);
    g_signal_connect(referee, "answered", G_CALLBACK(on_answered), table);
    sw_referee_let_players_count(referee);
    sw_clock_make_strict(sw_referee_get_clock(referee));
    sw_referee_watch(referee);
    return TRUE;
}

static gboolean resume_or_start_game(Run *run, guint number)
{
    g_autoptr(SwRecord) saved = NULL;
    SwMatchWork work[2];
    if (run->match->folder && !sw_match_load_game(run->match, number, &saved, work))
        return FALSE;
    if (saved)
        take_result(run, saved, number, work);
    return saved || start_game(run, number);
}

/* Returns whether the game has ended, and has been taken in. */
static gboolean look_at(Table *table)
{
    Run *run = table->run;
    SwReferee *referee = sw_referee_for(table->game);
    const GError *fault = sw_referee_get_error(referee);
    if (!fault && !sw_game_is_finished(table->game)) {
        /* A clock pauses its game when the process has been stopped for a while. */
        sw_referee_set_paused(referee, FALSE);
        return FALSE;
    }

    g_autoptr(SwRecord) record = sw_record_copy(sw_game_get_record(table->game));
    SwTurn turn = sw_position_turn(sw_game_get_head_position(table->game));
    if (fault) {
        SwColor winner =
            sw_turn_seat(turn, SW_BLACK) == sw_referee_get_busy_seat(referee) ? SW_WHITE : SW_BLACK;
        g_autofree char *result = sw_result_from_outcome((SwOutcome){&sw_reason_forfeit, winner});
        sw_record_set_info(record, SW_INFO_RESULT, result);
        sw_content_extras(&sw_node_line_end(record->root)->content)->comment = g_strdup(fault->message);
    } else if (!record->info[SW_INFO_RESULT]) {
        record->info[SW_INFO_RESULT] = sw_result_from_outcome(sw_game_get_outcome(table->game));
    }
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++)
        sw_record_set_info(
            record, sw_info_name(color),
            run->match->players[sw_match_player_in(table->number, sw_turn_seat(turn, color))].name);
    if (run->match->folder && !sw_match_save_game(run->match, table->number, record, table->work))
        run->failed = TRUE;
    take_result(run, record, table->number, table->work);
    return TRUE;
}

static gboolean on_signal(gpointer match)
{
    ((SwMatch *)match)->interrupted = TRUE;
    return G_SOURCE_CONTINUE;
}

static void play_games(Run *run)
{
    SwMatch *match = run->match;
    while (!run->failed && !match->interrupted && !sw_match_verdict(match)) {
        if (run->next <= match->last && run->tables->len < match->jobs)
            run->failed = !resume_or_start_game(run, run->next++);
        else if (run->tables->len > 0)
            g_main_context_iteration(NULL, TRUE);
        else
            break;
        for (guint i = run->tables->len; i-- > 0;)
            if (look_at(run->tables->pdata[i]))
                g_ptr_array_remove_index(run->tables, i);
    }
}

SwExit sw_match_run(SwMatch *match)
{
    g_autoptr(GPtrArray) tables = g_ptr_array_new_with_free_func((GDestroyNotify)free_table);
    g_autoptr(GHashTable) waiting = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)free_game);
    g_autoptr(GHashTable) fingerprints = g_hash_table_new(g_int64_hash, g_int64_equal);
    Run run = {match, match->first, 0, tables, waiting, fingerprints};
    match->games = g_ptr_array_new_with_free_func((GDestroyNotify)free_game);

    guint sources[] = {g_unix_signal_add(SIGINT, on_signal, match),
                       g_unix_signal_add(SIGTERM, on_signal, match)};
    sw_match_show_progress(match, 0);
    play_games(&run);
    /* From here a second Ctrl+C ends the program at once. */
    g_source_remove(sources[0]);
    g_source_remove(sources[1]);
    g_ptr_array_set_size(tables, 0);

    sw_cli_hide_progress();
    for (guint number = match->first; number < run.next; number++)
        report_if_finished(&run, number);
    if (!run.failed || match->games->len > 0)
        sw_match_print_results(match);
    (void)fflush(stdout);
    while (g_atomic_int_get(&run.engines_alive) > 0)
        g_main_context_iteration(NULL, TRUE);
    sw_driver_wait_for_all();
    return run.failed ? SW_EXIT_BAD_INPUT : SW_EXIT_DONE;
}
