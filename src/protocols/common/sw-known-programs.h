/* Other people's engines that can be told by their file names, and need no set-up. */
#pragma once

#include <glib.h>

typedef struct {
    char *name;
    const char *variant;
    const char *arguments; /* each after a space */
} SwKnownProgram;

static inline void sw_known_program_clear(SwKnownProgram *program)
{
    g_free(program->name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwKnownProgram, sw_known_program_clear)

/* `file_name` is the last part of `path`. The file itself is not looked at. */
gboolean sw_known_program_recognize(const char *path, const char *file_name, SwKnownProgram *program);
