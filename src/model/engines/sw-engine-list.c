#include "sw-engine-list.h"

#include "sw-config.h"
#include "sw-error.h"
#include "sw-registry.h"

#include <glib/gi18n.h>

#define ENGINES_KEY "engines"
#define ANALYSTS_KEY "analysis-engines"
#define OFFERED_PLAYOUTS 1000

struct _SwEngineList {
    GObject parent_instance;
    GSettings *settings;
    GThread *first_search;
    GPtrArray *found, *entries;
};

static void list_model_init(GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(SwEngineList, sw_engine_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static SwEngineEntry *find_in(GPtrArray *entries, const char *name)
{
    for (guint i = 0; entries && i < entries->len; i++)
        if (g_strcmp0(((SwEngineEntry *)entries->pdata[i])->name, name) == 0)
            return entries->pdata[i];
    return NULL;
}

static gboolean are_alike(const SwEngineEntry *a, const SwEngineEntry *b)
{
    return a && a->name == b->name && a->variant == b->variant && g_str_equal(a->command, b->command);
}

/* An entry that stays the same keeps its running programs, and one that keeps its name keeps its log. */
static void keep_or_add(GPtrArray *entries, GPtrArray *before, SwEngineEntry *entry)
{
    if (!entry || find_in(entries, entry->name))
        return;
    SwEngineEntry *old = find_in(before, entry->name);
    gboolean is_same = are_alike(old, entry) && old->was_found == entry->was_found;
    if (old)
        g_set_object(&entry->transcript, old->transcript);
    g_ptr_array_add(entries, g_object_ref(is_same ? old : entry));
}

static SwEngineEntry *read_entry(GVariant *fields)
{
    const char *name = "", *game = "", *command = "";
    g_variant_lookup(fields, "name", "&s", &name);
    g_variant_lookup(fields, "game", "&s", &game);
    g_variant_lookup(fields, "command", "&s", &command);
    const SwVariant *variant = sw_variant_find(game, NULL);
    return variant ? sw_engine_entry_new(name, variant, command, NULL) : NULL;
}

static void reload(SwEngineList *self)
{
    if (self->first_search)
        self->found = g_thread_join(g_steal_pointer(&self->first_search));
    g_autoptr(GPtrArray) before = self->entries;
    g_autoptr(GVariant) stored = g_settings_get_value(self->settings, ENGINES_KEY);
    self->entries = g_ptr_array_new_with_free_func(g_object_unref);
    for (gsize i = 0; i < g_variant_n_children(stored); i++) {
        g_autoptr(GVariant) fields = g_variant_get_child_value(stored, i);
        g_autoptr(SwEngineEntry) entry = read_entry(fields);
        keep_or_add(self->entries, before, entry);
    }
    for (guint i = 0; i < self->found->len; i++)
        keep_or_add(self->entries, before, self->found->pdata[i]);

    gboolean changed = before && before->len != self->entries->len;
    for (guint i = 0; before && !changed && i < before->len; i++)
        changed = before->pdata[i] != self->entries->pdata[i];
    if (!changed)
        return;
    g_list_model_items_changed(G_LIST_MODEL(self), 0, before->len, self->entries->len);
    g_signal_emit_by_name(self, "analyst-changed");
}

/* By the time anybody asks, the first search has long ended. */
static GPtrArray *get_entries(SwEngineList *self)
{
    if (!self->entries)
        reload(self);
    return self->entries;
}

static GType get_item_type(GListModel *model)
{
    return SW_TYPE_ENGINE_ENTRY;
}

static guint get_n_items(GListModel *model)
{
    return get_entries(SW_ENGINE_LIST(model))->len;
}

static gpointer get_item(GListModel *model, guint index)
{
    return index < get_n_items(model) ? g_object_ref(SW_ENGINE_LIST(model)->entries->pdata[index]) : NULL;
}

static void list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

static gpointer search(gpointer unused)
{
    return sw_engine_entries_find();
}

static void search_again(GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
    g_task_return_pointer(task, sw_engine_entries_find(), (GDestroyNotify)g_ptr_array_unref);
}

static void on_searched(GObject *object, GAsyncResult *result, gpointer data)
{
    SwEngineList *self = SW_ENGINE_LIST(object);
    get_entries(self);
    g_ptr_array_unref(self->found);
    self->found = g_task_propagate_pointer(G_TASK(result), NULL);
    reload(self);
}

void sw_engine_list_refresh(SwEngineList *self)
{
    g_autoptr(GTask) task = g_task_new(self, NULL, on_searched, NULL);
    g_task_run_in_thread(task, search_again);
}

SwEngineEntry *sw_engine_list_find(SwEngineList *self, const char *name)
{
    return find_in(get_entries(self), name);
}

SwEngineEntry *sw_engine_list_get_analyst(SwEngineList *self, const SwVariant *variant)
{
    g_autoptr(GVariant) analysts = g_settings_get_value(self->settings, ANALYSTS_KEY);
    const char *name = NULL;
    SwEngineEntry *entry =
        g_variant_lookup(analysts, variant->name, "&s", &name) ? sw_engine_list_find(self, name) : NULL;
    return entry && sw_engine_entry_plays(entry, variant) ? entry : NULL;
}

void sw_engine_list_set_analyst(SwEngineList *self, const SwVariant *variant, SwEngineEntry *entry)
{
    g_autoptr(GVariant) before = g_settings_get_value(self->settings, ANALYSTS_KEY);
    GVariantBuilder analysts = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{ss}"));
    GVariantIter iter;
    g_variant_iter_init(&iter, before);
    for (const char *game, *name; g_variant_iter_next(&iter, "{&s&s}", &game, &name);)
        if (!g_str_equal(game, variant->name))
            g_variant_builder_add(&analysts, "{ss}", game, name);
    if (entry)
        g_variant_builder_add(&analysts, "{ss}", variant->name, entry->name);
    g_settings_set_value(self->settings, ANALYSTS_KEY, g_variant_builder_end(&analysts));
}

/* Works on what is stored, so that entries which this version cannot read are kept. */
static void store(SwEngineList *self, SwEngineEntry *entry, const char *old_name)
{
    g_autoptr(GVariant) stored = g_settings_get_value(self->settings, ENGINES_KEY);
    GVariantBuilder engines = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("aa{ss}"));
    for (gsize i = 0; i < g_variant_n_children(stored); i++) {
        g_autoptr(GVariant) fields = g_variant_get_child_value(stored, i);
        const char *name = "";
        g_variant_lookup(fields, "name", "&s", &name);
        if (g_strcmp0(name, old_name) != 0)
            g_variant_builder_add_value(&engines, fields);
    }
    if (entry)
        g_variant_builder_add_parsed(&engines, "{'name': %s, 'game': %s, 'command': %s}", entry->name,
                                     entry->variant->name, entry->command);
    g_settings_set_value(self->settings, ENGINES_KEY, g_variant_builder_end(&engines));
    /* The settings' own signal may come later. */
    reload(self);
}

gboolean sw_engine_list_put(SwEngineList *self, SwEngineEntry *entry, SwEngineEntry *old, GError **error)
{
    const char *old_name = old ? old->name : NULL;
    if (are_alike(old, entry))
        return TRUE;
    if (entry->name != old_name && sw_engine_list_find(self, entry->name)) {
        g_set_error(error, SW_ERROR, SW_ERROR_BAD_VALUE, _("Another engine is called “%s”"), entry->name);
        return FALSE;
    }
    for (const SwVariant *const *variant = sw_variants(); old && *variant; variant++)
        if (sw_engine_list_get_analyst(self, *variant) == old)
            sw_engine_list_set_analyst(self, *variant, entry);
    store(self, entry, old_name);
    SwEngineEntry *stored = sw_engine_list_find(self, entry->name);
    if (stored)
        g_set_object(&stored->transcript, entry->transcript);
    return TRUE;
}

void sw_engine_list_remove(SwEngineList *self, SwEngineEntry *entry)
{
    store(self, NULL, entry->name);
}

GArray *sw_engine_list_get_players(SwEngineList *self, const SwVariant *variant)
{
    static const SwPlayer baselines[] = {{SW_PLAYER_RANDOM}, {SW_PLAYER_MONTECARLO, OFFERED_PLAYOUTS}};
    GArray *players = g_array_new(FALSE, FALSE, sizeof(SwPlayer));
    for (guint i = 0; i < get_entries(self)->len; i++) {
        SwEngineEntry *entry = self->entries->pdata[i];
        SwPlayer player = {SW_PLAYER_EXTERNAL, .engine = entry->name};
        if (sw_engine_entry_plays(entry, variant))
            g_array_append_val(players, player);
    }
    return g_array_append_vals(players, baselines, G_N_ELEMENTS(baselines));
}

SwEngine *sw_engine_list_create_analyst(SwEngineList *self, const SwVariant *variant)
{
    SwEngineEntry *entry = sw_engine_list_get_analyst(self, variant);
    return entry ? sw_engine_entry_create_engine(entry, TRUE) : variant->create_engine();
}

static void on_analysts_changed(SwEngineList *self)
{
    g_signal_emit_by_name(self, "analyst-changed");
}

static void sw_engine_list_class_init(SwEngineListClass *klass)
{
    g_signal_new("analyst-changed", SW_TYPE_ENGINE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void sw_engine_list_init(SwEngineList *self)
{
    self->settings = g_settings_new(SW_APP_ID);
    self->first_search = g_thread_new("engine-finder", search, NULL);
    g_signal_connect_swapped(self->settings, "changed::" ENGINES_KEY, G_CALLBACK(reload), self);
    g_signal_connect_swapped(self->settings, "changed::" ANALYSTS_KEY, G_CALLBACK(on_analysts_changed), self);
}

SwEngineList *sw_engine_list_get_default(void)
{
    static SwEngineList *list;
    if (!list)
        list = g_object_new(SW_TYPE_ENGINE_LIST, NULL);
    return list;
}
