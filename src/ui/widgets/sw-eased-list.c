#include "sw-eased-list.h"

#define SCREENFUL 24
#define MOST_ROWS_BUILT 216
#define PAUSE_MS 40
#define NO_LIMIT G_MAXUINT

struct _SwEasedList {
    GObject parent_instance;
    GListModel *source;
    guint count, limit;
    guint growing;
};

static void list_model_init(GListModelInterface *interface);
G_DEFINE_FINAL_TYPE_WITH_CODE(SwEasedList, sw_eased_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static GType get_item_type(GListModel *model)
{
    return g_list_model_get_item_type(SW_EASED_LIST(model)->source);
}

static guint get_n_items(GListModel *model)
{
    return SW_EASED_LIST(model)->count;
}

static gpointer get_item(GListModel *model, guint index)
{
    SwEasedList *self = SW_EASED_LIST(model);
    return index < self->count ? g_list_model_get_item(self->source, index) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

static void replace_from(SwEasedList *self, guint position)
{
    guint before = self->count;
    self->count = MIN(g_list_model_get_n_items(self->source), self->limit);
    if (position < MAX(before, self->count))
        g_list_model_items_changed(G_LIST_MODEL(self), position, before - position, self->count - position);
}

static gboolean grow(gpointer data)
{
    SwEasedList *self = data;
    gboolean done = self->count < self->limit || self->limit >= MOST_ROWS_BUILT;
    self->limit = done ? NO_LIMIT : self->limit + SCREENFUL;
    if (done)
        self->growing = 0;
    replace_from(self, self->count);
    return !done;
}

static void source_changed(SwEasedList *self, guint position, guint removed, guint added)
{
    if (self->limit == NO_LIMIT) {
        self->count += added - removed;
        g_list_model_items_changed(G_LIST_MODEL(self), position, removed, added);
        return;
    }
    replace_from(self, position);
    if (self->count > 0 && !self->growing)
        self->growing = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, PAUSE_MS, grow, self, NULL);
}

static void finalize(GObject *object)
{
    SwEasedList *self = SW_EASED_LIST(object);
    g_clear_handle_id(&self->growing, g_source_remove);
    g_object_unref(self->source);
    G_OBJECT_CLASS(sw_eased_list_parent_class)->finalize(object);
}

static void sw_eased_list_class_init(SwEasedListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_eased_list_init(SwEasedList *self)
{
    self->limit = SCREENFUL;
}

GListModel *sw_eased_list_new(GListModel *source)
{
    SwEasedList *self = g_object_new(SW_TYPE_EASED_LIST, NULL);
    self->source = g_object_ref(source);
    g_signal_connect_object(source, "items-changed", G_CALLBACK(source_changed), self, G_CONNECT_SWAPPED);
    source_changed(self, 0, 0, g_list_model_get_n_items(source));
    return G_LIST_MODEL(self);
}
