#include "sw-wording.h"

#include "sw-lesson.h"
#include "sw-referee.h"
#include "sw-result.h"

#include <glib/gi18n.h>
#include <math.h>

char *sw_describe_config(const SwRecord *record)
{
    const SwConfig *config = &record->config;
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d×%d", config->width, config->height);

    for (guint i = 0; i < sw_variant_count_options(config->variant); i++) {
        const SwOption *option = &config->variant->options[i];
        double value = sw_config_value(config, i);
        gboolean guessed = sw_record_guesses_option(record, option);
        if (option->choices && !option->choices[(guint)value].is_lack) {
            g_string_append(text, " · ");
            g_string_append_printf(text, guessed ? _("%s (a guess)") : "%s",
                                   _(option->choices[(guint)value].title));
        } else if (!option->choices && value != 0) {
            g_string_append(text, " · ");
            /* Translators: an option and its value, as in "Handicap 4". */
            g_string_append_printf(text, guessed ? _("%s %g (a guess)") : _("%s %g"), _(option->title),
                                   value);
        }
    }
    return g_string_free(text, FALSE);
}

char *sw_describe_player(SwGame *game, SwColor color)
{
    const SwRecord *record = sw_game_get_record(game);
    const SwPlayer *player = sw_game_get_player(game, color);
    const char *name = record->info[sw_info_name(color)];
    g_autofree char *label = sw_player_label(player);
    const char *aside = player->kind == SW_PLAYER_PERSON ? record->info[sw_info_rank(color)] : label;

    /* A match names its players by their levels. */
    if (name && player->kind != SW_PLAYER_PERSON && g_str_has_suffix(label, name))
        return g_steal_pointer(&label);
    if (name && aside && !g_str_equal(name, aside))
        /* Translators: a player's name, then their rank or level. */
        return g_strdup_printf(_("%s (%s)"), name, aside);
    if (name)
        return g_strdup(name);
    if (player->kind != SW_PLAYER_PERSON)
        return g_steal_pointer(&label);
    if (sw_game_count_people(game) == 1)
        return g_strdup(_("You"));
    guint seat = sw_turn_seat(sw_position_turn(sw_game_get_head_position(game)), color);
    return g_strdup(seat == 0 ? _("First player") : _("Second player"));
}

char *sw_describe_tally(SwTally tally, SwColor color)
{
    double count = tally.counts[sw_side(color)];
    guint whole = (guint)MAX(count, 0);
    switch (tally.kind) {
    case SW_TALLY_CAPTURES:
        return g_strdup_printf(ngettext("%u capture", "%u captures", whole), whole);
    case SW_TALLY_STONES:
        return g_strdup_printf(ngettext("%u stone", "%u stones", whole), whole);
    case SW_TALLY_POINTS:
        return g_strdup_printf(_("Points: %g"), count);
    default:
        return NULL;
    }
}

char *sw_describe_time(const SwTimeControl *control, SwClockReading reading)
{
    guint seconds = (guint)((MAX(reading.left_ms, 0) + 999) / 1000);
    GString *text = g_string_new(NULL);
    if (seconds >= 3600)
        g_string_printf(text, "%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
    else
        g_string_printf(text, "%u:%02u", seconds / 60, seconds % 60);
    if (reading.count > 0)
        g_string_append_printf(text, control->kind == SW_TIME_CANADIAN ? " /%u" : " ×%u", reading.count);
    return g_string_free(text, FALSE);
}

char *sw_describe_move(const SwNode *node, const SwConfig *config)
{
    gboolean black = node->content.mover == SW_BLACK;
    if (node->content.mover == SW_EMPTY)
        return NULL;
    if (sw_move_is_pass(node->content.move))
        return g_strdup(black ? _("Black passed") : _("White passed"));
    g_autofree char *move = sw_move_label(config, node->content.move);
    return g_strdup_printf(black ? _("Black played %s") : _("White played %s"), move);
}

static SwStatus describe_outcome(SwOutcome outcome)
{
    return (SwStatus){sw_outcome_headline(outcome), g_strdup(_(outcome.reason->text))};
}

char *sw_describe_objection(SwGame *game)
{
    SwPointSet disputed = sw_referee_find_disputed(sw_referee_for(game));
    SwPointSet marked = sw_position_overlay(sw_game_get_head_position(game)).dead;
    SW_FOR_EACH_IN_SET (point, &disputed)
        return g_strdup_printf(sw_point_set_has(&marked, point)
                                   ? _("The computer holds that its stones at %s are alive")
                                   : _("The computer holds that your stones at %s are dead"),
                               sw_point_label(sw_game_get_config(game), point).text);
    return NULL;
}

static SwStatus describe_count(SwGame *game)
{
    if (!sw_game_is_counting(game))
        return (SwStatus){g_strdup(C_("move list", "Counting"))};
    if (sw_referee_is_thinking(sw_referee_for(game)))
        return (SwStatus){g_strdup(_("Looking for dead stones…"))};

    SwTally tally = sw_position_tally(sw_game_get_position(game));
    double lead = tally.counts[sw_side(SW_BLACK)] - tally.counts[sw_side(SW_WHITE)];
    char *headline =
        lead == 0 ? g_strdup(_("The count is even"))
                  : g_strdup_printf(lead > 0 ? _("Black leads by %g") : _("White leads by %g"), ABS(lead));
    char *objection = sw_describe_objection(game);
    return (SwStatus){headline,
                      objection ? objection : g_strdup(_("Select a group to mark it dead or alive"))};
}

static const char *describe_turn(SwGame *game, SwColor color, gboolean at_live_head)
{
    SwReferee *referee = sw_referee_for(game);
    if (at_live_head && sw_referee_is_starting_engine(referee))
        return color == SW_BLACK ? _("Black’s engine is starting…") : _("White’s engine is starting…");
    if (at_live_head && sw_referee_is_thinking(referee))
        return color == SW_BLACK ? _("Black is thinking…") : _("White is thinking…");
    if (at_live_head && sw_referee_is_paused(referee))
        return color == SW_BLACK ? _("Paused, with Black to move") : _("Paused, with White to move");
    return color == SW_BLACK ? _("Black to move") : _("White to move");
}

static char *describe_last_step(SwGame *game)
{
    const SwNode *node = sw_game_get_cursor(game);
    SwChoice choice = node->content.choice;
    if (choice != SW_CHOICE_TAKE_BLACK && choice != SW_CHOICE_TAKE_WHITE && choice != SW_CHOICE_SWAP)
        return sw_describe_move(node, sw_game_get_config(game));
    g_autofree char *black = sw_describe_player(game, SW_BLACK);
    g_autofree char *colors = sw_game_count_people(game) != 1 ? g_strdup_printf(_("%s plays Black"), black)
                              : sw_game_get_player(game, SW_BLACK)->kind == SW_PLAYER_PERSON
                                  ? g_strdup(_("You play Black"))
                                  : g_strdup(_("You play White"));
    /* Translators: %s says who plays Black now. */
    return choice == SW_CHOICE_SWAP ? g_strdup_printf(_("Colours swapped: %s"), colors)
                                    : g_steal_pointer(&colors);
}

/* What the person cannot see on the board comes first. */
static char *describe_task(SwGame *game, SwTurn turn)
{
    const SwContent *last = &sw_game_get_cursor(game)->content;
    g_autofree char *news = last->choice == SW_CHOICE_SWAP ? describe_last_step(game)
                            : last->choice == SW_CHOICE_NAME_NUMBER
                                ? g_strdup_printf(_("The number of fifth moves is %u"), last->argument)
                                : NULL;
    return g_strjoin(" · ", news ? news : _(turn.guidance), news ? _(turn.guidance) : NULL, NULL);
}

/* NULL where the usual headline serves. */
static char *describe_bargain(SwTurn turn)
{
    if (turn.task || turn.offers_left == 0)
        return turn.task ? g_strdup(_(turn.task)) : NULL;
    return g_strdup_printf(
        ngettext("Black has %u fifth move to offer", "Black has %u fifth moves to offer", turn.offers_left),
        turn.offers_left);
}

/* For the head of a live game. There is no headline where the usual one serves. */
static SwStatus describe_opening(SwGame *game, SwTurn turn)
{
    gboolean is_persons = sw_game_takes_moves(game);
    SwStatus status = {NULL, is_persons && turn.guidance ? describe_task(game, turn) : NULL};
    if (sw_referee_is_paused(sw_referee_for(game)) && turn.offers_left > 0) {
        g_free(status.detail);
        return (SwStatus){NULL, describe_bargain(turn)};
    }
    if (sw_referee_is_paused(sw_referee_for(game)) || (turn.bargains && !is_persons))
        return status;
    if (turn.bargains)
        status.headline = describe_bargain(turn);
    else if (turn.stones_to_set > 0 && is_persons)
        status.headline =
            g_strdup_printf(ngettext("Set %u opening stone", "Set %u opening stones", turn.stones_to_set),
                            turn.stones_to_set);
    else if (turn.stones_to_set > 0)
        status.headline = g_strdup(_("Setting the opening stones…"));
    else if (turn.choices)
        status.headline = g_strdup(is_persons ? _("Choose a colour") : _("Choosing a colour…"));
    return status;
}

/* Away from the head, the result stays in view. */
static char *describe_place(SwGame *game)
{
    g_autoptr(SwPly) ply = g_list_model_get_item(sw_game_get_plies(game), sw_game_get_cursor_index(game));
    SwOutcome outcome = sw_game_get_outcome(game);
    g_autofree char *place =
        g_strdup_printf(sw_game_find_branch(game) ? _("Move %u of a variation") : _("Move %u"),
                        sw_game_get_shown_number(game, sw_ply_get_index(ply)));
    if (!outcome.reason)
        return g_steal_pointer(&place);
    g_auto(SwStatus) result = describe_outcome(outcome);
    return g_strjoin(" · ", place, result.headline, result.detail, NULL);
}

SwStatus sw_describe_status(SwGame *game)
{
    const SwPosition *position = sw_game_get_position(game);
    SwTurn turn = sw_position_turn(position);
    gboolean at_head = sw_game_get_cursor(game) == sw_game_get_head(game);
    SwOutcome outcome = at_head ? sw_game_get_outcome(game) : sw_position_outcome(position);
    const char *written_result = sw_game_get_record(game)->info[SW_INFO_RESULT];

    if (outcome.reason)
        return describe_outcome(outcome);
    if (turn.phase == SW_PHASE_COUNTING)
        return describe_count(game);

    gboolean at_live_head = at_head && sw_game_get_mode(game) == SW_GAME_LIVE;
    SwStatus status =
        at_live_head && turn.phase == SW_PHASE_OPENING ? describe_opening(game, turn) : (SwStatus){0};
    if (!at_live_head && turn.bargains)
        status.headline = describe_bargain(turn);
    if (!status.headline)
        status.headline =
            g_strdup(describe_turn(game, at_live_head ? sw_turn_actor(turn) : turn.color, at_live_head));
    if (status.detail)
        return status;
    if (!at_head)
        status.detail = describe_place(game);
    else if (written_result)
        status.detail = g_strdup_printf(_("Result: %s"), written_result);
    else
        status.detail = describe_last_step(game);
    return status;
}

char *sw_describe_winner(SwGame *game)
{
    SwOutcome outcome = sw_game_get_outcome(game);
    if (outcome.winner == SW_EMPTY)
        return sw_outcome_headline(outcome);
    if (sw_game_count_people(game) == 1)
        return g_strdup(sw_game_get_player(game, outcome.winner)->kind == SW_PLAYER_PERSON
                            ? _("You win!")
                            : _("The computer wins"));
    const char *name = sw_game_get_record(game)->info[sw_info_name(outcome.winner)];
    return name ? g_strdup_printf(_("%s wins"), name)
                : sw_outcome_headline((SwOutcome){outcome.reason, outcome.winner});
}

char *sw_describe_ending(SwGame *game)
{
    SwOutcome outcome = sw_game_get_outcome(game);
    const SwPosition *end = sw_game_get_head_position(game);
    const SwRules *rules = end->config.variant->rules;
    g_autofree char *result = sw_outcome_headline(outcome), *winner = sw_describe_winner(game);
    GString *text = g_string_new(_(outcome.reason->text));
    if (!g_str_equal(result, winner))
        g_string_append_printf(text, " · %s", result);
    for (SwColor color = SW_BLACK; color <= SW_WHITE && rules->describe_count; color++) {
        g_autofree char *sum = rules->describe_count(end, color);
        if (sum)
            g_string_append_printf(g_string_append_c(text, '\n'), _("%s: %s"), sw_color_name(color), sum);
    }
    return g_string_free(text, FALSE);
}

static char *describe_estimate(double lead)
{
    guint points = (guint)round(fabs(lead));
    if (points == 0)
        return g_strdup(_("The game is about even"));
    return g_strdup_printf(
        lead > 0 ? ngettext("Black leads by about %u point", "Black leads by about %u points", points)
                 : ngettext("White leads by about %u point", "White leads by about %u points", points),
        points);
}

char *sw_describe_verdict(SwGame *game)
{
    const SwNode *node = sw_game_get_cursor(game);
    if (sw_node_is_error(node) || (node->assessment && node->assessment->leads_lesson))
        return sw_node_dup_verdict(node, sw_game_get_config(game));
    return node->assessment && node->assessment->merit
               ? sw_node_dup_praise(node, sw_game_get_config(game))
               : sw_node_dup_bargain_verdict(node, sw_game_get_config(game));
}

SwStatus sw_describe_walkthrough(SwWalkthrough *walkthrough)
{
    const SwCaption *caption = sw_walkthrough_get_caption(walkthrough);
    if (!caption)
        return (SwStatus){g_strdup(_("Try any move"))};
    gboolean invites = !caption->detail && sw_walkthrough_count_steps(walkthrough) > 0 &&
                       !sw_walkthrough_is_playing(walkthrough) &&
                       sw_game_takes_moves(sw_walkthrough_get_game(walkthrough));
    return (SwStatus){g_strdup(caption->headline),
                      g_strdup(invites ? _("Play a move to ask “what if?”") : caption->detail)};
}

char *sw_describe_remark(SwCoach *coach, gboolean with_verdict)
{
    SwGame *game = sw_coach_get_game(coach);
    const SwConfig *config = sw_game_get_config(game);
    const SwAnalysis *analysis = sw_coach_get_analysis(coach);
    SwHint hint = sw_coach_get_hint(coach);
    char *finding = sw_describe_tool(coach);
    if (finding)
        return finding;
    if (sw_coach_has_aid(coach, SW_AID_HINT))
        return sw_hint_describe(&hint, config);
    if (analysis && sw_coach_has_aid(coach, SW_AID_ESTIMATE) &&
        !isnan(sw_analysis_candidate(analysis, 0)->score))
        return describe_estimate(sw_analysis_candidate(analysis, 0)->score);
    char *verdict = with_verdict ? sw_describe_verdict(game) : NULL;
    if (verdict)
        return verdict;

    SwFact threats[SW_MAX_THREATS];
    return sw_coach_find_threats(coach, threats) ? threats[0].kind->put_into_words(&threats[0], config)
                                                 : NULL;
}

char *sw_describe_file(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return g_filename_display_name(name);
}
