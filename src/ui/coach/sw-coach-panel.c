#include "sw-coach-panel.h"

#include "sw-dialog.h"
#include "sw-follow.h"
#include "sw-help-card-view.h"
#include "sw-lesson-card.h"
#include "sw-lesson-choice.h"
#include "sw-review-summary.h"
#include "sw-wording.h"

#include <glib/gi18n.h>

#define PADDING 9

struct _SwCoachPanel {
    AdwBin parent_instance;
    GtkBox *cards;
    GtkWidget *speech;
    GtkLabel *sentence, *recurrence, *term;
    GtkButton *why_button;
    GtkWidget *term_button;

    gboolean is_stale;
    GSignalGroup *game_signals; /* of the game that the cards are of */
    GtkScrolledWindow *scroller;
    gconstpointer spoken_of; /* only ever compared */
    guint place_idle, scroll_tick;
    gboolean is_laid_out;
};

G_DEFINE_FINAL_TYPE(SwCoachPanel, sw_coach_panel, ADW_TYPE_BIN)

static void on_card_clicked(SwCoachPanel *self, GObject *card)
{
    sw_game_show_node(sw_widget_get_game(self), g_object_get_data(card, "node"));
}

/* Takes the text. */
static void add_card(SwCoachPanel *self, const SwNode *node, const char *title, guint others, char *text)
{
    g_autofree char *owned = text;
    g_autofree char *place = g_strdup_printf(_("Move %u"), sw_node_move_number(node));
    g_autofree char *more =
        others ? g_strdup_printf(ngettext("and %u more", "and %u more", others), others) : NULL;
    g_autofree char *subtitle = g_strjoin(" ", place, more, NULL);
    GtkWidget *card = sw_lesson_card_new(sw_widget_get_game(self), node, title, subtitle, owned);
    g_object_set_data(G_OBJECT(card), "node", (gpointer)node);
    g_signal_connect_swapped(card, "clicked", G_CALLBACK(on_card_clicked), self);
    gtk_box_append(self->cards, card);
}

static void add_heading(SwCoachPanel *self, const char *text)
{
    gtk_box_append(self->cards,
                   g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "css-classes",
                                (const char *[]){"caption-heading", "dim-label", NULL}, NULL));
}

static guint count_repeats(const SwLesson *lesson)
{
    guint count = 0;
    for (guint i = 0; i < lesson->move_count; i++)
        count += lesson->moves[i] != lesson->node &&
                 lesson->moves[i]->content.mover == lesson->node->content.mover;
    return count;
}

static void add_cards_for(SwCoachPanel *self, const SwLessons *found, SwColor color)
{
    const SwConfig *config = sw_game_get_config(sw_widget_get_game(self));
    const SwNode *praised = found->praised[sw_side(color)];
    gboolean has_any = praised != NULL;
    for (guint i = 0; i < found->count; i++)
        has_any |= found->lessons[i].node->content.mover == color;
    if (has_any)
        add_heading(self, color == SW_BLACK ? _("Lessons for Black") : _("Lessons for White"));
    for (const SwLesson *lesson = found->lessons; lesson < found->lessons + found->count; lesson++)
        if (lesson->node->content.mover == color)
            add_card(self, lesson->node, sw_lesson_title(lesson), count_repeats(lesson),
                     sw_lesson_dup_text(lesson, config));
    if (praised)
        add_card(self, praised, _("Well played"), 0, sw_node_dup_praise(praised, config));
}

static void lay_cards(SwCoachPanel *self, SwGame *game)
{
    gtk_box_reorder_child_after(self->cards, self->speech, NULL);
    for (GtkWidget *card; (card = gtk_widget_get_next_sibling(self->speech));)
        gtk_box_remove(self->cards, card);
    SwLessons found = sw_record_get_lessons(sw_game_get_record(game));
    SwColor first = found.count ? found.lessons[0].node->content.mover : SW_BLACK;
    SwVerdicts verdicts = sw_verdicts_of(sw_game_get_record(game)->root);
    if (found.count == 0 && verdicts.turning_point_count == 0)
        add_heading(self,
                    verdicts.bargain_errors > 0 ? _("No errors after the opening") : _("No errors found"));
    add_cards_for(self, &found, first);
    add_cards_for(self, &found, sw_opponent(first));
    self->is_stale = FALSE;
}

static const SwHelpCard *term_of(const SwNode *node)
{
    return sw_node_topic(node) ? sw_node_topic(node)->term : NULL;
}

static void speak(SwCoachPanel *self, SwGame *game)
{
    const SwNode *node = sw_game_get_cursor(game);
    g_autofree char *verdict = sw_describe_verdict(game);
    g_autofree char *move = sw_describe_move(node, sw_game_get_config(game));
    SwLesson lesson =
        node->assessment && node->assessment->leads_lesson ? sw_lesson_led_by(node) : (SwLesson){node};
    g_autofree char *recurrence = sw_lesson_dup_recurrence(&lesson);
    /* A review opens at the game's end, where the lessons should come first. */
    gtk_widget_set_visible(self->speech, verdict || (move && node != sw_game_get_head(game)));
    gtk_label_set_text(self->sentence, verdict ? verdict : move ? move : "");
    gtk_label_set_text(self->recurrence, recurrence ? recurrence : "");
    gtk_widget_set_visible(GTK_WIDGET(self->recurrence), recurrence != NULL);
    gtk_button_set_label(self->why_button, sw_node_is_error(node) ? _("Show Me") : _("Why?"));
    (sw_node_is_error(node) ? gtk_widget_add_css_class
                            : gtk_widget_remove_css_class)(GTK_WIDGET(self->why_button), "suggested-action");
    gtk_widget_set_visible(self->term_button, term_of(node) != NULL);
    if (term_of(node)) {
        /* Translators: %s is a heading from How to Play, such as "Open three". */
        g_autofree char *label = g_strdup_printf(_("Explain: %s"), _(term_of(node)->title));
        gtk_label_set_text(self->term, label);
    }
}

/* A frame after the sentence changed, when it has its place. */
static gboolean scroll_to_speech(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    SwCoachPanel *self = SW_COACH_PANEL(widget);
    self->is_laid_out = !self->is_laid_out;
    if (self->is_laid_out)
        return G_SOURCE_CONTINUE;
    GtkAllocation speech, card;
    GtkWidget *above = gtk_widget_get_prev_sibling(self->speech);
    gtk_widget_get_allocation(self->speech, &speech);
    gtk_widget_get_allocation(above ? above : self->speech, &card);
    GtkAdjustment *place = gtk_scrolled_window_get_vadjustment(self->scroller);
    gtk_adjustment_clamp_page(place, card.y, card.y + card.height);
    gtk_adjustment_clamp_page(place, speech.y, speech.y + speech.height + 2 * PADDING);
    self->scroll_tick = 0;
    return G_SOURCE_REMOVE;
}

static void follow(SwCoachPanel *self)
{
    SwGame *game = sw_widget_get_game(self);
    if (!game || !sw_session_get_coach(sw_widget_get_session(self)) ||
        !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_autoptr(SwGame) former = g_signal_group_dup_target(self->game_signals);
    g_signal_group_set_target(self->game_signals, game);
    if (self->is_stale || former != game)
        lay_cards(self, game);
    GtkWidget *shown = NULL;
    for (GtkWidget *card = gtk_widget_get_first_child(GTK_WIDGET(self->cards)); card;
         card = gtk_widget_get_next_sibling(card)) {
        gboolean is_shown = g_object_get_data(G_OBJECT(card), "node") == sw_game_get_cursor(game);
        (is_shown ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(card, "shown");
        shown = is_shown ? card : shown;
    }
    /* The sentence stands under its card, or else on top. */
    gtk_box_reorder_child_after(self->cards, self->speech, shown);
    speak(self, game);
    if (self->spoken_of != sw_game_get_cursor(game) && !self->scroll_tick)
        self->scroll_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_speech, NULL, NULL);
    self->spoken_of = sw_game_get_cursor(game);
}

static void renew(SwCoachPanel *self)
{
    self->is_stale = TRUE;
    follow(self);
}

static void tell_place(gpointer data)
{
    SwCoachPanel *self = data;
    self->place_idle = 0;
    self->spoken_of = NULL;
    if (sw_widget_get_session(self))
        sw_session_set_verdict_apart(sw_widget_get_session(self), gtk_widget_get_mapped(data));
}

/* It may be mapped during an allocation, when nothing may change its size. */
static void on_mapped(SwCoachPanel *self)
{
    if (!self->place_idle)
        self->place_idle = g_idle_add_once(tell_place, self);
}

static void explain_term(SwCoachPanel *self)
{
    SwGame *game = sw_widget_get_game(self);
    const SwHelpCard *term = term_of(sw_game_get_cursor(game));
    SwDialog *dialog = g_object_new(
        SW_TYPE_DIALOG, "title", _("How to Play"), "transient-for", gtk_widget_get_root(GTK_WIDGET(self)),
        "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, "default-width", 540, "default-height", 480, NULL);
    GtkWidget *card = sw_help_card_view_new(term, sw_game_get_config(game)->variant);
    g_object_set(card, "valign", GTK_ALIGN_START, "margin-start", 12, "margin-end", 12, "margin-top", 12,
                 "margin-bottom", 12, NULL);
    sw_dialog_append(dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                          "vexpand", TRUE, "child", card, NULL));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&SW_COACH_PANEL(object)->place_idle, g_source_remove);
    g_clear_object(&SW_COACH_PANEL(object)->game_signals);
    G_OBJECT_CLASS(sw_coach_panel_parent_class)->dispose(object);
}

static void sw_coach_panel_class_init(SwCoachPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(SW_TYPE_REVIEW_SUMMARY);
    sw_widget_class_follow_session(widget_class, G_CALLBACK(follow));
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-coach-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, SwCoachPanel, scroller);
    gtk_widget_class_bind_template_child(widget_class, SwCoachPanel, cards);
    gtk_widget_class_bind_template_child(widget_class, SwCoachPanel, speech);
    gtk_widget_class_bind_template_child(widget_class, SwCoachPanel, sentence);
    gtk_widget_class_bind_template_child(widget_class, SwCoachPanel, recurrence);
    gtk_widget_class_bind_template_child(widget_class, SwCoachPanel, why_button);
    gtk_widget_class_bind_template_child(widget_class, SwCoachPanel, term_button);
    gtk_widget_class_bind_template_child(widget_class, SwCoachPanel, term);
    gtk_widget_class_bind_template_callback(widget_class, on_mapped);
    gtk_widget_class_bind_template_callback(widget_class, explain_term);
}

static void sw_coach_panel_init(SwCoachPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->game_signals = g_signal_group_new(SW_TYPE_GAME);
    g_signal_group_connect_swapped(self->game_signals, "head-moved", G_CALLBACK(renew), self);
    g_signal_group_connect_swapped(self->game_signals, "assessed", G_CALLBACK(renew), self);
}
