/* Cuts the bytes of a pipe into lines of valid UTF-8 without control characters. */
#pragma once

#include <glib.h>

/* Takes the line. */
typedef void (*SwLineFunc)(char *line, gpointer data);

/* All zero but for the function and its data is the start. */
typedef struct {
    SwLineFunc take;
    gpointer data;
    GString *partial;
    gboolean after_return;
} SwLineReader;

/* Reads once. A line ends at LF, CR LF or CR. At the end of the input it returns FALSE and frees itself. */
gboolean sw_line_reader_read(SwLineReader *reader, int fd);
/* Passes on an unfinished line, and frees the reader. */
void sw_line_reader_finish(SwLineReader *reader);
