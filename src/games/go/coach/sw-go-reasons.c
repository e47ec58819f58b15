/* The order in which the reasons are tried. */
#include "sw-go-reasons.h"

typedef SwFact (*ClashReason)(const SwGoClash *clash);

/* In each list the first that holds is given. They end at NULL. */
static const ClashReason read_reasons[] = {sw_go_explain_death, sw_go_explain_capture, NULL};
static const ClashReason compared_reasons[] = {sw_go_explain_broken_ladder, sw_go_explain_cut,
                                               sw_go_explain_danger,        sw_go_explain_weakness,
                                               sw_go_explain_border,        NULL};
static const ClashReason dangers[] = {sw_go_explain_danger, NULL};

static SwFact explain_clash(const SwGoMistake *mistake, const ClashReason *reasons)
{
    SwGoClash allowed, missed;
    SwFact fact = {0};

    sw_go_clash_init(&allowed, mistake, false);
    sw_go_clash_init(&missed, mistake, true);
    for (; !fact.kind && *reasons; reasons++) {
        fact = (*reasons)(&allowed);
        if (!fact.kind)
            fact = (*reasons)(&missed);
    }
    if (fact.kind && fact.punishment.length == 0)
        fact.punishment = sw_go_shown_line(mistake->after, mistake->reply, NULL);
    return fact;
}

/* What the comparison of the two lines shows, the most telling first. `local` may be NULL. */
static SwFact judge(const SwGoMistake *mistake, const SwGoMistake *local)
{
    SwFact fact = sw_go_explain_atari(mistake);

    if (!fact.kind)
        fact = explain_clash(mistake, compared_reasons);
    if (!fact.kind)
        fact = sw_go_explain_waste(mistake);
    if (!fact.kind && local)
        fact = explain_clash(local, compared_reasons);
    if (!fact.kind)
        fact = sw_go_explain_neglect(local ? local : mistake);
    if (!fact.kind)
        fact = sw_go_explain_size(mistake);
    return fact.kind ? fact : sw_go_explain_key_point(mistake);
}

static SwFact find_reason(const SwGoMistake *mistake)
{
    bool is_confirmed = sw_go_is_confirmed(mistake);
    SwFact fact = is_confirmed ? sw_go_explain_ko(mistake) : (SwFact){0};

    if (!fact.kind)
        fact = explain_clash(mistake, read_reasons);
    if (fact.kind)
        return fact;

    SwGoMistake local = *mistake;
    bool has_local = sw_go_mistake_answer_locally(&local);
    if (has_local)
        fact = explain_clash(&local, read_reasons);
    if (fact.kind)
        return fact;
    /* The network can be blind to a group's death that a stronger engine sees. */
    fact = is_confirmed ? judge(mistake, has_local ? &local : NULL) : explain_clash(mistake, dangers);
    bool is_judgement = fact.kind && fact.kind->topic->sight == SW_SIGHT_JUDGEMENT;
    fact.is_doubtful |= sw_go_likely_loss(mistake) < SW_GO_SURE_LOSS ||
                        (is_judgement && mistake->better_score - mistake->played_score < SW_GO_SMALLEST_LOSS);
    return fact;
}

SwFact sw_go_choose_reason(const SwGoMistake *mistake, bool only_oversights)
{
    SwFact fact = sw_go_explain_eyeless_pass(mistake);

    if (!fact.kind && mistake->loss >= SW_GO_CLEAR_LOSS) {
        fact = only_oversights ? explain_clash(mistake, read_reasons) : find_reason(mistake);
        fact.is_doubtful |= mistake->loss < SW_GO_SURE_READ_LOSS;
    }
    if (fact.kind || only_oversights || mistake->loss < SW_GO_SMALLEST_LOSS)
        return fact;
    fact = sw_go_explain_early_pass(mistake);
    return fact.kind ? fact : sw_go_explain_region(mistake);
}
