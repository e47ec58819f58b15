/* Measures the Go engine. docs/development/measurements.md describes the commands. */
#include "sw-go-engine.h"
#include "sw-go-network.h"
#include "sw-go-rules.h"
#include "sw-registry.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static SwPosition *new_position(int size)
{
    SwConfig config = sw_config_default(sw_variant_find("go", NULL));

    return sw_config_set_size(&config, size, size, NULL) ? sw_position_new_start(&config) : NULL;
}

static SwAnalysis *search(const SwPosition *position, SwQuestion question, SwLimits limits)
{
    g_autoptr(SwEngine) engine = sw_go_engine_new();
    g_autoptr(SwRequest) request = sw_request_new(position);

    request->question = question;
    request->limits = limits;
    return sw_engine_search(engine, request, NULL, NULL);
}

static SwPosition *new_middle_game(int size)
{
    SwPosition *position = new_position(size);

    for (int i = 0; i < size * size / 3; i++) {
        g_autoptr(SwAnalysis) analysis = search(position, SW_ASK_MOVE, (SwLimits){.nodes = 1});

        sw_position_play(position, sw_analysis_candidate(analysis, 0)->line[0]);
    }
    return position;
}

static double evaluations_a_second(const SwGoBoard *board, SwGoConvolve *convolve)
{
    g_autoptr(SwGoNetwork) network = sw_go_network_new(sw_go_builtin_weights(), convolve, board);
    SwGoEvaluation evaluation;
    double start = cpu_seconds();
    int count = 0;

    while (cpu_seconds() - start < 0.5)
        sw_go_network_evaluate(network, board, count++ % SW_GO_SYMMETRIES, &evaluation);
    return count / (cpu_seconds() - start);
}

static double visits_a_second(const SwPosition *position, guint threads)
{
    g_autoptr(SwAnalysis) analysis =
        search(position, SW_ASK_MOVE, (SwLimits){.move_ms = 1000, .threads = threads});

    return (double)analysis->nodes * G_USEC_PER_SEC / (double)analysis->microseconds;
}

static void measure_speed(void)
{
    static const int sizes[] = {9, 19, 25};

    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(SwPosition) position = new_middle_game(sizes[i]);
        const SwGoBoard *board = &sw_go_position(position)->board;
        SwGoKernel kernels[SW_GO_MAX_KERNELS];
        int count = sw_go_find_kernels(sw_go_builtin_weights(), kernels);

        printf("size %d: evaluations a CPU second: ", sizes[i]);
        for (int j = 0; j < count; j++)
            printf("%.0f %s; ", evaluations_a_second(board, kernels[j].convolve), kernels[j].name);
        printf("visits a second: %.0f on one thread, %.0f on two\n", visits_a_second(position, 1),
               visits_a_second(position, 2));
    }
}

/* The fields of the next line of standard input that has at least `count`, or NULL at the end. */
static GStrv read_row(guint count)
{
    g_autofree char *line = NULL;
    size_t room = 0;

    while (getline(&line, &room, stdin) >= 0) {
        g_auto(GStrv) fields = g_strsplit(g_strchomp(line), "\t", -1);

        if (g_strv_length(fields) >= count)
            return g_steal_pointer(&fields);
    }
    return NULL;
}

static bool is_predicted(const SwGoBoard *board, int move)
{
    g_autoptr(SwGoNetwork) network = sw_go_network_new(sw_go_builtin_weights(), NULL, board);
    SwGoEvaluation evaluation;
    int best = SW_GO_PASS;

    sw_go_network_evaluate(network, board, 0, &evaluation);
    SW_GO_FOR_EACH_POINT (board, point)
        best = evaluation.policy[point] > evaluation.policy[best] ? point : best;
    return best == move;
}

/* A move as the games files write it. */
static SwMove read_move(const SwPosition *position, const char *text)
{
    int column = text[0] - 'a';
    int row = text[1] - 'a';
    bool passes = column < 0 || row < 0 || column >= position->config.width || row >= position->config.height;

    return passes ? SW_PASS : sw_move_to(sw_point(column, row));
}

static void measure_prediction(void)
{
    guint moves = 0;
    guint asked = 0;
    guint right = 0;

    for (GStrv row; (row = read_row(4)); g_strfreev(row)) {
        g_autoptr(SwPosition) position = new_position(atoi(row[0]));

        for (const char *text = row[3]; position && text[0] && text[1]; text += 2) {
            const SwGoBoard *board = &sw_go_position(position)->board;
            SwMove move = read_move(position, text);

            if (moves++ % 10 == 0) {
                asked++;
                right += is_predicted(board, sw_go_point_from(board, move.to));
            }
            sw_position_force(position, (SwColor)board->to_move, move);
        }
    }
    double share = (double)right / MAX(asked, 1);
    printf("predicted %.1f%% +- %.1f of %u moves\n", 100 * share,
           196 * sqrt(share * (1 - share) / MAX(asked, 1)), asked);
}

enum {
    BANDS = 5,
    JUDGING_NODES = 8,
    JUDGING_STEP = 41,
};

/* Compares winning chances with who won, and the last score with the count. */
static void measure_judgement(void)
{
    struct {
        double positions, promised, won;
    } bands[BANDS] = {0};
    double score_error = 0;
    guint counted = 0;

    for (GStrv row; (row = read_row(4)); g_strfreev(row)) {
        g_autoptr(SwPosition) blank = new_position(atoi(row[0]));
        int winner = g_str_has_prefix(row[2], "B+") - g_str_has_prefix(row[2], "W+");

        if (!blank || winner == 0 || g_str_equal(row[1], "0") ||
            !sw_config_set_option(&blank->config, "rules", "japanese", NULL) ||
            !sw_config_set_option(&blank->config, "komi", row[1], NULL))
            continue;
        g_autoptr(SwPosition) position = sw_position_new_start(&blank->config);
        double margin = g_ascii_strtod(row[2] + 2, NULL);

        for (gsize i = 0, moves = strlen(row[3]) / 2; i < moves; i++) {
            bool is_count = i + 1 == moves && margin > 0;

            sw_position_force(position, sw_position_turn(position).color,
                              read_move(position, row[3] + 2 * i));
            if (((i + 1) % JUDGING_STEP && !is_count) || !sw_turn_takes_moves(sw_position_turn(position)))
                continue;
            g_autoptr(SwAnalysis) analysis =
                search(position, SW_ASK_MOVE, (SwLimits){.nodes = JUDGING_NODES});
            const SwCandidate *best = sw_analysis_candidate(analysis, 0);
            int band = MIN((int)(best->win_chance * BANDS), BANDS - 1);

            bands[band].positions++;
            bands[band].promised += best->win_chance;
            bands[band].won += winner > 0;
            counted += is_count;
            score_error += is_count ? fabs(best->score - winner * margin) : 0;
        }
    }
    for (int i = 0; i < BANDS; i++)
        printf("%.0f positions: Black was given %.0f%% and won %.0f%%\n", bands[i].positions,
               100 * bands[i].promised / MAX(bands[i].positions, 1),
               100 * bands[i].won / MAX(bands[i].positions, 1));
    printf("the last score was %.1f points from the count, over %u games\n", score_error / MAX(counted, 1),
           counted);
}

static char diagram_at(const SwPosition *position, const char *rows, SwPoint point)
{
    return rows[sw_point_row(point) * (position->config.width + 1) + sw_point_column(point)];
}

static int count_misjudged_stones(SwPosition *position, const char *stones, const char *owners)
{
    int wrong = 0;

    SW_FOR_EACH_POINT (point, &position->config) {
        char stone = diagram_at(position, stones, point);

        sw_position_set_point(position, point, stone == 'X' ? SW_BLACK : stone == 'O' ? SW_WHITE : SW_EMPTY);
    }
    g_autoptr(SwAnalysis) analysis = search(position, SW_ASK_DEAD_STONES, (SwLimits){0});
    SW_FOR_EACH_POINT (point, &position->config) {
        char stone = diagram_at(position, stones, point);
        char owner = diagram_at(position, owners, point);

        if (stone != '.' && owner != '*')
            wrong += sw_point_set_has(&analysis->dead, point) != (owner != (stone == 'X' ? 'B' : 'W'));
    }
    return wrong;
}

static void measure_dead_stones(void)
{
    guint games = 0;
    guint right = 0;
    double slowest = 0;

    for (GStrv row; (row = read_row(5)); g_strfreev(row)) {
        int size = atoi(row[1]);
        g_autoptr(SwPosition) position = new_position(size);
        gsize length = size * (size + 1) - 1;
        double start = cpu_seconds();

        if (!position || strlen(row[2]) != length || strlen(row[4]) != length)
            continue;
        int wrong = count_misjudged_stones(position, row[2], row[4]);
        slowest = MAX(slowest, cpu_seconds() - start);
        games++;
        right += wrong == 0;
        if (wrong > 0)
            printf("%s: %d stones wrong\n", row[0], wrong);
    }
    printf("every stone right in %u of %u games; the slowest took %.2f CPU seconds\n", right, games, slowest);
}

int main(int argc, char **argv)
{
    const char *command = argc == 2 ? argv[1] : "";

    if (g_str_equal(command, "speed")) {
        measure_speed();
    } else if (g_str_equal(command, "predict")) {
        measure_prediction();
    } else if (g_str_equal(command, "judge")) {
        measure_judgement();
    } else if (g_str_equal(command, "dead-stones")) {
        measure_dead_stones();
    } else {
        fputs("Usage: bench-go speed | predict < GAMES | judge < GAMES | dead-stones < POSITIONS\n", stderr);
        return 2;
    }
    return 0;
}
