#include "sw-step-list.h"

#include "sw-follow.h"
#include "sw-tutor.h"

#include <glib/gi18n.h>

struct _SwStepList {
    AdwBin parent_instance;
    GtkScrolledWindow *scroller;
    GtkListBox *list;
    const SwCourse *course; /* that the rows are of */
    guint shown, scroll_tick;
};

G_DEFINE_FINAL_TYPE(SwStepList, sw_step_list, ADW_TYPE_BIN)

static SwTutor *tutor_of(SwStepList *self)
{
    SwExercise *exercise = sw_session_get_exercise(sw_widget_get_session(self));
    return SW_IS_TUTOR(exercise) ? SW_TUTOR(exercise) : NULL;
}

static void lay_rows(SwStepList *self, const SwCourse *course)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    for (guint step = 0; step < course->steps->len; step++) {
        g_autofree char *number = g_strdup_printf("%u", step + 1);
        GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 9));
        gtk_box_append(box,
                       g_object_new(GTK_TYPE_LABEL, "label", number, "width-chars", 2, "xalign", 1.0,
                                    "css-classes", (const char *[]){"dim-label", "numeric", NULL}, NULL));
        gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", sw_course_step_title(course, step),
                                         "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, NULL));
        gtk_box_append(box, g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                         "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "css-classes",
                                         (const char *[]){"success", NULL}, NULL));
        gtk_list_box_append(self->list,
                            g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "focus-on-click", FALSE, NULL));
    }
    self->course = course;
    self->shown = G_MAXUINT;
}

static gboolean scroll_to_step(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    SwStepList *self = SW_STEP_LIST(widget);
    GtkAllocation row;
    gtk_widget_get_allocation(GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, (int)self->shown)), &row);
    if (row.height == 0 && gtk_widget_get_mapped(widget))
        return G_SOURCE_CONTINUE;
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller), row.y - row.height,
                              row.y + 2 * row.height);
    self->scroll_tick = 0;
    return G_SOURCE_REMOVE;
}

static void follow(SwStepList *self, SwSession *session)
{
    SwTutor *tutor = tutor_of(self);
    if (!tutor || !sw_exercise_view(SW_EXERCISE(tutor)).game)
        return;
    if (self->course != sw_tutor_get_course(tutor))
        lay_rows(self, sw_tutor_get_course(tutor));
    for (guint step = 0; step < self->course->steps->len; step++) {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, (int)step);
        gboolean done =
            sw_course_is_done(self->course, step, sw_progress_get(sw_session_get_workspace(session)));
        gtk_widget_set_opacity(gtk_widget_get_last_child(gtk_list_box_row_get_child(row)), done);
        gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       sw_course_step_title(self->course, step),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, done ? _("Done") : "", -1);
    }
    if (self->shown == sw_tutor_get_step(tutor))
        return;
    self->shown = sw_tutor_get_step(tutor);
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, (int)self->shown));
    if (!self->scroll_tick)
        self->scroll_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_step, NULL, NULL);
}

static void on_row_activated(SwStepList *self, GtkListBoxRow *row)
{
    if (tutor_of(self))
        sw_tutor_go_to(tutor_of(self), (guint)gtk_list_box_row_get_index(row));
}

static void on_mapped(SwStepList *self)
{
    self->shown = G_MAXUINT;
    follow(self, sw_widget_get_session(self));
}

static void sw_step_list_class_init(SwStepListClass *klass)
{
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
