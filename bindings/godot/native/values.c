#include "values.h"

#include <stdlib.h>

static Variant words[WORD_COUNT];

static void *inside(Type type, const Variant *value)
{
    return engine.variant_get_ptr_internal_getter(type)(value);
}

void values_start(void)
{
#define INTERN(word) words[WORD_##word] = of_name(#word);
    WORDS(INTERN)
#undef INTERN
}

void values_stop(void)
{
    for (int word = 0; word < WORD_COUNT; word++)
        release(words[word]);
}

StringName intern(const char *text)
{
    StringName name;
    engine.string_name_new_with_utf8_chars(&name, text);
    return name;
}

void release_name(StringName *name)
{
    engine.variant_get_ptr_destructor(TYPE_STRING_NAME)(name);
}

void release(Variant value)
{
    engine.variant_destroy(&value);
}

Variant wrap(Type type, const void *value)
{
    Variant result = {{0}};
    engine.get_variant_from_type_constructor(type)(&result, value);
    return result;
}

Variant of_bool(bool value)
{
    return wrap(TYPE_BOOL, &value);
}

Variant of_int(int64_t value)
{
    return wrap(TYPE_INT, &value);
}

Variant of_float(double value)
{
    return wrap(TYPE_FLOAT, &value);
}

Variant of_text(const char *utf8)
{
    String text;
    engine.string_new_with_utf8_chars(&text, utf8);
    Variant result = wrap(TYPE_STRING, &text);
    engine.variant_get_ptr_destructor(TYPE_STRING)(&text);
    return result;
}

Variant of_name(const char *utf8)
{
    StringName name = intern(utf8);
    Variant result = wrap(TYPE_STRING_NAME, &name);
    release_name(&name);
    return result;
}

Variant of_cell(int32_t x, int32_t y)
{
    return wrap(TYPE_VECTOR2I, &(Vector2i){x, y});
}

Variant of_rect(struct drunkard_rect rect)
{
    return wrap(TYPE_RECT2I, &(Rect2i){{rect.x, rect.y}, {(int32_t)rect.width, (int32_t)rect.height}});
}

Variant empty(Type type)
{
    Variant result = {{0}};
    CallError error;
    engine.variant_construct(type, &result, NULL, 0, &error);
    return result;
}

Variant copy_of_ints(const Variant *ints)
{
    return wrap(TYPE_INTS, inside(TYPE_INTS, ints));
}

/* Calls a method that takes one argument, or none if that is NULL. */
static Variant call(const Variant *self, Word method, const Variant *argument)
{
    Variant result = {{0}};
    CallError error;
    const StringName *name = inside(TYPE_STRING_NAME, &words[method]);
    engine.variant_call((Variant *)self, name, &argument, argument != NULL, &result, &error);
    return result;
}

void append(Variant *array, Variant item)
{
    call(array, WORD_append, &item);
    release(item);
}

void put(Variant *dictionary, Word key, Variant value)
{
    bool is_valid;
    engine.variant_set_keyed(dictionary, &words[key], &value, &is_valid);
    release(value);
}

void put_named(Variant *dictionary, const char *key, Variant value)
{
    bool is_valid;
    Variant name = of_name(key);
    engine.variant_set_keyed(dictionary, &name, &value, &is_valid);
    release(name);
    release(value);
}

static size_t length(const Variant *array)
{
    Variant count = call(array, WORD_size, NULL);
    return (size_t)to_int(&count);
}

static bool resize(Variant *array, size_t count)
{
    Variant wanted = of_int((int64_t)count);
    Variant error = call(array, WORD_resize, &wanted);
    return to_int(&error) == 0;
}

unsigned *make_ints(Variant *ints, size_t count)
{
    if (!resize(ints, count))
        return NULL;
    return (unsigned *)engine.packed_int32_array_operator_index(inside(TYPE_INTS, ints), 0);
}

uint8_t *make_bytes(Variant *bytes, size_t count)
{
    if (!resize(bytes, count))
        return NULL;
    return engine.packed_byte_array_operator_index(inside(TYPE_BYTES, bytes), 0);
}

int64_t to_int(const Variant *value)
{
    return *(const int64_t *)inside(TYPE_INT, value);
}

double to_float(const Variant *value)
{
    return *(const double *)inside(TYPE_FLOAT, value);
}

Vector2i to_cell(const Variant *value)
{
    return *(const Vector2i *)inside(TYPE_VECTOR2I, value);
}

Rect2i to_rect(const Variant *value)
{
    return *(const Rect2i *)inside(TYPE_RECT2I, value);
}

void *to_object(const Variant *value)
{
    return *(void *const *)inside(TYPE_OBJECT, value);
}

static char *utf8_of(const String *text)
{
    int64_t size = engine.string_to_utf8_chars(text, NULL, 0);
    char *utf8 = calloc((size_t)size + 1, 1);
    if (utf8)
        engine.string_to_utf8_chars(text, utf8, size);
    return utf8;
}

char *to_text(const Variant *value)
{
    return utf8_of(inside(TYPE_STRING, value));
}

char **to_texts(const Variant *strings, size_t *count)
{
    *count = length(strings);
    char **texts = calloc(*count + 1, sizeof *texts);
    if (!texts)
        return NULL;
    for (size_t i = 0; i < *count; i++) {
        texts[i] = utf8_of(engine.packed_string_array_operator_index_const(inside(TYPE_STRINGS, strings), (int64_t)i));
        if (!texts[i]) {
            free_texts(texts);
            return NULL;
        }
    }
    return texts;
}

void free_texts(char **texts)
{
    for (size_t i = 0; texts && texts[i]; i++)
        free(texts[i]);
    free(texts);
}

const unsigned *to_ints(const Variant *ints, size_t *count)
{
    *count = length(ints);
    if (*count == 0)
        return NULL;
    return (const unsigned *)engine.packed_int32_array_operator_index_const(inside(TYPE_INTS, ints), 0);
}

const uint8_t *to_bytes(const Variant *bytes, size_t *count)
{
    *count = length(bytes);
    if (*count == 0)
        return NULL;
    return engine.packed_byte_array_operator_index_const(inside(TYPE_BYTES, bytes), 0);
}
