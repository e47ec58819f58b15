/* Which encoding a file is read in, and that no wrong guess costs a move. */
#include "test-readers.h"

#include "sw-encoding.h"

#include <string.h>

/* Several end in a byte that is "\" or "]" on its own, or that would take the next "]" into a character. */
static const char *const names[][2] = {
    {"GBK", "柯洁"},         {"GBK", "石下之臣"},       {"BIG5", "許功蓋"},    {"BIG5", "王也"},
    {"EUC-KR", "이세돌"},    {"CP932", "申眞ソ"},       {"CP932", "井山裕太"}, {"ISO-8859-1", "Zoë Müller"},
    {"ISO-8859-1", "René"},  {"CP1251", "Иван Петров"}, {"CP1250", "Paweł"},   {"CP1250", "Šťastný"},
    {"ISO-8859-2", "Lukáš"}, {"CP1250", "Gwóźdź"},      {"CP1257", "Eglė"},
};

static GBytes *encode(const char *template, const char *name, const char *encoding)
{
    g_autoptr(GString) text = g_string_new(template);
    g_string_replace(text, "@", name, 0);
    gsize size = 0;
    char *encoded = g_convert(text->str, -1, encoding, "UTF-8", NULL, &size, NULL);
    g_assert_nonnull(encoded);
    return g_bytes_new_take(encoded, size);
}

static void test_chosen(void)
{
    static const char *const templates[] = {
        "(;CA[KOI8-R]PB[@];B[aa])",
        "\\HS\n\\[GAMEBLACKNAME=@\\]\n\\HE\n\\GS\n\\GE\n",
        "[Header]\nLang=SJIS\nPlayerB=@,1d\n[Data]\n",
        "Game\n19\nW 1D\n@ 1D\nsite\n0\n0\n0\nPMABBBBBB\n",
        "Piskvorky 20x20, 0:0, 0\n1,1,0\n@\nW\n-1\n",
        "@\nW\n1,1,0\n",
        "<?xml encoding=\"UTF-8\"?><game black=\"@\" bresult=\"1\"/>",
        "[Black \"@\"]\n*",
        "{[C5][@][W];B(H,8)}",
    };
    for (guint i = 0; i < G_N_ELEMENTS(names) * G_N_ELEMENTS(templates); i++) {
        const char *const *name = names[i % G_N_ELEMENTS(names)];
        g_autoptr(GBytes) bytes = encode(templates[i / G_N_ELEMENTS(names)], name[1], name[0]);
        g_autoptr(GPtrArray) records = sw_records_parse(bytes, &(SwReadOptions){.encoding = name[0]}, NULL);
        const SwRecord *record = records->pdata[0];
        g_assert_cmpstr(record->info[SW_INFO_BLACK_NAME], ==, name[1]);
        g_assert_false(record->source.decoding.guessed || record->source.decoding.damaged);
    }
    g_assert_false(sw_encoding_check("Klingon", NULL));
    g_assert_false(sw_encoding_check("", NULL));
}

static void test_guesses_keep_every_move(void)
{
    static const char *const templates[] = {
        "(;PB[@];B[aa];W[bb];B[cc])",
        "(;PB[@]PW[@]RE[B+R];B[aa]C[@];W[bb];B[cc]C[@])",
        "(;CA[UTF-8]PB[@];B[aa]C[@](;W[bb];B[cc])(;W[dd]))",
        "[Black \"@\"]\n1. g2 {@} a2 {@} 2. f2 *",
    };
    static const char *const first_guesses[] = {NULL, "Shift_JIS", "GB18030", "Big5", "windows-1252"};
    for (guint i = 0; i < G_N_ELEMENTS(names) * G_N_ELEMENTS(templates); i++) {
        const char *const *name = names[i % G_N_ELEMENTS(names)];
        g_autoptr(GBytes) bytes = encode(templates[i / G_N_ELEMENTS(names)], name[1], name[0]);
        for (guint guess = 0; guess < G_N_ELEMENTS(first_guesses); guess++) {
            g_test_message("%s in %s, tried as %s", name[1], name[0], first_guesses[guess]);
            g_autoptr(GPtrArray) records =
                sw_records_parse(bytes, &(SwReadOptions){.likely_encoding = first_guesses[guess]}, NULL);
            const SwRecord *record = records->pdata[0];
            g_assert_cmpuint(sw_node_move_number(sw_node_line_end(record->root)), ==, 3);
            g_assert_true(record->source.decoding.guessed);
        }
    }
}

static void test_wrong_choice_is_damage(void)
{
    g_autoptr(GBytes) bytes = encode("(;PW[@];B[pd])", "Paweł", "CP1250");
    g_autoptr(GPtrArray) records = sw_records_parse(bytes, &(SwReadOptions){.encoding = "Big5"}, NULL);
    const SwRecord *record = records->pdata[0];
    g_assert_true(record->source.mended);
    sw_test_assert_warnings(record->warnings, "*cannot be read as Big5");
}

static void test_detected(void)
{
    static const char *const comments[][2] = {
        {"GBK", "黑棋应该先在角上做活，然后再去中央。这一手是本局的败着。"},
        {"BIG5", "黑棋應該先在角上做活，然後再去中央。這一手是本局的敗著。"},
        {"CP932", "黒はまず隅で生きてから、中央に向かうべきでした。"},
        {"EUC-KR", "흑은 먼저 귀에서 살고 나서 중앙으로 가야 했습니다."},
        {"CP1251", "Чёрным следовало сначала выжить в углу, а потом идти в центр."},
    };
    for (guint i = 0; i < G_N_ELEMENTS(comments); i++) {
        g_autoptr(GBytes) bytes = encode("(;C[@];B[aa])", comments[i][1], comments[i][0]);
        g_autoptr(GPtrArray) records = sw_test_parse_bytes(bytes);
        g_assert_cmpstr(((SwRecord *)records->pdata[0])->root->content.extras->comment, ==, comments[i][1]);
    }
    g_autoptr(GBytes) championship = encode("{[C5][@][W];B(H,8)}", "甲队", "GBK");
    g_autoptr(GPtrArray) records = sw_test_parse_bytes(championship);
    g_assert_cmpstr(((SwRecord *)records->pdata[0])->info[SW_INFO_BLACK_NAME], ==, "甲队");

    g_autoptr(SwRecord) mixed =
        sw_test_record("\\HS\n\\[GAMEBLACKNAME=\xC0\xCC\xBC\xBC\xB5\xB9\\]\n"
                       "\\[GAMETAG=I:敍獮楫敍獮楫,M:敍獮楫敍獮楫\\]\n\\HE\n\\GS\n\\GE\n");
    g_assert_cmpstr(mixed->source.decoding.sample, ==, "\xC0\xCC\xBC\xBC\xB5\xB9\\ ");
}

static void test_declared(void)
{
    /* What is declared, what is used, and a name. */
    static const char *const games[][3] = {
        {"", "UTF-8", "Иван"},         {"gb2312", "GBK", "申真谞"},         {"UTF-8", "UTF-8", "이세돌"},
        {"GBK", "UTF-8", "柯洁"},      {"EUC-JP", "EUC-JP", "井山裕太"},    {"KOI8-R", "KOI8-R", "Иван"},
        {"Big5", "BIG5", "許功蓋"},    {"windows-1250", "UTF-8", "Paweł"},  {"MS_KANJI", "CP932", "申眞ソ"},
        {"latin1", "CP1252", "Šimon"}, {"windows-1250", "CP1250", "Paweł"}, {"EUC-KR", "CP949", "똠방"},
        {"EUC-CN", "GBK", "柯洁"},
    };
    g_autoptr(GByteArray) joined = g_byte_array_new();
    for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autofree char *template = g_strdup_printf("(;PB[@]CA[%s];B[aa])\n", games[i][0]);
        g_autoptr(GBytes) bytes = encode(template, games[i][2], games[i][1]);
        g_byte_array_append(joined, g_bytes_get_data(bytes, NULL), (guint)g_bytes_get_size(bytes));
    }
    g_autoptr(GBytes) collection = g_bytes_new(joined->data, joined->len);
    g_autoptr(GPtrArray) records = sw_test_parse_bytes(collection);
    g_assert_cmpuint(records->len, ==, G_N_ELEMENTS(games));
    for (guint i = 0; i < records->len; i++)
        g_assert_cmpstr(((SwRecord *)records->pdata[i])->info[SW_INFO_BLACK_NAME], ==, games[i][2]);
    g_assert_false(sw_records_decoding(records)->guessed);
}

static void test_cut_character(void)
{
    g_autoptr(SwRecord) record = sw_test_record("(;CA[UTF-8]PB[巧花\xE5\xA5]PW[天下];B[aa])");
    g_assert_cmpstr(record->info[SW_INFO_BLACK_NAME], ==, "巧花\xEF\xBF\xBD");
    g_assert_cmpstr(record->info[SW_INFO_WHITE_NAME], ==, "天下");
    g_assert_true(record->source.mended);
}

void add_encoding_tests(void)
{
    g_test_add_func("/encodings/chosen", test_chosen);
    g_test_add_func("/encodings/guesses-keep-every-move", test_guesses_keep_every_move);
    g_test_add_func("/encodings/wrong-choice-is-damage", test_wrong_choice_is_damage);
    g_test_add_func("/encodings/detected", test_detected);
    g_test_add_func("/encodings/declared", test_declared);
    g_test_add_func("/encodings/cut-character", test_cut_character);
}
