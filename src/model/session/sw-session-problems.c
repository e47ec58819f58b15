/* Puts other people's problems on the board. */
#include "sw-problem-marks.h"
#include "sw-problem-set.h"
#include "sw-session-private.h"

#include <glib/gi18n.h>

static GPtrArray *list_problems(SwDocument *document)
{
    GPtrArray *puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)sw_puzzle_unref);
    for (guint i = 0; i < sw_document_count_games(document); i++)
        sw_record_list_problems(sw_document_get_record(document, i), sw_document_get_file(document), i,
                                puzzles);
    return puzzles;
}

void sw_session_show_problems(SwSession *self, GPtrArray *puzzles, const char *title)
{
    sw_session_close(self);
    sw_session_solve(self, sw_problem_set_new(puzzles, title, sw_progress_get(self->workspace)), NULL);
}

void sw_session_solve_document(SwSession *self, SwDocument *document)
{
    g_autoptr(SwDocument) kept = g_object_ref(document);
    g_autoptr(GPtrArray) puzzles = list_problems(document);
    g_autofree char *title = sw_document_is_in_library(document)
                                 ? g_strdup(_("Problems"))
                                 : sw_describe_file(sw_document_get_file(document));
    sw_session_show_problems(self, puzzles, title);
    g_set_object(&self->problem_source, kept);

    /* A file that was misread may judge wrongly. */
    const GPtrArray *warnings = sw_document_get_record(kept, 0)->warnings;
    g_autofree char *doubt = warnings->len > 0 ? g_strdup(warnings->pdata[0])
                                               : sw_decoding_dup_doubt(sw_document_get_decoding(kept));
    if (doubt)
        g_signal_emit_by_name(self, "message", doubt, NULL);
}

gboolean sw_session_take_as_problems(SwSession *self, SwDocument *document)
{
    const SwRecord *first = sw_document_get_record(document, 0);
    const SwNode *start =
        first->id || sw_document_is_modified(document) ? NULL : sw_record_find_problem(first);
    if (!start || !sw_problem_is_declared(start))
        return FALSE;
    sw_session_solve_document(self, document);
    return TRUE;
}
