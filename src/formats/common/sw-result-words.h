/* Results as servers and books spell them. */
#pragma once

#include "sw-rules.h"
#include "sw-span.h"

/* As SGF's RE. `how` is "R", "T" or "F", or NULL for a win by `margin`, which may be NAN. */
char *sw_result_from_parts(SwColor winner, const char *how, double margin);
/* SGF's RE for a sentence in English, Chinese, Japanese or Korean; NULL where it names no winner or draw. */
char *sw_result_from_words(SwSpan words);
