/* Plays the engine against itself, to make games to learn from and at the same time to compare settings. */
#include "games.h"
#include "sw-gomoku-balance.h"
#include "sw-gomoku-engine.h"
#include "sw-gomoku-line.h"
#include "sw-trial.h"

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

#define OPENING_NODES 400
#define FEWEST_OPENING_STONES 2
#define MOST_BRANCH_DRAWS 5
#define BRANCH_SEARCHES 2
/* A first move is drawn loosely, and its sequel more like a search's. */
#define FIRST_TEMPERATURE 1.3
#define LATER_TEMPERATURE 0.7
#define CALIBRATION_BINS 10

typedef struct {
    SwGomokuTuning tuning;
    int nodes;
    int rival; /* plays with the rival's weights */
} Side;

typedef struct {
    SwEngine *engines[2][2]; /* by side and Side.rival */
    SwGomokuNetwork *networks[SW_RULE_COUNT];
    Side usual, sides[2];
    SwTrial *trial;
    SwRandom random;
    double explore, branch;
    FILE *output;
    guint games, results[3];
    guint64 searches, nodes;
    double bins[CALIBRATION_BINS][3]; /* positions, chances, results */
} Run;

static const SwSetting settings[] = {
#define DESCRIBE(name, value) {#name, offsetof(Side, tuning.name)},
    SW_GOMOKU_SETTINGS(DESCRIBE){"nodes", offsetof(Side, nodes)},
    {"rival", offsetof(Side, rival)},
    {NULL},
};

static void choose_opening(Run *run, const SwConfig *config, Game *game)
{
    g_autoptr(SwPosition) start = sw_position_new_start(config);
    g_autoptr(SwRequest) request = sw_request_new(start);
    request->limits = (SwLimits){.nodes = OPENING_NODES, .seed = sw_random_next(&run->random)};
    SwBudget budget = sw_budget_start(request, 0);
    SwTable table = {0};
    sw_table_prepare(&table, &request->limits);
    g_autoptr(SwGomokuThinker) thinker =
        sw_gomoku_thinkers_new(1, start, run->networks[sw_gomoku_rule(config)], &table);
    guint count = FEWEST_OPENING_STONES +
                  sw_random_below(&run->random, SW_MOST_BALANCING_STONES - FEWEST_OPENING_STONES);
    g_autoptr(SwAnalysis) opening = sw_gomoku_balance(thinker, count, &budget);
    game->header = (GameHeader){sw_gomoku_rule(config), config->width, count};
    for (guint i = 0; i < count; i++)
        game->moves[i] = (GameMove){sw_move_cell(sw_analysis_candidate(opening, 0)->line[i])};
    sw_table_clear(&table);
}

/* A move that the network finds plausible, or SW_NO_CELL where a glance shows how the game ends. */
static int draw_move(Run *run, const SwPosition *position, double temperature)
{
    g_autoptr(SwGomokuThinker) thinker =
        sw_gomoku_thinkers_new(1, position, run->networks[sw_gomoku_rule(&position->config)], NULL);
    SwGomokuBoard *board = &thinker->board;
    SwCellList moves;
    int ratings[SW_GOMOKU_MAX_CELLS];
    SwForecast forecast = sw_gomoku_glance(board);
    if (forecast.plies != 0 || forecast.cell != SW_NO_CELL)
        return forecast.plies == 0 ? forecast.cell : SW_NO_CELL;
    if (sw_gomoku_list_defences(board, &moves) == 0)
        sw_gomoku_board_list_near(board, &moves);
    sw_gomoku_rate_moves(&thinker->eval, board, &moves, ratings);
    double highest = -G_MAXDOUBLE;
    int best = SW_NO_CELL;
    for (int i = 0; i < moves.count; i++) {
        double draw =
            ratings[i] - temperature * SW_GOMOKU_RATING_UNIT * log(-log(sw_random_unit(&run->random)));
        if (draw > highest && !sw_gomoku_board_is_foul(board, board->to_move, moves.cells[i])) {
            highest = draw;
            best = moves.cells[i];
        }
    }
    return best;
}

static void add_move(SwRequest *request, int cell)
{
    sw_request_add_move(request, sw_position_turn(request->position).color,
                        cell == SW_NO_CELL ? SW_PASS : sw_move_to(sw_cell_point(cell)));
}

static void write_game(const Run *run, const Game *game)
{
    if (run->output)
        (void)fwrite(game, offsetof(Game, moves[game->header.length]), 1, run->output);
}

static void note_game(Run *run, const Game *game)
{
    run->games++;
    run->results[game->header.black_halves]++;
    for (const GameMove *move = game->moves; move < game->moves + game->header.length; move++) {
        if (move->chance == 0 || move->chance == G_MAXUINT16)
            continue;
        double *bin = run->bins[move->chance * CALIBRATION_BINS / G_MAXUINT16];
        bin[0]++;
        bin[1] += (double)move->chance / G_MAXUINT16;
        bin[2] += game->header.black_halves / 2.0;
    }
    write_game(run, game);
}

static SwRequest *request_after(const SwConfig *config, const Game *game, guint64 seed)
{
    g_autoptr(SwPosition) start = sw_position_new_start(config);
    SwRequest *request = sw_request_new(start);
    request->limits.seed = seed;
    request->limits.memory_bytes = 1 << 20;
    for (guint i = 0; i < game->header.length; i++)
        add_move(request, game->moves[i].cell);
    return request;
}

static gboolean goes_on(const Game *game, const SwRequest *request)
{
    return game->header.length < LONGEST_GAME && !sw_position_outcome(request->position).reason;
}

/* Adds the search's move to the game. Returns the plies to a proven end, or 0. */
static guint search_move(Run *run, SwRequest *request, Game *game, guint black, double *chance)
{
    guint side = (game->header.length + black) % 2;
    request->limits.nodes = run->sides[side].nodes;
    g_autoptr(SwAnalysis) analysis =
        sw_engine_search(run->engines[side][!!run->sides[side].rival], request, NULL, NULL);
    const SwCandidate *best = sw_analysis_candidate(analysis, 0);
    GameMove *move = &game->moves[game->header.length++];
    *chance = isnan(best->win_chance) ? *chance : best->win_chance;
    move->cell = move->best = sw_move_cell(best->line[0]);
    int scaled = (int)(*chance * G_MAXUINT16);
    move->chance = best->proven ? scaled : CLAMP(scaled, 1, G_MAXUINT16 - 1);
    run->searches++;
    run->nodes += analysis->nodes;
    return best->proven ? MAX(best->plies_to_end, 1) : 0;
}

/*
 * A search asks the network mostly about what follows worse moves than a game has. So this draws a few in
 * place of the game's last one, and writes how the search goes on from there as a game of its own.
 */
static void play_branch(Run *run, const SwRequest *trunk, Game game, guint black, double chance)
{
    GameMove *last = &game.moves[game.header.length - 1];
    last->cell = draw_move(run, trunk->position, FIRST_TEMPERATURE);
    if (last->cell == last->best || last->cell == SW_NO_CELL)
        return;
    for (guint i = 0; i < game.header.length; i++)
        game.moves[i].best = SW_NO_CELL;
    g_autoptr(SwRequest) request = request_after(&trunk->position->config, &game, trunk->limits.seed);
    for (guint left = sw_random_below(&run->random, MOST_BRANCH_DRAWS); left > 0 && goes_on(&game, request);
         left--) {
        int cell = draw_move(run, request->position, LATER_TEMPERATURE);
        if (cell == SW_NO_CELL)
            return;
        game.moves[game.header.length++] = (GameMove){cell};
        add_move(request, cell);
    }
    for (guint i = 0; i < BRANCH_SEARCHES && goes_on(&game, request); i++) {
        if (search_move(run, request, &game, black, &chance) > 0)
            break;
        add_move(request, game.moves[game.header.length - 1].cell);
    }
    game.header.black_halves = UNFINISHED;
    write_game(run, &game);
}

/* Plays on from the opening until a win is plain. Returns Black's result. */
static double play_game(Run *run, const SwConfig *config, Game game, guint black)
{
    g_autoptr(SwRequest) request = request_after(config, &game, sw_random_next(&run->random));
    for (guint side = 0; side < 2; side++)
        sw_gomoku_engine_start_afresh(run->engines[side][!!run->sides[side].rival], &run->sides[side].tuning);

    double chance = 0.5;
    while (goes_on(&game, request)) {
        guint plies_to_end = search_move(run, request, &game, black, &chance);
        GameMove *move = &game.moves[game.header.length - 1];
        if (plies_to_end > 0 && plies_to_end <= 7)
            break;
        if (plies_to_end == 0 && sw_random_unit(&run->random) < run->branch)
            play_branch(run, request, game, black, chance);
        if (plies_to_end == 0 && sw_random_unit(&run->random) < run->explore) {
            int drawn = draw_move(run, request->position, FIRST_TEMPERATURE);
            move->cell = drawn != SW_NO_CELL ? drawn : move->best;
        }
        add_move(request, move->cell);
    }
    game.header.black_halves = chance > 0.99 ? 2 : chance > 0.01;
    note_game(run, &game);
    return game.header.black_halves / 2.0;
}

static void play_pair(Run *run, const SwConfig *config)
{
    run->sides[0] = run->sides[1] = run->usual;
    sw_trial_deal(run->trial, &run->sides[0], &run->sides[1], &run->random);
    Game game;
    choose_opening(run, config, &game);
    double as_black = play_game(run, config, game, 0);
    /* One opening for both games makes a comparison surer, and two give more to learn from. */
    if (sw_trial_is_empty(run->trial))
        choose_opening(run, config, &game);
    sw_trial_note(run->trial, (as_black + 1 - play_game(run, config, game, 1)) / 2);
}

/* Stops at the first limit that is above 0 and reached. */
static void play_pairs(Run *run, SwGomokuRule rule, int seconds, int games)
{
    /* Rules and sizes, each as often as it is played. */
    static const int mix[][2] = {
        {SW_RULE_FREESTYLE, 15}, {SW_RULE_RENJU, 15}, {SW_RULE_FREESTYLE, 20}, {SW_RULE_RENJU, 15},
        {SW_RULE_FREESTYLE, 15}, {SW_RULE_RENJU, 15}, {SW_RULE_FREESTYLE, 20}, {SW_RULE_STANDARD, 15},
    };
    for (guint turn = 0;
         (seconds <= 0 || clock() < seconds * CLOCKS_PER_SEC) && (games <= 0 || run->games < (guint)games);
         turn++) {
        const int *choice = mix[turn % G_N_ELEMENTS(mix)];
        SwConfig config = game_config(choice[0], choice[1]);
        if (rule == EVERY_RULE || rule == sw_gomoku_rule(&config))
            play_pair(run, &config);
    }
}

static void report(const Run *run, double seconds)
{
    g_print("%u games (Black %u, drawn %u, White %u), %" G_GUINT64_FORMAT " searches, %.0f nodes a second\n",
            run->games, run->results[2], run->results[1], run->results[0], run->searches,
            (double)run->nodes / seconds);
    g_print("chance said/scored:");
    for (guint i = 0; i < CALIBRATION_BINS; i++)
        g_print(" %.0f/%.0f", 100 * run->bins[i][1] / run->bins[i][0],
                100 * run->bins[i][2] / run->bins[i][0]);
    g_print("\n");
    sw_trial_print(run->trial);
}

static gboolean prepare_engines(Run *run, const char *path, const char *rival_path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFile) rival = g_file_new_for_path(rival_path ? rival_path : path);
    g_autofree SwGomokuWeights *weights = sw_gomoku_weights_read(file, error);
    for (guint rule = 0; rule < SW_RULE_COUNT && weights; rule++)
        run->networks[rule] = sw_gomoku_network_new(weights, rule);
    for (guint i = 0; i < 4 && weights; i++) {
        SwEngine *engine = run->engines[i / 2][i % 2] = sw_gomoku_engine_new();
        if (!sw_engine_load_weights(engine, i % 2 ? rival : file, error))
            return FALSE;
    }
    return weights != NULL;
}

int main(int argc, char **argv)
{
    static Run run;
    g_autofree char *weights = NULL, *rival = NULL, *output = NULL, *only = NULL;
    SwGomokuRule rule = EVERY_RULE;
    int seconds = 0, games = 0, seed = 1;
    const GOptionEntry entries[] = {
        {"weights", 0, 0, G_OPTION_ARG_FILENAME, &weights, "The weights to play with", "FILE"},
        {"rival", 0, 0, G_OPTION_ARG_FILENAME, &rival, "The weights of a side with rival=1", "FILE"},
        {"output", 0, 0, G_OPTION_ARG_FILENAME, &output, "Write the games to this new file", "FILE"},
        {"seconds", 0, 0, G_OPTION_ARG_INT, &seconds, "Stop after this much processor time", "N"},
        {"games", 0, 0, G_OPTION_ARG_INT, &games, "Stop after this many games", "N"},
        {"only", 0, 0, G_OPTION_ARG_STRING, &only, "Play this variant alone", "VARIANT"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Decides the games", "N"},
        {"explore", 0, 0, G_OPTION_ARG_DOUBLE, &run.explore, "The share of moves drawn from the network",
         "SHARE"},
        {"branch", 0, 0, G_OPTION_ARG_DOUBLE, &run.branch, "The share of moves that also get a side branch",
         "SHARE"},
        {NULL},
    };
    (void)setlocale(LC_CTYPE, "");
    g_autoptr(GOptionContext) context = g_option_context_new("[SETTING=VALUE[:VALUE]…]");
    g_autoptr(GError) error = NULL;
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, &error) || !weights || MAX(seconds, games) <= 0 ||
        !find_rule(only, &rule, &error) || !prepare_engines(&run, weights, rival, &error)) {
        g_printerr("%s\n", error ? error->message : "Give --weights, and --seconds or --games");
        return 1;
    }
    run.usual = (Side){sw_gomoku_usual_tuning, .nodes = 700};
    run.random.state = sw_mix(seed);
    if (!(run.trial = sw_trial_new(settings, argv + 1, &run.usual, &error))) {
        g_printerr("%s\n", error->message);
        return 2;
    }
    if (output && !(run.output = fopen(output, "wbx"))) {
        perror(output);
        return 1;
    }

    play_pairs(&run, rule, seconds, games);
    report(&run, (double)clock() / CLOCKS_PER_SEC);
    if (run.output && (ferror(run.output) || fclose(run.output) != 0)) {
        perror(output);
        return 1;
    }
    return 0;
}
