#include "sw-go-conditions.h"

#include "sw-result.h"
#include "sw-sgf-private.h"

#include <math.h>
#include <string.h>

#define STONES_KOMI_AT_MOST 4

/* KataGo spells a rule set out, as in koSIMPLEscoreTERRITORYtaxNONEsui0. It gets the nearest of ours. */
static const char *rules_for_katago(const char *name)
{
    if (sw_text_mentions(name, "scoreterritory"))
        return "japanese";
    if (sw_text_mentions(name, "sui1"))
        return sw_text_mentions(name, "kopositional") ? "tromp-taylor" : "new-zealand";
    return sw_text_mentions(name, "kosituational") ? "aga" : "chinese";
}

const char *sw_go_rules_for_name(const char *name)
{
    static const char *const rules[][2] = {
        {"japanese", "japanese|japan|jap|jpn|jp|nihon|日本|日韩|일본"},
        {"korean", "korean|korea|kor|한국|韩国|韓国|韓國"},
        {"tromp-taylor", "tromp|tromptaylor|tt"},
        {"new-zealand", "zealand|newzealand|nz"},
        {"aga", "aga|american|bga|british|french"},
        {"chinese", "chinese|china|chn|cn|中国|中國|중국"},
    };
    if (name && sw_text_starts_with(name, "ko") && sw_text_mentions(name, "scorearea|scoreterritory"))
        return rules_for_katago(name);
    for (guint i = 0; i < G_N_ELEMENTS(rules); i++)
        if (sw_text_has_word(name, rules[i][1]))
            return rules[i][0];
    return NULL;
}

gboolean sw_go_counts_stones(const char *text)
{
    return sw_text_mentions(text, "子");
}

static gboolean names_any(const SwRecord *record, const char *words)
{
    g_autofree char *source = sw_sgf_kept_text(&record->root->content, "SO");
    g_autofree char *rules = sw_sgf_kept_text(&record->root->content, "RU");
    return sw_text_has_word(record->info[SW_INFO_PLACE], words) || sw_text_has_word(source, words) ||
           sw_text_has_word(rules, words);
}

/* By area, the two sides' points add up to the board, unless there is a seki or a bonus for a handicap. */
static gboolean result_rules_out_area(const SwRecord *record, double komi)
{
    SwOutcome outcome = sw_result_to_outcome(record->info[SW_INFO_RESULT]);
    double on_board = (outcome.winner == SW_BLACK ? outcome.margin : -outcome.margin) + komi;
    return outcome.margin > 0 && !record->root->content.extras->placements &&
           fabs(fmod(on_board + record->config.width * record->config.height, 2)) == 1;
}

const char *sw_go_infer_rules(const SwRecord *record)
{
    const char *result = record->info[SW_INFO_RESULT];
    double komi = sw_record_get_number(record, "komi");
    double quarters = fmod(sw_result_to_outcome(result).margin * 4, 2);
    if (sw_go_counts_stones(result) || quarters == 1 || names_any(record, "cgos|area|ing|goe|应氏|應氏"))
        return "chinese";
    if (sw_text_mentions(result, "집") || names_any(record, "tygem|wbaduk|cyberoro"))
        return "korean";
    if (sw_text_mentions(result, "目") || names_any(record, "igs|pandanet|nngs|wing|territory"))
        return "japanese";
    if (isnan(komi))
        return sw_record_get_number(record, "handicap") >= 2 || sw_result_to_outcome(result).margin > 0
                   ? "japanese"
                   : "chinese";
    return komi >= 7 && komi <= 8 && !result_rules_out_area(record, komi) ? "chinese" : "japanese";
}

/* Takes a number in digits, with a decimal point or comma, or one Chinese numeral. */
static double take_number(SwSpan *text)
{
    static const char *const numerals[] = {"零", "一", "二", "三", "四", "五", "六", "七", "八", "九"};
    for (guint i = 0; i < G_N_ELEMENTS(numerals); i++)
        if (sw_span_skip(text, numerals[i]))
            return i;
    if (sw_span_skip(text, "两") || sw_span_skip(text, "兩"))
        return 2;
    SwSpan digits = {text->start, text->start + strspn(text->start, "+-.,0123456789")};
    text->start = digits.end;
    return sw_span_number(digits);
}

/* Takes any of the words, and the spaces after them. */
static void skip_words(SwSpan *text, const char *const *words)
{
    for (; *words; words++) {
        sw_span_skip(text, *words);
        *text = sw_span_trim(*text);
    }
}

static double take_fraction(SwSpan *text)
{
    static const char *const quarters[][2] = {{"1/4", "¼"}, {"1/2", "½"}, {"3/4", "¾"}};
    skip_words(text, (const char *[]){"又", NULL});
    for (guint i = 0; i < G_N_ELEMENTS(quarters); i++)
        if (sw_span_skip(text, quarters[i][0]) || sw_span_skip(text, quarters[i][1]))
            return (i + 1) / 4.0;
    return 0;
}

double sw_go_komi_from_words(const char *text)
{
    g_autofree char *narrow = sw_span_dup_narrow(sw_span_of(text ? text : ""));
    SwSpan rest = sw_span_of(narrow);
    if (sw_span_is_any(rest, "none|no komi|なし|無し|无|無|不贴目|없음"))
        return 0;
    skip_words(&rest, (const char *[]){"komi", "コミ", "込", "덤", "黑", "贴", "貼", ":", NULL});
    double number = sw_span_is_any(rest, "半目|반집|½") ? 0 : take_number(&rest);
    number += copysign(take_fraction(&rest), number);
    rest = sw_span_trim(rest);
    if (sw_span_is(rest, "子"))
        return fabs(number) <= STONES_KOMI_AT_MOST ? 2 * number : NAN;
    if (sw_span_find(rest, "半|반"))
        return number + copysign(0.5, number);
    return rest.start == rest.end || sw_span_find(rest, "目|집|点|點|point|pt|moku") == rest.start ? number
                                                                                                   : NAN;
}

double sw_go_handicap_from_words(const char *text)
{
    g_autofree char *narrow = sw_span_dup_narrow(sw_span_of(text ? text : ""));
    SwSpan rest = sw_span_of(narrow);
    if (sw_span_is_any(rest, "none|even|互先|分先|호선"))
        return 0;
    skip_words(&rest, (const char *[]){"handicap", "ha", "h", "让", "讓", "授", "受", "置", ":", NULL});
    double number = take_number(&rest);
    rest = sw_span_trim(rest);
    return rest.start == rest.end || sw_span_find(rest, "子|점|stone|handicap|h|(") == rest.start ? number
                                                                                                  : NAN;
}
