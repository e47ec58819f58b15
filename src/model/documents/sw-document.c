/* The type, and its games. */
#include "sw-document-private.h"
#include "sw-imported-name.h"
#include "sw-paths.h"
#include "sw-write.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(SwDocument, sw_document, G_TYPE_OBJECT)

GFile *sw_document_get_file(SwDocument *self)
{
    return self->origin->file;
}

SwOrigin *sw_document_get_origin(SwDocument *self)
{
    return self->origin;
}

void sw_document_set_origin(SwDocument *self, SwOrigin *origin)
{
    g_clear_pointer(&self->origin, sw_origin_unref);
    self->origin = origin;
    self->revision++;
}

const SwDecoding *sw_document_get_decoding(SwDocument *self)
{
    return &self->decoding;
}

gboolean sw_document_is_in_library(SwDocument *self)
{
    return self->in_library;
}

guint sw_document_count_games(SwDocument *self)
{
    return self->records->len;
}

const SwRecord *sw_document_get_record(SwDocument *self, guint index)
{
    g_return_val_if_fail(SW_IS_DOCUMENT(self) && index < self->records->len, NULL);
    return self->records->pdata[index];
}

static void mark_stale(SwDocument *self, SwGame *game)
{
    sw_document_mark_stale(self, sw_game_get_record(game));
}

static void on_game_changed(SwDocument *self, SwGame *game)
{
    mark_stale(self, game);
    self->revision++;
    if (!self->in_library && !self->modified) {
        self->modified = TRUE;
        g_signal_emit_by_name(self, "changed");
    }
    g_signal_emit_by_name(self, "edited");
}

void sw_document_adopt(SwDocument *self, SwGame *game)
{
    g_hash_table_insert(self->games, (gpointer)sw_game_get_record(game), game);
    g_signal_connect_object(game, "changed", G_CALLBACK(on_game_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(game, "assessed", G_CALLBACK(mark_stale), self, G_CONNECT_SWAPPED);
}

static gboolean is_own_game(SwDocument *self, const SwRecord *record)
{
    g_autofree char *name = g_file_get_basename(self->origin->file);
    return self->in_library && !self->is_pasted && sw_record_was_played_here(record, name);
}

SwGame *sw_document_get_game(SwDocument *self, guint index)
{
    g_return_val_if_fail(SW_IS_DOCUMENT(self) && index < self->records->len, NULL);
    SwRecord *record = self->records->pdata[index];
    if (!g_hash_table_contains(self->games, record))
        sw_document_adopt(self,
                          sw_game_new(record, is_own_game(self, record) ? SW_GAME_LIVE : SW_GAME_STUDY));
    return g_hash_table_lookup(self->games, record);
}

const char *sw_document_get_error(SwDocument *self)
{
    return self->error;
}

gboolean sw_document_is_writing(SwDocument *self)
{
    return self->writing;
}

gboolean sw_document_is_modified(SwDocument *self)
{
    return self->modified;
}

gboolean sw_document_is_discarded(SwDocument *self)
{
    return self->discarded;
}

gboolean sw_document_can_save_in_place(SwDocument *self)
{
    return !self->origin->obstacle;
}

const char *sw_document_take_opening_notice(SwDocument *self)
{
    return g_steal_pointer(&self->opening_notice);
}

/* A window may keep one of the games for longer. */
static void drop_records(SwDocument *self)
{
    for (guint i = 0; i < self->records->len; i++) {
        SwGame *game = g_hash_table_lookup(self->games, self->records->pdata[i]);
        if (game)
            g_signal_handlers_disconnect_by_data(game, self);
        else
            sw_record_free(self->records->pdata[i]);
    }
    g_ptr_array_set_size(self->records, 0);
    g_hash_table_remove_all(self->games);
    g_hash_table_remove_all(self->stale);
    g_clear_pointer(&self->part_writing, sw_sgf_writing_free);
    g_clear_pointer(&self->parts, g_ptr_array_unref);
    g_clear_pointer(&self->unedited, g_ptr_array_unref);
    g_clear_pointer(&self->bytes, g_bytes_unref);
}

static void finalize(GObject *object)
{
    SwDocument *self = SW_DOCUMENT(object);
    drop_records(self);
    g_hash_table_unref(self->games);
    g_hash_table_unref(self->stale);
    g_ptr_array_unref(self->records);
    sw_origin_unref(self->origin);
    g_clear_pointer(&self->draft, sw_draft_unref);
    g_free(self->error);
    G_OBJECT_CLASS(sw_document_parent_class)->finalize(object);
}

static void sw_document_class_init(SwDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("changed", SW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("edited", SW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("reread", SW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("saved", SW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("notice", SW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void sw_document_init(SwDocument *self)
{
    self->records = g_ptr_array_new();
    self->games = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
    self->stale = g_hash_table_new(NULL, NULL);
}

void sw_document_take(SwDocument *self, SwLoad *load)
{
    drop_records(self);
    g_ptr_array_set_free_func(load->records, NULL);
    g_ptr_array_extend_and_steal(self->records, g_steal_pointer(&load->records));
    self->parts = g_steal_pointer(&load->parts);
    self->unedited = g_steal_pointer(&load->unedited);
    self->bytes = g_steal_pointer(&load->bytes);
    sw_document_set_origin(self, g_steal_pointer(&load->origin));
    self->decoding = load->decoding;
    self->is_pasted = load->is_pasted;
    self->in_library = !self->origin->obstacle && sw_library_holds(self->origin->file);
    self->modified = !self->in_library && sw_document_has_edits(self);
    if (load->rescued_edits)
        self->opening_notice = _("Some unsaved edits no longer fit this file, so they went into the library");
}
