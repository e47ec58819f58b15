/* A header line, then one line of tab-separated fields for each game. */
#include "sw-library-index.h"

#include "sw-config.h"
#include "sw-registry.h"

#include <string.h>

/* Another version may read the same file differently, so it starts afresh. */
#define HEADER "Stoneware " SW_VERSION " library index 4\n"
#define FILE_NAME "library-index-4"
/* Format 1's has the same fields. It is left alone, as it shows how older encodings were read. */
#define FORMER_FILE_NAME "library-index"

enum {
    NAME,
    MODIFIED,
    SIZE,
    INODE,
    VARIANT,
    WIDTH,
    HEIGHT,
    MOVES,
    LINE_HASH,
    PLAYED_HERE,
    HELPED,
    BOARD,
    PLAYERS,
    INFO = PLAYERS + 2,
    FIELD_COUNT = INFO + SW_INFO_COUNT,
};

static char *index_path(const char *name)
{
    return g_build_filename(g_get_user_cache_dir(), "stoneware", name, NULL);
}

static guint64 number(const char *text)
{
    return g_ascii_strtoull(text, NULL, 10);
}

static gboolean parse_game(SwSummary *summary, char *const *fields)
{
    const SwVariant *variant = sw_variant_find(fields[VARIANT], NULL);
    if (!variant)
        return FALSE;
    SwConfig *config = &summary->config;
    *config = sw_config_default(variant);
    if (!sw_config_set_size(config, (int)number(fields[WIDTH]), (int)number(fields[HEIGHT]), NULL) ||
        (int)strlen(fields[BOARD]) != (config->width + 1) * config->height - 1)
        return FALSE;

    summary->moves = (guint)number(fields[MOVES]);
    summary->line_hash = number(fields[LINE_HASH]);
    summary->played_here = number(fields[PLAYED_HERE]) != 0;
    summary->helped = number(fields[HELPED]) != 0;
    summary->board = g_strdup(fields[BOARD]);
    for (SwInfo field = 0; field < SW_INFO_COUNT; field++)
        summary->info[field] = *fields[INFO + field] ? g_strdup(fields[INFO + field]) : NULL;
    return sw_player_parse(fields[PLAYERS], &summary->players[0], NULL) &&
           sw_player_parse(fields[PLAYERS + 1], &summary->players[1], NULL);
}

static SwSummary *parse_line(char *line)
{
    char *fields[FIELD_COUNT];
    for (guint i = 0; i < FIELD_COUNT; i++)
        if (!(fields[i] = strsep(&line, "\t")))
            return NULL;

    g_autoptr(SwSummary) summary = g_object_new(SW_TYPE_SUMMARY, NULL);
    summary->name = g_uri_unescape_string(fields[NAME], "/");
    summary->stamp = (SwStamp){(gint64)number(fields[MODIFIED]), number(fields[SIZE]), number(fields[INODE])};
    return !line && summary->name && parse_game(summary, fields) ? g_steal_pointer(&summary) : NULL;
}

GPtrArray *sw_library_index_load(void)
{
    GPtrArray *summaries = g_ptr_array_new_with_free_func(g_object_unref);
    g_autofree char *path = index_path(FILE_NAME), *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL) || !g_str_has_prefix(text, HEADER) ||
        !g_utf8_validate(text, -1, NULL))
        return summaries;

    /* A last line with no end was cut short. */
    char *rest = text + strlen(HEADER);
    for (char *line = strsep(&rest, "\n"); rest; line = strsep(&rest, "\n")) {
        SwSummary *summary = parse_line(line);
        if (summary)
            g_ptr_array_add(summaries, summary);
    }
    return summaries;
}

GStrv sw_library_index_find_former_info(const char *name)
{
    g_autofree char *path = index_path(FORMER_FILE_NAME), *escaped = g_uri_escape_string(name, NULL, FALSE);
    g_autofree char *opening = g_strconcat("\n", escaped, "\t", NULL);
    g_autoptr(GMappedFile) index = g_mapped_file_new(path, FALSE, NULL);
    const char *text = index ? g_mapped_file_get_contents(index) : NULL;
    gsize size = text ? g_mapped_file_get_length(index) : 0;
    const char *start = text ? memmem(text, size, opening, strlen(opening)) : NULL;
    const char *end = start ? memchr(start + 1, '\n', size - (gsize)(start + 1 - text)) : NULL;
    if (!end)
        return NULL;
    g_autofree char *line = g_strndup(start + 1, (gsize)(end - start - 1));
    g_auto(GStrv) fields = g_strsplit(line, "\t", -1);
    return g_strv_length(fields) == FIELD_COUNT ? g_strdupv(fields + INFO) : NULL;
}

static void append_line(GString *text, const SwSummary *summary)
{
    g_autofree char *name = g_uri_escape_string(summary->name, NULL, FALSE);
    g_string_append_printf(text,
                           "%s\t%" G_GUINT64_FORMAT "\t%" G_GUINT64_FORMAT "\t%" G_GUINT64_FORMAT
                           "\t%s\t%d\t%d\t%u\t%" G_GUINT64_FORMAT "\t%d\t%d\t%s",
                           name, (guint64)summary->stamp.modified, summary->stamp.size, summary->stamp.inode,
                           summary->config.variant->name, summary->config.width, summary->config.height,
                           summary->moves, summary->line_hash, summary->played_here, summary->helped,
                           summary->board);
    for (guint side = 0; side < 2; side++) {
        g_autofree char *player = sw_player_to_text(&summary->players[side]);
        g_string_append_printf(text, "\t%s", player);
    }
    for (SwInfo field = 0; field < SW_INFO_COUNT; field++)
        g_string_append_printf(text, "\t%s", summary->info[field] ? summary->info[field] : "");
    g_string_append_c(text, '\n');
}

void sw_library_index_store(GPtrArray *summaries)
{
    g_autoptr(GString) text = g_string_new(HEADER);
    for (guint i = 0; i < summaries->len; i++) {
        const SwSummary *summary = summaries->pdata[i];
        /* A file that could not be read may be readable next time, with the same stamp. */
        if (summary->config.variant)
            append_line(text, summary);
    }

    g_autofree char *path = index_path(FILE_NAME), *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents_full(path, text->str, (gssize)text->len, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}
