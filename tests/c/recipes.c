/* drunkard_recipes.h gives the right results. recipe_calls.c misuses it. */
#include <pthread.h>

#include <drunkard_recipes.h>

#include "fixture.h"

enum { WIDTH = 40, HEIGHT = 24, AREA = WIDTH * HEIGHT, SEEDS = 4 };
/* The values that DUNGEON's tiles get: the unwalkable ones come first. */
enum { WALL, WATER, FLOOR, DOOR, STAIRS_UP, STAIRS_DOWN };

static const char DUNGEON[] =
    "size = [40, 24]\n"
    "params.depth = 2\n"
    "tiles.water = { symbol = '\xe2\x89\x88', colour = '#2b6cb0', walkable = false }\n"
    "stage = [\n"
    "    { use = 'carve_bsp' },\n"
    "    { use = 'place_stairs' },\n"
    "    { use = 'pick_spawns', name = 'rats', kind = 'rat', count = 'depth', repeat = 2 },\n"
    "]\n";
static const uint64_t seeds[SEEDS] = {7, 0, 1, (UINT64_C(1) << 53) - 1};

static struct drunkard_recipe_error error;

static struct drunkard_recipe *parsed(const char *text)
{
    struct drunkard_recipe *recipe;
    OK(drunkard_recipe_parse(text, strlen(text), &recipe, &error));
    CHECK(error.line == 0 && error.column == 0 && error.message[0] == 0);
    return recipe;
}

static size_t count_things(void)
{
    size_t count;
    OK(drunkard_get_things(d, NULL, 0, &count));
    return count;
}

static bool map_is(const unsigned *expected) { return memcmp(tiles, expected, AREA * sizeof *tiles) == 0; }

static void a_recipe_tells_its_text_size_and_tiles(const struct drunkard_recipe *recipe)
{
    unsigned width, height;
    struct drunkard_tile_kind kinds[8];
    size_t count;
    CHECK(strcmp(drunkard_recipe_text(recipe), DUNGEON) == 0);
    OK(drunkard_recipe_size(recipe, &width, &height));
    CHECK(width == WIDTH && height == HEIGHT);
    CHECK(drunkard_recipe_tiles(recipe, kinds, 7, &count) == DRUNKARD_ERROR_BUFFER_TOO_SMALL && count == 8);
    OK(drunkard_recipe_tiles(recipe, kinds, count, NULL));
    for (unsigned i = 0; i < count; i++)
        CHECK(kinds[i].value == i && kinds[i].walkable == (i >= FLOOR));
    CHECK(strcmp(kinds[WATER].name, "water") == 0 && kinds[WATER].symbol == 0x2248 && kinds[WATER].colour == 0x2b6cb0);
    CHECK(strcmp(kinds[STAIRS_UP].name, "stairs_up") == 0 && kinds[STAIRS_UP].symbol == '<');
}

static void other_calls_work_on_the_level(const struct drunkard_recipe *recipe)
{
    struct drunkard_stairs stairs;
    struct drunkard_palette palette;
    size_t rooms;
    OK(drunkard_run(d, recipe, 7, &error));
    OK(drunkard_get_stairs(d, &stairs));
    OK(drunkard_get_palette(d, &palette));
    OK(drunkard_get_rooms(d, NULL, 0, &rooms));
    CHECK(regions() == 1 && rooms > 1 && palette.floor == FLOOR);
    CHECK(tiles[stairs.down.y * WIDTH + stairs.down.x] == STAIRS_DOWN);
}

static void things_outlive_their_recipe(void)
{
    struct drunkard_recipe *recipe = parsed(DUNGEON);
    struct drunkard_thing things[4];
    size_t count;
    OK(drunkard_run(d, recipe, 7, NULL));
    drunkard_recipe_destroy(recipe);
    OK(drunkard_get_things(d, things, COUNT(things), &count));
    CHECK(count == 4);
    for (size_t i = 0; i < count; i++) {
        CHECK(things[i].id == i + 1 && strcmp(things[i].kind, "rat") == 0);
        CHECK(tiles[things[i].at.y * WIDTH + things[i].at.x] == FLOOR);
    }
}

static void run_until_stops_after_each_stage(const struct drunkard_recipe *recipe)
{
    static const struct { const char *name; unsigned stairs, things; } after[] = {
        {"carve_bsp", 0, 0}, {"place_stairs", 1, 0}, {"rats", 1, 2}, {"rats", 1, 4}};
    unsigned whole[AREA];
    const char *name;
    OK(drunkard_run(d, recipe, 7, NULL));
    memcpy(whole, tiles, sizeof whole);
    for (unsigned stage = 0; stage < COUNT(after); stage++) {
        OK(drunkard_run_until(d, recipe, 7, stage, &name, NULL));
        CHECK(strcmp(name, after[stage].name) == 0);
        CHECK(count_tiles(STAIRS_UP) == after[stage].stairs && count_things() == after[stage].things);
    }
    OK(drunkard_run_until(d, recipe, 7, COUNT(after), &name, NULL));
    CHECK(name == NULL && map_is(whole));
}

static void run_many_gives_what_run_does(const struct drunkard_recipe *recipe)
{
    unsigned batch[SEEDS * AREA];
    size_t done;
    OK(drunkard_run_many(recipe, seeds, SEEDS, WIDTH, HEIGHT, batch, COUNT(batch), &done, NULL));
    CHECK(done == SEEDS);
    for (size_t i = 0; i < SEEDS; i++) {
        OK(drunkard_run(d, recipe, seeds[i], NULL));
        CHECK(map_is(batch + i * AREA) && !map_is(batch + (i + 1) % SEEDS * AREA));
    }
}

static void run_many_stops_at_the_first_failure(const struct drunkard_recipe *recipe)
{
    const uint64_t second_too_high[] = {7, UINT64_C(1) << 53, 8};
    unsigned batch[3 * AREA] = {0}, blank[2 * AREA] = {0};
    size_t done;
    int status = drunkard_run_many(recipe, second_too_high, 3, WIDTH, HEIGHT, batch, COUNT(batch), &done, &error);
    CHECK(status == DRUNKARD_ERROR_SEED && done == 1 && strstr(error.message, "2^53"));
    OK(drunkard_run(d, recipe, 7, NULL));
    CHECK(map_is(batch) && memcmp(batch + AREA, blank, sizeof blank) == 0);
    status = drunkard_run_many(recipe, seeds, 3, WIDTH, HEIGHT, batch, COUNT(batch) - 1, &done, NULL);
    CHECK(status == DRUNKARD_ERROR_BUFFER_TOO_SMALL && done == 0);
}

static void run_many_refuses_outputs_inside_its_arrays(const struct drunkard_recipe *recipe)
{
    /* Enough seeds to hold a whole error. */
    enum { MANY = sizeof error / sizeof(uint64_t) + 1 };
    static struct {
        uint64_t seeds[MANY];
        unsigned tiles[MANY * AREA];
        size_t just_after;
    } arrays, before;
    for (size_t i = 0; i < MANY; i++)
        arrays.seeds[i] = i + 1;
    memset(arrays.tiles, 0x5a, sizeof arrays.tiles);
    before = arrays;

    size_t done;
    char *end_of_tiles = (char *)arrays.tiles + sizeof arrays.tiles;
    const struct { void *done, *error; } outputs[] = {
        {arrays.tiles, &error}, {end_of_tiles - sizeof done, &error}, {arrays.seeds, &error}, {&arrays.seeds[MANY - 1], NULL},
        {&done, arrays.tiles},  {&done, end_of_tiles - sizeof error}, {&done, arrays.seeds},  {NULL, &arrays.seeds[1]},
    };
    for (size_t i = 0; i < COUNT(outputs); i++) {
        int status = drunkard_run_many(
            recipe, arrays.seeds, MANY, WIDTH, HEIGHT, arrays.tiles, MANY * AREA, outputs[i].done, outputs[i].error);
        CHECK(status == DRUNKARD_ERROR_BUFFER_OVERLAP && memcmp(&arrays, &before, sizeof arrays) == 0);
    }
    OK(drunkard_run_many(recipe, arrays.seeds, MANY, WIDTH, HEIGHT, arrays.tiles, MANY * AREA, &arrays.just_after, NULL));
    CHECK(arrays.just_after == MANY);
}

static void settings_can_be_plain_values(void)
{
    struct drunkard_recipe *recipe = parsed("stage = [{ use = 'carve_cave' }, { use = 'add_things', count = 1 }]");
    const struct drunkard_value sides[] = {
        {.value_type = DRUNKARD_VALUE_TYPE_WHOLE, .number = 30},
        {.value_type = DRUNKARD_VALUE_TYPE_WHOLE, .number = 20},
    };
    const struct drunkard_value settings[] = {
        {.key = "size", .value_type = DRUNKARD_VALUE_TYPE_LIST, .items = sides, .count = 2},
        {.key = "add_things.kind", .value_type = DRUNKARD_VALUE_TYPE_TEXT, .text = "[1, \"rat\"]"},
    };
    unsigned width, height;
    struct drunkard_thing thing;
    OK(drunkard_recipe_set_values(recipe, settings, COUNT(settings), NULL));
    OK(drunkard_recipe_size(recipe, &width, &height));
    OK(drunkard_run(d, recipe, 1, NULL));
    OK(drunkard_get_things(d, &thing, 1, NULL));
    CHECK(width == 30 && height == 20 && strcmp(thing.kind, "[1, \"rat\"]") == 0);

    struct drunkard_value odd[2] = {{.key = "size", .value_type = DRUNKARD_VALUE_TYPE_LIST, .items = odd, .count = 2}};
    odd[1] = odd[0];
    CHECK(drunkard_recipe_set_values(recipe, odd, 1, NULL) == DRUNKARD_ERROR_SETTING_SIZE);
    odd[0].value_type = DRUNKARD_VALUE_TYPE_TOML + 1;
    CHECK(drunkard_recipe_set_values(recipe, odd, 1, NULL) == DRUNKARD_ERROR_VALUE_TYPE);
    drunkard_recipe_destroy(recipe);
}

static void settings_given_together_are_checked_together(void)
{
    struct drunkard_recipe *recipe = parsed(
        "[[stage]]\nuse = 'arrange_rooms'\nlinks = [['hall', 'den']]\n"
        "rooms = [{ name = 'hall', size = [5, 4] }, { name = 'den', size = [3, 3] }]\n");
    const char *keys[] = {"arrange_rooms.rooms", "arrange_rooms.links", "sise"};
    const char *values[] = {"[{ name = 'porch', size = [4, 4] }, { name = 'crypt', size = [5, 5] }]", "[['porch', 'crypt']]", "1"};
    struct drunkard_room_name names[2];
    CHECK(drunkard_recipe_set(recipe, keys[0], values[0], NULL) != DRUNKARD_OK);
    CHECK(drunkard_recipe_set(recipe, keys[1], values[1], NULL) != DRUNKARD_OK);
    struct drunkard_value settings[3];
    for (size_t i = 0; i < COUNT(settings); i++)
        settings[i] = (struct drunkard_value){.key = keys[i], .text = values[i], .value_type = DRUNKARD_VALUE_TYPE_TOML};
    CHECK(drunkard_recipe_set_values(recipe, settings, 3, &error) != DRUNKARD_OK && strstr(error.message, "sise"));
    OK(drunkard_run(d, recipe, 1, NULL));
    OK(drunkard_get_room_names(d, names, COUNT(names), NULL));
    CHECK(strcmp(names[0].name, "hall") == 0);

    OK(drunkard_recipe_set_values(recipe, settings, 2, NULL));
    OK(drunkard_run(d, recipe, 1, NULL));
    OK(drunkard_get_room_names(d, names, COUNT(names), NULL));
    CHECK(strcmp(names[0].name, "porch") == 0);
    drunkard_recipe_destroy(recipe);
}

static void a_copy_keeps_what_was_set_and_then_goes_its_own_way(void)
{
    struct drunkard_recipe *original = parsed(DUNGEON), *copy;
    OK(drunkard_recipe_set_number(original, "depth", 5, NULL));
    OK(drunkard_recipe_copy(original, &copy));
    OK(drunkard_recipe_set(copy, "rats.repeat", "3", NULL));
    OK(drunkard_run(d, original, 7, NULL));
    CHECK(count_things() == 5 * 2);
    drunkard_recipe_destroy(original);
    OK(drunkard_run(d, copy, 7, NULL));
    CHECK(count_things() == 5 * 3);
    drunkard_recipe_destroy(copy);
}

static void every_built_in_is_one_region(void)
{
    struct drunkard_recipe *recipe;
    unsigned index = 0, width, height;
    for (const char *name; (name = drunkard_recipe_built_in_name(index)); index++) {
        OK(drunkard_recipe_built_in(name, &recipe, NULL));
        OK(drunkard_recipe_size(recipe, &width, &height));
        new_map(width, height);
        OK(drunkard_run(d, recipe, 7, NULL));
        CHECK(regions() == 1);
        drunkard_recipe_destroy(recipe);
    }
    CHECK(index >= 8);
    CHECK(drunkard_recipe_built_in("kep", &recipe, &error) == DRUNKARD_ERROR_UNKNOWN_NAME && recipe == NULL);
    CHECK(error.line == 0 && strstr(error.message, "did you mean \"keep\"?"));
}

static void a_mistake_has_its_line_and_its_column_in_characters(void)
{
    static const char text[] = "\nstage = [{ name = '\xc3\xa9', use = 'conect' }]";
    struct drunkard_recipe *recipe;
    CHECK(drunkard_recipe_parse(text, strlen(text), &recipe, &error) == DRUNKARD_ERROR_RECIPE && recipe == NULL);
    CHECK(error.line == 2 && error.column == 30);
    CHECK(strcmp(error.message, "line 2, column 30: there is no stage \"conect\"; did you mean \"connect\"?") == 0);
}

static void failures_change_nothing(void)
{
    struct drunkard_recipe *recipe = parsed(DUNGEON);
    unsigned before[AREA];
    CHECK(drunkard_recipe_set(recipe, "rats.count", "-1", &error) == DRUNKARD_ERROR_RECIPE);
    CHECK(error.line == 0 && strstr(error.message, "setting \"rats.count\": "));
    OK(drunkard_run(d, recipe, 7, NULL));
    memcpy(before, tiles, sizeof before);

    OK(drunkard_recipe_set(recipe, "require", "{ things = 5, attempts = 3 }", NULL));
    CHECK(drunkard_run(d, recipe, 8, &error) == DRUNKARD_ERROR_UNMET);
    CHECK(strstr(error.message, "3 of 3 attempts missed things"));
    CHECK(map_is(before) && count_things() == 4);
    drunkard_recipe_destroy(recipe);
}

struct worker {
    pthread_t thread;
    const struct drunkard_recipe *recipe;
    const unsigned *expected;
};

static void *run_each_seed(void *argument)
{
    enum { ROUNDS = 10 }; /* Long enough for the threads to overlap. */
    const struct worker *worker = argument;
    unsigned own_tiles[AREA] = {0};
    struct drunkard *own = drunkard_create(own_tiles, WIDTH, HEIGHT);
    for (size_t i = 0; i < ROUNDS * SEEDS; i++) {
        OK(drunkard_run(own, worker->recipe, seeds[i % SEEDS], NULL));
        CHECK(memcmp(own_tiles, worker->expected + i % SEEDS * AREA, sizeof own_tiles) == 0);
    }
    drunkard_destroy(own);
    return NULL;
}

static void threads_share_a_recipe(const struct drunkard_recipe *recipe)
{
    struct worker workers[8];
    unsigned expected[SEEDS * AREA];
    OK(drunkard_run_many(recipe, seeds, SEEDS, WIDTH, HEIGHT, expected, COUNT(expected), NULL, NULL));
    for (size_t i = 0; i < COUNT(workers); i++) {
        workers[i] = (struct worker){.recipe = recipe, .expected = expected};
        CHECK(pthread_create(&workers[i].thread, NULL, run_each_seed, &workers[i]) == 0);
    }
    for (size_t i = 0; i < COUNT(workers); i++)
        CHECK(pthread_join(workers[i].thread, NULL) == 0);
}

/* Only valgrind can see this go wrong. */
static void tiles_may_be_fresh_from_malloc(const struct drunkard_recipe *recipe)
{
    struct drunkard_recipe *hopeless = parsed("stage = [{ use = 'carve_bsp' }]\nrequire = { rooms = 999, attempts = 1 }");
    unsigned *fresh = malloc(AREA * sizeof *fresh);
    struct drunkard *level = drunkard_create(fresh, WIDTH, HEIGHT);
    CHECK(drunkard_run(level, hopeless, 7, NULL) == DRUNKARD_ERROR_UNMET);
    CHECK(drunkard_count_opened(level) == 0);
    OK(drunkard_run(level, recipe, 7, NULL));
    CHECK(fresh[0] == WALL);
    drunkard_destroy(level);
    free(fresh);
    drunkard_recipe_destroy(hopeless);
}

int main(void)
{
    struct drunkard_recipe *recipe = parsed(DUNGEON);
    new_map(WIDTH, HEIGHT);
    a_recipe_tells_its_text_size_and_tiles(recipe);
    other_calls_work_on_the_level(recipe);
    things_outlive_their_recipe();
    run_until_stops_after_each_stage(recipe);
    run_many_gives_what_run_does(recipe);
    run_many_stops_at_the_first_failure(recipe);
    run_many_refuses_outputs_inside_its_arrays(recipe);
    settings_can_be_plain_values();
    settings_given_together_are_checked_together();
    a_copy_keeps_what_was_set_and_then_goes_its_own_way();
    a_mistake_has_its_line_and_its_column_in_characters();
    failures_change_nothing();
    tiles_may_be_fresh_from_malloc(recipe);
    threads_share_a_recipe(recipe);
    every_built_in_is_one_region();
    drunkard_recipe_destroy(recipe);
    end_map();
    return 0;
}
