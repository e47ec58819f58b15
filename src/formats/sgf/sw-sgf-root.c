#include "sw-five-evidence.h"
#include "sw-go-conditions.h"
#include "sw-renju-opening.h"
#include "sw-sgf-private.h"

#include "sw-result.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define RENJU_SIZE 15
/* Names of engines and their versions are interned for good, so a file cannot bring long ones. */
#define MAX_SEAT_BYTES 256

static GPtrArray *kept_values(const SwRecord *record, const char *name)
{
    const SwContent *root = &record->root->content;
    int index = sw_sgf_find_kept(root, name);
    return index < 0 ? NULL : g_array_index(root->extras->unknown, SwProperty, index).values;
}

static gboolean mentions(const SwRecord *record, const char *name, const char *words)
{
    GPtrArray *values = kept_values(record, name);
    for (guint i = 0; values && i < values->len; i++)
        if (sw_text_mentions(values->pdata[i], words))
            return TRUE;
    return FALSE;
}

/* Old programs put the game's information in a node of its own, before the first move. */
static SwContent *holder_of(const SwRecord *record, const char *name)
{
    SwNode *node = record->root;
    while (sw_sgf_find_kept(&node->content, name) < 0 && node->first_child && node->content.mover == SW_EMPTY)
        node = node->first_child;
    return &node->content;
}

static char *text_of(const SwRecord *record, const char *name)
{
    char *text = sw_sgf_kept_text(holder_of(record, name), name);
    if (text && !*text)
        g_clear_pointer(&text, g_free);
    return text;
}

/* NAN for no number. */
static double number_of(const SwRecord *record, const char *name)
{
    g_autofree char *text = text_of(record, name);
    return text ? sw_span_number(sw_span_of(text)) : NAN;
}

/* Takes SGF's name for the property, or else that of the Nihon Ki-in and Cyberoro. */
static double condition_of(const SwRecord *record, const char *name, const char *other_name,
                           double (*from_words)(const char *text))
{
    g_autofree char *text = text_of(record, name), *other = text_of(record, other_name);
    return from_words(text ? text : other);
}

static double komi_of(const SwRecord *record)
{
    return condition_of(record, "KM", "KO", sw_go_komi_from_words);
}

static double handicap_of(const SwRecord *record)
{
    return condition_of(record, "HA", "HD", sw_go_handicap_from_words);
}

static gboolean has_go_facts(const SwRecord *record, const char *rule)
{
    return sw_go_rules_for_name(rule) || fabs(komi_of(record)) > 0 || handicap_of(record) >= 2 ||
           sw_result_to_outcome(record->info[SW_INFO_RESULT]).margin > 0;
}

static gboolean fits_renju_board(const SwRecord *record)
{
    SwConfig board = {.width = RENJU_SIZE, .height = RENJU_SIZE};
    for (const SwNode *node = record->root; node; node = sw_node_walk(node, record->root)) {
        const SwContent *content = &node->content;
        if (content->extras->dead || (content->mover != SW_EMPTY && !sw_move_is_pass(content->move) &&
                                      !sw_config_contains(&board, content->move.to)))
            return FALSE;
        for (guint i = 0; content->extras->placements && i < content->extras->placements->len; i++)
            if (!sw_config_contains(&board, g_array_index(content->extras->placements, SwPlacement, i).point))
                return FALSE;
        for (guint i = 0; content->extras->marks && i < content->extras->marks->len; i++)
            if (!sw_config_contains(&board, g_array_index(content->extras->marks, SwMark, i).point))
                return FALSE;
    }
    return TRUE;
}

static gboolean opens_in_renju_centre(const SwRecord *record)
{
    const SwNode *node = record->root;
    while (node->content.mover == SW_EMPTY && !node->content.extras->placements && node->first_child)
        node = node->first_child;
    return node->content.mover == SW_BLACK &&
           node->content.move.to == sw_point(RENJU_SIZE / 2, RENJU_SIZE / 2);
}

static gboolean comes_from_renju(const SwRecord *record)
{
    const char *words = "renju|renlib|连珠|連珠|렌주";
    return mentions(record, "AP", words) || mentions(record, "GM", "5|renju") || kept_values(record, "5A") ||
           sw_text_mentions(record->info[SW_INFO_TITLE], words) ||
           sw_text_mentions(record->info[SW_INFO_EVENT], words);
}

static void settle_five(SwRecord *record, const SwVariant *named)
{
    const SwVariant *renju = sw_variant_find("renju", NULL);
    if (!named && comes_from_renju(record))
        named = renju;
    if (named)
        sw_record_switch_variant(record, named);
    if (record->config.variant != named)
        sw_record_settle_five(record, NULL);
}

/* Renju programs write GM[1] too, and Go programs add their komi to whatever they save. Returns Go where that
 * is the other thing that the record may be. */
static const SwVariant *settle_go_or_five(SwRecord *record, const char *rule)
{
    const SwVariant *named = rule && !g_ascii_isdigit(*rule) && !sw_text_has_word(rule, "standard|free")
                                 ? sw_five_variant_for_rule(rule)
                                 : NULL;
    gboolean says_five = named || comes_from_renju(record) || mentions(record, "AP", "gomoku|五子");
    gboolean says_go = has_go_facts(record, rule);
    if (sw_sgf_find_kept(holder_of(record, "SZ"), "SZ") < 0 &&
        (says_five || (!says_go && opens_in_renju_centre(record) && sw_record_plays_like_five(record))) &&
        fits_renju_board(record))
        record->config.width = record->config.height = RENJU_SIZE;

    if (record->config.width != RENJU_SIZE || record->config.height != RENJU_SIZE) {
        if (named)
            sw_record_switch_variant(record, named);
        return NULL;
    }
    gboolean plays_five = sw_record_plays_like_five(record);
    if (says_five) {
        settle_five(record, named);
    } else if (sw_record_ends_with_five(record) ? plays_five || !says_go : plays_five && !says_go) {
        sw_record_settle_five(record, sw_variant_find("renju", NULL));
        record->variant_unsure = TRUE;
    } else {
        record->variant_unsure = plays_five || !says_go;
    }
    return says_five ? NULL : sw_variant_find("go", NULL);
}

static void settle_variant(SwRecord *record)
{
    g_autofree char *rule = text_of(record, "RU");
    g_autofree char *other_name = text_of(record, "SWOTHER");
    const SwVariant *other = other_name ? sw_variant_find(other_name, NULL) : NULL;
    if (kept_values(record, "SWVARIANT"))
        record->variant_unsure = mentions(record, "SWGUESS", "variant");
    else if (record->config.variant->sgf_game == SW_SGF_FIVE)
        settle_five(record, sw_five_variant_for_rule(rule));
    else if (record->config.variant->sgf_game == SW_SGF_GO)
        other = settle_go_or_five(record, rule);
    if (record->variant_unsure)
        sw_record_doubt_variant(record, other);
}

/* Fox writes hundredths of a point, or of a Chinese stone, which is worth two. */
static double from_fox_komi(double komi, gboolean from_fox)
{
    if (komi == 275 || komi == 325 || komi == 350 || komi == 375)
        return komi / 50;
    if (komi == 550 || komi == 650 || komi == 700 || komi == 750 || (from_fox && fmod(komi, 50) == 0))
        return komi / 100;
    return komi;
}

/* Returns whether the file gives one that cannot be taken as it stands. */
static gboolean read_komi(SwRecord *record)
{
    gboolean from_fox = mentions(record, "AP", "foxwq|yuanyu");
    g_autofree char *text = text_of(record, "KM");
    double komi = from_fox_komi(komi_of(record), from_fox);
    gboolean in_stones = komi == 2.75 || komi == 3.25 || komi == 3.75;
    gboolean left_out = from_fox && komi == 0 && !(sw_record_get_number(record, "handicap") >= 1) &&
                        !record->root->content.extras->placements;

    gboolean known = !left_out && sw_record_set_number(record, "komi", in_stones ? komi * 2 : komi);
    sw_record_set_guess(record, "komi", !known || in_stones || mentions(record, "SWGUESS", "komi"));
    if (known || left_out)
        sw_sgf_drop(holder_of(record, "KM"), "KM");
    return text && (!known || in_stones);
}

/* HA places no stones, but some servers count on it to. */
static void supply_handicap(SwRecord *record)
{
    gboolean has_stones = FALSE, names_side = FALSE;
    SwNode *node = record->root;
    for (; node; node = node->first_child) {
        has_stones |= node->content.extras->placements != NULL;
        names_side |= node->content.to_move != SW_EMPTY;
        if (node->content.mover != SW_EMPTY)
            break;
    }
    if (!has_stones && node && node->content.mover == SW_WHITE) {
        sw_record_arrange(record);
        if (record->root->content.extras->placements)
            sw_record_warn(record, _("The handicap stones are missing; they were put on the usual points"));
    } else if (has_stones && !node && !names_side) {
        record->root->content.to_move = SW_WHITE;
    }
}

/* A game that was played here without naming its rules was played under the usual ones. */
static void read_rules(SwRecord *record, gboolean komi_in_stones)
{
    g_autofree char *rule = text_of(record, "RU");
    const char *rules = sw_go_rules_for_name(rule);
    gboolean infers = !rules && !record->id && isnan(sw_record_get_number(record, "rules"));
    sw_record_set_guess(record, "rules", infers || mentions(record, "SWGUESS", "rules"));
    if (infers)
        rules = komi_in_stones && !rule ? "chinese" : sw_go_infer_rules(record);
    if (rules)
        sw_config_set_option(&record->config, "rules", rules, NULL);
    if (rules && !infers && g_str_equal(rule, sw_config_choice(&record->config, "rules")->sgf_rules))
        sw_sgf_drop(holder_of(record, "RU"), "RU");
}

static void read_go_options(SwRecord *record, gboolean ours)
{
    g_autofree char *handicap = text_of(record, "HA"), *komi = text_of(record, "KM");
    if (sw_record_set_number(record, "handicap", handicap_of(record)))
        sw_sgf_drop(holder_of(record, "HA"), "HA");
    else if (handicap)
        sw_record_warn(record, _("The handicap is given as “%s”, which is not understood"),
                       sw_excerpt(sw_span_of(handicap)).text);
    gboolean komi_in_stones = sw_go_counts_stones(komi) || fmod(komi_of(record) * 4, 2) == 1;
    gboolean komi_doubted = read_komi(record);
    if (!ours && sw_record_get_number(record, "handicap") >= 2)
        supply_handicap(record);
    read_rules(record, komi_in_stones);

    if (komi_doubted) {
        g_autofree char *guess = sw_number_to_text(sw_config_number(&record->config, "komi"));
        sw_record_warn(record, _("The komi is given as “%s”; %s is a guess"),
                       sw_excerpt(sw_span_of(komi)).text, guess);
    }
}

/* Removes the values of a kept property that `take` has a use for. */
static void take_values(SwContent *content, const char *name,
                        gboolean (*take)(const char *text, gpointer data), gpointer data)
{
    int index = sw_sgf_find_kept(content, name);
    GPtrArray *values = index < 0 ? NULL : g_array_index(content->extras->unknown, SwProperty, index).values;
    guint left = 0;
    for (guint i = 0; values && i < values->len; i++) {
        char *value = g_steal_pointer(&values->pdata[i]);
        g_autofree char *text = sw_sgf_simple_text(value);
        if (take(text, data))
            g_free(value);
        else
            values->pdata[left++] = value;
    }
    if (left > 0)
        g_ptr_array_set_size(values, (int)left);
    else if (values)
        sw_sgf_drop(content, name);
}

/* An option that this version does not know stays among the kept properties. */
static gboolean take_option(const char *assignment, gpointer config)
{
    return sw_config_parse_option(config, assignment, NULL);
}

static gboolean take_same(const char *text, gpointer known)
{
    return g_strcmp0(text, known) == 0;
}

static void read_seat(SwRecord *record, guint seat, const char *value)
{
    SwSpan whole = {value, value + strlen(value)}, first, second;
    sw_sgf_split(whole, &first, &second);
    g_autofree char *player = sw_sgf_text(first);
    g_autofree char *version = sw_sgf_text(second);
    if (sw_span_length(whole) > MAX_SEAT_BYTES || !sw_player_parse(player, &record->seats[seat], NULL))
        sw_record_warn(record, _("The player “%s” is unknown; a person takes that seat"),
                       sw_excerpt(first).text);
    else if (*version)
        record->seats[seat].version = g_intern_string(version);
}

static void read_own_properties(SwRecord *record)
{
    SwContent *root = &record->root->content;
    record->newer_format =
        kept_values(record, "SWFORMAT") && number_of(record, "SWFORMAT") > SW_SGF_FORMAT_VERSION;
    if (record->newer_format)
        sw_record_warn(record, _("A newer version of Stoneware wrote this game, so it opens read-only"));
    else
        sw_sgf_drop(root, "SWFORMAT");

    record->id = sw_sgf_kept_text(root, "SWID");
    if (record->id && !*record->id)
        g_clear_pointer(&record->id, g_free);
    GPtrArray *seats = kept_values(record, "SWSEAT");
    for (guint i = 0; seats && i < MIN(seats->len, G_N_ELEMENTS(record->seats)); i++)
        read_seat(record, i, seats->pdata[i]);
    record->helped = number_of(record, "SWHELPED") > 0;
    sw_sgf_drop(root, "SWHELPED");
    take_values(root, "SWOPTION", take_option, &record->config);
}

/* The Nihon Ki-in and Cyberoro have names of their own. In the standard, TE is a number that praises a move.
 */
static void read_dialect(SwRecord *record)
{
    g_autofree char *event = sw_sgf_kept_text(&record->root->content, "TE");
    g_autofree char *date = sw_sgf_kept_text(&record->root->content, "RD");
    if (event && strlen(event) > 1 && !record->info[SW_INFO_EVENT])
        sw_record_set_info(record, SW_INFO_EVENT, event);
    if (!record->info[SW_INFO_DATE])
        sw_record_set_info(record, SW_INFO_DATE, date);
}

/* Information that only repeats the record's own is needless before the first fork. */
static void drop_repeated_info(SwRecord *record)
{
    for (SwNode *node = record->root; node && !node->next_sibling; node = node->first_child)
        for (guint field = 0; node->content.extras->unknown && field < SW_INFO_COUNT; field++)
            take_values(&node->content, sw_sgf_info_names[field], take_same, record->info[field]);
}

static gboolean sets_up_stones(const SwRecord *record)
{
    const SwNode *node = record->root;
    while (!node->content.extras->placements && node->content.mover == SW_EMPTY && node->first_child)
        node = node->first_child;
    return node->content.extras->placements != NULL;
}

/* Our own properties and the user's choice outrank RU, which is then rewritten on saving. */
static void drop_outranked_rule(SwRecord *record)
{
    const SwVariant *variant = record->config.variant;
    g_autofree char *rule = sw_sgf_kept_text(&record->root->content, "RU");
    const SwVariant *five = variant->sgf_game == SW_SGF_FIVE ? sw_five_variant_for_rule(rule) : NULL;
    if ((five && five != variant) || (!sw_go_rules_for_name(rule) && !sw_record_is_guess(record, "rules") &&
                                      !isnan(sw_record_get_number(record, "rules"))))
        sw_sgf_drop(&record->root->content, "RU");
}

/* ORC writes SW and 5A, and names the rule in GN. Some programs have FA for 5A. */
static void read_renju_opening(SwRecord *record)
{
    static const char *const spent[] = {"5A", "FA", "SW"};
    if (!kept_values(record, "SW") && !kept_values(record, "5A") && !kept_values(record, "FA"))
        return;
    g_autofree char *named = text_of(record, "RU");
    g_autofree char *rule = g_strjoin(" ", named ? named : "", record->info[SW_INFO_TITLE], NULL);
    SwRenjuOpening opening = {rule, mentions(record, "SW", "yes") ? "R" : ""};
    for (guint i = 0; i < 2; i++) {
        GPtrArray *values = kept_values(record, spent[i]);
        SwPoint point = 0;
        for (guint value = 0; values && value < values->len; value++)
            if (sw_sgf_point(&record->config, sw_span_of(values->pdata[value]), &point) &&
                point != SW_NO_POINT)
                sw_point_set_add(&opening.offers, point);
    }
    if (!sw_record_add_renju_opening(record, &opening))
        return;
    for (guint i = 0; i < G_N_ELEMENTS(spent); i++)
        sw_sgf_drop(&record->root->content, spent[i]);
}

void sw_sgf_settle_root(SwRecord *record, gboolean variant_given)
{
    static const char *const spent[] = {"GM",   "FF",        "CA",     "SZ",      "AP",
                                        "SWID", "SWVARIANT", "SWSEAT", "SWGUESS", "SWOTHER"};
    gboolean ours = kept_values(record, "SWFORMAT") != NULL;

    read_dialect(record);
    drop_repeated_info(record);
    if (!variant_given)
        settle_variant(record);
    read_own_properties(record);
    sw_sgf_read_time_control(record);

    g_autofree char *rule = text_of(record, "RU");
    const SwVariant *variant = record->config.variant;
    if (variant->sgf_game == SW_SGF_GO)
        read_go_options(record, ours);
    else if (variant->rules->arrange && !ours && !sets_up_stones(record))
        sw_record_arrange(record);
    else if (rule && g_strcmp0(rule, variant->sgf_rules) == 0)
        sw_sgf_drop(holder_of(record, "RU"), "RU");
    drop_outranked_rule(record);
    read_renju_opening(record);

    for (guint i = 0; i < G_N_ELEMENTS(spent); i++)
        sw_sgf_drop(&record->root->content, spent[i]);
}
