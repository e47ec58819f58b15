/*
 * A draft is "<checksum of the file's URI>-<checksum of its content>-<random>.sgf"; format 1 has no random
 * part. Beside it, "<the same>.origin" holds that URI and takes the lock, as the draft itself is replaced.
 */
#include "sw-draft.h"

#include "sw-file.h"
#include "sw-paths.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>

#define CHECKSUM_LENGTH 40
#define NO_LOCK (-1)

struct SwDraft {
    GFile *file;
    char *uri;      /* of the file that was edited */
    char *checksum; /* of that file, before the edits */
    int lock;
};

static SwDraft *draft_named(const char *name, const SwOrigin *origin)
{
    g_autoptr(GFile) folder = sw_drafts_folder();
    SwDraft *draft = g_atomic_rc_box_new(SwDraft);
    *draft = (SwDraft){g_file_get_child(folder, name), g_file_get_uri(origin->file),
                       g_strndup(name + CHECKSUM_LENGTH + 1, CHECKSUM_LENGTH), NO_LOCK};
    return draft;
}

static char *name_prefix(const SwOrigin *origin)
{
    g_autofree char *uri = g_file_get_uri(origin->file);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA1, uri, -1);
}

SwDraft *sw_draft_new(SwOrigin *origin)
{
    g_autofree char *prefix = name_prefix(origin);
    g_autofree char *name =
        g_strdup_printf("%s-%s-%08x%08x.sgf", prefix, origin->checksum, g_random_int(), g_random_int());
    return draft_named(name, origin);
}

SwDraft *sw_draft_ref(SwDraft *draft)
{
    return g_atomic_rc_box_acquire(draft);
}

static void unlock(SwDraft *draft)
{
    if (draft->lock != NO_LOCK)
        g_close(draft->lock, NULL);
    draft->lock = NO_LOCK;
}

static void clear_draft(gpointer data)
{
    SwDraft *draft = data;
    unlock(draft);
    g_object_unref(draft->file);
    g_free(draft->uri);
    g_free(draft->checksum);
}

void sw_draft_unref(SwDraft *draft)
{
    g_atomic_rc_box_release_full(draft, clear_draft);
}

gboolean sw_draft_is_for(const SwDraft *draft, const SwOrigin *origin)
{
    g_autofree char *uri = g_file_get_uri(origin->file);
    return g_str_equal(draft->uri, uri) && g_strcmp0(draft->checksum, origin->checksum) == 0;
}

static char *note_path(const SwDraft *draft)
{
    return g_strconcat(g_file_peek_path(draft->file), ".origin", NULL);
}

/* A file system without locks must not keep a draft from being written. */
static gboolean lock(SwDraft *draft)
{
    g_autofree char *path = note_path(draft);
    draft->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (draft->lock != NO_LOCK && flock(draft->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        unlock(draft);
    return draft->lock != NO_LOCK;
}

static gboolean begin(SwDraft *draft)
{
    g_autoptr(GFile) folder = sw_drafts_folder();
    return draft->lock != NO_LOCK || (g_mkdir_with_parents(g_file_peek_path(folder), 0700) == 0 &&
                                      lock(draft) && write(draft->lock, draft->uri, strlen(draft->uri)) >= 0);
}

gboolean sw_draft_store(SwDraft *draft, GBytes *bytes, GError **error)
{
    if (begin(draft))
        return sw_file_replace(draft->file, bytes, error);
    int failure = errno;
    unlock(draft);
    g_set_error_literal(error, G_IO_ERROR, (int)g_io_error_from_errno(failure), g_strerror(failure));
    return FALSE;
}

GBytes *sw_draft_load(SwDraft *draft)
{
    return sw_file_load(draft->file, NULL, NULL);
}

void sw_draft_delete(SwDraft *draft)
{
    g_autofree char *path = note_path(draft);
    g_file_delete(draft->file, NULL, NULL);
    g_unlink(path);
    unlock(draft);
}

static gboolean move(SwDraft *draft, GFile *target)
{
    if (!g_file_move(draft->file, target, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL))
        return FALSE;
    sw_draft_delete(draft);
    return TRUE;
}

gboolean sw_draft_move_to_library(SwDraft *draft, const SwRecord *record)
{
    g_autoptr(GFile) library = sw_library_folder(), copy = sw_library_new_file(record);
    g_file_make_directory_with_parents(library, NULL, NULL);
    return move(draft, copy);
}

/* The document portal gives one file many paths, of which the old ones may stay. */
static gboolean is_portal_path(GFile *file)
{
    const char *path = g_file_peek_path(file);
    g_autofree char *own = g_build_filename(g_get_user_runtime_dir(), "doc", "*", NULL);
    return path && (g_pattern_match_simple(own, path) || g_str_has_prefix(path, "/run/flatpak/doc/"));
}

/* Whether the file that was edited is still there as it was, which makes the one being opened a mere copy. */
static gboolean keeps_its_file(const SwDraft *draft)
{
    g_autofree char *path = note_path(draft), *uri = NULL;
    if (!g_file_get_contents(path, &uri, NULL, NULL) || !*uri)
        return FALSE;
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    g_autoptr(GBytes) bytes = is_portal_path(file) ? NULL : sw_file_load(file, NULL, NULL);
    g_autofree char *checksum = bytes ? sw_checksum(bytes) : NULL;
    return g_strcmp0(checksum, draft->checksum) == 0;
}

static SwDraft *claim(const char *name, const char *prefix, SwOrigin *origin)
{
    if (!g_str_has_suffix(name, ".sgf") || strlen(name) <= 2 * CHECKSUM_LENGTH + 1)
        return NULL;
    g_autoptr(SwDraft) draft = draft_named(name, origin);
    gboolean has_name = g_str_has_prefix(name, prefix);
    /* An import copies a file as it is, and the edits are not the copy's. */
    gboolean was_renamed = !has_name && g_str_equal(draft->checksum, origin->checksum) &&
                           !sw_library_holds(origin->file) && !keeps_its_file(draft);
    if (!(has_name || was_renamed) || !lock(draft))
        return NULL;
    if (!g_str_equal(draft->checksum, origin->checksum))
        return g_steal_pointer(&draft);

    /* From here on its name and its note speak of this file. */
    g_autoptr(SwDraft) own = sw_draft_new(origin);
    if (begin(own) && move(draft, own->file))
        return g_steal_pointer(&own);
    sw_draft_delete(own);
    return g_steal_pointer(&draft);
}

static gint64 time_of(gconstpointer item)
{
    GStatBuf facts = {0};
    g_stat(g_file_peek_path((*(SwDraft *const *)item)->file), &facts);
    return facts.st_mtim.tv_sec * G_USEC_PER_SEC + facts.st_mtim.tv_nsec / 1000;
}

static int compare_ages(gconstpointer a, gconstpointer b)
{
    return (time_of(a) < time_of(b)) - (time_of(a) > time_of(b));
}

GPtrArray *sw_drafts_claim(SwOrigin *origin)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func((GDestroyNotify)sw_draft_unref);
    g_autoptr(GFile) folder = sw_drafts_folder();
    g_autoptr(GDir) listing = g_dir_open(g_file_peek_path(folder), 0, NULL);
    g_autofree char *prefix = name_prefix(origin);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        SwDraft *draft = claim(name, prefix, origin);
        if (draft)
            g_ptr_array_add(drafts, draft);
    }
    g_ptr_array_sort(drafts, compare_ages);
    return drafts;
}
