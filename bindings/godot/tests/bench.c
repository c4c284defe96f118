/* Prints the microseconds that each seed's level takes from C: bench RECIPE WIDTH HEIGHT SEEDS. */

#define _POSIX_C_SOURCE 199309L

#include <drunkard_recipes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

int main(int count, char **words)
{
    struct drunkard_recipe *recipe;
    if (count != 5 || drunkard_recipe_built_in(words[1], &recipe, NULL))
        return 2;
    unsigned width = atoi(words[2]), height = atoi(words[3]);
    for (int seed = 0; seed < atoi(words[4]); seed++) {
        double start = microseconds();
        unsigned *tiles = calloc((size_t)width * height, sizeof *tiles);
        struct drunkard *level = drunkard_create(tiles, width, height);
        if (drunkard_run(level, recipe, seed, NULL))
            return 1;
        drunkard_destroy(level);
        free(tiles);
        printf("time %f\n", microseconds() - start);
    }
    drunkard_recipe_destroy(recipe);
    return 0;
}
