#include "sw-encoding-dialog.h"

#include "sw-controls.h"

#include <glib/gi18n.h>

struct _SwEncodingDialog {
    SwDialog parent_instance;
    GtkListBox *list;
    int sound_rows;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE(SwEncodingDialog, sw_encoding_dialog, SW_TYPE_DIALOG)

char *sw_encoding_dup_label(const SwEncoding *encoding)
{
    /* Translators: who uses a text encoding, and its name, as in "Korean (EUC-KR)". */
    return g_strdup_printf(C_("encoding", "%s (%s)"), g_dpgettext2(NULL, "language", encoding->languages),
                           encoding->name);
}

static void choose(SwEncodingDialog *self, GObject *row)
{
    sw_dialog_finish(SW_DIALOG(self), chosen_signal, g_object_get_data(row, "encoding"));
}

/* One in which the text is damaged goes to the end. */
static GtkWidget *add_row(SwEncodingDialog *self, const char *sample, const char *encoding, const char *label)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(sample, strlen(sample));
    SwDecoding decoding;
    g_autofree char *text = sw_text_decode(bytes, encoding, NULL, &decoding);
    GtkWidget *row = sw_plain_row_new(g_strstrip(g_strdelimit(text, "[]{}\\\"\r\n\t", ' ')), label);
    adw_action_row_set_title_lines(ADW_ACTION_ROW(row), 1);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    g_object_set_data(G_OBJECT(row), "encoding", (gpointer)encoding);
    gtk_list_box_insert(self->list, row, decoding.damaged && self->sound_rows > 0 ? -1 : self->sound_rows++);
    return row;
}

static void sw_encoding_dialog_class_init(SwEncodingDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    chosen_signal = g_signal_new("encoding-chosen", SW_TYPE_ENCODING_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_set_template_from_resource(widget_class, "/stoneware/sw-encoding-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SwEncodingDialog, list);
    gtk_widget_class_bind_template_callback(widget_class, choose);
}

static void sw_encoding_dialog_init(SwEncodingDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *sw_encoding_dialog_new(SwDocument *document)
{
    g_return_val_if_fail(SW_IS_DOCUMENT(document), NULL);
    SwEncodingDialog *self = g_object_new(SW_TYPE_ENCODING_DIALOG, NULL);
    const SwDecoding *decoding = sw_document_get_decoding(document);

    /* Translators: an encoding, such as UTF-8. */
    g_autofree char *present = g_strdup_printf(_("As it is read now (%s)"), decoding->encoding);
    gtk_window_set_focus(GTK_WINDOW(self), add_row(self, decoding->sample, decoding->encoding, present));
    for (const SwEncoding *encoding = sw_encodings(); encoding->name; encoding++) {
        g_autofree char *label = sw_encoding_dup_label(encoding);
        if (g_ascii_strcasecmp(encoding->name, decoding->encoding) != 0)
            add_row(self, decoding->sample, encoding->name, label);
    }
    return GTK_WINDOW(self);
}
