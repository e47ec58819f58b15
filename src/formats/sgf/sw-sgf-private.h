/* What the SGF reader's and writer's files share. */
#pragma once

#include "sw-readers.h"
#include "sw-sgf.h"

#define SW_SGF_GO 1
#define SW_SGF_FIVE 4
#define SW_SGF_ATAXX 10
/* A FEN's move number has no place in a record, so it travels as a kept property of the root. */
#define SW_SGF_FULL_MOVE "SWFULLMOVE"
/* So do the tags of a PGN that mean nothing to us, as NAME:VALUE. */
#define SW_SGF_TAG "SWTAG"

/* sw-sgf-scanner.c: turns text into well-nested tokens, mending what it can. */

typedef enum {
    SW_SGF_END,
    SW_SGF_GAME,  /* a tree at the top; the root's SW_SGF_NODE follows */
    SW_SGF_OPEN,  /* a variation */
    SW_SGF_CLOSE, /* a variation's end; a game's end has no token */
    SW_SGF_NODE,
    SW_SGF_VALUE, /* one value of the property `name`, in the latest node */
} SwSgfToken;

typedef struct {
    SwReading *reading;
    SwRecord *record; /* takes the warnings; NULL drops them */
    const char *at;
    GString *name;
    SwSpan value; /* still escaped */
    gsize depth;
    gsize unopened; /* how much of that depth was supplied for a missing "(" */
    SwSgfToken previous;
    gboolean named;      /* a value here belongs to `name` */
    gboolean has_move;   /* the node has had its B or W */
    gboolean has_played; /* the game has had a move or black stones */
    gboolean cut_short;
    const char *game_start; /* just after the latest game's "(" */
    const char *game_end;   /* just after the latest game that has ended */
    /* Where a game starts that runs to the end of the text. A scan that is told this beforehand takes each
     * later header for a game of its own; elsewhere a header may begin a variation. */
    const char *unclosed_game;
} SwSgfScanner;

void sw_sgf_scanner_init(SwSgfScanner *scanner, SwReading *reading);
void sw_sgf_scanner_clear(SwSgfScanner *scanner);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwSgfScanner, sw_sgf_scanner_clear)
SwSgfToken sw_sgf_scan(SwSgfScanner *scanner);

/* sw-sgf-values.c */

/* Unescapes. Line ends become "\n". */
char *sw_sgf_text(SwSpan value);
/* Unescapes a kept value, and trims it. */
char *sw_sgf_simple_text(const char *value);
/* Splits at the first colon that is not escaped. Without one, `second` is empty and FALSE is returned. */
gboolean sw_sgf_split(SwSpan value, SwSpan *first, SwSpan *second);
/* Two letters of either case. */
gboolean sw_sgf_point(const SwConfig *config, SwSpan value, SwPoint *point);
/* "aa:bb", or "aa" for the same point twice. */
gboolean sw_sgf_point_pair(const SwConfig *config, SwSpan value, SwPoint *first, SwPoint *second);
/* Empty for SW_NO_POINT. */
SwName sw_sgf_point_text(SwPoint point);
/* The index among the node's kept properties, or -1. */
int sw_sgf_find_kept(const SwContent *content, const char *name);
/* The first value of a kept property as simple text, or NULL. */
char *sw_sgf_kept_text(const SwContent *content, const char *name);
/* Escapes a text and keeps it. */
void sw_sgf_keep_text(SwContent *content, const char *name, const char *text);
/* Removes a kept property, if it is there. */
void sw_sgf_drop(SwContent *content, const char *name);

extern const char *const sw_sgf_info_names[SW_INFO_COUNT];
extern const char *const sw_sgf_mark_names[SW_MARK_LABEL + 1];
extern const char *const sw_sgf_setup_names[SW_GAP + 1];
/* SWCHOICE's values, by SwChoice; ends at NULL. */

/* sw-sgf-root.c: interprets the root's properties, which the reader has kept, once the tree is whole. */

void sw_sgf_settle_root(SwRecord *record, gboolean variant_given);

/* sw-sgf-asides.c */

/* Gives the record a piece of the file that is no game of ours. White space is not worth keeping. */
void sw_sgf_keep_aside(SwRecord *record, SwSpan text, gboolean is_game, gboolean follows);

/* sw-sgf-clock.c: takes what it understands out of the kept properties. */

void sw_sgf_read_time_control(SwRecord *record);
void sw_sgf_read_clocks(SwContent *content);
char *sw_sgf_seconds_text(gint64 milliseconds);
/* OT's value. */
char *sw_sgf_overtime_text(const SwTimeControl *control);
/* By sw_side(). */
extern const char *const sw_sgf_time_left_names[2], *const sw_sgf_overtime_left_names[2];

/* sw-sgf-review.c */

#define SW_SGF_REVIEW "SWREVIEW"
/* SWREVIEW's values, unescaped. `comment` gets the node's comment with the review's note, or NULL. */
GPtrArray *sw_sgf_review_values(const SwNode *node, const SwConfig *config, char **comment);
/* Interprets a node's kept SWREVIEW, and takes the note out of its comment. */
void sw_sgf_read_review(SwNode *node, const SwConfig *config);

/* As "swap", "number 5" or "offer hi". */
char *sw_sgf_decision_text(SwDecision decision);
gboolean sw_sgf_decision(const SwConfig *config, SwSpan text, SwDecision *decision);
