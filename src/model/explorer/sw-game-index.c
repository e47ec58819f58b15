#include "sw-game-index.h"

#include "sw-profile.h"
#include "sw-registry.h"
#include "sw-result.h"

#define JUMP_REACH 2
#define JUMP_SIDE (2 * JUMP_REACH + 1)

G_STATIC_ASSERT(SW_MAX_POINTS < 1 << 10 && SW_MAX_SIZE <= 32 && sizeof(SwStep) == 4 && sizeof(SwChange) == 2);

typedef struct {
    const SwPosition *position;
    SwColor (*point)(const SwPosition *position, SwPoint point);
    guint8 board[SW_MAX_POINTS];     /* as it was before */
    SwChange changes[SW_MAX_POINTS]; /* of the last step */
    guint count;
} Replay;

static inline void look_at(Replay *replay, SwPoint point)
{
    SwColor color = replay->point(replay->position, point);
    if (replay->board[point] != color) {
        replay->changes[replay->count++] = (SwChange){point, color, replay->board[point]};
        replay->board[point] = color;
    }
}

/* Only a stone can be captured or flipped. */
static void look_around(Replay *replay, SwPoint point)
{
    const SwConfig *config = &replay->position->config;
    int column = sw_point_column(point), row = sw_point_row(point);
    for (int y = MAX(row - 1, 0); y <= MIN(row + 1, config->height - 1); y++)
        for (int x = MAX(column - 1, 0); x <= MIN(column + 1, config->width - 1); x++)
            if (replay->board[sw_point(x, y)] != SW_EMPTY)
                look_at(replay, sw_point(x, y));
}

/* What a move changes hangs together with the point that it is played on, or the one that it left. */
static void note_changes(Replay *replay, const SwContent *content)
{
    replay->count = 0;
    if (content->extras->placements) {
        SW_FOR_EACH_POINT (point, &replay->position->config)
            look_at(replay, point);
    } else if (content->mover != SW_EMPTY && !sw_move_is_pass(content->move)) {
        look_at(replay, content->move.to);
        look_around(replay, content->move.to);
        if (content->move.from != SW_NO_POINT)
            look_at(replay, content->move.from);
        for (guint i = 0; i < replay->count; i++)
            if (replay->changes[i].point != content->move.to)
                look_around(replay, (SwPoint)replay->changes[i].point);
    }
}

/* 0 for none, and for an origin that no rules allow. */
static guint encode_jump(SwMove move)
{
    int across = sw_point_column(move.from) - sw_point_column(move.to) + JUMP_REACH;
    int down = sw_point_row(move.from) - sw_point_row(move.to) + JUMP_REACH;
    return move.from == SW_NO_POINT || MIN(across, down) < 0 || MAX(across, down) >= JUMP_SIDE
               ? 0
               : 1 + down * JUMP_SIDE + across;
}

SwMove sw_step_move(SwStep step)
{
    SwMove move = sw_move_to((SwPoint)step.to);
    int place = (int)step.jump - 1;
    if (step.jump)
        move.from = sw_point(sw_point_column(move.to) + place % JUMP_SIDE - JUMP_REACH,
                             sw_point_row(move.to) + place / JUMP_SIDE - JUMP_REACH);
    return move;
}

guint sw_date_number(const char *text, guint missing)
{
    g_auto(GStrv) parts = g_strsplit_set(text ? text : "", "-/.", 4);
    guint64 year = parts[0] ? g_ascii_strtoull(parts[0], NULL, 10) : 0, date = year;
    for (guint i = 1; i <= 2; i++) {
        guint64 number = i < g_strv_length(parts) ? g_ascii_strtoull(parts[i], NULL, 10) : 0;
        date = 100 * date + (number >= 1 && number <= 31 ? number : missing);
    }
    return year >= 1000 && year <= 9999 ? (guint)date : 0;
}

static SwFootprint find_footprint(GArray *changes)
{
    SwFootprint footprint = {0};
    SwPointSet seen = {0};
    for (guint i = changes->len; i-- > 0;) {
        SwChange *change = &g_array_index(changes, SwChange, i);
        SwPoint point = (SwPoint)change->point;
        change->is_final = !sw_point_set_has(&seen, point);
        sw_point_set_add(&seen, point);
        if (change->color == SW_BLACK || change->color == SW_WHITE)
            footprint.rows[sw_side(change->color)][sw_point_row(point)] |= 1U << sw_point_column(point);
    }
    return footprint;
}

static void append_texts(GByteArray *games, const SwRecord *record)
{
    char *const *info = record->info;
    g_autofree char *black = sw_fold_name(info[SW_INFO_BLACK_NAME]),
                    *white = sw_fold_name(info[SW_INFO_WHITE_NAME]);
    const char *texts[SW_INDEXED_TEXTS] = {black,
                                           white,
                                           info[SW_INFO_BLACK_NAME],
                                           info[SW_INFO_WHITE_NAME],
                                           info[SW_INFO_DATE],
                                           info[SW_INFO_RESULT]};
    for (guint i = 0; i < SW_INDEXED_TEXTS; i++) {
        const char *text = texts[i] ? texts[i] : "";
        g_byte_array_append(games, (const guint8 *)text, (guint)strlen(text) + 1);
    }
    while (games->len % sizeof(guint32))
        g_byte_array_append(games, (const guint8 *)"", 1);
}

const char *sw_indexed_text(const SwIndexedGame *game, SwIndexedText which)
{
    const char *text = (const char *)(sw_indexed_changes(game) + game->change_count);
    for (guint i = 0; i < which; i++)
        text += strlen(text) + 1;
    return text;
}

static void describe(SwIndexedGame *game, const SwRecord *record, const SwPosition *end)
{
    while (sw_variants()[game->variant] != record->config.variant)
        game->variant++;
    game->width = (guint8)record->config.width;
    game->height = (guint8)record->config.height;
    game->is_unsure = record->variant_unsure != FALSE;
    game->date = sw_date_number(record->info[SW_INFO_DATE], 1);
    SwOutcome recorded = sw_result_to_outcome(record->info[SW_INFO_RESULT]);
    game->winner = (recorded.reason ? recorded : sw_position_outcome(end)).winner;
    for (SwColor color = SW_BLACK; color <= SW_WHITE; color++) {
        guint seat = sw_turn_seat(sw_position_turn(end), color);
        game->people |=
            (record->seats[seat].kind == SW_PLAYER_PERSON && record->seats[!seat].kind != SW_PLAYER_PERSON)
            << sw_side(color);
    }
}

void sw_game_index_append(GByteArray *games, const SwRecord *record, guint number)
{
    g_autoptr(SwPosition) position = sw_position_new_empty(&record->config);
    g_autoptr(GArray) changes = g_array_sized_new(FALSE, FALSE, sizeof(SwChange), SW_MAX_POINTS);
    SwIndexedGame game = {.number = number};
    for (const SwNode *node = record->root; node; node = node->first_child)
        game.step_count++;
    guint start = games->len;
    g_byte_array_set_size(games, start + sizeof game + game.step_count * sizeof(SwStep));

    SwStep *step = (SwStep *)(games->data + start + sizeof game);
    Replay replay = {position, record->config.variant->rules->point};
    for (const SwNode *node = record->root; node; node = node->first_child) {
        const SwContent *content = &node->content;
        sw_record_step(node, position);
        note_changes(&replay, content);
        g_array_append_vals(changes, replay.changes, replay.count);
        SwMove move = content->mover == SW_EMPTY ? SW_PASS : content->move;
        *step++ = (SwStep){move.to, replay.count, encode_jump(move), content->mover,
                           sw_position_turn(position).color};
    }
    SwFootprint footprint = find_footprint(changes);
    g_byte_array_append(games, (const guint8 *)&footprint, sizeof footprint);
    g_byte_array_append(games, (const guint8 *)changes->data, changes->len * sizeof(SwChange));
    append_texts(games, record);
    describe(&game, record, position);
    game.change_count = changes->len;
    game.size = games->len - start;
    memcpy(games->data + start, &game, sizeof game);
}
