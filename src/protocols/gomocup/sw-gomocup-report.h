/* What a Gomocup engine says while it thinks, which has no standard; see docs/manual/protocols.md. */
#pragma once

#include "sw-request.h"

typedef struct {
    SwAnalysis *analysis;
    SwCandidate pending; /* gathered over several lines */
    guint rank;
} SwGomocupReport;

SwGomocupReport sw_gomocup_report_new(void);
void sw_gomocup_report_clear(SwGomocupReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwGomocupReport, sw_gomocup_report_clear)
/* Takes a MESSAGE, DEBUG or INFO line, and returns whether it changed the candidates. */
gboolean sw_gomocup_report_read(SwGomocupReport *report, const char *line, const SwPosition *position);
/* The analysis, with the move that was played first. */
SwAnalysis *sw_gomocup_report_finish(SwGomocupReport *report, SwMove move);
/* One MESSAGE line about a candidate. */
char *sw_gomocup_report_print(const SwAnalysis *analysis, guint rank, SwColor mover);
