/* Each sentence in a position where it is true, and in a near one where it is not. */
#include "sw-engine.h"
#include "sw-gomoku-facts.h"
#include "sw-test.h"

typedef struct {
    const char *variant, *black, *white;
    /*
     * The mover's initial and its move. Unless the game is decided, a better one follows, perhaps a reply,
     * and then "won" where the engine thinks that the mover still wins.
     */
    const char *play;
} Slip;

typedef struct {
    const char *id, *words;
    Slip true_of, near;
} Case;

#define FAR "a1 a15 o1"
#define FOUR_THREE "e8 f8 g8 h9 h10"
#define FOURS "a1 b1 c1 d3 d4 e2 f2", "d6 c4 f3"
#define LONG_FOURS "a4 a5 b3 b4 d3 d4 d7 f1 f7 g7", "a2 b7 c4 e4 e7 f3 g1 l13 m13"
/* Left open, I8 is a four that goes with the two on the I file. */
#define BLOCKS "f8 g8 h8 i10 i11", "h9 g9 j12"
#define TRAP "d4 e5 i7 j7 g2", "g6 g4 g3"
#define THREE_THEN_FORK "f8 g8 h11 j10 k10"
/* H8 is a three. White's block at I8 makes one too, which costs Black two more moves. */
#define THREES THREE_THEN_FORK, "i9 i11"
/* Wins with H8 that an engine might claim. */
#define FROM_A_TWO "i9,a1,j10,a3,k11,a5,l12"
#define FROM_AFAR "l12,a1,j10,a3,k11,a5,i9"

static const Case cases[] = {
    {"misses-five",
     "Misses five in a row at I8",
     {"gomoku", "e8 f8 g8 h8 j8", "d8 " FAR, "B o15 i8"},
     {"gomoku-standard", "e8 f8 g8 h8 j8", "d8 " FAR, "B o15 i8"}},
    {"allows-five",
     "Fails to block the four at I8",
     {"gomoku", "e8 f8 g8 h8", "d8 " FAR, "W o15 i8"},
     {"gomoku", "e8 f8 g8 h8", FAR, "W o15 i8"}},
    {"misses-open-four",
     "Misses a win with an open four at I8",
     {"gomoku", "f8 g8 h8", FAR, "B o15 i8"},
     {"gomoku", "f8 g8 h8", FAR, "B e8 i8"}},
    {"allows-open-four",
     "Leaves the open three on row 8 unanswered, so it becomes an open four at E8",
     {"gomoku", "f8 g8 h8", FAR, "W j8 i8"},
     {"gomoku", "f8 g8 h8", FAR, "W e8 i8"}},
    {"misses-double-four",
     "Misses a winning fork at H8: two fours, on row 8 and the H file",
     {"gomoku", FOUR_THREE " h11", "d8 h12", "B o15 h8"},
     {"renju", FOUR_THREE " h11", "d8 h12", "B o15 h8"}},
    {"allows-double-four",
     "Allows a winning fork at H8: two fours, on row 8 and the H file",
     {"gomoku", FOUR_THREE " h11", "d8 h12 g9 g10", "W o15 h8"},
     {"gomoku", FOUR_THREE " h11", "d8 h12 g9 g10", "W h7 h8"}},
    {"misses-four-three",
     "Misses a winning fork at D2: a four on row 2 and an open three on the D file",
     {"gomoku", "a2 b2 c2 d3 d4", "c3 e4", "B o15 d2"},
     /* The block at E2 makes a four of White's. */
     {"gomoku", "a2 b2 c2 d3 d4 e6", "c3 e3 e4 e5", "B o15 d2"}},
    {"allows-four-three",
     "Allows a winning fork at H8: a four on row 8 and an open three on the H file",
     {"gomoku", FOUR_THREE, "d8 g9 g10 " FAR, "W o15 h8 h8"},
     {"gomoku", FOUR_THREE, "d8 g9 g10 " FAR, "W h11 h8 h8"}},
    {"misses-double-three",
     "Misses a winning fork at H8: two open threes, on row 8 and the H file",
     {"gomoku", "f8 g8 h9 h10", "g9 " FAR, "B a8 h8"},
     {"renju", "f8 g8 h9 h10", "g9 " FAR, "B a8 h8"}},
    {"allows-double-three",
     "Allows a winning fork at D2: two open threes, on row 2 and the D file",
     {"gomoku", "b2 c2 d3 d4", "c3 e4", "W o15 d2 d2"},
     {"renju", "b2 c2 d3 d4", "c3 e4", "W o15 d2 d2"}},
    {"misses-fours",
     "Misses a win by continuous fours, starting at D1",
     {"gomoku", FOURS, "B o15 d1"},
     {"gomoku", FOURS " d5", "B o15 d1"}},
    {"allows-fours",
     "Allows a win by continuous fours, starting at D1",
     {"gomoku", FOURS, "W o15 d2 d1"},
     {"gomoku", FOURS, "W e1 d2 d1"}},
    {"misses-long-fours",
     "Misses a win by continuous fours, starting at D5",
     {"gomoku", LONG_FOURS " n13", "B k13 d5"},
     {"gomoku", LONG_FOURS " n13 d6", "B k13 d5"}},
    {"allows-long-fours",
     "Allows a win by continuous fours, starting at D5",
     {"gomoku", LONG_FOURS, "W n13 d5 d5"},
     {"gomoku", LONG_FOURS " d6", "W n13 d5 d5"}},
    {"misses-foul-trap",
     "Misses a win by forcing Black onto the forbidden point G7",
     {"renju", TRAP, "W o15 g5"},
     {"gomoku", TRAP, "W o15 g5"}},
    {"allows-foul-trap",
     "Lets White force Black onto the forbidden point G7",
     {"renju", TRAP, "B o15 g5 g5"},
     {"gomoku", TRAP, "B o15 g5 g5"}},
    {"misses-threats",
     "Misses a win in 4 by one threat after another, starting at H8",
     {"gomoku", THREE_THEN_FORK, FAR, "B o15 h8"},
     {"gomoku", THREE_THEN_FORK " h10", FAR, "B o15 h8"}},
    {"allows-threats",
     "Allows a win in 4 by one threat after another, starting at H8",
     {"gomoku", THREE_THEN_FORK, "i9 g11", "W o15 h10 h8"},
     {"gomoku", THREE_THEN_FORK, "i9 g11", "W h10 h8 h8"}},
    {"misses-long-threats",
     "Misses a win in 6 by one threat after another, starting at H8",
     {"gomoku", THREES, "B c8 h8"},
     {"gomoku", THREES " h10", "B c8 h8"}},
    {"allows-long-threats",
     "Allows a win in 7 by one threat after another, starting at H8",
     {"gomoku", THREES, "W l14 h10 h8"},
     {"gomoku", THREES, "W h10 h8 h8"}},
    {"misses-quiet-win",
     "Misses a win in 4 that starts quietly: I9 is no threat yet, but builds a line on the rising diagonal",
     {"gomoku", "h8", "h9", "B g9 " FROM_A_TWO},
     {"gomoku", "h8", "h9", "B g9 " FROM_AFAR}},
    {"allows-quiet-win",
     "Allows a win in 4 that starts quietly: I9 is no threat yet, but builds a line on the rising diagonal",
     {"gomoku", "h8", "", "W h9 g9 " FROM_A_TWO},
     {"gomoku", "h8", "", "W h9 g9 " FROM_AFAR}},
    {"misses-forced-win",
     "Misses a forced win in 6, starting at H8",
     {"gomoku", THREES, "B c8 h8 h8 won"},
     {"gomoku", THREES, "B c8 h8 h8"}},
    {"allows-forced-win",
     "Allows a forced win in 4, starting at L12",
     {"gomoku", "h8", "", "W h9 g9 " FROM_AFAR},
     {"gomoku", "h8", "", "W h9 g9 l12,a1,j10,a3,k11,a5,i10"}},
    {"losing-block",
     "Blocks the open three on row 8 at the wrong end, and the attack goes on to win; I8 is the block to play",
     {"gomoku", BLOCKS, "W e8 i8"},
     {"gomoku", BLOCKS, "W i8 e8"}},
    {"weaker-block",
     "Blocks the open three on row 8 in the wrong place; H8 is the stronger block",
     {"gomoku", "f8 g8 i8", "h9 h7", "W e8 h8"},
     {"gomoku", "f8 g8 i8", "h9 h7", "W d8 h8"}},
    {"losing-defence",
     "Stops one threat, but the attack goes on to win; H8 is the defence that holds",
     {"gomoku", FOUR_THREE, "d8 g9 g10", "W h11 h8"},
     {"gomoku", FOUR_THREE, "d8 g9 g10", "W o15 h8"}},
    {"helping-four",
     "Plays a four that helps the opponent, whose block at I8 makes their own line longer",
     {"gomoku", "e8 f8 g8", "d8 i9 i10", "B h8 i11"},
     {"gomoku", "e8 f8 g8", "d8 j9 j10", "B h8 j11"}},
    {"wasted-four",
     "Wastes a four: it is simply blocked at I8, and cannot be used later",
     {"gomoku", "e8 f8 g8", "d8 f9 f7", "B h8 g9"},
     {"gomoku", "e8 f8 g8", "d8 f9 f7", "B h8 i8"}},
    {"helping-three",
     "Makes an open three that helps the opponent, whose block at I8 is a threat too",
     {"gomoku", "f8 g8", "i9 i10", "B h8 i8 i8"},
     {"gomoku", "f8 g8", "i9 i10", "B h8 i8 e8"}},
    {"hasty-three",
     "Makes an open three too soon: it is simply blocked at I8",
     {"gomoku", "f8 g8", "g9 f7", "B h8 g7 i8"},
     {"gomoku", "f8 g8", "g9 f7", "B h8 e8 i8"}},
    {"walks-into-trap",
     "Walks into a trap: G7 is now forbidden, and White can force Black onto it",
     {"renju", "d4 e5 i7 g2", "g6 g4 g3", "B j7 g5 g5"},
     {"renju", TRAP, "B o15 g5 g5"}},
    {"lone-stone",
     "Puts a stone where it joins no line, while I8 builds one",
     {"gomoku", "h8", "h9", "B c3 i8"},
     {"gomoku", "h8", "h9", "B f6 i8"}},
    {"gives-up-initiative",
     "Gives up the initiative: H8 makes a threat, but now the opponent threatens first",
     {"gomoku", "f8 g8", "g9 h9", "B f6 h8 i9"},
     {"gomoku", "f8 g8", "g9 h9", "B f6 h8 h8"}},
    {"leaves-open-two",
     "Leaves the open two on the falling diagonal free to grow; D6 blocks it",
     {"gomoku", "e10 e6", "e5 f4", "B f6 d6 d6"},
     {"gomoku", "e10 e6", "e5 f4", "B g3 d6 d6"}},
    {"leaves-key-point",
     "Leaves the opponent the key point F7, where both sides can build a line",
     {"gomoku", "e10 e6 d5", "e7 d6 e5", "B c7 f7 f7"},
     {"gomoku", "e10 e6 d5", "e7 d6 e5", "B c7 f7 f6"}},
    {"far-stone",
     "Plays too far from the opponent’s stones to hinder them; I9 stays close",
     {"gomoku", "h8", "", "W c4 i9"},
     {"gomoku", "h8", "", "W f7 i9"}},
    {"misses-block-and-build",
     "Misses H8, which does two jobs: it blocks on row 8 and builds on the H file",
     {"gomoku", "h9 f7", "f8 g8", "B i10 h8"},
     {"gomoku", "h9 f7", "f8 g8", "B e8 h8"}},
    {"misses-two-lines",
     "Misses H10, which builds two lines at once, on row 10 and the rising diagonal",
     {"gomoku", "j10 e7", "i5 j4", "B j9 h10"},
     {"gomoku", "j10 e7", "i5 j4", "B g7 h10"}},
    {"plays-double-three",
     "Loses by making a forbidden double three at H8",
     {"renju", "f8 g8 h9 h10", FAR, "B h8 i8"},
     {"renju", "f8 g8 h9 h10", "e8 " FAR, "B h8 i8"}},
    {"plays-double-four",
     "Loses by making a forbidden double four at H8",
     {"renju", FOUR_THREE " h11", "d8 h12", "B h8 i8"},
     {"renju", FOUR_THREE, "d8 h12", "B h8 i8"}},
    {"plays-overline",
     "Loses by making a forbidden overline at H8",
     {"renju", "e8 f8 g8 i8 j8", FAR, "B h8 h9"},
     {"gomoku-standard", "e8 f8 g8 i8 j8", FAR, "B h8 h9"}},
};

static SwPosition *new_position(const char *variant, const char *black, const char *white, SwColor mover)
{
    SwConfig config = sw_test_config(variant, NULL);
    SwPosition *position = sw_position_new_empty(&config);
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        g_auto(GStrv) names = g_strsplit(color == SW_BLACK ? black : white, " ", -1);
        for (char **name = names; *name; name++)
            sw_position_set_point(position, sw_test_move(&config, *name).to, color);
    }
    sw_position_set_to_move(position, mover);
    return position;
}

/* One move is all that an external engine is sure to give. Several, with commas, are a win that it claims. */
static SwAnalysis *bare_analysis(const SwPosition *position, const char *moves)
{
    g_auto(GStrv) names = g_strsplit(moves, ",", -1);
    SwAnalysis *analysis = sw_analysis_new();
    SwCandidate *candidate = sw_analysis_add(analysis, sw_test_move(&position->config, names[0]));
    for (char **name = names + 1; *name; name++) {
        candidate->line[candidate->line_length++] = sw_test_move(&position->config, *name);
        candidate->proven = TRUE;
        candidate->win_chance = sw_position_turn(position).color == SW_BLACK;
        candidate->plies_to_end = candidate->line_length;
    }
    return analysis;
}

/* The winner once the line is played, all of which must be legal. */
static SwColor play_line(const SwPosition *position, const SwShownLine *line)
{
    g_autoptr(SwPosition) end = sw_position_copy(position);
    for (guint i = 0; i < line->length; i++) {
        g_assert_cmpint(sw_position_judge(end, line->moves[i]).verdict, ==, SW_LEGAL);
        sw_position_play(end, line->moves[i]);
    }
    return sw_position_outcome(end).winner;
}

/* A win that the words name is played out to its five, if it fits. */
static void check_lines(const SwFact *fact, const SwMistake *mistake)
{
    SwColor mover = sw_position_turn(mistake->before).color;
    SwColor by_better = play_line(mistake->before, &fact->better);
    SwColor by_punishment = play_line(mistake->after, &fact->punishment);
    g_assert_cmpuint(fact->better.length, >, 0);
    g_assert_false(sw_move_equal(fact->better.moves[0], mistake->move));
    for (SwWinKind kind = 0; kind < SW_WIN_KINDS; kind++) {
        gboolean missed = fact->kind == &sw_gomoku_missed_wins[kind];
        const SwShownLine *line = missed ? &fact->better : &fact->punishment;
        if (!missed && fact->kind != &sw_gomoku_allowed_wins[kind])
            continue;
        g_assert_cmpint(line->moves[0].to, ==, fact->points[kind == SW_WIN_FOUL_TRAP]);
        if (fact->numbers[0] <= SW_MAX_SHOWN_LINE)
            g_assert_cmpint(missed ? by_better : by_punishment, ==, missed ? mover : sw_opponent(mover));
    }
}

static SwFact explain(const SwPosition *before, SwMove move, const SwAnalysis *alternatives,
                      const SwAnalysis *replies)
{
    g_autoptr(SwPosition) after = sw_position_copy(before);
    sw_position_play(after, move);
    SwMistake mistake = {before, after, move, alternatives, replies, .decided = !alternatives};
    SwFact fact = before->config.variant->rules->explain(&mistake);
    if (fact.kind)
        check_lines(&fact, &mistake);
    return fact;
}

static SwFact explain_slip(const Slip *slip)
{
    g_auto(GStrv) words = g_strsplit(slip->play, " ", -1);
    g_autoptr(SwPosition) before =
        new_position(slip->variant, slip->black, slip->white, *words[0] == 'B' ? SW_BLACK : SW_WHITE);
    SwMove move = sw_test_move(&before->config, words[1]);
    if (!words[2])
        return explain(before, move, NULL, NULL);

    g_autoptr(SwPosition) after = sw_position_copy(before);
    sw_position_play(after, move);
    g_autoptr(SwAnalysis) alternatives = bare_analysis(before, words[2]);
    g_autoptr(SwAnalysis) replies = words[3] ? bare_analysis(after, words[3]) : NULL;
    if (replies && words[4])
        g_array_index(replies->candidates, SwCandidate, 0).win_chance = *words[0] == 'B';
    return explain(before, move, alternatives, replies);
}

static const char *id_of(SwFact fact)
{
    return fact.kind ? fact.kind->id : "nothing";
}

static void test_case(gconstpointer data)
{
    const Case *each = data;
    SwConfig config = sw_test_config(each->true_of.variant, NULL);
    SwFact fact = explain_slip(&each->true_of);
    g_autofree char *words = fact.kind ? fact.kind->put_into_words(&fact, &config) : NULL;
    if (!g_str_equal(id_of(fact), each->id) || g_strcmp0(words, each->words) != 0)
        g_test_fail_printf("Explained as %s: %s", id_of(fact), words);
    else if (fact.kind == explain_slip(&each->near).kind)
        g_test_fail_printf("Said of the near position too");
}

static void test_every_kind_has_a_case(void)
{
    const SwFactKind *const *kinds = sw_test_config("renju", NULL).variant->rules->fact_kinds;
    g_assert_cmpuint(g_strv_length((char **)kinds), ==, G_N_ELEMENTS(cases));
    for (guint i = 0; kinds[i]; i++)
        g_assert_cmpstr(kinds[i]->id, ==, cases[i].id);
}

static void test_two_steps_are_far_where_the_reply_builds(void)
{
    g_assert_cmpstr(id_of(explain_slip(&(Slip){"gomoku", "h8", "", "W f7 i9 h9"})), ==, "far-stone");
    g_assert_cmpstr(id_of(explain_slip(&(Slip){"gomoku", "h8", "", "W f7 i9 e9"})), !=, "far-stone");
    g_assert_cmpstr(id_of(explain_slip(&(Slip){"gomoku", "h8", "e7", "W f7 i9 h9"})), !=, "far-stone");
}

static SwFact explain_loss_of(double loss, const char *black, const char *white, const char *reply)
{
    g_autoptr(SwPosition) before = new_position("gomoku", black, white, SW_WHITE);
    g_autoptr(SwPosition) after = sw_position_copy(before);
    sw_test_play(after, "o15");
    g_autoptr(SwAnalysis) alternatives = bare_analysis(before, "h8");
    g_autoptr(SwAnalysis) replies = bare_analysis(after, reply);
    g_array_index(alternatives->candidates, SwCandidate, 0).win_chance = 0.5;
    g_array_index(replies->candidates, SwCandidate, 0).win_chance = 0.5 + loss;
    SwFact fact = explain(before, sw_test_move(&before->config, "o15"), alternatives, replies);
    g_assert_nonnull(fact.kind);
    return fact;
}

static void test_small_unproven_loss_is_doubtful(void)
{
    g_assert_true(explain_loss_of(0.2, "f8 g8", "g9", "h8").is_doubtful);
    g_assert_false(explain_loss_of(0.3, "f8 g8", "g9", "h8").is_doubtful);
    g_assert_false(explain_loss_of(0.2, FOUR_THREE, "d8 g9 g10 " FAR, "h8").is_doubtful);
}

/* H8 is a three, and then H10 is two. Longer wins abound. */
static void test_shortest_win(void)
{
    SwFact fact = explain_slip(&(Slip){"gomoku", THREE_THEN_FORK, FAR, "B o15 h8"});
    g_assert_cmpstr(id_of(fact), ==, "misses-threats");
    g_assert_cmpint(fact.numbers[0], ==, 7);
}

static void test_unfounded_claim(void)
{
    g_autoptr(SwPosition) before = new_position("gomoku", "h8", "i9", SW_BLACK);
    g_autoptr(SwAnalysis) alternatives = sw_analysis_new();
    SwCandidate *claim = sw_analysis_add(alternatives, sw_test_move(&before->config, "i8"));
    claim->proven = TRUE;
    claim->win_chance = 1;
    claim->plies_to_end = 9;
    g_assert_cmpstr(id_of(explain(before, sw_test_move(&before->config, "g8"), alternatives, NULL)), ==,
                    "nothing");
}

static void test_missed_wins(void)
{
    g_autofree char *path = sw_test_path("games/gomoku/forced-wins.tsv");
    g_autoptr(GPtrArray) rows = sw_test_read_table(path);
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        SwConfig config = sw_test_config(row[0], row[1]);
        g_autoptr(SwPosition) before = sw_position_new_start(&config);
        sw_test_play(before, row[2]);
        g_autoptr(SwEngine) engine = config.variant->create_engine();
        g_autoptr(SwRequest) request = sw_request_new(before);
        request->limits.nodes = 20000;
        g_autoptr(SwAnalysis) alternatives = sw_engine_search(engine, request, NULL, NULL);
        SwPoint corner = sw_point(0, sw_position_point(before, 0) == SW_EMPTY ? 0 : config.height - 1);
        SwFact fact = explain(before, sw_move_to(corner), alternatives, NULL);
        g_assert_nonnull(fact.kind);
        g_assert_nonnull(fact.kind->topic);
        if (fact.better.length < SW_MAX_SHOWN_LINE)
            g_assert_cmpint(play_line(before, &fact.better), ==, sw_position_turn(before).color);
    }
}

static void test_decided_games(void)
{
    static const struct {
        const char *id;
        Slip slip;
    } slips[] = {
        {"allows-five", {"gomoku", "e8 f8 g8 h8 k3 k4 k5", "d8", "W a1"}},
        {"allows-open-four", {"gomoku", "f8 g8 h8 k3 k4 l5 m5", FAR, "W o15"}},
        {"allows-double-three", {"gomoku", "b2 c2 d3 d4", "c3 e4", "W o15"}},
        {"misses-five", {"gomoku", "e8 f8 g8 h8", FAR, "B o15"}},
        {"misses-open-four", {"gomoku", "f8 g8 h8", FAR, "B o15"}},
        {"plays-double-three", {"renju", "f8 g8 h9 h10", FAR, "B h8"}},
        /* Nothing stops an open four, two threes apart, or a four whose block is forbidden. */
        {"nothing", {"gomoku", "e8 f8 g8 h8", FAR, "W o15"}},
        {"nothing", {"gomoku", "f8 g8 h8 k3 k4 k5", FAR, "W o15"}},
        {"nothing", {"renju", "d4 e5 i7 j7 g2", "g6 g5 g4 g3", "B o15"}},
        /* A four leaves time to block, or to win. */
        {"nothing", {"gomoku", "f8 g8 h8", "a1 a2 a3", "W a4"}},
        {"nothing", {"gomoku", "f8 g8 h8 a1 a2 a3", "o1", "B a4"}},
        {"nothing", {"gomoku", "e8 f8 g8 h8", FAR, "B i8"}},
        /* Reading and judgement are no oversights. */
        {"nothing", {"gomoku", THREES, "W o15"}},
        {"nothing", {"gomoku", "h8", "h9", "B c3"}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(slips); i++) {
        const char *id = id_of(explain_slip(&slips[i].slip));
        if (!g_str_equal(id, slips[i].id))
            g_test_fail_printf("Slip %u is explained as %s", i + 1, id);
    }
}

static void test_ignored_three(void)
{
    SwFact fact = explain_slip(&(Slip){"gomoku", "d4 e4 l12 l11 c12", "f4 e5 f6 g7 f7", "B c11"});
    SwConfig config = sw_test_config("gomoku", NULL);
    g_autofree char *words = fact.kind->put_into_words(&fact, &config);
    g_assert_cmpstr(words, ==,
                    "Leaves the open three on the F file unanswered, so it becomes an open four at F5");
    g_autoptr(GString) lit = g_string_new(NULL);
    for (guint i = 0; i < fact.point_count; i++)
        g_string_append(lit, sw_point_name(&config, fact.points[i]).text);
    g_assert_cmpstr(lit->str, ==, "f5f7f6f4");
    g_assert_cmpint(sw_point_column(fact.better.moves[0].to), ==, sw_point_column(fact.points[0]));
}

static void test_words_take_any_numbers(void)
{
    static const int numbers[] = {G_MININT, -1, 0, 5, 24, G_MAXINT};
    SwConfig config = sw_test_config("renju", NULL);
    for (const SwFactKind *const *kind = config.variant->rules->fact_kinds; *kind; kind++) {
        for (guint i = 0; i < G_N_ELEMENTS(numbers); i++) {
            g_autofree char *words =
                (*kind)->put_into_words(&(SwFact){*kind, {0}, 1, {numbers[i], numbers[i]}}, &config);
            g_assert_nonnull(strstr(words, "A15"));
        }
    }
}

/* Files from before rows were named have no second number. */
static void test_names_no_unknown_rows(void)
{
    SwConfig config = sw_test_config("gomoku", NULL);
    for (SwWinKind kind = SW_WIN_OPEN_FOUR; kind <= SW_WIN_DOUBLE_THREE; kind++) {
        for (guint missed = 0; missed < 2 && kind != SW_WIN_DOUBLE_FOUR; missed++) {
            SwFact fact = {
                missed ? &sw_gomoku_missed_wins[kind] : &sw_gomoku_allowed_wins[kind], {0}, 1, {5}};
            g_autofree char *words = fact.kind->put_into_words(&fact, &config);
            g_assert_null(strstr(words, " on "));
        }
    }
}

static void assert_threats(const char *variant, const char *black, const char *white, const char *expected)
{
    g_autoptr(SwPosition) position = new_position(variant, black, white, SW_WHITE);
    SwFact threats[SW_MAX_THREATS];
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0, count = position->config.variant->rules->threats(position, threats); i < count; i++) {
        g_autofree char *words = threats[i].kind->put_into_words(&threats[i], &position->config);
        g_string_append_printf(text, "%s (%u). ", words, threats[i].point_count);
    }
    g_assert_cmpstr(g_strchomp(text->str), ==, expected);
}

static void test_threats(void)
{
    assert_threats("gomoku", "f8 g8 h8", "e8", "");
    assert_threats("gomoku", "f8 g8 h8", "d8 j8", "");
    assert_threats("gomoku", "f8 g8 h8", "a1",
                   "Black has an open three, and threatens an open four at I8 (5).");
    assert_threats("gomoku", "a1", "f8 g8 i8",
                   "White has an open three, and threatens an open four at H8 (4).");
    assert_threats("gomoku", "e8 f8 g8 h8", "a1", "Black has an open four (6).");
    assert_threats("gomoku", "a1", "e8 f8 g8 h8", "White has an open four (6).");
    assert_threats(
        "gomoku", "a1 b1 d1 e1", "a3 a4 a5 a6 a8",
        "White has a four, and threatens five at A7 (6). White has a four, and threatens five at A2 (5). "
        "Black has a four, and threatens five at C1 (5).");
    /* Six is no five, and a three whose four would be a foul is no three. */
    assert_threats("gomoku-standard", "a1 b1 c1 e1 f1", "o15", "");
    assert_threats("renju", "f8 g8 i8 h9 h10 h11", "h12", "");
    assert_threats("gomoku", "d8 e8 f8 g8 h8", "a1 a2 a3 a4", "");
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/gomoku/facts/", cases[i].id, NULL);
        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/gomoku/facts/every-kind-has-a-case", test_every_kind_has_a_case);
    g_test_add_func("/gomoku/facts/shortest-win", test_shortest_win);
    g_test_add_func("/gomoku/facts/unfounded-claim", test_unfounded_claim);
    g_test_add_func("/gomoku/facts/two-steps", test_two_steps_are_far_where_the_reply_builds);
    g_test_add_func("/gomoku/facts/doubtful", test_small_unproven_loss_is_doubtful);
    g_test_add_func("/gomoku/facts/missed-wins", test_missed_wins);
    g_test_add_func("/gomoku/facts/decided-games", test_decided_games);
    g_test_add_func("/gomoku/facts/ignored-three", test_ignored_three);
    g_test_add_func("/gomoku/facts/any-numbers", test_words_take_any_numbers);
    g_test_add_func("/gomoku/facts/unknown-rows", test_names_no_unknown_rows);
    g_test_add_func("/gomoku/facts/threats", test_threats);
    return g_test_run();
}
