/* The facts of Ataxx, put into words. */
#include "sw-ataxx-facts.h"

#include "sw-ataxx-topics.h"

#include <glib/gi18n.h>

#define CELL sw_point_label(config, fact->points[0]).text
#define STONES MAX(fact->numbers[0], 0)
#define IS_WHITE (fact->numbers[1] == SW_WHITE)

static char *threatens_flips(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(IS_WHITE ? ngettext("White threatens to flip %d stone at %s",
                                               "White threatens to flip %d stones at %s", STONES)
                                    : ngettext("Black threatens to flip %d stone at %s",
                                               "Black threatens to flip %d stones at %s", STONES),
                           STONES, CELL);
}

static char *threatens_wipe_out(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(IS_WHITE ? _("White threatens to flip every stone at %s")
                                    : _("Black threatens to flip every stone at %s"),
                           CELL);
}

static char *misses_wipe_out(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Misses flipping every stone at %s, which wins at once"), CELL);
}

static char *allows_wipe_out(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(IS_WHITE ? _("Lets White flip every stone at %s, which ends the game")
                                    : _("Lets Black flip every stone at %s, which ends the game"),
                           CELL);
}

static char *ends_behind(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Ends the game %d stone behind, though %s was open",
                                    "Ends the game %d stones behind, though %s was open", STONES),
                           STONES, CELL);
}

static char *allows_idle_draw(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Allows a draw by 100 moves without a new stone, which one at %s would prevent"),
                           CELL);
}

static char *win_to_loss(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Turns a won ending into a lost one: %s wins with perfect play"), CELL);
}

static char *win_to_draw(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Turns a won ending into a draw: %s wins with perfect play"), CELL);
}

static char *draw_to_loss(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Turns a drawn ending into a lost one: %s draws with perfect play"), CELL);
}

static char *costs_stones(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("With perfect play, ends %d stone worse than %s",
                                    "With perfect play, ends %d stones worse than %s", STONES),
                           STONES, CELL);
}

static char *allows_forced_win(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(IS_WHITE ? _("Allows White a forced win, starting at %s")
                                    : _("Allows Black a forced win, starting at %s"),
                           CELL);
}

static char *misses_forced_win(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Misses a forced win, starting at %s"), CELL);
}

static char *opens_hole(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(
        IS_WHITE
            ? ngettext("Jumps away and leaves a hole at %s, which White fills to flip %d stone",
                       "Jumps away and leaves a hole at %s, which White fills to flip %d stones", STONES)
            : ngettext("Jumps away and leaves a hole at %s, which Black fills to flip %d stone",
                       "Jumps away and leaves a hole at %s, which Black fills to flip %d stones", STONES),
        CELL, STONES);
}

static char *leaves_hole(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(
        IS_WHITE ? ngettext("Leaves a hole unfilled where White flips %d stone, at %s",
                            "Leaves a hole unfilled where White flips %d stones, at %s", STONES)
                 : ngettext("Leaves a hole unfilled where Black flips %d stone, at %s",
                            "Leaves a hole unfilled where Black flips %d stones, at %s", STONES),
        STONES, CELL);
}

static char *allows_flips(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(
        IS_WHITE ? ngettext("Lets White flip %d stone at %s", "Lets White flip %d stones at %s", STONES)
                 : ngettext("Lets Black flip %d stone at %s", "Lets Black flip %d stones at %s", STONES),
        STONES, CELL);
}

static char *misses_flips(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(
        ngettext("Misses flipping %d stone at %s", "Misses flipping %d stones at %s", STONES), STONES, CELL);
}

static char *needless_jump(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Jumps, though a new stone at %s gains more"), CELL);
}

static char *comes_too_close(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(IS_WHITE ? _("Comes too close: White flips this stone at once by playing %s")
                                    : _("Comes too close: Black flips this stone at once by playing %s"),
                           CELL);
}

static char *exposes_group(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(IS_WHITE
                               ? ngettext("Opens a group to attack: White flips %d stone at %s",
                                          "Opens a group to attack: White flips %d stones at %s", STONES)
                               : ngettext("Opens a group to attack: Black flips %d stone at %s",
                                          "Opens a group to attack: Black flips %d stones at %s", STONES),
                           STONES, CELL);
}

static char *gives_last_cell(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(
        IS_WHITE ? ngettext("Leaves White the last cell of a region, which flips %d stone at %s",
                            "Leaves White the last cell of a region, which flips %d stones at %s", STONES)
                 : ngettext("Leaves Black the last cell of a region, which flips %d stone at %s",
                            "Leaves Black the last cell of a region, which flips %d stones at %s", STONES),
        STONES, CELL);
}

static char *runs_out_of_moves(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(IS_WHITE ? _("Runs out of moves: after White plays %s, no empty cell is in reach")
                                    : _("Runs out of moves: after Black plays %s, no empty cell is in reach"),
                           CELL);
}

static char *misses_shut_in(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Misses %s, which leaves the opponent without a move"), CELL);
}

static char *misses_safe_stones(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(
        ngettext("Misses %s, which makes %d stone safe, with no empty cell to attack from",
                 "Misses %s, which makes %d stones safe, with no empty cell to attack from", STONES),
        CELL, STONES);
}

static char *fills_own_cell(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(
        IS_WHITE
            ? _("Fills a cell that White cannot reach and that could have waited, while %s is open to both")
            : _("Fills a cell that Black cannot reach and that could have waited, while %s is open to both"),
        CELL);
}

static char *leaves_door_open(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(
        IS_WHITE ? ngettext("Lets White into %d empty cell that %s would have sealed off",
                            "Lets White into %d empty cells that %s would have sealed off", STONES)
                 : ngettext("Lets Black into %d empty cell that %s would have sealed off",
                            "Lets Black into %d empty cells that %s would have sealed off", STONES),
        STONES, CELL);
}

static char *gives_up_corner(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(IS_WHITE ? _("Gives up a corner, which White takes by playing %s")
                                    : _("Gives up a corner, which Black takes by playing %s"),
                           CELL);
}

static char *gives_up_edge(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(IS_WHITE ? _("Gives up part of the edge, which White takes by playing %s")
                                    : _("Gives up part of the edge, which Black takes by playing %s"),
                           CELL);
}

static char *leaves_key_cell(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(
        IS_WHITE ? _("Leaves White the key cell %s, where whoever comes first flips the other’s stones")
                 : _("Leaves Black the key cell %s, where whoever comes first flips the other’s stones"),
        CELL);
}

static char *loses_space(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Falls behind in the race for space: %s gets closer to the empty cells"), CELL);
}

static char *wrong_order(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Plays in the wrong order: %s comes first, and this move can wait a turn"),
                           CELL);
}

#define TOPIC(name) (&sw_ataxx_topics[SW_ATAXX_TOPIC_##name])

const SwFactKind sw_ataxx_threatens_flips = {"threatens-flips", threatens_flips};
const SwFactKind sw_ataxx_threatens_wipe_out = {"threatens-wipe-out", threatens_wipe_out};
const SwFactKind sw_ataxx_misses_wipe_out = {"misses-wipe-out", misses_wipe_out, TOPIC(FINISH)};
const SwFactKind sw_ataxx_allows_wipe_out = {"allows-wipe-out", allows_wipe_out, TOPIC(SURVIVE)};
const SwFactKind sw_ataxx_ends_behind = {"ends-behind", ends_behind, TOPIC(COUNT)};
const SwFactKind sw_ataxx_allows_idle_draw = {"allows-idle-draw", allows_idle_draw, TOPIC(PROGRESS)};
const SwFactKind sw_ataxx_win_to_loss = {"win-to-loss", win_to_loss};
const SwFactKind sw_ataxx_win_to_draw = {"win-to-draw", win_to_draw};
const SwFactKind sw_ataxx_draw_to_loss = {"draw-to-loss", draw_to_loss};
const SwFactKind sw_ataxx_costs_stones = {"costs-stones", costs_stones};
const SwFactKind sw_ataxx_allows_forced_win = {"allows-forced-win", allows_forced_win};
const SwFactKind sw_ataxx_misses_forced_win = {"misses-forced-win", misses_forced_win};
const SwFactKind sw_ataxx_opens_hole = {"opens-hole", opens_hole, TOPIC(MIND_HOLE)};
const SwFactKind sw_ataxx_leaves_hole = {"leaves-hole", leaves_hole, TOPIC(GUARD)};
const SwFactKind sw_ataxx_allows_flips = {"allows-flips", allows_flips, TOPIC(GUARD)};
const SwFactKind sw_ataxx_exposes_group = {"exposes-group", exposes_group, TOPIC(LOOK_AHEAD)};
const SwFactKind sw_ataxx_comes_too_close = {"comes-too-close", comes_too_close, TOPIC(LOOK_AHEAD)};
const SwFactKind sw_ataxx_misses_flips = {"misses-flips", misses_flips, TOPIC(FLIP)};
const SwFactKind sw_ataxx_needless_jump = {"needless-jump", needless_jump, TOPIC(CLONE)};
const SwFactKind sw_ataxx_gives_last_cell = {"gives-last-cell", gives_last_cell, TOPIC(LAST_CELL)};
const SwFactKind sw_ataxx_runs_out_of_moves = {"runs-out-of-moves", runs_out_of_moves, TOPIC(KEEP_MOVES)};
const SwFactKind sw_ataxx_misses_shut_in = {"misses-shut-in", misses_shut_in, TOPIC(SHUT_IN)};
const SwFactKind sw_ataxx_misses_safe_stones = {"misses-safe-stones", misses_safe_stones, TOPIC(SAFETY)};
const SwFactKind sw_ataxx_fills_own_cell = {"fills-own-cell", fills_own_cell, TOPIC(CONTESTED)};
const SwFactKind sw_ataxx_leaves_door_open = {"leaves-door-open", leaves_door_open, TOPIC(SEAL)};
const SwFactKind sw_ataxx_gives_up_corner = {"gives-up-corner", gives_up_corner, TOPIC(RIM)};
const SwFactKind sw_ataxx_gives_up_edge = {"gives-up-edge", gives_up_edge, TOPIC(RIM)};
const SwFactKind sw_ataxx_leaves_key_cell = {"leaves-key-cell", leaves_key_cell, TOPIC(KEY_CELL)};
const SwFactKind sw_ataxx_wrong_order = {"wrong-order", wrong_order, TOPIC(ORDER)};
const SwFactKind sw_ataxx_loses_space = {"loses-space", loses_space, TOPIC(SPACE)};

const SwFactKind *const sw_ataxx_fact_kinds[] = {
    &sw_ataxx_misses_wipe_out,
    &sw_ataxx_allows_wipe_out,
    &sw_ataxx_ends_behind,
    &sw_ataxx_allows_idle_draw,
    &sw_ataxx_win_to_loss,
    &sw_ataxx_win_to_draw,
    &sw_ataxx_draw_to_loss,
    &sw_ataxx_costs_stones,
    &sw_ataxx_allows_forced_win,
    &sw_ataxx_misses_forced_win,
    &sw_ataxx_opens_hole,
    &sw_ataxx_leaves_hole,
    &sw_ataxx_allows_flips,
    &sw_ataxx_exposes_group,
    &sw_ataxx_misses_flips,
    &sw_ataxx_needless_jump,
    &sw_ataxx_gives_last_cell,
    &sw_ataxx_runs_out_of_moves,
    &sw_ataxx_misses_shut_in,
    &sw_ataxx_misses_safe_stones,
    &sw_ataxx_fills_own_cell,
    &sw_ataxx_leaves_door_open,
    &sw_ataxx_gives_up_corner,
    &sw_ataxx_gives_up_edge,
    &sw_ataxx_leaves_key_cell,
    &sw_ataxx_loses_space,
    &sw_ataxx_comes_too_close,
    &sw_ataxx_wrong_order,
    NULL,
};
