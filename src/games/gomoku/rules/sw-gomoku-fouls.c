#include "sw-gomoku-fouls.h"

#include <glib/gi18n.h>

typedef enum {
    NO_THREE,
    FALSE_BY_OVERLINE,
    FALSE_BY_FIVE,
    FALSE_BY_FOUL,
    TRUE_THREE,
} ThreeKind;

typedef struct {
    ThreeKind kind;
    int key; /* the cell that would make it a four */
    SwMove row;
} Three;

static int row_end(const SwGomokuGrid *grid, int cell, int step)
{
    while (grid->cells[cell + step] == SW_BLACK)
        cell += step;
    return cell;
}

/* From its first stone to its last, where `filler` is black only to close a gap. */
static SwMove span_of(const SwGomokuGrid *grid, int cell, int step, int filler)
{
    int first = row_end(grid, cell, -step), last = row_end(grid, cell, step);
    return (SwMove){sw_cell_point(last - (last == filler) * step),
                    sw_cell_point(first + (first == filler) * step)};
}

static gboolean makes_five(const SwGomokuGrid *grid, int cell, int direction)
{
    return grid->cells[cell] == SW_EMPTY && sw_gomoku_grid_row_length(grid, SW_BLACK, cell, direction) == 5;
}

static Three try_three(SwGomokuGrid *grid, int cell, int direction, int key)
{
    int step = sw_direction_step(direction);
    if (grid->cells[key] != SW_EMPTY || sw_gomoku_grid_row_length(grid, SW_BLACK, key, direction) != 4)
        return (Three){NO_THREE};
    grid->cells[key] = SW_BLACK;
    int before = row_end(grid, cell, -step) - step, after = row_end(grid, cell, step) + step;
    gboolean is_open = grid->cells[before] == SW_EMPTY && grid->cells[after] == SW_EMPTY;
    gboolean is_straight = makes_five(grid, before, direction) && makes_five(grid, after, direction);
    SwMove row = span_of(grid, cell, step, key);
    grid->cells[key] = SW_EMPTY;
    ThreeKind kind = !is_open                                                  ? NO_THREE
                     : !is_straight                                            ? FALSE_BY_OVERLINE
                     : sw_gomoku_grid_wins(grid, SW_RULE_RENJU, SW_BLACK, key) ? FALSE_BY_FIVE
                     : sw_gomoku_grid_foul(grid, key) != SW_FOUL_NONE          ? FALSE_BY_FOUL
                                                                               : TRUE_THREE;
    return (Three){kind, key, row};
}

static Three find_three(SwGomokuGrid *grid, int cell, int direction)
{
    int step = sw_direction_step(direction);
    Three ahead = try_three(grid, cell, direction, row_end(grid, cell, step) + step),
          behind = try_three(grid, cell, direction, row_end(grid, cell, -step) - step);
    return ahead.kind >= behind.kind ? ahead : behind;
}

static void add_row(SwPointNote *note, SwMove row)
{
    gboolean repeats = note->row_count > 0 && sw_move_equal(note->rows[note->row_count - 1], row);
    if (!repeats && note->row_count < G_N_ELEMENTS(note->rows))
        note->rows[note->row_count++] = row;
}

static void add_fours(SwPointNote *note, SwGomokuGrid *grid, int cell, int direction)
{
    int step = sw_direction_step(direction);
    for (int sign = -1; sign <= 1; sign += 2) {
        int end = row_end(grid, cell, sign * step) + sign * step;
        if (!makes_five(grid, end, direction))
            continue;
        grid->cells[end] = SW_BLACK;
        add_row(note, span_of(grid, cell, step, end));
        grid->cells[end] = SW_EMPTY;
    }
}

static char *list_rows(const SwPointNote *note, const SwConfig *config)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < note->row_count; i++)
        g_string_append_printf(text, "%s%s–%s", i ? ", " : "",
                               sw_point_label(config, note->rows[i].from).text,
                               sw_point_label(config, note->rows[i].to).text);
    return g_string_free(text, FALSE);
}

static SwPointNote explain_false_three(Three three, const SwConfig *config)
{
    SwPointNote note = {.rows = {three.row}, .row_count = 1};
    g_autofree char *row = list_rows(&note, config);
    SwName key = sw_point_label(config, sw_cell_point(three.key));
    if (three.kind == FALSE_BY_OVERLINE)
        note.text = g_strdup_printf(
            _("Allowed: %s is no open three, because one end of its four would make six"), row);
    else if (three.kind == FALSE_BY_FIVE)
        note.text = g_strdup_printf(
            _("Allowed: %s is no open three, because %s would make five and not an open four"), row,
            key.text);
    else
        note.text = g_strdup_printf(
            _("Allowed: %s is no open three, because %s, which makes its open four, would be forbidden"), row,
            key.text);
    return note;
}

SwPointNote sw_renju_explain_point(const SwGomokuGrid *stones, const SwConfig *config, SwPoint point)
{
    SwGomokuGrid grid = *stones;
    int cell = sw_cell_of(point);
    SwFoul foul = sw_gomoku_grid_foul(&grid, cell);
    SwPointNote note = {0};
    if (sw_gomoku_grid_wins(&grid, SW_RULE_RENJU, SW_BLACK, cell))
        return note;

    grid.cells[cell] = SW_BLACK;
    Three false_three = {NO_THREE};
    guint threes = 0;
    for (int direction = 0; direction < SW_DIRECTIONS; direction++) {
        Three three = find_three(&grid, cell, direction);
        threes += three.kind != NO_THREE;
        if (three.kind != NO_THREE && three.kind != TRUE_THREE)
            false_three = three;
        if (foul == SW_FOUL_DOUBLE_THREE && three.kind == TRUE_THREE)
            add_row(&note, three.row);
        else if (foul == SW_FOUL_DOUBLE_FOUR)
            add_fours(&note, &grid, cell, direction);
        else if (foul == SW_FOUL_OVERLINE && sw_gomoku_grid_row_length(&grid, SW_BLACK, cell, direction) > 5)
            add_row(&note, span_of(&grid, cell, sw_direction_step(direction), 0));
    }
    if (foul == SW_FOUL_NONE)
        return threes >= 2 && false_three.kind != NO_THREE ? explain_false_three(false_three, config) : note;

    g_autofree char *rows = list_rows(&note, config);
    note.text = g_strdup_printf(foul == SW_FOUL_DOUBLE_THREE  ? _("Forbidden, as a double three: %s")
                                : foul == SW_FOUL_DOUBLE_FOUR ? _("Forbidden, as a double four: %s")
                                                              : _("Forbidden, as an overline: %s"),
                                rows);
    return note;
}
