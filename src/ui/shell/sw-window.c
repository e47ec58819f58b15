#include "sw-window.h"

#include "sw-closing.h"
#include "sw-compat.h"
#include "sw-file-actions.h"
#include "sw-game-dialogs.h"
#include "sw-game-page.h"
#include "sw-help-window.h"
#include "sw-library-page.h"
#include "sw-main-menu.h"
#include "sw-menu-focus.h"
#include "sw-preferences.h"
#include "sw-settings.h"
#include "sw-share-actions.h"
#include "sw-shortcuts.h"
#include "sw-start-page.h"

#include <glib/gi18n.h>

#define SMALL_BELOW 560
#define UNDO_SECONDS 15

struct _SwWindow {
    AdwApplicationWindow parent_instance;
    AdwHeaderBar *header;
    AdwWindowTitle *title;
    GtkWidget *home_button;
    GtkMenuButton *menu_button;
    SwMode menu_mode; /* that the menu, if there is one, was made for */
    AdwToastOverlay *toasts;
    GtkStack *pages;

    SwSession *session;
    guint adapt_idle;
};

static const char *const settings_keys[] = {"moves-per-second", "move-numbers",     "show-next-moves",
                                            "show-threats",     "warn-of-blunders", "show-tree"};

G_DEFINE_FINAL_TYPE(SwWindow, sw_window, ADW_TYPE_APPLICATION_WINDOW)

SwSession *sw_window_get_session(SwWindow *self)
{
    return self->session;
}

static void tell(SwWindow *self, const char *text, const char *undo_action)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    g_autofree char *action = g_strconcat("win.", undo_action, NULL);
    AdwToast *toast = adw_toast_new(markup);
    if (undo_action)
        g_object_set(toast, "button-label", _("_Undo"), "action-name", action, "timeout", UNDO_SECONDS, NULL);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

void sw_window_toast(SwWindow *self, const char *text)
{
    tell(self, text, NULL);
}

void sw_window_report(SwWindow *self, const char *heading, const char *body)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self), heading, body));
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

void sw_window_present_for_game(SwWindow *self, GtkWindow *dialog)
{
    g_signal_connect_object(self->session, "notify::game", G_CALLBACK(gtk_window_destroy), dialog,
                            G_CONNECT_SWAPPED);
    g_object_set(dialog, "transient-for", self, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
    gtk_window_present(dialog);
}

AdwMessageDialog *sw_window_confirm(SwWindow *self, const char *heading, const char *body, const char *verb,
                                    GCallback confirmed, gpointer object)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(self), heading, body));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "confirm", verb, NULL);
    adw_message_dialog_set_response_appearance(dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(dialog, "cancel");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_object(dialog, "response::confirm", confirmed, object, G_CONNECT_SWAPPED);
    sw_window_present_for_game(self, GTK_WINDOW(dialog));
    return dialog;
}

void sw_window_handle_actions(SwWindow *self, const SwWindowAction *actions)
{
    for (const SwWindowAction *row = actions; row->name; row++) {
        if (!g_action_map_lookup_action(G_ACTION_MAP(self), row->name))
            g_action_map_add_action_entries(G_ACTION_MAP(self), &(GActionEntry){row->name}, 1, NULL);
        g_signal_connect_object(g_action_map_lookup_action(G_ACTION_MAP(self), row->name), "activate",
                                G_CALLBACK(row->activate), self, G_CONNECT_SWAPPED);
    }
}

static gboolean is_small(SwWindow *self)
{
    return gtk_widget_has_css_class(GTK_WIDGET(self), "small");
}

/* It says less in a window as narrow as a phone. */
static void show_title(SwWindow *self)
{
    GtkWidget *page = gtk_stack_get_visible_child(self->pages);
    g_autofree char *title = NULL, *subtitle = NULL, *short_title = NULL, *short_subtitle = NULL;
    g_object_get(self->session, "title", &title, "subtitle", &subtitle, "short-title", &short_title,
                 "short-subtitle", &short_subtitle, NULL);
    const char *page_title = SW_IS_LIBRARY_PAGE(page) ? _("Library") : _("Stoneware");
    g_autofree char *whole = title ? g_strjoin("\n", title, subtitle, NULL) : NULL;
    gtk_window_set_title(GTK_WINDOW(self), title ? title : page_title);
    adw_window_title_set_title(self->title, !title ? page_title : is_small(self) ? short_title : title);
    adw_window_title_set_subtitle(self->title, is_small(self) ? short_subtitle : subtitle);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->title), whole);
}

void sw_window_focus_page(SwWindow *self)
{
    GtkWidget *page = gtk_stack_get_visible_child(self->pages);
    if (page && !gtk_widget_grab_focus(page))
        gtk_widget_child_focus(page, GTK_DIR_TAB_FORWARD);
}

/* A page that is kept stays in the window, as GTK 4.8 goes on scrolling one that was just taken out. */
static void show_page(SwWindow *self, GtkWidget *page, const char *name)
{
    GtkWidget *former = gtk_stack_get_visible_child(self->pages);
    if (!gtk_widget_get_parent(page))
        gtk_stack_add_named(self->pages, page, name);
    gtk_stack_set_visible_child(self->pages, page);
    if (SW_IS_START_PAGE(former))
        gtk_stack_remove(self->pages, former);
    gtk_widget_set_visible(self->home_button, !SW_IS_START_PAGE(page));
    gtk_menu_button_popdown(self->menu_button);
    show_title(self);
    sw_window_focus_page(self);
}

static void show_home(SwWindow *self)
{
    sw_session_close(self->session);
    GtkWidget *page = sw_start_page_new(sw_session_get_workspace(self->session));
    g_signal_connect_swapped(page, "course-chosen", G_CALLBACK(sw_session_start_course), self->session);
    g_signal_connect_swapped(page, "game-chosen", G_CALLBACK(sw_session_start_game), self->session);
    g_signal_connect_swapped(page, "file-chosen", G_CALLBACK(sw_session_open_file), self->session);
    show_page(self, page, NULL);
}

static void practise(SwWindow *self)
{
    sw_session_start_practice(self->session);
}

/* The page is kept, so that its search and its place are there on coming back from a game. */
static void show_library(SwWindow *self)
{
    sw_session_close(self->session);
    GtkWidget *page = gtk_stack_get_child_by_name(self->pages, "library");
    if (!page) {
        page = sw_library_page_new(sw_session_get_workspace(self->session));
        g_signal_connect_swapped(page, "file-chosen", G_CALLBACK(sw_session_open_file), self->session);
    }
    show_page(self, page, "library");
}

static void follow_game(SwWindow *self)
{
    GtkWidget *page = gtk_stack_get_child_by_name(self->pages, "game");
    if (sw_session_get_game(self->session))
        show_page(self, page ? page : sw_game_page_new(self), "game");
}

static void on_emptied(SwWindow *self)
{
    GtkWidget *page = gtk_stack_get_visible_child(self->pages);
    if (!page || SW_IS_GAME_PAGE(page))
        show_home(self);
}

static void show_preferences(SwWindow *self)
{
    gtk_window_present(g_object_new(SW_TYPE_PREFERENCES, "transient-for", self, "destroy-with-parent", TRUE,
                                    "default-width", MIN(gtk_widget_get_width(GTK_WIDGET(self)), 600), NULL));
}

static void show_help(SwWindow *self)
{
    SwGame *game = sw_session_get_game(self->session);
    GtkWindow *help = sw_help_window_new(game ? sw_game_get_config(game)->variant : NULL);
    g_signal_connect_object(help, "course-chosen", G_CALLBACK(sw_session_start_course), self->session,
                            G_CONNECT_SWAPPED);
    g_object_set(help, "transient-for", self, "destroy-with-parent", TRUE, NULL);
    gtk_window_present(help);
}

static void close_window(SwWindow *self)
{
    gtk_window_close(GTK_WINDOW(self));
}

static void fill_menu(GtkMenuButton *button, gpointer data)
{
    SwWindow *self = data;
    SwMode mode = sw_session_get_mode(self->session);
    if (gtk_menu_button_get_menu_model(button) && self->menu_mode == mode)
        return;
    g_autoptr(GMenuModel) menu = sw_main_menu_new(mode);
    self->menu_mode = mode;
    gtk_menu_button_set_menu_model(button, menu);
}

/* The desktop's window buttons, on the desktop's side, without those that minimise and maximise. */
static const char *close_button_only(SwWindow *self)
{
    g_autofree char *layout = NULL;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-decoration-layout", &layout, NULL);
    const char *close = layout ? strstr(layout, "close") : NULL;
    if (!close)
        return ":";
    return memchr(layout, ':', close - layout) ? ":close" : "close:";
}

static void adapt(gpointer data)
{
    SwWindow *self = data;
    gboolean small = gtk_widget_get_width(data) < SMALL_BELOW;
    self->adapt_idle = 0;
    (small ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(data, "small");
    adw_header_bar_set_decoration_layout(self->header, small ? close_button_only(self) : NULL);
    show_title(self);
}

/* It adapts later, because sizes must not change during an allocation. */
static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SwWindow *self = SW_WINDOW(widget);
    GTK_WIDGET_CLASS(sw_window_parent_class)->size_allocate(widget, width, height, baseline);
    if ((width < SMALL_BELOW) != is_small(self) && !self->adapt_idle)
        self->adapt_idle = g_idle_add_once(adapt, self);
}

static void follow_visibility(SwWindow *self)
{
    sw_session_set_hidden(self->session, sw_window_is_out_of_sight(GTK_WINDOW(self)));
}

static void realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(sw_window_parent_class)->realize(widget);
    g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(widget)), "notify::state",
                            G_CALLBACK(follow_visibility), widget, G_CONNECT_SWAPPED);
}

static gboolean close_request(GtkWindow *window)
{
    if (!sw_window_may_close(SW_WINDOW(window)))
        return TRUE;
    int width = 0, height = 0;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set(sw_settings(), "window-size", "(ii)", width, height);
    g_settings_set_boolean(sw_settings(), "window-maximized", gtk_window_is_maximized(window));
    return GTK_WINDOW_CLASS(sw_window_parent_class)->close_request(window);
}

/* Others may hold a window after it is destroyed, so its game ends here. */
static void unrealize(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_data(SW_WINDOW(widget)->session, widget);
    sw_session_close(SW_WINDOW(widget)->session);
    GTK_WIDGET_CLASS(sw_window_parent_class)->unrealize(widget);
}

/* GTK can keep a window's actions longer than the window, and they would then notify the dead. */
static void dispose(GObject *object)
{
    g_clear_handle_id(&SW_WINDOW(object)->adapt_idle, g_source_remove);
    g_auto(GStrv) names = g_action_group_list_actions(G_ACTION_GROUP(object));
    for (char **name = names; *name; name++)
        g_action_map_remove_action(G_ACTION_MAP(object), *name);
    G_OBJECT_CLASS(sw_window_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_object_unref(SW_WINDOW(object)->session);
    G_OBJECT_CLASS(sw_window_parent_class)->finalize(object);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_object(value, SW_WINDOW(object)->session);
}

static gboolean is_set(gpointer window, gpointer object)
{
    return object != NULL;
}

static void sw_window_class_init(SwWindowClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->get_property = get_property;
    object_class->dispose = dispose;
    object_class->finalize = finalize;
    widget_class->realize = realize;
    widget_class->unrealize = unrealize;
    widget_class->size_allocate = size_allocate;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    g_object_class_install_property(
        object_class, 1, g_param_spec_object("session", NULL, NULL, SW_TYPE_SESSION, G_PARAM_READABLE));

    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-window.ui");
    gtk_widget_class_bind_template_child(widget_class, SwWindow, header);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, title);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, home_button);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, pages);
    gtk_widget_class_bind_template_callback(widget_class, is_set);
}

static void sw_window_init(SwWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->menu_button, fill_menu, self, NULL);
    sw_recover_focus_after_menus(self);
    int width = 0, height = 0;
    g_settings_get(sw_settings(), "window-size", "(ii)", &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self), width, height);
}

static void add_actions(SwWindow *self)
{
    static const SwWindowAction own[] = {
        {"home", show_home},
        {"library", show_library},
        {"preferences", show_preferences},
        {"help", show_help},
        {"practise", practise},
        {"shortcuts", sw_show_shortcuts},
        {"close", close_window},
        {NULL},
    };
    GActionGroup *group = sw_session_get_actions(self->session);
    g_auto(GStrv) names = g_action_group_list_actions(group);
    for (char **name = names; *name; name++)
        g_action_map_add_action(G_ACTION_MAP(self), g_action_map_lookup_action(G_ACTION_MAP(group), *name));
    for (guint i = 0; i < G_N_ELEMENTS(settings_keys); i++) {
        g_autoptr(GAction) action = g_settings_create_action(sw_settings(), settings_keys[i]);
        g_action_map_add_action(G_ACTION_MAP(self), action);
    }
    sw_window_handle_actions(self, own);
    sw_add_file_actions(self);
    sw_add_share_actions(self);
    sw_add_game_dialogs(self);
    sw_add_shortcuts(self);
}

SwWindow *sw_window_new(GtkApplication *application, SwWorkspace *workspace)
{
    SwWindow *self = g_object_new(SW_TYPE_WINDOW, "application", application, NULL);
    self->session = sw_session_new(workspace);
    g_object_notify(G_OBJECT(self), "session");
    g_object_connect(self->session, "swapped-object-signal::notify::game", follow_game, self,
                     "swapped-object-signal::notify::title", show_title, self,
                     "swapped-object-signal::notify::subtitle", show_title, self,
                     "swapped-object-signal::emptied", on_emptied, self, "swapped-object-signal::message",
                     tell, self, "swapped-object-signal::failed", sw_window_report, self, NULL);
    add_actions(self);
    /* Any earlier, and GtkWindow's construct property would undo it. */
    if (g_settings_get_boolean(sw_settings(), "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
    return self;
}
