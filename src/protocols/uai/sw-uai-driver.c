#include "sw-driver-private.h"
#include "sw-fen.h"
#include "sw-level.h"

#include <math.h>

/* Engines' scores have no agreed scale. This guess is for those that give no winning chance. */
#define CENTISTONES_PER_LOGIT 400.0

G_DECLARE_FINAL_TYPE(SwUaiDriver, sw_uai_driver, SW, UAI_DRIVER, SwDriver)

typedef enum {
    OPTION_THREADS,
    OPTION_MULTI_PV,
    OPTION_COUNT,
} Option;

struct _SwUaiDriver {
    SwDriver parent_instance;
    const char *option_names[OPTION_COUNT]; /* interned, as the program spells them; NULL where it has none */
    guint option_values[OPTION_COUNT];
};

G_DEFINE_FINAL_TYPE(SwUaiDriver, sw_uai_driver, SW_TYPE_DRIVER)

static void hail(SwDriver *driver, const SwConfig *config)
{
    SwUaiDriver *self = SW_UAI_DRIVER(driver);
    for (Option option = 0; option < OPTION_COUNT; option++) {
        self->option_names[option] = NULL;
        self->option_values[option] = 0;
    }
    sw_driver_say(driver, "uai");
}

static gboolean hear_hello(SwDriver *driver, const char *line, GError **error)
{
    static const char *const known[OPTION_COUNT] = {"threads", "multipv"};
    g_auto(GStrv) words = sw_words(line);
    if (g_strv_length(words) >= 3 && sw_word_is(words[1], "name")) {
        g_autofree char *name = g_strjoinv(" ", words + 2);
        if (sw_word_is(words[0], "id"))
            sw_driver_set_identity(driver, name, NULL);
        for (Option option = 0; option < OPTION_COUNT; option++)
            if (sw_word_is(words[0], "option") && sw_word_is(words[2], known[option]))
                SW_UAI_DRIVER(driver)->option_names[option] = g_intern_string(words[2]);
    }
    return sw_word_is(words[0], "uaiok");
}

static gboolean await_ready(SwDriver *driver, GError **error)
{
    sw_driver_say(driver, "isready");
    for (;;) {
        g_autofree char *line = sw_driver_hear(driver, error);
        if (!line || sw_word_is(g_strstrip(line), "readyok"))
            return line != NULL;
    }
}

static gboolean greet(SwDriver *driver, GError **error)
{
    if (!await_ready(driver, error))
        return FALSE;
    sw_driver_say(driver, "uainewgame");
    return await_ready(driver, error);
}

static void set_option(SwUaiDriver *self, Option option, guint value)
{
    if (self->option_names[option] && value != self->option_values[option])
        sw_driver_say(SW_DRIVER(self), "setoption name %s value %u", self->option_names[option],
                      MAX(value, 1));
    self->option_values[option] = value;
}

static char *go_command(SwDriver *driver, const SwRequest *request)
{
    const SwLimits *limits = &request->limits;
    const SwTimeLeft *clock = &limits->clock;
    GString *go = g_string_new("go");
    gint64 move_ms = limits->move_ms;

    if (sw_limits_are_open(limits) && sw_driver_analyses(driver))
        g_string_append(go, " infinite");
    else if (sw_limits_are_open(limits))
        move_ms = SW_DEFAULT_MOVE_MS;
    /* UAI has no overtime, so there the time for one move is worked out here. */
    if (clock->running && clock->period_ms > 0)
        move_ms = MAX(sw_budget_start(request, SW_USUAL_MOVES_LEFT).target / 1000, 1);
    else if (clock->running)
        g_string_append_printf(go,
                               " btime %1$" G_GINT64_FORMAT " wtime %1$" G_GINT64_FORMAT
                               " binc %2$" G_GINT64_FORMAT " winc %2$" G_GINT64_FORMAT,
                               clock->main_ms, clock->increment_ms);
    if (move_ms > 0)
        g_string_append_printf(go, " movetime %" G_GINT64_FORMAT, move_ms);
    if (limits->nodes > 0)
        g_string_append_printf(go, " nodes %" G_GUINT64_FORMAT, limits->nodes);
    if (limits->depth > 0)
        g_string_append_printf(go, " depth %u", limits->depth);
    for (guint i = 0; request->allowed && i < request->allowed->len; i++)
        g_string_append_printf(
            go, "%s %s", i ? "" : " searchmoves",
            sw_move_print(&request->position->config, g_array_index(request->allowed, SwMove, i)).text);
    return g_string_free(go, FALSE);
}

static void read_score(char **words, SwColor mover, SwCandidate *candidate)
{
    if (sw_word_is(words[0], "mate")) {
        double moves = sw_word_number(words[1]);
        if (!isnan(moves))
            sw_candidate_set_proven(candidate, mover, moves > 0,
                                    (guint64)MIN(fabs(moves), 1e4) * 2 - (moves >= 1));
        return;
    }
    double centistones = sw_word_number(words[sw_word_is(words[0], "cp") ? 1 : 0]);
    candidate->score = centistones / (mover == SW_BLACK ? 100 : -100);
    candidate->win_chance = sw_chance_for(mover, 1 / (1 + exp(-centistones / CENTISTONES_PER_LOGIT)));
}

static gboolean read_info(char **words, const SwPosition *position, SwAnalysis *analysis)
{
    SwColor mover = sw_position_turn(position).color;
    SwCandidate candidate = {.win_chance = NAN, .score = NAN};
    guint rank = 0;
    for (char **word = words; *word && !sw_word_is(*word, "string"); word++) {
        if (sw_word_is(*word, "depth"))
            analysis->depth = (guint)MIN(sw_word_count(word[1]), G_MAXUINT16);
        else if (sw_word_is(*word, "nodes"))
            analysis->nodes = sw_word_count(word[1]);
        else if (sw_word_is(*word, "multipv"))
            rank = (guint)CLAMP(sw_word_count(word[1]), 1, SW_MAX_MOVES) - 1;
        else if (sw_word_is(*word, "score"))
            read_score(word + 1, mover, &candidate);
        else if (sw_word_is(*word, "wdl") && word[1] && word[2] && !candidate.proven)
            candidate.win_chance =
                sw_chance_for(mover, (sw_word_number(word[1]) + sw_word_number(word[2]) / 2) / 1000);
        else if (sw_word_is(*word, "pv"))
            sw_words_read_line(word + 1, &position->config, sw_move_parse, &candidate);
    }
    if (candidate.line_length > 0)
        sw_analysis_set_ranked(analysis, rank, &candidate);
    return candidate.line_length > 0;
}

static SwAnalysis *think(SwDriver *driver, SwRequest *request, GError **error)
{
    const SwPosition *position = request->position;
    g_autofree char *fen = sw_fen_from_position(position, request->moves->len / 2 + 1);
    set_option(SW_UAI_DRIVER(driver), OPTION_THREADS, request->limits.threads);
    set_option(SW_UAI_DRIVER(driver), OPTION_MULTI_PV, request->limits.lines);
    sw_driver_say(driver, "position fen %s", fen);
    if (!await_ready(driver, error))
        return NULL;
    g_autofree char *go = go_command(driver, request);
    sw_driver_say(driver, "%s", go);
    sw_driver_await_search(driver, "stop");

    g_autoptr(SwAnalysis) analysis = sw_analysis_new();
    for (;;) {
        g_autofree char *line = sw_driver_hear(driver, error);
        if (!line)
            return NULL;
        g_auto(GStrv) words = sw_words(line);
        SwMove move;
        if (sw_word_is(words[0], "info") && read_info(words, position, analysis))
            sw_driver_report(driver, analysis);
        if (!sw_word_is(words[0], "bestmove"))
            continue;
        if (!words[1] || !sw_move_parse(&position->config, words[1], &move)) {
            sw_driver_gave_no_move(driver, line, error);
            return NULL;
        }
        sw_analysis_put_first(analysis, move);
        return g_steal_pointer(&analysis);
    }
}

static void sw_uai_driver_class_init(SwUaiDriverClass *klass)
{
    SwDriverClass *driver_class = SW_DRIVER_CLASS(klass);
    driver_class->hail = hail;
    driver_class->hear_hello = hear_hello;
    driver_class->greet = greet;
    driver_class->think = think;
}

static void sw_uai_driver_init(SwUaiDriver *self)
{
}
