/* Small inputs on which other map generators have failed, and the conventions of drunkard_levels.h. */
#include "fixture.h"

static void every_style_is_one_region(void)
{
    new_map(80, 50);
    for (unsigned style = 0, found; style < drunkard_style_count(); style++) {
        OK(drunkard_style_from_name(drunkard_style_name(style), &found));
        OK(drunkard_generate(d, found, NULL));
        CHECK(found == style && regions() == 1 && count_tiles(3) == 1 && count_tiles(4) == 1);
    }
    CHECK(!drunkard_style_name(8) && drunkard_style_from_name("Cave", NULL) == DRUNKARD_ERROR_STYLE);
}

static void near_pairs_do_not_stay_apart(void)
{
    new_map(40, 5);
    tiles[82] = tiles[84] = tiles[115] = tiles[117] = 1;
    OK(drunkard_connect(d, NULL));
    CHECK(regions() == 1 && count_tiles(1) == 36);
}

static void stairs_in_solid_rock_are_an_error(void)
{
    new_map(8, 8);
    CHECK(drunkard_place_stairs(d, NULL, NULL) == DRUNKARD_ERROR_NO_FLOOR);
}

static void too_few_rooms_are_reported(void)
{
    struct drunkard_place_options options;
    unsigned placed;
    OK(drunkard_place_options_init(&options, sizeof options));
    options.count = 10, options.min_room = options.max_room = 5;
    new_map(12, 12);
    OK(drunkard_place_rooms(d, &options, &placed));
    CHECK(placed == 1);
}

static void a_wide_bend_gets_no_doors(void)
{
    unsigned doors;
    new_map(16, 16);
    OK(drunkard_add_room(d, (struct drunkard_rect){1, 1, 4, 4}, DRUNKARD_ROOM_SHAPE_RECTANGLE, NULL));
    OK(drunkard_add_room(d, (struct drunkard_rect){9, 10, 4, 4}, DRUNKARD_ROOM_SHAPE_RECTANGLE, NULL));
    fill(5, 2, 7, 2, 1), fill(10, 2, 2, 8, 1);
    OK(drunkard_place_doors(d, NULL, &doors));
    CHECK(regions() == 1 && doors == 0 && count_tiles(2) == 0);
}

static void tunnels_go_round_a_vault(void)
{
    struct drunkard_vault_options options;
    OK(drunkard_vault_options_init(&options, sizeof options));
    options.placement = DRUNKARD_PLACEMENT_AT_POINT, options.at = (struct drunkard_point){8, 3}, options.lock = true;
    new_map(21, 11), fill(2, 4, 3, 3, 1), fill(16, 4, 3, 3, 1);
    OK(drunkard_stamp_vault(d, "#####\n#####\n#####\n#####\n#####", &options, NULL));
    OK(drunkard_connect(d, NULL));
    CHECK(regions() == 1);
    for (int i = 0; i < 25; i++)
        CHECK(tiles[(3 + i / 5) * 21 + 8 + i % 5] == 0);

    struct drunkard_vault_report report;
    CHECK(drunkard_stamp_vault(d, "\r\n##\r\n.x", NULL, &report) == DRUNKARD_ERROR_ART_SYMBOL);
    CHECK(report.line == 3 && report.column == 2);
}

static void a_four_way_line_is_connected(void)
{
    new_map(6, 6);
    drunkard_start_fixed(d, 0, 0), drunkard_target_fixed(d, 5, 5);
    OK(drunkard_four_way_line_path_to_target(d));
    do
        drunkard_mark_1(d, 1);
    while (drunkard_walk_path(d));
    CHECK(count_tiles(1) == 11 && regions() == 1);
}

static void chunks_are_right_below_zero(void)
{
    static const int cases[][3] = {{-1, -1, 15}, {-16, -1, 0}, {-17, -2, 15}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct drunkard_address whole, real;
        OK(drunkard_tile_address(16, cases[i][0], 0, &whole));
        OK(drunkard_position_address(16, cases[i][0] + 0.5, 0.5, &real));
        CHECK(whole.chunk.x == cases[i][1] && whole.offset.x == cases[i][2] && !memcmp(&whole, &real, sizeof real));
    }
}

static void a_source_is_at_distance_zero(void)
{
    unsigned distances[3];
    new_map(3, 1), fill(0, 0, 3, 1, 1);
    OK(drunkard_distance_map(d, 4, &(struct drunkard_point){0, 0}, 1, distances, 3));
    CHECK(distances[0] == 0 && distances[1] == 1 && distances[2] == 2);
}

static void a_bridge_goes_straight_across(void)
{
    enum { WALL, WATER, FLOOR, BRIDGE };
    struct drunkard_connect_report report;
    struct drunkard_connect_options options;
    OK(drunkard_connect_options_init(&options, sizeof options));
    options.costs = &(struct drunkard_tile_cost){WATER, 50}, options.cost_count = 1;
    options.crossing_tile = BRIDGE, options.report = &report;
    new_map(21, 21), fill(9, 0, 3, 21, WATER), fill(6, 2, 3, 3, FLOOR), fill(12, 16, 3, 3, FLOOR);
    drunkard_set_open_threshold(d, FLOOR);
    CHECK(drunkard_connect(d, &options) == DRUNKARD_ERROR_PALETTE);
    OK(drunkard_set_palette(d, &(struct drunkard_palette){WALL, FLOOR, 4, 5, 6}));
    OK(drunkard_connect(d, &options));
    CHECK(report.regions_before == 2 && report.regions_after == 1 && regions() == 1 && count_tiles(BRIDGE) == 3);
}

static void lists_can_be_measured_first(void)
{
    size_t count, again;
    new_map(60, 40);
    OK(drunkard_generate(d, DRUNKARD_STYLE_ROOMS, NULL));
    OK(drunkard_get_doors(d, NULL, 0, &count));
    struct drunkard_door *doors = malloc(count * sizeof *doors);
    CHECK(drunkard_get_doors(d, doors, count - 1, &again) == DRUNKARD_ERROR_BUFFER_TOO_SMALL && again == count);
    OK(drunkard_get_doors(d, doors, count, NULL));
    CHECK(count == count_tiles(2) && tiles[doors[count - 1].at.y * 60 + doors[count - 1].at.x] == 2);
    CHECK(drunkard_label_regions(d, 4, tiles, 60 * 40, NULL) == DRUNKARD_ERROR_BUFFER_OVERLAP);
    free(doors);
}

static void options_are_checked(void)
{
    struct drunkard_generate_options options = {0};
    new_map(30, 30);
    CHECK(drunkard_generate(d, 0, &options) == DRUNKARD_ERROR_OPTIONS_SIZE);
    CHECK(drunkard_generate_options_init(&options, sizeof options + 8) == DRUNKARD_ERROR_OPTIONS_SIZE);
    OK(drunkard_generate_options_init(&options, sizeof options));
    options.brush = 4;
    CHECK(drunkard_generate(d, 0, &options) == DRUNKARD_ERROR_BRUSH && count_tiles(0) == 900);
    options.size = offsetof(struct drunkard_generate_options, brush);
    CHECK(drunkard_generate(d, 0, &options) == DRUNKARD_ERROR_OPTIONS_SIZE);
}

int main(void)
{
    every_style_is_one_region();
    near_pairs_do_not_stay_apart();
    stairs_in_solid_rock_are_an_error();
    too_few_rooms_are_reported();
    a_wide_bend_gets_no_doors();
    tunnels_go_round_a_vault();
    a_four_way_line_is_connected();
    chunks_are_right_below_zero();
    a_source_is_at_distance_zero();
    a_bridge_goes_straight_across();
    lists_can_be_measured_first();
    options_are_checked();
    end_map();
    return 0;
}
