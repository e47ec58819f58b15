#include "sw-go-help.h"

#include <glib/gi18n.h>

const SwHelpCard sw_go_card_capture = {
    .id = "capture",
    .title = N_("Capturing"),
    .text = N_("Fill the last liberty of a group, and it is taken off the board. Black captures the two "
               "marked stones."),
    .board = "......./"
             "......./"
             "..XX.../"
             ".XWW.../"
             "..XXO../"
             "...O.../"
             ".......",
    .moves = "e4",
};

const SwHelpCard sw_go_card_ko = {
    .id = "ko",
    .title = N_("Ko"),
    .text = N_("After Black takes the marked stone, White could take back, and so on for ever. So White "
               "must first play somewhere else; the square shows the point that is barred."),
    .board = "......./"
             "......./"
             "..XO.../"
             ".XW.O../"
             "..XO.../"
             "......./"
             ".......",
    .moves = "d4",
};

const SwHelpCard sw_go_card_eyes = {
    .id = "eyes",
    .title = N_("Two Eyes Live"),
    .text = N_("White would have to fill both circles to capture this group, but cannot play on either. A "
               "group with two such eyes is safe for good."),
    .board = "......./"
             "......./"
             "......./"
             "OOOOO../"
             "XXXXO../"
             "XoXXO../"
             "XXoXO..",
    .white_to_move = TRUE,
};

const SwHelpCard sw_go_card_count = {
    .id = "count",
    .title = N_("Passing and Counting"),
    .text = N_("Pass when no move gains anything. After two passes, stones that cannot escape are dead, "
               "like the marked one. Under Chinese rules you score your stones and the points that they "
               "surround: here Black has 28 and White 21. White adds a komi of 7.5 for going second, and "
               "wins by half a point."),
    .board = "...XO../"
             "..XXO../"
             ".WXOO../"
             "..XXO../"
             "...XXO./"
             "...XO../"
             "...XO..",
    .moves = "pass pass",
};

const SwHelpCard *const sw_go_help_cards[] = {&sw_go_card_capture, &sw_go_card_ko, &sw_go_card_eyes,
                                              &sw_go_card_count, NULL};
