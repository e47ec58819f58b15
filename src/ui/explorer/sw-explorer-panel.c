#include "sw-explorer-panel.h"

#include "sw-chooser.h"
#include "sw-controls.h"
#include "sw-explorer-filters.h"
#include "sw-findings-view.h"
#include "sw-follow.h"
#include "sw-wording.h"

#include <glib/gi18n.h>

struct _SwExplorerPanel {
    GtkBox parent_instance;
    GtkDropDown *source;
    GtkWidget *reading, *pattern;
    GtkProgressBar *progress;
    GtkLabel *summary, *corners, *trouble;

    GPtrArray *sources;
    gboolean filling;
};

G_DEFINE_FINAL_TYPE(SwExplorerPanel, sw_explorer_panel, GTK_TYPE_BOX)

void sw_explorer_fill_advice(SwExplorer *explorer, SwAdvice *advice)
{
    const SwFindings *findings = sw_explorer_get_findings(explorer);
    advice->region = sw_explorer_get_region(explorer);
    advice->known_count = findings ? MIN(findings->continuations->len, SW_MAX_KNOWN) : 0;
    for (guint i = 0; findings && i < advice->known_count; i++) {
        const SwContinuation *next = &g_array_index(findings->continuations, SwContinuation, i);
        advice->known[i] = (SwKnownMove){next->move, next->mover, next->games - next->books,
                                         sw_continuation_win_percent(next)};
        g_utf8_strncpy(advice->known[i].label, next->label ? next->label : "",
                       (sizeof advice->known[i].label - 1) / 4);
    }
}

static SwExplorer *explorer_of(gpointer self)
{
    return sw_widget_get_game(self) ? sw_session_get_explorer(sw_widget_get_session(self)) : NULL;
}

static gboolean are_same(const GPtrArray *a, const GPtrArray *b)
{
    for (guint i = 0; a && i < MIN(a->len, b->len); i++)
        if (!g_file_equal(a->pdata[i], b->pdata[i]))
            return FALSE;
    return a && a->len == b->len;
}

static void show_sources(SwExplorerPanel *self, SwExplorer *explorer)
{
    g_autoptr(GPtrArray) sources = sw_explorer_list_sources();
    self->filling = TRUE;
    if (!are_same(self->sources, sources)) {
        g_autoptr(GtkStringList) names = gtk_string_list_new((const char *[]){_("Library"), NULL});
        for (guint i = 1; i < sources->len; i++)
            gtk_string_list_take(names, sw_describe_file(sources->pdata[i]));
        gtk_drop_down_set_model(self->source, G_LIST_MODEL(names));
        g_clear_pointer(&self->sources, g_ptr_array_unref);
        self->sources = g_ptr_array_ref(sources);
    }
    guint place = GTK_INVALID_LIST_POSITION;
    g_ptr_array_find_with_equal_func(sources, sw_explorer_get_source(explorer), (GEqualFunc)g_file_equal,
                                     &place);
    gtk_drop_down_set_selected(self->source, place);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "explorer.forget", place > 0);
    self->filling = FALSE;
}

static void show_progress(SwExplorerPanel *self, const SwCollectionProgress *progress)
{
    gtk_widget_set_visible(self->reading, progress != NULL);
    if (!progress)
        return;
    int files = g_atomic_int_get(&progress->files), games = g_atomic_int_get(&progress->games);
    g_autofree char *text = g_strdup_printf(ngettext("Reading… %d game", "Reading… %d games", games), games);
    gtk_progress_bar_set_text(self->progress, text);
    if (files > 1)
        gtk_progress_bar_set_fraction(self->progress,
                                      (double)g_atomic_int_get(&progress->files_done) / files);
    else
        gtk_progress_bar_pulse(self->progress);
}

static char *dup_trouble(SwExplorer *explorer)
{
    const SwCollection *collection = sw_explorer_get_collection(explorer);
    if (!collection)
        return g_strdup(sw_explorer_get_error(explorer));
    if (!collection->is_whole)
        return g_strdup(_("Reading was stopped, so some games are missing. Read Again goes on."));
    guint count = collection->failures->len;
    return count == 0 ? NULL
                      : g_strdup_printf(ngettext("%u file could not be read. %s",
                                                 "%u files could not be read. %s", count),
                                        count, (char *)collection->failures->pdata[0]);
}

static void show_pattern(SwExplorerPanel *self, SwArea region, const SwConfig *config)
{
    gtk_widget_set_visible(self->pattern, region.width > 0);
    if (region.width == 0)
        return;
    g_autofree char *text = g_strdup_printf(
        _("The pattern from %s to %s"), sw_point_label(config, sw_point(region.left, region.top)).text,
        sw_point_label(config, sw_point(region.left + region.width - 1, region.top + region.height - 1))
            .text);
    gtk_label_set_text(self->corners, text);
}

static void follow(SwExplorerPanel *self)
{
    SwExplorer *explorer = explorer_of(self);
    if (!explorer)
        return;
    const SwCollection *collection = sw_explorer_get_collection(explorer);
    const SwFindings *findings = sw_explorer_get_findings(explorer);
    g_autofree char *trouble = dup_trouble(explorer);
    show_sources(self, explorer);
    show_progress(self, sw_explorer_get_progress(explorer));
    show_pattern(self, sw_explorer_get_region(explorer), sw_game_get_config(sw_widget_get_game(self)));
    g_object_set(self->trouble, "label", trouble ? trouble : "", "tooltip-text", trouble, "visible",
                 trouble != NULL, NULL);
    g_autofree char *summary = findings && collection
                                   ? g_strdup_printf(ngettext("Found in %u of %u game",
                                                              "Found in %u of %u games", collection->games),
                                                     findings->hits->len, collection->games)
                                   : NULL;
    if (summary || !collection)
        gtk_label_set_text(self->summary, summary ? summary : "");
}

static void on_source_chosen(SwExplorerPanel *self)
{
    guint place = gtk_drop_down_get_selected(self->source);
    if (self->filling || !explorer_of(self) || place >= self->sources->len)
        return;
    g_autoptr(GFile) source = g_object_ref(self->sources->pdata[place]);
    sw_explorer_set_source(explorer_of(self), source);
}

static void add_source(GtkWidget *widget, GFile *file)
{
    if (explorer_of(widget))
        sw_explorer_set_source(explorer_of(widget), file);
}

static void run_action(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwExplorer *explorer = explorer_of(widget);
    if (!explorer)
        return;
    if (g_str_equal(action, "explorer.add-file"))
        sw_choose_record(widget, _("Add a Collection"), add_source);
    else if (g_str_equal(action, "explorer.add-folder"))
        sw_choose_folder(widget, _("Add a Collection"), _("_Add"), add_source);
    else if (g_str_equal(action, "explorer.forget"))
        sw_explorer_forget_source(explorer);
    else if (g_str_equal(action, "explorer.refresh"))
        sw_explorer_refresh(explorer);
    else if (g_str_equal(action, "explorer.cancel"))
        sw_explorer_cancel(explorer);
    else
        sw_explorer_set_region(explorer, (SwArea){0});
}

static void finalize(GObject *object)
{
    g_clear_pointer(&SW_EXPLORER_PANEL(object)->sources, g_ptr_array_unref);
    G_OBJECT_CLASS(sw_explorer_panel_parent_class)->finalize(object);
}

static void sw_explorer_panel_class_init(SwExplorerPanelClass *klass)
{
    static const char *const actions[] = {"explorer.add-file", "explorer.add-folder", "explorer.forget",
                                          "explorer.refresh",  "explorer.cancel",     "explorer.whole-board"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    sw_widget_class_follow_session(widget_class, G_CALLBACK(follow));
    g_type_ensure(SW_TYPE_EXPLORER_FILTERS);
    g_type_ensure(SW_TYPE_FINDINGS_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-explorer-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, SwExplorerPanel, source);
    gtk_widget_class_bind_template_child(widget_class, SwExplorerPanel, reading);
    gtk_widget_class_bind_template_child(widget_class, SwExplorerPanel, pattern);
    gtk_widget_class_bind_template_child(widget_class, SwExplorerPanel, progress);
    gtk_widget_class_bind_template_child(widget_class, SwExplorerPanel, summary);
    gtk_widget_class_bind_template_child(widget_class, SwExplorerPanel, corners);
    gtk_widget_class_bind_template_child(widget_class, SwExplorerPanel, trouble);
    gtk_widget_class_bind_template_callback(widget_class, on_source_chosen);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i], NULL, run_action);
}

static void sw_explorer_panel_init(SwExplorerPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    sw_drop_down_ellipsize(self->source);
}
