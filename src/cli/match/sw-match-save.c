/* A match's folder: one SGF file a game, which is also all that resuming needs. */
#include "sw-file.h"
#include "sw-formats.h"
#include "sw-match.h"
#include "sw-protocol.h"
#include "sw-sgf.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <math.h>
#include <unistd.h>

#define PROPERTY "SWMATCH"
#define CHECKSUM_LENGTH 16

static gboolean describe_player(GString *text, const SwMatchPlayer *player)
{
    const SwLimits *limits = &player->limits;
    g_autofree char *who = player->argv ? g_strjoinv("\n", player->argv) : sw_player_to_text(&player->player);
    g_string_append_printf(text, "|%s %" G_GINT64_FORMAT " %" G_GUINT64_FORMAT " %u %u", who, limits->move_ms,
                           limits->nodes, limits->depth, MAX(limits->threads, 1));
    g_autofree char *weights = NULL;
    gsize size = 0;
    g_autoptr(GError) error = NULL;
    if (player->weights && !g_file_get_contents(player->weights, &weights, &size, &error))
        sw_cli_fail(SW_EXIT_BAD_INPUT, "%s", error->message);
    g_string_append_len(text, weights, (gssize)size);
    return error == NULL;
}

static char *checksum_settings(const SwMatch *match)
{
    const SwConfig *config = &match->config;
    g_autofree char *clock = sw_time_control_to_text(&match->clock);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s %d %d %s %" G_GUINT64_FORMAT " %u", config->variant->name, config->width,
                    config->height, clock, match->seed, match->random_moves);
    for (guint i = 0; i < sw_variant_count_options(config->variant); i++)
        if (!config->variant->options[i].is_rare || !isnan(config->values[i]))
            sw_append_number(text, sw_config_value(config, i));
    for (guint i = 0; match->openings && i < match->openings->len; i++) {
        SwRecord *opening = match->openings->pdata[i];
        g_autoptr(SwPosition) end = sw_record_position_at(opening, sw_node_line_end(opening->root));
        g_autofree char *board = sw_position_board_text(end);
        g_string_append_printf(text, "|%s %d", board, sw_position_turn(end).color);
    }
    if (!describe_player(text, &match->players[0]) || !describe_player(text, &match->players[1]))
        return NULL;
    char *checksum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)text->str, text->len);
    checksum[CHECKSUM_LENGTH] = '\0';
    return checksum;
}

gboolean sw_match_prepare_folder(SwMatch *match)
{
    if (g_mkdir_with_parents(match->folder, 0777) != 0 || access(match->folder, W_OK) != 0) {
        sw_cli_fail(SW_EXIT_BAD_INPUT, "%s: %s", match->folder, g_strerror(errno));
        return FALSE;
    }
    match->checksum = checksum_settings(match);
    return match->checksum != NULL;
}

static char *path_of(const SwMatch *match, guint number)
{
    g_autofree char *name = g_strdup_printf("game-%04u.sgf", number);
    return g_build_filename(match->folder, name, NULL);
}

static gboolean read_work(const SwMatch *match, const SwRecord *record, SwMatchWork work[2])
{
    GArray *properties = record->root->content.extras->unknown;
    for (guint i = 0; properties && i < properties->len; i++) {
        const SwProperty *property = &g_array_index(properties, SwProperty, i);
        if (!g_str_equal(property->name, PROPERTY) || property->values->len < 3 ||
            !g_str_equal(property->values->pdata[0], match->checksum))
            continue;
        for (guint player = 0; player < 2; player++) {
            char *text = property->values->pdata[1 + player];
            work[player].moves = (guint)g_ascii_strtoull(text, &text, 10);
            work[player].effort.wall_us = g_ascii_strtoll(text, &text, 10);
            work[player].effort.cpu_us = g_ascii_strtoll(text, &text, 10);
        }
        return record->info[SW_INFO_RESULT] != NULL;
    }
    return FALSE;
}

gboolean sw_match_load_game(const SwMatch *match, guint number, SwRecord **record, SwMatchWork work[2])
{
    g_autofree char *path = path_of(match, number);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = sw_file_load(file, NULL, &error);
    g_autoptr(GPtrArray) records = bytes ? sw_records_parse(bytes, NULL, &error) : NULL;

    *record =
        records && read_work(match, records->pdata[0], work) ? g_ptr_array_steal_index(records, 0) : NULL;
    if (*record || g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        return TRUE;
    sw_cli_fail(SW_EXIT_BAD_INPUT, "%s: %s", path,
                error ? error->message
                      : _("This is not a game of a match with these settings; save in another folder"));
    return FALSE;
}

gboolean sw_match_save_game(const SwMatch *match, guint number, SwRecord *record, const SwMatchWork work[2])
{
    sw_content_keep_property(&record->root->content, PROPERTY, match->checksum);
    for (guint player = 0; player < 2; player++) {
        g_autofree char *text =
            g_strdup_printf("%u %" G_GINT64_FORMAT " %" G_GINT64_FORMAT, work[player].moves,
                            work[player].effort.wall_us, work[player].effort.cpu_us);
        sw_content_keep_property(&record->root->content, PROPERTY, text);
    }
    g_autoptr(GBytes) bytes = sw_sgf_write_game(record);
    g_autofree char *path = path_of(match, number);
    return sw_cli_write(path, bytes, NULL, TRUE) == SW_EXIT_DONE;
}
