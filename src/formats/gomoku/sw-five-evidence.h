/* Deciding a record's variant where its format does not name one. */
#pragma once

#include "sw-record.h"

/* The five-in-a-row variant that a rule's name or Gomocup number stands for, or NULL. */
const SwVariant *sw_five_variant_for_rule(const char *rule);
/*
 * Gives a five-in-a-row record the variant that its main line fits: `likely` (which may be NULL) where it
 * fits several, and then unsure if the board allows both Gomoku and Renju.
 */
void sw_record_settle_five(SwRecord *record, const SwVariant *likely);
/* Whether the stones keep together from near the centre, as in five in a row and not in Go. */
gboolean sw_record_plays_like_five(const SwRecord *record);
/* Whether the main line ends with its first five. */
gboolean sw_record_ends_with_five(const SwRecord *record);
/* Marks the variant as a guess, with a warning. With a NULL `other`, it lies between Gomoku and Renju. */
void sw_record_doubt_variant(SwRecord *record, const SwVariant *other);
