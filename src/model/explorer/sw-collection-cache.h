/* A collection's indexed files, kept in the cache folder. These block, and a failure only costs time. */
#pragma once

#include "sw-indexed-file.h"

/* Of SwIndexedFile. What is damaged, or from another version, is left out. */
GPtrArray *sw_collection_cache_load(GFile *source);
void sw_collection_cache_store(GFile *source, const GPtrArray *files);
void sw_collection_cache_delete(GFile *source);
