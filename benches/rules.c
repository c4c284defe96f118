/* Times a recipe, level after level on one handle.
 *
 *   rules TEXT WIDTH HEIGHT FIRST_SEED LEVELS [KEY VALUE]...
 *
 * prints the mean nanoseconds, and then the mean count of each tile value from 0 up.
 */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <drunkard_recipes.h>

#include "clock.h"

enum { FIRST_SETTING = 6, VALUES = 32 };

int main(int argc, char **argv)
{
    if (argc < FIRST_SETTING || argc % 2 != 0)
        return fprintf(stderr, "usage: rules TEXT WIDTH HEIGHT FIRST_SEED LEVELS [KEY VALUE]...\n"), 2;
    int width = atoi(argv[2]), height = atoi(argv[3]), first_seed = atoi(argv[4]), levels = atoi(argv[5]);
    struct drunkard_recipe *recipe;
    struct drunkard_recipe_error error;
    int failed = drunkard_recipe_parse(argv[1], strlen(argv[1]), &recipe, &error);
    for (int key = FIRST_SETTING; key < argc && !failed; key += 2)
        failed = drunkard_recipe_set(recipe, argv[key], argv[key + 1], &error);

    size_t area = (size_t)width * height;
    unsigned *tiles = calloc(area, sizeof *tiles);
    struct drunkard *map = drunkard_create(tiles, width, height);
    double nanoseconds = 0, counts[VALUES] = {0};
    for (int seed = first_seed; seed < first_seed + levels && !failed; seed++) {
        double start = nanoseconds_on(CLOCK_THREAD_CPUTIME_ID);
        failed = drunkard_run(map, recipe, seed, &error);
        nanoseconds += nanoseconds_on(CLOCK_THREAD_CPUTIME_ID) - start;
        for (size_t place = 0; place < area; place++)
            counts[tiles[place] % VALUES]++;
    }
    if (failed)
        return fprintf(stderr, "%s\n", error.message), 1;
    printf("%f", nanoseconds / levels);
    for (int value = 0; value < VALUES; value++)
        printf(" %f", counts[value] / levels);
    return 0;
}
