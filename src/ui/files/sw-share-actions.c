#include "sw-share-actions.h"

#include "sw-chooser.h"
#include "sw-export-dialog.h"
#include "sw-export-job.h"
#include "sw-file-actions.h"
#include "sw-game-page.h"
#include "sw-library-summary.h"
#include "sw-problem-set.h"
#include "sw-settings.h"
#include "sw-sgf.h"

#include <glib/gi18n.h>

static SwGame *game_of(SwWindow *window)
{
    return sw_session_get_game(sw_window_get_session(window));
}

static SwOrientation orientation_of(SwWindow *window)
{
    return sw_board_get_orientation(sw_game_page_find_board(window));
}

static void copy(SwWindow *window)
{
    g_autoptr(GBytes) bytes = sw_sgf_write_game(sw_game_get_record(game_of(window)));
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
    sw_window_toast(window, _("Copied as SGF"));
}

static void on_pictured(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(SwWindow) window = data;
    g_autoptr(SwExportJob) job = sw_export_job_finish(result);
    if (!gtk_widget_get_visible(GTK_WIDGET(window)))
        return;
    if (job->error) {
        sw_window_toast(window, job->error->message);
        return;
    }
    g_autofree char *text = sw_position_dup_forum_text(job->source->line, job->source->shown);
    /* The text does not name the rules, so a paste within Stoneware gets the record. */
    g_autoptr(SwRecord) line = sw_record_copy_line(job->source->line, job->source->shown);
    g_autoptr(GBytes) sgf = sw_sgf_write_game(line);
    GdkContentProvider *forms[] = {gdk_content_provider_new_for_bytes("image/png", job->bytes),
                                   gdk_content_provider_new_typed(G_TYPE_BYTES, sgf),
                                   gdk_content_provider_new_typed(G_TYPE_STRING, text)};
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_union(forms, G_N_ELEMENTS(forms));
    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(window)), content);
    sw_window_toast(window, _("Copied as a picture and as text"));
}

static void copy_position(SwWindow *window)
{
    g_autofree char *theme = g_settings_get_string(sw_settings(), "board-theme");
    SwExportJob job = {sw_export_source_new(NULL, sw_game_get_record(game_of(window)),
                                            sw_game_get_cursor(game_of(window)), NULL),
                       .picture = {.theme = theme, .orientation = orientation_of(window)}};
    sw_export_job_run_async(&job, on_pictured, g_object_ref(window));
    sw_export_source_unref(job.source);
}

static void announce_copied(SwWindow *window, const char *format)
{
    /* Translators: a format, such as SGF or PNG picture. */
    g_autofree char *text = g_strdup_printf(_("Copied: %s"), format);
    sw_window_toast(window, text);
}

static void offer_export(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(SwWindow) window = data;
    SwDocument *document = SW_DOCUMENT(source);
    g_autoptr(GBytes) sgf = sw_document_dup_sgf_finish(document, result);
    SwSession *session = sw_window_get_session(window);
    if (!sw_session_get_coach(session) || game_of(window) != g_object_get_data(G_OBJECT(window), "exported"))
        return;
    GtkWindow *dialog =
        sw_export_dialog_new(game_of(window), sgf, sw_document_get_origin(document), orientation_of(window));
    g_object_set_data(G_OBJECT(window), "exported", NULL);
    g_signal_connect_object(dialog, "saved", G_CALLBACK(sw_announce_saved), window, G_CONNECT_SWAPPED);
    g_signal_connect_object(dialog, "copied", G_CALLBACK(announce_copied), window, G_CONNECT_SWAPPED);
    sw_window_present_for_game(window, dialog);
}

static void export(SwWindow *window)
{
    SwSession *session = sw_window_get_session(window);
    g_object_set_data(G_OBJECT(window), "exported", game_of(window));
    sw_document_dup_sgf_async(sw_session_get_document(session), sw_session_get_game_index(session),
                              offer_export, g_object_ref(window));
}

/* Handouts. */

static SwHandout *make_handout(SwSession *session)
{
    SwExercise *exercise = sw_session_get_exercise(session);
    if (!SW_IS_PROBLEM_SET(exercise))
        return sw_handout_new_for_game(sw_game_get_record(sw_session_get_game(session)));
    g_autofree char *title = sw_exercise_dup_title(exercise);
    return sw_puzzles_make_handout(sw_problem_set_get_puzzles(SW_PROBLEM_SET(exercise)), title);
}

typedef struct {
    SwHandout *handout;
    GFile *file;
    SwOrigin *origin; /* may be NULL */
} Saving;

static void free_saving(gpointer data)
{
    Saving *saving = data;
    sw_handout_free(saving->handout);
    g_object_unref(saving->file);
    g_clear_pointer(&saving->origin, sw_origin_unref);
    g_free(saving);
}

static void write_handout(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Saving *saving = data;
    GError *error = NULL;
    g_autoptr(GBytes) bytes = sw_handout_write_pdf(saving->handout, &error);
    if (bytes && sw_file_save(saving->file, bytes, saving->origin, FALSE, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_handout_written(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(SwWindow) window = data;
    g_autoptr(GError) error = NULL;
    gboolean written = g_task_propagate_boolean(G_TASK(result), &error);
    g_application_release(g_application_get_default());
    if (!gtk_widget_get_visible(GTK_WIDGET(window)))
        return;
    if (written)
        sw_announce_saved(window, ((Saving *)g_task_get_task_data(G_TASK(result)))->file);
    else
        sw_window_report(window, _("Could Not Save"), error->message);
}

static void save_handout_as(GtkWidget *window, GFile *file)
{
    SwSession *session = sw_window_get_session(SW_WINDOW(window));
    SwDocument *document = sw_session_get_document(session);
    if (!g_action_group_get_action_enabled(sw_session_get_actions(session), "save-handout"))
        return;
    Saving saving = {make_handout(session), g_object_ref(file),
                     document ? sw_origin_ref(sw_document_get_origin(document)) : NULL};
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_handout_written, g_object_ref(window));
    g_task_set_source_tag(task, save_handout_as);
    g_task_set_task_data(task, g_memdup2(&saving, sizeof saving), free_saving);
    g_application_hold(g_application_get_default());
    g_task_run_in_thread(task, write_handout);
}

static void save_handout(SwWindow *window)
{
    g_autoptr(SwSummary) summary = sw_summary_new(sw_game_get_record(game_of(window)));
    g_autofree char *stem = sw_session_get_exercise(sw_window_get_session(window))
                                ? g_strdup(_("Problems"))
                                : sw_summary_dup_file_stem(summary);
    g_autofree char *name = g_strconcat(stem, ".pdf", NULL);
    sw_choose_new_file(GTK_WIDGET(window), _("Save a Handout"), name, save_handout_as);
}

static void on_begin_print(GtkPrintOperation *operation, GtkPrintContext *context, SwHandout *handout)
{
    gtk_print_operation_set_n_pages(operation,
                                    (int)sw_handout_paginate(handout, gtk_print_context_get_width(context),
                                                             gtk_print_context_get_height(context)));
}

static void on_draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page, SwHandout *handout)
{
    sw_handout_paint_page(handout, gtk_print_context_get_cairo_context(context), (guint)page);
}

static void on_printed(SwWindow *window, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
    g_autoptr(GError) error = NULL;
    if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
        gtk_print_operation_get_error(operation, &error);
    if (error)
        sw_window_report(window, _("Could Not Print"), error->message);
}

static void print(SwWindow *window)
{
    SwHandout *handout = make_handout(sw_window_get_session(window));
    g_autoptr(GtkPrintOperation) operation = g_object_new(
        GTK_TYPE_PRINT_OPERATION, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE, "allow-async", TRUE,
        "embed-page-setup", TRUE, "job-name", gtk_window_get_title(GTK_WINDOW(window)), NULL);
    g_object_set_data_full(G_OBJECT(operation), "handout", handout, (GDestroyNotify)sw_handout_free);
    g_object_connect(operation, "signal::begin-print", on_begin_print, handout, "signal::draw-page",
                     on_draw_page, handout, "swapped-object-signal::done", on_printed, window, NULL);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW(window), NULL);
}

void sw_add_share_actions(SwWindow *window)
{
    static const SwWindowAction actions[] = {
        {"copy", copy},     {"copy-position", copy_position},
        {"export", export}, {"save-handout", save_handout},
        {"print", print},   {NULL},
    };
    sw_window_handle_actions(window, actions);
}
