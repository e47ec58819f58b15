#include "sw-sgf-annotation.h"

#include "sw-sgf-private.h"

#include <glib/gi18n.h>

#define HIGHEST_NUMBER 1000000
/* FG's flags for "as the program likes". */
#define USUAL_FIGURE "32768"

static const char *const text_names[SW_TEXT_COUNT] = {"N",  "FG", "BT", "WT", "ON",
                                                      "AN", "US", "SO", "CP", "GC"};

/* An emphatic one follows its plain form. */
const SwOpinion sw_opinions[] = {
    {SW_TOPIC_MOVE, "TE", "1", N_("A good move"), "!"},
    {SW_TOPIC_MOVE, "TE", "2", N_("A very good move"), "!!"},
    {SW_TOPIC_MOVE, "IT", "", N_("An interesting move"), "!?"},
    {SW_TOPIC_MOVE, "DO", "", N_("A doubtful move"), "?!"},
    {SW_TOPIC_MOVE, "BM", "1", N_("A bad move"), "?"},
    {SW_TOPIC_MOVE, "BM", "2", N_("A very bad move"), "??"},
    {SW_TOPIC_POSITION, "GB", "1", N_("Good for Black")},
    {SW_TOPIC_POSITION, "GB", "2", N_("Very good for Black")},
    {SW_TOPIC_POSITION, "GW", "1", N_("Good for White")},
    {SW_TOPIC_POSITION, "GW", "2", N_("Very good for White")},
    {SW_TOPIC_POSITION, "DM", "1", N_("An even position")},
    {SW_TOPIC_POSITION, "UC", "1", N_("An unclear position")},
    {SW_TOPIC_HOTSPOT, "HO", "1", N_("A key moment")},
    {0},
};

char *sw_content_dup_text(const SwContent *content, SwText kind)
{
    const char *value = sw_content_find_kept(content, text_names[kind]);
    if (!value)
        return NULL;
    SwSpan flags, span = sw_span_of(value);
    if (kind == SW_TEXT_FIGURE)
        sw_sgf_split(span, &flags, &span);
    g_autofree char *text = g_strstrip(sw_sgf_text(span));
    if (kind != SW_TEXT_GAME_COMMENT)
        g_strdelimit(text, "\n", ' ');
    return *text || kind == SW_TEXT_FIGURE ? g_steal_pointer(&text) : NULL;
}

void sw_content_set_text(SwContent *content, SwText kind, const char *text)
{
    g_autofree char *present = sw_content_dup_text(content, kind);
    if (g_strcmp0(present, text) == 0)
        return;
    sw_sgf_drop(content, text_names[kind]);
    if (!text || (!*text && kind != SW_TEXT_FIGURE))
        return;
    g_autofree char *value = g_strconcat(kind == SW_TEXT_FIGURE && *text ? USUAL_FIGURE ":" : "", text, NULL);
    sw_sgf_keep_text(content, text_names[kind], value);
}

const SwOpinion *sw_content_find_opinion(const SwContent *content, SwOpinionTopic topic)
{
    /* Some servers give a root's TE to the event. */
    if (!content->extras->unknown || (topic == SW_TOPIC_MOVE && content->mover == SW_EMPTY))
        return NULL;
    for (const SwOpinion *opinion = sw_opinions; opinion->property; opinion++) {
        const char *value = opinion->topic == topic ? sw_content_find_kept(content, opinion->property) : NULL;
        if (value)
            return opinion + (*value == '2' && g_strcmp0(opinion[1].property, opinion->property) == 0);
    }
    return NULL;
}

void sw_content_set_opinion(SwContent *content, SwOpinionTopic topic, const SwOpinion *opinion)
{
    if (opinion == sw_content_find_opinion(content, topic))
        return;
    for (const SwOpinion *other = sw_opinions; other->property; other++)
        if (other->topic == topic)
            sw_sgf_drop(content, other->property);
    if (opinion)
        sw_content_keep_property(content, opinion->property, opinion->value);
}

guint sw_content_find_number(const SwContent *content)
{
    const char *value = sw_content_find_kept(content, "MN");
    return value ? (guint)CLAMP(g_ascii_strtoll(value, NULL, 10), 0, HIGHEST_NUMBER) : 0;
}

void sw_content_set_number(SwContent *content, guint number)
{
    if (number == sw_content_find_number(content))
        return;
    g_autofree char *value = g_strdup_printf("%u", number);
    sw_sgf_drop(content, "MN");
    if (number > 0)
        sw_content_keep_property(content, "MN", value);
}

/* In a node without a move, the number is the next move's. */
guint sw_content_count_on(const SwContent *content, guint number)
{
    guint given = sw_content_find_number(content);
    return (given > 0 ? given - 1 : number) + (content->mover != SW_EMPTY);
}

guint sw_node_shown_number(const SwNode *node)
{
    guint later = 0;
    for (; node->parent && sw_content_find_number(&node->content) == 0; node = node->parent)
        later += node->content.mover != SW_EMPTY;
    return sw_content_count_on(&node->content, 0) + later;
}

char *sw_node_dup_annotation(const SwNode *node)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    for (SwText kind = SW_TEXT_NAME; kind <= SW_TEXT_FIGURE; kind++) {
        g_autofree char *text = sw_content_dup_text(&node->content, kind);
        if (text && *text)
            g_ptr_array_add(parts, g_steal_pointer(&text));
    }
    for (SwOpinionTopic topic = 0; topic < SW_OPINION_TOPICS; topic++) {
        const SwOpinion *opinion = sw_content_find_opinion(&node->content, topic);
        if (opinion)
            g_ptr_array_add(parts, g_strdup(_(opinion->words)));
    }
    return parts->len > 0 ? g_strjoinv(" · ", (char **)parts->pdata) : NULL;
}
