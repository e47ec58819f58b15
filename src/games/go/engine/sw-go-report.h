/* Puts what the engine has found into an analysis. */
#pragma once

#include "sw-go-search.h"

/* Safe while other threads search. */
SwAnalysis *sw_go_report_search(SwGoSearch *search);
SwAnalysis *sw_go_report_dead_stones(SwGoNetwork *network, const SwRequest *request);
