/*
 * Sounds go to PulseAudio or PipeWire through libpulse-simple, in a thread.
 * GtkMediaFile would start GStreamer on the main thread, and keep it in memory.
 */
#include "sw-sound.h"

#include <pulse/simple.h>

#define MOST_AT_ONCE 4
#define SHORTEST_PAUSE 45000 /* microseconds */
#define BUFFER_BYTES (SW_SYNTH_RATE / 20 * sizeof(gint16))
#define SERVER_DECIDES G_MAXUINT32

static int playing;

/* Each sound has a stream of its own, so that the device can sleep between moves. */
static gpointer play_in_thread(gpointer sound)
{
    static const pa_sample_spec format = {PA_SAMPLE_S16NE, SW_SYNTH_RATE, 1};
    static const pa_buffer_attr buffering = {SERVER_DECIDES, BUFFER_BYTES, SERVER_DECIDES, SERVER_DECIDES,
                                             SERVER_DECIDES};
    pa_simple *stream = pa_simple_new(NULL, "Stoneware", PA_STREAM_PLAYBACK, NULL, "Stoneware", &format, NULL,
                                      &buffering, NULL);
    if (stream) {
        g_autoptr(GBytes) samples = sw_synth_render(GPOINTER_TO_UINT(sound), g_random_int());
        if (pa_simple_write(stream, g_bytes_get_data(samples, NULL), g_bytes_get_size(samples), NULL) == 0)
            pa_simple_drain(stream, NULL);
        pa_simple_free(stream);
    }
    g_atomic_int_add(&playing, -1);
    return NULL;
}

void sw_sound_play(SwSound sound)
{
    static gint64 last_start;
    gint64 now = g_get_monotonic_time();
    if (sound == SW_SOUND_NONE || now - last_start < SHORTEST_PAUSE ||
        g_atomic_int_get(&playing) >= MOST_AT_ONCE)
        return;
    last_start = now;
    /* Not a GTask: a sound server that hangs must not hold up the threads that save games. */
    g_atomic_int_inc(&playing);
    GThread *thread = g_thread_try_new("sound", play_in_thread, GUINT_TO_POINTER(sound), NULL);
    if (thread)
        g_thread_unref(thread);
    else
        g_atomic_int_add(&playing, -1);
}
