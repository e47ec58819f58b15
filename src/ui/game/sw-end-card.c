#include "sw-end-card.h"

#include "sw-follow.h"

#include <glib/gi18n.h>

struct _SwEndCard {
    GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(SwEndCard, sw_end_card, GTK_TYPE_BOX)

static char *choose_lesson_name(gpointer card, gboolean awaited)
{
    return g_strdup(awaited ? _("The Coach Is _Looking…") : _("See What to _Learn"));
}

static void sw_end_card_class_init(SwEndCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    sw_widget_class_follow_session(widget_class, NULL);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-end-card.ui");
    gtk_widget_class_bind_template_callback(widget_class, choose_lesson_name);
}

static void sw_end_card_init(SwEndCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
