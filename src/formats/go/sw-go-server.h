/* What the formats of Go servers have in common. */
#pragma once

#include "sw-readers.h"

/* A game under the server's usual rules, marked as a guess. An empty `size` means 19×19. */
SwRecord *sw_go_begin(SwReading *reading, SwSpan size, const char *rules);
/* Marks the komi as a guess where it is NAN or impossible, with a warning if `source` is not empty. */
void sw_go_set_komi(SwReading *reading, SwRecord *record, double komi, SwSpan source);
/* Puts the stones where Tygem and WBaduk do. */
void sw_go_place_handicap(SwReading *reading, SwRecord *record, int stones, const char *place);
/* `how` is "R", "T" or "F", or NULL for a win by `margin`, which may be NAN. */
void sw_go_set_winner(SwRecord *record, SwColor winner, const char *how, double margin);
/* Understands a sentence in English, Chinese, Japanese or Korean. FALSE where it names no winner or draw. */
gboolean sw_go_read_result(SwRecord *record, SwSpan words);
