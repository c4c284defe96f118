/* The 13 departures from the original, numbered as in docs/drop-in/switching.md. */
#define _POSIX_C_SOURCE 200809L
#include <setjmp.h>
#include <sys/wait.h>
#include <unistd.h>

#include "fixture.h"

/* How many numbers were drawn since seed 1. */
static int draws_taken(void)
{
    double next = drunkard_rng_uniform(d);
    drunkard_seed(d, 1);
    int draws = 0;
    while (drunkard_rng_uniform(d) != next)
        draws++;
    drunkard_seed(d, 1);
    return draws;
}

static int walk_to_the_end(void)
{
    int trues = 0;
    while (drunkard_walk_path(d))
        CHECK(++trues < 1000);
    return trues;
}

static unsigned rounds;
static void count_round(struct drunkard *drunk, void *args) { (void)drunk, (void)args, rounds++; }

static void target_fixed_works_1(void)
{
    new_map(8, 8);
    drunkard_target_fixed(d, 3, -4);
    CHECK(drunkard_get_target_x(d) == 3 && drunkard_get_target_y(d) == -4);
}

static void north_and_south_are_halves_2(void)
{
    new_map(20, 20);
    unsigned rows[4] = {0};
    for (int i = 0; i < 500; i++) {
        drunkard_start_random_north(d), drunkard_target_random_north(d);
        rows[0] |= 1u << drunkard_get_y(d), rows[1] |= 1u << drunkard_get_target_y(d);
        drunkard_start_random_south(d), drunkard_target_random_south(d);
        rows[2] |= 1u << drunkard_get_y(d), rows[3] |= 1u << drunkard_get_target_y(d);
    }
    CHECK(rows[0] == 0x3ff && rows[1] == 0x3ff && rows[2] == 0xffe00 && rows[3] == 0xffe00);
}

static void off_the_map_is_false_3(void)
{
    static const int points[][2] = {{-1, -1}, {4, 0}, {-1, 1}, {0, 4}, {INT_MAX, INT_MIN}};
    new_map(4, 4);
    drunkard_mark_all(d, 1), drunkard_flush_marks(d), drunkard_mark_all(d, 1);
    for (size_t i = 0; i < COUNT(points); i++) {
        drunkard_start_fixed(d, points[i][0], points[i][1]);
        CHECK(!drunkard_is_opened(d, points[i][0], points[i][1]) && !drunkard_is_on_opened(d));
        CHECK(!drunkard_is_marked(d, points[i][0], points[i][1]) && !drunkard_is_on_marked(d));
    }
}

static void seeding_leaves_rand_alone_4(void)
{
    srand(5);
    int expected = rand();
    srand(5);
    new_map(4, 4);
    drunkard_rng_uniform(d);
    CHECK(rand() == expected);
}

static unsigned fresh_seed(void)
{
    struct drunkard *fresh = drunkard_create(NULL, 0, 0);
    unsigned seed = drunkard_get_seed(fresh);
    drunkard_seed(d, seed);
    CHECK(drunkard_rng_uniform(fresh) == drunkard_rng_uniform(d));
    drunkard_destroy(fresh);
    return seed;
}

static void handles_get_different_seeds_5(void)
{
    unsigned seeds[200];
    int ends[2], status;
    new_map(1, 1);
    CHECK(pipe(ends) == 0);
    if (fork() == 0) {
        unsigned seed = fresh_seed();
        end_map();
        _exit(write(ends[1], &seed, sizeof seed) != sizeof seed);
    }
    CHECK(wait(&status) > 0 && status == 0 && read(ends[0], seeds, sizeof *seeds) == sizeof *seeds);
    for (size_t i = 1; i < COUNT(seeds); i++) {
        seeds[i] = fresh_seed();
        for (size_t j = 0; j < i; j++)
            CHECK(seeds[i] != seeds[j]);
    }
}

static void tunnel_on_the_target_is_empty_6(void)
{
    new_map(9, 9);
    drunkard_start_fixed(d, 1, 1), drunkard_target_fixed(d, 7, 7), drunkard_tunnel_path_to_target(d);
    drunkard_target_fixed(d, 1, 1), drunkard_tunnel_path_to_target(d);
    CHECK(walk_to_the_end() == 1 && drunkard_is_on_fixed(d, 1, 1) && draws_taken() == 1);
}

static void moved_line_ends_7(void)
{
    new_map(30, 30);
    drunkard_start_fixed(d, 0, 0), drunkard_target_fixed(d, 20, 0), drunkard_line_path_to_target(d);
    drunkard_target_fixed(d, 5, 9);
    CHECK(walk_to_the_end() == 6 && drunkard_is_on_fixed(d, 5, 0));
    drunkard_target_fixed(d, 5, 0), drunkard_line_path_to_target(d), drunkard_start_fixed(d, 9, 9);
    CHECK(walk_to_the_end() == 1 && drunkard_is_on_fixed(d, 9, 9));
}

static void extreme_arguments_are_exact_8(void)
{
    new_map(20, 20);
    double u = drunkard_rng_uniform(d);
    drunkard_seed(d, 1);
    CHECK(drunkard_rng_range(d, 0, INT_MAX) == (int)(u * 2147483648.0) && draws_taken() == 1);
    CHECK(drunkard_rng_range(d, INT_MIN, INT_MAX) == u * 4294967296.0 - 2147483648.0 && draws_taken() == 1);
    CHECK(drunkard_rng_under(d, 3000000000u) == u * 3e9);

    drunkard_start_fixed(d, INT_MAX, 5), drunkard_mark_circle(d, INT_MAX, 1), drunkard_flush_marks(d);
    CHECK(drunkard_count_opened(d) == 19 * 20 + 1 && drunkard_is_opened(d, 0, 5));
    drunkard_mark_rect(d, INT_MAX, INT_MAX, 0);
    CHECK(drunkard_count_opened(d) == 0);
    drunkard_step_by(d, 1, 0), drunkard_target_fixed(d, 0, 5);
    CHECK(drunkard_get_x(d) == INT_MIN && drunkard_get_dx_to_target(d) == INT_MIN);
    drunkard_step_to_target(d, 2);
    CHECK(drunkard_get_x(d) == INT_MIN + 1);

    struct drunkard_plans plans = drunkard_make_plans();
    plans.max_iterations = 50;
    CHECK(drunkard_plans_add_room_and_corridor(&plans, 1, 1, 1, UINT_MAX));
    drunkard_carve_plans(d, &plans), drunkard_unmake_plans(&plans);
    CHECK(drunkard_count_opened(d) > 9);
}

static void hopeless_plans_end_9(void)
{
    struct drunkard_pattern idle = {NULL, count_round, NULL, 1};
    struct drunkard_plans plans = drunkard_make_plans();
    plans.patterns = &idle;
    new_map(5, 4), rounds = 0, drunkard_carve_plans(d, &plans);
    CHECK(rounds == 32 * 20);
    plans.max_iterations = 5000;
    new_map(5, 4), rounds = 0, drunkard_carve_plans(d, &plans);
    CHECK(rounds == 5000);

    plans = drunkard_make_plans();
    CHECK(drunkard_plans_add_cave(&plans, 1, 0, 0.5) && drunkard_plans_add_room_and_corridor(&plans, 1, 0, 1, 2));
    new_map(50, 50), drunkard_carve_plans(d, &plans), drunkard_unmake_plans(&plans);
    CHECK(drunkard_count_opened(d) == 1 && draws_taken() == 2);
}

static void cave_rounds_end_10(void)
{
    struct drunkard_plans plans = drunkard_make_plans();
    CHECK(!drunkard_plans_add_cave(&plans, 1, 1, -0.1) && !drunkard_plans_add_cave(&plans, 1, 1, NAN) && !plans.patterns);
    CHECK(drunkard_plans_add_cave(&plans, 1, 1, 1));
    plans.max_iterations = 1, plans.default_floor_tile = 0;
    new_map(20, 20), drunkard_mark(d, 19, 7, 1), drunkard_flush_marks(d);
    drunkard_carve_plans(d, &plans);
    CHECK(drunkard_is_on_fixed(d, 18, 7) && drunkard_is_on_opened(d));
    plans.max_iterations = 3;
    new_map(2, 20), drunkard_carve_plans(d, &plans), drunkard_unmake_plans(&plans);
    CHECK(drunkard_count_opened(d) == 0 && draws_taken() == 2 + 3 * 4);

    CHECK(drunkard_plans_add_cave(&plans, 1, 0, 3));
    new_map(20, 20), drunkard_carve_plans(d, &plans), drunkard_unmake_plans(&plans);
    CHECK(drunkard_get_x(d) == 1);
}

static void smallest_room_gets_its_corridor_11(void)
{
    struct drunkard_plans plans = drunkard_make_plans();
    CHECK(drunkard_plans_add_room_and_corridor(&plans, 1, 1, 0, 0));
    plans.max_iterations = 20;
    new_map(40, 40), drunkard_carve_plans(d, &plans), drunkard_unmake_plans(&plans);
    CHECK(drunkard_count_opened(d) > 40);
    for (int i = 0; i < 40 * 40; i++)
        CHECK(!tiles[i] || tiles[i - 1] || tiles[i + 1] || tiles[i - 40] || tiles[i + 40]);
}

static void empty_the_list(struct drunkard *drunk, void *plans)
{
    count_round(drunk, NULL);
    ((struct drunkard_plans *)plans)->patterns = NULL;
}

static void broken_plans_end_12(void)
{
    struct drunkard_plans plans = drunkard_make_plans();
    struct drunkard_pattern first = {NULL, count_round, &plans, 0}, second = {&first, count_round, NULL, UINT_MAX};
    plans.patterns = &first, plans.max_iterations = 10, rounds = 0;
    new_map(9, 9), drunkard_carve_plans(d, &plans);
    CHECK(rounds == 0 && drunkard_count_opened(d) == 1 && draws_taken() == 2);
    plans.patterns = &second, first.weight = UINT_MAX, drunkard_carve_plans(d, &plans);
    CHECK(rounds == 10 && draws_taken() == 12);
    plans.patterns = &first, first.pattern_func = NULL, drunkard_carve_plans(d, &plans);
    CHECK(draws_taken() == 3);
    first.pattern_func = empty_the_list, drunkard_carve_plans(d, &plans);
    CHECK(rounds == 11 && draws_taken() == 4);

    CHECK(drunkard_plans_add_cave(&plans, 1, 1, 0));
    drunkard_unmake_plans(&plans);
    CHECK(!plans.patterns);
    drunkard_unmake_plans(&plans);
}

/* calls.c passes NULL to every function, and fails every allocation. */
static void null_and_oversize_are_refused_13(void)
{
    unsigned x = 7, y = 7;
    new_map(9, 9), drunkard_mark(d, 2, 3, 1), drunkard_flush_marks(d);
    drunkard_random_opened(NULL, &x, &y), drunkard_random_opened(d, NULL, &y), drunkard_carve_plans(d, NULL);
    CHECK(x == 7 && y == 3 && draws_taken() == 1);
    CHECK(!drunkard_get_x(NULL) && !drunkard_walk_path(NULL) && !drunkard_is_opened_on_rect(NULL, 1, 1));
    CHECK(drunkard_percent_opened(NULL) == 0 && !drunkard_plans_add_cave(NULL, 1, 1, 0));
    CHECK(!drunkard_create(NULL, 1, 1) && !drunkard_create(tiles, 65536, 65536));
    CHECK(!drunkard_create(tiles, 32768, 32769) && !drunkard_create(tiles, (1u << 30) + 1, 0));
}

static jmp_buf escape;
static void jump_out(struct drunkard *drunk, void *args) { (void)drunk, (void)args, longjmp(escape, 1); }

static void pattern_may_longjmp(void)
{
    static struct drunkard_pattern node = {NULL, jump_out, NULL, 1};
    static struct drunkard_plans plans;
    plans = drunkard_make_plans(), plans.patterns = &node;
    new_map(9, 9);
    if (!setjmp(escape)) {
        drunkard_carve_plans(d, &plans);
        CHECK(!"the pattern ran");
    }
    CHECK(drunkard_count_opened(d) == 1);
}

int main(void)
{
    target_fixed_works_1();
    north_and_south_are_halves_2();
    off_the_map_is_false_3();
    seeding_leaves_rand_alone_4();
    handles_get_different_seeds_5();
    tunnel_on_the_target_is_empty_6();
    moved_line_ends_7();
    extreme_arguments_are_exact_8();
    hopeless_plans_end_9();
    cave_rounds_end_10();
    smallest_room_gets_its_corridor_11();
    broken_plans_end_12();
    null_and_oversize_are_refused_13();
    pattern_may_longjmp();
    end_map();
    return 0;
}
