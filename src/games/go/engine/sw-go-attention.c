#include "sw-go-attention.h"

#include "sw-random.h"

#include <math.h>

/* A move that the network is sure of catches the eye this many times more than the least likely one. */
#define OBVIOUSNESS 20
/* With fewer to compare, the choice would be random rather than weak. */
#define FEWEST_NOTICED 2

/* Even beginners do not play for no reason where everything is decided. */
static double salience(const SwGoEvaluation *evaluation, const SwGoEdge *edge)
{
    if (edge->prior < 0.02F && fabsf(evaluation->ownership[edge->point]) > 0.7F)
        return 0;
    return 1 + OBVIOUSNESS * edge->prior * edge->prior;
}

guint sw_go_keep_noticed(const SwLimits *limits, const SwGoBoard *board, const SwGoEvaluation *evaluation,
                         SwGoEdge *edges, guint count)
{
    SwRandom random = {sw_mix(limits->seed) ^ board->hash};
    guint salient = 0;
    double total = 0;

    for (guint i = 0; i < count; i++) {
        salient += salience(evaluation, &edges[i]) > 0;
        total += salience(evaluation, &edges[i]);
    }
    if (limits->inattention <= 0 || salient == 0)
        return count;

    guint noticed = MIN(salient, FEWEST_NOTICED + (guint)((1 - limits->inattention) * salient));
    for (guint kept = 0; kept < noticed; kept++) {
        double draw = sw_random_unit(&random) * total;
        guint i = kept;

        while (i + 1 < count && (draw -= salience(evaluation, &edges[i])) >= 0)
            i++;
        SwGoEdge edge = edges[i];
        edges[i] = edges[kept];
        edges[kept] = edge;
        total -= salience(evaluation, &edge);
    }
    return noticed;
}
