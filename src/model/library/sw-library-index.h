/* Summaries kept between runs. The index is only a cache: whatever is wrong with it is read anew. Blocks. */
#pragma once

#include "sw-library-summary.h"

/* An array of SwSummary, empty where there is no usable index. */
GPtrArray *sw_library_index_load(void);
/* Both hold SwSummary. Drops the first games, then adds the second, each in place of any of its name. */
void sw_library_index_update(GPtrArray *stale, GPtrArray *fresh);
