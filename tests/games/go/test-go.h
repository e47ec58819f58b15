#pragma once

#include "sw-go-rules.h"
#include "sw-request.h"
#include "sw-test.h"

/* Rows from the top joined by '/', as sw_position_board_text() gives them. `options` may be empty. */
SwPosition *go_diagram(const char *rows, const char *options, SwColor to_move);
SwPoint go_point(const SwPosition *position, const char *name);
/* A new engine's answer. */
SwAnalysis *go_analyse(const SwPosition *position, SwLimits limits);

void add_board_tests(void);
void add_rules_tests(void);
void add_network_tests(void);
void add_tree_tests(void);
void add_engine_tests(void);
void add_level_tests(void);
void add_reading_tests(void);
void add_proof_tests(void);
void add_coach_tests(void);
void add_reason_tests(void);
void add_glossary_tests(void);
