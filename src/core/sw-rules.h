/* The rules interface: a game is a table of functions over an opaque position. */
#pragma once

#include "sw-fact.h"
#include "sw-notation.h"

#define SW_MAX_MOVES (SW_MAX_POINTS + 1)
/* One for each letter. */
#define SW_MAX_OFFERS 26
/* No opening phase lasts for more moves and choices. */
#define SW_MAX_OPENING_PLIES (SW_MAX_OFFERS + 8)

/* The first member of every game's own position. The rest is the game's secret. */
typedef struct {
    SwConfig config;
} SwPosition;

/* Why a move is refused or a game ended. Always a static object. */
typedef struct {
    const char *id;   /* stable, for programs: "occupied" */
    const char *text; /* untranslated; a sentence for a move, a phrase for an ending */
    gboolean voids;   /* the ending is no result, not a draw */
} SwReason;

typedef enum {
    SW_LEGAL,
    SW_LOSING, /* may be played, and loses at once */
    SW_ILLEGAL,
} SwVerdict;

typedef struct {
    SwVerdict verdict;
    const SwReason *reason; /* NULL where legal */
    SwMove move;            /* the move's one proper form: an origin that makes no difference is dropped */
} SwJudgement;

typedef enum {
    SW_PHASE_OPENING,
    SW_PHASE_PLAY,
    SW_PHASE_COUNTING,
    SW_PHASE_OVER,
} SwPhase;

/* Who acts, and what they may do. */
typedef struct {
    SwPhase phase;
    SwColor color;      /* the side to move, in every phase */
    gboolean swapped;   /* seat 0 holds White */
    gboolean may_pass;  /* by the player's own choice */
    gboolean must_pass; /* passing is the only move, so it happens by itself */
    gboolean may_fill;  /* one side is shut in, so the first legal move may be played from here to the end */
    guint choices;      /* 1 << SwChoice, for each one open */

    /* In the opening. */
    guint stones_to_set;  /* of both colours, by one hand, which should leave the game even */
    gboolean by_lot;      /* that hand is no player's */
    const char *guidance; /* untranslated: what the rule asks of a person, or NULL */

    /* In an opening where the players bargain over the colours. */
    gboolean bargains;
    gboolean acts_for_other; /* the player of the colour that is not to move acts */
    gboolean swap_follows;   /* the other player may yet take whichever colour this leaves ahead */
    guint stones_to_settle;  /* still to be placed under the rule, not counting any offered */
    guint highest_number;    /* where one must be named, and so no move is legal */
    guint offers_left;       /* while there are any, a player's move is only an offer */
    const char *task;        /* untranslated: a headline that says who does what, or NULL */
} SwTurn;

/* In the order of their letters. */
typedef struct {
    SwPoint points[SW_MAX_OFFERS];
    guint count;
} SwOffers;

/* The place of a point among them, or -1. */
static inline int sw_offers_find(const SwOffers *offers, SwPoint point)
{
    int place = (int)offers->count - 1;
    while (place >= 0 && offers->points[place] != point)
        place--;
    return place;
}

typedef struct {
    const SwReason *reason; /* NULL while the game goes on */
    SwColor winner;         /* SW_EMPTY for a draw */
    double margin;          /* in points or stones; 0 where nothing is counted */
} SwOutcome;

typedef enum {
    SW_TALLY_NONE,
    SW_TALLY_CAPTURES,
    SW_TALLY_STONES,
    SW_TALLY_POINTS,
} SwTallyKind;

typedef struct {
    SwTallyKind kind;
    double counts[2]; /* by sw_side() */
} SwTally;

/* What the rules want shown on the board. */
typedef struct {
    SwPointSet forbidden; /* for the side to move */
    SwPointSet winning_line;
    SwPointSet ko;
    SwPointSet dead;
    SwPointSet territory[2]; /* by sw_side() */
    SwPointSet zone;         /* where the next stone must go, if the opening rule names a square */
    SwOffers offers;         /* until one is kept */
} SwOverlay;

/* What the rules have to say of one empty point. */
typedef struct {
    char *text;     /* translated, and owned; NULL where there is nothing */
    SwMove rows[4]; /* that it is about, each from one end to the other */
    guint row_count;
} SwPointNote;

/* A move that an engine thinks poor. The analyses may be an external engine's, with little in them. */
typedef struct {
    const SwPosition *before, *after;
    SwMove move;
    const SwAnalysis *alternatives; /* of `before`; its best candidate is another move */
    const SwAnalysis *replies;      /* of `after`; NULL where that has no moves */
    /*
     * The game was decided, so the analyses see no loss, may be NULL, and may even choose this move. Only a
     * plain oversight is a fact then, and it comes with its better move.
     */
    gboolean decided;
    double grade;           /* the player's, as in sw-level.h; NAN where unknown */
    const SwMove *previous; /* the opponent's move that led to `before`; or NULL */
} SwMistake;

/*
 * Functions given a const position never write to it, so threads may share one. Points are on the board:
 * the sw_position_…() wrappers below see to that, and fill in what is optional.
 */
struct SwRules {
    /* An empty board with Black to move. */
    SwPosition *(*create)(const SwConfig *config);
    /* Optional: turns that into the start of a game, with set_point() and set_to_move() alone. */
    void (*arrange)(SwPosition *position);
    /* Either the size of a position that is one block of memory, or these two, whose cost must not grow. */
    gsize plain_size;
    SwPosition *(*copy)(const SwPosition *position);
    void (*free)(SwPosition *position);
    /* Of the board and the side to move. */
    guint64 (*hash)(const SwPosition *position);

    SwTurn (*turn)(const SwPosition *position);
    /* Every move that is not SW_ILLEGAL, once, in its proper form; none outside the opening and play. */
    guint (*legal_moves)(const SwPosition *position, SwMove moves[SW_MAX_MOVES]);
    /* Only called in the opening and in play. */
    SwJudgement (*judge)(const SwPosition *position, SwMove move);
    /* Takes one of legal_moves(). */
    void (*play)(SwPosition *position, SwMove move);
    /* Carries out a recorded move, legal or not, in any phase. A legal one does what play() does. */
    void (*force)(SwPosition *position, SwColor color, SwMove move);
    SwOutcome (*outcome)(const SwPosition *position);

    SwColor (*point)(const SwPosition *position, SwPoint point);
    /* Overwrites the point and captures nothing. A game without gaps treats SW_GAP as SW_EMPTY. */
    void (*set_point)(SwPosition *position, SwPoint point, SwColor color);
    void (*set_to_move)(SwPosition *position, SwColor color);

    /* Optional: the plain notation serves otherwise. */
    SwName (*print_move)(const SwConfig *config, SwMove move);
    gboolean (*parse_move)(const SwConfig *config, const char *text, SwMove *move);
    /* Optional. The overlay arrives empty. */
    void (*overlay)(const SwPosition *position, SwOverlay *overlay);
    SwPointNote (*explain_point)(const SwPosition *position, SwPoint point);
    SwTally (*tally)(const SwPosition *position);
    /* Optional, once a game is counted: a translated line on how a side's points add up. */
    char *(*describe_count)(const SwPosition *position, SwColor color);
    /* Optional: a faster way to what sw_position_perft() counts. */
    guint64 (*perft)(const SwPosition *position, guint depth);

    /* For a game that is drawn after so many plies without progress. */
    guint (*idle_plies)(const SwPosition *position);
    void (*set_idle_plies)(SwPosition *position, guint plies);

    /* For a game whose turn() offers choices; takes one that is open, or in the opening any that a record
     * has. */
    void (*decide)(SwPosition *position, SwDecision decision);
    /* For a game whose players bargain: the points on which a stone makes the same shape as on this one. */
    SwPointSet (*find_twins)(const SwPosition *position, SwPoint point);
    /* Optional: the untranslated name of the opening that led here, or NULL. */
    const char *(*opening_name)(const SwPosition *position);
    /* For a game with a counting phase: adds the stones that live or die with this one; sets all the dead. */
    void (*group)(const SwPosition *position, SwPoint point, SwPointSet *group);
    void (*set_dead)(SwPosition *position, const SwPointSet *dead);

    /* Optional: what either side threatens now, the most urgent first. Cheap enough for the main thread. */
    guint (*threats)(const SwPosition *position, SwFact threats[SW_MAX_THREATS]);
    /* Optional: why a move was poor, or no kind where nothing is sure. It may search for some milliseconds.
     */
    SwFact (*explain)(const SwMistake *mistake);
    const SwFactKind *const *fact_kinds; /* every kind that explain() gives; ends at NULL */
};

/* Reasons that several games give. */
extern const SwReason sw_reason_occupied, sw_reason_full_board;

SwPosition *sw_position_new_empty(const SwConfig *config);
SwPosition *sw_position_new_start(const SwConfig *config);
/* The variant's typical game in progress. */
SwPosition *sw_position_new_sample(const SwVariant *variant);
SwPosition *sw_position_copy(const SwPosition *position);
void sw_position_free(SwPosition *position);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwPosition, sw_position_free)

guint64 sw_position_hash(const SwPosition *position);
SwTurn sw_position_turn(const SwPosition *position);
guint sw_position_legal_moves(const SwPosition *position, SwMove moves[SW_MAX_MOVES]);
/* Takes any move at all, in any phase. */
SwJudgement sw_position_judge(const SwPosition *position, SwMove move);
void sw_position_play(SwPosition *position, SwMove move);
void sw_position_force(SwPosition *position, SwColor color, SwMove move);
SwOutcome sw_position_outcome(const SwPosition *position);
SwColor sw_position_point(const SwPosition *position, SwPoint point);
void sw_position_set_point(SwPosition *position, SwPoint point, SwColor color);
void sw_position_set_to_move(SwPosition *position, SwColor color);
SwOverlay sw_position_overlay(const SwPosition *position);
SwTally sw_position_tally(const SwPosition *position);
guint sw_position_idle_plies(const SwPosition *position);
void sw_position_set_idle_plies(SwPosition *position, guint plies);
const char *sw_position_opening_name(const SwPosition *position);
/* These do nothing where the choice is not open, or the game is not being counted. */
void sw_position_decide(SwPosition *position, SwDecision decision);
void sw_position_choose(SwPosition *position, SwChoice choice);
void sw_position_set_dead(SwPosition *position, const SwPointSet *dead);
SwPointSet sw_position_group(const SwPosition *position, SwPoint point);
/* Rows from the top joined by '/': X is Black, O White, '.' empty and '-' a gap. */
char *sw_position_board_text(const SwPosition *position);
/* How many sequences of exactly `depth` legal moves there are: 1 for depth 0, even in a finished game. */
guint64 sw_position_perft(const SwPosition *position, guint depth);

/* "Black" or "White", translated. */
const char *sw_color_name(SwColor color);
SwName sw_move_print(const SwConfig *config, SwMove move);
gboolean sw_move_parse(const SwConfig *config, const char *text, SwMove *move);
/* For people, translated: "H8", "G1–E3", "Pass". */
char *sw_move_label(const SwConfig *config, SwMove move);
/* Their labels, separated by spaces. */
char *sw_moves_label(const SwConfig *config, const SwMove *moves, guint count);
/* Likewise: "H8", "Swap". */
char *sw_decision_label(const SwConfig *config, SwDecision decision);

static inline gboolean sw_turn_takes_moves(SwTurn turn)
{
    return turn.phase == SW_PHASE_OPENING || turn.phase == SW_PHASE_PLAY;
}

/* The colour of the player who acts. */
static inline SwColor sw_turn_actor(SwTurn turn)
{
    return turn.acts_for_other ? sw_opponent(turn.color) : turn.color;
}

/* The seat that holds a colour. */
static inline guint sw_turn_seat(SwTurn turn, SwColor color)
{
    return sw_side(color) ^ (turn.swapped ? 1U : 0U);
}
