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

struct _SwReviewSummary {
    AdwBin parent_instance;
    GtkGrid *table;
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

static void follow(SwReviewSummary *self, SwSession *session)
{
    SwGame *game = sw_session_get_game(session);
    if (!game || !sw_line_is_reviewed(sw_game_get_record(game)->root))
        return;
    SwVerdicts verdicts = sw_verdicts_of(sw_game_get_record(game)->root);
    fill_player(self, &verdicts, SW_BLACK);
    fill_player(self, &verdicts, SW_WHITE);
}

static GtkLabel *new_label(float alignment, const char *style)
{
    return g_object_new(GTK_TYPE_LABEL, "xalign", alignment, "css-classes",
                        (const char *[]){"numeric", style, NULL}, NULL);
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
}

static void sw_review_summary_init(SwReviewSummary *self)
{
    self->table = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 3, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->table));
    lay_out_table(self);
}
