/* Finds the engines that need no set-up. Nothing is run. */
#include "sw-engine-entry.h"
#include "sw-known-programs.h"
#include "sw-registry.h"

#define EXTENSIONS "/app/engines"

static void add(GPtrArray *entries, const char *name, const char *variant_name, const char *command)
{
    const SwVariant *variant = sw_variant_find(variant_name, NULL);
    g_autoptr(SwEngineEntry) entry = variant && g_utf8_validate(command, -1, NULL)
                                         ? sw_engine_entry_new(name, variant, command, NULL)
                                         : NULL;
    for (guint i = 0; entry && i < entries->len; i++)
        if (((SwEngineEntry *)entries->pdata[i])->name == entry->name)
            return;
    if (entry) {
        entry->was_found = TRUE;
        g_ptr_array_add(entries, g_steal_pointer(&entry));
    }
}

static void consider_program(GPtrArray *entries, const char *path, const char *file_name)
{
    g_auto(SwKnownProgram) known = {0};
    if (!sw_known_program_recognize(path, file_name, &known) ||
        !g_file_test(path, G_FILE_TEST_IS_EXECUTABLE) || g_file_test(path, G_FILE_TEST_IS_DIR))
        return;
    g_autofree char *quoted = sw_engine_quote_path(path);
    g_autofree char *command = g_strconcat(quoted, known.arguments, NULL);
    add(entries, known.name, known.variant, command);
}

static void consider_description(GPtrArray *entries, const char *path, const char *file_name)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (!g_str_has_suffix(file_name, ".engine") ||
        !g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL))
        return;
    g_autofree char *name = g_key_file_get_string(file, "Engine", "Name", NULL);
    g_autofree char *variant = g_key_file_get_string(file, "Engine", "Game", NULL);
    g_autofree char *command = g_key_file_get_string(file, "Engine", "Exec", NULL);
    if (name && variant && command)
        add(entries, name, g_strstrip(variant), command);
}

typedef void (*Visitor)(GPtrArray *entries, const char *path, const char *file_name);

static void visit(GPtrArray *entries, const char *folder, Visitor visitor)
{
    g_autoptr(GDir) listing = g_path_is_absolute(folder) ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *file_name; listing && (file_name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, file_name, NULL);
        visitor(entries, path, file_name);
    }
}

static void consider_extension(GPtrArray *entries, const char *path, const char *file_name)
{
    visit(entries, path, consider_description);
}

static void visit_data_folder(GPtrArray *entries, const char *data_folder)
{
    g_autofree char *folder = g_build_filename(data_folder, "stoneware", "engines", NULL);
    visit(entries, folder, consider_description);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate((*(SwEngineEntry *const *)a)->name, (*(SwEngineEntry *const *)b)->name);
}

GPtrArray *sw_engine_entries_find(void)
{
    GPtrArray *entries = g_ptr_array_new_with_free_func(g_object_unref);
    visit_data_folder(entries, g_get_user_data_dir());
    for (const char *const *folder = g_get_system_data_dirs(); *folder; folder++)
        visit_data_folder(entries, *folder);
    visit(entries, EXTENSIONS, consider_extension);

    /* Debian keeps games in a folder that not every session has on its PATH. */
    g_autofree char *path = g_strconcat(g_getenv("PATH") ? g_getenv("PATH") : "", ":/usr/games", NULL);
    g_auto(GStrv) folders = g_strsplit(path, ":", -1);
    for (char **folder = folders; *folder; folder++)
        visit(entries, *folder, consider_program);
    g_ptr_array_sort(entries, compare_names);
    return entries;
}
