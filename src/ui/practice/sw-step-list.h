/* The steps of the course, or the problems, on show, each ticked once it is done. Choosing one goes there. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_STEP_LIST (sw_step_list_get_type())
G_DECLARE_FINAL_TYPE(SwStepList, sw_step_list, SW, STEP_LIST, AdwBin)
