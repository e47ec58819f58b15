/* A mistake seen as an attack and its defence, so that one rule tells both what a move allowed and what it
 * missed. */
#pragma once

#include "sw-go-mistake.h"

typedef struct {
    const SwGoMistake *mistake;
    bool missed; /* the mover had the attack; otherwise the move allowed it */
    int defender, attacker;
    int attack, guard;
    const SwGoBoard *open; /* the attacker is to move */
    SwGoBoard struck;      /* after the attack */
    SwGoBoard guarded;     /* after the guard, in the other line */
    /* The ownership in those two lines, from the defender's side. */
    float fallen[SW_GO_MAX_POINTS], held[SW_GO_MAX_POINTS];
} SwGoClash;

void sw_go_clash_init(SwGoClash *clash, const SwGoMistake *mistake, bool missed);

static inline float sw_go_swing(const SwGoClash *clash, int point)
{
    return clash->held[point] - clash->fallen[point];
}

float sw_go_mean_swing(const SwGoClash *clash, const SwGoList *points);
/* Whether what the defender loses at these points, and on the ground that goes with them, is among the
 * largest stakes on the board. */
bool sw_go_stands_out(const SwGoClash *clash, const SwGoList *points);
/* Whether it is also enough to account for the mistake. */
bool sw_go_matters(const SwGoClash *clash, const SwGoList *points);
/* The cluster of the defender's stones that loses the most, of those that swing by at least `swing` and
 * end below `ceiling`. */
SwGoList sw_go_find_victims(const SwGoClash *clash, float swing, float ceiling);

/* Gives the fact its lines: the attack's, and the guard with what follows it. */
void sw_go_show_clash(const SwGoClash *clash, SwFact *fact, SwShownLine attack, const SwGoReading *guarded);
