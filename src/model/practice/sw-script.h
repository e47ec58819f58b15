/* The steps that explain one move, and their captions. */
#pragma once

#include "sw-record.h"

typedef struct {
    char *headline;
    char *detail; /* may be NULL */
    SwPointSet lit;
    SwGrade grade; /* of the move that is in question, on its own step */
} SwCaption;

typedef struct {
    SwShownLine line; /* leads to it from the position before the move in question */
    SwCaption caption;
} SwScriptStep;

/* An array of SwScriptStep, for an assessed node. A line ends at the first move that the rules refuse. */
GArray *sw_script_new(const SwPosition *before, const SwNode *node);
/* As much of what follows the node's move as makes its point. */
SwShownLine sw_script_find_answer(const SwNode *node);
