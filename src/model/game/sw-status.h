/* What is said below the board. */
#pragma once

#include <glib.h>

typedef struct {
    char *headline; /* whose turn it is, a question, or the result */
    char *detail;   /* the last move, or the reason for a result; may be NULL */
} SwStatus;

static inline void sw_status_clear(SwStatus *status)
{
    g_clear_pointer(&status->headline, g_free);
    g_clear_pointer(&status->detail, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwStatus, sw_status_clear)
