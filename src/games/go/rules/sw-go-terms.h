/* What a game's options mean: its rule set, its komi and its handicap. */
#pragma once

#include "sw-go-board.h"
#include "sw-variant.h"

typedef enum {
    SW_GO_SIMPLE_KO,
    SW_GO_POSITIONAL_SUPERKO,
    SW_GO_SITUATIONAL_SUPERKO,
} SwGoRepetition;

typedef struct {
    SwGoRepetition repetition;
    bool counts_territory; /* and prisoners; otherwise area */
    bool allows_suicide;
    bool removes_dead;   /* otherwise two passes end the game as it stands */
    int handicap;        /* stones: 0, or at least 2 */
    double komi;         /* with what White gets for the handicap stones */
    int captures_to_win; /* in Capture Go; otherwise 0 */
} SwGoTerms;

extern const SwOption sw_go_options[];

SwGoTerms sw_go_terms(const SwConfig *config);
void sw_go_star_points(const SwConfig *config, SwPointSet *stars);
SwPointSet sw_go_handicap_points(const SwConfig *config);
/* For SwVariant. */
double sw_go_head_start(const SwConfig *config);
gboolean sw_go_give_handicap(SwConfig *config, guint steps);

/* The colour that has won a game of Capture Go, or SW_GO_EMPTY. */
int sw_go_find_captor(const SwGoTerms *terms, const SwGoBoard *board);
/* Where that colour would win one at once, or SW_GO_PASS. */
int sw_go_find_winning_capture(const SwGoTerms *terms, const SwGoBoard *board, int color);
