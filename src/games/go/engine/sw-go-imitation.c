#include "sw-go-imitation.h"

#include "sw-random.h"

#include <math.h>

/* A move that looks like a gift is played only where people are this likely to. */
#define TEMPTING 0.04F
#define SETTLED 0.8F
#define LEAST_URGENCY 1e-4F

/* As in tools/train/go/network.py. */
static const double imitated_grades[SW_GO_IMITATED_GRADES] = {-25, -15, -5, 10};

void sw_go_predict_person(const SwGoBoard *board, double grade, int symmetry, float policy[SW_GO_MAX_POINTS])
{
    g_autoptr(SwGoNetwork) network = sw_go_network_new(sw_go_people_weights(), NULL, board);
    float shares[SW_GO_IMITATED_GRADES] = {0};
    int above = 1;

    while (above + 1 < SW_GO_IMITATED_GRADES && imitated_grades[above] < grade)
        above++;
    double part =
        (grade - imitated_grades[above - 1]) / (imitated_grades[above] - imitated_grades[above - 1]);
    shares[above] = (float)CLAMP(part, 0, 1);
    shares[above - 1] = 1 - shares[above];
    sw_go_network_imitate(network, board, symmetry, shares, policy);
}

static bool is_alone_on_edge(const SwGoBoard *board, int point)
{
    for (int i = 0; i < 8; i++) {
        if (sw_go_is_stone(sw_go_color(board, point + board->steps[i])))
            return false;
    }
    return sw_go_board_line(board, point) == 1;
}

static bool looks_like_gift(const SwGoBoard *board, const SwGoEvaluation *evaluation, int point)
{
    return fabsf(evaluation->ownership[point]) > SETTLED || is_alone_on_edge(board, point) ||
           sw_go_board_liberties_after(board, board->to_move, point, 2) < 2;
}

guint sw_go_draw_thoughts(const SwLimits *limits, const SwGoBoard *board, const SwGoEvaluation *evaluation,
                          SwGoEdge *edges, guint count)
{
    const SwImitation *person = &limits->imitation;
    SwRandom random = {sw_mix(limits->seed) ^ board->hash};
    float weights[SW_GO_MAX_POINTS];
    double total = 0;
    guint drawn = 0;

    if (person->moves == 0)
        return count;
    sw_go_predict_person(board, person->grade, (int)sw_random_below(&random, SW_GO_SYMMETRIES), weights);
    for (guint i = 0; i < count; i++) {
        float *weight = &weights[edges[i].point];

        if (*weight < TEMPTING && looks_like_gift(board, evaluation, edges[i].point))
            *weight = 0;
        /* No game shows anybody weaker than 25 kyu, so such a player is made to miss the urgent points. */
        *weight = powf(*weight, 1 / (float)person->looseness) /
                  powf(edges[i].prior + LEAST_URGENCY, (float)limits->inattention);
        total += *weight;
    }
    /* The same move may come to mind twice, so a person who is sure thinks of nothing else. */
    for (guint draws = 0; total > 0 && draws < person->moves; draws++) {
        double left = sw_random_unit(&random) * total;
        guint i = 0;

        while (i + 1 < count && (left -= weights[edges[i].point]) >= 0)
            i++;
        if (i < drawn)
            continue;
        SwGoEdge edge = edges[i];
        edges[i] = edges[drawn];
        edges[drawn++] = edge;
    }
    return drawn > 0 ? drawn : count;
}
