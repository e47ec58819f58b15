/* A Go game's rules, komi and handicap, as people write them or leave them out. */
#pragma once

#include "sw-record.h"

/* The choice of Go's "rules" option that a rule set's name stands for, or NULL. */
const char *sw_go_rules_for_name(const char *name);
/* The likeliest choice for a record that names none, going by its result, its server and its komi. */
const char *sw_go_infer_rules(const SwRecord *record);

/* In points. These two give NAN for NULL, and for a text that they do not understand. */
double sw_go_komi_from_words(const char *text);
double sw_go_handicap_from_words(const char *text);
/* Whether a komi or a result is in Chinese stones, which are worth two points. */
gboolean sw_go_counts_stones(const char *text);
