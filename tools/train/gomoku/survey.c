#include "survey.h"

#define UNROLL _Pragma("GCC unroll 4")

typedef struct {
    Lanes lines[SW_DIRECTIONS][2 * SW_GRID_STRIDE];
} Traffic;

static void add_up(Surveyed *at, int view)
{
    Row *const *rows = at->rows[view];
    at->features.own[view] =
        positive_part(rows[0]->terms.own + rows[1]->terms.own + rows[2]->terms.own + rows[3]->terms.own);
    at->features.joint[view] =
        rows[0]->terms.joint + rows[1]->terms.joint + rows[2]->terms.joint + rows[3]->terms.joint;
}

static void sweep(Survey *survey, int view, int upwards)
{
    Traffic traffic = {0};
    SW_FOR_EACH_INDEX (n, survey->count) {
        Surveyed *at = &survey->cells[upwards ? survey->count - 1 - n : n];
        Row *const *rows = at->rows[view];
        if (!upwards)
            add_up(at, view);
        Lanes own = at->features.own[view], joint = at->features.joint[view];
        guint cell = at->cell;
        UNROLL
        SW_FOR_EACH_INDEX (direction, SW_DIRECTIONS) {
            const Terms *terms = &rows[direction]->terms;
            int half = upwards ^ at->is_mirrored[view][direction];
            Lanes *line = &traffic.lines[direction][sw_line_number(cell, direction)], arrived = *line;
            joint += arrived * terms->gates[half];
            *line = arrived * terms->relays[half] + own;
            at->arrived[upwards][view][direction] = arrived;
        }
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
            int half = upwards ^ at->is_mirrored[view][direction];
            own += onward;
            row->slopes.gates[half] += arrived * joint;
            row->slopes.relays[half] += arrived * onward;
            *line = onward * row->terms.relays[half] + joint * row->terms.gates[half];
        }
        at->slopes.own[view] = own;
        if (upwards)
            continue;
        own = masked(own, at->features.own[view] > 0);
        UNROLL
        SW_FOR_EACH_INDEX (direction, SW_DIRECTIONS) {
            Row *row = at->rows[view][direction];
            row->slopes.own += own;
            row->slopes.joint += joint;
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
