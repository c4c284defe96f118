/* Prints the tiles and things of a level, or of part of a world.  Usage: game RECIPE SEED */
#include <stdio.h>
#include <stdlib.h>

#include <drunkard_recipes.h>

enum { WIDTH = 96, HEIGHT = 64, LEFT = -40, TOP = -30 };
static unsigned tiles[HEIGHT][WIDTH];

static void check(int status)
{
    if (status != DRUNKARD_OK) {
        fprintf(stderr, "%s\n", drunkard_status_message(status));
        exit(1);
    }
}

static void print_tiles(void)
{
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            printf("%u%c", tiles[y][x], x + 1 < WIDTH ? ' ' : '\n');
}

static void print_thing(const char *kind, unsigned long long id, int x, int y)
{
    printf("%s %llu %d %d\n", kind, id, x, y);
}

static void print_level(const struct drunkard_recipe *recipe, uint64_t seed)
{
    static struct drunkard_thing things[WIDTH * HEIGHT];
    size_t count;
    struct drunkard *d = drunkard_create(&tiles[0][0], WIDTH, HEIGHT);
    check(drunkard_run(d, recipe, seed, NULL));
    check(drunkard_get_things(d, things, WIDTH * HEIGHT, &count));
    print_tiles();
    for (size_t i = 0; i < count; i++)
        print_thing(things[i].kind, things[i].id, things[i].at.x, things[i].at.y);
    drunkard_destroy(d);
}

static void print_world(const struct drunkard_recipe *recipe, uint64_t seed)
{
    struct drunkard_world_things *list;
    size_t count;
    check(drunkard_recipe_world_rect(recipe, seed, LEFT, TOP, WIDTH, HEIGHT, &tiles[0][0], NULL, WIDTH * HEIGHT, &list));
    const struct drunkard_world_thing *things = drunkard_world_things_get(list, &count);
    print_tiles();
    for (size_t i = 0; i < count; i++)
        print_thing(things[i].kind, things[i].id, things[i].at.x - LEFT, things[i].at.y - TOP);
    drunkard_world_things_destroy(list);
}

int main(int argc, char **argv)
{
    struct drunkard_recipe *recipe;
    if (argc != 3)
        return 2;
    check(drunkard_recipe_built_in(argv[1], &recipe, NULL));
    (drunkard_recipe_is_world(recipe) ? print_world : print_level)(recipe, strtoull(argv[2], NULL, 10));
    drunkard_recipe_destroy(recipe);
    return 0;
}
