/* The network's head on one sample: from the cells' features to the losses, and slopes back again. */
#pragma once

#include "samples.h"
#include "survey.h"

typedef struct {
    double samples, value; /* cross-entropy, less that of the targets themselves */
    double moves, policy, hits;
} Losses;

/* Returns the mover's chance. Given `slopes`, it adds to them and sets those of the survey's features. */
double head_visit(const Head *head, const Sample *sample, Survey *survey, Head *slopes, Losses *losses);
