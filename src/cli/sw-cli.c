#include "sw-cli.h"

#include "sw-encoding.h"
#include "sw-file.h"
#include "sw-known-encodings.h"
#include "sw-registry.h"
#include "sw-sandbox.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

char *sw_cli_printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *printable = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(printable, g_unichar_iscntrl(character) && *at != '\n' ? ' ' : character);
    }
    return g_string_free(printable, FALSE);
}

SwExit sw_cli_fail(SwExit status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *printable = sw_cli_printable(message);
    g_printerr("stoneware-cli: %s\n", printable);
    if (status == SW_EXIT_BAD_USAGE)
        g_printerr(_("See “%s --help”.\n"), g_get_prgname() ? g_get_prgname() : "stoneware-cli");
    return status;
}

void sw_cli_warn(const char *path, GPtrArray *warnings)
{
    for (guint i = 0; i < warnings->len; i++)
        sw_cli_fail(SW_EXIT_DONE, _("%s: warning: %s"), path, (const char *)warnings->pdata[i]);
}

GStrv sw_cli_parse(const SwCommand *command, int argc, char **argv, const GOptionEntry *const *tables,
                   guint least, guint most)
{
    g_auto(GStrv) arguments = NULL;
    const GOptionEntry remaining[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments, NULL, command->arguments},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, _(command->summary));
    for (; *tables; tables++)
        g_option_context_add_main_entries(context, *tables, textdomain(NULL));
    g_option_context_add_main_entries(context, remaining, textdomain(NULL));

    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error)) {
        sw_cli_fail(SW_EXIT_BAD_USAGE, "%s", error->message);
        return NULL;
    }
    if (!arguments)
        arguments = g_new0(char *, 1);
    if (g_strv_length(arguments) < least)
        sw_cli_fail(SW_EXIT_BAD_USAGE, _("“%s” needs the arguments %s"), command->name,
                    _(command->arguments));
    else if (g_strv_length(arguments) > most)
        sw_cli_fail(SW_EXIT_BAD_USAGE, _("“%s” is one argument too many"), arguments[most]);
    else
        return g_steal_pointer(&arguments);
    return NULL;
}

gboolean sw_cli_number(const char *what, const char *text, guint64 least, guint64 most, guint64 *number)
{
    if (!text || g_ascii_string_to_unsigned(text, 10, least, most, number, NULL))
        return TRUE;
    sw_cli_fail(SW_EXIT_BAD_USAGE, _("%s must be a whole number from %llu to %llu, not “%s”"), what,
                (unsigned long long)least, (unsigned long long)most, text);
    return FALSE;
}

void sw_cli_setup_init(SwCliSetup *setup)
{
    *setup = (SwCliSetup){
        .entries = {
            {"size", 0, 0, G_OPTION_ARG_STRING, &setup->size, N_("The size of the board"), "N|WxH"},
            {"option", 0, 0, G_OPTION_ARG_STRING_ARRAY, &setup->options,
             N_("Set an option of the game, such as komi=6.5"), N_("KEY=VALUE")},
        }};
}

void sw_cli_setup_clear(SwCliSetup *setup)
{
    g_free(setup->size);
    g_strfreev(setup->options);
}

gboolean sw_cli_setup_config(const SwCliSetup *setup, const char *variant, SwConfig *config)
{
    g_autoptr(GError) error = NULL;
    const SwVariant *found = sw_variant_find(variant, &error);
    if (found)
        *config = sw_config_default(found);
    if (!error && setup->size)
        sw_config_parse_size(config, setup->size, &error);
    for (guint i = 0; !error && setup->options && setup->options[i]; i++)
        sw_config_parse_option(config, setup->options[i], &error);
    if (error)
        sw_cli_fail(SW_EXIT_BAD_USAGE, "%s", error->message);
    return error == NULL;
}

void sw_cli_input_init(SwCliInput *input)
{
    *input = (SwCliInput){.entries = {
                              {"game", 0, 0, G_OPTION_ARG_STRING, &input->game,
                               N_("The game of a collection, counted from 1"), "N"},
                              {"move", 0, 0, G_OPTION_ARG_STRING, &input->move,
                               N_("Stop after this move; 0 is the start"), "N"},
                              {"variant", 0, 0, G_OPTION_ARG_STRING, &input->variant,
                               N_("Read the file as this variant, whatever it says"), N_("VARIANT")},
                              {"encoding", 0, 0, G_OPTION_ARG_STRING, &input->encoding,
                               N_("Read the file’s text in this encoding, such as GBK"), N_("NAME")},
                          }};
}

void sw_cli_input_clear(SwCliInput *input)
{
    g_free(input->game);
    g_free(input->move);
    g_free(input->variant);
    g_free(input->encoding);
    g_clear_pointer(&input->origin, sw_origin_unref);
    g_clear_pointer(&input->records, g_ptr_array_unref);
}

gboolean sw_cli_check_encoding(const char *name)
{
    g_autoptr(GError) error = NULL;
    if (name && !sw_encoding_check(name, &error))
        sw_cli_fail(SW_EXIT_BAD_USAGE, "%s", error->message);
    return error == NULL;
}

static gboolean load_records(SwCliInput *input, const char *path, const SwVariant *variant, GError **error)
{
    g_autoptr(GBytes) bytes = NULL;
    g_autoptr(GFile) file = NULL;
    if (g_str_equal(path, "-")) {
        g_autoptr(GInputStream) stream = g_unix_input_stream_new(STDIN_FILENO, FALSE);
        bytes = sw_stream_load(stream, NULL, error);
    } else if (sw_sandbox_check_path(path, error)) {
        file = g_file_new_for_path(path);
        bytes = sw_file_load(file, NULL, error);
    }
    SwReadOptions options = {variant, input->encoding};
    input->records = bytes ? sw_records_parse_as_known(file, bytes, &options, error) : NULL;
    input->origin = input->records ? sw_origin_new(file, bytes, input->records) : NULL;
    return input->records != NULL;
}

static void warn_of_guess(const SwCliInput *input)
{
    const SwDecoding *decoding =
        input->game ? &input->record->source.decoding : sw_records_decoding(input->records);
    if (decoding->guessed)
        sw_record_warn(input->record,
                       _("The text encoding is a guess: %s. Confirm or correct it with --encoding"),
                       decoding->encoding);
}

SwExit sw_cli_input_read(SwCliInput *input, const char *path)
{
    g_autoptr(GError) error = NULL;
    guint64 game = 1, move = 0;
    if (!sw_cli_number("--game", input->game, 1, G_MAXINT, &game) ||
        !sw_cli_number("--move", input->move, 0, G_MAXINT, &move) || !sw_cli_check_encoding(input->encoding))
        return SW_EXIT_BAD_USAGE;
    const SwVariant *variant = input->variant ? sw_variant_find(input->variant, &error) : NULL;
    if (error)
        return sw_cli_fail(SW_EXIT_BAD_USAGE, "%s", error->message);

    if (!load_records(input, path, variant, &error))
        return sw_cli_fail(SW_EXIT_BAD_INPUT, "%s: %s", path, error->message);
    guint games = input->records->len;
    if (game > games)
        return sw_cli_fail(SW_EXIT_BAD_INPUT,
                           ngettext("%s: There is no game %u; the file holds %u game",
                                    "%s: There is no game %u; the file holds %u games", games),
                           path, (guint)game, games);
    input->index = (guint)game - 1;
    input->record = input->records->pdata[input->index];
    warn_of_guess(input);
    input->nodes = sw_node_count(input->record->root);
    if (input->move && move == 0 && input->record->root->content.mover != SW_EMPTY)
        sw_record_give_start_a_node(input->record);

    SwNode *end = sw_node_line_end(input->record->root);
    input->node = input->move ? sw_record_node_at_move(input->record, (guint)move) : end;
    if (input->node)
        return SW_EXIT_DONE;
    guint moves = sw_node_move_number(end);
    return sw_cli_fail(SW_EXIT_BAD_INPUT,
                       ngettext("%s: There is no move %u; the game has %u move",
                                "%s: There is no move %u; the game has %u moves", moves),
                       path, (guint)move, moves);
}

gboolean sw_cli_can_reach(const char *path)
{
    g_autoptr(GError) error = NULL;
    if (path && !g_str_equal(path, "-") && !sw_sandbox_check_path(path, &error))
        sw_cli_fail(SW_EXIT_BAD_INPUT, "%s: %s", path, error->message);
    return error == NULL;
}

SwExit sw_cli_write(const char *path, GBytes *bytes, const SwOrigin *origin, gboolean is_whole)
{
    if (g_str_equal(path, "-")) {
        /* main() reports a failure, as for all standard output. */
        if (bytes)
            (void)fwrite(g_bytes_get_data(bytes, NULL), 1, g_bytes_get_size(bytes), stdout);
        return SW_EXIT_DONE;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return sw_sandbox_check_path(path, &error) && (bytes ? sw_file_save(file, bytes, origin, is_whole, &error)
                                                         : sw_file_may_save(file, origin, is_whole, &error))
               ? SW_EXIT_DONE
               : sw_cli_fail(SW_EXIT_BAD_INPUT, "%s: %s", path, error->message);
}
