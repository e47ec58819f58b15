/* What the files of SwSession share. */
#pragma once

#include "sw-referee.h"
#include "sw-session.h"
#include "sw-wording.h"

/* A search for words that is under way. */
typedef struct {
    char *words; /* folded */
    gboolean backwards;
    SwNode *node; /* the last that was looked at */
    guint idle;
} SwFinding;

struct _SwSession {
    GObject parent_instance;
    SwWorkspace *workspace;
    GSimpleActionGroup *actions;

    SwDocument
        *document; /* NULL, like the referee and the coach, where no record is behind what is on show */
    guint game_index;
    SwGame *game;       /* on the board */
    SwReferee *referee; /* of the document's game, which the coach keeps */
    SwCoach *coach;
    SwExercise *exercise;
    SwWalkthrough *walkthrough;
    SwDocument *problem_source; /* of the problems on show, unless they are a folder's; or NULL */
    gboolean has_made_cards;    /* of the lessons that the document's game has now */
    SwExplorer *explorer;       /* or NULL */
    GPtrArray *trail;           /* the places from which found games were opened, or NULL */
    SwFinding finding;
    SwColor retry_side;
    gboolean editing, hidden, watches_referee, verdict_apart;
    gboolean was_playing;            /* when the session last changed */
    gboolean awaits_lesson;          /* the first one is to be shown as soon as the review has it */
    const SwCourse *course;          /* that the game on show is a step of, or NULL */
    const SwVariant *former_variant; /* where the document was just read again as another */

    guint requests; /* counts what it was asked to show, so that a slow opening replaces nothing later */
    GSignalGroup *document_signals, *game_signals, *referee_signals, *clock_signals;
    SwStatus status;
    gboolean is_remark; /* the status's detail is the coach's */
    GValue *values;     /* of the properties, as last notified */
};

#define SW_MODES_OF_RECORD (SW_MODE_PLAY | SW_MODE_STUDY)
#define SW_MODES_ALL (SW_MODES_OF_RECORD | SW_MODE_SOLVE)

typedef struct {
    const char *name;
    guint modes;
    gboolean (*enabled)(SwSession *self); /* within those modes; NULL for always */
    void (*activate)(SwSession *self);    /* NULL where the view does it, as with a dialog */
    gboolean (*state)(SwSession *self);   /* for a toggle */
} SwSessionAction;

/* Each ends at a NULL name. */
extern const SwSessionAction sw_session_play_actions[], sw_session_study_actions[],
    sw_session_coach_actions[], sw_session_solve_actions[], sw_session_ending_actions[],
    sw_session_practice_actions[], sw_session_tree_actions[], sw_session_explore_actions[],
    sw_session_book_actions[], sw_session_tool_actions[];

/* sw-session-properties.c */

/* The first is the game itself. Without one, each flag is FALSE and each text NULL. */
typedef struct {
    const char *name;
    gboolean (*flag)(SwSession *self);
    char *(*text)(SwSession *self);
} SwSessionProperty;

extern const SwSessionProperty sw_session_properties[];
extern const guint sw_session_property_count;

gboolean sw_session_is_playing(SwSession *self);
gboolean sw_session_is_watching(SwSession *self);
gboolean sw_session_is_away(SwSession *self);
gboolean sw_session_is_paused(SwSession *self);
gboolean sw_session_is_solving(SwSession *self);
gboolean sw_session_is_asking(SwSession *self);
/* SW_EXERCISE_OVER where there is none. */
SwExerciseState sw_session_exercise_state(SwSession *self);
gboolean sw_session_has_ended(SwSession *self);
gboolean sw_session_has_problem_set(SwSession *self);
gboolean sw_session_has_card(SwSession *self);

/* sw-session-state.c */

/* Notifies whatever is different now. */
void sw_session_update(SwSession *self);
void sw_session_notify(SwSession *self, const char *notice);
/* As it is, without pausing it. */
void sw_session_show(SwSession *self, SwDocument *document, guint index);
void sw_session_set_editing(SwSession *self, gboolean editing);
void sw_session_stop_finding(SwSession *self);
/* Takes the exercise or the walkthrough. With neither, it leaves Solve. */
void sw_session_solve(SwSession *self, SwExercise *exercise, SwWalkthrough *walkthrough);

/* sw-session-ending.c */

/* Starts the review of a game that has just ended, and shows a lesson that is awaited. */
void sw_session_watch_ending(SwSession *self);

/* sw-session-open.c */

/* Where in a document to look. */
typedef struct {
    guint game;
    guint branch; /* a child of the root, from 1; or 0 */
    guint move;
} SwPlace;

/* Never as problems. */
void sw_session_study_document(SwSession *self, SwDocument *document, SwPlace place);
void sw_session_study_file(SwSession *self, GFile *file, SwPlace place);

/* sw-session-practice.c */

/* Makes cards of the lessons of a review that has ended. */
void sw_session_watch_lessons(SwSession *self);

/* sw-session-problems.c */

void sw_session_solve_document(SwSession *self, SwDocument *document);
void sw_session_show_problems(SwSession *self, GPtrArray *puzzles, const char *title);
/* Does nothing unless the document says that it holds problems. */
gboolean sw_session_take_as_problems(SwSession *self, SwDocument *document);

/* The choices of the actions that take a text. */

void sw_session_seat_player(SwSession *self, SwColor color, const char *player);
void sw_session_start_retry(SwSession *self, SwColor side);
