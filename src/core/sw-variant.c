#include "sw-variant.h"

#include "sw-error.h"
#include "sw-notation.h"

#include <glib/gi18n.h>
#include <math.h>

SwConfig sw_config_default(const SwVariant *variant)
{
    SwConfig config = {.variant = variant, .width = variant->default_size, .height = variant->default_size};
    for (guint i = 0; i < SW_MAX_OPTIONS; i++)
        config.values[i] = NAN;
    return config;
}

gboolean sw_config_set_size(SwConfig *config, int width, int height, GError **error)
{
    const SwVariant *variant = config->variant;
    gboolean in_range = MIN(width, height) >= variant->min_size && MAX(width, height) <= variant->max_size;

    if (!in_range && variant->min_size == variant->max_size) {
        g_set_error(error, SW_ERROR, SW_ERROR_BAD_VALUE, _("%s is played on a %d×%d board, not %d×%d"),
                    _(variant->title), variant->min_size, variant->min_size, width, height);
        return FALSE;
    }
    if (!in_range) {
        g_set_error(error, SW_ERROR, SW_ERROR_BAD_VALUE, _("%s allows board sizes from %d to %d, not %d×%d"),
                    _(variant->title), variant->min_size, variant->max_size, width, height);
        return FALSE;
    }
    if (width != height && !variant->allows_rectangles) {
        g_set_error(error, SW_ERROR, SW_ERROR_BAD_VALUE, _("%s needs a square board, not %d×%d"),
                    _(variant->title), width, height);
        return FALSE;
    }
    config->width = width;
    config->height = height;
    return TRUE;
}

gboolean sw_config_parse_size(SwConfig *config, const char *text, GError **error)
{
    g_auto(GStrv) parts = g_regex_split_simple("x|X|×", text, G_REGEX_RAW, 0);
    guint count = g_strv_length(parts);
    guint64 width = 0, height = 0;

    if (count < 1 || count > 2 || !g_ascii_string_to_unsigned(parts[0], 10, 0, G_MAXINT, &width, NULL) ||
        !g_ascii_string_to_unsigned(parts[count - 1], 10, 0, G_MAXINT, &height, NULL)) {
        g_set_error(error, SW_ERROR, SW_ERROR_BAD_VALUE, _("“%s” is not a board size such as 15 or 13x9"),
                    text);
        return FALSE;
    }
    return sw_config_set_size(config, (int)width, (int)height, error);
}

guint sw_variant_count_options(const SwVariant *variant)
{
    guint count = 0;
    while (variant->options && variant->options[count].key)
        count++;
    return count;
}

int sw_variant_find_option(const SwVariant *variant, const char *key)
{
    for (guint i = 0; i < sw_variant_count_options(variant); i++)
        if (g_str_equal(variant->options[i].key, key))
            return (int)i;
    return -1;
}

static gboolean parse_choice(const SwOption *option, const char *text, double *value, GError **error)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; option->choices[i].id; i++) {
        if (g_ascii_strcasecmp(option->choices[i].id, text) == 0) {
            *value = i;
            return TRUE;
        }
        g_string_append_printf(ids, i ? ", %s" : "%s", option->choices[i].id);
    }
    g_set_error(error, SW_ERROR, SW_ERROR_BAD_VALUE, _("The option “%s” cannot be “%s”; choose from: %s"),
                option->key, text, ids->str);
    return FALSE;
}

static gboolean parse_number(const SwOption *option, const char *text, double *value, GError **error)
{
    double number = 0;
    if (sw_number_parse(text, &number) && number >= option->minimum && number <= option->maximum &&
        fmod(number, option->step) == 0) {
        *value = number;
        return TRUE;
    }
    g_set_error(error, SW_ERROR, SW_ERROR_BAD_VALUE,
                _("The option “%s” cannot be “%s”; give a number from %g to %g in steps of %g"), option->key,
                text, option->minimum, option->maximum, option->step);
    return FALSE;
}

gboolean sw_config_set_option(SwConfig *config, const char *key, const char *text, GError **error)
{
    int index = sw_variant_find_option(config->variant, key);
    if (index < 0) {
        g_set_error(error, SW_ERROR, SW_ERROR_BAD_VALUE, _("%s has no option “%s”"),
                    _(config->variant->title), key);
        return FALSE;
    }
    const SwOption *option = &config->variant->options[index];
    return (option->choices ? parse_choice : parse_number)(option, text, &config->values[index], error);
}

gboolean sw_config_parse_option(SwConfig *config, const char *assignment, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(assignment, "=", 2);
    if (g_strv_length(parts) != 2) {
        g_set_error(error, SW_ERROR, SW_ERROR_BAD_VALUE, _("“%s” is not of the form KEY=VALUE"), assignment);
        return FALSE;
    }
    return sw_config_set_option(config, parts[0], parts[1], error);
}

double sw_config_value(const SwConfig *config, guint option)
{
    if (!isnan(config->values[option]))
        return config->values[option];
    const SwOption *description = &config->variant->options[option];
    return description->usual ? description->usual(config) : 0;
}

char *sw_config_value_text(const SwConfig *config, guint option)
{
    const SwOptionChoice *choices = config->variant->options[option].choices;
    double value = sw_config_value(config, option);
    return choices ? g_strdup(choices[(guint)value].id) : sw_number_to_text(value);
}

double sw_config_number(const SwConfig *config, const char *key)
{
    int option = sw_variant_find_option(config->variant, key);
    return option < 0 ? NAN : sw_config_value(config, (guint)option);
}

const SwOptionChoice *sw_config_choice(const SwConfig *config, const char *key)
{
    int option = sw_variant_find_option(config->variant, key);
    const SwOptionChoice *choices = option < 0 ? NULL : config->variant->options[option].choices;
    return choices ? &choices[(guint)sw_config_value(config, (guint)option)] : NULL;
}

gboolean sw_config_contains(const SwConfig *config, SwPoint point)
{
    return point >= 0 && sw_point_column(point) < config->width && sw_point_row(point) < config->height;
}

const SwOptionChoice *sw_config_find_ours_only(const SwConfig *config)
{
    for (guint i = 0; i < sw_variant_count_options(config->variant); i++) {
        const SwOptionChoice *choices = config->variant->options[i].choices;
        if (choices && choices[(guint)sw_config_value(config, i)].is_ours_only)
            return &choices[(guint)sw_config_value(config, i)];
    }
    return NULL;
}

gboolean sw_config_shares_board(const SwConfig *a, const SwConfig *b)
{
    return a->variant->sgf_game == b->variant->sgf_game && a->width == b->width && a->height == b->height;
}

SwPoint sw_config_turn(const SwConfig *config, SwSymmetries symmetry, SwPoint point)
{
    if (point == SW_NO_POINT)
        return point;
    int column =
        symmetry & SW_MIRRORS_COLUMNS ? config->width - 1 - sw_point_column(point) : sw_point_column(point);
    int row = symmetry & SW_MIRRORS_ROWS ? config->height - 1 - sw_point_row(point) : sw_point_row(point);
    if (symmetry & SW_TRANSPOSES && config->width == config->height)
        return sw_point(row, column);
    return sw_point(column, row);
}

SwPointSet sw_config_turn_set(const SwConfig *config, SwSymmetries symmetry, const SwPointSet *points)
{
    SwPointSet turned = {0};
    SW_FOR_EACH_IN_SET (point, points)
        sw_point_set_add(&turned, sw_config_turn(config, symmetry, point));
    return turned;
}

/* It starts at the nearer edge, and takes the far one too if that is close. Returns its length. */
static int frame_lines(int first, int last, int lines, int *start)
{
    enum {
        MARGIN = 2,
        FEWEST_LINES = 7
    };
    int length = MAX(MIN(last + 1, lines - first) + MARGIN, FEWEST_LINES);
    if (length + MARGIN > lines)
        length = lines;
    *start = last + 1 <= lines - first ? 0 : lines - length;
    return length;
}

SwArea sw_config_frame(const SwConfig *config, const SwPointSet *points)
{
    int left = config->width, top = config->height, right = -1, bottom = -1;
    SW_FOR_EACH_IN_SET (point, points) {
        left = MIN(left, sw_point_column(point));
        right = MAX(right, sw_point_column(point));
        top = MIN(top, sw_point_row(point));
        bottom = MAX(bottom, sw_point_row(point));
    }
    SwArea area = {0};
    area.width = frame_lines(left, right, config->width, &area.left);
    area.height = frame_lines(top, bottom, config->height, &area.top);
    return right < 0 || (area.width == config->width && area.height == config->height) ? (SwArea){0} : area;
}
