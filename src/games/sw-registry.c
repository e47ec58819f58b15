#include "sw-registry.h"

#include "sw-error.h"

#include <glib/gi18n.h>

/* The tests build this file again with a game of their own. */
#ifndef MORE_VARIANTS
#define MORE_VARIANTS(X)
#endif

/* One line a variant: X(the name of its SwVariant). */
// clang-format off
#define EACH_VARIANT(X) \
    X(sw_gomoku_variant) \
    X(sw_gomoku_standard_variant) \
    X(sw_renju_variant) \
    X(sw_go_variant) \
    X(sw_variant_ataxx) \
    X(sw_variant_ataxx_clone) \
    MORE_VARIANTS(X)
// clang-format on

#define DECLARE(variant) extern const SwVariant variant;
#define LIST(variant) &(variant),

EACH_VARIANT(DECLARE)

const SwVariant *const *sw_variants(void)
{
    static const SwVariant *const variants[] = {EACH_VARIANT(LIST) NULL};
    return variants;
}

const SwVariant *sw_variant_find(const char *name, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        if (g_ascii_strcasecmp((*variant)->name, name) == 0)
            return *variant;
        g_string_append_printf(names, names->len ? ", %s" : "%s", (*variant)->name);
    }
    g_set_error(error, SW_ERROR, SW_ERROR_BAD_VALUE, _("There is no variant “%s”; choose from: %s"), name,
                names->str);
    return NULL;
}
