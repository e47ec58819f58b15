#include "sw-cli-analysis.h"
#include "sw-cli-limits.h"
#include "sw-json.h"
#include "sw-problem-marks.h"

#include <glib/gi18n.h>

static const struct {
    const char *id;
    const char *text; /* untranslated */
} results[] = {
    [SW_SOLUTION_UNKNOWN] = {"unknown", N_("No solution was found. The move is only the likeliest.")},
    [SW_SOLUTION_WIN] = {"win", N_("The move wins.")},
    [SW_SOLUTION_LIVES] = {"lives", N_("The stones in danger live.")},
    [SW_SOLUTION_KILLS] = {"kills", N_("The move kills a group.")},
    [SW_SOLUTION_CAPTURES] = {"captures", N_("The move captures stones.")},
    [SW_SOLUTION_KO] = {"ko", N_("The best result is a ko.")},
    [SW_SOLUTION_SEKI] = {"seki", N_("The best result is a seki.")},
    [SW_SOLUTION_FAILS] = {"fails", N_("No move succeeds.")},
};

static void print_json(const SwNode *node, const SwRequest *request, const SwAnalysis *analysis)
{
    const SwConfig *config = &request->position->config;
    const SwCandidate *best = sw_analysis_candidate(analysis, 0);
    g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
    sw_json_add_text(json, "variant", config->variant->name);
    sw_json_add_count(json, "move", sw_node_move_number(node));
    sw_json_add_text(json, "to_move",
                     sw_position_turn(request->position).color == SW_BLACK ? "black" : "white");
    sw_json_add_text(json, "best", sw_move_print(config, best->line[0]).text);
    json_builder_begin_array(json_builder_set_member_name(json, "line"));
    for (guint i = 0; i < best->line_length; i++)
        json_builder_add_string_value(json, sw_move_print(config, best->line[i]).text);
    json_builder_end_array(json);
    sw_json_add_text(json, "result", results[analysis->solution].id);
    sw_json_add_flag(json, "proven", analysis->solution_is_proven);
    sw_json_add_count(json, "nodes", analysis->nodes);
    sw_json_add_count(json, "time_ms", (guint64)analysis->microseconds / 1000);
    sw_json_print(json_builder_end_object(json));
}

static void print_text(const SwRequest *request, const SwAnalysis *analysis)
{
    g_autofree char *line = sw_cli_line_text(&request->position->config, sw_analysis_candidate(analysis, 0));
    g_print("%s\n%s\n%s\n",
            sw_position_turn(request->position).color == SW_BLACK ? _("Black to move") : _("White to move"),
            line, _(results[analysis->solution].text));
    if (analysis->solution != SW_SOLUTION_UNKNOWN)
        g_print("%s\n",
                analysis->solution_is_proven ? _("This is proven.") : _("This is likely, but not proven."));
}

static SwExit solve(SwEngine *engine, const SwCliInput *input, const SwLimits *limits, gboolean as_json)
{
    /* A problem's moves are its answer. */
    const SwNode *node = !input->move && sw_record_poses_at(input->record, input->record->root)
                             ? input->record->root
                             : input->node;
    g_autoptr(SwRequest) request = sw_record_request_at(input->record, node);
    g_autoptr(GError) error = NULL;
    request->question = SW_ASK_SOLUTION;
    request->limits = *limits;
    g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, &error);
    if (!analysis)
        return sw_cli_fail_search(request, error);
    if (as_json)
        print_json(node, request, analysis);
    else
        print_text(request, analysis);
    return SW_EXIT_DONE;
}

static SwExit run(int argc, char **argv)
{
    gboolean as_json = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print JSON"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(SwCliInput) input;
    g_auto(SwCliLimits) options;
    sw_cli_input_init(&input);
    sw_cli_limits_init(&options, "");
    const GOptionEntry *const tables[] = {input.entries, options.entries, entries, NULL};
    g_auto(GStrv) arguments = sw_cli_parse(&sw_command_solve, argc, argv, tables, 1, 1);

    SwLimits limits = {.move_ms = SW_DEFAULT_MOVE_MS};
    if (!arguments || !sw_cli_limits_read(&options, &limits))
        return SW_EXIT_BAD_USAGE;
    if (options.move_ms && options.nodes)
        return sw_cli_fail(SW_EXIT_BAD_USAGE, _("Give either --movetime or --nodes"));
    SwExit status = sw_cli_input_read(&input, arguments[0]);
    if (status != SW_EXIT_DONE)
        return status;
    sw_cli_warn(arguments[0], input.record->warnings);

    g_autoptr(SwEngine) engine = sw_cli_create_engine(input.record->config.variant, options.weights);
    return engine ? solve(engine, &input, &limits, as_json) : SW_EXIT_BAD_INPUT;
}

const SwCommand sw_command_solve = {"solve", N_("FILE"), N_("Solve a position as a problem"), run};
