/* What the commands share. A function that returns FALSE, NULL or a failing SwExit has already said why. */
#pragma once

#include "sw-commands.h"
#include "sw-origin.h"

/* Writes a message to standard error, adds a pointer to the help for bad usage, and returns `status`. */
SwExit sw_cli_fail(SwExit status, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Writes sentences to standard error, after the name of the file that they are about. */
void sw_cli_warn(const char *path, GPtrArray *warnings);
/* A bar and a text on standard error, where that is a terminal. `done` is 0 to 1. */
void sw_cli_show_progress(double done, const char *text);
void sw_cli_hide_progress(void);
/* Text from a file or an argument, valid and without the control characters that steer a terminal. */
char *sw_cli_printable(const char *text);

/*
 * Parses the options and returns the other arguments, of which there must be from `least` to `most`. `tables`
 * are arrays of GOptionEntry, and end at NULL. Failing is bad usage. --help prints and exits.
 */
GStrv sw_cli_parse(const SwCommand *command, int argc, char **argv, const GOptionEntry *const *tables,
                   guint least, guint most);
/* Reads a whole number given for `what`, such as "--depth". A NULL text leaves it. Failing is bad usage. */
gboolean sw_cli_number(const char *what, const char *text, guint64 least, guint64 most, guint64 *number);

/* --size and --option, for wherever a game starts. */
typedef struct {
    char *size;
    GStrv options;
    GOptionEntry entries[3];
} SwCliSetup;

void sw_cli_setup_init(SwCliSetup *setup);
void sw_cli_setup_clear(SwCliSetup *setup);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwCliSetup, sw_cli_setup_clear)
/* Failing is bad usage. */
gboolean sw_cli_setup_config(const SwCliSetup *setup, const char *variant, SwConfig *config);

/* --game, --move, --variant and --encoding, for wherever a file is read, and what they select. */
typedef struct {
    char *game, *move, *variant, *encoding;
    GOptionEntry entries[5];

    SwOrigin *origin;
    GPtrArray *records;
    SwRecord *record; /* the game asked for, or else the first */
    guint index;      /* its place among the records */
    gsize nodes;      /* in its tree, as the file has it */
    SwNode *node;     /* at the move asked for, or else the end of the main line */
} SwCliInput;

void sw_cli_input_init(SwCliInput *input);
void sw_cli_input_clear(SwCliInput *input);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwCliInput, sw_cli_input_clear)
/* `path` may be "-". The record's warnings are the caller's to show. */
SwExit sw_cli_input_read(SwCliInput *input, const char *path);
/* Fails where a Flatpak hides the path. NULL and "-" pass. Failing is bad input. */
gboolean sw_cli_can_reach(const char *path);
/* Writes as sw_file_save() does; "-" is standard output. NULL bytes only ask whether that is allowed. */
SwExit sw_cli_write(const char *path, GBytes *bytes, const SwOrigin *origin, gboolean is_whole);
/* NULL passes. Failing is bad usage. */
gboolean sw_cli_check_encoding(const char *name);
