#include "sw-ataxx-patterns.h"

#include "sw-pages.h"

#include <string.h>

#define MIDDLE 4
#define RING 8
/* More than any count of neighbours. */
#define COUNTS 9

/* The neighbours' places in a pattern, clockwise from a corner. */
static const int ring[RING] = {0, 1, 2, 5, 8, 7, 6, 3};

static guint content_at(guint pattern, int place)
{
    return pattern >> 2 * place & 3;
}

static guint turn(guint pattern, int symmetry)
{
    guint turned = pattern & 3 << 2 * MIDDLE;
    for (int i = 0; i < RING; i++)
        turned |= content_at(pattern, ring[i])
                  << 2 * ring[((symmetry & 1 ? RING - i : i) + (symmetry & 6)) % RING];
    return turned;
}

static SwAtaxxTally tally_of(guint pattern)
{
    SwAtaxxTally tally = {.middle = (guint8)content_at(pattern, MIDDLE)};
    for (int i = 0; i < RING && tally.middle != SW_ATAXX_MISSING; i++)
        tally.counts[content_at(pattern, ring[i])]++;
    return tally;
}

/* Whether only what lies beyond an edge or a corner is missing, with the top edge standing for all. */
static gboolean is_without_gaps(guint pattern)
{
    guint missing = 0;
    for (int place = 0; place <= RING; place++)
        missing |= (guint)(content_at(pattern, place) == SW_ATAXX_MISSING) << place;
    return missing == 0 || missing == 0007 || missing == 0117;
}

static void number_tallies(SwAtaxxPatterns *patterns)
{
    guint16 numbers[SW_ATAXX_EMPTY + 1][COUNTS][COUNTS][COUNTS] = {0}, count = 1;
    for (guint pattern = 0; pattern < G_N_ELEMENTS(patterns->classes); pattern++) {
        SwAtaxxTally tally = tally_of(pattern);
        const guint8 *counts = tally.counts;
        guint16 *number =
            &numbers[tally.middle][counts[SW_ATAXX_OWN]][counts[SW_ATAXX_OTHER]][counts[SW_ATAXX_EMPTY]];
        if (*number == 0 && tally.middle != SW_ATAXX_MISSING) {
            patterns->tallies[count] = tally;
            patterns->tally_classes[count] = count;
            *number = count++;
        }
        patterns->classes[pattern] = *number;
    }
    g_assert(count == SW_ATAXX_TALLIES);
}

static gpointer make_patterns(gpointer unused)
{
    SwAtaxxPatterns *patterns = memset(sw_huge_pages_new(sizeof *patterns), 0, sizeof *patterns);
    for (guint byte = 1; byte < G_N_ELEMENTS(patterns->spread); byte++)
        patterns->spread[byte] = (guint16)((guint)patterns->spread[byte >> 1] << 2 | (byte & 1));
    number_tallies(patterns);

    guint16 count = SW_ATAXX_TALLIES;
    for (guint pattern = 0; pattern < G_N_ELEMENTS(patterns->classes); pattern++) {
        if (patterns->classes[pattern] >= SW_ATAXX_TALLIES || !is_without_gaps(pattern))
            continue;
        patterns->tally_classes[count] = patterns->classes[pattern];
        for (int symmetry = 0; symmetry < 8; symmetry++)
            patterns->classes[turn(pattern, symmetry)] = count;
        count++;
    }
    g_assert(count == SW_ATAXX_CLASSES);
    return patterns;
}

const SwAtaxxPatterns *sw_ataxx_patterns(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, make_patterns, NULL);
}
