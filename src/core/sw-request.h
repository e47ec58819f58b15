/* A question for an engine, and the handle by which its search is stopped. */
#pragma once

#include "sw-analysis.h"
#include "sw-rules.h"

#include <stdatomic.h>

/* The mover's clock. */
typedef struct {
    gboolean running;
    gint64 main_ms;      /* main time left; 0 in overtime */
    gint64 increment_ms; /* added after each move */
    gint64 period_ms;    /* the overtime period: what is left of it, once in overtime */
    guint period_moves;  /* moves to make in that time; with no period, in the main time; 0 for all */
} SwTimeLeft;

/* Has an engine that knows how people play consider only moves that such a person might think of. */
typedef struct {
    guint moves;  /* how many are drawn; 0 imitates nobody */
    double grade; /* of the person, as in sw-level.h */
    double
        looseness; /* above 1 the unlikely moves come more often than in people's games, and below 1 less */
} SwImitation;

/* Zero means no limit. A search with none runs until it is stopped or has nothing left to learn. */
typedef struct {
    gint64 move_ms;
    SwTimeLeft clock;
    guint64 nodes;
    guint depth;
    guint threads;      /* 0 means 1. On one thread, a new engine's answer follows from the request alone */
    guint lines;        /* candidates that need true values; 0 means 1. More may come back */
    gsize memory_bytes; /* for tables and trees; 0 leaves it to the engine */
    guint64 seed;
    double inattention; /* the share of moves to overlook, if the engine can tell which are obvious */
    SwImitation imitation;
    gboolean move_only; /* the move is for playing, so the search may end once more would hardly change it */
} SwLimits;

/* Open limits are those that never end a search. */
gboolean sw_limits_are_open(const SwLimits *limits);
void sw_limits_open(SwLimits *limits);

typedef enum {
    SW_ASK_MOVE,
    SW_ASK_DEAD_STONES,
    SW_ASK_SOLUTION, /* the move that solves the position as a problem, and what it achieves */
    SW_ASK_OPENING,  /* of a program: its own decision under the opening rule, where its protocol has one */

    /* Of the built-in engine, in a variant that `reads_threats`. */
    SW_ASK_WIN_BY_FOURS, /* as a solution, which fails only where there is surely none */
    SW_ASK_WIN_BY_THREATS,
    /* Each move: proven, or with its chance if it holds, or with none. Unthreatened, the solution is unknown.
     */
    SW_ASK_DEFENCES,
    SW_ASK_EVEN_MOVE,
    SW_ASK_EVEN_PAIR,
} SwQuestion;

typedef struct {
    SwColor color;
    SwMove move;
} SwPlayedMove;

typedef struct {
    gint64 wall_us;
    gint64 cpu_us; /* negative where it cannot be measured */
} SwEffort;

/* Called on the searching thread. */
typedef void (*SwProgressFunc)(SwAnalysis *analysis, gpointer data);

/* Shared by reference. Once its search starts, only sw_request_stop() may change it. */
typedef struct SwRequest {
    SwQuestion question;
    SwPosition *start;
    GArray *moves;        /* of SwPlayedMove, since the start */
    SwPosition *position; /* after those moves */
    SwLimits limits;
    GArray *allowed; /* of SwMove, owned: the only candidates wanted, at least one of them legal; or NULL */
    gboolean cleans_up; /* a count was disputed, so dead stones should be captured before passing */
    SwProgressFunc progress;
    gpointer progress_data;
    atomic_bool stopped;
    const struct SwRequest *whole; /* optional: outlives this one, and stops it too */
    SwEffort effort;               /* what the answer took, once it is there */
} SwRequest;

SwRequest *sw_request_new(const SwPosition *start);
/* About the same start and moves, with nothing else set. */
SwRequest *sw_request_new_like(const SwRequest *request);
SwRequest *sw_request_ref(SwRequest *request);
void sw_request_unref(SwRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwRequest, sw_request_unref)

void sw_request_add_move(SwRequest *request, SwColor color, SwMove move);
/* Asks, from any thread, for the best answer so far. */
void sw_request_stop(SwRequest *request);

static inline gboolean sw_request_is_stopped(const SwRequest *request)
{
    while (request && !atomic_load_explicit(&request->stopped, memory_order_relaxed))
        request = request->whole;
    return request != NULL;
}

gboolean sw_request_allows(const SwRequest *request, SwMove move);
/* For engines: the moves to choose among. They are legal and allowed, and lose at once only if all do. */
guint sw_request_root_moves(const SwRequest *request, SwMove moves[SW_MAX_MOVES]);
/* For engines: passes on a report, if anybody listens. */
void sw_request_report(const SwRequest *request, SwAnalysis *analysis);
