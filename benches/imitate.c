/* Times the stage `imitate` through the C ABI, from the text of its recipe to the caller's tiles.
 *
 *   imitate WIDTH HEIGHT SEED MAPS EXAMPLE
 *
 * EXAMPLE is the art itself. Prints a line for each map: its nanoseconds, then its tiles' symbols, row after row. A
 * run that fails has no symbols.
 */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>

#include <drunkard_recipes.h>

#include "clock.h"

static void print_symbols(const struct drunkard_recipe *recipe, const unsigned *tiles, size_t area)
{
    struct drunkard_tile_kind kinds[64];
    size_t count = 0;
    drunkard_recipe_tiles(recipe, kinds, sizeof kinds / sizeof *kinds, &count);
    for (size_t i = 0; i < area; i++)
        for (size_t k = 0; k < count; k++)
            if (kinds[k].value == tiles[i])
                putchar(kinds[k].symbol);
}

int main(int argc, char **argv)
{
    if (argc != 6)
        return fprintf(stderr, "usage: imitate WIDTH HEIGHT SEED MAPS EXAMPLE\n"), 2;
    int width = atoi(argv[1]), height = atoi(argv[2]), seed = atoi(argv[3]), maps = atoi(argv[4]);
    static char text[1 << 16];
    size_t len = snprintf(text, sizeof text, "[[stage]]\nuse = 'imitate'\nwindow = 3\nturn = true\nexample = '''\n%s'''\n", argv[5]);
    if (len >= sizeof text)
        return fprintf(stderr, "The example is too large.\n"), 2;
    size_t area = (size_t)width * height;
    unsigned *tiles = calloc(area, sizeof *tiles);
    for (int i = 0; i < maps; i++) {
        struct drunkard_recipe *recipe;
        struct drunkard_recipe_error error;
        double start = now();
        struct drunkard *d = drunkard_create(tiles, width, height);
        if (drunkard_recipe_parse(text, len, &recipe, &error))
            return fprintf(stderr, "%s\n", error.message), 1;
        int failed = drunkard_run(d, recipe, seed + i, &error);
        drunkard_destroy(d);
        printf("%.0f ", now() - start);
        if (failed)
            fprintf(stderr, "seed %d: %s\n", seed + i, error.message);
        else
            print_symbols(recipe, tiles, area);
        putchar('\n'), fflush(stdout);
        drunkard_recipe_destroy(recipe);
    }
    return 0;
}
