/* The state of a game in words. Everything is translated plain text, never markup. */
#pragma once

#include "sw-coach.h"
#include "sw-status.h"
#include "sw-walkthrough.h"

#define SW_LITTLE_TIME_SECONDS 10

/* The size, and each option that is in force. */
char *sw_describe_config(const SwRecord *record);
/* A name with its rank, or else "You" or the level. */
char *sw_describe_player(SwGame *game, SwColor color);
/* NULL where the game counts nothing. */
char *sw_describe_tally(SwTally tally, SwColor color);
/* "4:05", and in overtime "0:25 ×3" for periods or "4:05 /12" for moves. */
char *sw_describe_time(const SwTimeControl *control, SwClockReading reading);
/* "Black played H8"; NULL for a node without a move. */
char *sw_describe_move(const SwNode *node, const SwConfig *config);

SwStatus sw_describe_status(SwGame *game);
/* For a finished game: who won, and how. The second may have several lines. */
char *sw_describe_winner(SwGame *game);
char *sw_describe_ending(SwGame *game);
/* What the computer has against the marking of dead stones, or NULL. */
char *sw_describe_objection(SwGame *game);
/* What the coach has to say about the position at the cursor, or NULL. */
char *sw_describe_remark(SwCoach *coach, gboolean with_verdict);
/* What a review holds against the move at the cursor, or praises in it; or NULL. */
char *sw_describe_verdict(SwGame *game);
SwStatus sw_describe_walkthrough(SwWalkthrough *walkthrough);
/* Its name, without the folder. */
char *sw_describe_file(GFile *file);
/* What the analyst's tool in use wants or has found, or NULL. */
char *sw_describe_tool(SwCoach *coach);
