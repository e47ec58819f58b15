#include "sw-candidate-list.h"

#include "sw-follow.h"

#include <glib/gi18n.h>
#include <math.h>

#define ROWS 5

typedef struct {
    GtkWidget *button;
    GtkLabel *move, *chance, *score, *line;
    GtkEventController *motion;
    SwCandidate candidate;
} Row;

struct _SwCandidateList {
    AdwBin parent_instance;
    GtkLabel *effort;
    Row rows[ROWS];
    guint count;
};

G_DEFINE_FINAL_TYPE(SwCandidateList, sw_candidate_list, ADW_TYPE_BIN)

static char *describe_chance(const SwCandidate *candidate, SwColor mover)
{
    double chance = sw_chance_for(mover, sw_candidate_value(candidate).win_chance);
    /* The mover's own moves, as puzzles count them. */
    guint moves = (candidate->plies_to_end + 1) / 2;
    if (isnan(chance))
        return g_strdup("");
    if (!candidate->proven)
        return g_strdup_printf(_("%d%%"), CLAMP(sw_percent(chance), 1, 99));
    if (chance == 0.5)
        return g_strdup(C_("proven result", "Draw"));
    if (moves == 0 || candidate->exact)
        return g_strdup(chance == 1 ? C_("proven result", "Win") : C_("proven result", "Loss"));
    return g_strdup_printf(chance == 1 ? _("Win in %u") : _("Loss in %u"), moves);
}

static char *describe_score(const SwCandidate *candidate, SwColor mover)
{
    double lead = mover == SW_BLACK ? candidate->score : 0 - candidate->score;
    if (candidate->exact)
        return g_strdup_printf(_("%+.0f exactly"), lead);
    return isnan(lead) || candidate->proven ? g_strdup("") : g_strdup_printf("%+.1f", lead);
}

static void fill_row(Row *row, const SwPosition *position)
{
    const SwCandidate *candidate = &row->candidate;
    SwColor mover = sw_position_turn(position).color;
    g_autofree char *move = sw_move_label(&position->config, candidate->line[0]);
    g_autofree char *chance = describe_chance(candidate, mover);
    g_autofree char *score = describe_score(candidate, mover);
    g_autofree char *line =
        sw_moves_label(&position->config, candidate->line + 1, candidate->line_length - 1);
    g_autofree char *spoken = g_strjoin(" ", move, chance, score, NULL);

    gtk_label_set_text(row->move, move);
    gtk_label_set_text(row->chance, chance);
    gtk_label_set_text(row->score, score);
    gtk_widget_set_visible(GTK_WIDGET(row->score), *score);
    gtk_label_set_text(row->line, line);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row->button), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

static char *describe_bargain(const SwAnalysis *analysis, const SwConfig *config)
{
    if (analysis->decision.choice == SW_CHOICE_NONE && isnan(sw_analysis_candidate(analysis, 0)->win_chance))
        return g_strdup(_("Any stone will do so early"));
    g_autofree char *step = analysis->decision.choice == SW_CHOICE_NONE
                                ? sw_move_label(config, sw_analysis_candidate(analysis, 0)->line[0])
                                : sw_decision_label(config, analysis->decision);
    return g_strdup_printf(_("Best step: %s"), step);
}

static char *describe_effort(const SwAnalysis *analysis, gboolean searching)
{
    if (!analysis)
        return g_strdup(searching ? _("Analysing…") : _("Nothing to analyse now"));
    double speed = (double)analysis->nodes * G_USEC_PER_SEC / (double)MAX(analysis->microseconds, 1);
    g_autofree char *rate = speed >= 1e6   ? g_strdup_printf(_("%.1fM nodes/s"), speed / 1e6)
                            : speed >= 1e4 ? g_strdup_printf(_("%.0fk nodes/s"), speed / 1e3)
                                           : g_strdup_printf(_("%.0f nodes/s"), speed);
    /* Translators: a search's depth and speed, as in "Depth 12 · 850k nodes/s". */
    return g_strdup_printf(searching ? _("Depth %u · %s") : _("Depth %u · %s · resting"), analysis->depth,
                           rate);
}

static void follow(SwCandidateList *self, SwSession *session)
{
    SwCoach *coach = sw_session_get_coach(session);
    gboolean live = coach && sw_coach_has_aid(coach, SW_AID_ANALYSIS);
    const SwAnalysis *analysis = live ? sw_coach_get_analysis(coach) : NULL;
    self->count = analysis ? MIN(analysis->candidates->len, ROWS) : 0;
    gtk_widget_set_visible(GTK_WIDGET(self), live);
    if (!live)
        return;

    const SwPosition *position = sw_game_get_position(sw_coach_get_game(coach));
    gboolean bargains = analysis && sw_position_turn(position).bargains;
    g_autofree char *effort = bargains ? describe_bargain(analysis, &position->config)
                                       : describe_effort(analysis, sw_coach_is_analysing(coach));
    if (bargains && sw_move_is_pass(sw_analysis_candidate(analysis, 0)->line[0]))
        self->count = 0;
    gtk_label_set_text(self->effort, effort);
    /* Spare rows keep their room, so that the sidebar does not jump at every move. */
    for (guint i = 0; i < ROWS; i++) {
        gtk_widget_set_child_visible(gtk_button_get_child(GTK_BUTTON(self->rows[i].button)), i < self->count);
        gtk_widget_set_sensitive(self->rows[i].button, i < self->count);
        if (analysis && i < self->count) {
            self->rows[i].candidate = *sw_analysis_candidate(analysis, i);
            fill_row(&self->rows[i], position);
        }
    }
}

const SwCandidate *sw_candidate_list_get_pointed(SwCandidateList *self)
{
    const SwCandidate *pointed = NULL;
    for (const Row *row = self->rows; row < self->rows + self->count; row++)
        if (gtk_event_controller_motion_contains_pointer(GTK_EVENT_CONTROLLER_MOTION(row->motion)) ||
            (!pointed && gtk_widget_has_focus(row->button)))
            pointed = &row->candidate;
    return pointed;
}

static void emit_pointed(SwCandidateList *self)
{
    g_signal_emit_by_name(self, "pointed");
}

static void on_clicked(SwCandidateList *self, GObject *button)
{
    SwMove move = ((const Row *)g_object_get_data(button, "row"))->candidate.line[0];
    g_signal_emit_by_name(self, "chosen", (int)move.to, (int)move.from);
}

static GtkLabel *append_label(GtkWidget *box, int width, float alignment, const char *style)
{
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "width-chars", width, "xalign", alignment, "css-classes",
                                   (const char *[]){"numeric", style, NULL}, NULL);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(label));
    return label;
}

static GtkWidget *create_row(SwCandidateList *self, Row *row)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    row->move = append_label(box, 4, 0, "heading");
    row->chance = append_label(box, 4, 1, NULL);
    row->score = append_label(box, 5, 1, NULL);
    /* A sign stays before its number in a language that runs from the right. */
    gtk_widget_set_direction(GTK_WIDGET(row->score), GTK_TEXT_DIR_LTR);
    row->line = append_label(box, 0, 0, "dim-label");
    g_object_set(row->line, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(row->line), "line-of-play");

    row->button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
    row->motion = gtk_event_controller_motion_new();
    gtk_widget_add_controller(row->button, row->motion);
    g_object_set_data(G_OBJECT(row->button), "row", row);
    g_signal_connect_swapped(row->button, "clicked", G_CALLBACK(on_clicked), self);
    g_signal_connect_swapped(row->button, "notify::has-focus", G_CALLBACK(emit_pointed), self);
    g_signal_connect_swapped(row->motion, "notify::contains-pointer", G_CALLBACK(emit_pointed), self);
    return row->button;
}

static void sw_candidate_list_class_init(SwCandidateListClass *klass)
{
    sw_widget_class_follow_session(GTK_WIDGET_CLASS(klass), G_CALLBACK(follow));
    g_signal_new("pointed", SW_TYPE_CANDIDATE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("chosen", SW_TYPE_CANDIDATE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_INT, G_TYPE_INT);
}

static void sw_candidate_list_init(SwCandidateList *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    self->effort = append_label(box, 0, 0, "dim-label");
    gtk_label_set_ellipsize(self->effort, PANGO_ELLIPSIZE_END);
    gtk_widget_add_css_class(GTK_WIDGET(self->effort), "caption");
    for (guint i = 0; i < ROWS; i++)
        gtk_box_append(GTK_BOX(box), create_row(self, &self->rows[i]));

    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", box, NULL);
    adw_bin_set_child(ADW_BIN(self),
                      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_EXTERNAL,
                                   "propagate-natural-height", TRUE, "child", viewport, NULL));
    gtk_widget_add_css_class(GTK_WIDGET(self), "candidate-list");
}
