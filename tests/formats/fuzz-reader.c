/* libFuzzer's target for the reader whose id is READER. tools/fuzz builds and runs it. */
#include "sw-test-records.h"

#ifndef READER
#define READER "sgf"
#endif

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

/* What another reader would take stays out of the corpus, so that the time goes to this one. */
int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    if (g_strcmp0(sw_bytes_format(bytes), READER) != 0)
        return -1;
    sw_test_check_reading(bytes);

    /* The same bytes, read as a variant that the user names. */
    guint variants = 0;
    while (sw_variants()[variants])
        variants++;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) records =
        sw_records_parse(bytes, &(SwReadOptions){sw_variants()[size % MAX(variants, 1)]}, &error);
    g_assert_true(!records != !error);
    return 0;
}
