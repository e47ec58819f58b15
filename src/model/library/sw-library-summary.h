/* What a list shows of a game. It never changes once it is handed on, so threads may share it. */
#pragma once

#include "sw-record.h"

#define SW_TYPE_SUMMARY (sw_summary_get_type())
G_DECLARE_FINAL_TYPE(SwSummary, sw_summary, SW, SUMMARY, GObject)

/* Tells one state of a file from another. */
typedef struct {
    gint64 modified; /* microseconds since 1970 */
    guint64 size;
    guint64 inode;
} SwStamp;

struct _SwSummary {
    GObject parent_instance;

    char *name; /* of the library file, in no particular encoding; NULL outside the library */
    SwStamp stamp;

    SwConfig config;           /* without options; its variant is NULL where the file holds no game */
    char *info[SW_INFO_COUNT]; /* the result is also there where only the position shows it */
    SwPlayer players[2];       /* by sw_side() */
    guint moves;
    char *opening; /* its untranslated name, or NULL */
    char *board;   /* the end of the main line, as sw_position_board_text() gives it */
    guint64 line_hash;
    gboolean played_here; /* and not just imported */
    gboolean helped;
    double head_start; /* Black's, in ranks; NAN where the game was won by something else than usual */
    guint lessons;
};

SwSummary *sw_summary_new(const SwRecord *record);
/* Reads a library file, and so blocks. One that holds no game gets a summary too. */
SwSummary *sw_summary_read(const char *name, SwStamp stamp);

GFile *sw_summary_dup_file(SwSummary *self);
/* Only the stones are right, which is enough for a picture. NULL where there is no game. */
SwPosition *sw_summary_dup_position(SwSummary *self);
SwOutcome sw_summary_get_outcome(SwSummary *self);
gboolean sw_summary_is_resumable(SwSummary *self);
/* As YYYYMMDD: the first day that its date names, or else the day its file last changed. */
guint sw_summary_get_day(const SwSummary *self);
/* Puts the game played earlier first. */
int sw_summary_compare_played(const SwSummary *first, const SwSummary *second);
/* For people, translated: the name and rank, or else who held the seat. */
char *sw_summary_dup_player_label(SwSummary *self, SwColor color);
/* The date, game and players, with nothing that a file system would take for more than a name. */
char *sw_summary_dup_file_stem(SwSummary *self);

/* Makes any text fit to be part of a file name in the same way. It may come out empty. */
char *sw_file_stem_from_text(const char *text);
