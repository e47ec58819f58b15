#include "sw-indexed-file.h"

#include "sw-archive.h"
#include "sw-book.h"
#include "sw-file.h"
#include "sw-known-encodings.h"
#include "sw-paths.h"
#include "sw-random.h"

#define STAMP_ATTRIBUTES "standard::size,time::modified,time::modified-usec,unix::inode"

typedef struct {
    GByteArray *games;
    GArray *books;
    guint number;
    int *count;
} Reading;

guint64 sw_file_stamp(GFile *file)
{
    g_autoptr(GFileInfo) info = g_file_query_info(file, STAMP_ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    if (!info)
        return 0;
    guint64 stamp = sw_mix(g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE) + 1);
    stamp = sw_mix(stamp + g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_TIME_MODIFIED));
    stamp = sw_mix(stamp + g_file_info_get_attribute_uint32(info, G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC));
    return sw_mix(stamp + g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_UNIX_INODE));
}

static void clear_book(gpointer book)
{
    sw_record_free(((SwIndexedBook *)book)->record);
}

SwIndexedFile *sw_indexed_file_new(GFile *file, guint64 stamp, const char *failure, GBytes *block)
{
    SwIndexedFile *self = g_atomic_rc_box_new(SwIndexedFile);
    *self = (SwIndexedFile){g_object_ref(file), stamp,
                            g_strdup(failure),  g_bytes_ref(block),
                            g_ptr_array_new(),  g_array_new(FALSE, FALSE, sizeof(SwIndexedBook))};
    g_array_set_clear_func(self->books, clear_book);
    gsize size = 0;
    const char *data = g_bytes_get_data(block, &size);
    for (gsize at = 0; at < size; at += ((const SwIndexedGame *)(data + at))->size)
        g_ptr_array_add(self->games, (gpointer)(data + at));
    return self;
}

/* Returns whether the record is still needed. */
static gboolean take_record(const SwRecord *record, gpointer data)
{
    Reading *reading = data;
    gboolean is_book = sw_record_is_book(record);
    if (is_book)
        g_array_append_vals(reading->books, &(SwIndexedBook){(SwRecord *)record, reading->number}, 1);
    else
        sw_game_index_append(reading->games, record, reading->number);
    reading->number++;
    g_atomic_int_inc(reading->count);
    return is_book;
}

SwIndexedFile *sw_indexed_file_read(GFile *file, int *count, GCancellable *cancellable)
{
    guint64 stamp = sw_file_stamp(file);
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) books = g_array_new(FALSE, FALSE, sizeof(SwIndexedBook));
    Reading reading = {g_byte_array_new(), books, 0, count};
    g_autoptr(GBytes) bytes = sw_file_load(file, cancellable, &error);
    /* One game at a time takes little memory. An archive's come from many files, and a library's may be read
     * twice. */
    gboolean streams = bytes && !sw_bytes_are_archive(bytes) && !sw_library_holds(file);
    SwReadOptions options = {
        .keep = streams ? take_record : NULL, .keep_data = &reading, .cancellable = cancellable};
    g_autoptr(GPtrArray) records = bytes ? sw_records_parse_as_known(file, bytes, &options, &error) : NULL;
    for (guint i = reading.number; records && i < records->len; i++)
        take_record(records->pdata[i], &reading);
    if (!records)
        g_byte_array_set_size(reading.games, 0);
    guint size = reading.games->len;
    g_autoptr(GBytes) block =
        g_bytes_new_take(g_realloc(g_byte_array_free(reading.games, FALSE), size), size);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return NULL;

    SwIndexedFile *self = sw_indexed_file_new(file, stamp, error ? error->message : NULL, block);
    for (guint i = 0; records && i < records->len && self->books->len < books->len; i++) {
        const SwIndexedBook *book = &g_array_index(books, SwIndexedBook, self->books->len);
        if (book->record == records->pdata[i]) {
            g_array_append_vals(self->books, book, 1);
            records->pdata[i] = NULL;
        }
    }
    return self;
}

SwIndexedFile *sw_indexed_file_ref(SwIndexedFile *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear_file(gpointer data)
{
    SwIndexedFile *self = data;
    g_object_unref(self->file);
    g_free(self->failure);
    g_bytes_unref(self->block);
    g_ptr_array_unref(self->games);
    g_array_unref(self->books);
}

void sw_indexed_file_unref(SwIndexedFile *self)
{
    g_atomic_rc_box_release_full(self, clear_file);
}
