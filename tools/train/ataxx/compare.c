/* Plays the whole engine against itself, to measure settings and weights. */
#include "sw-train.h"

#include "sw-ataxx-engine.h"
#include "sw-ataxx-rules.h"
#include "sw-registry.h"
#include "sw-trial.h"

#define FEWEST_OPENING_PLIES 6
#define OPENING_NODES 3000
/* An opening's winning chance lies this near a half. */
#define EVEN_MARGIN 0.15
/* A game ends once this many searches in a row give one colour this chance. */
#define DECIDED_PLIES 4
#define DECIDED_CHANCE 0.97

typedef struct {
    SwAtaxxTuning tuning;
    int nodes;
    int rival; /* plays with the rival's weights */
} Side;

typedef struct {
    SwConfig config;
    const SwAtaxxNet *net;
    SwEngine *engines[2][2]; /* by side and Side.rival */
    Side sides[2];
    SwRandom random;
} Run;

static const SwSetting settings[] = {
#define DESCRIBE(name, value) {#name, offsetof(Side, tuning.name)},
    SW_ATAXX_SETTINGS(DESCRIBE){"nodes", offsetof(Side, nodes)},
    {"rival", offsetof(Side, rival)},
    {NULL},
};

static gboolean is_over(const SwRequest *request)
{
    return sw_ataxx_is_over(sw_ataxx_board_of(request->position));
}

static void add_move(SwRequest *request, SwMove move)
{
    sw_request_add_move(request, sw_position_turn(request->position).color, move);
}

static SwCandidate think(SwEngine *engine, SwRequest *request, int nodes)
{
    request->limits.nodes = (guint64)MAX(nodes, 1);
    g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, NULL);
    return *sw_analysis_candidate(analysis, 0);
}

static SwPosition *draw_even_opening(Run *run)
{
    g_autoptr(SwPosition) start = sw_position_new_start(&run->config);
    for (;;) {
        g_autoptr(SwRequest) request = sw_request_new(start);
        guint plies = FEWEST_OPENING_PLIES + sw_random_below(&run->random, FEWEST_OPENING_PLIES);
        for (; plies > 0 && !is_over(request); plies--) {
            const SwAtaxxBoard *board = sw_ataxx_board_of(request->position);
            add_move(request, sw_ataxx_move_export(sw_train_random_move(run->net, board, &run->random)));
        }
        if (!is_over(request) &&
            fabs(think(run->engines[0][0], request, OPENING_NODES).win_chance - 0.5) < EVEN_MARGIN)
            return sw_position_copy(request->position);
    }
}

/* Returns Black's result. */
static double play_game(Run *run, const SwPosition *opening, guint black)
{
    g_autoptr(SwRequest) request = sw_request_new(opening);
    request->limits.seed = sw_random_next(&run->random);
    SwEngine *engines[2];
    for (guint side = 0; side < 2; side++) {
        engines[side] = run->engines[side][run->sides[side].rival != 0];
        sw_ataxx_engine_start_afresh(engines[side], &run->sides[side].tuning);
    }
    for (guint black_ahead = 0, white_ahead = 0; !is_over(request);) {
        guint side = sw_position_turn(request->position).color == SW_BLACK ? black : 1 - black;
        SwCandidate best = think(engines[side], request, run->sides[side].nodes);
        black_ahead = best.win_chance > DECIDED_CHANCE ? black_ahead + 1 : 0;
        white_ahead = best.win_chance < 1 - DECIDED_CHANCE ? white_ahead + 1 : 0;
        if (MAX(black_ahead, white_ahead) >= DECIDED_PLIES)
            return black_ahead > 0;
        add_move(request, best.line[0]);
    }
    SwColor winner = sw_position_outcome(request->position).winner;
    return winner == SW_EMPTY ? 0.5 : winner == SW_BLACK;
}

static gboolean prepare_engines(Run *run, const SwJob *job, GError **error)
{
    g_autoptr(GFile) own = g_file_new_for_path(job->weights_path);
    g_autoptr(GFile) rival = g_file_new_for_path(job->rival_path ? job->rival_path : job->weights_path);
    for (guint i = 0; i < 4; i++) {
        SwEngine *engine = run->engines[i / 2][i % 2] = run->config.variant->create_engine();
        if (!sw_engine_load_weights(engine, i % 2 ? rival : own, error))
            return FALSE;
    }
    return TRUE;
}

gboolean sw_train_compare(const SwJob *job, GError **error)
{
    Side usual = {sw_ataxx_usual_tuning, .nodes = 2000};
    g_autoptr(SwTrial) trial = sw_trial_new(settings, job->words, &usual, error);
    g_autofree SwAtaxxWeights *weights =
        trial ? sw_train_read_weights(job->weights_path, job->jumps, error) : NULL;
    g_autoptr(SwAtaxxNet) net = weights ? sw_ataxx_net_new(weights) : NULL;
    Run run = {sw_config_default(sw_variant_find(job->jumps ? "ataxx" : "ataxx-clone", NULL)), net,
               .random = {sw_mix(job->seed)}};
    gboolean ready = net && prepare_engines(&run, job, error);
    for (gint64 games = 0; ready && games < job->count; games += 2) {
        g_autoptr(SwPosition) opening = draw_even_opening(&run);
        run.sides[0] = run.sides[1] = usual;
        sw_trial_deal(trial, &run.sides[0], &run.sides[1], &run.random);
        double as_black = play_game(&run, opening, 0);
        sw_trial_note(trial, (as_black + 1 - play_game(&run, opening, 1)) / 2);
    }
    if (ready)
        sw_trial_print(trial);
    for (guint i = 0; i < 4; i++)
        g_clear_object(&run.engines[i / 2][i % 2]);
    return ready;
}
