#include "monkey.h"

#include "sw-file.h"
#include "sw-formats.h"
#include "sw-library-delete.h"
#include "sw-paths.h"
#include "sw-test.h"

#include <glib/gstdio.h>
#include <string.h>

#define STUDY                                                                                                \
    "(;GM[1]SZ[9]KM[7]AB[cc]C[Find it](;B[aa]C[No];W[bb])(;B[ee];W[ef](;B[ff])(;B[df]TR[df]))(;B[gg]))"
#define COLLECTION                                                                                           \
    "Club notes\n" STUDY "(;GM[2]SZ[8];B[dc])\n(;GM[4]SZ[15]RU[Renju];B[hh];W[hi];B[ii])\nThe end"

/* Each goes into the home and, if it is SGF, into the library. */
static const struct {
    const char *name, *text;
    gboolean is_fixed; /* nothing may ever change it */
} samples[] = {
    {"problems.sgf", "(;SZ[9](;AB[ba]AW[aa]C[Black to play];B[ab]C[Correct])(;AB[ha]AW[ia]PL[W]))"},
    {"study.sgf", STUDY},
    {"collection.sgf", COLLECTION},
    {"counted.sgf", "(;GM[1]SZ[5]RU[Japanese]KM[0.5]RE[B+R];B[cc];W[bb];B[cb];W[bc];B[];W[])"},
    {"reviewed.sgf",
     "(;GM[1]SZ[9]KM[7]RE[W+R]SWREVIEW[chance=0.5];B[aa]SWREVIEW[chance=0.1][grade=blunder][loss=0.4][best=E5 C3]"
     ";W[ii]SWREVIEW[chance=0.5][grade=blunder][loss=0.4][best=E5])"},
    {"unsure.sgf", "(;GM[4]SZ[15];B[hh];W[ii];B[hi];W[ij];B[hj])"},
    {"polish.sgf", "(;SZ[9]KM[7]PW[Pawe\xB3];B[ee];W[cc])"},
    {"cut.sgf", "(;GM[1]SZ[9];B[ee];W[zz];B[cc]C[cut", TRUE},
    {"newer.sgf", "(;SWFORMAT[99]SZ[9];B[ee];W[cc])", TRUE},
    {"ataxx.pgn", "[Event \"a\"]\n1. g2 {Solid} a2 (1... b2) 2. g2e3 *\n", TRUE},
};

typedef struct {
    gsize nodes, asides;
} Size;

typedef struct {
    Size least;
    GBytes *seen; /* its content at the last check */
    gboolean is_fixed;
} Entry;

/* Both by path. A pasted game is shown before it has a file. */
static GHashTable *entries, *first_shown_nodes;

static void free_entry(gpointer data)
{
    g_clear_pointer(&((Entry *)data)->seen, g_bytes_unref);
    g_free(data);
}

void ledger_open(void)
{
    entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_entry);
    first_shown_nodes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* A review replaces its own lines. */
static void measure(const SwRecord *record, Size *size)
{
    for (const SwNode *node = record->root; node; node = sw_node_walk(node, record->root))
        size->nodes += !node->content.from_review;
    size->asides += record->asides ? record->asides->len : 0;
}

static Entry *entry_for(const char *path)
{
    if (!g_hash_table_contains(entries, path))
        g_hash_table_insert(entries, g_strdup(path), g_new0(Entry, 1));
    return g_hash_table_lookup(entries, path);
}

static void put(const char *folder, const char *name, GBytes *bytes, gboolean is_fixed)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (g_hash_table_contains(entries, path))
        return;
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(
        g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL));
    entry_for(path)->is_fixed = is_fixed;
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(a, b);
}

GFile *ledger_pick_file(SwRandom *random)
{
    g_autoptr(GFile) library = sw_library_folder();
    for (guint i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(samples[i].text, strlen(samples[i].text));
        put(g_get_home_dir(), samples[i].name, bytes, samples[i].is_fixed);
        if (g_str_has_suffix(samples[i].name, ".sgf"))
            put(g_file_peek_path(library), samples[i].name, bytes, samples[i].is_fixed);
    }
    g_autoptr(GBytes) archive =
        sw_test_archive("tar", "a.sgf", g_bytes_new_static(STUDY, strlen(STUDY)), NULL);
    put(g_get_home_dir(), "games.tar", archive, TRUE);
    ledger_check();

    g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(entries), compare_paths);
    return g_file_new_for_path(g_list_nth_data(paths, sw_random_below(random, g_hash_table_size(entries))));
}

static const char *path_of(SwDocument *document)
{
    return g_file_peek_path(sw_document_get_file(document));
}

static gsize count_nodes(SwDocument *document)
{
    Size size = {0};
    for (guint i = 0; i < sw_document_count_games(document); i++)
        measure(sw_document_get_record(document, i), &size);
    return size.nodes;
}

static void allow_down_to(SwDocument *document, gsize nodes)
{
    Entry *entry = g_hash_table_lookup(entries, path_of(document));
    if (entry)
        entry->least.nodes = MIN(entry->least.nodes, nodes);
}

void ledger_note_shown(SwDocument *document)
{
    if (!g_hash_table_contains(first_shown_nodes, path_of(document)))
        g_hash_table_insert(first_shown_nodes, g_strdup(path_of(document)),
                            GSIZE_TO_POINTER(count_nodes(document)));
}

void ledger_allow(SwDocument *document)
{
    allow_down_to(document, count_nodes(document));
}

void ledger_allow_undoing_edits(SwDocument *document)
{
    ledger_note_shown(document);
    allow_down_to(document, GPOINTER_TO_SIZE(g_hash_table_lookup(first_shown_nodes, path_of(document))));
}

static gboolean was_deleted_by_user(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autoptr(GFile) deleted = sw_deleted_folder();
    g_autoptr(GDir) batches = g_dir_open(g_file_peek_path(deleted), 0, NULL);
    for (const char *batch; batches && (batch = g_dir_read_name(batches));) {
        g_autofree char *kept = g_build_filename(g_file_peek_path(deleted), batch, name, NULL);
        if (g_file_test(kept, G_FILE_TEST_EXISTS))
            return TRUE;
    }
    /* It may be on its way back. */
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* Returns whether the file is gone. */
static gboolean check_file(gpointer path, gpointer data, gpointer unused)
{
    Entry *entry = data;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) bytes = sw_file_load(file, NULL, NULL);
    if (!bytes && entry->least.nodes > 1 && !was_deleted_by_user(path))
        g_error("%s is gone", (char *)path);
    if (!bytes || (entry->seen && g_bytes_equal(bytes, entry->seen)))
        return !bytes;
    if (entry->seen && entry->is_fixed)
        g_error("%s was changed", (char *)path);

    g_autoptr(GPtrArray) records = sw_records_parse(bytes, NULL, NULL);
    g_assert_nonnull(records);
    Size size = {0};
    for (guint i = 0; i < records->len; i++)
        measure(records->pdata[i], &size);
    if (size.nodes < entry->least.nodes || size.asides < entry->least.asides)
        g_error("%s has shrunk from %zu to %zu nodes, and from %zu to %zu asides", (char *)path,
                entry->least.nodes, size.nodes, entry->least.asides, size.asides);
    /* Undo may take a study back to how it was found, so only a game with an id ratchets. */
    if (!entry->seen || ((SwRecord *)records->pdata[0])->id)
        entry->least = size;
    g_clear_pointer(&entry->seen, g_bytes_unref);
    entry->seen = g_steal_pointer(&bytes);
    return FALSE;
}

void ledger_check(void)
{
    g_autoptr(GFile) library = sw_library_folder();
    g_autoptr(GDir) listing = g_dir_open(g_file_peek_path(library), 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(g_file_peek_path(library), name, NULL);
        if (*name != '.')
            entry_for(path);
    }
    g_hash_table_foreach_remove(entries, check_file, NULL);
}

static gboolean remove_file(gpointer path, gpointer entry, gpointer unused)
{
    g_unlink(path);
    return TRUE;
}

void ledger_clear(void)
{
    g_hash_table_foreach_remove(entries, remove_file, NULL);
    g_hash_table_remove_all(first_shown_nodes);
}
