/* Where the nodes of a record lie in a graph: each line runs down a column, and variations branch to the
 * side. */
#pragma once

#include "sw-node.h"

/* In a larger tree only one line is open, and each of its branches is folded into its first node. */
#define SW_TREE_MOST_UNFOLDED 20000

typedef struct {
    SwNode *node;
    guint column, parent_column;
    gboolean is_folded; /* it has children that are not laid out */
} SwTreePlace;

typedef struct {
    GArray *places;     /* by row, and then by column */
    GArray *row_starts; /* each row's first place, and then the number of places */
    guint rows, columns;
    gboolean folds;
} SwTreeLayout;

/* `end` is that of the line that is open. */
SwTreeLayout *sw_tree_layout_new(SwNode *root, const SwNode *end);
void sw_tree_layout_free(SwTreeLayout *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwTreeLayout, sw_tree_layout_free)

/* The places of a row, from the left. */
const SwTreePlace *sw_tree_layout_get_row(const SwTreeLayout *self, guint row, guint *count);
/* NULL where the row does not have the node. */
const SwTreePlace *sw_tree_layout_find(const SwTreeLayout *self, guint row, const SwNode *node);
