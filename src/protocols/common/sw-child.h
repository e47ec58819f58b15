/*
 * Another program, spoken to in lines. A thread of its own keeps all three pipes moving, so that nothing the
 * program does can block us. It, and whatever it starts, ends when we do, however we end.
 */
#pragma once

#include "sw-transcript.h"

typedef struct SwChild SwChild;

SwChild *sw_child_spawn(const char *const *argv, SwTranscript *transcript, GError **error);
/* Sends the line and then `ending`. Never blocks. */
void sw_child_send(SwChild *child, const char *line, const char *ending);
/* The next line of its output, or NULL if none comes before the monotonic time `until`. */
char *sw_child_receive(SwChild *child, gint64 until);
/* Whether it has ended and all its output has been received. */
gboolean sw_child_has_ended(SwChild *child);
/* Once it has ended: what waitpid() said, and its last line on standard error or NULL. */
int sw_child_get_wait_status(SwChild *child);
const char *sw_child_get_last_words(SwChild *child);
/* The processor time of all its threads in microseconds, or -1. */
gint64 sw_child_get_cpu_time(SwChild *child);

/* Closes its input, and kills it if it is still there after `grace_ms`. Never blocks. */
void sw_child_close(SwChild *child, guint grace_ms);
/* Kills it at once unless it was closed. Never blocks. */
void sw_child_free(SwChild *child);
/* Blocks until every child has ended. */
void sw_child_wait_for_all(void);
