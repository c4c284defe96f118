/* Turns autotile indices into TileMapLayer.tile_map_data, which spares a script a call for every cell. */

#include "native.h"

enum { NOT_SOLID = 255, CELL_FIELDS = 6, FIELD_BYTES = 2 };

/* The items of a brush, as DrunkardPaint lists them. With no columns, a cell gets one of the variants. */
enum { SOURCE, ATLAS_X, ATLAS_Y, ALTERNATIVE, COLUMNS, VARIANTS, BRUSH_ITEMS };

/* Goes by the place in the world, so that a cell looks the same whenever its chunk is loaded. */
static unsigned variant_at(uint32_t x, uint32_t y, unsigned variants)
{
    uint32_t hash = x * 0x9E3779B1u ^ y * 0x85EBCA77u;
    hash = (hash ^ hash >> 15) * 0xC2B2AE3Du;
    return (hash >> 16) % variants;
}

static uint8_t *write_cell(uint8_t *out, unsigned x, unsigned y, const unsigned *brush, unsigned column, unsigned row)
{
    unsigned fields[CELL_FIELDS] = {x, y, brush[SOURCE], brush[ATLAS_X] + column, brush[ATLAS_Y] + row, brush[ALTERNATIVE]};
    for (int i = 0; i < CELL_FIELDS; i++) {
        *out++ = (uint8_t)fields[i];
        *out++ = (uint8_t)(fields[i] >> 8);
    }
    return out;
}

/* (indices, the length of their rows, the rectangle that they cover in the world, brush). It writes no header. */
static Variant cells(Native *self, Arguments arguments)
{
    (void)self;
    size_t index_count, brush_items;
    const uint8_t *indices = to_bytes(arguments[0], &index_count);
    size_t stride = to_unsigned(arguments[1]);
    Rect2i rect = to_rect(arguments[2]);
    const unsigned *brush = to_ints(arguments[3], &brush_items);
    size_t width = (size_t)rect.size.x;
    size_t height = (size_t)rect.size.y;
    if (area_of(rect.size) == 0 || width > stride || stride * height > index_count)
        return failure(DRUNKARD_ERROR_TILE_COUNT);
    if (brush_items != BRUSH_ITEMS || brush[VARIANTS] == 0)
        return failure(DRUNKARD_ERROR_OPTION_VALUE);

    size_t painted = 0;
    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x++)
            painted += indices[y * stride + x] != NOT_SOLID;
    Variant data = empty(TYPE_BYTES);
    if (painted == 0)
        return data;
    uint8_t *out = make_bytes(&data, painted * CELL_FIELDS * FIELD_BYTES);
    if (!out)
        return outcome(DRUNKARD_ERROR_OUT_OF_MEMORY, data);

    for (unsigned y = 0; y < height; y++)
        for (unsigned x = 0; x < width; x++) {
            unsigned index = indices[y * stride + x];
            if (index == NOT_SOLID)
                continue;
            if (brush[COLUMNS])
                out = write_cell(out, x, y, brush, index % brush[COLUMNS], index / brush[COLUMNS]);
            else
                out = write_cell(out, x, y, brush, variant_at(rect.position.x + x, rect.position.y + y, brush[VARIANTS]), 0);
        }
    return data;
}

const Method CELL_METHODS[] = {
    {"cells", cells, true, {TYPE_BYTES, TYPE_INT, TYPE_RECT2I, TYPE_INTS}},
    {0},
};
