#include "sw-lines.h"

#include <errno.h>
#include <unistd.h>

/* The rest of a longer line is dropped. GDataInputStream would let an endless one fill the memory. */
#define LONGEST_LINE (1 << 20)

static void end_line(SwLineReader *reader)
{
    reader->take(g_utf8_make_valid(reader->partial->str, -1), reader->data);
    g_string_truncate(reader->partial, 0);
}

void sw_line_reader_finish(SwLineReader *reader)
{
    if (!reader->partial)
        return;
    if (reader->partial->len > 0)
        end_line(reader);
    g_string_free(g_steal_pointer(&reader->partial), TRUE);
}

gboolean sw_line_reader_read(SwLineReader *reader, int fd)
{
    char bytes[16384];
    ssize_t count = read(fd, bytes, sizeof bytes);
    if (count < 0 && (errno == EINTR || errno == EAGAIN))
        return TRUE;
    if (!reader->partial)
        reader->partial = g_string_new(NULL);

    for (ssize_t i = 0; i < count; i++) {
        char byte = bytes[i];
        if (byte == '\r' || (byte == '\n' && !reader->after_return))
            end_line(reader);
        else if ((byte == '\t' || !g_ascii_iscntrl(byte)) && reader->partial->len < LONGEST_LINE)
            g_string_append_c(reader->partial, byte == '\t' ? ' ' : byte);
        reader->after_return = byte == '\r';
    }
    if (count <= 0)
        sw_line_reader_finish(reader);
    return count > 0;
}
