#include "sw-gomoku-facts.h"

#include <glib/gi18n.h>

/* As puzzles and the list of candidates count them. */
static int winners_moves(const SwFact *fact)
{
    return fact->numbers[0] / 2 + 1;
}

static char *word_missed_win(const SwFact *fact, const SwConfig *config)
{
    SwName point = sw_point_label(config, fact->points[0]);
    switch (fact->kind - sw_gomoku_missed_wins) {
    case SW_WIN_FIVE:
        return g_strdup_printf(_("Misses five in a row at %s"), point.text);
    case SW_WIN_OPEN_FOUR:
        return g_strdup_printf(_("Misses a win with an open four at %s"), point.text);
    case SW_WIN_FOUR_THREE:
        return g_strdup_printf(_("Misses a win with a four and an open three at %s"), point.text);
    case SW_WIN_DOUBLE_THREE:
        return g_strdup_printf(_("Misses a win with two open threes at %s"), point.text);
    case SW_WIN_FOURS:
        return g_strdup_printf(_("Misses a win by continuous fours, starting at %s"), point.text);
    case SW_WIN_FOUL_TRAP:
        return g_strdup_printf(_("Misses a win by forcing Black onto the forbidden point %s"), point.text);
    default:
        /* Translators: the number counts the winner's moves. */
        return g_strdup_printf(_("Misses a forced win in %d, starting at %s"), winners_moves(fact),
                               point.text);
    }
}

static char *word_allowed_win(const SwFact *fact, const SwConfig *config)
{
    SwName point = sw_point_label(config, fact->points[0]);
    switch (fact->kind - sw_gomoku_allowed_wins) {
    case SW_WIN_FIVE:
        return g_strdup_printf(_("Fails to block the four at %s"), point.text);
    case SW_WIN_OPEN_FOUR:
        return g_strdup_printf(_("Fails to stop the open three, which becomes an open four at %s"),
                               point.text);
    case SW_WIN_FOUR_THREE:
        return g_strdup_printf(_("Allows a win with a four and an open three at %s"), point.text);
    case SW_WIN_DOUBLE_THREE:
        return g_strdup_printf(_("Allows a win with two open threes at %s"), point.text);
    case SW_WIN_FOURS:
        return g_strdup_printf(_("Allows a win by continuous fours, starting at %s"), point.text);
    case SW_WIN_FOUL_TRAP:
        return g_strdup_printf(_("Lets White force Black onto the forbidden point %s"), point.text);
    default:
        /* Translators: the number counts the winner's moves. */
        return g_strdup_printf(_("Allows a forced win in %d, starting at %s"), winners_moves(fact),
                               point.text);
    }
}

static char *word_foul(const SwFact *fact, const SwConfig *config)
{
    SwName point = sw_point_label(config, fact->points[0]);
    switch (fact->kind - sw_gomoku_fouls) {
    case SW_FOUL_DOUBLE_THREE:
        return g_strdup_printf(_("Loses by making a forbidden double three at %s"), point.text);
    case SW_FOUL_DOUBLE_FOUR:
        return g_strdup_printf(_("Loses by making a forbidden double four at %s"), point.text);
    default:
        return g_strdup_printf(_("Loses by making a forbidden overline at %s"), point.text);
    }
}

static char *word_row(const SwFact *fact, const SwConfig *config)
{
    SwName point = sw_point_label(config, fact->points[0]);
    gboolean black = fact->numbers[0] == SW_BLACK;
    switch (fact->kind - sw_gomoku_rows) {
    case SW_ROW_OPEN_FOUR:
        return g_strdup(black ? _("Black has an open four") : _("White has an open four"));
    case SW_ROW_FOUR:
        return g_strdup_printf(black ? _("Black has a four, and threatens five at %s")
                                     : _("White has a four, and threatens five at %s"),
                               point.text);
    default:
        return g_strdup_printf(black ? _("Black has an open three, and threatens an open four at %s")
                                     : _("White has an open three, and threatens an open four at %s"),
                               point.text);
    }
}

const SwFactKind sw_gomoku_missed_wins[SW_WIN_KINDS] = {
    [SW_WIN_FIVE] = {"misses-five", word_missed_win},
    [SW_WIN_OPEN_FOUR] = {"misses-open-four", word_missed_win},
    [SW_WIN_FOUR_THREE] = {"misses-four-three", word_missed_win},
    [SW_WIN_DOUBLE_THREE] = {"misses-double-three", word_missed_win},
    [SW_WIN_FOURS] = {"misses-fours", word_missed_win},
    [SW_WIN_FOUL_TRAP] = {"misses-foul-trap", word_missed_win},
    [SW_WIN_OTHER] = {"misses-forced-win", word_missed_win},
};

const SwFactKind sw_gomoku_allowed_wins[SW_WIN_KINDS] = {
    [SW_WIN_FIVE] = {"allows-five", word_allowed_win},
    [SW_WIN_OPEN_FOUR] = {"allows-open-four", word_allowed_win},
    [SW_WIN_FOUR_THREE] = {"allows-four-three", word_allowed_win},
    [SW_WIN_DOUBLE_THREE] = {"allows-double-three", word_allowed_win},
    [SW_WIN_FOURS] = {"allows-fours", word_allowed_win},
    [SW_WIN_FOUL_TRAP] = {"allows-foul-trap", word_allowed_win},
    [SW_WIN_OTHER] = {"allows-forced-win", word_allowed_win},
};

const SwFactKind sw_gomoku_fouls[] = {
    [SW_FOUL_DOUBLE_THREE] = {"plays-double-three", word_foul},
    [SW_FOUL_DOUBLE_FOUR] = {"plays-double-four", word_foul},
    [SW_FOUL_OVERLINE] = {"plays-overline", word_foul},
};

const SwFactKind sw_gomoku_rows[SW_ROW_KINDS] = {
    [SW_ROW_OPEN_FOUR] = {"open-four", word_row},
    [SW_ROW_FOUR] = {"four", word_row},
    [SW_ROW_OPEN_THREE] = {"open-three", word_row},
};

#define MISSED_AND_ALLOWED(kind) &sw_gomoku_missed_wins[kind], &sw_gomoku_allowed_wins[kind]

const SwFactKind *const sw_gomoku_fact_kinds[] = {
    MISSED_AND_ALLOWED(SW_WIN_FIVE),
    MISSED_AND_ALLOWED(SW_WIN_OPEN_FOUR),
    MISSED_AND_ALLOWED(SW_WIN_FOUR_THREE),
    MISSED_AND_ALLOWED(SW_WIN_DOUBLE_THREE),
    MISSED_AND_ALLOWED(SW_WIN_FOURS),
    MISSED_AND_ALLOWED(SW_WIN_FOUL_TRAP),
    MISSED_AND_ALLOWED(SW_WIN_OTHER),
    &sw_gomoku_fouls[SW_FOUL_DOUBLE_THREE],
    &sw_gomoku_fouls[SW_FOUL_DOUBLE_FOUR],
    &sw_gomoku_fouls[SW_FOUL_OVERLINE],
    NULL,
};
