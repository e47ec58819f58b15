#include "survey.h"

#define UNROLL _Pragma("GCC unroll 4")

typedef struct {
    Lanes lines[SW_DIRECTIONS][2 * SW_GRID_STRIDE];
} Traffic;

static Lanes total_term(Row *const *rows, SwShapeTerm term)
{
    return rows[0]->terms[term] + rows[1]->terms[term] + rows[2]->terms[term] + rows[3]->terms[term];
}

static void sweep(Survey *survey, int view, int upwards)
{
    Traffic traffic = {0};
    SW_FOR_EACH_INDEX (n, survey->count) {
        Surveyed *at = &survey->cells[upwards ? survey->count - 1 - n : n];
        Row *const *rows = at->rows[view];
        Lanes own = upwards ? at->features.own[view] : positive_part(total_term(rows, SW_TERM_OWN));
        Lanes joint = upwards ? at->features.joint[view] : total_term(rows, SW_TERM_JOINT);
        guint cell = at->cell;
        UNROLL
        SW_FOR_EACH_INDEX (direction, SW_DIRECTIONS) {
            const Lanes *terms = rows[direction]->terms;
            Lanes *line = &traffic.lines[direction][sw_line_number(cell, direction)], arrived = *line;
            joint += arrived * terms[SW_TERM_GATE];
            *line = arrived * terms[SW_TERM_RELAY] + own;
            at->arrived[upwards][view][direction] = arrived;
        }
        at->features.own[view] = own;
        at->features.joint[view] = upwards ? positive_part(joint) : joint;
    }
}

void survey_forward(Survey *survey)
{
    SW_FOR_EACH_INDEX (view, 2) {
        sweep(survey, view, FALSE);
        sweep(survey, view, TRUE);
    }
}

/* Runs against a sweep, and carries the slopes of what the lines carried. The downward one is undone last. */
static void undo_sweep(Survey *survey, int view, int upwards)
{
    Traffic traffic = {0};
    SW_FOR_EACH_INDEX (n, survey->count) {
        Surveyed *at = &survey->cells[upwards ? n : survey->count - 1 - n];
        Lanes own = at->slopes.own[view];
        Lanes joint = masked(at->slopes.joint[view], at->features.joint[view] > 0);
        guint cell = at->cell;
        UNROLL
        SW_FOR_EACH_INDEX (direction, SW_DIRECTIONS) {
            Row *row = at->rows[view][direction];
            Lanes *line = &traffic.lines[direction][sw_line_number(cell, direction)], onward = *line;
            Lanes arrived = at->arrived[upwards][view][direction];
            own += onward;
            row->slopes[SW_TERM_GATE] += arrived * joint;
            row->slopes[SW_TERM_RELAY] += arrived * onward;
            *line = onward * row->terms[SW_TERM_RELAY] + joint * row->terms[SW_TERM_GATE];
        }
        at->slopes.own[view] = own;
        if (upwards)
            continue;
        own = masked(own, at->features.own[view] > 0);
        UNROLL
        SW_FOR_EACH_INDEX (direction, SW_DIRECTIONS) {
            Row *row = at->rows[view][direction];
            row->slopes[SW_TERM_OWN] += own;
            row->slopes[SW_TERM_JOINT] += joint;
        }
    }
}

void survey_backward(Survey *survey)
{
    SW_FOR_EACH_INDEX (view, 2) {
        undo_sweep(survey, view, TRUE);
        undo_sweep(survey, view, FALSE);
    }
}
