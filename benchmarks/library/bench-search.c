/* usage: bench-search GAMES < TABLE
 * Indexes that many 19×19 games of a table whose last column holds their moves as SGF's letters, and times
 * searches in them. All times are CPU time. */
#include "sw-formats.h"
#include "sw-registry.h"
#include "sw-search.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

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

static SwRecord *read_game(const SwConfig *config, const char *letters)
{
    SwRecord *record = sw_record_new(config);
    SwNode *node = record->root;
    for (guint i = 0; g_ascii_islower(letters[2 * i]); i++) {
        int column = letters[2 * i] - 'a', row = letters[2 * i + 1] - 'a';
        node = sw_node_add_move(node, i % 2 ? SW_WHITE : SW_BLACK,
                                column < config->width ? sw_move_to(sw_point(column, row)) : SW_PASS);
    }
    return record;
}

int main(int argc, char **argv)
{
    guint64 wanted = argc == 2 ? g_ascii_strtoull(argv[1], NULL, 10) : 0;
    SwConfig config = sw_config_default(sw_variant_find("go", NULL));
    g_autoptr(GArray) index = sw_game_index_new();
    config.width = config.height = 19;
    clock_t indexing = 0;
    for (char line[4096]; index->len < wanted && fgets(line, sizeof line, stdin) && strchr(line, '\t');) {
        g_autoptr(SwRecord) record = read_game(&config, strrchr(line, '\t') + 1);
        indexing -= clock();
        sw_game_index_add(index, record);
        indexing += clock();
    }
    printf("%u games indexed in %.0f ms\n", index->len, milliseconds(indexing));
    for (guint i = 0; i < G_N_ELEMENTS(queries); i++) {
        g_autofree char *sgf = g_strdup_printf("(;GM[1]SZ[19]%s)", queries[i].stones);
        g_autoptr(GBytes) bytes = g_bytes_new(sgf, strlen(sgf));
        g_autoptr(GPtrArray) records = sw_records_parse(bytes, NULL, NULL);
        const SwRecord *record = records->pdata[0];
        g_autoptr(SwPosition) position = sw_record_position_at(record, record->root);
        clock_t start = clock();
        g_auto(SwFindings) findings = sw_search(index, position, queries[i].region);
        printf("%s: %u games in %.0f ms\n", queries[i].name, findings.games, milliseconds(clock() - start));
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("Peak memory: %ld MB\n", usage.ru_maxrss / 1000);
    return 0;
}
