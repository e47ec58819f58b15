/* An external engine that is set up here. It never changes: an edit makes a new one. */
#pragma once

#include "sw-driver.h"

#define SW_ENGINE_PATIENCE_KEY "engine-grace-seconds"

#define SW_TYPE_ENGINE_ENTRY (sw_engine_entry_get_type())
G_DECLARE_FINAL_TYPE(SwEngineEntry, sw_engine_entry, SW, ENGINE_ENTRY, GObject)

struct _SwEngineEntry {
    GObject parent_instance;
    const char *name; /* interned */
    const SwVariant *variant;
    char *command;
    GStrv argv;
    gboolean was_found; /* on this computer, and not added by the user */
    SwTranscript *transcript;
};

/* The command is split as a shell would split it, and a word may start with "~/". An empty name is the
 * program's. */
SwEngineEntry *sw_engine_entry_new(const char *name, const SwVariant *variant, const char *command,
                                   GError **error);
gboolean sw_engine_entry_plays(SwEngineEntry *self, const SwVariant *variant);
SwEngine *sw_engine_entry_create_engine(SwEngineEntry *self, gboolean analyses);

/* A path as one word of a command. */
char *sw_engine_quote_path(const char *path);

/* The engines that are installed: known programs on the PATH, and those that describe themselves. Blocks. */
GPtrArray *sw_engine_entries_find(void);
