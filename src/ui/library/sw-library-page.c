/* The type, its list, searching and selecting. */
#include "sw-controls.h"
#include "sw-eased-list.h"
#include "sw-library-page-private.h"
#include "sw-library-row.h"
#include "sw-registry.h"
#include "sw-statistics-dialog.h"

#include <glib/gi18n.h>

static guint file_chosen_signal;

G_DEFINE_FINAL_TYPE(SwLibraryPage, sw_library_page, ADW_TYPE_BIN)

static guint count_of(gpointer model)
{
    return g_list_model_get_n_items(model);
}

static gboolean is_selecting(SwLibraryPage *self)
{
    return gtk_toggle_button_get_active(self->select_button);
}

GPtrArray *sw_library_page_dup_selection(SwLibraryPage *self)
{
    GPtrArray *selection = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; g_hash_table_size(self->selected) > 0 && i < count_of(self->found); i++) {
        g_autoptr(SwSummary) summary = g_list_model_get_item(G_LIST_MODEL(self->found), i);
        if (g_hash_table_contains(self->selected, summary->name))
            g_ptr_array_add(selection, g_steal_pointer(&summary));
    }
    return selection;
}

static SwLibraryRow *row_in(GtkWidget *item)
{
    GtkWidget *child = item ? gtk_widget_get_first_child(item) : NULL;
    return SW_IS_LIBRARY_ROW(child) ? SW_LIBRARY_ROW(child) : NULL;
}

SwSummary *sw_library_page_get_focused(SwLibraryPage *self)
{
    GtkWidget *item = gtk_widget_get_focus_child(self->list);
    return row_in(item) && gtk_widget_is_focus(item) ? sw_library_row_get_summary(row_in(item)) : NULL;
}

static void show_status(SwLibraryPage *self)
{
    const GError *error = sw_library_get_error(self->library);
    gboolean empty = count_of(self->library) == 0;
    g_autofree char *cause = error ? g_utf8_make_valid(error->message, -1) : NULL;
    g_autofree char *markup = g_markup_escape_text(error   ? cause
                                                   : empty ? _("Every game that you play is kept here")
                                                           : "",
                                                   -1);
    adw_status_page_set_icon_name(self->status, error   ? "dialog-warning-symbolic"
                                                : empty ? "view-list-symbolic"
                                                        : "system-search-symbolic");
    adw_status_page_set_title(self->status, error   ? _("Could Not Read the Library")
                                            : empty ? _("No Games Yet")
                                                    : _("No Games Match"));
    adw_status_page_set_description(self->status, markup);
    gtk_widget_set_visible(self->import_button, empty && !error);
    gtk_widget_set_visible(self->clear_button, !empty);
}

static char *describe_count(SwLibraryPage *self, guint selected)
{
    guint all = count_of(self->library), found = count_of(self->found);
    if (is_selecting(self))
        return g_strdup_printf(ngettext("%u selected", "%u selected", selected), selected);
    if (found < all)
        return g_strdup_printf(ngettext("%u of %u game", "%u of %u games", all), found, all);
    return g_strdup_printf(ngettext("%u game", "%u games", all), all);
}

static void refresh(SwLibraryPage *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    g_autoptr(GPtrArray) selection = sw_library_page_dup_selection(self);
    g_autofree char *count = describe_count(self, selection->len);
    gboolean busy =
        sw_library_is_loading(self->library) || gtk_filter_list_model_get_pending(self->found) > 0;
    gboolean any = count_of(self->library) > 0, listed = count_of(self->found) > 0;

    gtk_label_set_text(self->count, count);
    gtk_widget_set_visible(GTK_WIDGET(self->count), any);
    if (!listed && !busy)
        show_status(self);
    if (listed || !busy || !any)
        gtk_stack_set_visible_child_name(self->stack, listed ? "list" : busy ? "loading" : "status");
    gtk_widget_action_set_enabled(widget, "library.export-all", any);
    gtk_widget_action_set_enabled(widget, "library.export-selected", selection->len > 0);
    gtk_widget_action_set_enabled(widget, "library.delete-selected", selection->len > 0);

    /* Deleting the last row must not leave the keyboard with nothing. */
    GtkRoot *root = gtk_widget_get_root(widget);
    if (!listed && gtk_widget_get_mapped(widget) &&
        (!gtk_root_get_focus(root) || !gtk_widget_get_mapped(gtk_root_get_focus(root))))
        gtk_widget_grab_focus(self->search);
}

static void show_row_selection(SwLibraryPage *self, SwLibraryRow *row)
{
    SwSummary *summary = row ? sw_library_row_get_summary(row) : NULL;
    if (summary)
        sw_library_row_show_selection(row, is_selecting(self),
                                      g_hash_table_contains(self->selected, summary->name));
}

static void show_selection(SwLibraryPage *self)
{
    for (GtkWidget *item = gtk_widget_get_first_child(self->list); item;
         item = gtk_widget_get_next_sibling(item))
        show_row_selection(self, row_in(item));
    refresh(self);
}

static void selecting_toggled(SwLibraryPage *self)
{
    g_hash_table_remove_all(self->selected);
    show_selection(self);
}

static void toggle(SwLibraryPage *self, SwSummary *summary)
{
    gtk_toggle_button_set_active(self->select_button, TRUE);
    if (!g_hash_table_remove(self->selected, summary->name))
        g_hash_table_add(self->selected, g_strdup(summary->name));
    show_selection(self);
}

static void toggle_focused(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwSummary *summary = sw_library_page_get_focused(SW_LIBRARY_PAGE(widget));
    if (summary)
        toggle(SW_LIBRARY_PAGE(widget), summary);
}

static void select_all(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwLibraryPage *self = SW_LIBRARY_PAGE(widget);
    gtk_toggle_button_set_active(self->select_button, TRUE);
    for (guint i = 0; i < count_of(self->found); i++) {
        g_autoptr(SwSummary) summary = g_list_model_get_item(G_LIST_MODEL(self->found), i);
        g_hash_table_add(self->selected, g_strdup(summary->name));
    }
    show_selection(self);
}

static void row_activated(SwLibraryPage *self, guint position)
{
    g_autoptr(SwSummary) summary = g_list_model_get_item(G_LIST_MODEL(self->shown), position);
    if (!summary)
        return;
    g_autoptr(GFile) file = sw_summary_dup_file(summary);
    if (is_selecting(self))
        toggle(self, summary);
    else
        g_signal_emit(self, file_chosen_signal, 0, file);
}

static void set_up_row(SwLibraryPage *self, GtkListItem *item)
{
    GtkWidget *row = g_object_new(SW_TYPE_LIBRARY_ROW, NULL);
    g_signal_connect_swapped(row, "delete", G_CALLBACK(sw_library_page_delete), self);
    gtk_list_item_set_child(item, row);
}

static void bind_row(SwLibraryPage *self, GtkListItem *item)
{
    SwLibraryRow *row = SW_LIBRARY_ROW(gtk_list_item_get_child(item));
    sw_library_row_set_summary(row, gtk_list_item_get_item(item));
    show_row_selection(self, row);
}

static gboolean matches(gpointer summary, gpointer query)
{
    return sw_query_matches(query, summary);
}

static void query_changed(SwLibraryPage *self)
{
    guint variant = gtk_drop_down_get_selected(self->variants);
    gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list)), 0);
    sw_query_set_text(&self->query, gtk_editable_get_text(GTK_EDITABLE(self->search)));
    self->query.variant = variant > 0 ? sw_variants()[variant - 1] : NULL;
    self->query.ending = gtk_drop_down_get_selected(self->endings);
    self->query.provenance = gtk_drop_down_get_selected(self->origins);
    gboolean all = sw_query_is_empty(&self->query);
    gtk_custom_filter_set_filter_func(self->filter, all ? NULL : matches, all ? NULL : &self->query, NULL);
    refresh(self);
}

static void clear_query(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwLibraryPage *self = SW_LIBRARY_PAGE(widget);
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    gtk_drop_down_set_selected(self->variants, 0);
    gtk_drop_down_set_selected(self->endings, 0);
    gtk_drop_down_set_selected(self->origins, 0);
}

static void escape(SwLibraryPage *self)
{
    if (is_selecting(self))
        gtk_toggle_button_set_active(self->select_button, FALSE);
    else if (!sw_query_is_empty(&self->query) || *gtk_editable_get_text(GTK_EDITABLE(self->search)))
        clear_query(GTK_WIDGET(self), NULL, NULL);
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "win.home", NULL);
}

static void escape_pressed(GtkWidget *widget, const char *action, GVariant *parameter)
{
    escape(SW_LIBRARY_PAGE(widget));
}

static void focus_search(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_widget_grab_focus(SW_LIBRARY_PAGE(widget)->search);
}

static void focus_list(GtkWidget *widget, const char *action, GVariant *parameter)
{
    sw_list_view_focus_top(SW_LIBRARY_PAGE(widget)->list);
}

static void search_activated(SwLibraryPage *self)
{
    focus_list(GTK_WIDGET(self), NULL, NULL);
}

static void show_statistics(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GtkWindow *dialog = sw_statistics_dialog_new(SW_LIBRARY_PAGE(widget)->library);
    gtk_window_set_transient_for(dialog, GTK_WINDOW(gtk_widget_get_root(widget)));
    gtk_window_present(dialog);
}

static int compare_latest_first(gconstpointer a, gconstpointer b, gpointer data)
{
    return sw_summary_compare_played(b, a);
}

static void change_order(GSimpleAction *action, GVariant *state, gpointer data)
{
    SwLibraryPage *self = data;
    g_autoptr(GtkSorter) sorter = NULL;
    if (g_str_equal(g_variant_get_string(state, NULL), "played"))
        sorter = GTK_SORTER(gtk_custom_sorter_new(compare_latest_first, NULL, NULL));
    gtk_sort_list_model_set_sorter(self->shown, sorter);
    g_simple_action_set_state(action, state);
    if (count_of(self->shown) > 0)
        gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", 0);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(SW_LIBRARY_PAGE(widget)->search);
}

static void map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(sw_library_page_parent_class)->map(widget);
    sw_library_watch(SW_LIBRARY_PAGE(widget)->library);
}

static void unmap(GtkWidget *widget)
{
    sw_library_unwatch(SW_LIBRARY_PAGE(widget)->library);
    GTK_WIDGET_CLASS(sw_library_page_parent_class)->unmap(widget);
}

static void dispose(GObject *object)
{
    SwLibraryPage *self = SW_LIBRARY_PAGE(object);
    g_signal_handlers_disconnect_by_data(self->library, self);
    g_signal_handlers_disconnect_by_data(self->found, self);
    gtk_filter_list_model_set_model(self->found, NULL);
    sw_library_page_forget_toast(self);
    G_OBJECT_CLASS(sw_library_page_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    SwLibraryPage *self = SW_LIBRARY_PAGE(object);
    sw_query_clear(&self->query);
    g_hash_table_unref(self->selected);
    g_object_unref(self->shown);
    g_object_unref(self->library);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(sw_library_page_parent_class)->finalize(object);
}

static void sw_library_page_class_init(SwLibraryPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->map = map;
    widget_class->unmap = unmap;
    widget_class->grab_focus = grab_focus;
    file_chosen_signal = g_signal_new("file-chosen", SW_TYPE_LIBRARY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 1, G_TYPE_FILE);

    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-library-page.ui");
    gtk_widget_class_bind_template_child(widget_class, SwLibraryPage, toasts);
    gtk_widget_class_bind_template_child(widget_class, SwLibraryPage, search);
    gtk_widget_class_bind_template_child(widget_class, SwLibraryPage, list);
    gtk_widget_class_bind_template_child(widget_class, SwLibraryPage, clear_button);
    gtk_widget_class_bind_template_child(widget_class, SwLibraryPage, import_button);
    gtk_widget_class_bind_template_child(widget_class, SwLibraryPage, select_button);
    gtk_widget_class_bind_template_child(widget_class, SwLibraryPage, variants);
    gtk_widget_class_bind_template_child(widget_class, SwLibraryPage, endings);
    gtk_widget_class_bind_template_child(widget_class, SwLibraryPage, origins);
    gtk_widget_class_bind_template_child(widget_class, SwLibraryPage, count);
    gtk_widget_class_bind_template_child(widget_class, SwLibraryPage, stack);
    gtk_widget_class_bind_template_child(widget_class, SwLibraryPage, status);
    gtk_widget_class_bind_template_callback(widget_class, query_changed);
    gtk_widget_class_bind_template_callback(widget_class, search_activated);
    gtk_widget_class_bind_template_callback(widget_class, escape);
    gtk_widget_class_bind_template_callback(widget_class, selecting_toggled);
    gtk_widget_class_bind_template_callback(widget_class, row_activated);
    gtk_widget_class_bind_template_callback(widget_class, set_up_row);
    gtk_widget_class_bind_template_callback(widget_class, bind_row);

    gtk_widget_class_install_action(widget_class, "library.search", NULL, focus_search);
    gtk_widget_class_install_action(widget_class, "library.focus-list", NULL, focus_list);
    gtk_widget_class_install_action(widget_class, "library.show-all", NULL, clear_query);
    gtk_widget_class_install_action(widget_class, "library.escape", NULL, escape_pressed);
    gtk_widget_class_install_action(widget_class, "library.toggle", NULL, toggle_focused);
    gtk_widget_class_install_action(widget_class, "library.select-all", NULL, select_all);
    gtk_widget_class_install_action(widget_class, "library.statistics", NULL, show_statistics);
    sw_library_page_install_file_actions(widget_class);
}

static void add_keys(SwLibraryPage *self)
{
    sw_widget_add_keys(self->search, GTK_PHASE_BUBBLE, "Down", "library.focus-list");
    sw_widget_add_keys(self->list, GTK_PHASE_CAPTURE, "space", "library.toggle");
    sw_widget_add_keys(self->list, GTK_PHASE_CAPTURE, "<Control>a", "library.select-all");
    sw_widget_add_keys(GTK_WIDGET(self), GTK_PHASE_BUBBLE, "<Control>f", "library.search");
    sw_widget_add_keys(GTK_WIDGET(self), GTK_PHASE_BUBBLE, "<Control>z", "library.undo");
    sw_widget_add_keys(GTK_WIDGET(self), GTK_PHASE_BUBBLE, "<Control>a", "library.select-all");
    sw_widget_add_keys(GTK_WIDGET(self), GTK_PHASE_BUBBLE, "Delete|KP_Delete", "library.delete");
    /* Inside the overlay, which would spend the key on its toast. */
    sw_widget_add_keys(adw_toast_overlay_get_child(self->toasts), GTK_PHASE_BUBBLE, "Escape",
                       "library.escape");
}

static void sw_library_page_init(SwLibraryPage *self)
{
    static const GActionEntry entries[] = {{"order", NULL, "s", "'changed'", change_order}};
    self->selected = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->filter = gtk_custom_filter_new(NULL, NULL, NULL);
    self->found = gtk_filter_list_model_new(NULL, GTK_FILTER(self->filter));
    self->shown = gtk_sort_list_model_new(G_LIST_MODEL(self->found), NULL);
    gtk_filter_list_model_set_incremental(self->found, TRUE);
    gtk_widget_init_template(GTK_WIDGET(self));
    add_keys(self);
    /* So that Undo is always that of a deletion. */
    gtk_editable_set_enable_undo(GTK_EDITABLE(self->search), FALSE);

    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "view", G_ACTION_GROUP(actions));

    GtkDropDown *filters[] = {self->variants, self->endings, self->origins};
    sw_drop_down_offer_variants(self->variants);
    for (guint i = 0; i < G_N_ELEMENTS(filters); i++) {
        sw_drop_down_ellipsize(filters[i]);
        g_signal_connect_swapped(filters[i], "notify::selected", G_CALLBACK(query_changed), self);
    }
}

GtkWidget *sw_library_page_new(SwWorkspace *workspace)
{
    g_return_val_if_fail(SW_IS_WORKSPACE(workspace), NULL);
    SwLibraryPage *self = g_object_new(SW_TYPE_LIBRARY_PAGE, NULL);
    self->workspace = g_object_ref(workspace);
    self->library = g_object_ref(sw_library_get(workspace));

    gtk_filter_list_model_set_model(self->found, G_LIST_MODEL(self->library));
    g_autoptr(GListModel) rows = sw_eased_list_new(G_LIST_MODEL(self->shown));
    sw_list_view_show(self->list, rows);
    g_signal_connect_swapped(self->found, "items-changed", G_CALLBACK(refresh), self);
    g_signal_connect_swapped(self->found, "notify::pending", G_CALLBACK(refresh), self);
    g_signal_connect_swapped(self->library, "notify::loading", G_CALLBACK(refresh), self);
    refresh(self);
    return GTK_WIDGET(self);
}
