/* A node of a record's tree. Nothing here recurses, so depth never overflows the stack. */
#pragma once

#include "sw-assessment.h"
#include "sw-time-control.h"

typedef struct {
    SwPoint point;
    SwColor color; /* SW_EMPTY clears the point */
} SwPlacement;

typedef enum {
    SW_MARK_CIRCLE,
    SW_MARK_SQUARE,
    SW_MARK_TRIANGLE,
    SW_MARK_CROSS,
    SW_MARK_LABEL,
} SwMarkKind;

typedef struct {
    SwPoint point;
    SwMarkKind kind;
    char *label; /* owned; only for SW_MARK_LABEL */
} SwMark;

/* An SGF property that we do not interpret, kept to be written again. */
typedef struct {
    char *name;
    GPtrArray *values; /* of char *: UTF-8, still escaped as they came */
} SwProperty;

/* What few nodes of a large book have. Every point is on the board. */
typedef struct {
    GArray *placements;       /* set-up: of SwPlacement, or NULL */
    guint idle_plies;         /* set-up; 0 leaves it */
    SwPointSet *dead;         /* owned, or NULL */
    SwClockReading clocks[2]; /* by sw_side(): the time left here */
    char *comment;            /* UTF-8, or NULL */
    GArray *marks;            /* of SwMark, or NULL */
    GArray *unknown;          /* of SwProperty, or NULL */
} SwExtras;

extern const SwExtras sw_no_extras;

/* What a node says. Its set-up applies first, then its move, its dead stones and its choice. */
typedef struct {
    const SwExtras *extras; /* never NULL; sw_content_extras() gives them for changing */
    SwMove move;
    SwColor mover : 4;   /* SW_EMPTY where the node has no move */
    SwColor to_move : 4; /* set-up; SW_EMPTY leaves it */
    SwChoice choice : 8;
    guint argument : 12;   /* of the choice */
    guint from_review : 1; /* a move of a better line that a review added */
} SwContent;

#define SW_NO_CONTENT ((SwContent){&sw_no_extras})

/* It takes 64 bytes of the heap, which is what lets a book of ten million moves fit in memory. */
struct SwNode {
    SwNode *parent, *first_child, *next_sibling; /* first is the main line */
    SwNode *previous_in_ring;                    /* that of a first child is the last */
    SwContent content;
    /* A review is no edit, so it stays outside the content, which Undo exchanges. */
    SwAssessment *assessment; /* owned, or NULL */
};

SwExtras *sw_content_extras(SwContent *content);
SwContent sw_content_copy(const SwContent *content);
void sw_content_clear(SwContent *content);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwContent, sw_content_clear)
/* These append; where one point is placed twice, the later wins. */
void sw_content_place(SwContent *content, SwPoint point, SwColor color);
void sw_content_add_mark(SwContent *content, SwPoint point, SwMarkKind kind, const char *label);
const SwMark *sw_content_find_mark(const SwContent *content, SwPoint point, SwMarkKind kind);
/* Joins the last property where that has the same name. */
void sw_content_keep_property(SwContent *content, const char *name, const char *raw_value);
/* The first value of a kept property, still escaped; or NULL. */
const char *sw_content_find_kept(const SwContent *content, const char *name);
gboolean sw_content_has_setup(const SwContent *content);
/* Its choice, or else its move. */
SwDecision sw_content_decision(const SwContent *content);
void sw_content_apply(const SwContent *content, SwPosition *position);

SwNode *sw_node_new(void);
/* Without its relatives. */
SwNode *sw_node_copy(const SwNode *node);
/* Copies the assessment; NULL removes the node's. */
void sw_node_assess(SwNode *node, const SwAssessment *assessment);
/* Takes the node out of its tree, and frees it with all below it. */
void sw_node_free(SwNode *node);
SwNode *sw_node_copy_tree(const SwNode *node);
/* Makes `child` the one before `sibling`, or the last for NULL. */
void sw_node_insert(SwNode *parent, SwNode *child, SwNode *sibling);
void sw_node_unlink(SwNode *node);
/* Adds a last child that holds a move. */
SwNode *sw_node_add_move(SwNode *parent, SwColor color, SwMove move);
SwNode *sw_node_new_choice(SwDecision decision);

static inline SwNode *sw_node_last_child(const SwNode *node)
{
    return node->first_child ? node->first_child->previous_in_ring : NULL;
}

static inline SwNode *sw_node_previous_sibling(const SwNode *node)
{
    return node->parent && node->parent->first_child != node ? node->previous_in_ring : NULL;
}

static inline gboolean sw_node_is_fork(const SwNode *node)
{
    return node->first_child && node->first_child->next_sibling;
}

/* The next node of `top`'s tree in pre-order, or NULL. */
SwNode *sw_node_walk(const SwNode *node, const SwNode *top);
gsize sw_node_count(const SwNode *top);
/* Stops counting there, so it is quick in a tree of any size. */
gboolean sw_node_counts_over(const SwNode *top, gsize count);
/* The end of the main line from here. */
SwNode *sw_node_line_end(SwNode *node);
/* The nodes from the root to this one. */
GPtrArray *sw_node_path(const SwNode *node);
/* How many moves lead here, this node's included. */
guint sw_node_move_number(const SwNode *node);
/* Which child to take at each node from the root, so as to find this one in another copy of its tree. */
GArray *sw_node_dup_route(const SwNode *node);
/* As far as the tree allows. */
SwNode *sw_node_follow_route(SwNode *root, const GArray *route);
