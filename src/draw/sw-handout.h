/* A commented game or a set of problems as pages. Once made it needs no record, and is safe in any one
 * thread. */
#pragma once

#include "sw-record.h"

#include <cairo.h>

/* A larger tree is cut here, and a note says so. */
#define SW_HANDOUT_MOST_FIGURES 400

typedef struct SwHandout SwHandout;

/* Numbered figures with their comments and the review's verdicts, each followed by its variations. */
SwHandout *sw_handout_new_for_game(const SwRecord *record);

typedef struct {
    const SwRecord *record; /* its root holds the position */
    const SwNode *answer;   /* the end of a right line, or NULL */
    const char *task;
    SwArea shown;
} SwHandoutProblem;

/* The answers start on a page of their own. */
SwHandout *sw_handout_new_for_problems(const char *title, const SwHandoutProblem *problems, guint count);
void sw_handout_free(SwHandout *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwHandout, sw_handout_free)

/* Lays it out on paper of this size, in points, and returns the number of pages. */
guint sw_handout_paginate(SwHandout *self, double width, double height);
void sw_handout_paint_page(const SwHandout *self, cairo_t *cr, guint page);
/* On A4. */
GBytes *sw_handout_write_pdf(SwHandout *self, GError **error);
