#pragma once

#include "sw-engine.h"
#include "sw-test.h"

/* Reads a well-formed FEN with all four fields. */
SwPosition *sw_ataxx_test_position(const SwVariant *variant, const char *fen);
/*
 * Has the rules explain a move from analyses that hold one move each, and no reply where that is the pass.
 * Without a better move, the game counts as decided.
 */
SwFact sw_ataxx_test_explain(const SwPosition *before, SwMove played, const SwMove *better, SwMove reply);

void sw_ataxx_add_ending_tests(void);
void sw_ataxx_add_fact_tests(void);
void sw_ataxx_add_glossary_tests(void);
void sw_ataxx_add_rules_tests(void);
void sw_ataxx_add_engine_tests(void);
void sw_ataxx_add_network_tests(void);
