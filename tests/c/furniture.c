/* The handle's answers about a furnished level, against the tiles that its things' records say are blocked. */
#include <drunkard_recipes.h>

#include "fixture.h"

enum { WIDTH = 30, HEIGHT = 20, AREA = WIDTH * HEIGHT };

static const char RECIPE[] = "tileset = 'extended'\n"
                             "stage = [{ use = 'add_room' }, { use = 'add_stairs' }, { use = 'furnish', items = [\n"
                             "    { kind = 'table', size = [4, 2], blocks = true, against = 'nothing', count = 5 },\n"
                             "    { kind = 'bench', size = [3, 1], count = 3 },\n"
                             "] }]\n";

static bool is_blocked[AREA];

static int field(const struct drunkard_value *thing, const char *key)
{
    return (int)drunkard_value_get(thing, key)->number;
}

static void find_blocked_tiles(void)
{
    struct drunkard_details *details;
    const struct drunkard_value *things;
    OK(drunkard_details_create(d, &details));
    OK(drunkard_details_get(details, DRUNKARD_PART_THINGS, &things));
    for (const struct drunkard_value *thing = things->items; thing < things->items + things->count; thing++)
        for (int y = 0; y < field(thing, "height"); y++)
            for (int x = 0; x < field(thing, "width"); x++)
                is_blocked[(field(thing, "y") + y) * WIDTH + field(thing, "x") + x] = field(thing, "blocks");
    drunkard_details_destroy(details);
}

static void check_lists(void)
{
    unsigned walking[AREA], places[AREA];
    size_t count, next = 0;
    OK(drunkard_get_walking_tiles(d, walking, AREA, &count));
    CHECK(count == AREA);
    OK(drunkard_get_blocked_tiles(d, places, AREA, &count));
    CHECK(count == 5 * 4 * 2);
    for (unsigned place = 0; place < AREA; place++) {
        CHECK(walking[place] == (is_blocked[place] ? tiles[0] : tiles[place]));
        CHECK(!is_blocked[place] || (places[next++] == place && tiles[place] != tiles[0]));
    }
    CHECK(drunkard_get_walking_tiles(d, walking, AREA - 1, NULL) == DRUNKARD_ERROR_BUFFER_TOO_SMALL);
    CHECK(drunkard_get_walking_tiles(d, tiles, AREA, NULL) == DRUNKARD_ERROR_BUFFER_OVERLAP);
    CHECK(drunkard_get_blocked_tiles(d, places, 1, NULL) == DRUNKARD_ERROR_BUFFER_TOO_SMALL);
    CHECK(drunkard_get_blocked_tiles(NULL, places, AREA, NULL) == DRUNKARD_ERROR_NULL_HANDLE);
    CHECK(drunkard_world_things_blocked_tiles(NULL, places, AREA, NULL) == DRUNKARD_ERROR_NULL_ARGUMENT);
}

static void check_paths(void)
{
    struct drunkard_stairs stairs;
    struct drunkard_point path[AREA];
    unsigned distances[AREA], labels[AREA];
    OK(drunkard_get_stairs(d, &stairs));
    OK(drunkard_distance_map(d, 4, &stairs.up, 1, distances, AREA));
    OK(drunkard_label_regions(d, 4, labels, AREA, NULL));
    for (int place = 0; place < AREA; place++) {
        struct drunkard_point goal = {place % WIDTH, place / WIDTH};
        size_t count = 0;
        bool is_open = tiles[place] != tiles[0] && !is_blocked[place];
        int status = drunkard_cheapest_path(d, stairs.up, goal, NULL, path, AREA, &count, NULL);
        CHECK(status == (is_open ? DRUNKARD_OK : DRUNKARD_ERROR_NO_PATH));
        CHECK(distances[place] == (is_open ? count - 1 : UINT_MAX) && labels[place] == is_open);
        for (size_t step = 0; is_open && step < count; step++)
            CHECK(!is_blocked[path[step].y * WIDTH + path[step].x]);
    }
}

int main(void)
{
    struct drunkard_recipe *recipe;
    OK(drunkard_recipe_parse(RECIPE, sizeof RECIPE - 1, &recipe, NULL));
    new_map(WIDTH, HEIGHT);
    OK(drunkard_run(d, recipe, 7, NULL));
    find_blocked_tiles();
    check_lists();
    check_paths();
    drunkard_recipe_destroy(recipe);
    end_map();
    return 0;
}
