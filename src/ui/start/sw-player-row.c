#include "sw-player-row.h"

#include "sw-engine-list.h"
#include "sw-library-level.h"
#include "sw-stone-icon.h"

#include <glib/gi18n.h>

struct _SwPlayerRow {
    AdwComboRow parent_instance;
    GArray *players; /* of SwPlayer, in step with the labels */
    GtkStringList *labels;
    const SwVariant *variant;
    guint usual; /* how many are on offer in every game */
};

G_DEFINE_FINAL_TYPE(SwPlayerRow, sw_player_row, ADW_TYPE_COMBO_ROW)

/* Returns the player's place in the list. */
static guint offer(SwPlayerRow *self, SwPlayer player)
{
    if (player.automatic)
        player = SW_AUTOMATIC_PLAYER;
    for (guint i = 0; i < self->players->len; i++) {
        const SwPlayer *known = &g_array_index(self->players, SwPlayer, i);
        if (known->kind == player.kind && known->strength == player.strength &&
            known->engine == player.engine && known->automatic == player.automatic)
            return i;
    }
    player.version = NULL;
    g_array_append_val(self->players, player);
    gtk_string_list_take(self->labels, player.automatic ? g_strdup(_("Computer, automatic"))
                                                        : sw_player_choice_label(&player));
    return self->players->len - 1;
}

SwPlayer sw_player_row_get_player(SwPlayerRow *self)
{
    return g_array_index(self->players, SwPlayer, adw_combo_row_get_selected(ADW_COMBO_ROW(self)));
}

static void show_audience(SwPlayerRow *self)
{
    SwPlayer player = sw_player_row_get_player(self);
    g_autofree char *audience = self->variant && player.kind == SW_PLAYER_LEVEL && !player.automatic
                                    ? sw_level_dup_audience(player.strength, self->variant)
                                    : NULL;
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self), audience ? audience : "");
}

void sw_player_row_set_player(SwPlayerRow *self, const SwVariant *variant, const SwPlayer *player)
{
    g_return_if_fail(SW_IS_PLAYER_ROW(self) && player);
    self->variant = variant;
    adw_combo_row_set_selected(ADW_COMBO_ROW(self), 0);
    gtk_string_list_splice(self->labels, self->usual, self->players->len - self->usual, NULL);
    g_array_set_size(self->players, self->usual);

    g_autoptr(GArray) others = sw_engine_list_get_players(sw_engine_list_get_default(), variant);
    for (guint i = 0; i < others->len; i++)
        offer(self, g_array_index(others, SwPlayer, i));
    adw_combo_row_set_selected(ADW_COMBO_ROW(self), offer(self, *player));
}

static void finalize(GObject *object)
{
    SwPlayerRow *self = SW_PLAYER_ROW(object);
    g_array_unref(self->players);
    g_object_unref(self->labels);
    G_OBJECT_CLASS(sw_player_row_parent_class)->finalize(object);
}

static void sw_player_row_class_init(SwPlayerRowClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_player_row_init(SwPlayerRow *self)
{
    self->players = g_array_new(FALSE, FALSE, sizeof(SwPlayer));
    self->labels = gtk_string_list_new(NULL);
    offer(self, (SwPlayer){.kind = SW_PLAYER_PERSON});
    offer(self, SW_AUTOMATIC_PLAYER);
    for (guint level = 1; level <= SW_LEVEL_COUNT; level++)
        offer(self, (SwPlayer){.kind = SW_PLAYER_LEVEL, .strength = level});
    self->usual = self->players->len;
    adw_combo_row_set_model(ADW_COMBO_ROW(self), G_LIST_MODEL(self->labels));
    g_signal_connect(self, "notify::selected", G_CALLBACK(show_audience), NULL);
}

GtkWidget *sw_player_row_new(SwColor color)
{
    GtkWidget *self = g_object_new(SW_TYPE_PLAYER_ROW, "title", color == SW_BLACK ? _("_Black") : _("_White"),
                                   "use-underline", TRUE, NULL);
    adw_action_row_add_prefix(ADW_ACTION_ROW(self), sw_stone_icon_new(color));
    return self;
}
