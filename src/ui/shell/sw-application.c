#include "sw-application.h"

#include "sw-compat.h"
#include "sw-config.h"
#include "sw-engine-list.h"
#include "sw-launch-options.h"
#include "sw-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#define EXIT_BAD_USAGE 2

struct _SwApplication {
    AdwApplication parent_instance;
    SwWorkspace *workspace;
    gboolean options_parsed;
};

G_DEFINE_FINAL_TYPE(SwApplication, sw_application, ADW_TYPE_APPLICATION)

static SwWindow *find_window(SwApplication *self)
{
    for (GList *item = gtk_application_get_windows(GTK_APPLICATION(self)); item; item = item->next)
        if (SW_IS_WINDOW(item->data))
            return item->data;
    return NULL;
}

static SwWindow *choose_window(SwApplication *self, gboolean may_reuse)
{
    SwWindow *window = may_reuse ? find_window(self) : NULL;
    return window ? window : sw_window_new(GTK_APPLICATION(self), self->workspace);
}

static void activate(GApplication *application)
{
    SwApplication *self = SW_APPLICATION(application);
    SwWindow *window = find_window(self);
    if (!window) {
        window = choose_window(self, FALSE);
        sw_session_resume(sw_window_get_session(window));
    }
    gtk_window_present(GTK_WINDOW(window));
}

static void open_file(SwApplication *self, GFile *file, const char *encoding, gboolean may_reuse)
{
    SwWindow *window = choose_window(self, may_reuse);
    sw_session_open_encoded_file(sw_window_get_session(window), file, encoding);
    gtk_window_present(GTK_WINDOW(window));
}

static void open_files(GApplication *application, GFile **files, int count, const char *hint)
{
    for (int i = 0; i < count; i++)
        open_file(SW_APPLICATION(application), files[i], NULL, i == 0);
}

static int command_line(GApplication *application, GApplicationCommandLine *line)
{
    SwApplication *self = SW_APPLICATION(application);
    GVariantDict *options = g_application_command_line_get_options_dict(line);
    g_autofree const char **paths = NULL;
    g_variant_dict_lookup(options, G_OPTION_REMAINING, "^a&ay", &paths);
    const char *encoding = NULL;
    g_variant_dict_lookup(options, "encoding", "&s", &encoding);

    SwRecord *record = sw_launch_options_read(options, NULL);
    if (record) {
        g_autoptr(SwGame) game = sw_game_new(record, SW_GAME_LIVE);
        SwWindow *window = choose_window(self, TRUE);
        sw_session_start_game(sw_window_get_session(window), game);
        gtk_window_present(GTK_WINDOW(window));
    }
    for (guint i = 0; paths && paths[i]; i++) {
        g_autoptr(GFile) file = g_application_command_line_create_file_for_arg(line, paths[i]);
        open_file(self, file, encoding, i == 0 && !record);
    }
    if (!record && !paths)
        g_application_activate(application);
    return EXIT_SUCCESS;
}

/* Mistakes are reported by the process that was typed, before any window opens. */
static int handle_local_options(GApplication *application, GVariantDict *options)
{
    SW_APPLICATION(application)->options_parsed = TRUE;
    if (g_variant_dict_contains(options, "version")) {
        g_print("stoneware %s\n", SW_VERSION);
        return EXIT_SUCCESS;
    }
    g_autoptr(GError) error = NULL;
    sw_record_free(sw_launch_options_read(options, &error));
    if (error)
        g_printerr("stoneware: %s\n", error->message);
    return error ? EXIT_BAD_USAGE : -1;
}

static gboolean local_command_line(GApplication *application, char ***arguments, int *status)
{
    gboolean handled =
        G_APPLICATION_CLASS(sw_application_parent_class)->local_command_line(application, arguments, status);
    if (!SW_APPLICATION(application)->options_parsed)
        *status = EXIT_BAD_USAGE;
    return handled;
}

static void quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    g_autolist(GtkWindow) windows =
        g_list_copy_deep(gtk_application_get_windows(application), (GCopyFunc)(GCallback)g_object_ref, NULL);
    for (GList *item = windows; item; item = item->next)
        gtk_window_close(item->data);
}

static void about(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    adw_show_about_window(gtk_application_get_active_window(application), "application-name", _("Stoneware"),
                          "application-icon", SW_APP_ID, "version", SW_VERSION, "license-type",
                          GTK_LICENSE_GPL_3_0, "comments", _("Play and study board games with a coach"),
                          "translator-credits", _("translator-credits"), NULL);
}

/* Logging out asks nothing: edits are in their drafts, and shutting down writes what is left. */
static gboolean on_terminate(gpointer application)
{
    g_application_quit(application);
    return G_SOURCE_CONTINUE;
}

static void load_icon_theme(GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
    g_task_return_boolean(task, gtk_icon_theme_has_icon(theme, SW_APP_ID));
}

/* Starting up adds icon paths, which discards the theme that GTK has loaded. Any thread may look icons up. */
static void load_icons_while_window_is_built(void)
{
    GtkIconTheme *theme = gtk_icon_theme_get_for_display(gdk_display_get_default());
    g_autoptr(GTask) task = g_task_new(theme, NULL, NULL, NULL);
    g_task_run_in_thread(task, load_icon_theme);
}

static void startup(GApplication *application)
{
    static const GActionEntry actions[] = {{"quit", quit}, {"about", about}};
    /* The search for engines runs while GTK starts. */
    sw_engine_list_get_default();
    G_APPLICATION_CLASS(sw_application_parent_class)->startup(application);
    load_icons_while_window_is_built();
    SW_APPLICATION(application)->workspace = sw_workspace_new();
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions), application);
    gtk_application_set_accels_for_action(GTK_APPLICATION(application), "app.quit",
                                          (const char *[]){"<Control>q", NULL});
    gtk_window_set_default_icon_name(SW_APP_ID);
    sw_name_unlabelled_widgets();
    sw_reveal_activated_menus();
    g_unix_signal_add(SIGTERM, on_terminate, application);
    g_unix_signal_add(SIGINT, on_terminate, application);
}

static void shut_down(GApplication *application)
{
    SwApplication *self = SW_APPLICATION(application);
    for (SwWindow *window; (window = find_window(self));)
        gtk_window_destroy(GTK_WINDOW(window));
    sw_workspace_flush(self->workspace);
    sw_progress_flush(sw_progress_get(self->workspace));
    g_clear_object(&self->workspace);
    G_APPLICATION_CLASS(sw_application_parent_class)->shutdown(application);
}

static void sw_application_class_init(SwApplicationClass *klass)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(klass);
    application_class->local_command_line = local_command_line;
    application_class->handle_local_options = handle_local_options;
    application_class->startup = startup;
    application_class->shutdown = shut_down;
    application_class->activate = activate;
    application_class->open = open_files;
    application_class->command_line = command_line;
}

static void sw_application_init(SwApplication *self)
{
    g_application_add_main_option_entries(G_APPLICATION(self), sw_launch_options);
    g_application_set_option_context_summary(G_APPLICATION(self),
                                             _("Play and study board games with a coach"));
}

SwApplication *sw_application_new(void)
{
    SwApplication *self = g_object_new(SW_TYPE_APPLICATION, "application-id", SW_APP_ID, "flags",
                                       G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN, NULL);
    g_application_set_resource_base_path(G_APPLICATION(self), "/stoneware");
    return self;
}
