/* Where games are kept. Nothing here touches the disk. */
#pragma once

#include "sw-record.h"

GFile *sw_library_folder(void);
gboolean sw_library_holds(GFile *file);
/* A library file that no other game has. Its name holds none of the user's text. */
GFile *sw_library_new_file(const SwRecord *record);
GFile *sw_drafts_folder(void);
