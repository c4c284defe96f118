/* The part of a script that asks for the map's autotiles and collision shapes. */
#include "game.h"

/* Mostly the buffer; sometimes none, or the tiles themselves. */
static void *destination(struct game *g, void *buffer)
{
    unsigned choice = byte(g);
    return choice < 236 ? buffer : choice < 246 || !g->area ? NULL : (void *)g->tiles;
}

static size_t room(struct game *g, size_t most) { return byte(g) < 230 ? most : byte(g) % 2; }

int scene_call(struct game *g)
{
    unsigned values[LIST];
    struct drunkard_scene_options options;
    OK(drunkard_scene_options_init(&options, sizeof options));
    options.threshold = byte(g) % 4;
    options.beyond = byte(g) < 240 ? byte(g) % 4 : (unsigned)number(g);
    options.solid_count = byte(g) < 128 ? 0 : byte(g) % LIST;
    options.solid = byte(g) < (options.solid_count ? 240 : 20) ? values : NULL;
    for (size_t i = 0; i < options.solid_count; i++)
        values[i] = number(g);

    const struct drunkard_scene_options *given = byte(g) < 220 ? &options : NULL;
    const unsigned *tiles = g->d ? g->tiles : NULL;
    unsigned width = drunkard_get_width(g->map), height = drunkard_get_height(g->map);
    unsigned set = byte(g) < 240 ? byte(g) % 3 : (unsigned)number(g);
    size_t count = 0, point_count = 0;
    int status;
    switch (byte(g) % 4) {
    case 0: {
        uint8_t indices[2 * MOST_TILES + 2];
        uint8_t *to = destination(g, indices);
        status = drunkard_autotile_indices(tiles, width, height, given, set, to, room(g, COUNT(indices)), &count);
        for (size_t i = 0; status == DRUNKARD_OK && to && i < count; i++)
            see(g, to[i]);
        break;
    }
    case 1: {
        uint8_t masks[47];
        status = drunkard_autotile_masks(set, masks, room(g, COUNT(masks)), &count);
        if (status == DRUNKARD_OK)
            see(g, masks[count - 1]);
        break;
    }
    case 2: {
        struct drunkard_rect rects[MOST_TILES / 2], *to = destination(g, rects);
        status = drunkard_wall_rects(tiles, width, height, given, to, room(g, COUNT(rects)), &count);
        for (size_t i = 0; status == DRUNKARD_OK && to && i < count; i++)
            CHECK(to[i].x + to[i].width <= width && to[i].y + to[i].height <= height);
        break;
    }
    default: {
        struct drunkard_outline outlines[MOST_TILES / 2], *to = destination(g, outlines);
        struct drunkard_point points[2 * MOST_TILES], *points_to = destination(g, points);
        size_t len = room(g, COUNT(outlines)), points_len = room(g, COUNT(points));
        status = drunkard_wall_outlines(tiles, width, height, given, to, len, &count, points_to, points_len, &point_count);
        for (size_t i = 0; status == DRUNKARD_OK && to && i < count; i++)
            CHECK(to[i].count >= 4 && to[i].first + to[i].count <= point_count);
    }
    }
    see(g, count + point_count);
    return status;
}
