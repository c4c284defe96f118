/* Running a recipe, and the lists of its level. A list becomes Godot's values only when a script asks for it. */

#include <stdlib.h>

#include "details.h"
#include "native.h"

#define NO_ROOM UINT32_MAX

/* (seed, size) */
static Variant run(Native *self, Arguments arguments)
{
    Vector2i size = to_cell(arguments[1]);
    size_t area = area_of(size);
    if (area == 0)
        return of_text(BAD_SIZE);
    Native made = {.level_tiles = empty(TYPE_INTS)};
    unsigned *tiles = make_ints(&made.level_tiles, area);
    made.level = tiles ? drunkard_create(tiles, (unsigned)size.x, (unsigned)size.y) : NULL;
    if (!made.level)
        return outcome(DRUNKARD_ERROR_OUT_OF_MEMORY, made.level_tiles);

    struct drunkard_recipe_error error;
    if (drunkard_run(made.level, self->recipe, (uint64_t)to_int(arguments[0]), &error) == DRUNKARD_OK)
        return of_native(made);
    drunkard_destroy(made.level);
    release(made.level_tiles);
    return of_text(error.message);
}

static Variant tiles(Native *self, Arguments arguments)
{
    (void)arguments;
    return self->level ? copy_of_ints(&self->level_tiles) : failure(DRUNKARD_ERROR_NULL_HANDLE);
}

static Variant blocked_tiles(Native *self, Arguments arguments)
{
    (void)arguments;
    Variant list = empty(TYPE_INTS);
    size_t count = 0;
    int status = drunkard_get_blocked_tiles(self->level, NULL, 0, &count);
    if (count > 0) {
        unsigned *places = make_ints(&list, count);
        status = places ? drunkard_get_blocked_tiles(self->level, places, count, NULL) : DRUNKARD_ERROR_OUT_OF_MEMORY;
    }
    return outcome(status, list);
}

/* Declares `items`, for the caller to free, and `items_count`. `status` keeps the first failure, which leaves none. */
#define READ_LIST(type, items, getter) \
    size_t items##_count = 0; \
    getter(self->level, NULL, 0, &items##_count); \
    type *items = calloc(items##_count + 1, sizeof *items); \
    if (!status) \
        status = items ? getter(self->level, items, items##_count, NULL) : DRUNKARD_ERROR_OUT_OF_MEMORY; \
    if (status) \
        items##_count = 0

static Variant of_room(const struct drunkard_room *room, const char *name)
{
    Variant entry = empty(TYPE_DICTIONARY);
    put(&entry, WORD_rect, of_rect(room->bounds));
    put(&entry, WORD_name, of_name(name));
    put(&entry, WORD_shape, of_name(room->shape == DRUNKARD_ROOM_SHAPE_DISC ? "disc" : "rectangle"));
    put(&entry, WORD_is_minor, of_bool(room->is_minor));
    return entry;
}

static Variant list_rooms(Native *self, Arguments arguments)
{
    (void)arguments;
    int status = DRUNKARD_OK;
    READ_LIST(struct drunkard_room, rooms, drunkard_get_rooms);
    READ_LIST(struct drunkard_room_name, names, drunkard_get_room_names);
    Variant list = empty(TYPE_ARRAY);
    size_t next_name = 0;
    for (size_t i = 0; i < rooms_count; i++) {
        bool is_named = next_name < names_count && names[next_name].room == i;
        append(&list, of_room(&rooms[i], is_named ? names[next_name++].name : ""));
    }
    free(rooms);
    free(names);
    return outcome(status, list);
}

static Variant list_links(Native *self, Arguments arguments)
{
    (void)arguments;
    int status = DRUNKARD_OK;
    READ_LIST(struct drunkard_link, links, drunkard_get_links);
    Variant list = empty(TYPE_ARRAY);
    for (size_t i = 0; i < links_count; i++)
        append(&list, of_cell((int32_t)links[i].from, (int32_t)links[i].to));
    free(links);
    return outcome(status, list);
}

static Variant of_door(const struct drunkard_door *door)
{
    Variant rooms = empty(TYPE_ARRAY);
    if (door->room != NO_ROOM)
        append(&rooms, of_int(door->room));
    if (door->other_room != NO_ROOM)
        append(&rooms, of_int(door->other_room));
    Variant entry = empty(TYPE_DICTIONARY);
    put(&entry, WORD_cell, of_cell(door->at.x, door->at.y));
    put(&entry, WORD_rooms, rooms);
    return entry;
}

static Variant list_doors(Native *self, Arguments arguments)
{
    (void)arguments;
    int status = DRUNKARD_OK;
    READ_LIST(struct drunkard_door, doors, drunkard_get_doors);
    Variant list = empty(TYPE_ARRAY);
    for (size_t i = 0; i < doors_count; i++)
        append(&list, of_door(&doors[i]));
    free(doors);
    return outcome(status, list);
}

static Variant stairs(Native *self, Arguments arguments)
{
    (void)arguments;
    Variant entry = empty(TYPE_DICTIONARY);
    struct drunkard_stairs found;
    int status = drunkard_get_stairs(self->level, &found);
    if (status)
        return status == DRUNKARD_ERROR_NO_STAIRS ? entry : outcome(status, entry);
    put(&entry, WORD_up, of_cell(found.up.x, found.up.y));
    put(&entry, WORD_down, of_cell(found.down.x, found.down.y));
    put(&entry, WORD_distance, of_int(found.distance));
    return entry;
}

/* Each call has details of its own and frees them, so the level never changes and threads need not take turns. */
static Variant read_part(const Native *self, unsigned part, Variant (*convert)(const struct drunkard_value *))
{
    struct drunkard_details *details = NULL;
    const struct drunkard_value *list = NULL;
    int status = drunkard_details_create(self->level, &details);
    if (status == DRUNKARD_OK)
        status = drunkard_details_get(details, part, &list);
    Variant result = status ? failure(status) : convert(list);
    drunkard_details_destroy(details);
    return result;
}

static Variant list_things(Native *self, Arguments arguments)
{
    (void)arguments;
    return read_part(self, DRUNKARD_PART_THINGS, of_described);
}

static Variant list_notes(Native *self, Arguments arguments)
{
    (void)arguments;
    return read_part(self, DRUNKARD_PART_NOTES, of_plain_value);
}

static int put_part(Variant *plan, Word key, struct drunkard_details *details, unsigned part)
{
    const struct drunkard_value *list;
    int status = drunkard_details_get(details, part, &list);
    if (status == DRUNKARD_OK)
        put(plan, key, of_described(list));
    return status;
}

static int put_room_map(Variant *plan, struct drunkard_details *details, size_t area)
{
    Variant map = empty(TYPE_INTS);
    unsigned *numbers = make_ints(&map, area);
    int status = numbers ? drunkard_details_room_map(details, numbers, area, NULL) : DRUNKARD_ERROR_OUT_OF_MEMORY;
    put(plan, WORD_room_map, map);
    return status;
}

/* The rooms, the doors and the room map, which the library works out together. */
static Variant floor_plan(Native *self, Arguments arguments)
{
    (void)arguments;
    size_t area = (size_t)drunkard_get_width(self->level) * drunkard_get_height(self->level);
    Variant plan = empty(TYPE_DICTIONARY);
    struct drunkard_details *details = NULL;
    int status = drunkard_details_create(self->level, &details);
    if (status == DRUNKARD_OK)
        status = put_part(&plan, WORD_all_rooms, details, DRUNKARD_PART_ROOMS);
    if (status == DRUNKARD_OK)
        status = put_part(&plan, WORD_all_doors, details, DRUNKARD_PART_DOORS);
    if (status == DRUNKARD_OK)
        status = put_room_map(&plan, details, area);
    drunkard_details_destroy(details);
    return outcome(status, plan);
}

const Method LEVEL_METHODS[] = {
    {"run", run, false, {TYPE_INT, TYPE_VECTOR2I}},
    {"tiles", tiles, false, {TYPE_NIL}},
    {"blocked_tiles", blocked_tiles, false, {TYPE_NIL}},
    {"things", list_things, false, {TYPE_NIL}},
    {"notes", list_notes, false, {TYPE_NIL}},
    {"floor_plan", floor_plan, false, {TYPE_NIL}},
    {"rooms", list_rooms, false, {TYPE_NIL}},
    {"links", list_links, false, {TYPE_NIL}},
    {"doors", list_doors, false, {TYPE_NIL}},
    {"stairs", stairs, false, {TYPE_NIL}},
    {0},
};
