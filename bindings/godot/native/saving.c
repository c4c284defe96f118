/* What a game keeps in its save file: a seed, and a world's edits. edits.gd has threads take turns. */

#include <stdlib.h>
#include <string.h>

#include "native.h"

/* (text) */
static Variant seed_from(Native *self, Arguments arguments)
{
    (void)self;
    char *text = to_text(arguments[0]);
    uint64_t seed = 0;
    int status = text ? drunkard_seed_from(text, strlen(text), &seed) : DRUNKARD_ERROR_OUT_OF_MEMORY;
    free(text);
    return outcome(status, of_int((int64_t)seed));
}

static Variant new_edits(Native *self, Arguments arguments)
{
    (void)self, (void)arguments;
    Native made = {0};
    int status = drunkard_edits_create(&made.edits);
    return status ? failure(status) : of_native(made);
}

/* (text) */
static Variant load_edits(Native *self, Arguments arguments)
{
    (void)self;
    char *text = to_text(arguments[0]);
    Native made = {0};
    int status = text ? drunkard_edits_load(text, strlen(text), &made.edits) : DRUNKARD_ERROR_OUT_OF_MEMORY;
    free(text);
    return status ? failure(status) : of_native(made);
}

/* It gives UTF-8, since a String would mean a failure. */
static Variant save_edits(Native *self, Arguments arguments)
{
    (void)arguments;
    size_t count = 0;
    int status = drunkard_edits_save(self->edits, NULL, 0, &count);
    if (count == 0)
        return failure(status);
    Variant saved = empty(TYPE_BYTES);
    char *text = (char *)make_bytes(&saved, count);
    return outcome(text ? drunkard_edits_save(self->edits, text, count, NULL) : DRUNKARD_ERROR_OUT_OF_MEMORY, saved);
}

/* (recipe, cell, tile) */
static Variant edit_tile(Native *self, Arguments arguments)
{
    const struct drunkard_recipe *recipe = to_native(arguments[0])->recipe;
    Vector2i cell = to_cell(arguments[1]);
    return outcome(drunkard_edits_set_tile(self->edits, recipe, cell.x, cell.y, to_unsigned(arguments[2])), of_bool(true));
}

/* (kind, id) */
static Variant take(Native *self, Arguments arguments)
{
    char *kind = to_text(arguments[0]);
    uint64_t id = (uint64_t)to_int(arguments[1]);
    int status = kind ? drunkard_edits_take(self->edits, kind, id) : DRUNKARD_ERROR_OUT_OF_MEMORY;
    free(kind);
    return outcome(status, of_bool(true));
}

/* (kind, id) */
static Variant is_taken(Native *self, Arguments arguments)
{
    char *kind = to_text(arguments[0]);
    if (!kind)
        return failure(DRUNKARD_ERROR_OUT_OF_MEMORY);
    bool answer = drunkard_edits_is_taken(self->edits, kind, (uint64_t)to_int(arguments[1]));
    free(kind);
    return of_bool(answer);
}

const Method SAVING_METHODS[] = {
    {"seed_from", seed_from, true, {TYPE_STRING}},
    {"new_edits", new_edits, true, {TYPE_NIL}},
    {"load_edits", load_edits, true, {TYPE_STRING}},
    {"save_edits", save_edits, false, {TYPE_NIL}},
    {"edit_tile", edit_tile, false, {TYPE_OBJECT, TYPE_VECTOR2I, TYPE_INT}},
    {"take", take, false, {TYPE_STRING, TYPE_INT}},
    {"is_taken", is_taken, false, {TYPE_STRING, TYPE_INT}},
    {0},
};
