#include "sw-ply.h"

#include <glib/gi18n.h>

struct _SwPly {
    GObject parent_instance;
    const SwConfig *config;
    SwNode *node;
    guint index, number;
};

G_DEFINE_FINAL_TYPE(SwPly, sw_ply, G_TYPE_OBJECT)

static void sw_ply_class_init(SwPlyClass *klass)
{
}

static void sw_ply_init(SwPly *self)
{
}

SwPly *sw_ply_new(const SwConfig *config, SwNode *node, guint index, guint number)
{
    SwPly *self = g_object_new(SW_TYPE_PLY, NULL);
    self->config = config;
    self->node = node;
    self->index = index;
    self->number = number;
    return self;
}

SwNode *sw_ply_get_node(SwPly *self)
{
    return self->node;
}

guint sw_ply_get_index(SwPly *self)
{
    return self->index;
}

guint sw_ply_get_number(SwPly *self)
{
    return self->number;
}

char *sw_ply_dup_label(SwPly *self)
{
    return sw_node_dup_label(self->node, self->config);
}

char *sw_node_dup_label(const SwNode *node, const SwConfig *config)
{
    const SwContent *content = &node->content;
    if (content->mover != SW_EMPTY)
        return sw_move_label(config, content->move);
    if (!node->parent)
        return g_strdup(C_("move list", "Start"));
    if (content->choice != SW_CHOICE_NONE)
        return sw_decision_label(config, sw_content_decision(content));
    if (content->extras->dead)
        return g_strdup(C_("move list", "Counting"));
    return g_strdup(sw_content_has_setup(content) ? C_("move list", "Set-up") : C_("move list", "Note"));
}
