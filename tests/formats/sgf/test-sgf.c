#include "sw-reading.h"
#include "sw-test-records.h"

#include "sw-fen.h"
#include "sw-sgf.h"

#include <string.h>

static SwRecord *read_fixture(const char *variant)
{
    g_autofree char *name = g_strdup_printf("fixtures/format-1/%s.sgf", variant);
    g_autofree char *path = sw_test_path(name);
    g_autoptr(GPtrArray) records = sw_test_parse_file(path);
    g_ptr_array_unref(sw_test_round_trip(records));
    return g_ptr_array_steal_index(records, 0);
}

/* These files never change: every later version must read them. */
static void test_format_1(void)
{
    static const char *const fixtures[][3] = {
        {"gomoku", "gomoku 20x20 black=Ana result=B+ date=2026-01-02 seat=human/ seat=3/0.1.0",
         "; X:t1 ; O:a20 ; X:s1 ; O:b20 ; X:r1 ; O:c20 ; X:q1 ; O:d20 ; X:p1"},
        {"gomoku-standard",
         "gomoku-standard 15x15 result=W+R date=2026-01-02 seat=random/ seat=montecarlo:100/",
         "; X:h8 {Centre [really]} (; O:i8 triangle@h8 a:b@i7) (; O:i9 circle@a15 square@b15 cross@c15)"},
        {"renju",
         "renju 15x15 black=黒 white=白 black-rank=3d white-rank=1k result=0 date=2026-01-02 event=Cup round=2 "
         "place=Here title=Title seat=10/0.1.0 seat=engine:Rapfi/1.2",
         "; X:h8 ; O:h9 ; X:i9 ; O:pass ; X:pass"},
        {"go",
         "go 9x7 rules=japanese komi=0.5 handicap=2 result=B+60.5 date=2026-01-02 seat=human/ seat=human/",
         "+XG5 +XC3 turn=O ; O:A7 ; X:pass ; O:pass ; dead= resume ; X:B7 ; O:pass ; X:pass ; dead=A7 accept"},
        {"ataxx", "ataxx 7x7 gaps=none date=2026-01-02 seat=human/ seat=1/0.1.0",
         "+Xa7 +Og7 +-d4 +Oa1 +Xg1 idle=7 SWFULLMOVE<12> ; X:g1e3 ; O:a1c3"},
        {"ataxx-clone", "ataxx-clone 8x8 gaps=none date=2026-01-02 seat=9/0.1.0 seat=human/",
         "+Xa8 +Oh8 +Oa1 +Xh1 ; X:b7 ; O:b2"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(fixtures); i++) {
        g_autoptr(SwRecord) record = read_fixture(fixtures[i][0]);
        g_autofree char *id = g_strdup_printf("5f1c0c9e-7a52-4d0b-9c3e-00000000000%u", i + 1);
        g_assert_cmpstr(record->id, ==, id);
        g_assert_false(record->newer_format);
        sw_test_assert_header(record, fixtures[i][1]);
        sw_test_assert_tree(record, fixtures[i][2]);
        sw_test_assert_warnings(record->warnings, "");
    }

    g_autoptr(SwRecord) go = read_fixture("go");
    g_autoptr(SwPosition) end = sw_record_position_at(go, sw_node_line_end(go->root));
    g_assert_cmpfloat(sw_position_outcome(end).margin, ==, 60.5);
    g_autoptr(SwRecord) ataxx = read_fixture("ataxx");
    g_autofree char *fen = sw_fen_from_node(ataxx, sw_node_line_end(ataxx->root));
    g_assert_cmpstr(fen, ==, "x5o/7/7/3-3/2o1x2/7/7 x 9 13");
}

static void test_standard_properties(void)
{
    SwConfig config = sw_test_config("go", "9 rules=new-zealand komi=-3.5 handicap=2");
    g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func((GDestroyNotify)sw_record_free);
    SwRecord *record = sw_record_new_game(&config);
    g_ptr_array_add(records, record);
    sw_record_set_info(record, SW_INFO_BLACK_NAME, "<b>\"a\"</b> ] \\ ../x");
    sw_node_add_move(record->root, SW_WHITE, SW_PASS);

    g_autofree char *text = sw_test_write("sgf", records, NULL);
    g_assert_true(g_pattern_match_simple("(;GM[1]FF[4]CA[UTF-8]AP[Stoneware:*]SZ[9]RU[NZ]KM[-3.5]HA[2]\n*"
                                         "PB[<b>\"a\"</b> \\] \\\\ ../x]*AB[gc][cg]PL[W]\n;W[])\n",
                                         text));
    g_ptr_array_unref(sw_test_round_trip(records));
}

static void test_newer_version(void)
{
    g_autoptr(GPtrArray) records = sw_test_parse(
        "(;GM[4]SZ[15]SWFORMAT[2]SWVARIANT[renju]SWOPTION[future=1]SWNEW[x];B[hh]SWCHOICE[future])");
    SwRecord *record = records->pdata[0];
    g_assert_true(record->newer_format);
    sw_test_assert_tree(record, "SWFORMAT<2> SWNEW<x> SWOPTION<future=1> ; X:h8 SWCHOICE<future>");
    g_ptr_array_unref(sw_test_round_trip(records));
    sw_test_refused("(;SWFORMAT[2]\nSWVARIANT[hex])", "Line 2: *“hex”");
}

static void test_no_commands(void)
{
    g_autoptr(SwRecord) record = sw_test_record("(;SWFORMAT[1]SWSEAT[cmd\\:true:][7:])");
    g_assert_cmpint(record->seats[0].kind, ==, SW_PLAYER_PERSON);
    g_assert_cmpuint(record->seats[1].strength, ==, 7);
    sw_test_assert_warnings(record->warnings, "*cmd*a person takes that seat");
}

static void test_syntax(void)
{
    static const SwTreeCase cases[] = {
        {"(;SZ[9]C[a\\\\];B[aa]C[\\];W[bb\\:];W[]C[jo\\\r\nin\r\nx\n\ry\tz\\n])",
         "{a\\} ; X:A9 {];W[bb:} ; O:pass {join\nx\ny zn}", ""},
        {"(;AB[aa:bb]SZ[3]AB[cc]AW[bb];AE[ba:aa]PL[2])", "+XA3 +XB3 +XA2 +OB2 +XC1 ; +.A3 +.B3 turn=O", ""},
        {"(;SiZe[9];Black[aa]Comment[x];WHITE[bb];b[cc])", "; X:A9 {x} ; O:B8 ; X:C7", ""},
        {"(;B[tt])", "X:pass", ""},
        {"(;SZ[20];B[tt])", "; X:U1", ""},
        {"(;XX[a\\]]5A[b]C[1]XX[c][d]C[2];TB[aa:bb])", "{1\n2} 5A<b> XX<a\\]><c><d> ; TB<aa:bb>", ""},
        {"Hi (see below) ;-) (;-)\n(;SZ[9];B[aa](;W[bb];B[cc])(;W[dd]))\n-- \nMe [x] (;)",
         "; X:A9 (; O:B8 ; X:C7) (; O:D6)", ""},
        {"(;GM[10];B[ggee];W[ag:ce])", "+Xa7 +Og7 +Oa1 +Xg1 ; X:g1e3 ; O:a1c3", ""},
    };
    sw_test_tree_cases(cases, G_N_ELEMENTS(cases));
}

static void test_slips(void)
{
    static const SwTreeCase cases[] = {
        {"(SZ[9];B[aa])", "; X:A9", "Line 1: A “;” is missing*"},
        {";SZ[9];B[aa])", "; X:A9", "Line 1: A “(” is missing*"},
        {"(;SZ[9]\n;B[aa]\nW[bb])", "; X:A9 ; O:B8", "Line 3: A “;” is missing*"},
        {"(;SZ[9];B[aa](W[bb])(;W[cc]))", "; X:A9 (; O:B8) (; O:C7)", "Line 1: A “;” is missing*"},
        {"(;SZ[9];B[aa](;W[bb]);W[cc]))", "; X:A9 (; O:B8) (; O:C7)", "Line 1: A “(” is missing*"},
        {"(;SZ[9]\r;B[aa;W[bb])", "; X:A9 ; O:B8", "Line 2: A “]” is missing*"},
        {"(;SZ[9]\r\n;B[aa])\r\n;W[bb])", "; X:A9 ; O:B8", "Line 2: “)” does not belong*"},
        {"(;SZ[9];B[aa] oops, é ;2W[bb]])", "; X:A9 ; O:B8", "*“oops, é”*“2”*“]”*"},
        {"(;SZ[9];B[aa];W[zz];B[C3];W[b\nb])", "; X:A9 ; ; X:C3 ; O:B8", "*W[zz] is not a point*as C3*as B8"},
        {"(;SZ[9];B[aa]C[bo [3k]: hi (again); ok];W[bb])", "; X:A9 {bo [3k]: hi (again); ok} ; O:B8",
         "*lacks its backslash*"},
        {"(;SZ[9;B[aa])", "; X:A9", "Line 1: A “]” is missing*"},
        {"(;SZ[9KM[6.5\nAB[aa[bb]AW[cc(;B[dd]))", "+XA9 +XB8 +OC7 ; X:D6", "*“]”*“]”*“]”*“]”*"},
        {"(;SZ[9];B[aa]2White[bb])", "; X:A9 ; O:B8", "*“2”*“;”*"},
        {"（；SZ[９路]；B[aa]L[bb][cc]M[dd]）", "; X:A9 cross@D6 a@B8 b@C7", ""},
        {"(;SZ[9]\n;B[aa]\n\n", "; X:A9", "Line 2: The file ends without the closing*"},
        {"(;SZ[9]\n;B[aa]\n;W[b", "; X:A9 ;", "Line 3: A “[” is never closed*"},
        {"(;SZ[9];B[aa]C[cut\nshort", "; X:A9 {cut\nshort}", "Line 1: A “[” is never closed*"},
    };
    sw_test_tree_cases(cases, G_N_ELEMENTS(cases));
}

static void test_unclosed_games(void)
{
    g_autoptr(GPtrArray) records =
        sw_test_parse("(;GM[1];B[aa])(;GM[1];B[bb]\n(;GM[1]SZ[9];B[cc](;W[aa])(;W[bb]))");
    g_assert_cmpuint(records->len, ==, 3);
    sw_test_assert_tree(records->pdata[1], "; X:B18");
    sw_test_assert_warnings(((SwRecord *)records->pdata[1])->warnings,
                            "Line 2: A “)” is missing; it was added");
    sw_test_assert_tree(records->pdata[2], "; X:C7 (; O:A9) (; O:B8)");

    /* Where the parentheses balance, a header inside a game is a variation. */
    g_autoptr(GPtrArray) merged = sw_test_parse("(;GM[1];B[aa](;GM[1];W[bb])(;GM[1];W[cc]))(;GM[1]");
    g_assert_cmpuint(merged->len, ==, 2);
}

static void test_refusals(void)
{
    sw_test_refused(" \n", "The file is empty");
    sw_test_refused("\nDear all,", "Line 2: This is not a game record*");
    sw_test_refused("(;\nGM[1", "Line 2: A “[” is never closed*");
    sw_test_refused("(;GM[3];B[aa])", "Line 1: GM[3] is not a game*");
    sw_test_refused("(;\nSZ[big])", "Line 2: “big” is not a board size");
    sw_test_refused("\n(;SZ[26])", "Line 2: *from 2 to 25, not 26×26");
    sw_test_refused("(;SZ[99999999999999999999])", "*from 2 to 25*");
    sw_test_refused("(;GM[4]SZ[23])", "*from 9 to 22*");
}

static void test_go_options(void)
{
    static const SwHeaderCase cases[] = {
        {"(;KM[6.500000]RU[japanese rules]HA[0])", "go 19x19 rules=japanese komi=6.5 handicap=0", ""},
        {"(;KM[6,5]RU[Tromp/Taylor])", "go 19x19 rules=tromp-taylor komi=6.5", ""},
        {"(;KM[375])", "go 19x19 rules=chinese? komi=7.5", ""},
        {"(;KM[650])", "go 19x19 rules=japanese? komi=6.5", ""},
        {"(;KM[3.75])", "go 19x19 rules=chinese? komi=7.5?", "*7.5 is a guess"},
        {"(;KM[黑贴2又3/4子])", "go 19x19 rules=chinese? komi=5.5", ""},
        {"(;KM[3.75子])", "go 19x19 rules=chinese? komi=7.5", ""},
        {"(;KM[コミ６目半])", "go 19x19 rules=japanese? komi=6.5", ""},
        {"(;size[9]round[2]RULES[aga]KoMi[7])", "go 9x9 rules=aga komi=7 round=2", ""},
        {"(;GM[4]SWVARIANT[gomoku]RU[Renju])", "gomoku 15x15", ""},
        {"(;SWOPTION[rules=aga]RU[Old Tibetan]KM[7])", "go 19x19 rules=aga komi=7", ""},
        {"(;KM[7]PL[B][x];SWIDLE[x][3]SWCHOICE[x][resume-play])", "go 19x19 rules=chinese? komi=7", ""},
        {"(;KM[0])", "go 19x19 rules=japanese? komi=0", ""},
        {"(;KM[0]RU[Japanese]AP[a]AP[foxwq])", "go 19x19 rules=japanese", "*6.5 is a guess"},
        {"(;KM[lots]RU[Old Tibetan])", "go 19x19 rules=chinese?", "*“lots”; 7.5 is a guess"},
        {"(;TE[Cup]RD[2020-01-02]KO[6目半])", "go 19x19 rules=japanese? komi=6.5 date=2020-01-02 event=Cup",
         ""},
        {"(;;SZ[9]KM[5.5]PB[ ]PB[ A ];B[aa](;PW[B])(;PW[C]))",
         "go 9x9 rules=japanese? komi=5.5 black=A white=B", ""},
        {"(;KM[6 1/2]RU[aga-button])", "go 19x19 rules=aga komi=6.5", ""},
        {"(;KM[-5½]RU[JPN])", "go 19x19 rules=japanese komi=-5.5", ""},
        {"(;KM[none]RU[koSITUATIONALscoreAREAtaxNONEsui1])", "go 19x19 rules=new-zealand komi=0", ""},
        {"(;KM[6.5]RU[Nagano button])", "go 19x19 rules=japanese? komi=6.5", ""},
        {"(;KM[8]RU[GOE])", "go 19x19 rules=chinese? komi=8", ""},
        {"(;KM[7.5]PC[IGS])", "go 19x19 rules=japanese? komi=7.5 place=IGS", ""},
        {"(;KM[7.5]RE[B+1.5])", "go 19x19 rules=chinese? komi=7.5 result=B+1.5", ""},
        {"(;KM[7.5]RE[B+2.5])", "go 19x19 rules=japanese? komi=7.5 result=B+2.5", ""},
        {"(;KM[5.5]RE[B+0.75])", "go 19x19 rules=chinese? komi=5.5 result=B+0.75", ""},
        {"(;SWID[a]KM[6.5])", "go 19x19 komi=6.5 seat=human/ seat=human/", ""},
        {"(;RU[AGA]HA[3子]AB[aa])", "go 19x19 rules=aga handicap=3", ""},
        {"(;RU[AGA]HA[让两子]AB[aa])", "go 19x19 rules=aga handicap=2", ""},
        {"(;RU[AGA]HA[4 stones]AB[aa])", "go 19x19 rules=aga handicap=4", ""},
        {"(;RU[AGA]HA[some])", "go 19x19 rules=aga", "*“some”, which is not understood"},
        {"(;GM[4]SZ[20]RU[verified])", "gomoku 20x20", ""},
        {"(;HA[2];W[aa])", "go 19x19 rules=japanese? handicap=2", "The handicap stones are missing*"},
    };
    sw_test_header_cases(cases, G_N_ELEMENTS(cases));

    g_autoptr(GPtrArray) records = sw_test_parse("(;RU[Old Chinese]KM[lots])");
    SwRecord *record = records->pdata[0];
    g_assert_true(sw_record_is_guess(record, "komi"));
    g_assert_true(sw_config_set_option(&record->config, "rules", "aga", NULL));
    g_assert_true(sw_config_set_option(&record->config, "komi", "1", NULL));
    g_autofree char *text = sw_test_write("sgf", records, NULL);
    g_assert_nonnull(strstr(text, "RU[AGA]KM[1]"));
    g_assert_true(!strstr(text, "Old") && !strstr(text, "lots"));
}

#define CLOSE_PLAY ";B[hh];W[ig];B[ii];W[gg])"
#define CORNER_PLAY ";B[dd];W[ll];B[dl];W[ld])"
/* Black's fifth stone makes two open threes. */
#define DOUBLE_THREE ";B[gh];W[aa];B[fh];W[ac];B[hg];W[ae];B[hf];W[ag];B[hh]"
#define OVERLINE ";B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da]"

static void test_variant_evidence(void)
{
    static const SwHeaderCase cases[] = {
        {"(;GM[1]SZ[15]" CLOSE_PLAY, "renju? 15x15", "*unsure*Renju"},
        {"(;GM[1]" CLOSE_PLAY, "renju? 15x15", "*unsure*"},
        {"(;GM[1]SZ[19]" CLOSE_PLAY, "go 19x19 rules=chinese?", ""},
        {"(;GM[1]SZ[15]KM[6.5]" CLOSE_PLAY, "go? 15x15 rules=japanese? komi=6.5", "*unsure*Go"},
        {"(;GM[1]SZ[15]" CORNER_PLAY, "go? 15x15 rules=chinese?", "*unsure*"},
        {"(;GM[1]SZ[15]KM[6.5]" CORNER_PLAY, "go 15x15 rules=japanese? komi=6.5", ""},
        {"(;GM[1]SZ[15]RU[Renju]" CORNER_PLAY, "renju 15x15", ""},
        {"(;GM[5]KM[5.5]" CLOSE_PLAY, "renju 15x15", ""},
        {"(;GM[4]SZ[20]" CLOSE_PLAY, "gomoku 20x20", ""},
        {"(;GM[4]RU[1]" CLOSE_PLAY, "gomoku-standard 15x15", ""},
        {"(;GM[4]" CLOSE_PLAY, "gomoku? 15x15", "*unsure*"},
        {"(;GM[4]RE[W+]" DOUBLE_THREE ")", "renju? 15x15 result=W+", "*unsure*"},
        {"(;GM[4]" DOUBLE_THREE ";W[ai])", "gomoku 15x15", ""},
        {"(;GM[4]" OVERLINE ";W[kc])", "gomoku-standard 15x15", ""},
        {"(;GM[10]SZ[8])", "ataxx-clone 8x8", ""},
    };
    sw_test_header_cases(cases, G_N_ELEMENTS(cases));
}

static void test_other_variant(void)
{
    static const char *const cases[][2] = {
        {"(;GM[1]SZ[15]" CLOSE_PLAY, "go"}, {"(;GM[1]SZ[15]" CORNER_PLAY, "renju"},
        {"(;GM[4]" CLOSE_PLAY, "renju"},    {"(;GM[4]RE[W+]" DOUBLE_THREE ")", "gomoku"},
        {"(;GM[4]SZ[20]" CLOSE_PLAY, NULL}, {"(;SZ[19]SWVARIANT[go]SWGUESS[variant]SWOTHER[ataxx])", NULL},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SwRecord) record = sw_test_record(cases[i][0]);
        g_assert_cmpstr(record->other_variant ? record->other_variant->name : NULL, ==, cases[i][1]);
        g_assert_cmpint(record->variant_unsure, ==, cases[i][1] != NULL);
    }
}

static void test_clocks(void)
{
    static const SwHeaderCase controls[] = {
        {"(;TM[600])", "go 19x19 rules=chinese? absolute:600", ""},
        {"(;TM[0]OT[5x30 byo-yomi])", "go 19x19 rules=chinese? byo-yomi:0+5x30", ""},
        {"(;TM[60.0]OT[25/300 canadian])", "go 19x19 rules=chinese? canadian:60+25x300", ""},
        {"(;TM[60,5]OT[0.25 Fischer])", "go 19x19 rules=chinese? fischer:60.5+0.25", ""},
        {"(;TM[60]TC[3]TT[20])", "go 19x19 rules=chinese? byo-yomi:60+3x20", ""},
        {"(;TM[60]TC[0]TT[0])", "go 19x19 rules=chinese? absolute:60", ""},
        {"(;TM[60]OT[30 simple])", "go 19x19 rules=chinese?", ""},
    };
    sw_test_header_cases(controls, G_N_ELEMENTS(controls));

    static const SwTreeCase readings[] = {
        {"(;TM[3h]OT[5x30 byo-yomi])", "OT<5x30 byo-yomi> TM<3h>", ""},
        {"(;TM[60]OT[30 simple])", "OT<30 simple> TM<60>", ""},
        {"(;TM[0];OB[3]B[aa]BL[29.999]WL[0])", "TM<0> ; X:A19 X=29999ms/3 O=0ms/0", ""},
        {"(;;B[aa]BL[-4]OB[2];W[bb]WL[1:30];OW[1];WL[5]OW[x])",
         "; X:A19 BL<-4> OB<2> ; O:B18 WL<1:30> ; OW<1> ; OW<x> WL<5>", ""},
    };
    sw_test_tree_cases(readings, G_N_ELEMENTS(readings));
}

static void test_variant_given(void)
{
    const char *text = "(;SZ[19])(;SZ[15]KM[6.5]" CORNER_PLAY;
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GPtrArray) records =
        sw_records_parse(bytes, &(SwReadOptions){sw_variant_find("renju", NULL)}, NULL);
    sw_test_assert_header(records->pdata[0], "go 19x19 rules=chinese?");
    sw_test_assert_header(records->pdata[1], "renju 15x15");

    g_autoptr(GError) error = NULL;
    g_assert_null(sw_records_parse(bytes, &(SwReadOptions){sw_variant_find("ataxx", NULL)}, &error));
    g_assert_nonnull(strstr(error->message, "7×7"));
    g_assert_cmpstr(sw_bytes_format(bytes), ==, "sgf");
}

static void test_limits(void)
{
    g_autofree char *deep = sw_test_repeat("(;", "(;B[aa])(;", 100000);
    g_autoptr(GPtrArray) records = sw_test_parse(deep);
    g_autoptr(GBytes) saved = sw_sgf_write(records);
    g_autoptr(GPtrArray) again = sw_test_parse_bytes(saved);
    g_assert_cmpuint(sw_node_count(((SwRecord *)again->pdata[0])->root), ==, 200001);

    g_autofree char *many = g_strnfill(SW_MAX_FILE_NODES + 2, ';');
    many[0] = '(';
    sw_test_refused(many, "*limit of 20 million nodes");

    g_autofree char *faulty = sw_test_repeat("(;", ";B[zz]", 1000);
    g_autoptr(SwRecord) record = sw_test_record(faulty);
    g_assert_cmpuint(record->warnings->len, <, 25);
    sw_test_assert_warnings(record->warnings, "*more faults than are listed here\n*may be cut short");
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/sgf/format-1", test_format_1);
    g_test_add_func("/sgf/standard-properties", test_standard_properties);
    g_test_add_func("/sgf/newer-version", test_newer_version);
    g_test_add_func("/sgf/no-commands", test_no_commands);
    g_test_add_func("/sgf/syntax", test_syntax);
    g_test_add_func("/sgf/slips", test_slips);
    g_test_add_func("/sgf/unclosed-games", test_unclosed_games);
    g_test_add_func("/sgf/refusals", test_refusals);
    g_test_add_func("/sgf/go-options", test_go_options);
    g_test_add_func("/sgf/variant-evidence", test_variant_evidence);
    g_test_add_func("/sgf/other-variant", test_other_variant);
    g_test_add_func("/sgf/clocks", test_clocks);
    g_test_add_func("/sgf/variant-given", test_variant_given);
    g_test_add_func("/sgf/limits", test_limits);
    return g_test_run();
}
