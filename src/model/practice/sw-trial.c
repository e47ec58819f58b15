#include "sw-trial.h"

#include "sw-problem-marks.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_ANSWERS 12

static SwShownLine line_of(const SwNode *node)
{
    return node ? (SwShownLine){{node->content.move}, 1} : (SwShownLine){0};
}

SwStage *sw_stage_new(const SwPuzzle *puzzle)
{
    const SwNode *root = puzzle->record->root, *right = sw_node_find_right_child(root);
    SwStage question = {sw_record_position_at(puzzle->record, root),
                        right && !puzzle->goal.kind ? root : NULL, puzzle->goal, puzzle->goal.kind != NULL,
                        line_of(right)};
    return g_memdup2(&question, sizeof question);
}

SwStage *sw_stage_copy(const SwStage *question)
{
    SwStage *copy = g_memdup2(question, sizeof *question);
    copy->position = sw_position_copy(question->position);
    return copy;
}

void sw_stage_free(SwStage *self)
{
    sw_position_free(self->position);
    g_free(self);
}

void sw_trial_free(SwTrial *self)
{
    g_array_unref(self->line);
    g_clear_pointer(&self->next, sw_stage_free);
    g_free(self->words);
    g_free(self);
}

SwPointSet sw_stage_find_stones(const SwStage *self, SwDisguise disguise)
{
    const SwConfig *config = &self->position->config;
    SwPointSet chain = {0}, shown = {0};
    if (!self->goal.kind || self->goal.stone == SW_NO_POINT ||
        sw_position_point(self->position, self->goal.stone) == SW_EMPTY)
        return shown;
    SwPoint found[SW_MAX_POINTS] = {self->goal.stone};
    sw_point_set_add(&chain, found[0]);
    for (guint i = 0, count = 1; i < count; i++) {
        sw_point_set_add(&shown, sw_config_turn(config, disguise.symmetry, found[i]));
        SW_FOR_EACH_POINT (point, config) {
            if (ABS(sw_point_column(point) - sw_point_column(found[i])) +
                        ABS(sw_point_row(point) - sw_point_row(found[i])) ==
                    1 &&
                !sw_point_set_has(&chain, point) &&
                sw_position_point(self->position, point) == sw_position_point(self->position, found[0]))
                sw_point_set_add(&chain, found[count++] = point);
        }
    }
    return shown;
}

/* The solver has to guess what a problem is about, so it is believed only if it finds the file's own answer.
 */
static void seek_goal(SwStage *question)
{
    const SwPuzzleRules *rules = question->position->config.variant->puzzles;
    SwShownLine answer = {0};
    if (question->has_sought_goal || !rules)
        return;
    question->has_sought_goal = TRUE;
    SwGoal goal = rules->find_goal(question->position, &answer);
    if (!question->node) {
        question->goal = goal;
        question->answer = answer;
    }
    for (const SwNode *child = question->node ? question->node->first_child : NULL; child;
         child = child->next_sibling)
        if (answer.length > 0 && sw_move_equal(child->content.move, answer.moves[0]) &&
            sw_node_leads_right(child))
            question->goal = goal;
}

static SwTrial *create_trial(SwRulingKind kind)
{
    return g_memdup2(&(SwTrial){kind, TRUE, g_array_new(FALSE, FALSE, sizeof(SwMove))}, sizeof(SwTrial));
}

/* Files hold illegal moves, and moves out of turn. */
static gboolean follow_node(SwTrial *trial, SwPosition *position, const SwNode *node)
{
    if (!node || node->content.mover != sw_position_turn(position).color ||
        sw_position_judge(position, node->content.move).verdict == SW_ILLEGAL)
        return FALSE;
    sw_position_play(position, node->content.move);
    g_array_append_val(trial->line, node->content.move);
    trial->told = node->content.extras->comment ? node : trial->told;
    return TRUE;
}

/* Without the words that are only there for programs. */
static char *dup_comment(const SwNode *node)
{
    g_autoptr(GRegex) signs = g_regex_new("^\\s*\\+|(?<![A-Z])(RIGHT|CHOICE|FORCE|NOTTHIS)\\b", 0, 0, NULL);
    char *text =
        node ? g_regex_replace_literal(signs, node->content.extras->comment, -1, 0, "", 0, NULL) : NULL;
    if (text && !*g_strstrip(text))
        g_clear_pointer(&text, g_free);
    return text;
}

static SwTrial *judge_by_tree(const SwNode *tried, SwPosition *after)
{
    SwTrial *trial = create_trial(sw_node_leads_right(tried) ? SW_RULED_SOLVED : SW_RULED_WRONG);
    const SwNode *reply = sw_node_solves(tried) ? NULL : sw_node_find_right_child(tried);
    trial->told = tried->content.extras->comment ? tried : NULL;
    if (trial->kind == SW_RULED_WRONG) {
        for (const SwNode *node = tried->first_child; follow_node(trial, after, node);)
            node = node->first_child;
    } else if (follow_node(trial, after, reply) && !sw_node_solves(reply)) {
        SwStage next = {sw_position_copy(after), reply, .answer = line_of(sw_node_find_right_child(reply))};
        trial->kind = SW_RULED_RIGHT;
        trial->next = g_memdup2(&next, sizeof next);
    }
    trial->words = dup_comment(trial->told);
    return trial;
}

static SwTrial *judge_by_solver(const SwStage *question, SwMove move, SwPosition *after)
{
    if (!question->goal.kind)
        return create_trial(SW_RULED_UNSURE);
    SwRuling ruling =
        question->position->config.variant->puzzles->judge(question->position, &question->goal, move);
    gboolean is_right = ruling.kind >= SW_RULED_RIGHT;
    /* An author outranks a guess. */
    if (question->node && is_right && !ruling.proven)
        return create_trial(SW_RULED_UNSURE);
    /* Every try near the stones was judged when the puzzle was made, so this one is far from them. */
    SwTrial *trial = create_trial(ruling.kind == SW_RULED_UNSURE && !question->goal.is_guess ? SW_RULED_WRONG
                                                                                             : ruling.kind);
    trial->proven = ruling.proven || !question->goal.is_guess;
    guint shown = ruling.line.length - (ruling.kind == SW_RULED_RIGHT);
    g_array_append_vals(trial->line, ruling.line.moves, shown);
    if (ruling.kind == SW_RULED_RIGHT) {
        for (guint i = 0; i < shown; i++)
            sw_position_play(after, ruling.line.moves[i]);
        SwStage next = {sw_position_copy(after),
                        NULL,
                        sw_goal_after_move(question->goal),
                        TRUE,
                        {{ruling.line.moves[shown]}, 1}};
        trial->next = g_memdup2(&next, sizeof next);
    }
    return trial;
}

static gboolean is_about(const SwFact *fact, const SwPointSet *stones)
{
    gboolean has_stones = FALSE;
    SW_FOR_EACH_IN_SET (stone, stones) {
        for (guint i = 0; i < fact->point_count; i++)
            if (fact->points[i] == stone)
                return TRUE;
        has_stones = TRUE;
    }
    return !has_stones;
}

static char *make_sentence(const char *phrase)
{
    /* Translators: this makes a sentence of a phrase. */
    return g_strdup_printf(C_("sentence", "%s."), phrase);
}

/* The coach's sentence, unless it is about other stones, or names the answer before the board has shown it.
 */
static char *dup_reason(const SwStage *question, SwDisguise disguise, SwMove move, SwTrial *trial)
{
    g_autoptr(SwPosition) before = sw_disguise_position(disguise, question->position),
                          after = sw_position_copy(before);
    const SwConfig *config = &before->config;
    SwMove answer = sw_disguise_move(disguise, config, question->answer.moves[0]);
    if (!config->variant->rules->explain || question->answer.length == 0 || sw_move_is_pass(answer))
        return NULL;
    SwMove reply = trial->line->len > 0 ? g_array_index(trial->line, SwMove, 0) : SW_PASS;
    g_autoptr(SwAnalysis) alternatives = sw_analysis_new(), replies = sw_analysis_new();
    sw_analysis_add(alternatives, answer);
    sw_analysis_add(replies, reply);
    sw_position_force(after, sw_position_turn(before).color, move);
    SwFact fact = config->variant->rules->explain(
        &(SwMistake){before, after, move, alternatives, trial->line->len > 0 ? replies : NULL, .grade = NAN});
    SwPointSet stones = sw_stage_find_stones(question, disguise);
    if (!fact.kind || !fact.kind->topic || !is_about(&fact, &stones))
        return NULL;
    g_autofree char *reason = fact.kind->put_into_words(&fact, config);
    const char *idea = fact.kind->topic->idea;
    if (reply.to != answer.to && strstr(reason, sw_point_label(config, answer.to).text)) {
        g_autofree char *failure = make_sentence(_(question->goal.kind->failure));
        g_autofree char *clue =
            g_ascii_ispunct(idea[strlen(idea) - 1]) ? g_strdup(_(idea)) : make_sentence(_(idea));
        return g_strjoin(" ", failure, clue, NULL);
    }
    for (guint i = 0; i < fact.point_count; i++)
        if (fact.points[i] != answer.to && !config->variant->stones_flip)
            sw_point_set_add(&trial->lit, fact.points[i]);
    return make_sentence(reason);
}

static SwTrial *judge_as_stored(SwStage *question, SwMove move)
{
    g_autoptr(SwPosition) after = sw_position_copy(question->position);
    sw_position_play(after, move);
    for (const SwNode *child = question->node ? question->node->first_child : NULL; child;
         child = child->next_sibling)
        if (sw_move_equal(child->content.move, move))
            return judge_by_tree(child, after);
    seek_goal(question);
    return judge_by_solver(question, move, after);
}

static void disguise_line(GArray *line, SwDisguise disguise, const SwConfig *config)
{
    for (guint i = 0; i < line->len; i++)
        g_array_index(line, SwMove, i) = sw_disguise_move(disguise, config, g_array_index(line, SwMove, i));
}

SwTrial *sw_trial_judge(SwStage *question, SwDisguise disguise, SwMove move)
{
    const SwConfig *config = &question->position->config;
    SwJudgement stored = sw_position_judge(
        question->position, sw_disguise_move(sw_disguise_invert(disguise, config), config, move));
    SwTrial *trial = judge_as_stored(question, stored.move);
    disguise_line(trial->line, disguise, config);
    if (trial->kind == SW_RULED_WRONG && !trial->words && question->goal.kind) {
        trial->words = dup_reason(question, disguise, move, trial);
        if (!trial->words)
            trial->words = make_sentence(_(question->goal.kind->failure));
    }
    return trial;
}

SwTrial *sw_trial_answer(SwStage *question, SwDisguise disguise)
{
    SwTrial *whole = create_trial(SW_RULED_SOLVED);
    if (!question->node)
        seek_goal(question);
    if (!question->node && (question->goal.is_guess || !question->goal.kind)) {
        whole->proven = FALSE;
        g_array_append_vals(whole->line, question->answer.moves, question->answer.length);
        return whole;
    }
    g_autoptr(SwStage) asked = sw_stage_copy(question);
    for (guint i = 0; asked && asked->answer.length > 0 && (asked->node || i < MOST_ANSWERS) &&
                      sw_position_judge(asked->position, asked->answer.moves[0]).verdict != SW_ILLEGAL;
         i++) {
        g_autoptr(SwTrial) trial = judge_as_stored(asked, asked->answer.moves[0]);
        g_array_append_val(whole->line, asked->answer.moves[0]);
        g_array_append_vals(whole->line, trial->line->data, trial->line->len);
        whole->told = trial->told;
        sw_stage_free(asked);
        asked = g_steal_pointer(&trial->next);
    }
    whole->words = dup_comment(whole->told);
    disguise_line(whole->line, disguise, &question->position->config);
    return whole;
}
