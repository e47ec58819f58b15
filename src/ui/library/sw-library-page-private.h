/* What the files of SwLibraryPage share. */
#pragma once

#include "sw-library-page.h"
#include "sw-library-query.h"
#include "sw-library.h"

struct _SwLibraryPage {
    AdwBin parent_instance;

    AdwToastOverlay *toasts;
    GtkWidget *search, *list, *clear_button, *import_button;
    GtkToggleButton *select_button;
    GtkDropDown *variants, *endings, *origins;
    GtkLabel *count;
    GtkStack *stack;
    AdwStatusPage *status;

    SwWorkspace *workspace;
    SwLibrary *library;
    SwQuery query;
    GtkCustomFilter *filter;
    GtkFilterListModel *found;
    GtkSortListModel *shown;
    GHashTable *selected; /* file names, which outlast a summary */
    AdwToast *toast;      /* the one showing */
    guint toast_timeout;
};

/* The selected games that the search and the filters let through. */
GPtrArray *sw_library_page_dup_selection(SwLibraryPage *self);
/* The game whose row has the keyboard, or NULL; not a new reference. */
SwSummary *sw_library_page_get_focused(SwLibraryPage *self);
void sw_library_page_delete(SwLibraryPage *self, SwSummary *summary);
/* Those that delete, restore, import and export. */
void sw_library_page_install_file_actions(GtkWidgetClass *widget_class);
void sw_library_page_forget_toast(SwLibraryPage *self);
