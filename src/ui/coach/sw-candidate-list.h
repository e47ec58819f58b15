/*
 * Live analysis as a list, with its depth and speed.
 *
 * Signals:
 *   pointed                    the pointer or the focus is on another candidate, or on none
 *   chosen (int to, int from)  a candidate was clicked
 */
#pragma once

#include "sw-coach.h"

#include <adwaita.h>

#define SW_TYPE_CANDIDATE_LIST (sw_candidate_list_get_type())
G_DECLARE_FINAL_TYPE(SwCandidateList, sw_candidate_list, SW, CANDIDATE_LIST, AdwBin)

/* Holds until the session changes; NULL where there is none. */
const SwCandidate *sw_candidate_list_get_pointed(SwCandidateList *self);
