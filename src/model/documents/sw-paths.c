#include "sw-paths.h"

GFile *sw_library_folder(void)
{
    return g_file_new_build_filename(g_get_user_data_dir(), "stoneware", "games", NULL);
}

gboolean sw_library_holds(GFile *file)
{
    g_autoptr(GFile) folder = sw_library_folder();
    return g_file_has_parent(file, folder);
}

GFile *sw_library_new_file(const SwRecord *record)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%F-%H%M%S");
    g_autofree char *name =
        g_strdup_printf("%s-%s-%08x.sgf", time, record->config.variant->name, g_random_int());
    g_autoptr(GFile) folder = sw_library_folder();
    return g_file_get_child(folder, name);
}

GFile *sw_drafts_folder(void)
{
    return g_file_new_build_filename(g_get_user_state_dir(), "stoneware", "drafts", NULL);
}
