#include "sw-ataxx-help.h"

#include <glib/gi18n.h>

const SwHelpCard sw_ataxx_reach_card = {
    .id = "reach",
    .title = N_("Clone or Jump"),
    .text = N_("A stone can clone itself into any cell with a circle, which gives you one stone more. Or "
               "it can jump to a cell with a square, and leave its own cell empty."),
    .board = "......O/"
             ".#####./"
             ".#ooo#./"
             ".#oXo#./"
             ".#ooo#./"
             ".#####./"
             "O......",
};

const SwHelpCard sw_ataxx_flip_card = {
    .id = "flip",
    .title = N_("Flip Your Neighbours"),
    .text = N_("Every enemy stone that touches the new stone takes its colour. It goes no further: their "
               "own neighbours stay as they are."),
    .board = "......./"
             "....O../"
             "...WW../"
             ".XX.W../"
             "..X..O./"
             "......./"
             ".......",
    .moves = "d4",
};

const SwHelpCard sw_ataxx_jump_card = {
    .id = "jump",
    .title = N_("Jump to Attack"),
    .text = N_("A jump flips stones in the same way, and may pass over anything. It adds no stone, and the "
               "hole that it leaves can be used against you."),
    .board = "......./"
             "....WW./"
             ".XX..W./"
             ".XXW.../"
             ".XX..../"
             "......O/"
             ".....OO",
    .moves = "c4e5",
};

const SwHelpCard *const sw_ataxx_help_cards[] = {&sw_ataxx_reach_card, &sw_ataxx_flip_card,
                                                 &sw_ataxx_jump_card, NULL};
const SwHelpCard *const sw_ataxx_clone_help_cards[] = {&sw_ataxx_flip_card, NULL};

/* The glossary. Its diagrams hold with and without jumps. */

const SwHelpCard sw_ataxx_hole_card = {
    .id = "hole",
    .title = N_("A Hole"),
    .text = N_(
        "An empty cell among one side’s stones is a hole. Here Black fills one, and flips all five stones around it."),
    .board = "......./"
             ".OWW.../"
             "..W.W../"
             "..WX.../"
             "...XX../"
             "......./"
             ".......",
    .moves = "d5",
};

const SwHelpCard sw_ataxx_last_cell_card = {
    .id = "last-cell",
    .title = N_("The Last Cell of a Region"),
    .text = N_(
        "Black fills the last empty cell in this corner. The flipped stones then touch no empty cell, so they are safe."),
    .board = ".WOO.../"
             "XWXX.../"
             "OXXO.../"
             "OOXX.../"
             "......./"
             "......./"
             ".......",
    .moves = "a7",
};

const SwHelpCard sw_ataxx_shut_in_card = {
    .id = "shut-in",
    .title = N_("Shut In"),
    .text = N_(
        "White can reach no empty cell, and has to pass. All the cells behind the wall are Black’s to fill."),
    .board = "OOXX.../"
             "OOXX.../"
             "XXXX.../"
             "XXXX.../"
             "......./"
             "......./"
             ".......",
    .white_to_move = TRUE,
};

const SwHelpCard sw_ataxx_corner_card = {
    .id = "corner",
    .title = N_("Corners and Edges"),
    .text = N_(
        "A stone in a corner can be attacked from only three cells, and one on an edge from five. In the middle there are eight."),
    .board = "Xo.oXo./"
             "oo.ooo./"
             "......./"
             ".ooo.../"
             ".oXo.../"
             ".ooo.../"
             "......O",
};

const SwHelpCard sw_ataxx_space_card = {
    .id = "space",
    .title = N_("Space"),
    .text = N_("The cells with a circle are nearer to Black than to White. Black has more space, because its "
               "stones have moved out of the corner."),
    .board = "Xoooooo/"
             "oXooooo/"
             "ooXooo./"
             "ooooo../"
             "oooo.../"
             "ooo..../"
             "oo....O",
};
