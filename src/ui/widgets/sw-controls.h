/* Small things that several dialogs do to stock widgets. */
#pragma once

#include "sw-variant.h"

#include <adwaita.h>

/* An AdwActionRow whose texts are never taken for markup. The subtitle may be NULL. */
GtkWidget *sw_plain_row_new(const char *title, const char *subtitle);
/* A row with a spin button, which is its activatable widget. Enter there does the dialog's main thing. */
GtkWidget *sw_number_row_new(const char *title, double minimum, double maximum, double step);
GtkSpinButton *sw_number_row_get_button(GtkWidget *row);
/* Has a number that is still being typed in the row count. */
void sw_row_finish_typing(GtkWidget *row);

/* A row for a variant's option. `changed` gets `data` as its first argument. */
GtkWidget *sw_option_row_new(const SwOption *option, GCallback changed, gpointer data);
double sw_option_row_get_value(GtkWidget *row);
void sw_option_row_set_value(GtkWidget *row, double value);

/* For a list of strings: lets the button shorten a long one, so that it fits a narrow window. */
void sw_drop_down_ellipsize(GtkDropDown *drop_down);
/* Choice 0 is all games, and the variants follow in the registry's order. */
void sw_drop_down_offer_variants(GtkDropDown *drop_down);

/* Gives the keyboard to the first row in view. */
void sw_list_view_focus_top(GtkWidget *list);
/* Sets the model. A list that is at its top stays there when rows are put before its first. */
void sw_list_view_show(GtkWidget *list, GListModel *model);

/* `keys` are accelerators joined by "|". Each activates the action, from this widget or one inside it. */
void sw_widget_add_keys(GtkWidget *widget, GtkPropagationPhase phase, const char *keys, const char *action);
