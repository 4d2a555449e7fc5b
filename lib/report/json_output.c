#include "report/json_output.h"

#include "base/utf8.h"

json_t *json_output_text(Output *output, const char *text)
{
    return json_string_nocheck(utf8_repair(&output->arena, str_from(text ? text : "")));
}

json_t *json_output_texts(Output *output, Strings texts)
{
    json_t *list = json_array();
    VECTOR_EACH (text, texts)
        json_array_append_new(list, json_output_text(output, *text));
    return list;
}

void json_output_set_start(Output *output, json_t *object, const Location *location)
{
    json_object_set_new(object, "file", json_output_text(output, location->file));
    json_object_set_new(object, "line", json_integer(location->start.line));
    json_object_set_new(object, "column", json_integer(location->start.column));
}

/* CI runners obey "##[" anywhere in a line, and jansson leaves DEL raw. Both can only be inside a string. */
static int add_piece(const char *piece, size_t length, void *buffer)
{
    size_t start = 0;
    for (size_t i = 0; i < length; i++) {
        if (piece[i] == '\x7f' || (piece[i] == '#' && i > 0 && piece[i - 1] == '#')) {
            buffer_add(buffer, (Str){piece + start, i - start});
            buffer_format(buffer, "\\u%04X", (unsigned)piece[i]);
            start = i + 1;
        }
    }
    buffer_add(buffer, (Str){piece + start, length - start});
    return 0;
}

void json_output_value(Output *output, json_t *value)
{
    Buffer text = {.arena = &output->arena};
    json_dump_callback(value, add_piece, &text, JSON_ENSURE_ASCII | JSON_ENCODE_ANY);
    json_decref(value);
    fputs(buffer_str(&text).data, output->stream);
}

void json_list_add(JsonList *list, json_t *item)
{
    fputs(list->count++ == 0 ? "[\n  " : ",\n  ", list->output->stream);
    json_output_value(list->output, item);
    output_recycle(list->output);
}

void json_list_end(const JsonList *list)
{
    fputs(list->count == 0 ? "[]" : "\n]", list->output->stream);
}
