/* What real files do beyond the samples: dialects, slips, old encodings and sheer size. */
#include "test-readers.h"

#include <string.h>

#define UNSURE "The file leaves the variant unsure*"
#define GIB(header, moves) "\\HS\n" header "\\HE\n\\GS\n" moves "\\GE\n"
#define NGF(handicap, result) "Game\n19\nW 1D\nB 1D\nsite\n" handicap "\n0\n0\n20260102\n5\n" result "\n"
#define UGF(header) "[Header]\nSize=9\n" header "[Data]\n"
#define PSQ "Piskvorky 20x20, 0:0, 0\n"
#define ATAXX "+Xa7 +Og7 +Oa1 +Xg1 "
#define LIB "\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"

static void test_go_servers(void)
{
    static const SwTreeCase cases[] = {
        {GIB("", "STO 0 2 1 0 0\nSTO 0 3 2 19 0\noops\nSTO 0 4 x\nSTO 0 5 1 0 0\n"), "; X:A19 ; ; X:A19",
         "Line 5: *not a move*\nLine 6: “oops”*\nLine 7: *not a move*"},
        {"\\HS\n\\HE\n\\GS\nSTO 0 2 1 0 0\nSTO 0 3 2 1", "; X:A19", "*Line 5: *cut short"},
        {GIB("\\[GAMECOMMENT=one\ntwo\\]\n", "INI 0 1 1\nSKI 0 2\n"), "{one\ntwo} ; X:pass", ""},
        {GIB("", "INI 0 1 12\n"), "", "*handicap of 12*"},
        {NGF("3", "") "2\nPMABWBBBB\noops\nPMACBCCCC\n", "+XD16 +XQ16 +XD4 turn=O ; O:A19 ; X:B18",
         "*“oops”*"},
        {NGF("0", "") "3\nPMABBBBBB\nPMACWC", "; X:A19", "Line 13: *cut short"},
        {"PMABBBBBB\n", "; X:A19", "*header cannot be read*"},
        {UGF("") "AB,B1,1,0 '00:00:31\nYZ,MK,2,0\nKK,B1,3,0\nAA,B2,4,0\n", "; X:A8 ; O:pass ; X:A9",
         "*“KK,B1,3,0”*"},
        {UGF("Hdcp=2,0.5\n") "AA,W1,1,0\n", "+XG7 +XC3 turn=O ; O:A9", "The handicap stones are missing*"},
        {UGF("Moves=2\n") "AA,B1,1,0\n", "; X:A9", "Line 5: *cut short"},
        {UGF("") "AA,B1,1,0\n[ReviewNode]\nNODE,2,1,1,1\nNODE,3,2,2,2\n", "(; X:A9) (; X:A9 ; O:B8)", ""},
        {"[Header]\nSize=2\n[Data]\nAA,B1,1,0\n[Figure]\n.Fig,1\nAB,W1,0,0\nBB,B1,1,0\n.Text\n[Or]\n.EndText\n.EndFig",
         "(; X:A2) (; +.A2 +.B2 +OA1 +.B1 ; X:B1 {[Or]})", ""},
    };
    sw_test_tree_cases(cases, G_N_ELEMENTS(cases));

    static const SwHeaderCase headers[] = {
        {GIB("\\[GAMEINFOMAIN=LINE:9,GRLT:6\\]\n\\[BUSERINFO=BID:id,BLV:11\\]\n\\[WUSERINFO=WNICK:n,WLV:27\\]\n",
             ""),
         "go 9x9 rules=korean? black=id white=n black-rank=7K white-rank=1P result=W+F", ""},
        {GIB("\\[GAMETAG=G65,W7\\]\n\\[GAMEBLACKNAME=a(b) (1급)\\]\n", ""),
         "go 19x19 rules=korean? komi=6.5 black=a(b) black-rank=1급 result=B+T", ""},
        {GIB("\\[GAMERESULT=백 3집반승\\]\n\\[GAMEGONGJE=lots\\]\n\\[GAMEDATE=2012年 1月2日\\]\n", ""),
         "go 19x19 rules=korean? result=W+3.5 date=2012-01-02", "*“lots”; 6.5 is a guess"},
        {NGF("1", "White loses on time") "0\n",
         "go 19x19 rules=korean? komi=0 handicap=1 black=B white=W black-rank=1D white-rank=1D result=B+T "
         "date=2026-01-02 event=Game place=site",
         ""},
        {"GI杯\nGI甲 初段\nGI乙 五段\nGI\nGI\nGI2006-9-5\nGI13\nGI0\nGI0\nGI6\nGI1\nPMABBBBBB\nGI1\nIDB[1] 黑中盘胜[EndTxt]",
         "go 13x13 rules=korean? komi=6.5 black=乙 white=甲 black-rank=五段 white-rank=初段 result=B+R "
         "date=2006-09-05 event=杯",
         ""},
        {UGF("Hdcp=0,6,5\nWinner=B,2,5\nRule=CHN\n"), "go 9x9 rules=chinese komi=6.5 result=B+2.5", ""},
    };
    sw_test_header_cases(headers, G_N_ELEMENTS(headers));
}

static void test_five_in_a_row(void)
{
    static const SwTreeCase cases[] = {
        {PSQ "1,1,0\n21,1,0\noops\n1,1,0\n2,", "; X:a20 ; ; X:a20", "Line 3: *not a move*\nLine 4: “oops”*"},
        {PSQ "1,1,0\n2,1", "; X:a20", "Line 3: “2,1”*"},
        {PSQ "1,1\n2, 2\n-1\n", "; X:a20 ; O:b19", ""},
        {"A\nB\n0,1,5\n19,19,5\n", "; X:a19 ; O:t1", "*counted from 0*"},
        {"<game bresult=1><move>h8 z9 & i9</move><info>a & b <![CDATA[<c>]]></info>",
         "{a & b <c>} ; X:h8 ; ; X:i9", "*“z9”*“&”*cut short"},
        {"<game bresult=\"1>\n<move>h8\rz9\r\n<!-- j9 -->i9\n?</move>\n</game>", "; X:h8 ; ; X:i9",
         "Line 3: “z9”*\nLine 5: “?”*skipped"},
        {"<game bresult=1>\n<move>h8</move>\n<info>a\n\n", "{a} ; X:h8", "Line 3: *cut short"},
        {"<!DOCTYPE game [<!ENTITY own \"text\"><!ENTITY file SYSTEM \"sample.rif\">]>\n"
         "<game bresult=\"1\"><info>&own; &file; &lt;</info></game>",
         "{&own; &file; <}", ""},
        {"[GameType \"61,15\"]\n1. a1 b1 2. c1 white 3. -- d1 *", "; X:a1 ; O:b1 ; X:c1 ; O:d1", ""},
        {"1. h8 {Centre} i9 (1... h9)", "; X:h8 {Centre} (; O:i9) (; O:h9)", UNSURE},
        {"Ｈ８　Ｉ９", "; X:h8 ; O:i9", UNSURE},
        {"h8", "; X:h8", UNSURE},
        {"Black: H8, White: I9; 黑G7 → 4)f6", "; X:h8 ; O:i9 ; X:g7 ; O:f6", UNSURE},
        {"h8-i9/g7，f6 5e5", "; X:h8 ; O:i9 ; X:g7 ; O:f6 ; X:e5", UNSURE},
        {"h8i9qg7p16f6e", "; X:h8 ; O:i9 ; X:g7 ; ; X:f6", "*“q”*“p16”*“e”*"},
        {"Played in room B2 of the hall: h8i9g7 and I lost\nSent from my A5", "; X:h8 ; O:i9 ; X:g7",
         "Line 1: “Played in room B2*Line 2: *"},
        {"1. h8 i9\nso far so good\n2. g7", "; X:h8 ; O:i9 ; X:g7", "Line 2: “so far*"},
    };
    sw_test_tree_cases(cases, G_N_ELEMENTS(cases));

    static const SwHeaderCase headers[] = {
        {"Piskvorky 20x20, 0:0, 1\n1,1,0\nA\nB\n-1\n1,Fastgame\n", "gomoku 20x20 black=B white=A result=W+",
         ""},
        {"Piskvorky 15x15, 0:0, 0\n8,8,0\nA\nB\n-1\n0,Renju\n", "renju 15x15 black=A white=B result=0", ""},
        {"Piskvorky\n8,8,0\n", "gomoku? 15x15", UNSURE},
        {"<game black='12' white=\"Bo's\" bresult='0'><move/></game>", "renju 15x15 white=Bo's result=W+",
         ""},
        {"20x20\n1. t20 a1\n0-1", "gomoku 20x20 result=W+", ""},
        /* Black's last stone makes two open threes. */
        {"g8a1f8a3h9a5h10a7h8", "renju? 15x15", UNSURE},
        {"[Black \"A\"][White \"B\"][GameType \"61,15\"]\n1. a1 b1 2. c1 d1 3. e1 -- 4. white -- 1-0",
         "gomoku-standard 15x15 black=B white=A result=W+", ""},
    };
    sw_test_header_cases(headers, G_N_ELEMENTS(headers));
}

static void test_ataxx(void)
{
    static const SwTreeCase cases[] = {
        {"[Event \"?\"]\ng2 A1B2 P@f2 -- a7a7", ATAXX "; X:g2 ; O:b2 ; X:f2 ; O:pass ; X:pass", ""},
        {"[FEN \"P5p/7/7/7/7/7/p5P w - - 0 1\"]\n1. P@g2 a1c3 *", ATAXX "; X:g2 ; O:a1c3", ""},
        {"g1e3 a2", ATAXX "; X:g1e3 ; O:a2", ""},
        {"position startpos moves g2 a1c3", ATAXX "; X:g2 ; O:a1c3", ""},
        {"1. b7 b2 2. g2 g7", "+Xa8 +Oh8 +Oa1 +Xh1 ; X:b7 ; O:b2 ; X:g2 ; O:g7", ""},
        {"x5o/7/7/7/7/7/o5x x 0 1\n1. g2 a2", ATAXX "; X:g2 ; O:a2", ""},
        {"[Event \"?\"]\n1.g2!? oops h9 2.d4 ; far\n) *", ATAXX "; X:g2 ; ; X:d4 {far}",
         "*“oops”*“h9” is not a move*“)”*"},
        {"[Event \"?\"]\n1. g2 ({Or} 1. f2 1-0) a2 (1... b2 *",
         ATAXX "(; X:g2 (; O:a2) (; O:b2)) (; X:f2 {Or})", "Line 2: A “)” is missing*"},
        {"[Event \"?\n1. g2 {cut", ATAXX "; X:g2 {cut}", "Line 1: A “]”*never closed*cut short"},
        {"[Event \"?\"]\n1. g2 * a2", ATAXX "; X:g2", "*Moves follow the result*"},
    };
    sw_test_tree_cases(cases, G_N_ELEMENTS(cases));
}

static void assert_binary(const char *data, gsize size, const char *tree, const char *warnings)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GPtrArray) records = sw_test_parse_bytes(bytes);
    sw_test_assert_tree(records->pdata[0], tree);
    sw_test_assert_warnings(((SwRecord *)records->pdata[0])->warnings, warnings);
}
#define ASSERT_BINARY(data, tree, warnings) assert_binary(data, sizeof(data) - 1, tree, warnings)

static void test_binary(void)
{
    ASSERT_BINARY(LIB, "", "");
    ASSERT_BINARY(LIB "\x78\x00\xF1\x00\x69", "; X:h8 ;", "Byte 23: *off the board*\nByte 25: *cut short");
    ASSERT_BINARY(LIB "\x78\x60Ol\xE4\x00", "; X:h8 {Old}", "");
    ASSERT_BINARY("\x78\x00\x69\x80\x77\x40\x68\x40", "; X:h8 (; O:i9 ; X:g8) (; O:h9)", "");
    ASSERT_BINARY("\x08\x70\x71\x62", "; X:h8 ; O:i8 ; X:i9", "Byte 4: *cut short");
    ASSERT_BINARY("\x03\x70\x71\x62\0\0\r\n", "; X:h8 ; O:i8 ; X:i9", "");
    ASSERT_BINARY("\x03\x70\x71\x70", "; X:h8 ; O:i8 ; X:h8", "");
    /* Its first byte gives its length, as a POS's does. */
    ASSERT_BINARY("\nh8i9g7f6e5", "; X:h8 ; O:i9 ; X:g7 ; O:f6 ; X:e5", UNSURE);
}

#define PYCHESS(fen, moves) "[White \"First\"]\n[Black \"Second\"]\n[Variant \"Ataxx\"]\n" fen moves " 1-0"
#define PYCHESS_START "[FEN \"P5p/7/7/7/7/7/p5P w 0 1\"]\n"

static void test_pychess(void)
{
    static const SwTreeCase trees[] = {
        {PYCHESS(PYCHESS_START, "1. P@g2 Pc3 2. Pg2e3 (2. P1e2 Pa1) Pge5"),
         ATAXX "; X:g2 ; O:a1c3 (; X:g2e3 ; O:g7e5) (; X:g1e2 ; O:c3a1)", ""},
        {PYCHESS(PYCHESS_START, "1. P@g2 Pa1 2. Pe2"), ATAXX "; X:g2 ; O:pass ;", "*“Pe2” is not a move*"},
    };
    static const SwHeaderCase headers[] = {
        {PYCHESS(PYCHESS_START, ""), "ataxx 7x7 black=First white=Second result=B+", ""},
        {PYCHESS("", "1. Pe3"), "ataxx 7x7 black=First white=Second result=B+", ""},
        {PYCHESS("", "1. g2"), "ataxx 7x7 black=Second white=First result=B+", ""},
    };
    sw_test_tree_cases(trees, G_N_ELEMENTS(trees));
    sw_test_header_cases(headers, G_N_ELEMENTS(headers));
}

static void test_collections(void)
{
    static const char *const games[] = {
        GIB("", "STO 0 2 1 0 0\n"),
        NGF("0", "Draw") "1\nPMABBBBBB\n",
        UGF("") "AA,B1,1,0\n",
        PSQ "1,1,0\n-1\n",
        "15\n15\n1\n7 7\n",
        "{[C5][a][b];B(H,8)}",
        "<game bresult=\"1\"><move>h8</move></game>",
        "h8i9g7\n",
        "1. h8 i9\n2. g7\n",
        "1. g2 a2 1-0\n",
        "[Event \"?\"]\n1. g2 *\nAnd then:\n",
    };
    for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(SwRecord) alone = sw_test_record(games[i]);
        g_autofree char *tree = sw_test_tree_text(alone);
        g_autofree char *twice = g_strconcat(games[i], games[i], NULL);
        g_autoptr(GPtrArray) records = sw_test_parse(twice);
        g_assert_cmpuint(records->len, ==, 2);
        sw_test_assert_tree(records->pdata[0], tree);
        sw_test_assert_tree(records->pdata[1], tree);
    }
}

static void test_large_rif(void)
{
    g_autoptr(GString) unclosed = g_string_new(NULL);
    for (guint i = 0; i < 1000; i++)
        g_string_append(unclosed, "<game bresult=\"1\"><move>h8</move>\n");
    g_autoptr(GPtrArray) records = sw_test_parse(unclosed->str);
    g_assert_cmpuint(records->len, ==, 1000);

    g_autoptr(GString) wide = g_string_new("<game bresult=\"1\"><move>h8</move><info");
    for (guint i = 0; i < 100000; i++)
        g_string_append_printf(wide, " a%u", i);
    g_autoptr(SwRecord) record = sw_test_record(g_string_append(wide, "/></game>")->str);
    sw_test_assert_tree(record, "; X:h8");
}

static void test_not_games(void)
{
    static const char *const texts[] = {
        "Try h8 instead, or else a1.", "[remote \"origin\"]\nurl = x",          "<html><h1>Games</h1></html>",
        "[Header]\nFont=Sans",         "100,200,300\n400,500,600\n700,800,900", "\x89PNG\r\n\x1A\n\x01\x02",
    };
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        sw_test_refused(texts[i], "*not a game record*");
    sw_test_refused("[Event \"?\"]\n1. e4 e5 2. Nf3 Nc6 *", "Line 2: This PGN is not of a game*");
}

static void test_variant_given(void)
{
    static const char *const cases[][3] = {
        {"h8 j9", "go", "; X:H8 ; O:J9"},     {"h8i9", "renju", "; X:h8 ; O:i9"},
        {"A\nB\n8,8,0\n", "renju", "; X:h8"}, {PSQ "1,1,0\n", "gomoku-standard", "; X:a20"},
        {PSQ "1,1,0\n", "renju", NULL},       {GIB("", ""), "ataxx", NULL},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(cases[i][0], strlen(cases[i][0]));
        g_autoptr(GPtrArray) records =
            sw_records_parse(bytes, &(SwReadOptions){sw_variant_find(cases[i][1], NULL)}, NULL);
        g_assert_cmpint(records != NULL, ==, cases[i][2] != NULL);
        if (records) {
            const SwRecord *record = records->pdata[0];
            g_assert_cmpstr(record->config.variant->name, ==, cases[i][1]);
            sw_test_assert_tree(record, cases[i][2]);
            sw_test_assert_warnings(record->warnings, "");
        }
    }
}

static void test_limits(void)
{
    sw_test_refused(GIB("\\[GAMEINFOMAIN=LINE:26\\]\n", ""), "Line 2: *2 to 25*");
    sw_test_refused("Game\n26\nW\nB\nsite\n0\n0\n0\nPMABBBBBB\n", "Line 2: *2 to 25*");
    sw_test_refused("[Header]\nSize=99999999999999999999\n", "Line 2: *2 to 25*");
    sw_test_refused("Piskvorky 23x23, 0:0, 0\n", "Line 1: *9 to 22*");
    sw_test_refused("[GameType \"61,23\"]\n", "Line 1: *9 to 22*");
    sw_test_refused("[FEN \"9/9/9/9/9/9/9/9/9 x\"]\n", "Line 1: *7×7*");
    sw_test_refused("23x23 h8i9", "Line 1: *9 to 22*");

    g_autofree char *lib = sw_test_repeat(LIB, "\x78\x10", SW_MAX_FILE_NODES + 1);
    sw_test_refused(lib, "*limit of 20 million nodes");
    g_autofree char *list = sw_test_repeat("", "h8", SW_MAX_GAME_MOVES + 1);
    sw_test_refused(list, "*limit of 2 million moves");

    g_autofree char *deep = sw_test_repeat("[Event \"?\"]\n", "g2 a2 (", 30000);
    g_autoptr(GPtrArray) records = sw_test_parse(deep);
    g_autofree char *written = sw_test_write("pgn", records, NULL);
    g_autoptr(SwRecord) again = sw_test_record(written);
    g_assert_cmpuint(sw_node_count(again->root), ==, 60001);
}

void add_slip_tests(void)
{
    g_test_add_func("/readers/go-servers", test_go_servers);
    g_test_add_func("/readers/five-in-a-row", test_five_in_a_row);
    g_test_add_func("/readers/ataxx", test_ataxx);
    g_test_add_func("/readers/pychess", test_pychess);
    g_test_add_func("/readers/binary", test_binary);
    g_test_add_func("/readers/collections", test_collections);
    g_test_add_func("/readers/large-rif", test_large_rif);
    g_test_add_func("/readers/not-games", test_not_games);
    g_test_add_func("/readers/variant-given", test_variant_given);
    g_test_add_func("/readers/limits", test_limits);
}
