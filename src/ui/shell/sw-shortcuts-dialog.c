#include "sw-shortcuts-dialog.h"

struct _SwShortcutsDialog {
    SwDialog parent_instance;
    AdwPreferencesPage *page;
    AdwPreferencesGroup *group;
};

G_DEFINE_FINAL_TYPE(SwShortcutsDialog, sw_shortcuts_dialog, SW_TYPE_DIALOG)

void sw_shortcuts_dialog_begin_group(SwShortcutsDialog *self, const char *title)
{
    self->group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
    adw_preferences_page_add(self->page, self->group);
}

void sw_shortcuts_dialog_add(SwShortcutsDialog *self, const char *title, const char *keys)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator", keys,
                                                                "valign", GTK_ALIGN_CENTER, NULL));
    adw_preferences_group_add(self->group, row);
}

static void sw_shortcuts_dialog_class_init(SwShortcutsDialogClass *klass)
{
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), "/stoneware/sw-shortcuts-dialog.ui");
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), SwShortcutsDialog, page);
}

static void sw_shortcuts_dialog_init(SwShortcutsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
