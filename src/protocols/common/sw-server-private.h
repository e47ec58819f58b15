/* What the three servers share: reading lines, and searching while still listening. */
#pragma once

#include "sw-level.h"
#include "sw-lines.h"
#include "sw-protocol.h"
#include "sw-server.h"

typedef struct {
    const SwServerOptions *options;
    guint level;
    SwLineReader reader;
    GQueue lines; /* read, but not yet handled */
    gboolean input_closed;
} SwServer;

/* What a line that arrives during a search means for it. The line is still handled in its turn. */
typedef enum {
    SW_LINE_WAITS,
    SW_LINE_SEARCHES, /* what follows is about another search */
    SW_LINE_STOPS,
    SW_LINE_QUITS,
    SW_LINE_ANSWERED, /* handled at once, and so dropped */
} SwLineEffect;

/* A blank line has no words. */
typedef SwLineEffect (*SwLineJudge)(SwServer *server, char **words);

void sw_serve_gtp(SwServer *server);
void sw_serve_gomocup(SwServer *server);
void sw_serve_uai(SwServer *server);

/* Has the tables that all engines of a variant share built now, and not out of the first move's time. */
void sw_server_warm_up(const SwVariant *variant);
/* NULL once the input has closed. */
char *sw_server_read(SwServer *server);
/* Writes a line and flushes it. Any thread may. */
void sw_server_say(SwServer *server, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A request with no limits ends only when a line stops it. `judge` may be NULL. */
SwAnalysis *sw_server_search(SwServer *server, SwRequest *request, SwLineJudge judge, GError **error);
/* Searches at the server's level, and chooses the move. */
SwAnalysis *sw_server_choose(SwServer *server, SwEngine *engine, SwRequest *request, SwLineJudge judge,
                             SwMove *move, GError **error);
