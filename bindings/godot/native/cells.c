/* Work on every cell of a layer, which would be slow in a script: mostly on TileMapLayer.tile_map_data. */

#include <string.h>

#include "native.h"

/* That data is a version, 0, and then these fields of each cell. Each number has two bytes, the lower first. */
enum { CELL_X, CELL_Y, CELL_SOURCE, CELL_ATLAS_X, CELL_ATLAS_Y, CELL_ALTERNATIVE, CELL_FIELDS };
enum { FIELD_BYTES = 2, HEADER_BYTES = FIELD_BYTES, CELL_BYTES = CELL_FIELDS * FIELD_BYTES };

/* The tile of a TileSet that draws a look. */
typedef struct {
    unsigned source, atlas_x, atlas_y, alternative;
    /* How many tiles, side by side, it takes turns with. */
    unsigned variants;
    /* Whether its navigation must end where the way is closed. */
    unsigned is_ground;
} Brush;

typedef struct {
    /* For each cell, its brush's number plus one, or 0. */
    const unsigned *numbers;
    const Brush *brushes;
    size_t brush_count;
    /* For each cell, 0 if the way is closed. NULL if none is. */
    const unsigned *open;
} Cells;

/* Stored scenes look as they do because of this very hash, so the library picks only among variants that have odds. */
static unsigned variant_at(uint32_t x, uint32_t y, unsigned variants)
{
    if (variants <= 1)
        return 0;
    uint32_t hash = x * 0x9E3779B1u ^ y * 0x85EBCA77u;
    hash = (hash ^ hash >> 15) * 0xC2B2AE3Du;
    return (hash >> 16) % variants;
}

/* NULL if the cell is to be left empty. */
static const Brush *brush_at(const Cells *cells, size_t place)
{
    unsigned number = cells->numbers[place];
    if (number == 0 || number > cells->brush_count)
        return NULL;
    const Brush *brush = &cells->brushes[number - 1];
    bool is_closed_ground = brush->is_ground && cells->open && !cells->open[place];
    return is_closed_ground ? NULL : brush;
}

static uint8_t *write_field(uint8_t *out, unsigned value)
{
    out[0] = (uint8_t)value;
    out[1] = (uint8_t)(value >> 8);
    return out + FIELD_BYTES;
}

static unsigned read_field(const uint8_t *cell, int field)
{
    return cell[field * FIELD_BYTES] | (unsigned)cell[field * FIELD_BYTES + 1] << 8;
}

/* (a painted layer's cells, their rectangle in the world, brushes, a mask of the open cells or nothing). With a mask,
 * it leaves out the ground where the way is closed. */
static Variant tile_map_data(Native *self, Arguments arguments)
{
    (void)self;
    size_t area, brush_fields, open_count;
    Rect2i rect = to_rect(arguments[1]);
    Cells cells = {.numbers = to_ints(arguments[0], &area)};
    cells.brushes = (const Brush *)to_ints(arguments[2], &brush_fields);
    cells.brush_count = brush_fields * sizeof(unsigned) / sizeof(Brush);
    cells.open = to_ints(arguments[3], &open_count);
    if (area == 0 || area != area_of(rect.size) || (cells.open && open_count != area))
        return failure(DRUNKARD_ERROR_TILE_COUNT);

    size_t drawn = 0;
    for (size_t place = 0; place < area; place++)
        drawn += brush_at(&cells, place) != NULL;
    Variant data = empty(TYPE_BYTES);
    if (drawn == 0)
        return data;
    uint8_t *out = make_bytes(&data, HEADER_BYTES + drawn * CELL_BYTES);
    if (!out)
        return outcome(DRUNKARD_ERROR_OUT_OF_MEMORY, data);

    out = write_field(out, 0);
    size_t place = 0;
    for (unsigned y = 0; y < (unsigned)rect.size.y; y++)
        for (unsigned x = 0; x < (unsigned)rect.size.x; x++) {
            const Brush *brush = brush_at(&cells, place++);
            if (!brush)
                continue;
            unsigned atlas_x = brush->atlas_x + variant_at(rect.position.x + x, rect.position.y + y, brush->variants);
            unsigned fields[CELL_FIELDS] = {x, y, brush->source, atlas_x, brush->atlas_y, brush->alternative};
            for (int field = 0; field < CELL_FIELDS; field++)
                out = write_field(out, fields[field]);
        }
    return data;
}

typedef struct {
    const uint8_t *bytes;
    size_t next, length;
} Reader;

static Reader reader_of(const Variant *data)
{
    Reader reader = {.next = HEADER_BYTES};
    reader.bytes = to_bytes(data, &reader.length);
    return reader;
}

#define AT_THE_END UINT64_MAX

/* It rises from cell to cell, since they are written row by row. */
static uint64_t order_of(const Reader *reader)
{
    if (reader->next + CELL_BYTES > reader->length)
        return AT_THE_END;
    const uint8_t *cell = reader->bytes + reader->next;
    return (uint64_t)read_field(cell, CELL_Y) << 16 | read_field(cell, CELL_X);
}

/* Counts the cells that differ, and writes their fields unless `out` is NULL. One that is gone has the source -1. */
static size_t list_changes(Reader before, Reader after, unsigned *out)
{
    size_t count = 0;
    while (order_of(&before) != AT_THE_END || order_of(&after) != AT_THE_END) {
        const uint8_t *was = order_of(&before) <= order_of(&after) ? before.bytes + before.next : NULL;
        const uint8_t *is = order_of(&after) <= order_of(&before) ? after.bytes + after.next : NULL;
        before.next += was ? CELL_BYTES : 0;
        after.next += is ? CELL_BYTES : 0;
        if (was && is && memcmp(was, is, CELL_BYTES) == 0)
            continue;
        count++;
        for (int field = 0; out && field < CELL_FIELDS; field++)
            *out++ = is ? read_field(is, field) : field < CELL_SOURCE ? read_field(was, field) : UINT32_MAX;
    }
    return count;
}

/* (before, after), both from tile_map_data */
static Variant changed_cells(Native *self, Arguments arguments)
{
    (void)self;
    Reader before = reader_of(arguments[0]), after = reader_of(arguments[1]);
    Variant changes = empty(TYPE_INTS);
    size_t count = list_changes(before, after, NULL);
    if (count == 0)
        return changes;
    unsigned *out = make_ints(&changes, count * CELL_FIELDS);
    if (!out)
        return outcome(DRUNKARD_ERROR_OUT_OF_MEMORY, changes);
    list_changes(before, after, out);
    return changes;
}

static bool is_among(unsigned tile, const unsigned *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (values[i] == tile)
            return true;
    return false;
}

/* (tiles, size, margin, values). For each cell inside the margin, it gives 0 if that has one of the values, or else 1. */
static Variant mask_without(Native *self, Arguments arguments)
{
    (void)self;
    size_t area, value_count;
    const unsigned *tiles = to_ints(arguments[0], &area);
    Vector2i size = to_cell(arguments[1]);
    size_t margin = to_unsigned(arguments[2]);
    const unsigned *values = to_ints(arguments[3], &value_count);
    size_t width = (size_t)size.x, height = (size_t)size.y;
    if (!tiles || area != area_of(size) || margin > (width - 1) / 2 || margin > (height - 1) / 2)
        return failure(DRUNKARD_ERROR_TILE_COUNT);

    Variant mask = empty(TYPE_INTS);
    unsigned *out = make_ints(&mask, (width - 2 * margin) * (height - 2 * margin));
    if (!out)
        return outcome(DRUNKARD_ERROR_OUT_OF_MEMORY, mask);
    for (size_t y = margin; y < height - margin; y++)
        for (size_t x = margin; x < width - margin; x++)
            *out++ = !is_among(tiles[y * width + x], values, value_count);
    return mask;
}

const Method CELL_METHODS[] = {
    {"tile_map_data", tile_map_data, true, {TYPE_INTS, TYPE_RECT2I, TYPE_INTS, TYPE_INTS}},
    {"changed_cells", changed_cells, true, {TYPE_BYTES, TYPE_BYTES}},
    {"mask_without", mask_without, true, {TYPE_INTS, TYPE_VECTOR2I, TYPE_INT, TYPE_INTS}},
    {0},
};
