/* Rows for a board's size and for a variant's options, built from how the variant describes itself. */
#pragma once

#include "sw-variant.h"

#include <adwaita.h>

#define SW_TYPE_CONFIG_GROUP (sw_config_group_get_type())
G_DECLARE_FINAL_TYPE(SwConfigGroup, sw_config_group, SW, CONFIG_GROUP, AdwPreferencesGroup)

/* The group hides itself where the variant leaves nothing to choose. */
void sw_config_group_set_config(SwConfigGroup *self, const SwConfig *config);
/* An option that was left at its usual value stays unset. */
SwConfig sw_config_group_get_config(SwConfigGroup *self);
