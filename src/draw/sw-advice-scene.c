#include "sw-advice-scene.h"

#include <glib/gi18n.h>
#include <math.h>

#define PLAYED_OPACITY 0.45
#define SEQUEL_OPACITY 0.6
#define SEQUEL_LENGTH 5  /* more would hide the position that it is about */
#define SURE_OWNERSHIP 3 /* the step from which it is said aloud, and shown on a doomed stone */

static const struct {
    const char *symbol, *phrase;
    SwTint tint;
} badges[] = {
    [SW_BADGE_INACCURACY] = {"?!", N_("inaccuracy"), SW_TINT_DOUBTFUL},
    [SW_BADGE_MISTAKE] = {"?", N_("mistake"), SW_TINT_POOR},
    [SW_BADGE_BLUNDER] = {"??", N_("blunder"), SW_TINT_BAD},
};

/* Leaves the legal beginning, with each move in its proper form. */
static void check_line(SwCandidate *candidate, const SwPosition *start)
{
    g_autoptr(SwPosition) position = sw_position_copy(start);
    guint length = 0;
    for (; length < MIN(candidate->line_length, SW_MAX_LINE); length++) {
        SwJudgement judgement = sw_position_judge(position, candidate->line[length]);
        if (judgement.verdict == SW_ILLEGAL)
            break;
        candidate->line[length] = judgement.move;
        sw_position_play(position, judgement.move);
    }
    candidate->line_length = length;
}

SwAdviceScene *sw_advice_scene_new(const SwAdvice *advice, SwPosition *start)
{
    SwAdviceScene *self = g_new(SwAdviceScene, 1);
    *self = (SwAdviceScene){*advice, start};
    check_line(&self->advice.pinned, start);
    for (guint rank = 0; rank < advice->candidate_count; rank++)
        check_line(&self->advice.candidates[rank], start);
    return self;
}

void sw_advice_scene_free(SwAdviceScene *self)
{
    sw_position_free(self->start);
    g_free(self);
}

static SwColor mover_of(const SwAdviceScene *self)
{
    return sw_position_turn(self->start).color;
}

static const SwCandidate *candidate_at(const SwAdviceScene *self, SwPoint point)
{
    for (guint rank = 0; point != SW_NO_POINT && rank < self->advice.candidate_count; rank++) {
        const SwCandidate *candidate = &self->advice.candidates[rank];
        if (candidate->line_length > 0 && candidate->line[0].to == point)
            return candidate;
    }
    return NULL;
}

const SwCandidate *sw_advice_scene_line(const SwAdviceScene *self, SwPoint aim)
{
    return self->advice.pinned.line_length > 0 ? &self->advice.pinned : candidate_at(self, aim);
}

static guint rank_of(const SwAdviceScene *self, const SwCandidate *candidate)
{
    return candidate - self->advice.candidates;
}

/* Only a certainty is shown as 0 or 100. */
static int percent_of(const SwAdviceScene *self, const SwCandidate *candidate)
{
    int percent = (int)lround(100 * sw_chance_for(mover_of(self), candidate->win_chance));
    return candidate->proven ? percent : CLAMP(percent, 1, 99);
}

static char *format_score(const SwAdviceScene *self, const SwCandidate *candidate)
{
    double score = round(10 * (mover_of(self) == SW_BLACK ? candidate->score : -candidate->score)) / 10;
    return g_strdup_printf("%s%.*f", score < 0 ? "−" : "+", fabs(score) < 10 && score != floor(score),
                           MIN(fabs(score), 9999));
}

static SwTint tint_of(const SwAdviceScene *self, const SwCandidate *candidate)
{
    if (rank_of(self, candidate) == 0)
        return SW_TINT_BEST;
    double loss = sw_chance_for(mover_of(self), self->advice.candidates[0].win_chance) -
                  sw_chance_for(mover_of(self), candidate->win_chance);
    return loss >= 0.2    ? SW_TINT_BAD
           : loss >= 0.1  ? SW_TINT_POOR
           : loss >= 0.04 ? SW_TINT_DOUBTFUL
                          : SW_TINT_GOOD;
}

/* The chance and the score, as far as they are known, or else the rank. */
static void write_candidate(const SwAdviceScene *self, const SwCandidate *candidate, char text[SW_GLYPH_TEXT])
{
    g_autofree char *score = isfinite(candidate->score) ? format_score(self, candidate) : NULL;
    if (isfinite(candidate->win_chance))
        g_snprintf(text, SW_GLYPH_TEXT, "%d%%%s%s", percent_of(self, candidate), score ? "\n" : "",
                   score ? score : "");
    else if (score)
        g_strlcpy(text, score, SW_GLYPH_TEXT);
    else
        g_snprintf(text, SW_GLYPH_TEXT, "#%u", rank_of(self, candidate) + 1);
}

static void add_candidates(const SwAdviceScene *self, GArray *figures)
{
    /* From the bottom up: arrows before discs, and the best last. */
    for (int discs = 0; discs <= 1; discs++) {
        for (guint rank = self->advice.candidate_count; rank-- > 0;) {
            const SwCandidate *candidate = &self->advice.candidates[rank];
            if (candidate != candidate_at(self, candidate->line[0].to))
                continue;
            SwMove move = candidate->line[0];
            if (discs) {
                SwShape shape = rank == 0 ? SW_SHAPE_BEST : SW_SHAPE_CANDIDATE;
                SwGlyph *disc = &sw_figures_add(figures, shape, move.to, SW_EMPTY)->glyph;
                disc->detail = tint_of(self, candidate);
                write_candidate(self, candidate, disc->text);
            } else if (move.from != SW_NO_POINT) {
                sw_figures_add_arrow(figures, move, tint_of(self, candidate));
            }
        }
    }
}

/* The play expected after the better move, as far as it fits on the empty points. */
static void add_sequel(const SwAdviceScene *self, const SwScene *scene, GArray *figures)
{
    const SwCandidate *better = &self->advice.candidates[0];
    SwPointSet used = {0};
    SwColor color = mover_of(self);
    for (guint i = 0; i < MIN(better->line_length, SEQUEL_LENGTH); i++, color = sw_opponent(color)) {
        SwPoint point = better->line[i].to;
        if (point == SW_NO_POINT || scene->stones[point] != SW_EMPTY || sw_point_set_has(&used, point))
            return;
        sw_point_set_add(&used, point);
        if (i == 0)
            continue;
        sw_figures_add(figures, SW_SHAPE_GHOST, point, color)->opacity = SEQUEL_OPACITY;
        SwGlyph *number = &sw_figures_add(figures, SW_SHAPE_NUMBER, point, color)->glyph;
        g_snprintf(number->text, sizeof number->text, "%u", i + 1);
    }
}

/* From 0 to SW_OWNERSHIP_STEPS. */
static int sureness_at(const SwAdviceScene *self, const SwScene *scene, SwPoint point, SwColor *owner)
{
    double value = self->advice.has_ownership ? self->advice.ownership[point] : 0;
    *owner = value > 0 ? SW_BLACK : SW_WHITE;
    SwColor color = scene->stones[point];
    if (!isfinite(value) || color == *owner || color == SW_GAP)
        return 0;
    int step = (int)lround(MIN(fabs(value), 1) * SW_OWNERSHIP_STEPS);
    return color == SW_EMPTY || step >= SURE_OWNERSHIP ? step : 0;
}

static void add_ownership(const SwAdviceScene *self, const SwScene *scene, GArray *figures)
{
    SW_FOR_EACH_POINT (point, &scene->config) {
        SwColor owner;
        int sureness = sureness_at(self, scene, point, &owner);
        if (sureness > 0 && !scene->marks[point].shape && !scene->numbers[point])
            sw_figures_add(figures, SW_SHAPE_OWNERSHIP, point, owner)->glyph.detail = sureness;
    }
}

static void add_known_moves(const SwAdvice *advice, const SwScene *scene, GArray *figures)
{
    SW_FOR_EACH_POINT (point, &scene->config)
        if (!sw_area_has(advice->region, point))
            sw_figures_add(figures, SW_SHAPE_VEIL, point, SW_EMPTY);
    for (guint i = advice->known_count; i-- > 0;) {
        const SwKnownMove *known = &advice->known[i];
        if (sw_move_is_pass(known->move) || sw_offers_find(&scene->overlay.offers, known->move.to) >= 0)
            continue;
        char *text = sw_figures_add(figures, SW_SHAPE_TALLY, known->move.to, known->mover)->glyph.text;
        if (known->games == 0)
            g_strlcpy(text, *known->label ? known->label : "•", SW_GLYPH_TEXT);
        else if (known->games >= 10000)
            g_snprintf(text, SW_GLYPH_TEXT, "%uk", known->games / 1000);
        else
            g_snprintf(text, SW_GLYPH_TEXT, "%u", known->games);
        if (known->win_percent >= 0)
            g_snprintf(text + strlen(text), SW_GLYPH_TEXT - strlen(text), "\n%d%%", known->win_percent);
    }
}

static void add_defences(const SwAdvice *advice, const SwScene *scene, GArray *figures)
{
    SW_FOR_EACH_POINT (point, &scene->config) {
        gint8 defence = advice->defences[point];
        if (defence > 0) {
            g_snprintf(sw_figures_add(figures, SW_SHAPE_LOSS, point, SW_EMPTY)->glyph.text, SW_GLYPH_TEXT,
                       "%d", defence);
        } else if (defence < 0) {
            SwGlyph *disc = &sw_figures_add(figures, SW_SHAPE_CANDIDATE, point, SW_EMPTY)->glyph;
            disc->detail = defence == SW_DEFENCE_HOLDS ? SW_TINT_GOOD : SW_TINT_DOUBTFUL;
            g_strlcpy(disc->text, defence == SW_DEFENCE_HOLDS ? "✓" : "?", SW_GLYPH_TEXT);
        }
        if (sw_point_set_has(&advice->left_out, point))
            sw_figures_add(figures, SW_SHAPE_CROSS, point, SW_EMPTY);
    }
}

static void add_badge(const SwAdviceScene *self, SwPoint point, GArray *figures)
{
    if (self->advice.badge == SW_BADGE_NONE || point == SW_NO_POINT)
        return;
    SwGlyph *badge = &sw_figures_add(figures, SW_SHAPE_BADGE, point, SW_EMPTY)->glyph;
    badge->detail = badges[self->advice.badge].tint;
    g_strlcpy(badge->text, badges[self->advice.badge].symbol, sizeof badge->text);
}

static GArray *line_figures(const SwAdviceScene *self, const SwScene *scene, const SwCandidate *candidate)
{
    g_autoptr(SwPosition) position = sw_position_copy(self->start);
    for (guint i = 0; i < candidate->line_length; i++)
        sw_position_play(position, candidate->line[i]);
    SwScene result;
    sw_scene_init(&result, position, NULL);
    result.overlay = (SwOverlay){.winning_line = result.overlay.winning_line};
    result.orientation = scene->orientation;
    for (guint i = 0; i < candidate->line_length; i++) {
        SwPoint point = candidate->line[i].to;
        if (point != SW_NO_POINT && sw_is_stone(result.stones[point]))
            result.numbers[point] = i + 1;
    }
    GArray *figures = sw_scene_figures(&result);

    SwMove first = candidate->line[0];
    SwPoint played = scene->last_move.to;
    if (self->advice.instead_of_last_move && played != SW_NO_POINT && result.stones[played] == SW_EMPTY) {
        sw_figures_add(figures, SW_SHAPE_GHOST, played, mover_of(self))->opacity = PLAYED_OPACITY;
        add_badge(self, played, figures);
    }
    if (first.from != SW_NO_POINT)
        sw_figures_add_arrow(figures, first, SW_TINT_BEST);
    if (!sw_move_is_pass(first))
        sw_figures_add(figures, SW_SHAPE_SELECTION, first.to, SW_EMPTY);
    return figures;
}

GArray *sw_advice_scene_figures(const SwAdviceScene *self, const SwScene *scene, SwPoint aim)
{
    const SwAdvice *advice = &self->advice;
    const SwCandidate *line = sw_advice_scene_line(self, aim);
    if (line)
        return line_figures(self, scene, line);

    GArray *figures = sw_scene_figures(scene);
    add_ownership(self, scene, figures);
    add_known_moves(advice, scene, figures);
    add_defences(advice, scene, figures);
    if (advice->instead_of_last_move && advice->candidate_count > 0)
        add_sequel(self, scene, figures);
    SW_FOR_EACH_POINT (point, &scene->config)
        if (sw_point_set_has(&advice->highlights, point))
            sw_figures_add(figures, SW_SHAPE_HIGHLIGHT, point, scene->stones[point]);
    add_candidates(self, figures);
    SW_FOR_EACH_POINT (point, &scene->config)
        if (sw_point_set_has(&advice->hints, point))
            sw_figures_add(figures, SW_SHAPE_HINT, point, SW_EMPTY);
    add_badge(self, scene->last_move.to, figures);
    return figures;
}

/* In words. */

static char *describe_line(const SwAdviceScene *self, const SwCandidate *candidate)
{
    g_autofree char *moves = sw_moves_label(&self->start->config, candidate->line, candidate->line_length);
    /* Translators: %s is the moves that are expected, as in “H8 I9 G7”. */
    return g_strdup_printf(_("line %s"), moves);
}

static void describe_candidate(const SwAdviceScene *self, const SwCandidate *candidate, GPtrArray *phrases)
{
    guint rank = rank_of(self, candidate);
    g_ptr_array_add(phrases,
                    rank == 0 ? g_strdup(_("best move")) : g_strdup_printf(_("choice %u"), rank + 1));
    if (isfinite(candidate->win_chance))
        g_ptr_array_add(phrases, g_strdup_printf(_("%d%% to win"), percent_of(self, candidate)));
    if (isfinite(candidate->score)) {
        g_autofree char *score = format_score(self, candidate);
        /* Translators: %s is a lead in points or stones, with its sign. */
        g_ptr_array_add(phrases, g_strdup_printf(_("score %s"), score));
    }
    if (candidate->line_length > 1 || candidate->line[0].from != SW_NO_POINT)
        g_ptr_array_add(phrases, describe_line(self, candidate));
}

void sw_advice_scene_describe(const SwAdviceScene *self, const SwScene *scene, SwPoint point,
                              GPtrArray *phrases)
{
    const SwAdvice *advice = &self->advice;
    if (advice->badge != SW_BADGE_NONE && point == scene->last_move.to)
        g_ptr_array_add(phrases, g_strdup(_(badges[advice->badge].phrase)));
    if (sw_point_set_has(&advice->hints, point))
        g_ptr_array_add(phrases, g_strdup(_("hint")));
    if (sw_point_set_has(&advice->highlights, point))
        g_ptr_array_add(phrases, g_strdup(_("highlighted")));
    if (sw_point_set_has(&advice->left_out, point))
        g_ptr_array_add(phrases, g_strdup(_("left out")));
    if (advice->defences[point] > 0)
        g_ptr_array_add(phrases, g_strdup_printf(_("loses in %d"), advice->defences[point]));
    else if (advice->defences[point] < 0)
        g_ptr_array_add(phrases,
                        g_strdup(advice->defences[point] == SW_DEFENCE_HOLDS ? _("holds") : _("undecided")));

    if (advice->region.width > 0 && sw_area_has(advice->region, point))
        g_ptr_array_add(phrases, g_strdup(_("in the pattern")));
    for (const SwKnownMove *known = advice->known; known < advice->known + advice->known_count; known++)
        if (known->move.to == point)
            g_ptr_array_add(phrases, known->games == 0
                                         ? g_strdup(_("in the book"))
                                         : g_strdup_printf(ngettext("played in %u game", "played in %u games",
                                                                    known->games),
                                                           known->games));

    const SwCandidate *candidate = candidate_at(self, point);
    if (advice->pinned.line_length > 0 && advice->pinned.line[0].to == point) {
        if (advice->instead_of_last_move)
            g_ptr_array_add(phrases, g_strdup(_("better move")));
        g_ptr_array_add(phrases, describe_line(self, &advice->pinned));
    } else if (candidate) {
        describe_candidate(self, candidate, phrases);
    }

    SwColor owner;
    if (sureness_at(self, scene, point, &owner) >= SURE_OWNERSHIP)
        g_ptr_array_add(phrases, g_strdup(owner == SW_BLACK ? _("probably Black’s") : _("probably White’s")));
}
