/*
 * The external engines, as a GListModel of SwEngineEntry: those the user added, which the settings keep, and
 * then those found on this computer. Main thread only.
 *
 * Signals:
 *   analyst-changed  sw_engine_list_create_analyst() may now give another engine
 */
#pragma once

#include "sw-engine-entry.h"
#include "sw-player.h"

#define SW_TYPE_ENGINE_LIST (sw_engine_list_get_type())
G_DECLARE_FINAL_TYPE(SwEngineList, sw_engine_list, SW, ENGINE_LIST, GObject)

/* Not a new reference. The first call starts looking for engines in a thread, so make it early. */
SwEngineList *sw_engine_list_get_default(void);
/* Looks again, in the background. */
void sw_engine_list_refresh(SwEngineList *self);

/* Neither is a new reference; both may be NULL. */
SwEngineEntry *sw_engine_list_find(SwEngineList *self, const char *name);
SwEngineEntry *sw_engine_list_get_analyst(SwEngineList *self, const SwVariant *variant);

/* Adds the entry in place of `old`, which may be NULL. Fails where another has its name. */
gboolean sw_engine_list_put(SwEngineList *self, SwEngineEntry *entry, SwEngineEntry *old, GError **error);
void sw_engine_list_remove(SwEngineList *self, SwEngineEntry *entry);
/* NULL chooses the built-in engine. */
void sw_engine_list_set_analyst(SwEngineList *self, const SwVariant *variant, SwEngineEntry *entry);

/* The SwPlayer values beyond a person and the levels: external engines, then the two baselines. */
GArray *sw_engine_list_get_players(SwEngineList *self, const SwVariant *variant);
/* A new engine for analysis: the user's choice, or else ours. Cheap. */
SwEngine *sw_engine_list_create_analyst(SwEngineList *self, const SwVariant *variant);
