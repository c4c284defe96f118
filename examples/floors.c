/* The twelve floors of a game: each starts where the last one ended, and is more dangerous. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <drunkard_recipes.h>

int main(int argc, char **argv)
{
    static const char *const names[] = {"forest", "dungeon", "caverns", "crypt", "keep", "volcano"};
    static unsigned tiles[29][79];
    static struct drunkard_thing things[79 * 29];
    struct drunkard *d = drunkard_create(&tiles[0][0], 79, 29);
    struct drunkard_stairs stairs = {.down = {39, 14}};
    uint64_t seed = 12 * (uint64_t)(argc > 1 ? atoi(argv[1]) : 1);
    for (int depth = 1; depth <= 12; depth++) {
        const char *name = names[(depth - 1) / 2];
        struct drunkard_recipe *recipe = NULL;
        struct drunkard_recipe_error error;
        char up[32];
        snprintf(up, sizeof up, "[%d, %d]", stairs.down.x, stairs.down.y);
        int failed = drunkard_recipe_built_in(name, &recipe, &error) || drunkard_recipe_set(recipe, "up", up, &error)
            || drunkard_recipe_set_number(recipe, "depth", depth, &error) || drunkard_run(d, recipe, seed + depth, &error);
        drunkard_recipe_destroy(recipe);
        if (failed)
            return fprintf(stderr, "%s\n", error.message), drunkard_destroy(d), 1;
        size_t count = 0, monsters = 0;
        drunkard_get_stairs(d, &stairs);
        drunkard_get_things(d, things, 79 * 29, &count);
        for (size_t i = 0; i < count; i++)
            monsters += strcmp(things[i].kind, "monster") == 0;
        printf("Floor %d, %s: up at %s, %zu monsters\n", depth, name, up, monsters);
        for (int y = 0; y < 29; y++, putchar('\n'))
            for (int x = 0; x < 79; x++)
                putchar("#~^:T.+<>SG=-\",_`"[tiles[y][x]]);
    }
    drunkard_destroy(d);
}
