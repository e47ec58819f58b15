#include "sw-diagram.h"

#include "sw-sgf-annotation.h"

#include <glib/gi18n.h>

typedef struct {
    SwScene *scene;
    SwPosition *position;
    guint number; /* of the last move */
    guint move_count;
    GPtrArray *notes, *moves;
    gboolean stones_change;
} Diagram;

static void note_set_up(Diagram *diagram, const GArray *placements)
{
    for (guint i = 0; i < placements->len; i++) {
        SwPlacement placement = g_array_index(placements, SwPlacement, i);
        if (diagram->move_count == 0 || diagram->scene->stones[placement.point] == SW_EMPTY)
            diagram->scene->stones[placement.point] = placement.color;
    }
    if (diagram->move_count == 0)
        return;
    g_autofree char *note = g_strdup_printf(_("Position edited after %u"), diagram->number);
    GPtrArray *lists[] = {diagram->notes, diagram->moves};
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
        if (lists[i]->len == 0 || !g_str_equal(lists[i]->pdata[lists[i]->len - 1], note))
            g_ptr_array_add(lists[i], g_strdup(note));
}

static void note_move(Diagram *diagram, SwColor mover, SwMove move)
{
    SwScene *scene = diagram->scene;
    guint number = diagram->number;
    diagram->move_count++;
    g_autofree char *label = sw_move_label(&scene->config, move);
    g_ptr_array_add(diagram->moves, g_strdup_printf("%u. %s", number, label));

    if (sw_move_is_pass(move)) {
        /* Translators: a note under a diagram. %u is a move's number. */
        g_ptr_array_add(diagram->notes, g_strdup_printf(_("%u passes"), number));
    } else if (scene->stones[move.to] == SW_EMPTY) {
        scene->stones[move.to] = mover;
        scene->numbers[move.to] = number;
    } else {
        g_autofree char *earlier = g_strdup_printf("%u", scene->numbers[move.to]);
        /* Translators: a note under a diagram: move %u was played where move %s was, or on the point %s. */
        char *note = g_strdup_printf(_("%u at %s"), number, scene->numbers[move.to] ? earlier : label);
        g_ptr_array_add(diagram->notes, note);
    }
}

static void play_move(Diagram *diagram, SwColor mover, SwMove move)
{
    g_autoptr(SwPosition) before = sw_position_copy(diagram->position);
    sw_position_force(diagram->position, mover, move);
    note_move(diagram, mover, move);

    guint captured = 0;
    SW_FOR_EACH_POINT (point, &before->config) {
        if (point == move.to || sw_position_point(before, point) != sw_opponent(mover))
            continue;
        SwColor now = sw_position_point(diagram->position, point);
        captured += now == SW_EMPTY;
        diagram->stones_change |= now == mover;
    }
    diagram->stones_change |= move.from != SW_NO_POINT;
    if (captured > 0) {
        /* Translators: a note under a diagram. The first number is a move's. */
        const char *format = ngettext("%u captures %u stone", "%u captures %u stones", captured);
        g_ptr_array_add(diagram->notes, g_strdup_printf(format, diagram->number, captured));
    }
}

static void take_node(Diagram *diagram, const SwContent *content)
{
    if (content->extras->placements) {
        sw_content_apply(&(SwContent){&(SwExtras){.placements = content->extras->placements}},
                         diagram->position);
        note_set_up(diagram, content->extras->placements);
    }
    diagram->number = sw_content_count_on(content, diagram->number);
    if (content->mover != SW_EMPTY)
        play_move(diagram, content->mover, content->move);
}

GPtrArray *sw_diagram_init_stretch(SwScene *scene, SwPosition *position, const GPtrArray *nodes,
                                   guint *number)
{
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) moves = g_ptr_array_new_with_free_func(g_free);
    Diagram diagram = {
        .scene = scene, .position = position, .number = *number, .notes = notes, .moves = moves};
    sw_scene_init(scene, position, NULL);
    scene->overlay = (SwOverlay){0};

    const SwNode *last = NULL;
    guint left_out = 0;
    for (guint i = 0; i < nodes->len; i++) {
        const SwNode *node = nodes->pdata[i];
        if (diagram.move_count < SW_DIAGRAM_MOST_MOVES)
            take_node(&diagram, &(last = node)->content);
        else
            left_out += node->content.mover != SW_EMPTY;
    }
    if (diagram.stones_change) {
        sw_scene_init(scene, position, NULL);
        sw_scene_add_numbers(scene, last, diagram.move_count);
        guint shift = sw_node_shown_number(last) - diagram.number;
        SW_FOR_EACH_POINT (point, &scene->config)
            scene->numbers[point] -= scene->numbers[point] ? shift : 0;
    }

    *number = diagram.number;
    GPtrArray *told = g_ptr_array_ref(diagram.stones_change ? moves : notes);
    if (left_out > 0)
        g_ptr_array_add(told, g_strdup_printf(ngettext("%u more move is not shown",
                                                       "%u more moves are not shown", left_out),
                                              left_out));
    return told;
}

GPtrArray *sw_diagram_init(SwScene *scene, const SwRecord *record, const SwNode *node)
{
    g_autoptr(SwPosition) position = sw_position_new_empty(&record->config);
    g_autoptr(GPtrArray) path = sw_node_path(node);
    return sw_diagram_init_stretch(scene, position, path, &(guint){0});
}
