/* Other programs' files, from the reference data beside the checkout. */
#include "test-readers.h"

#include "sw-encoding.h"
#include "sw-fen.h"
#include "sw-result.h"

typedef struct {
    const char *folder;
    void (*check)(GPtrArray *records, GStrv row);
} Table;

/* "-" is unknown, and an empty field is none. */
static void assert_field(const char *expected, const char *actual)
{
    if (!g_str_equal(expected, "-"))
        g_assert_cmpstr(actual ? actual : "", ==, expected);
}

static void assert_count(const char *expected, gsize actual)
{
    g_autofree char *text = g_strdup_printf("%zu", actual);
    assert_field(expected, text);
}

static guint count_moves(const SwRecord *record)
{
    return sw_node_move_number(sw_node_line_end(record->root));
}

static SwPosition *last_position(const SwRecord *record)
{
    return sw_record_position_at(record, sw_node_line_end(record->root));
}

static void check_go(GPtrArray *records, GStrv row)
{
    const SwRecord *record = records->pdata[0];
    const SwConfig *config = &record->config;
    g_autofree char *size = config->width == config->height
                                ? g_strdup_printf("%d", config->width)
                                : g_strdup_printf("%dx%d", config->width, config->height);
    g_autoptr(SwPosition) position = last_position(record);
    g_autofree char *board = sw_position_board_text(position);
    assert_field("go", config->variant->name);
    assert_count(row[1], records->len);
    assert_field(row[2], size);
    assert_count(row[3], sw_node_count(record->root));
    assert_count(row[4], count_moves(record));
    assert_field(row[5], record->info[SW_INFO_BLACK_NAME]);
    assert_field(row[6], record->info[SW_INFO_WHITE_NAME]);
    assert_field(row[7], board);
}

static void check_five(GPtrArray *records, GStrv row)
{
    const SwRecord *record = records->pdata[0];
    g_autoptr(GString) first = g_string_new(NULL);
    SwName last = {""};
    guint count = 0;
    for (const SwNode *node = record->root; node; node = node->first_child) {
        if (node->content.mover == SW_EMPTY)
            continue;
        last = sw_move_print(&record->config, node->content.move);
        if (count++ < 3)
            g_string_append_printf(first, first->len ? " %s" : "%s", last.text);
    }
    g_assert_cmpint(record->config.variant->sgf_game, ==, 4);
    assert_count(row[1], (gsize)record->config.width);
    assert_count(row[2], count);
    assert_field(row[3], first->str);
    assert_field(row[4], last.text);
}

static void check_ataxx(GPtrArray *records, GStrv row)
{
    const SwRecord *record = records->pdata[0];
    g_autofree char *fen = sw_fen_from_node(record, sw_node_line_end(record->root));
    assert_count(row[1], records->len);
    assert_count(row[2], count_moves(record));
    assert_field(row[3], fen);
}

/* Takes the guess, which has to give the right game. One of the encodings on offer then gives the names. */
static GPtrArray *read_with_names(const char *path, GPtrArray *guessed, GStrv row)
{
    g_auto(GStrv) unnamed = g_strdupv(row);
    for (guint column = 5; column <= 6; column++) {
        g_free(unnamed[column]);
        unnamed[column] = g_strdup("-");
    }
    check_go(guessed, unnamed);

    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
    GPtrArray *records = guessed;
    for (const SwEncoding *encoding = sw_encodings(); encoding->name; encoding++) {
        char *const *info = ((SwRecord *)records->pdata[0])->info;
        if (g_str_equal(row[5], "-") ||
            (g_str_equal(row[5], info[SW_INFO_BLACK_NAME] ? info[SW_INFO_BLACK_NAME] : "") &&
             g_str_equal(row[6], info[SW_INFO_WHITE_NAME] ? info[SW_INFO_WHITE_NAME] : "")))
            break;
        g_ptr_array_unref(records);
        records = sw_records_parse(bytes, &(SwReadOptions){.encoding = encoding->name}, NULL);
    }
    return records;
}

static void test_table(gconstpointer data)
{
    const Table *table = data;
    g_autofree char *folder = sw_test_shared_path(table->folder);
    if (!folder)
        return;
    g_autofree char *table_path = g_build_filename(folder, "expected.tsv", NULL);
    g_autoptr(GPtrArray) rows = sw_test_read_table(table_path);
    g_assert_cmpuint(rows->len, >, 0);
    for (guint i = 0; i < rows->len; i++) {
        GStrv row = rows->pdata[i];
        g_test_message("%s", row[0]);
        g_autofree char *path = g_build_filename(folder, row[0], NULL);
        g_autoptr(GPtrArray) records = sw_test_parse_file(path);
        if (sw_records_decoding(records)->guessed && table->check == check_go)
            records = read_with_names(path, records, row);
        table->check(records, row);
        g_autoptr(GPtrArray) again = sw_test_round_trip(records);
        table->check(again, row);
    }
}

/* The rest are faults that users of other programs reported. */

static GPtrArray *read_case(const char *name)
{
    g_autofree char *relative = g_strconcat("fixtures/go-cases/", name, NULL);
    g_autofree char *path = sw_test_path(relative);
    return sw_test_parse_file(path);
}

static SwPosition *counted(SwRecord *record, const char *rules)
{
    g_assert_true(sw_config_set_option(&record->config, "rules", rules, NULL));
    SwPosition *position = last_position(record);
    g_assert_cmpint(sw_position_turn(position).phase, ==, SW_PHASE_COUNTING);
    return position;
}

static void assert_count_gives(SwRecord *record, const char *rules, double black, double white,
                               const char *expected)
{
    g_autoptr(SwPosition) position = counted(record, rules);
    SwTally tally = sw_position_tally(position);
    g_assert_cmpfloat(tally.counts[0], ==, black);
    g_assert_cmpfloat(tally.counts[1], ==, white);
    sw_position_choose(position, SW_CHOICE_ACCEPT_COUNT);
    g_autofree char *result = sw_result_from_outcome(sw_position_outcome(position));
    g_assert_cmpstr(result, ==, expected);
}

static void test_area_handicap(void)
{
    g_autoptr(GPtrArray) records = read_case("area-handicap.sgf");
    assert_count_gives(records->pdata[0], "chinese", 45, 36 + 7.5 + 2, "W+0.5");
    assert_count_gives(records->pdata[0], "aga", 45, 36 + 7.5 + 1, "B+0.5");
    assert_count_gives(records->pdata[0], "new-zealand", 45, 36 + 7.5, "B+1.5");
}

static void test_seki_eyes(void)
{
    g_autoptr(GPtrArray) records = read_case("seki-eyes.sgf");
    assert_count_gives(records->pdata[0], "japanese", 36, 12 + 6.5, "B+17.5");
    assert_count_gives(records->pdata[0], "chinese", 53, 27 + 6.5, "B+19.5");
}

static void test_triple_ko(void)
{
    static const char *const rules[] = {"japanese", "chinese", "aga"};
    g_autoptr(GPtrArray) records = read_case("triple-ko.sgf");
    SwRecord *record = records->pdata[0];
    g_assert_cmpuint(count_moves(record), ==, 7);
    const SwNode *sixth = sw_record_node_at_move(record, 6);
    for (guint i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_assert_true(sw_config_set_option(&record->config, "rules", rules[i], NULL));
        g_autoptr(SwPosition) before = sw_record_position_at(record, sixth->parent);
        g_assert_cmpint(sw_position_judge(before, sixth->content.move).verdict, ==,
                        i == 0 ? SW_LEGAL : SW_ILLEGAL);
        g_autoptr(SwPosition) end = last_position(record);
        g_autofree char *board = sw_position_board_text(end);
        g_assert_cmpstr(
            board, ==,
            ".XO....../X.XO...../.XO....../.XO....../X.XO...../.XO....../.XO....../XO.O...../.XO......");
    }
}

static void test_records_of_cases(void)
{
    /* A file, and globs for its header, its tree and what saving writes. */
    static const char *const cases[][4] = {
        {"escapes.sgf", "*black=One [3k]*", "{path\\} ; X:C7 {not a move: ];W[aa} ; O:G3 {joined}", "*"},
        {"fox-komi.sgf", "* komi=7.5 *black=甲 white=乙*", "*", "*KM[7.5]*"},
        {"gbk-no-charset.sgf", "*black=黑方 white=白方", "*{正解}*", "*CA[UTF-8]*C[正解]*"},
        {"handicap-one.sgf", "*handicap=1*", "; X:Q16 ; O:*", "*"},
        {"repeated-ab.sgf", "*", "+XG7 +XC3 +XG3 ; O:C7", "*AB[gc][cg][gg]*"},
        {"three-stones.gib", "*result=B+R", "+XD16 +XQ16 +XD4 turn=O ; O:Q4 ; X:O3", "*"},
        {"undo-branch.sgf", "*", "; X:E5 ; O:C7 (; X:A9) (; X:G7 ; O:C3 ; X:G3 ; O:pass ; X:pass)", "*"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) records = read_case(cases[i][0]);
        g_autofree char *header = sw_test_header_text(records->pdata[0]);
        g_autofree char *tree = sw_test_tree_text(records->pdata[0]);
        g_autofree char *saved = sw_test_write("sgf", records, NULL);
        sw_test_assert_matches(header, cases[i][1]);
        sw_test_assert_matches(tree, cases[i][2]);
        sw_test_assert_matches(saved, cases[i][3]);
        g_ptr_array_unref(sw_test_round_trip(records));
    }
}

void add_reference_tests(void)
{
    static const Table tables[] = {{"go/files", check_go},
                                   {"go/cases", check_go},
                                   {"gomoku/files", check_five},
                                   {"ataxx/files", check_ataxx}};
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autofree char *name = g_strconcat("/reference/", tables[i].folder, NULL);
        g_test_add_data_func(name, &tables[i], test_table);
    }
    g_test_add_func("/cases/area-handicap", test_area_handicap);
    g_test_add_func("/cases/seki-eyes", test_seki_eyes);
    g_test_add_func("/cases/triple-ko", test_triple_ko);
    g_test_add_func("/cases/records", test_records_of_cases);
}
