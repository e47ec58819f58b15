/* The questions and dialogs that a game's actions lead to. */
#pragma once

#include "sw-window.h"

void sw_add_game_dialogs(SwWindow *window);
/* Plays a person's move, and asks first where it is a foul. */
void sw_play_or_ask(SwWindow *window, SwMove move);
