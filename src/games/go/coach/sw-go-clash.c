#include "sw-go-clash.h"

/* A smaller change of a point's ownership is noise. */
#define FELT 0.2F
/* What is named must hold this share of the loss, and of the largest stake on the board. */
#define SHARE_OF_LOSS 0.6
#define SHARE_OF_LARGEST 0.5F

void sw_go_clash_init(SwGoClash *clash, const SwGoMistake *mistake, bool missed)
{
    *clash = (SwGoClash){
        .mistake = mistake,
        .missed = missed,
        .defender = missed ? sw_go_other(mistake->color) : mistake->color,
        .attacker = missed ? mistake->color : sw_go_other(mistake->color),
        .attack = missed ? mistake->better : mistake->reply,
        .guard = missed ? mistake->reply : mistake->better,
        .open = missed ? mistake->before : mistake->after,
        .struck = missed ? mistake->instead : sw_go_after_move(mistake->after, mistake->reply),
        .guarded = missed ? sw_go_after_move(mistake->after, mistake->reply) : mistake->instead,
    };
    SW_GO_FOR_EACH_POINT (clash->open, point) {
        clash->held[point] = missed ? -mistake->left[point] : mistake->hoped[point];
        clash->fallen[point] = missed ? -mistake->hoped[point] : mistake->left[point];
    }
}

float sw_go_mean_swing(const SwGoClash *clash, const SwGoList *points)
{
    return sw_go_mean_over(clash->held, points) - sw_go_mean_over(clash->fallen, points);
}

/* Grows the list over the neighbouring points that the defender loses too, and sums the loss. */
static float spread(const SwGoClash *clash, SwGoList *ground)
{
    float stake = 0;

    for (int i = 0; i < ground->count; i++) {
        stake += sw_go_swing(clash, ground->points[i]);
        SW_GO_FOR_EACH_NEIGHBOR (clash->open, ground->points[i], neighbor) {
            if (sw_go_swing(clash, neighbor) > FELT)
                sw_go_list_add(ground, neighbor);
        }
    }
    return stake;
}

static float largest_stake(const SwGoClash *clash)
{
    SwGoSet seen = {0};
    float largest = 0;

    SW_GO_FOR_EACH_POINT (clash->open, point) {
        if (sw_go_swing(clash, point) <= FELT || sw_go_set_has(&seen, point))
            continue;
        SwGoList ground = {0};
        sw_go_list_add(&ground, point);
        float stake = spread(clash, &ground);
        largest = MAX(largest, stake);
        sw_go_set_join(&seen, &ground.set);
    }
    return largest;
}

bool sw_go_stands_out(const SwGoClash *clash, const SwGoList *points)
{
    SwGoList ground = *points;
    float stake = spread(clash, &ground);

    return stake > 0 && stake >= SHARE_OF_LARGEST * largest_stake(clash);
}

bool sw_go_matters(const SwGoClash *clash, const SwGoList *points)
{
    SwGoList ground = *points;

    return spread(clash, &ground) >= SHARE_OF_LOSS * clash->mistake->loss && sw_go_stands_out(clash, points);
}

SwGoList sw_go_find_victims(const SwGoClash *clash, float swing, float ceiling)
{
    SwGoSet candidates = {0}, seen = {0};
    SwGoList victims = {0};
    float most = 0;

    SW_GO_FOR_EACH_POINT (clash->open, chain) {
        if (sw_go_color(clash->open, chain) != clash->defender || sw_go_chain(clash->open, chain) != chain)
            continue;
        SwGoList stones = sw_go_chain_list(clash->open, chain);
        if (sw_go_mean_swing(clash, &stones) >= swing && sw_go_mean_over(clash->fallen, &stones) < ceiling)
            sw_go_set_join(&candidates, &stones.set);
    }
    SW_GO_FOR_EACH_MEMBER (&candidates, stone) {
        /* The words name the first stone, which has to be on the board before the move as well. */
        if (sw_go_set_has(&seen, stone) || stone == clash->mistake->move)
            continue;
        SwGoList cluster = sw_go_cluster(clash->open, stone, &candidates);
        float lost = sw_go_mean_swing(clash, &cluster) * (float)cluster.count;

        sw_go_set_join(&seen, &cluster.set);
        if (lost > most) {
            most = lost;
            victims = cluster;
        }
    }
    return victims;
}

void sw_go_show_clash(const SwGoClash *clash, SwFact *fact, SwShownLine attack, const SwGoReading *guarded)
{
    SwShownLine guard = sw_go_shown_line(clash->open, clash->guard, guarded);

    fact->punishment = clash->missed ? guard : attack;
    fact->better = clash->missed ? attack : guard;
}
