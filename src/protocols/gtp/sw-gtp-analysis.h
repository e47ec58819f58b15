/* The "info" lines of lz-analyze and kata-analyze, whose values are for the side to move. */
#pragma once

#include "sw-request.h"

typedef enum {
    SW_GTP_LEELA,
    SW_GTP_KATAGO,
} SwGtpDialect;

typedef struct {
    SwGtpDialect dialect;
    gboolean ownership, root_info;
    guint most_moves; /* 0 for all */
} SwGtpFormat;

/* A line that is no report gives no candidates. */
SwAnalysis *sw_gtp_analysis_parse(const char *line, SwGtpDialect dialect, const SwPosition *position);
char *sw_gtp_analysis_print(const SwAnalysis *analysis, const SwGtpFormat *format,
                            const SwPosition *position);
