/* What the files of SwGame, and its referee, share. */
#pragma once

#include "sw-game.h"
#include "sw-history.h"

struct _SwGame {
    GObject parent_instance;

    SwRecord *record;
    SwGameMode mode;
    gboolean is_book;
    SwHistory history;

    GListStore *plies;
    GPtrArray *line;       /* the plies' nodes */
    GArray *shown_numbers; /* of those */
    guint cursor_index;
    SwNode *head;
    SwPosition *position, *head_position;
    const SwNode *proposed_at; /* where a study has dead stones that are only shown; only ever compared */
    SwPointSet proposed;
    GHashTable *checkpoints; /* from some nodes to their positions, so that no replay is long */
};

typedef enum {
    SW_EDIT_WORDS,  /* no position is different */
    SW_EDIT_GROWTH, /* nodes were added, and nothing else */
    SW_EDIT_SEATS,  /* the players or the result */
    SW_EDIT_STONES, /* anything */
} SwEditKind;

/* Brings everything in step with the edited record, shows `cursor`, and emits the signals. */
void sw_game_update(SwGame *self, SwEditKind kind, SwNode *cursor);
/* The same for a command, which goes on the undo stack. */
void sw_game_commit(SwGame *self, SwCommand *command, SwEditKind kind, SwNode *cursor);
void sw_game_emit_played(SwGame *self);

/* The last node of the main line in which a person chose a move, or NULL. */
SwNode *sw_game_last_move_by_person(SwGame *self);
/* Plays for the side to move at the head, whoever that is. The rules must allow the move. */
void sw_game_play_at_head(SwGame *self, SwMove move);
/* Shows the node of a book that has the position after this move, if one does. */
gboolean sw_game_find_in_book(SwGame *self, SwMove move);
/* Shows dead stones at the head, and leaves the record as it is. */
void sw_game_show_proposal(SwGame *self, const SwPointSet *dead);

/* What "moving" carries. A clock belongs to a person, but a record has it by colour. */
typedef struct {
    gboolean hands_over;      /* the other player acts next */
    gboolean swaps;           /* the players exchange colours */
    SwClockReading clocks[2]; /* by sw_side() afterwards; filled in where they change */
} SwTurnEnd;

/* Adds choices at the head, for whoever's turn it is. */
void sw_game_decide_opening(SwGame *self, const SwDecision *decisions, guint count);
