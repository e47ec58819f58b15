/* Reading, writing and comparing records in tests. */
#pragma once

#include "sw-formats.h"
#include "sw-test.h"
#include "sw-writers.h"

/* These assert that reading succeeds. */
GPtrArray *sw_test_parse_bytes(GBytes *bytes);
GPtrArray *sw_test_parse(const char *text);
GPtrArray *sw_test_parse_file(const char *path);
/* Also asserts that there is one game. */
SwRecord *sw_test_record(const char *text);
/* Asserts that reading fails, with a message that matches a glob. */
void sw_test_refused(const char *text, const char *pattern);

char *sw_test_repeat(const char *head, const char *unit, guint count);

char *sw_test_write(const char *format, GPtrArray *records, GPtrArray *warnings);
/* Asserts that saving as SGF and reading again changes nothing, and returns what was read. */
GPtrArray *sw_test_round_trip(GPtrArray *records);

/*
 * What holds for any bytes at all: they are refused with a message, or give sound records that survive SGF
 * whole, and every other format as far as it gives no warning. Returns whether they were read.
 */
gboolean sw_test_check_reading(GBytes *bytes);

/* The tree as points are shown: "+Xa1 ; X:h8 {comment} (; O:i9) (; O:pass)". It shares no code with a writer.
 */
char *sw_test_tree_text(const SwRecord *record);
/* The variant, size, options and information: "go 9x9 komi=6.5 black=Ana". */
char *sw_test_header_text(const SwRecord *record);
void sw_test_assert_tree(const SwRecord *record, const char *expected);
void sw_test_assert_header(const SwRecord *record, const char *expected);
void sw_test_assert_matches(const char *text, const char *pattern);
/* A glob over the warnings, joined by newlines; "" means that there are none. */
void sw_test_assert_warnings(GPtrArray *warnings, const char *pattern);

typedef struct {
    const char *text, *tree, *warnings;
} SwTreeCase;
void sw_test_tree_cases(const SwTreeCase *cases, gsize count);

typedef struct {
    const char *text, *header, *warnings;
} SwHeaderCase;
void sw_test_header_cases(const SwHeaderCase *cases, gsize count);
