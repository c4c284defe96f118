/* The half that makes only classic calls. It creates, carves and destroys the handle that the other half furnishes. */
#include "game.h"

#include <stdio.h>

enum { WIDTH = 60, HEIGHT = 24, FLOOR = 1 };

static void tunnel_from_anywhere(struct drunkard *map)
{
    drunkard_start_random(map);
    drunkard_target_random_opened(map);
    while (!drunkard_is_on_opened(map)) {
        drunkard_mark_1(map, FLOOR);
        drunkard_step_to_target(map, 0.7);
    }
    drunkard_flush_marks(map);
}

int main(void)
{
    static unsigned tiles[WIDTH * HEIGHT];
    struct drunkard *map = drunkard_create(tiles, WIDTH, HEIGHT);
    drunkard_seed(map, 7);
    drunkard_set_border(map, true);
    drunkard_start_fixed(map, WIDTH / 2, HEIGHT / 2);
    drunkard_mark_circle(map, 4, FLOOR);
    drunkard_flush_marks(map);
    tunnel_from_anywhere(map);

    if (furnish(map) != 0)
        return 1;

    tunnel_from_anywhere(map);
    printf("%u tiles are open\n", drunkard_count_opened(map));
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        printf(i % WIDTH == WIDTH - 1 ? "%u\n" : "%u", tiles[i]);
    /* This frees the lists that the level calls allocated. */
    drunkard_destroy(map);
    return 0;
}
