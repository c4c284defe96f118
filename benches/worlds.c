/* Times a built-in world, with its things, by turns with the plain cave world as a yardstick.
 *
 *   worlds NAME WIDTH HEIGHT COUNT
 *
 * prints the nanoseconds of each, on a line for each of COUNT rectangles. At 64x64, they are chunks.
 */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <drunkard_recipes.h>

#include "clock.h"

enum { SEED = 7, ACROSS = 100 };

/* The time that this thread has run, so that a busy machine does not fill the 99th percentile. */
static double thread_time(void)
{
    return nanoseconds_on(CLOCK_THREAD_CPUTIME_ID);
}

int main(int argc, char **argv)
{
    struct drunkard_recipe *recipe;
    struct drunkard_world_options cave;
    if (argc != 5 || drunkard_recipe_built_in(argv[1], &recipe, NULL) || drunkard_world_options_init(&cave, sizeof cave))
        return fprintf(stderr, "usage: worlds NAME WIDTH HEIGHT COUNT\n"), 2;
    cave.seed = SEED;
    int64_t width = atoi(argv[2]), height = atoi(argv[3]);
    size_t area = width * height;
    unsigned *tiles = malloc(area * sizeof *tiles);
    if (!tiles)
        return 1;
    /* So that neither pays for the pages. */
    memset(tiles, 1, area * sizeof *tiles);
    for (int index = 0; index < atoi(argv[4]); index++) {
        int64_t x = index % ACROSS * width, y = index / ACROSS * height;
        struct drunkard_world_things *things;
        double start = thread_time();
        int failed = drunkard_recipe_world_rect(recipe, SEED, x, y, width, height, tiles, NULL, area, &things);
        drunkard_world_things_destroy(things);
        double middle = thread_time();
        if (failed || drunkard_world_rect(&cave, x, y, width, height, tiles, area))
            return 1;
        printf("%.0f %.0f\n", middle - start, thread_time() - middle);
    }
    return 0;
}
