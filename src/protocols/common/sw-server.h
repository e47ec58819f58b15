/* Our engines behind the protocols, for other programs to drive. */
#pragma once

#include "sw-engine.h"

#include <stdio.h>

typedef struct {
    SwConfig config; /* until the controller says otherwise */
    SwEngine *engine;
    guint level;
    SwLimits limits; /* the controller may add others */
    int input;
    FILE *output;
    /* Optional: called for each move chosen. */
    void (*chose)(const SwRequest *request, const SwAnalysis *analysis, SwMove move, gpointer data);
    gpointer data;
} SwServerOptions;

/* Speaks the variant's protocol until told to quit, or until the input closes. */
void sw_serve(const SwServerOptions *options);
