/* One export of a game, as text or as a picture, made in a thread. */
#pragma once

#include "sw-origin.h"
#include "sw-picture.h"
#include "sw-writers.h"

#include <gdk/gdk.h>

/* A game as it was, which nothing changes. Counted, so threads may share it. */
typedef struct {
    GBytes *sgf;    /* of the whole game; NULL where only pictures are made */
    SwRecord *line; /* through the node that was shown */
    SwNode *shown;
    SwOrigin *origin; /* may be NULL */
} SwExportSource;

SwExportSource *sw_export_source_new(GBytes *sgf, const SwRecord *record, SwNode *shown, SwOrigin *origin);
void sw_export_source_unref(SwExportSource *source);

typedef enum {
    SW_EXTENT_POSITION,
    SW_EXTENT_WHOLE_GAME,
    SW_EXTENT_SO_FAR,
} SwExtent;

typedef struct {
    /* What to make. */
    SwExportSource *source;
    const SwFormat *format; /* NULL for a picture */
    SwPictureOptions picture;
    SwExtent extent;
    gboolean as_texture; /* for a PNG */
    GFile *file;         /* to write it to, or NULL */

    /* What came of it. */
    GBytes *bytes;
    GdkTexture *texture;
    GPtrArray *warnings;
    GError *error;
} SwExportJob;

void sw_export_job_free(SwExportJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SwExportJob, sw_export_job_free)

/* Copies the job, which comes back with its outcome. */
void sw_export_job_run_async(const SwExportJob *job, GAsyncReadyCallback callback, gpointer data);
SwExportJob *sw_export_job_finish(GAsyncResult *result);
