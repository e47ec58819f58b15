#include "sw-gomoku-board.h"

#include "sw-gomoku-rules.h"
#include "sw-random.h"

#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define SIDE_KEY 0x6a09e667f3bcc909U

static const guint64 tally_units[] = {0,          1,          1ULL << 8,  1ULL << 16, 1ULL << 24,
                                      1ULL << 32, 1ULL << 40, 1ULL << 48, 1ULL << 56};

typedef guint16 EightCells __attribute__((vector_size(16)));

/* By a byte: the numbers of its bits, and how many those are. */
static struct {
    EightCells numbers[256];
    guint8 counts[256];
} set_bits;

static void number_set_bits(void)
{
    static gsize is_done;
    if (!g_once_init_enter(&is_done))
        return;
    for (guint byte = 0; byte <= G_MAXUINT8; byte++)
        for (guint bits = byte; bits; bits &= bits - 1)
            set_bits.numbers[byte][set_bits.counts[byte]++] = __builtin_ctz(bits);
    g_once_init_leave(&is_done, 1);
}

static guint64 stone_key(int cell, SwColor color)
{
    return sw_mix((guint64)cell * 4 + color);
}

static inline guint32 with_kinds(guint32 crosses, int direction, guint kinds)
{
    return (crosses & ~(0xf000fU << 4 * direction)) | ((kinds | kinds << 12) & 0xf000fU) << 4 * direction;
}

static inline guint32 *rows_near(SwGomokuBoard *board, guint cell)
{
    return &board->near[cell / SW_GRID_STRIDE - SW_NEAR_ROWS / 2];
}

static inline void mark_near(SwGomokuBoard *board, guint cell)
{
    static const guint32 shape[SW_NEAR_ROWS] = {0x49, 0x3e, 0x3e, 0x7f, 0x3e, 0x3e, 0x49};
    guint32 *rows = rows_near(board, cell);
    for (int i = 0; i < SW_NEAR_ROWS; i++)
        rows[i] |= shape[i] << (cell % SW_GRID_STRIDE - SW_NEAR_ROWS / 2);
}

static inline void toggle_empty(SwGomokuBoard *board, guint cell)
{
    board->empty[cell / SW_GRID_STRIDE] ^= 1U << cell % SW_GRID_STRIDE;
}

static void load_cell(SwGomokuBoard *board, int cell)
{
    for (int direction = 0; direction < SW_DIRECTIONS; direction++) {
        guint kinds = sw_patterns_kinds(board->patterns, sw_lines_window(&board->lines, cell, direction));
        board->crosses[cell] = with_kinds(board->crosses[cell], direction, kinds);
    }
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        guint side = sw_side(color);
        board->threats[side][cell] =
            board->patterns->threats[side][sw_gomoku_board_cross(board, color, cell)];
        board->tallies[side] += tally_units[board->threats[side][cell]];
    }
    board->empty_count++;
    toggle_empty(board, cell);
}

void sw_gomoku_board_load(SwGomokuBoard *board, const SwPosition *position)
{
    const SwConfig *config = &position->config;
    number_set_bits();
    memset(board, 0, offsetof(SwGomokuBoard, steps));
    board->rule = sw_gomoku_rule(config);
    board->patterns = sw_patterns_get(board->rule);
    board->size = config->width;
    board->to_move = sw_position_turn(position).color;
    board->hash = sw_mix(SW_GRID_CELLS * 4 + board->size * SW_RULE_COUNT + board->rule) ^
                  (board->to_move == SW_WHITE ? SIDE_KEY : 0);
    sw_gomoku_grid_init(&board->grid, config->width, config->height);
    memset(&board->lines, 0xff, sizeof board->lines);

    SW_FOR_EACH_POINT (point, config) {
        int cell = sw_cell_of(point);
        SwColor color = sw_position_point(position, point);
        board->grid.cells[cell] = color;
        sw_lines_toggle(&board->lines, cell, color ^ SW_GAP);
        if (color != SW_EMPTY) {
            board->hash ^= stone_key(cell, color);
            mark_near(board, cell);
        }
    }
    SW_FOR_EACH_POINT (point, config)
        if (sw_gomoku_board_is_empty(board, sw_cell_of(point)))
            load_cell(board, sw_cell_of(point));
}

static inline SwCellState state_of(const SwGomokuBoard *board, int cell)
{
    return (SwCellState){cell, {board->threats[0][cell], board->threats[1][cell]}, board->crosses[cell]};
}

/* Brings the empty cells near a new stone up to date, and returns the end of the log of what they were. */
static inline SwCellState *update_lines(SwGomokuBoard *board, int cell, SwCellState *log)
{
    const SwPatterns *patterns = board->patterns;
    const guint reach_mask = patterns->reach == 5 ? 0x155555 : 0x55554;
    guint64 black = board->tallies[0], white = board->tallies[1];

#pragma GCC unroll 4
    for (int direction = 0; direction < SW_DIRECTIONS; direction++) {
        guint64 line = board->lines.bits[direction][sw_line_number(cell, direction)];
        guint place = sw_line_place(cell, direction);
        SwWindow around = sw_line_window(line, place);
        for (guint empty = ~(around | around >> 1) & reach_mask; empty; empty &= empty - 1) {
            int distance = __builtin_ctz(empty) / 2 - SW_WINDOW_CENTER;
            int other = cell + distance * sw_direction_step(direction);
            SwCellState old = *log++ = state_of(board, other);
            guint kinds = sw_patterns_kinds(patterns, sw_line_window(line, place + distance));
            guint32 crosses = with_kinds(old.crosses, direction, kinds);
            guint8 threats[2] = {patterns->threats[0][crosses & 0xffff], patterns->threats[1][crosses >> 16]};
            black += tally_units[threats[0]] - tally_units[old.threats[0]];
            white += tally_units[threats[1]] - tally_units[old.threats[1]];
            board->crosses[other] = crosses;
            board->threats[0][other] = threats[0];
            board->threats[1][other] = threats[1];
        }
    }
    board->tallies[0] = black;
    board->tallies[1] = white;
    return log;
}

guint64 sw_gomoku_board_hash_after(const SwGomokuBoard *board, int cell)
{
    return board->hash ^ SIDE_KEY ^ (cell == SW_NO_CELL ? 0 : stone_key(cell, board->to_move));
}

void sw_gomoku_board_play(SwGomokuBoard *board, int cell)
{
    SwBoardStep *step = &board->steps[board->ply++];
    SwColor color = board->to_move;
    step->cell = cell;
    board->hash = sw_gomoku_board_hash_after(board, cell);
    board->to_move = sw_opponent(color);
    if (cell == SW_NO_CELL)
        return;

    step->cells[0] = state_of(board, cell);
    for (int side = 0; side < 2; side++) {
        step->tallies[side] = board->tallies[side];
        board->tallies[side] -= tally_units[board->threats[side][cell]];
        board->threats[side][cell] = SW_THREAT_NONE;
    }
    board->grid.cells[cell] = color;
    board->empty_count--;
    toggle_empty(board, cell);
    memcpy(step->near, rows_near(board, cell), sizeof step->near);
    mark_near(board, cell);
    sw_lines_toggle(&board->lines, cell, color);
    step->changed = (int)(update_lines(board, cell, step->cells + 1) - step->cells);
}

void sw_gomoku_board_undo(SwGomokuBoard *board)
{
    const SwBoardStep *step = &board->steps[--board->ply];
    board->to_move = sw_opponent(board->to_move);
    board->hash = sw_gomoku_board_hash_after(board, step->cell);
    if (step->cell == SW_NO_CELL)
        return;

    for (const SwCellState *old = step->cells, *end = old + step->changed; old < end; old++) {
        SwCellState state = *old;
        board->crosses[state.cell] = state.crosses;
        board->threats[0][state.cell] = state.threats[0];
        board->threats[1][state.cell] = state.threats[1];
    }
    memcpy(board->tallies, step->tallies, sizeof board->tallies);
    board->grid.cells[step->cell] = SW_EMPTY;
    board->empty_count++;
    toggle_empty(board, step->cell);
    memcpy(rows_near(board, step->cell), step->near, sizeof step->near);
    sw_lines_toggle(&board->lines, step->cell, board->to_move);
}

/* A bit for each of 16 threats that lies in the range. */
static inline guint64 match_threats(const guint8 *threats, SwThreat weakest, SwThreat strongest)
{
#ifdef __SSE2__
    __m128i values = _mm_loadu_si128((const __m128i *)threats);
    return _mm_movemask_epi8(_mm_and_si128(_mm_cmpgt_epi8(values, _mm_set1_epi8((char)(weakest - 1))),
                                           _mm_cmplt_epi8(values, _mm_set1_epi8((char)(strongest + 1)))));
#else
    guint64 bits = 0;
    for (int i = 0; i < 16; i++)
        bits |= (guint64)(threats[i] >= weakest && threats[i] <= strongest) << i;
    return bits;
#endif
}

void sw_gomoku_board_list(const SwGomokuBoard *board, SwColor color, SwThreat weakest, SwThreat strongest,
                          SwCellList *list)
{
    /* Four rows at a time, in strips of 16 columns. The walls hold no threats. */
    for (int column = 0; column < board->size; column += 16) {
        for (int row = 0; row < board->size; row += 4) {
            int corner = (row + SW_GRID_MARGIN) * SW_GRID_STRIDE + (column ? 16 : SW_GRID_MARGIN);
            const guint8 *threats = &board->threats[sw_side(color)][corner];
            guint64 bits = 0;
#pragma GCC unroll 4
            for (int i = 0; i < 4; i++)
                bits |= match_threats(threats + i * SW_GRID_STRIDE, weakest, strongest) << 16 * i;
            /* The second strip starts inside the first. */
            for (bits &= column ? 0xffe0ffe0ffe0ffe0U : G_MAXUINT64; bits; bits &= bits - 1) {
                int bit = __builtin_ctzll(bits);
                sw_cell_list_add(list, corner + bit / 16 * SW_GRID_STRIDE + bit % 16);
            }
        }
    }
}

/* Eight columns at a time, because a loop over a row's bits would be mispredicted at every row's end. */
void sw_gomoku_board_list_near(const SwGomokuBoard *board, SwCellList *list)
{
    const int size = board->size, before = list->count;
    gsize count = before;
    for (int anywhere = 0; anywhere < 2 && count == (gsize)before; anywhere++) {
        EightCells first = (EightCells){0} + SW_GRID_MARGIN * (SW_GRID_STRIDE + 1);
        for (int row = SW_GRID_MARGIN; row < SW_GRID_MARGIN + size; row++, first += SW_GRID_STRIDE) {
            guint32 bits = (board->empty[row] & (board->near[row] | -anywhere)) >> SW_GRID_MARGIN;
#pragma GCC unroll 3
            for (int column = 0; column < SW_GOMOKU_MAX_SIZE; column += 8) {
                if (column >= 16 && column >= size)
                    break;
                guint8 byte = bits >> column;
                EightCells cells = set_bits.numbers[byte] + first + (guint16)column;
                memcpy(list->cells + count, &cells, sizeof cells);
                count += set_bits.counts[byte];
            }
        }
    }
    list->count = (int)count;
}

int sw_gomoku_board_find(SwGomokuBoard *board, SwColor color, SwThreat threat)
{
    SwCellList list;
    list.count = 0;
    if (sw_gomoku_board_count(board, color, threat) > 0)
        sw_gomoku_board_list(board, color, threat, threat, &list);
    for (int i = 0; i < list.count; i++)
        if (!sw_gomoku_board_is_foul(board, color, list.cells[i]))
            return list.cells[i];
    return SW_NO_CELL;
}

int sw_gomoku_board_block_of(const SwGomokuBoard *board, SwColor color, int cell)
{
    /* A cell keeps its cross under a stone. */
    SwCross cross = sw_gomoku_board_cross(board, color, cell);
    for (int direction = 0; direction < SW_DIRECTIONS; direction++) {
        if (sw_cross_kind(cross, direction) < SW_LINE_CLOSED_FOUR)
            continue;
        SwWindow window = sw_lines_window(&board->lines, cell, direction);
        guint taken = (window | window >> 1 | 1U << 2 * SW_WINDOW_CENTER);
        for (guint empty = ~taken & 0x55554; empty; empty &= empty - 1) {
            int distance = __builtin_ctz(empty) / 2 - SW_WINDOW_CENTER;
            if (sw_patterns_kind(board->patterns, sw_window_with(window, distance, color), color) ==
                SW_LINE_FIVE)
                return cell + distance * sw_direction_step(direction);
        }
    }
    return SW_NO_CELL;
}

gboolean sw_gomoku_board_opens_four(SwGomokuBoard *board, SwColor color, int cell, int direction)
{
    /* The table's open four is also two fours on one line. */
    return sw_cross_kind(sw_gomoku_board_cross(board, color, cell), direction) == SW_LINE_OPEN_FOUR &&
           sw_gomoku_grid_row_length(&board->grid, color, cell, direction) == 4 &&
           !sw_gomoku_board_is_foul(board, color, cell);
}
