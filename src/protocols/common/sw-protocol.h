/* The three protocols, and the words that their lines are made of. */
#pragma once

#include "sw-request.h"

typedef enum {
    SW_PROTOCOL_GTP,
    SW_PROTOCOL_GOMOCUP,
    SW_PROTOCOL_UAI,
    SW_PROTOCOL_NONE, /* also their number */
} SwProtocol;

SwProtocol sw_protocol_for(const SwVariant *variant);
/* Fails for a game that has none. */
gboolean sw_protocol_check(const SwVariant *variant, GError **error);
/* Whether an engine for one variant can be asked to play the other. */
gboolean sw_protocol_carries(const SwVariant *own, const SwVariant *other);

/* Splits at white space; no word is empty. */
GStrv sw_words(const char *line);
/* Ignores case, and takes NULL for the end of a list. */
gboolean sw_word_is(const char *word, const char *wanted);
/* NAN for anything but a number, NULL included. */
double sw_word_number(const char *word);
/* The same, cut to what a count can hold; 0 for anything but a positive number. */
guint64 sw_word_count(const char *word);
/* Appends a space and the number, whatever the locale. */
void sw_append_number(GString *text, double number);

/* Reads words into a candidate's line for as long as they are moves, and returns the first that is not. */
typedef gboolean (*SwMoveParser)(const SwConfig *config, const char *text, SwMove *move);
char **sw_words_read_line(char **words, const SwConfig *config, SwMoveParser parse, SwCandidate *candidate);

/* Gomocup's "x,y" from the top left, with "-1,-1" for a pass. */
gboolean sw_gomocup_move_parse(const SwConfig *config, const char *text, SwMove *move);
SwName sw_gomocup_move_print(SwMove move);
