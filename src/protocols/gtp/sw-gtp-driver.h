/* Shared by the two halves of the GTP driver: asking, and keeping the program's board in step with ours. */
#pragma once

#include "sw-driver-private.h"

G_DECLARE_FINAL_TYPE(SwGtpDriver, sw_gtp_driver, SW, GTP_DRIVER, SwDriver)

/* A way to a position: handicap stones, then moves. */
typedef struct {
    GArray *moves;  /* of SwPlayedMove */
    guint handicap; /* how many of them, from the first, are handicap stones */
} SwGtpLine;

struct _SwGtpDriver {
    SwDriver parent_instance;
    gboolean hello_begun;
    GStrv commands;
    char *limits_told; /* sums up what the program last heard about limits */
    gboolean seeded;

    SwConfig config; /* has no variant until the program has been told one */
    SwGtpLine told;
    SwGtpLine to_start; /* leads to the start position of the last request */
    guint64 start_hash;
};

gboolean sw_gtp_driver_knows(SwGtpDriver *self, const char *command);
/* The program's answer. A refusal gives NULL and sets no error. */
char *sw_gtp_driver_try(SwGtpDriver *self, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* A refusal is an error. */
gboolean sw_gtp_driver_order(SwGtpDriver *self, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);
gboolean sw_gtp_driver_bring_in_step(SwGtpDriver *self, const SwRequest *request, GError **error);

static inline char sw_gtp_color(SwColor color)
{
    return color == SW_BLACK ? 'b' : 'w';
}
