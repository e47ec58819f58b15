/* Memory that is read at random is quicker within few, huge pages. */
#pragma once

#include <glib.h>
#include <sys/mman.h>

#define SW_HUGE_PAGE_BYTES ((gsize)2 << 20)

/* The memory must begin a huge page. */
static inline void sw_ask_for_huge_pages(gpointer memory, gsize bytes)
{
#ifdef MADV_HUGEPAGE
    (void)madvise(memory, bytes, MADV_HUGEPAGE);
#endif
}

/* Not cleared. Free it with g_aligned_free(). */
static inline gpointer sw_huge_pages_new(gsize bytes)
{
    gsize pages = bytes / SW_HUGE_PAGE_BYTES + 1;
    gpointer memory = g_aligned_alloc(pages, SW_HUGE_PAGE_BYTES, SW_HUGE_PAGE_BYTES);
    sw_ask_for_huge_pages(memory, pages * SW_HUGE_PAGE_BYTES);
    return memory;
}
