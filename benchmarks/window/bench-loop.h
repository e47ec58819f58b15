/* The real application for a benchmark, and a watch on its main loop. */
#pragma once

#include "sw-window.h"

typedef struct {
    gint64 last_beat, longest_gap;
    guint source;
} Pulse;

void pulse_start(Pulse *pulse);
void pulse_stop(Pulse *pulse);
void run_for(guint milliseconds);
void wait_for_frame(GtkWidget *window);
/* With a library and settings of its own. */
GtkApplication *start_application(void);
