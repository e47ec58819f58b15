/* Building an analysis from what a program says, which cannot be trusted. */
#include "sw-driver-private.h"

#include <math.h>

static gboolean take_candidate(SwAnalysis *analysis, SwMove move, SwCandidate *taken)
{
    for (guint rank = 0; rank < analysis->candidates->len; rank++) {
        if (sw_move_equal(sw_analysis_candidate(analysis, rank)->line[0], move)) {
            *taken = *sw_analysis_candidate(analysis, rank);
            g_array_remove_index(analysis->candidates, rank);
            return TRUE;
        }
    }
    return FALSE;
}

void sw_analysis_put_first(SwAnalysis *analysis, SwMove move)
{
    SwCandidate candidate = {.line = {move}, .line_length = 1, .win_chance = NAN, .score = NAN};
    take_candidate(analysis, move, &candidate);
    g_array_prepend_val(analysis->candidates, candidate);
}

void sw_analysis_set_ranked(SwAnalysis *analysis, guint rank, const SwCandidate *candidate)
{
    GArray *candidates = analysis->candidates;
    SwCandidate dropped;
    if (!take_candidate(analysis, candidate->line[0], &dropped) && rank < candidates->len)
        g_array_remove_index(candidates, rank);
    g_array_insert_vals(candidates, MIN(rank, candidates->len), candidate, 1);
}

void sw_candidate_set_proven(SwCandidate *candidate, SwColor mover, gboolean mover_wins, guint64 plies)
{
    candidate->proven = TRUE;
    candidate->win_chance = sw_chance_for(mover, mover_wins ? 1 : 0);
    candidate->plies_to_end = (guint)MIN(plies, G_MAXUINT16);
}

static guint mend_line(SwCandidate *candidate, const SwPosition *start)
{
    g_autoptr(SwPosition) position = sw_position_copy(start);
    for (guint length = 0; length < candidate->line_length; length++) {
        SwJudgement judgement = sw_position_judge(position, candidate->line[length]);
        if (judgement.verdict == SW_ILLEGAL)
            return length;
        candidate->line[length] = judgement.move;
        sw_position_play(position, judgement.move);
    }
    return candidate->line_length;
}

SwAnalysis *sw_analysis_dup_sound(const SwAnalysis *analysis, const SwRequest *request)
{
    SwAnalysis *sound = sw_analysis_new();
    sound->resigns = analysis->resigns;
    sound->depth = analysis->depth;
    sound->nodes = analysis->nodes;
    sound->dead = analysis->dead;
    sound->ownership = g_memdup2(analysis->ownership, SW_MAX_POINTS * sizeof(float));

    for (guint rank = 0; rank < analysis->candidates->len; rank++) {
        SwCandidate candidate = *sw_analysis_candidate(analysis, rank);
        candidate.line_length = mend_line(&candidate, request->position);
        candidate.win_chance = CLAMP(candidate.win_chance, 0, 1);
        if (candidate.line_length > 0 && sw_request_allows(request, candidate.line[0]))
            g_array_append_val(sound->candidates, candidate);
    }
    return sound;
}
