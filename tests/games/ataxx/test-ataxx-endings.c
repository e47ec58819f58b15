#include "sw-ataxx-facts.h"
#include "sw-ataxx-rules.h"
#include "sw-ataxx-test.h"

/* The mover's final lead, with none of the solver's shortcuts. */
static int plain_search(const SwAtaxxBoard *board, int alpha, int beta)
{
    if (sw_ataxx_is_over(board))
        return sw_ataxx_lead(board);
    SwAtaxxMove moves[SW_ATAXX_MAX_MOVES];
    for (guint i = sw_ataxx_moves(board, moves); i > 0 && alpha < beta; i--) {
        SwAtaxxBoard next = sw_ataxx_after(board, moves[i - 1]);
        int lead = -plain_search(&next, -beta, -alpha);
        alpha = MAX(alpha, lead);
    }
    return alpha;
}

static int lead_after(const SwPosition *position, SwMove move)
{
    SwAtaxxBoard next = sw_ataxx_after(sw_ataxx_board_of(position), sw_ataxx_move_import(move));
    return -plain_search(&next, -SW_ATAXX_CELLS, SW_ATAXX_CELLS);
}

/* Odd seeds fill most of the board with gaps, so that a side may be wiped out or shut in. */
static SwPosition *random_ending(guint64 seed, guint empties)
{
    SwConfig config = sw_test_config("ataxx-clone", NULL);
    SwRandom random = {seed};
    for (;;) {
        SwPosition *position = sw_position_new_empty(&config);
        SwPoint last = sw_point(0, seed % 2 ? 2 : 8);
        SW_FOR_EACH_POINT (point, &config)
            sw_position_set_point(position, point,
                                  point >= last                 ? SW_GAP
                                  : sw_random_below(&random, 2) ? SW_BLACK
                                                                : SW_WHITE);
        for (guint i = 0; i < empties; i++)
            sw_position_set_point(position, sw_ataxx_point(sw_random_below(&random, seed % 2 ? 16 : 24)),
                                  SW_EMPTY);
        sw_position_set_to_move(position, seed % 4 < 2 ? SW_BLACK : SW_WHITE);
        if (sw_turn_takes_moves(sw_position_turn(position)))
            return position;
        sw_position_free(position);
    }
}

static double black_lead(const SwPosition *position, int lead)
{
    return sw_position_turn(position).color == SW_BLACK ? lead : -lead;
}

static void assert_exact(const SwPosition *position, const SwCandidate *candidate, double score)
{
    g_assert_true(candidate->proven && candidate->exact);
    g_assert_cmpfloat(candidate->score, ==, score);
    g_assert_cmpfloat(candidate->win_chance, ==, score > 0 ? 1 : score < 0 ? 0 : 0.5);
    g_autoptr(SwPosition) end = sw_position_copy(position);
    for (guint i = 0; i < candidate->line_length; i++)
        sw_position_play(end, candidate->line[i]);
    SwTally tally = sw_position_tally(end);
    g_assert_true(sw_position_turn(end).phase == SW_PHASE_OVER || candidate->line_length == SW_MAX_LINE);
    if (candidate->line_length < SW_MAX_LINE)
        g_assert_cmpfloat(tally.counts[0] - tally.counts[1], ==, score);
}

static void test_every_move(void)
{
    g_autoptr(SwEngine) engine = sw_variant_find("ataxx-clone", NULL)->create_engine();
    for (guint64 seed = 0; seed < 200; seed++) {
        g_autoptr(SwPosition) position = random_ending(seed, 1 + seed % 13);
        g_autoptr(SwRequest) request = sw_request_new(position);
        request->limits = (SwLimits){.lines = seed % 3 ? SW_ATAXX_CELLS : 1, .depth = seed % 5 ? 0 : 13};
        g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, NULL);
        int best = plain_search(sw_ataxx_board_of(position), -SW_ATAXX_CELLS, SW_ATAXX_CELLS);
        assert_exact(position, sw_analysis_candidate(analysis, 0), black_lead(position, best));
        for (guint rank = 0; rank < analysis->candidates->len; rank++) {
            const SwCandidate *candidate = sw_analysis_candidate(analysis, rank);
            assert_exact(position, candidate, black_lead(position, lead_after(position, candidate->line[0])));
        }
    }
}

static void assert_solves_colourings(SwPosition *position, guint64 seed)
{
    g_autoptr(SwEngine) engine = position->config.variant->create_engine();
    const SwAtaxxBoard start = *sw_ataxx_board_of(position);
    SwRandom random = {seed};
    for (guint round = 0; round < 200; round++) {
        for (guint64 stones = start.own | start.other; stones;)
            sw_position_set_point(position, sw_ataxx_point(sw_ataxx_take(&stones)),
                                  sw_random_below(&random, 6) <= round % 5 ? SW_BLACK : SW_WHITE);
        if (!sw_turn_takes_moves(sw_position_turn(position)))
            continue;
        g_autoptr(SwRequest) request = sw_request_new(position);
        g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, NULL);
        int best = plain_search(sw_ataxx_board_of(position), -SW_ATAXX_CELLS, SW_ATAXX_CELLS);
        assert_exact(position, sw_analysis_candidate(analysis, 0), black_lead(position, best));
    }
}

/* The solver reuses a proof for other colourings, unless they change who may play where. */
static void test_recoloured(void)
{
    for (guint64 seed = 0; seed < 4; seed++) {
        g_autoptr(SwPosition) position = random_ending(seed, 9);
        assert_solves_colourings(position, seed);
    }
}

/* No stone is safe yet, so the order of the moves decides who can be wiped out. */
static void test_recoloured_wipe_out(void)
{
    g_autoptr(SwPosition) position =
        sw_ataxx_test_position(sw_variant_find("ataxx-clone", NULL),
                               "o2o----/oo2----/oo2----/3x----/--------/--------/--------/-------- x 0 1");
    assert_solves_colourings(position, 0);
}

static const SwFactKind *kind_for(int played, int better)
{
    if (played >= better)
        return NULL;
    if (better < 0 || played > 0)
        return &sw_ataxx_costs_stones;
    return better == 0 ? &sw_ataxx_draw_to_loss : played == 0 ? &sw_ataxx_win_to_draw : &sw_ataxx_win_to_loss;
}

static void test_explains(void)
{
    const SwFactKind *kinds[] = {&sw_ataxx_win_to_loss, &sw_ataxx_win_to_draw, &sw_ataxx_draw_to_loss,
                                 &sw_ataxx_costs_stones};
    guint seen = 0;
    for (guint64 seed = 0; seed < 160; seed += 2) {
        g_autoptr(SwPosition) position = random_ending(seed, 8);
        SwMove moves[SW_MAX_MOVES];
        for (guint i = sw_position_legal_moves(position, moves) - 1; i > 0; i--) {
            int played = lead_after(position, moves[i]), better = lead_after(position, moves[0]);
            SwFact fact = sw_ataxx_test_explain(position, moves[i], &moves[0], SW_PASS);
            g_assert_cmpint(fact.kind != NULL, ==, played < better);
            if (fact.kind && fact.kind->topic)
                continue;
            for (guint k = 0; k < G_N_ELEMENTS(kinds); k++) {
                g_assert_cmpint(fact.kind == kinds[k], ==, kind_for(played, better) == kinds[k]);
                seen |= (guint)(fact.kind == kinds[k]) << k;
            }
            if (fact.kind == &sw_ataxx_costs_stones)
                g_assert_cmpint(fact.numbers[0], ==, better - played);
        }
    }
    g_assert_cmpuint(seen, ==, 15);
}

#define LONG_ENDING "x1xx1ooo/xx2xooo/xxxxxxo1/xxxxxoo1/2xxxooo/2xooooo/ooo2ooo/o5oo o 0 22"
#define LONG_ENDING_SCORE (-8)

/* However soon it is cut short, a search claims nothing false; and the result comes before the margin. */
static void test_cut_short(void)
{
    const SwVariant *variant = sw_variant_find("ataxx-clone", NULL);
    g_autoptr(SwPosition) position = sw_ataxx_test_position(variant, LONG_ENDING);
    gboolean exact = FALSE, result_alone = FALSE;
    for (guint64 nodes = 50; !exact; nodes += nodes / 2) {
        g_autoptr(SwEngine) engine = variant->create_engine();
        g_autoptr(SwRequest) request = sw_request_new(position);
        request->limits.nodes = nodes;
        g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, NULL);
        const SwCandidate *best = sw_analysis_candidate(analysis, 0);
        g_assert_true(!best->proven || best->win_chance == 0);
        exact = best->exact;
        g_assert_true(!exact || best->score == LONG_ENDING_SCORE);
        result_alone |= best->proven && !exact;
    }
    g_assert_true(result_alone);
}

static const SwCandidate *solve(SwEngine *engine, const SwPosition *position, SwLimits limits,
                                SwAnalysis **analysis)
{
    g_autoptr(SwRequest) request = sw_request_new(position);
    request->limits = limits;
    *analysis = sw_engine_search(engine, request, NULL, NULL);
    return sw_analysis_candidate(*analysis, 0);
}

static void test_limits(void)
{
    const SwVariant *variant = sw_variant_find("ataxx-clone", NULL);
    g_autoptr(SwPosition) position = sw_ataxx_test_position(variant, LONG_ENDING);
    g_autoptr(SwEngine) engine = variant->create_engine();
    g_autoptr(SwAnalysis) shallow = NULL;
    g_autoptr(SwAnalysis) shared = NULL;
    g_assert_false(solve(engine, position, (SwLimits){.depth = 4}, &shallow)->proven);
    assert_exact(position, solve(engine, position, (SwLimits){.threads = 3}, &shared), LONG_ENDING_SCORE);
}

static void test_reference(void)
{
    g_autofree char *path = sw_test_shared_path("ataxx/clone-endgames.tsv");
    g_autoptr(GPtrArray) rows = path ? sw_test_read_table(path) : g_ptr_array_new();
    const SwVariant *variant = sw_variant_find("ataxx-clone", NULL);
    g_autoptr(SwEngine) engine = variant->create_engine();
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        if (g_ascii_strtoll(row[1], NULL, 10) > 22)
            continue;
        g_autoptr(SwPosition) position = sw_ataxx_test_position(variant, row[0]);
        g_autoptr(SwAnalysis) analysis = NULL;
        const SwCandidate *best = solve(engine, position, (SwLimits){.nodes = 10000000}, &analysis);
        assert_exact(position, best, black_lead(position, (int)g_ascii_strtoll(row[2], NULL, 10)));
        g_assert_nonnull(strstr(row[3], sw_move_print(&position->config, best->line[0]).text));
    }
}

static void test_may_fill(void)
{
    static const struct {
        const char *variant, *fen;
        gboolean may_fill;
    } cases[] = {
        {"ataxx-clone", "xo6/oo6/8/8/8/8/8/8 x 0 1", TRUE},
        {"ataxx-clone", "xo6/oo6/8/8/8/8/8/8 o 0 1", TRUE},
        {"ataxx-clone", "xo6/o7/8/8/8/8/8/8 o 0 1", FALSE},
        {"ataxx", "xo5/oo5/7/7/7/7/7 o 0 1", FALSE},
        {"ataxx", "xoo4/ooo4/ooo4/7/7/7/7 o 99 1", TRUE},
        {"ataxx", "xoo4/ooo4/ooo4/7/7/7/7 x 98 1", TRUE},
        /* The pass draws; cloning loses; a jump reaches more. */
        {"ataxx", "xoo4/ooo4/ooo4/7/7/7/7 x 99 1", FALSE},
        {"ataxx", "xxxxxxx/xxxxxxx/xxxxxxx/xxxxxxx/ooooooo/ooooooo/7 o 0 1", FALSE},
        {"ataxx", "xoo4/ooo4/ooo4/-------/7/7/7 o 0 1", FALSE},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SwPosition) position =
            sw_ataxx_test_position(sw_variant_find(cases[i].variant, NULL), cases[i].fen);
        g_assert_cmpint(sw_position_turn(position).may_fill, ==, cases[i].may_fill);
        SwMove moves[SW_MAX_MOVES];
        while (sw_position_turn(position).may_fill && sw_position_legal_moves(position, moves))
            sw_position_play(position, moves[0]);
        if (cases[i].may_fill)
            g_assert_cmpuint(sw_ataxx_board_of(position)->empty, ==, 0);
    }
}

void sw_ataxx_add_ending_tests(void)
{
    g_test_add_func("/ataxx/endings/every-move", test_every_move);
    g_test_add_func("/ataxx/endings/recoloured", test_recoloured);
    g_test_add_func("/ataxx/endings/recoloured-wipe-out", test_recoloured_wipe_out);
    g_test_add_func("/ataxx/endings/explains", test_explains);
    g_test_add_func("/ataxx/endings/cut-short", test_cut_short);
    g_test_add_func("/ataxx/endings/may-fill", test_may_fill);
    g_test_add_func("/ataxx/threads/endings", test_limits);
    g_test_add_func("/ataxx/reference/endings", test_reference);
}
