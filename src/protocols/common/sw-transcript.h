/* The latest lines that passed between us and an engine. Any thread may use it. */
#pragma once

#include <glib-object.h>

#define SW_TYPE_TRANSCRIPT (sw_transcript_get_type())
G_DECLARE_FINAL_TYPE(SwTranscript, sw_transcript, SW, TRANSCRIPT, GObject)

/* Each is the character that opens its lines. */
typedef enum {
    SW_SPEAKER_US = '>',
    SW_SPEAKER_ENGINE = '<',
    SW_SPEAKER_STDERR = '!',
    SW_SPEAKER_NOTE = '#',
} SwSpeaker;

SwTranscript *sw_transcript_new(void);
/* Takes valid UTF-8, and shortens a very long line. */
void sw_transcript_add(SwTranscript *self, SwSpeaker speaker, const char *line);
/* How many lines were ever added, which tells a reader when to look again. */
guint64 sw_transcript_count(SwTranscript *self);
char *sw_transcript_dup_text(SwTranscript *self);
