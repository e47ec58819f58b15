#include "sw-encoding.h"

#include "sw-error.h"

#include <glib/gi18n.h>
#include <string.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>

#define SAMPLE_BYTES 8000
#define SHORTEST_SAMPLE_BYTES 400
#define CERTAIN 100
#define LONGEST_NAME 32
/* Each part may cost a guess, and a file over the limits has to be refused soon. */
#define MOST_PARTS 2000

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UConverter, ucnv_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(UCharsetDetector, ucsdet_close)

typedef struct {
    const char *start, *end;
} Raw;

typedef struct {
    GString *text;
    const char *encoding;
    gsize faults, closings;
} Attempt;

const SwEncoding *sw_encodings(void)
{
    static const SwEncoding encodings[] = {
        {"UTF-8", NC_("language", "Unicode")},
        {"GB18030", NC_("language", "Simplified Chinese")},
        {"Big5", NC_("language", "Traditional Chinese")},
        {"Shift_JIS", NC_("language", "Japanese")},
        {"EUC-JP", NC_("language", "Japanese")},
        {"EUC-KR", NC_("language", "Korean")},
        {"windows-1252", NC_("language", "Western European")},
        {"windows-1250", NC_("language", "Central European")},
        {"ISO-8859-2", NC_("language", "Central European")},
        {"windows-1251", NC_("language", "Cyrillic")},
        {"KOI8-R", NC_("language", "Cyrillic")},
        {"windows-1257", NC_("language", "Baltic")},
        {"windows-1253", NC_("language", "Greek")},
        {"windows-1254", NC_("language", "Turkish")},
        {"windows-1255", NC_("language", "Hebrew")},
        {"windows-1256", NC_("language", "Arabic")},
        {"windows-874", NC_("language", "Thai")},
        {"windows-1258", NC_("language", "Vietnamese")},
        {NULL},
    };
    return encodings;
}

/* Windows writes its larger sets under the names of the standard ones. */
static UConverter *open_converter(const char *name)
{
    static const char *const wider[][2] = {
        {"GB2312", "GB18030"}, {"GBK", "GB18030"}, {"EUC-KR", "windows-949"}, {"ISO-8859-1", "windows-1252"}};
    UErrorCode status = U_ZERO_ERROR;
    const char *own = name && *name ? ucnv_getAlias(name, 0, &status) : NULL;
    for (guint i = 0; own && i < G_N_ELEMENTS(wider); i++)
        if (g_strcmp0(own, ucnv_getAlias(wider[i][0], 0, &status)) == 0)
            own = wider[i][1];
    return own ? ucnv_open(own, &status) : NULL;
}

gboolean sw_encoding_check(const char *name, GError **error)
{
    g_autoptr(UConverter) converter = open_converter(name);
    if (converter)
        return TRUE;
    g_autoptr(GString) names = g_string_new(NULL);
    for (const SwEncoding *encoding = sw_encodings(); encoding->name; encoding++)
        g_string_append_printf(names, names->len ? ", %s" : "%s", encoding->name);
    g_set_error(error, SW_ERROR, SW_ERROR_BAD_VALUE, _("There is no encoding “%s”; the usual ones are: %s"),
                name, names->str);
    return FALSE;
}

static void mark_fault(const void *faults, UConverterToUnicodeArgs *arguments, const char *bytes,
                       int32_t length, UConverterCallbackReason reason, UErrorCode *status)
{
    if (reason > UCNV_IRREGULAR)
        return;
    ++*(gsize *)faults;
    *status = U_ZERO_ERROR;
    ucnv_cbToUWriteUChars(arguments, &(UChar){0xFFFD}, 1, 0, status);
}

/* Whether SGF's next property, or the end of a game, comes here. */
static gboolean record_goes_on(const char *at, const char *end)
{
    while (at < end && (g_ascii_isspace(*at) || *at == ';' || *at == '(' || *at == ')'))
        at++;
    while (at < end && g_ascii_isalpha(*at))
        at++;
    return at == end || *at == '[';
}

/*
 * The brackets that close a value or a comment. A wrong encoding takes one into a character, or frees a
 * backslash from the character before it, and the next move is then read as text.
 */
static gsize count_closings(Raw text, gboolean undecoded)
{
    gsize count = 0;
    for (const char *at = text.start; at < text.end; at++) {
        if (*at == '\\' && !(undecoded && at > text.start && (guchar)at[-1] >= 0x80))
            at += at + 1 < text.end;
        else if (*at == ']')
            count += record_goes_on(at + 1, text.end);
        else if (*at == '}')
            count += at + 1 == text.end || g_ascii_isspace(at[1]);
    }
    return count;
}

static gsize size_of(Raw data)
{
    return (gsize)(data.end - data.start);
}

static gsize count_bytes_from(Raw data, guchar least)
{
    gsize count = 0;
    for (const char *at = data.start; at < data.end; at++)
        count += (guchar)*at >= least;
    return count;
}

/* The encoding must exist. */
static Attempt convert(Raw data, const char *encoding)
{
    Attempt attempt = {g_string_sized_new(3 * size_of(data) + 4), g_intern_string(encoding)};
    g_autoptr(UConverter) converter = open_converter(encoding);
    UErrorCode status = U_ZERO_ERROR;
    ucnv_setToUCallBack(converter, mark_fault, &attempt.faults, NULL, NULL, &status);
    gsize room = attempt.text->allocated_len - 1;
    int32_t length = ucnv_toAlgorithmic(UCNV_UTF8, converter, attempt.text->str, (int32_t)room, data.start,
                                        (int32_t)size_of(data), &status);
    g_string_set_size(attempt.text, MIN((gsize)length, room));
    attempt.closings = count_closings((Raw){attempt.text->str, attempt.text->str + attempt.text->len}, FALSE);
    return attempt;
}

/* Servers cut names in the middle of a character, so a few faults are allowed. */
static gboolean fits(const Attempt *attempt)
{
    const GString *text = attempt->text;
    return attempt->faults * 3 <= count_bytes_from((Raw){text->str, text->str + text->len}, 0xC0);
}

/* UTF-16 and UTF-32 spell ASCII with zeros. */
static gboolean is_wide(Raw data)
{
    return memchr(data.start, '\0', MIN(size_of(data), 8)) != NULL;
}

/* The words that are not ASCII, since the moves would drown them. */
static GString *take_sample(Raw data, gsize enough)
{
    GString *sample = g_string_new(NULL);
    for (Raw word = {data.start, data.start}; word.end < data.end && sample->len < enough;) {
        word.start = word.end;
        for (gboolean second_byte = FALSE; word.end < data.end; word.end++) {
            if ((guchar)*word.end < 0x80 && !g_ascii_isalnum(*word.end) && !second_byte)
                break;
            second_byte = (guchar)*word.end >= 0x80;
        }
        if (count_bytes_from(word, 0x80) > 0)
            g_string_append_c(g_string_append_len(sample, word.start, word.end - word.start), ' ');
        word.end += word.end < data.end;
    }
    return sample;
}

/* Adds the detector's answers, the best first. Returns whether that is Unicode beyond doubt. */
static gboolean detect(Raw data, GPtrArray *encodings)
{
    UErrorCode status = U_ZERO_ERROR;
    g_autoptr(GString) sample = is_wide(data)
                                    ? g_string_new_len(data.start, (gssize)MIN(size_of(data), SAMPLE_BYTES))
                                    : take_sample(data, SAMPLE_BYTES);
    /* It tells East Asian encodings apart by their common characters, but only in a longer text. */
    while (!is_wide(data) && sample->len > 0 && sample->len < SHORTEST_SAMPLE_BYTES)
        g_string_append_len(sample, sample->str, (gssize)sample->len);
    g_autoptr(UCharsetDetector) detector = ucsdet_open(&status);
    int32_t count = 0;
    ucsdet_setText(detector, sample->str, (int32_t)sample->len, &status);
    const UCharsetMatch **matches = ucsdet_detectAll(detector, &count, &status);
    for (int32_t i = 0; i < count; i++) {
        const char *name = ucsdet_getName(matches[i], &status);
        if (sw_encoding_check(name, NULL) && is_wide(data) == g_str_has_prefix(name, "UTF-"))
            g_ptr_array_add(encodings, (gpointer)name);
    }
    return is_wide(data) && count > 0 && ucsdet_getConfidence(matches[0], &status) == CERTAIN;
}

/* The first of the encodings that fits and closes every value, or else the one that closes the most. */
static Attempt try_in_turn(Raw data, GPtrArray *encodings)
{
    gsize most = count_closings(data, TRUE);
    Attempt best = {0};
    for (guint i = 0; i < encodings->len && !(best.text && best.closings >= most); i++) {
        Attempt attempt = convert(data, encodings->pdata[i]);
        gboolean better = fits(&attempt) && (!best.text || attempt.closings > best.closings);
        GString *loser = better ? best.text : attempt.text;
        if (better)
            best = attempt;
        if (loser)
            g_string_free(loser, TRUE);
    }
    return best;
}

static Attempt guess(Raw data, const char *likely, gboolean *guessed)
{
    g_autoptr(GPtrArray) encodings = g_ptr_array_new();
    if (!is_wide(data)) {
        if (likely)
            g_ptr_array_add(encodings, (gpointer)likely);
        g_ptr_array_add(encodings, "UTF-8");
    }
    *guessed = !detect(data, encodings);
    if (!is_wide(data))
        g_ptr_array_add(encodings, "windows-1252");
    Attempt best = try_in_turn(data, encodings);
    return best.text ? best : convert(data, "windows-1252");
}

static const char *find(Raw data, const char *text)
{
    return memmem(data.start, size_of(data), text, strlen(text));
}

/* As SGF, XML and UGF declare it. NULL where none is, or one that this very text cannot be in. */
static char *find_declared(Raw data)
{
    static const char *const openings[] = {"CA[", "ca[", "encoding=\"", "encoding='", "Lang="};
    const char *name = NULL;
    for (guint i = 0; !name && i < G_N_ELEMENTS(openings); i++)
        if ((name = find(data, openings[i])))
            name += strlen(openings[i]);
    const char *end = name;
    while (name && end < data.end && end - name < LONGEST_NAME &&
           (g_ascii_isalnum(*end) || *end == '-' || *end == '_' || *end == ' '))
        end++;
    g_autofree char *declared = name ? g_strstrip(g_strndup(name, (gsize)(end - name))) : NULL;
    g_autoptr(UConverter) converter = open_converter(declared);
    char probe[8] = "";
    UErrorCode status = U_ZERO_ERROR;
    if (converter)
        ucnv_toAlgorithmic(UCNV_UTF8, converter, probe, sizeof probe - 1, "A[+~", 4, &status);
    return g_str_has_prefix(probe, "A[+") ? g_steal_pointer(&declared) : NULL;
}

/* An editor saves UTF-8 and leaves the old declaration. Only a short East Asian name is UTF-8 by chance. */
static gboolean is_utf8(Raw data, const char *declared)
{
    if (!g_utf8_validate_len(data.start, size_of(data), NULL))
        return FALSE;
    g_autoptr(UConverter) converter = open_converter(declared);
    return !converter || ucnv_getMaxCharSize(converter) == 1 || ucnv_getType(converter) == UCNV_UTF8 ||
           count_bytes_from(data, 0xE0) > 0;
}

static Attempt decode_part(Raw data, const char *likely, gboolean *guessed)
{
    g_autofree char *declared = find_declared(data);
    if (is_utf8(data, declared))
        return (Attempt){g_string_new_len(data.start, (gssize)size_of(data)), g_intern_string("UTF-8")};
    if (declared) {
        Attempt attempt = convert(data, declared);
        if (fits(&attempt) && attempt.closings >= count_closings(data, TRUE))
            return attempt;
        g_string_free(attempt.text, TRUE);
    }
    return guess(data, likely ? likely : declared, guessed);
}

/* Each game of a collection has a CA of its own. A part ends before the first game that names another. */
static const char *find_part_end(Raw data)
{
    const char *first = find(data, "CA["), *close = first ? find((Raw){first, data.end}, "]") : NULL;
    for (const char *at = first, *next; close && close - first < LONGEST_NAME; at = next) {
        if (!(next = find((Raw){at + 1, data.end}, "CA[")))
            break;
        if (data.end - next > close - first && memcmp(first, next, (gsize)(close - first) + 1) == 0)
            continue;
        for (const char *game = next; game > at; game--)
            if (game[0] == '(' && game[1] == ';')
                return game;
    }
    return data.end;
}

static GString *decode_parts(Raw data, const char *likely, SwDecoding *found)
{
    GString *text = NULL;
    for (guint parts = 1; data.start < data.end; parts++) {
        Raw part = {data.start, parts < MOST_PARTS ? find_part_end(data) : data.end};
        gboolean guessed = FALSE;
        Attempt attempt = decode_part(part, likely, &guessed);
        if (!found->guessed && (guessed || g_str_equal(found->encoding, "UTF-8")))
            found->encoding = attempt.encoding;
        found->guessed |= guessed;
        found->damaged |= attempt.faults > 0;
        if (text) {
            g_string_append_len(text, attempt.text->str, (gssize)attempt.text->len);
            g_string_free(attempt.text, TRUE);
        } else {
            text = attempt.text;
        }
        data.start = part.end;
    }
    return text;
}

char *sw_text_decode(GBytes *bytes, const char *chosen, const char *likely, SwDecoding *found)
{
    g_return_val_if_fail(!chosen || sw_encoding_check(chosen, NULL), NULL);
    gsize size = 0;
    const char *start = g_bytes_get_data(bytes, &size);
    found = found ? found : &(SwDecoding){0};
    *found = (SwDecoding){g_intern_string(chosen ? chosen : "UTF-8")};
    if (size == 0)
        return g_strdup("");

    Raw data = {start, start + size};
    UErrorCode status = U_ZERO_ERROR;
    const char *marked = ucnv_detectUnicodeSignature(start, (int32_t)size, NULL, &status);
    g_autoptr(GString) text = NULL;
    if (chosen || marked) {
        Attempt attempt = convert(data, chosen ? chosen : marked);
        text = attempt.text;
        found->encoding = attempt.encoding;
        found->damaged = attempt.faults > 0 || (!marked && attempt.closings < count_closings(data, TRUE));
    } else {
        text = decode_parts(data, likely, found);
    }
    if (!marked && !is_wide(data) && count_bytes_from(data, 0x80) > 0) {
        g_autoptr(GString) sample = take_sample(data, sizeof found->sample);
        g_strlcpy(found->sample, sample->str, sizeof found->sample);
    }
    g_string_erase(text, 0, g_str_has_prefix(text->str, "\xEF\xBB\xBF") ? 3 : 0);
    return g_utf8_validate_len(text->str, text->len, NULL) ? g_string_free(g_steal_pointer(&text), FALSE)
                                                           : g_utf8_make_valid(text->str, (gssize)text->len);
}
