/* Other people's problems, from a file or a folder, and which of them the person who is playing has solved.
 */
#pragma once

#include "sw-puzzle.h"
#include "sw-series.h"

#define SW_MAX_PROBLEM_FILES 20000

#define SW_TYPE_PROBLEM_SET (sw_problem_set_get_type())
G_DECLARE_FINAL_TYPE(SwProblemSet, sw_problem_set, SW, PROBLEM_SET, SwSeries)

/* The node at which a record's first problem is posed, or NULL where it sets up none. */
const SwNode *sw_record_find_problem(const SwRecord *record);
/* Adds a record's problems to an array that owns them. `file` and `game` say where the record is. */
void sw_record_list_problems(const SwRecord *record, GFile *file, guint game, GPtrArray *puzzles);
/* Blocks. The problems in a folder and its subfolders, by name. Adds a sentence for each file that cannot be
 * read. */
GPtrArray *sw_folder_list_problems(GFile *folder, GPtrArray *failures, GError **error);

/* It starts at the first problem that is not solved. There must be at least one. */
SwExercise *sw_problem_set_new(GPtrArray *puzzles, const char *title, SwProgress *progress);
const SwPuzzle *sw_problem_set_get_puzzle(SwProblemSet *self);
const GPtrArray *sw_problem_set_get_puzzles(SwProblemSet *self);
