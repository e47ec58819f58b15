/* An SQLite table with one row for each game. SQLite's locks let running copies share it. */
#include "sw-library-index.h"

#include "sw-config.h"
#include "sw-registry.h"

#include <math.h>
#include <sqlite3.h>
#include <string.h>

#define FILE_NAME "library-index.sqlite"
#define BUSY_TIMEOUT_MS 5000

/* Another version may read the same file differently, so each believes only its own rows. */
#define THIS_READER "'" SW_VERSION "'"
#define COLUMNS                                                                                              \
    "name PRIMARY KEY, modified, size, inode, variant, width, height, moves, line_hash, "                    \
    "played_here, helped, lessons, head_start, board, opening, black, white, black_version, white_version"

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
    LESSONS,
    HEAD_START,
    BOARD,
    OPENING,
    PLAYERS,
    VERSIONS = PLAYERS + 2,
    INFO = VERSIONS + 2,
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

static gboolean run(sqlite3 *index, const char *sql)
{
    return sqlite3_exec(index, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static sqlite3_stmt *prepare(sqlite3 *index, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(index, sql, -1, &statement, NULL);
    return statement;
}

static sqlite3 *open_index(void)
{
    g_autofree char *path = g_build_filename(g_get_user_cache_dir(), "stoneware", FILE_NAME, NULL),
                    *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    sqlite3 *index = NULL;
    sqlite3_open_v2(path, &index, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL);
    sqlite3_busy_timeout(index, BUSY_TIMEOUT_MS);

    g_autoptr(GString) create = g_string_new("CREATE TABLE IF NOT EXISTS games (" COLUMNS);
    for (int field = 0; field < SW_INFO_COUNT; field++)
        g_string_append_printf(create, ", info_%d", field);
    /* Damage to a tree of names apart from the rows could go unnoticed, and games be stored twice. */
    run(index, g_string_append(create, ", reader) WITHOUT ROWID")->str);
    return index;
}

/* After a failure. Unlike deleting the file, this is safe while another copy has it open. */
static void empty_if_damaged(sqlite3 *index)
{
    int failure = sqlite3_errcode(index);
    if (failure != SQLITE_CORRUPT && failure != SQLITE_NOTADB && failure != SQLITE_ERROR)
        return;
    run(index, "ROLLBACK");
    sqlite3_db_config(index, SQLITE_DBCONFIG_RESET_DATABASE, 1, NULL);
    run(index, "VACUUM");
}

static char *dup_text(sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text ? g_utf8_make_valid(text, -1) : NULL;
}

static SwSummary *read_row(sqlite3_stmt *row)
{
    g_autoptr(SwSummary) summary = g_object_new(SW_TYPE_SUMMARY, NULL);
    summary->name = g_strdup((const char *)sqlite3_column_text(row, NAME));
    summary->stamp = (SwStamp){sqlite3_column_int64(row, MODIFIED), (guint64)sqlite3_column_int64(row, SIZE),
                               (guint64)sqlite3_column_int64(row, INODE)};
    summary->moves = (guint)sqlite3_column_int(row, MOVES);
    summary->line_hash = (guint64)sqlite3_column_int64(row, LINE_HASH);
    summary->played_here = sqlite3_column_int(row, PLAYED_HERE) != 0;
    summary->helped = sqlite3_column_int(row, HELPED) != 0;
    summary->lessons = (guint)sqlite3_column_int(row, LESSONS);
    summary->head_start =
        sqlite3_column_type(row, HEAD_START) == SQLITE_NULL ? NAN : sqlite3_column_double(row, HEAD_START);
    summary->board = dup_text(row, BOARD);
    summary->opening = dup_text(row, OPENING);
    for (int field = 0; field < SW_INFO_COUNT; field++)
        summary->info[field] = dup_text(row, INFO + field);
    for (int side = 0; side < 2; side++) {
        g_autofree char *player = dup_text(row, PLAYERS + side);
        if (!player || !sw_player_parse(player, &summary->players[side], NULL))
            return NULL;
        summary->players[side].version =
            g_intern_string((const char *)sqlite3_column_text(row, VERSIONS + side));
    }

    g_autofree char *variant_name = dup_text(row, VARIANT);
    const SwVariant *variant = variant_name ? sw_variant_find(variant_name, NULL) : NULL;
    if (!variant || !summary->name || !summary->board)
        return NULL;
    SwConfig *config = &summary->config;
    *config = sw_config_default(variant);
    gboolean fits =
        sw_config_set_size(config, sqlite3_column_int(row, WIDTH), sqlite3_column_int(row, HEIGHT), NULL) &&
        (int)strlen(summary->board) == (config->width + 1) * config->height - 1;
    return fits ? g_steal_pointer(&summary) : NULL;
}

GPtrArray *sw_library_index_load(void)
{
    GPtrArray *summaries = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(sqlite3) index = open_index();
    /* Naming the newest column fails on a table of another shape, which is then emptied. */
    g_autoptr(sqlite3_stmt) rows = prepare(index, "SELECT *, opening FROM games WHERE reader = " THIS_READER);
    while (rows && sqlite3_step(rows) == SQLITE_ROW) {
        SwSummary *summary = read_row(rows);
        if (summary)
            g_ptr_array_add(summaries, summary);
    }
    if (sqlite3_errcode(index) != SQLITE_DONE) {
        empty_if_damaged(index);
        g_ptr_array_set_size(summaries, 0);
    }
    return summaries;
}

static void bind_game(sqlite3_stmt *row, const SwSummary *summary)
{
    const gint64 numbers[] = {
        [MODIFIED] = summary->stamp.modified,
        [SIZE] = (gint64)summary->stamp.size,
        [INODE] = (gint64)summary->stamp.inode,
        [WIDTH] = summary->config.width,
        [HEIGHT] = summary->config.height,
        [MOVES] = summary->moves,
        [LINE_HASH] = (gint64)summary->line_hash,
        [PLAYED_HERE] = summary->played_here,
        [HELPED] = summary->helped,
        [LESSONS] = summary->lessons,
    };
    /* Parameters count from 1, and columns from 0. */
    for (int column = MODIFIED; column <= LESSONS; column++)
        sqlite3_bind_int64(row, 1 + column, numbers[column]);
    sqlite3_bind_text(row, 1 + VARIANT, summary->config.variant->name, -1, SQLITE_STATIC);
    sqlite3_bind_text(row, 1 + BOARD, summary->board, -1, SQLITE_STATIC);
    sqlite3_bind_text(row, 1 + OPENING, summary->opening, -1, SQLITE_STATIC);
    sqlite3_bind_double(row, 1 + HEAD_START, summary->head_start);
    for (int side = 0; side < 2; side++) {
        sqlite3_bind_text(row, 1 + PLAYERS + side, sw_player_to_text(&summary->players[side]), -1, g_free);
        sqlite3_bind_text(row, 1 + VERSIONS + side, summary->players[side].version, -1, SQLITE_STATIC);
    }
    for (int field = 0; field < SW_INFO_COUNT; field++)
        sqlite3_bind_text(row, 1 + INFO + field, summary->info[field], -1, SQLITE_STATIC);
}

/* The statement takes a game's name, or all its columns. */
static gboolean run_for_each(sqlite3 *index, const char *sql, GPtrArray *summaries)
{
    g_autoptr(sqlite3_stmt) statement = prepare(index, sql);
    for (guint i = 0; statement && i < summaries->len; i++) {
        const SwSummary *summary = summaries->pdata[i];
        sqlite3_bind_blob(statement, 1 + NAME, summary->name, (int)strlen(summary->name), SQLITE_STATIC);
        if (sqlite3_bind_parameter_count(statement) > 1)
            bind_game(statement, summary);
        if (sqlite3_step(statement) != SQLITE_DONE)
            return FALSE;
        sqlite3_reset(statement);
    }
    return statement != NULL;
}

void sw_library_index_update(GPtrArray *stale, GPtrArray *fresh)
{
    g_autoptr(GString) insert = g_string_new("REPLACE INTO games VALUES (");
    for (int column = 0; column < INFO + SW_INFO_COUNT; column++)
        g_string_append(insert, "?, ");
    g_string_append(insert, THIS_READER ")");

    g_autoptr(sqlite3) index = open_index();
    if (!run(index, "BEGIN IMMEDIATE") || !run(index, "DELETE FROM games WHERE reader != " THIS_READER) ||
        !run_for_each(index, "DELETE FROM games WHERE name = ?", stale) ||
        !run_for_each(index, insert->str, fresh) || !run(index, "COMMIT"))
        empty_if_damaged(index);
}
