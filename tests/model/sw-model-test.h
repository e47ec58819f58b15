/* What the tests of the model share. */
#pragma once

#include "sw-test.h"
#include "sw-workspace.h"

/* A live game; `settings` is as sw_test_config() takes it, and the players as sw_player_parse() does. */
SwGame *sw_test_game(const char *variant, const char *settings, const char *black, const char *white);
/* Plays a person's moves, separated by spaces, at the cursor. */
void sw_test_game_play(SwGame *game, const char *moves);
/* The id of the reason against a move at the cursor, or "" where it is legal. */
const char *sw_test_refusal(SwGame *game, const char *move);
/* The plies' labels, separated by spaces. */
void sw_test_assert_line(SwGame *game, const char *expected);
char *sw_test_game_sgf(SwGame *game);

/* A callback whose data is where to keep the result. */
void sw_test_keep_result(GObject *source, GAsyncResult *result, gpointer slot);
/* Asserts that it opens. */
SwDocument *sw_test_open(SwWorkspace *workspace, GFile *file);
