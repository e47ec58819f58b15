/* The entries of SwProgress, and the file that holds them. One thread at a time may use a set of entries. */
#pragma once

#include <gio/gio.h>

#define SW_EXPORTED_PROGRESS_NAME "stoneware-progress.json"

GFile *sw_progress_file(void);

typedef struct SwEntries SwEntries;

SwEntries *sw_entries_new(void);
void sw_entries_free(SwEntries *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwEntries, sw_entries_free)

const char *sw_entries_look_up(const SwEntries *self, const char *person, const char *key);
void sw_entries_set(SwEntries *self, const char *person, const char *key, const char *text);
/* In order. */
GStrv sw_entries_list_keys(const SwEntries *self, const char *person, const char *prefix);
/* Copies those of the other's that are new or later, and returns whether there were any. */
gboolean sw_entries_merge(SwEntries *self, const SwEntries *other);

/* Blocks. Takes those of the file's entries that are new or later. */
gboolean sw_entries_load(SwEntries *self, GFile *file, GError **error);
/* Blocks. Afterwards both hold the later of every entry. A file that cannot be read is left as it is. */
gboolean sw_entries_exchange(SwEntries *self, GFile *file, GError **error);
