/* Each reason, on a board whose ownership and scores are given, so that no network decides the outcome. */
#include "sw-go-reasons.h"
#include "test-go.h"

#define SIZE 9
#define LOSS 4

/* The upper left of a board. B, W and 'o' are the stones and the empty points that are at stake. */
#define ATARI "/.OOO/OBBBo/.OOO"
#define FAR_RESCUE(group) "BWWWWoBBB/.XXXX." group
#define TWO_LIBERTIES "/.OOO/.BBBo/.OOO"
#define CORRIDOR(end) "/" end "/OoO/OBO/OoX/.XX"
#define LADDER(end) "/....O/...OBo/....oO///" end
#define RUNNING(end) "/....O/...OBO/....oO///" end
#define BREAKER "..X"
#define NET(top) "//" top "/.OBo/.Oo"
#define SNAPBACK "ooOX/BBOX/OO.X"
#define NO_SNAPBACK "ooOX/BBOX/OOXX"
#define FORK(end) "/..O.O/.OBoB" end
#define RACE "OooooX/OBBWWX/.OOXX"
#define NO_RACE "OooooX/OBBWWX/.OO.X"
#define CHASED(end) "//...X/..XW" end
#define THREE_IN_A_ROW "oooBO/BBBBO/OOOOO"
#define FOUR_IN_A_ROW "ooooBO/BBBBBO/OOOOOO"
#define HALF_EYE "oBoBO/BBBoO/OOOOO"
#define TWO_EYES "oBoBO/BBBBO/OOOOO"
#define IN_THE_OPEN "/..ooo/..BBB/..ooo"
#define DIAGONAL(corner) "//..X" corner "/..oBo/...o"
#define GAP "...XO/...XO/...XO/..oXO/.oooO/..oXO/...XO/...XO/...XO"
#define KO "/..XO/.XWoO/..XO"
#define NO_KO "/..XO/.XWo/..XO"
#define OWN_PRISONERS "BBo.O/..OOO/OOO"
#define ENEMY_PRISONERS "WWo.X/..XXX/XXX"
#define ALIVE "oBoBo/BBBBo"
#define CORNER "ooo/ooo/ooo"
#define BIG_POINT "//////.....ooo/.....ooo"
#define CENTRE "////...ooo"

#define SIZES(small, big)                                                                                    \
    "Plays a move worth about " #small " points, while a bigger one at G3 is worth about " #big

typedef struct {
    const char *id;
    const char *rows;
    SwColor color;
    const char *moves;               /* the one played, the better one and the reply */
    const char *sentence;            /* NULL where this kind must not be given */
    const char *punishment, *better; /* how the lines start; NULL where that is left open */
    /* The mover's ownership of what is at stake, with the better move and with the one played. Where both are
     * 0, it changes hands. */
    float hoped, left;
    double worth;      /* of the move played */
    double nearby;     /* what a move beside it would have gained over it */
    double loss;       /* 0 for the usual */
    const char *first; /* a move by the other side, before all this */
    double unseen;     /* the part of the loss that the network alone does not see */
    bool is_doubtful;  /* with the usual loss it always is, unless the move is a pass */
} Case;

static const Case cases[] = {
    {"leaves-stones", ATARI, SW_BLACK, "G3 E7 E7", "Leaves 3 stones at B7 to be captured", "E7", "E7"},
    {"leaves-stones", ATARI, SW_BLACK, "G3 E7 G4", "Leaves 3 stones at B7 to be captured", "E7", "E7"},
    {"leaves-stones", ATARI, SW_BLACK, "G3 E7 E7", "Leaves 3 stones at B7 to be captured", .loss = 5},
    {"leaves-stones", ATARI, SW_BLACK, "G3 G4 E7"},
    {"leaves-stones", ATARI, SW_BLACK, "G3 E7 E7", .hoped = -0.7F, .left = -0.9F},
    {"leaves-stones", ATARI, SW_BLACK, "G3 E7 E7", .loss = 30},
    {"leaves-stones", FAR_RESCUE(""), SW_BLACK, "G3 F9 A8", "Leaves 1 stone at A9 to be captured", "A8", "F9",
     .hoped = 0.9F, .left = 0.1F},
    {"leaves-stones", FAR_RESCUE("BBB"), SW_BLACK, "G3 F9 A8", .hoped = 0.9F, .left = 0.1F},
    {"misses-capture", ATARI, SW_WHITE, "G3 E7 E7", "Misses capturing 3 stones at B7", "E7", "E7"},
    {"misses-capture", ATARI, SW_WHITE, "G3 E7 G4"},
    {"misses-capture", TWO_LIBERTIES, SW_WHITE, "G3 A7 E7"},
    {"self-atari", CORRIDOR(".O"), SW_BLACK, "B7 B5 B5", "Puts its own 2 stones at B6 in atari", "B5", "B5"},
    {"self-atari", CORRIDOR(""), SW_BLACK, "B7 B5 B5"},

    {"runs-in-ladder", RUNNING(""), SW_BLACK, "E6 G3 E5",
     "Runs with 2 stones at E7, but the ladder catches them", "E5 D6 C6"},
    {"runs-in-ladder", RUNNING(BREAKER), SW_BLACK, "E6 G3 E5"},
    {"allows-ladder", LADDER(""), SW_BLACK, "H2 F7 F7", "Lets a ladder catch 1 stone at E7", "F7 E6 E5",
     "F7"},
    {"allows-ladder", "/....O.X/...OBo/....oO///" BREAKER, SW_BLACK, "H2 F7 F7"},
    {"misses-ladder", LADDER(""), SW_WHITE, "H2 F7 F7", "Misses a ladder that catches 1 stone at E7", "F7",
     "F7 E6 E5"},
    {"misses-ladder", LADDER(BREAKER), SW_WHITE, "H2 F7 F7"},
    {"broken-ladder", LADDER(BREAKER), SW_WHITE, "F7 H2 E6",
     "Chases 1 stone at E7 in a ladder that does not work", "E6 E5 D6"},
    {"broken-ladder", LADDER(""), SW_WHITE, "F7 H2 E6"},

    {"allows-net", NET("..OO"), SW_BLACK, "H2 D5 D5", "Lets a net catch 1 stone at C6", "D5", "D5"},
    {"allows-net", NET("..O"), SW_BLACK, "H2 D5 D5"},
    {"misses-net", NET("..OO"), SW_WHITE, "H2 D5 D5", "Misses a net that catches 1 stone at C6", "D5", "D5"},
    {"misses-net", NET("..O"), SW_WHITE, "H2 D5 D5"},
    {"allows-snapback", SNAPBACK, SW_BLACK, "H2 C7 A9", "Lets a snapback take 2 stones at A8", "A9 B9 A9",
     "C7"},
    {"allows-snapback", NO_SNAPBACK, SW_BLACK, "H2 B9 A9"},
    {"misses-snapback", SNAPBACK, SW_WHITE, "H2 A9 C7", "Misses a snapback that takes 2 stones at A8", "C7",
     "A9 B9 A9"},
    {"misses-snapback", NO_SNAPBACK, SW_WHITE, "H2 A9 B9"},
    {"allows-double-atari", FORK("O"), SW_BLACK, "H2 D7 D7", "Allows a double atari at D7", "D7 E6 C6", "D7"},
    {"allows-double-atari", FORK(""), SW_BLACK, "H2 D7 D7"},
    {"misses-double-atari", FORK("O"), SW_WHITE, "H2 D7 D7", "Misses a double atari at D7", "D7", "D7 E6 C6"},
    {"misses-double-atari", FORK(""), SW_WHITE, "H2 D7 D7"},
    {"loses-race", RACE, SW_BLACK, "H2 E9 B9", "Lets 2 stones at B8 lose a capturing race by one liberty",
     "B9", "E9"},
    {"loses-race", NO_RACE, SW_BLACK, "H2 E9 B9"},
    {"wrong-side-atari", CHASED(""), SW_BLACK, "E6 D5 D5", "Gives atari to 1 stone at D6 from the wrong side",
     "D5", .hoped = -0.2F, .left = -0.8F},
    {"wrong-side-atari", CHASED(""), SW_BLACK, "E5 D5 D5", .hoped = -0.2F, .left = -0.8F},
    {"wrong-side-atari", CHASED(""), SW_BLACK, "E6 D5 D5", .hoped = 0.9F, .left = 0.5F},
    {"helping-atari", CHASED(""), SW_BLACK, "E6 G3 D5",
     "Gives an atari that only helps 1 enemy stone at D6 to get stronger", "D5", .hoped = -0.2F,
     .left = -0.8F},
    {"helping-atari", CHASED(""), SW_BLACK, "E6 G3 G3", .hoped = -0.2F, .left = -0.8F},
    {"helping-atari", CHASED("/..X"), SW_BLACK, "E6 G3 D5", .hoped = -0.2F, .left = -0.8F},

    {"group-dies", THREE_IN_A_ROW, SW_BLACK, "H2 B9 B9",
     "Lets a group of 5 stones die; its vital point was B9", "B9", "B9"},
    {"group-dies", FOUR_IN_A_ROW, SW_BLACK, "H2 B9 B9"},
    {"group-dies", THREE_IN_A_ROW, SW_BLACK, "H2 A9 B9"},
    {"misses-kill", THREE_IN_A_ROW, SW_WHITE, "H2 B9 B9",
     "Misses killing a group of 5 stones at its vital point, B9", "B9", "B9"},
    {"misses-kill", FOUR_IN_A_ROW, SW_WHITE, "H2 B9 B9"},
    {"allows-false-eye", HALF_EYE, SW_BLACK, "H2 D8 D8",
     "Lets a group of 5 stones die, because its eye at C9 becomes false", "D8", "D8"},
    {"allows-false-eye", THREE_IN_A_ROW, SW_BLACK, "H2 B9 B9"},
    {"misses-false-eye", HALF_EYE, SW_WHITE, "H2 D8 D8",
     "Misses killing a group of 5 stones by making its eye at C9 false", "D8", "D8"},
    {"misses-false-eye", THREE_IN_A_ROW, SW_WHITE, "H2 B9 B9"},
    {"no-two-eyes", THREE_IN_A_ROW, SW_BLACK, "pass B9 B9",
     "Passes while the group of 5 stones at D9 has no two eyes", NULL, "B9"},
    {"no-two-eyes", TWO_EYES, SW_BLACK, "pass F9 F9"},
    {"no-two-eyes", THREE_IN_A_ROW "/////XXXXXXXXX", SW_BLACK, "pass B9 B9", .hoped = -0.9F, .left = -0.9F},
    {"endangers-group", IN_THE_OPEN, SW_BLACK, "H2 D5 D5", "Leaves 3 stones around C7 in danger of dying"},
    {"endangers-group", IN_THE_OPEN, SW_BLACK, "H2 D5 D5", .hoped = -0.1F, .left = -0.9F},
    {"spares-group", IN_THE_OPEN, SW_WHITE, "H2 D5 D5", "Gives 3 enemy stones around C7 a chance to live"},
    {"spares-group", IN_THE_OPEN, SW_WHITE, "H2 D5 D5", .hoped = 0.9F, .left = 0.1F},
    {"leaves-fight", IN_THE_OPEN, SW_BLACK, "H2 D5 D5",
     "Plays far away while 3 weak stones around C7 need help at once", "D5", .hoped = 0.8F, .left = 0.2F},
    {"leaves-fight", IN_THE_OPEN, SW_BLACK, "F8 D5 D5", .hoped = 0.8F, .left = 0.2F},
    {"allows-attack", IN_THE_OPEN, SW_BLACK, "F8 D5 D5", "Leaves 3 stones around C7 weak and open to attack",
     "D5", .hoped = 0.8F, .left = 0.2F},
    {"allows-attack", IN_THE_OPEN, SW_BLACK, "pass D5 D5",
     "Leaves 3 stones around C7 weak and open to attack", "D5", .hoped = 0.8F, .left = 0.2F},
    {"allows-attack", IN_THE_OPEN, SW_BLACK, "F8 D5 D5", .hoped = 1, .left = 0.55F},
    {"misses-attack", IN_THE_OPEN, SW_WHITE, "H2 D5 D5", "Misses a chance to attack 3 weak stones around C7",
     "D5", .hoped = -0.2F, .left = -0.8F},
    {"misses-attack", IN_THE_OPEN, SW_WHITE, "H2 D3 D3", .hoped = -0.2F, .left = -0.8F},

    {"allows-cut", DIAGONAL("O"), SW_BLACK, "H2 C6 C6", "Lets the opponent cut at C6", "C6", "C6"},
    {"allows-cut", DIAGONAL(""), SW_BLACK, "H2 C6 C6"},
    {"misses-cut", DIAGONAL("O"), SW_WHITE, "H2 C6 C6",
     "Misses the cut at C6, which keeps the enemy stones apart", "C6", "C6"},
    {"misses-cut", DIAGONAL(""), SW_WHITE, "H2 C6 C6"},
    {"open-border", GAP, SW_BLACK, "A1 D5 D5",
     "Leaves the border open at D5, so the opponent can push into the territory", "D5", "D5"},
    {"open-border", GAP, SW_BLACK, "A1 D5 D5", .hoped = 0.2F, .left = -0.9F},
    {"misses-gap", GAP, SW_WHITE, "J1 D5 D5", "Misses the way into the opponent’s territory at D5", "D5",
     "D5", .hoped = 0.1F, .left = -0.9F},
    {"misses-gap", GAP, SW_WHITE, "J1 D5 D5", .hoped = 0.9F, .left = -0.2F},

    {"gives-up-ko", KO, SW_BLACK, "H2 D7 D7", "Lets the opponent win the ko at D7 instead of taking it", "D7",
     "D7"},
    {"gives-up-ko", NO_KO, SW_BLACK, "H2 D7 D7"},
    {"gives-up-ko", KO, SW_BLACK, "H2 D7 D7", .loss = 20},
    {"leaves-ko-open", KO, SW_WHITE, "H2 D7 D7", "Lets the opponent take the ko at D7 instead of ending it",
     "D7", "D7"},
    {"leaves-ko-open", NO_KO, SW_WHITE, "H2 D7 D7"},
    {"weak-ko-threat", KO, SW_WHITE, "H2 G5 C7",
     "Plays H2, which is too small a ko threat, so the opponent wins the ko", "C7", "G5", .first = "D7"},
    {"weak-ko-threat", KO, SW_WHITE, "H2 G5 G2", .first = "D7"},

    {"saves-dead-stones", OWN_PRISONERS, SW_BLACK, "C9 G3 G3",
     "Tries to save 2 stones at B9 that are already dead", .hoped = -0.9F, .left = -0.9F},
    {"saves-dead-stones", OWN_PRISONERS, SW_BLACK, "C9 G3 G3", .hoped = -0.9F, .left = -0.2F},
    {"takes-dead-stones", ENEMY_PRISONERS, SW_BLACK, "C9 G3 G3",
     "Spends a move on 2 enemy stones at B9 that were already dead", .hoped = 0.95F, .left = 1},
    {"takes-dead-stones", ENEMY_PRISONERS, SW_BLACK, "C9 G3 G3", .hoped = 0.7F, .left = 1},
    {"settled-group", ALIVE, SW_BLACK, "E9 G3 G3", "Adds a stone to the group at D9, which was already safe",
     .hoped = 0.9F, .left = 1},
    {"settled-group", ALIVE, SW_BLACK, "E9 G3 G3", .hoped = 0.7F, .left = 1},
    {"settled-group", ALIVE, SW_BLACK, "E9 G3 G3", .hoped = 0.9F, .left = 1, .worth = 6},
    {"needless-stone", CORNER, SW_BLACK, "B8 G3 G3",
     "Spends a move at B8, where the territory was already safe", .hoped = 0.9F, .left = 1},
    {"needless-stone", CORNER, SW_BLACK, "B8 G3 G3", .hoped = 0.5F, .left = 1},
    {"doomed-stone", CORNER, SW_BLACK, "B8 G3 G3", "Plays at B8, where the stone is unlikely to live",
     .hoped = -1, .left = -0.9F},
    {"doomed-stone", CORNER, SW_BLACK, "B8 G3 G3", .hoped = -1, .left = -0.3F},
    {"low-too-early", "", SW_BLACK, "B8 G3 G3",
     "Plays on the second line at B8 while much of the board is still open"},
    {"low-too-early", "", SW_BLACK, "A5 G3 G3",
     "Plays on the first line at A5 while much of the board is still open"},
    {"low-too-early", "", SW_BLACK, "C7 G3 G3"},
    {"low-too-early", "///XXXXXXXXX/OOOOOOOOO", SW_BLACK, "B8 G3 G3"},
    {"small-move", "", SW_BLACK, "C7 G3 G3", SIZES(3, 7), .worth = 3},
    {"small-move", BIG_POINT, SW_BLACK, "C7 G3 G3", SIZES(3, 15), .worth = 3, .loss = 12},
    {"small-move", "", SW_BLACK, "C7 G3 G3", SIZES(3, 15), .worth = 3, .loss = 12, .is_doubtful = true},
    {"small-move", BIG_POINT, SW_BLACK, "D6 G3 G3", SIZES(3, 15), .worth = 3, .loss = 12,
     .is_doubtful = true},
    {"small-move", BIG_POINT, SW_BLACK, "C7 G3 G3", SIZES(11, 23), .worth = 11, .loss = 12,
     .is_doubtful = true},
    {"small-move", BIG_POINT, SW_BLACK, "C7 G3 G3", SIZES(3, 9), .worth = 3, .loss = 12, .unseen = 12,
     .is_doubtful = true},
    {"small-move", "", SW_BLACK, "C7 G3 G3", .worth = 13},
    {"small-move", "", SW_BLACK, "F4 G3 G3", .worth = 3},
    {"small-move", "", SW_BLACK, "C7 G3 G3", .worth = 3, .nearby = 3},
    {"needless-answer", "", SW_BLACK, "C7 G3 G3",
     "Answers with a move worth about 3 points, while a bigger one at G3 is worth about 7", .worth = 3,
     .first = "B7"},
    {"needless-answer", "", SW_BLACK, "C7 G3 G3", .worth = 3, .first = "G7"},
    {"needless-answer", "", SW_BLACK, "D6 G3 G3", .worth = 3, .first = "E5"},
    {"small-move", "", SW_BLACK, "D6 G3 G3", .worth = 3, .first = "E5"},
    {"misses-answer", CORNER, SW_BLACK, "H2 C7 C7",
     "Plays elsewhere, although the opponent’s move at D6 needed an answer", "C7", .first = "D6"},
    {"misses-answer", CORNER, SW_BLACK, "H2 C7 C7", .first = "G7"},
    {"misses-answer", CORNER, SW_BLACK, "H2 C7 C2", .first = "D6"},
    {"key-point", CENTRE, SW_BLACK, "E6 E5 E5", "Lets the opponent take E5, the key point for both sides"},
    {"key-point", CENTRE, SW_BLACK, "E6 E5 D5"},
    {"key-point", CENTRE, SW_BLACK, "E6 E5 E5", "Lets the opponent take E5, the key point for both sides",
     .loss = 12},
    {"key-point", CENTRE, SW_BLACK, "B2 E5 E5", .worth = 40, .loss = 12},
    {"early-pass", "", SW_BLACK, "pass E5 E5", "Passes while about 12 points are at stake at E5", .loss = 12},
    {"early-pass", "", SW_BLACK, "pass E5 E5", .loss = 1},
    {"loses-points", CORNER, SW_BLACK, "D5 C6 F3", "Loses about 4 points in the upper left, around B8"},
    {"loses-points", CORNER, SW_BLACK, "H3 G2 F3"},
    {"loses-points", "", SW_BLACK, "D5 C6 F3"},
};

static int symbol_at(char **rows, SwPoint point)
{
    guint row = sw_point_row(point), column = sw_point_column(point);

    return row < g_strv_length(rows) && column < strlen(rows[row]) ? rows[row][column] : '.';
}

static SwPosition *set_up(const Case *each, char **rows)
{
    SwConfig config = sw_test_config("go", G_STRINGIFY(SIZE));
    SwPosition *position = sw_position_new_empty(&config);

    SW_FOR_EACH_POINT (point, &config) {
        int symbol = symbol_at(rows, point);

        sw_position_set_point(position, point,
                              strchr("XB", symbol)   ? SW_BLACK
                              : strchr("OW", symbol) ? SW_WHITE
                                                     : SW_EMPTY);
    }
    sw_position_set_to_move(position, each->first ? sw_opponent(each->color) : each->color);
    if (each->first)
        sw_test_play(position, each->first);
    return position;
}

static SwAnalysis *make_analysis(const Case *each, char **rows, const SwConfig *config, const char *move,
                                 bool is_reply)
{
    SwAnalysis *analysis = sw_analysis_new();
    float sign = (float)sw_go_sign((int)each->color);
    float stake = each->hoped == 0 && each->left == 0 ? (is_reply ? -0.9F : 0.9F)
                  : is_reply                          ? each->left
                                                      : each->hoped;

    sw_analysis_add(analysis, sw_test_move(config, move))->score =
        is_reply ? 0 : sign * (each->loss > 0 ? each->loss : LOSS);
    analysis->ownership = g_new0(float, SW_MAX_POINTS);
    SW_FOR_EACH_POINT (point, config) {
        int symbol = symbol_at(rows, point);

        analysis->ownership[point] =
            strchr("BWo", symbol) ? sign * stake : 0.9F * (float)((symbol == 'X') - (symbol == 'O'));
    }
    return analysis;
}

static void assert_line(const SwShownLine *line, const SwPosition *start, const char *expected)
{
    g_autoptr(SwPosition) position = sw_position_copy(start);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < line->length; i++) {
        SwName name = sw_move_print(&start->config, line->moves[i]);

        sw_test_play(position, name.text);
        g_string_append_printf(text, "%s ", name.text);
    }
    if (expected)
        g_assert_cmpstr(g_string_truncate(text, strlen(expected))->str, ==, expected);
}

static void test_case(gconstpointer data)
{
    const Case *each = data;
    g_auto(GStrv) rows = g_strsplit(each->rows, "/", -1);
    g_auto(GStrv) moves = g_strsplit(each->moves, " ", -1);
    g_autoptr(SwPosition) before = set_up(each, rows);
    g_autoptr(SwPosition) after = sw_position_copy(before);
    const SwConfig *config = &before->config;
    g_autoptr(SwAnalysis) alternatives = make_analysis(each, rows, config, moves[1], false);
    g_autoptr(SwAnalysis) replies = make_analysis(each, rows, config, moves[2], true);
    SwMove previous = each->first ? sw_test_move(config, each->first) : SW_PASS;
    g_auto(SwGoMistake) mistake = {0};

    sw_test_play(after, moves[0]);
    g_assert_true(sw_go_mistake_init(&mistake, &(SwMistake){before, after, sw_test_move(config, moves[0]),
                                                            alternatives, replies, .previous = &previous}));
    /* So low that the network finds no reply of its own to match them. */
    mistake.pass_score = -1000;
    mistake.played_score = mistake.pass_score + each->worth;
    mistake.nearby_score = mistake.played_score + each->nearby;
    mistake.better_score = mistake.played_score + mistake.loss - each->unseen;

    SwFact fact = sw_go_choose_reason(&mistake, false);
    if (!each->sentence) {
        g_assert_cmpstr(fact.kind ? fact.kind->id : NULL, !=, each->id);
        return;
    }
    g_assert_cmpstr(fact.kind ? fact.kind->id : NULL, ==, each->id);
    g_autofree char *sentence = fact.kind->put_into_words(&fact, config);
    g_assert_cmpstr(sentence, ==, each->sentence);
    if (fact.kind->topic && !sw_move_is_pass(sw_test_move(config, moves[0])))
        g_assert_cmpint(fact.is_doubtful, ==, each->loss == 0 || each->is_doubtful);
    assert_line(&fact.punishment, after, each->punishment);
    assert_line(&fact.better, before, each->better);
}

static void test_every_kind_is_tried_both_ways(void)
{
    for (const SwFactKind *const *kind = sw_go_rules.fact_kinds; *kind; kind++) {
        bool is_true = false, is_false = false;

        for (const Case *each = cases; each < cases + G_N_ELEMENTS(cases); each++) {
            is_true |= g_str_equal(each->id, (*kind)->id) && each->sentence;
            is_false |= g_str_equal(each->id, (*kind)->id) && !each->sentence;
        }
        g_assert_true(is_true && is_false);
    }
}

void add_reason_tests(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strdup_printf("/go/reasons/%s/%u", cases[i].id, i);

        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/go/reasons/every-kind", test_every_kind_is_tried_both_ways);
}
