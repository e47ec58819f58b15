/* One game: every format reads into it and writes from it. */
#pragma once

#include "sw-node.h"
#include "sw-player.h"

typedef enum {
    SW_INFO_BLACK_NAME,
    SW_INFO_WHITE_NAME,
    SW_INFO_BLACK_RANK,
    SW_INFO_WHITE_RANK,
    SW_INFO_RESULT, /* as SGF's RE; also the only trace of a resignation or an agreed draw */
    SW_INFO_DATE,
    SW_INFO_EVENT,
    SW_INFO_ROUND,
    SW_INFO_PLACE,
    SW_INFO_TITLE,
    SW_INFO_COUNT,
} SwInfo;

/* How bytes were turned into text. */
typedef struct {
    const char *encoding; /* interned; NULL where they are no text */
    gboolean guessed;
    gboolean damaged; /* some bytes are no text in that encoding */
    char sample[96];  /* the first words that are not ASCII, undecoded */
} SwDecoding;

/* A translated sentence where the encoding is a guess, or else NULL. Takes NULL too. */
char *sw_decoding_dup_doubt(const SwDecoding *decoding);

/* How a record's file was read. */
typedef struct {
    const char *format; /* NULL in a record that was not read */
    SwDecoding decoding;
    gboolean in_archive;
    gboolean mended; /* something was skipped, mended or doubted, so the record may hold less than the file */
} SwSource;

/* What an SGF file holds beside its games: prose, or a game that we cannot play. */
typedef struct {
    char *text;
    gboolean is_game;
    gboolean follows; /* the record that has it; otherwise it comes before */
} SwAside;

typedef struct {
    SwConfig config;
    SwNode *root;              /* applies to an empty board, so its set-up holds the whole start position */
    char *info[SW_INFO_COUNT]; /* UTF-8 on one line, trimmed; NULL where not given */
    char *id;                  /* tells our games apart; NULL in other programs' files */
    SwPlayer seats[2];         /* seat 0 starts with Black */
    SwTimeControl time_control;
    gboolean helped; /* a person had hints, threats, analysis or warnings during play */

    /* What the reader found. */
    SwSource source;
    GArray *asides;        /* of SwAside, or NULL; a copy has none */
    GPtrArray *warnings;   /* of translated sentences */
    gboolean newer_format; /* written by a later Stoneware, so not to be changed */
    gboolean variant_unsure;
    const SwVariant *other_variant;   /* where it is unsure, the next most likely; otherwise NULL */
    gboolean guessed[SW_MAX_OPTIONS]; /* by option */
} SwRecord;

/* With an empty board, for readers to fill. */
SwRecord *sw_record_new(const SwConfig *config);
/* With `start` as the root's set-up. */
SwRecord *sw_record_new_from_position(const SwPosition *start);
/* A game about to be played: the variant's start, every option fixed, a new id and today's date. */
SwRecord *sw_record_new_game(const SwConfig *config);
SwRecord *sw_record_copy(const SwRecord *record);
/* A copy that holds only the nodes from the root to `end`. It keeps the result where the game ends there. */
SwRecord *sw_record_copy_line(const SwRecord *record, const SwNode *end);
void sw_record_free(SwRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwRecord, sw_record_free)

void sw_record_renew_id(SwRecord *record);
/* Trims the text and puts it on one line; NULL or a blank text unsets the field. */
void sw_record_set_info(SwRecord *record, SwInfo field, const char *text);
/* Whether the reader had to guess the value of this option. */
gboolean sw_record_guesses_option(const SwRecord *record, const SwOption *option);
/* For when the players change colours. */
void sw_record_swap_names(SwRecord *record);
/* Takes the text. */
void sw_record_add_aside(SwRecord *record, SwAside aside);
void sw_record_warn(SwRecord *record, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A move in the root leaves no node for the start, so this gives it a node of its own. */
void sw_record_give_start_a_node(SwRecord *record);

/* The last node of the main line before move `number` + 1, or NULL if the line has fewer moves. */
SwNode *sw_record_node_at_move(const SwRecord *record, guint number);
/* Applies one node. Where it sets up stones and names no side, the side that moves next is to move. */
void sw_record_step(const SwNode *node, SwPosition *position);
/* Replays from the root. */
SwPosition *sw_record_position_at(const SwRecord *record, const SwNode *node);
/* A request for that position. It starts after the last node that holds more than a move. */
SwRequest *sw_record_request_at(const SwRecord *record, const SwNode *node);

static inline SwInfo sw_info_name(SwColor color)
{
    return color == SW_BLACK ? SW_INFO_BLACK_NAME : SW_INFO_WHITE_NAME;
}

static inline SwInfo sw_info_rank(SwColor color)
{
    return color == SW_BLACK ? SW_INFO_BLACK_RANK : SW_INFO_WHITE_RANK;
}
