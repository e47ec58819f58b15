/* The header bar, which says less in a window as narrow as a phone. */
#include "sw-window-private.h"
#include "sw-wording.h"

#include <glib/gi18n.h>

#define SMALL_BELOW 560

static gboolean is_small(SwWindow *self)
{
    return gtk_widget_has_css_class(GTK_WIDGET(self), "small");
}

void sw_window_refresh_title(SwWindow *self)
{
    const SwRecord *record = sw_game_get_record(self->game);
    g_autofree char *config = sw_describe_config(record);
    g_autofree char *game = g_strconcat(sw_document_is_modified(self->document) ? "• " : "",
                                        _(record->config.variant->title), NULL);
    g_autofree char *file = sw_document_is_in_library(self->document)
                                ? NULL
                                : sw_file_display_name(sw_document_get_file(self->document));
    g_autofree char *title = g_strjoin(" · ", game, file, NULL);
    g_autofree char *size = g_strdup_printf("%d×%d", record->config.width, record->config.height);
    g_autofree char *whole = g_strjoin("\n", title, config, NULL);

    gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->title, is_small(self) ? game : title);
    adw_window_title_set_subtitle(self->title, is_small(self) ? size : config);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->title), whole);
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

static gboolean should_be_small(SwWindow *self)
{
    return gtk_widget_get_width(GTK_WIDGET(self)) < SMALL_BELOW;
}

static void adapt(gpointer data)
{
    SwWindow *self = data;
    gboolean small = should_be_small(self);
    self->adapt_idle = 0;
    (small ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self), "small");
    adw_header_bar_set_decoration_layout(self->header, small ? close_button_only(self) : NULL);
    if (self->game)
        sw_window_refresh_title(self);
}

/* Not at once, because sizes must not change during an allocation. */
void sw_window_follow_width(SwWindow *self)
{
    if (should_be_small(self) != is_small(self) && !self->adapt_idle)
        self->adapt_idle = g_idle_add_once(adapt, self);
}
