/* What reading a problem's contests and choosing its answer share. */
#pragma once

#include "sw-go-contest.h"
#include "sw-go-problem.h"

typedef struct {
    const SwGoBoard *board;
    const SwBudget *budget;
    const SwLimits *limits;
    const SwGoWeights *weights;
    SwGoSet legal;
    SwGoContest *contests;
    guint n_contests;
    uint64_t network_nodes; /* as many as would take the time that the network has had */
} SwGoProblem;

/* A move, and what it achieves in the contest where it matters most. */
typedef struct {
    const SwGoContest *contest; /* or NULL */
    SwGoReading reading;
} SwGoChoice;

static inline uint64_t sw_go_problem_nodes(const SwGoProblem *problem)
{
    uint64_t nodes = problem->network_nodes;

    for (guint i = 0; i < problem->n_contests; i++)
        nodes += sw_go_prover_nodes(problem->contests[i].prover);
    return nodes;
}

static inline double sw_go_problem_share_spent(const SwGoProblem *problem)
{
    return sw_budget_share_spent(problem->budget, sw_go_problem_nodes(problem));
}

/* The nodes for the next stretch of work; 0 once time, nodes or memory have run out. */
uint64_t sw_go_problem_next_round(const SwGoProblem *problem);

/* sw-go-choice.c. `chief` is the contest that gains most, or NULL where there is none. */
SwGoChoice sw_go_choose_answer(SwGoProblem *problem, const SwGoContest *chief);
