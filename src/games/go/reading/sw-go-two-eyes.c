#include "sw-go-two-eyes.h"

/* The test gives up on anything larger, which can only lose a proof. */
enum {
    LARGEST_EYE = 12,
    MAX_EYES = 32,
    MAX_CHAINS = 32,
};

typedef struct {
    uint16_t points[LARGEST_EYE];
    int size;
    uint32_t borders; /* the chains around it, one bit each */
    uint32_t serves;  /* those of which its every empty point is a liberty */
} Eye;

typedef struct {
    const SwGoBoard *board;
    int color;
    int chains[MAX_CHAINS];
    int n_chains;
    Eye eyes[MAX_EYES];
    int n_eyes;
    SwGoSet seen;
} Survey;

/* Returns 0 where there is no room for another chain. */
static uint32_t chain_bit(Survey *survey, int stone)
{
    int chain = sw_go_chain(survey->board, stone);

    for (int i = 0; i < survey->n_chains; i++) {
        if (survey->chains[i] == chain)
            return UINT32_C(1) << i;
    }
    if (survey->n_chains == MAX_CHAINS)
        return 0;
    survey->chains[survey->n_chains] = chain;
    return UINT32_C(1) << survey->n_chains++;
}

static bool flood_eye(Survey *survey, int start, Eye *eye)
{
    const SwGoBoard *board = survey->board;
    SwGoSet own = {0};

    *eye = (Eye){.points = {start}, .size = 1, .serves = UINT32_MAX};
    sw_go_set_add(&own, start);
    for (int i = 0; i < eye->size; i++) {
        int point = eye->points[i];

        /* A point seen before belongs to a space that has failed already. */
        if (!sw_go_set_add(&survey->seen, point) || (sw_go_color(board, point) == SW_GO_EMPTY &&
                                                     sw_go_count_neighbors(board, point, survey->color) == 0))
            return false;
        SW_GO_FOR_EACH_NEIGHBOR (board, point, neighbor) {
            int there = sw_go_color(board, neighbor);

            if (there == survey->color || there == SW_GO_BORDER || !sw_go_set_add(&own, neighbor))
                continue;
            if (eye->size == LARGEST_EYE)
                return false;
            eye->points[eye->size++] = neighbor;
        }
    }
    return true;
}

static bool find_borders(Survey *survey, Eye *eye)
{
    for (int i = 0; i < eye->size; i++) {
        uint32_t beside = 0;

        SW_GO_FOR_EACH_NEIGHBOR (survey->board, eye->points[i], neighbor) {
            if (sw_go_color(survey->board, neighbor) != survey->color)
                continue;
            uint32_t bit = chain_bit(survey, neighbor);
            if (bit == 0)
                return false;
            beside |= bit;
        }
        eye->borders |= beside;
        if (sw_go_color(survey->board, eye->points[i]) == SW_GO_EMPTY)
            eye->serves &= beside;
    }
    return true;
}

static void find_eyes(Survey *survey, int chain)
{
    SW_GO_FOR_EACH_STONE (survey->board, chain, stone) {
        SW_GO_FOR_EACH_NEIGHBOR (survey->board, stone, neighbor) {
            Eye *eye = &survey->eyes[survey->n_eyes];

            if (sw_go_color(survey->board, neighbor) == SW_GO_EMPTY && survey->n_eyes < MAX_EYES &&
                !sw_go_set_has(&survey->seen, neighbor) && flood_eye(survey, neighbor, eye) &&
                find_borders(survey, eye))
                survey->n_eyes++;
        }
    }
}

/* The chains with two eyes whose borders are all among `living`. */
static uint32_t keep_living(const Survey *survey, uint32_t living)
{
    uint32_t once = 0;
    uint32_t twice = 0;

    for (int i = 0; i < survey->n_eyes; i++) {
        if ((survey->eyes[i].borders & ~living) == 0) {
            twice |= once & survey->eyes[i].serves;
            once |= survey->eyes[i].serves;
        }
    }
    return living & twice;
}

static void add_to_zone(const Survey *survey, uint32_t living, SwGoSet *zone)
{
    for (int i = 0; i < survey->n_eyes; i++) {
        for (int k = 0; (survey->eyes[i].borders & ~living) == 0 && k < survey->eyes[i].size; k++)
            sw_go_set_add(zone, survey->eyes[i].points[k]);
    }
    for (int i = 0; i < survey->n_chains; i++) {
        if (living >> i & 1) {
            SW_GO_FOR_EACH_STONE (survey->board, survey->chains[i], stone)
                sw_go_set_add(zone, stone);
        }
    }
}

bool sw_go_has_two_eyes(const SwGoBoard *board, int stone, SwGoSet *zone)
{
    Survey survey;
    uint32_t living = UINT32_MAX;

    survey.board = board;
    survey.color = sw_go_color(board, stone);
    survey.n_chains = survey.n_eyes = 0;
    survey.seen = (SwGoSet){0};
    chain_bit(&survey, stone);
    for (int i = 0; i < survey.n_chains; i++) {
        find_eyes(&survey, survey.chains[i]);
        if (survey.n_eyes < 2)
            return false;
    }
    for (uint32_t before = 0; living != before && (living & 1);) {
        before = living;
        living = keep_living(&survey, living);
    }
    if (living & 1)
        add_to_zone(&survey, living, zone);
    return living & 1;
}
