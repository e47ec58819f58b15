/* Self-play. */
#include "sw-train.h"

#include "sw-ataxx-order.h"
#include "sw-ataxx-rules.h"

#define POSITIONS_PER_WRITE 65536
#define MOST_PLIES 600
#define RANDOM_MOVE_SHARE 0.04
#define GAPS_SHARE 0.15
/* Most games stop once this many evaluations in a row are beyond this size, to spend the time on open ones.
 */
#define DECIDED_PLIES 4
#define DECIDED_EVAL (4 * SW_ATAXX_LOGIT)
#define DECIDED_SHARE 0.85
/* The network does not see the idle plies, so it learns nothing from games that near the draw. */
#define MOST_IDLE_PLIES 24

typedef struct {
    const SwJob *job;
    SwAtaxxWorker worker;
    SwTable table;
    SwRandom *random;
    gboolean play_out;
    SwSample samples[MOST_PLIES];
    gboolean strayed[MOST_PLIES]; /* the move played was not the best */
    guint count;
} Player;

SwAtaxxMove sw_train_random_move(const SwAtaxxNet *net, const SwAtaxxBoard *board, SwRandom *random)
{
    SwAtaxxOrder order;
    sw_ataxx_order_afresh(&order, net, board);
    guint among = sw_random_below(random, 4) ? MIN(order.count, 8) : order.count;
    guint32 key = G_MAXUINT32;
    for (guint steps = 1 + sw_random_below(random, among); steps > 0; steps--)
        key = sw_ataxx_order_next(&order, key);
    return sw_ataxx_key_move(key);
}

static SwAtaxxBoard random_opening(Player *player)
{
    SwRandom *random = player->random;
    gboolean jumps = player->job->jumps;
    SwAtaxxBoard board = sw_ataxx_start(jumps, SW_ATAXX_GAPS_NONE);
    if (sw_random_unit(random) < GAPS_SHARE) {
        SwAtaxxGaps layout = (SwAtaxxGaps)sw_random_below(random, SW_ATAXX_GAPS_COUNT);
        board = sw_ataxx_start(jumps, layout);
        /* In place of no layout, one that a file or the editor might bring. */
        for (guint i = 0; layout == SW_ATAXX_GAPS_NONE && i < 6; i++)
            board.empty &= ~sw_ataxx_bit(sw_random_below(random, SW_ATAXX_CELLS));
    }
    for (guint plies = 2 + sw_random_below(random, 12); plies > 0 && !sw_ataxx_is_over(&board); plies--)
        board = sw_ataxx_after(&board, sw_train_random_move(player->worker.net, &board, random));
    return board;
}

/* Without jumps the last moves are solved for the margin, which is steady enough to be learned. */
static float eval_of_lead(const Player *player, int lead)
{
    float size = player->job->jumps ? 5 + (float)ABS(lead) / 8 : 0.5F + (float)ABS(lead) / 6;
    return lead == 0 ? 0 : copysignf(size, (float)lead) * SW_ATAXX_LOGIT;
}

static SwSample think(Player *player, const SwAtaxxBoard *board)
{
    SwAtaxxWorker *worker = &player->worker;
    worker->base = sw_worker_alone(G_MAXUINT64);
    int score = sw_ataxx_search(worker, board, player->job->depth, 0, -SW_SCORE_INFINITE, SW_SCORE_INFINITE);
    if (sw_ataxx_is_proof(score))
        score = (int)eval_of_lead(player,
                                  score > 0 ? sw_ataxx_proof_margin(score) : -sw_ataxx_proof_margin(score));
    return (SwSample){board->own, board->other, board->empty, (gint16)score, .best = worker->lines[0][0]};
}

/* Carries values back from the end, as far as each random move. */
static void set_targets(Player *player, const SwAtaxxBoard *end)
{
    gboolean played_out = sw_ataxx_is_over(end);
    int lead = sw_ataxx_is_counted(end) ? sw_ataxx_lead(end) : 0;
    float lambda = (float)player->job->lambda;
    float later = sw_train_chance(eval_of_lead(player, lead));
    for (guint i = player->count; i-- > 0;) {
        SwSample *sample = &player->samples[i];
        float own = sw_train_chance(sample->searched);
        gboolean follows = !player->strayed[i] && (i + 1 < player->count || played_out);
        later = follows ? (1 - lambda) * own + lambda * (1 - later) : own;
        float bounded = CLAMP(later, 1e-5F, 1 - 1e-5F);
        sample->target = (gint16)lroundf(logf(bounded / (1 - bounded)) * SW_ATAXX_LOGIT);
        lead = -lead;
        played_out = played_out && !player->strayed[i];
        sample->played_out = (guint8)played_out;
        sample->final_lead = (gint8)(played_out ? lead : 0);
    }
}

static void play_game(Player *player)
{
    gboolean play_out = player->play_out;
    gboolean stops_early = !play_out && sw_random_unit(player->random) < DECIDED_SHARE;
    SwAtaxxBoard board = random_opening(player);
    player->worker.seed = sw_random_next(player->random);
    player->count = 0;
    memset(player->worker.history, 0, sizeof player->worker.history);
    sw_table_prepare(&player->table, &(SwLimits){.nodes = 1});
    for (guint decided = 0; !sw_ataxx_is_over(&board) && player->count < MOST_PLIES &&
                            (play_out || board.idle_plies <= MOST_IDLE_PLIES) &&
                            !(stops_early && decided >= DECIDED_PLIES);) {
        SwSample sample = think(player, &board);
        gboolean strays = !play_out && sw_random_unit(player->random) < RANDOM_MOVE_SHARE;
        SwAtaxxMove move =
            strays ? sw_train_random_move(player->worker.net, &board, player->random) : sample.best;
        player->strayed[player->count] = move != sample.best;
        player->samples[player->count++] = sample;
        decided = ABS(sample.searched) > DECIDED_EVAL ? decided + 1 : 0;
        board = sw_ataxx_after(&board, move);
    }
    set_targets(player, &board);
}

GArray *sw_train_play(const SwJob *job, const SwAtaxxNet *net, guint count, gboolean play_out,
                      SwRandom *random)
{
    g_autofree Player *player = g_new0(Player, 1);
    player->job = job;
    player->random = random;
    player->play_out = play_out;
    player->worker.narrow = TRUE;
    player->worker.net = net;
    player->worker.table = &player->table;
    player->worker.tuning = &sw_ataxx_usual_tuning;

    GArray *samples = g_array_sized_new(FALSE, FALSE, sizeof(SwSample), count + MOST_PLIES);
    while (samples->len < count) {
        play_game(player);
        g_array_append_vals(samples, player->samples, player->count);
    }
    sw_table_clear(&player->table);
    return samples;
}

SwAtaxxNet *sw_train_plain_net(const SwAtaxxWeights *weights)
{
    SwAtaxxNet *net = sw_ataxx_net_new(weights);
    for (guint phase = 0; phase < SW_ATAXX_PHASES; phase++)
        net->calibration.stretches[phase] = SW_ATAXX_ONE;
    return net;
}

gboolean sw_train_gather(const SwJob *job, GError **error)
{
    g_autofree SwAtaxxWeights *weights = sw_train_read_weights(job->weights_path, job->jumps, error);
    if (!weights)
        return FALSE;
    g_autoptr(SwAtaxxNet) net = sw_train_plain_net(weights);
    g_autoptr(GFile) file = g_file_new_for_path(job->output_path);
    g_autoptr(GFileOutputStream) output = g_file_create(file, G_FILE_CREATE_NONE, NULL, error);
    SwRandom random = {sw_mix(job->seed)};
    for (gint64 left = job->count; output && left > 0;) {
        g_autoptr(GArray) samples =
            sw_train_play(job, net, (guint)MIN(left, POSITIONS_PER_WRITE), FALSE, &random);
        if (!g_output_stream_write_all(G_OUTPUT_STREAM(output), samples->data,
                                       samples->len * sizeof(SwSample), NULL, NULL, error))
            return FALSE;
        left -= samples->len;
    }
    return output && g_output_stream_close(G_OUTPUT_STREAM(output), NULL, error);
}
