/* Files that hold more than our games: archives, prose, and games that we cannot play. */
#include "test-readers.h"

#include "sw-archive.h"
#include "sw-sgf.h"

#include <string.h>

#define FIRST "(;GM[1]SZ[9]KM[7];B[ee])"
#define SECOND "(;GM[1]SZ[9]KM[7];B[cc])"
#define OTHELLO "(;GM[2]SZ[8]C[a \\] and CA[x\\]];B[dc])"

static GBytes *text_bytes(const char *text)
{
    return g_bytes_new_static(text, strlen(text));
}

static void assert_refused(GBytes *bytes, const char *pattern)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(sw_records_parse(bytes, NULL, &error));
    sw_test_assert_matches(error->message, pattern);
}

static void test_archives(void)
{
    static const char *const kinds[] = {"zip", "tar", "tar.gz"};
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(GBytes) bytes =
            sw_test_archive(kinds[i], "a.sgf", text_bytes(FIRST), "notes.txt", text_bytes("Dear all"),
                            "__MACOSX/._a.sgf", text_bytes("x"), "more/b.gz",
                            sw_test_archive("raw.gz", "b", text_bytes("1. g2 a2 *"), NULL), NULL);
        g_autoptr(GPtrArray) records = sw_test_parse_bytes(bytes);
        g_assert_cmpuint(records->len, ==, 2);
        sw_test_assert_tree(records->pdata[0], "; X:E5");
        sw_test_assert_warnings(((SwRecord *)records->pdata[0])->warnings,
                                "A file in the archive was skipped. “notes.txt”: *reads");
        g_assert_cmpstr(((SwRecord *)records->pdata[1])->config.variant->name, ==, "ataxx");
    }
}

static void test_damaged_archives(void)
{
    g_autoptr(GBytes) whole =
        sw_test_archive("tar", "a.sgf", text_bytes(FIRST), "b.sgf", text_bytes(SECOND), NULL);
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(whole, 0, 3 * 512 + 10);
    g_autoptr(GPtrArray) records = sw_test_parse_bytes(cut);
    g_assert_cmpuint(records->len, ==, 1);
    sw_test_assert_warnings(((SwRecord *)records->pdata[0])->warnings, "*b.sgf*damaged or cut short*");

    g_autoptr(GBytes) empty = sw_test_archive("zip", NULL);
    assert_refused(empty, "The file holds no game");

    /* However it is cut, an archive never passes for a file that may be rewritten. */
    static const char *const kinds[] = {"zip", "tar", "tar.gz"};
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(GBytes) bytes =
            sw_test_archive(kinds[i], "a.sgf", text_bytes(FIRST), "b.sgf", text_bytes(SECOND), NULL);
        for (gsize size = 0; size < MIN(g_bytes_get_size(bytes), 2100); size += 7) {
            g_autoptr(GBytes) start = g_bytes_new_from_bytes(bytes, 0, size);
            g_autoptr(GPtrArray) read = sw_records_parse(start, NULL, NULL);
            g_assert_true(!read || ((SwRecord *)read->pdata[0])->source.in_archive);
        }
    }
}

static gboolean count_file(const char *name, GBytes *bytes, const GError *failure, gpointer count,
                           GError **error)
{
    ++*(guint *)count;
    return TRUE;
}

static void test_archive_limits(void)
{
    GBytes *nested = text_bytes(FIRST);
    for (guint level = 0; level < 3; level++)
        nested = sw_test_archive("zip", "inner", nested, NULL);
    g_ptr_array_unref(sw_test_parse_bytes(nested));
    g_autoptr(GBytes) deeper = sw_test_archive("zip", "inner", nested, NULL);
    assert_refused(deeper, "*only 3 deep");

    g_autoptr(GBytes) spaces = g_bytes_new_take(g_strnfill(700000, ' '), 700000);
    g_autoptr(GBytes) large = sw_test_archive("zip", "a", g_bytes_ref(spaces), "b", g_bytes_ref(spaces), "c",
                                              g_bytes_ref(spaces), NULL);
    g_autoptr(GError) error = NULL;
    guint count = 0;
    g_assert_false(sw_archive_foreach(large, 1, count_file, &count, &error));
    sw_test_assert_matches(error->message, "*limit of 1 MiB");
    g_assert_cmpuint(count, ==, 1);
}

static void test_one_bad_game_is_skipped(void)
{
    /* A game that cannot be read, and one that can. */
    static const char *const cases[][2] = {
        {OTHELLO, FIRST},
        {"(;SZ[26];B[aa])", FIRST},
        {"(;SWVARIANT[hex])", FIRST},
        {"[Event \"c\"]\n1. e4 e5 2. Nf3 Nc6 *\n", "[Event \"a\"]\n1. g2 a2 *\n"},
        {"Piskvorky 40x40, 0:0, 0\n30,30,0\n-1\n", "Piskvorky 20x20, 0:0, 0\n1,1,0\n-1\n"},
        {"[Header]\nSize=37\n[Data]\nAA,B1,1,0\n", "[Header]\nSize=9\n[Data]\nAA,B1,1,0\n"},
        {"x8o/91/91/91/91/91/91/91/91/o8x x 0 1\n", "x5o/7/7/7/7/7/o5x x 0 1\n"},
        {"40\n40\n1\n30 30\n", "15\n15\n1\n7 7\n"},
    };
    for (guint i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat(cases[i / 2][i % 2], cases[i / 2][1 - i % 2], NULL);
        g_autoptr(SwRecord) record = sw_test_record(text), alone = sw_test_record(cases[i / 2][1]);
        g_autofree char *tree = sw_test_tree_text(alone);
        sw_test_assert_tree(record, tree);
        sw_test_assert_warnings(record->warnings, "*A game in this file was skipped. Line *");
    }
}

static void test_oversized_game_is_skipped(void)
{
    g_autofree char *nodes = g_strnfill(SW_MAX_FILE_NODES + 1, ';');
    g_autofree char *text = g_strconcat(FIRST "(", nodes, ")" SECOND, NULL);
    g_autoptr(GPtrArray) records = sw_test_parse(text);
    g_assert_cmpuint(records->len, ==, 2);
    sw_test_assert_warnings(((SwRecord *)records->pdata[0])->warnings, "*skipped*20 million nodes");
}

/* It is read twice, first only to be counted. */
static void test_very_many_games(void)
{
    g_autofree char *text = sw_test_repeat("", "x5o/7/7/7/7/7/o5x o\n", 200005);
    g_autoptr(GPtrArray) records = sw_test_parse(text);
    g_assert_cmpuint(records->len, ==, 200005);
}

static void test_asides_are_kept(void)
{
    g_autoptr(GPtrArray) records = sw_test_parse("Dear all :-)\n(;GM[3]CA[latin1]PB[Ren\xE9])" FIRST
                                                 " see (page 4) " OTHELLO SECOND "\nAnn");
    g_assert_cmpuint(records->len, ==, 2);
    g_assert_false(((SwRecord *)records->pdata[0])->source.mended);
    g_autoptr(GBytes) saved = sw_sgf_write(records);
    g_autofree char *text = g_strndup(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved));
    sw_test_assert_matches(text,
                           "Dear all :-)\n(;GM[3]CA[UTF-8]PB[René])\n(;GM[1]*B[ee])\nsee (page 4)\n" OTHELLO
                           "\n(;GM[1]*B[cc])\nAnn\n");
    g_autoptr(GPtrArray) again = sw_test_parse_bytes(saved);
    g_autoptr(GBytes) saved_again = sw_sgf_write(again);
    g_assert_true(g_bytes_equal(saved, saved_again));

    g_autofree char *converted = sw_test_write("sgf", records, NULL);
    sw_test_assert_matches(converted, "(;GM[3]*B[ee])\n" OTHELLO "\n(;GM[1]*B[cc])\n");
}

void add_container_tests(void)
{
    g_test_add_func("/containers/very-many-games", test_very_many_games);
    g_test_add_func("/containers/archives", test_archives);
    g_test_add_func("/containers/damaged-archives", test_damaged_archives);
    g_test_add_func("/containers/archive-limits", test_archive_limits);
    g_test_add_func("/containers/one-bad-game-is-skipped", test_one_bad_game_is_skipped);
    g_test_add_func("/containers/oversized-game-is-skipped", test_oversized_game_is_skipped);
    g_test_add_func("/containers/asides-are-kept", test_asides_are_kept);
}
