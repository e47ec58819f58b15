#include "sw-findings-view.h"

#include "sw-follow.h"
#include "sw-game-dialogs.h"
#include "sw-paint.h"
#include "sw-paths.h"
#include "sw-stone-icon.h"
#include "sw-wording.h"

#include <glib/gi18n.h>

#define FIRST_MOVES 8
#define FIRST_GAMES 20

/* Its rows are reused, which is quick and keeps the focus. */
typedef struct {
    GtkListBox *box;
    GtkWidget *more;
    guint most;
} List;

struct _SwFindingsView {
    AdwBin parent_instance;
    List moves, games;
    GtkWidget *games_heading, *tip;
    guint revision; /* of the findings on show */
};

G_DEFINE_FINAL_TYPE(SwFindingsView, sw_findings_view, ADW_TYPE_BIN)

static SwExplorer *explorer_of(SwFindingsView *self)
{
    return sw_widget_get_game(self) ? sw_session_get_explorer(sw_widget_get_session(self)) : NULL;
}

static const SwFindings *findings_of(SwFindingsView *self)
{
    return explorer_of(self) ? sw_explorer_get_findings(explorer_of(self)) : NULL;
}

static GtkLabel *add_label(GtkWidget *box, const char *key, const char *style)
{
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "css-classes", (const char *[]){"numeric", style, NULL}, NULL);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(label));
    g_object_set_data(G_OBJECT(box), key, label);
    return label;
}

static gpointer part_of(GtkListBoxRow *row, const char *key)
{
    return g_object_get_data(G_OBJECT(gtk_list_box_row_get_child(row)), key);
}

static void paint_share(cairo_t *cr, double from, double to, int height, SwRgb fill, int percent)
{
    cairo_rectangle(cr, from, 0, to - from, height);
    sw_paint_color(cr, fill, 1);
    cairo_fill(cr);
    g_autofree char *text = g_strdup_printf("%d%%", percent);
    sw_paint_color(cr, fill ^ 0xffffff, 1);
    if (to - from > 30)
        sw_paint_text(cr, text, (from + to) / 2, height / 2.0, 11, to - from, FALSE);
}

/* Black's wins from the left, White's from the right, and grey between for the rest. */
static void paint_results(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const SwContinuation *next = data;
    double games = next->games - next->books, black = next->wins[0] / games;
    /* Rounded from the same side, the two never add up to more than 100. */
    double not_white = (games - next->wins[1]) / games;
    sw_path_rounded(cr, 0.5, 0.5, width - 1, height - 1, 4);
    sw_paint_color(cr, 0x9a9996, 1);
    cairo_fill_preserve(cr);
    cairo_stroke_preserve(cr);
    cairo_clip(cr);
    paint_share(cr, 0, black * width, height, 0x202020, sw_percent(black));
    paint_share(cr, not_white * width, width, height, 0xf6f5f4, 100 - sw_percent(not_white));
}

static GtkWidget *create_move_row(void)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), *stone = sw_stone_icon_new(SW_BLACK);
    GtkWidget *bar =
        g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "content-height", 18, "valign", GTK_ALIGN_CENTER,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_box_append(GTK_BOX(box), stone);
    g_object_set(add_label(box, "move", "heading"), "width-chars", 4, "ellipsize", PANGO_ELLIPSIZE_NONE,
                 NULL);
    g_object_set(add_label(box, "games", NULL), "width-chars", 5, "xalign", 1.0, NULL);
    gtk_box_append(GTK_BOX(box), bar);
    add_label(box, "book", "dim-label");
    g_object_set_data(G_OBJECT(box), "stone", stone);
    g_object_set_data(G_OBJECT(box), "bar", bar);
    return box;
}

static void fill_move_row(GtkListBoxRow *row, const SwContinuation *next, const SwConfig *config)
{
    guint games = next->games - next->books;
    const char *book = next->books == 0 ? "" : next->label ? next->label : _("Book");
    g_autofree char *move = sw_move_label(config, next->move), *count = g_strdup_printf("%u", games);
    g_autofree char *results = g_strdup_printf(
        ngettext("%u game: Black won %u, and White %u", "%u games: Black won %u, and White %u", games), games,
        next->wins[0], next->wins[1]);
    g_autofree char *spoken =
        g_strjoin(" ", sw_color_name(next->mover), move, games > 0 ? results : book, NULL);
    sw_stone_icon_set_color(part_of(row, "stone"), next->mover);
    gtk_label_set_text(part_of(row, "move"), move);
    g_object_set(part_of(row, "games"), "label", count, "visible", games > 0, NULL);
    g_object_set(part_of(row, "book"), "label", book, "visible", next->books > 0, NULL);
    g_object_set(part_of(row, "bar"), "tooltip-text", results, "visible", games > 0, NULL);
    gtk_drawing_area_set_draw_func(part_of(row, "bar"), paint_results, g_memdup2(next, sizeof *next), g_free);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

static GtkWidget *create_game_row(void)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    add_label(box, "players", NULL);
    gtk_widget_add_css_class(GTK_WIDGET(add_label(box, "details", "dim-label")), "caption");
    return box;
}

static const char *name_side(const SwIndexedGame *game, SwColor color)
{
    return game->people >> sw_side(color) & 1 ? _("You") : sw_color_name(color);
}

static char *dup_players(const SwHit *hit)
{
    const char *black = hit->game ? sw_indexed_text(hit->game, SW_INDEXED_BLACK_NAME) : "";
    const char *white = hit->game ? sw_indexed_text(hit->game, SW_INDEXED_WHITE_NAME) : "";
    /* The library's file names are not for reading. */
    if (*black || *white || (hit->game && sw_library_holds(hit->file->file)))
        return g_strjoin(" – ", *black ? black : name_side(hit->game, SW_BLACK),
                         *white ? white : name_side(hit->game, SW_WHITE), NULL);
    g_autofree char *file = sw_describe_file(hit->file->file);
    return hit->file->games->len > 1 ? g_strdup_printf("%s (%u)", file, hit->number + 1)
                                     : g_steal_pointer(&file);
}

static void fill_game_row(GtkListBoxRow *row, const SwHit *hit)
{
    g_autofree char *players = dup_players(hit);
    g_autoptr(GString) details = g_string_new(hit->game ? NULL : _("Book"));
    guint moves = 0;
    for (guint i = 0; hit->game && i <= hit->step; i++)
        moves += sw_indexed_steps(hit->game)[i].mover != SW_EMPTY;
    for (SwIndexedText text = SW_INDEXED_DATE; hit->game && text <= SW_INDEXED_RESULT; text++)
        if (*sw_indexed_text(hit->game, text))
            g_string_append_printf(details, "%s · ", sw_indexed_text(hit->game, text));
    if (hit->game)
        g_string_append_printf(details, _("Move %u"), moves);
    gtk_label_set_text(part_of(row, "players"), players);
    gtk_label_set_text(part_of(row, "details"), details->str);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, players,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, details->str, -1);
}

/* Returns how many of the items have a row. */
static guint fit_list(List *list, guint count, GtkWidget *(*create_row)(void))
{
    guint shown = MIN(count, list->most);
    for (guint i = 0; i < shown || gtk_list_box_get_row_at_index(list->box, (int)i); i++) {
        if (!gtk_list_box_get_row_at_index(list->box, (int)i))
            gtk_list_box_append(list->box, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", create_row(),
                                                        "focus-on-click", FALSE, NULL));
        gtk_widget_set_visible(GTK_WIDGET(gtk_list_box_get_row_at_index(list->box, (int)i)), i < shown);
    }
    gtk_widget_set_visible(list->more, shown < count);
    gtk_widget_set_visible(GTK_WIDGET(list->box), shown > 0);
    return shown;
}

static const char *tip_for(const SwCollection *collection)
{
    return collection->games == 0
               ? _("There are no games here yet. To search your own files, add a folder or an archive from the Collections menu.")
               : _("No game goes on from here. To search for a part of the position, drag across the board, or hold Shift with the arrow keys.");
}

static void fill(SwFindingsView *self, const SwFindings *findings)
{
    guint moves = fit_list(&self->moves, findings ? findings->continuations->len : 0, create_move_row);
    guint games = fit_list(&self->games, findings ? findings->hits->len : 0, create_game_row);
    for (guint i = 0; findings && i < moves; i++)
        fill_move_row(gtk_list_box_get_row_at_index(self->moves.box, (int)i),
                      &g_array_index(findings->continuations, SwContinuation, i),
                      sw_game_get_config(sw_widget_get_game(self)));
    for (guint i = 0; findings && i < games; i++)
        fill_game_row(gtk_list_box_get_row_at_index(self->games.box, (int)i),
                      &g_array_index(findings->hits, SwHit, i));
    gtk_widget_set_visible(self->games_heading, games > 0);
    gtk_widget_set_visible(self->tip, findings && moves == 0);
    if (findings)
        gtk_label_set_text(GTK_LABEL(self->tip), tip_for(sw_explorer_get_collection(explorer_of(self))));
}

/* The last findings stay while the next are searched for, so that the list does not blink. */
static void follow(SwFindingsView *self)
{
    SwExplorer *explorer = explorer_of(self);
    if (!explorer || !sw_explorer_get_collection(explorer)) {
        self->revision = 0;
        fill(self, NULL);
    } else if (findings_of(self) && self->revision != sw_explorer_get_revision(explorer)) {
        self->revision = sw_explorer_get_revision(explorer);
        self->moves.most = FIRST_MOVES;
        self->games.most = FIRST_GAMES;
        fill(self, findings_of(self));
    }
}

static void on_more(SwFindingsView *self, GtkWidget *button)
{
    (button == self->moves.more ? &self->moves : &self->games)->most *= 3;
    if (findings_of(self))
        fill(self, findings_of(self));
}

static void on_move_activated(SwFindingsView *self, GtkListBoxRow *row)
{
    if (!findings_of(self))
        return;
    SwContinuation next =
        g_array_index(findings_of(self)->continuations, SwContinuation, gtk_list_box_row_get_index(row));
    SwSession *session = sw_widget_get_session(self);
    if (next.mover == sw_position_turn(sw_game_get_position(sw_session_get_game(session))).color)
        sw_play_or_ask(SW_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), next.move);
    else
        g_signal_emit_by_name(session, "notice", _("That move is the other side’s, after a move elsewhere"));
}

static void on_game_activated(SwFindingsView *self, GtkListBoxRow *row)
{
    if (findings_of(self))
        sw_session_open_found(sw_widget_get_session(self), &g_array_index(findings_of(self)->hits, SwHit,
                                                                          gtk_list_box_row_get_index(row)));
}

static void add_list(SwFindingsView *self, GtkWidget *box, List *list, const char *name, const char *more,
                     GCallback activated)
{
    list->box = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                             (const char *[]){"navigation-sidebar", "findings", NULL}, NULL);
    list->more =
        g_object_new(GTK_TYPE_BUTTON, "label", more, "has-frame", FALSE, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(list->box), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_signal_connect_swapped(list->box, "row-activated", activated, self);
    g_signal_connect_swapped(list->more, "clicked", G_CALLBACK(on_more), self);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(list->box));
    gtk_box_append(GTK_BOX(box), list->more);
}

static void sw_findings_view_class_init(SwFindingsViewClass *klass)
{
    sw_widget_class_follow_session(GTK_WIDGET_CLASS(klass), G_CALLBACK(follow));
}

static void sw_findings_view_init(SwFindingsView *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    add_list(self, box, &self->moves, _("Next moves"), _("More Moves"), G_CALLBACK(on_move_activated));
    self->tip = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "css-classes",
                             (const char *[]){"explorer-row", "explorer-text", NULL}, NULL);
    self->games_heading =
        g_object_new(GTK_TYPE_LABEL, "label", _("Games"), "xalign", 0.0, "css-classes",
                     (const char *[]){"explorer-row", "explorer-text", "heading", NULL}, NULL);
    gtk_box_append(GTK_BOX(box), self->tip);
    gtk_box_append(GTK_BOX(box), self->games_heading);
    add_list(self, box, &self->games, _("Games"), _("More Games"), G_CALLBACK(on_game_activated));
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", box, NULL);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                  GTK_POLICY_NEVER, "child", viewport, NULL));
}
