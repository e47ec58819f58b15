#include "sw-move-row.h"

#include "sw-coach-view.h"
#include "sw-stone-icon.h"
#include "sw-wording.h"

#include <glib/gi18n.h>

#define MOST_OTHERS 6

struct _SwMoveRow {
    GtkBox parent_instance;
    GtkLabel *number, *name, *grade, *others;
    SwStoneIcon *stone;
    GtkWidget *comment_sign, *fork_sign;

    GSignalGroup *game_signals;
    SwGame *game;
    SwPly *ply;
    gboolean brief;
};

G_DEFINE_FINAL_TYPE(SwMoveRow, sw_move_row, GTK_TYPE_BOX)

/* The first few moves that could stand in this one's place. */
static char *list_others(const SwNode *node, const SwConfig *config)
{
    GString *text = g_string_new(NULL);
    guint count = 0;
    for (const SwNode *other = node->parent ? node->parent->first_child : NULL; other && count < MOST_OTHERS;
         other = other->next_sibling) {
        g_autofree char *label = other == node ? NULL : sw_node_dup_label(other, config);
        if (label)
            g_string_append_printf(text, count++ ? "  %s" : "%s", label);
    }
    return g_string_free(text, FALSE);
}

/* The list's own row takes the focus, and GTK gives it no name. */
static void name_row(SwMoveRow *self)
{
    GtkWidget *row = gtk_widget_get_parent(GTK_WIDGET(self));
    const SwNode *node = sw_ply_get_node(self->ply);
    SwGrade grade = sw_node_any_grade(node);
    g_autofree char *number =
        g_strdup_printf(_("Move %u"), sw_game_get_shown_number(self->game, sw_ply_get_index(self->ply)));
    g_autofree char *move = sw_describe_move(node, sw_game_get_config(self->game));
    g_autofree char *name = move ? g_strdup_printf(_("%s: %s"), number, move) : sw_ply_dup_label(self->ply);
    if (row)
        gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       grade >= SW_GRADE_INACCURACY ? sw_grade_title(grade) : "", -1);
}

/* A list keeps some two hundred rows, most of which a review's progress leaves as they are. */
static void refresh_grade(SwMoveRow *self)
{
    SwGrade grade = sw_node_any_grade(sw_ply_get_node(self->ply));
    if (g_str_equal(gtk_label_get_text(self->grade), sw_grade_symbol(grade)))
        return;
    name_row(self);
    sw_label_show_grade(self->grade, grade);
    gtk_widget_set_visible(GTK_WIDGET(self->grade), grade >= SW_GRADE_INACCURACY);
}

static void refresh(SwMoveRow *self)
{
    const SwNode *node = sw_ply_get_node(self->ply);
    g_autofree char *number =
        g_strdup_printf("%u", sw_game_get_shown_number(self->game, sw_ply_get_index(self->ply)));
    const SwOpinion *opinion = sw_content_find_opinion(&node->content, SW_TOPIC_MOVE);
    g_autofree char *label = sw_ply_dup_label(self->ply);
    g_autofree char *name = g_strjoin(" ", label, opinion ? opinion->symbol : NULL, NULL);
    g_autofree char *title = sw_content_dup_text(&node->content, SW_TEXT_NAME);
    g_autofree char *others = list_others(node, sw_game_get_config(self->game));

    gtk_label_set_text(self->number, node->content.mover == SW_EMPTY ? "" : number);
    /* A narrow list has no room for a choice's name beside the empty number and stone. */
    gboolean is_indented = !self->brief || node->content.choice == SW_CHOICE_NONE;
    gtk_widget_set_visible(GTK_WIDGET(self->number), is_indented);
    gtk_widget_set_visible(GTK_WIDGET(self->stone), is_indented);
    gtk_label_set_text(self->name, name);
    gtk_label_set_text(self->others, title ? title : others);
    gtk_widget_set_visible(GTK_WIDGET(self->others), !self->brief && (title || *others));
    sw_stone_icon_set_color(self->stone, node->content.mover);
    gtk_widget_set_visible(self->comment_sign, !self->brief && node->content.extras->comment);
    gtk_widget_set_visible(self->fork_sign, !self->brief && *others);
    name_row(self);
    refresh_grade(self);
}

void sw_move_row_set_ply(SwMoveRow *self, SwGame *game, SwPly *ply)
{
    self->game = game;
    g_set_object(&self->ply, ply);
    g_signal_group_set_target(self->game_signals, game);
    if (ply)
        refresh(self);
}

void sw_move_row_set_brief(SwMoveRow *self, gboolean brief)
{
    self->brief = brief;
}

static void dispose(GObject *object)
{
    SwMoveRow *self = SW_MOVE_ROW(object);
    g_clear_object(&self->game_signals);
    g_clear_object(&self->ply);
    G_OBJECT_CLASS(sw_move_row_parent_class)->dispose(object);
}

static void sw_move_row_class_init(SwMoveRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(SW_TYPE_STONE_ICON);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-move-row.ui");
    gtk_widget_class_bind_template_child(widget_class, SwMoveRow, number);
    gtk_widget_class_bind_template_child(widget_class, SwMoveRow, stone);
    gtk_widget_class_bind_template_child(widget_class, SwMoveRow, name);
    gtk_widget_class_bind_template_child(widget_class, SwMoveRow, grade);
    gtk_widget_class_bind_template_child(widget_class, SwMoveRow, others);
    gtk_widget_class_bind_template_child(widget_class, SwMoveRow, comment_sign);
    gtk_widget_class_bind_template_child(widget_class, SwMoveRow, fork_sign);
}

static void sw_move_row_init(SwMoveRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->game_signals = g_signal_group_new(SW_TYPE_GAME);
    g_signal_group_connect_swapped(self->game_signals, "changed", G_CALLBACK(refresh), self);
    g_signal_group_connect_swapped(self->game_signals, "assessed", G_CALLBACK(refresh_grade), self);
}
