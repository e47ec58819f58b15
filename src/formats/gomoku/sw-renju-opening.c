#include "sw-renju-opening.h"

#include "sw-span.h"

#include <string.h>

#define OFFERED_MOVE 5

/* Databases name each family with and without its number. */
static const char *find_rule(const char *text)
{
    if (sw_text_mentions(text, "taraguchi|塔拉山口"))
        return "taraguchi-10";
    if (sw_text_mentions(text, "soosyrv|soosõrv|soosorv|索索夫"))
        return "soosyrv-8";
    if (sw_text_mentions(text, "yamaguchi|山口"))
        return "yamaguchi";
    return sw_text_has_word(text, "rif") ? "rif" : NULL;
}

/* Those that the rules can take, the kept one first; or none where only that one is known. */
static SwOffers list_offers(const SwRecord *record, const SwPointSet *points)
{
    SwOffers offers = {0};
    const SwNode *fourth = sw_record_node_at_move(record, OFFERED_MOVE - 1),
                 *fifth = fourth ? fourth->first_child : NULL;
    if (!fifth || sw_move_is_pass(fifth->content.move))
        return offers;
    g_autoptr(SwPosition) position = sw_record_position_at(record, fourth);
    offers.points[offers.count++] = fifth->content.move.to;
    SW_FOR_EACH_IN_SET (point, points)
        if (offers.count < SW_MAX_OFFERS && point != offers.points[0] &&
            sw_position_point(position, point) == SW_EMPTY)
            offers.points[offers.count++] = point;
    offers.count = offers.count > 1 ? offers.count : 0;
    return offers;
}

/* Between the node and its children. */
static void insert(SwNode **node, SwPosition *position, SwDecision decision)
{
    SwNode *added = sw_node_new_choice(decision);
    while ((*node)->first_child) {
        SwNode *child = (*node)->first_child;
        sw_node_unlink(child);
        sw_node_insert(added, child, NULL);
    }
    sw_node_insert(*node, added, NULL);
    sw_position_decide(position, decision);
    *node = added;
}

gboolean sw_record_add_renju_opening(SwRecord *record, const SwRenjuOpening *opening)
{
    const char *rule = find_rule(opening->rule), *swaps = opening->swaps ? opening->swaps : "";
    const SwOptionChoice *present = sw_config_choice(&record->config, "opening");
    if (!rule || !present || !present->is_lack ||
        !sw_config_set_option(&record->config, "opening", rule, NULL))
        return FALSE;

    SwOffers offers = list_offers(record, &opening->offers);
    g_autoptr(SwPosition) position = sw_position_new_empty(&record->config);
    for (SwNode *node = record->root; node && sw_position_turn(position).bargains; node = node->first_child) {
        sw_record_step(node, position);
        if (node->content.mover == SW_EMPTY)
            continue;
        SwTurn turn = sw_position_turn(position);
        /* Both rules that name a number follow it with a swap. */
        gboolean may_swap = turn.highest_number > 0 || turn.choices & 1U << SW_CHOICE_SWAP;
        if (turn.highest_number > 0 && offers.count > 0)
            insert(&node, position,
                   (SwDecision){SW_CHOICE_NAME_NUMBER, (int)MIN(offers.count, turn.highest_number)});
        if (may_swap && *swaps && g_ascii_toupper(*swaps++) == 'R')
            insert(&node, position, (SwDecision){SW_CHOICE_SWAP});
        if (sw_position_turn(position).choices & 1U << SW_CHOICE_OFFER_TEN && offers.count > 0 &&
            !strpbrk(swaps, "Rr"))
            insert(&node, position, (SwDecision){SW_CHOICE_OFFER_TEN});
        for (guint i = 0; i < offers.count && sw_position_turn(position).offers_left > 0; i++)
            insert(&node, position, (SwDecision){SW_CHOICE_OFFER, offers.points[i]});
    }
    return TRUE;
}
