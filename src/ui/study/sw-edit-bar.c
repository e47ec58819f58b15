#include "sw-edit-bar.h"

#include "sw-follow.h"
#include "sw-stone-icon.h"

#include <glib/gi18n.h>

typedef enum {
    TOOL_MOVE,
    TOOL_STONE,
    TOOL_MARK,
    /* These are in a menu. */
    TOOL_POINTS,
    TOOL_LINE,
    TOOL_ARROW,
    TOOL_VIEW,
} ToolKind;

typedef struct {
    const char *name, *title;
    const char *icon; /* NULL for a stone of the colour */
    ToolKind kind;
    SwColor color;
    SwMarkKind mark;
    SwPointList list;
} Tool;

static const Tool tools[] = {
    {"move", N_("Play Moves"), "sw-move-symbolic", TOOL_MOVE},
    {"black", N_("Place Black Stones"), NULL, TOOL_STONE, SW_BLACK},
    {"white", N_("Place White Stones"), NULL, TOOL_STONE, SW_WHITE},
    {"gap", N_("Place Gaps"), "sw-gap-symbolic", TOOL_STONE, SW_GAP},
    {"erase", N_("Remove Stones"), "edit-clear-symbolic", TOOL_STONE, SW_EMPTY},
    {"circle", N_("Circles"), "sw-circle-symbolic", TOOL_MARK, .mark = SW_MARK_CIRCLE},
    {"square", N_("Squares"), "sw-square-symbolic", TOOL_MARK, .mark = SW_MARK_SQUARE},
    {"triangle", N_("Triangles"), "sw-triangle-symbolic", TOOL_MARK, .mark = SW_MARK_TRIANGLE},
    {"cross", N_("Crosses"), "sw-cross-symbolic", TOOL_MARK, .mark = SW_MARK_CROSS},
    {"label", N_("Labels"), "sw-label-symbolic", TOOL_MARK, .mark = SW_MARK_LABEL},
    {"arrow", N_("_Arrows"), .kind = TOOL_ARROW},
    {"line", N_("_Lines"), .kind = TOOL_LINE},
    {"select", N_("_Selected Points"), .kind = TOOL_POINTS, .list = SW_POINTS_SELECTED},
    {"dim", N_("_Dimmed Points"), .kind = TOOL_POINTS, .list = SW_POINTS_DIMMED},
    {"black-territory", N_("_Black’s Territory"), .kind = TOOL_POINTS, .list = SW_POINTS_BLACK_TERRITORY},
    {"white-territory", N_("_White’s Territory"), .kind = TOOL_POINTS, .list = SW_POINTS_WHITE_TERRITORY},
    {"view", N_("_Part of the Board"), .kind = TOOL_VIEW},
};

struct _SwEditBar {
    AdwBin parent_instance;
    GtkBox *stone_tools, *mark_tools;
    GtkWidget *gap_button;
    GtkEditable *label_entry;
    GtkDropDown *to_move;
    GtkWidget *more_button;
    GMenu *more_tools;

    const Tool *tool;
    SwPoint first; /* of the two points that the tool needs, or SW_NO_POINT */
};

G_DEFINE_FINAL_TYPE(SwEditBar, sw_edit_bar, ADW_TYPE_BIN)

gboolean sw_edit_bar_is_picking(SwEditBar *self)
{
    return self->tool->kind != TOOL_MOVE;
}

/* A is followed by B, and 9 by 10; any other text stays. */
static void advance_label(SwEditBar *self, const char *label)
{
    guint64 number = 0;
    g_autofree char *next = NULL;
    if (g_ascii_string_to_unsigned(label, 10, 0, G_MAXINT, &number, NULL))
        next = g_strdup_printf("%u", (guint)number + 1);
    else if (g_ascii_isalpha(label[0]) && !label[1] && g_ascii_tolower(label[0]) != 'z')
        next = g_strdup_printf("%c", label[0] + 1);
    if (next)
        gtk_editable_set_text(self->label_entry, next);
}

static guint count_labels(SwEditBar *self)
{
    const GArray *marks = sw_game_get_cursor(sw_widget_get_game(self))->content.extras->marks;
    guint count = 0;
    for (guint i = 0; marks && i < marks->len; i++)
        count += g_array_index(marks, SwMark, i).kind == SW_MARK_LABEL;
    return count;
}

static void toggle_label(SwEditBar *self, SwPoint point)
{
    g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(self->label_entry)));
    const char *label = *typed ? typed : "A";
    guint before = count_labels(self);
    sw_game_toggle_mark(sw_widget_get_game(self), point, SW_MARK_LABEL, label);
    if (count_labels(self) > before)
        advance_label(self, label);
}

static void tell(SwEditBar *self, const char *text)
{
    g_signal_emit_by_name(sw_widget_get_session(self), "notice", text);
}

void sw_edit_bar_apply_span(SwEditBar *self, int from, int to)
{
    g_return_if_fail(SW_IS_EDIT_BAR(self) && sw_widget_get_game(self));
    SwMove way = {(SwPoint)to, (SwPoint)from};
    self->first = SW_NO_POINT;
    tell(self, NULL);
    if (self->tool->kind == TOOL_VIEW && from != to)
        sw_game_set_view(sw_widget_get_game(self), sw_area_between(way.from, way.to));
    else if (self->tool->kind >= TOOL_LINE && from != to)
        sw_game_toggle_stroke(sw_widget_get_game(self), (SwStroke){way, self->tool->kind == TOOL_ARROW});
}

static void take_end(SwEditBar *self, SwPoint point)
{
    const SwConfig *config = sw_game_get_config(sw_widget_get_game(self));
    if (sw_config_contains(config, self->first)) {
        sw_edit_bar_apply_span(self, self->first, point);
        return;
    }
    self->first = point;
    g_autofree char *text =
        g_strdup_printf(_("From %s. Now choose the other end"), sw_point_label(config, point).text);
    tell(self, text);
}

static void show_whole_board(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    SwGame *game = sw_widget_get_game(self);
    if (game && sw_node_find_view(sw_game_get_cursor(game), sw_game_get_config(game)).width > 0)
        sw_game_set_view(game, (SwArea){0});
}

void sw_edit_bar_apply(SwEditBar *self, int point)
{
    g_return_if_fail(SW_IS_EDIT_BAR(self) && sw_widget_get_game(self));
    const Tool *tool = self->tool;
    if (tool->kind == TOOL_STONE) {
        gboolean already_there =
            sw_position_point(sw_game_get_position(sw_widget_get_game(self)), (SwPoint)point) == tool->color;
        sw_game_place(sw_widget_get_game(self), (SwPoint)point, already_there ? SW_EMPTY : tool->color);
    } else if (tool->kind == TOOL_POINTS) {
        sw_game_toggle_point(sw_widget_get_game(self), tool->list, (SwPoint)point);
    } else if (tool->kind >= TOOL_LINE) {
        take_end(self, (SwPoint)point);
    } else if (tool->mark == SW_MARK_LABEL) {
        toggle_label(self, (SwPoint)point);
    } else {
        sw_game_toggle_mark(sw_widget_get_game(self), (SwPoint)point, tool->mark, NULL);
    }
}

static void follow(SwEditBar *self, SwSession *session)
{
    SwGame *game = sw_session_get_game(session);
    if (!game)
        return;
    gboolean has_gaps = sw_game_get_config(game)->variant->has_gaps;
    gtk_widget_set_visible(self->gap_button, has_gaps);
    if (!has_gaps && self->tool->color == SW_GAP)
        gtk_widget_activate_action(GTK_WIDGET(self), "edit.tool", "s", "black");
    gtk_drop_down_set_selected(self->to_move, sw_side(sw_position_turn(sw_game_get_position(game)).color));
}

static void on_to_move_chosen(SwEditBar *self)
{
    if (sw_widget_get_game(self))
        sw_game_set_to_move(sw_widget_get_game(self),
                            gtk_drop_down_get_selected(self->to_move) == 0 ? SW_BLACK : SW_WHITE);
}

static void change_tool(GSimpleAction *action, GVariant *name, gpointer data)
{
    SwEditBar *self = data;
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++)
        if (g_str_equal(tools[i].name, g_variant_get_string(name, NULL)))
            self->tool = &tools[i];
    g_simple_action_set_state(action, name);
    gtk_widget_set_sensitive(GTK_WIDGET(self->label_entry), self->tool->mark == SW_MARK_LABEL);
    (self->tool->kind >= TOOL_POINTS ? gtk_widget_add_css_class
                                     : gtk_widget_remove_css_class)(self->more_button, "suggested-action");
    self->first = SW_NO_POINT;
    if (sw_widget_get_session(self))
        tell(self, self->tool->kind >= TOOL_LINE
                       ? _("Drag between two points, or choose one and then the other")
                       : NULL);
    g_signal_emit_by_name(self, "tool-changed");
}

static void sw_edit_bar_class_init(SwEditBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_signal_new("tool-changed", SW_TYPE_EDIT_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    sw_widget_class_follow_session(widget_class, G_CALLBACK(follow));
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-edit-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, SwEditBar, stone_tools);
    gtk_widget_class_bind_template_child(widget_class, SwEditBar, mark_tools);
    gtk_widget_class_bind_template_child(widget_class, SwEditBar, label_entry);
    gtk_widget_class_bind_template_child(widget_class, SwEditBar, to_move);
    gtk_widget_class_bind_template_child(widget_class, SwEditBar, more_button);
    gtk_widget_class_bind_template_child(widget_class, SwEditBar, more_tools);
    gtk_widget_class_bind_template_callback(widget_class, on_to_move_chosen);
}

static void prepend_tool(SwEditBar *self, const Tool *tool)
{
    if (tool->kind >= TOOL_POINTS) {
        g_autofree char *action = g_strconcat("edit.tool::", tool->name, NULL);
        g_menu_prepend(self->more_tools, _(tool->title), action);
        return;
    }
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "tooltip-text", _(tool->title), "action-target",
                                     g_variant_new_string(tool->name), "action-name", "edit.tool", NULL);
    gtk_button_set_child(GTK_BUTTON(button),
                         tool->icon ? gtk_image_new_from_icon_name(tool->icon)
                                    : g_object_new(SW_TYPE_STONE_ICON, "color", tool->color, "size", 18,
                                                   "valign", GTK_ALIGN_CENTER, NULL));
    gtk_widget_add_css_class(button, "image-button");
    gtk_box_prepend(tool->kind == TOOL_MARK ? self->mark_tools : self->stone_tools, button);
    if (tool->color == SW_GAP)
        self->gap_button = button;
}

static void sw_edit_bar_init(SwEditBar *self)
{
    static const GActionEntry entries[] = {{"tool", NULL, "s", "'black'", change_tool},
                                           {"whole-board", show_whole_board}};
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "edit", G_ACTION_GROUP(actions));
    self->tool = &tools[1];
    self->first = SW_NO_POINT;
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = G_N_ELEMENTS(tools); i-- > 0;)
        prepend_tool(self, &tools[i]);
}
