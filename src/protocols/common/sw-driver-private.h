/* What the driver of one protocol supplies, and how it talks to its program. */
#pragma once

#include "sw-budget.h"
#include "sw-driver.h"
#include "sw-error.h"

struct _SwDriverClass {
    SwEngineClass parent_class;
    const char *line_ending, *farewell;

    /* Forgets the last program, and says the first thing to a new one. */
    void (*hail)(SwDriver *driver, const SwConfig *config);
    /* Gets each line until it returns TRUE, for the end of the answer to that, or sets the error. */
    gboolean (*hear_hello)(SwDriver *driver, const char *line, GError **error);
    /* The rest of the start. */
    gboolean (*greet)(SwDriver *driver, GError **error);
    /* The candidates need not be legal or allowed: the base class checks. */
    SwAnalysis *(*think)(SwDriver *driver, SwRequest *request, GError **error);
};

GType sw_gtp_driver_get_type(void);
GType sw_gomocup_driver_get_type(void);
GType sw_uai_driver_get_type(void);

gboolean sw_driver_analyses(SwDriver *self);
/* A NULL leaves what is known. */
void sw_driver_set_identity(SwDriver *self, const char *name, const char *version);

/* Sends a line. Its answer is due within the driver's patience. */
void sw_driver_say(SwDriver *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
/*
 * Follows the line that starts a search: the answer is now due when the request's limits say, and
 * `interruption`, unless NULL, is sent once the request is stopped.
 */
void sw_driver_await_search(SwDriver *self, const char *interruption);
/* The same where the reports are the only answer, so that the interruption waits for the first. */
void sw_driver_await_stream(SwDriver *self, const char *interruption);
gboolean sw_driver_has_interrupted(SwDriver *self);
/* Has the interruption sent at a monotonic time at the latest. */
void sw_driver_interrupt_at(SwDriver *self, gint64 time);
/* The next line. Fails where the program ends, or the answer is overdue. */
char *sw_driver_hear(SwDriver *self, GError **error);
/* For commands that may get no answer: NULL after the monotonic time `until`, which is no failure. */
char *sw_driver_hear_before(SwDriver *self, gint64 until);
/* Passes on progress, and keeps it as the answer in case the program ignores its interruption. */
void sw_driver_report(SwDriver *self, const SwAnalysis *analysis);
/* Replaces the program with a new one. */
gboolean sw_driver_relaunch(SwDriver *self, const SwConfig *config, GError **error);

/* These set an error that names the engine, and return FALSE. */
gboolean sw_driver_refused(SwDriver *self, const char *command, const char *answer, GError **error);
gboolean sw_driver_gave_no_move(SwDriver *self, const char *answer, GError **error);
gboolean sw_driver_cannot(SwDriver *self, GError **error);

/* Adds what the program said to the message of a failure. */
void sw_driver_add_quote(const char *line, GError *error);

/* Makes `move` the first candidate, with what was reported about it. */
void sw_analysis_put_first(SwAnalysis *analysis, SwMove move);
/* Sets the candidate at `rank`, or adds it as the last, and drops any other with its move. */
void sw_analysis_set_ranked(SwAnalysis *analysis, guint rank, const SwCandidate *candidate);
/* For a mate score that is positive where the mover wins. */
void sw_candidate_set_proven(SwCandidate *candidate, SwColor mover, gboolean mover_wins, guint64 plies);
/* A copy with only the legal and allowed candidates, each with as much of its line as is legal. */
SwAnalysis *sw_analysis_dup_sound(const SwAnalysis *analysis, const SwRequest *request);
