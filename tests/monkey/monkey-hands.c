#include "monkey.h"

#include "sw-board.h"

#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

#define MOST_TURNS 200

static Display *screen;

void hands_open(void)
{
    screen = gdk_x11_display_get_xdisplay(gdk_display_get_default());
    XAutoRepeatOff(screen);
}

static Window x_window_of(GtkNative *native)
{
    return gdk_x11_surface_get_xid(gtk_native_get_surface(native));
}

void hands_focus(GtkWindow *window)
{
    gdk_x11_display_error_trap_push(gdk_display_get_default());
    XRaiseWindow(screen, x_window_of(GTK_NATIVE(window)));
    XSetInputFocus(screen, x_window_of(GTK_NATIVE(window)), RevertToParent, CurrentTime);
    gdk_x11_display_error_trap_pop_ignored(gdk_display_get_default());
}

static void send_key(KeySym key, gboolean down)
{
    XTestFakeKeyEvent(screen, XKeysymToKeycode(screen, key), down, CurrentTime);
}

static void send_modifiers(GdkModifierType modifiers, gboolean down)
{
    if (modifiers & GDK_CONTROL_MASK)
        send_key(GDK_KEY_Control_L, down);
    if (modifiers & GDK_SHIFT_MASK)
        send_key(GDK_KEY_Shift_L, down);
    if (modifiers & GDK_ALT_MASK)
        send_key(GDK_KEY_Alt_L, down);
}

void hands_press(const char *key)
{
    guint value = 0;
    GdkModifierType modifiers = 0;
    g_assert_true(gtk_accelerator_parse(key, &value, &modifiers));
    send_modifiers(modifiers, TRUE);
    send_key(value, TRUE);
    send_key(value, FALSE);
    send_modifiers(modifiers, FALSE);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the widgets are */
static void list_targets(GtkWidget *widget, GPtrArray *targets)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget) || GTK_IS_WINDOW_CONTROLS(widget))
        return;
    if (SW_IS_BOARD(widget)) {
        for (guint weight = 0; weight < 12; weight++)
            g_ptr_array_add(targets, widget);
        return;
    }
    if (gtk_widget_get_focusable(widget))
        g_ptr_array_add(targets, widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        list_targets(child, targets);
}

const char *hands_click(GtkWindow *window, SwRandom *random)
{
    static const guint buttons[] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 3, 4, 5};
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    g_ptr_array_add(targets, window);
    list_targets(GTK_WIDGET(window), targets);
    GtkWidget *widget = targets->pdata[sw_random_below(random, targets->len)];
    GtkNative *native = gtk_widget_get_native(widget);

    double x = sw_random_below(random, (guint)MAX(gtk_widget_get_width(widget), 1));
    double y = sw_random_below(random, (guint)MAX(gtk_widget_get_height(widget), 1));
    double left = 0, top = 0;
    gtk_widget_translate_coordinates(widget, GTK_WIDGET(native), x, y, &x, &y);
    gtk_native_get_surface_transform(native, &left, &top);
    XWarpPointer(screen, None, x_window_of(native), 0, 0, 0, 0, (int)(left + x), (int)(top + y));
    guint button = buttons[sw_random_below(random, G_N_ELEMENTS(buttons))];
    XTestFakeButtonEvent(screen, button, True, CurrentTime);
    XTestFakeButtonEvent(screen, button, False, CurrentTime);
    const char *type = G_OBJECT_TYPE_NAME(widget);
    /* GTK 4.8 finishes a turn of the wheel 50 ms later, and complains if its window has gone by then. */
    if (button > 3) {
        hands_wait(0);
        hands_wait(60);
    }
    return type;
}

static void raise_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

void hands_wait(guint milliseconds)
{
    XSync(screen, False);
    gboolean done = milliseconds == 0;
    if (!done)
        g_timeout_add_once(milliseconds, raise_flag, &done);
    while (!done)
        g_main_context_iteration(NULL, TRUE);
    for (guint turns = 0; turns < MOST_TURNS && g_main_context_iteration(NULL, FALSE);)
        turns++;
}
