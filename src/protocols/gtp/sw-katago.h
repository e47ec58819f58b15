/* What KataGo needs in order to run as a GTP engine. */
#pragma once

#include <glib.h>

#define SW_KATAGO_NAME "KataGo"
#define SW_KATAGO_PROGRAM "katago"
#define SW_KATAGO_VARIANT "go"

/* The text of a configuration that leaves rules and time to GTP, and writes no logs. */
char *sw_katago_dup_configuration(guint threads);
/* Each argument is one word of a command, already quoted. */
char *sw_katago_dup_command(const char *program, const char *network, const char *configuration);
