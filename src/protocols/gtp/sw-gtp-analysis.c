#include "sw-gtp-analysis.h"

#include "sw-protocol.h"

#include <math.h>

#define LEELA_SCALE 10000

static double sign_of(SwColor mover)
{
    return mover == SW_BLACK ? 1 : -1;
}

static char **read_ownership(char **words, const SwPosition *position, SwAnalysis *analysis)
{
    g_autofree float *ownership = g_new0(float, SW_MAX_POINTS);
    double sign = sign_of(sw_position_turn(position).color);
    SW_FOR_EACH_POINT (point, &position->config) {
        double value = sw_word_number(*words);
        if (isnan(value))
            return words;
        ownership[point] = (float)(sign * CLAMP(value, -1, 1));
        words++;
    }
    g_free(analysis->ownership);
    analysis->ownership = g_steal_pointer(&ownership);
    return words;
}

SwAnalysis *sw_gtp_analysis_parse(const char *line, SwGtpDialect dialect, const SwPosition *position)
{
    SwColor mover = sw_position_turn(position).color;
    SwAnalysis *analysis = sw_analysis_new();
    SwCandidate *candidate = NULL;
    g_auto(GStrv) words = sw_words(line);

    for (char **word = words; *word;) {
        const char *name = *word++;
        SwMove move;
        if (g_str_equal(name, "info") || g_str_equal(name, "rootInfo")) {
            candidate = NULL;
        } else if (g_str_equal(name, "move") && *word && sw_move_parse(&position->config, *word, &move)) {
            candidate = sw_analysis_add(analysis, move);
        } else if (g_str_equal(name, "ownership")) {
            word = read_ownership(word, position, analysis);
        } else if (candidate && g_str_equal(name, "visits")) {
            candidate->visits = sw_word_count(*word);
            analysis->nodes += candidate->visits;
        } else if (candidate && g_str_equal(name, "isSymmetryOf")) {
            /* These are the visits of that other move again. */
            analysis->nodes -= candidate->visits;
        } else if (candidate && g_str_equal(name, "winrate")) {
            double scale = dialect == SW_GTP_LEELA ? LEELA_SCALE : 1;
            candidate->win_chance = sw_chance_for(mover, sw_word_number(*word) / scale);
        } else if (candidate && (g_str_equal(name, "scoreLead") || g_str_equal(name, "scoreMean"))) {
            candidate->score = sign_of(mover) * sw_word_number(*word);
        } else if (candidate && g_str_equal(name, "pv")) {
            word = sw_words_read_line(word, &position->config, sw_move_parse, candidate);
            analysis->depth = MAX(analysis->depth, candidate->line_length);
        }
    }
    return analysis;
}

/* Sabaki takes a share without a decimal point for Leela Zero's hundredths of a percent. */
static void append_share(GString *text, const char *name, double share, SwGtpDialect dialect)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append_printf(text, " %s %s", name,
                           dialect == SW_GTP_LEELA
                               ? g_ascii_formatd(digits, sizeof digits, "%.0f", share * LEELA_SCALE)
                               : g_ascii_formatd(digits, sizeof digits, "%.4f", share));
}

static void append_values(GString *text, const SwCandidate *candidate, guint64 visits, SwColor mover,
                          SwGtpDialect dialect)
{
    double chance = isnan(candidate->win_chance) ? 0.5 : sw_chance_for(mover, candidate->win_chance);
    g_string_append_printf(text, " visits %" G_GUINT64_FORMAT, MAX(visits, 1));
    append_share(text, "winrate", chance, dialect);
    if (dialect == SW_GTP_KATAGO) {
        double lead = isnan(candidate->score) ? 0 : sign_of(mover) * candidate->score;
        sw_append_number(g_string_append(text, " scoreMean"), lead);
        sw_append_number(g_string_append(text, " scoreLead"), lead);
    }
}

char *sw_gtp_analysis_print(const SwAnalysis *analysis, const SwGtpFormat *format, const SwPosition *position)
{
    SwColor mover = sw_position_turn(position).color;
    GString *text = g_string_new(NULL);
    guint count = MIN(analysis->candidates->len, format->most_moves ? format->most_moves : G_MAXUINT);

    for (guint rank = 0; rank < count; rank++) {
        const SwCandidate *candidate = sw_analysis_candidate(analysis, rank);
        double visits = (double)MAX(candidate->visits, 1);
        double chance = isnan(candidate->win_chance) ? 0.5 : sw_chance_for(mover, candidate->win_chance);
        g_string_append_printf(text, "%sinfo move %s", rank ? " " : "",
                               sw_move_print(&position->config, candidate->line[0]).text);
        append_values(text, candidate, candidate->visits, mover, format->dialect);
        /* Front ends need a prior, which an analysis lacks; the share of the visits is what it led to. */
        append_share(text, "prior", MIN(visits / (double)MAX(analysis->nodes, 1), 1), format->dialect);
        append_share(text, "lcb", MAX(chance - 1.96 * sqrt(chance * (1 - chance) / visits), 0),
                     format->dialect);
        g_string_append_printf(text, " order %u pv", rank);
        for (guint i = 0; i < candidate->line_length; i++)
            g_string_append_printf(text, " %s", sw_move_print(&position->config, candidate->line[i]).text);
    }
    if (format->root_info && count > 0)
        append_values(g_string_append(text, " rootInfo"), sw_analysis_candidate(analysis, 0), analysis->nodes,
                      mover, format->dialect);
    if (format->ownership && analysis->ownership) {
        g_string_append(text, " ownership");
        SW_FOR_EACH_POINT (point, &position->config)
            sw_append_number(text, sign_of(mover) * analysis->ownership[point]);
    }
    return g_string_free(text, FALSE);
}
