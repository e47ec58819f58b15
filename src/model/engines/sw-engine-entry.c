#include "sw-engine-entry.h"

#include "sw-config.h"
#include "sw-error.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(SwEngineEntry, sw_engine_entry, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    SwEngineEntry *self = SW_ENGINE_ENTRY(object);
    g_free(self->command);
    g_strfreev(self->argv);
    g_object_unref(self->transcript);
    G_OBJECT_CLASS(sw_engine_entry_parent_class)->finalize(object);
}

static void sw_engine_entry_class_init(SwEngineEntryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_engine_entry_init(SwEngineEntry *self)
{
    self->transcript = sw_transcript_new();
}

SwEngineEntry *sw_engine_entry_new(const char *name, const SwVariant *variant, const char *command,
                                   GError **error)
{
    if (!sw_protocol_check(variant, error))
        return NULL;
    g_autoptr(SwEngineEntry) self = g_object_new(SW_TYPE_ENGINE_ENTRY, NULL);
    g_autofree char *trimmed = g_strstrip(g_strdup(name));
    g_autoptr(GError) failure = NULL;
    self->variant = variant;
    self->command = g_strdup(command);
    if (!g_shell_parse_argv(command, NULL, &self->argv, &failure)) {
        g_set_error_literal(error, SW_ERROR, SW_ERROR_BAD_VALUE,
                            failure->code == G_SHELL_ERROR_EMPTY_STRING
                                ? _("Give the command that starts the engine")
                                : _("A quotation mark in the command is not closed"));
        return NULL;
    }
    g_autofree char *program = g_path_get_basename(self->argv[0]);
    self->name = g_intern_string(*trimmed ? trimmed : program);
    for (char **word = self->argv; *word; word++) {
        if (g_str_has_prefix(*word, "~/")) {
            g_autofree char *short_form = *word;
            *word = g_build_filename(g_get_home_dir(), short_form + 1, NULL);
        }
    }
    return g_steal_pointer(&self);
}

gboolean sw_engine_entry_plays(SwEngineEntry *self, const SwVariant *variant)
{
    return sw_protocol_carries(self->variant, variant);
}

SwEngine *sw_engine_entry_create_engine(SwEngineEntry *self, gboolean analyses)
{
    g_autoptr(GSettings) settings = g_settings_new(SW_APP_ID);
    return sw_driver_new(&(SwDriverOptions){
        sw_protocol_for(self->variant), self->name, (const char *const *)self->argv, analyses,
        self->transcript, .patience_ms = g_settings_get_uint(settings, SW_ENGINE_PATIENCE_KEY) * 1000});
}

char *sw_engine_quote_path(const char *path)
{
    return strpbrk(path, " \t\n'\"\\#") ? g_shell_quote(path) : g_strdup(path);
}
