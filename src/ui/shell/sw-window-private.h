/* What the files of SwWindow share. */
#pragma once

#include "sw-game-page.h"
#include "sw-window.h"

struct _SwWindow {
    AdwApplicationWindow parent_instance;
    AdwHeaderBar *header;
    AdwWindowTitle *title;
    GtkWidget *home_button, *undo_button, *sidebar_button;
    GtkMenuButton *menu_button;
    GMenuModel *home_menu, *game_menu;
    AdwToastOverlay *toasts;
    GtkStack *pages;

    SwWorkspace *workspace;
    SwGamePage *game_page;   /* made when first needed */
    GtkWidget *library_page; /* likewise */
    SwDocument *document;    /* NULL, like the game, on any other page */
    SwGame *game;
    SwCoach *coach;
    guint game_index;
    GSignalGroup *document_signals, *game_signals, *referee_signals, *clock_signals;
    gboolean editing;
    GPtrArray *game_dialogs; /* open ones that are about this game, and close with it */

    guint pages_shown; /* so that a slow opening does not replace a page chosen since */
    guint adapt_idle;
    gboolean may_close;
};

/* One row of a table of actions. Each needs a game, except where `enabled` is NULL. */
typedef struct {
    const char *name;
    void (*activate)(SwWindow *self);
    gboolean (*enabled)(SwWindow *self);
    const char *keys;                  /* accelerators joined by "|", or NULL */
    const char *title;                 /* untranslated, for the list of shortcuts */
    gboolean (*state)(SwWindow *self); /* for a toggle, else NULL */
} SwWindowAction;

/* Each ends at a NULL name. */
extern const SwWindowAction sw_window_file_actions[], sw_window_play_actions[], sw_window_browse_actions[],
    sw_window_study_actions[], sw_window_library_actions[], sw_window_view_actions[];

extern const SwWindowAction sw_window_coach_actions[];

void sw_window_install_actions(SwWindow *self);
void sw_window_remove_settings_actions(SwWindow *self);
void sw_window_refresh_actions(SwWindow *self);
/* For actions that any game allows. */
gboolean sw_window_has_game(SwWindow *self);

void sw_window_show_shortcuts(SwWindow *self);

void sw_window_refresh_title(SwWindow *self);
/* Gives the window the style class "small" while it is. */
void sw_window_follow_width(SwWindow *self);

void sw_window_refresh(SwWindow *self);
void sw_window_show_document(SwWindow *self, SwDocument *document, guint index);
/* The same for a game from a file, whose clock, or two computers, wait to be started. */
void sw_window_resume_game(SwWindow *self, SwDocument *document, guint index);
/* Leaves the game for a page that shows none. */
void sw_window_show_page(SwWindow *self, GtkWidget *page, const char *title);
void sw_window_show_home(SwWindow *self);
void sw_window_offer_collection(SwWindow *self);

void sw_window_choose_file(SwWindow *self);
void sw_window_open_bytes(SwWindow *self, GBytes *bytes);
/* As sw_document_reread_async() does, for the document on show. */
void sw_window_read_again(SwWindow *self, const SwVariant *variant, const char *encoding);
void sw_window_paste(SwWindow *self);
void sw_window_accept_drops(SwWindow *self);
/* Saves an edited file in its place, or else offers the Save dialog; `saved` follows a success. */
void sw_window_save(SwWindow *self, void (*saved)(SwWindow *self, GFile *file));

char *sw_file_display_name(GFile *file);
void sw_window_toast(SwWindow *self, const char *text);
void sw_window_announce_saved(SwWindow *self, GFile *file);
/* A message in a dialog of its own. */
void sw_window_report(SwWindow *self, const char *heading, const char *body);
/* Presents a dialog that closes when the window leaves the game. */
void sw_window_present_for_game(SwWindow *self, GtkWindow *dialog);
/* Asks before doing something to the game that is hard to take back. Returns the dialog. */
GtkWidget *sw_window_confirm(SwWindow *self, const char *heading, const char *body, const char *verb,
                             GCallback confirmed);

/* The game on show always has a coach. Steering brings it in step with the settings and the window's state.
 */
void sw_window_hire_coach(SwWindow *self);
void sw_window_steer_coach(SwWindow *self);
void sw_window_dismiss_coach(SwWindow *self);

/* In a finished game, somebody else's, or one that would lose notes, that happens in a copy. */
void sw_window_take_back_to(SwWindow *self, SwNode *node);
gboolean sw_window_on_move_chosen(SwWindow *self, int to, int from);
void sw_window_add_player_actions(SwWindow *self);
void sw_window_refresh_player_actions(SwWindow *self);
/* Whether the window may close now; where not, it asks, and closes itself afterwards. */
gboolean sw_window_ask_to_close(SwWindow *self);
