#include "sw-five-evidence.h"

#include "sw-reading.h"
#include "sw-result.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define RENJU_SIZE 15

typedef enum {
    FIT_CONTRADICTED, /* play goes on after the end, or the wrong side wins */
    FIT_OPEN,
    FIT_ENDS,
} Fit;

const SwVariant *sw_five_variant_for_rule(const char *rule)
{
    if (!rule)
        return NULL;
    if (g_str_equal(rule, "0") || sw_text_has_word(rule, "free|freestyle|无禁|無禁"))
        return sw_variant_find("gomoku", NULL);
    if (g_str_equal(rule, "1") || sw_text_has_word(rule, "standard|exact|exactly"))
        return sw_variant_find("gomoku-standard", NULL);
    if (g_str_equal(rule, "2") || g_str_equal(rule, "4") ||
        sw_text_has_word(rule, "renju|rif|yamaguchi|soosyrv|taraguchi|tarannikov|sakata|连珠|連珠|有禁|렌주"))
        return sw_variant_find("renju", NULL);
    return sw_text_has_word(rule, "gomoku") ? sw_variant_find("gomoku", NULL) : NULL;
}

static Fit fit_of(const SwRecord *record, const SwVariant *variant)
{
    SwConfig config = sw_config_default(variant);
    if (!sw_config_set_size(&config, record->config.width, record->config.height, NULL))
        return FIT_CONTRADICTED;

    g_autoptr(SwPosition) position = sw_position_new_empty(&config);
    SwOutcome outcome = {0};
    for (const SwNode *node = record->root; node; node = node->first_child) {
        if (outcome.winner != SW_EMPTY && node->content.mover != SW_EMPTY)
            return FIT_CONTRADICTED;
        sw_record_step(node, position);
        outcome = sw_position_outcome(position);
    }
    if (outcome.winner == SW_EMPTY)
        return FIT_OPEN;
    SwOutcome recorded = sw_result_to_outcome(record->info[SW_INFO_RESULT]);
    return recorded.reason && recorded.winner != outcome.winner ? FIT_CONTRADICTED : FIT_ENDS;
}

void sw_record_settle_five(SwRecord *record, const SwVariant *likely)
{
    const SwVariant *renju = sw_variant_find("renju", NULL);
    const SwVariant *variants[] = {likely, sw_variant_find("gomoku", NULL),
                                   sw_variant_find("gomoku-standard", NULL), renju};
    const SwVariant *best = NULL;
    Fit best_fit = FIT_CONTRADICTED;
    for (guint i = likely ? 0 : 1; i < G_N_ELEMENTS(variants) && best_fit == FIT_CONTRADICTED; i++) {
        best = variants[i];
        best_fit = fit_of(record, best);
    }
    if (best_fit == FIT_CONTRADICTED)
        best = variants[1];

    /* A game that stops on a foul, and that Black did not win, was lost by that foul. */
    Fit as_renju = fit_of(record, renju);
    if (as_renju == FIT_ENDS && best_fit == FIT_OPEN)
        best = renju;
    sw_record_switch_variant(record, best);
    record->variant_unsure = as_renju != FIT_CONTRADICTED;
}

gboolean sw_record_ends_with_five(const SwRecord *record)
{
    return fit_of(record, sw_variant_find("gomoku", NULL)) == FIT_ENDS;
}

static gboolean is_near(SwPoint a, SwPoint b, int distance)
{
    return abs(sw_point_column(a) - sw_point_column(b)) <= distance &&
           abs(sw_point_row(a) - sw_point_row(b)) <= distance;
}

gboolean sw_record_plays_like_five(const SwRecord *record)
{
    /* Go starts in several corners, so the first stones tell the games apart. */
    SwPoint stones[10];
    guint count = 0;
    for (const SwNode *node = record->root; node && count < G_N_ELEMENTS(stones); node = node->first_child) {
        const SwContent *content = &node->content;
        for (guint i = 0; content->extras->placements && i < content->extras->placements->len; i++)
            if (count < G_N_ELEMENTS(stones) - 1)
                stones[count++] = g_array_index(content->extras->placements, SwPlacement, i).point;
        if (content->mover != SW_EMPTY && !sw_move_is_pass(content->move))
            stones[count++] = content->move.to;
    }

    guint central = 0, apart = 0;
    for (guint i = 0; i < count; i++) {
        guint neighbours = 0;
        for (guint other = 0; other < count; other++)
            neighbours += other != i && is_near(stones[i], stones[other], 2);
        apart += neighbours == 0 && count > 1;
        central += is_near(stones[i], sw_point(RENJU_SIZE / 2, RENJU_SIZE / 2), 3);
    }
    return central * 2 > count && apart * 4 <= count;
}

void sw_record_doubt_variant(SwRecord *record, const SwVariant *other)
{
    const SwVariant *variant = record->config.variant, *renju = sw_variant_find("renju", NULL);
    SwConfig config = sw_config_default(other ? other : variant);
    if (config.variant == variant ||
        !sw_config_set_size(&config, record->config.width, record->config.height, NULL))
        config = sw_config_default(variant == renju ? sw_variant_find("gomoku", NULL) : renju);
    record->variant_unsure = sw_config_set_size(&config, record->config.width, record->config.height, NULL);
    if (!record->variant_unsure)
        return;
    record->other_variant = config.variant;
    sw_record_warn(record, _("The file leaves the variant unsure; it is read as %s"),
                   _(record->config.variant->title));
}
