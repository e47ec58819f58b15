#include "sw-tree-layout.h"

#define LANES 16

typedef struct {
    SwTreePlace place;
    guint row;
} Entry;

typedef struct {
    GPtrArray *open;   /* the line that is open, by row; NULL where all are */
    GArray *waiting;   /* of Entry: the first nodes of variations, the next to be placed last */
    GArray *placed;    /* of Entry */
    GArray *next_free; /* by row: the first column that nothing takes */
    GArray *lane_ends; /* by column, from 1: the first row from which no plain variation of the main line has
                          it */
} Builder;

static gboolean is_open(const Builder *builder, const SwNode *node, guint row)
{
    return !builder->open || (row < builder->open->len && builder->open->pdata[row] == node);
}

static guint *next_free(Builder *builder, guint row)
{
    g_array_set_size(builder->next_free, MAX(builder->next_free->len, row + 1));
    return &g_array_index(builder->next_free, guint, row);
}

static void put_line(Builder *builder, Entry entry, guint column)
{
    for (SwNode *node = entry.place.node; node; entry.row++) {
        gboolean opens = is_open(builder, node, entry.row);
        entry.place = (SwTreePlace){node, column, entry.place.parent_column, !opens && node->first_child};
        g_array_append_val(builder->placed, entry);
        guint *free_column = next_free(builder, entry.row);
        *free_column = MAX(*free_column, column + 1);
        for (SwNode *child = opens ? sw_node_last_child(node) : NULL; child && child != node->first_child;
             child = sw_node_previous_sibling(child))
            g_array_append_vals(builder->waiting, &(Entry){{child, 0, column}, entry.row + 1}, 1);
        entry.place.parent_column = column;
        node = opens ? node->first_child : NULL;
    }
}

/* A line takes the first column that is free all along it, so that no links cross. */
static void place_line(Builder *builder, Entry entry)
{
    guint column = entry.place.parent_column + 1, row = entry.row;
    for (const SwNode *node = entry.place.node; node;
         node = is_open(builder, node, row++) ? node->first_child : NULL) {
        guint wanted = *next_free(builder, row);
        column = MAX(column, wanted);
    }
    put_line(builder, entry, column);
}

/*
 * A commented game has a variation at nearly every move, and each would push all the earlier ones further
 * out. So one without forks takes the first lane that is free, even where its link then crosses another.
 */
static gboolean place_in_lane(Builder *builder, Entry entry)
{
    guint end = entry.row, lane = 0;
    for (const SwNode *node = entry.place.node; node; node = node->first_child, end++)
        if (sw_node_is_fork(node))
            return FALSE;
    guint *ends = (guint *)builder->lane_ends->data;
    while (lane < builder->lane_ends->len && ends[lane] > entry.row)
        lane++;
    if (lane == builder->lane_ends->len)
        return FALSE;
    ends[lane] = end + 1;
    put_line(builder, entry, lane + 1);
    return TRUE;
}

static void fill_lanes(Builder *builder)
{
    g_autoptr(GArray) variations = builder->waiting;
    builder->waiting = g_array_new(FALSE, FALSE, sizeof(Entry));
    const Entry *entries = (const Entry *)variations->data;
    /* They come from the top, and at each fork the last child first. */
    for (guint first = 0, end = 0; first < variations->len; first = end) {
        while (end < variations->len && entries[end].row == entries[first].row)
            end++;
        guint next = end;
        while (next > first && place_in_lane(builder, entries[next - 1]))
            next--;
        g_array_append_vals(builder->waiting, &entries[first], next - first);
    }
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    const Entry *first = a, *second = b;
    return first->row != second->row
               ? (first->row > second->row) - (first->row < second->row)
               : (first->place.column > second->place.column) - (first->place.column < second->place.column);
}

static void sort_by_row(SwTreeLayout *self, GArray *placed)
{
    g_array_sort(placed, compare_entries);
    self->row_starts = g_array_new(FALSE, FALSE, sizeof(guint));
    self->places = g_array_sized_new(FALSE, FALSE, sizeof(SwTreePlace), placed->len);
    for (guint i = 0; i < placed->len; i++) {
        const Entry *entry = &g_array_index(placed, Entry, i);
        if (entry->row == self->row_starts->len)
            g_array_append_val(self->row_starts, i);
        g_array_append_val(self->places, entry->place);
        self->columns = MAX(self->columns, entry->place.column + 1);
    }
    self->rows = self->row_starts->len;
    g_array_append_val(self->row_starts, placed->len);
}

SwTreeLayout *sw_tree_layout_new(SwNode *root, const SwNode *end)
{
    SwTreeLayout *self = g_new0(SwTreeLayout, 1);
    self->folds = sw_node_counts_over(root, SW_TREE_MOST_UNFOLDED);
    g_autoptr(GPtrArray) open = self->folds ? sw_node_path(end) : NULL;
    g_autoptr(GArray) placed = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_autoptr(GArray) free_columns = g_array_new(FALSE, TRUE, sizeof(guint));
    g_autoptr(GArray) lane_ends = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(guint)), LANES);
    Builder builder = {open, g_array_new(FALSE, FALSE, sizeof(Entry)), placed, free_columns, lane_ends};
    put_line(&builder, (Entry){{root}}, 0);
    if (!self->folds)
        fill_lanes(&builder);
    g_autoptr(GArray) waiting = builder.waiting;
    while (waiting->len > 0) {
        Entry entry = g_array_index(waiting, Entry, waiting->len - 1);
        g_array_set_size(waiting, waiting->len - 1);
        place_line(&builder, entry);
    }
    sort_by_row(self, placed);
    return self;
}

void sw_tree_layout_free(SwTreeLayout *self)
{
    g_array_unref(self->places);
    g_array_unref(self->row_starts);
    g_free(self);
}

const SwTreePlace *sw_tree_layout_get_row(const SwTreeLayout *self, guint row, guint *count)
{
    const guint *starts = (const guint *)self->row_starts->data;
    *count = row < self->rows ? starts[row + 1] - starts[row] : 0;
    return &g_array_index(self->places, SwTreePlace, starts[MIN(row, self->rows)]);
}

const SwTreePlace *sw_tree_layout_find(const SwTreeLayout *self, guint row, const SwNode *node)
{
    guint count = 0;
    const SwTreePlace *places = sw_tree_layout_get_row(self, row, &count);
    for (guint i = 0; i < count; i++)
        if (places[i].node == node)
            return &places[i];
    return NULL;
}
