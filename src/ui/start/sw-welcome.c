#include "sw-welcome.h"

#include "sw-profile.h"
#include "sw-settings.h"

#include <glib/gi18n.h>

#define LONGEST_NAME 60

struct _SwWelcome {
    GtkBox parent_instance;
    GtkLabel *greeting;
    GtkMenuButton *people;
    GtkWidget *question;
};

G_DEFINE_FINAL_TYPE(SwWelcome, sw_welcome, GTK_TYPE_BOX)

static void show_person(SwWelcome *self)
{
    const char *name = sw_profile_get_name();
    g_autofree char *greeting = name ? g_strdup_printf(_("Hello, %s"), name) : g_strdup(_("Welcome"));
    gtk_label_set_text(self->greeting, greeting);
    gtk_widget_set_visible(self->question, sw_profile_get_experience(name) == SW_EXPERIENCE_UNKNOWN);
}

static void add_person(GMenu *menu, const char *shown, const char *name)
{
    g_autoptr(GString) label = g_string_new(shown);
    g_string_replace(label, "_", "__", 0); /* or else it would be a mnemonic */
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "welcome.switch", "s", name);
    g_menu_append_item(menu, item);
}

static void fill_menu(GtkMenuButton *button, gpointer data)
{
    g_autoptr(GMenu) menu = g_menu_new(), last = g_menu_new();
    g_auto(GStrv) names = sw_profile_list_names();
    for (char **name = names; *name; name++)
        add_person(menu, *name, *name);
    add_person(menu, _("Guest"), "");
    g_menu_append(last, _("_Add a Player…"), "welcome.add");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(last));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void switch_person(GtkWidget *self, const char *action, GVariant *parameter)
{
    const char *name = g_variant_get_string(parameter, NULL);
    sw_profile_switch(*name ? name : NULL, sw_profile_get_partner());
}

static void on_name_given(GtkEditable *entry)
{
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
    if (*name)
        sw_profile_switch(name, sw_profile_get_partner());
}

static void ask_name(GtkWidget *self, const char *action, GVariant *parameter)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(self)), _("Add a Player"),
                                                  _("Each player has their own level and progress.")));
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Name"), "activates-default", TRUE,
                                    "max-length", LONGEST_NAME, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Name"), -1);
    adw_message_dialog_set_extra_child(dialog, entry);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "add", _("_Add"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "add", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "add");
    g_signal_connect_data(dialog, "response::add", G_CALLBACK(on_name_given), g_object_ref(entry),
                          (GClosureNotify)(GCallback)g_object_unref, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(entry);
}

/* The question goes, so the focus moves on first. */
static void answer(GtkWidget *self, const char *action, GVariant *experience)
{
    gtk_widget_grab_focus(GTK_WIDGET(SW_WELCOME(self)->people));
    sw_profile_set_experience((SwExperience)g_variant_get_int32(experience));
}

static void sw_welcome_class_init(SwWelcomeClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-welcome.ui");
    gtk_widget_class_bind_template_child(widget_class, SwWelcome, greeting);
    gtk_widget_class_bind_template_child(widget_class, SwWelcome, people);
    gtk_widget_class_bind_template_child(widget_class, SwWelcome, question);
    gtk_widget_class_install_action(widget_class, "welcome.switch", "s", switch_person);
    gtk_widget_class_install_action(widget_class, "welcome.add", NULL, ask_name);
    gtk_widget_class_install_action(widget_class, "welcome.answer", "i", answer);
}

static void sw_welcome_init(SwWelcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->people, fill_menu, NULL, NULL);
    g_signal_connect_object(sw_settings(), "changed", G_CALLBACK(show_person), self, G_CONNECT_SWAPPED);
    show_person(self);
}
