#include "sw-seat.h"

#include "sw-engine-list.h"
#include "sw-error.h"
#include "sw-random.h"

#include <glib/gi18n.h>

struct _SwSeat {
    GObject parent_instance;
    SwLimits limits;
    SwEngine *engine;
    SwPlayer engine_owner;
    SwEngineEntry *entry; /* that an external engine was made from */
    gboolean engine_is_given;
};

G_DEFINE_FINAL_TYPE(SwSeat, sw_seat, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    g_clear_object(&SW_SEAT(object)->engine);
    g_clear_object(&SW_SEAT(object)->entry);
    G_OBJECT_CLASS(sw_seat_parent_class)->finalize(object);
}

static void sw_seat_class_init(SwSeatClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_seat_init(SwSeat *self)
{
    self->limits.seed = sw_random_new_seed();
}

SwSeat *sw_seat_new(void)
{
    return g_object_new(SW_TYPE_SEAT, NULL);
}

void sw_seat_set_limits(SwSeat *self, const SwLimits *limits)
{
    self->limits = *limits;
}

const SwLimits *sw_seat_get_limits(SwSeat *self)
{
    return &self->limits;
}

void sw_seat_set_engine(SwSeat *self, SwEngine *engine)
{
    g_set_object(&self->engine, engine);
    self->engine_is_given = TRUE;
}

static SwEngineEntry *find_entry(const SwPlayer *player, const SwVariant *variant)
{
    if (player->kind != SW_PLAYER_EXTERNAL)
        return NULL;
    SwEngineEntry *entry = sw_engine_list_find(sw_engine_list_get_default(), player->engine);
    return entry && sw_engine_entry_plays(entry, variant) ? entry : NULL;
}

SwEngine *sw_seat_get_engine(SwSeat *self, const SwPlayer *player, const SwVariant *variant, GError **error)
{
    if (self->engine_is_given)
        return self->engine;
    SwEngineEntry *entry = find_entry(player, variant);
    if (!self->engine || self->engine_owner.kind != player->kind || self->entry != entry) {
        g_clear_object(&self->engine);
        g_set_object(&self->entry, entry);
        self->engine =
            entry ? sw_engine_entry_create_engine(entry, FALSE) : sw_player_create_engine(player, variant);
        self->engine_owner = *player;
    }
    if (!self->engine)
        g_set_error(error, SW_ERROR, SW_ERROR_ENGINE, _("The engine “%s” is not set up here"),
                    player->engine);
    return self->engine;
}
