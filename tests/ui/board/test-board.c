/* The board by itself, given input through its controllers. tests/e2e clicks it for real. */
#include "sw-board-private.h"
#include "sw-help-window.h"
#include "sw-settings.h"
#include "sw-synth.h"
#include "sw-test.h"

#include <adwaita.h>

typedef struct {
    GtkWidget *window;
    SwBoard *board;
    SwGame *game;
    char *notice;
} Fixture;

static void on_notice(Fixture *fixture, const char *text)
{
    g_free(fixture->notice);
    fixture->notice = g_strdup(text);
}

static void set_up(Fixture *fixture, gconstpointer variant)
{
    SwConfig config = sw_test_config(variant, NULL);
    fixture->game = sw_game_new(sw_record_new_game(&config), SW_GAME_LIVE);
    fixture->board = g_object_new(SW_TYPE_BOARD, NULL);
    sw_board_set_game(fixture->board, fixture->game);
    g_signal_connect_swapped(fixture->board, "notice", G_CALLBACK(on_notice), fixture);
    fixture->window = g_object_new(GTK_TYPE_WINDOW, "child", fixture->board, NULL);
    gtk_widget_get_preferred_size(GTK_WIDGET(fixture->board), NULL, &(GtkRequisition){0});
    gtk_widget_allocate(GTK_WIDGET(fixture->board), 600, 600, -1, NULL);
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    gtk_window_destroy(GTK_WINDOW(fixture->window));
    g_object_unref(fixture->game);
    g_free(fixture->notice);
    const char *keys[] = {"move-numbers", "show-next-moves", "show-coordinates", "show-foul-marks"};
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        g_settings_reset(sw_settings(), keys[i]);
}

static gpointer controller_of(Fixture *fixture, GType type)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(fixture->board));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (G_OBJECT_TYPE(controller) == type)
            return controller;
    }
    g_assert_not_reached();
}

static gboolean hold_key(Fixture *fixture, guint keyval, GdkModifierType state)
{
    gboolean handled;
    g_signal_emit_by_name(controller_of(fixture, GTK_TYPE_EVENT_CONTROLLER_KEY), "key-pressed", keyval, 0,
                          state, &handled);
    return handled;
}

static void press_key(Fixture *fixture, guint keyval)
{
    g_assert_true(hold_key(fixture, keyval, 0));
    g_signal_emit_by_name(controller_of(fixture, GTK_TYPE_EVENT_CONTROLLER_KEY), "key-released", keyval, 0,
                          0);
}

static void type(Fixture *fixture, const char *text)
{
    for (; *text; text = g_utf8_next_char(text))
        press_key(fixture, gdk_unicode_to_keyval(g_utf8_get_char(text)));
}

static SwPoint point_named(Fixture *fixture, const char *name)
{
    return sw_test_move(sw_game_get_config(fixture->game), name).to;
}

static SwSpot spot_of(Fixture *fixture, const char *name)
{
    return sw_layout_centre(sw_board_fit(fixture->board), point_named(fixture, name));
}

static void drag(Fixture *fixture, SwSpot from, SwSpot to)
{
    gpointer gesture = controller_of(fixture, GTK_TYPE_GESTURE_CLICK);
    g_signal_emit_by_name(gesture, "pressed", 1, from.x, from.y);
    g_signal_emit_by_name(gesture, "released", 1, to.x, to.y);
}

static void click(Fixture *fixture, const char *name)
{
    drag(fixture, spot_of(fixture, name), spot_of(fixture, name));
}

static void assert_moves(Fixture *fixture, const char *expected)
{
    const SwRecord *record = sw_game_get_record(fixture->game);
    g_autoptr(GString) moves = g_string_new(NULL);
    for (const SwNode *node = record->root->first_child; node; node = node->first_child)
        g_string_append_printf(moves, " %s", sw_move_print(&record->config, node->content.move).text);
    g_autofree char *lower = g_ascii_strdown(moves->str, -1);
    g_assert_cmpstr(g_strchug(lower), ==, expected);
}

static void assert_cell_name(Fixture *fixture, const char *point, const char *name)
{
    gtk_test_accessible_assert_property(fixture->board->cells[point_named(fixture, point)],
                                        GTK_ACCESSIBLE_PROPERTY_LABEL, name);
}

static void test_keys(Fixture *fixture, gconstpointer data)
{
    press_key(fixture, GDK_KEY_space);
    press_key(fixture, GDK_KEY_Up);
    press_key(fixture, GDK_KEY_Left);
    press_key(fixture, GDK_KEY_Return);
    type(fixture, "A1 15,2 o16");
    press_key(fixture, GDK_KEY_BackSpace);
    type(fixture, "5 ");
    press_key(fixture, GDK_KEY_Right);
    press_key(fixture, GDK_KEY_Down);
    press_key(fixture, GDK_KEY_space);
    assert_moves(fixture, "h8 g9 a1 o2 o15 o14");
    g_assert_null(fixture->notice);
    assert_cell_name(fixture, "o14", "O14, white stone, last move");
    assert_cell_name(fixture, "b1", "B1, empty");

    type(fixture, "z9 ");
    g_assert_cmpstr(fixture->notice, ==, "“Z9” is not a point on this board");
    type(fixture, "h8 ");
    g_assert_cmpstr(fixture->notice, ==, sw_reason_occupied.text);

    g_assert_false(hold_key(fixture, GDK_KEY_z, GDK_CONTROL_MASK));
    g_assert_false(hold_key(fixture, GDK_KEY_Left, GDK_ALT_MASK));
    g_assert_false(hold_key(fixture, GDK_KEY_Home, 0));
    g_assert_false(hold_key(fixture, GDK_KEY_Escape, 0));
}

static void test_clicks(Fixture *fixture, gconstpointer data)
{
    SwSpot near = spot_of(fixture, "c3");
    near.x += sw_board_fit(fixture->board)->cell * 0.45;
    drag(fixture, near, (SwSpot){near.x + 4, near.y});
    drag(fixture, spot_of(fixture, "h8"), spot_of(fixture, "k8"));
    drag(fixture, (SwSpot){1, 1}, (SwSpot){1, 1});
    assert_moves(fixture, "c3");

    gboolean handled;
    g_signal_emit_by_name(controller_of(fixture, GTK_TYPE_EVENT_CONTROLLER_SCROLL), "scroll", 0.0, -1.0,
                          &handled);
    g_assert_cmpuint(sw_game_get_cursor_index(fixture->game), ==, 0);
    assert_cell_name(fixture, "c3", "C3, empty");
}

static void test_origins(Fixture *fixture, gconstpointer data)
{
    click(fixture, "g1");
    assert_cell_name(fixture, "g1", "G1, black stone, selected");
    assert_cell_name(fixture, "e3", "E3, empty, within reach");
    assert_cell_name(fixture, "d4", "D4, empty");
    click(fixture, "e3");
    type(fixture, "a1b2 a7 c5 ");
    drag(fixture, spot_of(fixture, "g7"), spot_of(fixture, "g5"));
    click(fixture, "e2");
    assert_moves(fixture, "g1e3 b2 a7c5 g7g5 e2");
    g_assert_null(fixture->notice);
}

static void test_clones(Fixture *fixture, gconstpointer data)
{
    click(fixture, "a8");
    assert_cell_name(fixture, "b7", "B7, empty, within reach");
    assert_cell_name(fixture, "c6", "C6, empty");
    click(fixture, "b7");
    assert_moves(fixture, "b7");
}

static void test_counting(Fixture *fixture, gconstpointer data)
{
    type(fixture, "d4 q16 pass pass ");
    g_assert_true(sw_game_is_counting(fixture->game));
    hold_key(fixture, GDK_KEY_Return, 0);
    hold_key(fixture, GDK_KEY_Return, 0);
    assert_cell_name(fixture, "q16", "Q16, dead white stone, Black’s territory");
}

static gboolean on_point(int *chosen, int point)
{
    *chosen = point;
    return TRUE;
}

static void test_handlers(Fixture *fixture, gconstpointer data)
{
    int chosen = -1, picked = -1;
    g_signal_connect_swapped(fixture->board, "move-chosen", G_CALLBACK(on_point), &chosen);
    g_signal_connect_swapped(fixture->board, "point-picked", G_CALLBACK(on_point), &picked);
    gtk_widget_activate(GTK_WIDGET(fixture->board->cells[point_named(fixture, "d4")]));
    sw_board_set_picking(fixture->board, TRUE);
    click(fixture, "e5");
    g_assert_cmpint(chosen, ==, point_named(fixture, "d4"));
    g_assert_cmpint(picked, ==, point_named(fixture, "e5"));
    assert_moves(fixture, "");
}

static void test_another_game(Fixture *fixture, gconstpointer data)
{
    type(fixture, "t19 t1");
    SwConfig config = sw_test_config("go", "5x3");
    g_object_unref(fixture->game);
    fixture->game = sw_game_new(sw_record_new_game(&config), SW_GAME_LIVE);
    sw_board_set_game(fixture->board, fixture->game);
    g_assert_true(gtk_window_get_focus(GTK_WINDOW(fixture->window)) ==
                  GTK_WIDGET(fixture->board->cells[sw_point(2, 1)]));
    type(fixture, " ");
    assert_moves(fixture, "c2");

    sw_board_set_game(fixture->board, NULL);
    g_assert_false(hold_key(fixture, GDK_KEY_space, 0));
    drag(fixture, (SwSpot){300, 300}, (SwSpot){300, 300});
    assert_moves(fixture, "c2");
}

/* The colour of the topmost stone seen on a point, so long after the last move. */
static SwColor color_during(Fixture *fixture, const SwScene *before, const char *name, gint64 microseconds)
{
    const SwScene *scene = &fixture->board->scene;
    SwMotion motion = {0};
    sw_motion_start(&motion, before, scene, 1);
    g_autoptr(GArray) figures = sw_scene_figures(scene);
    sw_motion_apply(&motion, scene, sw_board_fit(fixture->board), 1 + microseconds, figures);
    SwColor color = SW_EMPTY;
    for (guint i = 0; i < figures->len; i++) {
        const SwFigure *figure = &g_array_index(figures, SwFigure, i);
        if (figure->point == point_named(fixture, name) && figure->glyph.shape == SW_SHAPE_STONE &&
            figure->opacity > 0)
            color = figure->glyph.color;
    }
    return color;
}

static void test_capturing(Fixture *fixture, gconstpointer data)
{
    type(fixture, "a2 a1 ");
    SwScene before = fixture->board->scene;
    type(fixture, "b1 ");
    g_assert_cmpint(color_during(fixture, &before, "a1", 100000), ==, SW_WHITE);
    g_assert_cmpint(color_during(fixture, &before, "a1", 400000), ==, SW_EMPTY);
}

static void test_flipping(Fixture *fixture, gconstpointer data)
{
    type(fixture, "a7a5 a1a3 ");
    SwScene before = fixture->board->scene;
    type(fixture, "a4 ");
    g_assert_cmpint(color_during(fixture, &before, "a3", 100000), ==, SW_WHITE);
    g_assert_cmpint(color_during(fixture, &before, "a3", 250000), ==, SW_BLACK);
}

static void assert_description(Fixture *fixture, const char *point, const char *description)
{
    gtk_test_accessible_assert_property(fixture->board->cells[point_named(fixture, point)],
                                        GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description);
}

static guint count_shapes(Fixture *fixture, SwShape shape)
{
    g_autoptr(GArray) figures = sw_board_figures(fixture->board);
    guint count = 0;
    for (guint i = 0; i < figures->len; i++)
        count += g_array_index(figures, SwFigure, i).glyph.shape == shape;
    return count;
}

static void hover(Fixture *fixture, const char *name)
{
    fixture->board->keyboard_in_use = FALSE;
    SwSpot spot = spot_of(fixture, name);
    g_signal_emit_by_name(controller_of(fixture, GTK_TYPE_EVENT_CONTROLLER_MOTION), "motion", spot.x, spot.y);
}

static void test_settings(Fixture *fixture, gconstpointer data)
{
    type(fixture, "g10 a1 g11 c3 h12 c5 i12 e4 ");
    hover(fixture, "g12");
    assert_cell_name(fixture, "g12", "G12, empty, forbidden");
    g_assert_cmpuint(count_shapes(fixture, SW_SHAPE_GHOST), ==, 0);
    g_settings_set_boolean(sw_settings(), "show-foul-marks", FALSE);
    assert_cell_name(fixture, "g12", "G12, empty");
    g_assert_cmpuint(count_shapes(fixture, SW_SHAPE_GHOST), ==, 1);

    g_settings_set_string(sw_settings(), "move-numbers", "last");
    g_assert_cmpuint(count_shapes(fixture, SW_SHAPE_NUMBER), ==, 4);
    g_settings_set_string(sw_settings(), "move-numbers", "all");
    sw_game_toggle_mark(fixture->game, point_named(fixture, "g10"), SW_MARK_LABEL, "A");
    assert_cell_name(fixture, "g10", "G10, black stone, move 1, labelled A");

    sw_game_step(fixture->game, -1);
    assert_description(fixture, "e4", "next move");
    g_settings_set_boolean(sw_settings(), "show-next-moves", FALSE);
    assert_description(fixture, "e4", "");

    g_assert_cmpfloat(sw_board_fit(fixture->board)->text_size, >, 0);
    g_settings_set_boolean(sw_settings(), "show-coordinates", FALSE);
    g_assert_cmpfloat(sw_board_fit(fixture->board)->text_size, ==, 0);
}

static void test_turning(Fixture *fixture, gconstpointer data)
{
    SwSpot top_left = spot_of(fixture, "a15");
    sw_board_rotate(fixture->board);
    g_assert_true(gtk_widget_get_first_child(GTK_WIDGET(fixture->board)) ==
                  GTK_WIDGET(fixture->board->cells[point_named(fixture, "a1")]));
    drag(fixture, top_left, top_left);
    press_key(fixture, GDK_KEY_Right);
    type(fixture, " ");
    sw_board_flip(fixture->board);
    press_key(fixture, GDK_KEY_Left);
    type(fixture, " h8 ");
    assert_moves(fixture, "a1 a2 a3 h8");
    assert_cell_name(fixture, "a1", "A1, black stone");
}

static void test_advice(Fixture *fixture, gconstpointer data)
{
    SwMove jump = sw_test_move(sw_game_get_config(fixture->game), "a7c5");
    SwAdvice advice = {.candidates = {{.line = {jump}, .line_length = 1, .win_chance = 0.6, .score = 2}},
                       .candidate_count = 1};
    sw_board_set_advice(fixture->board, &advice);
    assert_description(fixture, "c5", "best move, 60% to win, score +2, line A7–C5");
    g_assert_cmpuint(count_shapes(fixture, SW_SHAPE_BEST), ==, 1);
    hover(fixture, "c5");
    g_assert_cmpuint(count_shapes(fixture, SW_SHAPE_NUMBER), ==, 1);
    hover(fixture, "d4");
    type(fixture, "c5");
    g_assert_cmpuint(count_shapes(fixture, SW_SHAPE_NUMBER), ==, 1);
    type(fixture, " ");
    assert_moves(fixture, "a7c5");
    assert_description(fixture, "c5", "");

    advice.candidates[0].line[0] = sw_move_to(point_named(fixture, "b6"));
    advice.instead_of_last_move = TRUE;
    sw_board_set_advice(fixture->board, &advice);
    click(fixture, "b6");
    assert_cell_name(fixture, "b6", "B6, black stone, last move");
    assert_cell_name(fixture, "c5", "C5, empty");

    sw_game_step(fixture->game, -1);
    sw_board_set_advice(fixture->board, &(SwAdvice){.hides_next_moves = TRUE});
    g_assert_cmpuint(count_shapes(fixture, SW_SHAPE_NEXT_MOVE), ==, 0);
    sw_board_set_advice(fixture->board, NULL);
    g_assert_cmpuint(count_shapes(fixture, SW_SHAPE_NEXT_MOVE), ==, 1);
}

static void test_flips(Fixture *fixture, gconstpointer data)
{
    type(fixture, "a7a5 a1a3 f2 b3 ");
    hover(fixture, "a4");
    g_assert_cmpuint(count_shapes(fixture, SW_SHAPE_FLIP), ==, 0);
    sw_board_set_shows_flips(fixture->board, TRUE);
    g_assert_cmpuint(count_shapes(fixture, SW_SHAPE_FLIP), ==, 2);
    assert_description(fixture, "a4", "flips 2 stones");
    hover(fixture, "a6");
    g_assert_cmpuint(count_shapes(fixture, SW_SHAPE_FLIP), ==, 0);
}

static void tap(Fixture *fixture, const char *name, guint32 time)
{
    SwSpot spot = spot_of(fixture, name);
    fixture->board->press = (SwPress){spot, time, .by_finger = TRUE};
    g_signal_emit_by_name(controller_of(fixture, GTK_TYPE_GESTURE_CLICK), "released", 1, spot.x, spot.y);
}

static void test_small_points_take_two_taps(Fixture *fixture, gconstpointer data)
{
    tap(fixture, "d4", 1000);
    tap(fixture, "d5", 2000);
    assert_moves(fixture, "");
    g_assert_cmpstr(gtk_label_get_text(GTK_LABEL(fixture->board->prompt)), ==, "D5 — tap again");
    g_assert_cmpuint(count_shapes(fixture, SW_SHAPE_GUIDE), ==, 36);
    tap(fixture, "d5", 2100);
    assert_moves(fixture, "d5");
    g_assert_false(gtk_widget_get_visible(fixture->board->prompt));
    click(fixture, "q16");
    assert_moves(fixture, "d5 q16");
}

static void test_large_points_take_one_tap(Fixture *fixture, gconstpointer data)
{
    tap(fixture, "b6", 1000);
    assert_moves(fixture, "b6");
}

static void test_other_scripts(Fixture *fixture, gconstpointer data)
{
    type(fixture, "ｈ８\u3000９，９ Ｇ7 1、2 a٣ ");
    assert_moves(fixture, "h8 i9 g7 a2 a3");
    g_assert_false(hold_key(fixture, gdk_unicode_to_keyval(0x68cb), 0));
}

static void test_right_to_left(Fixture *fixture, gconstpointer data)
{
    gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
    GtkWidget *board = GTK_WIDGET(fixture->board);
    gtk_widget_get_preferred_size(board, NULL, &(GtkRequisition){0});
    gtk_widget_allocate(board, 500, 500, -1, NULL);
    graphene_rect_t box;
    g_assert_true(gtk_widget_compute_bounds(GTK_WIDGET(fixture->board->cells[0]), board, &box));
    g_assert_cmpfloat(box.origin.x, <, 50);
    g_assert_cmpfloat(spot_of(fixture, "a1").x, <, 50);
    press_key(fixture, GDK_KEY_Right);
    type(fixture, " ");
    assert_moves(fixture, "i8");
    gtk_widget_set_default_direction(GTK_TEXT_DIR_LTR);
}

static void test_desktop_settings(Fixture *fixture, gconstpointer data)
{
    GtkSettings *settings = gtk_settings_get_default();
    g_object_set(settings, "gtk-xft-dpi", 96 * 1024, "gtk-enable-animations", FALSE, NULL);
    double usual_size = sw_board_fit(fixture->board)->text_size;
    g_object_set(settings, "gtk-xft-dpi", 144 * 1024, NULL);
    g_assert_cmpfloat(sw_board_fit(fixture->board)->text_size, >, usual_size * 1.4);
    gtk_settings_reset_property(settings, "gtk-xft-dpi");

    g_settings_set_boolean(sw_settings(), "play-sounds", FALSE);
    gtk_window_present(GTK_WINDOW(fixture->window));
    SW_TEST_WAIT_UNTIL(gtk_widget_get_mapped(GTK_WIDGET(fixture->board)));
    type(fixture, "h8 ");
    g_assert_cmpint(fixture->board->motion.end, ==, 0);
    g_object_set(settings, "gtk-enable-animations", TRUE, NULL);
#if GTK_CHECK_VERSION(4, 22, 0)
    g_object_set(settings, "gtk-interface-reduced-motion", 1, NULL);
    type(fixture, "a1 ");
    g_assert_cmpint(fixture->board->motion.end, ==, 0);
    gtk_settings_reset_property(settings, "gtk-interface-reduced-motion");
#endif
    type(fixture, "h9 ");
    g_assert_cmpint(fixture->board->motion.end, >, 0);
}

static SwSound sound_of(Fixture *fixture, const char *keys)
{
    SwScene before = fixture->board->scene;
    type(fixture, keys);
    return sw_sound_between(&before, &fixture->board->scene);
}

static void test_go_sounds(Fixture *fixture, gconstpointer data)
{
    g_assert_cmpint(sound_of(fixture, "a2 a1 "), ==, SW_SOUND_STONE);
    g_assert_cmpint(sound_of(fixture, "b1 "), ==, SW_SOUND_CAPTURE);
    g_assert_cmpint(sound_of(fixture, "pass "), ==, SW_SOUND_NONE);
}

static void test_ataxx_sounds(Fixture *fixture, gconstpointer data)
{
    g_assert_cmpint(sound_of(fixture, "a7a5 "), ==, SW_SOUND_STONE);
    g_assert_cmpint(sound_of(fixture, "a1a3 "), ==, SW_SOUND_STONE);
    g_assert_cmpint(sound_of(fixture, "a4 "), ==, SW_SOUND_FLIP);
}

/* Between two times, in milliseconds. */
static int loudest(GBytes *sound, gsize from, gsize to)
{
    gsize size = 0;
    const gint16 *samples = g_bytes_get_data(sound, &size);
    int peak = 0;
    for (gsize i = from * SW_SYNTH_RATE / 1000; i < MIN(size / 2, to * SW_SYNTH_RATE / 1000); i++)
        peak = MAX(peak, ABS(samples[i]));
    return peak;
}

static void test_synth(void)
{
    for (SwSound kind = SW_SOUND_STONE; kind <= SW_SOUND_FLIP; kind++) {
        g_autoptr(GBytes) sound = sw_synth_render(kind, kind);
        gsize length = g_bytes_get_size(sound) / 2 * 1000 / SW_SYNTH_RATE;
        g_assert_cmpint(loudest(sound, 0, 30), >, 10000);
        g_assert_cmpint(loudest(sound, 0, length), <, 20000);
        g_assert_cmpint(loudest(sound, 150, length) > 2000, ==, kind != SW_SOUND_STONE);
        /* A sound that is cut off clicks. */
        g_assert_cmpint(loudest(sound, length - 2, length), <, 20);
    }
}

static guint count_cards(GtkWidget *widget)
{
    guint count = gtk_widget_has_css_class(widget, "help-card");
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        count += count_cards(child);
    return count;
}

static void test_help(void)
{
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        GtkWindow *window = sw_help_window_new(variant == sw_variants() ? NULL : *variant);
        guint help_cards = 0;
        while ((*variant)->help_cards[help_cards])
            help_cards++;
        g_assert_cmpuint(count_cards(GTK_WIDGET(window)), ==, help_cards + 1);
        GtkRequisition least;
        gtk_widget_get_preferred_size(GTK_WIDGET(window), &least, NULL);
        g_assert_true(least.width <= 360 && least.height <= 600);
        gtk_window_destroy(window);
    }
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    g_setenv("GTK_A11Y", "test", TRUE);
    adw_init();
    g_test_add("/board/keys", Fixture, "gomoku", set_up, test_keys, tear_down);
    g_test_add("/board/clicks", Fixture, "gomoku", set_up, test_clicks, tear_down);
    g_test_add("/board/origins", Fixture, "ataxx", set_up, test_origins, tear_down);
    g_test_add("/board/clones", Fixture, "ataxx-clone", set_up, test_clones, tear_down);
    g_test_add("/board/counting", Fixture, "go", set_up, test_counting, tear_down);
    g_test_add("/board/handlers", Fixture, "go", set_up, test_handlers, tear_down);
    g_test_add("/board/another-game", Fixture, "go", set_up, test_another_game, tear_down);
    g_test_add("/board/capturing", Fixture, "go", set_up, test_capturing, tear_down);
    g_test_add("/board/flipping", Fixture, "ataxx", set_up, test_flipping, tear_down);
    g_test_add("/board/settings", Fixture, "renju", set_up, test_settings, tear_down);
    g_test_add("/board/turning", Fixture, "gomoku", set_up, test_turning, tear_down);
    g_test_add("/board/advice", Fixture, "ataxx", set_up, test_advice, tear_down);
    g_test_add("/board/flips", Fixture, "ataxx", set_up, test_flips, tear_down);
    g_test_add("/board/small-points-take-two-taps", Fixture, "go", set_up, test_small_points_take_two_taps,
               tear_down);
    g_test_add("/board/large-points-take-one-tap", Fixture, "ataxx", set_up, test_large_points_take_one_tap,
               tear_down);
    g_test_add("/board/other-scripts", Fixture, "gomoku", set_up, test_other_scripts, tear_down);
    g_test_add("/board/right-to-left", Fixture, "gomoku", set_up, test_right_to_left, tear_down);
    g_test_add("/board/desktop-settings", Fixture, "gomoku", set_up, test_desktop_settings, tear_down);
    g_test_add("/board/go-sounds", Fixture, "go", set_up, test_go_sounds, tear_down);
    g_test_add("/board/ataxx-sounds", Fixture, "ataxx", set_up, test_ataxx_sounds, tear_down);
    g_test_add_func("/board/synth", test_synth);
    g_test_add_func("/board/help", test_help);
    return g_test_run();
}
