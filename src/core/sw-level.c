#include "sw-level.h"

#include "sw-random.h"

#include <glib/gi18n.h>
#include <math.h>

/* The weakest professionals are about as strong as the strongest amateurs. */
#define PROFESSIONAL_GRADE 7

enum {
    STREAM_OVERSIGHT = 1,
    STREAM_CHOICE,
};

/* One seed serves a whole game, so the position goes in too. */
static SwRandom random_for(const SwRequest *request, guint64 stream)
{
    return (SwRandom){sw_mix(sw_mix(request->limits.seed) + stream + ((guint64)request->moves->len << 8)) ^
                      sw_position_hash(request->position)};
}

static void overlook_moves(SwRequest *request, double oversight)
{
    SwMove moves[SW_MAX_MOVES];
    guint count = sw_request_root_moves(request, moves);
    SwRandom random = random_for(request, STREAM_OVERSIGHT);
    g_autoptr(GArray) seen = g_array_new(FALSE, FALSE, sizeof(SwMove));
    gboolean sees_a_point = FALSE;

    for (guint i = 0; i < count; i++) {
        if (sw_move_is_pass(moves[i]) || sw_random_unit(&random) >= oversight) {
            g_array_append_val(seen, moves[i]);
            sees_a_point |= !sw_move_is_pass(moves[i]);
        }
    }
    if (sees_a_point) {
        g_clear_pointer(&request->allowed, g_array_unref);
        request->allowed = g_steal_pointer(&seen);
    }
}

void sw_level_apply(const SwLevel *level, SwRequest *request)
{
    SwLimits *limits = &request->limits;
    limits->lines = MAX(limits->lines, level->lines);
    limits->inattention = level->inattention;
    limits->imitation = level->imitation;
    limits->move_only = TRUE;
    if (level->nodes > 0) {
        limits->nodes = level->nodes;
        limits->depth = level->depth;
        limits->threads = 1;
    } else if (sw_limits_are_open(limits)) {
        limits->move_ms = SW_DEFAULT_MOVE_MS;
    }
    if (level->oversight > 0)
        overlook_moves(request, level->oversight);
}

SwMove sw_level_choose(const SwLevel *level, const SwRequest *request, const SwAnalysis *analysis)
{
    const SwCandidate *best = sw_analysis_candidate(analysis, 0);
    SwMove chosen = best->line[0];
    /* Straying from a seen ending, or from passing, would only drag the game out. */
    if (level->temperature <= 0 || best->proven || isnan(best->win_chance) || sw_move_is_pass(chosen))
        return chosen;

    SwColor mover = sw_position_turn(request->position).color;
    SwRandom random = random_for(request, STREAM_CHOICE);
    double total_weight = 1;
    for (guint rank = 1; rank < MIN(analysis->candidates->len, level->lines); rank++) {
        const SwCandidate *candidate = sw_analysis_candidate(analysis, rank);
        if (candidate->proven || isnan(candidate->win_chance) || sw_move_is_pass(candidate->line[0]))
            continue;
        double loss = sw_chance_for(mover, best->win_chance) - sw_chance_for(mover, candidate->win_chance);
        double weight = exp(-MAX(loss, 0) / level->temperature);
        total_weight += weight;
        if (sw_random_unit(&random) * total_weight < weight)
            chosen = candidate->line[0];
    }
    return chosen;
}

static const struct {
    const char *name, *audience;
} titles[SW_LEVEL_COUNT] = {
    {NC_("level", "Newcomer"), N_("For your very first games")},
    {NC_("level", "Beginner"), N_("For players who know the rules")},
    {NC_("level", "Learner"), N_("For players who see a simple threat")},
    {NC_("level", "Casual"), N_("For players who play now and then")},
    {NC_("level", "Regular"), N_("For players who think a few moves ahead")},
    {NC_("level", "Club Player"), N_("For players who study the game")},
    {NC_("level", "Competitor"), N_("For strong club players")},
    {NC_("level", "Expert"), N_("For tournament players")},
    {NC_("level", "Master"), N_("For players who seldom lose")},
    {NC_("level", "Full Strength"), N_("The best that the computer can do")},
};

const char *sw_level_name(guint level)
{
    return g_dpgettext2(NULL, "level", titles[level - 1].name);
}

char *sw_level_dup_audience(guint level, const SwVariant *variant)
{
    const char *audience = _(titles[level - 1].audience);
    int grade = (int)lround(variant->levels[level - 1].grade);
    if (!variant->head_start)
        return g_strdup(audience);
    /* Translators: whom a level suits, and its rank: "For strong club players, about 2 dan". */
    return grade < 0 ? g_strdup_printf(_("%s, about %d kyu"), audience, -grade)
                     : g_strdup_printf(_("%s, about %d dan"), audience, grade + 1);
}

double sw_grade_from_rank(const char *rank)
{
    char *rest = NULL;
    double number = rank && g_ascii_isdigit(*rank) ? (double)g_ascii_strtoull(rank, &rest, 10) : 0;
    if (!rest || number < 1 || number > 50)
        return NAN;
    switch (g_unichar_tolower(g_utf8_get_char(rest + strspn(rest, " -")))) {
    case 'k':
    case U'级':
    case U'級':
    case U'급':
        return -number;
    case 'd':
    case U'段':
    case U'단':
        return number - 1;
    case 'p':
        return PROFESSIONAL_GRADE;
    default:
        return NAN;
    }
}
