/* usage: make-puzzles VARIANT SEED GAMES > FILE
 * Plays that many games between levels, or fewer once every theme is full, and keeps the puzzles in them. */
#include "maker.h"

#include "sw-random.h"
#include "sw-registry.h"
#include "sw-sgf.h"

#include <stdio.h>

#define MOST_THEMES 16
#define MOST_ASKED 7
/* At least this many tries are wrong for each right one. */
#define WRONG_PER_RIGHT 2

struct Maker {
    const Finder *finder;
    SwEngine *engine;
    GHashTable *known; /* the puzzles' names */
    guint counts[MOST_THEMES];
    gboolean given[MOST_THEMES]; /* by the game at hand */
};

static guint find_quota(Maker *maker, const char *theme)
{
    guint index = 0;
    while (maker->finder->quotas[index].theme && !g_str_equal(maker->finder->quotas[index].theme, theme))
        index++;
    return index;
}

gboolean maker_wants(Maker *maker, const char *theme)
{
    guint index = find_quota(maker, theme);
    return !maker->given[index] && maker->counts[index] < maker->finder->quotas[index].wanted;
}

SwAnalysis *maker_analyse(Maker *maker, const SwPosition *position, guint64 nodes)
{
    g_autoptr(SwRequest) request = sw_request_new(position);
    request->limits = (SwLimits){.nodes = nodes, .memory_bytes = 4 << 20};
    return sw_engine_search(maker->engine, request, NULL, NULL);
}

gboolean draft_is_right(const Draft *draft, SwMove move)
{
    for (guint i = 0; i < draft->right_count; i++)
        if (sw_move_equal(draft->right[i], move))
            return TRUE;
    return FALSE;
}

SwPosition *draft_dup_end(const Draft *draft)
{
    SwPosition *end = sw_position_copy(draft->position);
    for (guint i = 0; i < draft->line->len; i++)
        sw_position_play(end, g_array_index(draft->line, SwMove, i));
    return end;
}

void draft_clear(Draft *draft)
{
    g_clear_pointer(&draft->line, g_array_unref);
}

static gboolean follow_answer(Draft *draft, SwMove move)
{
    const SwPuzzleRules *rules = draft->position->config.variant->puzzles;
    g_clear_pointer(&draft->line, g_array_unref);
    draft->line = g_array_new(FALSE, FALSE, sizeof(SwMove));
    SwGoal goal = draft->goal;
    for (draft->asked = 1; draft->asked <= MOST_ASKED; draft->asked++, goal = sw_goal_after_move(goal)) {
        g_autoptr(SwPosition) position = draft_dup_end(draft);
        SwRuling ruling = rules->judge(position, &goal, move);
        g_array_append_val(draft->line, move);
        if (ruling.kind != SW_RULED_RIGHT)
            return ruling.kind == SW_RULED_SOLVED;
        g_array_append_vals(draft->line, ruling.line.moves, ruling.line.length - 1);
        move = ruling.line.moves[ruling.line.length - 1];
    }
    return FALSE;
}

/* Every right move must lead to a verdict, and the quickest becomes the answer. */
gboolean maker_solve(Draft *draft)
{
    static const SwPointSet none;
    gboolean tries_all = memcmp(&draft->tries, &none, sizeof none) == 0;
    SwMove moves[SW_MAX_MOVES];
    guint wrong = 0, fewest = G_MAXUINT;
    for (guint i = sw_position_legal_moves(draft->position, moves); i-- > 0;) {
        if (sw_move_is_pass(moves[i]) || (!tries_all && !sw_point_set_has(&draft->tries, moves[i].to)))
            continue;
        SwRulingKind kind =
            draft->position->config.variant->puzzles->judge(draft->position, &draft->goal, moves[i]).kind;
        if (kind == SW_RULED_UNSURE || (kind != SW_RULED_WRONG && draft->right_count == draft->most_right))
            return FALSE;
        if (kind == SW_RULED_WRONG)
            wrong++;
        else
            draft->right[draft->right_count++] = moves[i];
    }
    if (draft->right_count == 0 || wrong < WRONG_PER_RIGHT * draft->right_count)
        return FALSE;
    for (guint i = 0; i < draft->right_count; i++) {
        SwMove move = draft->right[i];
        if (!follow_answer(draft, move))
            return FALSE;
        if (draft->asked < fewest) {
            fewest = draft->asked;
            draft->right[i] = draft->right[0];
            draft->right[0] = move;
        }
    }
    return draft->right_count == 1 || follow_answer(draft, draft->right[0]);
}

/* The same under every symmetry, and with the colours exchanged. */
static char *name_position(const SwPosition *position)
{
    SwColor mover = sw_position_turn(position).color;
    guint64 least = G_MAXUINT64;
    for (guint symmetry = 0; symmetry <= SW_ALL_SYMMETRIES; symmetry++) {
        guint64 hash = (guint64)position->config.width;
        SW_FOR_EACH_POINT (point, &position->config)
            if (sw_position_point(position, point) != SW_EMPTY)
                hash ^= sw_mix(2 * (guint64)sw_config_turn(&position->config, symmetry, point) +
                               (sw_position_point(position, point) == mover) + 1);
        least = MIN(least, hash);
    }
    return g_strdup_printf("%08x", (guint32)least);
}

static void keep_text(SwContent *content, const char *name, char *text)
{
    sw_content_keep_property(content, name, text);
    g_free(text);
}

void maker_keep(Maker *maker, const Draft *draft)
{
    char *name = name_position(draft->position);
    if (!maker_wants(maker, draft->theme) || g_hash_table_contains(maker->known, name)) {
        g_free(name);
        return;
    }
    g_hash_table_add(maker->known, name);
    maker->counts[find_quota(maker, draft->theme)]++;
    maker->given[find_quota(maker, draft->theme)] = TRUE;

    g_autoptr(SwRecord) record = sw_record_new_from_position(draft->position);
    SwContent *root = &record->root->content;
    const SwGoal *goal = &draft->goal;
    SwArea area = draft->shown;
    root->to_move = sw_position_turn(draft->position).color;
    sw_content_extras(root)->idle_plies = 0;
    keep_text(root, "SWTASK",
              g_strdup_printf("%s %d %d %s", goal->kind->id, goal->moves, goal->amount,
                              goal->stone == SW_NO_POINT
                                  ? "-"
                                  : sw_move_print(&record->config, sw_move_to(goal->stone)).text));
    sw_content_keep_property(root, "SWTHEME", draft->theme);
    keep_text(root, "SWRATING", g_strdup_printf("%d", draft->rating / 10 * 10));
    if (draft->also)
        sw_content_keep_property(root, "SWALSO", draft->also);
    if (area.width)
        keep_text(root, "VW",
                  g_strdup_printf("%c%c:%c%c", 'a' + area.left, 'a' + area.top,
                                  'a' + area.left + area.width - 1, 'a' + area.top + area.height - 1));
    SwNode *node = record->root;
    for (guint i = 0; i < draft->line->len; i++)
        node = sw_node_add_move(node, i % 2 ? sw_opponent(root->to_move) : root->to_move,
                                g_array_index(draft->line, SwMove, i));
    sw_content_keep_property(&node->content, "TE", "1");
    g_autoptr(GBytes) bytes = sw_sgf_write_game(record);
    fwrite(g_bytes_get_data(bytes, NULL), 1, g_bytes_get_size(bytes), stdout);
    fflush(stdout);
}

static void play_game(Maker *maker, const SwVariant *variant, guint64 seed, guint number)
{
    SwConfig config = sw_config_default(variant);
    guint levels[2] = {1, 1};
    maker->finder->set_up(number, &config, levels);
    g_autoptr(SwPosition) start = sw_position_new_start(&config);
    g_autoptr(SwRequest) game = sw_request_new(start);
    memset(maker->given, 0, sizeof maker->given);
    for (SwTurn turn; sw_turn_takes_moves(turn = sw_position_turn(game->position));) {
        const SwLevel *level = &variant->levels[levels[sw_side(turn.color)] - 1];
        g_autoptr(SwRequest) request = sw_request_new_like(game);
        request->limits = (SwLimits){.seed = sw_mix(seed + sw_mix(number)), .memory_bytes = 4 << 20};
        sw_level_apply(level, request);
        g_autoptr(SwAnalysis) analysis = sw_engine_search(maker->engine, request, NULL, NULL);
        SwMove move = sw_level_choose(level, request, analysis);
        if (sw_move_is_pass(move) && !turn.must_pass)
            break;
        maker->finder->examine(maker, game);
        sw_request_add_move(game, turn.color, move);
    }
    if (maker->finder->examine_end)
        maker->finder->examine_end(maker, game);
}

static gboolean is_full(Maker *maker)
{
    for (guint i = 0; maker->finder->quotas[i].theme; i++)
        if (maker->counts[i] < maker->finder->quotas[i].wanted)
            return FALSE;
    return TRUE;
}

int main(int argc, char **argv)
{
    const Finder *const finders[] = {&go_finder, &gomoku_finder, &renju_finder, &ataxx_finder, &clone_finder};
    Maker maker = {0};
    guint64 seed = 0, games = 0;
    for (guint i = 0; argc == 4 && i < G_N_ELEMENTS(finders); i++)
        if (g_str_equal(finders[i]->variant, argv[1]))
            maker.finder = finders[i];
    if (!maker.finder || !g_ascii_string_to_unsigned(argv[2], 10, 0, G_MAXUINT64, &seed, NULL) ||
        !g_ascii_string_to_unsigned(argv[3], 10, 1, G_MAXUINT, &games, NULL)) {
        g_printerr("usage: make-puzzles go|gomoku|renju|ataxx|ataxx-clone SEED GAMES > FILE\n");
        return 2;
    }
    const SwVariant *variant = sw_variant_find(argv[1], NULL);
    g_autoptr(SwEngine) engine = maker.engine = variant->create_engine();
    g_autoptr(GHashTable) known = maker.known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint played = 0;
    while (played < games && !is_full(&maker))
        play_game(&maker, variant, seed, played++);
    g_printerr("%u puzzles from %u games:", g_hash_table_size(known), played);
    for (guint i = 0; maker.finder->quotas[i].theme; i++)
        g_printerr(" %s %u", maker.finder->quotas[i].theme, maker.counts[i]);
    g_printerr("\n");
    return 0;
}
