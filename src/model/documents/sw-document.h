/*
 * The games of one file, and the saving of them. A library game saves itself after every change. Any other
 * file changes only when it is saved, and until then its edits wait in a draft. All disk work is in threads.
 *
 * Signals:
 *   changed          its file, its error or whether it has unsaved edits is different
 *   notice (string)  something happened to the file that the user should hear of
 *   reread           it has new games in place of the old ones
 *   saved            a library game reached the disk, or left it
 */
#pragma once

#include "sw-game.h"
#include "sw-origin.h"

#define SW_TYPE_DOCUMENT (sw_document_get_type())
G_DECLARE_FINAL_TYPE(SwDocument, sw_document, SW, DOCUMENT, GObject)

/* A library game has its file before anything is in it. */
GFile *sw_document_get_file(SwDocument *self);
/* For whatever else writes its games to a file. */
SwOrigin *sw_document_get_origin(SwDocument *self);
gboolean sw_document_is_in_library(SwDocument *self);
guint sw_document_count_games(SwDocument *self);
/* Cheap, for listing a collection. */
const SwRecord *sw_document_get_record(SwDocument *self, guint index);
SwGame *sw_document_get_game(SwDocument *self, guint index);

/* A game as SGF, with whatever its file has around it. */
void sw_document_dup_sgf_async(SwDocument *self, guint index, GAsyncReadyCallback callback, gpointer data);
GBytes *sw_document_dup_sgf_finish(SwDocument *self, GAsyncResult *result);

/* What the user should hear on opening it, once; or NULL. */
const char *sw_document_take_opening_notice(SwDocument *self);

/* Why the last automatic save failed, or NULL. The next change tries again. */
const char *sw_document_get_error(SwDocument *self);
void sw_document_retry(SwDocument *self);
/* Whether an automatic save is on its way to the disk. */
gboolean sw_document_is_writing(SwDocument *self);

/* Only outside the library: whether the file lacks edits made here. */
gboolean sw_document_is_modified(SwDocument *self);
/* Whether the file can take those edits and lose nothing. */
gboolean sw_document_can_save_in_place(SwDocument *self);
/* Deletes the draft, or the library file, and saves nothing from here on. */
void sw_document_discard(SwDocument *self);
gboolean sw_document_is_discarded(SwDocument *self);

/*
 * Writes SGF to a file of the user's choice: the whole document, or where `end` is given, the line of `game`
 * up to that node. Outside the library, a whole save makes that file the document's own.
 */
void sw_document_save_async(SwDocument *self, GFile *file, SwGame *game, const SwNode *end,
                            GAsyncReadyCallback callback, gpointer data);
gboolean sw_document_save_finish(SwDocument *self, GAsyncResult *result, GError **error);

const SwDecoding *sw_document_get_decoding(SwDocument *self);
/* For a document that was read. NULL leaves the variant or the encoding as it is; an encoding is then no
 * guess. */
void sw_document_reread_async(SwDocument *self, const SwVariant *variant, const char *encoding,
                              GAsyncReadyCallback callback, gpointer data);
gboolean sw_document_reread_finish(SwDocument *self, GAsyncResult *result, GError **error);
