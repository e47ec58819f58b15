/* A level is limits plus a way to choose among candidates. */
#pragma once

#include "sw-request.h"

#define SW_LEVEL_COUNT 10
#define SW_DEFAULT_MOVE_MS 5000

struct SwLevel {
    guint64 nodes; /* 0 for the top level, which uses the time it is given */
    guint depth;
    guint lines;        /* how many of the best candidates it chooses among; 0 means 1 */
    double temperature; /* giving up this much winning chance makes a candidate e times less likely */
    double oversight;   /* the chance that it does not even see a given move; passing is always seen */
    double inattention; /* for the request's limits: oversight that the engine itself aims */
    SwImitation imitation;
    double grade; /* in a game with ranks, about which it plays at: 0 is 1 dan, and -1 is 1 kyu */
};

/*
 * Limits a request whose moves and seed are set. Below the top level that means nodes on one thread, so
 * only a clock or a time already in the request cuts it short. The top level keeps the request's limits,
 * and takes SW_DEFAULT_MOVE_MS where there are none.
 */
void sw_level_apply(const SwLevel *level, SwRequest *request);
/* The move to play, given the answer to that request. */
SwMove sw_level_choose(const SwLevel *level, const SwRequest *request, const SwAnalysis *analysis);

/* For people, translated. Levels count from 1. */
const char *sw_level_name(guint level);
/* Whom the level suits, with its rank in a game that has ranks. */
char *sw_level_dup_audience(guint level, const SwVariant *variant);
/* Reads a rank such as "12k", "3 dan" or "1p". NAN for anything else, and for NULL. */
double sw_grade_from_rank(const char *rank);
