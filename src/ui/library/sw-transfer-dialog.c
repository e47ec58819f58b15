#include "sw-transfer-dialog.h"

#include "sw-library-transfer.h"

#include <glib/gi18n.h>

#define PROGRESS_INTERVAL_MS 100

struct _SwTransferDialog {
    SwDialog parent_instance;

    GtkLabel *headline, *detail, *failure;
    GtkProgressBar *progress;
    GtkWidget *problems_frame;
    GtkTextBuffer *problems;
    GtkButton *button;

    gboolean importing;
    SwTransfer *transfer; /* NULL once it has ended, or the dialog has gone */
    guint timer;
};

G_DEFINE_FINAL_TYPE(SwTransferDialog, sw_transfer_dialog, SW_TYPE_DIALOG)

static void show_text(GtkLabel *label, char *text)
{
    gtk_label_set_text(label, text);
    gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
    g_free(text);
}

static gboolean show_progress(gpointer data)
{
    SwTransferDialog *self = data;
    guint done = 0, total = 0;
    sw_transfer_get_progress(self->transfer, &done, &total);
    if (total == 0)
        gtk_progress_bar_pulse(self->progress);
    else
        gtk_progress_bar_set_fraction(self->progress, (double)done / total);
    show_text(self->detail,
              total ? g_strdup_printf(ngettext("%u of %u file", "%u of %u files", total), done, total)
                    : g_strdup(_("Looking for games…")));
    return G_SOURCE_CONTINUE;
}

static void append(SwTransferDialog *self, const char *text, const char *tag)
{
    GtkTextIter end;
    gtk_text_buffer_get_end_iter(self->problems, &end);
    if (!gtk_text_iter_is_start(&end))
        gtk_text_buffer_insert(self->problems, &end, "\n", 1);
    gtk_text_buffer_insert_with_tags_by_name(self->problems, &end, text, -1, tag, NULL);
}

static void list_problems(SwTransferDialog *self, GArray *problems, const char *heading)
{
    if (problems->len == 0)
        return;
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0; i < problems->len; i++) {
        const SwProblem *problem = &g_array_index(problems, SwProblem, i);
        if (i > 0)
            g_string_append_c(lines, '\n');
        /* Translators: a file, then what is wrong with it. */
        g_string_append_printf(lines, _("“%s”: %s"), problem->file, problem->cause);
    }
    append(self, heading, "heading");
    append(self, lines->str, NULL);
    gtk_widget_set_visible(self->problems_frame, TRUE);
}

static void add_sentence(GString *text, guint count, const char *format)
{
    if (count > 0)
        g_string_append_printf(g_string_append(text, text->len ? "\n" : ""), format, count);
}

static char *describe_rest(SwTransferDialog *self, const SwTransferReport *report)
{
    GString *text = g_string_new(report->cancelled ? _("Cancelled. What was already copied is kept.") : "");
    guint same = report->duplicates, failed = report->failures->len;
    add_sentence(
        text, same,
        self->importing
            ? ngettext("%u game was already in the library.", "%u games were already in the library.", same)
            : ngettext("%u game was already in the folder.", "%u games were already in the folder.", same));
    add_sentence(text, failed, ngettext("%u file could not be read.", "%u files could not be read.", failed));
    return g_string_free(text, FALSE);
}

static void show_report(SwTransferDialog *self, const SwTransferReport *report)
{
    guint count = report->copied;
    show_text(self->headline,
              g_strdup_printf(self->importing ? ngettext("%u game imported", "%u games imported", count)
                                              : ngettext("%u game exported", "%u games exported", count),
                              count));
    show_text(self->detail, describe_rest(self, report));
    show_text(self->failure, g_strdup(report->error ? report->error : ""));
    list_problems(self, report->failures, _("Not Read"));
    list_problems(self, report->warnings, _("Imported With a Warning"));
    gtk_widget_set_visible(GTK_WIDGET(self->progress), FALSE);
    gtk_button_set_label(self->button, _("_Close"));
}

static void ended(GObject *transfer, GAsyncResult *result, gpointer data)
{
    g_autoptr(SwTransferDialog) self = data;
    if (!self->transfer)
        return;
    g_clear_handle_id(&self->timer, g_source_remove);
    show_report(self, sw_transfer_get_report(self->transfer));
    g_clear_object(&self->transfer);
}

/* Cancelling still has its report to show. */
static gboolean close_request(GtkWindow *window)
{
    SwTransferDialog *self = SW_TRANSFER_DIALOG(window);
    if (self->transfer)
        sw_transfer_cancel(self->transfer);
    return self->transfer || GTK_WINDOW_CLASS(sw_transfer_dialog_parent_class)->close_request(window);
}

static void unrealize(GtkWidget *widget)
{
    SwTransferDialog *self = SW_TRANSFER_DIALOG(widget);
    if (self->transfer)
        sw_transfer_cancel(self->transfer);
    g_clear_object(&self->transfer);
    g_clear_handle_id(&self->timer, g_source_remove);
    GTK_WIDGET_CLASS(sw_transfer_dialog_parent_class)->unrealize(widget);
}

static void sw_transfer_dialog_class_init(SwTransferDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->unrealize = unrealize;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-transfer-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwTransferDialog, headline);
    gtk_widget_class_bind_template_child(widget_class, SwTransferDialog, detail);
    gtk_widget_class_bind_template_child(widget_class, SwTransferDialog, failure);
    gtk_widget_class_bind_template_child(widget_class, SwTransferDialog, progress);
    gtk_widget_class_bind_template_child(widget_class, SwTransferDialog, problems_frame);
    gtk_widget_class_bind_template_child(widget_class, SwTransferDialog, problems);
    gtk_widget_class_bind_template_child(widget_class, SwTransferDialog, button);
}

static void sw_transfer_dialog_init(SwTransferDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_text_buffer_create_tag(self->problems, "heading", "weight", PANGO_WEIGHT_BOLD, NULL);
}

static GtkWindow *follow(SwTransferDialog *self, SwTransfer *transfer, const char *headline)
{
    self->transfer = transfer;
    self->timer = g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, self);
    gtk_label_set_text(self->headline, headline);
    show_progress(self);
    return GTK_WINDOW(self);
}

GtkWindow *sw_transfer_dialog_new_import(SwLibrary *library, GFile *folder, const char *encoding)
{
    SwTransferDialog *self = g_object_new(SW_TYPE_TRANSFER_DIALOG, "title", _("Import Games"), NULL);
    self->importing = TRUE;
    return follow(self, sw_library_import(library, folder, encoding, ended, g_object_ref(self)),
                  _("Importing…"));
}

GtkWindow *sw_transfer_dialog_new_export(SwLibrary *library, GPtrArray *summaries, GFile *folder)
{
    SwTransferDialog *self = g_object_new(SW_TYPE_TRANSFER_DIALOG, "title", _("Export Games"), NULL);
    return follow(self, sw_library_export(library, summaries, folder, ended, g_object_ref(self)),
                  _("Exporting…"));
}
