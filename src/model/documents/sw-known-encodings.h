/* The encodings that files are known to have, kept by their content. These functions block. */
#pragma once

#include "sw-formats.h"

#include <gio/gio.h>

/*
 * Like sw_records_parse(). Where the options name no encoding, it is the one that the user confirmed for
 * these bytes, or the one in which format 1's library showed this file. `file` and `options` may be NULL.
 */
GPtrArray *sw_records_parse_as_known(GFile *file, GBytes *bytes, const SwReadOptions *options,
                                     GError **error);
/* Failing only means that the user is asked again. */
void sw_remember_encoding(GBytes *bytes, const char *encoding);
