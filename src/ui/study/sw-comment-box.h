/* Shows and edits the comment at a game's cursor. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_COMMENT_BOX (sw_comment_box_get_type())
G_DECLARE_FINAL_TYPE(SwCommentBox, sw_comment_box, SW, COMMENT_BOX, AdwBin)
