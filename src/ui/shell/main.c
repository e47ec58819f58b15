#include "sw-application.h"
#include "sw-locale.h"

#include <glib/gi18n.h>

int main(int argc, char **argv)
{
    sw_locale_init();
    g_set_application_name(_("Stoneware"));

    g_autoptr(SwApplication) application = sw_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
