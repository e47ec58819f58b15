/* Progress, and the people who have it. */
#include "sw-model-test.h"
#include "sw-profile.h"
#include "sw-progress-file.h"
#include "sw-progress.h"
#include "sw-settings.h"

static SwProgress *open_progress(SwWorkspace *workspace)
{
    sw_progress_flush(sw_progress_get(workspace));
    return sw_progress_get(workspace);
}

static void put_file(const char *text)
{
    g_autoptr(GFile) file = sw_progress_file(), folder = g_file_get_parent(file);
    g_file_make_directory_with_parents(folder, NULL, NULL);
    g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
}

static void test_two_copies_lose_nothing(void)
{
    const char *name = "Zoë \"[x]\\";
    g_autoptr(SwWorkspace) one = sw_workspace_new(), two = sw_workspace_new(), later = sw_workspace_new();
    SwProgress *first = open_progress(one), *second = open_progress(two);
    for (guint i = 0; i < 20; i++) {
        g_autofree char *key = g_strdup_printf("%u", i);
        sw_progress_set(i % 2 ? first : second, name, key, key);
    }
    sw_progress_flush(first);
    sw_progress_flush(second);
    for (guint i = 0; i < 20; i++) {
        g_autofree char *key = g_strdup_printf("%u", i);
        g_assert_cmpstr(sw_progress_look_up(open_progress(later), "ZOË \"[X]\\", key), ==, key);
        g_assert_null(sw_progress_look_up(open_progress(later), NULL, key));
    }
}

static void test_format_1(void)
{
    g_autofree char *path = sw_test_path("fixtures/progress-1.json"), *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    put_file(text);
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    g_assert_cmpstr(sw_progress_look_up(open_progress(workspace), "Ann", "course/go/place"), ==, "done");
}

static void keep_message(SwProgress *progress, const char *message, char **kept)
{
    g_free(*kept);
    *kept = g_strdup(message);
}

static void test_an_unreadable_file_stays(void)
{
    static const char *const cases[][2] = {
        {"{\"stoneware-progress\":2,\"entries\":[]}", "newer version"},
        {"{\"stoneware-progress\":1,\"entries\":[[\"ann\",", "damaged"},
        {"{\"stoneware-progress\":1,\"entries\":[[1,2]]}", "damaged"},
        {"[]", "damaged"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        put_file(cases[i][0]);
        g_autoptr(SwWorkspace) workspace = sw_workspace_new();
        SwProgress *progress = open_progress(workspace);
        g_autofree char *message = NULL, *text = NULL;
        g_signal_connect(progress, "failed", G_CALLBACK(keep_message), &message);
        sw_progress_set(progress, NULL, "key", "text");
        sw_progress_flush(progress);
        g_assert_nonnull(strstr(message, cases[i][1]));
        g_assert_cmpstr(sw_progress_look_up(progress, NULL, "key"), ==, "text");
        g_autoptr(GFile) file = sw_progress_file();
        g_assert_true(g_file_get_contents(g_file_peek_path(file), &text, NULL, NULL));
        g_assert_cmpstr(text, ==, cases[i][0]);
    }
}

static void test_each_person_has_their_own_settings(void)
{
    sw_profile_switch("Ann", NULL);
    sw_profile_set_experience(SW_EXPERIENCE_NEW);
    sw_profile_switch("Bo", NULL);
    g_assert_cmpint(sw_profile_get_experience("Bo"), ==, SW_EXPERIENCE_UNKNOWN);
    g_assert_false(g_settings_get_boolean(sw_settings(), "show-threats"));
    sw_profile_set_experience(SW_EXPERIENCE_CLUB);
    g_assert_cmpint(sw_profile_get_experience("ann"), ==, SW_EXPERIENCE_NEW);
    sw_profile_switch("ANN", NULL);
    g_assert_true(g_settings_get_boolean(sw_settings(), "show-threats"));
    g_assert_cmpint(sw_profile_get_experience("Bo"), ==, SW_EXPERIENCE_CLUB);
    g_auto(GStrv) names = sw_profile_list_names();
    g_assert_cmpstrv(names, ((const char *[]){"ANN", "Bo", NULL}));
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_test_add_func("/progress/two-copies", test_two_copies_lose_nothing);
    g_test_add_func("/progress/format-1", test_format_1);
    g_test_add_func("/progress/unreadable", test_an_unreadable_file_stays);
    g_test_add_func("/progress/people", test_each_person_has_their_own_settings);
    return g_test_run();
}
