/* What the puzzle maker and each game's finder share. */
#pragma once

#include "sw-engine.h"
#include "sw-goal.h"

typedef struct {
    const char *theme;
    guint wanted;
} Quota;

/* A position that may make a puzzle. The maker judges every try, and fills in the answer. */
typedef struct {
    const SwPosition *position;
    SwGoal goal;
    SwPointSet tries; /* the points worth trying; none for all */
    guint most_right;
    SwMove right[8];
    guint right_count;
    GArray *line; /* of SwMove, from the first right move to the verdict */
    guint asked;  /* how many of those moves the player has to find */
    /* The finder's. */
    const char *theme;
    int rating;
    SwArea shown;
    const char *also; /* another variant in which it holds, or NULL */
} Draft;

typedef struct Maker Maker;

typedef struct {
    const char *variant;
    const Quota *quotas; /* ends at a NULL theme */
    /* Chooses a game's board and levels. */
    void (*set_up)(guint game, SwConfig *config, guint levels[2]);
    /* Looks at one position of a game, and offers what it finds. */
    void (*examine)(Maker *maker, const SwRequest *game);
    /* Optional: the same for its last position. */
    void (*examine_end)(Maker *maker, const SwRequest *game);
} Finder;

extern const Finder go_finder, gomoku_finder, renju_finder, ataxx_finder, clone_finder;

/* Whether there is room for the theme, and this game has not given one yet. */
gboolean maker_wants(Maker *maker, const char *theme);
/* FALSE where no try is right, too many are, or the solver is unsure of one. */
gboolean maker_solve(Draft *draft);
void maker_keep(Maker *maker, const Draft *draft);
/* The built-in engine's opinion. */
SwAnalysis *maker_analyse(Maker *maker, const SwPosition *position, guint64 nodes);

gboolean draft_is_right(const Draft *draft, SwMove move);
SwPosition *draft_dup_end(const Draft *draft);
void draft_clear(Draft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Draft, draft_clear)
