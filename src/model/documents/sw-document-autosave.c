/* Saving that happens by itself: one write in flight, and the newest state wins. */
#include "sw-document-private.h"
#include "sw-paths.h"
#include "sw-sgf.h"
#include "sw-write.h"

#include <glib/gi18n.h>

/* A game that was only started has no place in the library. */
static gboolean is_blank(SwDocument *self)
{
    const SwRecord *record = self->records->pdata[0];
    SwGame *game = g_hash_table_lookup(self->games, record);
    if (self->records->len > 1 || record->asides || !game || sw_game_get_mode(game) != SW_GAME_LIVE)
        return FALSE;
    const SwContent *root = &record->root->content;
    if (record->root->first_child || root->mover != SW_EMPTY || root->extras->comment ||
        root->extras->marks || !record->id)
        return FALSE;
    g_autoptr(SwPosition) start = sw_position_new_start(&record->config);
    g_autoptr(SwPosition) position = sw_record_position_at(record, record->root);
    return sw_position_hash(start) == sw_position_hash(position);
}

static void become_copy(SwDocument *self)
{
    g_autoptr(GFile) copy = sw_library_new_file(self->records->pdata[0]);
    sw_document_set_origin(self, sw_origin_new(copy, NULL, NULL));
    for (guint i = 0; i < self->records->len; i++) {
        SwRecord *record = self->records->pdata[i];
        if (record->id) {
            sw_record_renew_id(record);
            sw_document_mark_stale(self, record);
        }
    }
    self->dirty = TRUE;
    if (!self->discarded)
        g_signal_emit_by_name(self, "notice",
                              _("Another program changed this game’s file, so play goes on in a copy"));
}

static void on_written(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(SwDocument) self = data;
    g_autoptr(GError) error = NULL;
    SwOrigin *file = NULL;
    gboolean written = sw_write_finish(result, &file, NULL, &error);

    self->writing = FALSE;
    g_clear_pointer(&self->error, g_free);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
        become_copy(self);
    } else if (!written) {
        self->error = g_strdup(error->message);
    } else if (file) {
        sw_document_set_origin(self, file);
        g_clear_pointer(&self->draft, sw_draft_unref);
        g_signal_emit_by_name(self, "saved");
    }
    if (self->dirty)
        sw_document_autosave(self);
    g_signal_emit_by_name(self, "changed");
}

static void start_write(SwDocument *self, const SwWrite *write)
{
    self->writing = TRUE;
    sw_write_async(write, on_written, g_object_ref(self));
}

static void write_library_file(SwDocument *self)
{
    gboolean wanted = !self->discarded && !is_blank(self);
    if (wanted || self->origin->checksum)
        start_write(self, &(SwWrite){wanted ? self->parts : NULL, self->origin->file, .origin = self->origin,
                                     .is_whole = TRUE, .obsolete = self->draft});
    else
        g_clear_pointer(&self->error, g_free);
}

static void write_draft(SwDocument *self)
{
    self->modified = sw_document_has_edits(self) && !self->discarded;
    g_autoptr(SwDraft) obsolete = NULL;
    if (self->draft && !(self->modified && sw_draft_is_for(self->draft, self->origin)))
        obsolete = g_steal_pointer(&self->draft);
    if (self->modified && !self->draft)
        self->draft = sw_draft_new(self->origin);
    if (self->draft || obsolete)
        start_write(self,
                    &(SwWrite){self->draft ? self->parts : NULL, .draft = self->draft, .obsolete = obsolete});
}

static void write_parts(SwDocument *self, gpointer unused)
{
    self->dirty = self->writing = FALSE;
    (self->in_library ? write_library_file : write_draft)(self);
    g_signal_emit_by_name(self, "changed");
}

void sw_document_autosave(SwDocument *self)
{
    self->dirty = self->writing;
    if (self->writing)
        return;
    self->writing = TRUE;
    sw_document_when_current(self, write_parts, NULL);
}

void sw_document_retry(SwDocument *self)
{
    g_return_if_fail(SW_IS_DOCUMENT(self));
    if (self->error)
        sw_document_autosave(self);
}

void sw_document_discard(SwDocument *self)
{
    g_return_if_fail(SW_IS_DOCUMENT(self));
    self->discarded = TRUE;
    self->modified = FALSE;
    g_autoptr(SwDocument) alive = g_object_ref(self);
    sw_document_autosave(alive);
    g_signal_emit_by_name(alive, "changed");
}

static SwDocument *new_saving_itself(void)
{
    SwDocument *self = g_object_new(SW_TYPE_DOCUMENT, NULL);
    g_signal_connect(self, "edited", G_CALLBACK(sw_document_autosave), NULL);
    return self;
}

SwDocument *sw_document_new(SwLoad *load)
{
    SwDocument *self = new_saving_itself();
    self->draft = g_steal_pointer(&load->draft);
    self->opening_notice = self->draft ? _("Your unsaved edits were restored") : NULL;
    sw_document_take(self, load);
    if (self->draft && !self->modified)
        sw_document_autosave(self);
    return self;
}

SwDocument *sw_document_new_for_game(SwGame *game)
{
    SwDocument *self = new_saving_itself();
    const SwRecord *record = sw_game_get_record(game);
    g_ptr_array_add(self->records, (gpointer)record);
    self->parts = sw_parts_new();
    g_ptr_array_add(self->parts, sw_sgf_write_part(record));
    self->unedited = sw_parts_copy(self->parts);
    sw_document_adopt(self, g_object_ref(game));

    g_autoptr(GFile) file = sw_library_new_file(record);
    self->origin = sw_origin_new(file, NULL, NULL);
    self->in_library = TRUE;
    sw_document_autosave(self);
    return self;
}
