/* One item of a game's move list. It points at a node and holds no position. */
#pragma once

#include "sw-node.h"

#include <glib-object.h>

#define SW_TYPE_PLY (sw_ply_get_type())
G_DECLARE_FINAL_TYPE(SwPly, sw_ply, SW, PLY, GObject)

SwPly *sw_ply_new(const SwConfig *config, SwNode *node, guint index, guint number);
/* Its place in the list. */
guint sw_ply_get_index(SwPly *self);
/* Valid while the ply is in its game's list. */
SwNode *sw_ply_get_node(SwPly *self);
/* How many moves lead here, this one included. */
guint sw_ply_get_number(SwPly *self);
/* For people, translated: "H8", "Pass", "Start", "Counting". */
char *sw_ply_dup_label(SwPly *self);
char *sw_node_dup_label(const SwNode *node, const SwConfig *config);
