#include "sw-save-dialog.h"

#include "sw-chooser.h"
#include "sw-library-summary.h"
#include "sw-move-picker.h"
#include "sw-stone-icon.h"

#include <glib/gi18n.h>

struct _SwSaveDialog {
    SwDialog parent_instance;

    GtkLabel *failure;
    GtkWidget *names;
    GtkEditable *black_name, *white_name;
    SwMovePicker *picker;
    GtkCheckButton *whole, *part;

    SwDocument *document;
    SwPly *end;  /* the move that was chosen when the chooser opened; NULL for the whole game */
    GFile *file; /* being written */
};

static guint saved_signal;

G_DEFINE_FINAL_TYPE(SwSaveDialog, sw_save_dialog, SW_TYPE_DIALOG)

static SwGame *game_of(SwSaveDialog *self)
{
    return sw_move_picker_get_game(self->picker);
}

static GtkEditable *name_row(SwSaveDialog *self, SwColor color)
{
    return color == SW_BLACK ? self->black_name : self->white_name;
}

static void update(SwSaveDialog *self)
{
    g_autofree char *label =
        g_strdup_printf(_("_Up to Move %u"), sw_ply_get_number(sw_move_picker_get_ply(self->picker)));
    gtk_check_button_set_label(self->part, label);
}

static void picked(SwSaveDialog *self)
{
    gtk_check_button_set_active(self->part, TRUE);
}

static void show_extent(SwSaveDialog *self)
{
    if (gtk_check_button_get_active(self->whole))
        sw_move_picker_select(self->picker, G_MAXUINT);
}

static void show_failure(SwSaveDialog *self, GFile *file, const char *cause)
{
    g_autofree char *path = g_file_get_parse_name(file);
    /* Translators: a file, then the cause. */
    g_autofree char *text = g_strdup_printf(_("The game was not saved as “%s”: %s"), path, cause);
    gtk_label_set_text(self->failure, text);
    gtk_widget_set_visible(GTK_WIDGET(self->failure), TRUE);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "dialog.save", TRUE);
}

static void written(GObject *document, GAsyncResult *result, gpointer data)
{
    g_autoptr(SwSaveDialog) self = data;
    g_autoptr(GFile) file = g_steal_pointer(&self->file);
    g_autoptr(GError) error = NULL;

    if (!sw_document_save_finish(SW_DOCUMENT(document), result, &error)) {
        show_failure(self, file, error->message);
        return;
    }
    sw_dialog_finish(SW_DIALOG(self), saved_signal, file);
}

static void store_names(SwSaveDialog *self)
{
    const SwRecord *record = sw_game_get_record(game_of(self));
    const char *texts[SW_INFO_COUNT] = {NULL};
    gboolean changed = FALSE;

    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        SwInfo field = sw_info_name(color);
        texts[field] = gtk_editable_get_text(name_row(self, color));
        changed |= !g_str_equal(texts[field], record->info[field] ? record->info[field] : "");
    }
    if (changed)
        sw_game_set_info(game_of(self), texts, NULL, NULL);
}

static void write_to(GtkWidget *widget, GFile *file)
{
    SwSaveDialog *self = SW_SAVE_DIALOG(widget);
    if (self->end && !g_list_store_find(G_LIST_STORE(sw_game_get_plies(game_of(self))), self->end, NULL)) {
        show_failure(self, file, _("The chosen move was taken back in the meantime"));
        return;
    }
    store_names(self);
    gtk_widget_action_set_enabled(widget, "dialog.save", FALSE);
    self->file = g_object_ref(file);
    sw_document_save_async(self->document, file, game_of(self), self->end ? sw_ply_get_node(self->end) : NULL,
                           written, g_object_ref(self));
}

static char *suggest_name(SwSaveDialog *self)
{
    g_autoptr(SwSummary) summary = sw_summary_new(sw_game_get_record(game_of(self)));
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        g_free(summary->info[sw_info_name(color)]);
        summary->info[sw_info_name(color)] = g_strdup(gtk_editable_get_text(name_row(self, color)));
    }
    g_autofree char *stem = sw_summary_dup_file_stem(summary);
    return g_strconcat(stem, ".sgf", NULL);
}

static void choose_file(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwSaveDialog *self = SW_SAVE_DIALOG(widget);
    g_autofree char *name = suggest_name(self);
    SwPly *end = gtk_check_button_get_active(self->part) ? sw_move_picker_get_ply(self->picker) : NULL;

    g_set_object(&self->end, end);
    gtk_widget_set_visible(GTK_WIDGET(self->failure), FALSE);
    sw_choose_new_file(widget, _("Save as SGF"), name, write_to);
}

/* A failure must be seen, so the dialog waits for the write. */
static gboolean close_request(GtkWindow *window)
{
    return SW_SAVE_DIALOG(window)->file ||
           GTK_WINDOW_CLASS(sw_save_dialog_parent_class)->close_request(window);
}

static void dispose(GObject *object)
{
    SwSaveDialog *self = SW_SAVE_DIALOG(object);
    g_clear_object(&self->end);
    G_OBJECT_CLASS(sw_save_dialog_parent_class)->dispose(object);
    g_clear_object(&self->document);
}

static void sw_save_dialog_class_init(SwSaveDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    saved_signal = g_signal_new("saved", SW_TYPE_SAVE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_FILE);

    g_type_ensure(SW_TYPE_MOVE_PICKER);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-save-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwSaveDialog, failure);
    gtk_widget_class_bind_template_child(widget_class, SwSaveDialog, names);
    gtk_widget_class_bind_template_child(widget_class, SwSaveDialog, black_name);
    gtk_widget_class_bind_template_child(widget_class, SwSaveDialog, white_name);
    gtk_widget_class_bind_template_child(widget_class, SwSaveDialog, picker);
    gtk_widget_class_bind_template_child(widget_class, SwSaveDialog, whole);
    gtk_widget_class_bind_template_child(widget_class, SwSaveDialog, part);
    gtk_widget_class_bind_template_callback(widget_class, update);
    gtk_widget_class_bind_template_callback(widget_class, picked);
    gtk_widget_class_bind_template_callback(widget_class, show_extent);
    gtk_widget_class_bind_template_callback(widget_class, gtk_widget_activate_default);
    gtk_widget_class_install_action(widget_class, "dialog.save", NULL, choose_file);
}

static void sw_save_dialog_init(SwSaveDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *sw_save_dialog_new(SwDocument *document, SwGame *game)
{
    g_return_val_if_fail(SW_IS_DOCUMENT(document) && SW_IS_GAME(game), NULL);
    SwSaveDialog *self = g_object_new(SW_TYPE_SAVE_DIALOG, NULL);
    self->document = g_object_ref(document);
    sw_move_picker_set_game(self->picker, game, G_MAXUINT);
    g_signal_connect_object(game, "head-moved", G_CALLBACK(show_extent), self, G_CONNECT_SWAPPED);

    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        const char *name = sw_game_get_record(game)->info[sw_info_name(color)];
        gtk_editable_set_text(name_row(self, color), name ? name : "");
        adw_entry_row_add_prefix(ADW_ENTRY_ROW(name_row(self, color)), sw_stone_icon_new(color));
    }
    gtk_widget_set_sensitive(self->names, !sw_game_is_read_only(game));
    gtk_widget_grab_focus(GTK_WIDGET(self->black_name));
    return GTK_WINDOW(self);
}
