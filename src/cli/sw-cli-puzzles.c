#include "sw-cli.h"
#include "sw-puzzle.h"
#include "sw-registry.h"
#include "sw-sgf.h"

#include <glib/gi18n.h>

static SwExit run(int argc, char **argv)
{
    g_autofree char *output = NULL;
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write the puzzles to this file"), N_("FILE")},
        G_OPTION_ENTRY_NULL,
    };
    const GOptionEntry *const tables[] = {entries, NULL};
    g_auto(GStrv) arguments = sw_cli_parse(&sw_command_puzzles, argc, argv, tables, 1, 1);
    if (!arguments)
        return SW_EXIT_BAD_USAGE;
    g_autoptr(GError) error = NULL;
    const SwVariant *variant = sw_variant_find(arguments[0], &error);
    if (!variant || !output)
        return sw_cli_fail(SW_EXIT_BAD_USAGE, "%s",
                           variant ? _("Say where to write, with --output") : error->message);

    g_autoptr(GPtrArray) records = sw_puzzle_records_read(variant);
    for (guint i = 0; i < records->len; i++) {
        SwRecord *record = records->pdata[i];
        g_autoptr(SwPuzzle) puzzle = sw_puzzle_new(record, record->root);
        sw_content_extras(&record->root->content)->comment =
            sw_goal_dup_task(puzzle->goal.kind, record->root->content.to_move);
        if (puzzle->goal.stone != SW_NO_POINT)
            sw_content_add_mark(&record->root->content, puzzle->goal.stone, SW_MARK_TRIANGLE, NULL);
        /* Other programs look for this word, untranslated. */
        sw_content_extras(&sw_node_line_end(record->root)->content)->comment = g_strdup("Correct");
    }
    g_autoptr(GBytes) bytes = sw_sgf_write(records);
    return sw_cli_write(output, bytes, NULL, TRUE);
}

const SwCommand sw_command_puzzles = {"puzzles", N_("VARIANT"),
                                      N_("Write the puzzles that ship as an SGF collection"), run};
