/* Turns any bytes into calls of the whole C API, sensible or not, and digests the answers.
 * misuse.c and the fuzzer both drive it. Add each new function here or in recipe_calls.c: a test fails if one is missing. */
#include "calls.h"

#include "game.h"

/* Overwrites a few fields of any options that hold no pointers. */
static void *meddle(struct game *g, void *options, size_t size)
{
    for (unsigned edits = byte(g) % 5; edits > 0; edits--) {
        unsigned where = byte(g);
        int word = number(g);
        double fraction = real(g);
        struct drunkard_rect area = rect(g);
        if (where >= 224 && size >= 8 + sizeof area)
            memcpy((char *)options + 8, &area, sizeof area);
        else if (where == 223)
            *(uint64_t *)options = word < 0 ? (uint64_t)word : word % size;
        else if (where % 2)
            memcpy((char *)options + 8 + where / 2 % (size / 8 - 1) * 8, &fraction, 8);
        else
            memcpy((char *)options + 8 + where / 2 % (size / 4 - 2) * 4, &word, 4);
    }
    return byte(g) < 240 ? options : NULL;
}

#define DEFAULTS(kind)                    \
    struct drunkard_##kind##_options kind; \
    OK(drunkard_##kind##_options_init(&kind, sizeof kind))
#define MEDDLED(kind) meddle(g, &kind, sizeof kind)
#define PLACES(who)                                                                                             \
    drunkard_##who##_random, drunkard_##who##_random_west, drunkard_##who##_random_east,                        \
        drunkard_##who##_random_north, drunkard_##who##_random_south, drunkard_##who##_random_west_edge,        \
        drunkard_##who##_random_east_edge, drunkard_##who##_random_north_edge, drunkard_##who##_random_edge,    \
        drunkard_##who##_random_south_edge, drunkard_##who##_random_westeast_edge, drunkard_##who##_random_opened, \
        drunkard_##who##_random_northsouth_edge

static void carve_plans(struct game *g)
{
    struct drunkard_plans plans = drunkard_make_plans(), *given = byte(g) < 250 ? &plans : NULL;
    plans.min_percent_open = real(g);
    plans.max_iterations = g->area < 100 && byte(g) < 30 ? UINT_MAX : byte(g) / 8;
    plans.first_open_tile = byte(g) % 3;
    for (unsigned n = byte(g) % 3; n > 0; n--) {
        unsigned weight = number(g), floor = byte(g) % 4, smallest = number(g);
        see(g, drunkard_plans_add_cave(given, weight, floor, real(g)));
        see(g, drunkard_plans_add_room_and_corridor(given, weight, floor, smallest, number(g)));
    }
    drunkard_carve_plans(g->d, given);
    drunkard_unmake_plans(given);
}

static void classic_call(struct game *g)
{
    static void (*const plain[])(struct drunkard *) = {
        PLACES(start), PLACES(target), drunkard_flush_marks, drunkard_step_random, drunkard_line_path_to_target,
        drunkard_tunnel_path_to_target, drunkard_cancel_path};
    static void (*const brushes[])(struct drunkard *, unsigned) = {
        drunkard_mark_1, drunkard_mark_plus, drunkard_mark_x, drunkard_mark_all, drunkard_set_open_threshold};
    static void (*const moves[])(struct drunkard *, int, int) = {drunkard_start_fixed, drunkard_target_fixed, drunkard_step_by};
    struct drunkard *d = g->d;
    int a = number(g), b = number(g);
    unsigned which = byte(g), tile = byte(g) % 4, x = 0;
    switch (byte(g) % 16) {
    case 0: case 1: case 2: plain[which % COUNT(plain)](d); break;
    case 3: case 4: brushes[which % COUNT(brushes)](d, which % COUNT(brushes) == 4 && which > 50 ? 1 : tile); break;
    case 5: moves[which % COUNT(moves)](d, a, b); break;
    case 6: drunkard_mark(d, a, b, tile); break;
    case 7: drunkard_mark_rect(d, a, b, tile); break;
    case 8: drunkard_mark_circle(d, a, tile); break;
    case 9: drunkard_flush_marks(d); break;
    case 10: drunkard_step_to_target(d, real(g)); break;
    case 11: while (which-- && drunkard_walk_path(d)) drunkard_mark_1(d, tile); break;
    case 12: drunkard_set_border(d, which & 1), drunkard_seed(d, a); break;
    case 13: carve_plans(g); break;
    case 14: drunkard_random_opened(d, &x, NULL), see(g, x), see(g, drunkard_rng_range(d, a, b)); break;
    case 15: see(g, drunkard_rng_under(d, a)), see(g, drunkard_rng_uniform(d) * 1e9), see(g, drunkard_rng_chance(d, real(g)));
    }
    see(g, drunkard_is_opened(d, a, b) + drunkard_is_marked(d, a, b) + drunkard_is_on_opened(d) + drunkard_is_on_marked(d));
    see(g, drunkard_is_opened_on_rect(d, a, b) + drunkard_is_opened_on_circle(d, a) + drunkard_is_on_target(d));
    see(g, drunkard_is_on_fixed(d, a, b) + drunkard_is_on_fixed_x(d, a) + drunkard_is_on_fixed_y(d, b));
    see(g, drunkard_get_x(d) ^ drunkard_get_y(d) ^ drunkard_get_target_x(d) ^ drunkard_get_target_y(d));
    see(g, drunkard_get_dx_to_target(d) ^ drunkard_get_dy_to_target(d) ^ drunkard_get_seed(d));
    see(g, drunkard_count_opened(d) + (drunkard_percent_opened(d) > 0.5));
}

static int generator_call(struct game *g)
{
    struct drunkard *d = g->d;
    struct drunkard_point history[LIST];
    switch (byte(g) % 14) {
    case 0: { DEFAULTS(cave); return drunkard_carve_cave(d, MEDDLED(cave), NULL); }
    case 1: {
        DEFAULTS(walker);
        const struct drunkard_walker_options *options = MEDDLED(walker);
        walker.steps %= walker.steps <= 1u << 28 ? 5000 : UINT_MAX; /* Allowed, but slow. */
        return drunkard_carve_walker(d, options, history, LIST, NULL);
    }
    case 2: { DEFAULTS(noise); return drunkard_fill_noise(d, MEDDLED(noise)); }
    case 3: { DEFAULTS(smooth); return drunkard_smooth(d, MEDDLED(smooth)); }
    case 4: { DEFAULTS(maze); return drunkard_carve_maze(d, MEDDLED(maze), NULL); }
    case 5: { DEFAULTS(place); return drunkard_place_rooms(d, MEDDLED(place), NULL); }
    case 6: { DEFAULTS(scatter); return drunkard_scatter_rooms(d, MEDDLED(scatter), NULL); }
    case 7: { DEFAULTS(bsp); return drunkard_carve_bsp(d, MEDDLED(bsp), NULL); }
    case 8: { DEFAULTS(link); return drunkard_link_rooms(d, MEDDLED(link), NULL); }
    case 9: { DEFAULTS(door); return drunkard_place_doors(d, MEDDLED(door), NULL); }
    case 10: { unsigned shape = byte(g) % 3; return drunkard_add_room(d, rect(g), shape, NULL); }
    default: { DEFAULTS(generate); unsigned style = byte(g) % 9; return drunkard_generate(d, style, MEDDLED(generate)); }
    }
}

static int stamp(struct game *g)
{
    static const char *const pieces[] = {"#", "##", ".", "..", "+", " ", "\n", "\n", "\r\n", "$", "\xef\xbb\xbf", "?", "\xff"};
    char art[3 * 32 + 1] = "";
    unsigned variety = byte(g) < 200 ? 10 : COUNT(pieces), flags = byte(g);
    for (unsigned n = byte(g) % 32; n > 0; n--)
        strcat(art, pieces[byte(g) % variety]);
    struct drunkard_legend_entry legend = {'$', number(g)};
    struct drunkard_rect where = rect(g);
    struct drunkard_vault_report report;
    DEFAULTS(vault);
    vault.legend = &legend, vault.legend_count = 1, vault.at = (struct drunkard_point){where.x, where.y};
    vault.placement = byte(g) % 4, vault.quarter_turns = byte(g) % 5, vault.mirror = flags & 1, vault.lock = flags & 2;
    if (flags & 4)
        vault.area = where;
    return drunkard_stamp_vault(g->d, flags < 250 ? art : NULL, &vault, &report);
}

static int tool_call(struct game *g)
{
    static const unsigned neighbourhoods[] = {4, 4, 4, 8, 8, 6, 6, 5};
    struct drunkard *d = g->d;
    unsigned grid[MOST_TILES], count, neighbours = neighbourhoods[byte(g) % 8], buffer = byte(g);
    unsigned *out = buffer < 240 ? grid : buffer < 248 ? g->tiles : NULL;
    size_t len = buffer % 16 ? g->area : g->area / 2, listed;
    struct drunkard_rect r = rect(g);
    struct drunkard_point points[LIST] = {{r.x, r.y}, {r.width, r.height}};
    struct drunkard_tile_cost costs[] = {{0, r.width}, {r.x, r.height}};
    DEFAULTS(path);
    path.neighbours = neighbours, path.costs = costs, path.cost_count = byte(g) % 3;
    path.cut_corners = buffer & 1, path.true_diagonals = buffer & 2, path.quick = buffer & 4;
    switch (byte(g) % 18) {
    case 0: return drunkard_label_regions(d, neighbours, out, len, &count);
    case 1: {
        double distances[MOST_TILES];
        if (buffer & 8)
            return drunkard_weighted_distance_map(d, &path, points, byte(g) % 3, 50 * real(g), distances, len);
        return drunkard_distance_map(d, neighbours, points, byte(g) % 3, out, len);
    }
    case 2: return drunkard_keep_largest_region(d, neighbours, &count);
    case 3: return drunkard_fill_small_regions(d, neighbours, r.x, NULL);
    case 4: return drunkard_cheapest_path(d, points[0], points[1], &path, points, LIST, &listed, NULL);
    case 5: return drunkard_cheapest_path_to_target(d, &path);
    case 6: return drunkard_step_random_among(d, neighbours);
    case 7: return drunkard_step_to_target_among(d, neighbours, real(g));
    case 8: return drunkard_four_way_line_path_to_target(d);
    case 9: case 10: {
        DEFAULTS(connect);
        connect.neighbours = neighbours, connect.crossing_tile = r.y, connect.costs = costs, connect.cost_count = path.cost_count;
        return drunkard_connect(d, &connect);
    }
    case 11: { DEFAULTS(stairs); return drunkard_find_stairs(d, MEDDLED(stairs), NULL); }
    case 12: { DEFAULTS(stairs); return drunkard_place_stairs(d, MEDDLED(stairs), NULL); }
    case 13: { DEFAULTS(spawn); return drunkard_pick_spawns(d, MEDDLED(spawn), points, LIST, &listed); }
    case 14: return drunkard_adopt_tiles(d);
    default: return stamp(g);
    }
}

static int state_call(struct game *g)
{
    struct drunkard *d = g->d;
    struct drunkard_rect r = rect(g);
    struct drunkard_palette palette = {r.x, r.y, r.width, r.height, 4};
    union { struct drunkard_room rooms[LIST]; struct drunkard_link links[LIST]; struct drunkard_door doors[LIST]; } list;
    struct drunkard_vec2 points[LIST];
    size_t count;
    switch (byte(g) % 16) {
    case 0: case 1: case 2: return drunkard_lock(d, r);
    case 3: return drunkard_unlock(d, r);
    case 4: return drunkard_count_locked(d, r, NULL);
    case 5: return drunkard_set_palette(d, r.x % 2 ? NULL : &palette);
    case 6: return drunkard_get_palette(d, &palette) | drunkard_get_stairs(d, NULL);
    case 7: return drunkard_get_rooms(d, list.rooms, LIST, &count);
    case 8: return drunkard_get_links(d, list.links, LIST, NULL);
    case 9: return drunkard_get_doors(d, r.x ? list.doors : NULL, r.y ? LIST : 0, &count);
    case 10: return drunkard_clear_rooms(d);
    case 11: return drunkard_set_generator(d, byte(g) % 3);
    case 12: {
        unsigned words[4096]; /* Far from random, as a caller's might be. */
        for (unsigned i = 0; i < COUNT(words); i++)
            words[i] = r.width + i % 2 * r.height;
        return drunkard_seed_words(d, r.x, words, r.y ? COUNT(words) : 1);
    }
    case 13: { double radius = real(g); return drunkard_point_in_ellipse(d, radius, real(g), points); }
    case 14: return drunkard_point_in_circle(d, real(g), NULL);
    default:
        count = byte(g) % LIST;
        for (size_t i = 0; i < count; i++)
            points[i].x = r.x % 2 ? real(g) : number(g), points[i].y = r.y % 2 ? real(g) : number(g);
        return drunkard_spanning_tree(points, count, list.links, LIST, &count);
    }
}

static int world_call(struct game *g)
{
    unsigned tiles[64 * 64], style, size = number(g);
    struct drunkard_rect r = rect(g);
    int64_t x = (int64_t)r.x * 8, y = r.y == -1 ? INT64_MIN : (int64_t)r.y * r.y;
    struct drunkard_chunk load[4], drop[4];
    struct drunkard_address address;
    DEFAULTS(world);
    DEFAULTS(view);
    world.style = byte(g) % 2, view.position.x = r.x;
    switch (byte(g) % 9) {
    case 0: return drunkard_world_chunk(MEDDLED(world), r.x, r.y, tiles, COUNT(tiles));
    case 1: return drunkard_world_rect(MEDDLED(world), x, y, r.width, r.height, tiles, COUNT(tiles));
    case 2: return drunkard_world_spawn(MEDDLED(world), x, y, NULL);
    case 3: return drunkard_tile_address(size, x, y, &address);
    case 4: return drunkard_position_address(size, real(g), r.y, NULL);
    case 5: return drunkard_chunks_in_view(size, MEDDLED(view), NULL, 0, NULL);
    case 6: drunkard_tracker_destroy(g->tracker); return drunkard_tracker_create(size + 12, &g->tracker);
    case 7: return drunkard_tracker_update(g->tracker, MEDDLED(view), load, size % 5, NULL, drop, 4, NULL);
    default:
        see(g, drunkard_chunk_key(r.x, r.y) + drunkard_derive_seed(r.x, r.y) + drunkard_style_count() + *drunkard_version());
        return drunkard_style_from_name(r.x == 1 ? "\xff" : drunkard_style_name(r.x), &style);
    }
}

/* Locked tiles never change, and a refused call changes nothing. */
static void level_call(struct game *g, int (*call)(struct game *))
{
    unsigned before[MOST_TILES], width = drunkard_get_width(g->map);
    bool locked[MOST_TILES];
    for (size_t i = 0; i < g->area; i++)
        before[i] = g->tiles[i], locked[i] = drunkard_is_locked(g->map, i % width, i / width);
    int status = call(g);
    bool refused = status != DRUNKARD_OK && status != DRUNKARD_ERROR_OUT_OF_MEMORY;
    for (size_t i = 0; i < g->area; i++)
        CHECK(g->tiles[i] == before[i] || !(refused || locked[i]));
    see(g, status + *drunkard_status_message(status));
}

/* One call in this many is on a recipe. They allocate often, and a script is run again for each allocation. */
enum { RECIPE_RARITY = 36 };
/* Likewise. It divides 255, so that some surveys get a NULL handle. */
enum { SURVEY_RARITY = 85 };
/* Likewise: it divides 253. */
enum { SCENE_RARITY = 23 };
/* Likewise: each of these reads a recipe. */
enum { RECIPE_WORLD_RARITY = 61 };

uint64_t make_calls(const uint8_t *bytes, size_t len)
{
    static int (*const kinds[])(struct game *) = {generator_call, generator_call, tool_call, tool_call, state_call, world_call};
    struct game game = {.bytes = bytes, .end = bytes + len}, *g = &game;
    unsigned tiny = byte(g) < 50, width = byte(g) % (tiny ? 4 : 73), height = byte(g) % (tiny ? 4 : 41);
    g->area = width * height;
    g->tiles = calloc(g->area, sizeof *g->tiles);
    g->map = drunkard_create(g->tiles, width, height);
    g->area = drunkard_get_width(g->map) * drunkard_get_height(g->map);
    drunkard_seed(g->map, byte(g));
    while (g->bytes < g->end) {
        unsigned kind = byte(g);
        g->d = kind < 250 ? g->map : NULL;
        if (kind % RECIPE_RARITY == RECIPE_RARITY - 1)
            level_call(g, recipe_call);
        else if (kind % SURVEY_RARITY == SURVEY_RARITY - 1)
            level_call(g, survey_call);
        else if (kind % SCENE_RARITY == SCENE_RARITY - 1)
            level_call(g, byte(g) % 2 ? scene_call : skin_call);
        else if (kind % RECIPE_WORLD_RARITY == RECIPE_WORLD_RARITY - 1)
            level_call(g, recipe_world_call);
        else if (kind % 10 < COUNT(kinds))
            level_call(g, kinds[kind % 10]);
        else
            classic_call(g);
    }
    for (size_t i = 0; i < g->area; i++)
        see(g, g->tiles[i]);
    free(g->tiles);
    drunkard_destroy(g->map);
    drunkard_tracker_destroy(g->tracker);
    drunkard_recipe_destroy(g->recipe);
    return g->digest;
}
