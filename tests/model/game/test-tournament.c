/* Renju's tournament openings between people: the procedures, the clocks, the names and the records. */
#include "sw-clock.h"
#include "sw-formats.h"
#include "sw-model-test.h"
#include "sw-referee.h"
#include "sw-sgf-annotation.h"
#include "sw-sgf.h"

static guint seat_to_act(const SwPosition *position)
{
    SwTurn turn = sw_position_turn(position);
    return sw_turn_seat(turn, sw_turn_actor(turn));
}

/* A step is a point, S for a swap, T for ten offers, or a number. */
static void take_steps(SwGame *game, const char *steps)
{
    g_auto(GStrv) words = g_strsplit(steps, " ", -1);
    for (char **word = words; *word; word++) {
        if (g_ascii_isdigit(**word))
            sw_game_name_number(game, (guint)g_ascii_strtoull(*word, NULL, 10));
        else if (g_ascii_isupper(**word))
            sw_game_choose(game, **word == 'S' ? SW_CHOICE_SWAP : SW_CHOICE_OFFER_TEN);
        else
            sw_test_game_play(game, *word);
    }
}

static SwGame *game_after(const char *rule, const char *steps)
{
    g_autofree char *option = g_strconcat("opening=", rule, NULL);
    SwGame *game = sw_test_game("renju", option, "human", "human");
    take_steps(game, steps);
    return game;
}

static GPtrArray *parse(const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    GPtrArray *records = sw_records_parse(bytes, NULL, NULL);
    g_assert_nonnull(records);
    return records;
}

static SwGame *reopen(SwGame *game)
{
    g_autofree char *sgf = sw_test_game_sgf(game);
    g_autoptr(GPtrArray) records = parse(sgf);
    g_assert_cmpuint(((SwRecord *)records->pdata[0])->warnings->len, ==, 0);
    return sw_game_new(g_ptr_array_steal_index(records, 0), SW_GAME_LIVE);
}

/* After each step, `seats` says who acts. The game is saved and opened again at each, and then taken back. */
static void assert_procedure(const char *rule, const char *steps, const char *seats)
{
    g_autoptr(SwGame) game = game_after(rule, "");
    g_auto(GStrv) words = g_strsplit(steps, " ", -1);
    g_assert_cmpuint(g_strv_length(words), ==, strlen(seats));
    for (guint i = 0; words[i]; i++) {
        g_assert_cmpstr(sw_test_refusal(game, "pass"), ==, "no-pass");
        take_steps(game, words[i]);
        g_autoptr(SwGame) before = game;
        game = reopen(before);
        g_assert_cmpuint(sw_game_get_cursor_index(before), ==, i + 1);
        sw_game_show_node(game, sw_game_get_head(game));
        g_assert_cmpuint(seat_to_act(sw_game_get_position(game)), ==, seats[i] - '0');
    }
    g_assert_cmpint(sw_position_turn(sw_game_get_position(game)).phase, ==, SW_PHASE_PLAY);
    for (guint i = strlen(seats) - 1; i-- > 0;) {
        sw_game_take_back(game, sw_game_find_last_turn(game));
        g_assert_cmpuint(seat_to_act(sw_game_get_position(game)), ==, seats[i] - '0');
    }
}

static void test_procedures(void)
{
    assert_procedure("rif", "h8 h9 j10 i9 i8 g9 g9", "0010011");
    assert_procedure("rif", "h8 h9 j10 S a1 i8 g9 i8", "00101100");
    assert_procedure("yamaguchi", "h8 i9 j7 3 S h7 i8 g8 g7 g8", "0001011100");
    assert_procedure("yamaguchi", "h8 i9 j7 1 h7 i8 i8", "0001011");
    assert_procedure("soosyrv-8", "h8 h9 j6 i7 2 i9 g7 i9", "00110011");
    assert_procedure("soosyrv-8", "h8 h9 j6 S i7 1 S i9 i9", "001001011");
    assert_procedure("taraguchi-10", "h8 h9 i8 i9 g9 g8", "101010");
    assert_procedure("taraguchi-10", "h8 S h9 S i8 S i9 S g9 S", "1010101010");
    assert_procedure("taraguchi-10", "h8 h9 i8 k11 T a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 c1", "1010000000000011");
}

static void test_refusals(void)
{
    static const char *const zones[][3] = {{"", "h9", "h8"},
                                           {"h8", "j8", "i9"},
                                           {"h8 i9", "k8", "j10"},
                                           {"h8 i9 j7", "l8", "k11"},
                                           {"h8 i9 j7 h7", "m8", "l12"}};
    for (guint i = 0; i < G_N_ELEMENTS(zones); i++) {
        g_autoptr(SwGame) game = game_after("taraguchi-10", zones[i][0]);
        SwOverlay overlay = sw_position_overlay(sw_game_get_position(game));
        g_assert_cmpstr(sw_test_refusal(game, zones[i][1]), ==, "opening-zone");
        g_assert_cmpstr(sw_test_refusal(game, zones[i][2]), ==, "");
        g_assert_cmpuint(sw_point_set_count(&overlay.zone), ==, (guint64)(2 * i + 1) * (2 * i + 1));
    }
    g_autoptr(SwGame) swapped = game_after("taraguchi-10", "h8 i9 j7 h7 S");
    g_assert_false(sw_game_offers(swapped, SW_CHOICE_OFFER_TEN));
    g_assert_false(sw_game_offers(swapped, SW_CHOICE_SWAP));

    g_autoptr(SwGame) game = game_after("soosyrv-8", "h8 i9 j7 h7 9 0 S");
    g_assert_cmpstr(sw_test_refusal(game, "a1"), ==, "no-number");
    take_steps(game, "2 a1");
    g_assert_false(sw_game_offers(game, SW_CHOICE_SWAP));
    g_assert_cmpstr(sw_test_refusal(game, "a1"), ==, "offered");
    take_steps(game, "a2");
    g_assert_cmpstr(sw_test_refusal(game, "a3"), ==, "not-offered");

    SwConfig gomoku = sw_test_config("gomoku", NULL);
    g_assert_false(sw_config_set_option(&gomoku, "opening", "rif", NULL));
}

static void assert_twins(const char *steps, const char *expected)
{
    g_autoptr(SwGame) game = game_after("rif", steps);
    g_autoptr(GString) refused = g_string_new(NULL);
    SW_FOR_EACH_POINT (point, sw_game_get_config(game)) {
        SwName name = sw_point_name(sw_game_get_config(game), point);
        if (g_str_equal(sw_test_refusal(game, name.text), "symmetric-offer"))
            g_string_append_printf(refused, refused->len ? " %s" : "%s", name.text);
    }
    g_assert_cmpstr(refused->str, ==, expected);
}

static void test_symmetric_offers(void)
{
    assert_twins("h8 h9 h7 h6 i8", "g8 g7 i7");
    /* A mirror between two lines, a half turn about no point, and a diagonal that misses the centre. */
    assert_twins("h8 h9 i8 i9 g7", "j7");
    assert_twins("h8 h9 i9 i8 j10", "g7");
    assert_twins("h8 i9 j8 i7 g7", "g9 k9 k7");
    assert_twins("h8 h9 i7 g8 j10", "f6");
    assert_twins("h8 h9 j10 i9 i8", "");
    /* Its twin is off the board. */
    assert_twins("h8 h9 i8 i9 a1", "");
}

static gint64 pretended_time;

static gint64 pretend(void)
{
    return pretended_time;
}

static void think_and_step(SwGame *game, guint seconds, const char *step)
{
    for (guint i = 0; i < seconds; i++) {
        pretended_time += G_USEC_PER_SEC;
        sw_clock_poll(sw_referee_get_clock(sw_referee_for(game)));
    }
    take_steps(game, step);
}

static void assert_seconds(SwGame *game, gint64 black, gint64 white)
{
    SwClock *clock = sw_referee_get_clock(sw_referee_for(game));
    g_assert_cmpint(sw_clock_read(clock, sw_game_get_head(game), SW_BLACK).left_ms, ==, black * 1000);
    g_assert_cmpint(sw_clock_read(clock, sw_game_get_head(game), SW_WHITE).left_ms, ==, white * 1000);
}

static void test_clocks_follow_the_person(void)
{
    SwConfig config = sw_test_config("renju", "opening=rif");
    SwRecord *record = sw_record_new_game(&config);
    g_assert_true(sw_time_control_parse("fischer:100+1", &record->time_control, NULL));
    g_autoptr(SwGame) game = sw_game_new(record, SW_GAME_LIVE);
    sw_clock_set_time_source(sw_referee_get_clock(sw_referee_for(game)), pretend);
    sw_referee_watch(sw_referee_for(game));

    think_and_step(game, 9, "h8");
    think_and_step(game, 10, "h9");
    assert_seconds(game, 90, 100);
    think_and_step(game, 10, "j10");
    assert_seconds(game, 81, 100);
    think_and_step(game, 30, "S");
    assert_seconds(game, 71, 81);
    think_and_step(game, 2, "i9");
    think_and_step(game, 3, "i8");
    think_and_step(game, 3, "g9");
    assert_seconds(game, 66, 80);
    think_and_step(game, 20, "g9");
    g_autoptr(SwGame) resumed = reopen(game);
    assert_seconds(resumed, 66, 60);

    sw_game_take_back(game, sw_game_find_last_turn(game));
    think_and_step(game, 80, "");
    g_assert_cmpstr(record->info[SW_INFO_RESULT], ==, "B+T");
}

static void test_names(void)
{
    SwConfig config = sw_test_config("renju", NULL);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    SW_FOR_EACH_POINT (second, &config) {
        SW_FOR_EACH_POINT (third, &config) {
            int near = MAX(ABS(sw_point_column(second) - 7), ABS(sw_point_row(second) - 7)),
                far = MAX(ABS(sw_point_column(third) - 7), ABS(sw_point_row(third) - 7));
            if (near == 0 || near > 2 || far == 0 || far > 3 || second == third)
                continue;
            g_autoptr(SwPosition) position = sw_position_new_start(&config);
            sw_test_play(position, "h8");
            sw_position_play(position, sw_move_to(second));
            sw_position_play(position, sw_move_to(third));
            sw_test_play(position, "a1 a2");
            const char *name = sw_position_opening_name(position);
            g_assert_cmpint(name != NULL, ==, near == 1 && far <= 2);
            if (name)
                g_hash_table_add(names, (gpointer)name);
        }
    }
    g_assert_cmpuint(g_hash_table_size(names), ==, 26);
    g_autoptr(SwGame) game = game_after("free", "h8 g8 g7");
    g_assert_cmpstr(sw_position_opening_name(sw_game_get_position(game)), ==, "D4 Kagetsu (Flower Moon)");
    g_autoptr(SwGame) gomoku = sw_test_game("gomoku", NULL, "human", "human");
    take_steps(gomoku, "h8 g8 g7");
    g_assert_null(sw_position_opening_name(sw_game_get_position(gomoku)));
}

static void assert_reads(const char *text, const char *rule, const char *line)
{
    g_autoptr(GPtrArray) records = parse(text);
    g_autoptr(SwGame) read = sw_game_new(g_ptr_array_steal_index(records, 0), SW_GAME_STUDY),
                      game = reopen(read);
    g_assert_cmpstr(sw_config_choice(sw_game_get_config(game), "opening")->id, ==, rule);
    sw_test_assert_line(game, line);
}

#define RIF(rule, attributes)                                                                                \
    "<database><rule id=\"1\" name=\"" rule "\"/><game rule=\"1\" bresult=\"1\" " attributes                 \
    "><move>h8 h9 j10 i9 i8 g9</move></game></database>"

static void test_other_programs(void)
{
    assert_reads(RIF("Yamaguchi", "swap=\"R\" alt=\"g8,j9 z99\""), "yamaguchi",
                 "Start H8 H9 J10 3 offers Swap I9 Offer I8 Offer J9 Offer G8 I8 G9");
    assert_reads(RIF("Soosyrv", "swap=\"-R\" alt=\"51\""), "soosyrv-8", "Start H8 H9 J10 I9 Swap I8 G9");
    assert_reads(RIF("Taraguchi-10", "swap=\"R----\" alt=\"g8 h8\""), "taraguchi-10",
                 "Start H8 Swap H9 J10 I9 Ten offers Offer I8 Offer G8 I8 G9");
    assert_reads(RIF("Taraguchi-10", "swap=\"----R\" alt=\"g8\""), "taraguchi-10",
                 "Start H8 H9 J10 I9 I8 Swap G9");
    assert_reads(RIF("Tarannikov", "swap=\"R----\""), "free", "Start H8 H9 J10 I9 I8 G9");
    assert_reads("(;GM[5]SZ[15]SW[YES]5A[gh][ih]GN[A-B : RIF rule];B[hh];W[hg];B[jf];W[ig];B[ih])", "rif",
                 "Start H8 H9 J10 Swap I9 Offer I8 Offer G8 I8");

    g_autoptr(GPtrArray) unknown = parse(RIF("Tarannikov", "swap=\"R----\""));
    g_autofree char *named =
        sw_content_dup_text(&((SwRecord *)unknown->pdata[0])->root->content, SW_TEXT_OPENING);
    g_assert_cmpstr(named, ==, "Tarannikov");
}

/* Player 1 placed the first stone, and the file has each game's opening as a number. */
static void test_real_games(void)
{
    g_autofree char *path = sw_test_shared_path("gomoku/renju-swaps.rif"), *text = NULL;
    if (!path)
        return;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_autoptr(GPtrArray) records = parse(text);
    g_assert_cmpuint(records->len, ==, 23);
    const char *tag = text;
    for (guint i = 0; i < records->len; i++) {
        tag = strstr(tag + 1, "<game ");
        g_autoptr(SwGame) read = sw_game_new(sw_record_copy(records->pdata[i]), SW_GAME_STUDY),
                          game = reopen(read);
        const SwRecord *record = sw_game_get_record(game);
        const SwPosition *end = sw_game_get_head_position(game);
        guint id = (guint)g_ascii_strtoull(strstr(tag, "opening=\"") + strlen("opening=\""), NULL, 10);
        g_autofree char *code = g_strdup_printf("%c%u ", id > 13 ? 'D' : 'I', (id - 1) % 13 + 1);
        g_assert_true(g_str_has_prefix(sw_position_opening_name(end), code));
        g_assert_false(sw_config_choice(&record->config, "opening")->is_lack);
        g_assert_cmpint(sw_position_turn(end).swapped, ==,
                        g_str_has_prefix(record->info[SW_INFO_WHITE_NAME], "First"));

        int swaps = 0;
        for (const char *at = strstr(tag, "swap=\""); *at != '>'; at++)
            swaps += *at == 'R';
        for (const SwNode *node = record->root; node; node = node->first_child)
            swaps -= node->content.choice == SW_CHOICE_SWAP;
        g_assert_cmpint(swaps, ==, 0);
    }
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/tournament/procedures", test_procedures);
    g_test_add_func("/tournament/refusals", test_refusals);
    g_test_add_func("/tournament/symmetric-offers", test_symmetric_offers);
    g_test_add_func("/tournament/clocks-follow-the-person", test_clocks_follow_the_person);
    g_test_add_func("/tournament/names", test_names);
    g_test_add_func("/tournament/other-programs", test_other_programs);
    g_test_add_func("/tournament/real-games", test_real_games);
    return g_test_run();
}
