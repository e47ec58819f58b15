/* The network's weights in floats, with their gradients and their optimiser (AdamW). */
#pragma once

#include "head.h"

typedef struct Model Model;

/* With random weights. */
Model *model_new(void);
/* The weights alone are stored. */
void model_import(Model *model, const SwGomokuWeights *weights);
void model_export(const Model *model, SwGomokuWeights *weights);

/* Adds up the sample's losses and, if it `learns`, its gradients. Returns the mover's chance. */
double model_visit(Model *model, const Sample *sample, gboolean learns, Losses *losses);
/* Applies the gradients and clears them. */
void model_step(Model *model, float rate, float decay);
/* The same for one rule's own weights, so that the other rules play as before. */
void model_step_rule(Model *model, SwGomokuRule rule, float rate);
