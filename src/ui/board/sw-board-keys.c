/* The keyboard. The board has no input context, so an input method leaves its keys alone. */
#include "sw-board-private.h"

#include <glib/gi18n.h>

#define COMMAND_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)
#define LONGEST_TYPED 12
#define IDEOGRAPHIC_COMMA 0x3001

static gboolean parse_typed(SwBoard *self, SwMove *move)
{
    const SwConfig *config = &self->scene.config;
    *move = SW_PASS;
    return sw_point_parse(config, self->typed->str, &move->to) ||
           sw_move_parse(config, self->typed->str, move);
}

static void show_typed(SwBoard *self)
{
    SwMove move;
    gboolean complete = self->typed->len > 0 && parse_typed(self, &move);
    if (complete && !sw_move_is_pass(move))
        sw_board_focus_point(self, move.to);
    /* Translators: %s is a coordinate that is being typed, such as H8. */
    g_autofree char *text = g_strdup_printf(complete ? _("%s — press Enter") : "%s…", self->typed->str);
    sw_board_prompt(self, self->typed->len > 0 ? text : NULL);
}

void sw_board_clear_prompt(SwBoard *self)
{
    g_string_truncate(self->typed, 0);
    sw_board_touch(self, SW_NO_POINT);
    sw_board_prompt(self, NULL);
}

static void submit_typed(SwBoard *self)
{
    SwMove move;
    gboolean understood = parse_typed(self, &move);
    g_autofree char *typed = g_strdup(self->typed->str);
    sw_board_clear_prompt(self);

    if (understood && !sw_move_is_pass(move) && move.from == SW_NO_POINT) {
        sw_board_activate_point(self, move.to);
    } else if (understood && !self->picking) {
        sw_board_try_move(self, move);
    } else {
        g_autofree char *text = g_strdup_printf(_("“%s” is not a point on this board"), typed);
        sw_board_notice(self, text);
    }
}

/* Full-width forms, and the digits of any script, count as the ASCII ones. Returns 0 for the rest. */
static char to_ascii(guint keyval)
{
    gunichar character = gdk_keyval_to_unicode(keyval), plain[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    if (keyval == GDK_KEY_KP_Decimal || character == IDEOGRAPHIC_COMMA)
        return ',';
    if (g_unichar_isdigit(character))
        return (char)('0' + g_unichar_digit_value(character));
    if (g_unichar_fully_decompose(character, TRUE, plain, G_N_ELEMENTS(plain)) != 1 || plain[0] > 127)
        return 0;
    return (char)plain[0];
}

/* In a layout of another script, a key stands for the Latin letter that it has in any other layout. */
static char read_key(SwBoard *self, guint keyval, guint keycode)
{
    char character = to_ascii(keyval);
    g_autofree GdkKeymapKey *keys = NULL;
    g_autofree guint *keyvals = NULL;
    int count = 0;
    if (!character && keycode && g_unichar_isalpha(gdk_keyval_to_unicode(keyval)))
        gdk_display_map_keycode(gtk_widget_get_display(GTK_WIDGET(self)), keycode, &keys, &keyvals, &count);
    for (int i = 0; i < count && !character; i++)
        if (keys[i].level == 0 && g_ascii_isalpha(to_ascii(keyvals[i])))
            character = to_ascii(keyvals[i]);
    return character;
}

static gboolean type_key(SwBoard *self, guint keyval, guint keycode)
{
    char character = read_key(self, keyval, keycode);
    if (!g_ascii_isalnum(character) && !((character == ',' || character == '-') && self->typed->len > 0))
        return FALSE;
    sw_board_touch(self, SW_NO_POINT);
    if (self->typed->len < LONGEST_TYPED)
        g_string_append_c(self->typed, g_ascii_toupper(character));
    show_typed(self);
    return TRUE;
}

static gboolean move_focus(SwBoard *self, int right, int down)
{
    sw_board_clear_prompt(self);
    sw_board_focus_point(self, sw_layout_step(sw_board_fit(self), self->current, right, down));
    return TRUE;
}

static gboolean confirm(SwBoard *self, guint keyval)
{
    if (self->held_key == keyval)
        return TRUE;
    self->held_key = keyval;
    if (self->typed->len > 0)
        submit_typed(self);
    else
        sw_board_activate_point(self, self->current);
    return TRUE;
}

static gboolean cancel(SwBoard *self)
{
    if (self->typed->len == 0 && self->selected == SW_NO_POINT && self->touched == SW_NO_POINT)
        return FALSE;
    sw_board_clear_prompt(self);
    sw_board_select(self, SW_NO_POINT);
    return TRUE;
}

static gboolean erase(SwBoard *self)
{
    if (self->typed->len == 0)
        return FALSE;
    g_string_truncate(self->typed, self->typed->len - 1);
    show_typed(self);
    return TRUE;
}

static gboolean handle_key(SwBoard *self, guint keyval, guint keycode)
{
    switch (keyval) {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
        return move_focus(self, -1, 0);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
        return move_focus(self, 1, 0);
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
        return move_focus(self, 0, -1);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
        return move_focus(self, 0, 1);
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_ISO_Enter:
    case GDK_KEY_Linefeed:
        return confirm(self, keyval);
    case GDK_KEY_Escape:
        return cancel(self);
    case GDK_KEY_BackSpace:
        return erase(self);
    default:
        return to_ascii(keyval) == ' ' ? confirm(self, keyval) : type_key(self, keyval, keycode);
    }
}

static gboolean on_key_pressed(SwBoard *self, guint keyval, guint keycode, GdkModifierType state)
{
    SwPoint before = self->current;
    if (!self->game || state & COMMAND_MODIFIERS || !handle_key(self, keyval, keycode))
        return FALSE;
    if (!(self->game && self->takes_areas && state & GDK_SHIFT_MASK && self->typed->len == 0))
        self->anchor = SW_NO_POINT;
    else if (self->anchor == SW_NO_POINT && self->current != before)
        self->anchor = before;
    if (self->anchor != SW_NO_POINT)
        g_signal_emit_by_name(self, "area-chosen", self->anchor, self->current);
    sw_board_set_keyboard_in_use(self, TRUE);
    return TRUE;
}

/* A coordinate can be begun wherever the focus is, unless that has a use for the key or is in a menu. */
static gboolean on_window_key_pressed(SwBoard *self, guint keyval, guint keycode, GdkModifierType state)
{
    GtkWidget *widget = GTK_WIDGET(self), *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    if (!self->game || state & COMMAND_MODIFIERS || !gtk_widget_is_sensitive(widget) ||
        (focus && gtk_widget_get_native(focus) != gtk_widget_get_native(widget)) ||
        !type_key(self, keyval, keycode))
        return FALSE;
    sw_board_set_keyboard_in_use(self, TRUE);
    gtk_widget_grab_focus(widget);
    return TRUE;
}

static void on_map(SwBoard *self)
{
    self->window_keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(self->window_keys, "key-pressed", G_CALLBACK(on_window_key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), self->window_keys);
}

static void on_unmap(SwBoard *self)
{
    gtk_widget_remove_controller(gtk_event_controller_get_widget(self->window_keys), self->window_keys);
    self->window_keys = NULL;
}

static void on_key_released(SwBoard *self)
{
    self->held_key = 0;
}

static void on_focus_left(SwBoard *self)
{
    self->held_key = 0;
    if (self->prompt)
        sw_board_clear_prompt(self);
}

void sw_board_init_keys(SwBoard *self)
{
    g_object_connect(self, "signal::map", on_map, NULL, "signal::unmap", on_unmap, NULL, NULL);
    GtkEventController *keys = gtk_event_controller_key_new(), *focus = gtk_event_controller_focus_new();
    g_object_connect(keys, "swapped-signal::key-pressed", on_key_pressed, self,
                     "swapped-signal::key-released", on_key_released, self, NULL);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_left), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}
