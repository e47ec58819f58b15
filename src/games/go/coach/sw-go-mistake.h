/* A mistake as the reasons read it: two lines of play, and who owns what in each. */
#pragma once

#include "sw-go-facts.h"
#include "sw-go-network.h"
#include "sw-go-reading.h"
#include "sw-go-rules.h"

/* Ownership runs from -1 to 1. */
#define SW_GO_LIKELY 0.3F
#define SW_GO_SURE 0.8F
/* Its change from comfortable to hard pressed. */
#define SW_GO_SHAKEN 0.45F
/* In points: less than the first is within an engine's error, and less than the second too unsure to explain.
 */
#define SW_GO_SMALLEST_LOSS 1.5
#define SW_GO_CLEAR_LOSS 3
/* Below these, a reason that is read out and one that is not are several times as likely to be false alarms.
 */
#define SW_GO_SURE_READ_LOSS 5
#define SW_GO_SURE_LOSS 6

/* What the built-in network expects, from the mover's side. */
typedef struct {
    double score;
    float ownership[SW_GO_MAX_POINTS];
    float policy[SW_GO_MAX_POINTS];
} SwGoProspect;

typedef struct {
    const SwGoBoard *before, *after;
    SwGoBoard instead; /* after the better move */
    int color;
    int move, better;
    int previous; /* the move before; a pass where it is not known */
    int reply;    /* an answer that punishes the move */
    double loss;  /* in points, by the engine if it counts them */
    /* The ownership with the better move and with this one, by point and from the mover's side. */
    float hoped[SW_GO_MAX_POINTS], left[SW_GO_MAX_POINTS];

    /* The network's own view of the two lines, which is a second opinion on the engine's. */
    SwGoNetwork *network;
    SwGoProspect after_outlook;
    double better_score, played_score, pass_score;
    double nearby_score; /* of its choice beside the move played; not in a decided game */
} SwGoMistake;

/* NULL unless the analysis has a best move, and the rules allow it. */
const SwCandidate *sw_go_best_of(const SwAnalysis *analysis, const SwPosition *position);

/* The network supplies what the analyses lack. Returns false where nothing was lost, or can be compared. */
bool sw_go_mistake_init(SwGoMistake *mistake, const SwMistake *source);
void sw_go_mistake_clear(SwGoMistake *mistake);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwGoMistake, sw_go_mistake_clear)

/* Where the reply is far from the better move, puts in its place one beside it that also punishes the move.
 * That shows what the better move was for. Returns whether there is one. */
bool sw_go_mistake_answer_locally(SwGoMistake *mistake);

/* A search tends to overrate a loss, and the network alone to underrate it. */
static inline double sw_go_likely_loss(const SwGoMistake *mistake)
{
    return (mistake->loss + MAX(mistake->better_score - mistake->played_score, 0)) / 2;
}

/* A judgement needs a clear loss and a second sign of it: it stays clear with the network's view, or the
 * searches before and after the move want the same point. */
static inline bool sw_go_is_confirmed(const SwGoMistake *mistake)
{
    return mistake->loss >= SW_GO_CLEAR_LOSS &&
           (sw_go_likely_loss(mistake) >= SW_GO_CLEAR_LOSS || mistake->reply == mistake->better);
}

static inline float sw_go_lost_at(const SwGoMistake *mistake, int point)
{
    return mistake->hoped[point] - mistake->left[point];
}

/* In king's moves. A pass is far from everything. */
int sw_go_distance(const SwGoBoard *board, int a, int b);
int sw_go_distance_to(const SwGoBoard *board, int point, const SwGoList *points);
float sw_go_mean_over(const float *ownership, const SwGoList *points);
SwGoList sw_go_chain_list(const SwGoBoard *board, int stone);
/* The stones among `candidates` that hang together with this one, by jumps that no enemy stone blocks. */
SwGoList sw_go_cluster(const SwGoBoard *board, int stone, const SwGoSet *candidates);

SwFact sw_go_point_fact(SwGoFactId id, const SwGoBoard *board, int point);
/* Names the better move, and starts its line. */
SwFact sw_go_better_fact(SwGoFactId id, const SwGoMistake *mistake);
/* Counts the stones, and names the first. */
SwFact sw_go_stones_fact(SwGoFactId id, const SwGoBoard *board, const SwGoList *stones);
/* Adds as many of the points as fit, those nearest to the fact's first point before the others. */
void sw_go_light(SwFact *fact, const SwGoBoard *board, const SwGoList *points);
/* A move, and then the line of a reading that follows it, if there is one. */
SwShownLine sw_go_shown_line(const SwGoBoard *board, int move, const SwGoReading *then);
