/* The network of sw-ataxx-network.h in floats, and how it learns. */
#pragma once

#include "sw-fitting.h"
#include "sw-floats.h"
#include "sw-train.h"

#define PARTS (SW_ATAXX_FEATURES / LANES)

typedef struct {
    Lanes terms[SW_ATAXX_TERMS][PARTS];
} Terms;

typedef struct {
    Terms values, slopes;
} Row;

typedef struct {
    _Alignas(64) SW_ATAXX_HEAD_FIELDS(float);
} Head;

typedef struct {
    Row *rows[SW_ATAXX_CELLS];
    Lanes arrived[PARTS][2][SW_ATAXX_CELLS]; /* from near and from far */
    Lanes features[SW_ATAXX_CELLS][PARTS], slopes[SW_ATAXX_CELLS][PARTS];
} Survey;

/* From the rows to the features, and from the features' slopes back to the rows'. */
void survey_forward(Survey *survey, int size);
void survey_backward(Survey *survey, int size);

typedef struct {
    SwAtaxxBoard board;
    const SwSample *sample;
    gboolean has_policy; /* the moves are rated too */
} Lesson;

/*
 * Returns the value in logits, whose loss is the squared error in the winning chance. Where there are
 * `slopes`, it adds to them, and sets the survey's.
 */
float head_visit(const Head *head, const Lesson *lesson, Survey *survey, Head *slopes, Losses *losses);

/* Free it with g_aligned_free(). */
typedef struct Model Model;

/* With random weights where there are none. */
Model *model_new(const SwAtaxxWeights *weights);
/* All but the calibration. */
void model_export(const Model *model, SwAtaxxWeights *weights);
/* Returns the value in logits. */
float model_visit(Model *model, const Lesson *lesson, gboolean learns, Losses *losses);
/* Learns from the visits since the last step. */
void model_step(Model *model, float rate);
