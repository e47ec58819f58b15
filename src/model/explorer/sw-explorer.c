#include "sw-explorer.h"

#include "sw-collection-cache.h"
#include "sw-paths.h"
#include "sw-settings.h"

#define PROGRESS_MS 200
/* Files change in bursts. */
#define SETTLING_MS 700

typedef struct {
    GFile *source;
    SwCollection *former;
    SwCollectionProgress progress;
} Reading;

typedef struct {
    SwCollection *collection;
    SwPosition *position;
    SwBookQuery query;
    SwFilter filter;
    SwFindings findings;
} Search;

struct _SwExplorer {
    GObject parent_instance;
    GFile *source;
    GFileMonitor *monitor;
    SwCollection *collection;
    char *error;
    GTask *reading; /* or NULL */
    gboolean shows_progress, is_stale;
    guint progress_timer, settling_timer;

    SwPosition *position;
    SwBookQuery query;
    SwFilter filter;
    GCancellable *searching;
    Search *found; /* or NULL */
    guint revision;
};

G_DEFINE_FINAL_TYPE(SwExplorer, sw_explorer, G_TYPE_OBJECT)

static void tell(SwExplorer *self)
{
    g_signal_emit_by_name(self, "changed");
}

/* Searching. */

static void free_search(gpointer data)
{
    Search *search = data;
    sw_findings_clear(&search->findings);
    sw_collection_unref(search->collection);
    sw_position_free(search->position);
    g_free(search->filter.player);
    g_free(search);
}

/* Books come first. */
static int compare_dates(gconstpointer a, gconstpointer b)
{
    const SwHit *first = a, *second = b;
    guint one = first->game ? first->game->date : G_MAXUINT,
          other = second->game ? second->game->date : G_MAXUINT;
    return (one < other) - (one > other);
}

static void search_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Search *search = data;
    search->findings = sw_search(search->collection, &search->query, &search->filter, cancellable);
    g_array_sort(search->findings.hits, compare_dates);
    g_task_return_pointer(task, search, free_search);
}

/* An explorer that has gone has cancelled its work, so these callbacks do not reach it. */
static void on_searched(GObject *source, GAsyncResult *result, gpointer data)
{
    Search *search = g_task_propagate_pointer(G_TASK(result), NULL);
    SwExplorer *self = data;
    if (!search)
        return;
    g_clear_pointer(&self->found, free_search);
    self->found = search;
    self->revision++;
    tell(self);
}

static void start_search(SwExplorer *self)
{
    g_cancellable_cancel(self->searching);
    g_clear_object(&self->searching);
    if (!self->collection || !self->position)
        return;
    Search search = {sw_collection_ref(self->collection), sw_position_copy(self->position), self->query,
                     self->filter};
    search.query.position = search.position;
    search.filter.player = g_strdup(self->filter.player);
    if (search.filter.is_person && search.filter.color == SW_EMPTY)
        search.filter.color = sw_position_turn(self->position).color;
    self->searching = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->searching, on_searched, self);
    g_task_set_source_tag(task, start_search);
    g_task_set_task_data(task, g_memdup2(&search, sizeof search), NULL);
    g_task_run_in_thread(task, search_in_thread);
}

static void search_anew(SwExplorer *self)
{
    g_clear_pointer(&self->found, free_search);
    self->revision++;
    start_search(self);
}

void sw_explorer_set_position(SwExplorer *self, const SwPosition *position, const SwNode *node)
{
    gboolean same_board =
        self->position && sw_config_shares_board(&self->position->config, &position->config);
    if (same_board && self->position->config.variant == position->config.variant &&
        sw_position_hash(self->position) == sw_position_hash(position))
        return;
    SwArea region = same_board ? self->query.region : (SwArea){0};
    sw_position_free(self->position);
    self->position = sw_position_copy(position);
    self->query = sw_book_query(self->position, node);
    self->query.region = region;
    search_anew(self);
}

SwArea sw_explorer_get_region(SwExplorer *self)
{
    return self->query.region;
}

void sw_explorer_set_region(SwExplorer *self, SwArea region)
{
    if (memcmp(&region, &self->query.region, sizeof region) == 0)
        return;
    self->query.region = region;
    search_anew(self);
    tell(self);
}

const SwFilter *sw_explorer_get_filter(SwExplorer *self)
{
    return &self->filter;
}

void sw_explorer_set_filter(SwExplorer *self, const SwFilter *filter)
{
    g_autofree char *former = self->filter.player;
    self->filter = *filter;
    self->filter.player = g_strdup(filter->player);
    search_anew(self);
}

/* Reading. */

static void free_reading(gpointer data)
{
    Reading *reading = data;
    g_object_unref(reading->source);
    g_clear_pointer(&reading->former, sw_collection_unref);
    g_free(reading);
}

static void read_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Reading *reading = data;
    GError *error = NULL;
    SwCollection *collection =
        sw_collection_read(reading->source, reading->former, &reading->progress, cancellable, &error);
    if (collection)
        g_task_return_pointer(task, collection, (GDestroyNotify)sw_collection_unref);
    else
        g_task_return_error(task, error);
}

static void drop_reading(SwExplorer *self)
{
    if (self->reading) {
        g_cancellable_cancel(g_task_get_cancellable(self->reading));
        g_object_set_data(G_OBJECT(self->reading), "explorer", NULL);
    }
    g_clear_object(&self->reading);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    self->shows_progress = FALSE;
}

static void on_read(GObject *source, GAsyncResult *result, gpointer unused)
{
    SwExplorer *self = g_object_get_data(G_OBJECT(result), "explorer");
    if (!self)
        return;
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&self->collection, sw_collection_unref);
    self->collection = g_task_propagate_pointer(G_TASK(result), &error);
    g_free(self->error);
    self->error = error ? g_strdup(error->message) : NULL;
    drop_reading(self);
    (error ? search_anew : start_search)(self);
    if (self->is_stale)
        sw_explorer_refresh(self);
    tell(self);
}

static gboolean tell_progress(gpointer data)
{
    SwExplorer *self = data;
    self->shows_progress = TRUE;
    tell(self);
    return G_SOURCE_CONTINUE;
}

void sw_explorer_refresh(SwExplorer *self)
{
    self->is_stale = self->reading != NULL;
    if (self->reading)
        return;
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Reading reading = {g_object_ref(self->source),
                       self->collection ? sw_collection_ref(self->collection) : NULL};
    self->reading = g_task_new(NULL, cancellable, on_read, NULL);
    g_object_set_data(G_OBJECT(self->reading), "explorer", self);
    g_task_set_source_tag(self->reading, sw_explorer_refresh);
    g_task_set_check_cancellable(self->reading, FALSE);
    g_task_set_task_data(self->reading, g_memdup2(&reading, sizeof reading), free_reading);
    g_task_run_in_thread(self->reading, read_in_thread);
    self->progress_timer = g_timeout_add(PROGRESS_MS, tell_progress, self);
}

void sw_explorer_cancel(SwExplorer *self)
{
    self->is_stale = FALSE;
    if (self->reading)
        g_cancellable_cancel(g_task_get_cancellable(self->reading));
}

static void on_settled(gpointer data)
{
    SwExplorer *self = data;
    self->settling_timer = 0;
    if (!self->collection || self->collection->is_whole)
        sw_explorer_refresh(self);
}

static void on_files_changed(SwExplorer *self)
{
    if (!self->settling_timer)
        self->settling_timer = g_timeout_add_once(SETTLING_MS, on_settled, self);
}

/* The sources. */

GPtrArray *sw_explorer_list_sources(void)
{
    GPtrArray *sources = g_ptr_array_new_with_free_func(g_object_unref);
    g_auto(GStrv) addresses = g_settings_get_strv(sw_settings(), "collections");
    g_ptr_array_add(sources, sw_library_folder());
    for (char **address = addresses; *address; address++)
        g_ptr_array_add(sources, g_file_new_for_uri(*address));
    return sources;
}

static void store_sources(const GPtrArray *sources)
{
    g_autoptr(GPtrArray) addresses = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (guint i = 1; i < sources->len; i++)
        g_ptr_array_add(addresses, g_file_get_uri(sources->pdata[i]));
    g_settings_set_strv(sw_settings(), "collections", (const char *const *)addresses->pdata);
}

GFile *sw_explorer_get_source(SwExplorer *self)
{
    return self->source;
}

static void follow_source(SwExplorer *self, GFile *source)
{
    drop_reading(self);
    g_set_object(&self->source, source);
    g_clear_pointer(&self->collection, sw_collection_unref);
    g_clear_pointer(&self->error, g_free);
    g_clear_object(&self->monitor);
    self->monitor = g_file_monitor(source, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor)
        g_signal_connect_object(self->monitor, "changed", G_CALLBACK(on_files_changed), self,
                                G_CONNECT_SWAPPED);
    search_anew(self);
    sw_explorer_refresh(self);
}

void sw_explorer_set_source(SwExplorer *self, GFile *source)
{
    g_autoptr(GPtrArray) sources = sw_explorer_list_sources();
    if (!g_ptr_array_find_with_equal_func(sources, source, (GEqualFunc)g_file_equal, NULL)) {
        g_ptr_array_add(sources, g_object_ref(source));
        store_sources(sources);
    }
    g_autofree char *address =
        g_file_equal(source, sources->pdata[0]) ? g_strdup("") : g_file_get_uri(source);
    g_settings_set_string(sw_settings(), "explored-collection", address);
    follow_source(self, source);
    tell(self);
}

static void delete_cache(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    sw_collection_cache_delete(source);
    g_task_return_boolean(task, TRUE);
}

void sw_explorer_forget_source(SwExplorer *self)
{
    g_autoptr(GPtrArray) sources = sw_explorer_list_sources();
    g_autoptr(GTask) task = g_task_new(self->source, NULL, NULL, NULL);
    guint place = 0;
    if (g_ptr_array_find_with_equal_func(sources, self->source, (GEqualFunc)g_file_equal, &place) &&
        place > 0)
        g_ptr_array_remove_index(sources, place);
    store_sources(sources);
    g_task_run_in_thread(task, delete_cache);
    sw_explorer_set_source(self, sources->pdata[0]);
}

const SwCollectionProgress *sw_explorer_get_progress(SwExplorer *self)
{
    return self->shows_progress ? &((Reading *)g_task_get_task_data(self->reading))->progress : NULL;
}

const char *sw_explorer_get_error(SwExplorer *self)
{
    return self->error;
}

const SwCollection *sw_explorer_get_collection(SwExplorer *self)
{
    return self->collection;
}

const SwFindings *sw_explorer_get_findings(SwExplorer *self)
{
    return self->found ? &self->found->findings : NULL;
}

guint sw_explorer_get_revision(SwExplorer *self)
{
    return self->revision;
}

static void finalize(GObject *object)
{
    SwExplorer *self = SW_EXPLORER(object);
    drop_reading(self);
    g_clear_handle_id(&self->settling_timer, g_source_remove);
    g_clear_pointer(&self->collection, sw_collection_unref);
    search_anew(self);
    g_clear_object(&self->monitor);
    g_object_unref(self->source);
    sw_position_free(self->position);
    g_free(self->filter.player);
    g_free(self->error);
    G_OBJECT_CLASS(sw_explorer_parent_class)->finalize(object);
}

static void sw_explorer_class_init(SwExplorerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("changed", SW_TYPE_EXPLORER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sw_explorer_init(SwExplorer *self)
{
}

SwExplorer *sw_explorer_new(void)
{
    SwExplorer *self = g_object_new(SW_TYPE_EXPLORER, NULL);
    g_autofree char *address = g_settings_get_string(sw_settings(), "explored-collection");
    g_autoptr(GFile) source = *address ? g_file_new_for_uri(address) : sw_library_folder();
    follow_source(self, source);
    return self;
}
