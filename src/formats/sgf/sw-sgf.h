/* SGF, our own format for every game. docs/manual/file-formats.md lists its properties. */
#pragma once

#include "sw-record.h"

#define SW_SGF_FORMAT_VERSION 1

/* These write UTF-8, and only read the records, so they may run on any thread while nobody writes. */

/* A file's records, with the prose and the foreign games that it had around them. */
GBytes *sw_sgf_write(GPtrArray *records);
/* One record's part of that. */
GBytes *sw_sgf_write_part(const SwRecord *record);
/* One game and nothing else. */
GBytes *sw_sgf_write_game(const SwRecord *record);

/* A node's name, its author's judgements and the game comment, translated; or NULL. */
char *sw_node_dup_annotation(const SwNode *node);
