/* What a window does with files: opening, pasting, dropping, saving and exporting. */
#pragma once

#include "sw-window.h"

void sw_add_file_actions(SwWindow *window);

typedef void (*SwSaved)(SwWindow *window, GFile *file);
/* Saves an edited file in its place, or else offers the Save dialog; `saved` follows a success. */
void sw_save_document(SwWindow *window, SwSaved saved);
void sw_announce_saved(SwWindow *window, GFile *file);
