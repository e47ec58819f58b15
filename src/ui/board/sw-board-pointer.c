/* The pointer, the finger and the wheel. */
#include "sw-board-private.h"

#include <glib/gi18n.h>
#include <math.h>

#define FINGER_SIZE 40 /* in logical pixels */
#define TOUCHPAD_PIXELS_PER_STEP 24

static SwPoint point_near(SwBoard *self, SwSpot spot)
{
    if (!self->game)
        return SW_NO_POINT;
    const SwLayout *layout = sw_board_fit(self);
    return sw_layout_point_near(layout, (SwSpot){spot.x * layout->scale, spot.y * layout->scale});
}

/* Whether the hand only shook between two spots. */
static gboolean are_close(SwBoard *self, SwSpot a, SwSpot b)
{
    const SwLayout *layout = sw_board_fit(self);
    return hypot(a.x - b.x, a.y - b.y) * layout->scale < layout->cell * 0.6;
}

void sw_board_set_keyboard_in_use(SwBoard *self, gboolean in_use)
{
    if (self->keyboard_in_use != in_use)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->keyboard_in_use = in_use;
}

static void drag_area(SwBoard *self, SwSpot spot)
{
    SwPoint from = point_near(self, self->press.spot), to = point_near(self, spot);
    if (self->takes_areas && !self->picking && from != SW_NO_POINT && to != SW_NO_POINT && from != to &&
        !are_close(self, spot, self->press.spot) && !sw_board_can_select(self, from))
        g_signal_emit_by_name(self, "area-chosen", from, to);
}

static void on_motion(SwBoard *self, double x, double y)
{
    SwPoint point = point_near(self, (SwSpot){x, y});
    if (self->is_pressed)
        drag_area(self, (SwSpot){x, y});
    /* GTK also reports a pointer that lies still, which must not take the ghost from the keyboard. */
    if (point != self->pointed && self->pointed != SW_NO_POINT && self->typed->len == 0)
        sw_board_set_keyboard_in_use(self, FALSE);
    sw_board_point_at(self, point);
}

static void on_leave(SwBoard *self)
{
    sw_board_point_at(self, SW_NO_POINT);
}

static void on_pressed(SwBoard *self, int count, double x, double y, GtkEventController *gesture)
{
    GdkEvent *event = gtk_event_controller_get_current_event(gesture);
    gboolean by_finger = event && gdk_event_get_event_type(event) == GDK_TOUCH_BEGIN;
    self->press = (SwPress){{x, y}, gtk_event_controller_get_current_event_time(gesture), by_finger};
    self->is_pressed = self->awaits_release = TRUE;
    self->anchor = SW_NO_POINT;
}

static void on_let_go(SwBoard *self)
{
    self->is_pressed = FALSE;
}

/* GTK's own count allows a hand only a few pixels, and starts again when a dialog comes between. */
static gboolean is_second_click(SwBoard *self)
{
    int interval;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time", &interval, NULL);
    return self->last_click.time && self->press.time - self->last_click.time <= (guint32)interval &&
           are_close(self, self->press.spot, self->last_click.spot);
}

void sw_board_touch(SwBoard *self, SwPoint point)
{
    if (self->touched == point)
        return;
    self->touched = point;
    g_autofree char *text = NULL;
    if (point != SW_NO_POINT) {
        /* Translators: %s is a point that was touched, such as H8. */
        text = g_strdup_printf(_("%s — tap again"), sw_point_label(&self->scene.config, point).text);
    }
    sw_board_prompt(self, text);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* A finger hides a small point, and has no other way to look at a candidate's line. */
static gboolean needs_confirming(SwBoard *self, SwPoint point)
{
    const SwLayout *layout = sw_board_fit(self);
    gboolean acts = self->picking || sw_board_judge_point(self, point).verdict != SW_ILLEGAL;
    return self->press.by_finger &&
           (sw_board_advised_at(self, point) || (acts && layout->cell < FINGER_SIZE * layout->scale));
}

static void click(SwBoard *self, SwPoint point, SwPoint touched)
{
    gboolean doubled = is_second_click(self);
    if (!doubled && point != touched && needs_confirming(self, point)) {
        sw_board_touch(self, point);
        return;
    }
    self->last_click = self->press;
    if (!doubled)
        sw_board_activate_point(self, point);
}

static void on_released(SwBoard *self, int count, double x, double y, GtkEventController *gesture)
{
    SwSpot spot = {x, y};
    SwPoint pressed = point_near(self, self->press.spot), released = point_near(self, spot);
    SwPoint touched = self->touched;
    self->awaits_release = FALSE;
    sw_board_clear_prompt(self);
    if (self->press.by_finger)
        sw_board_point_at(self, SW_NO_POINT);
    if (pressed == SW_NO_POINT)
        return;
    sw_board_set_keyboard_in_use(self, FALSE);
    sw_board_focus_point(self, pressed);

    if (released == pressed || are_close(self, spot, self->press.spot))
        click(self, pressed, touched);
    else if (released != SW_NO_POINT && sw_board_can_select(self, pressed))
        sw_board_try_move(self, (SwMove){released, pressed});
    else if (released != SW_NO_POINT && self->picking)
        g_signal_emit_by_name(self, "span-picked", pressed, released);
    else
        drag_area(self, spot);
}

/* GTK sometimes ends the gesture in the middle of a quick click, and then takes its release for a stray. */
static void on_unpaired_release(SwBoard *self, double x, double y, guint button, GdkEventSequence *sequence,
                                GtkEventController *gesture)
{
    if (self->awaits_release && !self->press.by_finger && button == GDK_BUTTON_PRIMARY &&
        are_close(self, (SwSpot){x, y}, self->press.spot))
        on_released(self, 1, x, y, gesture);
    self->awaits_release = FALSE;
}

static gboolean on_scroll(SwBoard *self, double dx, double dy, GtkEventControllerScroll *controller)
{
    if (!self->game)
        return FALSE;
    if (gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_SURFACE)
        dy /= TOUCHPAD_PIXELS_PER_STEP;
    self->scrolled = dy * self->scrolled < 0 ? dy : self->scrolled + dy;
    int steps = (int)self->scrolled;
    self->scrolled -= steps;
    if (steps)
        sw_game_step(self->game, steps);
    return TRUE;
}

void sw_board_init_pointer(SwBoard *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *clicks = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_object_connect(motion, "swapped-signal::enter", on_motion, self, "swapped-signal::motion", on_motion,
                     self, "swapped-signal::leave", on_leave, self, NULL);
    g_object_connect(clicks, "swapped-signal::pressed", on_pressed, self, "swapped-signal::released",
                     on_released, self, "swapped-signal::end", on_let_go, self, NULL);
    g_signal_connect_swapped(clicks, "unpaired-release", G_CALLBACK(on_unpaired_release), self);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    gtk_widget_add_controller(GTK_WIDGET(self), clicks);
    gtk_widget_add_controller(GTK_WIDGET(self), wheel);
}
