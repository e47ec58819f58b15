/* Sets KataGo up from a network file alone. */
#pragma once

#include <gio/gio.h>

void sw_katago_find_async(GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
/* The program's path; NULL without an error where it is not installed. */
char *sw_katago_find_finish(GAsyncResult *result, GError **error);

/* Writes a configuration and tests the engine. Only if it works is it added, and chosen for analysis. */
void sw_katago_set_up_async(const char *program, GFile *network, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data);
/* A sentence on how the test went. */
char *sw_katago_set_up_finish(GAsyncResult *result, GError **error);
