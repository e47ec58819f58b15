#include "sw-katago.h"

char *sw_katago_dup_configuration(guint threads)
{
    return g_strdup_printf("# Stoneware writes this file anew whenever KataGo is set up.\n"
                           "logToStderr = false\n"
                           "logAllGTPCommunication = false\n"
                           "logSearchInfo = false\n"
                           "rules = chinese\n"
                           "reportAnalysisWinratesAs = SIDETOMOVE\n"
                           "ponderingEnabled = false\n"
                           "allowResignation = true\n"
                           "resignThreshold = -0.95\n"
                           "resignConsecTurns = 3\n"
                           "numSearchThreads = %u\n",
                           threads);
}

char *sw_katago_dup_command(const char *program, const char *network, const char *configuration)
{
    return g_strdup_printf("%s gtp -model %s -config %s", program, network, configuration);
}
