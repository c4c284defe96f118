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
