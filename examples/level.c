/* A finished level in one call.  Usage: level [SEED [STYLE]] */
#include <stdio.h>
#include <stdlib.h>

#include <drunkard_levels.h>

enum { WIDTH = 72, HEIGHT = 24 };

int main(int argc, char **argv)
{
    static unsigned tiles[HEIGHT][WIDTH];
    struct drunkard *d = drunkard_create(&tiles[0][0], WIDTH, HEIGHT);
    if (argc > 1)
        drunkard_seed(d, strtoul(argv[1], NULL, 10));

    unsigned style;
    int status = drunkard_style_from_name(argc > 2 ? argv[2] : "mixed", &style);
    if (status == DRUNKARD_OK)
        status = drunkard_generate(d, style, NULL);
    drunkard_destroy(d);
    if (status != DRUNKARD_OK) {
        fprintf(stderr, "%s\n", drunkard_status_message(status));
        return 1;
    }

    for (int y = 0; y < HEIGHT; y++, putchar('\n'))
        for (int x = 0; x < WIDTH; x++)
            putchar("#.+<>"[tiles[y][x]]);
    return 0;
}
