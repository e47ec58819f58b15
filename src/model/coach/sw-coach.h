/*
 * Everything that the computer has to say about one game: its review, analysis of the position shown, hints
 * and the warning after a blunder. Whatever it says during play, threats aside, marks the game as helped.
 * Main thread only.
 *
 * Signals:
 *   changed          anything that it has to show is different
 *   failed (string)  a review or an analysis ended with this message
 */
#pragma once

#include "sw-analyst.h"
#include "sw-hint.h"
#include "sw-review.h"

#define SW_TYPE_COACH (sw_coach_get_type())
G_DECLARE_FINAL_TYPE(SwCoach, sw_coach, SW, COACH, GObject)

typedef SwEngine *(*SwEngineFactory)(const SwVariant *variant);
SwEngine *sw_create_built_in_engine(const SwVariant *variant);

typedef enum {
    SW_AID_ANALYSIS,
    SW_AID_ESTIMATE, /* of the score and the territory */
    SW_AID_HINT,     /* ends by itself when the position changes */
    SW_AID_THREATS,
    SW_AID_BLUNDER_WARNING,
    SW_AID_COUNT,
} SwAid;

/* One at a time, in place of live analysis. All but the defence map end when the position changes. */
typedef enum {
    SW_TOOL_NONE,
    SW_TOOL_ONLY,    /* live analysis of the points that are picked */
    SW_TOOL_WITHOUT, /* and of all others */
    SW_TOOL_FOURS,   /* these are in the order of their SwQuestions */
    SW_TOOL_THREATS,
    SW_TOOL_DEFENCES,
    SW_TOOL_EVEN_MOVE,
    SW_TOOL_EVEN_PAIR,
} SwTool;

/* Dropping it ends its searches, and keeps what a review has found. */
SwCoach *sw_coach_new(SwGame *game, SwEngineFactory create_engine);
SwGame *sw_coach_get_game(SwCoach *self);
/* For the engine that it uses for single positions. Not a new reference. */
SwEngine *sw_coach_get_engine(SwCoach *self);
/* Drops its engines, for when the factory would now give others. A review that is running keeps its own. */
void sw_coach_renew_engines(SwCoach *self);
/* Takes up again whatever "failed" was last about. */
void sw_coach_retry(SwCoach *self);
/* Limits every search by nodes instead of time, so that it repeats. */
void sw_coach_set_nodes(SwCoach *self, guint64 nodes);
guint64 sw_coach_get_nodes(SwCoach *self);

/* As many engines as should review a game side by side. */
GPtrArray *sw_create_reviewers(const SwVariant *variant, SwEngineFactory create_engine);
void sw_coach_start_review(SwCoach *self);
/* It shows nothing until it is whole, and leaves nothing if it is cut short, unless it is asked for
 * meanwhile. */
void sw_coach_start_review_unasked(SwCoach *self);
gboolean sw_coach_is_unasked(SwCoach *self);
void sw_coach_cancel_review(SwCoach *self);
/* The one that is running, or NULL. */
SwReview *sw_coach_get_review(SwCoach *self);

void sw_coach_set_aid(SwCoach *self, SwAid aid, gboolean wanted);
gboolean sw_coach_has_aid(SwCoach *self, SwAid aid);
/* Turns that aid on, or takes it a step further. */
void sw_coach_give_hint(SwCoach *self);
/* Its step is SW_HINT_NONE until there is one. */
SwHint sw_coach_get_hint(SwCoach *self);
void sw_coach_set_tool(SwCoach *self, SwTool tool);
SwTool sw_coach_get_tool(SwCoach *self);
/* While the tool wants points: adds one on which a move can land, or takes it out again. */
void sw_coach_pick(SwCoach *self, SwPoint point);
/* NULL unless the tool wants points. */
const SwPointSet *sw_coach_get_picked(SwCoach *self);
/* The answer so far to the tool's question, or NULL. */
const SwAnalysis *sw_coach_get_finding(SwCoach *self);
/* Nobody is looking, so there is no point in analysing. A review goes on. */
void sw_coach_set_hidden(SwCoach *self, gboolean hidden);
/* Of the position shown, where an aid needs one; or NULL. */
const SwAnalysis *sw_coach_get_analysis(SwCoach *self);
/* None unless that aid is on. */
guint sw_coach_find_threats(SwCoach *self, SwFact threats[SW_MAX_THREATS]);
gboolean sw_coach_is_analysing(SwCoach *self);
/* Whether the last move that a person played is still being looked at. */
gboolean sw_coach_is_checking(SwCoach *self);
/* An assessed copy of the last move that a person played, if that was a blunder; or NULL. */
const SwNode *sw_coach_get_blunder(SwCoach *self);
