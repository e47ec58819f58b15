#include "sw-statistics-dialog.h"

#include "sw-chart.h"
#include "sw-controls.h"
#include "sw-library-level.h"
#include "sw-registry.h"
#include "sw-summary-view.h"

#include <glib/gi18n.h>

#define MOST_BARS 31

struct _SwStatisticsDialog {
    SwDialog parent_instance;

    GtkStack *stack;
    AdwPreferencesPage *page;
    GtkDropDown *players, *variants;

    SwLibrary *library;
    GPtrArray *careers; /* NULL until they are counted */
    GPtrArray *groups;  /* those that are about the chosen player */
};

G_DEFINE_FINAL_TYPE(SwStatisticsDialog, sw_statistics_dialog, SW_TYPE_DIALOG)

static AdwPreferencesGroup *add_group(SwStatisticsDialog *self, const char *title, const char *description)
{
    g_autofree char *heading = g_markup_escape_text(title, -1);
    g_autofree char *body = g_markup_escape_text(description ? description : "", -1);
    AdwPreferencesGroup *group =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", heading, "description", body, NULL);
    adw_preferences_page_add(self->page, group);
    g_ptr_array_add(self->groups, group);
    return group;
}

static char *describe_games(const SwScore *score)
{
    guint games = sw_score_games(score), moves = (guint)((score->moves + games / 2) / games);
    g_autofree char *results = sw_describe_score(score);
    GString *text = g_string_new(results);
    g_string_append_printf(g_string_append_c(text, '\n'),
                           ngettext("%u move on average", "%u moves on average", moves), moves);
    if (score->helped > 0)
        g_string_append_printf(g_string_append(text, " · "),
                               ngettext("%u game with help", "%u games with help", score->helped),
                               score->helped);
    return g_string_free(text, FALSE);
}

static void add_score(AdwPreferencesGroup *group, const char *title, const SwScore *score)
{
    g_autofree char *detail = describe_games(score);
    /* Translators: a share of the points, as in 50%. */
    g_autofree char *share =
        g_strdup_printf(_("%.0f%%"), (100.0 * score->wins + 50.0 * score->draws) / sw_score_games(score));
    GtkWidget *row = sw_plain_row_new(title, detail);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", share, "tooltip-text",
                                    _("Wins, with a draw as half of one"), NULL);
    gtk_widget_add_css_class(label, "title-4");
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), label);
    adw_preferences_group_add(group, row);
}

static void add_opponents(SwStatisticsDialog *self, const SwCareer *career, const SwVariant *variant)
{
    g_autoptr(GArray) opponents = sw_career_by_opponent(career, variant);
    if (opponents->len == 0)
        return;
    AdwPreferencesGroup *group = add_group(self, _(variant->title), NULL);
    SwScore all = sw_career_score(career, variant);
    if (opponents->len > 1)
        add_score(group, _("All opponents"), &all);
    for (guint i = 0; i < opponents->len; i++) {
        const SwOpponentScore *against = &g_array_index(opponents, SwOpponentScore, i);
        g_autofree char *label =
            sw_player_is_former_level(&against->opponent)
                ? g_strdup_printf(_("Computer, level %u of version 0.1"), against->opponent.strength)
                : sw_player_label(&against->opponent);
        add_score(group, against->opponent.kind == SW_PLAYER_PERSON ? _("Other people") : label,
                  &against->score);
    }
}

static void add_level(SwStatisticsDialog *self, const SwCareer *career, const SwVariant *variant)
{
    g_autoptr(GArray) steps = sw_career_ratings(career, variant, sw_profile_get_experience(career->name));
    if (steps->len == 1)
        return;
    guint level = sw_rating_level(g_array_index(steps, SwRatingStep, steps->len - 1).rating);
    /* Translators: a game's name and a level from 1 to 10. */
    g_autofree char *title = g_strdup_printf(_("Automatic Level in %s: %u"), _(variant->title), level);
    g_autofree char *basis =
        g_strdup_printf(ngettext("From %u game against the computer without help",
                                 "From %u games against the computer without help", steps->len - 1),
                        steps->len - 1);
    adw_preferences_group_add(add_group(self, title, basis), sw_chart_new_levels(g_steal_pointer(&steps)));
}

static void show_career(SwStatisticsDialog *self)
{
    guint player = gtk_drop_down_get_selected(self->players),
          choice = gtk_drop_down_get_selected(self->variants);
    if (!self->careers || player >= self->careers->len)
        return;
    const SwCareer *career = self->careers->pdata[player];
    const SwVariant *only = choice > 0 ? sw_variants()[choice - 1] : NULL;
    while (self->groups->len > 0)
        adw_preferences_page_remove(self->page, g_ptr_array_steal_index(self->groups, 0));

    SwScore score = sw_career_score(career, only);
    gboolean any = sw_score_games(&score) > 0;
    g_autofree char *total = any ? describe_games(&score) : g_strdup(_("No finished games"));
    AdwPreferencesGroup *results = add_group(self, _("Results"), total);
    if (any)
        adw_preferences_group_add(results,
                                  sw_chart_new_results(sw_career_by_period(career, only, MOST_BARS)));
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        if (!only || only == *variant) {
            add_opponents(self, career, *variant);
            add_level(self, career, *variant);
        }
    }
}

static void count(GTask *task, gpointer source, gpointer summaries, GCancellable *cancellable)
{
    g_task_return_pointer(task, sw_careers_collect(summaries), (GDestroyNotify)g_ptr_array_unref);
}

static void counted(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(SwStatisticsDialog) self = data;
    g_autoptr(GPtrArray) careers = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!self->library)
        return;
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (guint i = 0; i < careers->len; i++) {
        const SwCareer *career = careers->pdata[i];
        gtk_string_list_append(names, career->name ? career->name : _("You"));
    }
    gtk_drop_down_set_model(self->players, G_LIST_MODEL(names));
    gtk_stack_set_visible_child_name(self->stack, careers->len ? "results" : "empty");
    self->careers = g_steal_pointer(&careers);
    show_career(self);
    gtk_widget_child_focus(GTK_WIDGET(self->stack), GTK_DIR_TAB_FORWARD);
}

static void count_once_loaded(SwStatisticsDialog *self)
{
    if (sw_library_is_loading(self->library))
        return;
    g_signal_handlers_disconnect_by_data(self->library, self);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, counted, g_object_ref(self));
    g_task_set_task_data(task, sw_library_dup_summaries(self->library), (GDestroyNotify)g_ptr_array_unref);
    g_task_run_in_thread(task, count);
}

static void dispose(GObject *object)
{
    SwStatisticsDialog *self = SW_STATISTICS_DIALOG(object);
    if (self->library) {
        g_signal_handlers_disconnect_by_data(self->library, self);
        sw_library_unwatch(self->library);
    }
    g_clear_object(&self->library);
    g_clear_pointer(&self->careers, g_ptr_array_unref);
    g_clear_pointer(&self->groups, g_ptr_array_unref);
    G_OBJECT_CLASS(sw_statistics_dialog_parent_class)->dispose(object);
}

static void sw_statistics_dialog_class_init(SwStatisticsDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-statistics-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwStatisticsDialog, stack);
    gtk_widget_class_bind_template_child(widget_class, SwStatisticsDialog, page);
    gtk_widget_class_bind_template_child(widget_class, SwStatisticsDialog, players);
    gtk_widget_class_bind_template_child(widget_class, SwStatisticsDialog, variants);
    gtk_widget_class_bind_template_callback(widget_class, show_career);
}

static void sw_statistics_dialog_init(SwStatisticsDialog *self)
{
    self->groups = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    sw_drop_down_offer_variants(self->variants);
    sw_drop_down_ellipsize(self->variants);
    sw_drop_down_ellipsize(self->players);
}

GtkWindow *sw_statistics_dialog_new(SwLibrary *library)
{
    g_return_val_if_fail(SW_IS_LIBRARY(library), NULL);
    SwStatisticsDialog *self = g_object_new(SW_TYPE_STATISTICS_DIALOG, NULL);
    self->library = g_object_ref(library);
    sw_library_watch(library);
    g_signal_connect_swapped(library, "notify::loading", G_CALLBACK(count_once_loaded), self);
    return GTK_WINDOW(self);
}
