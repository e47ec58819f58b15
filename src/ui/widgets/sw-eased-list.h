/*
 * A list model that shows another's items a screenful at a time at first. A list view builds and measures
 * some 200 rows before it draws any, which takes longer than reading them.
 */
#pragma once

#include <gio/gio.h>

#define SW_TYPE_EASED_LIST (sw_eased_list_get_type())
G_DECLARE_FINAL_TYPE(SwEasedList, sw_eased_list, SW, EASED_LIST, GObject)

GListModel *sw_eased_list_new(GListModel *source);
