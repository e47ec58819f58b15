#include "sw-log-view.h"

#include <glib/gi18n.h>

#define LOOK_MS 250
#define HEIGHT 200
#define MARGIN 8

struct _SwLogView {
    AdwBin parent_instance;
    GtkTextView *text;
    SwTranscript *transcript;
    guint64 lines_seen;
    guint timer;
};

G_DEFINE_FINAL_TYPE(SwLogView, sw_log_view, ADW_TYPE_BIN)

static gboolean catch_up(gpointer data)
{
    SwLogView *self = data;
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->text);
    guint64 count = self->transcript ? sw_transcript_count(self->transcript) : 0;
    /* New lines wait while somebody is copying old ones. */
    if (count == self->lines_seen || gtk_text_buffer_get_has_selection(buffer))
        return G_SOURCE_CONTINUE;

    g_autofree char *text = sw_transcript_dup_text(self->transcript);
    self->lines_seen = count;
    gtk_text_buffer_set_text(buffer, g_strchomp(text), -1);
    return G_SOURCE_CONTINUE;
}

static void scroll_to_end(GtkAdjustment *adjustment)
{
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_upper(adjustment));
}

void sw_log_view_set_transcript(SwLogView *self, SwTranscript *transcript)
{
    g_return_if_fail(SW_IS_LOG_VIEW(self) && !self->transcript);
    self->transcript = g_object_ref(transcript);
}

static void map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(sw_log_view_parent_class)->map(widget);
    SW_LOG_VIEW(widget)->timer = g_timeout_add(LOOK_MS, catch_up, widget);
}

static void unmap(GtkWidget *widget)
{
    g_clear_handle_id(&SW_LOG_VIEW(widget)->timer, g_source_remove);
    GTK_WIDGET_CLASS(sw_log_view_parent_class)->unmap(widget);
}

static void finalize(GObject *object)
{
    g_clear_object(&SW_LOG_VIEW(object)->transcript);
    G_OBJECT_CLASS(sw_log_view_parent_class)->finalize(object);
}

static void sw_log_view_class_init(SwLogViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->map = map;
    GTK_WIDGET_CLASS(klass)->unmap = unmap;
}

static void sw_log_view_init(SwLogView *self)
{
    self->text = g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "monospace", TRUE, "accepts-tab", FALSE,
                              "wrap-mode", GTK_WRAP_CHAR, "top-margin", MARGIN, "bottom-margin", MARGIN,
                              "left-margin", MARGIN, "right-margin", MARGIN, NULL);
    gtk_widget_set_direction(GTK_WIDGET(self->text), GTK_TEXT_DIR_LTR);
    gtk_widget_add_css_class(GTK_WIDGET(self->text), "inline");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->text), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Log"), -1);
    gtk_text_buffer_set_enable_undo(gtk_text_view_get_buffer(self->text), FALSE);

    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->text, "min-content-height",
                                   HEIGHT, "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
    g_signal_connect(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->text)), "changed",
                     G_CALLBACK(scroll_to_end), NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "card");
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}
