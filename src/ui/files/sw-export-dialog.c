#include "sw-export-dialog.h"

#include "sw-chooser.h"
#include "sw-export-job.h"
#include "sw-library-summary.h"
#include "sw-settings.h"

#include <glib/gi18n.h>

#define PREVIEW_PIXELS 800
#define PREVIEW_BYTES 3000
#define PRINT_THEME "paper"

typedef struct {
    const char *id, *title, *extension, *mime_type;
    const SwFormat *format; /* NULL for a picture */
    SwPictureFormat picture;
} Choice;

static const Choice pictures[] = {
    {"png", N_("PNG picture"), "png", "image/png", NULL, SW_PICTURE_PNG},
    {"svg", N_("SVG drawing"), "svg", "image/svg+xml", NULL, SW_PICTURE_SVG},
    {"pdf", N_("PDF document"), "pdf", "application/pdf", NULL, SW_PICTURE_PDF},
};

struct _SwExportDialog {
    SwDialog parent_instance;

    AdwComboRow *format_row, *extent_row;
    GtkLabel *failure, *warnings, *text;
    GtkStack *preview;
    GtkPicture *picture;

    SwExportSource *source;
    SwOrientation orientation;
    char *theme;
    GArray *choices;
    gboolean previewing, preview_stale;
    const Choice *delivering; /* being saved or copied */
};

static guint saved_signal, copied_signal;

G_DEFINE_FINAL_TYPE(SwExportDialog, sw_export_dialog, SW_TYPE_DIALOG)

static const Choice *chosen(SwExportDialog *self)
{
    return &g_array_index(self->choices, Choice, adw_combo_row_get_selected(self->format_row));
}

static SwExportJob describe_job(SwExportDialog *self)
{
    const Choice *choice = chosen(self);
    return (SwExportJob){
        .source = self->source,
        .format = choice->format,
        .picture = {.format = choice->picture,
                    .theme = choice->picture == SW_PICTURE_PNG ? self->theme : PRINT_THEME,
                    .orientation = self->orientation},
        .extent = adw_combo_row_get_selected(self->extent_row),
    };
}

/* NULL hides the label. */
static void show_text(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}

static char *excerpt(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size), *end = data;
    if (size > 0)
        g_utf8_validate_len(data, MIN(size, PREVIEW_BYTES), &end);
    return g_strdup_printf("%.*s%s", (int)(end - data), size ? data : "", size > PREVIEW_BYTES ? "…" : "");
}

static void show_preview(SwExportDialog *self, SwExportJob *job)
{
    g_autofree char *text = !job->format || !job->bytes ? NULL
                            : job->format->is_binary    ? g_format_size(g_bytes_get_size(job->bytes))
                                                        : excerpt(job->bytes);
    g_ptr_array_add(job->warnings, NULL);
    g_autofree char *warnings = g_strjoinv("\n", (char **)job->warnings->pdata);
    show_text(self->warnings, warnings);
    show_text(self->failure, job->error ? job->error->message : NULL);
    show_text(self->text, text);
    gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(job->texture));
    gtk_stack_set_visible_child_name(self->preview, job->format ? "text" : "picture");
}

static void update(SwExportDialog *self);

static void previewed(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(SwExportDialog) self = data;
    g_autoptr(SwExportJob) job = sw_export_job_finish(result);
    self->previewing = FALSE;
    if (self->preview_stale)
        update(self);
    else
        show_preview(self, job);
}

/* One preview is made at a time, and the newest choice wins. */
static void update(SwExportDialog *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->extent_row), !chosen(self)->format);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "dialog.copy",
                                  !chosen(self)->format || !chosen(self)->format->is_binary);
    self->preview_stale = self->previewing;
    if (self->previewing)
        return;
    SwExportJob job = describe_job(self);
    job.picture.format = SW_PICTURE_PNG;
    job.picture.width = PREVIEW_PIXELS;
    job.as_texture = !job.format;
    self->previewing = TRUE;
    sw_export_job_run_async(&job, previewed, g_object_ref(self));
}

static void copy_to_clipboard(SwExportDialog *self, const Choice *choice, GBytes *bytes)
{
    GdkContentProvider *forms[2] = {0};
    guint count = 0;
    if (choice->mime_type)
        forms[count++] = gdk_content_provider_new_for_bytes(choice->mime_type, bytes);
    if (choice->format || choice->picture == SW_PICTURE_SVG) {
        g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        forms[count++] = gdk_content_provider_new_typed(G_TYPE_STRING, text ? text : "");
    }
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_union(forms, count);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(self)), content);
}

static void delivered(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(SwExportDialog) self = data;
    g_autoptr(SwExportJob) job = sw_export_job_finish(result);
    const Choice *choice = g_steal_pointer(&self->delivering);
    if (job->error) {
        g_autofree char *path = job->file ? g_file_get_parse_name(job->file) : NULL;
        g_autofree char *text =
            path ? g_strdup_printf(_("The game was not saved as “%s”: %s"), path, job->error->message) : NULL;
        show_text(self->failure, text ? text : job->error->message);
    } else if (job->file) {
        sw_dialog_finish(SW_DIALOG(self), saved_signal, job->file);
    } else {
        copy_to_clipboard(self, choice, job->bytes);
        sw_dialog_finish(SW_DIALOG(self), copied_signal, _(choice->title));
    }
}

/* NULL means the clipboard. */
static void deliver(GtkWidget *widget, GFile *file)
{
    SwExportDialog *self = SW_EXPORT_DIALOG(widget);
    if (self->delivering)
        return;
    SwExportJob job = describe_job(self);
    job.file = file;
    self->delivering = chosen(self);
    g_settings_set_string(sw_settings(), "export-format", self->delivering->id);
    sw_export_job_run_async(&job, delivered, g_object_ref(self));
}

static void copy(GtkWidget *widget, const char *action, GVariant *parameter)
{
    deliver(widget, NULL);
}

static void save(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwExportDialog *self = SW_EXPORT_DIALOG(widget);
    g_autoptr(SwSummary) summary = sw_summary_new(self->source->line);
    g_autofree char *stem = sw_summary_dup_file_stem(summary);
    g_autofree char *name = g_strjoin(".", stem, chosen(self)->extension, NULL);
    if (!self->delivering)
        sw_choose_new_file(widget, _("Export to a File"), name, deliver);
}

/* A failure must be seen, so the dialog waits for the write. */
static gboolean close_request(GtkWindow *window)
{
    return SW_EXPORT_DIALOG(window)->delivering ||
           GTK_WINDOW_CLASS(sw_export_dialog_parent_class)->close_request(window);
}

static void finalize(GObject *object)
{
    SwExportDialog *self = SW_EXPORT_DIALOG(object);
    sw_export_source_unref(self->source);
    g_array_unref(self->choices);
    g_free(self->theme);
    G_OBJECT_CLASS(sw_export_dialog_parent_class)->finalize(object);
}

static void sw_export_dialog_class_init(SwExportDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    saved_signal = g_signal_new("saved", SW_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_FILE);
    copied_signal = g_signal_new("copied", SW_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);

    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-export-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, format_row);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, extent_row);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, failure);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, warnings);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, text);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, SwExportDialog, picture);
    gtk_widget_class_install_action(widget_class, "dialog.save", NULL, save);
    gtk_widget_class_install_action(widget_class, "dialog.copy", NULL, copy);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "dialog.copy", NULL);
}

static void sw_export_dialog_init(SwExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->choices = g_array_new(FALSE, FALSE, sizeof(Choice));
    self->theme = g_settings_get_string(sw_settings(), "board-theme");
}

static void offer_formats(SwExportDialog *self)
{
    for (const SwFormat *const *format = sw_writable_formats(); *format; format++) {
        Choice choice = {(*format)->id, (*format)->title, (*format)->extension, .format = *format};
        if ((*format)->fits(self->source->line))
            g_array_append_val(self->choices, choice);
    }
    g_array_append_vals(self->choices, pictures, G_N_ELEMENTS(pictures));

    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    g_autofree char *last = g_settings_get_string(sw_settings(), "export-format");
    adw_combo_row_set_model(self->format_row, G_LIST_MODEL(titles));
    for (guint i = 0; i < self->choices->len; i++) {
        const Choice *choice = &g_array_index(self->choices, Choice, i);
        gtk_string_list_append(titles, _(choice->title));
        if (g_str_equal(choice->id, last))
            adw_combo_row_set_selected(self->format_row, i);
    }
}

GtkWindow *sw_export_dialog_new(SwGame *game, GBytes *sgf, SwOrigin *origin, SwOrientation orientation)
{
    g_return_val_if_fail(SW_IS_GAME(game), NULL);
    SwExportDialog *self = g_object_new(SW_TYPE_EXPORT_DIALOG, NULL);
    self->source = sw_export_source_new(sgf, sw_game_get_record(game), sw_game_get_cursor(game), origin);
    self->orientation = orientation;
    offer_formats(self);
    g_signal_connect_swapped(self->format_row, "notify::selected", G_CALLBACK(update), self);
    g_signal_connect_swapped(self->extent_row, "notify::selected", G_CALLBACK(update), self);
    update(self);
    return GTK_WINDOW(self);
}
