/* Where a program runs: beside us, or on the host outside our Flatpak. */
#pragma once

#include "sw-config.h"

#include <glib.h>

#define SW_HOST_SERVICE "org.freedesktop.Flatpak"
#define SW_HOST_GRANT_COMMAND "flatpak override --user --talk-name=" SW_HOST_SERVICE " " SW_APP_ID

/* Whether we are in a Flatpak whose user has not given SW_HOST_GRANT_COMMAND. */
gboolean sw_host_is_closed(void);
/*
 * The command that runs `argv`. Fails where there is no such program, or where it may be on a closed host;
 * the message then holds the command that opens that. Looks at the disk.
 */
GStrv sw_host_resolve(const char *const *argv, GError **error);
/* The same for the sandbox that `info` describes, as /.flatpak-info does; NULL for none. */
GStrv sw_host_resolve_in(GKeyFile *info, const char *const *argv, GError **error);
