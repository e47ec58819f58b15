/* What the coach has to say, as marks for the board and as words. */
#pragma once

#include "sw-advice.h"
#include "sw-coach.h"
#include "sw-retry.h"

#include <gtk/gtk.h>

/* About the position at the cursor. */
void sw_coach_fill_advice(SwCoach *coach, SwAdvice *advice);
void sw_retry_fill_advice(SwRetry *retry, SwAdvice *advice);

/* "Black 62% · B+3.5", or "White wins" where that is proven. */
char *sw_describe_value(SwValue value);
/* Shows the grade's symbol, in its colour. */
void sw_label_show_grade(GtkLabel *label, SwGrade grade);
