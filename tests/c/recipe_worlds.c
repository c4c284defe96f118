/* Worlds from recipes, as a game uses them. Link with --wrap for malloc, calloc, realloc and free.
 *
 *   recipe_worlds STEP    fails one allocation in every STEP, in turn
 */
#include <drunkard_recipes.h>

#include "check.h"

enum { SIDE = 64, AREA = SIDE * SIDE, ACROSS = 9, WHOLE = ACROSS * SIDE };
static const uint64_t SEED = (1ULL << 52) + 7;
static const int FAR_CHUNK = -200000000;

static long live, until_failure = -1;
void *__real_malloc(size_t), *__real_calloc(size_t, size_t), *__real_realloc(void *, size_t), __real_free(void *);
static bool fails(void) { return until_failure >= 0 && until_failure-- == 0; }
static void *counted(void *block) { return live += block != NULL, block; }
void *__wrap_malloc(size_t size) { return fails() ? NULL : counted(__real_malloc(size)); }
void *__wrap_calloc(size_t count, size_t size) { return fails() ? NULL : counted(__real_calloc(count, size)); }
void *__wrap_realloc(void *block, size_t size) { return fails() ? NULL : __real_realloc(block, size); }
void __wrap_free(void *block) { live -= block != NULL, __real_free(block); }

static unsigned tiles[AREA], biomes[AREA], all_tiles[WHOLE][WHOLE], all_biomes[WHOLE][WHOLE];

static bool holds(const struct drunkard_world_things *things, struct drunkard_world_thing wanted)
{
    size_t count;
    const struct drunkard_world_thing *list = drunkard_world_things_get(things, &count);
    for (size_t i = 0; i < count; i++)
        if (list[i].id == wanted.id && list[i].at.x == wanted.at.x && list[i].at.y == wanted.at.y)
            return strcmp(list[i].kind, wanted.kind) == 0;
    return false;
}

static void tracked_chunks_are_parts_of_one_rectangle(const struct drunkard_recipe *world)
{
    const int64_t corner = (int64_t)FAR_CHUNK * SIDE;
    struct drunkard_world_things *all_things, *things;
    OK(drunkard_recipe_world_rect(world, SEED, corner, corner, WHOLE, WHOLE, (unsigned *)all_tiles, (unsigned *)all_biomes,
                                  WHOLE * WHOLE, &all_things));
    unsigned chunk_size, biome;
    struct drunkard_tracker *tracker;
    OK(drunkard_recipe_world_chunk_size(world, &chunk_size));
    CHECK(chunk_size == SIDE);
    OK(drunkard_tracker_create(chunk_size, &tracker));
    struct drunkard_view_options view;
    OK(drunkard_view_options_init(&view, sizeof view));
    view.distance = view.around = 100;

    size_t loaded = 0, things_seen = 0, loads, count;
    for (int step = 0; step < 200; step++) {
        struct drunkard_chunk chunk, drop[8];
        view.position = (struct drunkard_vec2){corner + 180 + step, corner + WHOLE / 2};
        OK(drunkard_tracker_update(tracker, &view, &chunk, 1, &loads, drop, COUNT(drop), NULL));
        if (!loads)
            continue;
        OK(drunkard_recipe_world_chunk(world, SEED, chunk.x, chunk.y, tiles, biomes, AREA, &things));
        int left = (chunk.x - FAR_CHUNK) * SIDE, top = (chunk.y - FAR_CHUNK) * SIDE;
        for (int y = 0; y < SIDE; y++) {
            CHECK(memcmp(&all_tiles[top + y][left], tiles + y * SIDE, SIDE * sizeof *tiles) == 0);
            CHECK(memcmp(&all_biomes[top + y][left], biomes + y * SIDE, SIDE * sizeof *biomes) == 0);
        }
        OK(drunkard_recipe_world_biome(world, SEED, corner + left + 5, corner + top, &biome));
        CHECK(biome == biomes[5] && drunkard_recipe_biome_name(world, biome));
        const struct drunkard_world_thing *list = drunkard_world_things_get(things, &count);
        for (size_t i = 0; i < count; i++)
            CHECK(holds(all_things, list[i]));
        loaded++, things_seen += count;
        drunkard_world_things_destroy(things);
    }
    CHECK(loaded >= 16 && things_seen > 0);
    drunkard_world_things_destroy(all_things);
    drunkard_tracker_destroy(tracker);
}

/* On each landmark, since one that is a level allocates in its own ways. */
static void every_allocation_may_fail(const struct drunkard_recipe *world, const char *landmark, long step)
{
    struct drunkard_whereabouts found;
    struct drunkard_world_things *things;
    unsigned expected[AREA];
    OK(drunkard_recipe_world_nearest(world, SEED, landmark, 0, 0, &found));
    OK(drunkard_recipe_world_rect(world, SEED, found.corner.x, found.corner.y, SIDE, SIDE, expected, NULL, AREA, NULL));
    const long live_before = live;
    for (long failure = 0, is_reached = true; is_reached; failure += step) {
        until_failure = failure;
        int status = drunkard_recipe_world_rect(world, SEED, found.corner.x, found.corner.y, SIDE, SIDE, tiles, biomes, AREA, &things);
        is_reached = until_failure < 0;
        until_failure = -1;
        if (status == DRUNKARD_OK)
            CHECK(failure > 0 && things && memcmp(tiles, expected, sizeof tiles) == 0);
        else
            CHECK(is_reached && status == DRUNKARD_ERROR_OUT_OF_MEMORY && !things);
        drunkard_world_things_destroy(things);
        CHECK(live == live_before);
    }
}

static void refusals_say_why(const struct drunkard_recipe *world)
{
    struct drunkard_recipe *level;
    OK(drunkard_recipe_built_in("dungeon", &level, NULL));
    CHECK(!drunkard_recipe_is_world(level) && !drunkard_recipe_biome_name(level, 0));
    tiles[0] = 999;
    CHECK(drunkard_recipe_world_chunk(level, 1, 0, 0, tiles, NULL, AREA, NULL) == DRUNKARD_ERROR_NOT_A_WORLD);
    CHECK(drunkard_recipe_world_chunk(NULL, 1, 0, 0, tiles, NULL, AREA, NULL) == DRUNKARD_ERROR_NULL_ARGUMENT);
    CHECK(drunkard_recipe_world_chunk(world, 1ULL << 53, 0, 0, tiles, NULL, AREA, NULL) == DRUNKARD_ERROR_SEED);
    CHECK(drunkard_recipe_world_chunk(world, 1, INT_MAX, 0, tiles, NULL, AREA, NULL) == DRUNKARD_ERROR_WORLD_RANGE);
    CHECK(drunkard_recipe_world_chunk(world, 1, 0, 0, tiles, NULL, AREA - 1, NULL) == DRUNKARD_ERROR_BUFFER_TOO_SMALL);
    CHECK(drunkard_recipe_world_rect(world, 1, 0, 0, 2, 2, tiles, tiles + 3, 4, NULL) == DRUNKARD_ERROR_BUFFER_OVERLAP);
    CHECK(tiles[0] == 999);
    CHECK(drunkard_recipe_world_nearest(world, 1, "nowhere", 0, 0, NULL) == DRUNKARD_ERROR_UNKNOWN_LANDMARK);
    CHECK(drunkard_recipe_world_nearest(world, 1, "stairs_up", 0, 0, NULL) == DRUNKARD_ERROR_NO_LANDMARK);
    drunkard_recipe_destroy(level);
}

int main(int argc, char **argv)
{
    CHECK(argc == 2);
    unsigned index = 0;
    for (const char *name; (name = drunkard_recipe_built_in_world_name(index)); index++) {
        struct drunkard_recipe *world;
        OK(drunkard_recipe_built_in(name, &world, NULL));
        tracked_chunks_are_parts_of_one_rectangle(world);
        refusals_say_why(world);
        for (unsigned landmark = 0; drunkard_recipe_landmark_name(world, landmark); landmark++)
            every_allocation_may_fail(world, drunkard_recipe_landmark_name(world, landmark), atol(argv[1]));
        drunkard_recipe_destroy(world);
    }
    CHECK(index >= 2 && live == 0);
    return 0;
}
