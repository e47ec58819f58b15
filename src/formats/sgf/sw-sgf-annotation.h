/* What an author says of a node or a game beside its comment, which it keeps as SGF properties. */
#pragma once

#include "sw-node.h"

typedef enum {
    SW_TEXT_NAME,
    SW_TEXT_FIGURE, /* the title of the figure that starts at the node, which may be empty */
    /* Of the root. */
    SW_TEXT_BLACK_TEAM,
    SW_TEXT_WHITE_TEAM,
    SW_TEXT_OPENING,
    SW_TEXT_ANNOTATOR,
    SW_TEXT_RECORDER,
    SW_TEXT_SOURCE,
    SW_TEXT_COPYRIGHT,
    SW_TEXT_GAME_COMMENT,
    SW_TEXT_COUNT,
} SwText;

/* NULL where there is none. */
char *sw_content_dup_text(const SwContent *content, SwText kind);
/* NULL removes it, and so does an empty text, unless it is a figure's. */
void sw_content_set_text(SwContent *content, SwText kind, const char *text);

/* A node has at most one opinion on each. */
typedef enum {
    SW_TOPIC_MOVE,
    SW_TOPIC_POSITION,
    SW_TOPIC_HOTSPOT,
    SW_OPINION_TOPICS,
} SwOpinionTopic;

typedef struct {
    SwOpinionTopic topic;
    const char *property, *value;
    const char *words;  /* untranslated */
    const char *symbol; /* of a move, as in "?!" */
} SwOpinion;

/* Ends at a NULL property. */
extern const SwOpinion sw_opinions[];
/* These take and give NULL for none. */
const SwOpinion *sw_content_find_opinion(const SwContent *content, SwOpinionTopic topic);
void sw_content_set_opinion(SwContent *content, SwOpinionTopic topic, const SwOpinion *opinion);

/* The number that its move is given, from which later ones count on; 0 for none. */
guint sw_content_find_number(const SwContent *content);
void sw_content_set_number(SwContent *content, guint number);
/* The number of the last move up to here, as the author counts. */
guint sw_node_shown_number(const SwNode *node);
/* The same, from that of the node's parent. */
guint sw_content_count_on(const SwContent *content, guint number);

/* A node's name and its author's opinions, translated; or NULL. */
char *sw_node_dup_annotation(const SwNode *node);
