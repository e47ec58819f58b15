/* Plays every step of every course, right and wrong. The rules and the engines must bear out its SWGOAL. */
#include "sw-go-reading.h"
#include "sw-go-rules.h"
#include "sw-model-test.h"
#include "sw-profile.h"
#include "sw-tutor.h"

#define READING_NODES 20000
#define SEARCH_NODES 3000

typedef struct {
    const SwRecord *record;
    const SwPosition *before, *after;
    SwMove move;
    SwPoint marked[SW_MAX_POINTS];
    guint marked_count;
} Try;

static const SwGoBoard *board_of(const SwPosition *position)
{
    return &sw_go_position(position)->board;
}

static int stone_at(const Try *try, guint index)
{
    return sw_go_point_from(board_of(try->after), try->marked[index]);
}

static gboolean is_ringed(const Try *try)
{
    const GArray *marks = try->record->root->content.extras->marks;
    for (guint i = 0; i < marks->len; i++)
        if (g_array_index(marks, SwMark, i).kind == SW_MARK_CIRCLE &&
            g_array_index(marks, SwMark, i).point == try->move.to)
            return sw_position_judge(try->before, try->move).verdict == SW_LEGAL;
    return FALSE;
}

static gboolean takes(const Try *try)
{
    return sw_position_point(try->after, try->marked[0]) == SW_EMPTY;
}

static gboolean gives_atari(const Try *try)
{
    for (guint i = 0; i < try->marked_count; i++)
        if (sw_go_liberties(board_of(try->after), stone_at(try, i)) != 1)
            return FALSE;
    return TRUE;
}

static gboolean escapes(const Try *try)
{
    return sw_go_liberties(board_of(try->after), stone_at(try, 0)) > 1;
}

static gboolean are_joined(const Try *try, const SwGoBoard *board)
{
    return sw_go_chain(board, stone_at(try, 0)) == sw_go_chain(board, stone_at(try, try->marked_count - 1));
}

static gboolean connects(const Try *try)
{
    return are_joined(try, board_of(try->after));
}

static gboolean cuts(const Try *try)
{
    SwMove moves[SW_MAX_MOVES];
    for (guint i = sw_position_legal_moves(try->after, moves); i-- > 0;) {
        g_autoptr(SwPosition) next = sw_position_copy(try->after);
        sw_position_play(next, moves[i]);
        if (are_joined(try, board_of(next)))
            return FALSE;
    }
    return TRUE;
}

static gboolean catches(const Try *try)
{
    return sw_go_read_capture(board_of(try->after), stone_at(try, 0), SW_GO_WHITE, READING_NODES).fate ==
           SW_GO_FATE_DEAD;
}

static SwGoFate fate_of(const Try *try)
{
    return sw_go_read_life(board_of(try->after), stone_at(try, 0), SW_GO_WHITE, READING_NODES).fate;
}

static gboolean lives(const Try *try)
{
    return fate_of(try) == SW_GO_FATE_ALIVE;
}

static gboolean kills(const Try *try)
{
    return fate_of(try) == SW_GO_FATE_DEAD;
}

static gboolean passes(const Try *try)
{
    return sw_move_is_pass(try->move);
}

static gboolean fouls(const Try *try)
{
    return sw_position_judge(try->before, try->move).verdict == SW_LOSING;
}

/* Within how many plies the mover provably wins, or loses for a negative number; 0 for neither. */
static int forecast(const SwPosition *before, SwMove move)
{
    SwColor mover = sw_position_turn(before).color;
    g_autoptr(SwRequest) request = sw_request_new(before);
    sw_request_add_move(request, mover, move);
    SwOutcome outcome = sw_position_outcome(request->position);
    if (outcome.reason)
        return outcome.winner == mover ? 1 : -1;
    static SwEngine *engines[2];
    SwEngine **engine = &engines[before->config.variant->stones_flip != FALSE];
    if (!*engine)
        *engine = before->config.variant->create_engine();
    request->limits = (SwLimits){.nodes = SEARCH_NODES, .memory_bytes = 1 << 20};
    g_autoptr(SwAnalysis) analysis = sw_engine_search(*engine, request, NULL, NULL);
    const SwCandidate *best = sw_analysis_candidate(analysis, 0);
    return best->proven
               ? (int)(best->plies_to_end + 1) * (sw_chance_for(mover, best->win_chance) == 1 ? 1 : -1)
               : 0;
}

/* A slower win than the step's own is not what it asks for. */
static gboolean wins(const Try *try)
{
    int own = forecast(try->before, try->record->root->first_child->content.move);
    int plies = own > 1 || sw_position_outcome(try->after).reason ? forecast(try->before, try->move) : 0;
    return plies > 0 && plies <= own;
}

static gboolean holds(const Try *try)
{
    return forecast(try->before, try->move) >= 0;
}

static double lead_after(const SwPosition *position, SwMove move)
{
    g_autoptr(SwPosition) next = sw_position_copy(position);
    sw_position_play(next, move);
    return sw_position_tally(next).counts[0] - sw_position_tally(next).counts[1];
}

static gboolean gains_most(const Try *try)
{
    SwMove moves[SW_MAX_MOVES];
    for (guint i = sw_position_legal_moves(try->before, moves); i-- > 0;)
        if (lead_after(try->before, moves[i]) > lead_after(try->before, try->move))
            return FALSE;
    return TRUE;
}

static const struct {
    const char *name;
    gboolean (*is_met)(const Try *try);
} goals[] = {
    {"rings", is_ringed},  {"take", takes},      {"atari", gives_atari}, {"escape", escapes},
    {"connect", connects}, {"cut", cuts},        {"catch", catches},     {"live", lives},
    {"kill", kills},       {"count", passes},    {"foul", fouls},        {"win", wins},
    {"hold", holds},       {"most", gains_most},
};

static gboolean meets_goal(const SwRecord *record, const char *goal, const SwPosition *before, SwMove move)
{
    g_autoptr(SwPosition) after = sw_position_copy(before);
    sw_position_play(after, move);
    Try try = {record, before, after, move};
    const GArray *marks = record->root->content.extras->marks;
    for (guint i = 0; marks && i < marks->len; i++)
        if (g_array_index(marks, SwMark, i).kind == SW_MARK_TRIANGLE)
            try.marked[try.marked_count++] = g_array_index(marks, SwMark, i).point;
    for (guint i = 0; i < G_N_ELEMENTS(goals); i++)
        if (g_str_equal(goals[i].name, goal))
            return goals[i].is_met(&try);
    g_error("There is no goal “%s”", goal);
}

static const SwNode *find_branch(const SwNode *question, SwMove move)
{
    for (const SwNode *branch = question->first_child; branch; branch = branch->next_sibling)
        if (branch->content.mover != SW_EMPTY && sw_move_equal(branch->content.move, move))
            return branch;
    return NULL;
}

static void settle(void)
{
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static void check_figures(SwExercise *tutor)
{
    g_auto(SwStatus) status = sw_exercise_describe(tutor);
    SwTally tally = sw_position_tally(sw_game_get_head_position(sw_exercise_view(tutor).game));
    g_autofree char *figures = g_strdup_printf("win by %g to %g.", tally.counts[0], tally.counts[1]);
    if (strstr(status.detail, "win by"))
        g_assert_nonnull(strstr(status.detail, figures));
}

/* Tries every legal move at the question, and goes on with the right ones. Returns the branches that it met.
 */
static guint try_everything(SwExercise *tutor, const SwRecord *record, const SwNode *question)
{
    SwGame *game = sw_exercise_view(tutor).game;
    g_autoptr(SwPosition) before = sw_position_copy(sw_game_get_head_position(game));
    const char *goal = question->parent ? NULL : sw_content_find_kept(&question->content, "SWGOAL");
    SwMove moves[SW_MAX_MOVES];
    guint met = 0;
    for (guint i = sw_position_legal_moves(before, moves); i-- > 0;) {
        const SwNode *branch = find_branch(question, moves[i]);
        gboolean is_right = branch && !sw_content_find_kept(&branch->content, "BM");
        if (goal && meets_goal(record, goal, before, moves[i]) != is_right) {
            g_test_message("%s is taken for %s", sw_move_print(&record->config, moves[i]).text,
                           is_right ? "right" : "wrong");
            g_test_fail();
        }
        sw_exercise_try(tutor, moves[i]);
        settle();
        met += branch != NULL;
        guint played = sw_node_move_number(sw_game_get_head(game));
        if (!is_right) {
            g_assert_cmpint(sw_exercise_view(tutor).state, ==, SW_EXERCISE_REFUTED);
            g_assert_true(!branch || played == sw_node_move_number(sw_node_line_end((SwNode *)branch)));
        } else if (branch->first_child && branch->first_child->first_child) {
            g_assert_cmpint(sw_exercise_view(tutor).state, ==, SW_EXERCISE_ASKING);
            g_assert_cmpuint(try_everything(tutor, record, branch->first_child), >, 0);
        } else {
            g_assert_cmpint(sw_exercise_view(tutor).state, ==, SW_EXERCISE_SOLVED);
            check_figures(tutor);
        }
        sw_exercise_ask_again(tutor);
        g_assert_cmpuint(sw_position_hash(sw_game_get_position(game)), ==, sw_position_hash(before));
    }
    guint branches = 0;
    for (const SwNode *branch = question->first_child; branch->next_sibling; branch = branch->next_sibling)
        branches++;
    g_assert_cmpuint(met, ==, branches);
    g_assert_cmpint(sw_node_last_child(question)->content.mover, ==, SW_EMPTY);
    return met;
}

static void test_course(gconstpointer data)
{
    const SwCourse *course = sw_course_for(data);
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    SwProgress *progress = sw_progress_get(workspace);
    g_autoptr(SwExercise) tutor = sw_tutor_new(course, 0, progress);
    sw_exercise_set_pace(0);
    for (guint step = 0; step < course->steps->len; step++) {
        const SwRecord *record = course->steps->pdata[step];
        g_test_message("%s", record->info[SW_INFO_TITLE]);
        g_assert_cmpuint(record->warnings->len, ==, 0);
        g_assert_cmpuint(sw_course_find_next(course, progress), ==, step);
        if (record->root->first_child) {
            g_assert_cmpuint(try_everything(tutor, record, record->root), >, 0);
        } else {
            g_autoptr(SwGame) game = sw_tutor_create_game(SW_TUTOR(tutor));
            g_assert_cmpuint(sw_game_count_people(game), ==, 1);
        }
        g_assert_cmpuint(sw_course_count_done(course, progress), ==, step + 1);
        sw_exercise_next(tutor);
    }
    g_assert_cmpint(sw_exercise_view(tutor).state, ==, SW_EXERCISE_OVER);
    sw_progress_flush(progress);
}

static void test_hints_and_answer(void)
{
    const SwCourse *course = sw_course_for(sw_variant_find("go", NULL));
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    g_autoptr(SwExercise) tutor = sw_tutor_new(course, 2, sw_progress_get(workspace));
    SwPoint answer = sw_test_move(sw_game_get_config(sw_exercise_view(tutor).game), "d3").to;
    SwExerciseView view = sw_exercise_view(tutor);
    g_assert_false(sw_point_set_has(&view.hints, answer));
    sw_exercise_give_hint(tutor);
    view = sw_exercise_view(tutor);
    g_assert_true(sw_point_set_has(&view.hints, answer));
    sw_exercise_give_hint(tutor);
    g_auto(SwStatus) status = sw_exercise_describe(tutor);
    g_assert_cmpstr(status.headline, ==, "Hint: D3");
    sw_exercise_give_answer(tutor);
    g_assert_cmpint(sw_position_point(sw_game_get_position(view.game), answer), ==, SW_BLACK);
    g_assert_false(sw_course_is_done(course, 2, sw_progress_get(workspace)));
    sw_progress_flush(sw_progress_get(workspace));
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_set_nonfatal_assertions();
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        g_autofree char *path = g_strconcat("/course/", (*variant)->name, NULL);
        if (g_strcmp0((*variant)->course, (*variant)->name) == 0)
            g_test_add_data_func(path, *variant, test_course);
    }
    g_test_add_func("/course/hints-and-answer", test_hints_and_answer);
    return g_test_run();
}
