/* Makes one 1024x1024 level and exits: the least that the command could cost.  Usage: once STYLE SEED */
#include <stdlib.h>

#include <drunkard_levels.h>

int main(int argc, char **argv)
{
    unsigned style;
    if (argc != 3 || drunkard_style_from_name(argv[1], &style) != DRUNKARD_OK)
        return 2;
    struct drunkard *d = drunkard_create(calloc(1024 * 1024, sizeof(unsigned)), 1024, 1024);
    drunkard_seed(d, atoi(argv[2]));
    return drunkard_generate(d, style, NULL);
}
