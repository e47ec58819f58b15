#include "sw-step-list.h"

#include "sw-follow.h"

#include <glib/gi18n.h>

/* A list box with many more would be slow, so a long list shows the page with the current step. */
#define PAGE_ROWS 600

struct _SwStepList {
    AdwBin parent_instance;
    GtkScrolledWindow *scroller;
    GtkListBox *list;
    SwExercise *exercise; /* weak: that the rows are of */
    guint first, shown, scroll_tick;
};

G_DEFINE_FINAL_TYPE(SwStepList, sw_step_list, ADW_TYPE_BIN)

static void lay_rows(SwStepList *self, SwExercise *exercise, const SwSteps *steps)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    for (guint step = self->first; step < MIN(steps->count(exercise), self->first + PAGE_ROWS); step++) {
        g_autofree char *title = steps->dup_title(exercise, step);
        g_autofree char *number = g_strdup_printf("%u", step + 1);
        GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 9));
        gtk_box_append(box,
                       g_object_new(GTK_TYPE_LABEL, "label", number, "width-chars", 2, "xalign", 1.0,
                                    "css-classes", (const char *[]){"dim-label", "numeric", NULL}, NULL));
        gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", title, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                         "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, NULL));
        gtk_box_append(box, g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                         "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "css-classes",
                                         (const char *[]){"success", NULL}, NULL));
        GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "focus-on-click", FALSE, NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
        gtk_list_box_append(self->list, row);
    }
    g_set_weak_pointer(&self->exercise, exercise);
    self->shown = G_MAXUINT;
}

static gboolean scroll_to_step(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    SwStepList *self = SW_STEP_LIST(widget);
    GtkAllocation row = {.height = 1};
    if (gtk_list_box_get_selected_row(self->list))
        gtk_widget_get_allocation(GTK_WIDGET(gtk_list_box_get_selected_row(self->list)), &row);
    if (row.height == 0 && gtk_widget_get_mapped(widget))
        return G_SOURCE_CONTINUE;
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller), row.y - row.height,
                              row.y + 2 * row.height);
    self->scroll_tick = 0;
    return G_SOURCE_REMOVE;
}

static void follow(SwStepList *self, SwSession *session)
{
    SwExercise *exercise = sw_session_get_exercise(session);
    const SwSteps *steps = sw_exercise_get_steps(exercise);
    if (!steps || !sw_exercise_view(exercise).game)
        return;
    guint current = steps->find_current(exercise);
    if (self->exercise != exercise || current / PAGE_ROWS != self->first / PAGE_ROWS) {
        self->first = current / PAGE_ROWS * PAGE_ROWS;
        lay_rows(self, exercise, steps);
    }
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++) {
        GtkWidget *tick = gtk_widget_get_last_child(gtk_list_box_row_get_child(row));
        gboolean done = steps->is_done(exercise, self->first + i);
        if (self->shown == G_MAXUINT || done != (gtk_widget_get_opacity(tick) > 0))
            gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                           done ? _("Done") : "", -1);
        gtk_widget_set_opacity(tick, done);
    }
    if (self->shown == current)
        return;
    self->shown = current;
    gtk_list_box_select_row(self->list,
                            gtk_list_box_get_row_at_index(self->list, (int)(current - self->first)));
    if (!self->scroll_tick)
        self->scroll_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_step, NULL, NULL);
}

static void on_row_activated(SwStepList *self, GtkListBoxRow *row)
{
    g_autoptr(SwExercise) exercise = self->exercise ? g_object_ref(self->exercise) : NULL;
    if (exercise)
        sw_exercise_get_steps(exercise)->go_to(exercise, self->first + gtk_list_box_row_get_index(row));
}

static void on_mapped(SwStepList *self)
{
    self->shown = G_MAXUINT;
    follow(self, sw_widget_get_session(self));
}

static void dispose(GObject *object)
{
    g_clear_weak_pointer(&SW_STEP_LIST(object)->exercise);
    G_OBJECT_CLASS(sw_step_list_parent_class)->dispose(object);
}

static void sw_step_list_class_init(SwStepListClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    sw_widget_class_follow_session(GTK_WIDGET_CLASS(klass), G_CALLBACK(follow));
}

static void sw_step_list_init(SwStepList *self)
{
    self->list =
        g_object_new(GTK_TYPE_LIST_BOX, "css-classes", (const char *[]){"navigation-sidebar", NULL}, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Steps"), -1);
    self->scroller = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, "child",
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self->list, NULL), NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->scroller));
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);
    g_signal_connect(self, "map", G_CALLBACK(on_mapped), NULL);
}
