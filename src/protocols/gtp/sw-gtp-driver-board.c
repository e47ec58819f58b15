/* Keeps a GTP program's board in step with ours, with as few commands as will do. */
#include "sw-gtp-driver.h"

static SwPlayedMove move_at(const SwGtpLine *line, guint index)
{
    return g_array_index(line->moves, SwPlayedMove, index);
}

static void copy_line(SwGtpLine *to, const SwGtpLine *from, guint length)
{
    g_array_append_vals(g_array_set_size(to->moves, 0), from->moves->data, length);
    to->handicap = from->handicap;
}

/* Stones that all have liberties can be played in any order without a capture. */
static void list_stones(SwGtpLine *line, const SwPosition *position)
{
    guint black = 0;
    g_array_set_size(line->moves, 0);
    SW_FOR_EACH_POINT (point, &position->config) {
        SwPlayedMove stone = {sw_position_point(position, point), sw_move_to(point)};
        if (stone.color != SW_EMPTY)
            g_array_append_val(line->moves, stone);
        black += stone.color == SW_BLACK;
    }
    gboolean is_handicap =
        black >= 2 && black == line->moves->len && sw_position_turn(position).color == SW_WHITE;
    line->handicap = is_handicap ? black : 0;
}

/* Play that resumes after a count starts from a position that the program knows, with its prisoners. */
static void find_way_to_start(SwGtpDriver *self, const SwPosition *start)
{
    if (self->start_hash == sw_position_hash(start))
        return;
    self->start_hash = sw_position_hash(start);
    list_stones(&self->to_start, start);
    if (self->to_start.moves->len == 0 || self->to_start.handicap > 0)
        return;

    g_autoptr(SwPosition) position = sw_position_new_empty(&start->config);
    for (guint i = 0; i < self->told.moves->len; i++) {
        sw_position_force(position, move_at(&self->told, i).color, move_at(&self->told, i).move);
        if (i >= self->told.handicap && sw_position_hash(position) == self->start_hash)
            copy_line(&self->to_start, &self->told, i + 1);
    }
}

static gboolean clear_board(SwGtpDriver *self, GError **error)
{
    g_array_set_size(self->told.moves, 0);
    self->told.handicap = 0;
    return sw_gtp_driver_order(self, error, "clear_board");
}

static gboolean tell_rules(SwGtpDriver *self, const char *rules, GError **error)
{
    static const char *const kgs_rules[] = {"chinese", "japanese", "aga", "new-zealand", NULL};
    g_autofree char *kgs_name =
        g_strdelimit(g_strdup(g_str_equal(rules, "korean") ? "japanese" : rules), "-", '_');
    if (!g_strv_contains(kgs_rules, rules) && sw_gtp_driver_knows(self, "kata-set-rules"))
        g_free(sw_gtp_driver_try(self, error, "kata-set-rules %s", rules));
    else if (sw_gtp_driver_knows(self, "kgs-rules"))
        g_free(sw_gtp_driver_try(self, error, "kgs-rules %s", kgs_name));
    return !*error;
}

static gboolean tell_config(SwGtpDriver *self, const SwConfig *config, GError **error)
{
    const char *rules = sw_config_choice(config, "rules")->id;
    double komi = sw_config_number(config, "komi");
    if (self->config.variant && self->config.width == config->width &&
        self->config.height == config->height && sw_config_choice(&self->config, "rules")->id == rules &&
        sw_config_number(&self->config, "komi") == komi)
        return TRUE;

    g_autofree char *komi_text = sw_number_to_text(komi);
    self->config = *config;
    self->start_hash = 0;
    gboolean sized =
        config->width == config->height
            ? sw_gtp_driver_order(self, error, "boardsize %d", config->width)
            : sw_gtp_driver_order(self, error, "rectangular_boardsize %d %d", config->width, config->height);
    return sized && clear_board(self, error) && tell_rules(self, rules, error) &&
           sw_gtp_driver_order(self, error, "komi %s", komi_text);
}

static gboolean take_back_to(SwGtpDriver *self, const SwGtpLine *wanted, GError **error)
{
    GArray *told = self->told.moves;
    guint shared = 0;
    while (shared < MIN(told->len, wanted->moves->len) &&
           move_at(&self->told, shared).color == move_at(wanted, shared).color &&
           sw_move_equal(move_at(&self->told, shared).move, move_at(wanted, shared).move))
        shared++;

    if (shared >= self->told.handicap && told->len - shared <= shared && sw_gtp_driver_knows(self, "undo")) {
        while (told->len > shared) {
            g_autofree char *answer = sw_gtp_driver_try(self, error, "undo");
            if (!answer)
                break;
            g_array_set_size(told, told->len - 1);
        }
    }
    return !*error && (told->len == shared || clear_board(self, error));
}

static gboolean tell_handicap(SwGtpDriver *self, const SwGtpLine *wanted, GError **error)
{
    if (self->told.moves->len > 0 || wanted->handicap == 0 || !sw_gtp_driver_knows(self, "set_free_handicap"))
        return TRUE;
    g_autoptr(GString) points = g_string_new(NULL);
    for (guint i = 0; i < wanted->handicap; i++)
        g_string_append_printf(points, " %s", sw_move_print(&self->config, move_at(wanted, i).move).text);
    g_autofree char *answer = sw_gtp_driver_try(self, error, "set_free_handicap%s", points->str);
    if (answer)
        copy_line(&self->told, wanted, wanted->handicap);
    return !*error;
}

/* Unless it `insists`, a refused move returns FALSE with no error. */
static gboolean tell_line(SwGtpDriver *self, const SwGtpLine *wanted, gboolean insists, GError **error)
{
    if (!take_back_to(self, wanted, error) || !tell_handicap(self, wanted, error))
        return FALSE;
    while (self->told.moves->len < wanted->moves->len) {
        SwPlayedMove next = move_at(wanted, self->told.moves->len);
        g_autofree char *command = g_strdup_printf("play %c %s", sw_gtp_color(next.color),
                                                   sw_move_print(&self->config, next.move).text);
        g_autofree char *answer = insists ? NULL : sw_gtp_driver_try(self, error, "%s", command);
        if (insists ? !sw_gtp_driver_order(self, error, "%s", command) : !answer)
            return FALSE;
        g_array_append_val(self->told.moves, next);
    }
    return TRUE;
}

gboolean sw_gtp_driver_bring_in_step(SwGtpDriver *self, const SwRequest *request, GError **error)
{
    if (!tell_config(self, &request->position->config, error))
        return FALSE;
    find_way_to_start(self, request->start);

    g_autoptr(GArray) moves = g_array_copy(self->to_start.moves);
    SwGtpLine wanted = {g_array_append_vals(moves, request->moves->data, request->moves->len),
                        self->to_start.handicap};
    if (tell_line(self, &wanted, FALSE, error) || *error)
        return !*error;
    /* Its rules forbid a move of this game, so it gets the stones without their history. */
    list_stones(&wanted, request->position);
    return tell_line(self, &wanted, TRUE, error);
}
