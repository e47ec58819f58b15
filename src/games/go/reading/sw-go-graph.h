/* The positions that a reading has met, each stored once. */
#pragma once

#include "sw-go-sets.h"

#include <glib.h>

typedef enum {
    SW_GO_BRANCH_OPEN,
    SW_GO_BRANCH_REFUTED,
    SW_GO_BRANCH_IDLE,   /* refuted, and outside the zone of its refutation, so no better than a pass */
    SW_GO_BRANCH_PRUNED, /* outside the zone of an idle move */
    SW_GO_BRANCH_BARRED, /* the line that led here was too long, or had that position already */
} SwGoBranchState;

typedef struct {
    uint32_t child; /* 0 until the move is tried */
    uint16_t point;
    uint8_t state;
    float doubt; /* how many times less likely to win it looks than the likeliest move */
    float share; /* of the work of refuting all the moves */
} SwGoBranch;

typedef struct {
    uint64_t key;
    SwGoBranch *branches;
    const SwGoSet *zone; /* once there is a winner */
    float to_win;        /* the mover's proof number: the work that its win should still take */
    float to_lose;
    float first_to_win; /* the same two before any move was tried */
    float first_to_lose;
    uint32_t work; /* nodes spent below */
    uint16_t n_branches;
    uint16_t best; /* the winning move, where the mover wins */
    uint8_t winner;
    bool is_sound;
    bool by_standoff; /* the defender's win may end without two eyes */
} SwGoVertex;

typedef struct SwGoGraph SwGoGraph;

SwGoGraph *sw_go_graph_new(void);
void sw_go_graph_free(SwGoGraph *graph);

/* Vertices are numbered from 1 and never move. Gives 0 for an unknown key. */
uint32_t sw_go_graph_find(const SwGoGraph *graph, uint64_t key);
uint32_t sw_go_graph_add(SwGoGraph *graph, uint64_t key);
SwGoVertex *sw_go_graph_vertex(const SwGoGraph *graph, uint32_t number);

/* Memory for branches and zones, which lasts as long as the graph. */
void *sw_go_graph_allocate(SwGoGraph *graph, gsize bytes);
gsize sw_go_graph_bytes(const SwGoGraph *graph);
bool sw_go_graph_is_full(const SwGoGraph *graph);
