/* Trains the reading's network on the reading's own results. docs/development/go-reading.md has the commands.
 */
#include "model.h"
#include "sw-weights-file.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    HARVESTS_A_ROUND = 3, /* each on a thread */
    KEPT_LESSONS = 800000,
    BATCH = 256,
    STUDIES_A_LESSON = 5,
};

#define FIRST_RATE 0.003F

typedef struct {
    Sources sources;
    GPtrArray *lessons; /* the latest; a new one replaces the oldest */
    guint64 n_taught;
    guint n_new; /* these three are of the last round */
    guint n_fights;
    guint n_settled;
    SwRandom random;
} School;

/* The moves are the last of a line's tab-separated fields, and a problem's first field is "problem". */
static void read_sources(Sources *sources)
{
    g_autofree char *line = NULL;
    size_t room = 0;

    while (getline(&line, &room, stdin) >= 0) {
        const char *tab = strrchr(g_strchomp(line), '\t');

        if (tab)
            g_ptr_array_add(g_str_has_prefix(line, "problem\t") ? sources->problems : sources->games,
                            g_strdup(tab + 1));
    }
}

static void keep(School *school, Harvest *harvest)
{
    for (guint i = 0; i < harvest->lessons->len; i++) {
        guint place = school->n_taught++ % KEPT_LESSONS;

        if (place == school->lessons->len)
            g_ptr_array_add(school->lessons, NULL);
        g_free(school->lessons->pdata[place]);
        school->lessons->pdata[place] = harvest->lessons->pdata[i];
    }
    school->n_new += harvest->lessons->len;
    school->n_fights += harvest->n_fights;
    school->n_settled += harvest->n_settled;
    g_ptr_array_unref(harvest->lessons);
}

static Marks study(School *school, Model *model, float rate)
{
    Marks marks = {0};

    for (guint step = 0; step < school->n_new * STUDIES_A_LESSON / BATCH; step++) {
        for (int i = 0; i < BATCH; i++) {
            const Lesson *lesson =
                school->lessons->pdata[sw_random_below(&school->random, school->lessons->len)];

            model_study(model, lesson, (int)sw_random_below(&school->random, 8), &marks);
        }
        model_step(model, rate);
    }
    return marks;
}

/* Studies the last round's lessons while other threads gather the next. */
static Marks run_round(School *school, Model *model, guint64 nodes, float rate)
{
    g_autoptr(GBytes) body = model_export(model);
    g_autofree SwGoHunchWeights *weights = sw_go_hunch_weights_new(body);
    Harvest harvests[HARVESTS_A_ROUND];
    GThread *threads[HARVESTS_A_ROUND];

    for (int i = 0; i < HARVESTS_A_ROUND; i++) {
        harvests[i] =
            (Harvest){&school->sources, weights, nodes, {sw_random_next(&school->random)}, g_ptr_array_new()};
        threads[i] = g_thread_new("harvest", reap, &harvests[i]);
    }
    Marks marks = study(school, model, rate);

    school->n_new = school->n_fights = school->n_settled = 0;
    for (int i = 0; i < HARVESTS_A_ROUND; i++) {
        g_thread_join(threads[i]);
        keep(school, &harvests[i]);
    }
    return marks;
}

static gboolean save(const Model *model, const char *path, GError **error)
{
    g_autoptr(GBytes) body = model_export(model);
    g_autoptr(GBytes) file = sw_weights_seal(SW_GO_HUNCH_MAGIC, SW_GO_HUNCH_VERSION,
                                             g_bytes_get_data(body, NULL), g_bytes_get_size(body));

    return g_file_set_contents(path, g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file), error);
}

static Model *load(const char *path, SwRandom *random, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return model_new(NULL, random);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) body = sw_weights_read(file, SW_GO_HUNCH_MAGIC, SW_GO_HUNCH_VERSION, error);
    Model *model = body ? model_new(body, random) : NULL;

    if (body && !model)
        sw_weights_set_wrong_kind(error);
    return model;
}

int main(int argc, char **argv)
{
    if (argc != 5) {
        fputs("Usage: train-go-reading WEIGHTS ROUNDS NODES SEED < GAMES\n", stderr);
        return 2;
    }
    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) lessons = g_ptr_array_new_with_free_func(g_free);
    School school = {{games, problems}, lessons, .random = {strtoull(argv[4], NULL, 10)}};
    g_autoptr(GError) error = NULL;
    g_autofree Model *model = load(argv[1], &school.random, &error);
    int rounds = atoi(argv[2]);

    read_sources(&school.sources);
    if (games->len == 0) {
        fputs("There are no games on standard input\n", stderr);
        return 1;
    }
    for (int round = 0; round < rounds && model && !error; round++) {
        Marks marks = run_round(&school, model, strtoull(argv[3], NULL, 10),
                                FIRST_RATE * (float)(rounds - round) / (float)rounds);

        printf("round %d: %llu lessons; %u of %u fights settled; outcomes %.1f%%, moves %.1f%%\n", round + 1,
               (unsigned long long)school.n_taught, school.n_settled, school.n_fights,
               100.0 * marks.outcomes_right / MAX(marks.lessons, 1),
               100.0 * marks.moves_right / MAX(marks.moves, 1));
        fflush(stdout);
        save(model, argv[1], &error);
    }
    if (error)
        fprintf(stderr, "%s\n", error->message);
    return error != NULL;
}
