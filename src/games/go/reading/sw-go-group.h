/* Finds, from the stones alone, which chains stand together and where their fight takes place. */
#pragma once

#include "sw-go-sets.h"

typedef struct {
    SwGoSet stones;
    int size;
    int heart;      /* a stone of the chain that the group can least afford to lose */
    SwGoSet inside; /* the stones, their eye space, the enemies shut in with them, and the gaps in the wall */
    SwGoSet field;  /* `inside` and a margin, beyond which a chain has got out */
    SwGoSet havens; /* friends that stand in the open, so that joining them is a way out */
    bool is_free;   /* the group stands in the open itself */
    int room;       /* how many points of `inside` are empty */
} SwGoGroup;

SwGoGroup sw_go_find_group(const SwGoBoard *board, int stone);
