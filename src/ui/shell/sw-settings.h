#pragma once

#include <gio/gio.h>

/* The application's one GSettings; not a new reference. */
GSettings *sw_settings(void);
