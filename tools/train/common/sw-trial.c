#include "sw-trial.h"

#include "sw-error.h"

#include <math.h>

typedef struct {
    const SwSetting *setting;
    int values[2];
    gboolean first_holds; /* the first side has the second value */
    double lead;          /* of the second value over an even score, summed over the pairs */
} Comparison;

struct SwTrial {
    GArray *comparisons;
    guint pairs;
    double squares; /* of the pairs' leads */
};

static gboolean add_setting(SwTrial *trial, const SwSetting *settings, const char *text, gpointer usual)
{
    g_auto(GStrv) words = g_strsplit_set(text, "=:", 3);
    guint count = g_strv_length(words);
    Comparison comparison = {settings};
    while (comparison.setting->name && g_strcmp0(comparison.setting->name, words[0]) != 0)
        comparison.setting++;
    if (count < 2 || !comparison.setting->name)
        return FALSE;
    for (guint i = 1; i < count; i++) {
        gint64 value = 0;
        if (!g_ascii_string_to_signed(words[i], 10, G_MININT, G_MAXINT, &value, NULL))
            return FALSE;
        comparison.values[i - 1] = (int)value;
    }
    G_STRUCT_MEMBER(int, usual, comparison.setting->offset) = comparison.values[0];
    if (count > 2)
        g_array_append_val(trial->comparisons, comparison);
    return TRUE;
}

SwTrial *sw_trial_new(const SwSetting *settings, char *const *texts, gpointer usual, GError **error)
{
    g_autoptr(SwTrial) trial = g_new0(SwTrial, 1);
    trial->comparisons = g_array_new(FALSE, FALSE, sizeof(Comparison));
    for (; *texts; texts++) {
        if (!add_setting(trial, settings, *texts, usual)) {
            g_set_error(error, SW_ERROR, SW_ERROR_BAD_VALUE,
                        "\"%s\" is not NAME=NUMBER or NAME=NUMBER:NUMBER for a known setting", *texts);
            return NULL;
        }
    }
    return g_steal_pointer(&trial);
}

void sw_trial_free(SwTrial *trial)
{
    g_array_unref(trial->comparisons);
    g_free(trial);
}

gboolean sw_trial_is_empty(const SwTrial *trial)
{
    return trial->comparisons->len == 0;
}

void sw_trial_deal(SwTrial *trial, gpointer first, gpointer second, SwRandom *random)
{
    for (guint i = 0; i < trial->comparisons->len; i++) {
        Comparison *each = &g_array_index(trial->comparisons, Comparison, i);
        each->first_holds = sw_random_below(random, 2) == 0;
        G_STRUCT_MEMBER(int, each->first_holds ? first : second, each->setting->offset) = each->values[1];
    }
}

void sw_trial_note(SwTrial *trial, double score)
{
    double lead = score - 0.5;
    trial->pairs++;
    trial->squares += lead * lead;
    for (guint i = 0; i < trial->comparisons->len; i++) {
        Comparison *each = &g_array_index(trial->comparisons, Comparison, i);
        each->lead += each->first_holds ? lead : -lead;
    }
}

static double elo_of(double lead)
{
    lead = CLAMP(lead, -0.499, 0.499);
    return 400 * log10((0.5 + lead) / (0.5 - lead));
}

void sw_trial_print(const SwTrial *trial)
{
    for (guint i = 0; i < trial->comparisons->len; i++) {
        const Comparison *each = &g_array_index(trial->comparisons, Comparison, i);
        double mean = each->lead / trial->pairs;
        double margin = 1.96 * sqrt(MAX(trial->squares / trial->pairs - mean * mean, 0) / trial->pairs);
        g_print("%s: %d against %d: %+.0f ± %.0f Elo\n", each->setting->name, each->values[1],
                each->values[0], elo_of(mean), (elo_of(mean + margin) - elo_of(mean - margin)) / 2);
    }
}
