#include "sw-follow.h"

static GQuark sw_follow_quark(void)
{
    return g_quark_from_static_string("sw-follow");
}

SwSession *sw_widget_get_session(gpointer widget)
{
    return g_object_get_qdata(widget, sw_follow_quark());
}

SwGame *sw_widget_get_game(gpointer widget)
{
    return sw_widget_get_session(widget) ? sw_session_get_game(sw_widget_get_session(widget)) : NULL;
}

static GtkWidgetClass *parent_class_of(GtkWidget *widget)
{
    return g_type_class_peek_parent(G_OBJECT_GET_CLASS(widget));
}

static void root(GtkWidget *widget)
{
    parent_class_of(widget)->root(widget);
    SwSession *session = NULL;
    g_object_get(gtk_widget_get_root(widget), "session", &session, NULL);
    g_object_set_qdata_full(G_OBJECT(widget), sw_follow_quark(), session, g_object_unref);
    g_object_notify(G_OBJECT(widget), "session");
    GCallback follow = g_type_get_qdata(G_OBJECT_TYPE(widget), sw_follow_quark());
    if (follow) {
        g_signal_connect_swapped(session, "changed", follow, widget);
        ((void (*)(GtkWidget *, SwSession *))follow)(widget, session);
    }
}

static void unroot(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_data(sw_widget_get_session(widget), widget);
    g_autoptr(SwSession) session = g_object_steal_qdata(G_OBJECT(widget), sw_follow_quark());
    g_object_notify(G_OBJECT(widget), "session");
    parent_class_of(widget)->unroot(widget);
}

static void get_property(GObject *widget, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_object(value, sw_widget_get_session(widget));
}

void sw_widget_class_follow_session(GtkWidgetClass *klass, GCallback follow)
{
    klass->root = root;
    klass->unroot = unroot;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), 1,
        g_param_spec_object("session", NULL, NULL, SW_TYPE_SESSION, G_PARAM_READABLE));
    g_type_set_qdata(G_TYPE_FROM_CLASS(klass), sw_follow_quark(), follow);
}
