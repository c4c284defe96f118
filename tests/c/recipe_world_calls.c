/* The part of a script that asks for pieces of a recipe's world. */
#include "game.h"
#include "see_values.h"

/* Small, since a script is run again for each allocation. */
static const char WORLD[] = "stairs.every = 400\n"
                            "biome = [{ name = 'a', size = 32 }, { name = 'b', structure = 'rooms' }]\n"
                            "things = [{ kind = 'rat', every = 200, props = { mood = ['kind', 'surly'] } }]\n"
                            "landmark = [{ name = 'well', every = 2000, art = '...' }]\n";

enum { AREA = 64 * 64 };

static int64_t coordinate(struct game *g)
{
    static const int64_t extremes[] = {INT64_MIN, INT64_MAX, -(1LL << 34), (1LL << 34) - 1, 1LL << 34, 1LL << 33};
    return byte(g) < 220 ? number(g) : extremes[byte(g) % COUNT(extremes)];
}

static void read_values(struct game *g, struct drunkard_world_things *things, size_t count)
{
    const struct drunkard_value *list = NULL;
    int status = drunkard_world_things_values(things, seldom(g) ? NULL : &list);
    see_list(g, status, list);
    CHECK(!list || list->count == count);

    const char *json = NULL;
    status = drunkard_world_things_json(things, seldom(g) ? NULL : &json);
    see_json(g, status, json);
}

static int draw(struct game *g, const struct drunkard_recipe *recipe, uint64_t seed, int64_t x, int64_t y)
{
    unsigned tiles[AREA], biomes[AREA], width = number(g) % 70, height = number(g) % 70;
    unsigned *to_tiles = byte(g) < 200 ? tiles : NULL;
    unsigned *to_biomes = byte(g) < 150 ? biomes : byte(g) < 200 ? NULL : tiles;
    size_t len = byte(g) < 230 ? AREA : byte(g), count = 1;
    struct drunkard_world_things *things = NULL, **to_things = byte(g) < 200 ? &things : NULL;
    bool is_chunk = byte(g) < 100;
    int status = is_chunk ? drunkard_recipe_world_chunk(recipe, seed, (int)x, (int)y, to_tiles, to_biomes, len, to_things)
                          : drunkard_recipe_world_rect(recipe, seed, x, y, width, height, to_tiles, to_biomes, len, to_things);
    CHECK((things != NULL) == (status == DRUNKARD_OK && to_things));
    for (size_t i = 0; status == DRUNKARD_OK && i < (is_chunk ? AREA : width * height); i++)
        see(g, (to_tiles ? to_tiles[i] : 0) + (to_biomes ? to_biomes[i] : 0));
    const struct drunkard_world_thing *list = drunkard_world_things_get(things, &count);
    for (size_t i = 0; i < count; i++)
        see(g, list[i].id + list[i].at.x + strlen(list[i].kind));
    if (byte(g) < 128)
        read_values(g, things, count);
    if (drunkard_world_things_blocked_tiles(things, to_tiles, len, &count) == DRUNKARD_OK)
        see(g, count);
    drunkard_world_things_destroy(things);
    return status;
}

static void see_name(struct game *g, const char *name) { see(g, name ? strlen(name) : 0); }

static int ask(struct game *g, const struct drunkard_recipe *recipe)
{
    static const char *const names[] = {"well", "well", "stairs_down", "stairs_up", "", "\xff", NULL};
    uint64_t seed = byte(g) < 240 ? byte(g) : (uint64_t)number(g) << 40;
    int64_t x = coordinate(g), y = coordinate(g);
    struct drunkard_whereabouts found = {{0, 0}, {0, 0}, 0, 0};
    unsigned value = 0;
    bool is_wanted = byte(g) < 230;
    int status;
    switch (byte(g) % 7) {
    case 0:
        see_name(g, drunkard_recipe_built_in_world_name(number(g)));
        see_name(g, drunkard_recipe_biome_name(recipe, number(g)));
        see_name(g, drunkard_recipe_landmark_name(recipe, number(g)));
        status = drunkard_recipe_world_chunk_size(recipe, is_wanted ? &value : NULL);
        CHECK((status == DRUNKARD_OK) == drunkard_recipe_is_world(recipe));
        break;
    case 1:
        status = drunkard_recipe_world_biome(recipe, seed, x, y, is_wanted ? &value : NULL);
        break;
    case 2:
        status = drunkard_recipe_world_spawn(recipe, seed, x, y, is_wanted ? &found.at : NULL);
        break;
    case 3:
        status = drunkard_recipe_world_nearest(recipe, seed, names[byte(g) % COUNT(names)], x, y, is_wanted ? &found : NULL);
        break;
    default:
        status = draw(g, recipe, seed, x, y);
    }
    see(g, value + found.at.x + found.at.y + found.width);
    return status;
}

int recipe_world_call(struct game *g)
{
    /* A level's, or NULL. */
    if (byte(g) < 40)
        return ask(g, g->recipe);
    struct drunkard_recipe *world;
    int status = drunkard_recipe_parse(WORLD, sizeof WORLD - 1, &world, NULL);
    CHECK(status == DRUNKARD_OK || status == DRUNKARD_ERROR_OUT_OF_MEMORY);
    if (status == DRUNKARD_OK)
        status = ask(g, world);
    drunkard_recipe_destroy(world);
    return status;
}
