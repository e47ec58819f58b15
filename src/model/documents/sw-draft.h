/*
 * Unsaved edits to a file, kept in the state folder. A draft belongs to one document of one running program,
 * which holds a lock on it. The functions that touch the disk block, and only one may run at a time.
 */
#pragma once

#include "sw-origin.h"

typedef struct SwDraft SwDraft;

/* Nothing is on the disk until it is stored. */
SwDraft *sw_draft_new(SwOrigin *origin);
SwDraft *sw_draft_ref(SwDraft *draft);
void sw_draft_unref(SwDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwDraft, sw_draft_unref)

gboolean sw_draft_is_for(const SwDraft *draft, const SwOrigin *origin);
gboolean sw_draft_store(SwDraft *draft, GBytes *bytes, GError **error);
GBytes *sw_draft_load(SwDraft *draft);
void sw_draft_delete(SwDraft *draft);
/* For edits that can no longer go into their file. `record` names the library's file. */
gboolean sw_draft_move_to_library(SwDraft *draft, const SwRecord *record);

/*
 * Takes the drafts that nobody holds and that were made for this file, the newest first. That includes those
 * for the same content under a name that it no longer has, and those for an earlier content.
 */
GPtrArray *sw_drafts_claim(SwOrigin *origin);
