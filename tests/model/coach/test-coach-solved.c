/* The built-in engines' reviews of positions whose truth is known. `-m thorough` takes every row. */
#include "test-coach.h"

#include "sw-fen.h"

#define QUICK_EMPTIES 14
#define QUICK_WINS 12
#define ENDING_NODES 20000000
#define WIN_NODES 700000 /* about what a full look of 400 ms searches */

/* The assessed move, in a record of its own. */
static SwRecord *review_one_move(const SwPosition *position, SwMove move, guint64 nodes)
{
    g_autoptr(SwRecord) record = sw_record_new_from_position(position);
    SwNode *node = sw_node_add_move(record->root, sw_position_turn(position).color, move);
    g_autoptr(GPtrArray) engines = g_ptr_array_new_with_free_func(g_object_unref);
    g_ptr_array_add(engines, sw_create_built_in_engine(position->config.variant));
    g_autoptr(SwReview) review =
        sw_review_start(record, record->root, node, engines, (SwReviewEffort){.nodes = nodes});
    SW_TEST_WAIT_UNTIL(!sw_review_is_running(review));
    g_assert_no_error(sw_review_get_error(review));
    return sw_record_copy(sw_review_get_record(review));
}

/* Whether the side that moves loses after it, by a search that the review has no part in. */
static gboolean loses(const SwPosition *position, SwMove move)
{
    SwColor mover = sw_position_turn(position).color;
    g_autoptr(SwRequest) request = sw_request_new(position);
    sw_request_add_move(request, mover, move);
    SwOutcome outcome = sw_position_outcome(request->position);
    if (outcome.reason)
        return outcome.winner == sw_opponent(mover);
    g_autoptr(SwEngine) engine = sw_create_built_in_engine(position->config.variant);
    request->limits.nodes = (guint64)ENDING_NODES * 100;
    g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, NULL);
    g_assert_true(sw_analysis_candidate(analysis, 0)->proven);
    return sw_chance_for(mover, sw_analysis_candidate(analysis, 0)->win_chance) == 0;
}

static gboolean is_listed(const SwConfig *config, SwMove move, const char *list)
{
    g_auto(GStrv) words = g_strsplit(list, " ", -1);
    for (char **word = words; *word; word++)
        if (sw_move_equal(move, sw_test_move(config, *word)))
            return TRUE;
    return FALSE;
}

static void test_clone_endings(void)
{
    g_autofree char *path = sw_test_shared_path("ataxx/clone-endgames.tsv");
    if (!path)
        return;
    g_autoptr(GPtrArray) rows = sw_test_read_table(path);
    guint perfect = 0, losing = 0;
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        if (g_ascii_strtoll(row[1], NULL, 10) > (g_test_thorough() ? 22 : QUICK_EMPTIES))
            continue;
        g_autoptr(SwPosition) position = sw_fen_parse(row[0], sw_variant_find("ataxx-clone", NULL), NULL);
        gboolean is_won = g_ascii_strtoll(row[2], NULL, 10) > 0;
        SwMove moves[SW_MAX_MOVES];
        for (guint m = sw_position_legal_moves(position, moves); m-- > 0;) {
            gboolean is_perfect = is_listed(&position->config, moves[m], row[3]);
            if (!is_perfect && !(is_won && loses(position, moves[m])))
                continue;
            g_autoptr(SwRecord) record = review_one_move(position, moves[m], ENDING_NODES);
            SwGrade grade = sw_node_grade(record->root->first_child);
            g_assert_cmpint(grade, ==, is_perfect ? SW_GRADE_BEST : SW_GRADE_BLUNDER);
            (*(is_perfect ? &perfect : &losing))++;
        }
    }
    g_test_message("%u perfect moves, and %u that turn a win into a loss", perfect, losing);
    g_assert_cmpuint(MIN(perfect, losing), >, 0);
}

/* A corner is out of the fight, so the other side gets to defend. */
static SwMove find_idle_move(const SwPosition *position)
{
    const SwConfig *config = &position->config;
    SwPoint idlest = SW_NO_POINT;
    int most_room = 0;
    SW_FOR_EACH_POINT (point, config) {
        int room = G_MAXINT;
        SW_FOR_EACH_POINT (stone, config)
            if (sw_position_point(position, stone) != SW_EMPTY)
                room = MIN(room, MAX(ABS(sw_point_column(stone) - sw_point_column(point)),
                                     ABS(sw_point_row(stone) - sw_point_row(point))));
        if (room > most_room) {
            most_room = room;
            idlest = point;
        }
    }
    return sw_move_to(idlest);
}

/* Some wins are so wide that an idle move keeps them; then the review must say that it is still won. */
static void test_missed_wins(void)
{
    g_autofree char *path = sw_test_shared_path("gomoku/forced-wins.tsv");
    if (!path)
        return;
    g_autoptr(GPtrArray) rows = sw_test_read_table(path);
    guint missed = 0, kept = 0;
    for (guint i = 0; i < rows->len; i += g_test_thorough() ? 1 : rows->len / QUICK_WINS) {
        char **row = rows->pdata[i];
        SwConfig config = sw_test_config(row[0], row[1]);
        g_autoptr(SwPosition) position = sw_position_new_start(&config);
        sw_test_play(position, row[2]);
        g_autoptr(SwRecord) record = review_one_move(position, find_idle_move(position), WIN_NODES);
        const SwNode *node = record->root->first_child;
        g_autofree char *reason = sw_node_dup_reason(node, &config);
        g_test_message("row %u: %s: %s", i + 1, sw_grade_id(sw_node_grade(node)), reason);
        g_assert_true(sw_node_had_forced_win(node));
        if (sw_chance_for(node->content.mover, node->assessment->value.win_chance) == 1) {
            g_assert_false(sw_node_is_error(node));
            kept++;
            continue;
        }
        g_assert_cmpint(sw_node_grade(node), >=, SW_GRADE_MISTAKE);
        /* The idle move may also allow a shorter win, which is the plainer lesson. */
        g_assert_true(g_pattern_match_simple("Misses a*win*", reason) ||
                      g_str_has_prefix(node->assessment->fact.kind->id, "allows-"));
        missed++;
    }
    g_test_message("%u wins missed, %u kept", missed, kept);
    g_assert_cmpuint(missed, >, kept);
}

void add_solved_tests(void)
{
    g_test_add_func("/solved/clone-endings", test_clone_endings);
    g_test_add_func("/solved/missed-wins", test_missed_wins);
}
