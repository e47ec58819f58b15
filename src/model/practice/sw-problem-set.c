#include "sw-problem-set.h"

#include "sw-attempt.h"
#include "sw-error.h"
#include "sw-file.h"
#include "sw-folder.h"
#include "sw-known-encodings.h"
#include "sw-problem-marks.h"
#include "sw-profile.h"

#include <glib/gi18n.h>

struct _SwProblemSet {
    SwSeries parent_instance;
    GPtrArray *puzzles;
    char *title;
    SwProgress *progress;
    guint index;
};

G_DEFINE_FINAL_TYPE(SwProblemSet, sw_problem_set, SW_TYPE_SERIES)

/* A book has one problem in each child of an empty root. */
const SwNode *sw_record_find_problem(const SwRecord *record)
{
    const SwNode *root = record->root;
    if (sw_record_poses_at(record, root))
        return root;
    return root->first_child && sw_record_poses_at(record, root->first_child) ? root->first_child : NULL;
}

void sw_record_list_problems(const SwRecord *record, GFile *file, guint game, GPtrArray *puzzles)
{
    guint place = 0;
    for (const SwNode *start = sw_record_find_problem(record); start; start = start->next_sibling) {
        place += start->parent != NULL;
        if (!sw_record_poses_at(record, start))
            continue;
        SwPuzzle *puzzle = sw_puzzle_new(record, start);
        puzzle->file = g_object_ref(file);
        puzzle->game = game;
        puzzle->place = place;
        g_ptr_array_add(puzzles, puzzle);
    }
}

/* "easy-2" comes before "easy-10". */
static int compare_files(gconstpointer a, gconstpointer b)
{
    return strverscmp(g_file_peek_path(*(GFile *const *)a), g_file_peek_path(*(GFile *const *)b));
}

GPtrArray *sw_folder_list_problems(GFile *folder, GPtrArray *failures, GError **error)
{
    g_autoptr(GPtrArray) files =
        sw_folder_list(folder, SW_MAX_PROBLEM_FILES, sw_folder_note_failure, failures, NULL, error);
    if (!files)
        return NULL;
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)sw_puzzle_unref);
    g_ptr_array_sort(files, compare_files);
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *name = g_ascii_strdown(g_file_peek_path(files->pdata[i]), -1);
        if (!g_str_has_suffix(name, ".sgf"))
            continue;
        g_autoptr(GError) failure = NULL;
        g_autoptr(GBytes) bytes = sw_file_load(files->pdata[i], NULL, &failure);
        g_autoptr(GPtrArray) records =
            bytes ? sw_records_parse_as_known(files->pdata[i], bytes, NULL, &failure) : NULL;
        if (!records)
            sw_folder_note_failure(files->pdata[i], failure->message, failures);
        for (guint game = 0; records && game < records->len; game++)
            sw_record_list_problems(records->pdata[game], files->pdata[i], game, puzzles);
    }
    if (puzzles->len > 0)
        return g_steal_pointer(&puzzles);
    g_set_error_literal(error, SW_ERROR, SW_ERROR_BAD_RECORD,
                        _("The folder has no SGF file that sets up a problem"));
    return NULL;
}

static char *key_of(SwProblemSet *self, guint index)
{
    const SwPuzzle *puzzle = self->puzzles->pdata[index];
    return g_strjoin("/", "problem", puzzle->record->config.variant->name, puzzle->name, NULL);
}

static gboolean is_done(SwExercise *exercise, guint index)
{
    g_autofree char *key = key_of(SW_PROBLEM_SET(exercise), index);
    return sw_progress_look_up(SW_PROBLEM_SET(exercise)->progress, sw_profile_get_name(), key) != NULL;
}

static void solved(SwSeries *series, gboolean has_failed)
{
    SwProblemSet *self = SW_PROBLEM_SET(series);
    g_autofree char *key = key_of(self, self->index);
    sw_progress_set(self->progress, sw_profile_get_name(), key, "solved");
}

/* The words of a problem may name colours and points, so it is never disguised. */
static void go_to(SwExercise *exercise, guint index)
{
    SwProblemSet *self = SW_PROBLEM_SET(exercise);
    self->index = MIN(index, self->puzzles->len - 1);
    sw_series_pose(SW_SERIES(self), index < self->puzzles->len
                                        ? sw_attempt_new(self->puzzles->pdata[index], (SwDisguise){0})
                                        : NULL);
}

static void next(SwExercise *exercise)
{
    go_to(exercise, SW_PROBLEM_SET(exercise)->index + 1);
}

static guint count(SwExercise *exercise)
{
    return SW_PROBLEM_SET(exercise)->puzzles->len;
}

static guint find_current(SwExercise *exercise)
{
    return SW_PROBLEM_SET(exercise)->index;
}

static char *dup_step_title(SwExercise *exercise, guint index)
{
    const SwPuzzle *puzzle = SW_PROBLEM_SET(exercise)->puzzles->pdata[index];
    const SwPuzzle *first = SW_PROBLEM_SET(exercise)->puzzles->pdata[0],
                   *last = SW_PROBLEM_SET(exercise)->puzzles->pdata[count(exercise) - 1];
    return g_file_equal(first->file, last->file)
               ? sw_goal_dup_task(puzzle->goal.kind, puzzle->record->root->content.to_move)
               : g_filename_display_basename(g_file_peek_path(puzzle->file));
}

static char *dup_last_word(SwSeries *series)
{
    guint done = 0;
    for (guint i = 0; i < count(SW_EXERCISE(series)); i++)
        done += is_done(SW_EXERCISE(series), i);
    return g_strdup_printf(_("You have solved %u of %u"), done, count(SW_EXERCISE(series)));
}

static char *dup_title(SwExercise *exercise)
{
    return g_strdup(SW_PROBLEM_SET(exercise)->title);
}

static char *dup_progress(SwExercise *exercise)
{
    return g_strdup_printf(_("Problem %u of %u"), find_current(exercise) + 1, count(exercise));
}

const GPtrArray *sw_problem_set_get_puzzles(SwProblemSet *self)
{
    return self->puzzles;
}

const SwPuzzle *sw_problem_set_get_puzzle(SwProblemSet *self)
{
    return self->puzzles->pdata[self->index];
}

static void finalize(GObject *object)
{
    SwProblemSet *self = SW_PROBLEM_SET(object);
    g_ptr_array_unref(self->puzzles);
    g_free(self->title);
    g_object_unref(self->progress);
    G_OBJECT_CLASS(sw_problem_set_parent_class)->finalize(object);
}

static void sw_problem_set_class_init(SwProblemSetClass *klass)
{
    static const SwSteps steps = {count, find_current, dup_step_title, is_done, go_to};
    G_OBJECT_CLASS(klass)->finalize = finalize;
    SW_EXERCISE_CLASS(klass)->next = next;
    SW_EXERCISE_CLASS(klass)->dup_title = dup_title;
    SW_EXERCISE_CLASS(klass)->dup_progress = dup_progress;
    SW_EXERCISE_CLASS(klass)->steps = &steps;
    SW_SERIES_CLASS(klass)->solved = solved;
    SW_SERIES_CLASS(klass)->dup_last_word = dup_last_word;
}

static void sw_problem_set_init(SwProblemSet *self)
{
}

SwExercise *sw_problem_set_new(GPtrArray *puzzles, const char *title, SwProgress *progress)
{
    SwProblemSet *self = g_object_new(SW_TYPE_PROBLEM_SET, NULL);
    self->puzzles = g_ptr_array_ref(puzzles);
    self->title = g_strdup(title);
    self->progress = g_object_ref(progress);
    guint first = 0;
    while (first < puzzles->len && is_done(SW_EXERCISE(self), first))
        first++;
    go_to(SW_EXERCISE(self), first < puzzles->len ? first : 0);
    return SW_EXERCISE(self);
}
