#include "sw-library-query.h"

#include <glib/gi18n.h>
#include <string.h>

#define SEARCH_TEXT "sw-search-text"

static char *fold(const char *text)
{
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_ALL);
    GString *folded = g_string_new(NULL);
    for (const char *at = plain; at && *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (!g_unichar_ismark(c))
            g_string_append_unichar(folded, c == 0xd7 ? 'x' : g_unichar_tolower(c)); /* so 9x9 finds 9×9 */
    }
    return g_string_free(folded, FALSE);
}

void sw_query_set_text(SwQuery *query, const char *text)
{
    g_autofree char *folded = fold(text);
    sw_query_clear(query);
    if (*g_strstrip(folded))
        query->words = g_strsplit_set(folded, " \t\n", -1);
}

void sw_query_clear(SwQuery *query)
{
    g_clear_pointer(&query->words, g_strfreev);
}

gboolean sw_query_is_empty(const SwQuery *query)
{
    return !query->words && !query->variant && !query->ending && !query->provenance;
}

static char *describe(SwSummary *summary)
{
    const SwConfig *config = &summary->config;
    if (!config->variant)
        return g_filename_display_name(summary->name);

    g_autofree char *black = sw_summary_dup_player_label(summary, SW_BLACK);
    g_autofree char *white = sw_summary_dup_player_label(summary, SW_WHITE);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s %s %s %dx%d", black, white, _(config->variant->title), config->width,
                    config->height);
    for (SwInfo field = 0; field < SW_INFO_COUNT; field++)
        if (summary->info[field])
            g_string_append_printf(text, " %s", summary->info[field]);
    if (summary->opening)
        g_string_append_printf(text, " %s %s", summary->opening, _(summary->opening));
    return g_string_free(text, FALSE);
}

static const char *search_text(SwSummary *summary)
{
    char *text = g_object_get_data(G_OBJECT(summary), SEARCH_TEXT);
    if (!text) {
        g_autofree char *description = describe(summary);
        text = fold(description);
        g_object_set_data_full(G_OBJECT(summary), SEARCH_TEXT, text, g_free);
    }
    return text;
}

static SwEnding ending_of(SwSummary *summary)
{
    SwOutcome outcome = sw_summary_get_outcome(summary);
    if (!outcome.reason)
        return SW_ENDING_NONE;
    if (outcome.reason->voids)
        return SW_ENDING_ANY;
    if (outcome.winner == SW_EMPTY)
        return SW_ENDING_DRAW;
    return outcome.winner == SW_BLACK ? SW_ENDING_BLACK_WON : SW_ENDING_WHITE_WON;
}

static gboolean has_provenance(SwSummary *summary, SwProvenance provenance)
{
    if (provenance == SW_PROVENANCE_HELPED)
        return summary->helped;
    return provenance == SW_PROVENANCE_ANY || (provenance == SW_PROVENANCE_IMPORTED) == !summary->played_here;
}

gboolean sw_query_matches(const SwQuery *query, SwSummary *summary)
{
    if ((query->variant && query->variant != summary->config.variant) ||
        (query->ending && query->ending != ending_of(summary)) || !has_provenance(summary, query->provenance))
        return FALSE;
    for (char **word = query->words; word && *word; word++)
        if (!strstr(search_text(summary), *word))
            return FALSE;
    return TRUE;
}
