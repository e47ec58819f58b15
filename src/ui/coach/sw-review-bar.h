/* The top of the sidebar: the offer of a review, its progress, and its graph. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_REVIEW_BAR (sw_review_bar_get_type())
G_DECLARE_FINAL_TYPE(SwReviewBar, sw_review_bar, SW, REVIEW_BAR, GtkBox)

/* The toggle that shows the summary. */
GtkToggleButton *sw_review_bar_get_lessons_button(SwReviewBar *self);
