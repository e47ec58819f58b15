#include "sw-help-window.h"

#include "sw-course.h"
#include "sw-help-card-view.h"
#include "sw-registry.h"

#include <glib/gi18n.h>

struct _SwHelpWindow {
    SwDialog parent_instance;
    GtkDropDown *games;
    GtkScrolledWindow *scroller;
    AdwClamp *clamp;
};

G_DEFINE_FINAL_TYPE(SwHelpWindow, sw_help_window, SW_TYPE_DIALOG)

static void add_controls(GtkBox *page, const SwVariant *variant)
{
    GtkBox *card = sw_help_frame_new(_("Making Your Move"));
    sw_help_frame_add_text(card,
                           _("Click where your stone should go. With the keyboard, use the arrow keys and "
                             "Enter, or type a name such as D4 and press Enter."));
    if (variant->moves_have_origin)
        sw_help_frame_add_text(card,
                               _("To jump, choose your stone first and then where it lands, or drag it."));
    gtk_box_append(page, GTK_WIDGET(card));
}

static void start_course(SwHelpWindow *self)
{
    g_signal_emit_by_name(self, "course-chosen",
                          sw_course_for(sw_variants()[gtk_drop_down_get_selected(self->games)]));
    gtk_window_destroy(GTK_WINDOW(self));
}

static void add_course(SwHelpWindow *self, GtkBox *page)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("_Learn by Playing"), "use-underline", TRUE,
                                     "halign", GTK_ALIGN_START, "css-classes",
                                     (const char *[]){"pill", "suggested-action", NULL}, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(start_course), self);
    gtk_box_append(page, button);
}

static void show_game(SwHelpWindow *self)
{
    const SwVariant *variant = sw_variants()[gtk_drop_down_get_selected(self->games)];
    GtkBox *page =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, "margin-top", 18,
                     "margin-bottom", 18, "margin-start", 12, "margin-end", 12, NULL);
    gtk_box_append(page, g_object_new(GTK_TYPE_LABEL, "label", _("How to Play"), "wrap", TRUE, "xalign", 0.0,
                                      "css-classes", (const char *[]){"title-2", NULL}, NULL));
    sw_help_frame_add_text(page, _(variant->summary));
    if (variant->course)
        add_course(self, page);
    add_controls(page, variant);
    for (const SwHelpCard *const *help_card = variant->help_cards; help_card && *help_card; help_card++)
        gtk_box_append(page, sw_help_card_view_new(*help_card, variant));
    adw_clamp_set_child(self->clamp, GTK_WIDGET(page));
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

GtkWindow *sw_help_window_new(const SwVariant *variant)
{
    SwHelpWindow *self = g_object_new(SW_TYPE_HELP_WINDOW, "title", _("How to Play"), "modal", FALSE,
                                      "default-width", 580, "default-height", 700, NULL);
    for (guint i = 0; sw_variants()[i]; i++)
        if (sw_variants()[i] == variant)
            gtk_drop_down_set_selected(self->games, i);
    g_signal_connect_swapped(self->games, "notify::selected", G_CALLBACK(show_game), self);
    show_game(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->scroller));
    return GTK_WINDOW(self);
}

static void sw_help_window_class_init(SwHelpWindowClass *class)
{
    g_signal_new("course-chosen", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void sw_help_window_init(SwHelpWindow *self)
{
    GtkStringList *titles = gtk_string_list_new(NULL);
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++)
        gtk_string_list_append(titles, _((*variant)->title));
    self->games = GTK_DROP_DOWN(gtk_drop_down_new(G_LIST_MODEL(titles), NULL));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->games), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Game"), -1);

    self->clamp = g_object_new(ADW_TYPE_CLAMP, "maximum-size", 620, "tightening-threshold", 620, NULL);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->clamp, "hscrollbar-policy",
                                  GTK_POLICY_NEVER, "vexpand", TRUE, "focusable", TRUE, NULL);
    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(content, g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", self->games, NULL));
    gtk_box_append(content, GTK_WIDGET(self->scroller));
    adw_window_set_content(ADW_WINDOW(self), GTK_WIDGET(content));
    gtk_widget_set_size_request(GTK_WIDGET(self), 300, 300);
}
