#include "details.h"

#include <string.h>

typedef Variant (*Convert)(const struct drunkard_value *value);

static Variant of_list(const struct drunkard_value *list, Convert convert)
{
    Variant array = empty(TYPE_ARRAY);
    for (unsigned i = 0; i < list->count; i++)
        append(&array, convert(&list->items[i]));
    return array;
}

static Variant of_record(const struct drunkard_value *record, Convert convert)
{
    Variant dictionary = empty(TYPE_DICTIONARY);
    for (unsigned i = 0; i < record->count; i++)
        put_named(&dictionary, record->items[i].key, convert(&record->items[i]));
    return dictionary;
}

Variant of_plain_value(const struct drunkard_value *value)
{
    switch (value->value_type) {
    case DRUNKARD_VALUE_TYPE_FLAG:
        return of_bool(value->number != 0);
    case DRUNKARD_VALUE_TYPE_WHOLE:
        return of_int((int64_t)value->number);
    case DRUNKARD_VALUE_TYPE_TEXT:
        return of_text(value->text);
    case DRUNKARD_VALUE_TYPE_LIST:
        return of_list(value, of_plain_value);
    case DRUNKARD_VALUE_TYPE_RECORD:
        return of_record(value, of_plain_value);
    default:
        return of_float(value->number);
    }
}

/* Gives false if the record lacks either number. The callers have checked that every cell fits a Vector2i. */
static bool find_pair(const struct drunkard_value *record, const char *first, const char *second, Vector2i *pair)
{
    const struct drunkard_value *x = drunkard_value_get(record, first);
    const struct drunkard_value *y = x ? drunkard_value_get(record, second) : NULL;
    if (y)
        *pair = (Vector2i){(int32_t)x->number, (int32_t)y->number};
    return y != NULL;
}

static Variant of_described_record(const struct drunkard_value *record)
{
    Rect2i box;
    if (!find_pair(record, "x", "y", &box.position))
        return of_record(record, of_described);
    if (record->count == 2)
        return wrap(TYPE_VECTOR2I, &box.position);

    bool has_a_size = find_pair(record, "width", "height", &box.size);
    if (has_a_size && record->count == 4)
        return wrap(TYPE_RECT2I, &box);

    Variant dictionary = of_record(record, of_described);
    if (has_a_size)
        put(&dictionary, WORD_rect, wrap(TYPE_RECT2I, &box));
    /* Every thing has a cell, even furniture. Only things have a kind. */
    if (!has_a_size || drunkard_value_get(record, "kind"))
        put(&dictionary, WORD_cell, wrap(TYPE_VECTOR2I, &box.position));
    return dictionary;
}

Variant of_described(const struct drunkard_value *value)
{
    /* Properties are the designer's, so an x or a width among them means nothing to us. */
    if (value->key && strcmp(value->key, "props") == 0)
        return of_plain_value(value);
    switch (value->value_type) {
    case DRUNKARD_VALUE_TYPE_TEXT:
        return of_name(value->text);
    case DRUNKARD_VALUE_TYPE_LIST:
        return of_list(value, of_described);
    case DRUNKARD_VALUE_TYPE_RECORD:
        return of_described_record(value);
    default:
        return of_plain_value(value);
    }
}
