#include "sw-game-page.h"

#include "sw-banner.h"
#include "sw-coach-view.h"
#include "sw-edit-bar.h"
#include "sw-player-card.h"
#include "sw-referee.h"
#include "sw-sidebar.h"
#include "sw-status-bar.h"

#include <glib/gi18n.h>

struct _SwGamePage {
    GtkBox parent_instance;
    SwBanner *save_banner, *engine_banner, *file_banner, *encoding_banner, *blunder_banner;
    SwSplit *split;
    SwEditBar *edit_bar;
    GtkWidget *players;
    SwPlayerCard *black_card, *white_card;
    SwBoard *board;
    SwStatusBar *status;
    SwSidebar *sidebar;

    SwDocument *document;
    SwCoach *coach;
    SwGame *game;
};

G_DEFINE_FINAL_TYPE(SwGamePage, sw_game_page, GTK_TYPE_BOX)

static void refresh_trouble(SwGamePage *self)
{
    const char *save_error = sw_document_get_error(self->document);
    g_autofree char *save_message =
        save_error ? g_strdup_printf(_("This game is not being saved. %s"), save_error) : NULL;
    sw_banner_set_message(self->save_banner, save_message);

    const GError *engine_error = sw_referee_get_error(sw_game_get_referee(self->game));
    sw_banner_set_message(self->engine_banner, engine_error ? engine_error->message : NULL);
}

static void refresh_file_banner(SwGamePage *self)
{
    const SwRecord *record = sw_game_get_record(self->game);
    const char *message = record->warnings->len ? record->warnings->pdata[0] : NULL;
    if (sw_game_is_read_only(self->game))
        message = _("This game was saved by a newer Stoneware, and is read-only");
    sw_banner_set_message(self->file_banner, message);

    const SwDecoding *decoding = sw_document_get_decoding(self->document);
    g_autofree char *guess =
        decoding->guessed ? g_strdup_printf(_("The text encoding is a guess: %s"), decoding->encoding) : NULL;
    sw_banner_set_message(self->encoding_banner, guess);

    if (record->other_variant) {
        g_autofree char *label = g_strdup_printf(_("Read as %s"), _(record->other_variant->title));
        sw_banner_set_button(self->file_banner, 0, label, "win.switch-variant");
    }
}

static void refresh_blunder_banner(SwGamePage *self)
{
    const SwNode *blunder = sw_coach_get_blunder(self->coach);
    const SwConfig *config = sw_game_get_config(self->game);
    g_autofree char *move = blunder ? sw_node_dup_label(blunder, config) : NULL;
    g_autofree char *reason = blunder ? sw_node_dup_reason(blunder, config) : NULL;
    /* Translators: "H8 is a blunder. Allows a forced win in 7, starting at H9." */
    g_autofree char *message = blunder ? g_strdup_printf(_("%s is a blunder. %s."), move, reason) : NULL;
    sw_banner_set_message(self->blunder_banner, message);
}

static void refresh_advice(SwGamePage *self)
{
    if (!self->coach)
        return;
    const SwCandidate *pointed = sw_candidate_list_get_pointed(sw_sidebar_get_candidate_list(self->sidebar));
    SwAdvice advice;
    sw_coach_fill_advice(self->coach, &advice);
    if (pointed)
        advice.pinned = *pointed;
    sw_board_set_advice(self->board, &advice);
    sw_board_set_shows_flips(self->board, sw_coach_has_aid(self->coach, SW_AID_THREATS));
}

static void on_candidate_chosen(SwGamePage *self, int to, int from)
{
    gboolean handled = FALSE;
    g_signal_emit_by_name(self->board, "move-chosen", to, from, &handled);
}

void sw_game_page_show_review(SwGamePage *self)
{
    g_object_set(self->split, "show-side", TRUE, NULL);
    sw_sidebar_show_summary(self->sidebar);
}

static void refresh_picking(SwGamePage *self)
{
    sw_board_set_picking(self->board, gtk_widget_get_visible(GTK_WIDGET(self->edit_bar)) &&
                                          sw_edit_bar_is_picking(self->edit_bar));
}

static void on_point_picked(SwGamePage *self, int point)
{
    sw_edit_bar_apply(self->edit_bar, point);
}

void sw_game_page_set_editing(SwGamePage *self, gboolean editing)
{
    gtk_widget_set_visible(GTK_WIDGET(self->edit_bar), editing);
    gtk_widget_set_visible(self->players, !editing);
    refresh_picking(self);
}

void sw_game_page_focus_comment(SwGamePage *self)
{
    g_object_set(self->split, "show-side", TRUE, NULL);
    sw_sidebar_focus_comment(self->sidebar);
}

void sw_game_page_refresh(SwGamePage *self)
{
    g_return_if_fail(SW_IS_GAME_PAGE(self) && self->game);
    sw_player_card_refresh(self->black_card, self->game);
    sw_player_card_refresh(self->white_card, self->game);
    g_autofree char *remark = sw_coach_dup_remark(self->coach);
    sw_status_bar_refresh(self->status, self->game, remark);
    sw_sidebar_refresh(self->sidebar);
    refresh_advice(self);
    refresh_blunder_banner(self);
    sw_edit_bar_refresh(self->edit_bar, self->game);
    refresh_trouble(self);
    refresh_file_banner(self);
}

void sw_game_page_set_game(SwGamePage *self, SwDocument *document, SwCoach *coach)
{
    g_return_if_fail(SW_IS_GAME_PAGE(self));
    SwGame *game = coach ? sw_coach_get_game(coach) : NULL;
    self->coach = coach;
    self->document = document;
    self->game = game;
    sw_board_set_game(self->board, game);
    sw_sidebar_set_coach(self->sidebar, coach);
    sw_edit_bar_refresh(self->edit_bar, game);
    sw_banner_set_message(self->file_banner, NULL);
    sw_banner_set_message(self->encoding_banner, NULL);
    sw_game_page_set_editing(self, FALSE);
    sw_game_page_notify(self, NULL);
}

void sw_game_page_notify(SwGamePage *self, const char *notice)
{
    sw_status_bar_notify(self->status, notice);
}

SwBoard *sw_game_page_get_board(SwGamePage *self)
{
    return self->board;
}

SwSplit *sw_game_page_get_split(SwGamePage *self)
{
    return self->split;
}

/* The buttons get a row of their own where there is height to spare and no width. */
static void on_split_changed(SwGamePage *self)
{
    gboolean narrow = FALSE, side_shown = FALSE;
    g_object_get(self->split, "narrow", &narrow, "show-side", &side_shown, NULL);
    sw_sidebar_set_compact(self->sidebar, narrow);
    sw_player_card_set_narrow(self->black_card, narrow);
    sw_player_card_set_narrow(self->white_card, narrow);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->status), narrow && !side_shown
                                                                     ? GTK_ORIENTATION_VERTICAL
                                                                     : GTK_ORIENTATION_HORIZONTAL);
}

static void sw_game_page_class_init(SwGamePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(SW_TYPE_BANNER);
    g_type_ensure(SW_TYPE_BOARD);
    g_type_ensure(SW_TYPE_EDIT_BAR);
    g_type_ensure(SW_TYPE_PLAYER_CARD);
    g_type_ensure(SW_TYPE_SIDEBAR);
    g_type_ensure(SW_TYPE_SPLIT);
    g_type_ensure(SW_TYPE_STATUS_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-game-page.ui");
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, save_banner);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, engine_banner);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, file_banner);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, encoding_banner);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, blunder_banner);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, split);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, edit_bar);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, players);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, black_card);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, white_card);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, board);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, status);
    gtk_widget_class_bind_template_child(widget_class, SwGamePage, sidebar);
    gtk_widget_class_bind_template_callback(widget_class, sw_game_page_notify);
    gtk_widget_class_bind_template_callback(widget_class, on_split_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_point_picked);
    gtk_widget_class_bind_template_callback(widget_class, refresh_picking);
}

static void sw_game_page_init(SwGamePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    sw_player_card_set_color(self->black_card, SW_BLACK);
    sw_player_card_set_color(self->white_card, SW_WHITE);
    sw_banner_set_button(self->save_banner, 0, _("Try Again"), "win.retry-save");
    sw_banner_set_button(self->engine_banner, 0, _("Restart"), "win.restart-engine");
    sw_banner_set_button(self->engine_banner, 1, _("Use Built-In"), "win.use-built-in");
    sw_banner_set_button(self->file_banner, 1, _("Details"), "win.warnings");
    sw_banner_allow_closing(self->file_banner);
    sw_banner_set_button(self->encoding_banner, 0, _("Check…"), "win.encoding");
    sw_banner_allow_closing(self->encoding_banner);
    sw_banner_set_button(self->blunder_banner, 0, _("Take Back"), "win.take-back-blunder");
    sw_banner_allow_closing(self->blunder_banner);

    SwCandidateList *candidates = sw_sidebar_get_candidate_list(self->sidebar);
    g_signal_connect_object(candidates, "pointed", G_CALLBACK(refresh_advice), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(candidates, "chosen", G_CALLBACK(on_candidate_chosen), self, G_CONNECT_SWAPPED);
}
