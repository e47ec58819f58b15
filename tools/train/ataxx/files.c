/* Files of weights, and of samples. Those lie one after another, in this machine's byte order. */
#include "sw-train.h"

#include "sw-error.h"

SwAtaxxWeights *sw_train_read_weights(const char *path, gboolean jumps, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return sw_ataxx_weights_read(file, jumps, error);
}

gboolean sw_train_write_weights(const SwJob *job, const SwAtaxxWeights *weights, GError **error)
{
    g_autoptr(GBytes) file = sw_ataxx_weights_seal(weights, job->jumps);
    return g_file_set_contents(job->weights_path, g_bytes_get_data(file, NULL),
                               (gssize)g_bytes_get_size(file), error);
}

static gboolean is_sound(const SwSample *sample, gboolean jumps)
{
    SwAtaxxBoard board = sw_train_board(sample, jumps);
    return !(board.own & board.other) && !((board.own | board.other) & board.empty) &&
           !((board.own | board.other | board.empty) & ~sw_ataxx_cells(jumps)) && !sw_ataxx_is_over(&board) &&
           (sw_ataxx_targets(&board, board.own) ? sw_ataxx_is_playable(&board, sample->best)
                                                : sample->best == SW_ATAXX_PASS) &&
           (jumps || !sw_ataxx_is_jump(sample->best));
}

gboolean sw_train_read_samples(const char *path, gboolean jumps, GArray *samples, GError **error)
{
    g_autofree char *bytes = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &bytes, &size, error))
        return FALSE;
    /* A run that was cut off may have left part of a sample at the end. */
    guint first = samples->len;
    g_array_append_vals(samples, bytes, size / sizeof(SwSample));
    for (guint i = first; i < samples->len; i++) {
        if (!is_sound(&g_array_index(samples, SwSample, i), jumps)) {
            g_set_error(error, SW_ERROR, SW_ERROR_BAD_VALUE,
                        "%s: position %u is damaged, or of another variant", path, i - first + 1);
            return FALSE;
        }
    }
    return TRUE;
}
