/* The cells' features, and their slopes. */
#include "model.h"

#define UNROLL _Pragma("GCC unroll 8")
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define SW_FOR_EACH_CELL(cell, size)                                                                         \
    for (int first = 0; first < 8 * (size); first += 8)                                                      \
        for (int(cell) = first; (cell) < first + (size); (cell)++)

ALWAYS_INLINE void spread_along(Lanes *line, int step, int size, int reach)
{
    Lanes sent[8], sum = line[0] + (reach > 1 ? line[step] : (Lanes){0});
    UNROLL
    SW_FOR_EACH_INDEX (i, size)
        sent[i] = line[i * step];
    UNROLL
    SW_FOR_EACH_INDEX (i, size) {
        if (i + reach < size)
            sum += sent[i + reach];
        if (i > reach)
            sum -= sent[i - reach - 1];
        line[i * step] = sum;
    }
}

/* Sums each cell with those within reach. The slopes go back the same way. */
ALWAYS_INLINE void spread(Lanes cells[2][SW_ATAXX_CELLS], int size)
{
    UNROLL
    SW_FOR_EACH_INDEX (far, 2) {
        SW_FOR_EACH_INDEX (row, size)
            spread_along(&cells[far][8 * row], 1, size, 1 + far);
        SW_FOR_EACH_INDEX (column, size)
            spread_along(&cells[far][column], 8, size, 1 + far);
    }
}

static void spread_on_board(Lanes cells[2][SW_ATAXX_CELLS], int size)
{
    if (size == 8)
        spread(cells, 8);
    else
        spread(cells, 7);
}

void survey_forward(Survey *survey, int size)
{
    SW_FOR_EACH_CELL (cell, size)
        SW_FOR_EACH_INDEX (far, 2)
            SW_FOR_EACH_INDEX (part, PARTS)
                survey->arrived[part][far][cell] =
                    survey->rows[cell]->values.terms[SW_ATAXX_TERM_NEAR + far][part];
    SW_FOR_EACH_INDEX (part, PARTS)
        spread_on_board(survey->arrived[part], size);
    SW_FOR_EACH_CELL (cell, size) {
        const Terms *values = &survey->rows[cell]->values;
        SW_FOR_EACH_INDEX (part, PARTS) {
            Lanes sum = values->terms[SW_ATAXX_TERM_OWN][part];
            SW_FOR_EACH_INDEX (far, 2)
                sum += survey->arrived[part][far][cell] * values->terms[SW_ATAXX_TERM_NEAR_GATE + far][part];
            survey->features[cell][part] = positive_part(sum);
        }
    }
}

void survey_backward(Survey *survey, int size)
{
    SW_FOR_EACH_CELL (cell, size) {
        Row *row = survey->rows[cell];
        SW_FOR_EACH_INDEX (part, PARTS) {
            Lanes slope = masked(survey->slopes[cell][part], survey->features[cell][part] > 0);
            row->slopes.terms[SW_ATAXX_TERM_OWN][part] += slope;
            SW_FOR_EACH_INDEX (far, 2) {
                /* From here on it holds the slope of what arrived. */
                Lanes *arrived = &survey->arrived[part][far][cell];
                row->slopes.terms[SW_ATAXX_TERM_NEAR_GATE + far][part] += slope * *arrived;
                *arrived = slope * row->values.terms[SW_ATAXX_TERM_NEAR_GATE + far][part];
            }
        }
    }
    SW_FOR_EACH_INDEX (part, PARTS)
        spread_on_board(survey->arrived[part], size);
    SW_FOR_EACH_CELL (cell, size)
        SW_FOR_EACH_INDEX (far, 2)
            SW_FOR_EACH_INDEX (part, PARTS)
                survey->rows[cell]->slopes.terms[SW_ATAXX_TERM_NEAR + far][part] +=
                    survey->arrived[part][far][cell];
}
