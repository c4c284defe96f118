/* Reading recipes, and what they say about themselves. */

#include <stdlib.h>
#include <string.h>

#include "native.h"

/* (text) */
static Variant parse(Native *self, Arguments arguments)
{
    (void)self;
    char *text = to_text(arguments[0]);
    if (!text)
        return failure(DRUNKARD_ERROR_OUT_OF_MEMORY);
    Native made = {0};
    struct drunkard_recipe_error error;
    int status = drunkard_recipe_parse(text, strlen(text), &made.recipe, &error);
    free(text);
    return status ? of_text(error.message) : of_native(made);
}

/* (name) */
static Variant built_in(Native *self, Arguments arguments)
{
    (void)self;
    char *name = to_text(arguments[0]);
    if (!name)
        return failure(DRUNKARD_ERROR_OUT_OF_MEMORY);
    Native made = {0};
    struct drunkard_recipe_error error;
    int status = drunkard_recipe_built_in(name, &made.recipe, &error);
    free(name);
    return status ? of_text(error.message) : of_native(made);
}

static Variant list_built_in(const char *(*name_of)(unsigned))
{
    Variant names = empty(TYPE_ARRAY);
    for (unsigned i = 0; name_of(i); i++)
        append(&names, of_text(name_of(i)));
    return names;
}

static Variant built_in_levels(Native *self, Arguments arguments)
{
    (void)self, (void)arguments;
    return list_built_in(drunkard_recipe_built_in_name);
}

static Variant built_in_worlds(Native *self, Arguments arguments)
{
    (void)self, (void)arguments;
    return list_built_in(drunkard_recipe_built_in_world_name);
}

/* It changes a copy, since other threads may be running this recipe. */
static Variant changed_copy(const Native *self, const struct drunkard_value *settings, size_t count)
{
    Native made = {0};
    int status = drunkard_recipe_copy(self->recipe, &made.recipe);
    if (status)
        return failure(status);
    struct drunkard_recipe_error error;
    status = drunkard_recipe_set_values(made.recipe, settings, count, &error);
    if (status == DRUNKARD_OK)
        return of_native(made);
    drunkard_recipe_destroy(made.recipe);
    return of_text(error.message);
}

/* Points each list and record to its items, which lie after the settings themselves. Returns how many those are, or 0 if
 * the counts do not add up. */
static size_t link_items(struct drunkard_value *values, size_t count)
{
    size_t end = count;
    for (size_t i = count; i-- > 0;) {
        unsigned type = values[i].value_type;
        if (type != DRUNKARD_VALUE_TYPE_LIST && type != DRUNKARD_VALUE_TYPE_RECORD)
            continue;
        if (!(values[i].number >= 0 && values[i].number < (double)end))
            return 0;
        values[i].count = (unsigned)values[i].number;
        end -= values[i].count;
        values[i].items = values + end;
    }
    return end;
}

/* (keys, texts, types, the bytes of doubles), as settings.gd lays them out. */
static Variant with_settings(Native *self, Arguments arguments)
{
    size_t count, text_count, type_count, byte_count;
    char **keys = to_texts(arguments[0], &count);
    char **texts = to_texts(arguments[1], &text_count);
    const unsigned *types = to_ints(arguments[2], &type_count);
    const uint8_t *numbers = to_bytes(arguments[3], &byte_count);
    struct drunkard_value *values = calloc(count + 1, sizeof *values);
    Variant result;
    if (!keys || !texts || !values) {
        result = failure(DRUNKARD_ERROR_OUT_OF_MEMORY);
    } else if (text_count != count || type_count != count || byte_count != count * sizeof(double)) {
        result = of_text("there must be one value for each key");
    } else {
        for (size_t i = 0; i < count; i++) {
            values[i] = (struct drunkard_value){.key = keys[i], .text = texts[i], .value_type = types[i]};
            memcpy(&values[i].number, numbers + i * sizeof(double), sizeof(double));
        }
        result = changed_copy(self, values, link_items(values, count));
    }
    free(values);
    free_texts(keys);
    free_texts(texts);
    return result;
}

static Variant of_tile_kind(const struct drunkard_tile_kind *kind)
{
    Variant entry = empty(TYPE_DICTIONARY);
    put(&entry, WORD_name, of_name(kind->name));
    put(&entry, WORD_value, of_int(kind->value));
    put(&entry, WORD_symbol, of_int(kind->symbol));
    put(&entry, WORD_color, of_int(kind->colour));
    put(&entry, WORD_walkable, of_bool(kind->walkable));
    return entry;
}

static Variant list_names(const Native *self, const char *(*name_of)(const struct drunkard_recipe *, unsigned))
{
    Variant names = empty(TYPE_ARRAY);
    for (unsigned i = 0; name_of(self->recipe, i); i++)
        append(&names, of_text(name_of(self->recipe, i)));
    return names;
}

static Variant describe(Native *self, Arguments arguments)
{
    (void)arguments;
    struct drunkard_tile_kind kinds[MOST_TILE_KINDS];
    size_t count;
    int status = drunkard_recipe_tiles(self->recipe, kinds, MOST_TILE_KINDS, &count);
    if (status)
        return failure(status);
    Variant tiles = empty(TYPE_ARRAY);
    for (size_t i = 0; i < count; i++)
        append(&tiles, of_tile_kind(&kinds[i]));

    /* Each stays 0 for the sort of recipe that has none. */
    unsigned width = 0, height = 0, chunk_size = 0;
    drunkard_recipe_size(self->recipe, &width, &height);
    drunkard_recipe_world_chunk_size(self->recipe, &chunk_size);

    Variant facts = empty(TYPE_DICTIONARY);
    put(&facts, WORD_tiles, tiles);
    put(&facts, WORD_text, of_text(drunkard_recipe_text(self->recipe)));
    put(&facts, WORD_size, of_cell((int32_t)width, (int32_t)height));
    put(&facts, WORD_is_world, of_bool(drunkard_recipe_is_world(self->recipe)));
    put(&facts, WORD_chunk_size, of_int(chunk_size));
    put(&facts, WORD_biomes, list_names(self, drunkard_recipe_biome_name));
    put(&facts, WORD_landmarks, list_names(self, drunkard_recipe_landmark_name));
    return facts;
}

const Method RECIPE_METHODS[] = {
    {"parse", parse, true, {TYPE_STRING}},
    {"built_in", built_in, true, {TYPE_STRING}},
    {"built_in_levels", built_in_levels, true, {TYPE_NIL}},
    {"built_in_worlds", built_in_worlds, true, {TYPE_NIL}},
    {"with_settings", with_settings, false, {TYPE_STRINGS, TYPE_STRINGS, TYPE_INTS, TYPE_BYTES}},
    {"describe", describe, false, {TYPE_NIL}},
    {0},
};
