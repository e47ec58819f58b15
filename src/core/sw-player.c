#include "sw-player.h"

#include "sw-baselines.h"
#include "sw-error.h"

#include <glib/gi18n.h>
#include <string.h>

#define MONTECARLO_PREFIX "montecarlo:"
#define EXTERNAL_PREFIX "engine:"

gboolean sw_player_parse(const char *text, SwPlayer *player, GError **error)
{
    guint64 number = 0;

    if (g_str_equal(text, "human")) {
        *player = (SwPlayer){.kind = SW_PLAYER_PERSON};
    } else if (g_ascii_string_to_unsigned(text, 10, 1, SW_LEVEL_COUNT, &number, NULL)) {
        *player = (SwPlayer){.kind = SW_PLAYER_LEVEL, .strength = (guint)number};
    } else if (g_str_equal(text, "random")) {
        *player = (SwPlayer){.kind = SW_PLAYER_RANDOM};
    } else if (g_str_has_prefix(text, MONTECARLO_PREFIX) &&
               g_ascii_string_to_unsigned(text + strlen(MONTECARLO_PREFIX), 10, 1, G_MAXINT, &number, NULL)) {
        *player = (SwPlayer){.kind = SW_PLAYER_MONTECARLO, .strength = (guint)number};
    } else if (g_str_has_prefix(text, EXTERNAL_PREFIX) && text[strlen(EXTERNAL_PREFIX)]) {
        *player =
            (SwPlayer){.kind = SW_PLAYER_EXTERNAL, .engine = g_intern_string(text + strlen(EXTERNAL_PREFIX))};
    } else {
        g_set_error(
            error, SW_ERROR, SW_ERROR_BAD_VALUE,
            _("“%s” is not a player; give human, a level from 1 to 10, random or montecarlo:PLAYOUTS"), text);
        return FALSE;
    }
    return TRUE;
}

char *sw_player_to_text(const SwPlayer *player)
{
    switch (player->kind) {
    case SW_PLAYER_LEVEL:
        return g_strdup_printf("%u", player->strength);
    case SW_PLAYER_RANDOM:
        return g_strdup("random");
    case SW_PLAYER_MONTECARLO:
        return g_strdup_printf(MONTECARLO_PREFIX "%u", player->strength);
    case SW_PLAYER_EXTERNAL:
        return g_strconcat(EXTERNAL_PREFIX, player->engine, NULL);
    default:
        return g_strdup("human");
    }
}

char *sw_player_label(const SwPlayer *player)
{
    switch (player->kind) {
    case SW_PLAYER_LEVEL:
        return g_strdup_printf(_("Computer, level %u"), player->strength);
    case SW_PLAYER_RANDOM:
        return g_strdup(_("Random moves"));
    case SW_PLAYER_MONTECARLO:
        return g_strdup_printf(
            ngettext("Monte Carlo, %u playout", "Monte Carlo, %u playouts", player->strength),
            player->strength);
    case SW_PLAYER_EXTERNAL:
        return g_strdup(player->engine);
    default:
        return g_strdup(_("Person"));
    }
}

char *sw_player_choice_label(const SwPlayer *player)
{
    /* Translators: a level's number and its name. */
    return player->kind == SW_PLAYER_LEVEL
               ? g_strdup_printf(_("Level %u: %s"), player->strength, sw_level_name(player->strength))
               : sw_player_label(player);
}

gboolean sw_player_is_former_level(const SwPlayer *player)
{
    return player->kind == SW_PLAYER_LEVEL && g_strcmp0(player->version, "0.1.0") == 0;
}

SwEngine *sw_player_create_engine(const SwPlayer *player, const SwVariant *variant)
{
    switch (player->kind) {
    case SW_PLAYER_LEVEL:
        return variant->create_engine();
    case SW_PLAYER_RANDOM:
        return sw_random_engine_new();
    case SW_PLAYER_MONTECARLO:
        return sw_montecarlo_engine_new();
    default:
        return NULL;
    }
}

SwLevel sw_player_level(const SwPlayer *player, const SwVariant *variant)
{
    if (player->kind == SW_PLAYER_LEVEL)
        return variant->levels[player->strength - 1];
    return (SwLevel){.nodes = player->kind == SW_PLAYER_MONTECARLO ? player->strength : 0};
}
