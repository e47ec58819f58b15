#include "sw-course.h"

#include "sw-course-resources.h"
#include "sw-formats.h"
#include "sw-profile.h"
#include "sw-registry.h"

#include <glib/gi18n.h>

static SwCourse *load(const char *name)
{
    g_autofree char *path = g_strdup_printf("/courses/%s.sgf", name);
    g_autoptr(GBytes) bytes =
        g_resource_lookup_data(sw_course_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    return g_memdup2(&(SwCourse){sw_variant_find(name, NULL), sw_records_parse(bytes, NULL, NULL)},
                     sizeof(SwCourse));
}

const SwCourse *sw_course_for(const SwVariant *variant)
{
    static GData *loaded;
    if (!variant->course)
        return NULL;
    if (!g_datalist_get_data(&loaded, variant->course))
        g_datalist_set_data(&loaded, variant->course, load(variant->course));
    return g_datalist_get_data(&loaded, variant->course);
}

char *sw_course_dup_title(const SwVariant *variant)
{
    /* Translators: the title of a course. %s is a game. */
    return g_strdup_printf(_("Learn %s"), _(variant->title));
}

const char *sw_course_step_title(const SwCourse *course, guint step)
{
    const SwRecord *record = course->steps->pdata[step];
    return _(record->info[SW_INFO_TITLE]);
}

/* By the step's name, so that a later course may add steps or reorder them. */
static char *key_of(const SwCourse *course, guint step)
{
    const SwRecord *record = course->steps->pdata[step];
    return g_strjoin("/", "course", course->variant->name, sw_content_find_kept(&record->root->content, "N"),
                     NULL);
}

gboolean sw_course_is_done(const SwCourse *course, guint step, SwProgress *progress)
{
    g_autofree char *key = key_of(course, step);
    return sw_progress_look_up(progress, sw_profile_get_name(), key) != NULL;
}

void sw_course_mark_done(const SwCourse *course, guint step, SwProgress *progress)
{
    g_autofree char *key = key_of(course, step);
    if (!sw_course_is_done(course, step, progress))
        sw_progress_set(progress, sw_profile_get_name(), key, "done");
}

guint sw_course_count_done(const SwCourse *course, SwProgress *progress)
{
    guint count = 0;
    for (guint step = 0; step < course->steps->len; step++)
        count += sw_course_is_done(course, step, progress) != FALSE;
    return count;
}

guint sw_course_find_next(const SwCourse *course, SwProgress *progress)
{
    guint step = course->steps->len;
    while (step > 0 && !sw_course_is_done(course, step - 1, progress))
        step--;
    if (step == course->steps->len)
        for (step = 0; step < course->steps->len && sw_course_is_done(course, step, progress);)
            step++;
    return step < course->steps->len ? step : 0;
}
