/* Other people's problems: their marks, their trees, and the solver where those end. */
#include "solving.h"
#include "sw-attempt.h"
#include "sw-formats.h"
#include "sw-problem-marks.h"
#include "sw-problem-set.h"
#include "sw-trial.h"

/* White has three in a row along the edge, so B1 kills. */
#define CORNER "(;GM[1]SZ[9]AB[af][bf][cf][df][ef][eg][eh][ei]AW[ag][bg][cg][dg][ah][bh][ch][dh][di]"

static GPtrArray *parse(const char *sgf)
{
    g_autoptr(GBytes) bytes = g_bytes_new(sgf, strlen(sgf));
    return sw_records_parse(bytes, NULL, NULL);
}

static SwExercise *attempt(const char *rest)
{
    g_autofree char *sgf = g_strconcat(CORNER, rest, ")", NULL);
    g_autoptr(GPtrArray) records = parse(sgf);
    const SwNode *start = sw_record_find_problem(records->pdata[0]);
    g_assert_true(sw_problem_is_declared(start));
    g_autoptr(SwPuzzle) puzzle = sw_puzzle_new(records->pdata[0], start);
    return sw_attempt_new(puzzle, (SwDisguise){0});
}

static void test_conventions(void)
{
    static const char *const trees[] = {
        "(;B[ci];W[bi]C[Not correct])(;B[bi]C[Correct])",
        "(;B[ci];W[bi]C[That is correct shape, but too slow])(;B[bi]C[Also correct. Anything else is wrong.])",
        "(;B[ci]C[The correct move is elsewhere];W[bi])(;B[bi]C[Well doneRIGHT])",
        "(;B[ci];W[bi]C[All right for White])(;B[bi]C[+])",
        "(;B[ci]BM[1];W[bi])(;B[bi]TE[1])",
        "(;B[ci];W[bi]GW[1])(;B[bi]GB[1])",
        "(;B[ci]C[Incorrect];W[bi])(;B[bi]C[This is the correct move])",
        "(;B[ci]C[不正解];W[bi])(;B[bi]C[正解图])",
        "(;B[ci]C[실패];W[bi])(;B[bi]C[정해])",
        "(;N[失败图];B[ci];W[bi])(;N[正解图];B[bi])",
        "C[Black to kill](;B[bi])(;B[ci];W[bi])",
        "C[Black to kill](;B[ci];W[bi]WV[])(;B[bi])",
    };
    for (guint i = 0; i < G_N_ELEMENTS(trees); i++) {
        g_test_message("%s", trees[i]);
        g_autoptr(SwExercise) exercise = attempt(trees[i]);
        g_assert_cmpint(solving_try(exercise, "c1"), ==, SW_EXERCISE_REFUTED);
        sw_test_assert_line(sw_exercise_view(exercise).game, "Start C1 B1");
        sw_exercise_ask_again(exercise);
        g_assert_cmpint(solving_try(exercise, "b1"), ==, SW_EXERCISE_SOLVED);
        g_assert_true(sw_exercise_view(exercise).has_failed);
    }
}

static void test_whole_lines_are_joined(void)
{
    g_autoptr(SwExercise) exercise =
        attempt("(;B[bi]C[失败图];W[ai];B[ha];W[ci])(;B[bi]C[正解图];W[ai];B[ci])");
    g_assert_cmpint(solving_try(exercise, "b1"), ==, SW_EXERCISE_ASKING);
    g_assert_cmpint(solving_try(exercise, "h9"), ==, SW_EXERCISE_REFUTED);
    sw_exercise_ask_again(exercise);
    sw_test_assert_line(sw_exercise_view(exercise).game, "Start B1 A1");
    g_assert_cmpint(solving_try(exercise, "c1"), ==, SW_EXERCISE_SOLVED);

    g_assert_cmpint(solving_try(exercise, "j9 j8"), ==, SW_EXERCISE_SOLVED);
    g_assert_cmpint(sw_exercise_view(exercise).shown.width, ==, 0);
    sw_exercise_ask_again(exercise);
    sw_test_assert_line(sw_exercise_view(exercise).game, "Start B1 A1 C1 J9");
}

static void test_a_game_is_no_problem(void)
{
    g_autoptr(GPtrArray) records =
        parse("(;SZ[9]HA[2]AB[cc][gg]C[White to play];W[ee]C[Correct])" CORNER ";B[bi]C[A study])");
    g_assert_null(sw_record_find_problem(records->pdata[0]));
    g_assert_false(sw_problem_is_declared(sw_record_find_problem(records->pdata[1])));
}

static void test_solver_takes_over(void)
{
    g_autoptr(SwExercise) marked = attempt(";B[bi]C[Correct]");
    g_assert_cmpint(solving_try(marked, "a1"), ==, SW_EXERCISE_REFUTED);
    solving_assert_says(marked, "Not quite", "group");

    g_autoptr(SwExercise) bare = attempt("C[problem 1, white to play]");
    solving_assert_says(bare, "White to move", "problem 1");
    g_assert_cmpint(solving_try(bare, "c1"), ==, SW_EXERCISE_REFUTED);
    sw_exercise_ask_again(bare);
    g_assert_cmpint(solving_try_move(bare, solving_ask_for_move(bare)), ==, SW_EXERCISE_SOLVED);
    sw_test_assert_line(sw_exercise_view(bare).game, "Start B1");

    /* The solver would kill, so it has not understood what this author wants. */
    g_autoptr(SwExercise) other = attempt(";B[hb]C[Correct]");
    g_assert_cmpint(solving_try(other, "b1"), ==, SW_EXERCISE_ASKING);
    solving_assert_says(other, "Black to move", "the solver is unsure");
    g_assert_false(sw_exercise_view(other).has_failed);
}

static gboolean is_marked_below(const SwNode *top)
{
    for (const SwNode *node = top; node; node = sw_node_walk(node, top))
        if (node->content.extras->comment &&
            g_regex_match_simple("^\\s*(Correct|Also correct)", node->content.extras->comment, 0, 0))
            return TRUE;
    return FALSE;
}

/* Every try in the tree, whichever reply led to it. */
static void check_tree(const SwPuzzle *puzzle)
{
    const SwNode *root = puzzle->record->root;
    for (const SwNode *node = root; (node = sw_node_walk(node, root));) {
        if (node->content.mover != root->content.to_move)
            continue;
        g_autoptr(SwPosition) position = sw_record_position_at(puzzle->record, node->parent);
        if (sw_position_judge(position, node->content.move).verdict == SW_ILLEGAL)
            continue;
        g_autoptr(SwTrial) trial =
            sw_trial_judge(&(SwStage){position, node->parent}, (SwDisguise){0}, node->content.move);
        g_assert_cmpint(trial->kind >= SW_RULED_RIGHT, ==, is_marked_below(node));
    }
    g_autoptr(SwExercise) exercise = sw_attempt_new((SwPuzzle *)puzzle, (SwDisguise){0});
    const SwRecord *shown = sw_game_get_record(sw_exercise_view(exercise).game);
    g_assert_true(!shown->root->first_child && !shown->root->content.extras->comment);
    while (sw_exercise_view(exercise).state == SW_EXERCISE_ASKING)
        solving_try_move(exercise, solving_ask_for_move(exercise));
    g_assert_cmpint(sw_exercise_view(exercise).state, ==, SW_EXERCISE_SOLVED);
}

static void test_real_collections(void)
{
    g_autofree char *path = sw_test_shared_path("go/problems");
    if (!path)
        return;
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    g_autoptr(GPtrArray) failures = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) puzzles = sw_folder_list_problems(folder, failures, NULL);
    guint answered = 0;
    for (guint i = 0; i < puzzles->len; i++) {
        const SwPuzzle *puzzle = puzzles->pdata[i];
        g_test_message("%s", g_file_peek_path(puzzle->file));
        if (puzzle->record->root->first_child) {
            check_tree(puzzle);
            answered++;
        }
    }
    g_assert_cmpuint(failures->len, ==, 0);
    g_assert_cmpuint(answered, ==, 210);
    g_assert_cmpuint(puzzles->len - answered, ==, 520 + 347 + 183);
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    sw_exercise_set_pace(0);
    g_test_add_func("/problems/conventions", test_conventions);
    g_test_add_func("/problems/whole-lines-are-joined", test_whole_lines_are_joined);
    g_test_add_func("/problems/a-game-is-no-problem", test_a_game_is_no_problem);
    g_test_add_func("/problems/solver-takes-over", test_solver_takes_over);
    g_test_add_func("/problems/real-collections", test_real_collections);
    return g_test_run();
}
