/* What many tests need. */
#pragma once

#include "sw-registry.h"
#include "sw-rules.h"

/* g_test_init(), with a home of its own for each test, so none touches the user's games or settings. */
void sw_test_init(int *argc, char ***argv);

/* Runs the main loop. If nothing at all happens for a minute, the test fails and names the condition. */
#define SW_TEST_WAIT_UNTIL(condition)                                                                        \
    while (!(condition))                                                                                     \
    sw_test_await_event(G_STRLOC ": " #condition)
void sw_test_await_event(const char *condition);

/* A file under tests/. */
char *sw_test_path(const char *relative);
/* A file of the reference data kept beside the checkout. Without it, skips the test and returns NULL. */
char *sw_test_shared_path(const char *relative);
/* The rows of a tab-separated file, without its header, each a GStrv. */
GPtrArray *sw_test_read_table(const char *path);

/* Of the kind "zip", "tar", "tar.gz" or "raw.gz". Takes each file's name and GBytes, up to NULL. */
GBytes *sw_test_archive(const char *kind, ...) G_GNUC_NULL_TERMINATED;

/* `settings` is NULL, or words such as "9 rules=japanese". */
SwConfig sw_test_config(const char *variant, const char *settings);
SwMove sw_test_move(const SwConfig *config, const char *text);
/* Plays moves separated by spaces, asserting that the rules allow each. */
void sw_test_play(SwPosition *position, const char *moves);
