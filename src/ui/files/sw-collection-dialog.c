#include "sw-collection-dialog.h"

#include "sw-controls.h"
#include "sw-library-query.h"
#include "sw-summary-view.h"

#include <glib/gi18n.h>

/* The list's items are the games' numbers, and a game is replayed only once its row or a search wants it. */
struct _SwCollectionDialog {
    SwDialog parent_instance;

    AdwWindowTitle *title;
    GtkWidget *search, *list, *no_match;

    SwDocument *document;
    guint shown;
    SwQuery query;
    GtkFilterListModel *found;
};

static guint game_chosen_signal;

G_DEFINE_FINAL_TYPE(SwCollectionDialog, sw_collection_dialog, SW_TYPE_DIALOG)

static guint index_of(gpointer item)
{
    return (guint)g_ascii_strtoull(gtk_string_object_get_string(item), NULL, 10) - 1;
}

static SwSummary *summary_of(SwCollectionDialog *self, gpointer item)
{
    SwSummary *summary = g_object_get_data(item, "summary");
    if (!summary) {
        summary = sw_summary_new(sw_document_get_record(self->document, index_of(item)));
        g_object_set_data_full(item, "summary", summary, g_object_unref);
    }
    return summary;
}

static void set_up_row(SwCollectionDialog *self, GtkListItem *item)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *number = g_object_new(GTK_TYPE_LABEL, "margin-end", 12, NULL);
    gtk_widget_add_css_class(number, "dim-label");
    gtk_box_append(GTK_BOX(row), sw_summary_view_new());
    gtk_box_append(GTK_BOX(row), number);
    gtk_list_item_set_child(item, row);
}

static void bind_row(SwCollectionDialog *self, GtkListItem *item)
{
    GtkWidget *row = gtk_list_item_get_child(item);
    gpointer number = gtk_list_item_get_item(item);
    sw_summary_view_set_summary(SW_SUMMARY_VIEW(gtk_widget_get_first_child(row)), summary_of(self, number));
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), gtk_string_object_get_string(number));
    (index_of(number) == self->shown ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(row, "shown");
}

static void choose(SwCollectionDialog *self, guint position)
{
    g_autoptr(GObject) item = g_list_model_get_item(G_LIST_MODEL(self->found), position);
    g_autoptr(SwCollectionDialog) alive = g_object_ref(self);
    if (!item)
        return;
    g_signal_emit(alive, game_chosen_signal, 0, index_of(item));
    gtk_window_destroy(GTK_WINDOW(alive));
}

static gboolean matches(gpointer item, gpointer data)
{
    SwCollectionDialog *self = data;
    return g_str_equal(self->query.words[0], gtk_string_object_get_string(item)) ||
           sw_query_matches(&self->query, summary_of(self, item));
}

static void show_no_match(SwCollectionDialog *self)
{
    gtk_widget_set_visible(self->no_match, g_list_model_get_n_items(G_LIST_MODEL(self->found)) == 0 &&
                                               gtk_filter_list_model_get_pending(self->found) == 0);
}

static void search_changed(SwCollectionDialog *self)
{
    gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list)), 0);
    sw_query_set_text(&self->query, gtk_editable_get_text(GTK_EDITABLE(self->search)));
    gtk_custom_filter_set_filter_func(GTK_CUSTOM_FILTER(gtk_filter_list_model_get_filter(self->found)),
                                      self->query.words ? matches : NULL, self->query.words ? self : NULL,
                                      NULL);
    show_no_match(self);
}

/* With nothing typed, Enter keeps to the game on show. */
static void search_activated(SwCollectionDialog *self)
{
    if (*gtk_editable_get_text(GTK_EDITABLE(self->search)))
        sw_list_view_focus_top(self->list);
    else
        gtk_window_close(GTK_WINDOW(self));
}

static void focus_list(GtkWidget *widget, const char *action, GVariant *parameter)
{
    sw_list_view_focus_top(SW_COLLECTION_DIALOG(widget)->list);
}

static gboolean scroll_to_shown(GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
    if (gtk_widget_get_height(list) == 0)
        return G_SOURCE_CONTINUE;
    gtk_widget_activate_action(list, "list.scroll-to-item", "u", GPOINTER_TO_UINT(data));
    return G_SOURCE_REMOVE;
}

static void dispose(GObject *object)
{
    SwCollectionDialog *self = SW_COLLECTION_DIALOG(object);
    if (self->found) {
        g_signal_handlers_disconnect_by_data(self->found, self);
        gtk_filter_list_model_set_model(self->found, NULL);
    }
    G_OBJECT_CLASS(sw_collection_dialog_parent_class)->dispose(object);
    g_clear_object(&self->found);
    g_clear_object(&self->document);
    sw_query_clear(&self->query);
}

static void sw_collection_dialog_class_init(SwCollectionDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    game_chosen_signal = g_signal_new("game-chosen", SW_TYPE_COLLECTION_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-collection-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwCollectionDialog, title);
    gtk_widget_class_bind_template_child(widget_class, SwCollectionDialog, search);
    gtk_widget_class_bind_template_child(widget_class, SwCollectionDialog, list);
    gtk_widget_class_bind_template_child(widget_class, SwCollectionDialog, no_match);
    gtk_widget_class_bind_template_callback(widget_class, set_up_row);
    gtk_widget_class_bind_template_callback(widget_class, bind_row);
    gtk_widget_class_bind_template_callback(widget_class, choose);
    gtk_widget_class_bind_template_callback(widget_class, search_changed);
    gtk_widget_class_bind_template_callback(widget_class, search_activated);
    gtk_widget_class_bind_template_callback(widget_class, gtk_window_close);
    gtk_widget_class_install_action(widget_class, "dialog.focus-list", NULL, focus_list);
}

static void sw_collection_dialog_init(SwCollectionDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    sw_widget_add_keys(GTK_WIDGET(self->search), GTK_PHASE_BUBBLE, "Down", "dialog.focus-list");
}

GtkWindow *sw_collection_dialog_new(SwDocument *document, guint shown)
{
    g_return_val_if_fail(SW_IS_DOCUMENT(document), NULL);
    SwCollectionDialog *self = g_object_new(SW_TYPE_COLLECTION_DIALOG, NULL);
    guint count = sw_document_count_games(document);
    GtkStringList *numbers = gtk_string_list_new(NULL);
    for (guint i = 0; i < count; i++)
        gtk_string_list_take(numbers, g_strdup_printf("%u", i + 1));

    self->document = g_object_ref(document);
    self->shown = shown;
    self->found =
        gtk_filter_list_model_new(G_LIST_MODEL(numbers), GTK_FILTER(gtk_custom_filter_new(NULL, NULL, NULL)));
    gtk_filter_list_model_set_incremental(self->found, TRUE);
    g_signal_connect_swapped(self->found, "notify::pending", G_CALLBACK(show_no_match), self);
    sw_list_view_show(self->list, G_LIST_MODEL(self->found));
    gtk_widget_add_tick_callback(self->list, scroll_to_shown, GUINT_TO_POINTER(shown), NULL);

    g_autofree char *total = g_strdup_printf(ngettext("%u game", "%u games", count), count);
    adw_window_title_set_subtitle(self->title, total);
    gtk_widget_grab_focus(self->search);
    return GTK_WINDOW(self);
}
