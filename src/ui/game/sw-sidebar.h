/* A game's moves and tree, its lessons or the explorer, with the review's graph above them, and its analysis,
 * variations and comment below. */
#pragma once

#include "sw-candidate-list.h"
#include "sw-comment-box.h"

#define SW_TYPE_SIDEBAR (sw_sidebar_get_type())
G_DECLARE_FINAL_TYPE(SwSidebar, sw_sidebar, SW, SIDEBAR, GtkBox)

/* Under the board there is little height, so it shows one thing at a time. */
void sw_sidebar_set_compact(SwSidebar *self, gboolean compact);
void sw_sidebar_focus_comment(SwSidebar *self);
void sw_sidebar_focus_find(SwSidebar *self);
SwCommentBox *sw_sidebar_get_comment_box(SwSidebar *self);
/* In place of the moves, once there is a review. */
void sw_sidebar_show_lessons(SwSidebar *self);
SwCandidateList *sw_sidebar_get_candidate_list(SwSidebar *self);
