/* A record's tree: its markup, its branches, its graph, and books. */
#include "sw-formats.h"
#include "sw-model-test.h"
#include "sw-session.h"
#include "sw-sgf.h"
#include "sw-tree-layout.h"

#define RENJU "(;GM[4]SZ[15]RU[Renju]"
#define BOOK RENJU "SWBOOK[1];B[hh](;W[hg];B[ig];W[gi];B[jj]LB[aa:x](;W[aa]TR[aa])(;W[ab]))(;W[gi];B[ig]))"

static GPtrArray *parse(const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return sw_records_parse(bytes, NULL, NULL);
}

static SwGame *study(const char *text)
{
    g_autoptr(GPtrArray) records = parse(text);
    return sw_game_new(g_ptr_array_steal_index(records, 0), SW_GAME_STUDY);
}

/* From the first node after the root, on one line. */
static void assert_tree(SwGame *game, const char *expected)
{
    g_autofree char *sgf = sw_test_game_sgf(game);
    const char *start = strchr(sgf + 2, ';');
    g_autoptr(GString) text = g_string_new(start ? start - (start[-1] == '(') : "");
    g_string_replace(text, "\n", "", 0);
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_markup(void)
{
    g_autoptr(SwGame) game = study("(;SZ[9]DD[aa:ba];B[ee]TW[cc]AR[zz:aa]XY[kept])");
    SwMove way = {sw_point(1, 1), sw_point(3, 3)};
    sw_game_toggle_point(game, SW_POINTS_DIMMED, sw_point(0, 0));
    sw_game_toggle_point(game, SW_POINTS_BLACK_TERRITORY, sw_point(2, 2));
    sw_game_toggle_stroke(game, (SwStroke){way, FALSE});
    sw_game_toggle_stroke(game, (SwStroke){way, TRUE});
    sw_game_set_view(game, (SwArea){1, 2, 3, 4});
    assert_tree(game, ";B[ee]AR[zz:aa][dd:bb]XY[kept]DD[ba]TB[cc]VW[bc:df])");
    sw_game_toggle_stroke(game, (SwStroke){way, TRUE});
    sw_game_toggle_point(game, SW_POINTS_DIMMED, sw_point(1, 0));
    assert_tree(game, ";B[ee]AR[zz:aa]XY[kept]TB[cc]VW[bc:df]DD[])");
    while (sw_game_can_undo(game))
        sw_game_undo(game);
    assert_tree(game, ";B[ee]TW[cc]AR[zz:aa]XY[kept])");
}

static void test_annotation(void)
{
    g_autoptr(SwGame) game = study("(;SZ[9];B[ee];W[cc]MN[40]BM[2]FG[257:One];B[gg]TE[1])");
    g_assert_cmpuint(sw_game_get_shown_number(game, 3), ==, 41);
    g_assert_cmpuint(sw_node_shown_number(sw_game_get_head(game)), ==, 41);
    sw_game_step(game, -1);
    g_autofree char *words = sw_node_dup_annotation(sw_game_get_cursor(game));
    g_assert_cmpstr(words, ==, "One · A very bad move");
    SwContent content = sw_content_copy(&sw_game_get_cursor(game)->content);
    sw_content_set_text(&content, SW_TEXT_FIGURE, "One");
    sw_content_set_text(&content, SW_TEXT_NAME, "a]b");
    sw_content_set_opinion(&content, SW_TOPIC_MOVE, &sw_opinions[0]);
    sw_content_set_number(&content, 0);
    sw_game_reword(game, content);
    assert_tree(game, ";B[ee];W[cc]FG[257:One]N[a\\]b]TE[1];B[gg]TE[1])");
    g_assert_cmpuint(sw_game_get_shown_number(game, 3), ==, 3);
}

static void keep_symmetry(guint *kept, guint symmetry)
{
    *kept = symmetry;
}

static void test_book(void)
{
    g_autoptr(SwGame) book = study(BOOK);
    guint symmetry = 0;
    g_signal_connect_swapped(book, "transposed", G_CALLBACK(keep_symmetry), &symmetry);
    g_assert_null(sw_game_get_cursor(book)->parent);
    sw_test_game_play(book, "h8 g7 i9 h9");
    sw_test_assert_line(book, "Start H8 H9 I9 G7 J6 A15");
    g_assert_cmpuint(symmetry, ==, 0);
    sw_game_show_index(book, 1);
    sw_test_game_play(book, "h7");
    g_assert_cmpuint(symmetry, ==, SW_MIRRORS_ROWS);
    g_assert_cmpuint(sw_game_get_cursor_index(book), ==, 2);
    g_assert_false(sw_game_can_undo(book));

    g_autoptr(SwGame) plain = study(RENJU "PB[Ann];B[hh];W[hg])");
    sw_game_step(plain, -1);
    sw_test_game_play(plain, "h7");
    assert_tree(plain, ";B[hh](;W[hg])(;W[hi]))");
}

static void test_book_moves(void)
{
    g_autoptr(SwGame) book =
        study(RENJU "SWBOOK[1];B[hh](;W[hg];B[ig]LB[jf:x];W[jf]TR[jf])(;W[hi];B[ii];W[aa]))");
    sw_game_show_node(book,
                      sw_game_get_record(book)->root->first_child->first_child->next_sibling->first_child);
    g_autoptr(GArray) moves = sw_game_list_book_moves(book);
    g_assert_cmpuint(moves->len, ==, 2);
    const SwBookMove *turned = &g_array_index(moves, SwBookMove, 0);
    g_assert_cmpstr(sw_move_print(sw_game_get_config(book), turned->move).text, ==, "j6");
    g_assert_cmpstr(turned->label, ==, "x");
    g_assert_true(turned->is_marked);
}

/* The captured stone is in no position that is searched for, but it lies on the way. */
static void test_book_with_capture(void)
{
    g_autoptr(SwGame) book = study("(;SZ[9]SWBOOK[1](;B[ba];W[aa];B[ab];W[ee])(;B[ab];W[aa]))");
    sw_game_show_node(book, sw_game_get_record(book)->root->first_child->next_sibling->first_child);
    sw_test_game_play(book, "b9");
    sw_test_assert_line(book, "Start B9 A9 A8 E5");
}

static void test_merge(void)
{
    const char *before = ";B[hh];W[hg]C[old];B[ig])";
    g_autoptr(SwGame) book = study(RENJU "SWBOOK[1];B[hh];W[hg]C[old];B[ig])");
    g_autoptr(GPtrArray) others =
        parse(RENJU ";B[hh];W[hi]C[new](;B[ii];W[jj]LB[kk:a]AR[aa:ab])(;B[hj]))" RENJU
                    "AB[aa];W[bb])(;SZ[9];B[aa])" RENJU ";B[hh];W[hg]C[old])");
    g_assert_cmpuint(sw_game_merge(book, others), ==, 2);
    assert_tree(book, ";B[hh];W[hg]C[oldnew](;B[ig];W[jf]LB[ke:a]AR[ao:an])(;B[hf]))");
    sw_game_undo(book);
    assert_tree(book, before);
}

static void assert_graph(const SwTreeLayout *layout, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint row = 0; row < layout->rows; row++) {
        guint count = 0;
        const SwTreePlace *places = sw_tree_layout_get_row(layout, row, &count);
        for (guint i = 0; i < count; i++)
            g_string_append_printf(text, places[i].is_folded ? "%u+" : "%u", places[i].column);
        g_string_append_c(text, ' ');
    }
    g_assert_cmpstr(g_strchomp(text->str), ==, expected);
}

static void test_graph(void)
{
    g_autoptr(SwGame) game =
        study("(;SZ[9](;B[aa];W[bb];B[cc](;W[dd];B[ee])(;W[ff]))(;B[ab])(;B[ac];W[ad];B[ae];W[af]))");
    SwNode *root = sw_game_get_record(game)->root;
    g_autoptr(SwTreeLayout) whole = sw_tree_layout_new(root, sw_game_get_head(game));
    assert_graph(whole, "0 012 02 02 012 0");
    g_autoptr(SwGame) commented =
        study("(;SZ[9](;B[aa](;W[bb](;B[cc](;W[dd])(;W[de]))(;B[cd];W[ce]))(;W[bc];B[bd]))(;B[ab];W[ac]))");
    g_autoptr(SwTreeLayout) lanes =
        sw_tree_layout_new(sw_game_get_record(commented)->root, sw_game_get_head(commented));
    assert_graph(lanes, "0 01 012 023 013");
    SwNode *last = sw_node_last_child(root);
    for (guint i = 0; i < SW_TREE_MOST_UNFOLDED; i++)
        sw_node_add_move(root->first_child, SW_WHITE, SW_PASS);
    g_autoptr(SwTreeLayout) folded = sw_tree_layout_new(root, sw_node_line_end(last));
    assert_graph(folded, "0 0+12 2 2 2");
}

static void activate(SwSession *session, const char *actions)
{
    g_auto(GStrv) names = g_strsplit(actions, " ", -1);
    for (char **name = names; *name; name++) {
        g_assert_true(g_action_group_get_action_enabled(sw_session_get_actions(session), *name));
        g_action_group_activate_action(sw_session_get_actions(session), *name, NULL);
    }
}

static SwDocument *open_text(SwWorkspace *workspace, const char *text)
{
    g_autoptr(GFile) file = g_file_new_build_filename(g_get_home_dir(), "tree.sgf", NULL);
    g_mkdir_with_parents(g_get_home_dir(), 0700);
    g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
    return sw_test_open(workspace, file);
}

static void assert_finds(SwSession *session, const char *words, gboolean backwards, const char *expected)
{
    sw_session_find(session, words, backwards);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    SwGame *game = sw_session_get_game(session);
    g_autofree char *label = sw_node_dup_label(sw_game_get_cursor(game), sw_game_get_config(game));
    g_assert_cmpstr(label, ==, expected);
}

static void test_actions(void)
{
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    g_autoptr(SwSession) session = sw_session_new(workspace);
    g_autoptr(SwDocument) document =
        open_text(workspace, "(;SZ[9]RE[B+R];B[aa](;W[bb];B[cc]C[ÉTÉ])(;W[dd]N[été];B[ee]))");
    sw_session_show_document(session, document, 0);
    SwGame *game = sw_session_get_game(session);
    assert_finds(session, "Été", FALSE, "D6");
    assert_finds(session, "Été", FALSE, "C7");
    assert_finds(session, "Été", TRUE, "D6");
    assert_finds(session, "winter", TRUE, "D6");

    activate(session, "move-branch-earlier");
    assert_tree(game, ";B[aa](;W[dd]N[été];B[ee])(;W[bb];B[cc]C[ÉTÉ]))");
    activate(session, "first next-comment cut-branch paste-branch paste-branch");
    assert_tree(game, ";B[aa](;W[bb];B[cc]C[ÉTÉ])(;W[dd]N[été];B[ee]))");
    activate(session, "previous-fork last previous previous-variation last paste-branch");
    assert_tree(game, ";B[aa](;W[bb];B[cc]C[ÉTÉ];W[dd]N[été];B[ee])(;W[dd]N[été];B[ee]))");
    activate(session, "undo undo undo undo");
    assert_tree(game, ";B[aa](;W[bb];B[cc]C[ÉTÉ])(;W[dd]N[été];B[ee]))");
    sw_session_close(session);
    sw_workspace_flush(workspace);
}

/* Its SGF is written in many pieces, and an edit between two of them starts that again. */
static void test_large_book_is_saved(void)
{
    g_autoptr(GString) text = g_string_new("(;SZ[9]");
    for (guint i = 0; i < 60000; i++)
        g_string_append(text, "(;B[aa];W[bb])");
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    g_autoptr(SwDocument) document = open_text(workspace, g_string_append_c(text, ')')->str);
    SwGame *game = sw_document_get_game(document, 0);
    SwNode *root = sw_game_get_record(game)->root;
    sw_game_set_comment(game, root, "first");
    g_autoptr(GAsyncResult) result = NULL;
    sw_document_save_async(document, sw_document_get_file(document), NULL, NULL, sw_test_keep_result,
                           &result);
    g_main_context_iteration(NULL, FALSE);
    g_assert_true(sw_document_is_writing(document));
    sw_game_delete(game, root->first_child);
    sw_game_set_comment(game, root, "second");
    SW_TEST_WAIT_UNTIL(result);
    g_assert_true(sw_document_save_finish(document, result, NULL));
    sw_workspace_flush(workspace);
    g_autoptr(GBytes) saved = g_file_load_bytes(sw_document_get_file(document), NULL, NULL, NULL);
    g_autoptr(GBytes) expected = sw_sgf_write_game(sw_game_get_record(game));
    g_assert_true(g_bytes_equal(saved, expected));
    g_assert_false(sw_document_is_modified(document));
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/tree/markup", test_markup);
    g_test_add_func("/tree/annotation", test_annotation);
    g_test_add_func("/tree/book", test_book);
    g_test_add_func("/tree/book-moves", test_book_moves);
    g_test_add_func("/tree/book-with-capture", test_book_with_capture);
    g_test_add_func("/tree/merge", test_merge);
    g_test_add_func("/tree/graph", test_graph);
    g_test_add_func("/tree/actions", test_actions);
    g_test_add_func("/tree/large-book-is-saved", test_large_book_is_saved);
    return g_test_run();
}
