/* The options that limit a search and choose its weights. Failing functions have already said why. */
#pragma once

#include "sw-cli.h"

#define SW_CLI_LIMIT_OPTIONS 5

typedef struct {
    char *move_ms, *nodes, *depth, *threads, *weights;
    char names[SW_CLI_LIMIT_OPTIONS][16];
    GOptionEntry entries[SW_CLI_LIMIT_OPTIONS + 1];
} SwCliLimits;

/* With a `suffix`, as in --nodes1, the options are left out of the help. */
void sw_cli_limits_init(SwCliLimits *options, const char *suffix);
void sw_cli_limits_clear(SwCliLimits *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwCliLimits, sw_cli_limits_clear)
gboolean sw_cli_limits_are_given(const SwCliLimits *options);
/* Any of time, nodes and depth replaces all three in `limits`. Failing is bad usage. */
gboolean sw_cli_limits_read(const SwCliLimits *options, SwLimits *limits);

/* The variant's own engine, with the weights at `path` unless that is NULL. Failing is bad input. */
SwEngine *sw_cli_create_engine(const SwVariant *variant, const char *path);
/* Says why a search of a position from a file gave no answer, which is bad input. */
SwExit sw_cli_fail_search(const SwRequest *request, const GError *error);
/* Splits the command of a game's engine as a shell would, without running one. Failing is bad usage. */
GStrv sw_cli_split_command(const char *command, const SwVariant *variant);
