/* Relevance zones. The zone of a win holds the points on which it depends: the winner still wins if the loser
 * adds any stones outside it. So a search needs to try the loser's moves only inside. */
#pragma once

#include "sw-go-sets.h"

/* Adds a chain, and liberties of it until the zone has `wanted` of them or all. */
void sw_go_zone_keep_chain(const SwGoBoard *board, int stone, int wanted, SwGoSet *zone);

/* Adds a chain with all around it, so that it can gain no liberty from outside. */
void sw_go_zone_seal_chain(const SwGoBoard *board, int stone, SwGoSet *zone);

/* Gives each of the winner's chains in the zone a liberty there, so that no move outside captures it. */
void sw_go_zone_close(const SwGoBoard *board, int winner, SwGoSet *zone);

/* Turns the zone after the winner's move on `point` into the zone before it. */
void sw_go_zone_undo_move(const SwGoBoard *before, const SwGoBoard *after, int point, SwGoSet *zone);

/* Adds what keeps a move of the loser illegal. */
void sw_go_zone_keep_illegal(const SwGoBoard *board, int loser, int point, SwGoSet *zone);

/* Adds what keeps a chain of the loser from getting eyes: all that it and its neighbouring friends touch. */
void sw_go_zone_keep_eyeless(const SwGoBoard *board, int stone, SwGoSet *zone);
