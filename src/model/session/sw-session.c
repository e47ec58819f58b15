/* Makes a session, and keeps its actions in step with it. This alone decides whether one is enabled. */
#include "sw-retry.h"
#include "sw-session-private.h"

static const SwSessionAction *const tables[] = {sw_session_play_actions,   sw_session_study_actions,
                                                sw_session_coach_actions,  sw_session_solve_actions,
                                                sw_session_ending_actions, sw_session_practice_actions,
                                                sw_session_tree_actions,   sw_session_explore_actions,
                                                sw_session_book_actions,   sw_session_tool_actions};
static const char *const seat_actions[] = {"black-player", "white-player"};
/* By SwColor. */
static const char *const sides[] = {"both", "black", "white"};

static GSimpleAction *find(SwSession *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name));
}

static void update_actions(SwSession *self)
{
    SwMode mode = sw_session_get_mode(self);
    for (guint table = 0; table < G_N_ELEMENTS(tables); table++) {
        for (const SwSessionAction *row = tables[table]; row->name; row++) {
            GSimpleAction *action = find(self, row->name);
            g_simple_action_set_enabled(action, row->modes & mode && (!row->enabled || row->enabled(self)));
            if (row->state)
                g_simple_action_set_state(action,
                                          g_variant_new_boolean(row->modes & mode && row->state(self)));
        }
    }
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        GSimpleAction *action = find(self, seat_actions[sw_side(color)]);
        char *player = sw_player_to_text(self->game ? sw_game_get_player(self->game, color) : &(SwPlayer){0});
        g_simple_action_set_enabled(action, self->game && sw_session_is_playing(self));
        g_simple_action_set_state(action, g_variant_new_take_string(player));
    }
    g_simple_action_set_enabled(find(self, "retry-side"), SW_IS_RETRY(self->exercise));
    g_simple_action_set_state(find(self, "retry-side"), g_variant_new_string(sides[self->retry_side]));
}

static void on_activate(GObject *action, GVariant *parameter, SwSession *self)
{
    const SwSessionAction *row = g_object_get_data(action, "row");
    if (row->activate)
        row->activate(self);
}

static void on_change_state(GAction *action, GVariant *state, SwSession *self)
{
    g_autoptr(GVariant) present = g_action_get_state(action);
    if (!g_variant_equal(present, state))
        g_action_activate(action, NULL);
}

static void change_player(GSimpleAction *action, GVariant *player, gpointer self)
{
    gboolean black = g_str_equal(g_action_get_name(G_ACTION(action)), seat_actions[0]);
    if (g_action_get_enabled(G_ACTION(action)))
        sw_session_seat_player(self, black ? SW_BLACK : SW_WHITE, g_variant_get_string(player, NULL));
}

static void change_retry_side(GSimpleAction *action, GVariant *name, gpointer self)
{
    for (SwColor side = SW_EMPTY; side <= SW_WHITE && g_action_get_enabled(G_ACTION(action)); side++)
        if (g_str_equal(sides[side], g_variant_get_string(name, NULL)))
            sw_session_start_retry(self, side);
}

static void add_action(SwSession *self, const SwSessionAction *row)
{
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful(row->name, NULL, row->state ? g_variant_new_boolean(FALSE) : NULL);
    g_object_set_data(G_OBJECT(action), "row", (gpointer)row);
    if (row->activate)
        g_signal_connect_object(action, "activate", G_CALLBACK(on_activate), self, 0);
    g_signal_connect_object(action, "change-state", G_CALLBACK(on_change_state), self, 0);
    g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
}

static void on_progress_failed(SwSession *self, const char *message)
{
    g_signal_emit_by_name(self, "message", message, NULL);
}

SwSession *sw_session_new(SwWorkspace *workspace)
{
    static const GActionEntry choices[] = {
        {"black-player", NULL, "s", "'human'", change_player},
        {"white-player", NULL, "s", "'human'", change_player},
        {"retry-side", NULL, "s", "'both'", change_retry_side},
    };
    g_return_val_if_fail(SW_IS_WORKSPACE(workspace), NULL);
    SwSession *self = g_object_new(SW_TYPE_SESSION, NULL);
    self->workspace = g_object_ref(workspace);
    for (guint table = 0; table < G_N_ELEMENTS(tables); table++)
        for (const SwSessionAction *row = tables[table]; row->name; row++)
            add_action(self, row);
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), choices, G_N_ELEMENTS(choices), self);
    g_signal_connect(self, "changed", G_CALLBACK(update_actions), NULL);
    g_signal_connect(self, "changed", G_CALLBACK(sw_session_watch_ending), NULL);
    g_signal_connect(self, "changed", G_CALLBACK(sw_session_watch_lessons), NULL);
    g_signal_connect_object(sw_progress_get(workspace), "failed", G_CALLBACK(on_progress_failed), self,
                            G_CONNECT_SWAPPED);
    sw_session_update(self);
    return self;
}
