#include "sw-new-game-dialog.h"

#include "sw-clock-group.h"
#include "sw-config-group.h"
#include "sw-game-setup.h"
#include "sw-name-row.h"
#include "sw-player-row.h"
#include "sw-preview.h"
#include "sw-profile.h"
#include "sw-registry.h"

#include <glib/gi18n.h>

struct _SwNewGameDialog {
    SwDialog parent_instance;

    AdwComboRow *variant_row;
    SwPreview *picture;
    GtkLabel *summary;
    SwConfigGroup *config_group;
    AdwPreferencesGroup *players_group;
    SwPlayerRow *player_rows[2];
    GtkWidget *name_rows[2]; /* of the first person and the second */
    GtkWidget *automatic_note;
    SwClockGroup *clock_group;

    GArray *setups; /* of SwGameSetup, by variant, so that a look at another one loses no choice */
    guint shown;
    SwGame *line; /* only when playing on: a copy, which nothing that happens to the original can spoil */
};

static guint game_chosen_signal;

G_DEFINE_FINAL_TYPE(SwNewGameDialog, sw_new_game_dialog, SW_TYPE_DIALOG)

static void show_players(SwNewGameDialog *self, const SwVariant *variant, const SwPlayer players[2])
{
    for (guint side = 0; side < 2; side++)
        sw_player_row_set_player(self->player_rows[side], variant, &players[side]);
}

static void read_players(SwNewGameDialog *self, SwPlayer players[2])
{
    for (guint side = 0; side < 2; side++)
        players[side] = sw_player_row_get_player(self->player_rows[side]);
}

static void players_changed(SwNewGameDialog *self)
{
    SwPlayer players[2];
    read_players(self, players);
    guint people = (players[0].kind == SW_PLAYER_PERSON) + (players[1].kind == SW_PLAYER_PERSON);
    const char *titles[] = {people == 2 ? _("Black’s _Name") : _("Your _Name"), _("White’s N_ame")};
    for (guint i = 0; i < 2; i++) {
        gtk_widget_set_visible(self->name_rows[i], !self->line && i < people);
        adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->name_rows[i]), titles[i]);
    }
    gtk_widget_set_visible(self->automatic_note, players[0].automatic || players[1].automatic);
}

static void show_setup(SwNewGameDialog *self, guint index)
{
    const SwGameSetup *setup = &g_array_index(self->setups, SwGameSetup, index);
    g_autoptr(SwPosition) sample = sw_position_new_sample(setup->config.variant);

    self->shown = index;
    sw_preview_set_position(self->picture, sample, NULL);
    gtk_label_set_text(self->summary, _(setup->config.variant->summary));
    sw_config_group_set_config(self->config_group, &setup->config);
    sw_clock_group_set_control(self->clock_group, &setup->clock);
    show_players(self, setup->config.variant, setup->players);
}

static SwGameSetup *read_setup(SwNewGameDialog *self)
{
    SwGameSetup *setup = &g_array_index(self->setups, SwGameSetup, self->shown);
    setup->config = sw_config_group_get_config(self->config_group);
    setup->clock = sw_clock_group_get_control(self->clock_group);
    read_players(self, setup->players);
    return setup;
}

static void variant_changed(SwNewGameDialog *self)
{
    read_setup(self);
    show_setup(self, adw_combo_row_get_selected(self->variant_row));
}

static SwGame *create_game(SwNewGameDialog *self)
{
    if (self->line) {
        SwPlayer players[2];
        read_players(self, players);
        return sw_game_copy_line(self->line, sw_game_get_head(self->line), players);
    }
    SwGameSetup *setup = read_setup(self);
    for (guint i = 0; i < 2; i++) {
        g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->name_rows[i]))));
        setup->names[i] = *name ? g_intern_string(name) : NULL;
    }
    sw_game_setup_remember(setup);
    return sw_game_setup_start(setup);
}

static void start(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_autoptr(SwGame) game = create_game(SW_NEW_GAME_DIALOG(widget));
    sw_dialog_finish(SW_DIALOG(widget), game_chosen_signal, game);
}

static void dispose(GObject *object)
{
    SwNewGameDialog *self = SW_NEW_GAME_DIALOG(object);
    G_OBJECT_CLASS(sw_new_game_dialog_parent_class)->dispose(object);
    g_clear_pointer(&self->setups, g_array_unref);
    g_clear_object(&self->line);
}

static void sw_new_game_dialog_class_init(SwNewGameDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    game_chosen_signal = g_signal_new("game-chosen", SW_TYPE_NEW_GAME_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, SW_TYPE_GAME);

    g_type_ensure(SW_TYPE_CLOCK_GROUP);
    g_type_ensure(SW_TYPE_CONFIG_GROUP);
    g_type_ensure(SW_TYPE_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-new-game-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwNewGameDialog, variant_row);
    gtk_widget_class_bind_template_child(widget_class, SwNewGameDialog, picture);
    gtk_widget_class_bind_template_child(widget_class, SwNewGameDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, SwNewGameDialog, config_group);
    gtk_widget_class_bind_template_child(widget_class, SwNewGameDialog, players_group);
    gtk_widget_class_bind_template_child(widget_class, SwNewGameDialog, automatic_note);
    gtk_widget_class_bind_template_child(widget_class, SwNewGameDialog, clock_group);
    gtk_widget_class_install_action(widget_class, "dialog.start", NULL, start);
}

static void sw_new_game_dialog_init(SwNewGameDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->setups = g_array_new(FALSE, FALSE, sizeof(SwGameSetup));
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        GtkWidget *row = sw_player_row_new(color);
        adw_preferences_group_add(self->players_group, row);
        self->player_rows[sw_side(color)] = SW_PLAYER_ROW(row);
        g_signal_connect_swapped(row, "notify::selected", G_CALLBACK(players_changed), self);
    }

    g_auto(GStrv) known = sw_profile_list_names();
    SwGameSetup last = sw_game_setup_recall(sw_game_setup_last_variant());
    for (guint i = 0; i < 2; i++) {
        self->name_rows[i] = sw_name_row_new((const char *const *)known);
        gtk_editable_set_text(GTK_EDITABLE(self->name_rows[i]), last.names[i] ? last.names[i] : "");
        adw_preferences_group_add(self->players_group, self->name_rows[i]);
    }
    players_changed(self);
}

GtkWindow *sw_new_game_dialog_new(void)
{
    SwNewGameDialog *self = g_object_new(SW_TYPE_NEW_GAME_DIALOG, NULL);
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    guint last = 0;

    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        SwGameSetup setup = sw_game_setup_recall(*variant);
        if (*variant == sw_game_setup_last_variant())
            last = self->setups->len;
        g_array_append_val(self->setups, setup);
        gtk_string_list_append(titles, _((*variant)->title));
    }
    adw_combo_row_set_model(self->variant_row, G_LIST_MODEL(titles));
    adw_combo_row_set_selected(self->variant_row, last);
    show_setup(self, last);
    g_signal_connect_swapped(self->variant_row, "notify::selected", G_CALLBACK(variant_changed), self);
    return GTK_WINDOW(self);
}

/* The person gets the next move, against the opponent they usually choose. */
static void suggest_players(SwNewGameDialog *self, const SwPosition *position)
{
    SwGameSetup usual = sw_game_setup_recall(position->config.variant);
    SwPlayer players[2] = {0};
    players[sw_side(sw_opponent(sw_position_turn(position).color))] =
        usual.players[usual.players[1].kind != SW_PLAYER_PERSON ? 1 : 0];
    show_players(self, position->config.variant, players);
}

GtkWindow *sw_new_game_dialog_new_play_on(SwGame *game, const SwNode *node)
{
    g_return_val_if_fail(SW_IS_GAME(game) && node, NULL);
    SwNewGameDialog *self =
        g_object_new(SW_TYPE_NEW_GAME_DIALOG, "title", _("Play From Here"), "default-height", 420, NULL);

    self->line = sw_game_new(sw_record_copy_line(sw_game_get_record(game), node), SW_GAME_STUDY);
    const SwPosition *position = sw_game_get_head_position(self->line);
    sw_preview_set_position(self->picture, position, node);
    gtk_label_set_text(
        self->summary,
        sw_position_turn(position).color == SW_BLACK
            ? _("A new game starts from this position, with Black to move. The original stays as it is.")
            : _("A new game starts from this position, with White to move. The original stays as it is."));
    gtk_widget_set_visible(GTK_WIDGET(self->variant_row), FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->config_group), FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->clock_group), FALSE);
    suggest_players(self, position);
    players_changed(self);
    return GTK_WINDOW(self);
}
