/* How soon each reader refuses a file that is just small enough to read, and has too many nodes. */
#include "sw-formats.h"

#include <string.h>
#include <time.h>

#define MOST_REFUSAL_SECONDS 2.0
#define SAMPLE_BYTES 4000

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static gboolean refuse(const char *head, const char *move)
{
    GString *text = g_string_new(head);
    while (text->len + strlen(move) < SW_MAX_FILE_BYTES)
        g_string_append(text, move);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    g_autoptr(GError) error = NULL;
    double started = cpu_seconds();
    g_autoptr(GPtrArray) records = sw_records_parse(bytes, NULL, &error);
    double seconds = cpu_seconds() - started;
    g_autoptr(GBytes) start = g_bytes_new_from_bytes(bytes, 0, SAMPLE_BYTES);
    g_print("refuse %-9s %.2f s  %s\n", sw_bytes_format(start), seconds,
            error ? error->message : "NOT REFUSED");
    return error && seconds < MOST_REFUSAL_SECONDS;
}

int main(void)
{
    static const char *const endless[][2] = {
        {"(", ";B[aa]"},
        {"(", ";C[\xBA\xDA\xCF\xC8]"},
        {"", "(;GM[1]PB[\xBF\xC2\xBD\xE0])"},
        {"\\HS\n\\HE\n\\GS\n", "STO 0 2 1 3 3\n"},
        {"", "PMABBREER\n"},
        {"[Header]\nSize=19\n[Data]\n", "QP,B1,1,0\n"},
        {"Piskvorky 20x20, 0:0, 0\n", "10,10,0\n"},
        {"A\nB\n", "10,10,0\n"},
        {"<game><move>", "h8 "},
        {"\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF", "\x78\x10"},
        {"[Event \"?\"]\n", "1. g2 a2 "},
        {"", "x5o/7/7/7/7/7/o5x x\n"},
        {"", "h8 i9 "},
    };
    gboolean met = TRUE;
    for (guint i = 0; i < G_N_ELEMENTS(endless); i++)
        met &= refuse(endless[i][0], endless[i][1]);
    g_print(met ? "Every target was met\n" : "A target was missed\n");
    return met ? 0 : 1;
}
