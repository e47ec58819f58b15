#include "sw-table.h"

#include "sw-pages.h"

#define LEAST_BYTES ((gsize)64 << 10)
#define USUAL_BYTES ((gsize)32 << 20)
#define OLDEST_AGE 63

static gsize wanted_buckets(const SwLimits *limits)
{
    gsize bytes = limits->memory_bytes > 0 ? limits->memory_bytes : USUAL_BYTES;
    if (limits->nodes > 0 && limits->nodes < bytes / (2 * sizeof(SwSlot)))
        bytes = limits->nodes * 2 * sizeof(SwSlot);
    return (gsize)1 << (g_bit_storage(MAX(bytes, LEAST_BYTES) / SW_BUCKET_BYTES) - 1);
}

/* Fresh zeroed pages cost nothing until they are touched, so even a large table is ready at once. */
static void allocate(SwTable *table, gsize buckets)
{
    gsize bytes = buckets * SW_BUCKET_BYTES;
    gsize alignment = bytes >= SW_HUGE_PAGE_BYTES ? SW_HUGE_PAGE_BYTES : SW_BUCKET_BYTES;
    while (bytes > USUAL_BYTES && !(table->memory = g_try_malloc0(bytes + alignment)))
        bytes /= 2;
    if (!table->memory)
        table->memory = g_malloc0(bytes + alignment);
    table->slots = (SwSlot *)((char *)table->memory + (-(guintptr)table->memory & (alignment - 1)));
    table->bucket_mask = bytes / SW_BUCKET_BYTES - 1;
    if (alignment == SW_HUGE_PAGE_BYTES)
        sw_ask_for_huge_pages(table->slots, bytes);
}

void sw_table_prepare(SwTable *table, const SwLimits *limits)
{
    gsize buckets = wanted_buckets(limits);
    if (table->bucket_mask + 1 != buckets) {
        sw_table_clear(table);
        allocate(table, buckets);
    }
    /* Never 0, which marks an unused slot. */
    table->age = table->age % OLDEST_AGE + 1;
}

void sw_table_clear(SwTable *table)
{
    g_free(table->memory);
    *table = (SwTable){0};
}
