/* How long the real window takes from the start page to the first frame of Practice, with no puzzles loaded
 * yet. */
#include "bench-loop.h"
#include "sw-registry.h"
#include "sw-settings.h"

#include <stdio.h>

#define SETTLE_MS 500

int main(void)
{
    g_autoptr(GtkApplication) application = start_application();
    g_autoptr(SwWorkspace) workspace = sw_workspace_new();
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        GtkWidget *window = GTK_WIDGET(sw_window_new(application, workspace));
        g_settings_set_string(sw_settings(), "new-game-variant", (*variant)->name);
        g_action_group_activate_action(G_ACTION_GROUP(window), "home", NULL);
        gtk_window_present(GTK_WINDOW(window));
        run_for(SETTLE_MS);
        g_autoptr(GTimer) timer = g_timer_new();
        g_action_group_activate_action(G_ACTION_GROUP(window), "practise", NULL);
        wait_for_frame(window);
        printf("%s: %.0f ms\n", gtk_window_get_title(GTK_WINDOW(window)),
               1000 * g_timer_elapsed(timer, NULL));
        gtk_window_destroy(GTK_WINDOW(window));
    }
    return 0;
}
