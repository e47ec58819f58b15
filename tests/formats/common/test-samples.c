/* One sample for each reader: what it holds, that no way of saving it changes that, and random damage. */
#include "test-readers.h"

#include "sw-random.h"

#include <string.h>

#define MUTANTS 400

typedef struct {
    const char *format, *extension;
    const char *header, *tree;     /* of the first game */
    const char *header_2, *tree_2; /* of a second */
} Sample;

static const Sample samples[] = {
    {"sgf", "sgf", "go 9x9 rules=japanese? komi=6.5 byo-yomi:60+3x10 black=Ana white=Bo result=W+2.5",
     "+XA9 +XB9 ; O:C7 O=58500ms/0 {Solid} (; X:D6 a@E5 ; O:pass) (; X:E5 triangle@C7 XX<kept>)"},
    {"gib", "gib",
     "go 19x19 rules=korean? komi=0.5 handicap=3 byo-yomi:600+3x30 black=Ana white=Bo black-rank=3K white-rank=2D "
     "result=W+2.5 date=2026-01-02 event=Club night",
     "+XD16 +XQ16 +XD4 turn=O {Teaching game} ; O:Q4 ; X:O3 ; O:pass"},
    {"ngf", "ngf",
     "go 19x19 rules=korean? komi=6.5 black=Ana Lee white=Bo black-rank=3K white-rank=2D result=B+2.5 "
     "date=2026-01-02 event=Club night place=example.org",
     "; X:R16 ; O:D16 ; X:pass"},
    {"ugf", "ugf",
     "go 9x9 rules=japanese komi=-5.5 handicap=2 black=Ana white=Bo black-rank=3k white-rank=2d result=W+R "
     "date=2026-01-02 event=3rd Club Cup round=Final",
     "+XG7 +XC3 ; O:C7 A@E6 {Solid} (; X:G3 ; O:pass) (; X:E5 {Better})"},
    {"psq", "psq", "gomoku-standard 20x20 black=Ana white=Bo result=W+", "; X:j11 ; O:k12 ; X:t20"},
    {"rec", "rec", "gomoku 20x20 black=Ana white=Bo", "; X:j11 ; O:i12 ; X:t1"},
    {"sav", "sav", "gomoku? 15x15", "; X:h8 ; O:i9 ; X:a1 ; O:o15"},
    {"ccgc", "ccgc",
     "renju 15x15 black=Ana [club] white=Bo result=W+ date=2026-01-02 event=Club night place=Tartu",
     "; X:h8 ; O:i9 MARK<1> ; X:a15", "renju 15x15 black=Bo white=Ana", "; X:o1"},
    {"rif", "rif",
     "renju 15x15 opening=taraguchi-10 black=Ana Mäe white=Bo Li result=0 date=2026-01-02 event=Cup & Plate round=2 place=Tartu",
     "{Agreed} ; X:h8 ; O:h9 ; X:i8", "gomoku-standard 15x15 black=Bo Li white=Ana Mäe result=B+", "; X:a1"},
    {"pgn", "pgn", "ataxx 7x7 black=Ana white=Bo result=W+ date=2026-01-02 event=Club night",
     "+Xa7 +Og7 +-d4 +Oa1 +Xg1 turn=O SWFULLMOVE<4> SWTAG<Adjudicated:Easy fill> ; O:b2 {Solid} "
     "(; X:g1e3 ; O:g7e5) (; X:f2 (; O:pass) (; O:g6))",
     "gomoku-standard 15x15 black=Second white=First result=B+ place=PlayOK",
     "; X:h8 ; O:i9 ; X:j8 ; O:i7 ; X:i8"},
    {"fen", "fen", "ataxx 7x7", "+Xa7 +Og7 +-d4 +Oa1 +Xg1 turn=O idle=3 SWFULLMOVE<4>", "ataxx-clone 8x8",
     "+Xa8 +Oh8 +Oa1 +Xh1 ; X:b7 ; O:b2"},
    {"move-list", "txt", "gomoku? 15x15", "; X:h8 ; O:i9 ; X:g7 ; O:pass ; X:a15 ; O:o1"},
    {"lib", "lib", "renju 15x15",
     "; X:h8 A@a14 B@o1 {Title\nBody} (; O:i9 triangle@i9 ; X:pass ; O:a15) (; O:o1 {黑胜})"},
    {"pos", "pos", "renju 15x15", "; X:h8 ; O:i9 ; X:pass ; O:b15"},
};

static GString *load(const Sample *sample)
{
    g_autofree char *name = g_strconcat("fixtures/readers/sample.", sample->extension, NULL);
    g_autofree char *path = sw_test_path(name);
    g_autofree char *data = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &data, &size, NULL));
    return g_string_new_len(data, (gssize)size);
}

static gboolean is_binary(const Sample *sample)
{
    return g_str_equal(sample->format, "lib") || g_str_equal(sample->format, "pos");
}

static void assert_game(const SwRecord *record, const char *header, const char *tree, gboolean any_case)
{
    g_autofree char *read_header = sw_test_header_text(record);
    g_autofree char *read_tree = sw_test_tree_text(record);
    if (!any_case || g_ascii_strcasecmp(read_header, header) != 0)
        g_assert_cmpstr(read_header, ==, header);
    if (!any_case || g_ascii_strcasecmp(read_tree, tree) != 0)
        g_assert_cmpstr(read_tree, ==, tree);
    /* SGF gives capitals another meaning, so they are read with a warning. */
    if (!any_case)
        sw_test_assert_warnings(
            record->warnings,
            record->variant_unsure ? "The file leaves the variant unsure; it is read as Gomoku" : "");
}

static void assert_reads_as(const Sample *sample, const char *data, gsize size, gboolean any_case)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_assert_cmpstr(sw_bytes_format(bytes), ==, sample->format);
    g_autoptr(GPtrArray) records =
        sw_records_parse(bytes, &(SwReadOptions){.encoding = is_binary(sample) ? "GBK" : NULL}, NULL);
    g_assert_cmpuint(records->len, ==, sample->header_2 ? 2 : 1);
    assert_game(records->pdata[0], sample->header, sample->tree, any_case);
    if (sample->header_2)
        assert_game(records->pdata[1], sample->header_2, sample->tree_2, any_case);
    g_assert_true(sw_test_check_reading(bytes));
}

static void test_saved_any_way(gconstpointer data)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r", "\n\n", "\r\r\n", " \t\n  "};
    static const char *const around[][2] = {
        {"\xEF\xBB\xBF", ""},
        {"\n\n", "\n\n\x1A"},
        {"From: Ana <ana@example.org>\nSubject: [club] our game (at last)\n\nHere it is:\n\n",
         "\n-- \nSee you on Friday ;-)\n"},
    };
    const Sample *sample = data;
    g_autoptr(GString) text = load(sample);
    assert_reads_as(sample, text->str, text->len, FALSE);
    if (is_binary(sample))
        return;

    for (guint i = 0; i < G_N_ELEMENTS(line_ends); i++) {
        g_autoptr(GString) changed = g_string_new(text->str);
        g_string_replace(changed, "\n", line_ends[i], 0);
        assert_reads_as(sample, changed->str, changed->len, FALSE);
    }
    for (guint i = 0; i < G_N_ELEMENTS(around); i++) {
        g_autofree char *changed = g_strconcat(around[i][0], text->str, around[i][1], NULL);
        assert_reads_as(sample, changed, strlen(changed), FALSE);
    }
    for (guint i = 0; i < 2; i++) {
        g_autofree char *cased = (i ? g_ascii_strup : g_ascii_strdown)(text->str, -1);
        assert_reads_as(sample, cased, text->len, TRUE);
        gsize size = 0;
        g_autofree char *wide =
            g_convert(text->str, -1, i ? "UTF-16" : "UTF-16BE", "UTF-8", NULL, &size, NULL);
        assert_reads_as(sample, wide, size, FALSE);
    }
    assert_reads_as(sample, text->str, text->len - 1, FALSE);
}

static void mutate(GString *text, SwRandom *random)
{
    static const char *const pieces[] = {"(",  ")",           "[",  "]",    "{",    "}", "\\", "\"",
                                         ";",  ",",           "\n", " ",    "<",    ">", "0",  "-1",
                                         "26", "99999999999", "é",  "\xFF", "pass", "a1"};
    gsize at = sw_random_below(random, (guint)text->len + 1);
    gsize length = sw_random_below(random, (guint)MIN(text->len - at, 40) + 1);
    g_autofree char *part = g_memdup2(text->str + at, length + 1);
    switch (sw_random_below(random, 5)) {
    case 0:
        g_string_erase(text, (gssize)at, (gssize)length);
        break;
    case 1:
        g_string_insert_len(text, sw_random_below(random, (guint)text->len + 1), part, (gssize)length);
        break;
    case 2:
        g_string_insert(text, (gssize)at, pieces[sw_random_below(random, G_N_ELEMENTS(pieces))]);
        break;
    default:
        if (at < text->len)
            text->str[at] = (char)sw_random_below(random, 256);
    }
}

static void test_damaged(gconstpointer data)
{
    const Sample *sample = data;
    g_autoptr(GString) whole = load(sample);
    SwRandom random = {g_str_hash(sample->format)};
    guint read = 0;
    for (guint i = 0; i < MUTANTS; i++) {
        GString *text = g_string_new_len(whole->str, (gssize)whole->len);
        for (guint changes = 1 + i % 3; changes > 0; changes--)
            mutate(text, &random);
        if (i % 8 == 0)
            g_string_truncate(text, sw_random_below(&random, (guint)text->len + 1));
        g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
        read += sw_test_check_reading(bytes) && g_strcmp0(sw_bytes_format(bytes), sample->format) == 0;
    }
    g_assert_cmpuint(read, >, MUTANTS / 5);
}

void add_sample_tests(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autofree char *saved = g_strdup_printf("/readers/%s/saved-any-way", samples[i].format);
        g_autofree char *damaged = g_strdup_printf("/readers/%s/damaged", samples[i].format);
        g_test_add_data_func(saved, &samples[i], test_saved_any_way);
        g_test_add_data_func(damaged, &samples[i], test_damaged);
    }
}
