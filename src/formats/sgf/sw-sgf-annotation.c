/* What SGF's annotation properties say of a node, in words. */
#include "sw-sgf-private.h"
#include "sw-sgf.h"

#include <glib/gi18n.h>

/* The value 2 is emphatic. */
static const struct {
    const char *property, *words, *emphatic;
} judgements[] = {
    {"TE", N_("A good move"), N_("A very good move")},
    {"BM", N_("A bad move"), N_("A very bad move")},
    {"DO", N_("A doubtful move")},
    {"IT", N_("An interesting move")},
    {"GB", N_("Good for Black"), N_("Very good for Black")},
    {"GW", N_("Good for White"), N_("Very good for White")},
    {"DM", N_("An even position")},
    {"UC", N_("An unclear position")},
    {"HO", N_("A key moment")},
};

static void add_text(GPtrArray *parts, const SwNode *node, const char *property)
{
    g_autofree char *text = sw_sgf_kept_text(&node->content, property);
    if (text && *g_strstrip(text))
        g_ptr_array_add(parts, g_steal_pointer(&text));
}

char *sw_node_dup_annotation(const SwNode *node)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    add_text(parts, node, "N");
    for (guint i = 0; i < G_N_ELEMENTS(judgements); i++) {
        const char *value = sw_content_find_kept(&node->content, judgements[i].property);
        /* Some servers give a root's TE to the event. */
        if (value && (node->content.mover != SW_EMPTY || !g_str_equal(judgements[i].property, "TE")))
            g_ptr_array_add(parts,
                            g_strdup(_(*value == '2' && judgements[i].emphatic ? judgements[i].emphatic
                                                                               : judgements[i].words)));
    }
    add_text(parts, node, "GC");
    return parts->len > 0 ? g_strjoinv(" · ", (char **)parts->pdata) : NULL;
}
