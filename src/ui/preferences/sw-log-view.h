/* Shows an engine's transcript, and follows it while on the screen. */
#pragma once

#include "sw-transcript.h"

#include <adwaita.h>

#define SW_TYPE_LOG_VIEW (sw_log_view_get_type())
G_DECLARE_FINAL_TYPE(SwLogView, sw_log_view, SW, LOG_VIEW, AdwBin)

void sw_log_view_set_transcript(SwLogView *self, SwTranscript *transcript);
