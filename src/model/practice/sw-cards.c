#include "sw-cards.h"

#include "sw-lesson-choice.h"
#include "sw-profile.h"
#include "sw-registry.h"
#include "sw-review-tree.h"
#include "sw-sgf.h"

#define PREFIX "card/"
#define FORMAT "(uusssu)"

static const guint intervals[] = {1, 3, 7, 16, 35};

guint sw_today(void)
{
    GDate date = {0};
    g_date_set_time_t(&date, time(NULL));
    return g_date_get_julian(&date);
}

static void store(SwProgress *progress, const char *person, const SwCard *card)
{
    g_autoptr(GVariant) fields = g_variant_ref_sink(
        g_variant_new(FORMAT, card->box, card->due, card->puzzle, card->sgf, card->uri, card->move));
    g_autofree char *text = g_variant_print(fields, FALSE);
    sw_progress_set(progress, person, card->key, text);
}

/* NULL for one that was removed, or that this version cannot use. */
static SwCard *load(const char *key, const char *text)
{
    g_auto(GStrv) parts = g_strsplit(key, "/", 3);
    g_autoptr(GVariant) fields = g_variant_parse(G_VARIANT_TYPE(FORMAT), text, NULL, NULL, NULL);
    SwCard card = {.variant = sw_variant_find(parts[1], NULL)};
    if (!fields || !card.variant)
        return NULL;
    card.key = g_strdup(key);
    g_variant_get(fields, FORMAT, &card.box, &card.due, &card.puzzle, &card.sgf, &card.uri, &card.move);
    return g_memdup2(&card, sizeof card);
}

void sw_card_free(SwCard *card)
{
    g_free(card->key);
    g_free(card->puzzle);
    g_free(card->sgf);
    g_free(card->uri);
    g_free(card);
}

static gboolean has_clear_answer(const SwNode *node)
{
    const SwTopic *topic = sw_node_topic(node);
    return sw_node_is_error(node) && node->assessment->line_length > 0 &&
           (node->assessment->value.proven || (topic && topic->sight >= SW_SIGHT_READING));
}

/* In a game from elsewhere, only a known name says that it is somebody's here. */
static gboolean is_ours(const SwRecord *record, SwColor color)
{
    g_autoptr(SwPosition) end = sw_record_position_at(record, sw_node_line_end(record->root));
    if (record->id)
        return record->seats[sw_turn_seat(sw_position_turn(end), color)].kind == SW_PLAYER_PERSON;
    g_autofree char *name = sw_fold_name(record->info[sw_info_name(color)]),
                    *own = sw_fold_name(sw_profile_get_name());
    return *own && g_str_equal(name, own);
}

static char *write_mistake(const SwRecord *record, const SwNode *node)
{
    g_autoptr(SwRecord) line = sw_record_copy_bare_line(record, node);
    sw_node_assess(sw_node_line_end(line->root), node->assessment);
    g_autoptr(GBytes) bytes = sw_sgf_write_game(line);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

void sw_cards_add_lessons(SwProgress *progress, const SwRecord *record, GFile *file, guint today)
{
    SwLessons found = sw_record_get_lessons(record);
    for (const SwLesson *lesson = found.lessons; lesson < found.lessons + found.count; lesson++) {
        const SwNode *node = lesson->node;
        if (!has_clear_answer(node) || !is_ours(record, node->content.mover))
            continue;
        const char *person = record->info[sw_info_name(node->content.mover)];
        g_autoptr(SwPosition) before = sw_record_position_at(record, node->parent);
        g_autofree char *name = sw_position_dup_name(before);
        g_autofree char *key = g_strconcat(PREFIX, record->config.variant->name, "/", name, NULL);
        if (sw_progress_look_up(progress, person, key))
            continue;
        g_autofree char *sgf = write_mistake(record, node), *uri = g_file_get_uri(file);
        store(progress, person, &(SwCard){key, .due = today, "", sgf, uri, sw_node_move_number(node)});
    }
}

void sw_cards_add_puzzle(SwProgress *progress, const SwPuzzle *puzzle, guint today)
{
    g_autofree char *key = g_strconcat(PREFIX, puzzle->record->config.variant->name, "/", puzzle->name, NULL);
    store(progress, sw_profile_get_name(), &(SwCard){key, .due = today + intervals[0], puzzle->name, "", ""});
}

static int compare_cards(gconstpointer a, gconstpointer b)
{
    const SwCard *first = *(SwCard *const *)a, *second = *(SwCard *const *)b;
    return (first->due > second->due) - (first->due < second->due);
}

GPtrArray *sw_cards_list_due(SwProgress *progress, guint today)
{
    GPtrArray *cards = g_ptr_array_new_with_free_func((GDestroyNotify)sw_card_free);
    g_auto(GStrv) keys = sw_progress_list_keys(progress, sw_profile_get_name(), PREFIX);
    for (char **key = keys; *key; key++) {
        SwCard *card = load(*key, sw_progress_look_up(progress, sw_profile_get_name(), *key));
        if (card && card->due <= today)
            g_ptr_array_add(cards, card);
        else if (card)
            sw_card_free(card);
    }
    g_ptr_array_sort(cards, compare_cards);
    return cards;
}

void sw_card_note(const SwCard *card, SwProgress *progress, gboolean solved, guint today)
{
    if (solved && card->box >= G_N_ELEMENTS(intervals)) {
        sw_card_remove(card, progress);
        return;
    }
    SwCard later = *card;
    later.due = today + intervals[solved ? card->box : 0];
    later.box = solved ? card->box + 1 : 0;
    store(progress, sw_profile_get_name(), &later);
}

/* An entry stays, or else a copy of the progress would bring the card back. */
void sw_card_remove(const SwCard *card, SwProgress *progress)
{
    sw_progress_set(progress, sw_profile_get_name(), card->key, "");
}
