/* PGN's moves, with their numbers, {comments}, (variations) and closing result. */
#pragma once

#include "sw-readers.h"

typedef struct {
    const char *end;    /* after the closing result, or at the next game's tags */
    const char *result; /* as SGF's RE, or "" for "*"; NULL where the moves do not close with one */
    gboolean numbered;
    gboolean swapped;      /* by PlayOK's opening, the first seat took White */
    gboolean names_pieces; /* as chess does: "P@f2", "Pc3" */
} SwMovetext;

/* Reads one game's moves onto a record that has only its root. */
SwMovetext sw_movetext_read(SwReading *reading, SwRecord *record, SwSpan text);
/* Whether a move of this game, or a number and a move, comes first. */
gboolean sw_movetext_starts(const SwConfig *config, SwSpan text);
/* The first words of the main line that are meant as moves. Returns how many. */
guint sw_movetext_sample(SwSpan text, SwSpan *words, guint most);

/* SGF's RE for "1-0", "0-1" or "1/2-1/2", "" for "*", and otherwise NULL. The first mover is Black. */
const char *sw_pgn_result(SwSpan word);
/* The name, where a tag such as [Event "…"] starts here. */
gboolean sw_pgn_tag_name(const char *text, SwSpan *name);
const char *sw_pgn_tag_for_info(SwInfo field);
