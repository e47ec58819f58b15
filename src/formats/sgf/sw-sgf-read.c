/* Two passes: a survey that allocates no nodes and finds each game's board, then the trees. */
#include "sw-sgf-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_IDLE_PLIES 1000000

typedef struct {
    SwSpan game, size, variant; /* the first GM, SZ and SWVARIANT; NULL where there is none */
    SwSpan text;
    gsize nodes;
    SwConfig config; /* without a variant in a game that is skipped */
    gboolean variant_given;
} Survey;

typedef struct {
    SwSgfScanner scanner;
    SwRecord *record;
    SwNode *node;
    GPtrArray *forks;  /* the node at which each open variation began */
    GHashTable *kept;  /* the node's kept properties: a name to its values */
    GString *comment;  /* the node's, so far */
    SwPoint origin;    /* the node's SWFROM, which may come before its move */
    guint letters;     /* the node's values of L so far */
    gsize point_count; /* in the whole file */
} Builder;

/* Reads "19", "19:13" or "１９路". */
static gboolean parse_size(SwSpan value, int *width, int *height)
{
    if (g_str_has_prefix(g_utf8_prev_char(value.end), "路"))
        value.end -= strlen("路");
    g_autofree char *text = sw_span_dup_narrow(value);
    g_auto(GStrv) parts = g_strsplit_set(text, ":xX*", 3);
    guint count = g_strv_length(parts);
    double columns = 0, rows = 0;
    if (count < 1 || count > 2 || !sw_number_parse(g_strstrip(parts[0]), &columns) ||
        !sw_number_parse(g_strstrip(parts[count - 1]), &rows))
        return FALSE;
    *width = (int)CLAMP(columns, -1, G_MAXINT);
    *height = (int)CLAMP(rows, -1, G_MAXINT);
    return (*width == columns || *width == G_MAXINT) && (*height == rows || *height == G_MAXINT);
}

/* What GM and the board suggest; sw_sgf_settle_root() may know better once it has seen the moves. */
static const SwVariant *variant_for_game(SwSpan game, int width)
{
    if (!game.start || sw_span_is_any(game, "go|19"))
        return sw_variant_for_sgf(SW_SGF_GO, width);
    if (sw_span_is_any(game, "5|gomoku|renju"))
        return sw_variant_for_sgf(SW_SGF_FIVE, width);
    g_autofree char *digits = sw_span_dup(game);
    guint64 number = 0;
    return g_ascii_string_to_unsigned(digits, 10, 1, G_MAXINT, &number, NULL)
               ? sw_variant_for_sgf((int)number, width)
               : NULL;
}

static gboolean configure(Survey *survey, const SwVariant *variant, int width, int height, GError **error)
{
    survey->config = sw_config_default(variant);
    return !survey->size.start || sw_config_set_size(&survey->config, width, height, error);
}

/* FALSE where the game is skipped. */
static gboolean choose_board(SwReading *reading, Survey *survey)
{
    int width = 0, height = 0;
    g_autoptr(GError) cause = NULL;
    if (!sw_check_node_count(survey->nodes, &cause)) {
        sw_reading_skip(reading, NULL, "%s", cause->message);
        return FALSE;
    }
    if (survey->size.start && !parse_size(survey->size, &width, &height)) {
        sw_reading_skip(reading, survey->size.start, _("“%s” is not a board size"),
                        sw_excerpt(survey->size).text);
        return FALSE;
    }

    GError **refusal = reading->variant_refusal ? NULL : &reading->variant_refusal;
    survey->variant_given =
        reading->options.variant && configure(survey, reading->options.variant, width, height, refusal);
    reading->variant_used |= survey->variant_given;
    if (survey->variant_given)
        return TRUE;

    g_autofree char *name = survey->variant.start ? sw_span_dup(survey->variant) : NULL;
    const SwVariant *variant = name ? sw_variant_find(name, NULL) : variant_for_game(survey->game, width);
    if (!variant && name)
        sw_reading_skip(reading, survey->variant.start,
                        _("This version of Stoneware does not know the variant “%s”"),
                        sw_excerpt(survey->variant).text);
    else if (!variant)
        sw_reading_skip(reading, survey->game.start, _("GM[%s] is not a game that Stoneware plays"),
                        sw_excerpt(survey->game).text);
    else if (!configure(survey, variant, width, height, &cause))
        sw_reading_skip(reading, survey->size.start, "%s", cause->message);
    return variant && !cause;
}

static void note_value(Survey *survey, const SwSgfScanner *scanner)
{
    const char *name = scanner->name->str;
    SwSpan *field = g_str_equal(name, "GM")          ? &survey->game
                    : g_str_equal(name, "SZ")        ? &survey->size
                    : g_str_equal(name, "SWVARIANT") ? &survey->variant
                                                     : NULL;
    if (field && !field->start && sw_span_length(sw_span_trim(scanner->value)) > 0)
        *field = sw_span_trim(scanner->value);
}

static gboolean survey_games(SwReading *reading, GArray *surveys, const char **unclosed_game, GError **error)
{
    g_auto(SwSgfScanner) scanner;
    sw_sgf_scanner_init(&scanner, reading);
    scanner.unclosed_game = *unclosed_game;
    g_array_set_size(surveys, 0);
    gsize values = 0;
    Survey *survey = NULL;
    for (SwSgfToken token = SW_SGF_GAME; token != SW_SGF_END;) {
        token = sw_sgf_scan(&scanner);
        if (survey && (token == SW_SGF_GAME || token == SW_SGF_END))
            survey->text.end = scanner.game_end;
        if (token == SW_SGF_GAME) {
            if (!sw_check_game_count(surveys->len + 1, error))
                return FALSE;
            g_array_set_size(surveys, surveys->len + 1);
            survey = &g_array_index(surveys, Survey, surveys->len - 1);
            survey->text.start = MAX(scanner.game_start, reading->text + 1) - 1;
        } else if (survey && token == SW_SGF_VALUE) {
            note_value(survey, &scanner);
            values++;
        } else if (survey && token == SW_SGF_NODE) {
            survey->nodes++;
        }
    }
    *unclosed_game = scanner.unclosed_game;
    if (values == 0 && scanner.cut_short)
        return sw_reading_refuse(reading, scanner.value.start, error,
                                 _("A “[” is never closed, and nothing comes before it"));
    return TRUE;
}

static gboolean choose_boards(SwReading *reading, GArray *surveys, GError **error)
{
    for (guint i = 0; i < surveys->len; i++) {
        Survey *survey = &g_array_index(surveys, Survey, i);
        if (choose_board(reading, survey))
            reading->nodes += survey->nodes;
        else
            survey->config.variant = NULL;
    }
    return reading->is_counted = sw_check_node_count(reading->nodes, error);
}

static void skip_value(Builder *builder)
{
    SwSgfScanner *scanner = &builder->scanner;
    sw_reading_warn(scanner->reading, builder->record, scanner->value.start,
                    _("%s[%s] is not a point of this board; it was skipped"), scanner->name->str,
                    sw_excerpt(scanner->value).text);
}

/* As it came, but with the backslash that a "]" inside it may have lacked. */
static char *escaped_value(SwSpan value)
{
    GString *text = g_string_sized_new(sw_span_length(value));
    for (const char *at = value.start; at < value.end; at++) {
        if (*at == ']' || *at == '\\')
            g_string_append_c(text, '\\');
        at += *at == '\\' && at + 1 < value.end;
        g_string_append_c(text, *at);
    }
    return g_string_free(text, FALSE);
}

static void keep_value(Builder *builder)
{
    SwContent *content = &builder->node->content;
    const char *name = builder->scanner.name->str;
    SwSpan span = builder->scanner.value;
    char *value = memchr(span.start, ']', sw_span_length(span)) ? escaped_value(span) : sw_span_dup(span);
    GPtrArray *values = g_hash_table_lookup(builder->kept, name);
    if (values) {
        g_ptr_array_add(values, value);
        return;
    }
    sw_content_keep_property(content, name, value);
    g_free(value);
    SwProperty *property =
        &g_array_index(content->extras->unknown, SwProperty, content->extras->unknown->len - 1);
    g_hash_table_insert(builder->kept, property->name, property->values);
}

static gboolean parse_move(const SwConfig *config, SwSpan value, SwMove *move)
{
    *move = SW_PASS;
    gsize length = sw_span_length(value);
    if (length == 0 || sw_span_is(value, "pass") ||
        (sw_span_is(value, "tt") && (config->width <= 19 || config->height <= 19)))
        return TRUE;
    /* SGF never said how a jump is written, so both natural ways are read. */
    if (config->variant->moves_have_origin && (length == 4 || (length == 5 && value.start[2] == ':')) &&
        g_ascii_isalpha(value.start[0]) && g_ascii_isalpha(value.start[1]) && g_ascii_isalpha(value.end[-2]))
        return sw_sgf_point(config, (SwSpan){value.start, value.start + 2}, &move->from) &&
               sw_sgf_point(config, (SwSpan){value.end - 2, value.end}, &move->to);
    return sw_sgf_point(config, value, &move->to);
}

/* A line end in the middle of a point, from a mail program, or a point as people write it. */
static gboolean mend_move(const SwConfig *config, SwSpan value, SwMove *move)
{
    char text[16] = "";
    gsize length = 0;
    for (const char *at = value.start; at < value.end; at++) {
        if (length == sizeof text - 1 || (guchar)*at >= 0x80)
            return FALSE;
        if (!g_ascii_isspace(*at) && *at != '\\')
            text[length++] = *at;
    }
    return parse_move(config, (SwSpan){text, text + length}, move) || sw_move_parse(config, text, move);
}

static void read_move(Builder *builder, SwColor color)
{
    SwSgfScanner *scanner = &builder->scanner;
    const SwConfig *config = &builder->record->config;
    SwSpan value = sw_span_trim(scanner->value);
    SwMove move;
    gboolean proper = parse_move(config, value, &move);
    if (!proper && !mend_move(config, value, &move)) {
        skip_value(builder);
        return;
    }
    /* In SGF a capital is a line beyond the 26th. */
    if (!proper ||
        (!sw_move_is_pass(move) && (g_ascii_isupper(value.start[0]) || g_ascii_isupper(value.start[1]))))
        sw_reading_warn(scanner->reading, builder->record, value.start,
                        _("%s[%s] is not how SGF writes a point; it was read as %s"), scanner->name->str,
                        sw_excerpt(value).text, sw_move_print(config, move).text);
    builder->node->content.mover = color;
    builder->node->content.move = move;
}

typedef void (*PointFunc)(SwContent *content, SwPoint point, guint kind);

static void add_stone(SwContent *content, SwPoint point, guint color)
{
    sw_content_place(content, point, (SwColor)color);
}

static void add_mark(SwContent *content, SwPoint point, guint kind)
{
    sw_content_add_mark(content, point, (SwMarkKind)kind, NULL);
}

static void add_dead(SwContent *content, SwPoint point, guint unused)
{
    sw_point_set_add(content->extras->dead, point);
}

/* A point, or a rectangle between two corners. */
static void read_points(Builder *builder, PointFunc add, guint kind)
{
    const SwConfig *config = &builder->record->config;
    SwPoint a = 0, b = 0;
    if (sw_span_length(sw_span_trim(builder->scanner.value)) == 0)
        return;
    if (!sw_sgf_point_pair(config, builder->scanner.value, &a, &b)) {
        skip_value(builder);
        return;
    }
    int left = MIN(sw_point_column(a), sw_point_column(b)),
        right = MAX(sw_point_column(a), sw_point_column(b));
    for (int row = sw_point_row(MIN(a, b)); row <= sw_point_row(MAX(a, b)); row++)
        for (int column = left; column <= right; column++, builder->point_count++)
            add(&builder->node->content, sw_point(column, row), kind);
}

static void read_label(Builder *builder)
{
    SwSpan place, label;
    SwPoint point = 0;
    sw_sgf_split(builder->scanner.value, &place, &label);
    if (sw_sgf_point(&builder->record->config, place, &point)) {
        g_autofree char *text = g_strdelimit(sw_sgf_text(label), "\n", ' ');
        sw_content_add_mark(&builder->node->content, point, SW_MARK_LABEL, text);
    } else if (sw_span_length(builder->scanner.value) > 0) {
        skip_value(builder);
    }
}

/* FF[1]'s L puts the letters a, b, c and so on at its points, and its M a mark. */
static gboolean read_old_mark(Builder *builder, gboolean is_letter)
{
    SwPoint point = 0;
    if (!sw_sgf_point(&builder->record->config, builder->scanner.value, &point))
        return FALSE;
    char letter[] = {(char)('a' + builder->letters % 26), '\0'};
    builder->letters += is_letter;
    sw_content_add_mark(&builder->node->content, point, is_letter ? SW_MARK_LABEL : SW_MARK_CROSS,
                        is_letter ? letter : NULL);
    return TRUE;
}

static void read_comment(Builder *builder)
{
    g_autofree char *text = sw_sgf_text(builder->scanner.value);
    if (builder->comment->len > 0 && *text)
        g_string_append_c(builder->comment, '\n');
    g_string_append(builder->comment, text);
}

static gboolean read_side(SwContent *content, SwSpan value)
{
    if (sw_span_is(value, "B") || sw_span_is(value, "1") || sw_span_is(value, "black"))
        content->to_move = SW_BLACK;
    else if (sw_span_is(value, "W") || sw_span_is(value, "2") || sw_span_is(value, "white"))
        content->to_move = SW_WHITE;
    else
        return FALSE;
    return TRUE;
}

/* The first one given counts. One inside a variation may hold for that alone, so it also stays there. */
static gboolean read_info(Builder *builder, SwInfo field)
{
    SwRecord *record = builder->record;
    g_autofree char *text = g_strstrip(sw_sgf_text(builder->scanner.value));
    gboolean is_first = !record->info[field];
    if (is_first)
        sw_record_set_info(record, field, text);
    return !*text || (builder->forks->len == 0 && is_first);
}

static gboolean read_private(Builder *builder, const char *name, SwSpan value)
{
    SwContent *content = &builder->node->content;
    if (g_str_equal(name, "SWFROM")) {
        if (!builder->record->config.variant->moves_have_origin)
            return FALSE;
        if (!sw_sgf_point(&builder->record->config, value, &builder->origin))
            skip_value(builder);
        return TRUE;
    }
    if (g_str_equal(name, "SWDEAD")) {
        if (!content->extras->dead)
            sw_content_extras(content)->dead = g_new0(SwPointSet, 1);
        read_points(builder, add_dead, 0);
        return TRUE;
    }
    if (g_str_equal(name, "SWIDLE")) {
        g_autofree char *text = sw_span_dup(value);
        guint64 plies = 0;
        if (!g_ascii_string_to_unsigned(text, 10, 0, MAX_IDLE_PLIES, &plies, NULL))
            return FALSE;
        sw_content_extras(content)->idle_plies = (guint)plies;
        return TRUE;
    }
    SwDecision decision;
    if (!g_str_equal(name, "SWCHOICE") || !sw_sgf_decision(&builder->record->config, value, &decision) ||
        decision.choice == SW_CHOICE_NONE)
        return FALSE;
    content->choice = decision.choice;
    content->argument = decision.argument;
    return TRUE;
}

static int find_name(const char *const *names, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (names[i][0] == name[0] && g_str_equal(names[i], name))
            return i;
    return -1;
}

/* FALSE where the value is to be kept as it came. */
static gboolean interpret_value(Builder *builder)
{
    const char *name = builder->scanner.name->str;
    int index = 0;
    if (g_str_equal(name, "B") || g_str_equal(name, "W"))
        read_move(builder, *name == 'B' ? SW_BLACK : SW_WHITE);
    else if (g_str_equal(name, "C"))
        read_comment(builder);
    else if (g_str_equal(name, "LB"))
        read_label(builder);
    else if (g_str_equal(name, "L") || g_str_equal(name, "M"))
        return read_old_mark(builder, *name == 'L');
    else if ((index = find_name(sw_sgf_setup_names, SW_GAP + 1, name)) >= 0)
        read_points(builder, add_stone, (guint)index);
    else if ((index = find_name(sw_sgf_mark_names, SW_MARK_LABEL, name)) >= 0)
        read_points(builder, add_mark, (guint)index);
    else if ((index = find_name(sw_sgf_info_names, SW_INFO_COUNT, name)) >= 0)
        return read_info(builder, (SwInfo)index);
    else if (g_str_equal(name, "PL"))
        return read_side(&builder->node->content, sw_span_trim(builder->scanner.value));
    else
        return read_private(builder, name, sw_span_trim(builder->scanner.value));
    return TRUE;
}

/* A node has each of these once, so an unreadable value is kept only while nothing takes its place. */
static void drop_superseded(SwContent *content)
{
    if (content->to_move != SW_EMPTY)
        sw_sgf_drop(content, "PL");
    if (content->extras->idle_plies > 0)
        sw_sgf_drop(content, "SWIDLE");
    if (content->choice != SW_CHOICE_NONE)
        sw_sgf_drop(content, "SWCHOICE");
}

static void finish_node(Builder *builder)
{
    SwContent *content = &builder->node->content;
    if (builder->comment->len > 0)
        sw_content_extras(content)->comment = g_strdup(builder->comment->str);
    if (builder->origin != SW_NO_POINT && content->mover != SW_EMPTY && !sw_move_is_pass(content->move))
        content->move.from = builder->origin;
    builder->origin = SW_NO_POINT;
    builder->letters = 0;
    g_string_truncate(builder->comment, 0);
    if (g_hash_table_size(builder->kept) > 0) {
        g_hash_table_remove_all(builder->kept);
        sw_sgf_read_clocks(content);
        drop_superseded(content);
        sw_sgf_read_review(builder->node, &builder->record->config);
    }
}

/* Reads from just after a game's SW_SGF_GAME to the next game's, or to the end. */
static gboolean build_tree(Builder *builder, GError **error)
{
    sw_sgf_scan(&builder->scanner);
    builder->node = builder->record->root;
    g_ptr_array_set_size(builder->forks, 0);

    for (;;) {
        SwSgfToken token = sw_sgf_scan(&builder->scanner);
        if (token == SW_SGF_VALUE) {
            if (!interpret_value(builder))
                keep_value(builder);
            if (!sw_check_point_count(builder->point_count, error))
                return FALSE;
            continue;
        }
        finish_node(builder);
        if (token == SW_SGF_OPEN) {
            g_ptr_array_add(builder->forks, builder->node);
        } else if (token == SW_SGF_CLOSE) {
            builder->node = g_ptr_array_steal_index(builder->forks, builder->forks->len - 1);
        } else if (token == SW_SGF_NODE) {
            SwNode *child = sw_node_new();
            sw_node_insert(builder->node, child, NULL);
            builder->node = child;
        } else {
            return TRUE;
        }
    }
}

static void skip_tree(SwSgfScanner *scanner)
{
    scanner->record = NULL;
    for (SwSgfToken token = SW_SGF_NODE; token != SW_SGF_GAME && token != SW_SGF_END;)
        token = sw_sgf_scan(scanner);
}

/* What comes before the first game of ours goes with that, and all else with the game that it follows. */
static void keep_asides(SwReading *reading, GArray *surveys)
{
    const char *at = reading->text;
    guint passed = 0;
    for (guint i = 0; i <= surveys->len; i++) {
        SwRecord *record = reading->records->pdata[MAX(passed, 1) - 1];
        const Survey *survey = i < surveys->len ? &g_array_index(surveys, Survey, i) : NULL;
        sw_sgf_keep_aside(record, survey ? (SwSpan){at, survey->text.start} : sw_span_of(at), FALSE,
                          passed > 0);
        if (!survey)
            break;
        if (survey->config.variant)
            passed++;
        else
            sw_sgf_keep_aside(record, survey->text, TRUE, passed > 0);
        at = survey->text.end;
    }
}

gboolean sw_sgf_read(SwReading *reading, const char *start, GError **error)
{
    g_autoptr(GArray) surveys = g_array_new(FALSE, TRUE, sizeof(Survey));
    const char *unclosed_game = NULL;
    if (!survey_games(reading, surveys, &unclosed_game, error) ||
        (unclosed_game && !survey_games(reading, surveys, &unclosed_game, error)) ||
        !choose_boards(reading, surveys, error))
        return FALSE;

    g_autoptr(GPtrArray) forks = g_ptr_array_new();
    g_autoptr(GHashTable) kept = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) comment = g_string_new(NULL);
    Builder builder = {.forks = forks, .kept = kept, .comment = comment, .origin = SW_NO_POINT};
    sw_sgf_scanner_init(&builder.scanner, reading);
    builder.scanner.unclosed_game = unclosed_game;
    sw_sgf_scan(&builder.scanner);

    gboolean whole = TRUE;
    for (guint i = 0; whole && reading->nodes > 0 && i < surveys->len; i++) {
        const Survey *survey = &g_array_index(surveys, Survey, i);
        if (!survey->config.variant) {
            skip_tree(&builder.scanner);
            continue;
        }
        builder.record = builder.scanner.record = sw_record_new(&survey->config);
        g_ptr_array_add(reading->records, builder.record);
        whole = !g_cancellable_set_error_if_cancelled(reading->options.cancellable, error) &&
                build_tree(&builder, error);
        if (whole)
            sw_sgf_settle_root(builder.record, survey->variant_given);
        drop_superseded(&builder.record->root->content);
        const SwReadOptions *options = &reading->options;
        if (whole && options->keep && !options->keep(builder.record, options->keep_data) &&
            reading->records->len > 1) {
            builder.scanner.record = NULL;
            g_ptr_array_remove_index(reading->records, reading->records->len - 1);
        }
    }
    sw_sgf_scanner_clear(&builder.scanner);
    if (whole && reading->records->len > 0 && !reading->options.keep)
        keep_asides(reading, surveys);
    return whole;
}
