/* Each player's accuracy and errors. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_REVIEW_SUMMARY (sw_review_summary_get_type())
G_DECLARE_FINAL_TYPE(SwReviewSummary, sw_review_summary, SW, REVIEW_SUMMARY, AdwBin)
