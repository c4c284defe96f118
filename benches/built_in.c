/* Times a built-in recipe, and between its levels the `rooms` style at 80x50 as a yardstick.
 *
 *   built_in NAME WIDTH HEIGHT LEVELS
 *
 * prints the mean nanoseconds of each, so that levels which are drawn again count in full.
 */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>

#include <drunkard_recipes.h>

#include "clock.h"

int main(int argc, char **argv)
{
    struct drunkard_recipe *recipe;
    if (argc != 5 || drunkard_recipe_built_in(argv[1], &recipe, NULL))
        return fprintf(stderr, "usage: built_in NAME WIDTH HEIGHT LEVELS\n"), 2;
    int width = atoi(argv[2]), height = atoi(argv[3]), levels = atoi(argv[4]);
    static unsigned small[80 * 50];
    struct drunkard *yardstick = drunkard_create(small, 80, 50);
    struct drunkard *d = drunkard_create(calloc((size_t)width * height, sizeof(unsigned)), width, height);
    double of_recipe = 0, of_style = 0;
    for (int seed = 0; seed < levels; seed++) {
        double start = now();
        int failed = drunkard_run(d, recipe, seed, NULL);
        double middle = now();
        drunkard_seed(yardstick, seed);
        if (failed || drunkard_generate(yardstick, DRUNKARD_STYLE_ROOMS, NULL))
            return 1;
        of_recipe += middle - start, of_style += now() - middle;
    }
    printf("%.0f %.0f\n", of_recipe / levels, of_style / levels);
    return 0;
}
