/* What a game's options mean: its rule set, its komi and its handicap. */
#pragma once

#include "sw-variant.h"

#include <stdbool.h>

typedef enum {
    SW_GO_SIMPLE_KO,
    SW_GO_POSITIONAL_SUPERKO,
    SW_GO_SITUATIONAL_SUPERKO,
} SwGoRepetition;

typedef struct {
    SwGoRepetition repetition;
    bool counts_territory; /* and prisoners; otherwise area */
    bool allows_suicide;
    bool removes_dead; /* otherwise two passes end the game as it stands */
    int handicap;      /* stones: 0, or at least 2 */
    double komi;       /* with what White gets for the handicap stones */
} SwGoTerms;

extern const SwOption sw_go_options[];

SwGoTerms sw_go_terms(const SwConfig *config);
void sw_go_star_points(const SwConfig *config, SwPointSet *stars);
SwPointSet sw_go_handicap_points(const SwConfig *config);
