/* Level calls used together, as a game uses them: none may undo another's work.  Usage: together [CASE_NUMBER] */
#include "fixture.h"

enum { WALL, FLOOR, DOOR, UP, DOWN, GOLD = 9 };
typedef struct drunkard_point point;
typedef struct drunkard_rect rect;

#define DEFAULTS(kind)                    \
    struct drunkard_##kind##_options kind; \
    OK(drunkard_##kind##_options_init(&kind, sizeof kind))

static const char treasury[] = "#######\n#.....#\n#.$$$.#\n#.....#\n###+###";
static const char cell[] = "#####\n#...#\n##+##";

static unsigned tile_at(point at) { return tiles[at.y * drunkard_get_width(d) + at.x]; }

static void new_level(unsigned style, unsigned seed)
{
    new_map(80, 50);
    drunkard_seed(d, seed);
    OK(drunkard_generate(d, style, NULL));
}

/* At a random spot if `at` is NULL. */
static rect stamp(const char *art, const point *at, bool lock)
{
    struct drunkard_vault_report report;
    DEFAULTS(vault);
    vault.legend = &(struct drunkard_legend_entry){'$', GOLD}, vault.legend_count = 1, vault.lock = lock;
    if (at)
        vault.placement = DRUNKARD_PLACEMENT_AT_POINT, vault.at = *at;
    OK(drunkard_stamp_vault(d, art, &vault, &report));
    return report.bounds;
}

static struct drunkard_stairs listed_stairs(void)
{
    struct drunkard_stairs stairs;
    OK(drunkard_get_stairs(d, &stairs));
    CHECK(tile_at(stairs.up) == UP && tile_at(stairs.down) == DOWN && count_tiles(UP) == 1 && count_tiles(DOWN) == 1);
    return stairs;
}

static size_t listed_doors(void)
{
    struct drunkard_door doors[200];
    size_t count;
    OK(drunkard_get_doors(d, doors, COUNT(doors), &count));
    for (size_t i = 0; i < count; i++)
        CHECK(tile_at(doors[i].at) == DOOR);
    return count;
}

static void stairs_keep_clear_of_unlisted_doors(void)
{
    new_map(20, 5);
    stamp("+.....+", &(point){2, 2}, false);
    OK(drunkard_place_stairs(d, NULL, NULL));
    CHECK(count_tiles(DOOR) == 2 && listed_stairs().distance == 2);
}

static void stairs_and_spawns_find_a_place_on_own_tiles(void)
{
    static const unsigned own_floors[] = {7, DOOR, UP};
    for (size_t i = 0; i < COUNT(own_floors); i++) {
        point spawns[5];
        size_t count;
        new_map(12, 9), fill(1, 1, 10, 7, own_floors[i]);
        for (int again = 0; again < 3; again++)
            OK(drunkard_place_stairs(d, NULL, NULL));
        OK(drunkard_pick_spawns(d, NULL, spawns, COUNT(spawns), &count));
        CHECK(count == COUNT(spawns) && count_tiles(FLOOR) == 0 && count_tiles(DOWN) == 1);
    }
}

static void a_random_vault_spares_stairs_and_doors(void)
{
    for (unsigned seed = 0; seed < 100; seed++) {
        new_level(DRUNKARD_STYLE_MIXED, seed);
        size_t doors = listed_doors();
        stamp(treasury, NULL, false), stamp(treasury, NULL, false);
        listed_stairs(), listed_doors();
        CHECK(count_tiles(DOOR) == doors + 2 && count_tiles(GOLD) == 6);
    }
}

static void spawns_are_on_plain_floor(void)
{
    for (unsigned seed = 0; seed < 50; seed++) {
        point spawns[20];
        new_level(DRUNKARD_STYLE_ROOMS, seed);
        OK(drunkard_pick_spawns(d, NULL, spawns, COUNT(spawns), NULL));
        for (size_t i = 0; i < COUNT(spawns); i++)
            CHECK(tile_at(spawns[i]) == FLOOR);
    }
}

static void stages_go_round_water_and_treasure(void)
{
    enum { WATER = 1, DRY_FLOOR = 2 };
    for (int stage = 0; stage < 7; stage++) {
        new_map(80, 50), fill(20, 10, 40, 30, WATER), fill(5, 5, 1, 9, GOLD);
        drunkard_set_open_threshold(d, DRY_FLOOR);
        OK(drunkard_set_palette(d, &(struct drunkard_palette){WALL, DRY_FLOOR, 3, 4, 5}));
        DEFAULTS(walker);
        walker.start = (point){9, 9};
        switch (stage) {
        case 0: OK(drunkard_carve_maze(d, NULL, NULL)); break;
        case 1: OK(drunkard_carve_cave(d, NULL, NULL)); break;
        case 2: OK(drunkard_carve_walker(d, &walker, NULL, 0, NULL)); break;
        case 3: OK(drunkard_carve_bsp(d, NULL, NULL)); break;
        case 4: OK(drunkard_place_rooms(d, NULL, NULL) | drunkard_link_rooms(d, NULL, NULL)); break;
        case 5: OK(drunkard_scatter_rooms(d, NULL, NULL) | drunkard_link_rooms(d, NULL, NULL)); break;
        case 6: OK(drunkard_fill_noise(d, NULL) | drunkard_smooth(d, NULL));
        }
        CHECK(count_tiles(WATER) == 40 * 30 && count_tiles(GOLD) == 9 && count_tiles(DRY_FLOOR) > 200);
    }
}

static void what_a_named_spot_overwrites_leaves_its_list(void)
{
    struct drunkard_door doors[200];
    new_level(DRUNKARD_STYLE_MIXED, 0);
    size_t before = listed_doors();
    OK(drunkard_get_doors(d, doors, COUNT(doors), NULL));
    stamp("#", &doors[3].at, false);
    CHECK(listed_doors() == before - 1);

    point up = listed_stairs().up;
    stamp(".", &up, false);
    CHECK(drunkard_get_stairs(d, NULL) == DRUNKARD_ERROR_NO_STAIRS);
    OK(drunkard_place_stairs(d, NULL, NULL));
    listed_stairs();
}

static void a_walled_map_lists_nothing(void)
{
    size_t rooms, links;
    new_level(DRUNKARD_STYLE_ROOMS, 1);
    OK(drunkard_fill_small_regions(d, 4, 80 * 50, NULL));
    OK(drunkard_get_rooms(d, NULL, 0, &rooms) | drunkard_get_links(d, NULL, 0, &links));
    CHECK(rooms + links + listed_doors() == 0 && drunkard_get_stairs(d, NULL) == DRUNKARD_ERROR_NO_STAIRS);
}

static void a_locked_stair_is_that_stair(void)
{
    static const char *const arts[] = {"<", ">", "<.>"};
    for (unsigned turn = 0; turn < 24; turn++) {
        new_map(80, 50);
        drunkard_seed(d, turn);
        rect spot = stamp(arts[turn % 3], NULL, true);
        OK(drunkard_generate(d, turn % 8, NULL));
        struct drunkard_stairs stairs = listed_stairs();
        point locked = turn % 3 == 1 ? stairs.down : stairs.up;
        CHECK(locked.x == spot.x && locked.y == spot.y && stairs.distance > (turn % 3 == 2 ? 1 : 20));
    }
}

static void locked_vaults_can_be_reached(void)
{
    for (unsigned seed = 0; seed < 150; seed++) {
        new_map(seed < 20 ? 80 : 24, seed < 20 ? 50 : 16);
        drunkard_seed(d, seed);
        for (int vault = 0; vault < (seed < 20 ? 1 : 5); vault++)
            stamp(cell, NULL, true);
        OK(drunkard_generate(d, DRUNKARD_STYLE_ROOMS, NULL));
        CHECK(regions() == 1);
    }
}

static void tiny_scattered_rooms_are_linked(void)
{
    for (unsigned seed = 0; seed < 30; seed++) {
        struct drunkard_link_report report;
        DEFAULTS(scatter);
        scatter.min_room = 1, scatter.max_room = 3;
        new_map(80, 50);
        drunkard_seed(d, seed);
        OK(drunkard_scatter_rooms(d, &scatter, NULL) | drunkard_link_rooms(d, NULL, &report));
        CHECK(report.groups == 1 && regions() == 1);
    }
}

static void rooms_are_linked_past_one_that_is_locked_in(void)
{
    struct drunkard_link_report report;
    new_map(40, 15);
    for (int x = 2; x < 40; x += 15)
        OK(drunkard_add_room(d, (rect){x, 5, 5, 5}, DRUNKARD_ROOM_SHAPE_RECTANGLE, NULL));
    OK(drunkard_lock(d, (rect){16, 4, 7, 7}) | drunkard_link_rooms(d, NULL, &report));
    CHECK(report.groups == 2 && regions() == 2);
}

static void a_tight_circle_gives_a_tree(void)
{
    new_map(1, 1);
    for (size_t count = 20; count < 300; count += 7) {
        struct drunkard_vec2 points[300] = {{1, 0}};
        for (size_t i = 1; i < count; i++) {
            double t = 2 * drunkard_rng_uniform(d) - 1, radius = i % 2 ? 1e-11 : -1e-11;
            points[i] = (struct drunkard_vec2){radius * (1 - t * t) / (1 + t * t), radius * 2 * t / (1 + t * t)};
        }
        size_t links;
        OK(drunkard_spanning_tree(points, count, NULL, 0, &links));
        CHECK(links == count - 1);
    }
}

static void a_spawn_at_the_worlds_limit_is_not_sealed_in(void)
{
    enum { SIDE = 200, MORE_THAN_A_POCKET = 3000 };
    const int64_t limit = (int64_t)1 << 34, places[] = {limit - 1, -limit, 0};
    new_map(SIDE, SIDE);
    for (unsigned seed = 0; seed < 160; seed++) {
        static unsigned distances[SIDE * SIDE];
        struct drunkard_world_point spawn;
        DEFAULTS(world);
        world.seed = seed, world.style = seed / 8 % 2;
        int64_t x = places[seed % 8 % 3], y = places[seed % 8 / 3];
        int64_t left = x > 0 ? limit - SIDE : x < 0 ? x : -SIDE / 2, top = y > 0 ? limit - SIDE : y < 0 ? y : -SIDE / 2;
        OK(drunkard_world_spawn(&world, x, y, &spawn) | drunkard_world_rect(&world, left, top, SIDE, SIDE, tiles, SIDE * SIDE));
        OK(drunkard_distance_map(d, 4, &(point){spawn.x - left, spawn.y - top}, 1, distances, SIDE * SIDE));
        unsigned reached = 0;
        for (size_t i = 0; i < COUNT(distances); i++)
            reached += distances[i] != UINT_MAX;
        CHECK(reached > MORE_THAN_A_POCKET);
    }
}

static void another_styles_option_changes_nothing(void)
{
    static unsigned by_default[80 * 24];
    DEFAULTS(generate);
    new_map(80, 24), drunkard_seed(d, 3);
    OK(drunkard_generate(d, DRUNKARD_STYLE_SCATTER, &generate));
    memcpy(by_default, tiles, sizeof by_default);
    generate.generations = 5, drunkard_seed(d, 3);
    OK(drunkard_generate(d, DRUNKARD_STYLE_SCATTER, &generate));
    CHECK(memcmp(by_default, tiles, sizeof by_default) == 0);
}

static void a_mirrored_cave_is_exact(void)
{
    for (unsigned seed = 0; seed < 120; seed++) {
        DEFAULTS(generate);
        generate.symmetry = (seed + 2) % 3 + 1, generate.open_share = seed < 90 ? 0.2 : 1e-9, generate.stairs = false;
        new_map(80, 50), drunkard_seed(d, seed);
        OK(drunkard_generate(d, DRUNKARD_STYLE_CAVE, &generate));
        for (int x = 0; x < 80; x++)
            for (int y = 0; y < 50; y++) {
                CHECK(!(generate.symmetry & 1) || tile_at((point){x, y}) == tile_at((point){79 - x, y}));
                CHECK(!(generate.symmetry & 2) || tile_at((point){x, y}) == tile_at((point){x, 49 - y}));
            }
        CHECK(regions() == 1);
    }
}

static void eight_way_paths_keep_to_the_line(void)
{
    DEFAULTS(path);
    path.neighbours = 8;
    new_map(41, 41), fill(0, 0, 41, 41, FLOOR);
    for (int goal = 0; goal < 41 * 41; goal++) {
        point from = {2, 10}, way = {goal % 41 - from.x, goal / 41 - from.y}, route[41];
        size_t count;
        OK(drunkard_cheapest_path(d, from, (point){goal % 41, goal / 41}, &path, route, COUNT(route), &count, NULL));
        int steps = abs(way.x) > abs(way.y) ? abs(way.x) : abs(way.y);
        CHECK(count == (size_t)steps + 1);
        for (size_t i = 0; i < count; i++)
            CHECK(abs((route[i].x - from.x) * way.y - (route[i].y - from.y) * way.x) <= steps);
    }
}

static void a_pointers_size_is_refused(void)
{
    DEFAULTS(cave);
    struct drunkard_cave_options *options = &cave;
    size_t wrong_sizes[] = {sizeof options, sizeof(struct drunkard_noise_options)};
    for (size_t i = 0; i < COUNT(wrong_sizes); i++)
        CHECK(drunkard_cave_options_init(options, wrong_sizes[i]) == DRUNKARD_ERROR_OPTIONS_SIZE);
}

static void the_tiles_are_no_output(void)
{
    static unsigned before[80 * 50];
    new_level(DRUNKARD_STYLE_ROOMS, 1);
    memcpy(before, tiles, sizeof before);
    struct drunkard_stairs stairs = listed_stairs();
    void *among = tiles + 800;
    int statuses[] = {
        drunkard_cheapest_path(d, stairs.up, stairs.down, NULL, among, 500, NULL, NULL),
        drunkard_cheapest_path(d, stairs.up, stairs.down, NULL, NULL, 0, among, NULL),
        drunkard_cheapest_path(d, stairs.up, stairs.down, NULL, NULL, 0, NULL, among),
        drunkard_get_rooms(d, among, 100, NULL), drunkard_get_links(d, among, 100, NULL),
        drunkard_get_doors(d, among, 100, NULL), drunkard_get_stairs(d, among), drunkard_get_palette(d, among),
        drunkard_carve_cave(d, NULL, among), drunkard_stamp_vault(d, "#", NULL, among),
        drunkard_spanning_tree(among, 9, among, 9, NULL)};
    for (size_t i = 0; i < COUNT(statuses); i++)
        CHECK(statuses[i] == DRUNKARD_ERROR_BUFFER_OVERLAP);
    CHECK(memcmp(before, tiles, sizeof before) == 0);
}

static void art_may_be_indented_with_tabs(void)
{
    struct drunkard_vault_report report;
    new_map(9, 9);
    rect spot = stamp("\n\t\t...\n\t\t .+\t\n\t", &(point){1, 1}, false);
    CHECK(spot.width == 3 && spot.height == 2 && tile_at((point){3, 2}) == DOOR);
    CHECK(drunkard_stamp_vault(d, "\t..\n    ..", NULL, &report) == DRUNKARD_ERROR_ART_INDENT && report.line == 2);
}

static void a_walker_stops_when_nothing_is_left(void)
{
    struct drunkard_walker_report report;
    DEFAULTS(walker);
    walker.open_share = 1, walker.room_chance = 1, walker.min_room = walker.max_room = 60;
    new_map(64, 64);
    OK(drunkard_lock(d, (rect){9, 9, 1, 1}) | drunkard_carve_walker(d, &walker, NULL, 0, &report));
    CHECK(report.opened == 62 * 62 - 1 && !report.finished && report.steps < 20000);
}

static void a_cut_corridor_is_dug_again(void)
{
    for (unsigned seed = 0; seed < 20; seed++) {
        struct drunkard_link_report report;
        new_map(20, 7), drunkard_seed(d, seed);
        OK(drunkard_add_room(d, (rect){1, 1, 4, 4}, 0, NULL) | drunkard_add_room(d, (rect){14, 1, 4, 4}, 0, NULL));
        OK(drunkard_link_rooms(d, NULL, NULL));
        fill(9, 0, 1, 7, WALL);
        size_t links;
        OK(drunkard_link_rooms(d, NULL, &report) | drunkard_get_links(d, NULL, 0, &links));
        CHECK(report.groups == 1 && regions() == 1 && links == 1);
    }
}

static void own_floor_is_still_floor_after_connecting(void)
{
    point spawns[10];
    size_t count;
    new_map(12, 5), fill(1, 1, 4, 3, 7), fill(6, 1, 5, 3, 7);
    OK(drunkard_connect(d, NULL) | drunkard_place_stairs(d, NULL, NULL));
    OK(drunkard_pick_spawns(d, NULL, spawns, COUNT(spawns), &count));
    CHECK(count == COUNT(spawns) && listed_stairs().distance > 9);
}

static void a_vault_keeps_the_stair_and_door_that_it_lies_on(void)
{
    struct drunkard_door doors[200];
    new_level(DRUNKARD_STYLE_ROOMS, 4);
    point down = listed_stairs().down;
    OK(drunkard_get_doors(d, doors, COUNT(doors), NULL));
    stamp(">", &down, false), stamp("+", &doors[0].at, false);
    OK(drunkard_lock(d, (rect){doors[1].at.x, doors[1].at.y, 1, 1}));
    DEFAULTS(door);
    door.door_share = 0;
    for (int again = 0; again < 8; again++) {
        OK(drunkard_place_stairs(d, NULL, NULL) | drunkard_place_doors(d, &door, NULL));
        CHECK(tile_at(down) == DOWN && count_tiles(DOOR) == 2 && listed_doors() == 1);
    }
}

int main(int argc, char **argv)
{
    static void (*const cases[])(void) = {
        stairs_keep_clear_of_unlisted_doors, stairs_and_spawns_find_a_place_on_own_tiles,
        a_random_vault_spares_stairs_and_doors, spawns_are_on_plain_floor, stages_go_round_water_and_treasure,
        what_a_named_spot_overwrites_leaves_its_list, a_walled_map_lists_nothing, a_locked_stair_is_that_stair,
        locked_vaults_can_be_reached, tiny_scattered_rooms_are_linked, rooms_are_linked_past_one_that_is_locked_in,
        a_tight_circle_gives_a_tree, a_spawn_at_the_worlds_limit_is_not_sealed_in,
        another_styles_option_changes_nothing, a_mirrored_cave_is_exact, eight_way_paths_keep_to_the_line,
        a_pointers_size_is_refused, the_tiles_are_no_output, art_may_be_indented_with_tabs,
        a_walker_stops_when_nothing_is_left, a_cut_corridor_is_dug_again, own_floor_is_still_floor_after_connecting,
        a_vault_keeps_the_stair_and_door_that_it_lies_on};
    for (size_t i = 0; i < COUNT(cases); i++)
        if (argc < 2 || (size_t)atoi(argv[1]) == i)
            cases[i]();
    end_map();
    return 0;
}
