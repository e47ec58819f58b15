/* Go behind the rules interface. The engine reads these positions too. */
#pragma once

#include "sw-go-board.h"
#include "sw-go-history.h"
#include "sw-go-terms.h"
#include "sw-rules.h"

typedef struct {
    SwPosition base;
    SwGoTerms terms;
    SwGoBoard board;
    SwGoHistory history;
    guint moves_since_pass;
    bool endless; /* the same situation has come up three times with no pass between */
    bool accepted;
    SwGoSet dead;
} SwGoPosition;

extern const SwRules sw_go_rules;

static inline const SwGoPosition *sw_go_position(const SwPosition *position)
{
    return (const SwGoPosition *)position;
}

/* Between the interface's points and the board's. A pass has no point, so it goes back as a move. */
static inline int sw_go_point_from(const SwGoBoard *board, SwPoint point)
{
    return point == SW_NO_POINT ? SW_GO_PASS
                                : sw_go_point(board, sw_point_column(point), sw_point_row(point));
}

static inline SwPoint sw_go_point_to(const SwGoBoard *board, int point)
{
    return sw_point(sw_go_column(board, point), sw_go_row(board, point));
}

static inline SwMove sw_go_move_to(const SwGoBoard *board, int point)
{
    return point == SW_GO_PASS ? SW_PASS : sw_move_to(sw_go_point_to(board, point));
}

SwPointSet sw_go_set_to(const SwGoBoard *board, const SwGoSet *set);
