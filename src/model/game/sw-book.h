/* Opening books, in which a position is found in any orientation and by any order of moves. */
#pragma once

#include "sw-disguise.h"
#include "sw-record.h"

/* It says that it is one, or it is nobody's game and branches often. Quick for a record of any size. */
gboolean sw_record_is_book(const SwRecord *record);

/* A node that has the position searched for, once that is disguised. */
typedef struct {
    SwNode *node;
    SwDisguise disguise;
} SwTwin;

typedef struct {
    const SwPosition *position;
    SwPointSet played[2]; /* by sw_side(): where stones stood on the way to it, which may since have gone */
    SwArea region;        /* the stones outside it are left out, and so is the side to move */
} SwBookQuery;

/* `node` led to the position, or is NULL. */
SwBookQuery sw_book_query(const SwPosition *position, const SwNode *node);
/* Of SwTwin, each node once and as little disguised as it can be. It looks only down lines that may fit. */
GArray *sw_book_find(const SwRecord *book, const SwBookQuery *query);

typedef struct {
    SwMove move; /* as in the position searched for */
    SwColor mover;
    const char *label; /* the book's, or NULL */
    gboolean is_marked;
} SwBookMove;

/* Of SwBookMove: what follows the twins, each move once. */
GArray *sw_book_list_moves(const GArray *twins, const SwConfig *config);
