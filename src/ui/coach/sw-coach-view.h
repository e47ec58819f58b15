/* What the coach has to say, as marks for the board and as words. */
#pragma once

#include "sw-advice.h"
#include "sw-session.h"

#include <gtk/gtk.h>

/* About the position at the cursor. */
void sw_session_fill_advice(SwSession *session, SwAdvice *advice);

/* "Black 62%" over "B+3.5", or "White wins" where that is proven. */
char *sw_describe_value(SwValue value);
/* Shows the grade's symbol, in its colour. */
void sw_label_show_grade(GtkLabel *label, SwGrade grade);
