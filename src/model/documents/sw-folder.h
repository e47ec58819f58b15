/* The files in a folder and its subfolders. */
#pragma once

#include <gio/gio.h>

typedef void (*SwUnlistedFunc)(GFile *folder, const char *cause, gpointer data);

/*
 * Blocks, and fails past `most` files and folders. Links are followed. Hidden things are left out, and so are
 * pipes and devices, which could block. `unlisted` hears of each subfolder that cannot be read.
 */
GPtrArray *sw_folder_list(GFile *top, guint most, SwUnlistedFunc unlisted, gpointer data,
                          GCancellable *cancellable, GError **error);
/* An SwUnlistedFunc that adds the name and the cause to a GPtrArray of texts. */
void sw_folder_note_failure(GFile *file, const char *cause, gpointer failures);
