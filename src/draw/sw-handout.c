#include "sw-handout-private.h"

#include "sw-diagram.h"
#include "sw-result.h"
#include "sw-sgf-annotation.h"

#include <glib/gi18n.h>

#define MOST_MOVES 50
/* Fewer would waste paper, and more would leave a comment far from the position that it is about. */
#define MOVES_BEFORE_A_COMMENT 10
/* Where stones change colour, a figure shows only the last position. */
#define MOST_FLIPPING_MOVES 8

/* A line that is still to be shown. */
typedef struct {
    const SwNode *next;
    SwPosition *position; /* before it */
    guint number;
    char *place; /* for a variation: where it leaves another line */
    gboolean is_main;
} Line;

static void clear_block(gpointer data)
{
    SwBlock *block = data;
    g_free(block->lead);
    g_free(block->text);
    g_free(block->scene);
}

static SwHandout *create(void)
{
    SwHandout *self = g_new0(SwHandout, 1);
    self->blocks = g_array_new(FALSE, FALSE, sizeof(SwBlock));
    g_array_set_clear_func(self->blocks, clear_block);
    return self;
}

void sw_handout_free(SwHandout *self)
{
    g_array_unref(self->blocks);
    g_clear_pointer(&self->pieces, g_array_unref);
    g_free(self);
}

/* Takes the texts. */
static void add_text(SwHandout *self, SwBlockKind kind, char *lead, char *text)
{
    SwBlock block = {kind, lead, text};
    if (text && *g_strstrip(text))
        g_array_append_val(self->blocks, block);
    else
        clear_block(&block);
}

/* Takes the parts, which may be NULL. */
static char *join(const char *separator, char **parts, guint count)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < count; i++) {
        if (parts[i])
            g_string_append_printf(text, "%s%s", text->len ? separator : "", parts[i]);
        g_free(parts[i]);
    }
    return g_string_free(text, FALSE);
}

static void add_notes(SwHandout *self, GPtrArray *notes)
{
    g_ptr_array_set_free_func(notes, NULL);
    add_text(self, SW_BLOCK_NOTE, NULL, join(" · ", (char **)notes->pdata, notes->len));
}

static char *dup_words(const SwNode *node, const SwConfig *config)
{
    char *parts[] = {node->content.choice >= SW_CHOICE_TAKE_BLACK
                         ? sw_decision_label(config, sw_content_decision(&node->content))
                         : NULL,
                     sw_node_dup_annotation(node), sw_node_dup_bargain_verdict(node, config),
                     sw_node_is_error(node) ? sw_node_dup_verdict(node, config) : NULL,
                     g_strdup(node->content.extras->comment)};
    return join("\n", parts, G_N_ELEMENTS(parts));
}

static char *dup_move_name(const SwNode *node, guint number)
{
    /* Translators: a move in a printed game, as in “Black 23”. */
    return node->content.mover == SW_EMPTY
               ? NULL
               : g_strdup_printf(_("%s %u"), sw_color_name(node->content.mover), number);
}

static gboolean has_figures(const SwNode *node)
{
    while (node && !(node->parent && sw_content_find_kept(&node->content, "FG")))
        node = node->first_child;
    return node != NULL;
}

/* Some authors label each stone with its move's number, which a figure shows anyway. */
static gboolean needs_own_figure(const SwContent *content)
{
    const GArray *marks = content->extras->marks;
    const SwMark *label =
        content->mover != SW_EMPTY ? sw_content_find_mark(content, content->move.to, SW_MARK_LABEL) : NULL;
    if (!label || marks->len > 1 || !label->label || !g_ascii_isdigit(*label->label))
        return sw_content_has_markup(content);
    SwExtras unmarked = {.unknown = content->extras->unknown};
    return sw_content_has_markup(&(SwContent){&unmarked});
}

/* Marks hold for one position only, so a figure ends at them. */
static GPtrArray *choose_stretch(const Line *line, gboolean follows_author)
{
    gboolean flips = line->position->config.variant->stones_flip;
    GPtrArray *nodes = g_ptr_array_new();
    guint moves = 0;
    for (const SwNode *node = line->next; node; node = node->first_child) {
        const SwContent *content = &node->content;
        if (moves > 0 && (content->extras->placements || sw_content_find_kept(content, "FG")))
            break;
        g_ptr_array_add(nodes, (gpointer)node);
        moves += content->mover != SW_EMPTY;
        gboolean is_spoken_of = content->extras->comment || sw_node_grade(node) >= SW_GRADE_MISTAKE;
        if (follows_author
                ? moves >= SW_DIAGRAM_MOST_MOVES
                : needs_own_figure(content) || moves >= (flips ? MOST_FLIPPING_MOVES : MOST_MOVES) ||
                      (is_spoken_of && moves >= (flips ? 1 : MOVES_BEFORE_A_COMMENT)))
            break;
    }
    return nodes;
}

static void add_variations(GQueue *lines, const SwNode *node, const SwPosition *before, const char *move,
                           guint figure)
{
    for (const SwNode *other = node->next_sibling; other && lines->length < SW_HANDOUT_MOST_FIGURES;
         other = other->next_sibling) {
        const char *format =
            other->content.from_review ? _("Better than %s in figure %u") : _("Instead of %s in figure %u");
        Line line = {other, sw_position_copy(before), 0,
                     move ? g_strdup_printf(format, move, figure)
                          : g_strdup_printf(_("A variation of figure %u"), figure)};
        g_queue_push_tail(lines, g_memdup2(&line, sizeof line));
    }
}

/* Adds the line's next figure. Its variations go to `found`. */
static void add_figure(SwHandout *self, Line *line, gboolean follows_author, GQueue *found)
{
    g_autoptr(GPtrArray) nodes = choose_stretch(line, follows_author);
    g_autoptr(SwPosition) before = sw_position_copy(line->position);
    const SwConfig *config = &before->config;
    const SwNode *last = nodes->pdata[nodes->len - 1];
    guint number = line->number, first = 0, place = self->blocks->len;
    SwBlock figure = {SW_BLOCK_FIGURE, g_strdup_printf(_("Figure %u"), ++self->figures),
                      .scene = g_new(SwScene, 1), .shown = sw_node_find_view(last, config),
                      .is_small = !line->is_main};
    g_autoptr(GPtrArray) notes = sw_diagram_init_stretch(figure.scene, line->position, nodes, &line->number);
    sw_scene_add_marks(figure.scene, last);
    add_notes(self, notes);

    for (guint i = 0; i < nodes->len; i++) {
        const SwNode *node = nodes->pdata[i];
        number = sw_content_count_on(&node->content, number);
        first = first == 0 && node->content.mover != SW_EMPTY ? number : first;
        char *move = dup_move_name(node, number);
        if (!sw_node_previous_sibling(node))
            add_variations(found, node, before, move, self->figures);
        add_text(self, SW_BLOCK_TEXT, move, dup_words(node, config));
        sw_record_step(node, before);
    }
    char *parts[] = {g_steal_pointer(&line->place), first == 0 || !line->is_main ? NULL
                                                    : first == number
                                                        ? g_strdup_printf(_("Move %u"), first)
                                                        : g_strdup_printf(_("Moves %u–%u"), first, number)};
    figure.text = join(" · ", parts, G_N_ELEMENTS(parts));
    g_array_insert_val(self->blocks, place, figure);
    line->next = last->first_child;
}

static void free_line(gpointer data)
{
    Line *line = data;
    sw_position_free(line->position);
    g_free(line->place);
    g_free(line);
}

static char *dup_player(const SwRecord *record, SwColor color)
{
    const char *name = record->info[sw_info_name(color)];
    g_autofree char *who = name ? g_strjoin(" ", name, record->info[sw_info_rank(color)], NULL) : NULL;
    return who ? g_strdup_printf(_("%s: %s"), sw_color_name(color), who) : NULL;
}

static void add_heading(SwHandout *self, const SwRecord *record)
{
    const char *title =
        record->info[SW_INFO_TITLE] ? record->info[SW_INFO_TITLE] : record->info[SW_INFO_EVENT];
    SwOutcome outcome = sw_result_to_outcome(record->info[SW_INFO_RESULT]);
    const SwContent *root = &record->root->content;
    const SwOptionChoice *rule = sw_config_choice(&record->config, "opening");
    g_autoptr(SwPosition) end = sw_record_position_at(record, sw_node_line_end(record->root));
    const char *opening = sw_position_opening_name(end);
    char *parts[] = {dup_player(record, SW_BLACK),
                     dup_player(record, SW_WHITE),
                     rule && !rule->is_lack ? g_strdup(_(rule->title)) : NULL,
                     opening ? g_strdup(_(opening)) : NULL,
                     g_strdup(record->info[SW_INFO_DATE]),
                     outcome.reason ? sw_outcome_headline(outcome) : NULL,
                     sw_content_dup_text(root, SW_TEXT_ANNOTATOR),
                     sw_content_dup_text(root, SW_TEXT_COPYRIGHT)};
    add_text(self, SW_BLOCK_TITLE, NULL, g_strdup(title ? title : _(record->config.variant->title)));
    add_text(self, SW_BLOCK_SUBTITLE, NULL, join(" · ", parts, G_N_ELEMENTS(parts)));
    add_text(self, SW_BLOCK_TEXT, NULL, sw_content_dup_text(root, SW_TEXT_GAME_COMMENT));
}

static void add_cut_note(SwHandout *self)
{
    add_text(self, SW_BLOCK_NOTE, NULL,
             g_strdup_printf(_("A handout has room for %u figures; the rest were left out."),
                             SW_HANDOUT_MOST_FIGURES));
}

SwHandout *sw_handout_new_for_game(const SwRecord *record)
{
    SwHandout *self = create();
    add_heading(self, record);
    gboolean follows_author = has_figures(record->root);
    GQueue lines = G_QUEUE_INIT;
    g_queue_push_head(
        &lines, g_memdup2(&(Line){record->root, sw_position_new_empty(&record->config), .is_main = TRUE},
                          sizeof(Line)));
    while (lines.length > 0 && self->figures < SW_HANDOUT_MOST_FIGURES) {
        Line *line = g_queue_peek_head(&lines);
        GQueue found = G_QUEUE_INIT;
        add_figure(self, line, follows_author && line->is_main, &found);
        if (!line->next)
            free_line(g_queue_pop_head(&lines));
        while (found.length > 0)
            g_queue_push_head(&lines, g_queue_pop_tail(&found));
    }
    if (lines.length > 0)
        add_cut_note(self);
    g_queue_clear_full(&lines, free_line);
    return self;
}

static void add_problem(SwHandout *self, const SwHandoutProblem *problem, guint number)
{
    const SwNode *root = problem->record->root;
    g_autoptr(SwPosition) position = sw_record_position_at(problem->record, root);
    SwBlock figure = {SW_BLOCK_FIGURE,         g_strdup_printf(_("Problem %u"), number),
                      g_strdup(problem->task), g_new(SwScene, 1),
                      problem->shown,          TRUE};
    sw_scene_init(figure.scene, position, NULL);
    figure.scene->overlay = (SwOverlay){0};
    sw_scene_add_marks(figure.scene, root);
    g_array_append_val(self->blocks, figure);
}

static void add_answer(SwHandout *self, const SwHandoutProblem *problem, guint number)
{
    char *lead = g_strdup_printf(_("Answer %u"), number);
    if (!problem->answer) {
        add_text(self, SW_BLOCK_TEXT, lead, g_strdup(_("The file gives none.")));
        return;
    }
    SwBlock figure = {SW_BLOCK_FIGURE, lead, g_strdup(""), g_new(SwScene, 1), problem->shown, TRUE};
    g_autoptr(GPtrArray) notes = sw_diagram_init(figure.scene, problem->record, problem->answer);
    sw_scene_add_marks(figure.scene, problem->answer);
    SW_FOR_EACH_POINT (point, &problem->record->config)
        if (figure.scene->numbers[point] && !sw_area_has(figure.shown, point))
            figure.shown = (SwArea){0};
    g_array_append_val(self->blocks, figure);
    add_notes(self, notes);
    add_text(self, SW_BLOCK_TEXT, NULL, g_strdup(problem->answer->content.extras->comment));
}

SwHandout *sw_handout_new_for_problems(const char *title, const SwHandoutProblem *problems, guint count)
{
    SwHandout *self = create();
    add_text(self, SW_BLOCK_TITLE, NULL, g_strdup(title));
    for (guint i = 0; i < MIN(count, SW_HANDOUT_MOST_FIGURES); i++)
        add_problem(self, &problems[i], i + 1);
    if (count > SW_HANDOUT_MOST_FIGURES)
        add_cut_note(self);
    add_text(self, SW_BLOCK_TITLE, NULL, g_strdup(_("Answers")));
    for (guint i = 0; i < MIN(count, SW_HANDOUT_MOST_FIGURES); i++)
        add_answer(self, &problems[i], i + 1);
    return self;
}
