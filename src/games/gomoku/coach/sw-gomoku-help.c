#include "sw-gomoku-help.h"

#include <glib/gi18n.h>

const SwHelpCard sw_gomoku_five_card = {
    .id = "five",
    .title = N_("Make Five in a Row"),
    .text = N_("Black begins, and the players take turns to put a stone on any free point. Here Black "
               "completes a diagonal of five, and wins."),
    .board = "........./"
             "........./"
             "........./"
             "...O.X.../"
             "...OXO.../"
             "...X...../"
             "..X....../"
             ".O......./"
             ".........",
    .moves = "g7",
};

const SwHelpCard sw_gomoku_four_card = {
    .id = "four",
    .title = N_("Block a Four"),
    .text = N_("A four is a row that needs one more stone. Black has one here, so White must play on the "
               "circle at once."),
    .board = "........./"
             "........./"
             "......o../"
             ".....X.../"
             "...OXO.../"
             "...X...../"
             "..X....../"
             ".O......./"
             ".........",
    .white_to_move = TRUE,
};

const SwHelpCard sw_gomoku_open_three_card = {
    .id = "open-three",
    .title = N_("Stop an Open Three"),
    .text = N_("Three in a row with room at both ends can grow into an open four, which is too late to "
               "block. White must play on one of the circles now."),
    .board = "........./"
             "........./"
             "........./"
             "....O..../"
             "..oXXXo../"
             "...O...../"
             "........./"
             "........./"
             ".........",
    .white_to_move = TRUE,
};

const SwHelpCard sw_gomoku_four_three_card = {
    .id = "four-three",
    .title = N_("Make Two Threats at Once"),
    .text = N_("This move makes a four across and an open three upwards. White has to block the four, and "
               "then the three wins."),
    .board = "........./"
             "........./"
             ".....XO../"
             "....OX.../"
             ".OXXX..../"
             "...OO..../"
             "........./"
             "........./"
             ".........",
    .moves = "f5",
};

const SwHelpCard sw_gomoku_double_three_card = {
    .id = "double-three",
    .title = N_("No Double Three for Black"),
    .text = N_("Black loses by making two open threes with one stone, as on the cross. White may play "
               "anywhere."),
    .board = "........./"
             "........./"
             "....X..../"
             "...OX.O../"
             "..XX...../"
             "...O...../"
             ".....O.../"
             "........./"
             ".........",
};

const SwHelpCard sw_gomoku_double_four_card = {
    .id = "double-four",
    .title = N_("No Double Four for Black"),
    .text = N_("Black also loses by making two fours with one stone. A four together with a three is "
               "allowed."),
    .board = "....O..../"
             "....X..../"
             "..O.X..../"
             "...OX..../"
             "OXXX...../"
             "..O..O.../"
             "........./"
             "........./"
             ".........",
};

const SwHelpCard sw_gomoku_overline_card = {
    .id = "overline",
    .title = N_("No Overline for Black"),
    .text = N_("Six or more in a row is an overline. It loses for Black, and wins for White."),
    .board = "........./"
             "........./"
             "....O..../"
             "..O...O../"
             ".XXX.XX../"
             "...O.O.../"
             "........./"
             "........./"
             ".........",
};

const SwHelpCard sw_gomoku_trap_card = {
    .id = "trap",
    .title = N_("White Can Set a Trap"),
    .text = N_("White has a four, and the only point that blocks it is forbidden to Black. White wins."),
    .board = "........./"
             "........./"
             "....X..../"
             "....X..../"
             "..XX...../"
             ".....O.../"
             "......O../"
             ".......O./"
             "........O",
};

const SwHelpCard *const sw_gomoku_help_cards[] = {
    &sw_gomoku_five_card, &sw_gomoku_four_card, &sw_gomoku_open_three_card, &sw_gomoku_four_three_card, NULL};
const SwHelpCard *const sw_renju_help_cards[] = {
    &sw_gomoku_five_card,       &sw_gomoku_four_card,         &sw_gomoku_open_three_card,
    &sw_gomoku_four_three_card, &sw_gomoku_double_three_card, &sw_gomoku_double_four_card,
    &sw_gomoku_overline_card,   &sw_gomoku_trap_card,         NULL};
