#include "sw-practice-panel.h"

#include "sw-follow.h"
#include "sw-practice.h"
#include "sw-registry.h"
#include "sw-skill.h"

#include <glib/gi18n.h>

struct _SwPracticePanel {
    GtkBox parent_instance;
    GtkDropDown *games;
    GtkListBox *list;
    GPtrArray *variants;      /* those that the drop-down offers */
    const SwVariant *variant; /* that the rows are of */
};

G_DEFINE_FINAL_TYPE(SwPracticePanel, sw_practice_panel, GTK_TYPE_BOX)

static SwPractice *practice_of(SwPracticePanel *self)
{
    SwExercise *exercise =
        sw_widget_get_session(self) ? sw_session_get_exercise(sw_widget_get_session(self)) : NULL;
    return SW_IS_PRACTICE(exercise) ? SW_PRACTICE(exercise) : NULL;
}

static const char *title_of(const SwPuzzleTheme *theme)
{
    return theme ? _(theme->title) : _("All Themes");
}

static void add_row(SwPracticePanel *self, const SwPuzzleTheme *theme)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 9));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", title_of(theme), "xalign", 0.0, "hexpand", TRUE,
                                     "wrap", TRUE, NULL));
    gtk_box_append(box, gtk_label_new(NULL));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "focus-on-click", FALSE, NULL);
    g_object_set_data(G_OBJECT(row), "theme", (gpointer)theme);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, title_of(theme), -1);
    gtk_list_box_append(self->list, row);
}

static void lay_rows(SwPracticePanel *self, const SwVariant *variant)
{
    GPtrArray *puzzles = sw_puzzles_for(variant);
    guint index = 0;
    self->variant = variant;
    g_ptr_array_find(self->variants, variant, &index);
    gtk_drop_down_set_selected(self->games, index);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    add_row(self, NULL);
    for (guint i = 0; variant->puzzles && variant->puzzles->themes[i]; i++) {
        gboolean has_any = FALSE;
        for (guint j = 0; j < puzzles->len; j++)
            has_any |= ((SwPuzzle *)puzzles->pdata[j])->theme == variant->puzzles->themes[i];
        if (has_any)
            add_row(self, variant->puzzles->themes[i]);
    }
}

static void show_record(GtkListBoxRow *row, SwThemeRecord record)
{
    GtkWidget *label = gtk_widget_get_last_child(gtk_list_box_row_get_child(row));
    gboolean is_weak = sw_theme_record_is_weak(record);
    g_autofree char *share = g_strdup_printf(_("%u of %u"), record.solved, record.tried);
    g_autofree char *text =
        is_weak ? g_strjoin(" · ", _("Needs work"), share, NULL) : g_strdup(record.tried ? share : "");
    if (g_str_equal(text, gtk_label_get_text(GTK_LABEL(label))))
        return;
    gtk_label_set_text(GTK_LABEL(label), text);
    gtk_widget_set_css_classes(label, (const char *[]){"caption", is_weak ? "warning" : "dim-label", NULL});
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void follow(SwPracticePanel *self, SwSession *session)
{
    SwPractice *practice = practice_of(self);
    if (!practice)
        return;
    if (self->variant != sw_practice_get_variant(practice))
        lay_rows(self, sw_practice_get_variant(practice));
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++) {
        const SwPuzzleTheme *theme = g_object_get_data(G_OBJECT(row), "theme");
        if (theme)
            show_record(row, sw_skill_get_theme(sw_progress_get(sw_session_get_workspace(session)),
                                                self->variant, theme));
        if (theme == sw_practice_get_theme(practice) && !gtk_widget_get_focus_child(GTK_WIDGET(self->list)))
            gtk_list_box_select_row(self->list, row);
    }
}

static void on_game_chosen(SwPracticePanel *self)
{
    const SwVariant *variant = self->variants->pdata[gtk_drop_down_get_selected(self->games)];
    if (practice_of(self) && variant != self->variant &&
        g_ptr_array_find(self->variants, self->variant, NULL))
        sw_practice_choose(practice_of(self), variant, NULL);
}

static void on_row_activated(SwPracticePanel *self, GObject *row)
{
    if (practice_of(self))
        sw_practice_choose(practice_of(self), self->variant, g_object_get_data(row, "theme"));
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(SW_PRACTICE_PANEL(object)->variants);
    G_OBJECT_CLASS(sw_practice_panel_parent_class)->finalize(object);
}

static void sw_practice_panel_class_init(SwPracticePanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    sw_widget_class_follow_session(GTK_WIDGET_CLASS(klass), G_CALLBACK(follow));
}

static void sw_practice_panel_init(SwPracticePanel *self)
{
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    self->variants = g_ptr_array_new();
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        if ((*variant)->puzzles) {
            g_ptr_array_add(self->variants, (gpointer)*variant);
            gtk_string_list_append(titles, _((*variant)->title));
        }
    }
    self->games = g_object_new(GTK_TYPE_DROP_DOWN, "model", titles, "tooltip-text", _("Game"), "margin-start",
                               6, "margin-end", 6, "margin-top", 6, NULL);
    self->list =
        g_object_new(GTK_TYPE_LIST_BOX, "css-classes", (const char *[]){"navigation-sidebar", NULL}, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Themes"),
                                   -1);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->games));
    gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                               GTK_POLICY_NEVER, "vexpand", TRUE, "child",
                                               g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE,
                                                            "child", self->list, NULL),
                                               NULL));
    g_signal_connect_swapped(self->games, "notify::selected", G_CALLBACK(on_game_chosen), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
}
