/*
 * What every registered variant must do, checked over seeded random games at a few sizes and with every
 * choice of every option. It proves consistency only: each game's own tests hold its rules against
 * references.
 */
#include "sw-formats.h"
#include "sw-random.h"
#include "sw-result.h"
#include "sw-sgf.h"
#include "sw-test.h"

#include <string.h>

/* Random play need not end by itself under every ko rule. */
#define MAX_PLIES_PER_POINT 6
/* The checks that try every possible move run on about this many positions of a game. */
#define THOROUGH_CHECKS 12
#define SMALL_BOARD 9
#define SEARCH_NODES 60

typedef struct {
    SwRecord *record;
    SwNode *head;
    SwPosition *position;
    GPtrArray *states; /* describe() at each node of the line */
    SwRandom random;
} Game;

static guint64 fold(guint64 digest, gconstpointer data, gsize size)
{
    for (gsize i = 0; i < size; i++)
        digest = (digest ^ ((const guint8 *)data)[i]) * 0x100000001b3U;
    return digest;
}

/* All that can be seen of a position. The legal moves stand for its history. */
static char *describe(const SwPosition *position)
{
    SwMove moves[SW_MAX_MOVES];
    guint count = sw_position_legal_moves(position, moves);
    SwTurn turn = sw_position_turn(position);
    SwOutcome outcome = sw_position_outcome(position);
    SwTally tally = sw_position_tally(position);
    SwOverlay overlay = sw_position_overlay(position);
    guint64 digest =
        fold(fold(sw_position_hash(position), moves, count * sizeof *moves), &overlay, sizeof overlay);
    g_autofree char *board = sw_position_board_text(position);
    return g_strdup_printf("%s phase %d colour %d swapped %d, %u moves, %s %d by %g, tally %g:%g, idle %u, "
                           "digest %" G_GINT64_MODIFIER "x",
                           board, turn.phase, turn.color, turn.swapped, count,
                           outcome.reason ? outcome.reason->id : "playing", outcome.winner, outcome.margin,
                           tally.counts[0], tally.counts[1], sw_position_idle_plies(position), digest);
}

static void assert_state(const SwPosition *position, const char *expected)
{
    g_autofree char *state = describe(position);
    g_assert_cmpstr(state, ==, expected);
}

static gboolean is_listed(const SwMove *moves, guint count, SwMove move)
{
    for (guint i = 0; i < count; i++)
        if (sw_move_equal(moves[i], move))
            return TRUE;
    return FALSE;
}

static void check_judgement(const SwPosition *position, const SwMove *moves, guint count, SwMove move)
{
    SwJudgement judgement = sw_position_judge(position, move);
    g_assert_cmpint(judgement.reason == NULL, ==, judgement.verdict == SW_LEGAL);
    if (judgement.verdict == SW_ILLEGAL) {
        g_assert_false(is_listed(moves, count, move));
        g_assert_true(*judgement.reason->id && *judgement.reason->text);
    } else {
        g_assert_true(is_listed(moves, count, judgement.move));
        g_assert_cmpint(judgement.move.to, ==, move.to);
    }
    if (judgement.verdict == SW_LOSING) {
        g_autoptr(SwPosition) lost = sw_position_copy(position);
        sw_position_play(lost, judgement.move);
        g_assert_cmpint(sw_position_outcome(lost).winner, ==, sw_opponent(sw_position_turn(position).color));
    }
}

/* The list holds, once each, exactly what the judge allows; and each move's text reads back as that move. */
static void check_legal_moves(const SwPosition *position)
{
    const SwConfig *config = &position->config;
    SwMove moves[SW_MAX_MOVES];
    guint count = sw_position_legal_moves(position, moves);

    for (guint i = 0; i < count; i++) {
        g_assert_false(is_listed(moves, i, moves[i]));
        g_assert_true(sw_move_equal(sw_position_judge(position, moves[i]).move, moves[i]));
        g_assert_true(sw_move_equal(sw_test_move(config, sw_move_print(config, moves[i]).text), moves[i]));
    }
    check_judgement(position, moves, count, SW_PASS);
    check_judgement(position, moves, count, sw_move_to(SW_MAX_POINTS));
    SW_FOR_EACH_POINT (to, config) {
        check_judgement(position, moves, count, sw_move_to(to));
        if (config->variant->moves_have_origin)
            SW_FOR_EACH_POINT (from, config)
                check_judgement(position, moves, count, (SwMove){to, from});
    }
}

static void check_turn(const SwPosition *position)
{
    SwMove moves[SW_MAX_MOVES];
    guint count = sw_position_legal_moves(position, moves);
    SwTurn turn = sw_position_turn(position);

    g_assert_true(turn.color == SW_BLACK || turn.color == SW_WHITE);
    g_assert_cmpint(turn.phase == SW_PHASE_OVER, ==, sw_position_outcome(position).reason != NULL);
    g_assert_cmpint(turn.phase == SW_PHASE_OVER, ==, count == 0 && turn.choices == 0);
    g_assert_true(sw_turn_takes_moves(turn) || count == 0);
    g_assert_cmpint(is_listed(moves, count, SW_PASS), ==, turn.may_pass || turn.must_pass);
    g_assert_true(!turn.must_pass || count == 1);
}

/* The hash follows from the board and the side to move, however they came about, and from both. */
static void check_hash(const SwPosition *position)
{
    SwColor mover = sw_position_turn(position).color;
    g_autoptr(SwPosition) built = sw_position_new_empty(&position->config);
    SW_FOR_EACH_POINT (point, &position->config)
        sw_position_set_point(built, point, sw_position_point(position, point));
    sw_position_set_to_move(built, sw_opponent(mover));
    g_assert_cmphex(sw_position_hash(built), !=, sw_position_hash(position));
    sw_position_set_to_move(built, mover);
    g_assert_cmphex(sw_position_hash(built), ==, sw_position_hash(position));
    sw_position_set_point(built, 0, sw_position_point(built, 0) == SW_BLACK ? SW_WHITE : SW_BLACK);
    g_assert_cmphex(sw_position_hash(built), !=, sw_position_hash(position));
}

/* Stones on the board, or in counting the points, decide the margin. */
static void check_tally(const SwPosition *position)
{
    SwTally tally = sw_position_tally(position);
    SwOutcome outcome = sw_position_outcome(position);
    if (tally.kind == SW_TALLY_STONES) {
        double stones[SW_GAP + 1] = {0};
        SW_FOR_EACH_POINT (point, &position->config)
            stones[sw_position_point(position, point)]++;
        g_assert_cmpfloat(tally.counts[0], ==, stones[SW_BLACK]);
        g_assert_cmpfloat(tally.counts[1], ==, stones[SW_WHITE]);
    }
    if (outcome.margin > 0) {
        guint winner = sw_side(outcome.winner);
        g_assert_cmpfloat(tally.counts[winner] - tally.counts[!winner], ==, outcome.margin);
    }
}

static void choose_move(Game *game, SwContent *content)
{
    SwMove moves[SW_MAX_MOVES];
    guint count = sw_position_legal_moves(game->position, moves);
    SwTurn turn = sw_position_turn(game->position);
    gboolean answers_a_pass =
        game->head->content.mover != SW_EMPTY && sw_move_is_pass(game->head->content.move);

    content->mover = turn.color;
    content->move = moves[sw_random_below(&game->random, count)];
    if (turn.may_pass && answers_a_pass && sw_random_below(&game->random, 3) == 0)
        content->move = SW_PASS;
    sw_position_play(game->position, content->move);
}

static void mark_a_group_dead(Game *game, SwContent *content)
{
    const SwConfig *config = &game->position->config;
    SwPoint point = sw_point((int)sw_random_below(&game->random, config->width),
                             (int)sw_random_below(&game->random, config->height));
    SwPointSet dead = sw_position_group(game->position, point);
    if (!sw_point_set_has(&dead, point))
        return;
    sw_content_extras(content)->dead = g_memdup2(&dead, sizeof dead);
    sw_position_set_dead(game->position, &dead);
    SwOverlay overlay = sw_position_overlay(game->position);
    g_assert_cmpmem(&overlay.dead, sizeof dead, &dead, sizeof dead);
}

static void choose_decision(Game *game, SwContent *content)
{
    SwTurn turn = sw_position_turn(game->position);
    if (turn.phase == SW_PHASE_COUNTING)
        mark_a_group_dead(game, content);
    do
        content->choice = sw_random_below(&game->random, 32);
    while (!(turn.choices >> content->choice & 1));
    content->argument = turn.highest_number > 0 ? 1 + sw_random_below(&game->random, turn.highest_number) : 0;
    sw_position_decide(game->position, sw_content_decision(content));
}

/* Plays on the position, while a copy stays as it was and then gets there from the record, by force. */
static void step(Game *game)
{
    g_autoptr(SwPosition) copy = sw_position_copy(game->position);
    SwTurn turn = sw_position_turn(game->position);
    SwNode *node = sw_node_new();
    if (turn.choices &&
        (!sw_turn_takes_moves(turn) || turn.highest_number > 0 || sw_random_below(&game->random, 2)))
        choose_decision(game, &node->content);
    else
        choose_move(game, &node->content);
    sw_node_insert(game->head, node, NULL);
    game->head = node;

    assert_state(copy, game->states->pdata[game->states->len - 1]);
    g_ptr_array_add(game->states, describe(game->position));
    sw_record_step(node, copy);
    assert_state(copy, game->states->pdata[game->states->len - 1]);
}

static void check_line(const SwRecord *record, const GPtrArray *states)
{
    g_autoptr(SwPosition) position = sw_position_new_empty(&record->config);
    g_assert_cmpuint(sw_node_count(record->root), ==, states->len);
    guint index = 0;
    for (const SwNode *node = record->root; node; node = node->first_child) {
        sw_record_step(node, position);
        assert_state(position, states->pdata[index++]);
    }
}

/* The file gives back the same game with no warning, and writing that again changes no byte. */
static void check_sgf_round_trip(SwRecord *record, const GPtrArray *states)
{
    g_autoptr(GPtrArray) written = g_ptr_array_new();
    g_ptr_array_add(written, record);
    g_autoptr(GBytes) bytes = sw_sgf_write(written);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) read = sw_records_parse(bytes, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(read->len, ==, 1);

    const SwRecord *copy = read->pdata[0];
    if (copy->warnings->len > 0)
        g_error("Our own file drew a warning: %s", (const char *)copy->warnings->pdata[0]);
    g_assert_true(copy->config.variant == record->config.variant);
    for (guint i = 0; i < sw_variant_count_options(record->config.variant); i++)
        g_assert_cmpfloat(sw_config_value(&copy->config, i), ==, sw_config_value(&record->config, i));
    g_assert_cmpstr(copy->id, ==, record->id);
    g_assert_cmpstr(copy->info[SW_INFO_RESULT], ==, record->info[SW_INFO_RESULT]);
    check_line(copy, states);

    g_autoptr(GBytes) again = sw_sgf_write(read);
    g_assert_true(g_bytes_equal(again, bytes));
}

/* Taking back cuts the record, and the position is replayed from what is left: ko and captures included. */
static void check_taking_back(Game *game)
{
    while (game->states->len > 1) {
        guint kept = sw_random_below(&game->random, game->states->len - 1);
        g_autoptr(GPtrArray) path = sw_node_path(game->head);
        game->head = path->pdata[kept];
        sw_node_free(game->head->first_child);
        g_ptr_array_set_size(game->states, (int)kept + 1);

        g_autoptr(SwPosition) position =
            sw_record_position_at(game->record, sw_node_line_end(game->record->root));
        g_autoptr(SwRequest) request = sw_record_request_at(game->record, game->head);
        assert_state(position, game->states->pdata[kept]);
        assert_state(request->position, game->states->pdata[kept]);
    }
}

static void check_game(const SwConfig *config, guint64 seed)
{
    g_autoptr(SwRecord) record = sw_record_new_game(config);
    g_autoptr(SwPosition) position = sw_position_new_start(config);
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
    Game game = {record, record->root, position, states, {seed}};
    guint points = config->width * config->height;

    g_ptr_array_add(states, describe(position));
    for (guint ply = 0;; ply++) {
        gboolean ends = sw_position_outcome(position).reason || ply == MAX_PLIES_PER_POINT * points;
        check_turn(position);
        check_tally(position);
        if (ends || ply % (points / THOROUGH_CHECKS + 1) == 0) {
            check_legal_moves(position);
            check_hash(position);
        }
        if (ends)
            break;
        step(&game);
    }
    g_autofree char *result = sw_result_from_outcome(sw_position_outcome(position));
    sw_record_set_info(record, SW_INFO_RESULT, result);
    check_sgf_round_trip(record, states);
    check_taking_back(&game);
}

static SwConfig square(const SwVariant *variant, int size)
{
    SwConfig config = sw_config_default(variant);
    config.width = config.height = CLAMP(size, variant->min_size, variant->max_size);
    return config;
}

static void test_sizes(gconstpointer data)
{
    const SwVariant *variant = data;
    const int sizes[] = {variant->min_size, variant->min_size + 1, variant->default_size, variant->max_size};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        SwConfig config = square(variant, sizes[i]);
        check_game(&config, i);
    }
    if (variant->allows_rectangles) {
        SwConfig wide = square(variant, variant->min_size + 1), tall = wide;
        wide.width = tall.height = variant->max_size;
        check_game(&wide, 0);
        check_game(&tall, 0);
    }
}

static void test_options(gconstpointer data)
{
    const SwVariant *variant = data;
    SwConfig usual = square(variant, SMALL_BOARD);
    check_game(&usual, G_MAXUINT);

    for (guint i = 0; i < sw_variant_count_options(variant); i++) {
        const SwOption *option = &variant->options[i];
        SwConfig config = usual;
        for (guint choice = 0; option->choices && option->choices[choice].id; choice++) {
            g_assert_true(sw_config_set_option(&config, option->key, option->choices[choice].id, NULL));
            g_assert_cmpfloat(sw_config_value(&config, i), ==, choice);
            check_game(&config, choice);
        }
        for (guint end = 0; !option->choices && end < 2; end++) {
            g_autofree char *text = sw_number_to_text(end ? option->maximum : option->minimum);
            g_assert_true(sw_config_set_option(&config, option->key, text, NULL));
            check_game(&config, end);
        }
    }
}

static SwPoint reflect(const SwConfig *config, SwSymmetries symmetry, SwPoint point)
{
    int column = sw_point_column(point), row = sw_point_row(point);
    if (point == SW_NO_POINT)
        return point;
    if (symmetry == SW_TRANSPOSES)
        return sw_point(row, column);
    return sw_point(symmetry == SW_MIRRORS_COLUMNS ? config->width - 1 - column : column,
                    symmetry == SW_MIRRORS_ROWS ? config->height - 1 - row : row);
}

/* A random game and its reflection have the same moves, stones and ending. */
static void check_symmetry(const SwConfig *config, SwSymmetries symmetry)
{
    g_autoptr(SwPosition) position = sw_position_new_start(config);
    g_autoptr(SwPosition) image = sw_position_new_empty(config);
    SW_FOR_EACH_POINT (point, config)
        sw_position_set_point(image, reflect(config, symmetry, point), sw_position_point(position, point));
    sw_position_set_to_move(image, sw_position_turn(position).color);

    SwRandom random = {symmetry};
    for (int ply = 0; ply < MAX_PLIES_PER_POINT * config->width * config->height; ply++) {
        SwMove moves[SW_MAX_MOVES], images[SW_MAX_MOVES];
        guint count = sw_position_legal_moves(position, moves);
        g_assert_cmpuint(sw_position_legal_moves(image, images), ==, count);
        if (count == 0)
            break;
        SwMove move = moves[sw_random_below(&random, count)];
        SwMove reflected = {reflect(config, symmetry, move.to), reflect(config, symmetry, move.from)};
        g_assert_true(is_listed(images, count, reflected));
        sw_position_play(position, move);
        sw_position_play(image, reflected);
    }
    SW_FOR_EACH_POINT (point, config)
        g_assert_cmpint(sw_position_point(image, reflect(config, symmetry, point)), ==,
                        sw_position_point(position, point));
    g_assert_cmpint(sw_position_outcome(image).winner, ==, sw_position_outcome(position).winner);
}

/* What the description says of stones and gaps is what the rules do. */
static void test_claims(gconstpointer data)
{
    const SwVariant *variant = data;
    SwConfig config = square(variant, SMALL_BOARD);
    for (guint symmetry = 1; symmetry < SW_ALL_SYMMETRIES; symmetry <<= 1)
        if (variant->symmetries & symmetry)
            check_symmetry(&config, symmetry);

    g_autoptr(SwPosition) position = sw_position_new_sample(variant);
    SwMove moves[SW_MAX_MOVES];
    gboolean flips = FALSE;
    for (guint i = sw_position_legal_moves(position, moves); i-- > 0;) {
        g_autoptr(SwPosition) after = sw_position_copy(position);
        sw_position_play(after, moves[i]);
        SW_FOR_EACH_POINT (point, &position->config)
            flips |= sw_position_point(position, point) == SW_WHITE
                         ? sw_position_point(after, point) == SW_BLACK
                         : sw_position_point(position, point) == SW_BLACK &&
                               sw_position_point(after, point) == SW_WHITE;
    }
    g_assert_cmpint(flips, ==, variant->stones_flip);
    sw_position_set_point(position, 0, SW_GAP);
    g_assert_cmpint(sw_position_point(position, 0), ==, variant->has_gaps ? SW_GAP : SW_EMPTY);
}

static void test_description(gconstpointer data)
{
    const SwVariant *variant = data;
    g_assert_true(sw_variant_find(variant->name, NULL) == variant);
    g_assert_true(*variant->title && *variant->summary);
    g_assert_cmpint(variant->max_size, <=, MIN(SW_MAX_SIZE, (int)strlen(variant->column_letters)));
    g_assert_cmpuint(sw_variant_count_options(variant), <=, SW_MAX_OPTIONS);
    g_assert_cmpint(variant->random_moves, >, 0);
    g_assert_cmpint(variant->rules->plain_size > 0, !=, variant->rules->copy && variant->rules->free);

    SwConfig config = sw_config_default(variant);
    for (const int *size = variant->preset_sizes; *size; size++)
        g_assert_true(sw_config_set_size(&config, *size, *size, NULL));

    config.width = config.height = variant->sample_size;
    g_autoptr(SwPosition) played = sw_position_new_start(&config);
    g_autoptr(SwPosition) sample = sw_position_new_sample(variant);
    sw_test_play(played, variant->sample_moves);
    g_assert_cmphex(sw_position_hash(sample), ==, sw_position_hash(played));

    for (guint level = 0; level < SW_LEVEL_COUNT; level++)
        g_assert_cmpint(variant->levels[level].nodes == 0, ==, level == SW_LEVEL_COUNT - 1);
}

static SwAnalysis *search(const SwPlayer *player, SwRequest *request)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SwEngine) engine = sw_player_create_engine(player, request->position->config.variant);
    SwAnalysis *analysis = sw_engine_search(engine, request, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(analysis->candidates->len, >, 0);

    for (guint rank = 0; rank < analysis->candidates->len; rank++) {
        const SwCandidate *candidate = sw_analysis_candidate(analysis, rank);
        g_assert_false(candidate->win_chance < 0 || candidate->win_chance > 1);
        g_assert_cmpuint(candidate->line_length, >, 0);
        SwJudgement judgement = sw_position_judge(request->position, candidate->line[0]);
        g_assert_cmpint(judgement.verdict, ==, SW_LEGAL);
        g_assert_true(sw_move_equal(judgement.move, candidate->line[0]));
    }
    return analysis;
}

static SwMove best_move(const SwAnalysis *analysis)
{
    return sw_analysis_candidate(analysis, 0)->line[0];
}

static void check_player(const char *name, const SwPosition *position)
{
    SwPlayer player;
    g_assert_true(sw_player_parse(name, &player, NULL));
    SwLevel level = sw_player_level(&player, position->config.variant);
    g_autoptr(SwRequest) request = sw_request_new(position);
    request->limits = (SwLimits){.nodes = SEARCH_NODES, .seed = 7};
    sw_level_apply(&level, request);

    g_autoptr(SwAnalysis) first = search(&player, request);
    g_autoptr(SwAnalysis) again = search(&player, request);
    g_assert_cmpuint(first->nodes, ==, again->nodes);
    g_assert_true(sw_move_equal(best_move(first), best_move(again)));
    g_assert_cmpint(sw_position_judge(position, sw_level_choose(&level, request, first)).verdict, ==,
                    SW_LEGAL);

    SwMove moves[SW_MAX_MOVES];
    g_autoptr(SwRequest) narrowed = sw_request_new(position);
    SwMove only = moves[sw_request_root_moves(narrowed, moves) / 3];
    narrowed->limits.nodes = SEARCH_NODES;
    narrowed->allowed = g_array_append_val(g_array_new(FALSE, FALSE, sizeof only), only);
    g_autoptr(SwAnalysis) obedient = search(&player, narrowed);
    g_assert_true(sw_move_equal(best_move(obedient), only));

    /* It has no limit, so only the stop can end it. */
    g_autoptr(SwRequest) stopped = sw_request_new(position);
    sw_request_stop(stopped);
    sw_analysis_unref(search(&player, stopped));
}

static void test_engines(gconstpointer data)
{
    SwConfig config = square(data, SMALL_BOARD);
    g_autoptr(SwPosition) start = sw_position_new_start(&config);
    g_autoptr(SwPosition) sample = sw_position_new_sample(data);
    const char *players[] = {"1", "10", "random", "montecarlo:3"};
    for (guint i = 0; i < G_N_ELEMENTS(players); i++) {
        check_player(players[i], start);
        check_player(players[i], sample);
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        GTestDataFunc run;
    } tests[] = {
        {"description", test_description}, {"claims", test_claims},   {"sizes", test_sizes},
        {"options", test_options},         {"engines", test_engines},
    };
    sw_test_init(&argc, &argv);
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        for (guint i = 0; i < G_N_ELEMENTS(tests); i++) {
            g_autofree char *path = g_strdup_printf("/conformance/%s/%s", (*variant)->name, tests[i].name);
            g_test_add_data_func(path, *variant, tests[i].run);
        }
    }
    return g_test_run();
}
