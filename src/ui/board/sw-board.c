#include "sw-board-private.h"

#include "sw-compat.h"
#include "sw-settings.h"
#include "sw-sound.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define SMALLEST_SIZE 120
#define NATURAL_SIZE 600
#define LAST_FEW_MOVES 5

G_DEFINE_FINAL_TYPE(SwBoard, sw_board, GTK_TYPE_WIDGET)

enum {
    NOTICE,
    MOVE_CHOSEN,
    POINT_PICKED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

const SwLayout *sw_board_fit(SwBoard *self)
{
    SwView view = {
        .coordinates = self->shows_coordinates, .orientation = self->scene.orientation, .shown = self->shown};
    return sw_canvas_fit(self->canvas, &self->scene.config, view);
}

/* Choosing a move. */

void sw_board_notice(SwBoard *self, const char *text)
{
    g_signal_emit(self, signals[NOTICE], 0, text);
}

SwColor sw_board_side_to_move(SwBoard *self)
{
    return sw_position_turn(sw_game_get_position(self->game)).color;
}

/* Where moves name no origin, a selected stone only shows its own share of them. */
static SwJudgement judge(SwBoard *self, SwMove move)
{
    if (!self->scene.config.variant->moves_have_origin)
        move.from = SW_NO_POINT;
    return sw_game_judge(self->game, move);
}

SwJudgement sw_board_judge_point(SwBoard *self, SwPoint point)
{
    return judge(self, (SwMove){point, self->selected});
}

gboolean sw_board_is_target(SwBoard *self, SwPoint point)
{
    if (self->selected == SW_NO_POINT || sw_board_judge_point(self, point).verdict == SW_ILLEGAL)
        return FALSE;
    return self->scene.config.variant->moves_have_origin ||
           (ABS(sw_point_column(point) - sw_point_column(self->selected)) <= 1 &&
            ABS(sw_point_row(point) - sw_point_row(self->selected)) <= 1);
}

SwPointSet sw_board_find_flips(SwBoard *self, SwPoint point)
{
    if (!self->shows_flips || self->picking || !self->scene.config.variant->stones_flip)
        return (SwPointSet){0};
    SwJudgement judgement = sw_board_judge_point(self, point);
    if (judgement.verdict == SW_ILLEGAL)
        return (SwPointSet){0};
    return sw_scene_find_flips(sw_game_get_position(self->game), judgement.move);
}

gboolean sw_board_can_select(SwBoard *self, SwPoint point)
{
    const SwVariant *variant = self->scene.config.variant;
    return !self->picking && (variant->moves_have_origin || variant->stones_spread) &&
           sw_game_takes_moves(self->game) && self->scene.stones[point] == sw_board_side_to_move(self);
}

void sw_board_select(SwBoard *self, SwPoint point)
{
    if (self->selected == point)
        return;
    self->selected = point;
    sw_board_describe_cells(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean play_chosen_move(SwBoard *self, int to, int from)
{
    g_autoptr(GError) error = NULL;
    if (self->game && !sw_game_play(self->game, (SwMove){(SwPoint)to, (SwPoint)from}, &error))
        sw_board_notice(self, error->message);
    return TRUE;
}

void sw_board_try_move(SwBoard *self, SwMove move)
{
    SwJudgement judgement = judge(self, move);
    gboolean handled;
    if (judgement.verdict == SW_ILLEGAL)
        sw_board_notice(self, _(judgement.reason->text));
    else
        g_signal_emit(self, signals[MOVE_CHOSEN], 0, judgement.move.to, judgement.move.from, &handled);
}

const SwCandidate *sw_board_advised_at(SwBoard *self, SwPoint point)
{
    const SwCandidate *line =
        self->advice && self->selected == SW_NO_POINT ? sw_advice_scene_line(self->advice, point) : NULL;
    return line && line->line[0].to == point ? line : NULL;
}

/* A better move is tried from where it could have been played. */
static void follow_advice(SwBoard *self, SwMove move)
{
    if (self->advice->advice.instead_of_last_move)
        sw_game_step(self->game, -1);
    if (self->game)
        sw_board_try_move(self, move);
}

void sw_board_activate_point(SwBoard *self, SwPoint point)
{
    const SwCandidate *advised = sw_board_advised_at(self, point);
    if (self->picking)
        g_signal_emit(self, signals[POINT_PICKED], 0, point);
    else if (sw_game_is_counting(self->game))
        sw_game_toggle_dead(self->game, point);
    else if (advised)
        follow_advice(self, advised->line[0]);
    else if (point == self->selected)
        sw_board_select(self, SW_NO_POINT);
    else if (sw_board_can_select(self, point))
        sw_board_select(self, point);
    else
        sw_board_try_move(self, (SwMove){point, self->selected});
}

void sw_board_set_picking(SwBoard *self, gboolean picking)
{
    g_return_if_fail(SW_IS_BOARD(self));
    if (self->picking == picking)
        return;
    self->picking = picking;
    sw_board_select(self, SW_NO_POINT);
    sw_board_touch(self, SW_NO_POINT);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sw_board_set_takes_areas(SwBoard *self, gboolean takes_areas)
{
    self->takes_areas = takes_areas;
}

void sw_board_point_at(SwBoard *self, SwPoint point)
{
    if (self->pointed == point)
        return;
    self->pointed = point;
    sw_board_explain_aim(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* Following the game. */

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    SwBoard *self = SW_BOARD(widget);
    gtk_widget_queue_draw(widget);
    if (g_get_monotonic_time() < self->motion.end)
        return G_SOURCE_CONTINUE;
    self->tick = 0;
    return G_SOURCE_REMOVE;
}

static void animate_from(SwBoard *self, const SwScene *before)
{
    GtkWidget *widget = GTK_WIDGET(self);
    if (!sw_may_animate(widget))
        return;
    sw_motion_start(&self->motion, before, &self->scene, g_get_monotonic_time());
    if (!self->tick)
        self->tick = gtk_widget_add_tick_callback(widget, on_tick, NULL, NULL);
}

static void forget_advice(SwBoard *self)
{
    g_clear_pointer(&self->advice, sw_advice_scene_free);
}

static void add_next_moves(SwBoard *self, const SwNode *node)
{
    g_autoptr(GArray) moves = sw_game_list_book_moves(self->game);
    sw_scene_add_next_moves(&self->scene, node);
    for (guint i = 0; i < moves->len; i++) {
        const SwBookMove *known = &g_array_index(moves, SwBookMove, i);
        if (!sw_move_is_pass(known->move))
            sw_scene_add_book_move(&self->scene, known->move.to, known->mover, known->label,
                                   known->is_marked);
    }
}

static void read_scene(SwBoard *self)
{
    SwScene *scene = &self->scene;
    const SwPosition *position = sw_game_get_position(self->game);
    const SwNode *node = sw_game_get_cursor(self->game);
    if (self->advice && (node != self->advised_node || sw_position_hash(position) != self->advised_hash))
        forget_advice(self);

    SwConfig old = scene->config;
    SwOrientation orientation = scene->orientation;
    sw_scene_init(scene, position, node);
    scene->orientation = orientation;
    scene->shows_zone = !node->first_child && sw_game_takes_moves(self->game);
    sw_scene_add_marks(scene, node);
    if (self->numbered_moves > 0)
        sw_scene_add_numbers(scene, node, self->numbered_moves);
    if (self->shows_next_moves && !(self->advice && self->advice->advice.hides_next_moves))
        add_next_moves(self, node);
    if (!self->shows_fouls)
        scene->overlay.forbidden = (SwPointSet){0};
    self->shown_node = node;
    self->shown_index = sw_game_get_cursor_index(self->game);

    if (old.width != scene->config.width || old.height != scene->config.height) {
        self->selected = SW_NO_POINT;
        sw_board_create_cells(self, sw_point(scene->config.width / 2, scene->config.height / 2));
    }
    if (self->selected != SW_NO_POINT && !sw_board_can_select(self, self->selected))
        self->selected = SW_NO_POINT;
    sw_board_describe_cells(self);
    sw_board_explain_aim(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_game_changed(SwBoard *self)
{
    SwScene before = self->scene;
    int step = (int)sw_game_get_cursor_index(self->game) - (int)self->shown_index;
    if (step != 0) {
        self->selected = SW_NO_POINT;
        sw_board_touch(self, SW_NO_POINT);
    }
    if (step < 0)
        self->last_click.time = 0;
    read_scene(self);
    if (step == 1 && gtk_widget_get_mapped(GTK_WIDGET(self))) {
        animate_from(self, &before);
        if (g_settings_get_boolean(sw_settings(), "play-sounds"))
            sw_sound_play(sw_sound_between(&before, &self->scene));
    } else if (memcmp(before.stones, self->scene.stones, sizeof before.stones) != 0) {
        self->motion = (SwMotion){0};
    }
}

static void set_orientation(SwBoard *self, SwOrientation orientation)
{
    if (!self->game)
        return;
    self->scene.orientation = orientation;
    sw_board_clear_prompt(self);
    sw_board_create_cells(self, self->current);
    sw_board_describe_cells(self);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void on_transposed(SwBoard *self, guint symmetry)
{
    self->motion = (SwMotion){0};
    self->current = sw_config_turn(&self->scene.config, symmetry, self->current);
    set_orientation(self, sw_orientation_follow(self->scene.orientation, &self->scene.config, symmetry));
}

void sw_board_set_game(SwBoard *self, SwGame *game)
{
    g_return_if_fail(SW_IS_BOARD(self) && (!game || SW_IS_GAME(game)));
    if (self->game == game)
        return;
    if (self->game) {
        g_signal_handlers_disconnect_by_data(self->game, self);
        self->former_orientation = self->scene.orientation;
    }
    g_set_object(&self->game, game);
    forget_advice(self);
    self->scene = (SwScene){0};
    self->shown = (SwArea){0};
    self->selected = self->anchor = SW_NO_POINT;
    self->motion = (SwMotion){0};
    sw_board_clear_prompt(self);
    if (game) {
        g_signal_connect_swapped(game, "changed", G_CALLBACK(on_game_changed), self);
        g_signal_connect_swapped(game, "cursor-moved", G_CALLBACK(on_game_changed), self);
        g_signal_connect_swapped(game, "transposed", G_CALLBACK(on_transposed), self);
        read_scene(self);
    } else {
        sw_board_remove_cells(self);
    }
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

/* How it is shown. */

static void read_settings(SwBoard *self)
{
    GSettings *settings = sw_settings();
    g_autofree char *numbers = g_settings_get_string(settings, "move-numbers");
    self->numbered_moves = g_str_equal(numbers, "all")    ? G_MAXUINT
                           : g_str_equal(numbers, "last") ? LAST_FEW_MOVES
                                                          : 0;
    self->shows_coordinates = g_settings_get_boolean(settings, "show-coordinates");
    self->shows_fouls = g_settings_get_boolean(settings, "show-foul-marks");
    self->shows_next_moves = g_settings_get_boolean(settings, "show-next-moves");
}

static void on_setting_changed(SwBoard *self)
{
    read_settings(self);
    if (self->game)
        read_scene(self);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void sw_board_crop(SwBoard *self, SwArea shown)
{
    g_return_if_fail(SW_IS_BOARD(self));
    if (!self->game || memcmp(&shown, &self->shown, sizeof shown) == 0)
        return;
    self->shown = shown;
    if (!sw_area_has(shown, self->current))
        self->current = sw_point(shown.left + shown.width / 2, shown.top + shown.height / 2);
    set_orientation(self, self->scene.orientation);
}

void sw_board_carry_over(SwBoard *self, guint symmetry)
{
    if (self->game)
        set_orientation(self, sw_orientation_follow(self->former_orientation, &self->scene.config, symmetry));
}

void sw_board_rotate(SwBoard *self)
{
    g_return_if_fail(SW_IS_BOARD(self));
    set_orientation(self, sw_orientation_rotate(self->scene.orientation));
}

void sw_board_flip(SwBoard *self)
{
    g_return_if_fail(SW_IS_BOARD(self));
    set_orientation(self, sw_orientation_flip(self->scene.orientation));
}

SwOrientation sw_board_get_orientation(SwBoard *self)
{
    g_return_val_if_fail(SW_IS_BOARD(self), (SwOrientation){0});
    return self->scene.orientation;
}

void sw_board_set_shows_flips(SwBoard *self, gboolean shows_flips)
{
    g_return_if_fail(SW_IS_BOARD(self));
    if (self->shows_flips == shows_flips)
        return;
    self->shows_flips = shows_flips;
    sw_board_describe_cells(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sw_board_set_advice(SwBoard *self, const SwAdvice *advice)
{
    g_return_if_fail(SW_IS_BOARD(self) && (!advice || advice->candidate_count <= SW_MAX_ADVISED));
    if (!self->game || (!advice && !self->advice))
        return;
    forget_advice(self);
    if (advice) {
        const SwNode *node = sw_game_get_cursor(self->game);
        gboolean looks_back = advice->instead_of_last_move && node->parent && node->content.mover != SW_EMPTY;
        SwPosition *start = sw_game_dup_position_at(self->game, looks_back ? node->parent : node);
        if (looks_back)
            sw_position_set_to_move(start, node->content.mover);
        self->advice = sw_advice_scene_new(advice, start);
        self->advice->advice.instead_of_last_move = looks_back;
        self->advised_node = node;
        self->advised_hash = sw_position_hash(sw_game_get_position(self->game));
    }
    /* The coach may hear of a move first, and then the board's own turn is still to come. */
    if (self->shown_node == sw_game_get_cursor(self->game))
        read_scene(self);
}

static void sw_board_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                             int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = SMALLEST_SIZE;
    *natural = NATURAL_SIZE;
}

static void sw_board_dispose(GObject *object)
{
    SwBoard *self = SW_BOARD(object);
    sw_board_set_game(self, NULL);
    g_clear_pointer(&self->prompt, gtk_widget_unparent);
    G_OBJECT_CLASS(sw_board_parent_class)->dispose(object);
}

static void sw_board_finalize(GObject *object)
{
    SwBoard *self = SW_BOARD(object);
    sw_canvas_free(self->canvas);
    g_string_free(self->typed, TRUE);
    G_OBJECT_CLASS(sw_board_parent_class)->finalize(object);
}

static void sw_board_class_init(SwBoardClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    object_class->dispose = sw_board_dispose;
    object_class->finalize = sw_board_finalize;
    widget_class->measure = sw_board_measure;
    widget_class->size_allocate = sw_board_size_allocate;
    widget_class->snapshot = sw_board_snapshot;
    widget_class->focus = sw_board_focus;
    widget_class->grab_focus = sw_board_grab_focus;
    widget_class->set_focus_child = sw_board_set_focus_child;
    gtk_widget_class_set_css_name(widget_class, "board");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);

    signals[NOTICE] = g_signal_new("notice", SW_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_STRING);
    signals[MOVE_CHOSEN] = g_signal_new_class_handler(
        "move-chosen", SW_TYPE_BOARD, G_SIGNAL_RUN_LAST, G_CALLBACK(play_chosen_move),
        g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 2, G_TYPE_INT, G_TYPE_INT);
    signals[POINT_PICKED] = g_signal_new("point-picked", SW_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                         NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    g_signal_new("span-picked", SW_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_INT, G_TYPE_INT);
    g_signal_new("area-chosen", SW_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_INT, G_TYPE_INT);
}

static void sw_board_init(SwBoard *self)
{
    self->canvas = sw_canvas_new(GTK_WIDGET(self));
    self->pointed = self->selected = self->touched = SW_NO_POINT;
    self->typed = g_string_new(NULL);
    self->prompt =
        g_object_new(GTK_TYPE_LABEL, "visible", FALSE, "can-target", FALSE, "wrap", TRUE, "max-width-chars",
                     48, "css-classes", (const char *[]){"osd", "heading", "toolbar", NULL}, NULL);
    gtk_widget_set_parent(self->prompt, GTK_WIDGET(self));
    g_signal_connect_object(sw_settings(), "changed", G_CALLBACK(on_setting_changed), self,
                            G_CONNECT_SWAPPED);
    read_settings(self);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Board"), -1);
    sw_board_init_pointer(self);
    sw_board_init_keys(self);
}
