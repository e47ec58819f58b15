/*
 * A game being played or studied. The head, where play continues, is the end of the record's main line;
 * the cursor is the node shown. Main thread only.
 *
 * Signals, none with arguments, in this order and once everything is consistent:
 *   changed       the record is different
 *   head-moved    the position at the head, its players or its result is different
 *   cursor-moved  the cursor is on another node, or its position is different
 *   played        a move was just played at the head
 *   decided       a choice in the opening was just made there
 *   assessed      by itself: the nodes' assessments are different
 * Before either is added, "moving" takes an SwTurnEnd * for the clocks.
 * After a move has led to its position elsewhere in a book, "transposed" takes the symmetry that moved the
 * stones.
 */
#pragma once

#include "sw-book.h"
#include "sw-ply.h"
#include "sw-sgf-annotation.h"
#include "sw-sgf-markup.h"

#define SW_TYPE_GAME (sw_game_get_type())
G_DECLARE_FINAL_TYPE(SwGame, sw_game, SW, GAME, GObject)

typedef enum {
    SW_GAME_LIVE,  /* moves at the head are play, and the computer takes its turns */
    SW_GAME_STUDY, /* every move is an edit */
} SwGameMode;

/* Takes the record. The cursor starts at the head, or in a book at the root. */
SwGame *sw_game_new(SwRecord *record, SwGameMode mode);
/* A new live game with the same settings, in which the players have changed colours, unless Black was given a
 * handicap by the Automatic level. */
SwGame *sw_game_new_rematch(SwGame *previous);

const SwRecord *sw_game_get_record(SwGame *self);
const SwConfig *sw_game_get_config(SwGame *self);
SwGameMode sw_game_get_mode(SwGame *self);
gboolean sw_game_is_read_only(SwGame *self);

/* Browsing, which never changes the record. */

/* The GListStore of SwPly for the line through the cursor. Item 0 is the root. */
GListModel *sw_game_get_plies(SwGame *self);
/* The number of the last move up to that item, as the author counts. */
guint sw_game_get_shown_number(SwGame *self, guint index);
SwNode *sw_game_get_head(SwGame *self);
SwNode *sw_game_get_cursor(SwGame *self);
guint sw_game_get_cursor_index(SwGame *self);
/* These two positions hold until the next signal. */
const SwPosition *sw_game_get_position(SwGame *self);
const SwPosition *sw_game_get_head_position(SwGame *self);
SwPosition *sw_game_dup_position_at(SwGame *self, const SwNode *node);
/* An index past the end shows the end. */
void sw_game_show_index(SwGame *self, guint index);
void sw_game_step(SwGame *self, int plies);
void sw_game_show_node(SwGame *self, SwNode *node);

/* Playing. */

/* Who holds a colour at the head. */
const SwPlayer *sw_game_get_player(SwGame *self, SwColor color);
void sw_game_set_player(SwGame *self, SwColor color, const SwPlayer *player);
guint sw_game_count_people(SwGame *self);
/* The recorded result, or else the head's; it has no reason while the game goes on. */
SwOutcome sw_game_get_outcome(SwGame *self);
gboolean sw_game_is_finished(SwGame *self);
/* What the rules and the seats say to a person who tries this move at the cursor. */
SwJudgement sw_game_judge(SwGame *self, SwMove move);
/* Whether a person could make any move at the cursor now. */
gboolean sw_game_takes_moves(SwGame *self);
/* A person's move at the cursor. Away from the head it follows the record, or starts a variation. */
gboolean sw_game_play(SwGame *self, SwMove move, GError **error);
/* Whether the cursor is at the head of a live game in which one side is shut in, so that no choice matters.
 */
gboolean sw_game_can_fill(SwGame *self);
/* Plays such a game to its end, for both sides. */
void sw_game_fill(SwGame *self);
/* Ends an unfinished game for a reason that no position shows: see sw-result.h. */
void sw_game_end(SwGame *self, SwOutcome outcome);
/* Whether the cursor is on a count that is not yet settled. */
gboolean sw_game_is_counting(SwGame *self);
void sw_game_set_dead(SwGame *self, const SwPointSet *dead);
void sw_game_toggle_dead(SwGame *self, SwPoint point);
/* Whether a person could make this choice at the cursor now. */
gboolean sw_game_offers(SwGame *self, SwChoice choice);
/* Makes a choice that the head's turn offers. */
void sw_game_choose(SwGame *self, SwChoice choice);
/* Does nothing unless a person is to name one, and it is within the rule. */
void sw_game_name_number(SwGame *self, guint number);

/* Taking back, undoing and redoing. */

/* Where the last turn that a person had began (with no person, before the last move); NULL if nowhere. */
SwNode *sw_game_find_last_turn(SwGame *self);
/* Whether play can go back to this node in the game itself: it is live and unfinished, and loses no notes. */
gboolean sw_game_can_take_back(SwGame *self, const SwNode *node);
/* Removes all that follows a node of the main line, in an unfinished game. Redo brings it back. */
void sw_game_take_back(SwGame *self, SwNode *node);
/* A live, unfinished copy with an id of its own, taken back to a node of the main line. */
SwGame *sw_game_copy_taken_back(SwGame *self, const SwNode *node);
/* A live, unfinished and untimed game of the moves up to any node, between new players, Black first. */
SwGame *sw_game_copy_line(SwGame *self, const SwNode *node, const SwPlayer players[2]);
/* Whether there is an edit to undo that is newer than the last move a person played. */
gboolean sw_game_can_undo(SwGame *self);
void sw_game_undo(SwGame *self);
gboolean sw_game_can_redo(SwGame *self);
void sw_game_redo(SwGame *self);

/* Studying. Each of these is one step of undo, and does nothing in a read-only game. */

/*
 * `texts` has SW_INFO_COUNT entries; NULL leaves a field as it is, and "" unsets it. `kept_texts` is NULL, or
 * the same by SwText. `options` is NULL, or has a value for each option, of which NAN leaves it. A result
 * that came from a count is counted again.
 */
void sw_game_set_info(SwGame *self, const char *const *texts, const char *const *kept_texts,
                      const double *options);
/* Changes in a row to one node's comment undo as one. */
void sw_game_set_comment(SwGame *self, SwNode *node, const char *text);
/* At the cursor: removes a mark of this kind, or else puts one in place of any other. */
void sw_game_toggle_mark(SwGame *self, SwPoint point, SwMarkKind kind, const char *label);
void sw_game_toggle_point(SwGame *self, SwPointList list, SwPoint point);
void sw_game_toggle_stroke(SwGame *self, SwStroke stroke);
void sw_game_set_view(SwGame *self, SwArea area);
/* Takes a copy of the cursor's content in which only words and markup differ. */
void sw_game_reword(SwGame *self, SwContent content);
/* Set-up at the cursor, in a node of its own where the cursor's holds a move or leads to one. */
void sw_game_place(SwGame *self, SwPoint point, SwColor color);
void sw_game_set_to_move(SwGame *self, SwColor color);
/* The first node on the way to the cursor that leaves the main line, or NULL. */
SwNode *sw_game_find_branch(SwGame *self);
/* Makes the line through the cursor the main line. */
void sw_game_promote(SwGame *self);
/* Removes a node other than the root, with all below it. */
void sw_game_delete(SwGame *self, SwNode *node);
/* Has a node and its next sibling change places. */
void sw_game_exchange_branches(SwGame *self, SwNode *elder);
/* Copies a branch to after the cursor. FALSE where its main line would play on a stone. */
gboolean sw_game_paste(SwGame *self, const SwNode *branch);
/* Takes the trees out of those records that have its board and its start. Returns how many do. */
guint sw_game_merge(SwGame *self, GPtrArray *records);

/* Whether it was an opening book when it was opened. A move there goes to its position wherever the book has
 * that. */
gboolean sw_game_is_book(SwGame *self);
/* Of SwBookMove: the moves that a book has for the position at the cursor. They hold until the next signal.
 */
GArray *sw_game_list_book_moves(SwGame *self);

/* Coaching. */

/* Shows a review's findings so far, without saving them. FALSE where the main line has left the reviewed one.
 */
gboolean sw_game_adopt_assessments(SwGame *self, const SwRecord *reviewed);
/* Adds the better lines as variations, and has the review saved. */
void sw_game_keep_review(SwGame *self);
/* Marks a game that people are still playing as played with help. */
void sw_game_note_help(SwGame *self);
