/* What a handout says, which sw-handout.c gathers and sw-handout-pages.c lays out. */
#pragma once

#include "sw-handout.h"
#include "sw-scene.h"

typedef enum {
    SW_BLOCK_TITLE, /* these two span a new page */
    SW_BLOCK_SUBTITLE,
    SW_BLOCK_FIGURE,
    SW_BLOCK_NOTE,
    SW_BLOCK_TEXT,
} SwBlockKind;

typedef struct {
    SwBlockKind kind;
    char *lead; /* in bold, before the text; or NULL */
    char *text; /* under a figure's board, it is the caption */
    SwScene *scene;
    SwArea shown;
    gboolean is_small;
} SwBlock;

struct SwHandout {
    GArray *blocks;
    guint figures;
    GArray *pieces; /* of the pages, once it is paginated */
    double width, height;
};
