/*
 * What one window has on show: the document, the game, the coach, the mode and the game's actions.
 *
 * Its read-only properties are listed in sw-session-properties.c. Its actions are in the tables that end the
 * other sw-session-*.c files.
 *
 * Signals:
 *   changed                        anything at all is different; it follows the properties' notifications
 *   emptied                        it was to show a game, and has none
 *   notice (string)                a passing remark on the last step; NULL ends it
 *   message (string, string)       news about the file, and the name of an action that undoes it, or NULL
 *   failed (string, string)        a heading and a cause
 *   analysis-failed (string)       the coach's engine gave up
 *   objected (string)              the computer does not accept the count
 *   carried-over (symmetry)        the game just shown has the last one's stones, moved by that symmetry
 */
#pragma once

#include "sw-coach.h"
#include "sw-course.h"
#include "sw-exercise.h"
#include "sw-explorer.h"
#include "sw-walkthrough.h"
#include "sw-workspace.h"

#define SW_TYPE_SESSION (sw_session_get_type())
G_DECLARE_FINAL_TYPE(SwSession, sw_session, SW, SESSION, GObject)

/* Flags, so that an action can name the modes that have it. */
typedef enum {
    SW_MODE_NONE = 0,       /* no game is on show */
    SW_MODE_PLAY = 1 << 0,  /* a move is play, and the computer answers */
    SW_MODE_STUDY = 1 << 1, /* a move is an edit */
    SW_MODE_SOLVE = 1 << 2, /* a move is a try, which gets a verdict */
} SwMode;

SwSession *sw_session_new(SwWorkspace *workspace);

SwWorkspace *sw_session_get_workspace(SwSession *self);
GActionGroup *sw_session_get_actions(SwSession *self);
SwMode sw_session_get_mode(SwSession *self);
/* NULL during a course, practice or problems too. */
SwDocument *sw_session_get_document(SwSession *self);
guint sw_session_get_game_index(SwSession *self);
/* The one on the board, which in Solve is not the document's. */
SwGame *sw_session_get_game(SwSession *self);
/* Solve has an exercise or a walkthrough, and no coach, which would give the answer away. */
SwCoach *sw_session_get_coach(SwSession *self);
SwExercise *sw_session_get_exercise(SwSession *self);
SwWalkthrough *sw_session_get_walkthrough(SwSession *self);
/* NULL while it is not on show. */
SwExplorer *sw_session_get_explorer(SwSession *self);

/* Each of these takes the place of any opening that is still under way. */

/* Puts a new live game in the library, and shows it. */
void sw_session_start_game(SwSession *self, SwGame *game);
/* A file of problems, and any folder, opens in Solve. */
void sw_session_open_file(SwSession *self, GFile *file);
/* With NULL, the same. */
void sw_session_open_encoded_file(SwSession *self, GFile *file, const char *encoding);
void sw_session_open_bytes(SwSession *self, GBytes *bytes);
/* Opens the unfinished game last played. */
void sw_session_resume(SwSession *self);
/* A game's clock, or its two computers, wait to be started. */
void sw_session_show_document(SwSession *self, SwDocument *document, guint index);
/* As sw_document_reread_async() does. */
void sw_session_reread(SwSession *self, const SwVariant *variant, const char *encoding);
/* At the step where the person who is playing left off. */
void sw_session_start_course(SwSession *self, const SwCourse *course);
void sw_session_start_practice(SwSession *self);
/* At the position that the explorer found. */
void sw_session_open_found(SwSession *self, const SwHit *hit);
void sw_session_close(SwSession *self);

/* A person's move on the board, which means what the mode says. */
void sw_session_play(SwSession *self, SwMove move);
/* In a finished game, somebody else's, or one that would lose notes, that happens in a copy. */
void sw_session_take_back_to(SwSession *self, SwNode *node);
/* Goes to the next node whose comment or name has these words, in any variation. */
void sw_session_find(SwSession *self, const char *words, gboolean backwards);
/* Into the record on show. */
void sw_session_merge_file(SwSession *self, GFile *file);
/* The only person, or else the one to move. */
SwColor sw_session_get_resigning_side(SwSession *self);
void sw_session_resign(SwSession *self);
void sw_session_agree_draw(SwSession *self);
/* Nobody is looking, so live analysis rests. */
void sw_session_set_hidden(SwSession *self, gboolean hidden);
/* The view shows the "verdict" in a place of its own, so the status leaves it out. */
void sw_session_set_verdict_apart(SwSession *self, gboolean apart);
