#include "sw-go-facts.h"

#include "sw-notation.h"

#include <glib/gi18n.h>

static int amount(const SwFact *fact)
{
    return CLAMP(fact->numbers[0], 1, 2 * SW_MAX_POINTS);
}

static SwName place(const SwFact *fact, const SwConfig *config)
{
    return sw_point_label(config, fact->points[0]);
}

static char *say_self_atari(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Puts its own %d stone at %s in atari",
                                    "Puts its own %d stones at %s in atari", amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_runs_in_ladder(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Runs with %d stone at %s, but the ladder catches it",
                                    "Runs with %d stones at %s, but the ladder catches them", amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_leaves_stones(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Leaves %d stone at %s to be captured",
                                    "Leaves %d stones at %s to be captured", amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_allows_ladder(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(
        ngettext("Lets a ladder catch %d stone at %s", "Lets a ladder catch %d stones at %s", amount(fact)),
        amount(fact), place(fact, config).text);
}

static char *say_misses_capture(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(
        ngettext("Misses capturing %d stone at %s", "Misses capturing %d stones at %s", amount(fact)),
        amount(fact), place(fact, config).text);
}

static char *say_misses_ladder(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Misses a ladder that catches %d stone at %s",
                                    "Misses a ladder that catches %d stones at %s", amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_broken_ladder(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Chases %d stone at %s in a ladder that does not work",
                                    "Chases %d stones at %s in a ladder that does not work", amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_endangers_group(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Leaves %d stone around %s in danger of dying",
                                    "Leaves %d stones around %s in danger of dying", amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_spares_group(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Gives %d enemy stone around %s a chance to live",
                                    "Gives %d enemy stones around %s a chance to live", amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_early_pass(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Passes while about %d point is at stake at %s",
                                    "Passes while about %d points are at stake at %s", amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_needless_stone(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Spends a move at %s, where the territory was already safe"),
                           place(fact, config).text);
}

static char *say_doomed_stone(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Plays at %s, where the stone is unlikely to live"), place(fact, config).text);
}

/* 0, 1 or 2. The middle is the narrowest, as players think of it. */
static int third(int line, int lines)
{
    return 20 * line + 10 < 7 * lines ? 0 : 20 * line + 10 > 13 * lines ? 2 : 1;
}

static const char *loss_sentence(int region, int points)
{
    switch (region) {
    case 0:
        return ngettext("Loses about %d point in the upper left, around %s",
                        "Loses about %d points in the upper left, around %s", points);
    case 1:
        return ngettext("Loses about %d point on the upper side, around %s",
                        "Loses about %d points on the upper side, around %s", points);
    case 2:
        return ngettext("Loses about %d point in the upper right, around %s",
                        "Loses about %d points in the upper right, around %s", points);
    case 3:
        return ngettext("Loses about %d point on the left side, around %s",
                        "Loses about %d points on the left side, around %s", points);
    case 4:
        return ngettext("Loses about %d point in the centre, around %s",
                        "Loses about %d points in the centre, around %s", points);
    case 5:
        return ngettext("Loses about %d point on the right side, around %s",
                        "Loses about %d points on the right side, around %s", points);
    case 6:
        return ngettext("Loses about %d point in the lower left, around %s",
                        "Loses about %d points in the lower left, around %s", points);
    case 7:
        return ngettext("Loses about %d point on the lower side, around %s",
                        "Loses about %d points on the lower side, around %s", points);
    default:
        return ngettext("Loses about %d point in the lower right, around %s",
                        "Loses about %d points in the lower right, around %s", points);
    }
}

static char *say_loses_points(const SwFact *fact, const SwConfig *config)
{
    int region = 3 * third(sw_point_row(fact->points[0]), config->height) +
                 third(sw_point_column(fact->points[0]), config->width);

    return g_strdup_printf(loss_sentence(region, amount(fact)), amount(fact), place(fact, config).text);
}

static char *say_atari(const SwFact *fact, const SwConfig *config)
{
    int count = amount(fact);

    return g_strdup_printf(
        fact->numbers[1] == SW_BLACK
            ? ngettext("%d black stone at %s is in atari", "%d black stones at %s are in atari", count)
            : ngettext("%d white stone at %s is in atari", "%d white stones at %s are in atari", count),
        count, place(fact, config).text);
}

const SwFactKind sw_go_fact_atari = {"atari", say_atari};

const SwFactKind *const sw_go_fact_kinds[SW_GO_FACT_COUNT + 1] = {
    [SW_GO_FACT_SELF_ATARI] = &(const SwFactKind){"self-atari", say_self_atari},
    [SW_GO_FACT_RUNS_IN_LADDER] = &(const SwFactKind){"runs-in-ladder", say_runs_in_ladder},
    [SW_GO_FACT_LEAVES_STONES] = &(const SwFactKind){"leaves-stones", say_leaves_stones},
    [SW_GO_FACT_ALLOWS_LADDER] = &(const SwFactKind){"allows-ladder", say_allows_ladder},
    [SW_GO_FACT_MISSES_CAPTURE] = &(const SwFactKind){"misses-capture", say_misses_capture},
    [SW_GO_FACT_MISSES_LADDER] = &(const SwFactKind){"misses-ladder", say_misses_ladder},
    [SW_GO_FACT_BROKEN_LADDER] = &(const SwFactKind){"broken-ladder", say_broken_ladder},
    [SW_GO_FACT_ENDANGERS_GROUP] = &(const SwFactKind){"endangers-group", say_endangers_group},
    [SW_GO_FACT_SPARES_GROUP] = &(const SwFactKind){"spares-group", say_spares_group},
    [SW_GO_FACT_EARLY_PASS] = &(const SwFactKind){"early-pass", say_early_pass},
    [SW_GO_FACT_NEEDLESS_STONE] = &(const SwFactKind){"needless-stone", say_needless_stone},
    [SW_GO_FACT_DOOMED_STONE] = &(const SwFactKind){"doomed-stone", say_doomed_stone},
    [SW_GO_FACT_LOSES_POINTS] = &(const SwFactKind){"loses-points", say_loses_points},
};
