/* The desktop's file chooser, for as long as the widget that asks is on the screen. */
#pragma once

#include <gtk/gtk.h>

/* Not called where the user cancels. */
typedef void (*SwChosen)(GtkWidget *asker, GFile *file);

void sw_choose_file(GtkWidget *asker, const char *title, SwChosen chosen);
void sw_choose_record(GtkWidget *asker, const char *title, SwChosen chosen);
void sw_choose_folder(GtkWidget *asker, const char *title, const char *verb, SwChosen chosen);
void sw_choose_new_file(GtkWidget *asker, const char *title, const char *name, SwChosen chosen);

/* Also asks for the encoding of the files in it. */
void sw_choose_folder_to_read(GtkWidget *asker, const char *title, const char *verb, SwChosen chosen);
/* The answer, for the folder that `chosen` was given; NULL for a guess. */
const char *sw_chosen_encoding(GFile *folder);
