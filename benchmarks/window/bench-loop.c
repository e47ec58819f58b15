#include "bench-loop.h"

#include "sw-application.h"

static gboolean beat(gpointer data)
{
    Pulse *pulse = data;
    gint64 now = g_get_monotonic_time();
    pulse->longest_gap = MAX(pulse->longest_gap, now - pulse->last_beat);
    pulse->last_beat = now;
    return G_SOURCE_CONTINUE;
}

void pulse_start(Pulse *pulse)
{
    *pulse = (Pulse){.last_beat = g_get_monotonic_time(), .source = g_timeout_add(1, beat, pulse)};
}

void pulse_stop(Pulse *pulse)
{
    g_source_remove(pulse->source);
}

static void raise_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

void run_for(guint milliseconds)
{
    gboolean done = FALSE;
    g_timeout_add_once(milliseconds, raise_flag, &done);
    while (!done)
        g_main_context_iteration(NULL, TRUE);
}

GtkApplication *start_application(void)
{
    g_autofree char *home = g_dir_make_tmp("stoneware-bench-XXXXXX", NULL);
    g_setenv("XDG_DATA_HOME", home, TRUE);
    g_setenv("XDG_STATE_HOME", home, TRUE);
    g_setenv("XDG_CACHE_HOME", home, TRUE);
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    GtkApplication *application = GTK_APPLICATION(sw_application_new());
    g_application_set_flags(G_APPLICATION(application), G_APPLICATION_NON_UNIQUE);
    g_application_register(G_APPLICATION(application), NULL, NULL);
    return application;
}

static void count_frame(guint *frames)
{
    ++*frames;
}

void wait_for_frame(GtkWidget *window)
{
    GdkFrameClock *frame_clock = gtk_widget_get_frame_clock(window);
    guint frames = 0;
    gulong handler = g_signal_connect_swapped(frame_clock, "after-paint", G_CALLBACK(count_frame), &frames);
    gdk_frame_clock_request_phase(frame_clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    while (frames == 0)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handler_disconnect(frame_clock, handler);
}
