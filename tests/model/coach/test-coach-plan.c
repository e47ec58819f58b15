/* What a review looks at, with made-up answers. */
#include "test-coach.h"

#include "sw-lesson-choice.h"
#include "sw-review-plan.h"

#define FALSE_ALARM 15
#define REAL_ERROR 19

static const SwTopic topic = {"Look first", "Look.", SW_SIGHT_GLANCE};
static const SwFactKind oversight = {"test", NULL, &topic};

/* Every move seems a blunder, so the close looks run out long before the last ones. */
static void answer(SwReviewPlan *plan, const SwReviewJob *job)
{
    g_autoptr(SwRequest) request = job->request;
    g_autoptr(SwAnalysis) analysis = request ? sw_analysis_new() : NULL;
    gboolean sees_through =
        job->look == SW_LOOK_CLOSE && (job->stop == FALSE_ALARM - 1 || job->stop == FALSE_ALARM);
    if (request) {
        SwPoint unplayed = sw_point(1 + 2 * (int)(job->stop % 4), 1 + 2 * (int)(job->stop / 4 % 4));
        analysis->nodes = request->limits.nodes;
        sw_analysis_add(analysis, sw_move_to(unplayed))->win_chance = sees_through    ? 0.5
                                                                      : job->stop % 2 ? 0.35
                                                                                      : 0.65;
    } else if (job->stop == FALSE_ALARM || job->stop == REAL_ERROR) {
        plan->line.stops[job->stop].fact = (SwFact){&oversight};
    }
    sw_review_plan_finish(plan, job, analysis);
}

static void test_a_lesson_rests_on_close_looks(void)
{
    g_autoptr(SwGame) game = game_after(LONG_GAME);
    g_autoptr(SwRecord) record = sw_record_copy(sw_game_get_record(game));
    SwReviewPlan plan;
    SwReviewJob job;
    sw_record_set_info(record, SW_INFO_RESULT, "W+R");
    sw_review_plan_init(&plan, record, record->root, sw_node_line_end(record->root),
                        (SwReviewEffort){.nodes = SAMPLE_NODES});
    while (sw_review_plan_next(&plan, &job))
        answer(&plan, &job);

    const SwStop *stops = plan.line.stops;
    SwLessons found = sw_record_get_lessons(plan.line.record);
    g_assert_cmpint(sw_node_grade(stops[FALSE_ALARM].node), ==, SW_GRADE_GOOD);
    g_assert_cmpuint(found.count, ==, 1);
    g_assert_true(found.lessons[0].node == stops[REAL_ERROR].node);
    g_assert_true(sw_node_topic(found.lessons[0].node) == &topic);
    g_assert_nonnull(stops[REAL_ERROR - 1].analyses[SW_LOOK_CLOSE]);
    g_assert_nonnull(stops[REAL_ERROR].analyses[SW_LOOK_CLOSE]);
    g_assert_null(stops[REAL_ERROR - 2].analyses[SW_LOOK_CLOSE]);
    sw_review_plan_clear(&plan);
}

void add_plan_tests(void)
{
    g_test_add_func("/coach/plan/lessons-rest-on-close-looks", test_a_lesson_rests_on_close_looks);
}
