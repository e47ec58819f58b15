#include "sw-status-bar.h"

#include "sw-compat.h"
#include "sw-follow.h"

#include <glib/gi18n.h>

#define NOTICE_SECONDS 5

struct _SwStatusBar {
    GtkBox parent_instance;
    GtkLabel *detail, *notice;
    GtkWidget *text, *next_button, *again_button, *start_button;
    GtkMenuButton *number_button;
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
    if (shown) {
        self->notice_timeout = g_timeout_add_seconds(NOTICE_SECONDS, end_notice, self);
        sw_announce(GTK_WIDGET(self), notice);
    }
}

/* One move changes the status several times, and only the last is worth saying. */
static void announce_status(gpointer data)
{
    SwStatusBar *self = data;
    self->announce_idle = 0;
    const char *status = gtk_widget_get_tooltip_text(self->text);
    if (status && gtk_widget_get_root(GTK_WIDGET(self)))
        sw_announce(GTK_WIDGET(self), status);
}

static void on_status_changed(SwStatusBar *self)
{
    const char *status = gtk_widget_get_tooltip_text(self->text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->text), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   status ? status : "", -1);
    /* One of these takes the focus after a verdict, and GTK 4.8 can announce only through the board. */
    GtkWidget *buttons[] = {self->next_button, self->again_button, self->start_button};
    for (guint i = 0; i < G_N_ELEMENTS(buttons); i++)
        gtk_accessible_update_property(GTK_ACCESSIBLE(buttons[i]), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       status ? status : "", -1);
    if (!self->announce_idle)
        self->announce_idle = g_idle_add_once(announce_status, self);
}

static void follow(SwStatusBar *self, SwSession *session)
{
    gboolean is_remark = FALSE, learning = FALSE;
    g_object_get(session, "detail-is-remark", &is_remark, "learning", &learning, NULL);
    (learning ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self), "learning");
    if (is_remark != gtk_widget_has_css_class(GTK_WIDGET(self->detail), "remark"))
        gtk_widget_set_css_classes(GTK_WIDGET(self->detail),
                                   (const char *[]){is_remark ? "remark" : "dim-label", NULL});
}

GtkWidget *sw_status_bar_find_way_on(SwStatusBar *self)
{
    GtkWidget *buttons[] = {self->next_button, self->again_button, self->start_button};
    for (guint i = 0; i < G_N_ELEMENTS(buttons); i++)
        if (gtk_widget_get_visible(buttons[i]))
            return buttons[i];
    return NULL;
}

static SwGame *game_of(gpointer self)
{
    return sw_session_get_game(sw_widget_get_session(self));
}

static void name_number(GtkWidget *self, const char *action, GVariant *number)
{
    sw_game_name_number(game_of(self), g_variant_get_uint32(number));
}

static void list_numbers(GtkMenuButton *button, gpointer self)
{
    g_autoptr(GMenu) menu = g_menu_new();
    const SwPosition *position = sw_game_get_position(game_of(self));
    for (guint number = 1; number <= sw_position_turn(position).highest_number; number++) {
        g_autofree char *label =
            sw_decision_label(&position->config, (SwDecision){SW_CHOICE_NAME_NUMBER, (int)number});
        g_autofree char *action = g_strdup_printf("status.name-number(uint32 %u)", number);
        g_menu_append(menu, label, action);
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static char *choose_pause_icon(gpointer bar, gboolean paused)
{
    return g_strdup(paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic");
}

static char *choose_pause_name(gpointer bar, gboolean paused)
{
    return g_strdup(paused ? _("Resume Play") : _("Pause"));
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&SW_STATUS_BAR(object)->notice_timeout, g_source_remove);
    g_clear_handle_id(&SW_STATUS_BAR(object)->announce_idle, g_source_remove);
    G_OBJECT_CLASS(sw_status_bar_parent_class)->dispose(object);
}

static void sw_status_bar_class_init(SwStatusBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    sw_widget_class_follow_session(widget_class, G_CALLBACK(follow));
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-status-bar.ui");
    gtk_widget_class_install_action(widget_class, "status.name-number", "u", name_number);
    gtk_widget_class_bind_template_child(widget_class, SwStatusBar, text);
    gtk_widget_class_bind_template_child(widget_class, SwStatusBar, number_button);
    gtk_widget_class_bind_template_child(widget_class, SwStatusBar, next_button);
    gtk_widget_class_bind_template_child(widget_class, SwStatusBar, again_button);
    gtk_widget_class_bind_template_child(widget_class, SwStatusBar, start_button);
    gtk_widget_class_bind_template_child(widget_class, SwStatusBar, detail);
    gtk_widget_class_bind_template_child(widget_class, SwStatusBar, notice);
    gtk_widget_class_bind_template_callback(widget_class, on_status_changed);
    gtk_widget_class_bind_template_callback(widget_class, choose_pause_icon);
    gtk_widget_class_bind_template_callback(widget_class, choose_pause_name);
}

static void sw_status_bar_init(SwStatusBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->number_button, list_numbers, self, NULL);
}
