#include "sw-cli.h"
#include "sw-json.h"
#include "sw-search.h"

#include <glib/gi18n.h>

static gboolean read_region(const char *text, const SwConfig *config, SwArea *region)
{
    g_auto(GStrv) corners = g_strsplit(text, ":", -1);
    SwPoint first = SW_NO_POINT, second = SW_NO_POINT;
    if (g_strv_length(corners) != 2 || !sw_point_parse(config, corners[0], &first) ||
        !sw_point_parse(config, corners[1], &second))
        return FALSE;
    *region = sw_area_between(first, second);
    return TRUE;
}

static void print_json(const SwFindings *findings, const SwConfig *config)
{
    g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
    sw_json_add_count(json, "games", findings->hits->len);
    json_builder_begin_array(json_builder_set_member_name(json, "continuations"));
    for (guint i = 0; i < findings->continuations->len; i++) {
        const SwContinuation *next = &g_array_index(findings->continuations, SwContinuation, i);
        json_builder_begin_object(json);
        sw_json_add_text(json, "move", sw_move_print(config, next->move).text);
        sw_json_add_text(json, "color", next->mover == SW_BLACK ? "black" : "white");
        sw_json_add_count(json, "games", next->games);
        sw_json_add_count(json, "black_wins", next->wins[0]);
        sw_json_add_count(json, "white_wins", next->wins[1]);
        json_builder_end_object(json);
    }
    sw_json_print(json_builder_end_object(json_builder_end_array(json)));
}

static void print_text(const SwFindings *findings, const SwConfig *config, guint searched)
{
    g_print(ngettext("Found in %u of %u game", "Found in %u of %u games", searched), findings->hits->len,
            searched);
    g_print("\n");
    for (guint i = 0; i < findings->continuations->len; i++) {
        const SwContinuation *next = &g_array_index(findings->continuations, SwContinuation, i);
        g_print("%s %s\t", sw_color_name(next->mover), sw_move_print(config, next->move).text);
        g_print(ngettext("%u game: Black won %u, and White %u", "%u games: Black won %u, and White %u",
                         next->games),
                next->games, next->wins[0], next->wins[1]);
        g_print("\n");
    }
}

static SwExit search(const SwBookQuery *query, const char *path, gboolean as_json)
{
    const SwConfig *config = &query->position->config;
    g_autoptr(GFile) source = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    if (!sw_cli_can_reach(path))
        return SW_EXIT_BAD_INPUT;
    g_autoptr(SwCollection) collection =
        sw_collection_read(source, NULL, &(SwCollectionProgress){0}, NULL, &error);
    if (!collection)
        return sw_cli_fail(SW_EXIT_BAD_INPUT, "%s: %s", path, error->message);
    sw_cli_warn(path, collection->failures);
    g_auto(SwFindings) findings = sw_search(collection, query, NULL, NULL);
    if (as_json)
        print_json(&findings, config);
    else
        print_text(&findings, config, collection->games);
    return SW_EXIT_DONE;
}

static SwExit run(int argc, char **argv)
{
    g_autofree char *source = NULL, *corners = NULL;
    gboolean as_json = FALSE;
    const GOptionEntry entries[] = {
        {"in", 0, 0, G_OPTION_ARG_FILENAME, &source, N_("The file, archive or folder of games to search"),
         N_("FILE")},
        {"region", 0, 0, G_OPTION_ARG_STRING, &corners,
         N_("Search only for the pattern between these corners"), "A1:G7"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print JSON"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(SwCliInput) input;
    sw_cli_input_init(&input);
    const GOptionEntry *const tables[] = {input.entries, entries, NULL};
    g_auto(GStrv) arguments = sw_cli_parse(&sw_command_search, argc, argv, tables, 1, 1);
    if (!arguments)
        return SW_EXIT_BAD_USAGE;
    if (!source)
        return sw_cli_fail(SW_EXIT_BAD_USAGE, _("Say where to search, with --in"));
    SwExit status = sw_cli_input_read(&input, arguments[0]);
    if (status != SW_EXIT_DONE)
        return status;
    sw_cli_warn(arguments[0], input.record->warnings);
    g_autoptr(SwPosition) position = sw_record_position_at(input.record, input.node);
    SwBookQuery query = sw_book_query(position, input.node);
    if (corners && !read_region(corners, &input.record->config, &query.region))
        return sw_cli_fail(SW_EXIT_BAD_USAGE, _("--region takes two points of the board, as in A1:G7"));
    return search(&query, source, as_json);
}

const SwCommand sw_command_search = {"search", N_("FILE"),
                                     N_("Find a position in other games, and what was played next"), run};
