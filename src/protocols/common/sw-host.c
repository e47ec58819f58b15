#include "sw-host.h"

#include "sw-error.h"
#include "sw-sandbox.h"

#include <glib/gi18n.h>

#define OWN_PREFIX "/app/"

static gboolean may_use_host(GKeyFile *info)
{
    g_autofree char *policy = g_key_file_get_string(info, "Session Bus Policy", SW_HOST_SERVICE, NULL);
    return g_strcmp0(policy, "talk") == 0 || g_strcmp0(policy, "own") == 0;
}

gboolean sw_host_is_closed(void)
{
    g_autoptr(GKeyFile) info = sw_sandbox_read_info();
    return info && !may_use_host(info);
}

/* Any other command is meant for the host, even where the runtime has a program of that name. */
static gboolean is_of_the_flatpak(const char *path, const char *const *argv)
{
    gboolean found = path && g_str_has_prefix(path, OWN_PREFIX);
    for (; *argv && !found; argv++)
        found = g_str_has_prefix(*argv, OWN_PREFIX);
    return found;
}

GStrv sw_host_resolve_in(GKeyFile *info, const char *const *argv, GError **error)
{
    g_autofree char *path = g_find_program_in_path(argv[0]), *shown = g_filename_display_name(argv[0]);
    gboolean is_outside = info && !is_of_the_flatpak(path, argv);
    gboolean uses_host = is_outside && may_use_host(info);
    if (path || uses_host) {
        g_autoptr(GStrvBuilder) command = g_strv_builder_new();
        if (uses_host)
            g_strv_builder_add_many(command, "flatpak-spawn", "--host", "--watch-bus", NULL);
        g_strv_builder_addv(command, (const char **)argv);
        return g_strv_builder_end(command);
    }

    if (is_outside)
        g_set_error(error, SW_ERROR, SW_ERROR_ENGINE,
                    _("“%s” is outside the sandbox. To allow that, run this and restart Stoneware: %s"),
                    shown, SW_HOST_GRANT_COMMAND);
    else if (strchr(argv[0], '/') && g_file_test(argv[0], G_FILE_TEST_IS_REGULAR))
        g_set_error(error, SW_ERROR, SW_ERROR_ENGINE, _("The file “%s” is not marked as executable"), shown);
    else
        g_set_error(error, SW_ERROR, SW_ERROR_ENGINE, _("There is no program “%s”"), shown);
    return NULL;
}

GStrv sw_host_resolve(const char *const *argv, GError **error)
{
    g_autoptr(GKeyFile) info = sw_sandbox_read_info();
    return sw_host_resolve_in(info, argv, error);
}
