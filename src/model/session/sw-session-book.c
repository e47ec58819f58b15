/* The player's own opening book. */
#include "sw-file.h"
#include "sw-paths.h"
#include "sw-review-tree.h"
#include "sw-session-private.h"
#include "sw-sgf.h"
#include "sw-write.h"

#include <glib/gi18n.h>

typedef struct {
    SwSession *session;
    SwConfig config;
    guint request;
    GPtrArray *lines; /* of SwRecord, to add; NULL to show the book */
} Errand;

/* The first is under way. All windows share the books, so they share this too. */
static GQueue errands;

static void free_errand(Errand *errand)
{
    g_object_unref(errand->session);
    g_clear_pointer(&errand->lines, g_ptr_array_unref);
    g_free(errand);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Errand, free_errand)

static GFile *find_own_book(const SwConfig *config)
{
    g_autoptr(GFile) folder = sw_library_folder();
    g_autofree char *name =
        g_strdup_printf("book-%s-%dx%d.sgf", config->variant->name, config->width, config->height);
    return g_file_get_child(folder, name);
}

static GBytes *write_empty_book(const SwConfig *config)
{
    SwConfig plain = sw_config_default(config->variant);
    sw_config_set_size(&plain, config->width, config->height, NULL);
    g_autoptr(SwRecord) settled = sw_record_new_game(&plain);
    g_autoptr(SwPosition) start = sw_position_new_start(&settled->config);
    g_autoptr(SwRecord) book = sw_record_new_from_position(start);
    sw_record_set_info(book, SW_INFO_TITLE, _("My Opening Book"));
    sw_content_keep_property(&book->root->content, SW_SGF_BOOK, "1");
    return sw_sgf_write_game(book);
}

static void start_errand(Errand *errand);

/* Takes the errand. There is either a book or an error. */
static void finish_errand(gpointer data, SwDocument *book, const GError *error)
{
    g_autoptr(Errand) errand = data;
    SwSession *self = errand->session;
    if (!book)
        g_signal_emit_by_name(self, "failed", _("Could Not Open Your Book"), error->message);
    else if (!errand->lines && self->requests == errand->request)
        sw_session_show_document(self, book, 0);
    else if (errand->lines)
        g_signal_emit_by_name(self, "message",
                              sw_game_merge(sw_document_get_game(book, 0), errand->lines) > 0
                                  ? _("The line is in your book")
                                  : _("Your book starts from another position"),
                              NULL);
    g_queue_pop_head(&errands);
    if (errands.head)
        start_errand(errands.head->data);
}

static void on_book_opened(GObject *workspace, GAsyncResult *result, gpointer errand)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SwDocument) book = sw_workspace_open_finish(SW_WORKSPACE(workspace), result, &error);
    finish_errand(errand, book, error);
}

static void create_book(GTask *task, gpointer file, gpointer bytes, GCancellable *cancellable)
{
    GError *error = NULL;
    if (g_file_query_exists(file, NULL) ||
        (sw_make_parent_folder(file, &error) && sw_file_create(file, bytes, &error)))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_book_there(GObject *file, GAsyncResult *result, gpointer data)
{
    Errand *errand = data;
    g_autoptr(GError) error = NULL;
    SwWorkspace *workspace = errand->session->workspace;
    if (g_task_propagate_boolean(G_TASK(result), &error) ||
        g_error_matches(error, G_IO_ERROR, G_IO_ERROR_EXISTS)) {
        g_signal_emit_by_name(workspace, "library-changed", file);
        sw_workspace_open_async(workspace, G_FILE(file), NULL, on_book_opened, errand);
    } else {
        finish_errand(errand, NULL, error);
    }
}

static void start_errand(Errand *errand)
{
    g_autoptr(GFile) file = find_own_book(&errand->config);
    g_autoptr(GTask) task = g_task_new(file, NULL, on_book_there, errand);
    g_task_set_source_tag(task, start_errand);
    g_task_set_task_data(task, write_empty_book(&errand->config), (GDestroyNotify)g_bytes_unref);
    g_task_run_in_thread(task, create_book);
}

/* Takes the lines. Errands run one at a time, so that each finds what those before it have added. */
static void go_to_book(SwSession *self, GPtrArray *lines)
{
    Errand errand = {g_object_ref(self), *sw_game_get_config(self->game), lines ? 0 : ++self->requests,
                     lines};
    g_queue_push_tail(&errands, g_memdup2(&errand, sizeof errand));
    if (errands.length == 1)
        start_errand(errands.head->data);
}

static gboolean is_elsewhere(SwSession *self)
{
    g_autoptr(GFile) book = find_own_book(sw_game_get_config(self->game));
    return !g_file_equal(book, sw_document_get_file(self->document));
}

static void open_book(SwSession *self)
{
    go_to_book(self, NULL);
}

static gboolean can_add_line(SwSession *self)
{
    return sw_game_get_cursor(self->game)->parent && is_elsewhere(self);
}

/* In a line without forks. */
static void drop_child(SwNode *node)
{
    SwNode *child = node->first_child, *rest = child->first_child;
    if (rest) {
        sw_node_unlink(rest);
        sw_node_insert(node, rest, NULL);
    }
    sw_node_free(child);
}

/* A book takes the moves, and what is said and marked along them. The root's words and the swaps are about
 * the game. */
static void add_line(SwSession *self)
{
    SwRecord *line = sw_record_copy_line(sw_game_get_record(self->game), sw_game_get_cursor(self->game));
    sw_record_remove_review(line);
    g_clear_pointer(&sw_content_extras(&line->root->content)->comment, g_free);
    for (SwNode *node = line->root; node; node = node->first_child) {
        memset(sw_content_extras(&node->content)->clocks, 0, sizeof sw_no_extras.clocks);
        while (node->first_child && node->first_child->content.choice >= SW_CHOICE_TAKE_BLACK)
            drop_child(node);
    }
    GPtrArray *lines = g_ptr_array_new_with_free_func((GDestroyNotify)sw_record_free);
    g_ptr_array_add(lines, line);
    go_to_book(self, lines);
}

const SwSessionAction sw_session_book_actions[] = {
    {"open-book", SW_MODES_OF_RECORD, is_elsewhere, open_book},
    {"add-to-book", SW_MODES_OF_RECORD, can_add_line, add_line},
    {NULL},
};
