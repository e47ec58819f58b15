/* The network's head on one sample: from the cells' features to the losses, and slopes back again. */
#pragma once

#include "samples.h"
#include "survey.h"
#include "sw-fitting.h"

/*
 * Returns the mover's chance, whose loss is the cross-entropy less that of the target itself. Given `slopes`,
 * it adds to them and sets those of the survey's features.
 */
double head_visit(const Head *head, const Sample *sample, Survey *survey, Head *slopes, Losses *losses);
