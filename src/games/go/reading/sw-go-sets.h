/* Sets of points, as the reading combines and walks them. */
#pragma once

#include "sw-go-board.h"

enum {
    SW_GO_SET_WORDS = sizeof(SwGoSet) / sizeof(uint64_t)
};

/* A set that also keeps its points in the order of their arrival, as a flood needs. */
typedef struct {
    SwGoSet set;
    int count;
    uint16_t points[SW_GO_MAX_POINTS];
} SwGoList;

static inline void sw_go_list_clear(SwGoList *list)
{
    list->set = (SwGoSet){0};
    list->count = 0;
}

static inline bool sw_go_list_add(SwGoList *list, int point)
{
    if (!sw_go_set_add(&list->set, point))
        return false;
    list->points[list->count++] = point;
    return true;
}

static inline void sw_go_list_add_chain(SwGoList *list, const SwGoBoard *board, int stone)
{
    SW_GO_FOR_EACH_STONE (board, stone, member)
        sw_go_list_add(list, member);
}

static inline void sw_go_set_join(SwGoSet *set, const SwGoSet *other)
{
    for (int word = 0; word < SW_GO_SET_WORDS; word++)
        set->bits[word] |= other->bits[word];
}

static inline void sw_go_set_intersect(SwGoSet *set, const SwGoSet *other)
{
    for (int word = 0; word < SW_GO_SET_WORDS; word++)
        set->bits[word] &= other->bits[word];
}

/* The first member after `point`, or SW_GO_PASS. */
static inline int sw_go_set_next(const SwGoSet *set, int point)
{
    int word = (point + 1) >> 6;
    uint64_t bits = set->bits[word] & UINT64_MAX << ((point + 1) & 63);

    while (bits == 0) {
        if (++word == SW_GO_SET_WORDS)
            return SW_GO_PASS;
        bits = set->bits[word];
    }
    return word * 64 + __builtin_ctzll(bits);
}

#define SW_GO_FOR_EACH_MEMBER(set, point)                                                                    \
    for (int(point) = sw_go_set_next(set, 0); (point) != SW_GO_PASS; (point) = sw_go_set_next(set, point))

static inline int sw_go_count_neighbors(const SwGoBoard *board, int point, int color)
{
    int count = 0;

    SW_GO_FOR_EACH_NEIGHBOR (board, point, neighbor)
        count += sw_go_color(board, neighbor) == color;
    return count;
}
