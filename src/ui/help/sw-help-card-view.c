#include "sw-help-card-view.h"

#include "sw-preview.h"
#include "sw-scene.h"

#include <glib/gi18n.h>

GtkBox *sw_help_frame_new(const char *title)
{
    GtkBox *card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10,
                                "css-classes", (const char *[]){"card", "help-card", NULL}, NULL);
    gtk_box_append(card, g_object_new(GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "xalign", 0.0,
                                      "css-classes", (const char *[]){"heading", NULL}, NULL));
    return card;
}

void sw_help_frame_add_text(GtkBox *card, const char *text)
{
    gtk_box_append(card, g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                      PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "css-classes",
                                      (const char *[]){"body", NULL}, NULL));
}

static char *list_stones(const SwScene *scene, SwColor color)
{
    GString *list = g_string_new(NULL);
    SW_FOR_EACH_POINT (point, &scene->config)
        if (scene->stones[point] == color)
            g_string_append_printf(list, list->len ? " %s" : "%s",
                                   sw_point_label(&scene->config, point).text);
    if (list->len == 0)
        g_string_assign(list, C_("stones in a diagram", "none"));
    return g_string_free(list, FALSE);
}

static GtkWidget *create_diagram(const SwRecord *record, const SwNode *node)
{
    g_autoptr(SwPosition) position = sw_record_position_at(record, node);
    SwScene scene;
    sw_scene_init(&scene, position, node);
    sw_scene_add_marks(&scene, node);
    /* Crosses would distract from a card that is about a move. */
    if (node->first_child || node->parent)
        scene.overlay.forbidden = (SwPointSet){0};
    GArray *figures = sw_scene_figures(&scene);

    SwMove next = node->first_child ? node->first_child->content.move : SW_PASS;
    if (next.from != SW_NO_POINT)
        sw_figures_add_arrow(figures, next, SW_TINT_BEST);
    if (!sw_move_is_pass(next))
        sw_figures_add(figures, SW_SHAPE_HINT, next.to, SW_EMPTY);

    GtkWidget *diagram = sw_preview_new_diagram(&scene.config, figures);
    g_autofree char *black = list_stones(&scene, SW_BLACK);
    g_autofree char *white = list_stones(&scene, SW_WHITE);
    /* Translators: what a screen reader says of a picture. Each %s is a list of points. */
    g_autofree char *name = g_strdup_printf(_("Diagram. Black: %s. White: %s."), black, white);
    gtk_accessible_update_property(GTK_ACCESSIBLE(diagram), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_widget_set_hexpand(diagram, TRUE);
    return diagram;
}

GtkWidget *sw_help_card_view_new(const SwHelpCard *help_card, const SwVariant *variant)
{
    g_autoptr(SwRecord) record = sw_help_card_to_record(help_card, variant);
    /* Not a box, which in newer GTK takes it that nothing grows taller with more width. */
    GtkGrid *diagrams = GTK_GRID(gtk_grid_new());
    gtk_grid_attach(diagrams, create_diagram(record, record->root), 0, 0, 1, 1);
    if (record->root->first_child) {
        gtk_grid_attach(diagrams,
                        g_object_new(GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic", "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                        1, 0, 1, 1);
        gtk_grid_attach(diagrams, create_diagram(record, sw_node_line_end(record->root)), 2, 0, 1, 1);
    }

    GtkBox *card = sw_help_frame_new(_(help_card->title));
    gtk_box_append(card, GTK_WIDGET(diagrams));
    sw_help_frame_add_text(card, _(help_card->text));
    return GTK_WIDGET(card);
}
