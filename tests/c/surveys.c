/* Surveys of drawn maps, against answers counted from the drawings. */
#include <drunkard_recipes.h>

#include "fixture.h"

enum { MOST = 256 };
/* In order of value, for a recipe with only the standard tiles. */
static const char SYMBOLS[] = "#.+<>SG";

static struct drunkard_survey *survey;

static void survey_map(const struct drunkard_recipe *recipe)
{
    drunkard_survey_destroy(survey);
    OK(drunkard_survey_create(d, recipe, &survey));
}

/* Each row ends with a newline. */
static void survey_drawing(const struct drunkard_recipe *recipe, const char *drawing)
{
    size_t width = strcspn(drawing, "\n"), height = strlen(drawing) / (width + 1);
    new_map(width, height);
    for (size_t i = 0; i < width * height; i++)
        tiles[i] = strchr(SYMBOLS, drawing[i + i / width]) - SYMBOLS;
    survey_map(recipe);
}

#define CHECK_LIST(name, type, ...)                                                   \
    do {                                                                              \
        type found[MOST], expected[] = {__VA_ARGS__};                                 \
        size_t count;                                                                 \
        OK(drunkard_survey_##name(survey, found, MOST, &count));                      \
        CHECK(count == COUNT(expected) && !memcmp(found, expected, sizeof expected)); \
    } while (0)

#define CHECK_LENGTH(name, expected)                         \
    do {                                                     \
        size_t count;                                        \
        OK(drunkard_survey_##name(survey, NULL, 0, &count)); \
        CHECK(count == (expected));                          \
    } while (0)

#define CHECK_FLAWS(...)                                       \
    do {                                                       \
        struct drunkard_flaws found, expected = {__VA_ARGS__}; \
        OK(drunkard_survey_flaws(survey, &found));             \
        CHECK(!memcmp(&found, &expected, sizeof found));       \
    } while (0)

static unsigned read_number(int (*reader)(const struct drunkard_survey *, unsigned *))
{
    unsigned number;
    OK(reader(survey, &number));
    return number;
}

static void check_zones(const struct drunkard_zone *expected, size_t length)
{
    struct drunkard_zone found[MOST];
    CHECK_LENGTH(zones, length);
    OK(drunkard_survey_zones(survey, found, MOST, NULL));
    for (size_t i = 0; i < length; i++) {
        CHECK(!memcmp(&found[i], &expected[i], offsetof(struct drunkard_zone, is_chamber)));
        CHECK(found[i].is_chamber == expected[i].is_chamber && found[i].is_dead_end == expected[i].is_dead_end);
    }
}

static void four_rooms(void)
{
    survey_drawing(NULL, "#####################\n"
                         "#...#####...#####...#\n"
                         "#.<.+...........+.>.#\n"
                         "#...##.##...#####...#\n"
                         "######.###.##########\n"
                         "##########.##########\n"
                         "#########...#########\n"
                         "#########...#########\n"
                         "#########...#########\n"
                         "#####################\n");
    static const struct drunkard_zone zones[] = {
        {{1, 1, 3, 3}, {2, 2}, 9, 0, true, true},     {{9, 1, 3, 3}, {10, 2}, 9, 0, true, false},
        {{17, 1, 3, 3}, {18, 2}, 9, 0, true, true},   {{9, 6, 3, 3}, {10, 7}, 9, 4, true, true},
        {{4, 2, 5, 3}, {6, 3}, 7, 0, false, false},   {{12, 2, 5, 1}, {14, 2}, 5, 0, false, false},
        {{10, 4, 1, 2}, {10, 5}, 2, 2, false, false},
    };
    check_zones(zones, COUNT(zones));
    CHECK_LIST(links, struct drunkard_link, {0, 4}, {1, 4}, {1, 5}, {1, 6}, {2, 5}, {3, 6});
    CHECK_LIST(dead_ends, struct drunkard_point, {2, 2}, {18, 2}, {6, 4}, {10, 7});
    CHECK_LIST(chokepoints, struct drunkard_chokepoint, {{3, 2}, 41}, {{4, 2}, 40}, {{5, 2}, 39}, {{6, 2}, 38},
               {{7, 2}, 35}, {{8, 2}, 34}, {{9, 2}, 33}, {{11, 2}, 14}, {{12, 2}, 13}, {{13, 2}, 12}, {{14, 2}, 11},
               {{15, 2}, 10}, {{16, 2}, 9}, {{17, 2}, 8}, {{6, 3}, 1}, {{10, 3}, 11}, {{10, 4}, 10}, {{10, 5}, 9},
               {{10, 6}, 8});
    CHECK_FLAWS(0);
    CHECK(read_number(drunkard_survey_loops) == 0 && read_number(drunkard_survey_keys_needed) == 0);

    new_map(1, 1); /* The survey outlives its handle. */
    struct drunkard_point route[17];
    CHECK_LENGTH(route, COUNT(route));
    CHECK(drunkard_survey_route(survey, route, COUNT(route) - 1, NULL) == DRUNKARD_ERROR_BUFFER_TOO_SMALL);
    OK(drunkard_survey_route(survey, route, COUNT(route), NULL));
    for (int i = 0; i < (int)COUNT(route); i++)
        CHECK(route[i].x == 2 + i && route[i].y == 2);
}

static void nooks_belong_to_their_chamber(void)
{
    survey_drawing(NULL, "...#######\n"
                         ".........#\n"
                         "...#######\n");
    CHECK_LENGTH(zones, 1);
    CHECK_LENGTH(dead_ends, 0);
    survey_drawing(NULL, "...#######\n"
                         "..........\n"
                         "...#######\n");
    CHECK_LIST(zone_map, unsigned, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0,
                                   1, 1, 1, 2, 2, 2, 2, 2, 2, 2,
                                   1, 1, 1, 0, 0, 0, 0, 0, 0, 0);
    CHECK_LIST(dead_ends, struct drunkard_point, {1, 1}, {9, 1});
}

static void ways_into_a_chamber(void)
{
    survey_drawing(NULL, "...+...\n"
                         "...###.\n"
                         "...+...\n");
    CHECK_LENGTH(links, 1);
    CHECK_LENGTH(dead_ends, 0);
    CHECK_LENGTH(chokepoints, 0);
    survey_drawing(NULL, ".........\n"
                         ".........\n"
                         "...###...\n");
    CHECK_LIST(dead_ends, struct drunkard_point, {1, 1}, {7, 1});
}

static void the_route_takes_four_way_steps(void)
{
    survey_drawing(NULL, "<..\n...\n..>\n");
    CHECK_LENGTH(route, 5);
    survey_drawing(NULL, "<#>\n");
    static const struct drunkard_zone apart[] = {
        {{0, 0, 1, 1}, {0, 0}, 1, UINT_MAX, false, false},
        {{2, 0, 1, 1}, {2, 0}, 1, UINT_MAX, false, false},
    };
    check_zones(apart, COUNT(apart));
    CHECK_LENGTH(route, 0);
    CHECK_FLAWS(.near_stairs = 1, .unsolvable = 1);
}

static void loops(void)
{
    survey_drawing(NULL, ".......\n.#####.\n.#####.\n.#####.\n.#####.\n.......\n");
    CHECK(read_number(drunkard_survey_loops) == 1);
    tiles[8] = 1;
    survey_map(NULL);
    CHECK(read_number(drunkard_survey_loops) == 0);
}

static void flaws_of_shape(void)
{
    survey_drawing(NULL, ".#\n#.\n");
    CHECK_FLAWS(.diagonal_gaps = 1, .unsolvable = 1);
    survey_drawing(NULL, "..+.+..\n");
    CHECK_FLAWS(.double_doors = 1);
    survey_drawing(NULL, ".+.\n.#.\n.#.\n.#.\n.#.\n.#.\n...\n"); /* 12 steps round. */
    CHECK_FLAWS(.bypassed_doors = 1);
    survey_drawing(NULL, ".+.\n.#.\n.#.\n.#.\n.#.\n.#.\n.#.\n...\n");
    CHECK_FLAWS(0);
    survey_drawing(NULL, "<...........>\n");
    CHECK_FLAWS(.near_stairs = 1);
    survey_drawing(NULL, "<............>\n");
    CHECK_FLAWS(0);
    survey_drawing(NULL, ".<.\n.#.\n...\n");
    CHECK_FLAWS(.stairs_in_the_way = 1);
    survey_drawing(NULL, ">.\n.#\n");
    CHECK_FLAWS(.stairs_in_the_way = 1);
}

static void what_only_a_recipe_knows(void)
{
    static const char text[] = "stage = [{ use = 'carve_cave' }, { use = 'pick_spawns' }]";
    struct drunkard_recipe *recipe;
    OK(drunkard_recipe_parse(text, strlen(text), &recipe, NULL));
    survey_drawing(recipe, "<...S.G.......>\n");
    CHECK_FLAWS(.double_doors = 1, .needs_a_secret = 1, .unsolvable = 1); /* The gate has no key. */
    survey_map(NULL);
    CHECK_FLAWS(0);

    struct drunkard_thing thing;
    struct drunkard_flaws flaws;
    new_map(20, 20);
    OK(drunkard_run(d, recipe, 1, NULL));
    OK(drunkard_get_things(d, &thing, 1, NULL));
    for (unsigned misplaced = 0; misplaced < 2; misplaced++) {
        tiles[thing.at.y * 20 + thing.at.x] = 1 + misplaced;
        survey_map(recipe);
        OK(drunkard_survey_flaws(survey, &flaws));
        CHECK(flaws.misplaced_things == misplaced);
    }
    drunkard_recipe_destroy(recipe);

    OK(drunkard_recipe_built_in("keep", &recipe, NULL));
    new_map(80, 50);
    OK(drunkard_run(d, recipe, 7, NULL));
    survey_map(recipe);
    CHECK(read_number(drunkard_survey_keys_needed) >= 3);
    survey_map(NULL);
    CHECK(read_number(drunkard_survey_keys_needed) == 0);
    drunkard_recipe_destroy(recipe);
}

static void nothing_to_survey(void)
{
    survey_drawing(NULL, "##\n");
    CHECK_LENGTH(zones, 0);
    CHECK_FLAWS(0);
    new_map(0, 0);
    survey_map(NULL);
    CHECK_LENGTH(zone_map, 0);

    struct drunkard_survey *refused = survey;
    CHECK(drunkard_survey_create(NULL, NULL, &refused) == DRUNKARD_ERROR_NULL_HANDLE && !refused);
    CHECK(drunkard_survey_create(d, NULL, NULL) == DRUNKARD_ERROR_NULL_ARGUMENT);
    CHECK(drunkard_survey_zones(NULL, NULL, 0, NULL) == DRUNKARD_ERROR_NULL_ARGUMENT);
    CHECK(drunkard_survey_flaws(NULL, NULL) == DRUNKARD_ERROR_NULL_ARGUMENT);
}

int main(void)
{
    four_rooms();
    nooks_belong_to_their_chamber();
    ways_into_a_chamber();
    the_route_takes_four_way_steps();
    loops();
    flaws_of_shape();
    what_only_a_recipe_knows();
    nothing_to_survey();
    drunkard_survey_destroy(survey);
    end_map();
    return 0;
}
