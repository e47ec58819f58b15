/*
 * usage: gallery SCENES FOLDER [SCENE...]
 *
 * Goes through every page and dialog in a window as large as the screen. Leaves a picture of each in FOLDER,
 * and prints what is clipped. scenes.ini explains the steps, and tools/gallery runs this in each language.
 */
#include "sw-application.h"
#include "sw-board-private.h"
#include "sw-game-page.h"
#include "sw-inspect.h"
#include "sw-launch-options.h"
#include "sw-locale.h"
#include "sw-registry.h"
#include "sw-settings.h"
#include "sw-test.h"
#include "sw-transfer-dialog.h"
#include "sw-window.h"

#define PATIENCE_US (30 * G_USEC_PER_SEC)
#define GLANCE_MS 20
#define FRAMES_TO_SETTLE 4

typedef struct {
    SwWindow *window;
    GdkRectangle screen;
    const char *folder;
    guint pictures, faults;
} Tour;

static void raise_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

static void glance(gint64 since, const char *awaited)
{
    if (g_get_monotonic_time() - since > PATIENCE_US)
        g_error("Waited in vain for %s", awaited);
    gboolean done = FALSE;
    g_timeout_add_once(GLANCE_MS, raise_flag, &done);
    while (!done)
        g_main_context_iteration(NULL, TRUE);
}

#define WAIT_FOR(condition, awaited)                                                                         \
    for (gint64 since = g_get_monotonic_time(); !(condition);)                                               \
    glance(since, awaited)

static GtkWidget *newest_window(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        if (gtk_widget_get_visible(window))
            return window;
    }
    return NULL;
}

/* The open menu, or else the newest window. */
static GtkWidget *front(void)
{
    g_autoptr(GPtrArray) widgets = sw_inspect_list(newest_window());
    for (guint i = widgets->len; i-- > 0;)
        if (GTK_IS_POPOVER(widgets->pdata[i]))
            return widgets->pdata[i];
    return newest_window();
}

static gboolean count_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer frames)
{
    return ++*(guint *)frames < FRAMES_TO_SETTLE;
}

static void settle(void)
{
    guint frames = 0;
    gtk_widget_add_tick_callback(newest_window(), count_frame, &frames, NULL);
    WAIT_FOR(frames == FRAMES_TO_SETTLE, "a frame");
}

static void start_game(Tour *tour, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    g_autoptr(GVariantDict) options = g_variant_dict_new(NULL);
    g_variant_dict_insert(options, "new", "s", words[0]);
    for (guint i = 1; words[i] && words[i + 1]; i += 2) {
        if (g_str_equal(words[i], "--option"))
            g_variant_dict_insert_value(options, "option",
                                        g_variant_new_strv((const char **)words + i + 1, 1));
        else
            g_variant_dict_insert(options, words[i] + strlen("--"), "s", words[i + 1]);
    }
    g_autoptr(SwGame) game = sw_game_new(sw_launch_options_read(options, NULL), SW_GAME_LIVE);
    sw_session_start_game(sw_window_get_session(tour->window), game);
}

static void start_course(Tour *tour, const char *variant)
{
    sw_session_start_course(sw_window_get_session(tour->window),
                            sw_course_for(sw_variant_find(variant, NULL)));
}

static void open_file(Tour *tour, const char *name)
{
    g_autofree char *path = sw_test_path(name);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    sw_session_open_file(sw_window_get_session(tour->window), file);
    WAIT_FOR(sw_session_get_game(sw_window_get_session(tour->window)) ||
                 newest_window() != GTK_WIDGET(tour->window),
             name);
}

static void import_folder(Tour *tour, const char *name)
{
    g_autofree char *path = sw_test_path(name);
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    SwLibrary *library = sw_library_get(sw_session_get_workspace(sw_window_get_session(tour->window)));
    GtkWindow *dialog = sw_transfer_dialog_new_import(library, folder, NULL);
    gtk_window_set_transient_for(dialog, GTK_WINDOW(tour->window));
    gtk_window_present(dialog);
}

static void play(Tour *tour, const char *text)
{
    g_auto(GStrv) points = g_strsplit(text, " ", -1);
    for (guint i = 0; points[i]; i++)
        sw_board_activate_point(
            sw_game_page_find_board(tour->window),
            sw_test_move(sw_game_get_config(sw_session_get_game(sw_window_get_session(tour->window))),
                         points[i])
                .to);
}

static void set_preference(Tour *tour, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", 2);
    g_settings_set_value(sw_settings(), words[0], g_variant_new_parsed(words[1]));
}

static void wait_for_action(Tour *tour, const char *action)
{
    if (g_str_has_prefix(action, "win."))
        WAIT_FOR(g_action_group_get_action_enabled(G_ACTION_GROUP(tour->window), action + strlen("win.")),
                 action);
}

static void rest(Tour *tour, const char *unused)
{
    WAIT_FOR(g_get_monotonic_time() - since > G_USEC_PER_SEC, "a second");
}

static void act(Tour *tour, const char *action)
{
    wait_for_action(tour, action);
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(tour->window));
    if (!gtk_widget_activate_action(focus ? focus : GTK_WIDGET(tour->window), action, NULL))
        g_error("There is no action %s", action);
}

static void see(Tour *tour, const char *english)
{
    WAIT_FOR(sw_inspect_find(front(), english), english);
}

static void press(Tour *tour, const char *english)
{
    see(tour, english);
    GtkWidget *widget = sw_inspect_find(front(), english);
    while (!gtk_widget_class_get_activate_signal(GTK_WIDGET_GET_CLASS(widget)))
        widget = gtk_widget_get_parent(widget);
    /* Activating a button would first show it pressed for a while. */
    if (GTK_IS_MENU_BUTTON(widget))
        gtk_menu_button_popup(GTK_MENU_BUTTON(widget));
    else if (GTK_IS_BUTTON(widget))
        g_signal_emit_by_name(widget, "clicked");
    else
        gtk_widget_activate(widget);
}

static void choose(Tour *tour, const char *english)
{
    g_autoptr(GPtrArray) widgets = sw_inspect_list(front());
    for (guint i = 0; i < widgets->len; i++) {
        g_autoptr(GListModel) model = NULL;
        if (GTK_IS_DROP_DOWN(widgets->pdata[i]) || ADW_IS_COMBO_ROW(widgets->pdata[i]))
            g_object_get(widgets->pdata[i], "model", &model, NULL);
        for (guint item = 0; GTK_IS_STRING_LIST(model) && item < g_list_model_get_n_items(model); item++) {
            if (sw_inspect_text_is(gtk_string_list_get_string(GTK_STRING_LIST(model), item), english)) {
                g_object_set(widgets->pdata[i], "selected", item, NULL);
                return;
            }
        }
    }
    g_error("Nothing offers %s", english);
}

static void scroll_down(Tour *tour, const char *unused)
{
    g_autoptr(GPtrArray) widgets = sw_inspect_list(front());
    for (guint i = 0; i < widgets->len; i++)
        if (GTK_IS_SCROLLED_WINDOW(widgets->pdata[i]))
            gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(widgets->pdata[i]), G_MAXINT);
}

static void go_back(Tour *tour, const char *unused)
{
    GtkWidget *top = front();
    if (GTK_IS_POPOVER(top))
        gtk_popover_popdown(GTK_POPOVER(top));
    else
        gtk_window_destroy(GTK_WINDOW(top));
}

static GskRenderNode *snap(GtkWidget *top)
{
    g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(top);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    gdk_paintable_snapshot(paintable, snapshot, gdk_paintable_get_intrinsic_width(paintable),
                           gdk_paintable_get_intrinsic_height(paintable));
    return gtk_snapshot_free_to_node(snapshot);
}

static void shoot(Tour *tour, const char *name)
{
    g_autoptr(GskRenderNode) node = NULL;
    WAIT_FOR((node = snap(front())) != NULL, name);
    GskRenderer *renderer = gtk_native_get_renderer(GTK_NATIVE(front()));
    g_autoptr(GdkTexture) texture = gsk_renderer_render_texture(renderer, node, NULL);
    g_autofree char *path = g_strdup_printf("%s/%02u-%s.tiff", tour->folder, ++tour->pictures, name);
    if (!gdk_texture_save_to_tiff(texture, path))
        g_error("Could not write %s", path);

    g_autoptr(GPtrArray) faults = sw_inspect_faults(front(), tour->screen.width, tour->screen.height);
    for (guint i = 0; i < faults->len; i++)
        g_print("%s: %s\n", name, (char *)faults->pdata[i]);
    tour->faults += faults->len;
}

static void take_step(Tour *tour, const char *line)
{
    static const struct {
        const char *verb;
        void (*take)(Tour *tour, const char *argument);
    } steps[] = {
        {"new", start_game},     {"learn", start_course},
        {"open", open_file},     {"import", import_folder},
        {"play", play},          {"do", act},
        {"set", set_preference}, {"see", see},
        {"press", press},        {"choose", choose},
        {"scroll", scroll_down}, {"back", go_back},
        {"shot", shoot},         {"wait", wait_for_action},
        {"rest", rest},
    };
    g_auto(GStrv) words = g_strsplit(line, " ", 2);
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        if (g_str_equal(words[0], steps[i].verb)) {
            steps[i].take(tour, words[1]);
            settle();
            return;
        }
    }
    g_error("There is no step %s", line);
}

static void reset_preferences(void)
{
    g_autoptr(GSettingsSchema) schema = NULL;
    g_object_get(sw_settings(), "settings-schema", &schema, NULL);
    g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
    for (guint i = 0; keys[i]; i++)
        g_settings_reset(sw_settings(), keys[i]);
}

static void play_scene(Tour *tour, GtkApplication *application, char **steps)
{
    reset_preferences();
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    tour->window = sw_window_new(application, workspace);
    gtk_window_set_default_size(GTK_WINDOW(tour->window), tour->screen.width, tour->screen.height);
    gtk_window_present(GTK_WINDOW(tour->window));
    settle();
    for (; *steps; steps++)
        take_step(tour, g_strstrip(*steps));
    while (newest_window())
        go_back(tour, NULL);
    sw_workspace_flush(workspace);
}

int main(int argc, char **argv)
{
    sw_locale_init();
    g_autoptr(GKeyFile) scenes = g_key_file_new();
    if (argc < 3 || !g_key_file_load_from_file(scenes, argv[1], G_KEY_FILE_NONE, NULL))
        g_error("usage: gallery SCENES FOLDER [SCENE...]");

    g_autoptr(GtkApplication) application = GTK_APPLICATION(sw_application_new());
    g_application_register(G_APPLICATION(application), NULL, NULL);
    const char *text_scale = g_getenv("SW_TEXT_SCALE");
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-font-name", "Cantarell 11",
                 "gtk-xft-dpi", (int)(96 * 1024 * (text_scale ? g_ascii_strtod(text_scale, NULL) : 1)), NULL);
    Tour tour = {.folder = argv[2]};
    g_autoptr(GdkMonitor) monitor =
        g_list_model_get_item(gdk_display_get_monitors(gdk_display_get_default()), 0);
    gdk_monitor_get_geometry(monitor, &tour.screen);

    g_auto(GStrv) names = argc > 3 ? g_strdupv(argv + 3) : g_key_file_get_keys(scenes, "Scenes", NULL, NULL);
    for (guint i = 0; names[i]; i++) {
        g_auto(GStrv) steps = g_key_file_get_string_list(scenes, "Scenes", names[i], NULL, NULL);
        if (!steps)
            g_error("There is no scene %s", names[i]);
        play_scene(&tour, application, steps);
    }
    return tour.faults > 0;
}
