#include "sw-chooser.h"

#include "sw-encoding-dialog.h"
#include "sw-formats.h"

#include <glib/gi18n.h>

#define ENCODING "encoding"
#define GUESS "guess"
#define CHOOSER "sw-chooser"

static void dismiss(gpointer chooser)
{
    gtk_native_dialog_destroy(chooser);
    g_object_unref(chooser);
}

static void forget(GtkWidget *asker)
{
    g_signal_handlers_disconnect_by_func(asker, forget, NULL);
    g_object_set_data(G_OBJECT(asker), CHOOSER, NULL);
}

static void answered(GtkFileChooser *chooser, int response, GtkWidget *asker)
{
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    SwChosen chosen = g_object_get_data(G_OBJECT(chooser), "chosen");
    const char *encoding = g_object_get_data(G_OBJECT(chooser), ENCODING)
                               ? gtk_file_chooser_get_choice(chooser, ENCODING)
                               : NULL;
    if (file && g_strcmp0(encoding, GUESS) != 0)
        g_object_set_data(G_OBJECT(file), ENCODING, (gpointer)g_intern_string(encoding));
    forget(asker);
    if (file)
        chosen(asker, file);
}

const char *sw_chosen_encoding(GFile *folder)
{
    return g_object_get_data(G_OBJECT(folder), ENCODING);
}

static void offer_encodings(GtkFileChooser *chooser)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    g_autoptr(GPtrArray) labels = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    g_ptr_array_add(names, GUESS);
    g_ptr_array_add(labels, g_strdup(_("Guess for each file")));
    for (const SwEncoding *encoding = sw_encodings(); encoding->name; encoding++) {
        g_ptr_array_add(names, (gpointer)encoding->name);
        g_ptr_array_add(labels, sw_encoding_dup_label(encoding));
    }
    gtk_file_chooser_add_choice(chooser, ENCODING, _("Text Encoding"), (const char **)names->pdata,
                                (const char **)labels->pdata);
    gtk_file_chooser_set_choice(chooser, ENCODING, GUESS);
    g_object_set_data(G_OBJECT(chooser), ENCODING, chooser);
}

static void ask(GtkWidget *asker, GtkFileChooserAction action, const char *title, const char *verb,
                const char *name, void (*prepare)(GtkFileChooser *chooser), SwChosen chosen)
{
    /* A portal's chooser takes a moment to appear, in which the button may be pressed again. */
    if (g_object_get_data(G_OBJECT(asker), CHOOSER))
        return;
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, GTK_WINDOW(gtk_widget_get_root(asker)), action, verb, NULL);
    if (name)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    if (prepare)
        prepare(GTK_FILE_CHOOSER(chooser));
    g_object_set_data(G_OBJECT(chooser), "chosen", chosen);
    g_object_set_data_full(G_OBJECT(asker), CHOOSER, chooser, dismiss);
    g_signal_connect(chooser, "response", G_CALLBACK(answered), asker);
    g_signal_connect(asker, "unrealize", G_CALLBACK(forget), NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void sw_choose_file(GtkWidget *asker, const char *title, SwChosen chosen)
{
    ask(asker, GTK_FILE_CHOOSER_ACTION_OPEN, title, NULL, NULL, NULL, chosen);
}

void sw_choose_folder(GtkWidget *asker, const char *title, const char *verb, SwChosen chosen)
{
    ask(asker, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, title, verb, NULL, NULL, chosen);
}

void sw_choose_new_file(GtkWidget *asker, const char *title, const char *name, SwChosen chosen)
{
    ask(asker, GTK_FILE_CHOOSER_ACTION_SAVE, title, NULL, name, NULL, chosen);
}

void sw_choose_folder_to_read(GtkWidget *asker, const char *title, const char *verb, SwChosen chosen)
{
    ask(asker, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, title, verb, NULL, offer_encodings, chosen);
}

static void filter_records(GtkFileChooser *chooser)
{
    g_autoptr(GtkFileFilter) records = g_object_new(GTK_TYPE_FILE_FILTER, "name", _("Game records"), NULL);
    g_autoptr(GtkFileFilter) all = g_object_new(GTK_TYPE_FILE_FILTER, "name", _("All files"), NULL);
    for (const char *const *suffix = sw_readable_extensions(); *suffix; suffix++)
        gtk_file_filter_add_suffix(records, *suffix);
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, records);
    gtk_file_chooser_add_filter(chooser, all);
}

void sw_choose_record(GtkWidget *asker, const char *title, SwChosen chosen)
{
    ask(asker, GTK_FILE_CHOOSER_ACTION_OPEN, title, NULL, NULL, filter_records, chosen);
}
