/* Shared by the parts of the GTP server. */
#pragma once

#include "sw-record.h"
#include "sw-server-private.h"

#define SW_GTP_SYNTAX_ERROR "syntax error"

typedef struct {
    SwServer *server;
    SwRecord *record; /* one line of play, and the time control */
    SwClockReading clocks[2];
    SwLimits limits;
    gboolean rules_named;

    const char *id, *command; /* of the line in hand */
    GString *answer;
    gboolean streamed; /* the answer's first line has been sent */
} SwGtp;

typedef struct {
    const char *name;
    guint least_arguments;
    /* Adds to the answer, and returns NULL or else the failure's text. */
    const char *(*run)(SwGtp *gtp, char **arguments);
} SwGtpCommand;

/* Each ends at a NULL name. */
extern const SwGtpCommand sw_gtp_own_commands[], sw_gtp_board_commands[], sw_gtp_search_commands[],
    sw_gtp_count_commands[];

gboolean sw_gtp_parse_color(const char *word, SwColor *color);
void sw_gtp_answer_points(SwGtp *gtp, const SwPointSet *points);
SwPosition *sw_gtp_dup_position(SwGtp *gtp);
/* In GTP either colour may move at any time, even after two passes. */
SwRequest *sw_gtp_request_for(SwGtp *gtp, SwColor mover);
void sw_gtp_reset_clocks(SwGtp *gtp);
