#include "sw-summary-view.h"

#include "sw-preview.h"
#include "sw-result.h"

#include <glib/gi18n.h>

struct _SwSummaryView {
    GtkBox parent_instance;

    SwPreview *picture;
    GtkLabel *players, *kind, *state;
};

G_DEFINE_FINAL_TYPE(SwSummaryView, sw_summary_view, GTK_TYPE_BOX)

static char *describe_players(SwSummary *summary)
{
    g_autofree char *black = sw_summary_dup_player_label(summary, SW_BLACK);
    g_autofree char *white = sw_summary_dup_player_label(summary, SW_WHITE);
    /* Translators: the black player, then the white one. */
    return g_strdup_printf(_("%s vs %s"), black, white);
}

static char *describe_kind(SwSummary *summary)
{
    const SwConfig *config = &summary->config;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s %d×%d", _(config->variant->title), config->width, config->height);

    static const SwInfo fields[] = {SW_INFO_DATE, SW_INFO_TITLE, SW_INFO_EVENT, SW_INFO_ROUND};
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++)
        if (summary->info[fields[i]])
            g_string_append_printf(text, " · %s", summary->info[fields[i]]);
    if (summary->opening)
        g_string_append_printf(text, " · %s", _(summary->opening));
    return g_string_free(text, FALSE);
}

/* NULL unless one person played the computer here, and there is a winner. */
static const char *describe_own_result(SwSummary *summary, SwColor winner)
{
    gboolean black_is_person = summary->players[0].kind == SW_PLAYER_PERSON;
    if (winner == SW_EMPTY || black_is_person == (summary->players[1].kind == SW_PLAYER_PERSON))
        return NULL;
    return black_is_person == (winner == SW_BLACK) ? C_("result", "Won") : C_("result", "Lost");
}

static char *describe_state(SwSummary *summary)
{
    SwOutcome outcome = sw_summary_get_outcome(summary);
    g_autofree char *length =
        g_strdup_printf(ngettext("%u move", "%u moves", summary->moves), summary->moves);
    g_autofree char *result = outcome.reason                  ? sw_outcome_headline(outcome)
                              : summary->info[SW_INFO_RESULT] ? g_strdup(summary->info[SW_INFO_RESULT])
                              : summary->played_here          ? g_strdup(_("Unfinished"))
                                                              : g_strdup(_("No result"));
    g_autofree char *lessons =
        g_strdup_printf(ngettext("%u lesson", "%u lessons", summary->lessons), summary->lessons);
    const char *parts[] = {describe_own_result(summary, outcome.winner), result, length,
                           summary->lessons ? lessons : NULL, summary->helped ? _("With help") : NULL};
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i])
            g_string_append_printf(text, text->len ? " · %s" : "%s", parts[i]);
    return g_string_free(text, FALSE);
}

char *sw_describe_score(const SwScore *score)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, ngettext("%u win", "%u wins", score->wins), score->wins);
    g_string_append_printf(g_string_append(text, " · "), ngettext("%u loss", "%u losses", score->losses),
                           score->losses);
    if (score->draws > 0)
        g_string_append_printf(g_string_append(text, " · "), ngettext("%u draw", "%u draws", score->draws),
                               score->draws);
    return g_string_free(text, FALSE);
}

static void show_text(GtkLabel *label, char *text)
{
    gtk_label_set_text(label, text);
    g_free(text);
}

void sw_summary_view_set_summary(SwSummaryView *self, SwSummary *summary)
{
    g_return_if_fail(SW_IS_SUMMARY_VIEW(self) && SW_IS_SUMMARY(summary));
    g_autoptr(SwPosition) position = sw_summary_dup_position(summary);

    gtk_widget_set_opacity(GTK_WIDGET(self->picture), position ? 1 : 0);
    if (position)
        sw_preview_set_position(self->picture, position, NULL);
    show_text(self->players, position ? describe_players(summary) : g_filename_display_name(summary->name));
    show_text(self->kind,
              position ? describe_kind(summary) : g_strdup(_("This file cannot be read as a game")));
    show_text(self->state, position ? describe_state(summary) : g_strdup(""));

    GtkWidget *row = gtk_widget_get_parent(GTK_WIDGET(self));
    if (GTK_IS_BOX(row))
        row = gtk_widget_get_parent(row);
    g_autofree char *details =
        g_strjoin(" · ", gtk_label_get_text(self->kind), gtk_label_get_text(self->state), NULL);
    if (row)
        gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       gtk_label_get_text(self->players), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       details, -1);
}

static void sw_summary_view_class_init(SwSummaryViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(SW_TYPE_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-summary-view.ui");
    gtk_widget_class_bind_template_child(widget_class, SwSummaryView, picture);
    gtk_widget_class_bind_template_child(widget_class, SwSummaryView, players);
    gtk_widget_class_bind_template_child(widget_class, SwSummaryView, kind);
    gtk_widget_class_bind_template_child(widget_class, SwSummaryView, state);
}

static void sw_summary_view_init(SwSummaryView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *sw_summary_view_new(void)
{
    return g_object_new(SW_TYPE_SUMMARY_VIEW, NULL);
}
