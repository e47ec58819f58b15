/* The undo stack: commands made of steps on a record, each of which is its own inverse. */
#pragma once

#include "sw-record.h"

typedef struct SwCommand SwCommand;

typedef struct {
    GPtrArray *done, *undone; /* of SwCommand, the next to turn over last */
} SwHistory;

struct SwCommand {
    GArray *steps;
    SwNode *undo_cursor, *redo_cursor; /* the nodes to show afterwards */
    gconstpointer after_move;          /* the last move that a person had played; only ever compared */
    gconstpointer merge_key;           /* the next command with this key joins this one */
    GPtrArray *carried; /* only in a take-back: earlier commands about the nodes that it removed */
};

void sw_history_init(SwHistory *history);
void sw_history_clear(SwHistory *history);

SwCommand *sw_command_new(SwNode *cursor);
/* For one that is not to be undone. */
void sw_command_free(gpointer data);
/* Each of these changes the record at once, and remembers how to change it back. */
void sw_command_append(SwCommand *command, SwNode *parent, SwNode *node);
void sw_command_remove(SwCommand *command, SwNode *node);
/* Puts the node before that sibling of its own. */
void sw_command_move_before(SwCommand *command, SwNode *node, SwNode *sibling);
void sw_command_set_content(SwCommand *command, SwNode *node, SwContent content);
void sw_command_set_info(SwCommand *command, SwRecord *record, SwInfo field, const char *text);
/* The value is then no guess. */
void sw_command_set_option(SwCommand *command, SwRecord *record, guint option, double value);

/* Takes a command that was just carried out. */
void sw_history_push(SwHistory *history, SwCommand *command);
/* Takes a command that removed moves. That counts as undoing them, so it waits for Redo. */
void sw_history_push_take_back(SwHistory *history, SwCommand *command);
void sw_history_forget_undone(SwHistory *history);
/* These turn over the next command, which must exist, and return the node to show. */
SwNode *sw_history_undo(SwHistory *history);
SwNode *sw_history_redo(SwHistory *history);
/* Whether any command points at this node. */
gboolean sw_history_refers_to(const SwHistory *history, const SwNode *node);
SwCommand *sw_history_last_done(const SwHistory *history);
