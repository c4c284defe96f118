/* One current map, for tests that need no more. */
#include "check.h"

static struct drunkard *d;
static unsigned *tiles;

static void end_map(void)
{
    free(tiles); /* First, as callers may. */
    drunkard_destroy(d);
}

static void new_map(unsigned width, unsigned height)
{
    if (d)
        end_map();
    tiles = calloc((size_t)width * height + 1, sizeof *tiles);
    d = drunkard_create(tiles, width, height);
    CHECK(tiles && d);
    drunkard_seed(d, 1);
}

static inline unsigned regions(void)
{
    unsigned count;
    OK(drunkard_label_regions(d, 4, NULL, 0, &count));
    return count;
}

static inline unsigned count_tiles(unsigned value)
{
    unsigned count = 0;
    for (size_t i = 0; i < drunkard_get_width(d) * drunkard_get_height(d); i++)
        count += tiles[i] == value;
    return count;
}

static inline void fill(int x, int y, int width, int height, unsigned tile)
{
    for (int i = 0; i < width * height; i++)
        tiles[(y + i / width) * drunkard_get_width(d) + x + i % width] = tile;
}
