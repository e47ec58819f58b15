/*
 * Keeps the search of one collection in step with a position. Reading and searching happen in threads.
 *
 * Signals:
 *   changed  anything that it tells is different
 */
#pragma once

#include "sw-search.h"

#define SW_TYPE_EXPLORER (sw_explorer_get_type())
G_DECLARE_FINAL_TYPE(SwExplorer, sw_explorer, SW, EXPLORER, GObject)

/* It starts with the collection that was chosen last. */
SwExplorer *sw_explorer_new(void);

/* Of GFile: the library's folder, and then those that the user has added. */
GPtrArray *sw_explorer_list_sources(void);
GFile *sw_explorer_get_source(SwExplorer *self);
/* Adds it to those, if it is new. */
void sw_explorer_set_source(SwExplorer *self, GFile *source);
/* Goes back to the library. The games stay where they are. */
void sw_explorer_forget_source(SwExplorer *self);

/* Looks for files that have changed. */
void sw_explorer_refresh(SwExplorer *self);
/* Stops reading, and searches what there is. */
void sw_explorer_cancel(SwExplorer *self);

/* `node` led to the position. A board of another size drops the region. */
void sw_explorer_set_position(SwExplorer *self, const SwPosition *position, const SwNode *node);
SwArea sw_explorer_get_region(SwExplorer *self);
void sw_explorer_set_region(SwExplorer *self, SwArea region);
const SwFilter *sw_explorer_get_filter(SwExplorer *self);
/* Copies it. A person with no colour has the one that is to move. */
void sw_explorer_set_filter(SwExplorer *self, const SwFilter *filter);

/* NULL unless reading has been going on for long enough to be worth telling. */
const SwCollectionProgress *sw_explorer_get_progress(SwExplorer *self);
/* Why the source cannot be read, or NULL. */
const char *sw_explorer_get_error(SwExplorer *self);
/* These are NULL until they are there. The findings are about the present position, with the newest games
 * first. */
const SwCollection *sw_explorer_get_collection(SwExplorer *self);
const SwFindings *sw_explorer_get_findings(SwExplorer *self);
/* Changes whenever the findings do. */
guint sw_explorer_get_revision(SwExplorer *self);
