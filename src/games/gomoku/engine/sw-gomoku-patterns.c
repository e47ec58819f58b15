#include "sw-gomoku-patterns.h"

#include <string.h>

#define WINDOW_CELLS (2 * SW_WINDOW_CENTER + 1)
#define UNKNOWN 0xff

/* Works out one side's kinds of line, each from the kinds that one more stone would make. */
typedef struct {
    gboolean exact, fouls;
    guint16 ternary[1 << SW_WINDOW_CENTER];
    guint8 known[243][243];
} Classifier;

/* A window as one side sees it, a bit a cell. The centre is always its own. */
typedef struct {
    guint own, empty;
} Row;

static int row_length(guint own)
{
    int length = 1;
    for (int at = SW_WINDOW_CENTER + 1; own >> at & 1; at++)
        length++;
    for (int at = SW_WINDOW_CENTER - 1; at >= 0 && own >> at & 1; at--)
        length++;
    return length;
}

static SwLineKind classify(Classifier *classifier, Row row);

static SwLineKind kind_below(const int made[SW_LINE_KINDS])
{
    int open_threes = made[SW_LINE_OPEN_THREE] + made[SW_LINE_WIDE_THREE];
    if (made[SW_LINE_FIVE])
        return made[SW_LINE_FIVE] > 1 ? SW_LINE_OPEN_FOUR : SW_LINE_CLOSED_FOUR;
    if (made[SW_LINE_OPEN_FOUR])
        return made[SW_LINE_OPEN_FOUR] > 1 ? SW_LINE_WIDE_THREE : SW_LINE_OPEN_THREE;
    if (made[SW_LINE_CLOSED_FOUR])
        return SW_LINE_CLOSED_THREE;
    if (open_threes)
        return open_threes > 2 ? SW_LINE_WIDE_TWO : SW_LINE_OPEN_TWO;
    if (made[SW_LINE_CLOSED_THREE])
        return SW_LINE_CLOSED_TWO;
    if (made[SW_LINE_OPEN_TWO] + made[SW_LINE_WIDE_TWO])
        return SW_LINE_OPEN_ONE;
    return made[SW_LINE_CLOSED_TWO] ? SW_LINE_CLOSED_ONE : SW_LINE_DEAD;
}

static SwLineKind work_out(Classifier *classifier, Row row)
{
    int length = row_length(row.own);
    if (length > 5 && classifier->exact)
        return classifier->fouls ? SW_LINE_FOUL : SW_LINE_DEAD;
    if (length >= 5)
        return SW_LINE_FIVE;

    int made[SW_LINE_KINDS] = {0};
    for (int at = 1; at < WINDOW_CELLS - 1; at++)
        if (row.empty >> at & 1)
            made[classify(classifier, (Row){row.own | 1U << at, row.empty & ~(1U << at)})]++;
    SwLineKind kind = kind_below(made);
    return classifier->fouls && kind == SW_LINE_OPEN_FOUR && length < 4 ? SW_LINE_FOUL : kind;
}

static SwLineKind classify(Classifier *classifier, Row row)
{
    const guint16 *ternary = classifier->ternary;
    guint8 *kind = &classifier->known[ternary[row.own & 31] * 2 + ternary[row.empty & 31]]
                                     [ternary[row.own >> 6] * 2 + ternary[row.empty >> 6]];
    if (*kind == UNKNOWN)
        *kind = work_out(classifier, row);
    return *kind;
}

static Classifier *classifier_new(SwGomokuRule rule, SwColor color)
{
    Classifier *classifier = g_new0(Classifier, 1);
    classifier->exact = sw_rule_needs_exact_five(rule, color);
    classifier->fouls = rule == SW_RULE_RENJU && color == SW_BLACK;
    for (guint bits = 1; bits < G_N_ELEMENTS(classifier->ternary); bits++)
        classifier->ternary[bits] = classifier->ternary[bits >> 1] * 3 + (bits & 1);
    memset(classifier->known, UNKNOWN, sizeof classifier->known);
    return classifier;
}

/* Numbers the halves of a window on one side of the centre, and gives each number's row for `color`. */
static int number_halves(SwPatterns *patterns, int after, SwColor color, Row rows[SW_HALF_SHAPES])
{
    int count = 0;
    for (guint bits = 0; bits < G_N_ELEMENTS(patterns->halves[after]); bits++) {
        Row row = {1U << SW_WINDOW_CENTER};
        int number = 0;
        for (int distance = 1; distance <= patterns->reach; distance++) {
            int at = SW_WINDOW_CENTER + (after ? distance : -distance);
            SwColor stone = bits >> 2 * (after ? distance - 1 : at) & 3;
            if (stone == SW_GAP)
                break;
            number = number * 3 + 1 + (int)stone;
            row.own |= (guint)(stone == color) << at;
            row.empty |= (guint)(stone == SW_EMPTY) << at;
        }
        patterns->halves[after][bits] = number;
        rows[number] = row;
        count = MAX(count, number + 1);
    }
    return count;
}

static SwThreat threat_of(SwCross cross, gboolean fouls)
{
    int lines[16] = {0};
    for (int direction = 0; direction < SW_DIRECTIONS; direction++)
        lines[sw_cross_kind(cross, direction)]++;
    int fours = lines[SW_LINE_CLOSED_FOUR] + lines[SW_LINE_OPEN_FOUR];
    int threes = sw_cross_count_threes(cross);

    if (lines[SW_LINE_FIVE])
        return SW_THREAT_FIVE;
    if (fouls && (lines[SW_LINE_FOUL] || fours > 1))
        return SW_THREAT_FOUL;
    if (lines[SW_LINE_OPEN_FOUR] || fours > 1)
        return SW_THREAT_OPEN_FOUR;
    if (fours && threes)
        return SW_THREAT_FOUR_THREE;
    if (fours && lines[SW_LINE_CLOSED_THREE] + lines[SW_LINE_WIDE_TWO] + lines[SW_LINE_OPEN_TWO])
        return SW_THREAT_FOUR_PLUS;
    if (fours)
        return SW_THREAT_FOUR;
    return threes > 1 ? SW_THREAT_DOUBLE_THREE : threes ? SW_THREAT_THREE : SW_THREAT_NONE;
}

static void add_side(SwPatterns *patterns, SwGomokuRule rule, SwColor color)
{
    g_autofree Classifier *classifier = classifier_new(rule, color);
    Row before[SW_HALF_SHAPES] = {0}, after[SW_HALF_SHAPES] = {0};
    int count = number_halves(patterns, 0, color, before);
    number_halves(patterns, 1, color, after);

    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            Row row = {before[i].own | after[j].own, before[i].empty | after[j].empty};
            patterns->kinds[i][j] |= classify(classifier, row) << 4 * sw_side(color);
        }
    }
    for (guint cross = 0; cross <= G_MAXUINT16; cross++)
        patterns->threats[sw_side(color)][cross] = threat_of(cross, classifier->fouls);
}

const SwPatterns *sw_patterns_get(SwGomokuRule rule)
{
    static SwPatterns tables[SW_RULE_COUNT];
    static gsize built[SW_RULE_COUNT];

    if (g_once_init_enter(&built[rule])) {
        tables[rule].reach = rule == SW_RULE_FREESTYLE ? 4 : 5;
        add_side(&tables[rule], rule, SW_BLACK);
        add_side(&tables[rule], rule, SW_WHITE);
        g_once_init_leave(&built[rule], 1);
    }
    return &tables[rule];
}
