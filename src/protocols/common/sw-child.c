/*
 * GSubprocess reaps a child the moment it exits, and its number may then go to a stranger. We reap last, so
 * the group that we kill and the clock that we read are always our child's.
 */
#include "sw-child.h"

#include "sw-lines.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Beyond this much unread output the oldest is dropped. */
#define MOST_WAITING_BYTES (8 << 20)
#define BYTES_PER_ENTRY 64
#define EXIT_POLL_MS 5
#define GRACE_AFTER_OUTPUT_MS 1000

struct SwChild {
    GPid pid, guard;
    int input, output, errors, lifeline;
    GCancellable *wakeup;
    SwTranscript *transcript;

    GMutex lock; /* for all below */
    GCond changed;
    GString *outgoing;
    GQueue lines;
    gsize waiting_bytes;
    char *last_words;
    gint64 kill_at; /* 0 until it is closed */
    gboolean ended;
    int wait_status;
};

static struct {
    GMutex lock;
    GCond changed;
    int count;
} census;

static void count_children(int change)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&census.lock);
    census.count += change;
    g_cond_broadcast(&census.changed);
}

static void close_fd(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

static void clear(gpointer data)
{
    SwChild *child = data;
    g_object_unref(child->wakeup);
    g_object_unref(child->transcript);
    g_mutex_clear(&child->lock);
    g_cond_clear(&child->changed);
    g_string_free(child->outgoing, TRUE);
    g_queue_clear_full(&child->lines, g_free);
    g_free(child->last_words);
}

static char *pop_line(SwChild *child)
{
    char *line = g_queue_pop_head(&child->lines);
    if (line)
        child->waiting_bytes -= strlen(line) + BYTES_PER_ENTRY;
    return line;
}

static void take_output(char *line, gpointer data)
{
    SwChild *child = data;
    if (*line)
        sw_transcript_add(child->transcript, SW_SPEAKER_ENGINE, line);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&child->lock);
    child->waiting_bytes += strlen(line) + BYTES_PER_ENTRY;
    g_queue_push_tail(&child->lines, line);
    while (child->waiting_bytes > MOST_WAITING_BYTES)
        g_free(pop_line(child));
    g_cond_broadcast(&child->changed);
}

static void take_errors(char *line, gpointer data)
{
    SwChild *child = data;
    if (!*g_strstrip(line)) {
        g_free(line);
        return;
    }
    sw_transcript_add(child->transcript, SW_SPEAKER_STDERR, line);
    g_free(child->last_words);
    child->last_words = line;
}

/* Returns whether some is left. */
static gboolean write_outgoing(SwChild *child)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&child->lock);
    GString *outgoing = child->outgoing;
    ssize_t written = outgoing->len > 0 ? write(child->input, outgoing->str, outgoing->len) : 0;
    if (written >= 0)
        g_string_erase(outgoing, 0, written);
    else if (errno != EAGAIN && errno != EINTR)
        g_string_truncate(outgoing, 0);
    if (child->kill_at && outgoing->len == 0)
        close_fd(&child->input);
    return outgoing->len > 0;
}

static gint64 get_kill_time(SwChild *child)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&child->lock);
    return child->kill_at;
}

static gboolean has_exited(GPid pid)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static int kill_and_reap(GPid pid)
{
    int status = 0;
    kill(pid, SIGKILL);
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

static void move_pipes(SwChild *child)
{
    SwLineReader output = {take_output, child}, errors = {take_errors, child};
    int wakeup = g_cancellable_get_fd(child->wakeup);

    for (;;) {
        g_cancellable_reset(child->wakeup);
        gboolean has_more = write_outgoing(child);
        gint64 kill_at = get_kill_time(child);
        if (kill_at && (g_get_monotonic_time() >= kill_at || (child->errors < 0 && has_exited(child->pid))))
            break;

        struct pollfd fds[] = {
            {child->output, POLLIN},
            {child->errors, POLLIN},
            {has_more ? child->input : -1, POLLOUT},
            {wakeup, POLLIN},
        };
        if (poll(fds, G_N_ELEMENTS(fds), kill_at ? EXIT_POLL_MS : -1) <= 0)
            continue;
        if (fds[1].revents && !sw_line_reader_read(&errors, child->errors))
            close_fd(&child->errors);
        if (fds[0].revents && !sw_line_reader_read(&output, child->output)) {
            close_fd(&child->output);
            sw_child_close(child, GRACE_AFTER_OUTPUT_MS);
        }
    }
    g_cancellable_release_fd(child->wakeup);
    sw_line_reader_finish(&output);
    sw_line_reader_finish(&errors);
}

static gpointer attend(gpointer data)
{
    SwChild *child = data;
    sigset_t broken_pipe;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, NULL);

    move_pipes(child);
    kill(-child->guard, SIGKILL);
    int status = kill_and_reap(child->pid);
    kill_and_reap(child->guard);
    close_fd(&child->input);
    close_fd(&child->output);
    close_fd(&child->errors);
    close_fd(&child->lifeline);

    g_mutex_lock(&child->lock);
    child->wait_status = status;
    child->ended = TRUE;
    g_cond_broadcast(&child->changed);
    g_mutex_unlock(&child->lock);
    g_atomic_rc_box_release_full(child, clear);
    count_children(-1);
    return NULL;
}

static void join_group(gpointer group)
{
    setpgid(0, GPOINTER_TO_INT(group));
}

/*
 * The guard leads the child's process group, and kills the group when its input closes, which the kernel sees
 * to even if we crash. PR_SET_PDEATHSIG would miss an engine that a wrapper script started.
 */
static gboolean spawn_guard(GPid *guard, int *lifeline, GError **error)
{
    const char *const argv[] = {"/bin/sh", "-c", "read -r _; kill -s KILL 0", "stoneware-guard", NULL};
    return g_spawn_async_with_pipes(NULL, (char **)argv, NULL,
                                    G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL |
                                        G_SPAWN_STDERR_TO_DEV_NULL,
                                    join_group, NULL, guard, lifeline, NULL, NULL, error);
}

SwChild *sw_child_spawn(const char *const *argv, SwTranscript *transcript, GError **error)
{
    SwChild started = {0};
    if (!spawn_guard(&started.guard, &started.lifeline, error))
        return NULL;
    if (!g_spawn_async_with_pipes(NULL, (char **)argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH,
                                  join_group, GINT_TO_POINTER(started.guard), &started.pid, &started.input,
                                  &started.output, &started.errors, error)) {
        kill_and_reap(started.guard);
        close(started.lifeline);
        return NULL;
    }

    SwChild *child = g_atomic_rc_box_dup(sizeof started, &started);
    g_unix_set_fd_nonblocking(child->input, TRUE, NULL);
    child->wakeup = g_cancellable_new();
    child->transcript = g_object_ref(transcript);
    child->outgoing = g_string_new(NULL);
    g_mutex_init(&child->lock);
    g_cond_init(&child->changed);
    count_children(1);
    g_thread_unref(g_thread_new("engine-pipes", attend, g_atomic_rc_box_acquire(child)));
    return child;
}

void sw_child_send(SwChild *child, const char *line, const char *ending)
{
    sw_transcript_add(child->transcript, SW_SPEAKER_US, line);
    g_mutex_lock(&child->lock);
    g_string_append_printf(child->outgoing, "%s%s", line, ending);
    g_mutex_unlock(&child->lock);
    g_cancellable_cancel(child->wakeup);
}

char *sw_child_receive(SwChild *child, gint64 until)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&child->lock);
    while (child->lines.length == 0 && !child->ended &&
           g_cond_wait_until(&child->changed, &child->lock, until))
        continue;
    return pop_line(child);
}

gboolean sw_child_has_ended(SwChild *child)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&child->lock);
    return child->ended && child->lines.length == 0;
}

int sw_child_get_wait_status(SwChild *child)
{
    return child->wait_status;
}

const char *sw_child_get_last_words(SwChild *child)
{
    return child->last_words;
}

gint64 sw_child_get_cpu_time(SwChild *child)
{
    clockid_t clock;
    struct timespec time;
    if (clock_getcpuclockid(child->pid, &clock) != 0 || clock_gettime(clock, &time) != 0)
        return -1;
    return (gint64)time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

void sw_child_close(SwChild *child, guint grace_ms)
{
    g_mutex_lock(&child->lock);
    if (!child->kill_at)
        child->kill_at = g_get_monotonic_time() + grace_ms * G_TIME_SPAN_MILLISECOND;
    g_mutex_unlock(&child->lock);
    g_cancellable_cancel(child->wakeup);
}

void sw_child_wait_for_all(void)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&census.lock);
    while (census.count > 0)
        g_cond_wait(&census.changed, &census.lock);
}

void sw_child_free(SwChild *child)
{
    sw_child_close(child, 0);
    g_atomic_rc_box_release_full(child, clear);
}
