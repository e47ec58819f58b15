#include "sw-game-setup.h"

#include "sw-library-level.h"
#include "sw-registry.h"
#include "sw-settings.h"

#include <math.h>

#define AUTOMATIC "automatic"

static const char *const seat_keys[2] = {"black", "white"};

const SwVariant *sw_game_setup_last_variant(void)
{
    g_autofree char *name = g_settings_get_string(sw_settings(), "new-game-variant");
    const SwVariant *variant = sw_variant_find(name, NULL);
    return variant ? variant : sw_variants()[0];
}

static char *option_key(const SwVariant *variant, guint option)
{
    return g_strconcat("option:", variant->options[option].key, NULL);
}

static void recall_player(const char *text, SwPlayer *player)
{
    if (g_str_equal(text, AUTOMATIC))
        *player = SW_AUTOMATIC_PLAYER;
    else
        sw_player_parse(text, player, NULL);
}

SwGameSetup sw_game_setup_recall(const SwVariant *variant)
{
    SwGameSetup setup = {.config = sw_config_default(variant),
                         .players[1] = SW_AUTOMATIC_PLAYER,
                         .names = {sw_profile_get_name(), sw_profile_get_partner()}};
    if (sw_profile_get_experience(setup.names[0]) != SW_EXPERIENCE_CLUB)
        setup.config.width = setup.config.height = variant->preset_sizes[0];
    g_autoptr(GVariant) all = g_settings_get_value(sw_settings(), "new-game-choices");
    g_autoptr(GVariant) choices = g_variant_lookup_value(all, variant->name, NULL);
    const char *text = NULL;
    if (!choices)
        return setup;

    if (g_variant_lookup(choices, "size", "&s", &text))
        sw_config_parse_size(&setup.config, text, NULL);
    for (guint side = 0; side < 2; side++)
        if (g_variant_lookup(choices, seat_keys[side], "&s", &text))
            recall_player(text, &setup.players[side]);
    if (g_variant_lookup(choices, "clock", "&s", &text))
        sw_time_control_parse(text, &setup.clock, NULL);
    for (guint i = 0; i < sw_variant_count_options(variant); i++) {
        g_autofree char *key = option_key(variant, i);
        if (g_variant_lookup(choices, key, "&s", &text))
            sw_config_set_option(&setup.config, variant->options[i].key, text, NULL);
    }
    return setup;
}

static void add_choice(GVariantBuilder *choices, const char *key, char *text)
{
    g_variant_builder_add(choices, "{s@s}", key, g_variant_new_take_string(text));
}

static GVariant *describe(const SwGameSetup *setup)
{
    const SwConfig *config = &setup->config;
    GVariantBuilder choices;
    g_variant_builder_init(&choices, G_VARIANT_TYPE("a{ss}"));

    add_choice(&choices, "size", g_strdup_printf("%dx%d", config->width, config->height));
    for (guint side = 0; side < 2; side++)
        add_choice(&choices, seat_keys[side],
                   setup->players[side].automatic ? g_strdup(AUTOMATIC)
                                                  : sw_player_to_text(&setup->players[side]));
    add_choice(&choices, "clock", sw_time_control_to_text(&setup->clock));
    for (guint i = 0; i < sw_variant_count_options(config->variant); i++) {
        g_autofree char *key = option_key(config->variant, i);
        if (!isnan(config->values[i]))
            add_choice(&choices, key, sw_config_value_text(config, i));
    }
    return g_variant_builder_end(&choices);
}

void sw_game_setup_remember(const SwGameSetup *setup)
{
    sw_profile_switch(setup->names[0], setup->names[1]);
    const char *variant = setup->config.variant->name, *name = NULL;
    g_autoptr(GVariant) old = g_settings_get_value(sw_settings(), "new-game-choices");
    GVariant *choices = NULL;
    GVariantBuilder all;
    GVariantIter iter;

    g_variant_builder_init(&all, g_variant_get_type(old));
    g_variant_iter_init(&iter, old);
    while (g_variant_iter_loop(&iter, "{&s@a{ss}}", &name, &choices))
        if (!g_str_equal(name, variant))
            g_variant_builder_add(&all, "{s@a{ss}}", name, choices);
    g_variant_builder_add(&all, "{s@a{ss}}", variant, describe(setup));

    g_settings_set_value(sw_settings(), "new-game-choices", g_variant_builder_end(&all));
    g_settings_set_string(sw_settings(), "new-game-variant", variant);
}

/* It is not where the player has chosen a handicap or a komi of their own. */
static gboolean is_handicap_open(const SwConfig *config)
{
    SwConfig even = *config;
    return config->variant->give_handicap && config->variant->give_handicap(&even, 0) &&
           config->variant->head_start(&even) == config->variant->head_start(config);
}

SwGame *sw_game_setup_start(const SwGameSetup *setup)
{
    SwRecord *record = sw_record_new_game(&setup->config);
    const char *const *name = setup->names;
    record->time_control = setup->clock;
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        record->seats[sw_side(color)] = setup->players[sw_side(color)];
        record->seats[sw_side(color)].sets_handicap =
            setup->players[sw_side(color)].automatic &&
            setup->players[!sw_side(color)].kind == SW_PLAYER_PERSON && is_handicap_open(&setup->config);
        if (setup->players[sw_side(color)].kind == SW_PLAYER_PERSON)
            sw_record_set_info(record, sw_info_name(color), *name++);
    }
    return sw_game_new(record, SW_GAME_LIVE);
}
