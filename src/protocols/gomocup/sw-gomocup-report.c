#include "sw-gomocup-report.h"

#include "sw-driver-private.h"

#include <math.h>

/* Rapfi's scale, and a guess for other engines that give an evaluation but no winning chance. */
#define EVAL_PER_LOGIT 200.0

static const SwCandidate unknown = {.win_chance = NAN, .score = NAN};

SwGomocupReport sw_gomocup_report_new(void)
{
    return (SwGomocupReport){sw_analysis_new(), unknown};
}

void sw_gomocup_report_clear(SwGomocupReport *report)
{
    g_clear_pointer(&report->analysis, sw_analysis_unref);
}

/* Reads "12", "12-20" and "80K". */
static guint64 read_count(const char *word)
{
    char *unit = NULL;
    double count = g_ascii_strtod(word, &unit);
    count *= g_ascii_toupper(*unit) == 'K' ? 1e3 : *unit == 'M' ? 1e6 : *unit == 'G' ? 1e9 : 1;
    return count > 0 ? (guint64)MIN(count, 1e15) : 0;
}

static void read_eval(const char *word, SwColor mover, SwCandidate *candidate)
{
    const char *unsigned_part = word + (*word == '+' || *word == '-');
    candidate->proven = FALSE;
    if (*unsigned_part == 'M')
        sw_candidate_set_proven(candidate, mover, *word != '-', sw_word_count(unsigned_part + 1));
    else
        candidate->win_chance = sw_chance_for(mover, 1 / (1 + exp(-sw_word_number(word) / EVAL_PER_LOGIT)));
}

gboolean sw_gomocup_report_read(SwGomocupReport *report, const char *line, const SwPosition *position)
{
    SwColor mover = sw_position_turn(position).color;
    SwCandidate *pending = &report->pending;
    g_autofree char *plain = g_strdelimit(g_strdup(line), "|=:[]()", ' ');
    g_auto(GStrv) words = sw_words(plain);

    for (char **word = words; word[0] && word[1]; word++) {
        const char *value = word[1];
        if (sw_word_is(*word, "depth"))
            report->analysis->depth = (guint)MIN(read_count(value), G_MAXUINT16);
        else if (sw_word_is(*word, "nodes") || sw_word_is(*word, "node") || sw_word_is(*word, "totalnodes"))
            report->analysis->nodes = MAX(report->analysis->nodes, read_count(value));
        else if (sw_word_is(*word, "eval") || sw_word_is(*word, "ev") || sw_word_is(*word, "evaluation"))
            read_eval(value, mover, pending);
        else if (sw_word_is(*word, "winrate") && !pending->proven)
            pending->win_chance = sw_chance_for(mover, sw_word_number(value));
        else if (sw_word_is(*word, "pv") && sw_word_number(value) >= 0)
            report->rank = (guint)MIN(sw_word_count(value), SW_MAX_MOVES);
        else if (sw_word_is(*word, "multipv"))
            report->rank = (guint)CLAMP(sw_word_count(value), 1, SW_MAX_MOVES) - 1;
        else if (sw_word_is(*word, "pv") || sw_word_is(*word, "bestline"))
            sw_words_read_line(word + 1, &position->config, sw_gomocup_move_parse, pending);
    }
    if (pending->line_length == 0)
        return FALSE;
    sw_analysis_set_ranked(report->analysis, report->rank, pending);
    *pending = unknown;
    report->rank = 0;
    return TRUE;
}

SwAnalysis *sw_gomocup_report_finish(SwGomocupReport *report, SwMove move)
{
    /* An evaluation that came with no line is about the move that follows it. */
    if (report->analysis->candidates->len == 0) {
        report->pending.line[0] = move;
        report->pending.line_length = 1;
        sw_analysis_set_ranked(report->analysis, 0, &report->pending);
    }
    sw_analysis_put_first(report->analysis, move);
    return g_steal_pointer(&report->analysis);
}

char *sw_gomocup_report_print(const SwAnalysis *analysis, guint rank, SwColor mover)
{
    const SwCandidate *candidate = sw_analysis_candidate(analysis, rank);
    double chance = sw_chance_for(mover, candidate->win_chance);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "MESSAGE multipv %u depth %u nodes %" G_GUINT64_FORMAT " time %" G_GINT64_FORMAT,
                    rank + 1, analysis->depth, analysis->nodes, analysis->microseconds / 1000);
    if (candidate->proven && chance != 0.5)
        g_string_append_printf(text, " eval %cM%u", chance > 0.5 ? '+' : '-', candidate->plies_to_end);
    if (!isnan(chance))
        sw_append_number(g_string_append(text, " winrate"), chance);
    g_string_append(text, " pv");
    for (guint i = 0; i < candidate->line_length; i++)
        g_string_append_printf(text, " %s", sw_gomocup_move_print(candidate->line[i]).text);
    return g_string_free(text, FALSE);
}
