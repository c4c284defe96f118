/* Flies from the start to the underworld's nearest shrine, streaming chunks, and prints the view.  Usage: underworld [SEED] */
#include <stdio.h>
#include <stdlib.h>

#include <drunkard_recipes.h>

enum { CHUNK = 64, SLOTS = 64, VIEW_WIDTH = 72, VIEW_HEIGHT = 24, MOST_KINDS = 256 };

static struct slot {
    struct drunkard_chunk chunk;
    struct drunkard_world_things *things; /* NULL in a free slot. */
    unsigned tiles[CHUNK][CHUNK], biomes[CHUNK][CHUNK];
} slots[SLOTS];

static void check(int status)
{
    if (status != DRUNKARD_OK) {
        fprintf(stderr, "%s\n", drunkard_status_message(status));
        exit(1);
    }
}

/* The slot that holds a chunk, or else a free one. */
static struct slot *slot_for(struct drunkard_chunk chunk)
{
    struct slot *free_slot = NULL;
    for (struct slot *slot = slots; slot < slots + SLOTS; slot++)
        if (!slot->things)
            free_slot = slot;
        else if (slot->chunk.x == chunk.x && slot->chunk.y == chunk.y)
            return slot;
    return free_slot;
}

static void unload(struct slot *slot)
{
    drunkard_world_things_destroy(slot->things);
    slot->things = NULL;
}

/* A thing's initial, or else the tile's symbol. A game would skip the things whose ids its save file lists. */
static int symbol_at(const struct drunkard_tile_kind *kinds, int64_t x, int64_t y)
{
    struct drunkard_address at;
    check(drunkard_tile_address(CHUNK, x, y, &at));
    const struct slot *slot = slot_for(at.chunk);
    if (!slot->things)
        return '?';
    size_t count;
    const struct drunkard_world_thing *things = drunkard_world_things_get(slot->things, &count);
    for (size_t i = 0; i < count; i++)
        if (things[i].at.x == x && things[i].at.y == y)
            return things[i].kind[0];
    while (kinds->value != slot->tiles[at.offset.y][at.offset.x])
        kinds++;
    return kinds->symbol;
}

static void print_view(const struct drunkard_recipe *world, struct drunkard_world_point player)
{
    struct drunkard_tile_kind kinds[MOST_KINDS];
    struct drunkard_address at;
    check(drunkard_recipe_tiles(world, kinds, MOST_KINDS, NULL));
    check(drunkard_tile_address(CHUNK, player.x, player.y, &at));
    const char *biome = drunkard_recipe_biome_name(world, slot_for(at.chunk)->biomes[at.offset.y][at.offset.x]);
    printf("at %lld, %lld, in the %s\n", (long long)player.x, (long long)player.y, biome);
    for (int dy = -VIEW_HEIGHT / 2; dy < VIEW_HEIGHT / 2; dy++, putchar('\n'))
        for (int dx = -VIEW_WIDTH / 2; dx < VIEW_WIDTH / 2; dx++)
            putchar(!dx && !dy ? '@' : symbol_at(kinds, player.x + dx, player.y + dy));
}

static int64_t towards(int64_t from, int64_t to) { return from + (to > from) - (to < from); }

int main(int argc, char **argv)
{
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 0;
    struct drunkard_recipe *world;
    check(drunkard_recipe_built_in("underworld", &world, NULL));
    check(drunkard_recipe_set_number(world, "chunk_size", CHUNK, NULL));
    check(drunkard_recipe_set_number(world, "depth", 2, NULL));

    struct drunkard_world_point player;
    struct drunkard_whereabouts shrine;
    check(drunkard_recipe_world_spawn(world, seed, 0, 0, &player));
    check(drunkard_recipe_world_nearest(world, seed, "shrine", player.x, player.y, &shrine));

    struct drunkard_view_options view;
    struct drunkard_tracker *tracker;
    check(drunkard_view_options_init(&view, sizeof view));
    view.distance = view.around = 64;
    check(drunkard_tracker_create(CHUNK, &tracker));
    for (size_t loads = 1, drops; loads > 0 || player.x != shrine.at.x || player.y != shrine.at.y;) {
        player = (struct drunkard_world_point){towards(player.x, shrine.at.x), towards(player.y, shrine.at.y)};
        view.position = (struct drunkard_vec2){player.x + 0.5, player.y + 0.5};

        struct drunkard_chunk load, drop[8];
        check(drunkard_tracker_update(tracker, &view, &load, 1, &loads, drop, 8, &drops));
        while (drops > 0)
            unload(slot_for(drop[--drops]));
        if (loads > 0) {
            struct slot *slot = slot_for(load);
            slot->chunk = load;
            check(drunkard_recipe_world_chunk(world, seed, load.x, load.y, &slot->tiles[0][0], &slot->biomes[0][0],
                                              CHUNK * CHUNK, &slot->things));
        }
    }
    print_view(world, player);

    for (struct slot *slot = slots; slot < slots + SLOTS; slot++)
        unload(slot);
    drunkard_tracker_destroy(tracker);
    drunkard_recipe_destroy(world);
    return 0;
}
