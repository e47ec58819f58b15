/* Plays the board's sounds. Without a sound server it is silent. */
#pragma once

#include "sw-synth.h"

/* Returns at once. Main thread only. */
void sw_sound_play(SwSound sound);
