#include "sw-katago-group.h"

#include "sw-chooser.h"
#include "sw-compat.h"
#include "sw-katago-setup.h"

#include <glib/gi18n.h>

struct _SwKatagoGroup {
    AdwPreferencesGroup parent_instance;
    GtkWidget *button;
    GtkLabel *verdict;
    char *program;
    GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE(SwKatagoGroup, sw_katago_group, ADW_TYPE_PREFERENCES_GROUP)

/* `style` is a CSS class. */
static void say(SwKatagoGroup *self, const char *text, const char *style)
{
    g_object_set(self->verdict, "label", text, "visible", TRUE, "css-classes", (const char *[]){style, NULL},
                 NULL);
    sw_announce(GTK_WIDGET(self), text);
}

static void on_set_up(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *report = sw_katago_set_up_finish(result, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    SwKatagoGroup *self = data;
    g_autofree char *success = report ? g_strdup_printf(_("%s. Reviews now use it."), report) : NULL;
    gtk_widget_set_sensitive(self->button, TRUE);
    say(self, success ? success : error->message, success ? "success" : "error");
}

static void on_network_chosen(GtkWidget *widget, GFile *network)
{
    SwKatagoGroup *self = SW_KATAGO_GROUP(widget);
    gtk_widget_set_sensitive(self->button, FALSE);
    say(self, _("Waiting for the engine’s move…"), "dim-label");
    sw_katago_set_up_async(self->program, network, self->cancellable, on_set_up, self);
}

static void choose_network(GtkWidget *self)
{
    sw_choose_file(self, _("Choose a Network File"), on_network_chosen);
}

static void on_found(GObject *source, GAsyncResult *result, gpointer data)
{
    char *program = sw_katago_find_finish(result, NULL);
    if (program) {
        SW_KATAGO_GROUP(data)->program = program;
        gtk_widget_set_visible(data, TRUE);
    }
}

static void dispose(GObject *object)
{
    SwKatagoGroup *self = SW_KATAGO_GROUP(object);
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    g_clear_pointer(&self->program, g_free);
    G_OBJECT_CLASS(sw_katago_group_parent_class)->dispose(object);
}

static void sw_katago_group_class_init(SwKatagoGroupClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void sw_katago_group_init(SwKatagoGroup *self)
{
    self->button =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Choose a Network…"), "valign", GTK_ALIGN_CENTER, NULL);
    self->verdict = g_object_new(GTK_TYPE_LABEL, "visible", FALSE, "wrap", TRUE, "wrap-mode",
                                 PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "selectable", TRUE, NULL);
    g_object_set(self, "visible", FALSE, "title", "KataGo", "header-suffix", self->button, "description",
                 _("It is installed here. Give it a network file, and it will review your games."), NULL);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), GTK_WIDGET(self->verdict));
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(choose_network), self);
    self->cancellable = g_cancellable_new();
    sw_katago_find_async(self->cancellable, on_found, self);
}
