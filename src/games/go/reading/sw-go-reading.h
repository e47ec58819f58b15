/* Local reading: whether a chain can be captured, and whether a group lives. It needs only a board, may run
 * on any thread, and gives the same answer for the same board and number of nodes. */
#pragma once

#include "sw-go-group.h"

enum {
    SW_GO_MAX_READ_LINE = 64
};

/* What becomes of a chain when both sides play their best for and against it. */
typedef enum {
    SW_GO_FATE_UNKNOWN, /* the nodes ran out */
    SW_GO_FATE_ALIVE,   /* it is not captured, even if the attacker wins the kos */
    SW_GO_FATE_DEAD,    /* it is captured, even if its owner wins the kos */
    SW_GO_FATE_KO,      /* whoever wins the kos decides */
    SW_GO_FATE_SEKI, /* it is not captured, and cannot make two eyes; never proven, as the wall might fall */
} SwGoFate;

typedef struct {
    SwGoFate fate;
    /* Every answer on the whole board was met, until the chain was off the board or could never be taken.
     * Otherwise the fate is a guess, which trusts that the stones around are safe and that a chain which
     * gets out is safe too. A proof assumes that suicide is forbidden, and ignores superko. */
    bool proven;
    /* The first player's move: one that works, or else the one that resists longest. SW_GO_PASS where none is
     * needed or known, or where the move is a ko that may not be retaken yet. */
    int move;
    int line[SW_GO_MAX_READ_LINE]; /* legal moves by turns, starting with `move`; no passes */
    int line_length;
    uint64_t nodes;
} SwGoReading;

typedef struct {
    SwGoReading attacked; /* with the attacker to move */
    SwGoReading defended; /* with the owner to move */
    int vital_point;      /* where the first move matters: the move of `board->to_move`; else SW_GO_PASS */
} SwGoStatus;

/* Reads ladders, nets, snapbacks and short races for the chain at `stone`, with the colour `first` to move.
 * The chain counts as alive once it has four liberties and two more than now, or one fewer after a long
 * run. That is never a proof. */
SwGoReading sw_go_read_capture(const SwGoBoard *board, int stone, int first, uint64_t nodes);

/* Reads eyes, races and ways out. The fate is that of the chain at `stone`, so for a group as a whole pass
 * the `heart` that sw_go_find_group() gives. */
SwGoReading sw_go_read_life(const SwGoBoard *board, int stone, int first, uint64_t nodes);

/* sw_go_read_life() for each side moving first, with the nodes shared between them. */
SwGoStatus sw_go_read_status(const SwGoBoard *board, int stone, uint64_t nodes);
