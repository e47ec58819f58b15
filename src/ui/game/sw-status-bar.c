#include "sw-status-bar.h"

#include "sw-compat.h"
#include "sw-referee.h"
#include "sw-wording.h"

#include <glib/gi18n.h>

#define NOTICE_SECONDS 5

struct _SwStatusBar {
    GtkBox parent_instance;
    GtkLabel *headline, *detail, *notice;
    GtkAccessible *text;
    guint notice_timeout, announce_idle;
};

G_DEFINE_FINAL_TYPE(SwStatusBar, sw_status_bar, GTK_TYPE_BOX)

static gboolean end_notice(gpointer self)
{
    sw_status_bar_notify(self, NULL);
    return G_SOURCE_REMOVE;
}

void sw_status_bar_notify(SwStatusBar *self, const char *notice)
{
    g_return_if_fail(SW_IS_STATUS_BAR(self));
    gboolean shown = notice && *notice;
    g_clear_handle_id(&self->notice_timeout, g_source_remove);
    gtk_label_set_text(self->notice, shown ? notice : "");
    gtk_widget_set_visible(GTK_WIDGET(self->notice), shown);
    gtk_widget_set_visible(GTK_WIDGET(self->detail), !shown);
    if (shown) {
        self->notice_timeout = g_timeout_add_seconds(NOTICE_SECONDS, end_notice, self);
        sw_announce(GTK_WIDGET(self), notice);
    }
}

static void show_button(SwStatusBar *self, const char *id, gboolean shown)
{
    GObject *button = gtk_widget_get_template_child(GTK_WIDGET(self), SW_TYPE_STATUS_BAR, id);
    gtk_widget_set_visible(GTK_WIDGET(button), shown);
}

static void refresh_buttons(SwStatusBar *self, SwGame *game)
{
    SwReferee *referee = sw_game_get_referee(game);
    SwTurn turn = sw_position_turn(sw_game_get_position(game));
    gboolean live = sw_game_get_mode(game) == SW_GAME_LIVE;
    gboolean at_head = sw_game_get_cursor(game) == sw_game_get_head(game);
    gboolean playing = live && !sw_game_is_finished(game);
    gboolean watching = playing && sw_game_count_people(game) == 0;
    gboolean counting = sw_game_is_counting(game) && !watching;

    show_button(self, "back_button", !at_head && live);
    show_button(self, "pass_button", playing && at_head && turn.may_pass && sw_game_takes_moves(game));
    show_button(self, "fill_button", sw_game_can_fill(game));
    show_button(self, "move_now_button",
                playing && !turn.may_fill && at_head && sw_turn_takes_moves(turn) &&
                    (watching || sw_referee_is_thinking(referee)));
    show_button(self, "pause_button",
                watching || (playing && sw_game_get_record(game)->time_control.kind != SW_TIME_NONE));
    show_button(self, "watch_controls", watching);
    show_button(self, "choose_button", sw_game_offers(game, SW_CHOICE_TAKE_BLACK));
    show_button(self, "resume_button", counting);
    show_button(self, "accept_button", counting);
    show_button(self, "rematch_button", live && at_head && !playing);
    show_button(self, "play_on_button", !live && sw_turn_takes_moves(turn));
}

/* One move changes the status several times, and only the last is worth saying. */
static void announce_status(gpointer data)
{
    SwStatusBar *self = data;
    self->announce_idle = 0;
    const char *status = gtk_widget_get_tooltip_text(GTK_WIDGET(self->text));
    if (gtk_widget_get_root(GTK_WIDGET(self)))
        sw_announce(GTK_WIDGET(self), status);
}

void sw_status_bar_refresh(SwStatusBar *self, SwGame *game, const char *remark)
{
    g_return_if_fail(SW_IS_STATUS_BAR(self) && SW_IS_GAME(game));
    g_auto(SwStatus) status = sw_describe_status(game);
    const char *detail = remark ? remark : status.detail ? status.detail : "";
    gboolean is_news = !g_str_equal(gtk_label_get_text(self->headline), status.headline) ||
                       !g_str_equal(gtk_label_get_text(self->detail), detail);
    if (is_news) {
        /* Translators: a status and its detail, as a screen reader says them: "Black to move. White played
         * H8". */
        g_autofree char *spoken =
            *detail ? g_strdup_printf(_("%s. %s"), status.headline, detail) : g_strdup(status.headline);
        gtk_label_set_text(self->headline, status.headline);
        gtk_label_set_text(self->detail, detail);
        gtk_widget_set_css_classes(GTK_WIDGET(self->detail),
                                   (const char *[]){remark ? "remark" : "dim-label", NULL});
        gtk_widget_set_tooltip_text(GTK_WIDGET(self->text), spoken);
        gtk_accessible_update_property(self->text, GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
        if (!self->announce_idle)
            self->announce_idle = g_idle_add_once(announce_status, self);
    }
    refresh_buttons(self, game);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&SW_STATUS_BAR(object)->notice_timeout, g_source_remove);
    g_clear_handle_id(&SW_STATUS_BAR(object)->announce_idle, g_source_remove);
    G_OBJECT_CLASS(sw_status_bar_parent_class)->dispose(object);
}

static void sw_status_bar_class_init(SwStatusBarClass *klass)
{
    static const char *const button_ids[] = {"back_button",    "pause_button",    "pass_button",
                                             "fill_button",    "move_now_button", "watch_controls",
                                             "resume_button",  "accept_button",   "rematch_button",
                                             "play_on_button", "choose_button"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-status-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, SwStatusBar, text);
    gtk_widget_class_bind_template_child(widget_class, SwStatusBar, headline);
    gtk_widget_class_bind_template_child(widget_class, SwStatusBar, detail);
    gtk_widget_class_bind_template_child(widget_class, SwStatusBar, notice);
    for (guint i = 0; i < G_N_ELEMENTS(button_ids); i++)
        gtk_widget_class_bind_template_child_full(widget_class, button_ids[i], FALSE, 0);
}

static void sw_status_bar_init(SwStatusBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
