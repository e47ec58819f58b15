#include "sw-go-glossary.h"

#include <glib/gi18n.h>

const SwHelpCard sw_go_card_atari = {
    .id = "atari",
    .title = N_("Atari"),
    .text = N_("Stones with only one liberty left are in atari. Unless White saves the marked stones, "
               "Black captures them on the circle."),
    .board = "......./"
             "......./"
             "..XX.../"
             ".XWWo../"
             "..XX.../"
             "......./"
             ".......",
    .white_to_move = TRUE,
};

const SwHelpCard sw_go_card_double_atari = {
    .id = "double-atari",
    .title = N_("Double Atari"),
    .text = N_("Black’s move puts both marked stones in atari. White can save only one, and Black "
               "captures the other."),
    .board = "......./"
             "......./"
             "..X.X../"
             ".XW.WX./"
             "......./"
             "......./"
             ".......",
    .moves = "d4 c3 e3",
};

const SwHelpCard sw_go_card_ladder = {
    .id = "ladder",
    .title = N_("Ladder"),
    .text = N_("Black gives atari again and again, from one side and then the other. The marked stone "
               "runs in a zigzag until the edge stops it."),
    .board = "......./"
             "......./"
             "..XX.../"
             "...WX../"
             "......./"
             "......./"
             ".......",
    .moves = "d3 c4 b4 c3 c2 b3 a3 b2 b1 a2 a1",
};

const SwHelpCard sw_go_card_net = {
    .id = "net",
    .title = N_("Net"),
    .text = N_("Black does not give atari, but blocks both ways out. The marked stone is captured "
               "whichever way it runs."),
    .board = "......./"
             "..XX.../"
             ".XW..../"
             ".X...../"
             "......./"
             "......./"
             ".......",
    .moves = "d4 d5 e5 c4 c3",
};

const SwHelpCard sw_go_card_snapback = {
    .id = "snapback",
    .title = N_("Snapback"),
    .text = N_("Black gives up one stone. When White captures it, the marked stones have only one "
               "liberty, and Black takes them all."),
    .board = "......./"
             "......./"
             "......./"
             "......./"
             "XX.O.../"
             "WWXO.../"
             "..XO...",
    .moves = "a1 b1 a1",
};

const SwHelpCard sw_go_card_race = {
    .id = "race",
    .title = N_("Capturing Race"),
    .text = N_("The marked groups cannot make eyes, so one must capture the other. Each has two "
               "liberties, and whoever fills one first wins."),
    .board = "......./"
             "......./"
             "......./"
             "......./"
             ".XXOO../"
             "XWWBBO./"
             "X....O.",
    .moves = "b1 e1 c1",
};

const SwHelpCard sw_go_card_vital_point = {
    .id = "vital-point",
    .title = N_("Vital Point"),
    .text = N_("One point decides whether the marked group lives. White would make two eyes there. Black"
               " plays there first, and the group dies."),
    .board = "......./"
             "......./"
             "......./"
             "......./"
             "XXXXX../"
             "WWWWX../"
             "...WX..",
    .moves = "b1",
};

const SwHelpCard sw_go_card_false_eye = {
    .id = "false-eye",
    .title = N_("False Eye"),
    .text = N_("The circle looks like an eye, but Black holds its corner. White will have to fill it to "
               "save the stones beside it, so the group has only one real eye."),
    .board = "......./"
             "......./"
             "......./"
             "......./"
             "XXXXX../"
             "WWWXX../"
             ".WoWX..",
};

const SwHelpCard sw_go_card_cut = {
    .id = "cut",
    .title = N_("Cut"),
    .text = N_("The marked stones touch only at their corners. Black cuts between them, and White now "
               "has two weak groups to look after."),
    .board = "......./"
             "......./"
             "..XW.../"
             "..W..../"
             "......./"
             "......./"
             ".......",
    .moves = "d4",
};

const SwHelpCard sw_go_card_weak_group = {
    .id = "weak-group",
    .title = N_("Weak Group"),
    .text = N_("The marked stones have no room for two eyes and no friends nearby. Black gains by "
               "chasing them, so helping them is more urgent than taking a big empty area."),
    .board = "........./"
             "........./"
             "........./"
             "........./"
             "........./"
             "..X...X../"
             "..X.W.X../"
             "....W..../"
             ".........",
    .moves = "e5",
};

const SwHelpCard sw_go_card_border = {
    .id = "border",
    .title = N_("Open Border"),
    .text = N_("Territory counts only when it is closed all round. Black’s wall has a gap at the circle,"
               " and White can walk in there."),
    .board = "...XO../"
             "...XO../"
             "...XO../"
             "...oO../"
             "...XO../"
             "...XO../"
             "...XO..",
};

const SwHelpCard sw_go_card_dead_stones = {
    .id = "dead-stones",
    .title = N_("Dead Stones"),
    .text = N_("The marked stones cannot escape or make two eyes, so they are dead. White only loses "
               "more by adding to them, and Black need not spend moves to capture them."),
    .board = "......./"
             "......./"
             "......./"
             "......./"
             "XXXX.../"
             "WWWX.../"
             "..WX...",
    .white_to_move = TRUE,
};

const SwHelpCard sw_go_card_lines = {
    .id = "lines",
    .title = N_("Third and Fourth Lines"),
    .text = N_("Lines are counted from the edge. Black’s stones on the third line surround twice as much"
               " as White’s on the second, and stones on the first line surround nothing."),
    .board = "ooooooo/"
             "OOOOOOO/"
             "......./"
             "......./"
             "XXXXXXX/"
             "ooooooo/"
             "ooooooo",
};
