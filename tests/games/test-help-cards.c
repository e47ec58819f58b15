/* Every help card's diagram is legal, and the rules bear out what its text says. */
#include "sw-help-card.h"
#include "sw-test.h"

typedef struct {
    const SwHelpCard *help_card;
    const SwConfig *config;
    SwPosition *before, *after;
    SwPointSet marks[SW_MARK_LABEL];
    SwMove move; /* the first */
} Shown;

static gboolean is_marked(const Shown *shown, SwMarkKind kind, SwPoint point)
{
    return sw_point_set_has(&shown->marks[kind], point);
}

static guint count_points(const SwPointSet *set)
{
    guint count = 0;
    SW_FOR_EACH_IN_SET (point, set)
        count++;
    return count;
}

static const char *objection(const Shown *shown, SwMove move)
{
    const SwReason *reason = sw_position_judge(shown->before, move).reason;
    return reason ? reason->id : NULL;
}

static SwPosition *after_move(const SwPosition *position, SwMove move)
{
    SwPosition *after = sw_position_copy(position);
    sw_position_play(after, move);
    return after;
}

/* Whether `color` wins within so many plies, whatever the other side does. */
static gboolean wins_within(const SwPosition *position, SwColor color, int plies)
{
    SwOutcome outcome = sw_position_outcome(position);
    if (outcome.reason || plies == 0)
        return outcome.reason && outcome.winner == color;
    gboolean chooses = sw_position_turn(position).color == color;
    if (chooses && plies > 1 && wins_within(position, color, 1))
        return TRUE;
    SwMove moves[SW_MAX_MOVES];
    for (guint i = sw_position_legal_moves(position, moves); i-- > 0;) {
        g_autoptr(SwPosition) next = after_move(position, moves[i]);
        if (wins_within(next, color, plies - 1) == chooses)
            return chooses;
    }
    return !chooses;
}

static void check_win(const Shown *shown, const char *length)
{
    SwOverlay overlay = sw_position_overlay(shown->after);
    g_assert_true(wins_within(shown->after, SW_BLACK, 0));
    g_assert_cmpuint(count_points(&overlay.winning_line), ==, g_ascii_strtoull(length, NULL, 10));
}

/* White holds out on the circles, and on no other point of their rows and columns. */
static void check_defences(const Shown *shown, const char *plies)
{
    SW_FOR_EACH_IN_SET (circle, &shown->marks[SW_MARK_CIRCLE]) {
        SW_FOR_EACH_POINT (point, shown->config) {
            if (sw_position_point(shown->before, point) != SW_EMPTY ||
                (sw_point_row(point) != sw_point_row(circle) &&
                 sw_point_column(point) != sw_point_column(circle)))
                continue;
            g_autoptr(SwPosition) next = after_move(shown->before, sw_move_to(point));
            g_assert_cmpint(wins_within(next, SW_BLACK, *plies - '0'), ==,
                            !is_marked(shown, SW_MARK_CIRCLE, point));
        }
    }
    g_assert_cmpuint(count_points(&shown->marks[SW_MARK_CIRCLE]), >, 0);
}

static void check_four_three(const Shown *shown, const char *unused)
{
    g_assert_false(wins_within(shown->after, SW_BLACK, 2));
    g_assert_true(wins_within(shown->after, SW_BLACK, 4));
}

static void check_foul(const Shown *shown, const char *reason)
{
    SwOverlay overlay = sw_position_overlay(shown->before);
    g_assert_cmpuint(count_points(&overlay.forbidden), ==, 1);
    SW_FOR_EACH_IN_SET (point, &overlay.forbidden)
        g_assert_cmpstr(objection(shown, sw_move_to(point)), ==, reason);
}

static void check_trap(const Shown *shown, const char *reason)
{
    check_foul(shown, reason);
    g_assert_true(wins_within(shown->before, SW_WHITE, 2));
}

/* The move changes the stones with a triangle, and no others. */
static void check_taken(const Shown *shown, const char *how)
{
    SwColor becomes = g_str_equal(how, "flipped") ? SW_BLACK : SW_EMPTY;
    SW_FOR_EACH_POINT (point, shown->config) {
        SwColor expected = point == shown->move.to     ? SW_BLACK
                           : point == shown->move.from ? SW_EMPTY
                           : is_marked(shown, SW_MARK_TRIANGLE, point)
                               ? becomes
                               : sw_position_point(shown->before, point);
        g_assert_cmpint(sw_position_point(shown->after, point), ==, expected);
    }
    g_assert_cmpuint(count_points(&shown->marks[SW_MARK_TRIANGLE]), >, 0);
}

static void check_suicides(const Shown *shown, const char *count)
{
    SW_FOR_EACH_IN_SET (point, &shown->marks[SW_MARK_CIRCLE])
        g_assert_cmpstr(objection(shown, sw_move_to(point)), ==, "suicide");
    g_assert_cmpuint(count_points(&shown->marks[SW_MARK_CIRCLE]), ==, *count - '0');
}

static void check_ko(const Shown *shown, const char *unused)
{
    check_taken(shown, "captured");
    SwOverlay overlay = sw_position_overlay(shown->after);
    g_assert_cmpmem(&overlay.ko, sizeof(SwPointSet), &shown->marks[SW_MARK_TRIANGLE], sizeof(SwPointSet));
    SW_FOR_EACH_IN_SET (point, &overlay.ko)
        g_assert_cmpint(sw_position_judge(shown->after, sw_move_to(point)).verdict, ==, SW_ILLEGAL);
}

static void check_count(const Shown *shown, const char *unused)
{
    sw_position_choose(shown->after, SW_CHOICE_ACCEPT_COUNT);
    SwTally tally = sw_position_tally(shown->after);
    g_autofree char *words = g_strdup_printf("Black has %g and White %g. White adds a komi of 7.5",
                                             tally.counts[0], tally.counts[1] - 7.5);
    g_assert_nonnull(strstr(shown->help_card->text, words));
    g_assert_true(wins_within(shown->after, SW_WHITE, 0));
    g_assert_cmpfloat(sw_position_outcome(shown->after).margin, ==, 0.5);
}

static void check_reach(const Shown *shown, const char *unused)
{
    SwMove moves[SW_MAX_MOVES];
    guint count = sw_position_legal_moves(shown->before, moves);
    for (guint i = 0; i < count; i++)
        g_assert_true(
            is_marked(shown, moves[i].from == SW_NO_POINT ? SW_MARK_CIRCLE : SW_MARK_SQUARE, moves[i].to));
    g_assert_cmpuint(
        count, ==, count_points(&shown->marks[SW_MARK_CIRCLE]) + count_points(&shown->marks[SW_MARK_SQUARE]));
}

static const struct {
    const char *id;
    void (*check)(const Shown *shown, const char *argument);
    const char *argument;
} claims[] = {
    {"five", check_win, "5"},
    {"four", check_defences, "1"},
    {"open-three", check_defences, "3"},
    {"four-three", check_four_three},
    {"double-three", check_foul, "double-three"},
    {"double-four", check_foul, "double-four"},
    {"overline", check_foul, "overline"},
    {"trap", check_trap, "double-three"},
    {"capture", check_taken, "captured"},
    {"ko", check_ko},
    {"eyes", check_suicides, "2"},
    {"count", check_count},
    {"reach", check_reach},
    {"flip", check_taken, "flipped"},
    {"jump", check_taken, "flipped"},
};

static void check_legal(const SwHelpCard *help_card, const SwRecord *record)
{
    g_auto(GStrv) rows = g_strsplit(help_card->board ? help_card->board : "", "/", -1);
    for (char **row = rows; *row; row++) {
        g_assert_cmpuint(strlen(*row), ==, record->config.width);
        g_assert_cmpuint(strspn(*row, "XOBW.-o#"), ==, record->config.width);
    }
    g_autoptr(SwPosition) position = sw_record_position_at(record, record->root);
    g_assert_true(sw_turn_takes_moves(sw_position_turn(position)));
    if (help_card->moves)
        sw_test_play(position, help_card->moves);
}

static void check_card(const SwHelpCard *help_card, const SwVariant *variant)
{
    g_test_message("%s", help_card->id);
    g_autoptr(SwRecord) record = sw_help_card_to_record(help_card, variant);
    check_legal(help_card, record);

    const SwNode *root = record->root;
    g_autoptr(SwPosition) before = sw_record_position_at(record, root);
    g_autoptr(SwPosition) after = sw_record_position_at(record, sw_node_line_end(record->root));
    Shown shown = {help_card, &record->config, before, after,
                   .move = root->first_child ? root->first_child->content.move : SW_PASS};
    for (guint i = 0; root->content.extras->marks && i < root->content.extras->marks->len; i++) {
        const SwMark *mark = &g_array_index(root->content.extras->marks, SwMark, i);
        sw_point_set_add(&shown.marks[mark->kind], mark->point);
    }

    for (guint i = 0; i < G_N_ELEMENTS(claims); i++) {
        if (g_str_equal(claims[i].id, help_card->id)) {
            claims[i].check(&shown, claims[i].argument);
            return;
        }
    }
    g_test_fail_printf("Nothing checks the help_card “%s”", help_card->id);
}

static void test_help_cards(gconstpointer data)
{
    const SwVariant *variant = data;
    g_assert_true(variant->help_cards && variant->help_cards[0]);
    for (const SwHelpCard *const *help_card = variant->help_cards; *help_card; help_card++)
        check_card(*help_card, variant);
}

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    for (const SwVariant *const *variant = sw_variants(); *variant; variant++) {
        g_autofree char *path = g_strconcat("/help-cards/", (*variant)->name, NULL);
        g_test_add_data_func(path, *variant, test_help_cards);
    }
    return g_test_run();
}
