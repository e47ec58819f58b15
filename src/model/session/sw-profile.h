/* The people who share this computer. The settings of play are those of the one who is playing now. */
#pragma once

#include <glib.h>

typedef enum {
    SW_EXPERIENCE_UNKNOWN,
    SW_EXPERIENCE_NEW,
    SW_EXPERIENCE_CASUAL,
    SW_EXPERIENCE_CLUB,
} SwExperience;

/* Names that fold alike are one person's. NULL, for whoever gives none, folds to "". Any thread may call it.
 */
char *sw_fold_name(const char *name);

/* Of the one who is playing: interned, or NULL. */
const char *sw_profile_get_name(void);
/* Of the second person in the last game between two. */
const char *sw_profile_get_partner(void);
/* Puts the settings of play aside for the one who was playing, and brings out this person's. */
void sw_profile_switch(const char *name, const char *partner);
/* The latest first. */
GStrv sw_profile_list_names(void);

SwExperience sw_profile_get_experience(const char *name);
/* For the one who is playing. A new player gets threats marked on the board. */
void sw_profile_set_experience(SwExperience experience);
