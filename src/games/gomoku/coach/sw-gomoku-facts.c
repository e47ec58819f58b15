#include "sw-gomoku-facts.h"

#include "sw-gomoku-topics.h"

#include <glib/gi18n.h>

/* As puzzles and the list of candidates count them. */
static int winners_moves(const SwFact *fact)
{
    return fact->numbers[0] / 2 + 1;
}

/* Undoes sw_gomoku_pack_rows(). Facts in older files name no rows. */
static int direction_of(const SwFact *fact, gboolean second)
{
    guint packed = (guint)fact->numbers[1] / (second ? SW_DIRECTIONS + 1 : 1);
    return (int)(packed % (SW_DIRECTIONS + 1)) - 1;
}

static char *name_row(const SwFact *fact, const SwConfig *config, gboolean second)
{
    SwName point = sw_point_label(config, fact->points[0]);
    switch (direction_of(fact, second)) {
    case 0:
        /* Translators: this and the next three name a line of the board, in sentences such as “a four on %s”.
         */
        return g_strdup_printf(_("row %s"), point.text + 1);
    case 2:
        return g_strdup_printf(_("the %c file"), point.text[0]);
    case 1:
        /* Translators: it runs from the lower left to the upper right. */
        return g_strdup(_("the rising diagonal"));
    default:
        return g_strdup(_("the falling diagonal"));
    }
}

static char *word_missed_win(const SwFact *fact, const SwConfig *config)
{
    SwName point = sw_point_label(config, fact->points[0]);
    g_autofree char *row = name_row(fact, config, FALSE), *other = name_row(fact, config, TRUE);
    gboolean names_rows = direction_of(fact, FALSE) >= 0;
    switch (fact->kind - sw_gomoku_missed_wins) {
    case SW_WIN_FIVE:
        return g_strdup_printf(_("Misses five in a row at %s"), point.text);
    case SW_WIN_OPEN_FOUR:
        return g_strdup_printf(_("Misses a win with an open four at %s"), point.text);
    case SW_WIN_DOUBLE_FOUR:
        return g_strdup_printf(_("Misses a winning fork at %s: two fours, on %s and %s"), point.text, row,
                               other);
    case SW_WIN_FOUR_THREE:
        return names_rows
                   ? g_strdup_printf(_("Misses a winning fork at %s: a four on %s and an open three on %s"),
                                     point.text, row, other)
                   : g_strdup_printf(_("Misses a win with a four and an open three at %s"), point.text);
    case SW_WIN_DOUBLE_THREE:
        return names_rows ? g_strdup_printf(_("Misses a winning fork at %s: two open threes, on %s and %s"),
                                            point.text, row, other)
                          : g_strdup_printf(_("Misses a win with two open threes at %s"), point.text);
    case SW_WIN_FOURS:
    case SW_WIN_LONG_FOURS:
        return g_strdup_printf(_("Misses a win by continuous fours, starting at %s"), point.text);
    case SW_WIN_FOUL_TRAP:
        return g_strdup_printf(_("Misses a win by forcing Black onto the forbidden point %s"), point.text);
    case SW_WIN_THREATS:
    case SW_WIN_LONG_THREATS:
        /* Translators: the number counts the winner's moves. */
        return g_strdup_printf(_("Misses a win in %d by one threat after another, starting at %s"),
                               winners_moves(fact), point.text);
    case SW_WIN_QUIET:
        /* Translators: the number counts the winner's moves. */
        return g_strdup_printf(
            _("Misses a win in %d that starts quietly: %s is no threat yet, but builds a line on %s"),
            winners_moves(fact), point.text, row);
    default:
        /* Translators: the number counts the winner's moves. */
        return g_strdup_printf(_("Misses a forced win in %d, starting at %s"), winners_moves(fact),
                               point.text);
    }
}

static char *word_allowed_win(const SwFact *fact, const SwConfig *config)
{
    SwName point = sw_point_label(config, fact->points[0]);
    g_autofree char *row = name_row(fact, config, FALSE), *other = name_row(fact, config, TRUE);
    gboolean names_rows = direction_of(fact, FALSE) >= 0;
    switch (fact->kind - sw_gomoku_allowed_wins) {
    case SW_WIN_FIVE:
        return g_strdup_printf(_("Fails to block the four at %s"), point.text);
    case SW_WIN_OPEN_FOUR:
        return names_rows
                   ? g_strdup_printf(
                         _("Leaves the open three on %s unanswered, so it becomes an open four at %s"), row,
                         point.text)
                   : g_strdup_printf(_("Fails to stop the open three, which becomes an open four at %s"),
                                     point.text);
    case SW_WIN_DOUBLE_FOUR:
        return g_strdup_printf(_("Allows a winning fork at %s: two fours, on %s and %s"), point.text, row,
                               other);
    case SW_WIN_FOUR_THREE:
        return names_rows
                   ? g_strdup_printf(_("Allows a winning fork at %s: a four on %s and an open three on %s"),
                                     point.text, row, other)
                   : g_strdup_printf(_("Allows a win with a four and an open three at %s"), point.text);
    case SW_WIN_DOUBLE_THREE:
        return names_rows ? g_strdup_printf(_("Allows a winning fork at %s: two open threes, on %s and %s"),
                                            point.text, row, other)
                          : g_strdup_printf(_("Allows a win with two open threes at %s"), point.text);
    case SW_WIN_FOURS:
    case SW_WIN_LONG_FOURS:
        return g_strdup_printf(_("Allows a win by continuous fours, starting at %s"), point.text);
    case SW_WIN_FOUL_TRAP:
        return g_strdup_printf(_("Lets White force Black onto the forbidden point %s"), point.text);
    case SW_WIN_THREATS:
    case SW_WIN_LONG_THREATS:
        /* Translators: the number counts the winner's moves. */
        return g_strdup_printf(_("Allows a win in %d by one threat after another, starting at %s"),
                               winners_moves(fact), point.text);
    case SW_WIN_QUIET:
        /* Translators: the number counts the winner's moves. */
        return g_strdup_printf(
            _("Allows a win in %d that starts quietly: %s is no threat yet, but builds a line on %s"),
            winners_moves(fact), point.text, row);
    default:
        /* Translators: the number counts the winner's moves. */
        return g_strdup_printf(_("Allows a forced win in %d, starting at %s"), winners_moves(fact),
                               point.text);
    }
}

static char *word_principle(const SwFact *fact, const SwConfig *config)
{
    SwName point = sw_point_label(config, fact->points[0]);
    g_autofree char *row = name_row(fact, config, FALSE), *other = name_row(fact, config, TRUE);
    switch (fact->kind - sw_gomoku_principles) {
    case SW_LOSING_BLOCK:
        return g_strdup_printf(
            fact->numbers[0]
                ? _("Blocks the open three on %s at the wrong end, and the attack goes on to win; %s is the block to play")
                : _("Blocks the open three on %s in the wrong place, and the attack goes on to win; %s is the block to play"),
            row, point.text);
    case SW_WEAKER_BLOCK:
        return g_strdup_printf(
            fact->numbers[0] ? _("Blocks the open three on %s at the wrong end; %s is the stronger block")
                             : _("Blocks the open three on %s in the wrong place; %s is the stronger block"),
            row, point.text);
    case SW_LOSING_DEFENCE:
        return g_strdup_printf(
            _("Stops one threat, but the attack goes on to win; %s is the defence that holds"), point.text);
    case SW_HELPING_FOUR:
        return g_strdup_printf(
            _("Plays a four that helps the opponent, whose block at %s makes their own line longer"),
            point.text);
    case SW_WASTED_FOUR:
        return g_strdup_printf(_("Wastes a four: it is simply blocked at %s, and cannot be used later"),
                               point.text);
    case SW_HELPING_THREE:
        return g_strdup_printf(
            _("Makes an open three that helps the opponent, whose block at %s is a threat too"), point.text);
    case SW_HASTY_THREE:
        return g_strdup_printf(_("Makes an open three too soon: it is simply blocked at %s"), point.text);
    case SW_OWN_TRAP:
        return g_strdup_printf(_("Walks into a trap: %s is now forbidden, and White can force Black onto it"),
                               point.text);
    case SW_LONE_STONE:
        return g_strdup_printf(
            fact->numbers[0] ? _("Puts a stone where it joins no line, while %s blocks one of the opponent’s")
                             : _("Puts a stone where it joins no line, while %s builds one"),
            point.text);
    case SW_LOST_INITIATIVE:
        return g_strdup_printf(
            _("Gives up the initiative: %s makes a threat, but now the opponent threatens first"),
            point.text);
    case SW_FREE_TWO:
        return g_strdup_printf(_("Leaves the open two on %s free to grow; %s blocks it"), row, point.text);
    case SW_KEY_POINT:
        return g_strdup_printf(_("Leaves the opponent the key point %s, where both sides can build a line"),
                               point.text);
    case SW_FAR_STONE:
        return g_strdup_printf(_("Plays too far from the opponent’s stones to hinder them; %s stays close"),
                               point.text);
    case SW_BLOCK_AND_BUILD:
        return g_strdup_printf(_("Misses %s, which does two jobs: it blocks on %s and builds on %s"),
                               point.text, row, other);
    default:
        return g_strdup_printf(_("Misses %s, which builds two lines at once, on %s and %s"), point.text, row,
                               other);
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

#define TOPIC(name) (&sw_gomoku_topics[SW_TOPIC_##name])

const SwFactKind sw_gomoku_missed_wins[SW_WIN_KINDS] = {
    [SW_WIN_FIVE] = {"misses-five", word_missed_win, TOPIC(FINISH)},
    [SW_WIN_OPEN_FOUR] = {"misses-open-four", word_missed_win, TOPIC(OPEN_FOUR)},
    [SW_WIN_DOUBLE_FOUR] = {"misses-double-four", word_missed_win, TOPIC(MAKE_FORK)},
    [SW_WIN_FOUR_THREE] = {"misses-four-three", word_missed_win, TOPIC(MAKE_FORK)},
    [SW_WIN_DOUBLE_THREE] = {"misses-double-three", word_missed_win, TOPIC(MAKE_FORK)},
    [SW_WIN_FOURS] = {"misses-fours", word_missed_win, TOPIC(CHAIN_FOURS)},
    [SW_WIN_LONG_FOURS] = {"misses-long-fours", word_missed_win, TOPIC(LONG_ATTACK)},
    [SW_WIN_FOUL_TRAP] = {"misses-foul-trap", word_missed_win, TOPIC(SET_TRAP)},
    [SW_WIN_THREATS] = {"misses-threats", word_missed_win, TOPIC(CHAIN_THREATS)},
    [SW_WIN_LONG_THREATS] = {"misses-long-threats", word_missed_win, TOPIC(LONG_ATTACK)},
    [SW_WIN_QUIET] = {"misses-quiet-win", word_missed_win, TOPIC(BUILD_FIRST)},
    [SW_WIN_OTHER] = {"misses-forced-win", word_missed_win},
};

const SwFactKind sw_gomoku_allowed_wins[SW_WIN_KINDS] = {
    [SW_WIN_FIVE] = {"allows-five", word_allowed_win, TOPIC(BLOCK_FOUR)},
    [SW_WIN_OPEN_FOUR] = {"allows-open-four", word_allowed_win, TOPIC(BLOCK_THREE)},
    [SW_WIN_DOUBLE_FOUR] = {"allows-double-four", word_allowed_win, TOPIC(STOP_FORK)},
    [SW_WIN_FOUR_THREE] = {"allows-four-three", word_allowed_win, TOPIC(STOP_FORK)},
    [SW_WIN_DOUBLE_THREE] = {"allows-double-three", word_allowed_win, TOPIC(STOP_FORK)},
    [SW_WIN_FOURS] = {"allows-fours", word_allowed_win, TOPIC(STOP_FOURS)},
    [SW_WIN_LONG_FOURS] = {"allows-long-fours", word_allowed_win, TOPIC(EARLY_DEFENCE)},
    [SW_WIN_FOUL_TRAP] = {"allows-foul-trap", word_allowed_win, TOPIC(AVOID_TRAP)},
    [SW_WIN_THREATS] = {"allows-threats", word_allowed_win, TOPIC(STOP_THREATS)},
    [SW_WIN_LONG_THREATS] = {"allows-long-threats", word_allowed_win, TOPIC(EARLY_DEFENCE)},
    [SW_WIN_QUIET] = {"allows-quiet-win", word_allowed_win, TOPIC(WATCH_BUILDING)},
    [SW_WIN_OTHER] = {"allows-forced-win", word_allowed_win},
};

const SwFactKind sw_gomoku_principles[SW_PRINCIPLES] = {
    [SW_LOSING_BLOCK] = {"losing-block", word_principle, TOPIC(RIGHT_END)},
    [SW_WEAKER_BLOCK] = {"weaker-block", word_principle, TOPIC(RIGHT_END)},
    [SW_LOSING_DEFENCE] = {"losing-defence", word_principle, TOPIC(EARLY_DEFENCE)},
    [SW_HELPING_FOUR] = {"helping-four", word_principle, TOPIC(SAVE_FOURS)},
    [SW_WASTED_FOUR] = {"wasted-four", word_principle, TOPIC(SAVE_FOURS)},
    [SW_HELPING_THREE] = {"helping-three", word_principle, TOPIC(PREPARE_THREES)},
    [SW_HASTY_THREE] = {"hasty-three", word_principle, TOPIC(PREPARE_THREES)},
    [SW_OWN_TRAP] = {"walks-into-trap", word_principle, TOPIC(AVOID_TRAP)},
    [SW_LONE_STONE] = {"lone-stone", word_principle, TOPIC(CONNECT)},
    [SW_LOST_INITIATIVE] = {"gives-up-initiative", word_principle, TOPIC(INITIATIVE)},
    [SW_FREE_TWO] = {"leaves-open-two", word_principle, TOPIC(BLOCK_TWO)},
    [SW_KEY_POINT] = {"leaves-key-point", word_principle, TOPIC(TWO_JOBS)},
    [SW_FAR_STONE] = {"far-stone", word_principle, TOPIC(STAY_CLOSE)},
    [SW_BLOCK_AND_BUILD] = {"misses-block-and-build", word_principle, TOPIC(TWO_JOBS)},
    [SW_TWO_ROWS] = {"misses-two-lines", word_principle, TOPIC(TWO_JOBS)},
};

const SwFactKind sw_gomoku_fouls[] = {
    [SW_FOUL_DOUBLE_THREE] = {"plays-double-three", word_foul, TOPIC(DOUBLE_THREE)},
    [SW_FOUL_DOUBLE_FOUR] = {"plays-double-four", word_foul, TOPIC(DOUBLE_FOUR)},
    [SW_FOUL_OVERLINE] = {"plays-overline", word_foul, TOPIC(OVERLINE)},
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
    MISSED_AND_ALLOWED(SW_WIN_DOUBLE_FOUR),
    MISSED_AND_ALLOWED(SW_WIN_FOUR_THREE),
    MISSED_AND_ALLOWED(SW_WIN_DOUBLE_THREE),
    MISSED_AND_ALLOWED(SW_WIN_FOURS),
    MISSED_AND_ALLOWED(SW_WIN_LONG_FOURS),
    MISSED_AND_ALLOWED(SW_WIN_FOUL_TRAP),
    MISSED_AND_ALLOWED(SW_WIN_THREATS),
    MISSED_AND_ALLOWED(SW_WIN_LONG_THREATS),
    MISSED_AND_ALLOWED(SW_WIN_QUIET),
    MISSED_AND_ALLOWED(SW_WIN_OTHER),
    &sw_gomoku_principles[SW_LOSING_BLOCK],
    &sw_gomoku_principles[SW_WEAKER_BLOCK],
    &sw_gomoku_principles[SW_LOSING_DEFENCE],
    &sw_gomoku_principles[SW_HELPING_FOUR],
    &sw_gomoku_principles[SW_WASTED_FOUR],
    &sw_gomoku_principles[SW_HELPING_THREE],
    &sw_gomoku_principles[SW_HASTY_THREE],
    &sw_gomoku_principles[SW_OWN_TRAP],
    &sw_gomoku_principles[SW_LONE_STONE],
    &sw_gomoku_principles[SW_LOST_INITIATIVE],
    &sw_gomoku_principles[SW_FREE_TWO],
    &sw_gomoku_principles[SW_KEY_POINT],
    &sw_gomoku_principles[SW_FAR_STONE],
    &sw_gomoku_principles[SW_BLOCK_AND_BUILD],
    &sw_gomoku_principles[SW_TWO_ROWS],
    &sw_gomoku_fouls[SW_FOUL_DOUBLE_THREE],
    &sw_gomoku_fouls[SW_FOUL_DOUBLE_FOUR],
    &sw_gomoku_fouls[SW_FOUL_OVERLINE],
    NULL,
};
