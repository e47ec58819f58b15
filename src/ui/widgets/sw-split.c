#include "sw-split.h"

#include "sw-settings.h"

#define NARROW_BELOW 660
#define SIDE_MIN_WIDTH 250
#define SIDE_MAX_WIDTH 340
/* What the content keeps above its least height, unless the side pane cannot do without it. */
#define CONTENT_COMFORT 80

struct _SwSplit {
    GtkWidget parent_instance;
    gboolean narrow;
    gboolean show_when_narrow;
    guint notify_idle;
};

enum {
    PROP_SHOW_SIDE = 1,
    PROP_NARROW,
    PROP_COUNT,
};

static GParamSpec *properties[PROP_COUNT];

G_DEFINE_FINAL_TYPE(SwSplit, sw_split, GTK_TYPE_WIDGET)

static gboolean shows_side(SwSplit *self)
{
    return self->narrow ? self->show_when_narrow : g_settings_get_boolean(sw_settings(), "show-sidebar");
}

static int minimum_size(GtkWidget *child, GtkOrientation orientation, int for_size)
{
    int minimum = 0;
    gtk_widget_measure(child, orientation, for_size, &minimum, NULL, NULL, NULL);
    return minimum;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    SwSplit *self = SW_SPLIT(widget);
    int content = minimum_size(gtk_widget_get_first_child(widget), orientation, -1);
    int side = shows_side(self) ? minimum_size(gtk_widget_get_last_child(widget), orientation, -1) : 0;
    *minimum = *natural =
        self->narrow && orientation == GTK_ORIENTATION_VERTICAL ? content + side : MAX(content, side);
}

/* Whoever listens will change sizes, which must not happen during an allocation. */
static void announce_mode(gpointer data)
{
    SwSplit *self = data;
    g_clear_handle_id(&self->notify_idle, g_source_remove);
    (self->narrow ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self), "narrow");
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_NARROW]);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SHOW_SIDE]);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SwSplit *self = SW_SPLIT(widget);
    GtkWidget *content = gtk_widget_get_first_child(widget), *side = gtk_widget_get_last_child(widget);
    int side_width = MAX(CLAMP(width * 28 / 100, SIDE_MIN_WIDTH, SIDE_MAX_WIDTH),
                         minimum_size(side, GTK_ORIENTATION_HORIZONTAL, -1));
    gboolean narrow =
        width < MAX(NARROW_BELOW, side_width + minimum_size(content, GTK_ORIENTATION_HORIZONTAL, -1));
    if (narrow != self->narrow && !self->notify_idle)
        self->notify_idle = g_idle_add_once(announce_mode, self);
    self->narrow = narrow;

    GtkAllocation content_area = {0, 0, width, height}, side_area = content_area;
    gboolean shown = shows_side(self);
    if (shown && narrow) {
        int spare = height - minimum_size(content, GTK_ORIENTATION_VERTICAL, width);
        side_area.height = MAX(MIN(height * 2 / 5, spare - CONTENT_COMFORT),
                               minimum_size(side, GTK_ORIENTATION_VERTICAL, width));
        side_area.y = content_area.height = MAX(height - side_area.height, height - spare);
    } else if (shown) {
        gboolean mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
        side_area.width = side_width;
        content_area.width = width - side_width;
        side_area.x = mirrored ? 0 : content_area.width;
        content_area.x = mirrored ? side_width : 0;
    }
    gtk_widget_set_child_visible(side, shown);
    gtk_widget_size_allocate(content, &content_area, -1);
    if (shown)
        gtk_widget_size_allocate(side, &side_area, -1);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    SwSplit *self = SW_SPLIT(object);
    g_value_set_boolean(value, id == PROP_NARROW ? self->narrow : shows_side(self));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    SwSplit *self = SW_SPLIT(object);
    if (self->narrow)
        self->show_when_narrow = g_value_get_boolean(value);
    else
        g_settings_set_boolean(sw_settings(), "show-sidebar", g_value_get_boolean(value));
    gtk_widget_set_child_visible(gtk_widget_get_last_child(GTK_WIDGET(self)), shows_side(self));
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&SW_SPLIT(object)->notify_idle, g_source_remove);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(sw_split_parent_class)->dispose(object);
}

static void sw_split_class_init(SwSplitClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->measure = measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "split");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);

    properties[PROP_SHOW_SIDE] = g_param_spec_boolean("show-side", NULL, NULL, TRUE, G_PARAM_READWRITE);
    properties[PROP_NARROW] = g_param_spec_boolean("narrow", NULL, NULL, FALSE, G_PARAM_READABLE);
    g_object_class_install_properties(object_class, PROP_COUNT, properties);
}

static void sw_split_init(SwSplit *self)
{
    g_signal_connect_object(sw_settings(), "changed::show-sidebar", G_CALLBACK(announce_mode), self,
                            G_CONNECT_SWAPPED);
}
