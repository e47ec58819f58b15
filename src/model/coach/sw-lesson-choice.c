#include "sw-lesson-choice.h"

#include "sw-result.h"

#include <stdlib.h>

/* Losing this share of the board is as bad as losing the whole winning chance. */
#define RUINOUS_SHARE 0.15
/* About one sight. */
#define REACH_WORTH 0.6
#define FIGHT_PLIES 4
/* Over two sights. */
#define MINOR_WORTH (-1.5)
/* A proven loss that no reason explains joins the lessons while its player has fewer than this. */
#define ROOM_FOR_AMOUNTS 2

typedef struct {
    const SwNode *node;
    guint number;
    double worth;
    guint lesson; /* from 1, in the order in which they were formed; or 0 */
} Error;

typedef struct {
    gboolean is_taught[2]; /* by sw_side() */
    SwColor loser;         /* SW_EMPTY where there is none */
} Pupils;

static Pupils find_pupils(const SwRecord *record)
{
    const SwNode *end = sw_node_line_end(record->root);
    g_autoptr(SwPosition) position = sw_record_position_at(record, end);
    SwOutcome outcome = sw_result_to_outcome(record->info[SW_INFO_RESULT]);
    Pupils pupils = {.loser = SW_EMPTY};
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        guint seat = sw_turn_seat(sw_position_turn(position), color);
        pupils.is_taught[sw_side(color)] =
            record->seats[seat].kind == SW_PLAYER_PERSON || record->seats[!seat].kind != SW_PLAYER_PERSON;
    }
    if (outcome.winner != SW_EMPTY)
        pupils.loser = sw_opponent(outcome.winner);
    else if (end->assessment && end->assessment->value.win_chance != 0.5)
        pupils.loser = end->assessment->value.win_chance < 0.5 ? SW_BLACK : SW_WHITE;
    return pupils;
}

/* A stronger engine too often sees no fault in such a move. */
static gboolean is_minor(const SwNode *node)
{
    return sw_node_grade(node) < SW_GRADE_MISTAKE || node->assessment->fact.is_doubtful;
}

/* What could be seen comes first, and the cost decides between sights that are close. */
static double worth_of(const SwNode *node, const SwConfig *config)
{
    static const double by_sight[] = {
        [SW_SIGHT_JUDGEMENT] = 2, [SW_SIGHT_READING] = 2.6, [SW_SIGHT_GLANCE] = 3.2};
    const SwAssessment *assessment = node->assessment;
    double cost =
        MAX(assessment->loss, assessment->points_lost / (RUINOUS_SHARE * config->width * config->height));
    const SwTopic *topic = sw_node_topic(node);
    return (topic ? by_sight[topic->sight] : 0) + REACH_WORTH * assessment->fact.reach + MIN(cost, 1) +
           (is_minor(node) ? MINOR_WORTH : 0);
}

static gboolean touch(SwPoint a, SwPoint b)
{
    return a != SW_NO_POINT && b != SW_NO_POINT && abs(sw_point_column(a) - sw_point_column(b)) <= 1 &&
           abs(sw_point_row(a) - sw_point_row(b)) <= 1;
}

static gboolean share_a_stone(const SwFact *a, const SwFact *b)
{
    for (guint i = 0; i < a->point_count; i++)
        for (guint j = 0; j < b->point_count; j++)
            if (a->points[i] == b->points[j])
                return TRUE;
    return FALSE;
}

static gboolean is_tactical(const Error *error)
{
    const SwTopic *topic = sw_node_topic(error->node);
    return topic && topic->sight >= SW_SIGHT_READING;
}

/* A fight may be left for a long time, but then only the same stones and the same point show that it is one.
 */
static gboolean are_one_fight(const Error *first, const Error *second)
{
    const SwAssessment *a = first->node->assessment, *b = second->node->assessment;
    gboolean same_point = a->line[0].to == b->line[0].to, same_stones = share_a_stone(&a->fact, &b->fact);
    if (abs((int)first->number - (int)second->number) > FIGHT_PLIES)
        return same_point && same_stones && is_tactical(first) && is_tactical(second);
    return same_point || (same_stones && touch(a->line[0].to, b->line[0].to));
}

static void gather_fight(GArray *errors, Error *leader)
{
    g_autoptr(GPtrArray) fight = g_ptr_array_new();
    g_ptr_array_add(fight, leader);
    for (guint reached = 0; reached < fight->len; reached++) {
        for (guint i = 0; i < errors->len; i++) {
            Error *other = &g_array_index(errors, Error, i);
            if (!other->lesson && are_one_fight(fight->pdata[reached], other)) {
                other->lesson = leader->lesson;
                g_ptr_array_add(fight, other);
            }
        }
    }
}

/* Whatever was played in its place, misjudging the same point again is the same lesson. */
static gboolean repeats(const Error *error, const Error *leader)
{
    return sw_node_topic(error->node) == sw_node_topic(leader->node) ||
           (!is_tactical(error) && !is_tactical(leader) &&
            error->node->assessment->line[0].to == leader->node->assessment->line[0].to);
}

static SwLesson form_lesson(GArray *errors, Error *leader, guint number)
{
    SwLesson lesson = {leader->node};
    const SwTopic *topic = sw_node_topic(leader->node);
    gboolean is_in = FALSE;
    leader->lesson = number;
    gather_fight(errors, leader);
    for (guint i = 0; i < errors->len; i++) {
        Error *other = &g_array_index(errors, Error, i);
        if (!other->lesson && topic && repeats(other, leader) &&
            other->node->content.mover == leader->node->content.mover)
            other->lesson = number;
        is_in |= other == leader;
        if (other->lesson == number && lesson.move_count + !is_in < SW_MAX_LESSON_MOVES)
            lesson.moves[lesson.move_count++] = other->node;
    }
    return lesson;
}

static gboolean may_lead(const Error *error, guint lessons_so_far, gboolean is_loser)
{
    const SwNode *node = error->node;
    if (error->lesson || lessons_so_far == SW_LESSONS_EACH)
        return FALSE;
    if (lessons_so_far == 0 && is_loser)
        return TRUE;
    if (sw_node_topic(node))
        return !is_minor(node) || (lessons_so_far == 0 && sw_node_grade(node) == SW_GRADE_BLUNDER);
    return lessons_so_far < ROOM_FOR_AMOUNTS && sw_node_grade(node) == SW_GRADE_BLUNDER &&
           (node->assessment->value.proven || sw_node_had_forced_win(node));
}

/* A loser who made no error still has a costliest move. */
static GArray *list_errors(const SwRecord *record, SwColor loser)
{
    GArray *errors = g_array_new(FALSE, FALSE, sizeof(Error));
    Error slip = {0};
    gboolean loser_erred = FALSE;
    guint number = 0;
    for (const SwNode *node = record->root; node; node = node->first_child) {
        number += node->content.mover != SW_EMPTY;
        if (sw_node_grade(node) < SW_GRADE_GOOD)
            continue;
        Error error = {node, number, worth_of(node, &record->config)};
        if (sw_node_is_error(node))
            g_array_append_val(errors, error);
        if (node->content.mover != loser)
            continue;
        loser_erred |= sw_node_is_error(node);
        if (node->assessment->loss + node->assessment->points_lost > 0 &&
            (!slip.node || error.worth > slip.worth))
            slip = error;
    }
    guint place = 0;
    while (place < errors->len && g_array_index(errors, Error, place).number < slip.number)
        place++;
    if (!loser_erred && slip.node)
        g_array_insert_val(errors, place, slip);
    return errors;
}

static void choose(const SwRecord *record, const Pupils *pupils, SwLessons *chosen)
{
    g_autoptr(GArray) errors = list_errors(record, pupils->loser);
    guint counts[2] = {0};
    /* The loser picks first, so that no fight which both misjudged leaves them without a lesson. */
    for (gboolean losers_only = pupils->loser != SW_EMPTY;; losers_only = FALSE) {
        Error *leader = NULL;
        for (guint i = 0; i < errors->len; i++) {
            Error *error = &g_array_index(errors, Error, i);
            SwColor mover = error->node->content.mover;
            if (pupils->is_taught[sw_side(mover)] && (!losers_only || mover == pupils->loser) &&
                may_lead(error, counts[sw_side(mover)], mover == pupils->loser) &&
                (!leader || error->worth > leader->worth))
                leader = error;
        }
        if (!leader && !losers_only)
            return;
        if (!leader)
            continue;
        guint rank = chosen->count++;
        for (; rank > 0 && worth_of(chosen->lessons[rank - 1].node, &record->config) < leader->worth; rank--)
            chosen->lessons[rank] = chosen->lessons[rank - 1];
        chosen->lessons[rank] = form_lesson(errors, leader, chosen->count);
        counts[sw_side(leader->node->content.mover)]++;
    }
}

void sw_record_choose_lessons(SwRecord *record)
{
    Pupils pupils = find_pupils(record);
    SwLessons chosen = {0};
    choose(record, &pupils, &chosen);
    for (guint rank = 0; rank < chosen.count; rank++) {
        const SwLesson *lesson = &chosen.lessons[rank];
        lesson->node->assessment->leads_lesson = TRUE;
        for (guint i = 0; i < lesson->move_count; i++)
            lesson->moves[i]->assessment->lesson = rank + 1;
    }
}

SwLessons sw_record_get_lessons(const SwRecord *record)
{
    Pupils pupils = find_pupils(record);
    SwLessons found = {0};
    const SwNode *leaders[SW_MAX_LESSONS + 1] = {0};
    for (const SwNode *node = record->root; node; node = node->first_child) {
        if (sw_node_grade(node) == SW_GRADE_NONE)
            continue;
        const SwNode **praised = &found.praised[sw_side(node->content.mover)];
        if (node->assessment->leads_lesson)
            leaders[node->assessment->lesson] = node;
        if (pupils.is_taught[sw_side(node->content.mover)] &&
            node->assessment->merit > (*praised ? (*praised)->assessment->merit : SW_MERIT_NONE))
            *praised = node;
    }
    for (guint rank = 1; rank <= SW_MAX_LESSONS; rank++)
        if (leaders[rank])
            found.lessons[found.count++] = sw_lesson_led_by(leaders[rank]);
    if (found.count == 0)
        choose(record, &pupils, &found);
    return found;
}
