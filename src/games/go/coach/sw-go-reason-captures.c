/* A capture is the reason only where the reading finds it and the ownership bears it out. */
#include "sw-go-ladder.h"
#include "sw-go-reasons.h"

#define NODES 600
/* A shorter chase is not what players call a ladder. */
#define LADDER_ATARIS 3
/* With more, a chain is caught only in a capturing race. */
#define FEW_LIBERTIES 3
#define RACE_LIBERTIES 5
/* A change of ownership that shows that the stones' fate was at stake. */
#define SWING 0.7F
/* A capture may take down as many other stones as its own, and this many more. */
#define STONES_BESIDES 2

/* How many times in a row the chain, in atari and to move, can be put in atari as it runs, counting this one.
 * Stores the longest such chase, as far as the line holds it. */
static int chase(const SwGoBoard *board, int stone, SwShownLine *line)
{
    int points[3];

    if (sw_go_color(board, stone) != board->to_move ||
        sw_go_board_find_liberties(board, stone, points, 2) != 1)
        return 0;
    if (line->length == SW_MAX_SHOWN_LINE || !sw_go_board_is_legal(board, points[0]))
        return 1;

    SwGoBoard ran = sw_go_after_move(board, points[0]);
    sw_shown_line_add(line, sw_go_move_to(board, points[0]));
    if (sw_go_board_find_liberties(&ran, stone, points, 3) != 2)
        return 1;

    const SwShownLine so_far = *line;
    int most = 0;
    for (int i = 0; i < 2; i++) {
        if (!sw_go_board_is_legal(&ran, points[i]))
            continue;
        SwGoBoard next = sw_go_after_move(&ran, points[i]);
        SwShownLine longer = so_far;
        sw_shown_line_add(&longer, sw_go_move_to(board, points[i]));
        int ataris = sw_go_liberties(&next, points[i]) > 1 ? chase(&next, stone, &longer) : 0;
        if (ataris > most) {
            most = ataris;
            *line = longer;
        }
    }
    return 1 + most;
}

/* The reading, for a chain that may have left the board already. */
static SwGoReading read_on(const SwGoBoard *board, int stone, int owner)
{
    if (sw_go_color(board, stone) == owner)
        return sw_go_read_capture(board, stone, board->to_move, NODES);

    /* Taking a lone stone is no capture where it sets up a snapback or a ko. */
    bool is_retaken = board->to_move == owner && sw_go_color(board, stone) == SW_GO_EMPTY &&
                      sw_go_count_neighbors(board, stone, SW_GO_EMPTY) == 0 &&
                      sw_go_board_captures(board, owner, stone) > 0;
    return (SwGoReading){is_retaken ? SW_GO_FATE_UNKNOWN : SW_GO_FATE_DEAD};
}

/* One way to take one chain. */
typedef struct {
    int stone;
    int attack;
    SwGoBoard struck;
    SwGoReading caught; /* from there */
} Catch;

static bool try_attack(const SwGoClash *clash, int attack, Catch *catch)
{
    if (attack == SW_GO_PASS || !sw_go_board_is_legal(clash->open, attack))
        return false;
    catch->attack = attack;
    catch->struck = sw_go_after_move(clash->open, attack);
    catch->caught = read_on(&catch->struck, catch->stone, clash->defender);
    return catch->caught.fate == SW_GO_FATE_DEAD;
}

/* The punishment may be the reading's own, but a better move has to be the engine's. */
static bool find_attack(const SwGoClash *clash, Catch *catch)
{
    SwGoList stones = sw_go_chain_list(clash->open, catch->stone);

    if (sw_go_distance_to(clash->open, clash->attack, &stones) <= 2 &&
        try_attack(clash, clash->attack, catch))
        return true;
    if (clash->missed)
        return false;

    SwGoReading reading = read_on(clash->open, catch->stone, clash->defender);
    return reading.fate == SW_GO_FATE_DEAD && try_attack(clash, reading.move, catch);
}

static bool is_ladder(const SwGoClash *clash, const Catch *catch)
{
    return sw_go_liberties(clash->open, catch->stone) == 2 &&
           chase(&catch->struck, catch->stone, &(SwShownLine){0}) >= LADDER_ATARIS &&
           sw_go_ladder_captures(clash->open, catch->stone, catch->attack);
}

/* The attacker gives up one stone, and taking it leaves the chain in atari. */
static bool is_snapback(const Catch *catch)
{
    const SwGoBoard *struck = &catch->struck;
    int liberty;

    if (sw_go_stones(struck, catch->attack) != 1 || sw_go_liberties(struck, catch->attack) != 1 ||
        sw_go_color(struck, catch->stone) == SW_GO_EMPTY || sw_go_liberties(struck, catch->stone) != 1)
        return false;
    sw_go_board_find_liberties(struck, catch->attack, &liberty, 1);
    if (!sw_go_board_is_legal(struck, liberty))
        return false;

    SwGoBoard taken = sw_go_after_move(struck, liberty);
    return sw_go_chain(&taken, liberty) == sw_go_chain(&taken, catch->stone) &&
           sw_go_liberties(&taken, liberty) == 1;
}

/* The attack takes no liberty, but stands before two of them, away from the edge. */
static bool is_net(const SwGoClash *clash, const Catch *catch)
{
    int liberties[FEW_LIBERTIES + 1];
    int count = sw_go_board_find_liberties(clash->open, catch->stone, liberties, FEW_LIBERTIES + 1);
    int covered = 0;

    if (count > FEW_LIBERTIES || sw_go_color(&catch->struck, catch->stone) == SW_GO_EMPTY ||
        sw_go_liberties(&catch->struck, catch->stone) != count ||
        sw_go_board_line(clash->open, catch->attack) == 1)
        return false;
    for (int i = 0; i < count; i++)
        covered += sw_go_distance(clash->open, liberties[i], catch->attack) == 1 &&
                   sw_go_board_line(clash->open, liberties[i]) > 1;
    return covered >= 2;
}

/* Whether a chain beside this one would have been taken first, had the defender had the move. */
static bool is_race(const SwGoClash *clash, const Catch *catch)
{
    const SwGoBoard *before = clash->mistake->before;
    SwGoSet seen = {0};

    if (sw_go_color(before, catch->stone) != clash->defender || sw_go_liberties(before, catch->stone) < 2 ||
        sw_go_stones(before, catch->stone) < 2)
        return false;
    SW_GO_FOR_EACH_STONE (before, catch->stone, member) {
        SW_GO_FOR_EACH_NEIGHBOR (before, member, rival) {
            if (sw_go_color(before, rival) == clash->attacker &&
                sw_go_set_add(&seen, sw_go_chain(before, rival)) && sw_go_stones(before, rival) >= 2 &&
                sw_go_liberties(before, rival) >= 2 &&
                ABS(sw_go_liberties(before, rival) - sw_go_liberties(before, catch->stone)) <= 1 &&
                sw_go_swing(clash, rival) > SWING &&
                read_on(&clash->guarded, rival, clash->attacker).fate == SW_GO_FATE_DEAD)
                return true;
        }
    }
    return false;
}

static bool runs_from_atari(const SwGoMistake *mistake)
{
    int chains[4];

    for (int i = sw_go_board_adjacent_chains(mistake->before, mistake->move, mistake->color, chains);
         i-- > 0;) {
        if (sw_go_liberties(mistake->before, chains[i]) == 1)
            return true;
    }
    return false;
}

static SwGoFactId name_catch(const SwGoClash *clash, const Catch *catch, bool holds_move)
{
    const SwGoMistake *mistake = clash->mistake;

    if (is_snapback(catch))
        return clash->missed ? SW_GO_FACT_MISSES_SNAPBACK : SW_GO_FACT_ALLOWS_SNAPBACK;
    if (is_ladder(clash, catch) && holds_move && runs_from_atari(mistake))
        return SW_GO_FACT_RUNS_IN_LADDER;
    if (is_ladder(clash, catch))
        return clash->missed ? SW_GO_FACT_MISSES_LADDER : SW_GO_FACT_ALLOWS_LADDER;
    if (holds_move && sw_go_liberties(mistake->after, mistake->move) == 1 && !runs_from_atari(mistake))
        return SW_GO_FACT_SELF_ATARI;
    if (!clash->missed && is_race(clash, catch))
        return SW_GO_FACT_LOSES_RACE;
    if (is_net(clash, catch))
        return clash->missed ? SW_GO_FACT_MISSES_NET : SW_GO_FACT_ALLOWS_NET;
    if (sw_go_liberties(clash->open, catch->stone) > FEW_LIBERTIES)
        return SW_GO_FACT_COUNT;
    return clash->missed ? SW_GO_FACT_MISSES_CAPTURE : SW_GO_FACT_LEAVES_STONES;
}

/* The chain's first stone from the top that stood before the move, or else the move. */
static int old_stone(const SwGoClash *clash, int chain)
{
    int first = SW_GO_MAX_POINTS;

    SW_GO_FOR_EACH_STONE (clash->open, chain, stone)
        first = stone == clash->mistake->move ? first : MIN(first, stone);
    return first < SW_GO_MAX_POINTS ? first : chain;
}

/* A way out is often too wide to read to its end, and then the ownership has to show it. */
static bool is_saved(const SwGoClash *clash, const SwGoList *stones)
{
    SwGoFate fate = read_on(&clash->guarded, stones->points[0], clash->defender).fate;

    return fate == SW_GO_FATE_ALIVE ||
           (fate == SW_GO_FATE_UNKNOWN && sw_go_mean_over(clash->held, stones) > 0);
}

/* The fate of a group is the reason where far more stones go down with these, or where as many are shaken and
 * the better move is nearer to them. */
static bool accounts_for_loss(const SwGoClash *clash, const SwGoList *stones)
{
    int most = 2 * stones->count + STONES_BESIDES, better = clash->mistake->better;
    SwGoList shaken = sw_go_find_victims(clash, SW_GO_SHAKEN, SW_GO_LIKELY);

    return sw_go_matters(clash, stones) && sw_go_find_victims(clash, SWING, 0).count <= most &&
           (shaken.count <= most || sw_go_distance_to(clash->open, better, stones) <=
                                        sw_go_distance_to(clash->open, better, &shaken));
}

static SwFact explain_chain(const SwGoClash *clash, int chain)
{
    const SwGoMistake *mistake = clash->mistake;
    Catch catch = {.stone = old_stone(clash, chain)};
    SwGoList stones = sw_go_chain_list(clash->open, catch.stone);
    bool holds_move = !clash->missed && sw_go_set_has(&stones.set, mistake->move);
    /* Stones that are off the board need no word from the network that they are lost. */
    bool is_taken = sw_go_color(&clash->struck, catch.stone) == SW_GO_EMPTY;

    if ((!is_taken && sw_go_mean_over(clash->fallen, &stones) > -SW_GO_LIKELY) || !find_attack(clash, &catch))
        return (SwFact){0};

    SwGoFactId id = name_catch(clash, &catch, holds_move);
    if (id == SW_GO_FACT_COUNT || (id == SW_GO_FACT_RUNS_IN_LADDER && !sw_go_is_confirmed(mistake)))
        return (SwFact){0};
    /* Running in a ladder is a fault even where the stones were lost anyway. */
    if (id != SW_GO_FACT_RUNS_IN_LADDER &&
        (sw_go_mean_swing(clash, &stones) < SWING || !accounts_for_loss(clash, &stones) ||
         (catch.stone != mistake->move && !is_saved(clash, &stones))))
        return (SwFact){0};

    SwFact fact = sw_go_stones_fact(id, clash->open, &stones);
    sw_go_show_clash(clash, &fact, sw_go_shown_line(clash->open, catch.attack, &catch.caught), NULL);
    return fact;
}

/* Finds the defender's try at saving one of the chains, and returns whether none saves both. */
static bool costs_one_of(const SwGoClash *clash, const int chains[2], SwShownLine *line)
{
    for (int side = 0; side < 2; side++) {
        int escapes[SW_GO_MAX_ESCAPES];

        for (int i = sw_go_ladder_find_escapes(&clash->struck, chains[side], escapes); i-- > 0;) {
            SwGoBoard answered = sw_go_after_move(&clash->struck, escapes[i]);
            SwGoReading other = read_on(&answered, chains[!side], clash->defender);

            if (other.fate != SW_GO_FATE_DEAD)
                return false;
            line->length = 1;
            sw_shown_line_add(line, sw_go_move_to(&answered, escapes[i]));
            if (other.move != SW_GO_PASS)
                sw_shown_line_add(line, sw_go_move_to(&answered, other.move));
        }
    }
    return line->length > 1;
}

static SwFact explain_double_atari(const SwGoClash *clash)
{
    SwShownLine line = sw_go_shown_line(clash->open, clash->attack, NULL);
    SwGoList stones = {0};
    int chains[4];
    int count = 0;
    float swing = 0;

    if (sw_go_color(&clash->struck, clash->attack) != clash->attacker ||
        sw_go_liberties(&clash->struck, clash->attack) < 2)
        return (SwFact){0};
    int adjacent = sw_go_board_adjacent_chains(&clash->struck, clash->attack, clash->defender, chains);
    for (int i = 0; i < adjacent; i++) {
        if (sw_go_liberties(&clash->struck, chains[i]) != 1)
            continue;
        SwGoList chain = sw_go_chain_list(&clash->struck, chains[i]);
        swing = MAX(swing, sw_go_mean_swing(clash, &chain));
        sw_go_list_add_chain(&stones, &clash->struck, chains[i]);
        chains[count++] = chains[i];
    }
    if (count != 2 || swing < SWING || !sw_go_matters(clash, &stones) || !costs_one_of(clash, chains, &line))
        return (SwFact){0};

    SwFact fact =
        sw_go_point_fact(clash->missed ? SW_GO_FACT_MISSES_DOUBLE_ATARI : SW_GO_FACT_ALLOWS_DOUBLE_ATARI,
                         clash->open, clash->attack);
    sw_go_light(&fact, clash->open, &stones);
    sw_go_show_clash(clash, &fact, line, NULL);
    return fact;
}

SwFact sw_go_explain_capture(const SwGoClash *clash)
{
    SwFact largest = explain_double_atari(clash);

    if (largest.kind)
        return largest;
    SW_GO_FOR_EACH_POINT (clash->open, chain) {
        if (sw_go_color(clash->open, chain) != clash->defender || sw_go_chain(clash->open, chain) != chain ||
            sw_go_liberties(clash->open, chain) > RACE_LIBERTIES ||
            sw_go_stones(clash->open, chain) <= largest.numbers[0] ||
            (sw_go_swing(clash, chain) < SWING / 2 &&
             sw_go_chain(clash->open, clash->mistake->move) != chain))
            continue;
        SwFact fact = explain_chain(clash, chain);
        largest = fact.kind ? fact : largest;
    }
    return largest;
}

SwFact sw_go_explain_broken_ladder(const SwGoClash *clash)
{
    const SwGoMistake *mistake = clash->mistake;
    int chains[4];

    if (!clash->missed || mistake->move == SW_GO_PASS || mistake->reply == SW_GO_PASS)
        return (SwFact){0};
    for (int i = sw_go_board_adjacent_chains(mistake->before, mistake->move, clash->defender, chains);
         i-- > 0;) {
        SwShownLine escape = {0};

        if (sw_go_liberties(mistake->before, chains[i]) != 2 ||
            chase(mistake->after, chains[i], &escape) <= LADDER_ATARIS ||
            sw_go_point_from(mistake->after, escape.moves[0].to) != mistake->reply ||
            sw_go_ladder_captures(mistake->before, chains[i], mistake->move) ||
            read_on(&clash->guarded, chains[i], clash->defender).fate == SW_GO_FATE_DEAD)
            continue;

        SwGoList stones = sw_go_chain_list(mistake->before, chains[i]);
        SwFact fact = sw_go_stones_fact(SW_GO_FACT_BROKEN_LADDER, mistake->before, &stones);
        fact.punishment = escape;
        return fact;
    }
    return (SwFact){0};
}
