/* How a game describes itself, and the settings that one game of it is played with. */
#pragma once

#include "sw-point.h"

#define SW_MAX_OPTIONS 6

typedef struct SwConfig SwConfig;
typedef struct SwHelpCard SwHelpCard;
typedef struct SwLevel SwLevel;
typedef struct SwPuzzleRules SwPuzzleRules;
typedef struct SwRules SwRules;
typedef struct _SwEngine SwEngine;

typedef enum {
    SW_GRID_LINES,
    SW_GRID_SQUARES,
} SwGrid;

typedef enum {
    SW_MIRRORS_COLUMNS = 1 << 0,
    SW_MIRRORS_ROWS = 1 << 1,
    SW_TRANSPOSES = 1 << 2, /* where the board is square */
    SW_ALL_SYMMETRIES = (1 << 3) - 1,
} SwSymmetries;

typedef struct {
    const char *id;
    const char *title;     /* untranslated */
    const char *sgf_rules; /* SGF's RU, where this choice is a set of rules */
    gboolean is_lack;      /* such as "None", which a summary leaves out */
    gboolean is_ours_only; /* no protocol can tell another engine of it */
    const char *summary;   /* untranslated, where the title does not say enough */
} SwOptionChoice;

/* One of a list of choices, or else a number. */
typedef struct {
    const char *key;
    const char *title;             /* untranslated */
    const SwOptionChoice *choices; /* ends at a NULL id; NULL for a number */
    double minimum, maximum, step; /* for a number */
    /* The value where none is set, which may follow other options. NULL means 0, or the first choice. */
    double (*usual)(const SwConfig *config);
    gboolean correctable; /* it may be changed in a game that has moves */
    gboolean is_rare;     /* a new game leaves it unset where it has its usual value */
} SwOption;

typedef struct {
    const char *name;
    const char *title;     /* untranslated */
    const char *summary;   /* untranslated: the rules in a few lines */
    int sgf_game;          /* SGF's GM; where several share one, the first that allows the board is meant */
    const char *sgf_rules; /* SGF's RU, where that tells such variants apart */
    const char *protocol;  /* the id of the one that its engines speak, or NULL */

    int default_size, min_size, max_size;
    gboolean allows_rectangles;
    const int *preset_sizes; /* ends at 0 */
    const SwOption *options; /* ends at a NULL key; may be NULL */

    SwGrid grid;
    const char *column_letters; /* as moves are printed; people see them in upper case */
    SwSymmetries symmetries;    /* those that leave the rules of play as they are */
    gboolean reads_threats;     /* its engine answers the questions about forced wins and even moves */
    gboolean shapes_float;      /* a local shape means the same at any distance from the edge */
    gboolean shapes_recolor;    /* and the same with the colours exchanged */
    gboolean moves_have_origin;
    gboolean stones_spread; /* a new stone goes beside one of the mover's, which may be picked first */
    gboolean stones_flip, has_gaps;
    void (*star_points)(const SwConfig *config, SwPointSet *stars); /* optional */
    /* A typical game in progress, for pictures: moves from the start, separated by spaces. */
    const char *sample_moves;
    int sample_size;
    const char *course; /* the name of the variant whose file in data/courses/ teaches it; or NULL */
    const SwHelpCard *const *help_cards; /* the words that How to Play explains; ends at NULL */

    const SwRules *rules;
    const SwPuzzleRules *puzzles; /* or NULL */
    SwEngine *(*create_engine)(void);
    const SwLevel *levels; /* SW_LEVEL_COUNT of them, weakest first */
    /* Where version 0.1.0 had other levels: how strong each was, on the scale of these. */
    const double *former_levels;
    /* In a game with ranks: how many of them the options give Black. */
    double (*head_start)(const SwConfig *config);
    /* In the same: sets the options for a handicap of so many steps, or none for 0. FALSE past the last step.
     */
    gboolean (*give_handicap)(SwConfig *config, guint steps);
    guint bench_nodes; /* per move, for an engine whose search has no depth to end it; otherwise 0 */
    /* Random moves that open a match, preferably this far from the edge and (unless 0) near the centre. */
    int random_moves, random_edge_gap, random_reach;
} SwVariant;

/* A plain value: copy it by assignment. */
struct SwConfig {
    const SwVariant *variant;
    int width, height;
    double values[SW_MAX_OPTIONS]; /* by option: a number, a choice's index, or NAN where unset */
};

/* The default size, with no option set. */
SwConfig sw_config_default(const SwVariant *variant);
gboolean sw_config_set_size(SwConfig *config, int width, int height, GError **error);
/* Takes "N" or "WxH". */
gboolean sw_config_parse_size(SwConfig *config, const char *text, GError **error);
/* Takes a choice's id or a number. */
gboolean sw_config_set_option(SwConfig *config, const char *key, const char *text, GError **error);
/* Takes "KEY=VALUE". */
gboolean sw_config_parse_option(SwConfig *config, const char *assignment, GError **error);

/* The index of an option, or -1. */
int sw_variant_find_option(const SwVariant *variant, const char *key);
guint sw_variant_count_options(const SwVariant *variant);
/* The value in force: the one set, or else the usual one. */
double sw_config_value(const SwConfig *config, guint option);
/* The same, as sw_config_set_option() takes it. */
char *sw_config_value_text(const SwConfig *config, guint option);
/* The same by key: NAN and NULL where the game has no such option. */
double sw_config_number(const SwConfig *config, const char *key);
const SwOptionChoice *sw_config_choice(const SwConfig *config, const char *key);

/* The choice in force that no other engine can play by, or NULL. */
const SwOptionChoice *sw_config_find_ours_only(const SwConfig *config);

/* Whether a position of one can stand for one of the other: the same board, and the same kind of game. */
gboolean sw_config_shares_board(const SwConfig *a, const SwConfig *b);
/* Where a point goes under one of the eight symmetries. A board that is not square is never transposed. */
SwPoint sw_config_turn(const SwConfig *config, SwSymmetries symmetry, SwPoint point);
SwPointSet sw_config_turn_set(const SwConfig *config, SwSymmetries symmetry, const SwPointSet *points);
/* The corner, or the side, in which those points lie, with a margin around them; or else the whole board. */
SwArea sw_config_frame(const SwConfig *config, const SwPointSet *points);
gboolean sw_config_contains(const SwConfig *config, SwPoint point);
