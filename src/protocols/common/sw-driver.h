/*
 * An external program as an SwEngine. The program starts with the first request, and again after any
 * SW_ERROR_ENGINE, whose message says what it did. SW_ERROR_UNSUPPORTED leaves it running.
 */
#pragma once

#include "sw-engine.h"
#include "sw-protocol.h"
#include "sw-transcript.h"

#define SW_TYPE_DRIVER (sw_driver_get_type())
G_DECLARE_DERIVABLE_TYPE(SwDriver, sw_driver, SW, DRIVER, SwEngine)

typedef struct {
    SwProtocol protocol;
    const char *name; /* for messages */
    const char *const *argv;
    gboolean analyses;        /* asked for its view, not its move; with no limits it searches until stopped */
    SwTranscript *transcript; /* or NULL */
    guint start_ms;           /* how long it may take to start; 0 means five minutes */
    guint patience_ms;        /* how long it may overrun its limits; 0 means 30 seconds */
} SwDriverOptions;

/* Cheap. It copies the options. */
SwEngine *sw_driver_new(const SwDriverOptions *options);

/* Whether the program is ready to be asked, so that a clock need not pay for its start. Any thread. */
gboolean sw_driver_is_started(SwDriver *self);
/* Cancelling leaves the program to go on starting. */
void sw_driver_start_async(SwDriver *self, const SwConfig *config, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);
gboolean sw_driver_start_finish(SwDriver *self, GAsyncResult *result, GError **error);
/* What the program calls itself: interned, or NULL. Any thread. */
const char *sw_driver_get_own_name(SwDriver *self);
const char *sw_driver_get_version(SwDriver *self);

/*
 * Dropping a driver asks its program to quit, and gives it a second. This blocks until the programs have
 * gone, for use once every driver is dropped; without it they are killed when we exit.
 */
void sw_driver_wait_for_all(void);
