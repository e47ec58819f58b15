/* usage: bench-search FILE|FOLDER
 * Indexes 19×19 games of Go with no cache, and times searches in them. All times are CPU time, and a search's
 * is the middle one of five. */
#include "sw-collection-cache.h"
#include "sw-formats.h"
#include "sw-search.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#define RUNS 5

static const struct {
    const char *name, *stones;
    SwArea region;
} queries[] = {
    {"Whole board", "AB[pd][pq]AW[dp][dd]PL[B]"},
    {"Whole board, either colour", "AB[pd][pq]AW[dp][dd]", {0, 0, 19, 19}},
    {"7x7 corner", "AB[dd]AW[fc]", {0, 0, 7, 7}},
    {"9x9 corner", "AB[dd][cf]AW[fc]", {0, 0, 9, 9}},
    {"Ponnuki", "AB[ji][ij][kj][jk]", {8, 8, 3, 3}},
    {"Cross-cut", "AB[jj][kk]AW[jk][kj]", {8, 8, 4, 4}},
};

static double milliseconds(clock_t time)
{
    return 1000.0 * (double)time / CLOCKS_PER_SEC;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const clock_t *)a > *(const clock_t *)b) - (*(const clock_t *)a < *(const clock_t *)b);
}

static void time_query(const SwCollection *collection, guint index)
{
    g_autofree char *sgf = g_strdup_printf("(;GM[1]SZ[19]%s)", queries[index].stones);
    g_autoptr(GBytes) bytes = g_bytes_new(sgf, strlen(sgf));
    g_autoptr(GPtrArray) records = sw_records_parse(bytes, NULL, NULL);
    const SwRecord *record = records->pdata[0];
    g_autoptr(SwPosition) position = sw_record_position_at(record, record->root);
    clock_t times[RUNS];
    guint games = 0;
    for (guint run = 0; run < RUNS; run++) {
        clock_t start = clock();
        g_auto(SwFindings) findings =
            sw_search(collection, &(SwBookQuery){position, .region = queries[index].region}, NULL, NULL);
        times[run] = clock() - start;
        games = findings.hits->len;
    }
    qsort(times, RUNS, sizeof *times, compare_times);
    printf("%s: %u games in %.1f ms\n", queries[index].name, games, milliseconds(times[RUNS / 2]));
}

int main(int argc, char **argv)
{
    g_autoptr(GFile) source = g_file_new_for_commandline_arg(argv[argc - 1]);
    g_autoptr(GError) error = NULL;
    sw_collection_cache_delete(source);
    clock_t start = clock();
    g_autoptr(SwCollection) collection =
        sw_collection_read(source, NULL, &(SwCollectionProgress){0}, NULL, &error);
    if (!collection) {
        g_printerr("%s\n", error->message);
        return 1;
    }
    printf("%u games read and indexed in %.0f ms\n", collection->games, milliseconds(clock() - start));
    for (guint i = 0; i < G_N_ELEMENTS(queries); i++)
        time_query(collection, i);
    sw_collection_cache_delete(source);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("Peak memory: %ld MiB\n", usage.ru_maxrss / 1024);
    return 0;
}
