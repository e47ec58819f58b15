#include "sw-info-dialog.h"

#include "sw-clock-group.h"
#include "sw-controls.h"
#include "sw-result.h"
#include "sw-stone-icon.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SwInfoDialog {
    SwDialog parent_instance;

    AdwPreferencesGroup *players, *result, *event, *rules, *credits;
    GtkTextView *comment;
    GtkEditable *kept_rows[SW_TEXT_COUNT]; /* NULL for a text that has no row */
    GtkLabel *result_hint;
    GtkEditable *rows[SW_INFO_COUNT];
    GtkWidget *options[SW_MAX_OPTIONS]; /* NULL for one that cannot be corrected */

    SwGame *game;
    char *first_texts[SW_INFO_COUNT];
    gboolean corrected[SW_MAX_OPTIONS];
};

G_DEFINE_FINAL_TYPE(SwInfoDialog, sw_info_dialog, SW_TYPE_DIALOG)

static void explain_result(SwInfoDialog *self)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->rows[SW_INFO_RESULT])));
    SwOutcome outcome = sw_result_to_outcome(text);
    g_autofree char *headline = outcome.reason ? sw_outcome_headline(outcome) : NULL;
    g_autofree char *meaning = headline ? g_strjoin(" · ", headline, _(outcome.reason->text), NULL) : NULL;
    gtk_label_set_text(
        self->result_hint,
        meaning ? meaning
                : _("B+3.5 is a win for Black by points, W+R for White by resignation, and 0 a draw"));
}

/* A guess that the user has touched is theirs, even where they come back to it. */
static void on_option_changed(SwInfoDialog *self, GParamSpec *property, GtkWidget *control)
{
    for (guint i = 0; i < SW_MAX_OPTIONS; i++) {
        if (self->options[i] && self->options[i] == gtk_widget_get_ancestor(control, ADW_TYPE_ACTION_ROW)) {
            self->corrected[i] = TRUE;
            adw_action_row_set_subtitle(ADW_ACTION_ROW(self->options[i]), "");
        }
    }
}

static char *dup_kept_text(SwInfoDialog *self, SwText kind)
{
    char *text = sw_content_dup_text(&sw_game_get_record(self->game)->root->content, kind);
    return text ? text : g_strdup("");
}

/* Only what was edited, so that a result that came meanwhile stays. */
static void apply(GtkWidget *widget, const char *action, GVariant *parameter)
{
    SwInfoDialog *self = SW_INFO_DIALOG(widget);
    const char *texts[SW_INFO_COUNT] = {NULL};
    for (SwInfo field = 0; field < SW_INFO_COUNT; field++) {
        const char *text = gtk_editable_get_text(self->rows[field]);
        texts[field] = g_str_equal(text, self->first_texts[field]) ? NULL : text;
    }
    double options[SW_MAX_OPTIONS];
    for (guint i = 0; i < SW_MAX_OPTIONS; i++) {
        if (self->options[i])
            sw_row_finish_typing(self->options[i]);
        options[i] = self->corrected[i] ? sw_option_row_get_value(self->options[i]) : NAN;
    }
    g_autofree char *comment = NULL;
    g_object_get(gtk_text_view_get_buffer(self->comment), "text", &comment, NULL);
    const char *kept_texts[SW_TEXT_COUNT] = {NULL};
    for (SwText kind = SW_TEXT_BLACK_TEAM; kind < SW_TEXT_COUNT; kind++) {
        const char *text = self->kept_rows[kind] ? gtk_editable_get_text(self->kept_rows[kind]) : comment;
        g_autofree char *present = dup_kept_text(self, kind);
        kept_texts[kind] = g_str_equal(text, present) ? NULL : text;
    }
    sw_game_set_info(self->game, texts, kept_texts, options);
    gtk_window_destroy(GTK_WINDOW(self));
}

static GtkEditable *add_row(SwInfoDialog *self, AdwPreferencesGroup *group, const char *title,
                            const char *text)
{
    GtkWidget *row =
        g_object_new(ADW_TYPE_ENTRY_ROW, "title", title, "use-underline", TRUE, "text", text,
                     "activates-default", TRUE, "editable", !sw_game_is_read_only(self->game), NULL);
    adw_preferences_group_add(group, row);
    return GTK_EDITABLE(row);
}

static void add_kept_texts(SwInfoDialog *self)
{
    static const char *const titles[SW_TEXT_COUNT] = {
        [SW_TEXT_BLACK_TEAM] = N_("Black’s Team"), [SW_TEXT_WHITE_TEAM] = N_("White’s Team"),
        [SW_TEXT_OPENING] = N_("Opening’s Name"),  [SW_TEXT_ANNOTATOR] = N_("Commented By"),
        [SW_TEXT_RECORDER] = N_("Recorded By"),    [SW_TEXT_SOURCE] = N_("Source"),
        [SW_TEXT_COPYRIGHT] = N_("Copyright"),
    };
    for (SwText kind = SW_TEXT_BLACK_TEAM; kind < SW_TEXT_COUNT; kind++) {
        g_autofree char *text = dup_kept_text(self, kind);
        if (titles[kind])
            self->kept_rows[kind] = add_row(self, self->credits, _(titles[kind]), text);
        else
            gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->comment), text, -1);
    }
    gtk_text_view_set_editable(self->comment, !sw_game_is_read_only(self->game));
}

static void add_field(SwInfoDialog *self, AdwPreferencesGroup *group, SwInfo field, const char *title)
{
    const char *text = sw_game_get_record(self->game)->info[field];
    self->first_texts[field] = g_strdup(text ? text : "");
    self->rows[field] = add_row(self, group, title, self->first_texts[field]);
}

static void add_fields(SwInfoDialog *self)
{
    add_field(self, self->players, SW_INFO_BLACK_NAME, _("_Black’s Name"));
    add_field(self, self->players, SW_INFO_BLACK_RANK, _("Black’s Rank"));
    add_field(self, self->players, SW_INFO_WHITE_NAME, _("_White’s Name"));
    add_field(self, self->players, SW_INFO_WHITE_RANK, _("White’s Rank"));
    add_field(self, self->result, SW_INFO_RESULT, _("_Result"));
    add_field(self, self->event, SW_INFO_DATE, _("_Date"));
    add_field(self, self->event, SW_INFO_TITLE, _("_Title"));
    add_field(self, self->event, SW_INFO_EVENT, _("_Event"));
    add_field(self, self->event, SW_INFO_ROUND, _("R_ound"));
    add_field(self, self->event, SW_INFO_PLACE, _("_Place"));
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        adw_entry_row_add_prefix(ADW_ENTRY_ROW(self->rows[sw_info_name(color)]), sw_stone_icon_new(color));
        adw_entry_row_add_prefix(ADW_ENTRY_ROW(self->rows[sw_info_rank(color)]), sw_stone_icon_new(color));
    }
}

/* Takes the value. */
static void add_fact(SwInfoDialog *self, const char *title, char *value)
{
    GtkWidget *row = sw_plain_row_new(title, value);
    gtk_widget_add_css_class(row, "fact");
    adw_preferences_group_add(self->rules, row);
    g_free(value);
}

/* Takes the value. */
static char *mark_if_guess(char *value, gboolean guessed)
{
    g_autofree char *plain = value;
    /* Translators: an option or a game that the file did not give clearly. */
    return guessed ? g_strdup_printf(_("%s (a guess)"), plain) : g_steal_pointer(&plain);
}

static void add_option(SwInfoDialog *self, guint index)
{
    const SwRecord *record = sw_game_get_record(self->game);
    const SwOption *option = &record->config.variant->options[index];
    double value = sw_config_value(&record->config, index);
    if (!option->correctable || sw_game_is_read_only(self->game)) {
        char *text =
            option->choices ? g_strdup(_(option->choices[(guint)value].title)) : g_strdup_printf("%g", value);
        add_fact(self, _(option->title), mark_if_guess(text, sw_record_guesses_option(record, option)));
        return;
    }
    GtkWidget *row = sw_option_row_new(option, G_CALLBACK(on_option_changed), self);
    sw_option_row_set_value(row, value);
    if (sw_record_guesses_option(record, option))
        adw_action_row_set_subtitle(ADW_ACTION_ROW(row), _("A guess"));
    adw_preferences_group_add(self->rules, row);
    self->options[index] = row;
}

static void add_rules(SwInfoDialog *self)
{
    const SwRecord *record = sw_game_get_record(self->game);
    const SwConfig *config = &record->config;
    add_fact(self, _("Game"), mark_if_guess(g_strdup(_(config->variant->title)), record->variant_unsure));
    add_fact(self, _("Board Size"), g_strdup_printf("%d×%d", config->width, config->height));
    for (guint i = 0; i < sw_variant_count_options(config->variant); i++)
        add_option(self, i);
    if (record->time_control.kind != SW_TIME_NONE)
        add_fact(self, _("Clock"), sw_describe_time_control(&record->time_control));
    if (record->helped)
        adw_preferences_group_set_description(self->rules, _("This game was played with help."));
}

static void finalize(GObject *object)
{
    SwInfoDialog *self = SW_INFO_DIALOG(object);
    for (SwInfo field = 0; field < SW_INFO_COUNT; field++)
        g_free(self->first_texts[field]);
    g_object_unref(self->game);
    G_OBJECT_CLASS(sw_info_dialog_parent_class)->finalize(object);
}

static void sw_info_dialog_class_init(SwInfoDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-info-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwInfoDialog, players);
    gtk_widget_class_bind_template_child(widget_class, SwInfoDialog, result);
    gtk_widget_class_bind_template_child(widget_class, SwInfoDialog, result_hint);
    gtk_widget_class_bind_template_child(widget_class, SwInfoDialog, event);
    gtk_widget_class_bind_template_child(widget_class, SwInfoDialog, rules);
    gtk_widget_class_bind_template_child(widget_class, SwInfoDialog, credits);
    gtk_widget_class_bind_template_child(widget_class, SwInfoDialog, comment);
    gtk_widget_class_install_action(widget_class, "dialog.apply", NULL, apply);
}

static void sw_info_dialog_init(SwInfoDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *sw_info_dialog_new(SwGame *game)
{
    g_return_val_if_fail(SW_IS_GAME(game), NULL);
    SwInfoDialog *self = g_object_new(SW_TYPE_INFO_DIALOG, NULL);
    self->game = g_object_ref(game);
    add_fields(self);
    add_rules(self);
    add_kept_texts(self);
    g_signal_connect_swapped(self->rows[SW_INFO_RESULT], "changed", G_CALLBACK(explain_result), self);
    explain_result(self);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "dialog.apply", !sw_game_is_read_only(game));
    gtk_widget_grab_focus(GTK_WIDGET(self->rows[SW_INFO_BLACK_NAME]));
    return GTK_WINDOW(self);
}
