#include "sw-cli.h"
#include "sw-picture.h"
#include "sw-problem-marks.h"
#include "sw-problem-set.h"
#include "sw-sgf.h"
#include "sw-theme.h"
#include "sw-writers.h"

#include <glib/gi18n.h>
#include <string.h>

/* The format that OUT's extension names. Standard output has none, and gets SGF. */
static const char *format_name_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    if (g_str_equal(path, "-"))
        return "sgf";
    return dot && !strchr(dot, G_DIR_SEPARATOR) ? dot + 1 : "";
}

static SwExit refuse_format(const char *given)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (const SwFormat *const *format = sw_writable_formats(); *format; format++)
        g_string_append_printf(names, names->len ? ", %s" : "%s", (*format)->extension);
    g_string_append(names, ", png, svg, pdf");
    return sw_cli_fail(SW_EXIT_BAD_USAGE, _("“%s” names no format that can be written; choose from: %s"),
                       given, names->str);
}

/* Every game, unless --game or --move picks one. */
static GPtrArray *select_records(const SwCliInput *input)
{
    if (!input->move && (!input->game || (input->records->len == 1 && !input->record->asides)))
        return g_ptr_array_ref(input->records);
    GPtrArray *records = g_ptr_array_new_with_free_func((GDestroyNotify)sw_record_free);
    g_ptr_array_add(records, input->move ? sw_record_copy_line(input->record, input->node)
                                         : sw_record_copy(input->record));
    return records;
}

static SwExit write_records(const SwCliInput *input, const SwFormat *format, const char *in, const char *out)
{
    g_autoptr(GPtrArray) records = select_records(input);
    for (guint i = 0; i < records->len; i++)
        sw_cli_warn(in, ((SwRecord *)records->pdata[i])->warnings);

    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    /* The prose around the games stays in its own file, and goes to no other. */
    g_autoptr(GFile) target = g_file_new_for_path(out);
    gboolean is_whole = format == sw_format_find("sgf") && records == input->records;
    if (is_whole && sw_origin_is(input->origin, target)) {
        g_autoptr(GBytes) whole = sw_sgf_write(records);
        return sw_cli_write(out, whole, input->origin, TRUE);
    }
    g_autoptr(GBytes) bytes = sw_format_write(format, records, warnings, &error);
    if (!bytes)
        return sw_cli_fail(SW_EXIT_BAD_INPUT, "%s: %s", out, error->message);
    sw_cli_warn(out, warnings);
    return sw_cli_write(out, bytes, input->origin, is_whole);
}

static SwExit write_picture(const SwCliInput *input, const SwPictureOptions *options, const char *in,
                            const char *out)
{
    sw_cli_warn(in, input->record->warnings);
    if (input->records->len > 1 && !input->game)
        sw_cli_fail(SW_EXIT_DONE, _("%s: warning: %s"), out,
                    _("This format holds one game; the others were left out"));

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = sw_picture_render(input->record, input->node, options, &error);
    return bytes ? sw_cli_write(out, bytes, input->origin, FALSE)
                 : sw_cli_fail(SW_EXIT_BAD_INPUT, "%s: %s", out, error->message);
}

/* A file of problems gives a sheet of them all, or of the game asked for. */
static SwHandout *make_handout(const SwCliInput *input, const char *in)
{
    const SwNode *problem = sw_record_find_problem(input->record);
    if (!problem || !sw_problem_is_declared(problem))
        return sw_handout_new_for_game(input->record);
    g_autoptr(GFile) file = g_file_new_for_path(in);
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)sw_puzzle_unref);
    for (guint i = 0; i < input->records->len; i++)
        if (!input->game || i == input->index)
            sw_record_list_problems(input->records->pdata[i], file, i, puzzles);
    return sw_puzzles_make_handout(puzzles, _("Problems"));
}

static SwExit write_handout(const SwCliInput *input, const char *in, const char *out)
{
    sw_cli_warn(in, input->record->warnings);
    g_autoptr(GError) error = NULL;
    g_autoptr(SwHandout) handout = make_handout(input, in);
    g_autoptr(GBytes) bytes = sw_handout_write_pdf(handout, &error);
    return bytes ? sw_cli_write(out, bytes, input->origin, FALSE)
                 : sw_cli_fail(SW_EXIT_BAD_INPUT, "%s: %s", out, error->message);
}

static gboolean check_theme(const char *id)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (const SwThemeChoice *theme = sw_theme_choices(); theme->id; theme++) {
        if (!id || g_str_equal(theme->id, id))
            return TRUE;
        g_string_append_printf(names, names->len ? ", %s" : "%s", theme->id);
    }
    sw_cli_fail(SW_EXIT_BAD_USAGE, _("There is no theme “%s”; choose from: %s"), id, names->str);
    return FALSE;
}

static SwExit run(int argc, char **argv)
{
    g_autofree char *format_name = NULL;
    g_autofree char *theme = NULL;
    g_autofree char *width = NULL;
    SwPictureOptions picture = {0};
    gboolean handout = FALSE;
    const GOptionEntry entries[] = {
        {"format", 0, 0, G_OPTION_ARG_STRING, &format_name,
         N_("Write the format with this extension, whatever OUT is called"), N_("EXTENSION")},
        {"numbered", 0, 0, G_OPTION_ARG_NONE, &picture.numbered,
         N_("Picture the whole game with numbered stones, not the position")},
        {"handout", 0, 0, G_OPTION_ARG_NONE, &handout,
         N_("Write a PDF of figures with their comments, or a sheet of problems"), NULL},
        {"theme", 0, 0, G_OPTION_ARG_STRING, &theme, N_("The look of a picture’s board"), N_("THEME")},
        {"width", 0, 0, G_OPTION_ARG_STRING, &width, N_("The width of a picture"), N_("PIXELS")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(SwCliInput) input;
    sw_cli_input_init(&input);
    const GOptionEntry *const tables[] = {input.entries, entries, NULL};
    g_auto(GStrv) arguments = sw_cli_parse(&sw_command_convert, argc, argv, tables, 2, 2);
    guint64 pixels = 0;
    if (!arguments || !check_theme(theme) || !sw_cli_number("--width", width, 200, 4000, &pixels))
        return SW_EXIT_BAD_USAGE;
    picture.theme = theme;
    picture.width = (int)pixels;

    const char *in = arguments[0], *out = arguments[1];
    const char *name = format_name ? format_name : format_name_of(out);
    const SwFormat *format = sw_format_find(name);
    if (!format && !sw_picture_format_find(name, &picture.format))
        return refuse_format(format_name ? format_name : out);
    if (format && (picture.numbered || theme || width))
        return sw_cli_fail(SW_EXIT_BAD_USAGE, _("--numbered, --theme and --width are only for pictures"));
    if (handout &&
        (format || picture.format != SW_PICTURE_PDF || picture.numbered || theme || width || input.move))
        return sw_cli_fail(SW_EXIT_BAD_USAGE,
                           _("--handout writes a PDF, and takes no --move, --numbered, --theme or --width"));
    SwExit status = sw_cli_input_read(&input, in);
    if (status != SW_EXIT_DONE)
        return status;
    if (handout)
        return write_handout(&input, in, out);
    return format ? write_records(&input, format, in, out) : write_picture(&input, &picture, in, out);
}

const SwCommand sw_command_convert = {"convert", N_("IN OUT"),
                                      N_("Write a file’s games in the format of OUT’s extension"), run};
