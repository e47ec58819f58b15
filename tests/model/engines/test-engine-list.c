#include "sw-engine-list.h"
#include "sw-error.h"
#include "sw-seat.h"
#include "sw-test.h"

static const SwVariant *variant(const char *name)
{
    return sw_variant_find(name, NULL);
}

static void install(const char *folder, const char *name, const char *text, int mode)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0755), ==, 0);
    g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, mode, NULL));
}

static void test_finds_what_is_installed(void)
{
    g_autofree char *programs = g_build_filename(g_get_home_dir(), "my programs", NULL);
    g_autofree char *described = g_build_filename(g_get_user_data_dir(), "stoneware/engines", NULL);
    const char *names[] = {"gnugo", "autaxx", "pbrain-toy", "pbrain-stoneware", "katago", "other"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        install(programs, names[i], "", 0755);
    install(programs, "rapfi", "", 0644);
    install(described, "good.engine", "[Engine]\nName=Mine\nGame=renju\nExec=mine -x\n", 0644);
    install(described, "chess.engine", "[Engine]\nName=Fish\nGame=chess\nExec=fish\n", 0644);
    install(described, "broken.engine", "\xff[Engine", 0644);
    g_setenv("PATH", programs, TRUE);

    g_autoptr(GPtrArray) found = sw_engine_entries_find();
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < found->len; i++) {
        SwEngineEntry *entry = found->pdata[i];
        const char *program = entry->argv[0];
        if (!g_str_has_prefix(program, "/usr/games/"))
            g_string_append_printf(text, "%s %s %s;", entry->name, entry->variant->name,
                                   program + (g_str_has_prefix(program, programs) ? strlen(programs) : 0));
    }
    g_assert_cmpstr(text->str, ==,
                    "Autaxx ataxx /autaxx;GNU Go go /gnugo;Mine renju mine;Toy gomoku /pbrain-toy;");
}

static void test_commands(void)
{
    g_autoptr(SwEngineEntry) entry = sw_engine_entry_new(" ", variant("go"), "'/a b/toy' ~/net $HOME;", NULL);
    g_autofree char *net = g_build_filename(g_get_home_dir(), "net", NULL);
    g_assert_cmpstr(entry->name, ==, "toy");
    g_assert_cmpstrv(entry->argv, ((const char *[]){"/a b/toy", net, "$HOME;", NULL}));

    for (const char *const *bad = (const char *[]){"", " ", "toy 'open", NULL}; *bad; bad++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(sw_engine_entry_new("Toy", variant("go"), *bad, &error));
        g_assert_error(error, SW_ERROR, SW_ERROR_BAD_VALUE);
    }
}

static gboolean put(const char *name, const char *command, const char *old_name)
{
    SwEngineList *list = sw_engine_list_get_default();
    g_autoptr(SwEngineEntry) entry = sw_engine_entry_new(name, variant("gomoku"), command, NULL);
    g_autoptr(SwEngineEntry) old = old_name ? g_object_ref(sw_engine_list_find(list, old_name)) : NULL;
    return sw_engine_list_put(list, entry, old, NULL);
}

static gboolean is_offered(const char *name, const char *variant_name)
{
    g_autoptr(GArray) players =
        sw_engine_list_get_players(sw_engine_list_get_default(), variant(variant_name));
    g_assert_cmpint(g_array_index(players, SwPlayer, players->len - 1).kind, ==, SW_PLAYER_MONTECARLO);
    return g_strcmp0(g_array_index(players, SwPlayer, 0).engine, name) == 0;
}

static void test_edits_reach_seats_and_analysis(void)
{
    SwEngineList *list = sw_engine_list_get_default();
    const SwVariant *renju = variant("renju");
    g_assert_true(put("One", "one", NULL));
    g_assert_false(put("One", "another", NULL));
    g_assert_true(is_offered("One", "renju") && !is_offered("One", "go"));

    g_autoptr(SwSeat) seat = sw_seat_new();
    SwPlayer player = {SW_PLAYER_EXTERNAL, .engine = g_intern_string("One")};
    g_autoptr(SwEngine) first = g_object_ref(sw_seat_get_engine(seat, &player, renju, NULL));
    g_assert_true(put("Two", "two", NULL));
    g_assert_true(sw_seat_get_engine(seat, &player, renju, NULL) == first);
    g_assert_true(put("One", "mended", "One"));
    g_assert_true(sw_seat_get_engine(seat, &player, renju, NULL) != first);
    g_assert_null(sw_seat_get_engine(seat, &player, variant("go"), NULL));

    sw_engine_list_set_analyst(list, renju, sw_engine_list_find(list, "One"));
    g_assert_true(put("Renamed", "mended", "One"));
    g_assert_cmpstr(sw_engine_list_get_analyst(list, renju)->name, ==, "Renamed");
    g_autoptr(SwEngine) external = sw_engine_list_create_analyst(list, renju);
    sw_engine_list_remove(list, sw_engine_list_find(list, "Renamed"));
    g_autoptr(SwEngine) built_in = sw_engine_list_create_analyst(list, renju);
    g_assert_true(SW_IS_DRIVER(external) && !SW_IS_DRIVER(built_in));
    g_assert_nonnull(sw_engine_list_find(list, "Two"));
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/engine-list/finds-what-is-installed", test_finds_what_is_installed);
    g_test_add_func("/engine-list/commands", test_commands);
    g_test_add_func("/engine-list/edits-reach-seats-and-analysis", test_edits_reach_seats_and_analysis);
    return g_test_run();
}
