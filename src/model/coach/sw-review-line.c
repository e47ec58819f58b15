#include "sw-review-line.h"

#include "sw-bargain.h"

#include <math.h>

/* The lead that counts as a winning chance of 73%, for an engine that gives none. */
#define POINTS_PER_LOGIT 8.0
/* Throwing away this many points is an inaccuracy even in a game that is decided. */
#define INACCURACY_POINTS 10
/* How many of its own moves a side must make, each keeping a forced win, to have carried it through. */
#define CARRIED_MOVES 3

static const SwValue unknown_value = {NAN, NAN};

static guint count_choices(const SwPosition *position)
{
    SwMove moves[SW_MAX_MOVES];
    return sw_position_legal_moves(position, moves);
}

static gboolean is_judgeable(const SwStop *before, const SwContent *content)
{
    SwTurn turn = sw_position_turn(before->position);
    /* Whoever sets an opening's stones wants an even game, and not the best move. */
    return before->move_count > 0 && content->mover == turn.color && turn.stones_to_set == 0 &&
           !turn.bargains && !sw_content_has_setup(content);
}

static gboolean is_bargain(const SwPosition *before, const SwContent *content)
{
    SwTurn turn = sw_position_turn(before);
    if (!turn.bargains || sw_content_has_setup(content))
        return FALSE;
    if (content->choice != SW_CHOICE_NONE && content->choice != SW_CHOICE_OFFER)
        return (turn.choices & 1U << content->choice) != 0;
    /* A record may give the fifth move without the offers that it came from. */
    gboolean is_offer = content->choice == SW_CHOICE_OFFER;
    return (is_offer || content->mover == turn.color) && is_offer == (turn.offers_left > 0) &&
           sw_position_judge(before, sw_move_to((SwPoint)sw_content_decision(content).argument)).verdict ==
               SW_LEGAL;
}

void sw_review_line_init(SwReviewLine *line, const SwRecord *record, const SwNode *first, const SwNode *last)
{
    line->record = sw_record_copy_line(record, last);
    SwNode *node = sw_node_line_end(line->record->root);
    line->length = 1;
    for (; last != first; last = last->parent, node = node->parent)
        line->length++;

    line->stops = g_new0(SwStop, line->length);
    for (guint i = 0; i < line->length; i++, node = node->first_child) {
        SwStop *stop = &line->stops[i];
        stop->node = node;
        stop->position = i ? sw_position_copy(stop[-1].position) : sw_record_position_at(line->record, node);
        if (i > 0)
            sw_record_step(node, stop->position);
        stop->move_count = count_choices(stop->position);
        stop->judgeable = i > 0 && is_judgeable(stop - 1, &node->content);
        stop->bargains = i > 0 && is_bargain(stop[-1].position, &node->content);
    }
    sw_review_line_assess(line);
}

void sw_review_line_clear(SwReviewLine *line)
{
    for (guint i = 0; i < line->length; i++) {
        sw_position_free(line->stops[i].position);
        for (SwLook look = 0; look < SW_LOOK_COUNT; look++)
            g_clear_pointer(&line->stops[i].analyses[look], sw_analysis_unref);
    }
    g_free(line->stops);
    sw_record_free(line->record);
}

SwValue sw_candidate_value(const SwCandidate *candidate)
{
    SwValue value = {candidate->win_chance, candidate->score, candidate->proven, candidate->exact};
    if (isnan(value.win_chance))
        value.win_chance = 1 / (1 + exp(-value.score / POINTS_PER_LOGIT));
    return value;
}

static SwValue value_of(const SwAnalysis *analysis)
{
    return analysis ? sw_candidate_value(sw_analysis_candidate(analysis, 0)) : unknown_value;
}

static SwMove choice_of(const SwAnalysis *analysis)
{
    return sw_analysis_candidate(analysis, 0)->line[0];
}

const SwAnalysis *sw_stop_deepest(const SwStop *stop)
{
    const SwAnalysis *deepest = NULL;
    for (SwLook look = SW_LOOK_QUICK; look <= SW_LOOK_CLOSE; look++)
        if (stop->analyses[look] && (!value_of(deepest).proven || value_of(stop->analyses[look]).proven))
            deepest = stop->analyses[look];
    return deepest;
}

static SwValue value_of_ending(const SwPosition *position)
{
    SwOutcome outcome = sw_position_outcome(position);
    if (!outcome.reason)
        return unknown_value;
    double chance = outcome.winner == SW_EMPTY ? 0.5 : outcome.winner == SW_BLACK;
    gboolean counted = sw_position_tally(position).kind != SW_TALLY_NONE;
    return (SwValue){chance, counted ? outcome.margin * (2 * chance - 1) : NAN, TRUE, counted};
}

static double chance_of(SwColor color, SwValue value)
{
    return sw_chance_for(color, value.win_chance);
}

static gboolean is_forced_win(SwColor color, SwValue value)
{
    return value.proven && chance_of(color, value) == 1;
}

/* The game went one move further than the search of this stop began, so it may have shown more. */
static void apply_hindsight(SwStop *stop, const SwStop *next)
{
    SwColor mover = next->node->content.mover;
    SwValue played = next->value;
    if (stop->value.proven || isnan(played.win_chance))
        return;
    if (stop->move_count == 1 || is_forced_win(mover, played)) {
        stop->value = played;
        stop->value.exact &= stop->move_count == 1;
        stop->has_hindsight = TRUE;
        return;
    }

    double surprise = chance_of(mover, stop->value) - chance_of(mover, played);
    stop->doubts_own_choice = stop->alternatives && (played.proven || surprise >= SW_MISTAKE_LOSS) &&
                              sw_move_equal(choice_of(stop->alternatives), next->node->content.move);
    SwValue other = value_of(stop->analyses[SW_LOOK_OTHERS]);
    if (!stop->doubts_own_choice || isnan(other.win_chance))
        return;

    gboolean other_is_better = chance_of(mover, other) > chance_of(mover, played);
    stop->value = other_is_better ? other : played;
    stop->value.proven = (other.proven && played.proven) || is_forced_win(mover, other);
    stop->value.exact = other.exact && played.exact;
    stop->has_hindsight = TRUE;
    if (other_is_better)
        stop->alternatives = stop->analyses[SW_LOOK_OTHERS];
}

static void settle_values(SwReviewLine *line)
{
    for (guint i = line->length; i-- > 0;) {
        SwStop *stop = &line->stops[i];
        stop->alternatives = sw_stop_deepest(stop);
        stop->value = stop->move_count ? value_of(stop->alternatives) : value_of_ending(stop->position);
        stop->has_hindsight = stop->doubts_own_choice = FALSE;
        /* Naming a number changes no stone. */
        if (stop->move_count == 0 && i + 1 < line->length &&
            stop[1].node->content.choice == SW_CHOICE_NAME_NUMBER)
            stop->value = stop[1].value;
        if (i + 1 < line->length && stop[1].judgeable)
            apply_hindsight(stop, stop + 1);
    }
}

/* Searches of unequal depth disagree by themselves, so a move is measured between two of the same. */
static void find_comparable(const SwStop *from, const SwStop *to, SwValue *before, SwValue *after)
{
    *before = from->value;
    *after = to->value;
    if (from->has_hindsight || to->has_hindsight || before->proven || after->proven)
        return;
    for (SwLook look = SW_LOOK_QUICK; look <= SW_LOOK_CLOSE; look++) {
        if (!isnan(value_of(from->analyses[look]).win_chance) &&
            !isnan(value_of(to->analyses[look]).win_chance)) {
            *before = value_of(from->analyses[look]);
            *after = value_of(to->analyses[look]);
        }
    }
}

/* A proof weighs more than the chance that it costs, unless the game was all but lost already. In a game that
 * is counted, a clear lead wins as well as a proof does. */
static SwGrade grade_for(const SwAssessment *assessment, SwColor mover, SwValue before, SwValue after)
{
    gboolean missed_win = is_forced_win(mover, before) && !is_forced_win(mover, after) &&
                          (isnan(after.score) || assessment->loss >= SW_INACCURACY_LOSS);
    gboolean allowed_win = is_forced_win(sw_opponent(mover), after) && assessment->loss >= SW_INACCURACY_LOSS;
    if (assessment->loss >= SW_BLUNDER_LOSS)
        return SW_GRADE_BLUNDER;
    if (assessment->loss >= SW_MISTAKE_LOSS || missed_win || allowed_win)
        return SW_GRADE_MISTAKE;
    if (assessment->loss >= SW_INACCURACY_LOSS || assessment->points_lost >= INACCURACY_POINTS)
        return SW_GRADE_INACCURACY;
    return SW_GRADE_GOOD;
}

SwBargainGrade sw_grade_bargain(const GArray *bargains, SwDecision chosen)
{
    const SwBargain *best = &g_array_index(bargains, SwBargain, 0), *taken = best;
    while (taken + 1 < best + bargains->len && !sw_decision_equal(taken->decision, chosen))
        taken++;
    if (isnan(best->black_chance))
        return (SwBargainGrade){SW_GRADE_GOOD, 0, chosen};
    SwAssessment assessment = {.loss = best->chance - taken->chance};
    SwGrade grade = grade_for(&assessment, SW_BLACK, unknown_value, unknown_value);
    /* A step may be a greater fault than not having swapped. */
    const SwBargain *better = best;
    if (best->decision.choice == SW_CHOICE_SWAP && best[1].chance - taken->chance > assessment.loss / 2)
        better++;
    return (SwBargainGrade){assessment.loss > 0 ? grade : SW_GRADE_BEST, assessment.loss, better->decision};
}

static void judge(const SwStop *from, const SwStop *to, SwAssessment *assessment)
{
    SwColor mover = to->node->content.mover;
    SwMove played = to->node->content.move;
    SwValue before, after;
    find_comparable(from, to, &before, &after);
    gboolean as_good = (before.exact && after.exact && before.score == after.score) ||
                       (from->has_hindsight && before.win_chance == after.win_chance && after.proven);
    if (as_good || from->move_count == 1 ||
        (from->alternatives && sw_move_equal(choice_of(from->alternatives), played))) {
        assessment->grade = SW_GRADE_BEST;
        assessment->line[assessment->line_length++] = played;
        return;
    }
    if (!from->alternatives || isnan(before.win_chance) || isnan(after.win_chance))
        return;

    double points_lost = (before.score - after.score) * (mover == SW_BLACK ? 1 : -1);
    assessment->loss = MAX(chance_of(mover, before) - chance_of(mover, after), 0);
    assessment->points_lost = points_lost > 0 ? points_lost : 0;
    assessment->grade = grade_for(assessment, mover, before, after);

    const SwCandidate *best = sw_analysis_candidate(from->alternatives, 0);
    gboolean is_error = assessment->grade >= SW_GRADE_INACCURACY;
    assessment->line_length = is_error ? MIN(best->line_length, SW_MAX_BETTER_LINE) : 1;
    memcpy(assessment->line, best->line, assessment->line_length * sizeof(SwMove));
    if (is_error)
        assessment->fact = to->fact;
}

static gboolean is_empty(const SwPosition *position)
{
    SW_FOR_EACH_POINT (point, &position->config)
        if (sw_position_point(position, point) != SW_EMPTY)
            return FALSE;
    return TRUE;
}

/* A move that the winning chance cannot fault, because too little of it was left or in doubt. */
static gboolean finds_game_decided(const SwStop *from, const SwStop *to, SwGrade grade)
{
    SwColor mover = to->node->content.mover;
    if (from->move_count < 2 ||
        (from->value.exact && to->value.exact && from->value.score == to->value.score))
        return FALSE;
    return chance_of(mover, from->value) < SW_INACCURACY_LOSS ||
           (grade != SW_GRADE_BEST && chance_of(mover, to->value) > 1 - SW_INACCURACY_LOSS);
}

/* A teacher's view of a move: an oversight counts in any game, and on an empty board there is none to make.
 */
static void regrade(const SwStop *from, SwStop *to, SwAssessment *assessment)
{
    gboolean is_error = assessment->grade >= SW_GRADE_INACCURACY;
    gboolean is_decided = finds_game_decided(from, to, assessment->grade);
    gboolean has_reason = to->fact.kind && to->fact.kind->topic;
    to->was_decided = is_decided && !is_error;
    if (is_decided && has_reason && (is_error || to->fact.better.length > 0)) {
        gboolean still_wins = chance_of(to->node->content.mover, to->value) > 0.5;
        assessment->grade = MAX(assessment->grade, still_wins ? SW_GRADE_INACCURACY : SW_GRADE_MISTAKE);
        assessment->fact = to->fact;
    } else if (is_error && !has_reason && !from->value.proven && !to->value.proven &&
               assessment->points_lost < INACCURACY_POINTS && is_empty(from->position)) {
        *assessment = (SwAssessment){assessment->value,       SW_GRADE_GOOD,         assessment->loss,
                                     assessment->points_lost, {assessment->line[0]}, 1};
    }
}

/* The fact's own lines come before the engine's. */
static void complete_lines(const SwStop *to, SwAssessment *assessment)
{
    SwFact *fact = &assessment->fact;
    if (fact->better.length > 0) {
        assessment->line_length = fact->better.length;
        memcpy(assessment->line, fact->better.moves, fact->better.length * sizeof(SwMove));
    }
    if (fact->punishment.length == 0 && to->alternatives) {
        const SwCandidate *reply = sw_analysis_candidate(to->alternatives, 0);
        for (guint i = 0; i < reply->line_length; i++)
            sw_shown_line_add(&fact->punishment, reply->line[i]);
    }
}

static SwMerit find_merit(const SwStop *from, const SwStop *to, SwGrade grade)
{
    SwColor mover = to->node->content.mover;
    if (grade != SW_GRADE_BEST || from->move_count < 2 || sw_move_is_pass(to->node->content.move))
        return SW_MERIT_NONE;
    if (chance_of(mover, to->value) - chance_of(mover, value_of(from->analyses[SW_LOOK_OTHERS])) >=
        SW_BLUNDER_LOSS)
        return SW_MERIT_ONLY_MOVE;
    return sw_node_grade(from->node) >= SW_GRADE_MISTAKE && from->node->assessment->loss >= SW_MISTAKE_LOSS
               ? SW_MERIT_PUNISHES
               : SW_MERIT_NONE;
}

static void mark_carried_win(SwReviewLine *line)
{
    const SwStop *last = &line->stops[line->length - 1];
    SwColor winner = sw_position_outcome(last->position).winner;
    SwNode *first = NULL;
    guint moves = 0;
    for (const SwStop *stop = last;
         winner != SW_EMPTY && stop > line->stops && is_forced_win(winner, stop->value); stop--) {
        if (stop->node->content.mover == winner && sw_node_is_error(stop->node))
            break;
        if (stop->node->content.mover == winner && stop->node->assessment) {
            first = stop->node;
            moves++;
        }
    }
    if (moves >= CARRIED_MOVES)
        first->assessment->merit = SW_MERIT_CARRIES_WIN;
}

void sw_review_line_assess(SwReviewLine *line)
{
    settle_values(line);
    SwValue last_known = unknown_value;
    for (guint i = 0; i < line->length; i++) {
        SwStop *stop = &line->stops[i];
        SwAssessment assessment = {stop->value};
        /* A count, or a position for which an engine gave just a move, stands as the one before it. */
        if (isnan(stop->value.win_chance) && (stop->move_count == 0 || stop->alternatives))
            assessment.value = (SwValue){last_known.win_chance, last_known.score};
        last_known = assessment.value;
        if (stop->judgeable)
            judge(stop - 1, stop, &assessment);
        if (assessment.grade != SW_GRADE_NONE) {
            regrade(stop - 1, stop, &assessment);
            complete_lines(stop, &assessment);
            assessment.merit = find_merit(stop - 1, stop, assessment.grade);
        }
        assessment.bargain = stop->bargain;
        sw_node_assess(stop->node, isnan(assessment.value.win_chance) ? NULL : &assessment);
    }
    mark_carried_win(line);
}
