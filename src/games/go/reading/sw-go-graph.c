#include "sw-go-graph.h"

enum {
    BLOCK_BYTES = 1 << 16,
    VERTICES_PER_BLOCK = 1 << 10,
    MAX_BLOCKS = 4096, /* 256 MB */
};

struct SwGoGraph {
    GPtrArray *blocks;
    char *spare;
    gsize spare_bytes;
    SwGoVertex *vertices[MAX_BLOCKS];
    uint32_t n_vertices;
    uint32_t *slots; /* vertex numbers by key, at most half full */
    uint32_t mask;
};

SwGoGraph *sw_go_graph_new(void)
{
    SwGoGraph *graph = g_new0(SwGoGraph, 1);

    graph->blocks = g_ptr_array_new_with_free_func(g_free);
    graph->mask = VERTICES_PER_BLOCK - 1;
    graph->slots = g_new0(uint32_t, graph->mask + 1);
    return graph;
}

void sw_go_graph_free(SwGoGraph *graph)
{
    g_ptr_array_unref(graph->blocks);
    g_free(graph->slots);
    g_free(graph);
}

static void *add_block(SwGoGraph *graph, gsize bytes)
{
    g_ptr_array_add(graph->blocks, g_malloc(bytes));
    return graph->blocks->pdata[graph->blocks->len - 1];
}

void *sw_go_graph_allocate(SwGoGraph *graph, gsize bytes)
{
    if (bytes > graph->spare_bytes || !graph->spare) {
        graph->spare = add_block(graph, BLOCK_BYTES);
        graph->spare_bytes = BLOCK_BYTES;
    }
    graph->spare_bytes -= bytes;
    return graph->spare + graph->spare_bytes;
}

gsize sw_go_graph_bytes(const SwGoGraph *graph)
{
    return (gsize)graph->blocks->len * BLOCK_BYTES + graph->mask * sizeof *graph->slots;
}

bool sw_go_graph_is_full(const SwGoGraph *graph)
{
    return graph->blocks->len >= MAX_BLOCKS;
}

SwGoVertex *sw_go_graph_vertex(const SwGoGraph *graph, uint32_t number)
{
    return &graph->vertices[(number - 1) / VERTICES_PER_BLOCK][(number - 1) % VERTICES_PER_BLOCK];
}

static uint32_t *find_slot(const SwGoGraph *graph, uint64_t key)
{
    uint32_t slot = key & graph->mask;

    while (graph->slots[slot] != 0 && sw_go_graph_vertex(graph, graph->slots[slot])->key != key)
        slot = (slot + 1) & graph->mask;
    return &graph->slots[slot];
}

uint32_t sw_go_graph_find(const SwGoGraph *graph, uint64_t key)
{
    return *find_slot(graph, key);
}

static void grow_slots(SwGoGraph *graph)
{
    g_free(graph->slots);
    graph->mask = 4 * graph->mask + 3;
    graph->slots = g_new0(uint32_t, graph->mask + 1);
    for (uint32_t number = 1; number <= graph->n_vertices; number++)
        *find_slot(graph, sw_go_graph_vertex(graph, number)->key) = number;
}

uint32_t sw_go_graph_add(SwGoGraph *graph, uint64_t key)
{
    if (2 * graph->n_vertices > graph->mask)
        grow_slots(graph);
    if (graph->n_vertices % VERTICES_PER_BLOCK == 0)
        graph->vertices[graph->n_vertices / VERTICES_PER_BLOCK] =
            add_block(graph, VERTICES_PER_BLOCK * sizeof(SwGoVertex));
    *find_slot(graph, key) = ++graph->n_vertices;
    *sw_go_graph_vertex(graph, graph->n_vertices) = (SwGoVertex){.key = key};
    return graph->n_vertices;
}
