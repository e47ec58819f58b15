#include "sw-known-programs.h"

#define GOMOCUP_PREFIX "pbrain-"

static const struct {
    const char *program, *name, *variant, *arguments;
    const char *needs; /* a file in the home folder, or NULL */
} known[] = {
    /* With these two it fills the neutral points, and plays no move that any of our rule sets forbids. */
    {"gnugo", "GNU Go", "go", " --mode gtp --chinese-rules --positional-superko"},
    {"katago", "KataGo", "go", " gtp", ".katago/default_model.bin.gz"},
    {"leelaz", "Leela Zero", "go", " --gtp --noponder", ".local/share/leela-zero/best-network"},
    {"pachi", "Pachi", "go", ""},
    {"fuego", "Fuego", "go", ""},
    {"rapfi", "Rapfi", "gomoku", ""},
    {"autaxx", "Autaxx", "ataxx", ""},
    {"tiktaxx", "Tiktaxx", "ataxx", ""},
    {"zataxx", "Zataxx", "ataxx", ""},
    {"moonbird", "Moonbird", "ataxx", ""},
};

gboolean sw_known_program_recognize(const char *path, const char *file_name, SwKnownProgram *program)
{
    if (g_str_has_prefix(file_name, GOMOCUP_PREFIX) && !g_str_equal(file_name, "pbrain-stoneware")) {
        *program =
            (SwKnownProgram){g_filename_display_name(file_name + strlen(GOMOCUP_PREFIX)), "gomoku", ""};
        program->name[0] = g_ascii_toupper(program->name[0]);
        return TRUE;
    }
    /* Debian's pachi is a platform game. */
    for (guint i = 0; i < G_N_ELEMENTS(known) && !g_str_equal(path, "/usr/games/pachi"); i++) {
        if (g_ascii_strcasecmp(file_name, known[i].program) != 0)
            continue;
        g_autofree char *needed = g_build_filename(g_get_home_dir(), known[i].needs, NULL);
        *program = (SwKnownProgram){g_strdup(known[i].name), known[i].variant, known[i].arguments};
        return !known[i].needs || g_file_test(needed, G_FILE_TEST_EXISTS);
    }
    return FALSE;
}
