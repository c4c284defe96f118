/* Walks east through an endless world, loading a chunk a frame, and prints the view.  Usage: world [SEED] */
#include <stdio.h>
#include <stdlib.h>

#include <drunkard_levels.h>

enum { CHUNK = 32, SLOTS = 64, VIEW_WIDTH = 72, VIEW_HEIGHT = 20 };

static struct slot {
    bool used;
    uint64_t key;
    unsigned tiles[CHUNK][CHUNK];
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
        if (!slot->used)
            free_slot = slot;
        else if (slot->key == drunkard_chunk_key(chunk.x, chunk.y))
            return slot;
    return free_slot;
}

static void print_view(struct drunkard_world_point player)
{
    printf("at %lld, %lld\n", (long long)player.x, (long long)player.y);
    for (int dy = -VIEW_HEIGHT / 2; dy < VIEW_HEIGHT / 2; dy++, putchar('\n'))
        for (int dx = -VIEW_WIDTH / 2; dx < VIEW_WIDTH / 2; dx++) {
            struct drunkard_address at;
            check(drunkard_tile_address(CHUNK, player.x + dx, player.y + dy, &at));
            const struct slot *slot = slot_for(at.chunk);
            putchar(!dx && !dy ? '@' : slot->used ? "#.+"[slot->tiles[at.offset.y][at.offset.x]] : '?');
        }
}

int main(int argc, char **argv)
{
    struct drunkard_world_options world;
    check(drunkard_world_options_init(&world, sizeof world));
    world.seed = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;
    world.chunk_size = CHUNK;

    struct drunkard_view_options view;
    check(drunkard_view_options_init(&view, sizeof view));
    view.angle = 120, view.distance = 64, view.around = 44;

    struct drunkard_tracker *tracker;
    check(drunkard_tracker_create(CHUNK, &tracker));
    for (int frame = 1; frame <= 300; frame++) {
        struct drunkard_world_point player;
        check(drunkard_world_spawn(&world, frame, 0, &player));
        view.position = (struct drunkard_vec2){player.x + 0.5, player.y + 0.5};

        struct drunkard_chunk load, drop[8];
        size_t loads, drops;
        check(drunkard_tracker_update(tracker, &view, &load, 1, &loads, drop, 8, &drops));
        while (drops > 0)
            slot_for(drop[--drops])->used = false;
        if (loads > 0) {
            struct slot *slot = slot_for(load);
            slot->used = true, slot->key = drunkard_chunk_key(load.x, load.y);
            check(drunkard_world_chunk(&world, load.x, load.y, &slot->tiles[0][0], CHUNK * CHUNK));
        }
        if (frame % 100 == 0)
            print_view(player);
    }
    drunkard_tracker_destroy(tracker);
    return 0;
}
