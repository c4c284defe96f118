/* Times recipes against the same calls made from C, floor after floor on one handle.
 *
 *   recipes WIDTH HEIGHT LEVELS
 *
 * prints a line for each: the median nanoseconds of the calls and of the recipe, then its name. The two take turns.
 */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <drunkard_recipes.h>

#include "clock.h"

static struct drunkard *d;
static unsigned *tiles;
static size_t area;

/* A recipe starts from solid rock, so the calls do too. */
static int rock(void)
{
    memset(tiles, 0, area * sizeof *tiles);
    return drunkard_clear_rooms(d);
}

static int style(void) { return drunkard_generate(d, DRUNKARD_STYLE_MIXED, NULL); }
static int bsp(void) { return rock() || drunkard_carve_bsp(d, NULL, NULL); }
static int cave(void) { return rock() || drunkard_carve_cave(d, NULL, NULL) || drunkard_place_stairs(d, NULL, NULL); }
static int rooms(void)
{
    return rock() || drunkard_place_rooms(d, NULL, NULL) || drunkard_link_rooms(d, NULL, NULL) ||
           drunkard_place_doors(d, NULL, NULL) || drunkard_place_stairs(d, NULL, NULL);
}
static int caverns(void)
{
    return rock() || drunkard_fill_noise(d, NULL) || drunkard_smooth(d, NULL) || drunkard_connect(d, NULL) ||
           drunkard_place_stairs(d, NULL, NULL);
}

static const struct {
    const char *name;
    int (*calls)(void);
    const char *recipe;
} jobs[] = {
    {"The mixed style", style, "stage = [{use = 'generate', style = 'mixed'}]"},
    {"BSP alone", bsp, "stage = [{use = 'carve_bsp'}]"},
    {"A cave and stairs", cave, "stage = [{use = 'carve_cave'}, {use = 'place_stairs'}]"},
    {"Rooms, links, doors and stairs", rooms,
     "stage = [{use = 'place_rooms'}, {use = 'link_rooms'}, {use = 'place_doors'}, {use = 'place_stairs'}]"},
    {"Noise, smoothed, connected, and stairs", caverns,
     "stage = [{use = 'fill_noise'}, {use = 'smooth'}, {use = 'connect'}, {use = 'place_stairs'}]"},
};

static int by_value(const void *a, const void *b) { return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b); }

static double median(double *times, int count)
{
    qsort(times, count, sizeof *times, by_value);
    return times[count / 2];
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return fprintf(stderr, "usage: recipes WIDTH HEIGHT LEVELS\n"), 2;
    int width = atoi(argv[1]), height = atoi(argv[2]), levels = atoi(argv[3]);
    double *by_calls = malloc(levels * sizeof *by_calls), *by_recipe = malloc(levels * sizeof *by_recipe);
    area = (size_t)width * height;
    tiles = calloc(area, sizeof *tiles);
    d = drunkard_create(tiles, width, height);
    for (size_t job = 0; job < sizeof jobs / sizeof *jobs; job++) {
        struct drunkard_recipe *recipe;
        if (drunkard_recipe_parse(jobs[job].recipe, strlen(jobs[job].recipe), &recipe, NULL))
            return 1;
        for (int seed = 0; seed < levels; seed++) {
            double start = now();
            drunkard_seed(d, seed);
            int failed = jobs[job].calls();
            double middle = now();
            if (failed || drunkard_run(d, recipe, seed, NULL))
                return 1;
            by_calls[seed] = middle - start, by_recipe[seed] = now() - middle;
        }
        printf("%.0f %.0f %s\n", median(by_calls, levels), median(by_recipe, levels), jobs[job].name);
        drunkard_recipe_destroy(recipe);
    }
    return 0;
}
