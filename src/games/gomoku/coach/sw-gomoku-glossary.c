/* These diagrams hold under all three sets of rules. */
#include "sw-gomoku-help.h"

#include <glib/gi18n.h>

const SwHelpCard sw_gomoku_open_two_card = {
    .id = "open-two",
    .title = N_("Open Two"),
    .text = N_("Two stones in a line with room on both sides are an open two. One more black stone, on any "
               "circle, makes an open three."),
    .board = "........./"
             "........./"
             "........./"
             "....O..../"
             ".ooXXoo../"
             "...O...../"
             "........./"
             "........./"
             ".........",
};

const SwHelpCard sw_gomoku_crossing_card = {
    .id = "crossing",
    .title = N_("One Stone, Two Jobs"),
    .text = N_("The best points lie where lines cross. This stone blocks White’s open two, and makes an open "
               "two of Black’s with the marked stone."),
    .board = "........./"
             "........./"
             "........./"
             "....B..../"
             "..OO...../"
             "..X....../"
             "........./"
             "........./"
             ".........",
    .moves = "e5",
};

const SwHelpCard sw_gomoku_fours_card = {
    .id = "continuous-fours",
    .title = N_("Continuous Fours"),
    .text = N_(
        "A four must be blocked at once, so the attacker moves again. Here Black plays one four after another, and the second brings an open three with it."),
    .board = "........./"
             "........./"
             "..O....../"
             "OXXX...../"
             "..O.X..../"
             "...O...../"
             "OXXX...../"
             "..O...O../"
             ".......O.",
    .moves = "e3 f3 e6",
};

const SwHelpCard sw_gomoku_threats_card = {
    .id = "continuous-threats",
    .title = N_("One Threat After Another"),
    .text = N_("A player whose threats must be answered has the initiative. Black makes an open three, White "
               "blocks it, and the new stone helps Black to a fork."),
    .board = "........./"
             "........./"
             "..O....../"
             "OXXX...../"
             "..O.X..../"
             "...O...../"
             "..XX...../"
             "..O...O../"
             ".........",
    .moves = "e3 f3 e6",
};
