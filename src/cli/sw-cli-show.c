#include "sw-cli.h"
#include "sw-fen.h"
#include "sw-json.h"
#include "sw-reading.h"
#include "sw-result.h"

#include <glib/gi18n.h>
#include <math.h>

static GPtrArray *forbidden_points(const SwPosition *position)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    SwOverlay overlay = sw_position_overlay(position);
    SW_FOR_EACH_IN_SET (point, &overlay.forbidden)
        g_ptr_array_add(names, g_strdup(sw_point_name(&position->config, point).text));
    return names;
}

/* The latest move up to this node. */
static const SwContent *last_move(const SwNode *node)
{
    while (node && node->content.mover == SW_EMPTY)
        node = node->parent;
    return node ? &node->content : NULL;
}

/* Of the main line. */
static const char *find_opening_name(const SwRecord *record)
{
    g_autoptr(SwPosition) end = sw_record_position_at(record, sw_node_line_end(record->root));
    return sw_position_opening_name(end);
}

/* The points that were offered, or the numbers of the moves after which colours were swapped. */
static GPtrArray *list_choices(const SwRecord *record, SwChoice choice)
{
    GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
    guint moves = 0;
    for (const SwNode *node = record->root; node && moves < SW_MAX_OPENING_PLIES; node = node->first_child) {
        const SwContent *content = &node->content;
        moves += content->mover != SW_EMPTY;
        if (content->choice == choice)
            g_ptr_array_add(texts,
                            choice == SW_CHOICE_OFFER
                                ? g_strdup(sw_point_name(&record->config, (SwPoint)content->argument).text)
                                : g_strdup_printf("%u", moves));
    }
    return texts;
}

static void add_opening(JsonBuilder *json, const SwRecord *record)
{
    g_autoptr(GPtrArray) swaps = list_choices(record, SW_CHOICE_SWAP),
                         offers = list_choices(record, SW_CHOICE_OFFER);
    sw_json_add_text(json, "opening_name", find_opening_name(record));
    json_builder_begin_array(json_builder_set_member_name(json, "swaps"));
    for (guint i = 0; i < swaps->len; i++)
        json_builder_add_int_value(json, g_ascii_strtoll(swaps->pdata[i], NULL, 10));
    sw_json_add_texts(json_builder_end_array(json), "offers", offers);
}

static void add_game(JsonBuilder *json, const SwCliInput *input)
{
    static const char *const keys[SW_INFO_COUNT] = {
        [SW_INFO_BLACK_NAME] = "black_player",
        [SW_INFO_WHITE_NAME] = "white_player",
        [SW_INFO_BLACK_RANK] = "black_rank",
        [SW_INFO_WHITE_RANK] = "white_rank",
        [SW_INFO_RESULT] = "result",
        [SW_INFO_DATE] = "date",
        [SW_INFO_EVENT] = "event",
        [SW_INFO_ROUND] = "round",
        [SW_INFO_PLACE] = "place",
        [SW_INFO_TITLE] = "title",
    };
    const SwRecord *record = input->record;
    const SwConfig *config = &record->config;
    sw_json_add_count(json, "games", input->records->len);
    sw_json_add_text(json, "variant", config->variant->name);
    sw_json_add_flag(json, "variant_unsure", record->variant_unsure);
    sw_json_add_text(json, "encoding", record->source.decoding.encoding);
    sw_json_add_flag(json, "encoding_guessed", record->source.decoding.guessed);
    sw_json_add_count(json, "width", (guint64)config->width);
    sw_json_add_count(json, "height", (guint64)config->height);
    sw_json_add_count(json, "nodes", input->nodes);
    sw_json_add_count(json, "moves", sw_node_move_number(sw_node_line_end(record->root)));
    for (guint field = 0; field < SW_INFO_COUNT; field++)
        sw_json_add_text(json, keys[field], record->info[field]);
    sw_json_add_number(json, "komi", sw_config_number(config, "komi"));
    sw_json_add_flag(json, "komi_guessed", sw_record_is_guess(record, "komi"));
    sw_json_add_flag(json, "rules_guessed", sw_record_is_guess(record, "rules"));
    add_opening(json, record);

    json_builder_begin_object(json_builder_set_member_name(json, "options"));
    for (guint i = 0; i < sw_variant_count_options(config->variant); i++) {
        g_autofree char *value = sw_config_value_text(config, i);
        sw_json_add_text(json, config->variant->options[i].key, value);
    }
    json_builder_end_object(json);
}

static void print_json(const SwCliInput *input, const SwPosition *position)
{
    const SwConfig *config = &position->config;
    const SwContent *last = last_move(input->node);
    g_autofree char *board = sw_position_board_text(position);
    g_autofree char *fen =
        sw_variant_has_fen(config->variant) ? sw_fen_from_node(input->record, input->node) : NULL;
    g_autoptr(GPtrArray) forbidden = forbidden_points(position);

    g_autoptr(JsonBuilder) json = json_builder_new();
    json_builder_begin_object(json);
    add_game(json, input);
    sw_json_add_count(json, "move", sw_node_move_number(input->node));
    sw_json_add_text(json, "last_move", last ? sw_move_print(config, last->move).text : NULL);
    sw_json_add_text(json, "comment", input->node->content.extras->comment);
    sw_json_add_text(json, "to_move", sw_position_turn(position).color == SW_WHITE ? "white" : "black");
    sw_json_add_text(json, "board", board);
    sw_json_add_text(json, "fen", fen);
    sw_json_add_texts(json, "forbidden", forbidden);
    sw_json_add_texts(json, "warnings", input->record->warnings);
    json_builder_end_object(json);
    sw_json_print(json);
}

G_GNUC_PRINTF(1, 2) static void print_line(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *printable = sw_cli_printable(line);
    g_print("%s\n", printable);
}

static void print_player(const SwRecord *record, SwColor color)
{
    const char *name = record->info[sw_info_name(color)], *rank = record->info[sw_info_rank(color)];
    g_autofree char *ranked = name && rank ? g_strdup_printf("%s (%s)", name, rank) : g_strdup(name);
    if (ranked)
        print_line(color == SW_BLACK ? _("Black: %s") : _("White: %s"), ranked);
}

static void print_list(const char *title, GPtrArray *texts)
{
    g_ptr_array_add(texts, NULL);
    g_autofree char *joined = g_strjoinv(" ", (char **)texts->pdata);
    if (*joined)
        print_line(_("%s: %s"), title, joined);
}

static void print_opening(const SwRecord *record)
{
    const SwOptionChoice *rule = sw_config_choice(&record->config, "opening");
    const char *name = find_opening_name(record);
    g_autoptr(GPtrArray) swaps = list_choices(record, SW_CHOICE_SWAP),
                         offers = list_choices(record, SW_CHOICE_OFFER);
    if (rule && !rule->is_lack)
        print_line(_("Opening rule: %s"), _(rule->title));
    if (name)
        print_line(_("Opening: %s"), _(name));
    print_list(_("Colours swapped after move"), swaps);
    print_list(_("Fifth moves offered"), offers);
}

static void print_game(const SwCliInput *input)
{
    const SwRecord *record = input->record;
    const SwConfig *config = &record->config;
    if (input->records->len > 1)
        print_line(_("Game %u of %u"), input->index + 1, input->records->len);
    print_line("%s, %d×%d", _(config->variant->title), config->width, config->height);
    print_player(record, SW_BLACK);
    print_player(record, SW_WHITE);
    const SwOptionChoice *rules = sw_config_choice(config, "rules");
    double komi = sw_config_number(config, "komi");
    if (rules)
        print_line(sw_record_is_guess(record, "rules") ? _("Rules: %s (a guess)") : _("Rules: %s"),
                   _(rules->title));
    if (!isnan(komi))
        print_line(sw_record_is_guess(record, "komi") ? _("Komi: %g (a guess)") : _("Komi: %g"), komi);
    print_opening(record);
    if (record->info[SW_INFO_RESULT])
        print_line(_("Result: %s"), record->info[SW_INFO_RESULT]);
}

static void print_board(const SwPosition *position)
{
    const SwConfig *config = &position->config;
    g_autofree char *board = sw_position_board_text(position);
    g_print("\n  ");
    for (int column = 0; column < config->width; column++)
        g_print(" %c", g_ascii_toupper(config->variant->column_letters[column]));
    for (int row = 0; row < config->height; row++) {
        g_print("\n%2d", config->height - row);
        for (int column = 0; column < config->width; column++)
            g_print(" %c", board[row * (config->width + 1) + column]);
    }
    g_print("\n\n");
}

static void print_state(const SwCliInput *input, const SwPosition *position)
{
    const SwContent *last = last_move(input->node);
    if (last) {
        g_autofree char *label = sw_move_label(&position->config, last->move);
        print_line(_("Move %u of %u: %s"), sw_node_move_number(input->node),
                   sw_node_move_number(sw_node_line_end(input->node)), label);
    }

    SwOutcome outcome = sw_position_outcome(position);
    if (outcome.reason) {
        g_autofree char *headline = sw_outcome_headline(outcome);
        print_line("%s (%s)", headline, _(outcome.reason->text));
    } else {
        print_line("%s",
                   sw_position_turn(position).color == SW_WHITE ? _("White to move") : _("Black to move"));
    }

    g_autoptr(GPtrArray) forbidden = forbidden_points(position);
    if (forbidden->len > 0) {
        g_ptr_array_add(forbidden, NULL);
        g_autofree char *points = g_strjoinv(" ", (char **)forbidden->pdata);
        print_line(_("Forbidden: %s"), points);
    }
    if (input->node->content.extras->comment)
        print_line("\n%s", input->node->content.extras->comment);
}

static SwExit run(int argc, char **argv)
{
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print one JSON object")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(SwCliInput) input;
    sw_cli_input_init(&input);
    const GOptionEntry *const tables[] = {input.entries, entries, NULL};
    g_auto(GStrv) arguments = sw_cli_parse(&sw_command_show, argc, argv, tables, 1, 1);
    SwExit status = arguments ? sw_cli_input_read(&input, arguments[0]) : SW_EXIT_BAD_USAGE;
    if (status != SW_EXIT_DONE)
        return status;

    g_autoptr(SwPosition) position = sw_record_position_at(input.record, input.node);
    if (json) {
        print_json(&input, position);
    } else {
        sw_cli_warn(arguments[0], input.record->warnings);
        print_game(&input);
        print_board(position);
        print_state(&input, position);
    }
    return SW_EXIT_DONE;
}

const SwCommand sw_command_show = {"show", N_("FILE"), N_("Print a game’s position and information"), run};
