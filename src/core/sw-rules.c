#include "sw-rules.h"

#include <glib/gi18n.h>

const SwReason sw_reason_occupied = {"occupied", N_("There is already a stone on that point")};
const SwReason sw_reason_full_board = {"full-board", N_("The board is full")};

static const SwReason off_board = {"off-board", N_("That point is not on the board")};
static const SwReason no_origin = {"no-origin", N_("Stones do not move in this game")};
static const SwReason game_over = {"game-over", N_("The game is over")};
static const SwReason counting = {"counting", N_("The game is being counted")};

static const SwRules *rules_of(const SwPosition *position)
{
    return position->config.variant->rules;
}

SwPosition *sw_position_new_empty(const SwConfig *config)
{
    return config->variant->rules->create(config);
}

SwPosition *sw_position_new_start(const SwConfig *config)
{
    SwPosition *position = sw_position_new_empty(config);
    if (rules_of(position)->arrange)
        rules_of(position)->arrange(position);
    return position;
}

SwPosition *sw_position_new_sample(const SwVariant *variant)
{
    SwConfig config = sw_config_default(variant);
    config.width = config.height = variant->sample_size;
    SwPosition *position = sw_position_new_start(&config);
    g_auto(GStrv) words = g_strsplit(variant->sample_moves, " ", -1);
    for (char **word = words; *word; word++) {
        SwMove move;
        if (sw_move_parse(&config, *word, &move))
            sw_position_force(position, sw_position_turn(position).color, move);
    }
    return position;
}

SwPosition *sw_position_copy(const SwPosition *position)
{
    gsize size = rules_of(position)->plain_size;
    return size ? g_memdup2(position, size) : rules_of(position)->copy(position);
}

void sw_position_free(SwPosition *position)
{
    if (position && rules_of(position)->free)
        rules_of(position)->free(position);
    else
        g_free(position);
}

guint64 sw_position_hash(const SwPosition *position)
{
    return rules_of(position)->hash(position);
}

SwTurn sw_position_turn(const SwPosition *position)
{
    return rules_of(position)->turn(position);
}

guint sw_position_legal_moves(const SwPosition *position, SwMove moves[SW_MAX_MOVES])
{
    return rules_of(position)->legal_moves(position, moves);
}

/* What is wrong with a move's form, in any position of this game. */
static const SwReason *malformation(const SwConfig *config, SwMove move)
{
    if (move.from != SW_NO_POINT && !config->variant->moves_have_origin)
        return &no_origin;
    if (move.from != SW_NO_POINT && !sw_config_contains(config, move.from))
        return &off_board;
    return sw_move_equal(move, SW_PASS) || sw_config_contains(config, move.to) ? NULL : &off_board;
}

SwJudgement sw_position_judge(const SwPosition *position, SwMove move)
{
    SwTurn turn = sw_position_turn(position);
    const SwReason *reason = malformation(&position->config, move);
    if (!sw_turn_takes_moves(turn))
        reason = turn.phase == SW_PHASE_OVER ? &game_over : &counting;
    return reason ? (SwJudgement){SW_ILLEGAL, reason, move} : rules_of(position)->judge(position, move);
}

void sw_position_play(SwPosition *position, SwMove move)
{
    rules_of(position)->play(position, move);
}

void sw_position_force(SwPosition *position, SwColor color, SwMove move)
{
    g_return_if_fail(color == SW_BLACK || color == SW_WHITE);
    g_return_if_fail(!malformation(&position->config, move));
    rules_of(position)->force(position, color, move);
}

SwOutcome sw_position_outcome(const SwPosition *position)
{
    return rules_of(position)->outcome(position);
}

SwColor sw_position_point(const SwPosition *position, SwPoint point)
{
    g_return_val_if_fail(sw_config_contains(&position->config, point), SW_EMPTY);
    return rules_of(position)->point(position, point);
}

void sw_position_set_point(SwPosition *position, SwPoint point, SwColor color)
{
    g_return_if_fail(sw_config_contains(&position->config, point));
    rules_of(position)->set_point(position, point, color);
}

void sw_position_set_to_move(SwPosition *position, SwColor color)
{
    g_return_if_fail(color == SW_BLACK || color == SW_WHITE);
    rules_of(position)->set_to_move(position, color);
}

SwOverlay sw_position_overlay(const SwPosition *position)
{
    SwOverlay overlay = {0};
    if (rules_of(position)->overlay)
        rules_of(position)->overlay(position, &overlay);
    return overlay;
}

SwTally sw_position_tally(const SwPosition *position)
{
    return rules_of(position)->tally ? rules_of(position)->tally(position) : (SwTally){0};
}

guint sw_position_idle_plies(const SwPosition *position)
{
    return rules_of(position)->idle_plies ? rules_of(position)->idle_plies(position) : 0;
}

void sw_position_set_idle_plies(SwPosition *position, guint plies)
{
    if (rules_of(position)->set_idle_plies)
        rules_of(position)->set_idle_plies(position, plies);
}

const char *sw_position_opening_name(const SwPosition *position)
{
    const SwRules *rules = position->config.variant->rules;
    return rules->opening_name ? rules->opening_name(position) : NULL;
}

void sw_position_decide(SwPosition *position, SwDecision decision)
{
    SwTurn turn = sw_position_turn(position);
    if (turn.bargains || turn.choices & (1U << decision.choice))
        position->config.variant->rules->decide(position, decision);
}

void sw_position_choose(SwPosition *position, SwChoice choice)
{
    sw_position_decide(position, (SwDecision){choice});
}

void sw_position_set_dead(SwPosition *position, const SwPointSet *dead)
{
    if (sw_position_turn(position).phase == SW_PHASE_COUNTING)
        rules_of(position)->set_dead(position, dead);
}

SwPointSet sw_position_group(const SwPosition *position, SwPoint point)
{
    SwPointSet group = {0};
    SwColor color = sw_position_point(position, point);
    if (rules_of(position)->group && (color == SW_BLACK || color == SW_WHITE))
        rules_of(position)->group(position, point, &group);
    return group;
}

char *sw_position_board_text(const SwPosition *position)
{
    GString *text = g_string_new(NULL);
    SW_FOR_EACH_POINT (point, &position->config) {
        if (point > 0 && sw_point_column(point) == 0)
            g_string_append_c(text, '/');
        g_string_append_c(text, ".XO-"[sw_position_point(position, point)]);
    }
    return g_string_free(text, FALSE);
}

guint64 sw_position_perft(const SwPosition *position, guint depth)
{
    if (depth == 0)
        return 1;
    if (rules_of(position)->perft)
        return rules_of(position)->perft(position, depth);

    SwMove moves[SW_MAX_MOVES];
    guint count = sw_position_legal_moves(position, moves);
    if (depth == 1)
        return count;
    guint64 total = 0;
    for (guint i = 0; i < count; i++) {
        g_autoptr(SwPosition) next = sw_position_copy(position);
        sw_position_play(next, moves[i]);
        total += sw_position_perft(next, depth - 1);
    }
    return total;
}

SwName sw_move_print(const SwConfig *config, SwMove move)
{
    const SwRules *rules = config->variant->rules;
    return (rules->print_move ? rules->print_move : sw_plain_move_print)(config, move);
}

gboolean sw_move_parse(const SwConfig *config, const char *text, SwMove *move)
{
    const SwRules *rules = config->variant->rules;
    return (rules->parse_move ? rules->parse_move : sw_plain_move_parse)(config, text, move);
}

char *sw_move_label(const SwConfig *config, SwMove move)
{
    if (sw_move_is_pass(move))
        return g_strdup(C_("move", "Pass"));
    if (move.from == SW_NO_POINT)
        return g_strdup(sw_point_label(config, move.to).text);
    return g_strconcat(sw_point_label(config, move.from).text, "–", sw_point_label(config, move.to).text,
                       NULL);
}

const char *sw_color_name(SwColor color)
{
    return color == SW_BLACK ? _("Black") : _("White");
}

char *sw_moves_label(const SwConfig *config, const SwMove *moves, guint count)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < count; i++) {
        g_autofree char *label = sw_move_label(config, moves[i]);
        g_string_append_printf(text, i ? " %s" : "%s", label);
    }
    return g_string_free(text, FALSE);
}

char *sw_decision_label(const SwConfig *config, SwDecision decision)
{
    static const char *const labels[] = {
        [SW_CHOICE_ACCEPT_COUNT] = NC_("move list", "Count accepted"),
        [SW_CHOICE_RESUME_PLAY] = NC_("move list", "Play resumed"),
        [SW_CHOICE_TAKE_BLACK] = NC_("move list", "Chose Black"),
        [SW_CHOICE_TAKE_WHITE] = NC_("move list", "Chose White"),
        [SW_CHOICE_ADD_TWO] = NC_("move list", "Two more stones"),
        [SW_CHOICE_SWAP] = NC_("move list", "Swap"),
        [SW_CHOICE_OFFER_TEN] = NC_("move list", "Ten offers"),
    };
    if (decision.choice == SW_CHOICE_NAME_NUMBER)
        return g_strdup_printf(ngettext("%d offer", "%d offers", decision.argument), decision.argument);
    if (decision.choice == SW_CHOICE_OFFER)
        return g_strdup_printf(C_("move list", "Offer %s"),
                               sw_point_label(config, (SwPoint)decision.argument).text);
    if (decision.choice == SW_CHOICE_NONE)
        return sw_move_label(config, sw_move_to((SwPoint)decision.argument));
    return g_strdup(g_dpgettext2(NULL, "move list", labels[decision.choice]));
}
