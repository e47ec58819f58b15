/*
 * The documents in use, one per file, shared by windows.
 *
 * Signals:
 *   library-changed (GFile)  one of them wrote or removed this library file
 */
#pragma once

#include "sw-document.h"

#define SW_TYPE_WORKSPACE (sw_workspace_get_type())
G_DECLARE_FINAL_TYPE(SwWorkspace, sw_workspace, SW, WORKSPACE, GObject)

SwWorkspace *sw_workspace_new(void);

/* A library document for a live game. Returns a new reference, as the functions below do. */
SwDocument *sw_workspace_add_game(SwWorkspace *self, SwGame *game);
/* `encoding` may be NULL, and does not count where the file is open already. */
void sw_workspace_open_async(SwWorkspace *self, GFile *file, const char *encoding,
                             GAsyncReadyCallback callback, gpointer data);
/* The same for a record that was pasted or dropped as text. It joins the library once it is changed. */
void sw_workspace_open_bytes_async(SwWorkspace *self, GBytes *bytes, GAsyncReadyCallback callback,
                                   gpointer data);
SwDocument *sw_workspace_open_finish(SwWorkspace *self, GAsyncResult *result, GError **error);
/* The document that has this file, if one is in use; not a new reference. */
SwDocument *sw_workspace_find(SwWorkspace *self, GFile *file);
/* A document whose automatic saves are failing, or NULL. It stays in memory until one succeeds. */
SwDocument *sw_workspace_get_unsaved(SwWorkspace *self);

/* Runs the main context until every automatic save has ended. For quitting. */
void sw_workspace_flush(SwWorkspace *self);
