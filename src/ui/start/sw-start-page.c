#include "sw-start-page.h"

#include "sw-compat.h"
#include "sw-course.h"
#include "sw-game-setup.h"
#include "sw-library.h"
#include "sw-practice.h"
#include "sw-preview.h"
#include "sw-registry.h"
#include "sw-settings.h"
#include "sw-summary-view.h"
#include "sw-welcome.h"

#include <glib/gi18n.h>

#define FIRST_ROWS 2
#define RECENT_ROWS 3
#define MORE_ROWS 20
#define PICTURE_SIZE 112

struct _SwStartPage {
    AdwBin parent_instance;

    GtkFlowBox *cards, *courses;
    GtkWidget *unfinished_box, *more_button, *practice_row;
    GtkListBox *unfinished_list, *recent_list;

    GPtrArray *captions; /* of GtkLabel, by variant */
    SwLibrary *library;
    SwProgress *progress;
    GtkSliceListModel *shown; /* of the unfinished games */
};

static guint game_chosen_signal, file_chosen_signal, course_chosen_signal;

G_DEFINE_FINAL_TYPE(SwStartPage, sw_start_page, ADW_TYPE_BIN)

static char *describe_setup(const SwGameSetup *setup)
{
    const SwPlayer *players = setup->players;
    const SwPlayer *opponent = &players[players[0].kind == SW_PLAYER_PERSON ? 1 : 0];
    g_autofree char *who = NULL;

    if (opponent->kind == SW_PLAYER_PERSON)
        who = g_strdup(_("Two people"));
    else if (players[0].kind != SW_PLAYER_PERSON && players[1].kind != SW_PLAYER_PERSON)
        who = g_strdup(_("Two computers"));
    else if (opponent->automatic)
        who = g_strdup(C_("level", "Automatic"));
    else if (opponent->kind == SW_PLAYER_LEVEL)
        who = g_strdup_printf(_("Level %u"), opponent->strength);
    else
        who = sw_player_label(opponent);
    g_autofree char *size = g_strdup_printf("%d×%d", setup->config.width, setup->config.height);
    return g_strjoin(" · ", size, who, setup->clock.kind != SW_TIME_NONE ? _("Timed") : NULL, NULL);
}

static void show_setups(SwStartPage *self)
{
    for (guint i = 0; i < self->captions->len; i++) {
        SwGameSetup setup = sw_game_setup_recall(sw_variants()[i]);
        g_autofree char *caption = describe_setup(&setup);
        gtk_label_set_text(self->captions->pdata[i], caption);
    }
}

static GtkWidget *add_label(GtkWidget *box, const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                    GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(label, style);
    gtk_box_append(GTK_BOX(box), label);
    return label;
}

/* A screen reader can press only what has an action, and a flow box's child has none. */
static void offer_activation(GtkWidget *card)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_autoptr(GSimpleAction) action = g_simple_action_new("activate", NULL);
    g_signal_connect_object(action, "activate", G_CALLBACK(gtk_widget_activate), card, G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
    gtk_widget_insert_action_group(card, "card", G_ACTION_GROUP(group));
}

static GtkWidget *append_card(GtkFlowBox *cards, GtkWidget *content, const char *name)
{
    GtkWidget *card =
        g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", content, "accessible-role", GTK_ACCESSIBLE_ROLE_BUTTON,
                     "css-classes", (const char *[]){"card", "activatable", NULL}, NULL);
    offer_activation(card);
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_flow_box_append(cards, card);
    return card;
}

static void add_card(SwStartPage *self, const SwVariant *variant)
{
    g_autoptr(SwPosition) sample = sw_position_new_sample(variant);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    GtkWidget *picture = g_object_new(SW_TYPE_PREVIEW, "width-request", PICTURE_SIZE, "height-request",
                                      PICTURE_SIZE, "margin-bottom", 6, NULL);
    sw_preview_set_position(SW_PREVIEW(picture), sample, NULL);
    gtk_box_append(GTK_BOX(box), picture);
    add_label(box, _(variant->title), "heading");
    g_ptr_array_add(self->captions, add_label(box, NULL, "caption"));

    GtkWidget *card = append_card(self->cards, box, _(variant->title));
    gtk_widget_set_tooltip_text(card, _(variant->summary));
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   _(variant->summary), -1);
}

static void card_activated(SwStartPage *self, GtkFlowBoxChild *card)
{
    SwGameSetup setup = sw_game_setup_recall(sw_variants()[gtk_flow_box_child_get_index(card)]);
    g_autoptr(SwGame) game = sw_game_setup_start(&setup);
    sw_game_setup_remember(&setup);
    g_signal_emit(self, game_chosen_signal, 0, game);
}

static void add_course(SwStartPage *self, const SwVariant *variant)
{
    g_autofree char *title = sw_course_dup_title(variant);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    add_label(box, title, "heading");
    GtkWidget *caption = add_label(box, NULL, "caption"),
              *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                  NULL);
    gtk_box_append(GTK_BOX(box), bar);
    GObject *card = G_OBJECT(append_card(self->courses, box, title));
    g_object_set_data(card, "variant", (gpointer)variant);
    g_object_set_data(card, "caption", caption);
    g_object_set_data(card, "bar", bar);
}

static void show_practice(SwStartPage *self)
{
    g_autoptr(GPtrArray) due = sw_cards_list_due(self->progress, sw_today());
    g_autofree char *caption =
        due->len ? g_strdup_printf(ngettext("%u of your mistakes is due to be tried again",
                                            "%u of your mistakes are due to be tried again", due->len),
                                   due->len)
                 /* Translators: %s is a game. */
                 : g_strdup_printf(_("Puzzles of your strength in %s"),
                                   _(sw_practice_find_usual_variant(self->progress)->title));
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->practice_row), caption);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->practice_row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   caption, -1);
}

/* The map brings news of the progress, so reading the courses does not hold up the window. */
static void show_progress(SwStartPage *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    show_practice(self);
    GtkFlowBoxChild *card = NULL;
    for (int i = 0; (card = gtk_flow_box_get_child_at_index(self->courses, i)); i++) {
        const SwCourse *course = sw_course_for(g_object_get_data(G_OBJECT(card), "variant"));
        guint done = sw_course_count_done(course, self->progress), count = course->steps->len;
        g_autofree char *caption = done ? g_strdup_printf(_("%u of %u steps done"), done, count)
                                        : g_strdup_printf(_("%u short steps"), count);
        gtk_label_set_text(g_object_get_data(G_OBJECT(card), "caption"), caption);
        gtk_progress_bar_set_fraction(g_object_get_data(G_OBJECT(card), "bar"), (double)done / count);
        gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, caption,
                                       -1);
    }
}

static void course_activated(SwStartPage *self, GObject *card)
{
    g_signal_emit(self, course_chosen_signal, 0, sw_course_for(g_object_get_data(card, "variant")));
}

static void on_settings_changed(SwStartPage *self)
{
    show_setups(self);
    show_progress(self);
}

static GtkWidget *create_row(gpointer summary, gpointer data)
{
    GtkWidget *view = sw_summary_view_new();
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", view, NULL);
    sw_summary_view_set_summary(SW_SUMMARY_VIEW(view), summary);
    g_object_set_data_full(G_OBJECT(row), "file", sw_summary_dup_file(summary), g_object_unref);
    return row;
}

static void row_activated(SwStartPage *self, GObject *row)
{
    g_autoptr(GFile) file = g_object_ref(g_object_get_data(row, "file"));
    g_signal_emit(self, file_chosen_signal, 0, file);
}

static void count_unfinished(SwStartPage *self)
{
    guint count = g_list_model_get_n_items(gtk_slice_list_model_get_model(self->shown));
    gtk_widget_set_visible(self->unfinished_box, count > 0);
    gtk_widget_set_visible(self->more_button, count > gtk_slice_list_model_get_size(self->shown));
}

static void show_more(SwStartPage *self)
{
    guint size = gtk_slice_list_model_get_size(self->shown);
    gtk_slice_list_model_set_size(self->shown, size + MORE_ROWS);
    gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(self->unfinished_list, (int)size)));
    count_unfinished(self);
}

static void map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(sw_start_page_parent_class)->map(widget);
    sw_library_watch(SW_START_PAGE(widget)->library);
    sw_progress_refresh(SW_START_PAGE(widget)->progress);
}

static void unmap(GtkWidget *widget)
{
    sw_library_unwatch(SW_START_PAGE(widget)->library);
    GTK_WIDGET_CLASS(sw_start_page_parent_class)->unmap(widget);
}

static void finalize(GObject *object)
{
    SwStartPage *self = SW_START_PAGE(object);
    g_ptr_array_unref(self->captions);
    g_object_unref(self->shown);
    g_object_unref(self->library);
    g_object_unref(self->progress);
    G_OBJECT_CLASS(sw_start_page_parent_class)->finalize(object);
}

static void sw_start_page_class_init(SwStartPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->map = map;
    widget_class->unmap = unmap;

    game_chosen_signal = g_signal_new("game-chosen", SW_TYPE_START_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 1, SW_TYPE_GAME);
    file_chosen_signal = g_signal_new("file-chosen", SW_TYPE_START_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 1, G_TYPE_FILE);

    course_chosen_signal = g_signal_new("course-chosen", SW_TYPE_START_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                        NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

    g_type_ensure(SW_TYPE_WELCOME);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-start-page.ui");
    gtk_widget_class_bind_template_child(widget_class, SwStartPage, cards);
    gtk_widget_class_bind_template_child(widget_class, SwStartPage, courses);
    gtk_widget_class_bind_template_child(widget_class, SwStartPage, recent_list);
    gtk_widget_class_bind_template_child(widget_class, SwStartPage, unfinished_box);
    gtk_widget_class_bind_template_child(widget_class, SwStartPage, unfinished_list);
    gtk_widget_class_bind_template_child(widget_class, SwStartPage, more_button);
    gtk_widget_class_bind_template_child(widget_class, SwStartPage, practice_row);
    gtk_widget_class_bind_template_callback(widget_class, card_activated);
    gtk_widget_class_bind_template_callback(widget_class, course_activated);
    gtk_widget_class_bind_template_callback(widget_class, row_activated);
    gtk_widget_class_bind_template_callback(widget_class, show_more);
}

static void sw_start_page_init(SwStartPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    sw_flow_box_guard_keys(self->cards);
    sw_flow_box_guard_keys(self->courses);
    self->captions = g_ptr_array_new();
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        add_card(self, *variant);
        if (g_strcmp0((*variant)->course, (*variant)->name) == 0)
            add_course(self, *variant);
    }
}

static gboolean is_resumable(gpointer summary, gpointer data)
{
    return sw_summary_is_resumable(summary);
}

static gboolean is_played_out(gpointer summary, gpointer data)
{
    return SW_SUMMARY(summary)->played_here && !sw_summary_is_resumable(summary);
}

static GtkSliceListModel *list_games(SwStartPage *self, GtkListBox *list, GtkCustomFilterFunc filter,
                                     guint most)
{
    GtkFilterListModel *games = gtk_filter_list_model_new(
        G_LIST_MODEL(g_object_ref(self->library)), GTK_FILTER(gtk_custom_filter_new(filter, NULL, NULL)));
    GtkSliceListModel *shown = gtk_slice_list_model_new(G_LIST_MODEL(games), 0, most);
    gtk_list_box_bind_model(list, G_LIST_MODEL(shown), create_row, NULL, NULL);
    return shown;
}

GtkWidget *sw_start_page_new(SwWorkspace *workspace)
{
    g_return_val_if_fail(SW_IS_WORKSPACE(workspace), NULL);
    SwStartPage *self = g_object_new(SW_TYPE_START_PAGE, NULL);
    self->library = g_object_ref(sw_library_get(workspace));
    self->progress = g_object_ref(sw_progress_get(workspace));

    self->shown = list_games(self, self->unfinished_list, is_resumable, FIRST_ROWS);
    g_signal_connect_object(gtk_slice_list_model_get_model(self->shown), "items-changed",
                            G_CALLBACK(count_unfinished), self, G_CONNECT_SWAPPED);
    count_unfinished(self);
    g_autoptr(GtkSliceListModel) recent = list_games(self, self->recent_list, is_played_out, RECENT_ROWS);
    g_object_bind_property(recent, "n-items", self->recent_list, "visible", G_BINDING_SYNC_CREATE);

    g_signal_connect_object(self->progress, "changed", G_CALLBACK(show_progress), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(sw_settings(), "changed", G_CALLBACK(on_settings_changed), self,
                            G_CONNECT_SWAPPED);
    on_settings_changed(self);
    return GTK_WIDGET(self);
}
