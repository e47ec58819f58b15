#include "sw-file-actions.h"

#include "sw-chooser.h"
#include "sw-collection-dialog.h"
#include "sw-encoding-dialog.h"
#include "sw-save-dialog.h"
#include "sw-wording.h"

#include <glib/gi18n.h>

#define MOST_WARNINGS_SHOWN 8

static SwDocument *document_of(SwWindow *window)
{
    return sw_session_get_document(sw_window_get_session(window));
}

static SwGame *game_of(SwWindow *window)
{
    return sw_session_get_game(sw_window_get_session(window));
}

static void open_chosen(GtkWidget *window, GFile *file)
{
    sw_session_open_file(sw_window_get_session(SW_WINDOW(window)), file);
}

static void choose_file(SwWindow *window)
{
    sw_choose_record(GTK_WIDGET(window), _("Open Game"), open_chosen);
}

static void choose_problems(SwWindow *window)
{
    sw_choose_folder(GTK_WIDGET(window), _("Open a Folder of Problems"), _("_Open"), open_chosen);
}

static void merge_chosen(GtkWidget *window, GFile *file)
{
    sw_session_merge_file(sw_window_get_session(SW_WINDOW(window)), file);
}

static void choose_merged(SwWindow *window)
{
    sw_choose_record(GTK_WIDGET(window), _("Merge a File Into This One"), merge_chosen);
}

static gboolean receive(SwWindow *window, const GValue *value)
{
    SwSession *session = sw_window_get_session(window);
    if (G_VALUE_HOLDS(value, G_TYPE_BYTES)) {
        sw_session_open_bytes(session, g_value_get_boxed(value));
        return TRUE;
    }
    if (G_VALUE_HOLDS_STRING(value)) {
        const char *text = g_value_get_string(value);
        g_autoptr(GBytes) bytes = g_bytes_new(text, text ? strlen(text) : 0);
        sw_session_open_bytes(session, bytes);
        return TRUE;
    }
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));
    for (GSList *files = g_value_get_boxed(value), *item = files; item; item = item->next) {
        SwWindow *target =
            item == files ? window : sw_window_new(application, sw_session_get_workspace(session));
        open_chosen(GTK_WIDGET(target), item->data);
        gtk_window_present(GTK_WINDOW(target));
    }
    return TRUE;
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(SwWindow) window = data;
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_visible(GTK_WIDGET(window)))
        return;
    if (value)
        receive(window, value);
    else
        sw_window_toast(window, _("The clipboard holds neither text nor a file"));
}

static void paste(SwWindow *window)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    GdkContentFormats *formats = gdk_clipboard_get_formats(clipboard);
    GType type = gdk_content_formats_contain_gtype(formats, GDK_TYPE_FILE_LIST) ? GDK_TYPE_FILE_LIST
                 : gdk_content_formats_contain_gtype(formats, G_TYPE_BYTES)     ? G_TYPE_BYTES
                                                                                : G_TYPE_STRING;
    gdk_clipboard_read_value_async(clipboard, type, G_PRIORITY_DEFAULT, NULL, on_pasted,
                                   g_object_ref(window));
}

void sw_announce_saved(SwWindow *window, GFile *file)
{
    g_autofree char *name = sw_describe_file(file);
    g_autofree char *text = g_strdup_printf(_("Saved as “%s”"), name);
    sw_window_toast(window, text);
}

static void offer_save_dialog(SwWindow *window, SwSaved saved)
{
    GtkWindow *dialog = sw_save_dialog_new(document_of(window), game_of(window));
    g_signal_connect_object(dialog, "saved", G_CALLBACK(saved), window, G_CONNECT_SWAPPED);
    sw_window_present_for_game(window, dialog);
}

typedef struct {
    SwWindow *window;
    SwSaved saved;
} Saving;

static void on_saved_in_place(GObject *document, GAsyncResult *result, gpointer data)
{
    g_autofree Saving *saving = data;
    g_autoptr(SwWindow) window = saving->window;
    g_autoptr(GError) error = NULL;
    gboolean saved = sw_document_save_finish(SW_DOCUMENT(document), result, &error);
    if (!gtk_widget_get_visible(GTK_WIDGET(window)))
        return;
    if (saved)
        saving->saved(window, sw_document_get_file(SW_DOCUMENT(document)));
    else
        sw_window_report(window, _("Could Not Save"), error->message);
}

void sw_save_document(SwWindow *window, SwSaved saved)
{
    SwDocument *document = document_of(window);
    if (!sw_document_is_modified(document) || !sw_document_can_save_in_place(document)) {
        offer_save_dialog(window, saved);
        return;
    }
    Saving saving = {g_object_ref(window), saved};
    sw_document_save_async(document, sw_document_get_file(document), NULL, NULL, on_saved_in_place,
                           g_memdup2(&saving, sizeof saving));
}

static void save(SwWindow *window)
{
    sw_save_document(window, sw_announce_saved);
}

static void save_as(SwWindow *window)
{
    offer_save_dialog(window, sw_announce_saved);
}

/* The last one stays, because it may say where reading stopped. */
static void show_warnings(SwWindow *window)
{
    const GPtrArray *warnings = sw_game_get_record(game_of(window))->warnings;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < warnings->len; i++)
        if (i + 1 < MOST_WARNINGS_SHOWN || i + 1 == warnings->len)
            g_string_append_printf(text, i ? "\n%s" : "%s", (const char *)warnings->pdata[i]);
        else if (i + 1 == MOST_WARNINGS_SHOWN)
            g_string_append(text, "\n…");
    sw_window_report(window, _("While Reading This Game"), text->str);
}

static void switch_encoding(SwSession *session, const char *encoding)
{
    sw_session_reread(session, NULL, encoding);
}

static void choose_encoding(SwWindow *window)
{
    GtkWindow *dialog = sw_encoding_dialog_new(document_of(window));
    g_signal_connect_object(dialog, "encoding-chosen", G_CALLBACK(switch_encoding),
                            sw_window_get_session(window), G_CONNECT_SWAPPED);
    sw_window_present_for_game(window, dialog);
}

static void show_game(SwSession *session, guint index)
{
    if (index != sw_session_get_game_index(session))
        sw_session_show_document(session, sw_session_get_document(session), index);
}

static void choose_game(SwWindow *window)
{
    SwSession *session = sw_window_get_session(window);
    GtkWindow *dialog = sw_collection_dialog_new(document_of(window), sw_session_get_game_index(session));
    g_signal_connect_object(dialog, "game-chosen", G_CALLBACK(show_game), session, G_CONNECT_SWAPPED);
    sw_window_present_for_game(window, dialog);
}

void sw_add_file_actions(SwWindow *window)
{
    static const SwWindowAction actions[] = {
        {"open", choose_file},
        {"open-problems", choose_problems},
        {"paste", paste},
        {"save", save},
        {"save-as", save_as},
        {"merge", choose_merged},
        {"warnings", show_warnings},
        {"encoding", choose_encoding},
        {"collection", choose_game},
        {NULL},
    };
    sw_window_handle_actions(window, actions);

    GType types[] = {GDK_TYPE_FILE_LIST, G_TYPE_STRING};
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
    g_signal_connect_swapped(target, "drop", G_CALLBACK(receive), window);
    gtk_widget_add_controller(adw_application_window_get_content(ADW_APPLICATION_WINDOW(window)),
                              GTK_EVENT_CONTROLLER(target));
}
