#include "sw-load.h"

#include "sw-file.h"
#include "sw-known-encodings.h"
#include "sw-paths.h"
#include "sw-sgf.h"
#include "sw-write.h"

#include <stdlib.h>
#include <string.h>

void sw_load_free(SwLoad *load)
{
    g_clear_pointer(&load->bytes, g_bytes_unref);
    g_clear_pointer(&load->origin, sw_origin_unref);
    g_clear_pointer(&load->records, g_ptr_array_unref);
    g_clear_pointer(&load->parts, g_ptr_array_unref);
    g_clear_pointer(&load->unedited, g_ptr_array_unref);
    g_clear_pointer(&load->draft, sw_draft_unref);
    g_free(load);
}

static GFile *resolve_links(GFile *file)
{
    const char *path = g_file_peek_path(file);
    g_autofree char *real = path ? realpath(path, NULL) : NULL;
    return real ? g_file_new_for_path(real) : g_object_ref(file);
}

/* A library file keeps the library's spelling, even where that leads through a link. */
static GFile *find_real_name(GFile *file)
{
    g_autoptr(GFile) real = resolve_links(file);
    g_autoptr(GFile) library = sw_library_folder();
    g_autoptr(GFile) real_library = resolve_links(library);
    if (!g_file_has_parent(real, real_library))
        return g_steal_pointer(&real);
    g_autofree char *name = g_file_get_basename(real);
    return g_file_get_child(library, name);
}

static GPtrArray *write_parts(GPtrArray *records)
{
    GPtrArray *parts = sw_parts_new();
    for (guint i = 0; i < records->len; i++)
        g_ptr_array_add(parts, sw_sgf_write_part(records->pdata[i]));
    return parts;
}

/* The result has no origin yet. */
static SwLoad *parse(GFile *file, GBytes *bytes, const SwReadOptions *options, GError **error)
{
    GPtrArray *records = sw_records_parse_as_known(file, bytes, options, error);
    if (!records)
        return NULL;
    SwLoad *load = g_new0(SwLoad, 1);
    load->bytes = g_bytes_ref(bytes);
    load->records = records;
    load->unedited = write_parts(records);
    load->parts = sw_parts_copy(load->unedited);
    load->decoding = *sw_records_decoding(records);
    return load;
}

/* What stands around the games is the file's: format 1 left it out of drafts. */
static gboolean take_edits(SwLoad *load, GBytes *bytes, const SwVariant *variant)
{
    g_autoptr(GPtrArray) edited = bytes ? sw_records_parse(bytes, &(SwReadOptions){variant}, NULL) : NULL;
    if (!edited || edited->len != load->records->len)
        return FALSE;
    for (guint i = 0; i < edited->len; i++) {
        SwRecord *record = edited->pdata[i], *original = load->records->pdata[i];
        g_clear_pointer(&record->asides, g_array_unref);
        record->asides = g_steal_pointer(&original->asides);
    }
    g_ptr_array_unref(load->records);
    g_ptr_array_unref(load->parts);
    load->records = g_steal_pointer(&edited);
    load->parts = write_parts(load->records);
    return TRUE;
}

static void take_up_drafts(SwLoad *load)
{
    g_autoptr(GPtrArray) drafts = sw_drafts_claim(load->origin);
    for (guint i = 0; i < drafts->len; i++) {
        SwDraft *draft = drafts->pdata[i];
        g_autoptr(GBytes) bytes =
            !load->draft && sw_draft_is_for(draft, load->origin) ? sw_draft_load(draft) : NULL;
        if (take_edits(load, bytes, NULL))
            load->draft = sw_draft_ref(draft);
        else
            load->rescued_edits |= sw_draft_move_to_library(draft, load->records->pdata[0]);
    }
}

SwLoad *sw_load_file(GFile *file, const char *encoding, GError **error)
{
    g_autoptr(GFile) real = find_real_name(file);
    g_autoptr(GBytes) bytes = sw_file_load(file, NULL, error);
    SwLoad *load = bytes ? parse(real, bytes, &(SwReadOptions){.encoding = encoding}, error) : NULL;
    if (!load)
        return NULL;
    load->origin = sw_origin_new(real, bytes, load->records);
    take_up_drafts(load);
    return load;
}

SwLoad *sw_load_bytes(GBytes *bytes, GError **error)
{
    SwLoad *load = parse(NULL, bytes, NULL, error);
    if (!load)
        return NULL;
    g_autoptr(GFile) file = sw_library_new_file(load->records->pdata[0]);
    load->origin = sw_origin_new(file, NULL, NULL);
    load->is_pasted = TRUE;
    return load;
}

static GStrv split_values(GPtrArray *parts)
{
    g_autoptr(GBytes) whole = sw_parts_join(parts);
    g_autofree char *text = g_strndup(g_bytes_get_data(whole, NULL), g_bytes_get_size(whole));
    return g_strsplit_set(text, "[]", -1);
}

/* The edits, with each of the file's own texts as it reads now. NULL where the two readings do not line up.
 */
static GBytes *reword_edits(const SwLoad *before, const SwLoad *load)
{
    g_auto(GStrv) old = split_values(before->unedited), fresh = split_values(load->unedited);
    if (g_strv_length(old) != g_strv_length(fresh))
        return NULL;
    g_autoptr(GHashTable) rewording = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; old[i]; i++)
        if (!g_str_is_ascii(old[i]))
            g_hash_table_insert(rewording, old[i], fresh[i]);

    g_autoptr(GBytes) edits = sw_parts_join(before->parts);
    const char *at = g_bytes_get_data(edits, NULL);
    g_auto(GStrv) values = split_values(before->parts);
    GString *text = g_string_new(NULL);
    for (char **value = values; *value; at += strlen(*value++) + 1) {
        const char *reworded = g_hash_table_lookup(rewording, *value);
        g_string_append(text, reworded ? reworded : *value);
        if (value[1])
            g_string_append_c(text, at[strlen(*value)]);
    }
    return g_string_free_to_bytes(text);
}

SwLoad *sw_load_again(const SwLoad *before, const SwReadOptions *options, GError **error)
{
    g_autoptr(SwLoad) load = parse(before->origin->file, before->bytes, options, error);
    if (!load)
        return NULL;
    load->is_pasted = before->is_pasted;
    load->origin = sw_origin_new(before->origin->file, before->bytes, load->records);
    /* We have written the file since, or have yet to. */
    if (g_strcmp0(load->origin->checksum, before->origin->checksum) != 0) {
        sw_origin_unref(load->origin);
        load->origin = sw_origin_ref(before->origin);
    }

    g_autoptr(GBytes) edits = before->parts ? sw_parts_join(before->parts) : NULL;
    g_autoptr(GBytes) fitting = !edits ? NULL
                                : load->decoding.encoding == before->decoding.encoding
                                    ? g_bytes_ref(edits)
                                    : reword_edits(before, load);
    if (edits && !take_edits(load, fitting, options->variant)) {
        g_autoptr(GFile) copy = sw_library_new_file(load->records->pdata[0]);
        if (!sw_make_parent_folder(copy, error) || !sw_file_replace(copy, edits, error))
            return NULL;
        load->rescued_edits = TRUE;
    }
    if (options->encoding)
        sw_remember_encoding(before->bytes, options->encoding);
    return g_steal_pointer(&load);
}
