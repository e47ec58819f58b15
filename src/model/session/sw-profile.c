#include "sw-profile.h"

#include "sw-settings.h"

#define MOST_KNOWN_NAMES 40
#define EXPERIENCE "experience"

static const char *const personal_keys[] = {EXPERIENCE, "new-game-choices", "show-threats",
                                            "warn-of-blunders"};
/* By SwExperience. */
static const char *const experiences[] = {"unknown", "new", "casual", "club"};

char *sw_fold_name(const char *name)
{
    g_autofree char *folded = g_utf8_casefold(name ? name : "", -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

static const char *name_at(guint index)
{
    g_autoptr(GVariant) names = g_settings_get_value(sw_settings(), "new-game-names");
    const char *name = NULL;
    g_variant_get_child(names, index, "&s", &name);
    return *name ? g_intern_string(name) : NULL;
}

const char *sw_profile_get_name(void)
{
    return name_at(0);
}

const char *sw_profile_get_partner(void)
{
    return name_at(1);
}

GStrv sw_profile_list_names(void)
{
    return g_settings_get_strv(sw_settings(), "known-player-names");
}

static gboolean is_same_person(gconstpointer a, gconstpointer b)
{
    g_autofree char *first = sw_fold_name(a), *second = sw_fold_name(b);
    return g_str_equal(first, second);
}

/* NULL where that person never changed it. */
static GVariant *dup_put_aside(const char *name, const char *key)
{
    g_autoptr(GVariant) all = g_settings_get_value(sw_settings(), "other-players");
    g_autofree char *folded = sw_fold_name(name);
    g_autoptr(GVariant) own = g_variant_lookup_value(all, folded, G_VARIANT_TYPE_VARDICT);
    g_autoptr(GVariant) usual = g_settings_get_default_value(sw_settings(), key);
    return own ? g_variant_lookup_value(own, key, g_variant_get_type(usual)) : NULL;
}

static void put_aside(const char *name)
{
    g_autoptr(GVariant) earlier = g_settings_get_value(sw_settings(), "other-players");
    g_autoptr(GVariantDict) all = g_variant_dict_new(earlier), own = g_variant_dict_new(NULL);
    g_autofree char *folded = sw_fold_name(name);
    for (guint i = 0; i < G_N_ELEMENTS(personal_keys); i++) {
        g_autoptr(GVariant) value = g_settings_get_value(sw_settings(), personal_keys[i]);
        g_variant_dict_insert_value(own, personal_keys[i], value);
    }
    g_variant_dict_insert_value(all, folded, g_variant_dict_end(own));
    g_settings_set_value(sw_settings(), "other-players", g_variant_dict_end(all));
}

static void bring_out(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(personal_keys); i++) {
        g_autoptr(GVariant) value = dup_put_aside(name, personal_keys[i]);
        if (value)
            g_settings_set_value(sw_settings(), personal_keys[i], value);
        else
            g_settings_reset(sw_settings(), personal_keys[i]);
    }
}

static void add_name(GPtrArray *known, const char *name)
{
    if (name && known->len < MOST_KNOWN_NAMES &&
        !g_ptr_array_find_with_equal_func(known, name, is_same_person, NULL))
        g_ptr_array_add(known, (gpointer)name);
}

void sw_profile_switch(const char *name, const char *partner)
{
    g_auto(GStrv) earlier = sw_profile_list_names();
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    add_name(known, name);
    add_name(known, partner);
    for (char **other = earlier; *other; other++)
        add_name(known, *other);
    g_ptr_array_add(known, NULL);
    g_settings_set_strv(sw_settings(), "known-player-names", (const char *const *)known->pdata);

    if (!is_same_person(name, sw_profile_get_name())) {
        put_aside(sw_profile_get_name());
        bring_out(name);
    }
    g_settings_set(sw_settings(), "new-game-names", "(ss)", name ? name : "", partner ? partner : "");
}

SwExperience sw_profile_get_experience(const char *name)
{
    g_autoptr(GVariant) value = is_same_person(name, sw_profile_get_name())
                                    ? g_settings_get_value(sw_settings(), EXPERIENCE)
                                    : dup_put_aside(name, EXPERIENCE);
    SwExperience found = SW_EXPERIENCE_CLUB;
    while (found != SW_EXPERIENCE_UNKNOWN &&
           !(value && g_str_equal(experiences[found], g_variant_get_string(value, NULL))))
        found--;
    return found;
}

void sw_profile_set_experience(SwExperience experience)
{
    if (experience == SW_EXPERIENCE_NEW)
        g_settings_set_boolean(sw_settings(), "show-threats", TRUE);
    g_settings_set_string(sw_settings(), EXPERIENCE, experiences[experience]);
}
