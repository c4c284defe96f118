/* Rooms and corridors from the classic API: dig a room where one fits, then tunnel to the rest.  Usage: rooms [SEED] */
#include <stdio.h>
#include <stdlib.h>

#include <drunkard.h>

enum { WIDTH = 72, HEIGHT = 24, FLOOR = 1, CORRIDOR = 2 };

static void try_a_room(struct drunkard *d)
{
    drunkard_start_random(d);
    drunkard_target_random_opened(d);
    int half_width = drunkard_rng_range(d, 2, 6), half_height = drunkard_rng_range(d, 1, 3);
    if (drunkard_is_opened_on_rect(d, half_width, half_height))
        return;
    drunkard_mark_rect(d, half_width, half_height, FLOOR);
    if (drunkard_count_opened(d) > 0) {
        drunkard_tunnel_path_to_target(d);
        while (drunkard_walk_path(d) && !drunkard_is_on_opened(d))
            if (!drunkard_is_on_marked(d))
                drunkard_mark_1(d, CORRIDOR);
    }
    drunkard_flush_marks(d);
}

int main(int argc, char **argv)
{
    static unsigned tiles[HEIGHT][WIDTH];
    struct drunkard *d = drunkard_create(&tiles[0][0], WIDTH, HEIGHT);
    if (!d)
        return 1;
    if (argc > 1)
        drunkard_seed(d, strtoul(argv[1], NULL, 10));
    for (int tries = 0; tries < 200; tries++)
        try_a_room(d);
    drunkard_destroy(d);

    for (int y = 0; y < HEIGHT; y++, putchar('\n'))
        for (int x = 0; x < WIDTH; x++)
            putchar("#.,"[tiles[y][x]]);
    return 0;
}
