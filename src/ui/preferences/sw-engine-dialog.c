#include "sw-engine-dialog.h"

#include "sw-chooser.h"
#include "sw-compat.h"
#include "sw-engine-list.h"
#include "sw-engine-trial.h"
#include "sw-game-setup.h"
#include "sw-log-view.h"
#include "sw-registry.h"
#include "sw-sandbox.h"

#include <glib/gi18n.h>

struct _SwEngineDialog {
    SwDialog parent_instance;
    GtkEditable *name_row, *command_row;
    AdwComboRow *game_row;
    GtkButton *apply_button;
    GtkWidget *browse_button, *remove_button;
    GtkSpinner *spinner;
    GtkLabel *verdict;
    SwLogView *log;

    SwEngineEntry *entry; /* NULL while adding */
    SwTranscript *transcript;
    GCancellable *trial;
};

G_DEFINE_FINAL_TYPE(SwEngineDialog, sw_engine_dialog, SW_TYPE_DIALOG)

static void end_trial(SwEngineDialog *self)
{
    g_cancellable_cancel(self->trial);
    g_clear_object(&self->trial);
}

/* `style` is a CSS class. */
static void say(SwEngineDialog *self, const char *text, const char *style)
{
    gtk_label_set_text(self->verdict, text);
    gtk_widget_set_css_classes(GTK_WIDGET(self->verdict), (const char *[]){style, NULL});
    gtk_widget_set_visible(GTK_WIDGET(self->verdict), *text != '\0');
    gtk_spinner_set_spinning(self->spinner, self->trial != NULL);
    if (*text)
        sw_announce(GTK_WIDGET(self), text);
}

static void on_edited(SwEngineDialog *self)
{
    end_trial(self);
    say(self, "", NULL);
}

static SwEngineEntry *read_entry(SwEngineDialog *self)
{
    g_autoptr(GError) error = NULL;
    on_edited(self);
    SwEngineEntry *entry = sw_engine_entry_new(gtk_editable_get_text(self->name_row),
                                               sw_variants()[adw_combo_row_get_selected(self->game_row)],
                                               gtk_editable_get_text(self->command_row), &error);
    if (entry)
        g_set_object(&entry->transcript, self->transcript);
    else
        say(self, error->message, "error");
    return entry;
}

static void on_tested(GObject *source, GAsyncResult *result, gpointer self)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *report = sw_engine_trial_finish(result, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    end_trial(self);
    say(self, report ? report : error->message, report ? "success" : "error");
}

static void test(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwEngineDialog *self = SW_ENGINE_DIALOG(widget);
    g_autoptr(SwEngineEntry) entry = read_entry(self);
    if (!entry)
        return;
    self->trial = g_cancellable_new();
    say(self, _("Waiting for the engine’s move…"), "dim-label");
    sw_engine_trial_async(entry, self->trial, on_tested, self);
}

static void apply(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwEngineDialog *self = SW_ENGINE_DIALOG(widget);
    g_autoptr(SwEngineEntry) entry = read_entry(self);
    g_autoptr(GError) error = NULL;
    if (!entry)
        return;
    if (sw_engine_list_put(sw_engine_list_get_default(), entry, self->entry, &error))
        gtk_window_destroy(GTK_WINDOW(self));
    else
        say(self, error->message, "error");
}

static void on_removal_confirmed(SwEngineDialog *self)
{
    sw_engine_list_remove(sw_engine_list_get_default(), self->entry);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void remove_engine(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwEngineDialog *self = SW_ENGINE_DIALOG(widget);
    AdwMessageDialog *question = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        GTK_WINDOW(self), NULL, _("Its command is forgotten. The program and its games are kept.")));
    adw_message_dialog_format_heading(question, _("Remove “%s”?"), self->entry->name);
    adw_message_dialog_add_responses(question, "cancel", _("_Cancel"), "remove", _("_Remove"), NULL);
    adw_message_dialog_set_response_appearance(question, "remove", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_close_response(question, "cancel");
    g_signal_connect_object(question, "response::remove", G_CALLBACK(on_removal_confirmed), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(question));
}

static void on_program_chosen(GtkWidget *widget, GFile *file)
{
    g_autofree char *path = g_file_get_parse_name(file), *command = sw_engine_quote_path(path);
    gtk_editable_set_text(SW_ENGINE_DIALOG(widget)->command_row, command);
}

static void browse(GtkWidget *widget, const char *action, GVariant *parameter)
{
    sw_choose_file(widget, _("Choose the Program"), on_program_chosen);
}

static void dispose(GObject *object)
{
    SwEngineDialog *self = SW_ENGINE_DIALOG(object);
    end_trial(self);
    g_clear_object(&self->entry);
    g_clear_object(&self->transcript);
    G_OBJECT_CLASS(sw_engine_dialog_parent_class)->dispose(object);
}

static void sw_engine_dialog_class_init(SwEngineDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(SW_TYPE_LOG_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-engine-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwEngineDialog, name_row);
    gtk_widget_class_bind_template_child(widget_class, SwEngineDialog, command_row);
    gtk_widget_class_bind_template_child(widget_class, SwEngineDialog, game_row);
    gtk_widget_class_bind_template_child(widget_class, SwEngineDialog, apply_button);
    gtk_widget_class_bind_template_child(widget_class, SwEngineDialog, browse_button);
    gtk_widget_class_bind_template_child(widget_class, SwEngineDialog, remove_button);
    gtk_widget_class_bind_template_child(widget_class, SwEngineDialog, spinner);
    gtk_widget_class_bind_template_child(widget_class, SwEngineDialog, verdict);
    gtk_widget_class_bind_template_child(widget_class, SwEngineDialog, log);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
    gtk_widget_class_install_action(widget_class, "dialog.apply", NULL, apply);
    gtk_widget_class_install_action(widget_class, "dialog.browse", NULL, browse);
    gtk_widget_class_install_action(widget_class, "dialog.remove", NULL, remove_engine);
    gtk_widget_class_install_action(widget_class, "dialog.test", NULL, test);
}

static void sw_engine_dialog_init(SwEngineDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++)
        gtk_string_list_append(titles, _((*variant)->title));
    adw_combo_row_set_model(self->game_row, G_LIST_MODEL(titles));
    /* A portal would hand over a copy of the program, without the files beside it. */
    gtk_widget_set_visible(self->browse_button, !sw_sandbox_is_active());
}

static void show_entry(SwEngineDialog *self, SwEngineEntry *entry)
{
    self->entry = g_object_ref(entry);
    gtk_window_set_title(GTK_WINDOW(self), entry->name);
    gtk_button_set_label(self->apply_button, _("_Apply"));
    gtk_editable_set_text(self->name_row, entry->name);
    gtk_editable_set_text(self->command_row, entry->command);
    gtk_widget_set_visible(self->remove_button, !entry->was_found);
}

GtkWindow *sw_engine_dialog_new(SwEngineEntry *entry)
{
    SwEngineDialog *self = g_object_new(SW_TYPE_ENGINE_DIALOG, NULL);
    self->transcript = entry ? g_object_ref(entry->transcript) : sw_transcript_new();
    sw_log_view_set_transcript(self->log, self->transcript);
    for (guint i = 0; sw_variants()[i]; i++)
        if (sw_variants()[i] == (entry ? entry->variant : sw_game_setup_last_variant()))
            adw_combo_row_set_selected(self->game_row, i);
    if (entry)
        show_entry(self, entry);
    else
        gtk_widget_grab_focus(GTK_WIDGET(self->name_row));
    return GTK_WINDOW(self);
}
