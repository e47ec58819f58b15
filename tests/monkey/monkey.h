/* What the parts of the monkey share. */
#pragma once

#include "sw-document.h"
#include "sw-random.h"

#include <gtk/gtk.h>

/* monkey-hands.c: real keys and clicks, through the X server. */

void hands_open(void);
void hands_focus(GtkWindow *window);
/* Takes a key as gtk_accelerator_parse() does. */
void hands_press(const char *key);
/* Somewhere on one of the window's widgets. Returns that widget's type. */
const char *hands_click(GtkWindow *window, SwRandom *random);
/* Lets the application handle what has been sent. */
void hands_wait(guint milliseconds);

/* monkey-ledger.c: the stored games, and how small each may become. */

void ledger_open(void);
/* Writes the files to play with, where they are missing, and returns one of them or of the library's. */
GFile *ledger_pick_file(SwRandom *random);
/* The user has removed something from this document on purpose. */
void ledger_allow(SwDocument *document);
/* Undo in Study may go back to how the file was found, even in a pasted copy of one's own game. */
void ledger_allow_undoing_edits(SwDocument *document);
void ledger_note_shown(SwDocument *document);
/* Asserts that no file holds less than it may. */
void ledger_check(void);
/* Keeps the library small. Only for when no window is open. */
void ledger_clear(void);
