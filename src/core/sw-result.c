#include "sw-result.h"

#include <glib/gi18n.h>

const SwReason sw_reason_resignation = {"resignation", N_("By resignation")};
const SwReason sw_reason_time = {"time", N_("On time")};
const SwReason sw_reason_forfeit = {"forfeit", N_("By forfeit")};
const SwReason sw_reason_agreement = {"agreement", N_("By agreement")};
static const SwReason recorded = {"recorded", N_("As recorded")};
static const SwReason recorded_void = {"recorded", N_("As recorded"), .voids = TRUE};

static const struct {
    const SwReason *reason;
    const char *letter, *word;
} suffixes[] = {
    {&sw_reason_resignation, "R", "Resign"},
    {&sw_reason_time, "T", "Time"},
    {&sw_reason_forfeit, "F", "Forfeit"},
};

char *sw_result_from_outcome(SwOutcome outcome)
{
    if (!outcome.reason)
        return NULL;
    if (outcome.winner == SW_EMPTY)
        return g_strdup(outcome.reason->voids ? "Void" : "0");

    const char *winner = outcome.winner == SW_BLACK ? "B+" : "W+";
    for (guint i = 0; i < G_N_ELEMENTS(suffixes); i++)
        if (outcome.reason == suffixes[i].reason)
            return g_strconcat(winner, suffixes[i].letter, NULL);
    g_autofree char *margin = outcome.margin > 0 ? sw_number_to_text(outcome.margin) : NULL;
    return g_strconcat(winner, margin, NULL);
}

SwOutcome sw_result_to_outcome(const char *result)
{
    if (!result)
        return (SwOutcome){0};
    if (g_str_equal(result, "0") || !g_ascii_strcasecmp(result, "draw") ||
        !g_ascii_strcasecmp(result, "jigo"))
        return (SwOutcome){.reason = &recorded};
    if (!g_ascii_strcasecmp(result, "void"))
        return (SwOutcome){.reason = &recorded_void};

    char winner = g_ascii_toupper(result[0]);
    if ((winner != 'B' && winner != 'W') || (result[1] && result[1] != '+'))
        return (SwOutcome){0};

    SwOutcome outcome = {.reason = &recorded, .winner = winner == 'B' ? SW_BLACK : SW_WHITE};
    const char *suffix = result + (result[1] ? 2 : 1);
    for (guint i = 0; i < G_N_ELEMENTS(suffixes); i++)
        if (!g_ascii_strcasecmp(suffix, suffixes[i].letter) || !g_ascii_strcasecmp(suffix, suffixes[i].word))
            outcome.reason = suffixes[i].reason;
    double margin = 0;
    if (sw_number_parse(suffix, &margin) && margin > 0)
        outcome.margin = margin;
    return outcome;
}

char *sw_outcome_headline(SwOutcome outcome)
{
    if (outcome.winner == SW_EMPTY)
        return g_strdup(sw_outcome_is_void(outcome) ? _("No result") : C_("result", "Draw"));
    if (outcome.margin <= 0)
        return g_strdup(outcome.winner == SW_BLACK ? _("Black wins") : _("White wins"));
    return g_strdup_printf(outcome.winner == SW_BLACK ? _("Black wins by %g") : _("White wins by %g"),
                           outcome.margin);
}
