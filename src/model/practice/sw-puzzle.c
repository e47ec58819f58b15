#include "sw-puzzle.h"

#include "sw-formats.h"
#include "sw-problem-marks.h"
#include "sw-puzzle-resources.h"
#include "sw-sgf-markup.h"

#include <glib/gi18n.h>

static int read_number(const char *text)
{
    return text ? (int)CLAMP(g_ascii_strtoll(text, NULL, 10), -9999, 9999) : 0;
}

/* "capture 6 0 H6": the kind, the moves, the amount and the stone. */
static SwGoal read_goal(const char *text, const SwPosition *position)
{
    const SwPuzzleRules *rules = position->config.variant->puzzles;
    g_auto(GStrv) words = g_strsplit(text ? text : "", " ", 4);
    SwGoal goal = {.stone = SW_NO_POINT};
    SwMove stone = SW_PASS;
    if (!rules || g_strv_length(words) < 4)
        return goal;
    for (const SwGoalKind *const *kind = rules->goals; *kind; kind++)
        if (g_str_equal((*kind)->id, words[0]))
            goal.kind = *kind;
    goal.moves = MAX(read_number(words[1]), 0);
    goal.amount = read_number(words[2]);
    if (sw_move_parse(&position->config, words[3], &stone))
        goal.stone = stone.to;
    return goal;
}

static const SwPuzzleTheme *find_theme(const SwVariant *variant, const char *id)
{
    for (guint i = 0; variant->puzzles && variant->puzzles->themes[i]; i++)
        if (g_strcmp0(variant->puzzles->themes[i]->id, id) == 0)
            return variant->puzzles->themes[i];
    return NULL;
}

/* Around the stones alone, since the answer's moves would give it away. */
static SwArea find_area(const SwPosition *position, const SwNode *start, const SwGoal *goal)
{
    const SwConfig *config = &position->config;
    SwArea view = sw_node_find_view(start, config);
    if (view.width > 0)
        return view;
    SwPointSet stones = {0};
    SW_FOR_EACH_POINT (point, config)
        if (!goal->kind && config->variant->rules->group && sw_position_point(position, point) != SW_EMPTY)
            sw_point_set_add(&stones, point);
    return sw_config_frame(config, &stones);
}

char *sw_position_dup_name(const SwPosition *position)
{
    g_autofree char *board = sw_position_board_text(position);
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, board, -1);
    return g_strdup_printf("%.16s%c", checksum, sw_position_turn(position).color == SW_BLACK ? 'b' : 'w');
}

SwPuzzle *sw_puzzle_new(const SwRecord *record, const SwNode *start)
{
    g_autoptr(SwPosition) position = sw_record_position_at(record, start);
    const SwContent *content = &start->content;
    sw_position_set_to_move(position, sw_problem_find_solver(start, sw_position_turn(position).color));
    SwPuzzle *self = g_atomic_rc_box_new0(SwPuzzle);
    self->record = sw_record_new_from_position(position);
    self->name = sw_position_dup_name(position);
    self->goal = read_goal(sw_content_find_kept(content, "SWTASK"), position);
    self->theme = find_theme(record->config.variant, sw_content_find_kept(content, "SWTHEME"));
    self->rating = read_number(sw_content_find_kept(content, "SWRATING"));
    self->shown = find_area(position, start, &self->goal);

    SwNode *root = self->record->root;
    g_auto(SwContent) words = sw_content_copy(content);
    root->content.to_move = sw_position_turn(position).color;
    sw_content_extras(&root->content)->comment = g_steal_pointer(&sw_content_extras(&words)->comment);
    sw_content_extras(&root->content)->marks = g_steal_pointer(&sw_content_extras(&words)->marks);
    for (const SwNode *child = start->first_child; child; child = child->next_sibling)
        sw_node_insert(root, sw_node_copy_tree(child), NULL);
    sw_problem_settle_marks(root);
    return self;
}

SwPuzzle *sw_puzzle_ref(SwPuzzle *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear_puzzle(gpointer data)
{
    SwPuzzle *self = data;
    sw_record_free(self->record);
    g_free(self->name);
    g_clear_object(&self->file);
}

void sw_puzzle_unref(SwPuzzle *self)
{
    g_atomic_rc_box_release_full(self, clear_puzzle);
}

GPtrArray *sw_puzzle_records_read(const SwVariant *variant)
{
    if (!variant->puzzles)
        return g_ptr_array_new();
    g_autofree char *path = g_strdup_printf("/puzzles/%s.sgf", variant->puzzles->collection);
    g_autoptr(GBytes) bytes =
        g_resource_lookup_data(sw_puzzle_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    GPtrArray *records = sw_records_parse(bytes, NULL, NULL);
    for (guint i = records->len; i-- > 0;) {
        SwRecord *record = records->pdata[i];
        if (record->config.variant == variant ||
            g_strcmp0(sw_content_find_kept(&record->root->content, "SWALSO"), variant->name) == 0)
            record->config.variant = variant;
        else
            g_ptr_array_remove_index(records, i);
    }
    return records;
}

static GPtrArray *load(const SwVariant *variant)
{
    g_autoptr(GPtrArray) records = sw_puzzle_records_read(variant);
    GPtrArray *puzzles = g_ptr_array_new();
    for (guint i = 0; i < records->len; i++) {
        const SwRecord *record = records->pdata[i];
        g_ptr_array_add(puzzles, sw_puzzle_new(record, record->root));
    }
    return puzzles;
}

GPtrArray *sw_puzzles_for(const SwVariant *variant)
{
    static GData *loaded;
    if (!g_datalist_get_data(&loaded, variant->name))
        g_datalist_set_data(&loaded, variant->name, load(variant));
    return g_datalist_get_data(&loaded, variant->name);
}

char *sw_goal_dup_task(const SwGoalKind *kind, SwColor side)
{
    if (!kind)
        return g_strdup(side == SW_BLACK ? _("Black to move") : _("White to move"));
    GString *task = g_string_new(_(kind->task));
    g_string_replace(task, "%s", sw_color_name(side), 1);
    return g_string_free(task, FALSE);
}

SwHandout *sw_puzzles_make_handout(const GPtrArray *puzzles, const char *title)
{
    g_autofree SwHandoutProblem *problems = g_new0(SwHandoutProblem, puzzles->len);
    g_autoptr(GPtrArray) tasks = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < puzzles->len; i++) {
        const SwPuzzle *puzzle = puzzles->pdata[i];
        const SwNode *root = puzzle->record->root, *answer = sw_node_find_right_child(root);
        while (answer && !sw_node_solves(answer))
            answer = sw_node_find_right_child(answer);
        const char *own = puzzle->goal.kind ? NULL : root->content.extras->comment;
        g_ptr_array_add(tasks, own ? g_strstrip(g_strdelimit(g_strdup(own), "\n", ' '))
                                   : sw_goal_dup_task(puzzle->goal.kind, root->content.to_move));
        problems[i] = (SwHandoutProblem){puzzle->record, answer, tasks->pdata[i], puzzle->shown};
    }
    return sw_handout_new_for_problems(title, problems, puzzles->len);
}

const SwPuzzleTheme *sw_theme_for_topic(const SwVariant *variant, const SwTopic *topic)
{
    for (guint i = 0; topic && variant->puzzles && variant->puzzles->themes[i]; i++)
        for (guint j = 0; j < SW_THEME_TOPICS; j++)
            if (variant->puzzles->themes[i]->topics[j] == topic)
                return variant->puzzles->themes[i];
    return NULL;
}

SwDisguise sw_disguise_draw(const SwVariant *variant, GRand *random)
{
    guint32 bits = g_rand_int(random);
    return (SwDisguise){bits & variant->symmetries, !variant->puzzles->colors_differ && bits >> 31};
}
