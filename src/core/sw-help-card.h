/* One step of How to Play: a diagram, and what it shows. Always a static object. */
#pragma once

#include "sw-record.h"

struct SwHelpCard {
    const char *id;
    const char *title, *text; /* untranslated */
    /*
     * Rows from the top joined by '/', of any size; NULL is the start of a game. X, O, '.' and '-' are as in
     * sw_position_board_text(). B and W are stones with a triangle, and 'o' and '#' are empty points with a
     * circle and a square.
     */
    const char *board;
    gboolean white_to_move;
    /* Separated by spaces; NULL for none. If they lead to a count, the stones with a triangle are dead. */
    const char *moves;
};

/* The root holds the diagram and its marks, and the main line the moves. */
SwRecord *sw_help_card_to_record(const SwHelpCard *help_card, const SwVariant *variant);
