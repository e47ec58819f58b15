/* How other people's files say that a position is a problem, and which of its lines are right. */
#pragma once

#include "sw-record.h"

/* Whether the record sets up stones of both sides in another way than a game starts, at or before this node.
 */
gboolean sw_record_poses_at(const SwRecord *record, const SwNode *start);
/* Whether the words or the marks from this node on are those of a problem, and not of a game or a study. */
gboolean sw_problem_is_declared(const SwNode *start);
/* By the first move, the set-up or the words, in that order. */
SwColor sw_problem_find_solver(const SwNode *start, SwColor otherwise);
/* Joins branches with the same move, and leaves TE at the end of each right line and nowhere else. */
void sw_problem_settle_marks(SwNode *root);

/* For a tree that is settled. */
gboolean sw_node_solves(const SwNode *node);
/* The first child with a right line's end at or below it, or NULL. */
const SwNode *sw_node_find_right_child(const SwNode *node);
gboolean sw_node_leads_right(const SwNode *node);
