/* The cards of How to Play. */
#pragma once

#include "sw-help-card.h"

#include <gtk/gtk.h>

/* A card with only a title. */
GtkBox *sw_help_frame_new(const char *title);
void sw_help_frame_add_text(GtkBox *card, const char *text);

/* The card's diagram, and a second one for after its moves. */
GtkWidget *sw_help_card_view_new(const SwHelpCard *help_card, const SwVariant *variant);
