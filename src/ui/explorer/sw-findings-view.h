/* What the session's explorer found: the continuations, and the games beneath them. */
#pragma once

#include <adwaita.h>

#define SW_TYPE_FINDINGS_VIEW (sw_findings_view_get_type())
G_DECLARE_FINAL_TYPE(SwFindingsView, sw_findings_view, SW, FINDINGS_VIEW, AdwBin)
