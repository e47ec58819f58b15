/*
 * What each person has learnt, as texts under keys. It is read and written in a thread. Every entry carries
 * its time and the later one wins, so running copies lose nothing of each other's.
 *
 * Signals:
 *   changed          an entry is different, or the file has been read
 *   failed (string)  the file could not be read or written; the entries stay in memory
 */
#pragma once

#include "sw-workspace.h"

#define SW_TYPE_PROGRESS (sw_progress_get_type())
G_DECLARE_FINAL_TYPE(SwProgress, sw_progress, SW, PROGRESS, GObject)

/* The workspace's own; not a new reference. The first call starts reading the file. */
SwProgress *sw_progress_get(SwWorkspace *workspace);
/* Takes in what an import, or another running copy, has written since. */
void sw_progress_refresh(SwProgress *self);
gboolean sw_progress_is_read(SwProgress *self);

/* `person` is a name, or NULL for whoever has given none. NULL where there is no such entry. */
const char *sw_progress_look_up(SwProgress *self, const char *person, const char *key);
GStrv sw_progress_list_keys(SwProgress *self, const char *person, const char *prefix);
void sw_progress_set(SwProgress *self, const char *person, const char *key, const char *text);
/* Runs the main context until all is written, or has failed to be. For quitting. */
void sw_progress_flush(SwProgress *self);
