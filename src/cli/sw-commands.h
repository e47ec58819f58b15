/* The commands of stoneware-cli. Each has a file of its own, which defines its SwCommand. */
#pragma once

typedef enum {
    SW_EXIT_DONE,
    SW_EXIT_BAD_INPUT,
    SW_EXIT_BAD_USAGE,
} SwExit;

typedef struct {
    const char *name;
    const char *arguments; /* untranslated, as the help shows them: "FILE" */
    const char *summary;   /* untranslated */
    /* argv[0] is the command's name. */
    SwExit (*run)(int argc, char **argv);
} SwCommand;

/* One line a command, in the order of the help. */
// clang-format off
#define SW_EACH_COMMAND(X) \
    X(sw_command_show) \
    X(sw_command_convert) \
    X(sw_command_engine) \
    X(sw_command_match) \
    X(sw_command_analyze) \
    X(sw_command_solve) \
    X(sw_command_puzzles) \
    X(sw_command_search) \
    X(sw_command_review) \
    X(sw_command_perft) \
    X(sw_command_bench) \
    /* end */
// clang-format on

#define SW_DECLARE_COMMAND(command) extern const SwCommand command;
SW_EACH_COMMAND(SW_DECLARE_COMMAND)
