/* A plan that mixes the two built-in patterns with one of our own.  Usage: plans [SEED] */
#include <stdio.h>
#include <stdlib.h>

#include <drunkard_utils.h>

enum { WIDTH = 72, HEIGHT = 24, FLOOR = 1, MOSS = 2 };

static void mossy_grotto(struct drunkard *d, void *args)
{
    drunkard_start_random_opened(d);
    drunkard_mark_circle(d, drunkard_rng_range(d, 1, *(int *)args), MOSS);
    drunkard_flush_marks(d);
}

/* drunkard_unmake_plans frees the node and its args, so both come from malloc. */
static bool add_grottoes(struct drunkard_plans *plans, unsigned weight, int largest_radius)
{
    struct drunkard_pattern *node = malloc(sizeof *node);
    int *args = malloc(sizeof *args);
    if (!node || !args) {
        free(node);
        free(args);
        return false;
    }
    *args = largest_radius;
    *node = (struct drunkard_pattern){plans->patterns, mossy_grotto, args, weight};
    plans->patterns = node;
    return true;
}

int main(int argc, char **argv)
{
    static unsigned tiles[HEIGHT][WIDTH];
    struct drunkard *d = drunkard_create(&tiles[0][0], WIDTH, HEIGHT);
    if (argc > 1)
        drunkard_seed(d, strtoul(argv[1], NULL, 10));

    struct drunkard_plans plans = drunkard_make_plans();
    plans.min_percent_open = 0.35;
    bool ready = d && drunkard_plans_add_cave(&plans, 2, FLOOR, 0.5) &&
                 drunkard_plans_add_room_and_corridor(&plans, 20, FLOOR, 2, 3) && add_grottoes(&plans, 1, 3);
    if (ready)
        drunkard_carve_plans(d, &plans);
    drunkard_unmake_plans(&plans);
    drunkard_destroy(d);

    for (int y = 0; ready && y < HEIGHT; y++, putchar('\n'))
        for (int x = 0; x < WIDTH; x++)
            putchar("#.\""[tiles[y][x]]);
    return !ready;
}
