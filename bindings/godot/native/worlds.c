/* Parts of endless worlds, and the tracker that says which to load. */

#include <stdlib.h>

#include "details.h"
#include "native.h"

#define BEYOND_CELLS "a cell must fit a Vector2i, from -2^31 to 2^31 - 1 on each axis"

enum { MOST_CHUNKS_AT_ONCE = 64 };

static uint64_t to_seed(const Variant *value)
{
    return (uint64_t)to_int(value);
}

static bool fits_a_cell(int64_t x, int64_t y)
{
    return x >= INT32_MIN && x <= INT32_MAX && y >= INT32_MIN && y <= INT32_MAX;
}

static Variant of_world_point(struct drunkard_world_point at)
{
    return fits_a_cell(at.x, at.y) ? of_cell((int32_t)at.x, (int32_t)at.y) : of_text(BEYOND_CELLS);
}

static int put_blocked_tiles(Variant *layers, const struct drunkard_world_things *things)
{
    Variant list = empty(TYPE_INTS);
    size_t count = 0;
    int status = drunkard_world_things_blocked_tiles(things, NULL, 0, &count);
    if (count > 0) {
        unsigned *places = make_ints(&list, count);
        status = places ? drunkard_world_things_blocked_tiles(things, places, count, NULL) : DRUNKARD_ERROR_OUT_OF_MEMORY;
    }
    put(layers, WORD_blocked, list);
    return status;
}

/* (seed, rect, an object that has the edits, or has none) */
static Variant world_rect(Native *self, Arguments arguments)
{
    Rect2i rect = to_rect(arguments[1]);
    size_t area = area_of(rect.size);
    if (area == 0)
        return of_text(BAD_SIZE);
    if (!fits_a_cell((int64_t)rect.position.x + rect.size.x, (int64_t)rect.position.y + rect.size.y))
        return of_text(BEYOND_CELLS);

    Variant tiles = empty(TYPE_INTS);
    Variant biomes = empty(TYPE_INTS);
    unsigned *tile_values = make_ints(&tiles, area);
    unsigned *biome_values = make_ints(&biomes, area);
    struct drunkard_world_things *things = NULL;
    int status = DRUNKARD_ERROR_OUT_OF_MEMORY;
    if (tile_values && biome_values)
        status = drunkard_edits_world_rect(to_native(arguments[2])->edits, self->recipe, to_seed(arguments[0]),
                                           rect.position.x, rect.position.y, (unsigned)rect.size.x,
                                           (unsigned)rect.size.y, tile_values, biome_values, area, &things);
    const struct drunkard_value *described = NULL;
    if (status == DRUNKARD_OK)
        status = drunkard_world_things_values(things, &described);
    Variant layers = empty(TYPE_DICTIONARY);
    put(&layers, WORD_tiles, tiles);
    put(&layers, WORD_biomes, biomes);
    if (described)
        put(&layers, WORD_things, of_described(described));
    if (status == DRUNKARD_OK)
        status = put_blocked_tiles(&layers, things);
    drunkard_world_things_destroy(things);
    return outcome(status, layers);
}

/* (seed, cell) */
static Variant world_biome(Native *self, Arguments arguments)
{
    Vector2i cell = to_cell(arguments[1]);
    unsigned biome;
    int status = drunkard_recipe_world_biome(self->recipe, to_seed(arguments[0]), cell.x, cell.y, &biome);
    return status ? failure(status) : of_name(drunkard_recipe_biome_name(self->recipe, biome));
}

/* (seed, cell) */
static Variant world_spawn(Native *self, Arguments arguments)
{
    Vector2i cell = to_cell(arguments[1]);
    struct drunkard_world_point spawn;
    int status = drunkard_recipe_world_spawn(self->recipe, to_seed(arguments[0]), cell.x, cell.y, &spawn);
    return status ? failure(status) : of_world_point(spawn);
}

/* (seed, cell, name). With none to be found, the dictionary is empty. */
static Variant world_nearest(Native *self, Arguments arguments)
{
    Vector2i cell = to_cell(arguments[1]);
    char *name = to_text(arguments[2]);
    if (!name)
        return failure(DRUNKARD_ERROR_OUT_OF_MEMORY);
    struct drunkard_whereabouts found;
    int status = drunkard_recipe_world_nearest(self->recipe, to_seed(arguments[0]), name, cell.x, cell.y, &found);
    free(name);
    if (status)
        return status == DRUNKARD_ERROR_NO_LANDMARK ? empty(TYPE_DICTIONARY) : failure(status);
    struct drunkard_world_point corner = found.corner;
    if (!fits_a_cell(corner.x, corner.y) || !fits_a_cell(corner.x + found.width, corner.y + found.height))
        return of_text(BEYOND_CELLS);
    Variant place = empty(TYPE_DICTIONARY);
    put(&place, WORD_cell, of_world_point(found.at));
    put(&place, WORD_rect, of_rect((struct drunkard_rect){(int)corner.x, (int)corner.y, found.width, found.height}));
    return place;
}

/* (chunk size) */
static Variant new_tracker(Native *self, Arguments arguments)
{
    (void)self;
    Native made = {0};
    int status = drunkard_tracker_create(to_unsigned(arguments[0]), &made.tracker);
    return status ? failure(status) : of_native(made);
}

static Variant of_chunks(const struct drunkard_chunk *chunks, size_t count)
{
    Variant list = empty(TYPE_ARRAY);
    for (size_t i = 0; i < count; i++)
        append(&list, of_cell(chunks[i].x, chunks[i].y));
    return list;
}

static size_t to_budget(const Variant *value)
{
    unsigned wanted = to_unsigned(value);
    return wanted < MOST_CHUNKS_AT_ONCE ? wanted : MOST_CHUNKS_AT_ONCE;
}

/* (x, y, distance, the most chunks to load, the most to drop) */
static Variant track(Native *self, Arguments arguments)
{
    struct drunkard_view_options view;
    drunkard_view_options_init(&view, sizeof view);
    view.position = (struct drunkard_vec2){to_float(arguments[0]), to_float(arguments[1])};
    view.distance = to_float(arguments[2]);
    view.around = view.distance;
    size_t most_loads = to_budget(arguments[3]), most_drops = to_budget(arguments[4]);

    struct drunkard_chunk load[MOST_CHUNKS_AT_ONCE], drop[MOST_CHUNKS_AT_ONCE];
    size_t loads, drops;
    int status = drunkard_tracker_update(self->tracker, &view, load, most_loads, &loads, drop, most_drops, &drops);
    if (status)
        return failure(status);
    Variant changes = empty(TYPE_DICTIONARY);
    put(&changes, WORD_load, of_chunks(load, loads));
    put(&changes, WORD_drop, of_chunks(drop, drops));
    return changes;
}

const Method WORLD_METHODS[] = {
    {"world_rect", world_rect, false, {TYPE_INT, TYPE_RECT2I, TYPE_OBJECT}},
    {"world_biome", world_biome, false, {TYPE_INT, TYPE_VECTOR2I}},
    {"world_spawn", world_spawn, false, {TYPE_INT, TYPE_VECTOR2I}},
    {"world_nearest", world_nearest, false, {TYPE_INT, TYPE_VECTOR2I, TYPE_STRING}},
    {"new_tracker", new_tracker, true, {TYPE_INT}},
    {"track", track, false, {TYPE_FLOAT, TYPE_FLOAT, TYPE_FLOAT, TYPE_INT, TYPE_INT}},
    {0},
};
