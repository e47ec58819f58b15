#include "sw-cli-analysis.h"
#include "sw-cli-limits.h"
#include "sw-driver.h"
#include "sw-json.h"

#include <glib/gi18n.h>

static void add_candidate(JsonBuilder *json, const SwConfig *config, const SwCandidate *candidate)
{
    json_builder_begin_object(json);
    sw_json_add_text(json, "move", sw_move_print(config, candidate->line[0]).text);
    sw_json_add_number(json, "win_chance", candidate->win_chance);
    sw_json_add_number(json, "score", candidate->score);
    sw_json_add_flag(json, "proven", candidate->proven);
    sw_json_add_flag(json, "exact", candidate->exact);
    sw_json_add_count(json, "plies_to_end", candidate->plies_to_end);
    sw_json_add_count(json, "visits", candidate->visits);
    json_builder_begin_array(json_builder_set_member_name(json, "line"));
    for (guint i = 0; i < candidate->line_length; i++)
        json_builder_add_string_value(json, sw_move_print(config, candidate->line[i]).text);
    json_builder_end_object(json_builder_end_array(json));
}

static void print_json(const SwCliInput *input, const SwRequest *request, const SwAnalysis *analysis)
{
    const SwConfig *config = &input->record->config;
    g_autoptr(JsonBuilder) json = json_builder_begin_object(json_builder_new());
    sw_json_add_text(json, "variant", config->variant->name);
    sw_json_add_count(json, "move", sw_node_move_number(input->node));
    sw_json_add_text(json, "to_move",
                     sw_position_turn(request->position).color == SW_BLACK ? "black" : "white");
    sw_json_add_text(json, "best",
                     analysis->candidates->len > 0
                         ? sw_move_print(config, sw_analysis_candidate(analysis, 0)->line[0]).text
                         : NULL);
    sw_json_add_count(json, "depth", analysis->depth);
    sw_json_add_count(json, "nodes", analysis->nodes);
    sw_json_add_count(json, "time_ms", (guint64)analysis->microseconds / 1000);
    sw_json_add_flag(json, "resigns", analysis->resigns);
    json_builder_begin_array(json_builder_set_member_name(json, "candidates"));
    for (guint rank = 0; rank < MIN(analysis->candidates->len, request->limits.lines); rank++)
        add_candidate(json, config, sw_analysis_candidate(analysis, rank));
    sw_json_print(json_builder_end_object(json_builder_end_array(json)));
}

static SwExit read_question(SwRequest *request, const char *find, gboolean is_built_in)
{
    static const char *const names[] = {"fours", "threats", "defences", "even-move", "even-pair"};
    for (guint i = 0; find && i < G_N_ELEMENTS(names); i++)
        if (g_str_equal(find, names[i]))
            request->question = SW_ASK_WIN_BY_FOURS + i;
    if (find && request->question == SW_ASK_MOVE)
        return sw_cli_fail(SW_EXIT_BAD_USAGE,
                           _("--find takes fours, threats, defences, even-move or even-pair"));
    if (find && (!is_built_in || !request->position->config.variant->reads_threats))
        return sw_cli_fail(SW_EXIT_BAD_USAGE, _("--find is for the built-in engine of five in a row"));
    if (request->question == SW_ASK_DEFENCES)
        request->limits.lines = SW_MAX_MOVES;
    return SW_EXIT_DONE;
}

static SwExit analyse(SwEngine *engine, const SwCliInput *input, const SwLimits *limits, const char *find,
                      gboolean as_json)
{
    g_autoptr(SwRequest) request = sw_record_request_at(input->record, input->node);
    g_autoptr(GError) error = NULL;
    request->limits = *limits;
    SwExit status = read_question(request, find, !SW_IS_DRIVER(engine));
    if (status != SW_EXIT_DONE)
        return status;
    g_autoptr(SwAnalysis) analysis = sw_engine_search(engine, request, NULL, &error);
    if (!analysis)
        return sw_cli_fail_search(request, error);
    if (find && sw_move_is_pass(sw_analysis_candidate(analysis, 0)->line[0]))
        g_array_set_size(analysis->candidates, 0);
    if (as_json) {
        print_json(input, request, analysis);
        return SW_EXIT_DONE;
    }
    g_autofree char *text =
        analysis->candidates->len > 0
            ? sw_cli_analysis_text(&input->record->config, analysis, request->limits.lines)
            : g_strconcat(_("None was found"), "\n", NULL);
    g_print("%s\n%s",
            sw_position_turn(request->position).color == SW_BLACK ? _("Black to move") : _("White to move"),
            text);
    return SW_EXIT_DONE;
}

static SwExit run(int argc, char **argv)
{
    gboolean as_json = FALSE;
    g_autofree char *lines_text = NULL, *seed_text = NULL, *command = NULL, *find = NULL;
    const GOptionEntry entries[] = {
        {"lines", 0, 0, G_OPTION_ARG_STRING, &lines_text, N_("How many candidates to show"), "N"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_("The seed of the random choices"), "N"},
        {"engine", 0, 0, G_OPTION_ARG_FILENAME, &command,
         N_("Ask this program in place of the built-in engine"), N_("COMMAND")},
        {"find", 0, 0, G_OPTION_ARG_STRING, &find,
         N_("In five in a row: fours, threats, defences, even-move or even-pair"), N_("WHAT")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print JSON"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(SwCliInput) input;
    g_auto(SwCliLimits) options;
    sw_cli_input_init(&input);
    sw_cli_limits_init(&options, "");
    const GOptionEntry *const tables[] = {input.entries, options.entries, entries, NULL};
    g_auto(GStrv) arguments = sw_cli_parse(&sw_command_analyze, argc, argv, tables, 1, 1);

    SwLimits limits = {.move_ms = SW_DEFAULT_MOVE_MS};
    guint64 lines = SW_CLI_USUAL_LINES;
    g_auto(GStrv) program = NULL;
    if (!arguments || !sw_cli_limits_read(&options, &limits) ||
        !sw_cli_number("--lines", lines_text, 1, SW_MAX_MOVES, &lines) ||
        !sw_cli_number("--seed", seed_text, 0, G_MAXUINT64, &limits.seed))
        return SW_EXIT_BAD_USAGE;
    if (command && options.weights)
        return sw_cli_fail(SW_EXIT_BAD_USAGE, _("Only the built-in engine takes a weights file"));
    limits.lines = (guint)lines;
    SwExit status = sw_cli_input_read(&input, arguments[0]);
    if (status != SW_EXIT_DONE)
        return status;
    sw_cli_warn(arguments[0], input.record->warnings);

    const SwVariant *variant = input.record->config.variant;
    if (command && !(program = sw_cli_split_command(command, variant)))
        return SW_EXIT_BAD_USAGE;
    g_autoptr(SwEngine) engine =
        program ? sw_driver_new(&(SwDriverOptions){sw_protocol_for(variant), program[0],
                                                   (const char *const *)program, .analyses = TRUE})
                : sw_cli_create_engine(variant, options.weights);
    status = engine ? analyse(engine, &input, &limits, find, as_json) : SW_EXIT_BAD_INPUT;
    g_clear_object(&engine);
    sw_driver_wait_for_all();
    return status;
}

const SwCommand sw_command_analyze = {"analyze", N_("FILE"), N_("Show the best moves in a position"), run};
