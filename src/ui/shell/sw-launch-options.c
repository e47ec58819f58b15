#include "sw-launch-options.h"

#include "sw-encoding.h"
#include "sw-error.h"
#include "sw-registry.h"

#include <glib/gi18n.h>

#define DEFAULT_OPPONENT "3"

const GOptionEntry sw_launch_options[] = {
    {"new", 0, 0, G_OPTION_ARG_STRING, NULL, N_("Start a game of this variant"), N_("VARIANT")},
    {"size", 0, 0, G_OPTION_ARG_STRING, NULL, N_("The size of its board"), "N|WxH"},
    {"black", 0, 0, G_OPTION_ARG_STRING, NULL, N_("Who plays Black"), "human|1…10"},
    {"white", 0, 0, G_OPTION_ARG_STRING, NULL, N_("Who plays White"), "human|1…10"},
    {"option", 0, 0, G_OPTION_ARG_STRING_ARRAY, NULL, N_("Set one of the game’s options"), N_("KEY=VALUE")},
    {"clock", 0, 0, G_OPTION_ARG_STRING, NULL, N_("Time the game, as in fischer:300+5"), N_("CLOCK")},
    {"encoding", 0, 0, G_OPTION_ARG_STRING, NULL, N_("Read the file’s text in this encoding, such as GBK"),
     N_("NAME")},
    {"version", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Print the version"), NULL},
    {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_("[FILE…]")},
    {NULL},
};

static const char *lookup(GVariantDict *options, const char *key)
{
    const char *value = NULL;
    g_variant_dict_lookup(options, key, "&s", &value);
    return value;
}

static gboolean read_config(GVariantDict *options, SwConfig *config, GError **error)
{
    const SwVariant *variant = sw_variant_find(lookup(options, "new"), error);
    if (!variant)
        return FALSE;
    *config = sw_config_default(variant);
    if (lookup(options, "size") && !sw_config_parse_size(config, lookup(options, "size"), error))
        return FALSE;

    g_autofree const char **assignments = NULL;
    g_variant_dict_lookup(options, "option", "^a&s", &assignments);
    for (guint i = 0; assignments && assignments[i]; i++)
        if (!sw_config_parse_option(config, assignments[i], error))
            return FALSE;
    return TRUE;
}

/* A seat left unnamed makes it a person against the computer. */
static gboolean read_seats(GVariantDict *options, SwPlayer seats[2], GError **error)
{
    const char *black = lookup(options, "black"), *white = lookup(options, "white");
    if (!black)
        black = "human";
    if (!white)
        white = g_str_equal(black, "human") ? DEFAULT_OPPONENT : "human";
    return sw_player_parse(black, &seats[0], error) && sw_player_parse(white, &seats[1], error);
}

SwRecord *sw_launch_options_read(GVariantDict *options, GError **error)
{
    static const char *const needing_new[] = {"size", "black", "white", "option", "clock"};
    if (lookup(options, "encoding") && !sw_encoding_check(lookup(options, "encoding"), error))
        return NULL;
    if (!lookup(options, "new")) {
        for (guint i = 0; i < G_N_ELEMENTS(needing_new); i++) {
            if (g_variant_dict_contains(options, needing_new[i])) {
                g_set_error(error, SW_ERROR, SW_ERROR_BAD_VALUE, _("--%s needs --new VARIANT"),
                            needing_new[i]);
                break;
            }
        }
        return NULL;
    }

    SwConfig config;
    SwPlayer seats[2];
    SwTimeControl clock = {0};
    if (!read_config(options, &config, error) || !read_seats(options, seats, error) ||
        (lookup(options, "clock") && !sw_time_control_parse(lookup(options, "clock"), &clock, error)))
        return NULL;
    SwRecord *record = sw_record_new_game(&config);
    record->time_control = clock;
    record->seats[0] = seats[0];
    record->seats[1] = seats[1];
    return record;
}
