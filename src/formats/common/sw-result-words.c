#include "sw-result-words.h"

char *sw_result_from_parts(SwColor winner, const char *how, double margin)
{
    g_autofree char *points = margin > 0 ? sw_number_to_text(margin) : NULL;
    return g_strconcat(winner == SW_BLACK ? "B+" : "W+", how ? how : points, NULL);
}

/* "24.5", "11目", "3집반", "半目". A count of moves or of Chinese stones is no margin. */
static double margin_in(SwSpan words)
{
    SwSpan digits = words;
    while (digits.start < words.end && !g_ascii_isdigit(*digits.start))
        digits.start++;
    digits.end = digits.start;
    while (digits.end < words.end &&
           (g_ascii_isdigit(*digits.end) ||
            ((*digits.end == '.' || *digits.end == ',') && g_ascii_isdigit(digits.end[1]))))
        digits.end++;
    SwSpan unit = sw_span_trim((SwSpan){digits.end, words.end});
    if (sw_span_find(words, "子|/"))
        return 0;
    gboolean counts = digits.start < digits.end && sw_span_find(unit, "手|수|move") != unit.start;
    double margin = counts ? sw_span_number(digits) : 0;
    return sw_span_find(words, "半|반") ? margin + 0.5 : margin;
}

char *sw_result_from_words(SwSpan words)
{
    const char *black = sw_span_find(words, "black|黑|黒|흑"), *white = sw_span_find(words, "white|白|백");
    gboolean wins = sw_span_find(words, "win|won|胜|勝|승") != NULL;
    gboolean loses = !wins && sw_span_find(words, "lose|lost|resign|负|負|败|敗|패");
    if ((!black && !white) || (!wins && !loses))
        return sw_span_find(words, "draw|jigo|和棋|持碁|무승부") ? g_strdup("0") : NULL;

    SwColor named = black && (!white || black < white) ? SW_BLACK : SW_WHITE;
    const char *how = sw_span_find(words, "resign|中盘|中盤|中押|불계|기권")          ? "R"
                      : sw_span_find(words, "time|时间|超时|時間|超時|시간")          ? "T"
                      : sw_span_find(words, "disconnect|forfeit|断线|反則|반칙|몰수") ? "F"
                                                                                      : NULL;
    words.start = named == SW_BLACK ? black : white;
    return sw_result_from_parts(loses ? sw_opponent(named) : named, how, margin_in(words));
}
