/* Reading skins, and painting with them. */

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "native.h"

/* All that says how a cell is drawn. A layer has few different ones, so a script finds Godot's tile for each just once.
 * sheet_art.gd reads these fields. */
typedef struct {
    int32_t picture, flips, nudge_x, nudge_y, opacity;
} Look;

/* Numbers looks in the order in which they are first seen. */
typedef struct {
    Look *list;
    size_t count;
    /* A hash table of their numbers plus one. Its length is a power of two, and `list` has room for half as many. */
    unsigned *slots;
    size_t slot_count;
} Looks;

enum { FIRST_SLOT_COUNT = 256, FULL_OPACITY = 255 };

/* (text) */
static Variant parse_skin(Native *self, Arguments arguments)
{
    (void)self;
    char *text = to_text(arguments[0]);
    if (!text)
        return failure(DRUNKARD_ERROR_OUT_OF_MEMORY);
    Native made = {0};
    struct drunkard_recipe_error error;
    int status = drunkard_skin_parse(text, strlen(text), &made.skin, &error);
    free(text);
    return status ? of_text(error.message) : of_native(made);
}

static Variant describe_skin(Native *self, Arguments arguments)
{
    (void)arguments;
    struct drunkard_skin_facts found;
    int status = drunkard_skin_get_facts(self->skin, &found);
    if (status)
        return failure(status);
    Variant facts = empty(TYPE_DICTIONARY);
    put(&facts, WORD_size, of_cell((int32_t)found.tile_width, (int32_t)found.tile_height));
    put(&facts, WORD_margin, of_int(found.margin));
    put(&facts, WORD_is_isometric, of_bool(found.isometric));
    return facts;
}

/* Whether a picture is on a sheet, and no lower there than `lowest_y`. Each sheet has its own copy of its image's name,
 * so the pointer tells them apart. */
static bool is_on_sheet(const Native *self, unsigned picture, const char *image, int lowest_y)
{
    struct drunkard_picture_source found;
    return drunkard_skin_locate(self->skin, picture, &found) == DRUNKARD_OK && found.image == image && found.rect.y <= lowest_y;
}

/* Finds the picture for which that holds that is farthest from `inside`, on the way to `outside`. */
static unsigned farthest_on_sheet(const Native *self, int64_t inside, int64_t outside, const char *image, int lowest_y)
{
    while (llabs(inside - outside) > 1) {
        int64_t middle = (inside + outside) / 2;
        if (is_on_sheet(self, (unsigned)middle, image, lowest_y))
            inside = middle;
        else
            outside = middle;
    }
    return (unsigned)inside;
}

static struct drunkard_rect rect_of(const Native *self, unsigned picture)
{
    struct drunkard_picture_source found = {0};
    drunkard_skin_locate(self->skin, picture, &found);
    return found.rect;
}

/* An atlas needs a sheet's margin and spacing. Its first picture shows them, with the ones beside it and below it. */
static void put_sheet(Variant *place, const Native *self, unsigned picture, const char *image)
{
    unsigned first = farthest_on_sheet(self, picture, -1, image, INT_MAX);
    struct drunkard_rect corner = rect_of(self, first);
    unsigned last_in_row = farthest_on_sheet(self, first, INT_MAX, image, corner.y);
    Vector2i spacing = {0, 0};
    if (last_in_row > first)
        spacing.x = rect_of(self, first + 1).x - corner.x - (int)corner.width;
    if (is_on_sheet(self, last_in_row + 1, image, INT_MAX))
        spacing.y = rect_of(self, last_in_row + 1).y - corner.y - (int)corner.height;
    put(place, WORD_margin, of_cell(corner.x, corner.y));
    put(place, WORD_spacing, of_cell(spacing.x, spacing.y));
}

/* (picture) */
static Variant locate(Native *self, Arguments arguments)
{
    unsigned picture = to_unsigned(arguments[0]);
    struct drunkard_picture_source source;
    int status = drunkard_skin_locate(self->skin, picture, &source);
    if (status)
        return failure(status);
    Variant place = empty(TYPE_DICTIONARY);
    put(&place, WORD_image, of_text(source.image));
    put(&place, WORD_rect, of_rect(source.rect));
    put_sheet(&place, self, picture, source.image);
    return place;
}

/* (kind). It gives -1 if the skin has none. */
static Variant thing_picture(Native *self, Arguments arguments)
{
    char *kind = to_text(arguments[0]);
    unsigned picture;
    bool is_found = kind && drunkard_skin_thing_picture(self->skin, kind, &picture) == DRUNKARD_OK;
    free(kind);
    return of_int(is_found ? (int64_t)picture : -1);
}

/* The slot that has the look, or else the free one where it belongs. */
static unsigned *slot_for(const Looks *looks, Look look)
{
    /* Any large odd numbers would do. */
    uint32_t hash = (uint32_t)look.picture * 0x9E3779B1u + (uint32_t)look.flips * 0x85EBCA77u;
    hash += (uint32_t)look.nudge_x * 0xC2B2AE3Du + (uint32_t)look.nudge_y * 0x27D4EB2Fu;
    for (size_t place = hash ^ hash >> 16;; place++) {
        unsigned *slot = &looks->slots[place & (looks->slot_count - 1)];
        if (*slot == 0 || memcmp(&looks->list[*slot - 1], &look, sizeof look) == 0)
            return slot;
    }
}

static bool make_room(Looks *looks)
{
    if (looks->count < looks->slot_count / 2)
        return true;
    looks->slot_count = looks->slot_count ? 2 * looks->slot_count : FIRST_SLOT_COUNT;
    free(looks->slots);
    looks->slots = calloc(looks->slot_count, sizeof *looks->slots);
    Look *list = looks->slots ? realloc(looks->list, looks->slot_count / 2 * sizeof *list) : NULL;
    if (!list)
        return false;
    looks->list = list;
    for (size_t i = 0; i < looks->count; i++)
        *slot_for(looks, list[i]) = (unsigned)i + 1;
    return true;
}

/* Writes the number of each cell's look, plus one; or 0 for an empty cell. */
static bool number_cells(const struct drunkard_painted_layer *layer, size_t area, Looks *looks, unsigned *cells)
{
    for (size_t i = 0; i < area; i++) {
        cells[i] = 0;
        if (layer->pictures[i] < 0)
            continue;
        if (!make_room(looks))
            return false;
        struct drunkard_nudge nudge = layer->nudges ? layer->nudges[i] : (struct drunkard_nudge){0, 0, FULL_OPACITY};
        Look look = {layer->pictures[i], layer->flips[i], nudge.x, nudge.y, nudge.opacity};
        unsigned *slot = slot_for(looks, look);
        if (*slot == 0) {
            looks->list[looks->count++] = look;
            *slot = (unsigned)looks->count;
        }
        cells[i] = *slot;
    }
    return true;
}

static int append_layer(Variant *list, const struct drunkard_painted_layer *layer)
{
    size_t area = (size_t)layer->cells.width * layer->cells.height;
    Variant cells = empty(TYPE_INTS);
    Variant fields = empty(TYPE_INTS);
    Looks looks = {0};
    unsigned *numbers = make_ints(&cells, area);
    bool is_whole = numbers && number_cells(layer, area, &looks, numbers);
    if (is_whole && looks.count > 0) {
        unsigned *copy = make_ints(&fields, looks.count * (sizeof(Look) / sizeof *copy));
        is_whole = copy != NULL;
        if (copy)
            memcpy(copy, looks.list, looks.count * sizeof(Look));
    }
    free(looks.list);
    free(looks.slots);

    Variant entry = empty(TYPE_DICTIONARY);
    put(&entry, WORD_name, of_text(layer->name));
    put(&entry, WORD_index_in_skin, of_int(layer->index_in_skin));
    put(&entry, WORD_height_in_stack, of_int(layer->height_in_stack));
    put(&entry, WORD_size, of_cell((int32_t)layer->cells.width, (int32_t)layer->cells.height));
    put(&entry, WORD_offset, of_cell(layer->offset.x, layer->offset.y));
    put(&entry, WORD_opacity, of_float(layer->opacity));
    put(&entry, WORD_looks, fields);
    put(&entry, WORD_cells, cells);
    append(list, entry);
    return is_whole ? DRUNKARD_OK : DRUNKARD_ERROR_OUT_OF_MEMORY;
}

/* (recipe, tiles, size, beyond, origin). It gives a dictionary for each layer. */
static Variant paint(Native *self, Arguments arguments)
{
    size_t area;
    const unsigned *tiles = to_ints(arguments[1], &area);
    Vector2i size = to_cell(arguments[2]);
    if (!tiles || area != area_of(size))
        return failure(DRUNKARD_ERROR_TILE_COUNT);

    struct drunkard_tile_kind kinds[MOST_TILE_KINDS];
    struct drunkard_paint_options options;
    drunkard_paint_options_init(&options, sizeof options);
    options.kinds = kinds;
    options.beyond = to_unsigned(arguments[3]);
    Vector2i origin = to_cell(arguments[4]);
    options.origin = (struct drunkard_world_point){origin.x, origin.y};
    int status = drunkard_recipe_tiles(to_native(arguments[0])->recipe, kinds, MOST_TILE_KINDS, &options.kind_count);
    struct drunkard_painting *painting = NULL;
    if (status == DRUNKARD_OK)
        status = drunkard_paint(self->skin, tiles, (unsigned)size.x, (unsigned)size.y, &options, &painting);

    size_t count;
    const struct drunkard_painted_layer *layers = drunkard_painting_layers(painting, &count);
    Variant list = empty(TYPE_ARRAY);
    for (size_t i = 0; i < count && status == DRUNKARD_OK; i++)
        status = append_layer(&list, &layers[i]);
    drunkard_painting_destroy(painting);
    return outcome(status, list);
}

const Method SKIN_METHODS[] = {
    {"parse_skin", parse_skin, true, {TYPE_STRING}},
    {"describe_skin", describe_skin, false, {TYPE_NIL}},
    {"locate", locate, false, {TYPE_INT}},
    {"thing_picture", thing_picture, false, {TYPE_STRING}},
    {"paint", paint, false, {TYPE_OBJECT, TYPE_INTS, TYPE_VECTOR2I, TYPE_INT, TYPE_VECTOR2I}},
    {0},
};
