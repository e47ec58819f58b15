/* How a review goes into a record's tree, and comes out again. */
#pragma once

#include "sw-record.h"

/* Whether something still points at a node, which must then stay. */
typedef gboolean (*SwNodeInUse)(const SwNode *node, gpointer data);

/* Copies a reviewed line's assessments to the main line. FALSE where that no longer begins with the line. */
gboolean sw_record_adopt_assessments(SwRecord *record, const SwRecord *reviewed);
/*
 * Gives each mistake and blunder its better line as a variation, in place of an earlier review's. A line that
 * somebody has written in or played on from is theirs, and stays. `in_use` may be NULL.
 */
void sw_record_lay_better_lines(SwRecord *record, SwNodeInUse in_use, gpointer data);
void sw_record_remove_review(SwRecord *record);
/* Whether the variation from this node on is just as a review left it. */
gboolean sw_node_starts_better_line(const SwNode *node);
/* A copy up to `end` on which to try moves: it has no review, result or clocks, and no marks that tell an
 * answer. */
SwRecord *sw_record_copy_bare_line(const SwRecord *record, const SwNode *end);
