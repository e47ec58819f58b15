#pragma once

#include "sw-advice-scene.h"
#include "sw-board.h"
#include "sw-canvas.h"
#include "sw-cell.h"
#include "sw-motion.h"

typedef struct {
    SwSpot spot;
    guint32 time; /* the event's, in milliseconds */
    gboolean by_finger;
} SwPress;

struct _SwBoard {
    GtkWidget parent_instance;
    SwGame *game;
    gboolean picking, takes_areas;

    guint numbered_moves; /* how many of the last */
    gboolean shows_coordinates, shows_fouls, shows_next_moves, shows_flips;
    SwAdviceScene *advice;      /* or NULL */
    gconstpointer advised_node; /* with the hash, the position that the advice is about */
    guint64 advised_hash;

    SwCanvas *canvas;
    SwScene scene;
    SwArea shown;
    SwOrientation former_orientation; /* of the last game */
    gconstpointer shown_node;
    guint shown_index; /* the scene's place in the move list */
    SwMotion motion;
    guint tick;
    SwCell *cells[SW_MAX_POINTS];

    SwPoint current;  /* has, or last had, the keyboard focus */
    SwPoint pointed;  /* where the ghost stone is, or SW_NO_POINT */
    SwPoint selected; /* the stone about to move, or SW_NO_POINT */
    SwPoint touched;  /* waits for a confirming tap, or SW_NO_POINT */
    SwPoint anchor;   /* the first corner of an area, or SW_NO_POINT */
    gboolean keyboard_in_use, is_pressed, awaits_release;

    SwPress press;
    SwPress last_click; /* the last that acted; its time is 0 once it can no longer be doubled */
    double scrolled;    /* the part of a step that the wheel has left over */
    guint held_key;     /* the Space or Enter that is down, so that its repeats do not play */
    GString *typed;
    GtkWidget *prompt;               /* a label about what is typed or touched */
    GtkEventController *window_keys; /* on the window, while the board is mapped */
};

/* Choosing a move. These need a game. */
const SwLayout *sw_board_fit(SwBoard *self);
SwColor sw_board_side_to_move(SwBoard *self);
/* What the rules say to moving the selected stone, or else a new one, to the point. */
SwJudgement sw_board_judge_point(SwBoard *self, SwPoint point);
/* The stones which that move would flip, where they are to be shown. */
SwPointSet sw_board_find_flips(SwBoard *self, SwPoint point);
/* Whether the selected stone can go there. */
gboolean sw_board_is_target(SwBoard *self, SwPoint point);
/* The advised line that a click on the point would begin, or NULL. */
const SwCandidate *sw_board_advised_at(SwBoard *self, SwPoint point);
/* Does what a click on the point does. */
void sw_board_activate_point(SwBoard *self, SwPoint point);
void sw_board_try_move(SwBoard *self, SwMove move);
gboolean sw_board_can_select(SwBoard *self, SwPoint point);
void sw_board_select(SwBoard *self, SwPoint point);
void sw_board_point_at(SwBoard *self, SwPoint point);
void sw_board_notice(SwBoard *self, const char *text);

/* sw-board-cells.c */
/* In the order in which they are seen. */
void sw_board_create_cells(SwBoard *self, SwPoint current);
void sw_board_remove_cells(SwBoard *self);
void sw_board_describe_cells(SwBoard *self);
gboolean sw_board_has_focus_within(SwBoard *self);
void sw_board_focus_point(SwBoard *self, SwPoint point);
gboolean sw_board_grab_focus(GtkWidget *widget);
gboolean sw_board_focus(GtkWidget *widget, GtkDirectionType direction);
void sw_board_set_focus_child(GtkWidget *widget, GtkWidget *child);

/* sw-board-view.c */
GArray *sw_board_figures(SwBoard *self);
void sw_board_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);
void sw_board_size_allocate(GtkWidget *widget, int width, int height, int baseline);
/* NULL hides it. */
/* With no text while fouls are unmarked. */
SwPointNote sw_board_explain_point(SwBoard *self, SwPoint point);
/* Shows what the rules say of the point under the pointer or the focus, unless the prompt is in other use. */
void sw_board_explain_aim(SwBoard *self);
void sw_board_prompt(SwBoard *self, const char *text);

/* sw-board-pointer.c */
void sw_board_init_pointer(SwBoard *self);
void sw_board_set_keyboard_in_use(SwBoard *self, gboolean in_use);
void sw_board_touch(SwBoard *self, SwPoint point);

/* sw-board-keys.c */
void sw_board_init_keys(SwBoard *self);
/* Forgets what was typed or touched. */
void sw_board_clear_prompt(SwBoard *self);
