#include "sw-progress-file.h"

#include "sw-error.h"
#include "sw-file.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <sys/file.h>
#include <unistd.h>

#define FORMAT 1

typedef struct {
    char *person, *key, *text;
    gint64 time; /* milliseconds since 1970 */
} Entry;

struct SwEntries {
    GTree *tree; /* of Entry, each its own key */
};

GFile *sw_progress_file(void)
{
    return g_file_new_build_filename(g_get_user_data_dir(), "stoneware", "progress.json", NULL);
}

static int compare_entries(gconstpointer a, gconstpointer b, gpointer data)
{
    const Entry *first = a, *second = b;
    int order = strcmp(first->person, second->person);
    return order ? order : strcmp(first->key, second->key);
}

static void free_entry(gpointer data)
{
    Entry *entry = data;
    g_free(entry->person);
    g_free(entry->key);
    g_free(entry->text);
    g_free(entry);
}

SwEntries *sw_entries_new(void)
{
    return g_memdup2(&(SwEntries){g_tree_new_full(compare_entries, NULL, free_entry, NULL)},
                     sizeof(SwEntries));
}

void sw_entries_free(SwEntries *self)
{
    g_tree_unref(self->tree);
    g_free(self);
}

static const Entry *find(const SwEntries *self, const char *person, const char *key)
{
    return g_tree_lookup(self->tree, &(Entry){(char *)person, (char *)key});
}

static gboolean offer(SwEntries *self, const char *person, const char *key, const char *text, gint64 time)
{
    const Entry *known = find(self, person, key);
    if (known && known->time >= time)
        return FALSE;
    Entry *entry = g_memdup2(&(Entry){g_strdup(person), g_strdup(key), g_strdup(text), time}, sizeof(Entry));
    g_tree_replace(self->tree, entry, entry);
    return TRUE;
}

const char *sw_entries_look_up(const SwEntries *self, const char *person, const char *key)
{
    const Entry *entry = find(self, person, key);
    return entry ? entry->text : NULL;
}

/* It counts as later even if the clock has been put back. */
void sw_entries_set(SwEntries *self, const char *person, const char *key, const char *text)
{
    const Entry *known = find(self, person, key);
    gint64 now = g_get_real_time() / 1000;
    offer(self, person, key, text, known ? MAX(now, MIN(known->time, G_MAXINT64 - 1) + 1) : now);
}

GStrv sw_entries_list_keys(const SwEntries *self, const char *person, const char *prefix)
{
    g_autoptr(GStrvBuilder) keys = g_strv_builder_new();
    for (GTreeNode *node = g_tree_lower_bound(self->tree, &(Entry){(char *)person, (char *)prefix}); node;
         node = g_tree_node_next(node)) {
        const Entry *entry = g_tree_node_value(node);
        if (!g_str_equal(entry->person, person) || !g_str_has_prefix(entry->key, prefix))
            break;
        g_strv_builder_add(keys, entry->key);
    }
    return g_strv_builder_end(keys);
}

gboolean sw_entries_merge(SwEntries *self, const SwEntries *other)
{
    gboolean changed = FALSE;
    for (GTreeNode *node = g_tree_node_first(other->tree); node; node = g_tree_node_next(node)) {
        const Entry *entry = g_tree_node_value(node);
        changed |= offer(self, entry->person, entry->key, entry->text, entry->time);
    }
    return changed;
}

static gboolean read_entries(SwEntries *self, JsonNode *list)
{
    g_autoptr(GVariant) all = list ? json_gvariant_deserialize(list, "a(ssxs)", NULL) : NULL;
    const char *person = NULL, *key = NULL, *text = NULL;
    gint64 time = 0;
    if (!all)
        return FALSE;
    GVariantIter iter;
    g_variant_iter_init(&iter, g_variant_take_ref(all));
    while (g_variant_iter_next(&iter, "(&s&sx&s)", &person, &key, &time, &text))
        offer(self, person, key, text, time);
    return TRUE;
}

gboolean sw_entries_load(SwEntries *self, GFile *file, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GBytes) bytes = sw_file_load(file, NULL, &failure);
    if (g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) || (bytes && g_bytes_get_size(bytes) == 0))
        return TRUE;
    if (!bytes) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    g_autoptr(JsonParser) parser = json_parser_new();
    JsonNode *root = json_parser_load_from_data(parser, g_bytes_get_data(bytes, NULL),
                                                (gssize)g_bytes_get_size(bytes), NULL)
                         ? json_parser_get_root(parser)
                         : NULL;
    JsonObject *object = root && JSON_NODE_HOLDS_OBJECT(root) ? json_node_get_object(root) : NULL;
    JsonNode *format = object ? json_object_get_member(object, "stoneware-progress") : NULL;
    gint64 version = format && JSON_NODE_HOLDS_VALUE(format) ? json_node_get_int(format) : 0;
    if (version == FORMAT && read_entries(self, json_object_get_member(object, "entries")))
        return TRUE;
    g_set_error(error, SW_ERROR, SW_ERROR_BAD_RECORD,
                version > FORMAT ? _("A newer version of Stoneware wrote “%s”") : _("“%s” is damaged"),
                g_file_peek_path(file));
    return FALSE;
}

static gboolean save(const SwEntries *self, GFile *file, GError **error)
{
    GVariantBuilder list = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(ssxs)"));
    for (GTreeNode *node = g_tree_node_first(self->tree); node; node = g_tree_node_next(node)) {
        const Entry *entry = g_tree_node_value(node);
        g_variant_builder_add(&list, "(ssxs)", entry->person, entry->key, entry->time, entry->text);
    }
    g_autoptr(GVariant) all = g_variant_ref_sink(g_variant_builder_end(&list));
    g_autofree char *entries = json_gvariant_serialize_data(all, NULL);
    char *text = g_strdup_printf("{\"stoneware-progress\":%d,\"entries\":%s}\n", FORMAT, entries);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    return sw_file_replace(file, bytes, error);
}

/* The lock is on the folder, because saving replaces the file. */
gboolean sw_entries_exchange(SwEntries *self, GFile *file, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));
    g_autoptr(SwEntries) stored = sw_entries_new();
    if (g_tree_nnodes(self->tree) > 0)
        g_mkdir_with_parents(folder, 0700);
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0)
        flock(lock, LOCK_EX);
    gboolean done = sw_entries_load(stored, file, error) &&
                    (!sw_entries_merge(stored, self) || save(stored, file, error));
    if (lock >= 0)
        close(lock);
    sw_entries_merge(self, stored);
    return done;
}
