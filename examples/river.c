/* Carves a cave, runs a river through it, stamps a vault, bridges the river and places the stairs.
 * Prints the map before and after the repairs.  Usage: river [SEED] */
#include <stdio.h>
#include <stdlib.h>

#include <drunkard_levels.h>

enum { WIDTH = 72, HEIGHT = 28 };
enum { WALL, WATER, FLOOR, DOOR, UP, DOWN, BRIDGE, GOLD }; /* Walkable from FLOOR on. */

static const char vault[] = "#######\n"
                            "#$...$#\n"
                            "#..$..+\n"
                            "#$...$#\n"
                            "#######\n";

static void check(int status)
{
    if (status != DRUNKARD_OK) {
        fprintf(stderr, "%s\n", drunkard_status_message(status));
        exit(1);
    }
}

static void run_river(struct drunkard *d)
{
    drunkard_start_fixed(d, WIDTH / 3, 0);
    drunkard_target_fixed(d, WIDTH / 2, HEIGHT - 1);
    while (!drunkard_is_on_target(d)) {
        drunkard_mark_plus(d, WATER);
        drunkard_step_to_target(d, 0.85);
    }
    drunkard_mark_plus(d, WATER);
}

static void print(const unsigned *tiles)
{
    for (int y = 0; y < HEIGHT; y++, putchar('\n'))
        for (int x = 0; x < WIDTH; x++)
            putchar("#~.+<>=$"[tiles[y * WIDTH + x]]);
}

int main(int argc, char **argv)
{
    static unsigned tiles[HEIGHT][WIDTH];
    struct drunkard *d = drunkard_create(&tiles[0][0], WIDTH, HEIGHT);
    if (argc > 1)
        drunkard_seed(d, strtoul(argv[1], NULL, 10));
    drunkard_set_open_threshold(d, FLOOR);
    check(drunkard_set_palette(d, &(struct drunkard_palette){WALL, FLOOR, DOOR, UP, DOWN}));

    check(drunkard_carve_cave(d, NULL, NULL));
    run_river(d);
    print(&tiles[0][0]);
    putchar('\n');

    check(drunkard_fill_small_regions(d, 4, 12, NULL));

    struct drunkard_vault_options stamp;
    check(drunkard_vault_options_init(&stamp, sizeof stamp));
    stamp.legend = &(struct drunkard_legend_entry){'$', GOLD};
    stamp.legend_count = 1;
    stamp.area = (struct drunkard_rect){WIDTH * 2 / 3, 2, WIDTH / 3 - 2, HEIGHT - 4};
    stamp.quarter_turns = drunkard_rng_range(d, 0, 3);
    stamp.lock = true;
    check(drunkard_stamp_vault(d, vault, &stamp, NULL));

    struct drunkard_connect_options join;
    check(drunkard_connect_options_init(&join, sizeof join));
    join.crossing_tile = BRIDGE;
    check(drunkard_connect(d, &join));
    check(drunkard_place_stairs(d, NULL, NULL));
    drunkard_destroy(d);
    print(&tiles[0][0]);
    return 0;
}
