#include "sw-review-summary.h"

#include "sw-coach-view.h"
#include "sw-follow.h"
#include "sw-stone-icon.h"
#include "sw-wording.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    COLUMN_STONE,
    COLUMN_NAME,
    COLUMN_ACCURACY,
    COLUMN_ERRORS,
    COLUMN_COUNT = COLUMN_ERRORS + SW_GRADE_COUNT - SW_GRADE_INACCURACY,
};

typedef struct {
    GtkWidget *button;
    GtkLabel *number, *move, *grade, *cost;
    SwStoneIcon *stone;
} Row;

struct _SwReviewSummary {
    AdwBin parent_instance;
    GtkGrid *table;
    GtkLabel *heading;
    GtkBox *turning_points;
    GtkWidget *learn_button;
    Row rows[SW_TURNING_POINTS];
};

G_DEFINE_FINAL_TYPE(SwReviewSummary, sw_review_summary, ADW_TYPE_BIN)

static SwGrade grade_in(int column)
{
    return SW_GRADE_INACCURACY + column - COLUMN_ERRORS;
}

/* Takes the text. A screen reader gets the column's title with it. */
static void fill_cell(SwReviewSummary *self, int column, SwColor color, const char *title, char *text)
{
    GtkWidget *label = gtk_grid_get_child_at(self->table, column, 1 + (int)sw_side(color));
    g_autofree char *spoken = g_strdup_printf("%s %s", title, text);
    gtk_label_set_text(GTK_LABEL(label), text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
    g_free(text);
}

static void fill_player(SwReviewSummary *self, const SwVerdicts *verdicts, SwColor color)
{
    double accuracy = verdicts->accuracy[sw_side(color)];
    fill_cell(self, COLUMN_NAME, color, sw_color_name(color),
              sw_describe_player(sw_widget_get_game(self), color));
    fill_cell(self, COLUMN_ACCURACY, color, _("Accuracy"),
              isnan(accuracy) ? g_strdup("–") : g_strdup_printf(_("%d%%"), sw_percent(accuracy)));
    for (int column = COLUMN_ERRORS; column < COLUMN_COUNT; column++)
        fill_cell(self, column, color, sw_grade_title(grade_in(column)),
                  g_strdup_printf("%u", verdicts->counts[sw_side(color)][grade_in(column)]));
}

static void fill_row(const Row *row, const SwNode *node, const SwConfig *config)
{
    int loss = sw_percent(node->assessment->loss);
    g_autofree char *number = g_strdup_printf("%u", sw_node_move_number(node));
    g_autofree char *move = sw_node_dup_label(node, config);
    g_autofree char *cost = loss > 0 ? g_strdup_printf(_("−%d%%"), loss) : g_strdup("");
    g_autofree char *verdict = sw_node_dup_verdict(node, config);
    g_autofree char *spoken = g_strdup_printf(_("Move %s, %s: %s"), number, move, verdict);
    gtk_label_set_text(row->number, number);
    sw_stone_icon_set_color(row->stone, node->content.mover);
    gtk_label_set_text(row->move, move);
    sw_label_show_grade(row->grade, sw_node_grade(node));
    gtk_label_set_text(row->cost, cost);
    gtk_widget_set_tooltip_text(row->button, verdict);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row->button), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
    g_object_set_data(G_OBJECT(row->button), "node", (gpointer)node);
}

static void follow(SwReviewSummary *self, SwSession *session)
{
    SwGame *game = sw_session_get_game(session);
    if (!game || !sw_line_is_reviewed(sw_game_get_record(game)->root))
        return;
    SwVerdicts verdicts = sw_verdicts_of(sw_game_get_record(game)->root);
    fill_player(self, &verdicts, SW_BLACK);
    fill_player(self, &verdicts, SW_WHITE);
    gtk_label_set_text(self->heading,
                       verdicts.turning_point_count ? _("Turning points") : _("No errors found"));
    gtk_widget_set_visible(self->learn_button, verdicts.turning_point_count > 0);
    for (guint i = 0; i < SW_TURNING_POINTS; i++) {
        gtk_widget_set_visible(self->rows[i].button, i < verdicts.turning_point_count);
        if (i < verdicts.turning_point_count)
            fill_row(&self->rows[i], verdicts.turning_points[i], sw_game_get_config(game));
    }
}

static void on_row_clicked(SwReviewSummary *self, GObject *button)
{
    sw_game_show_node(sw_widget_get_game(self), g_object_get_data(button, "node"));
}

static GtkLabel *new_label(float alignment, const char *style)
{
    return g_object_new(GTK_TYPE_LABEL, "xalign", alignment, "css-classes",
                        (const char *[]){"numeric", style, NULL}, NULL);
}

static void add_row(SwReviewSummary *self, Row *row)
{
    *row = (Row){.number = new_label(1, "dim-label"),
                 .stone = g_object_new(SW_TYPE_STONE_ICON, "valign", GTK_ALIGN_CENTER, NULL),
                 .move = new_label(0, NULL),
                 .grade = new_label(0, NULL),
                 .cost = new_label(1, "dim-label")};
    gtk_label_set_width_chars(row->number, 3);
    gtk_widget_set_hexpand(GTK_WIDGET(row->grade), TRUE);
    gtk_widget_set_direction(GTK_WIDGET(row->cost), GTK_TEXT_DIR_LTR);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    gpointer parts[] = {row->number, row->stone, row->move, row->grade, row->cost};
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(box), parts[i]);
    row->button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
    g_signal_connect_swapped(row->button, "clicked", G_CALLBACK(on_row_clicked), self);
    gtk_box_append(self->turning_points, row->button);
}

static void lay_out_table(SwReviewSummary *self)
{
    GtkLabel *accuracy = new_label(1, "dim-label");
    gtk_label_set_text(accuracy, _("Accuracy"));
    gtk_widget_add_css_class(GTK_WIDGET(accuracy), "caption-heading");
    gtk_grid_attach(self->table, GTK_WIDGET(accuracy), COLUMN_NAME, 0, 2, 1);
    for (int column = COLUMN_ERRORS; column < COLUMN_COUNT; column++) {
        GtkLabel *symbol = new_label(1, NULL);
        sw_label_show_grade(symbol, grade_in(column));
        gtk_widget_set_tooltip_text(GTK_WIDGET(symbol), sw_grade_title(grade_in(column)));
        gtk_grid_attach(self->table, GTK_WIDGET(symbol), column, 0, 1, 1);
    }

    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        int row = 1 + (int)sw_side(color);
        gtk_grid_attach(self->table,
                        g_object_new(SW_TYPE_STONE_ICON, "color", color, "valign", GTK_ALIGN_CENTER, NULL),
                        COLUMN_STONE, row, 1, 1);
        gtk_grid_attach(self->table,
                        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL),
                        COLUMN_NAME, row, 1, 1);
        for (int column = COLUMN_ACCURACY; column < COLUMN_COUNT; column++)
            gtk_grid_attach(self->table,
                            GTK_WIDGET(new_label(1, column == COLUMN_ACCURACY ? "heading" : NULL)), column,
                            row, 1, 1);
    }
}

static void sw_review_summary_class_init(SwReviewSummaryClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    sw_widget_class_follow_session(widget_class, G_CALLBACK(follow));
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-review-summary.ui");
    gtk_widget_class_bind_template_child(widget_class, SwReviewSummary, table);
    gtk_widget_class_bind_template_child(widget_class, SwReviewSummary, heading);
    gtk_widget_class_bind_template_child(widget_class, SwReviewSummary, turning_points);
    gtk_widget_class_bind_template_child(widget_class, SwReviewSummary, learn_button);
}

static void sw_review_summary_init(SwReviewSummary *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    lay_out_table(self);
    for (guint i = 0; i < SW_TURNING_POINTS; i++)
        add_row(self, &self->rows[i]);
}
