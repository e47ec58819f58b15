/* The analyst's tools: their actions, and what the status bar says of each. */
#include "sw-session-private.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_UNEVENNESS 0.2

static gboolean can_analyse(SwSession *self)
{
    SwTurn turn = sw_position_turn(sw_game_get_position(self->game));
    return sw_turn_takes_moves(turn) && !turn.bargains && !self->editing;
}

static gboolean can_read_threats(SwSession *self)
{
    return sw_game_get_config(self->game)->variant->reads_threats && can_analyse(self) &&
           sw_position_turn(sw_game_get_position(self->game)).phase == SW_PHASE_PLAY;
}

#define TOOL_ACTION(name, tool)                                                                              \
    static gboolean uses_##name(SwSession *self)                                                             \
    {                                                                                                        \
        return sw_coach_get_tool(self->coach) == (tool);                                                     \
    }                                                                                                        \
    static void toggle_##name(SwSession *self)                                                               \
    {                                                                                                        \
        sw_coach_set_tool(self->coach, uses_##name(self) ? SW_TOOL_NONE : (tool));                           \
    }

TOOL_ACTION(fours, SW_TOOL_FOURS)
TOOL_ACTION(threats, SW_TOOL_THREATS)
TOOL_ACTION(defences, SW_TOOL_DEFENCES)
TOOL_ACTION(even_move, SW_TOOL_EVEN_MOVE)
TOOL_ACTION(even_pair, SW_TOOL_EVEN_PAIR)
TOOL_ACTION(only, SW_TOOL_ONLY)
TOOL_ACTION(without, SW_TOOL_WITHOUT)

const SwSessionAction sw_session_tool_actions[] = {
    {"win-by-fours", SW_MODES_OF_RECORD, can_read_threats, toggle_fours, uses_fours},
    {"win-by-threats", SW_MODES_OF_RECORD, can_read_threats, toggle_threats, uses_threats},
    {"defence-map", SW_MODES_OF_RECORD, can_read_threats, toggle_defences, uses_defences},
    {"even-move", SW_MODES_OF_RECORD, can_read_threats, toggle_even_move, uses_even_move},
    {"even-pair", SW_MODES_OF_RECORD, can_read_threats, toggle_even_pair, uses_even_pair},
    {"analyse-only", SW_MODES_OF_RECORD, can_analyse, toggle_only, uses_only},
    {"analyse-without", SW_MODES_OF_RECORD, can_analyse, toggle_without, uses_without},
    {NULL},
};

static char *describe_win(const SwAnalysis *finding, const SwPosition *position, gboolean by_fours)
{
    const char *mover = sw_color_name(sw_position_turn(position).color);
    if (finding->solution == SW_SOLUTION_FAILS)
        return g_strdup_printf(_("%s has no win by fours alone"), mover);
    if (finding->solution != SW_SOLUTION_WIN)
        return g_strdup_printf(by_fours ? _("No win by fours was found for %s")
                                        : _("No win by threats was found for %s"),
                               mover);
    const SwCandidate *win = sw_analysis_candidate(finding, 0);
    g_autofree char *line = sw_moves_label(&position->config, win->line, win->line_length);
    return g_strdup_printf(_("%s wins in %u: %s"), mover, (win->plies_to_end + 1) / 2, line);
}

static char *describe_defences(const SwAnalysis *finding, const SwPosition *position)
{
    SwColor defender = sw_position_turn(position).color;
    if (finding->solution == SW_SOLUTION_UNKNOWN)
        return g_strdup_printf(_("No forced win was found that threatens %s"), sw_color_name(defender));
    g_autoptr(GString) holding = g_string_new(NULL);
    guint unknown = 0;
    for (guint i = 0; i < finding->candidates->len; i++) {
        const SwCandidate *move = sw_analysis_candidate(finding, i);
        g_autofree char *label = sw_move_label(&position->config, move->line[0]);
        unknown += isnan(move->win_chance) != 0;
        if (sw_chance_for(defender, move->win_chance) > 0)
            g_string_append_printf(holding, holding->len ? " %s" : "%s", label);
    }
    if (holding->len > 0)
        return g_strdup_printf(_("These hold: %s. A number is how many moves the opponent then needs to win"),
                               holding->str);
    return g_strdup(unknown > 0
                        ? _("No defence is known to hold. A question mark is undecided")
                        : _("Every move loses. A number is how many moves the opponent then needs to win"));
}

char *sw_describe_tool(SwCoach *coach)
{
    SwTool tool = sw_coach_get_tool(coach);
    const SwAnalysis *finding = sw_coach_get_finding(coach);
    const SwPosition *position = sw_game_get_position(sw_coach_get_game(coach));
    if (tool == SW_TOOL_NONE)
        return NULL;
    if (tool == SW_TOOL_ONLY)
        return g_strdup(_("Choose the points to analyse. Escape ends this"));
    if (tool == SW_TOOL_WITHOUT)
        return g_strdup(_("Choose the points to leave out. Escape ends this"));
    if (!finding)
        return sw_coach_is_analysing(coach) ? g_strdup(_("Analysing…")) : NULL;
    if (tool == SW_TOOL_DEFENCES)
        return describe_defences(finding, position);
    if (tool == SW_TOOL_FOURS || tool == SW_TOOL_THREATS)
        return describe_win(finding, position, tool == SW_TOOL_FOURS);
    const SwCandidate *even = sw_analysis_candidate(finding, 0);
    g_autofree char *line = sw_moves_label(&position->config, even->line, even->line_length);
    if (fabs(even->win_chance - 0.5) > MOST_UNEVENNESS)
        return g_strdup_printf(_("Nothing makes this even. The nearest is %s, which gives Black %d%%"), line,
                               sw_percent(even->win_chance));
    return g_strdup_printf(_("Most even: %s, which gives Black %d%%"), line, sw_percent(even->win_chance));
}
