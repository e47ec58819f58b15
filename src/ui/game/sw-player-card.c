#include "sw-player-card.h"

#include "sw-engine-list.h"
#include "sw-follow.h"
#include "sw-referee.h"
#include "sw-stone-icon.h"
#include "sw-wording.h"

#include <glib/gi18n.h>

struct _SwPlayerCard {
    AdwBin parent_instance;
    GtkMenuButton *button;
    SwStoneIcon *stone;
    GtkLabel *name, *time, *detail;
    GtkBox *figures;
    GtkSpinner *spinner;
    SwColor color;
};

G_DEFINE_FINAL_TYPE(SwPlayerCard, sw_player_card, ADW_TYPE_BIN)

static void add_player(GMenu *menu, const char *action, const SwPlayer *player)
{
    g_autofree char *name = sw_player_choice_label(player);
    g_autoptr(GString) label = g_string_new(name);
    /* A single one would mark a mnemonic. */
    g_string_replace(label, "_", "__", 0);
    g_autofree char *text = sw_player_to_text(player);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, action, "s", text);
    g_menu_append_item(menu, item);
}

/* The card shows who held its colour at the cursor, which may be before a swap. */
static SwColor find_color_at_head(SwPlayerCard *self, SwGame *game)
{
    gboolean was_swapped = sw_position_turn(sw_game_get_position(game)).swapped;
    return was_swapped == sw_position_turn(sw_game_get_head_position(game)).swapped
               ? self->color
               : sw_opponent(self->color);
}

static void fill_menu(GtkMenuButton *button, gpointer data)
{
    const char *action = find_color_at_head(data, sw_widget_get_game(data)) == SW_BLACK ? "win.black-player"
                                                                                        : "win.white-player";
    g_autoptr(GMenu) menu = g_menu_new();
    add_player(menu, action, &(SwPlayer){SW_PLAYER_PERSON});
    for (guint level = 1; level <= SW_LEVEL_COUNT; level++)
        add_player(menu, action, &(SwPlayer){SW_PLAYER_LEVEL, level});

    g_autoptr(GMenu) section = g_menu_new();
    g_autoptr(GArray) others = sw_engine_list_get_players(
        sw_engine_list_get_default(), sw_game_get_config(sw_widget_get_game(data))->variant);
    for (guint i = 0; i < others->len; i++)
        add_player(section, action, &g_array_index(others, SwPlayer, i));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void sw_player_card_set_color(SwPlayerCard *self, SwColor color)
{
    self->color = color;
    sw_stone_icon_set_color(self->stone, color);
}

void sw_player_card_set_narrow(SwPlayerCard *self, gboolean narrow)
{
    g_object_set(self->figures, "orientation", narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
                 "spacing", narrow ? 0 : 6, NULL);
}

static void show_time(SwPlayerCard *self, SwGame *game)
{
    SwClockReading reading =
        sw_clock_read(sw_referee_get_clock(sw_referee_for(game)), sw_game_get_cursor(game), self->color);
    g_autofree char *text = sw_describe_time(&sw_game_get_record(game)->time_control, reading);
    GtkWidget *label = GTK_WIDGET(self->time);
    gtk_label_set_text(self->time, text);
    gtk_widget_set_visible(label, reading.known);
    (reading.left_ms <= SW_LITTLE_TIME_SECONDS * 1000 ? gtk_widget_add_css_class
                                                      : gtk_widget_remove_css_class)(label, "error");
}

static void follow(SwPlayerCard *self, SwSession *session)
{
    SwGame *game = sw_session_get_game(session);
    if (!game)
        return;
    const SwPosition *position = sw_game_get_position(game);
    SwTurn turn = sw_position_turn(position);
    gboolean ended = sw_game_get_cursor(game) == sw_game_get_head(game) && sw_game_is_finished(game);
    gboolean has_turn = sw_turn_takes_moves(turn) && sw_turn_actor(turn) == self->color && !ended;
    SwTurn head_turn = sw_position_turn(sw_game_get_head_position(game));
    SwColor at_head = find_color_at_head(self, game);
    gboolean thinking = sw_referee_is_thinking(sw_referee_for(game)) && sw_turn_takes_moves(head_turn) &&
                        sw_turn_actor(head_turn) == at_head;

    g_autofree char *name = sw_describe_player(game, at_head);
    g_autofree char *tally = sw_describe_tally(sw_position_tally(position), self->color);
    gtk_label_set_text(self->name, name);
    gtk_label_set_text(self->detail, tally ? tally : sw_color_name(self->color));
    show_time(self, game);
    gtk_spinner_set_spinning(self->spinner, thinking);
    gtk_widget_set_visible(GTK_WIDGET(self->spinner), thinking);
    (has_turn ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self), "has-turn");

    /* Translators: a side and who plays it, as in "Black: Computer, level 3". */
    g_autofree char *label = g_strdup_printf(_("%s: %s"), sw_color_name(self->color), name);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), label);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void sw_player_card_class_init(SwPlayerCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(SW_TYPE_STONE_ICON);
    sw_widget_class_follow_session(widget_class, G_CALLBACK(follow));
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-player-card.ui");
    gtk_widget_class_bind_template_child(widget_class, SwPlayerCard, button);
    gtk_widget_class_bind_template_child(widget_class, SwPlayerCard, stone);
    gtk_widget_class_bind_template_child(widget_class, SwPlayerCard, name);
    gtk_widget_class_bind_template_child(widget_class, SwPlayerCard, detail);
    gtk_widget_class_bind_template_child(widget_class, SwPlayerCard, figures);
    gtk_widget_class_bind_template_child(widget_class, SwPlayerCard, time);
    gtk_widget_class_bind_template_child(widget_class, SwPlayerCard, spinner);
}

static void sw_player_card_init(SwPlayerCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    sw_player_card_set_narrow(self, FALSE);
    gtk_menu_button_set_create_popup_func(self->button, fill_menu, self, NULL);
}
