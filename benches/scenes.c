/* Times autotiles and collision shapes on a built-in recipe's level.
 *
 *   scenes NAME WIDTH HEIGHT
 *
 * prints the best microseconds of each.
 */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <drunkard_recipes.h>

enum { RUNS = 50, SEED = 7 };

static double now(void)
{
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1e6 + t.tv_nsec / 1e3;
}

#define TIME(name, call)                            \
    do {                                            \
        double best = 1e18;                         \
        for (int run = 0; run < RUNS; run++) {      \
            double start = now();                   \
            if (call)                               \
                return 1;                           \
            double taken = now() - start;           \
            best = taken < best ? taken : best;     \
        }                                           \
        printf("%-8s %9.1f us\n", name, best);      \
    } while (0)

int main(int argc, char **argv)
{
    struct drunkard_recipe *recipe;
    if (argc != 4 || drunkard_recipe_built_in(argv[1], &recipe, NULL))
        return fprintf(stderr, "usage: scenes NAME WIDTH HEIGHT\n"), 2;
    unsigned width = atoi(argv[2]), height = atoi(argv[3]);
    size_t room = (size_t)2 * (width + 1) * (height + 1);
    unsigned *tiles = calloc(room, sizeof *tiles);
    uint8_t *indices = malloc(room);
    struct drunkard_rect *rects = calloc(room, sizeof *rects);
    struct drunkard_outline *outlines = calloc(room, sizeof *outlines);
    struct drunkard_point *points = calloc(room, sizeof *points);
    struct drunkard *map = drunkard_create(tiles, width, height);
    struct drunkard_scene_options how;
    if (drunkard_run(map, recipe, SEED, NULL) || drunkard_scene_options_init(&how, sizeof how))
        return 1;
    struct drunkard_tile_kind kinds[256];
    size_t kind_count;
    if (drunkard_recipe_tiles(recipe, kinds, 256, &kind_count))
        return 1;
    for (size_t i = 0; i < kind_count; i++)
        if (!kinds[i].walkable && kinds[i].value >= how.threshold)
            how.threshold = kinds[i].value + 1;

    static const char *const sets[] = {"edge16", "blob47", "dual"};
    for (unsigned set = 0; set < 3; set++)
        TIME(sets[set], drunkard_autotile_indices(tiles, width, height, &how, set, indices, room, NULL));
    TIME("rects", drunkard_wall_rects(tiles, width, height, &how, rects, room, NULL));
    TIME("outlines", drunkard_wall_outlines(tiles, width, height, &how, outlines, room, NULL, points, room, NULL));
    return 0;
}
