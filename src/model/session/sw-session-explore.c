/* The explorer, the games that it finds, and merging a file into the game. */
#include "sw-file.h"
#include "sw-known-encodings.h"
#include "sw-session-private.h"

#include <glib/gi18n.h>

/* A place in a record, to go to or to come back to. */
typedef struct {
    SwSession *session; /* while it is being opened */
    guint request;
    SwDocument *document; /* to come back to */
    guint game;
    GArray *route;
    SwSymmetries symmetry; /* moves the stones from where they are seen to where they are there */
} Visit;

static void free_visit(Visit *visit)
{
    g_clear_object(&visit->session);
    g_clear_object(&visit->document);
    g_array_unref(visit->route);
    g_free(visit);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Visit, free_visit)

static void report(SwSession *self, const char *heading, const GError *error)
{
    g_signal_emit_by_name(self, "failed", heading, error->message);
}

static gboolean is_exploring(SwSession *self)
{
    return self->explorer != NULL;
}

static void toggle_explorer(SwSession *self)
{
    if (self->explorer) {
        g_clear_object(&self->explorer);
    } else {
        self->explorer = sw_explorer_new();
        g_signal_connect_object(self->explorer, "changed", G_CALLBACK(sw_session_update), self,
                                G_CONNECT_SWAPPED);
    }
    sw_session_update(self);
}

static void show_visit(SwSession *self, SwDocument *document, const Visit *visit, GPtrArray *trail)
{
    sw_session_show_document(self, document, MIN(visit->game, sw_document_count_games(document) - 1));
    self->trail = trail;
    sw_game_show_node(self->game, sw_node_follow_route(sw_game_get_record(self->game)->root, visit->route));
    g_signal_emit_by_name(self, "carried-over", (guint)visit->symmetry);
    sw_session_update(self);
}

static void on_found_opened(GObject *workspace, GAsyncResult *result, gpointer data)
{
    g_autoptr(Visit) visit = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(SwDocument) document = sw_workspace_open_finish(SW_WORKSPACE(workspace), result, &error);
    SwSession *self = visit->session;
    if (self->requests != visit->request || !sw_session_get_coach(self))
        return;
    if (!document) {
        report(self, _("Could Not Read the Game"), error);
        return;
    }
    SwDisguise back = sw_disguise_invert((SwDisguise){visit->symmetry}, sw_game_get_config(self->game));
    Visit here = {NULL,
                  0,
                  g_object_ref(self->document),
                  self->game_index,
                  sw_node_dup_route(sw_game_get_cursor(self->game)),
                  back.symmetry};
    GPtrArray *trail = self->trail ? g_steal_pointer(&self->trail)
                                   : g_ptr_array_new_with_free_func((GDestroyNotify)free_visit);
    g_ptr_array_add(trail, g_memdup2(&here, sizeof here));
    show_visit(self, document, visit, trail);
}

void sw_session_open_found(SwSession *self, const SwHit *hit)
{
    Visit visit = {g_object_ref(self),
                   ++self->requests,
                   NULL,
                   hit->number,
                   hit->twin ? sw_node_dup_route(hit->twin)
                             : g_array_set_size(g_array_new(FALSE, TRUE, sizeof(guint)), hit->step),
                   hit->disguise.symmetry};
    sw_workspace_open_async(self->workspace, hit->file->file, NULL, on_found_opened,
                            g_memdup2(&visit, sizeof visit));
}

static gboolean has_trail(SwSession *self)
{
    return self->trail && self->trail->len > 0 &&
           !sw_document_is_discarded(((Visit *)self->trail->pdata[self->trail->len - 1])->document);
}

static void go_back(SwSession *self)
{
    g_autoptr(Visit) visit = g_ptr_array_steal_index(self->trail, self->trail->len - 1);
    show_visit(self, visit->document, visit, g_steal_pointer(&self->trail));
}

/* Merging. */

static void read_records(GTask *task, gpointer session, gpointer file, GCancellable *cancellable)
{
    GError *error = NULL;
    g_autoptr(GBytes) bytes = sw_file_load(file, NULL, &error);
    GPtrArray *records = bytes ? sw_records_parse_as_known(file, bytes, NULL, &error) : NULL;
    if (records)
        g_task_return_pointer(task, records, (GDestroyNotify)g_ptr_array_unref);
    else
        g_task_return_error(task, error);
}

static void on_records_read(GObject *session, GAsyncResult *result, gpointer data)
{
    SwSession *self = SW_SESSION(session);
    g_autoptr(SwGame) game = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) records = g_task_propagate_pointer(G_TASK(result), &error);
    if (self->game != game)
        return;
    if (!records) {
        report(self, _("Could Not Merge the File"), error);
        return;
    }
    const GPtrArray *warnings = ((SwRecord *)records->pdata[0])->warnings;
    guint left_out = records->len - sw_game_merge(game, records);
    g_autofree char *text =
        left_out == 0
            ? g_strdup(_("The file was merged"))
            : g_strdup_printf(ngettext("%u game has another board or start, and was left out",
                                       "%u games have another board or start, and were left out", left_out),
                              left_out);
    g_signal_emit_by_name(self, "message", text,
                          left_out < records->len && sw_game_can_undo(game) ? "undo" : NULL);
    if (warnings->len > 0)
        sw_session_notify(self, warnings->pdata[0]);
}

void sw_session_merge_file(SwSession *self, GFile *file)
{
    if (!g_action_group_get_action_enabled(G_ACTION_GROUP(self->actions), "merge"))
        return;
    g_autoptr(GTask) task = g_task_new(self, NULL, on_records_read, g_object_ref(self->game));
    g_task_set_source_tag(task, sw_session_merge_file);
    g_task_set_task_data(task, g_object_ref(file), g_object_unref);
    g_task_run_in_thread(task, read_records);
}

static gboolean can_merge(SwSession *self)
{
    return !sw_game_is_read_only(self->game);
}

const SwSessionAction sw_session_explore_actions[] = {
    {"explore", SW_MODES_OF_RECORD, NULL, toggle_explorer, is_exploring},
    {"back-from-found", SW_MODES_OF_RECORD, has_trail, go_back},
    {"merge", SW_MODE_STUDY, can_merge},
    {NULL},
};
