/* A cave from the classic API: stagger from anywhere to the open area until 40% is open.  Usage: cave [SEED] */
#include <stdio.h>
#include <stdlib.h>

#include <drunkard.h>

enum { WIDTH = 72, HEIGHT = 20, FLOOR = 1 };

int main(int argc, char **argv)
{
    static unsigned tiles[HEIGHT][WIDTH];
    struct drunkard *d = drunkard_create(&tiles[0][0], WIDTH, HEIGHT);
    if (!d)
        return 1;
    if (argc > 1)
        drunkard_seed(d, strtoul(argv[1], NULL, 10));
    drunkard_set_border(d, true);

    drunkard_start_fixed(d, WIDTH / 2, HEIGHT / 2);
    drunkard_mark_1(d, FLOOR);
    drunkard_flush_marks(d);
    while (drunkard_percent_opened(d) < 0.4) {
        drunkard_start_random(d);
        drunkard_target_random_opened(d);
        while (!drunkard_is_on_opened(d)) {
            drunkard_mark_plus(d, FLOOR);
            drunkard_step_to_target(d, 0.7);
        }
        drunkard_flush_marks(d);
    }
    drunkard_destroy(d);

    for (int y = 0; y < HEIGHT; y++, putchar('\n'))
        for (int x = 0; x < WIDTH; x++)
            putchar("#."[tiles[y][x]]);
    return 0;
}
