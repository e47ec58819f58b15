#include "sw-go-zone.h"

void sw_go_zone_keep_chain(const SwGoBoard *board, int stone, int wanted, SwGoSet *zone)
{
    int liberties[SW_GO_MAX_AREA];
    int count = sw_go_board_find_liberties(board, stone, liberties, SW_GO_MAX_AREA);
    int enemy = sw_go_other(sw_go_color(board, stone));
    int missing = wanted < count ? wanted : count;

    SW_GO_FOR_EACH_STONE (board, stone, member)
        sw_go_set_add(zone, member);
    for (int i = 0; i < count; i++)
        missing -= sw_go_set_has(zone, liberties[i]);
    /* A liberty far from the enemy is the least likely to bring new moves into the zone. */
    for (int enemies = 0; missing > 0; enemies++) {
        for (int i = 0; i < count && missing > 0; i++) {
            if (sw_go_count_neighbors(board, liberties[i], enemy) == enemies)
                missing -= sw_go_set_add(zone, liberties[i]);
        }
    }
}

void sw_go_zone_close(const SwGoBoard *board, int winner, SwGoSet *zone)
{
    SwGoSet closed = {0};

    SW_GO_FOR_EACH_MEMBER (zone, point) {
        if (sw_go_color(board, point) == winner && sw_go_set_add(&closed, sw_go_chain(board, point)))
            sw_go_zone_keep_chain(board, point, 1, zone);
    }
}

void sw_go_zone_seal_chain(const SwGoBoard *board, int stone, SwGoSet *zone)
{
    SW_GO_FOR_EACH_STONE (board, stone, member) {
        sw_go_set_add(zone, member);
        SW_GO_FOR_EACH_NEIGHBOR (board, member, neighbor) {
            if (sw_go_color(board, neighbor) != SW_GO_BORDER)
                sw_go_set_add(zone, neighbor);
        }
    }
}

void sw_go_zone_undo_move(const SwGoBoard *before, const SwGoBoard *after, int point, SwGoSet *zone)
{
    if (point == SW_GO_PASS)
        return;
    int winner = sw_go_color(after, point);

    SW_GO_FOR_EACH_NEIGHBOR (before, point, neighbor) {
        if (sw_go_color(before, neighbor) == sw_go_other(winner) && sw_go_liberties(before, neighbor) == 1)
            sw_go_zone_seal_chain(before, neighbor, zone);
    }
    sw_go_zone_keep_chain(after, point, 1, zone);
    sw_go_zone_close(before, winner, zone);
}

void sw_go_zone_keep_illegal(const SwGoBoard *board, int loser, int point, SwGoSet *zone)
{
    SW_GO_FOR_EACH_NEIGHBOR (board, point, neighbor) {
        if (sw_go_color(board, neighbor) == loser)
            sw_go_zone_seal_chain(board, neighbor, zone);
        else if (sw_go_color(board, neighbor) == sw_go_other(loser))
            sw_go_zone_keep_chain(board, neighbor, 2, zone);
    }
}

void sw_go_zone_keep_eyeless(const SwGoBoard *board, int stone, SwGoSet *zone)
{
    int color = sw_go_color(board, stone);
    SwGoList reached;

    sw_go_list_clear(&reached);
    sw_go_list_add(&reached, stone);
    for (int i = 0; i < reached.count; i++) {
        int point = reached.points[i];

        if (sw_go_color(board, point) != color && sw_go_count_neighbors(board, point, color) == 0)
            continue;
        SW_GO_FOR_EACH_NEIGHBOR (board, point, neighbor) {
            if (sw_go_color(board, neighbor) != SW_GO_BORDER)
                sw_go_list_add(&reached, neighbor);
        }
    }
    sw_go_set_join(zone, &reached.set);
}
