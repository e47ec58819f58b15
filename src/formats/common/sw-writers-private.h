/* Each writable format, defined in its own file. */
#pragma once

#include "sw-writers.h"

extern const SwFormat sw_format_sgf, sw_format_psq, sw_format_pgn, sw_format_move_list, sw_format_fen,
    sw_format_lib;

/* Whether the record starts as its variant does when no option is set. */
gboolean sw_record_starts_as_usual(const SwRecord *record);
/* The root's set-up, with the first mover to move. */
SwPosition *sw_record_start(const SwRecord *record);
