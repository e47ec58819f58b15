/* Shows and edits the comment at a game's cursor. "pointed" says that the point below is another. */
#pragma once

#include "sw-point.h"

#include <adwaita.h>

#define SW_TYPE_COMMENT_BOX (sw_comment_box_get_type())
G_DECLARE_FINAL_TYPE(SwCommentBox, sw_comment_box, SW, COMMENT_BOX, AdwBin)

/* The one whose name is under the pointer, or else at the text's cursor; or SW_NO_POINT. */
SwPoint sw_comment_box_get_pointed(SwCommentBox *self);
