/* When a search has done enough. */
#pragma once

#include "sw-go-search.h"

/* Needs the search's lock. */
bool sw_go_search_is_over(const SwGoSearch *search);
