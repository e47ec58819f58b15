/* usage: bench-beginner GAMES LEVEL...
 * Plays a scripted beginner against those levels in each variant, on its smallest usual board. */
#include "scripted-beginners.h"
#include "sw-engine.h"
#include "sw-level.h"
#include "sw-registry.h"

#include <math.h>

static SwAnalysis *ask(SwEngine *engine, SwRequest *request)
{
    g_autoptr(GError) error = NULL;
    SwAnalysis *analysis = sw_engine_search(engine, request, NULL, &error);
    if (!analysis)
        g_error("%s", error->message);
    return analysis;
}

/* NULL is the scripted beginner. Returns the winner. */
static SwColor play_game(const SwConfig *config, const SwLevel *const sides[2], SwEngine *engine,
                         guint64 seed)
{
    g_autoptr(SwPosition) start = sw_position_new_start(config);
    g_autoptr(SwRequest) game = sw_request_new(start);
    SwRandom random = {sw_mix(seed)};

    for (SwTurn turn; sw_turn_takes_moves(turn = sw_position_turn(game->position));) {
        const SwLevel *level = sides[sw_side(turn.color)];
        if (!level) {
            sw_request_add_move(game, turn.color, sw_scripted_beginner_move(game, &random));
            continue;
        }
        g_autoptr(SwRequest) request = sw_request_new_like(game);
        request->limits.seed = sw_mix(seed) + turn.color;
        sw_level_apply(level, request);
        g_autoptr(SwAnalysis) analysis = ask(engine, request);
        sw_request_add_move(game, turn.color, sw_level_choose(level, request, analysis));
    }
    if (sw_position_turn(game->position).phase == SW_PHASE_COUNTING) {
        game->question = SW_ASK_DEAD_STONES;
        g_autoptr(SwAnalysis) count = ask(engine, game);
        sw_position_set_dead(game->position, &count->dead);
        sw_position_choose(game->position, SW_CHOICE_ACCEPT_COUNT);
    }
    return sw_position_outcome(game->position).winner;
}

/* The first side's, with colours changing. */
static guint count_wins(const SwConfig *config, const SwLevel *first, const SwLevel *second, guint games)
{
    g_autoptr(SwEngine) engine = config->variant->create_engine();
    guint wins = 0;
    for (guint game = 0; game < games; game++) {
        const SwLevel *const sides[] = {first, second, first};
        wins += play_game(config, sides + game % 2, engine, game + 1) == (game % 2 ? SW_WHITE : SW_BLACK);
    }
    return wins;
}

int main(int argc, char **argv)
{
    guint64 games = 0, level = 0;
    if (argc < 3 || !g_ascii_string_to_unsigned(argv[1], 10, 1, G_MAXINT, &games, NULL)) {
        g_printerr("usage: bench-beginner GAMES LEVEL...\n");
        return 2;
    }
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        SwConfig config = sw_config_default(*variant);
        config.width = config.height = (*variant)->preset_sizes[0];
        for (int i = 2; i < argc && g_ascii_string_to_unsigned(argv[i], 10, 1, SW_LEVEL_COUNT, &level, NULL);
             i++) {
            double share =
                count_wins(&config, NULL, &(*variant)->levels[level - 1], (guint)games) / (double)games;
            g_print("%s, level %s: the beginner wins %.0f%% ± %.0f\n", (*variant)->name, argv[i], 100 * share,
                    196 * sqrt(share * (1 - share) / (double)games));
        }
    }
    return 0;
}
