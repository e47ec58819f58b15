#include "sw-retry-dialog.h"

#include "sw-board.h"
#include "sw-coach-view.h"
#include "sw-compat.h"
#include "sw-retry.h"

#include <glib/gi18n.h>

struct _SwRetryDialog {
    SwDialog parent_instance;
    AdwWindowTitle *title;
    GtkDropDown *sides; /* in the order of SwColor */
    SwBoard *board;
    AdwStatusPage *ending;
    GtkWidget *words, *hint_button, *answer_button, *next_button;
    GtkLabel *headline, *detail;

    SwGame *game;
    SwEngine *engine;
    SwRetry *retry;
    SwGame *shown; /* the board holds it */
};

G_DEFINE_FINAL_TYPE(SwRetryDialog, sw_retry_dialog, SW_TYPE_DIALOG)

static void say(SwRetryDialog *self, const char *headline, const char *detail)
{
    g_autofree char *spoken = g_strjoin(" ", headline, detail, NULL);
    gtk_label_set_text(self->headline, headline);
    gtk_label_set_text(self->detail, detail);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->words), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
    sw_announce(self->words, spoken);
}

static void show_words(SwRetryDialog *self, const SwNode *error)
{
    const SwConfig *config = sw_game_get_config(self->game);
    const char *objection = sw_retry_get_objection(self->retry);
    gboolean black = error->content.mover == SW_BLACK;
    g_autofree char *played = sw_move_label(config, error->content.move);
    g_autofree char *better = sw_move_label(config, error->assessment->line[0]);
    g_autofree char *reason = sw_node_dup_reason(error, config);
    g_autofree char *recall = g_strdup_printf(_("In the game, move %u was %s%s"), sw_node_move_number(error),
                                              played, sw_grade_symbol(sw_node_grade(error)));
    /* Translators: "H8 was played. Allows a forced win in 7, starting at H9." */
    g_autofree char *lesson = g_strdup_printf(_("%s was played. %s."), played, reason);
    gboolean found_another =
        !sw_move_equal(sw_game_get_cursor(self->shown)->content.move, error->assessment->line[0]);
    g_autofree char *praise = found_another
                                  ? g_strdup_printf(_("Good: that is about as strong as %s"), better)
                                  : g_strdup(_("Yes, that is the best move"));
    g_autofree char *answer = g_strdup_printf(_("The best move is %s"), better);

    switch (sw_retry_get_state(self->retry)) {
    case SW_RETRY_CHECKING:
        say(self, _("Checking your move…"), "");
        break;
    case SW_RETRY_SOLVED:
        say(self, praise, lesson);
        break;
    case SW_RETRY_ANSWERED:
        say(self, answer, lesson);
        break;
    default:
        say(self, black ? _("Find a better move for Black") : _("Find a better move for White"),
            objection ? objection : recall);
    }
}

static void show_exercise(SwRetryDialog *self, const SwNode *error)
{
    SwRetryState state = sw_retry_get_state(self->retry);
    SwAdvice advice = {.hides_next_moves = TRUE};
    if (state == SW_RETRY_ANSWERED)
        advice.pinned = sw_better_candidate(error);
    else if (state == SW_RETRY_ASKING)
        advice.hints = *sw_retry_get_hint(self->retry);
    sw_board_set_advice(self->board, &advice);
    show_words(self, error);

    g_autofree char *place =
        g_strdup_printf(_("%u of %u"), sw_retry_get_index(self->retry) + 1, sw_retry_count(self->retry));
    adw_window_title_set_subtitle(self->title, place);
}

static void show_ending(SwRetryDialog *self)
{
    guint count = sw_retry_count(self->retry);
    g_autofree char *score =
        g_strdup_printf(_("You found %u of %u"), sw_retry_count_solved(self->retry), count);
    adw_status_page_set_title(self->ending, count ? score : _("No errors found"));
    adw_window_title_set_subtitle(self->title, NULL);
}

static void refresh(SwRetryDialog *self)
{
    const SwNode *error = sw_retry_get_error(self->retry);
    SwRetryState state = sw_retry_get_state(self->retry);
    gboolean open = state == SW_RETRY_ASKING || state == SW_RETRY_CHECKING;
    if (self->shown != sw_retry_get_game(self->retry)) {
        self->shown = sw_retry_get_game(self->retry);
        sw_board_set_game(self->board, self->shown);
    }
    if (error)
        show_exercise(self, error);
    else
        show_ending(self);

    gtk_widget_set_visible(GTK_WIDGET(self->board), error != NULL);
    gtk_widget_set_visible(self->words, error != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->ending), !error);
    gtk_widget_set_visible(self->hint_button, open);
    gtk_widget_set_visible(self->answer_button, open);
    gtk_button_set_label(GTK_BUTTON(self->next_button), !error ? _("_Close")
                                                        : open ? _("_Skip")
                                                               : _("_Next"));
    (open ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(self->next_button, "suggested-action");
    gtk_widget_grab_focus(open ? GTK_WIDGET(self->board) : self->next_button);
}

static void begin(SwRetryDialog *self)
{
    if (!self->game)
        return;
    g_clear_object(&self->retry);
    self->retry = sw_retry_new(sw_game_get_record(self->game), gtk_drop_down_get_selected(self->sides),
                               self->engine, 0);
    g_signal_connect_swapped(self->retry, "changed", G_CALLBACK(refresh), self);
    refresh(self);
}

static gboolean on_move_chosen(SwRetryDialog *self, int to, int from)
{
    sw_retry_try(self->retry, (SwMove){(SwPoint)to, (SwPoint)from});
    return TRUE;
}

static void on_notice(SwRetryDialog *self, const char *notice)
{
    g_autofree char *headline = g_strdup(gtk_label_get_text(self->headline));
    say(self, headline, notice);
}

static void on_hint(SwRetryDialog *self)
{
    sw_retry_give_hint(self->retry);
}

static void on_answer(SwRetryDialog *self)
{
    sw_retry_give_answer(self->retry);
}

static void on_next(SwRetryDialog *self)
{
    if (sw_retry_get_state(self->retry) == SW_RETRY_OVER)
        gtk_window_close(GTK_WINDOW(self));
    else
        sw_retry_next(self->retry);
}

static void dispose(GObject *object)
{
    SwRetryDialog *self = SW_RETRY_DIALOG(object);
    g_clear_object(&self->retry);
    g_clear_object(&self->engine);
    g_clear_object(&self->game);
    G_OBJECT_CLASS(sw_retry_dialog_parent_class)->dispose(object);
}

static void sw_retry_dialog_class_init(SwRetryDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(SW_TYPE_BOARD);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-retry-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwRetryDialog, title);
    gtk_widget_class_bind_template_child(widget_class, SwRetryDialog, sides);
    gtk_widget_class_bind_template_child(widget_class, SwRetryDialog, board);
    gtk_widget_class_bind_template_child(widget_class, SwRetryDialog, ending);
    gtk_widget_class_bind_template_child(widget_class, SwRetryDialog, words);
    gtk_widget_class_bind_template_child(widget_class, SwRetryDialog, headline);
    gtk_widget_class_bind_template_child(widget_class, SwRetryDialog, detail);
    gtk_widget_class_bind_template_child(widget_class, SwRetryDialog, hint_button);
    gtk_widget_class_bind_template_child(widget_class, SwRetryDialog, answer_button);
    gtk_widget_class_bind_template_child(widget_class, SwRetryDialog, next_button);
    gtk_widget_class_bind_template_callback(widget_class, begin);
    gtk_widget_class_bind_template_callback(widget_class, on_move_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_notice);
    gtk_widget_class_bind_template_callback(widget_class, on_hint);
    gtk_widget_class_bind_template_callback(widget_class, on_answer);
    gtk_widget_class_bind_template_callback(widget_class, on_next);
}

static void sw_retry_dialog_init(SwRetryDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *sw_retry_dialog_new(SwGame *game, SwEngine *engine)
{
    g_return_val_if_fail(SW_IS_GAME(game) && SW_IS_ENGINE(engine), NULL);
    SwRetryDialog *self = g_object_new(SW_TYPE_RETRY_DIALOG, NULL);
    if (sw_game_count_people(game) == 1)
        gtk_drop_down_set_selected(
            self->sides, sw_game_get_player(game, SW_BLACK)->kind == SW_PLAYER_PERSON ? SW_BLACK : SW_WHITE);
    self->game = g_object_ref(game);
    self->engine = g_object_ref(engine);
    begin(self);
    return GTK_WINDOW(self);
}
