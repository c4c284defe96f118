/* print_world NAME SEED DEPTH X Y SIDE: a square of a built-in world, for other languages to compare with.
 * It prints a line of tiles, a line of biomes, and a line for each thing. */
#include <drunkard_recipes.h>

#include "check.h"

int main(int argc, char **argv)
{
    CHECK(argc == 7);
    struct drunkard_recipe *recipe;
    struct drunkard_world_things *things;
    size_t side = atoi(argv[6]), area = side * side, count;
    unsigned *layers = malloc(2 * area * sizeof *layers);
    OK(drunkard_recipe_built_in(argv[1], &recipe, NULL));
    OK(drunkard_recipe_set(recipe, "depth", argv[3], NULL));
    OK(drunkard_recipe_world_rect(recipe, atoll(argv[2]), atoll(argv[4]), atoll(argv[5]), side, side, layers, layers + area, area, &things));
    /* The things must outlive it. */
    drunkard_recipe_destroy(recipe);
    for (size_t i = 0; i < 2 * area; i++)
        printf("%u%c", layers[i], (i + 1) % area ? ' ' : '\n');
    const struct drunkard_world_thing *list = drunkard_world_things_get(things, &count);
    for (size_t i = 0; i < count; i++)
        printf("%s %llu %lld %lld\n", list[i].kind, (unsigned long long)list[i].id, (long long)list[i].at.x, (long long)list[i].at.y);
    drunkard_world_things_destroy(things);
    free(layers);
    return 0;
}
