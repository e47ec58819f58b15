/* The network of sw-go-hunch.c in floats, with its gradients and Adam. */
#pragma once

#include "lessons.h"

typedef struct Model Model;

typedef struct {
    guint lessons;
    guint outcomes_right;
    guint moves;
    guint moves_right;
} Marks;

/* `body` is that of a weights file, or NULL for a random start. Returns NULL if its size is wrong. */
Model *model_new(GBytes *body, SwRandom *random);
GBytes *model_export(const Model *model);

/* Adds the lesson's gradient, as seen under one of eight symmetries. */
void model_study(Model *model, const Lesson *lesson, int symmetry, Marks *marks);
void model_step(Model *model, float rate);
