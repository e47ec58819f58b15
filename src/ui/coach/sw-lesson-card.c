#include "sw-lesson-card.h"

#include "sw-preview.h"
#include "sw-scene.h"

#define DIAGRAM_SIZE 84
#define DIAGRAM_LINES 9

/* The first of the lines that the diagram shows, so that these two places are in its middle. */
static int first_line(int a, int b, int lines)
{
    return CLAMP((a + b) / 2 - DIAGRAM_LINES / 2, 0, MAX(lines - DIAGRAM_LINES, 0));
}

static gboolean place_board(GtkOverlay *window, GtkWidget *board, GdkRectangle *area, gpointer wanted)
{
    *area = *(GdkRectangle *)wanted;
    return TRUE;
}

static void free_area(gpointer area, GClosure *closure)
{
    g_free(area);
}

/* A whole large board would be too small to read, so this is a window onto part of it. */
static GtkWidget *create_diagram(SwGame *game, const SwNode *node)
{
    g_autoptr(SwPosition) position = sw_game_dup_position_at(game, node);
    const SwConfig *config = &position->config;
    const SwFact *fact = &node->assessment->fact;
    SwScene scene;
    sw_scene_init(&scene, position, node);
    scene.overlay.forbidden = (SwPointSet){0};
    GArray *figures = sw_scene_figures(&scene);
    for (guint i = 0; i < fact->point_count; i++)
        sw_figures_add(figures, SW_SHAPE_HIGHLIGHT, fact->points[i], scene.stones[fact->points[i]]);

    SwPoint a = (SwPoint)(fact->point_count ? fact->points[0] : node->content.move.to);
    SwPoint b = (SwPoint)(fact->point_count ? fact->points[fact->point_count - 1] : a);
    int lines = MAX(config->width, config->height), size = DIAGRAM_SIZE * lines / MIN(lines, DIAGRAM_LINES);
    GdkRectangle area = {0, 0, size, size};
    if (a != SW_NO_POINT) {
        area.x =
            -(first_line(sw_point_column(a), sw_point_column(b), config->width) * 2 + lines - config->width) *
            size / lines / 2;
        area.y =
            -(first_line(sw_point_row(a), sw_point_row(b), config->height) * 2 + lines - config->height) *
            size / lines / 2;
    }
    GtkWidget *window =
        g_object_new(GTK_TYPE_OVERLAY, "width-request", DIAGRAM_SIZE, "height-request", DIAGRAM_SIZE,
                     "overflow", GTK_OVERFLOW_HIDDEN, "valign", GTK_ALIGN_CENTER, "css-classes",
                     (const char *[]){"diagram", NULL}, NULL);
    g_signal_connect_data(window, "get-child-position", G_CALLBACK(place_board),
                          g_memdup2(&area, sizeof area), free_area, 0);
    GtkWidget *board = sw_preview_new_diagram(config, figures);
    gtk_accessible_update_state(GTK_ACCESSIBLE(board), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
    gtk_overlay_add_overlay(GTK_OVERLAY(window), board);
    return window;
}

static GtkWidget *create_label(const char *text, const char *style)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "css-classes", (const char *[]){style, NULL}, NULL);
}

GtkWidget *sw_lesson_card_new(SwGame *game, const SwNode *node, const char *title, const char *subtitle,
                              const char *text)
{
    GtkBox *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                                 "valign", GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
    gtk_box_append(words, create_label(title, "heading"));
    gtk_box_append(words, create_label(subtitle, "caption"));
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
    gtk_box_append(row, create_diagram(game, node));
    gtk_box_append(row, GTK_WIDGET(words));

    GtkWidget *card = g_object_new(GTK_TYPE_BUTTON, "child", row, "tooltip-text", text, "css-classes",
                                   (const char *[]){"card", "lesson", NULL}, NULL);
    g_autofree char *name = g_strjoin(". ", title, subtitle, text, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return card;
}
