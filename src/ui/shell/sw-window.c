/* The type, and which page it shows. */
#include "sw-clock.h"
#include "sw-preferences.h"
#include "sw-referee.h"
#include "sw-settings.h"
#include "sw-start-page.h"
#include "sw-window-private.h"
#include "sw-wording.h"

#include <glib/gi18n.h>

/* Long enough to see one's own stone land before the reply. */
#define REPLY_PACE_MS 300

G_DEFINE_FINAL_TYPE(SwWindow, sw_window, ADW_TYPE_APPLICATION_WINDOW)

/* A button that hides while it has the focus would leave the keyboard with nothing. */
static void keep_focus(SwWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (!focus || !gtk_widget_is_visible(focus))
        gtk_widget_grab_focus(GTK_WIDGET(sw_game_page_get_board(self->game_page)));
}

void sw_window_refresh(SwWindow *self)
{
    if (self->game) {
        sw_window_refresh_title(self);
        sw_game_page_refresh(self->game_page);
        keep_focus(self);
    }
    sw_window_refresh_actions(self);
}

static void apply_settings(SwWindow *self)
{
    if (!self->game)
        return;
    SwReferee *referee = sw_game_get_referee(self->game);
    double pace_ms = 1000 / g_settings_get_double(sw_settings(), "moves-per-second");
    sw_referee_set_pace(referee, sw_game_count_people(self->game) ? REPLY_PACE_MS : (guint)pace_ms);

    for (guint index = 0; index < 2; index++) {
        SwSeat *seat = sw_referee_get_seat(referee, index);
        SwLimits limits = *sw_seat_get_limits(seat);
        sw_preferences_limit_top_level(&limits);
        sw_seat_set_limits(seat, &limits);
    }
}

/* A notice outlasts the computer's reply, but not the player's next step. */
static void on_cursor_moved(SwWindow *self)
{
    SwColor mover = sw_game_get_cursor(self->game)->content.mover;
    if (sw_game_get_cursor(self->game) != sw_game_get_head(self->game) || mover == SW_EMPTY ||
        sw_game_get_player(self->game, mover)->kind == SW_PLAYER_PERSON)
        sw_game_page_notify(self->game_page, NULL);
    sw_window_refresh(self);
}

static void on_passed(SwWindow *self, SwColor color)
{
    sw_game_page_notify(self->game_page, color == SW_BLACK ? _("Black has no move, and passes")
                                                           : _("White has no move, and passes"));
}

static void on_document_changed(SwWindow *self)
{
    if (sw_document_is_in_library(self->document) && sw_document_is_discarded(self->document))
        sw_window_show_home(self);
    else
        sw_window_refresh(self);
}

static void on_document_reread(SwWindow *self)
{
    sw_window_resume_game(self, self->document,
                          MIN(self->game_index, sw_document_count_games(self->document) - 1));
}

/* The clock turns red then, which not everybody can see. */
static void warn_of_little_time(SwWindow *self)
{
    SwColor mover = sw_position_turn(sw_game_get_head_position(self->game)).color;
    SwClockReading reading =
        sw_clock_read(sw_game_get_clock(self->game), sw_game_get_head(self->game), mover);
    if ((reading.left_ms + 999) / 1000 == SW_LITTLE_TIME_SECONDS &&
        sw_game_get_player(self->game, mover)->kind == SW_PLAYER_PERSON)
        sw_game_page_notify(self->game_page, mover == SW_BLACK ? _("Black has ten seconds left")
                                                               : _("White has ten seconds left"));
}

static void on_tick(SwWindow *self)
{
    sw_game_page_refresh(self->game_page);
    warn_of_little_time(self);
}

static void leave_game(SwWindow *self)
{
    if (!self->game)
        return;
    while (self->game_dialogs->len > 0)
        gtk_window_destroy(g_ptr_array_steal_index(self->game_dialogs, 0));
    g_signal_group_set_target(self->document_signals, NULL);
    g_signal_group_set_target(self->game_signals, NULL);
    g_signal_group_set_target(self->referee_signals, NULL);
    g_signal_group_set_target(self->clock_signals, NULL);
    if (!self->editing)
        sw_referee_unwatch(sw_game_get_referee(self->game));
    self->editing = FALSE;
    sw_game_page_set_game(self->game_page, NULL, NULL);
    sw_window_dismiss_coach(self);
    g_clear_object(&self->game);
    g_clear_object(&self->document);
}

static void mention_draft(SwWindow *self, SwDocument *next)
{
    if (self->document && self->document != next && sw_document_is_modified(self->document))
        sw_window_toast(self, _("Your unsaved edits will be there when you reopen the file"));
}

/* A page that is kept stays in the window, as GTK 4.8 goes on scrolling one that was just taken out. */
static void show_page(SwWindow *self, GtkWidget *page)
{
    GtkWidget *former = gtk_stack_get_visible_child(self->pages);
    self->pages_shown++;
    if (!gtk_widget_get_parent(page))
        gtk_stack_add_child(self->pages, page);
    gtk_stack_set_visible_child(self->pages, page);
    if (SW_IS_START_PAGE(former))
        gtk_stack_remove(self->pages, former);
    gtk_widget_set_visible(self->home_button, !SW_IS_START_PAGE(page));
    gtk_widget_set_visible(self->undo_button, self->game != NULL);
    gtk_widget_set_visible(self->sidebar_button, self->game != NULL);
    gtk_menu_button_popdown(self->menu_button);
    sw_window_refresh(self);
}

void sw_window_show_page(SwWindow *self, GtkWidget *page, const char *title)
{
    mention_draft(self, NULL);
    leave_game(self);
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, NULL);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->title), NULL);
    gtk_window_set_title(GTK_WINDOW(self), title);
    show_page(self, page);
}

void sw_window_show_home(SwWindow *self)
{
    GtkWidget *page = sw_start_page_new(self->workspace);
    g_signal_connect_swapped(page, "game-chosen", G_CALLBACK(sw_window_start_game), self);
    g_signal_connect_swapped(page, "file-chosen", G_CALLBACK(sw_window_open_file), self);
    sw_window_show_page(self, page, _("Stoneware"));
    gtk_widget_child_focus(page, GTK_DIR_TAB_FORWARD);
}

static void ensure_game_page(SwWindow *self)
{
    if (self->game_page)
        return;
    self->game_page = g_object_ref_sink(g_object_new(SW_TYPE_GAME_PAGE, NULL));
    g_signal_connect_swapped(sw_game_page_get_board(self->game_page), "move-chosen",
                             G_CALLBACK(sw_window_on_move_chosen), self);
    g_signal_connect_object(sw_game_page_get_split(self->game_page), "notify::show-side",
                            G_CALLBACK(sw_window_refresh_actions), self, G_CONNECT_SWAPPED);
}

void sw_window_show_document(SwWindow *self, SwDocument *document, guint index)
{
    mention_draft(self, document);
    g_object_ref(document);
    leave_game(self);
    ensure_game_page(self);
    self->document = document;
    self->game_index = index;
    self->game = g_object_ref(sw_document_get_game(document, index));

    SwReferee *referee = sw_game_get_referee(self->game);
    sw_window_hire_coach(self);
    sw_game_page_set_game(self->game_page, document, self->coach);
    g_signal_group_set_target(self->document_signals, document);
    g_signal_group_set_target(self->game_signals, self->game);
    g_signal_group_set_target(self->referee_signals, referee);
    g_signal_group_set_target(self->clock_signals, sw_game_get_clock(self->game));
    apply_settings(self);
    sw_referee_watch(referee);
    show_page(self, GTK_WIDGET(self->game_page));
    gtk_widget_grab_focus(GTK_WIDGET(sw_game_page_get_board(self->game_page)));
}

static gboolean close_request(GtkWindow *window)
{
    SwWindow *self = SW_WINDOW(window);
    if (!self->may_close && !sw_window_ask_to_close(self))
        return TRUE;

    int width = 0, height = 0;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set(sw_settings(), "window-size", "(ii)", width, height);
    g_settings_set_boolean(sw_settings(), "window-maximized", gtk_window_is_maximized(window));
    self->pages_shown++;
    leave_game(self);
    return GTK_WINDOW_CLASS(sw_window_parent_class)->close_request(window);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GTK_WIDGET_CLASS(sw_window_parent_class)->size_allocate(widget, width, height, baseline);
    sw_window_follow_width(SW_WINDOW(widget));
}

static void dispose(GObject *object)
{
    SwWindow *self = SW_WINDOW(object);
    g_clear_handle_id(&self->adapt_idle, g_source_remove);
    sw_window_remove_settings_actions(self);
    leave_game(self);
    g_clear_object(&self->document_signals);
    g_clear_object(&self->game_signals);
    g_clear_object(&self->referee_signals);
    g_clear_object(&self->clock_signals);
    g_clear_object(&self->game_page);
    g_clear_object(&self->library_page);
    G_OBJECT_CLASS(sw_window_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    SwWindow *self = SW_WINDOW(object);
    g_ptr_array_unref(self->game_dialogs);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(sw_window_parent_class)->finalize(object);
}

static void realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(sw_window_parent_class)->realize(widget);
    g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(widget)), "notify::state",
                            G_CALLBACK(sw_window_steer_coach), widget, G_CONNECT_SWAPPED);
}

static void sw_window_class_init(SwWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->realize = realize;
    widget_class->size_allocate = size_allocate;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-window.ui");
    gtk_widget_class_bind_template_child(widget_class, SwWindow, header);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, title);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, home_button);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, undo_button);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, sidebar_button);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, home_menu);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, game_menu);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, SwWindow, pages);
}

static void watch_models(SwWindow *self)
{
    self->document_signals = g_signal_group_new(SW_TYPE_DOCUMENT);
    g_signal_group_connect_swapped(self->document_signals, "changed", G_CALLBACK(on_document_changed), self);
    g_signal_group_connect_swapped(self->document_signals, "reread", G_CALLBACK(on_document_reread), self);
    g_signal_group_connect_swapped(self->document_signals, "notice", G_CALLBACK(sw_window_toast), self);

    self->game_signals = g_signal_group_new(SW_TYPE_GAME);
    g_signal_group_connect_swapped(self->game_signals, "changed", G_CALLBACK(sw_window_refresh), self);
    g_signal_group_connect_swapped(self->game_signals, "cursor-moved", G_CALLBACK(on_cursor_moved), self);
    g_signal_group_connect_swapped(self->game_signals, "head-moved", G_CALLBACK(apply_settings), self);

    self->referee_signals = g_signal_group_new(SW_TYPE_REFEREE);
    g_signal_group_connect_swapped(self->referee_signals, "changed", G_CALLBACK(sw_window_refresh), self);
    g_signal_group_connect_swapped(self->referee_signals, "passed", G_CALLBACK(on_passed), self);

    self->clock_signals = g_signal_group_new(SW_TYPE_CLOCK);
    g_signal_group_connect_swapped(self->clock_signals, "tick", G_CALLBACK(on_tick), self);

    g_signal_connect_object(sw_settings(), "changed", G_CALLBACK(sw_window_steer_coach), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(sw_settings(), "changed", G_CALLBACK(apply_settings), self, G_CONNECT_SWAPPED);
}

/* Only when it opens, since building it is a good part of a launch. */
static void fill_menu(GtkMenuButton *button, gpointer data)
{
    SwWindow *self = data;
    GMenuModel *model = self->game ? self->game_menu : self->home_menu;
    if (gtk_menu_button_get_menu_model(button) != model)
        gtk_menu_button_set_menu_model(button, model);
}

static void sw_window_init(SwWindow *self)
{
    self->game_dialogs = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->menu_button, fill_menu, self, NULL);
    sw_window_install_actions(self);
    sw_window_accept_drops(self);
    watch_models(self);

    int width = 0, height = 0;
    g_settings_get(sw_settings(), "window-size", "(ii)", &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self), width, height);
}

SwWindow *sw_window_new(GtkApplication *application, SwWorkspace *workspace)
{
    SwWindow *self = g_object_new(SW_TYPE_WINDOW, "application", application, NULL);
    self->workspace = g_object_ref(workspace);
    /* Any earlier, and GtkWindow's construct property would undo it. */
    if (g_settings_get_boolean(sw_settings(), "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
    return self;
}
