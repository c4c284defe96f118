/* print_recipe TOML SEED [KEY VALUE]...: the tile values that C gets, for other languages to compare with. */
#include <drunkard_recipes.h>

#include "fixture.h"

int main(int argc, char **argv)
{
    struct drunkard_recipe *recipe;
    unsigned width, height;
    CHECK(argc >= 3 && argc % 2 == 1);
    OK(drunkard_recipe_parse(argv[1], strlen(argv[1]), &recipe, NULL));
    for (int i = 3; i < argc; i += 2)
        OK(drunkard_recipe_set(recipe, argv[i], argv[i + 1], NULL));
    OK(drunkard_recipe_size(recipe, &width, &height));
    new_map(width, height);
    OK(drunkard_run(d, recipe, strtoull(argv[2], NULL, 10), NULL));
    for (unsigned i = 0; i < width * height; i++)
        printf("%u%c", tiles[i], (i + 1) % width ? ' ' : '\n');
    drunkard_recipe_destroy(recipe);
    end_map();
    return 0;
}
