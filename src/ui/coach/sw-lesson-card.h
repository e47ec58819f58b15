/* A lesson or a well-played move as a button, with a small diagram of where it happened. */
#pragma once

#include "sw-game.h"

#include <gtk/gtk.h>

/* `text` is for screen readers and the tooltip. */
GtkWidget *sw_lesson_card_new(SwGame *game, const SwNode *node, const char *title, const char *subtitle,
                              const char *text);
