/* Opening new games, files and pasted text. */
#include "sw-formats.h"
#include "sw-library-level.h"
#include "sw-referee.h"
#include "sw-window-private.h"

#include <glib/gi18n.h>

#define UNDO_SECONDS 15

typedef struct {
    GWeakRef window;
    guint pages_shown;
    char *name;              /* for an error's heading; NULL for pasted text */
    const SwVariant *former; /* where the document on show is read again as another variant */
} Opening;

static Opening *begin_opening(SwWindow *self, GFile *file)
{
    Opening *opening = g_new0(Opening, 1);
    g_weak_ref_init(&opening->window, self);
    opening->pages_shown = ++self->pages_shown;
    opening->name = file ? sw_file_display_name(file) : NULL;
    return opening;
}

static void free_opening(Opening *opening)
{
    g_weak_ref_clear(&opening->window);
    g_free(opening->name);
    g_free(opening);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Opening, free_opening)

/* The window, unless it has closed or been asked for something else since. */
static SwWindow *ref_waiting_window(Opening *opening)
{
    g_autoptr(SwWindow) self = g_weak_ref_get(&opening->window);
    return self && self->pages_shown == opening->pages_shown ? g_steal_pointer(&self) : NULL;
}

static void report_failure(SwWindow *self, const Opening *opening, const GError *error)
{
    if (!gtk_stack_get_visible_child(self->pages))
        sw_window_show_home(self);
    g_autofree char *heading = opening->name ? g_strdup_printf(_("Could Not Open “%s”"), opening->name)
                                             : g_strdup(_("Could Not Read the Game"));
    sw_window_report(self, heading, error->message);
}

static void show_new_game(SwWindow *self, SwGame *game)
{
    g_autoptr(SwDocument) document = sw_workspace_add_game(self->workspace, game);
    sw_window_show_document(self, document, 0);
}

static void on_levels_fitted(GObject *game, GAsyncResult *result, gpointer data)
{
    g_autoptr(Opening) opening = data;
    g_autoptr(SwWindow) self = ref_waiting_window(opening);
    if (self)
        show_new_game(self, SW_GAME(game));
}

void sw_window_start_game(SwWindow *self, SwGame *game)
{
    g_return_if_fail(SW_IS_WINDOW(self) && SW_IS_GAME(game));
    /* A copy with moves taken back keeps the level that it was played at. */
    if (sw_game_has_automatic_level(game) && !sw_game_can_redo(game))
        sw_library_fit_levels_async(game, on_levels_fitted, begin_opening(self, NULL));
    else
        show_new_game(self, game);
}

void sw_window_resume_game(SwWindow *self, SwDocument *document, guint index)
{
    SwGame *game = sw_document_get_game(document, index);
    if (sw_game_count_people(game) == 0 || sw_game_get_record(game)->time_control.kind != SW_TIME_NONE)
        sw_referee_set_paused(sw_game_get_referee(game), TRUE);
    sw_window_show_document(self, document, index);
}

static void on_switch_undone(AdwToast *toast, Opening *offer)
{
    g_autoptr(SwWindow) self = ref_waiting_window(offer);
    if (self)
        sw_window_read_again(self, offer->former, NULL);
}

static void offer_former_variant(SwWindow *self, const SwVariant *former)
{
    Opening *offer = g_new0(Opening, 1);
    g_weak_ref_init(&offer->window, self);
    offer->pages_shown = self->pages_shown;
    offer->former = former;
    g_autofree char *title =
        g_markup_printf_escaped(_("The game is now %s"), _(sw_game_get_config(self->game)->variant->title));
    AdwToast *toast = adw_toast_new(title);
    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_timeout(toast, UNDO_SECONDS);
    g_object_set_data_full(G_OBJECT(toast), "offer", offer, (GDestroyNotify)free_opening);
    g_signal_connect(toast, "button-clicked", G_CALLBACK(on_switch_undone), offer);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

static void show_opening_notice(SwWindow *self)
{
    const char *notice = sw_document_take_opening_notice(self->document);
    if (notice)
        sw_window_toast(self, notice);
}

static void on_opened(GObject *workspace, GAsyncResult *result, gpointer data)
{
    g_autoptr(Opening) opening = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(SwDocument) document = sw_workspace_open_finish(SW_WORKSPACE(workspace), result, &error);
    g_autoptr(SwWindow) self = ref_waiting_window(opening);
    if (!self)
        return;
    if (!document) {
        report_failure(self, opening, error);
        return;
    }

    sw_window_resume_game(self, document, 0);
    show_opening_notice(self);
    if (sw_document_count_games(document) > 1)
        sw_window_offer_collection(self);
}

void sw_window_open_encoded_file(SwWindow *self, GFile *file, const char *encoding)
{
    g_return_if_fail(SW_IS_WINDOW(self) && G_IS_FILE(file));
    sw_workspace_open_async(self->workspace, file, encoding, on_opened, begin_opening(self, file));
}

void sw_window_open_file(SwWindow *self, GFile *file)
{
    sw_window_open_encoded_file(self, file, NULL);
}

void sw_window_open_bytes(SwWindow *self, GBytes *bytes)
{
    sw_workspace_open_bytes_async(self->workspace, bytes, on_opened, begin_opening(self, NULL));
}

static void on_read_again(GObject *document, GAsyncResult *result, gpointer data)
{
    g_autoptr(Opening) opening = data;
    g_autoptr(GError) error = NULL;
    gboolean read = sw_document_reread_finish(SW_DOCUMENT(document), result, &error);
    g_autoptr(SwWindow) self = g_weak_ref_get(&opening->window);
    if (!self || self->document != SW_DOCUMENT(document))
        return;
    show_opening_notice(self);
    if (!read)
        report_failure(self, opening, error);
    else if (opening->former)
        offer_former_variant(self, opening->former);
}

void sw_window_read_again(SwWindow *self, const SwVariant *variant, const char *encoding)
{
    Opening *opening = begin_opening(self, NULL);
    opening->former = variant ? sw_game_get_config(self->game)->variant : NULL;
    sw_document_reread_async(self->document, variant, encoding, on_read_again, opening);
}

static void on_found_last(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Opening) opening = data;
    g_autoptr(GFile) file = sw_library_find_last_unfinished_finish(result, NULL);
    g_autoptr(SwWindow) self = ref_waiting_window(opening);
    if (self && file)
        sw_window_open_file(self, file);
    else if (self)
        sw_window_show_home(self);
}

void sw_window_resume(SwWindow *self)
{
    g_return_if_fail(SW_IS_WINDOW(self));
    sw_library_find_last_unfinished_async(NULL, on_found_last, begin_opening(self, NULL));
}

static void on_chooser_response(SwWindow *self, int response, GtkNativeDialog *chooser)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser)) : NULL;
    if (file)
        sw_window_open_file(self, file);
    g_object_unref(chooser);
}

static void add_filter(GtkFileChooserNative *chooser, const char *name, const char *const *suffixes)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    for (const char *const *suffix = suffixes; suffix && *suffix; suffix++)
        gtk_file_filter_add_suffix(filter, *suffix);
    if (!suffixes)
        gtk_file_filter_add_pattern(filter, "*");
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), filter);
}

void sw_window_choose_file(SwWindow *self)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(_("Open Game"), GTK_WINDOW(self),
                                                                GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
    add_filter(chooser, _("Game records"), sw_readable_extensions());
    add_filter(chooser, _("All files"), NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    g_signal_connect_object(chooser, "response", G_CALLBACK(on_chooser_response), self, G_CONNECT_SWAPPED);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
