/* The markup that a record only keeps, as SGF wrote it: arrows, lines, territory, and dimmed and selected
 * points. */
#pragma once

#include "sw-scene.h"

void sw_scene_add_kept_markup(SwScene *scene, const SwNode *node);
