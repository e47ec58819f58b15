#include "sw-transcript.h"

#define KEPT_LINES 1000
#define LONGEST_LINE 400

struct _SwTranscript {
    GObject parent_instance;
    GMutex lock;
    char *lines[KEPT_LINES]; /* a ring */
    guint64 count;
};

G_DEFINE_FINAL_TYPE(SwTranscript, sw_transcript, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    SwTranscript *self = SW_TRANSCRIPT(object);
    for (guint i = 0; i < KEPT_LINES; i++)
        g_free(self->lines[i]);
    g_mutex_clear(&self->lock);
    G_OBJECT_CLASS(sw_transcript_parent_class)->finalize(object);
}

static void sw_transcript_class_init(SwTranscriptClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_transcript_init(SwTranscript *self)
{
    g_mutex_init(&self->lock);
}

SwTranscript *sw_transcript_new(void)
{
    return g_object_new(SW_TYPE_TRANSCRIPT, NULL);
}

void sw_transcript_add(SwTranscript *self, SwSpeaker speaker, const char *line)
{
    const char *end = line + strnlen(line, LONGEST_LINE);
    if (*end)
        end = g_utf8_find_prev_char(line, end);
    char *entry = g_strdup_printf("%c %.*s%s\n", speaker, (int)(end - line), line, *end ? "…" : "");

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    char **slot = &self->lines[self->count++ % KEPT_LINES];
    g_free(*slot);
    *slot = entry;
}

guint64 sw_transcript_count(SwTranscript *self)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    return self->count;
}

char *sw_transcript_dup_text(SwTranscript *self)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    GString *text = g_string_new(NULL);
    for (guint64 i = self->count - MIN(self->count, KEPT_LINES); i < self->count; i++)
        g_string_append(text, self->lines[i % KEPT_LINES]);
    return g_string_free(text, FALSE);
}
