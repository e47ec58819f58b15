/* The search against a plain replay of random games, in every variant. */
#include "sw-disguise.h"
#include "sw-formats.h"
#include "sw-search.h"
#include "sw-test.h"

#define GAMES 25
#define PLIES 30
#define QUERIES 16
/* Where moves are kept, so that games meet and stones are captured. */
#define CORNER 4

static SwRecord *play_game(const SwConfig *config, GRand *random)
{
    SwRecord *record = sw_record_new_game(config);
    g_autoptr(SwPosition) position = sw_record_position_at(record, record->root);
    SwSymmetries symmetry = g_rand_int(random) & config->variant->symmetries;
    SwNode *node = record->root;
    SwMove moves[SW_MAX_MOVES];
    for (guint ply = 0, count; ply < PLIES && (count = sw_position_legal_moves(position, moves)); ply++) {
        SwMove move = SW_PASS;
        for (guint tries = 0; tries < 40; tries++) {
            move = moves[g_rand_int(random) % count];
            if (!sw_move_is_pass(move) &&
                sw_area_has((SwArea){0, 0, CORNER, CORNER}, sw_config_turn(config, symmetry, move.to)))
                break;
        }
        node = sw_node_add_move(node, sw_position_turn(position).color, move);
        sw_position_play(position, move);
    }
    return record;
}

static SwCollection collect(const GPtrArray *records, guint first)
{
    GByteArray *games = g_byte_array_new();
    for (guint i = first; i < records->len; i++)
        sw_game_index_append(games, records->pdata[i], i);
    g_autoptr(GBytes) block = g_byte_array_free_to_bytes(games);
    g_autoptr(GFile) file = g_file_new_for_path("/games.sgf");
    SwCollection collection = {g_ptr_array_new_with_free_func((GDestroyNotify)sw_indexed_file_unref)};
    g_ptr_array_add(collection.files, sw_indexed_file_new(file, 0, NULL, block));
    return collection;
}

static gboolean may_lie(const SwVariant *variant, int start, int moved, int length, int lines)
{
    if (moved < 0 || moved + length > lines || variant->shapes_float)
        return moved >= 0 && moved + length <= lines;
    return (start == 0) == (moved == 0) && (start + length == lines) == (moved + length == lines);
}

static gboolean shows(const SwPosition *board, const SwPosition *pattern, SwArea area)
{
    const SwConfig *config = &board->config;
    SW_FOR_EACH_POINT (origin, config) {
        int left = sw_point_column(origin), top = sw_point_row(origin);
        gboolean same = may_lie(config->variant, area.left, left, area.width, config->width) &&
                        may_lie(config->variant, area.top, top, area.height, config->height);
        for (int i = 0; same && i < area.width * area.height; i++)
            same =
                sw_position_point(board, sw_point(left + i % area.width, top + i / area.width)) ==
                sw_position_point(pattern, sw_point(area.left + i % area.width, area.top + i / area.width));
        if (same)
            return TRUE;
    }
    return FALSE;
}

static gboolean reaches(const SwRecord *record, const SwPosition *wanted, SwArea region)
{
    const SwConfig *config = &record->config;
    for (guint way = 0; way < (region.width && config->variant->shapes_recolor ? 16U : 8U); way++) {
        SwDisguise disguise = {way % 8 & config->variant->symmetries, way >= 8};
        g_autoptr(SwPosition) pattern = sw_disguise_position(disguise, wanted),
                              board = sw_position_new_empty(config);
        SwArea area = region.width ? sw_disguise_area(disguise, config, region)
                                   : (SwArea){0, 0, config->width, config->height};
        for (const SwNode *node = record->root; node; node = node->first_child) {
            sw_record_step(node, board);
            if ((region.width || sw_position_turn(board).color == sw_position_turn(wanted).color) &&
                shows(board, pattern, area))
                return TRUE;
        }
    }
    return FALSE;
}

/* The game, cut at the hit, has the position as the hit turns it; one step earlier, it has it in no way. */
static void assert_is_first(const GPtrArray *records, const SwHit *hit, const SwPosition *wanted,
                            SwArea region)
{
    const SwRecord *record = records->pdata[hit->number];
    const SwConfig *config = &record->config;
    const SwNode *node = record->root;
    for (guint step = 0; step < hit->step; step++)
        node = node->first_child;
    g_autoptr(SwPosition) board = sw_record_position_at(record, node),
                          pattern = sw_disguise_position(hit->disguise, wanted);
    g_assert_true(shows(board, pattern,
                        region.width ? sw_disguise_area(hit->disguise, config, region)
                                     : (SwArea){0, 0, config->width, config->height}));
    g_autoptr(SwRecord) earlier = node->parent ? sw_record_copy_line(record, node->parent) : NULL;
    g_assert_false(earlier && reaches(earlier, wanted, region));
}

static void test_agrees_with_replay(gconstpointer data)
{
    const SwVariant *variant = data;
    SwConfig config = sw_test_config(variant->name, variant->min_size > 7 ? NULL : "7");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)sw_record_free);
    for (guint i = 0; i < GAMES; i++)
        g_ptr_array_add(records, play_game(&config, random));
    SwCollection collection = collect(records, 0);
    g_autoptr(GPtrArray) files = collection.files;
    for (guint query = 0; query < QUERIES; query++) {
        const SwRecord *source = records->pdata[query];
        const SwNode *node = sw_record_node_at_move(source, query % 2 ? 2 * query : query / 4);
        g_autoptr(SwPosition) wanted = sw_record_position_at(source, node ? node : source->root);
        SwArea region = {g_rand_int_range(random, 0, 4), g_rand_int_range(random, 0, 4),
                         g_rand_int_range(random, 2, 5), 3};
        region = query % 2 ? region : (SwArea){0};
        guint expected = 0;
        for (guint i = 0; i < GAMES; i++)
            expected += reaches(records->pdata[i], wanted, region);
        g_auto(SwFindings) findings =
            sw_search(&collection, &(SwBookQuery){wanted, .region = region}, NULL, NULL);
        g_assert_cmpuint(expected, >, 0);
        g_assert_cmpuint(findings.hits->len, ==, expected);
        for (guint i = 0; i < expected; i++)
            assert_is_first(records, &g_array_index(findings.hits, SwHit, i), wanted, region);
    }
}

static void assert_continues(const char *games, const char *position, SwArea region, const char *expected)
{
    g_autofree char *all = g_strconcat(position, games, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(all, strlen(all));
    g_autoptr(GPtrArray) records = sw_records_parse(bytes, NULL, NULL);
    SwCollection collection = collect(records, 1);
    g_autoptr(GPtrArray) files = collection.files;
    const SwRecord *first = records->pdata[0];
    g_autoptr(SwPosition) wanted = sw_record_position_at(first, sw_node_line_end(first->root));
    g_auto(SwFindings) findings =
        sw_search(&collection, &(SwBookQuery){wanted, .region = region}, NULL, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < findings.continuations->len; i++) {
        const SwContinuation *next = &g_array_index(findings.continuations, SwContinuation, i);
        g_string_append_printf(text, "%c %s %u %u-%u;", "BW"[sw_side(next->mover)],
                               sw_move_print(&first->config, next->move).text, next->games, next->wins[0],
                               next->wins[1]);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_continuations(void)
{
    static const char games[] =
        "(;SZ[9]RE[B+R];B[cc];W[ec])(;SZ[9]RE[W+R];B[gg];W[ge])(;SZ[9]RE[W+R];B[gc];W[cg];B[hd])"
        "(;SZ[9]RE[W+R];B[ee];W[cg];B[dh])(;SZ[13]RE[W+R];B[cc];W[ec])";
    assert_continues(games, "(;SZ[9];B[cc])", (SwArea){0}, "W E7 2 1-1;W G3 1 0-1;");
    assert_continues(games, "(;SZ[9];B[cc])", (SwArea){0, 0, 4, 4}, "B D8 1 0-1;W D8 1 1-0;");
    assert_continues("(;SZ[9];B[cc];W[gg];B[cg];W[ee])(;SZ[9];B[cg];W[gg];B[cc];W[ee])",
                     "(;SZ[9];B[gc];W[cg];B[gg])", (SwArea){0}, "W E5 2 0-0;");
    assert_continues("(;SZ[9];B[cc];W[];B[ee])", "(;SZ[9];B[cc];W[])", (SwArea){0}, "B E5 1 0-0;");
    assert_continues("(;GM[10]SZ[7];B[ac]SWFROM[aa])(;GM[10]SZ[7];B[ge]SWFROM[gg])", "(;GM[10]SZ[7])",
                     (SwArea){0}, "B a7c7 2 0-0;");
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        g_autofree char *path = g_strconcat("/search/replay/", (*variant)->name, NULL);
        g_test_add_data_func(path, *variant, test_agrees_with_replay);
    }
    g_test_add_func("/search/continuations", test_continuations);
    return g_test_run();
}
