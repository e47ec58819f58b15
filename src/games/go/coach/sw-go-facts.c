#include "sw-go-facts.h"

#include "sw-go-topics.h"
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

static char *say_allows_net(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(
        ngettext("Lets a net catch %d stone at %s", "Lets a net catch %d stones at %s", amount(fact)),
        amount(fact), place(fact, config).text);
}

static char *say_misses_net(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Misses a net that catches %d stone at %s",
                                    "Misses a net that catches %d stones at %s", amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_allows_snapback(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(
        ngettext("Lets a snapback take %d stone at %s", "Lets a snapback take %d stones at %s", amount(fact)),
        amount(fact), place(fact, config).text);
}

static char *say_misses_snapback(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Misses a snapback that takes %d stone at %s",
                                    "Misses a snapback that takes %d stones at %s", amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_allows_double_atari(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Allows a double atari at %s"), place(fact, config).text);
}

static char *say_misses_double_atari(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Misses a double atari at %s"), place(fact, config).text);
}

static char *say_loses_race(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Lets %d stone at %s lose a capturing race by one liberty",
                                    "Lets %d stones at %s lose a capturing race by one liberty",
                                    amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_wrong_side_atari(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Gives atari to %d stone at %s from the wrong side",
                                    "Gives atari to %d stones at %s from the wrong side", amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_helping_atari(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Gives an atari that only helps %d enemy stone at %s to get stronger",
                                    "Gives an atari that only helps %d enemy stones at %s to get stronger",
                                    amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_group_dies(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Lets a group of %d stone die; its vital point was %s",
                                    "Lets a group of %d stones die; its vital point was %s", amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_misses_kill(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Misses killing a group of %d stone at its vital point, %s",
                                    "Misses killing a group of %d stones at its vital point, %s",
                                    amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_allows_false_eye(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Lets a group of %d stone die, because its eye at %s becomes false",
                                    "Lets a group of %d stones die, because its eye at %s becomes false",
                                    amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_misses_false_eye(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Misses killing a group of %d stone by making its eye at %s false",
                                    "Misses killing a group of %d stones by making its eye at %s false",
                                    amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_no_two_eyes(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Passes while the group of %d stone at %s has no two eyes",
                                    "Passes while the group of %d stones at %s has no two eyes",
                                    amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_leaves_fight(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Plays far away while %d weak stone around %s needs help at once",
                                    "Plays far away while %d weak stones around %s need help at once",
                                    amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_allows_attack(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Leaves %d stone around %s weak and open to attack",
                                    "Leaves %d stones around %s weak and open to attack", amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_misses_attack(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Misses a chance to attack %d weak stone around %s",
                                    "Misses a chance to attack %d weak stones around %s", amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_allows_cut(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Lets the opponent cut at %s"), place(fact, config).text);
}

static char *say_misses_cut(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Misses the cut at %s, which keeps the enemy stones apart"),
                           place(fact, config).text);
}

static char *say_open_border(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Leaves the border open at %s, so the opponent can push into the territory"),
                           place(fact, config).text);
}

static char *say_misses_gap(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Misses the way into the opponent’s territory at %s"), place(fact, config).text);
}

static char *say_weak_ko_threat(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Plays %s, which is too small a ko threat, so the opponent wins the ko"),
                           place(fact, config).text);
}

static char *say_gives_up_ko(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Lets the opponent win the ko at %s instead of taking it"),
                           place(fact, config).text);
}

static char *say_leaves_ko_open(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Lets the opponent take the ko at %s instead of ending it"),
                           place(fact, config).text);
}

static char *say_saves_dead_stones(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Tries to save %d stone at %s that is already dead",
                                    "Tries to save %d stones at %s that are already dead", amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_takes_dead_stones(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(ngettext("Spends a move on %d enemy stone at %s that was already dead",
                                    "Spends a move on %d enemy stones at %s that were already dead",
                                    amount(fact)),
                           amount(fact), place(fact, config).text);
}

static char *say_key_point(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Lets the opponent take %s, the key point for both sides"),
                           place(fact, config).text);
}

static char *say_settled_group(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Adds a stone to the group at %s, which was already safe"),
                           place(fact, config).text);
}

static char *say_low_too_early(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(fact->numbers[0] == 1
                               ? _("Plays on the first line at %s while much of the board is still open")
                               : _("Plays on the second line at %s while much of the board is still open"),
                           place(fact, config).text);
}

static int smaller_amount(const SwFact *fact)
{
    return CLAMP(fact->numbers[1], 0, 2 * SW_MAX_POINTS);
}

static char *say_small_move(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(
        ngettext("Plays a move worth about %d point, while a bigger one at %s is worth about %d",
                 "Plays a move worth about %d points, while a bigger one at %s is worth about %d",
                 smaller_amount(fact)),
        smaller_amount(fact), place(fact, config).text, amount(fact));
}

static char *say_needless_answer(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(
        ngettext("Answers with a move worth about %d point, while a bigger one at %s is worth about %d",
                 "Answers with a move worth about %d points, while a bigger one at %s is worth about %d",
                 smaller_amount(fact)),
        smaller_amount(fact), place(fact, config).text, amount(fact));
}

static char *say_misses_answer(const SwFact *fact, const SwConfig *config)
{
    return g_strdup_printf(_("Plays elsewhere, although the opponent’s move at %s needed an answer"),
                           place(fact, config).text);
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
    [SW_GO_FACT_SELF_ATARI] = &(const SwFactKind){"self-atari", say_self_atari, &sw_go_topic_own_liberties},
    [SW_GO_FACT_RUNS_IN_LADDER] =
        &(const SwFactKind){"runs-in-ladder", say_runs_in_ladder, &sw_go_topic_ladder},
    [SW_GO_FACT_LEAVES_STONES] =
        &(const SwFactKind){"leaves-stones", say_leaves_stones, &sw_go_topic_own_liberties},
    [SW_GO_FACT_ALLOWS_LADDER] = &(const SwFactKind){"allows-ladder", say_allows_ladder, &sw_go_topic_ladder},
    [SW_GO_FACT_MISSES_CAPTURE] =
        &(const SwFactKind){"misses-capture", say_misses_capture, &sw_go_topic_capture},
    [SW_GO_FACT_MISSES_LADDER] = &(const SwFactKind){"misses-ladder", say_misses_ladder, &sw_go_topic_ladder},
    [SW_GO_FACT_BROKEN_LADDER] = &(const SwFactKind){"broken-ladder", say_broken_ladder, &sw_go_topic_ladder},
    [SW_GO_FACT_ENDANGERS_GROUP] =
        &(const SwFactKind){"endangers-group", say_endangers_group, &sw_go_topic_live},
    [SW_GO_FACT_SPARES_GROUP] = &(const SwFactKind){"spares-group", say_spares_group, &sw_go_topic_kill},
    [SW_GO_FACT_EARLY_PASS] = &(const SwFactKind){"early-pass", say_early_pass, &sw_go_topic_finish},
    [SW_GO_FACT_NEEDLESS_STONE] =
        &(const SwFactKind){"needless-stone", say_needless_stone, &sw_go_topic_safe},
    [SW_GO_FACT_DOOMED_STONE] = &(const SwFactKind){"doomed-stone", say_doomed_stone, &sw_go_topic_let_go},
    [SW_GO_FACT_ALLOWS_NET] = &(const SwFactKind){"allows-net", say_allows_net, &sw_go_topic_net},
    [SW_GO_FACT_MISSES_NET] = &(const SwFactKind){"misses-net", say_misses_net, &sw_go_topic_net},
    [SW_GO_FACT_ALLOWS_SNAPBACK] =
        &(const SwFactKind){"allows-snapback", say_allows_snapback, &sw_go_topic_snapback},
    [SW_GO_FACT_MISSES_SNAPBACK] =
        &(const SwFactKind){"misses-snapback", say_misses_snapback, &sw_go_topic_snapback},
    [SW_GO_FACT_ALLOWS_DOUBLE_ATARI] =
        &(const SwFactKind){"allows-double-atari", say_allows_double_atari, &sw_go_topic_double_atari},
    [SW_GO_FACT_MISSES_DOUBLE_ATARI] =
        &(const SwFactKind){"misses-double-atari", say_misses_double_atari, &sw_go_topic_double_atari},
    [SW_GO_FACT_LOSES_RACE] = &(const SwFactKind){"loses-race", say_loses_race, &sw_go_topic_race},
    [SW_GO_FACT_GROUP_DIES] = &(const SwFactKind){"group-dies", say_group_dies, &sw_go_topic_live},
    [SW_GO_FACT_MISSES_KILL] = &(const SwFactKind){"misses-kill", say_misses_kill, &sw_go_topic_kill},
    [SW_GO_FACT_ALLOWS_FALSE_EYE] =
        &(const SwFactKind){"allows-false-eye", say_allows_false_eye, &sw_go_topic_false_eye},
    [SW_GO_FACT_MISSES_FALSE_EYE] =
        &(const SwFactKind){"misses-false-eye", say_misses_false_eye, &sw_go_topic_false_eye},
    [SW_GO_FACT_NO_TWO_EYES] = &(const SwFactKind){"no-two-eyes", say_no_two_eyes, &sw_go_topic_two_eyes},
    [SW_GO_FACT_LEAVES_FIGHT] = &(const SwFactKind){"leaves-fight", say_leaves_fight, &sw_go_topic_urgent},
    [SW_GO_FACT_ALLOWS_ATTACK] = &(const SwFactKind){"allows-attack", say_allows_attack, &sw_go_topic_defend},
    [SW_GO_FACT_MISSES_ATTACK] = &(const SwFactKind){"misses-attack", say_misses_attack, &sw_go_topic_attack},
    [SW_GO_FACT_ALLOWS_CUT] = &(const SwFactKind){"allows-cut", say_allows_cut, &sw_go_topic_connect},
    [SW_GO_FACT_MISSES_CUT] = &(const SwFactKind){"misses-cut", say_misses_cut, &sw_go_topic_cut},
    [SW_GO_FACT_OPEN_BORDER] = &(const SwFactKind){"open-border", say_open_border, &sw_go_topic_border},
    [SW_GO_FACT_MISSES_GAP] = &(const SwFactKind){"misses-gap", say_misses_gap, &sw_go_topic_gap},
    [SW_GO_FACT_WEAK_KO_THREAT] = &(const SwFactKind){"weak-ko-threat", say_weak_ko_threat, &sw_go_topic_ko},
    [SW_GO_FACT_GIVES_UP_KO] = &(const SwFactKind){"gives-up-ko", say_gives_up_ko, &sw_go_topic_ko},
    [SW_GO_FACT_LEAVES_KO_OPEN] = &(const SwFactKind){"leaves-ko-open", say_leaves_ko_open, &sw_go_topic_ko},
    [SW_GO_FACT_SAVES_DEAD_STONES] =
        &(const SwFactKind){"saves-dead-stones", say_saves_dead_stones, &sw_go_topic_let_go},
    [SW_GO_FACT_TAKES_DEAD_STONES] =
        &(const SwFactKind){"takes-dead-stones", say_takes_dead_stones, &sw_go_topic_safe},
    [SW_GO_FACT_KEY_POINT] = &(const SwFactKind){"key-point", say_key_point, &sw_go_topic_key_point},
    [SW_GO_FACT_SETTLED_GROUP] = &(const SwFactKind){"settled-group", say_settled_group, &sw_go_topic_safe},
    [SW_GO_FACT_LOW_TOO_EARLY] = &(const SwFactKind){"low-too-early", say_low_too_early, &sw_go_topic_lines},
    [SW_GO_FACT_SMALL_MOVE] = &(const SwFactKind){"small-move", say_small_move, &sw_go_topic_size},
    [SW_GO_FACT_NEEDLESS_ANSWER] =
        &(const SwFactKind){"needless-answer", say_needless_answer, &sw_go_topic_own_plan},
    [SW_GO_FACT_MISSES_ANSWER] = &(const SwFactKind){"misses-answer", say_misses_answer, &sw_go_topic_answer},
    [SW_GO_FACT_WRONG_SIDE_ATARI] =
        &(const SwFactKind){"wrong-side-atari", say_wrong_side_atari, &sw_go_topic_atari_side},
    [SW_GO_FACT_HELPING_ATARI] =
        &(const SwFactKind){"helping-atari", say_helping_atari, &sw_go_topic_spare_atari},
    [SW_GO_FACT_LOSES_POINTS] = &(const SwFactKind){"loses-points", say_loses_points},
};
