/* Starting games, and opening files, folders and pasted text. */
#include "sw-library-level.h"
#include "sw-problem-set.h"
#include "sw-session-private.h"

#include <glib/gi18n.h>

typedef struct {
    SwSession *session;
    guint number;
    char *name;              /* for an error's heading; NULL for pasted text */
    const SwVariant *former; /* where the document on show is read again as another variant */
    SwPlace place;
} Request;

static Request *begin(SwSession *self, GFile *file)
{
    Request request = {g_object_ref(self), ++self->requests, file ? sw_describe_file(file) : NULL};
    return g_memdup2(&request, sizeof request);
}

static void free_request(Request *request)
{
    g_object_unref(request->session);
    g_free(request->name);
    g_free(request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, free_request)

static gboolean is_wanted(const Request *request)
{
    return request->session->requests == request->number;
}

static void report_failure(const Request *request, const GError *error)
{
    g_autofree char *heading = request->name ? g_strdup_printf(_("Could Not Open “%s”"), request->name)
                                             : g_strdup(_("Could Not Read the Game"));
    if (!request->session->game)
        g_signal_emit_by_name(request->session, "emptied");
    g_signal_emit_by_name(request->session, "failed", heading, error->message);
}

static void show_new_game(SwSession *self, SwGame *game)
{
    g_autoptr(SwDocument) document = sw_workspace_add_game(self->workspace, game);
    sw_session_show(self, document, 0);
}

static void on_levels_fitted(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Request) request = data;
    g_autoptr(SwGame) game = sw_library_fit_levels_finish(result);
    if (is_wanted(request))
        show_new_game(request->session, game);
}

void sw_session_start_game(SwSession *self, SwGame *game)
{
    g_return_if_fail(SW_IS_SESSION(self) && SW_IS_GAME(game));
    /* A copy with moves taken back keeps the level that it was played at. */
    if (sw_game_has_automatic_level(game) && !sw_game_can_redo(game))
        sw_library_fit_levels_async(game, on_levels_fitted, begin(self, NULL));
    else
        show_new_game(self, game);
}

static void tell_opening_notice(SwSession *self)
{
    const char *notice = sw_document_take_opening_notice(self->document);
    if (notice)
        g_signal_emit_by_name(self, "message", notice, NULL);
}

static void on_opened(GObject *workspace, GAsyncResult *result, gpointer data)
{
    g_autoptr(Request) request = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(SwDocument) document = sw_workspace_open_finish(SW_WORKSPACE(workspace), result, &error);
    if (is_wanted(request) && !document) {
        report_failure(request, error);
    } else if (is_wanted(request) && !sw_session_take_as_problems(request->session, document)) {
        sw_session_show_document(request->session, document, 0);
        tell_opening_notice(request->session);
        g_action_group_activate_action(sw_session_get_actions(request->session), "collection", NULL);
    }
}

void sw_session_study_document(SwSession *self, SwDocument *document, SwPlace place)
{
    g_autoptr(SwDocument) kept = g_object_ref(document);
    sw_session_show_document(self, kept, MIN(place.game, sw_document_count_games(kept) - 1));
    SwNode *node = sw_record_node_at_move(sw_game_get_record(self->game), place.move);
    for (guint i = 0; i < place.branch && node; i++)
        node = i == 0 ? sw_game_get_record(self->game)->root->first_child : node->next_sibling;
    if (node)
        sw_game_show_node(self->game, node);
}

static void on_opened_for_study(GObject *workspace, GAsyncResult *result, gpointer data)
{
    g_autoptr(Request) request = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(SwDocument) document = sw_workspace_open_finish(SW_WORKSPACE(workspace), result, &error);
    if (!is_wanted(request))
        return;
    if (document)
        sw_session_study_document(request->session, document, request->place);
    else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        g_signal_emit_by_name(request->session, "message", _("That game has been deleted or moved"), NULL);
    else
        report_failure(request, error);
}

void sw_session_study_file(SwSession *self, GFile *file, SwPlace place)
{
    Request *request = begin(self, file);
    request->place = place;
    sw_workspace_open_async(self->workspace, file, NULL, on_opened_for_study, request);
}

static void list_folder(GTask *task, gpointer folder, gpointer failures, GCancellable *cancellable)
{
    GError *error = NULL;
    GPtrArray *puzzles = sw_folder_list_problems(folder, failures, &error);
    if (puzzles)
        g_task_return_pointer(task, puzzles, (GDestroyNotify)g_ptr_array_unref);
    else
        g_task_return_error(task, error);
}

static void on_folder_listed(GObject *folder, GAsyncResult *result, gpointer data)
{
    g_autoptr(Request) request = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) puzzles = g_task_propagate_pointer(G_TASK(result), &error);
    const GPtrArray *failures = g_task_get_task_data(G_TASK(result));
    if (!is_wanted(request))
        return;
    if (!puzzles) {
        report_failure(request, error);
        return;
    }
    sw_session_show_problems(request->session, puzzles, request->name);
    if (failures->len > 0) {
        g_autofree char *text = g_strdup_printf(
            ngettext("%u file could not be read. %s", "%u files could not be read. %s", failures->len),
            failures->len, (char *)failures->pdata[0]);
        g_signal_emit_by_name(request->session, "message", text, NULL);
    }
}

static void open_folder(SwSession *self, GFile *folder)
{
    g_autoptr(GTask) task = g_task_new(folder, NULL, on_folder_listed, begin(self, folder));
    g_task_set_source_tag(task, open_folder);
    g_task_set_task_data(task, g_ptr_array_new_with_free_func(g_free), (GDestroyNotify)g_ptr_array_unref);
    g_task_run_in_thread(task, list_folder);
}

void sw_session_open_encoded_file(SwSession *self, GFile *file, const char *encoding)
{
    g_return_if_fail(SW_IS_SESSION(self) && G_IS_FILE(file));
    if (g_file_is_native(file) &&
        g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY)
        open_folder(self, file);
    else
        sw_workspace_open_async(self->workspace, file, encoding, on_opened, begin(self, file));
}

void sw_session_open_file(SwSession *self, GFile *file)
{
    sw_session_open_encoded_file(self, file, NULL);
}

void sw_session_open_bytes(SwSession *self, GBytes *bytes)
{
    sw_workspace_open_bytes_async(self->workspace, bytes, on_opened, begin(self, NULL));
}

static void on_reread(GObject *document, GAsyncResult *result, gpointer data)
{
    g_autoptr(Request) request = data;
    g_autoptr(GError) error = NULL;
    gboolean read = sw_document_reread_finish(SW_DOCUMENT(document), result, &error);
    SwSession *self = request->session;
    if (self->document != SW_DOCUMENT(document))
        return;
    tell_opening_notice(self);
    if (!read) {
        report_failure(request, error);
    } else if (request->former) {
        g_autofree char *text =
            g_strdup_printf(_("The game is now %s"), _(sw_game_get_config(self->game)->variant->title));
        self->former_variant = request->former;
        sw_session_update(self);
        g_signal_emit_by_name(self, "message", text, "restore-variant");
    }
}

void sw_session_reread(SwSession *self, const SwVariant *variant, const char *encoding)
{
    Request *request = begin(self, NULL);
    request->former = variant ? sw_game_get_config(self->game)->variant : NULL;
    sw_document_reread_async(self->document, variant, encoding, on_reread, request);
}

static void on_found_last(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Request) request = data;
    g_autoptr(GFile) file = sw_library_find_last_unfinished_finish(result, NULL);
    if (is_wanted(request) && file)
        sw_session_open_file(request->session, file);
    else if (is_wanted(request))
        g_signal_emit_by_name(request->session, "emptied");
}

void sw_session_resume(SwSession *self)
{
    g_return_if_fail(SW_IS_SESSION(self));
    sw_library_find_last_unfinished_async(NULL, on_found_last, begin(self, NULL));
}
