/* SGF, our own format for every game. docs/manual/file-formats.md lists its properties. */
#pragma once

#include "sw-record.h"

#define SW_SGF_FORMAT_VERSION 1
/* A kept property of the root, which says that the record is an opening book. */
#define SW_SGF_BOOK "SWBOOK"

/* These write UTF-8, and only read the records, so they may run on any thread while nobody writes. */

/* A file's records, with the prose and the foreign games that it had around them. */
GBytes *sw_sgf_write(GPtrArray *records);
/* One record's part of that. */
GBytes *sw_sgf_write_part(const SwRecord *record);
/* One game and nothing else. */
GBytes *sw_sgf_write_game(const SwRecord *record);

/* Writes a record's part a piece at a time. Once the record has changed, it may only be freed. */
typedef struct SwSgfWriting SwSgfWriting;
SwSgfWriting *sw_sgf_writing_new(const SwRecord *record);
/* Adds about so many bytes. Returns the part once it is whole, and NULL until then. */
GBytes *sw_sgf_writing_go_on(SwSgfWriting *self, gsize bytes);
void sw_sgf_writing_free(SwSgfWriting *self);
