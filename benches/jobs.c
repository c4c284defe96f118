/* Times one job through the C ABI, on the caller's tiles.
 *
 *   jobs JOB WIDTH HEIGHT SEED REPEATS [TILES_FILE | - [PARAMETER]]
 *
 * prints the mean nanoseconds, and the means of two figures that show what work was done. Preparing and counting
 * the tiles is not timed. "chunk-cave" and "chunk-rooms" print the median, the 99th percentile and 0 instead.
 * "routes" takes a file of pairs of points as its PARAMETER, and prints the sum of their paths' costs.
 */
#define _POSIX_C_SOURCE 200809L
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <drunkard_levels.h>

#include "clock.h"

#define DEFAULTS(kind)                    \
    struct drunkard_##kind##_options kind; \
    check(drunkard_##kind##_options_init(&kind, sizeof kind))

static struct drunkard *d;
static unsigned width, height, parameter, *tiles, *output;
static size_t area;
static struct drunkard_point first_floor;
static double count;

static void check(int status)
{
    if (status != DRUNKARD_OK && status != DRUNKARD_ERROR_NO_FLOOR) {
        fprintf(stderr, "%s\n", drunkard_status_message(status));
        exit(1);
    }
}

static void cave(void)
{
    DEFAULTS(cave);
    cave.open_share = 0.4 * area / ((width - 2) * (height - 2));
    check(drunkard_carve_cave(d, &cave, NULL));
}

static void median(void)
{
    DEFAULTS(smooth);
    smooth.generations = 10;
    check(drunkard_smooth(d, &smooth));
}

static void rule(void)
{
    DEFAULTS(noise);
    DEFAULTS(smooth);
    noise.open_share = 0.5, smooth.generations = 10, smooth.birth = 0x1c0, smooth.survival = 0x1f8;
    check(drunkard_fill_noise(d, &noise));
    check(drunkard_smooth(d, &smooth));
}

static void bsp(void)
{
    unsigned rooms;
    DEFAULTS(bsp);
    bsp.gap = 1, bsp.fill = 0.85, bsp.loop_share = 0, bsp.max_room = parameter;
    check(drunkard_carve_bsp(d, &bsp, &rooms));
    count = rooms;
}

static void labels(void)
{
    unsigned regions;
    check(drunkard_label_regions(d, 4, output, area, &regions));
    count = regions;
}

static void path(void)
{
    struct drunkard_tile_cost costs[10];
    for (unsigned tile = 0; tile < 10; tile++)
        costs[tile] = (struct drunkard_tile_cost){tile, tile ? tile : 50};
    DEFAULTS(path);
    path.costs = costs, path.cost_count = 10, path.quick = parameter;
    uint64_t cost;
    struct drunkard_point corner = {width - 1, height - 1}, *points = (struct drunkard_point *)output;
    check(drunkard_cheapest_path(d, (struct drunkard_point){0, 0}, corner, &path, points, area, NULL, &cost));
    count = cost;
}

static void spawns(void)
{
    DEFAULTS(spawn);
    spawn.spacing = 8;
    check(drunkard_pick_spawns(d, &spawn, (struct drunkard_point *)output, area, NULL));
}

static void stamp(void)
{
    DEFAULTS(vault);
    vault.lock = true;
    check(drunkard_stamp_vault(d, "#####\n#...#\n#...+\n#####", &vault, NULL));
}

static void world(void)
{
    DEFAULTS(world);
    world.seed = drunkard_get_seed(d);
    check(drunkard_world_rect(&world, 0, 0, width, height, tiles, area));
}

static void maze(void) { check(drunkard_carve_maze(d, NULL, NULL)); }
static void distances(void) { check(drunkard_distance_map(d, 4, &first_floor, 1, output, area)); }
static void connect(void) { check(drunkard_connect(d, NULL)); }
static void stairs(void) { check(drunkard_place_stairs(d, NULL, NULL)); }
static void largest(void) { check(drunkard_keep_largest_region(d, 4, NULL)); }
static void style(void) { check(drunkard_generate(d, parameter, NULL)); }

static int by_value(const void *a, const void *b) { return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b); }

/* SEED is how many tiles out the chunks lie. */
static int time_chunks(bool rooms, unsigned distance, int repeats)
{
    DEFAULTS(world);
    world.style = rooms, world.chunk_size = width;
    double *times = malloc(repeats * sizeof *times);
    for (int i = 0; i < repeats; i++) {
        double start = now();
        check(drunkard_world_chunk(&world, distance / width + i % 100, distance / width + i / 100, tiles, area));
        times[i] = now() - start;
    }
    qsort(times, repeats, sizeof *times, by_value);
    printf("%.0f %.0f 0\n", times[repeats / 2], times[repeats * 99 / 100]);
    return 0;
}

/* Paths between each pair of points in a file, on one handle. SEED is 1 for the option `quick`. */
static int time_routes(const char *pairs_file, bool quick, int repeats)
{
    static struct drunkard_point pairs[1000][2];
    FILE *file = fopen(pairs_file, "rb");
    size_t pair_count = file ? fread(pairs, sizeof *pairs, sizeof pairs / sizeof *pairs, file) : 0;
    DEFAULTS(path);
    path.quick = quick;
    d = drunkard_create(tiles, width, height);
    double start = 0;
    /* The first turn is a warm-up. */
    for (int turn = -1; turn < repeats; turn++) {
        start = turn <= 0 ? now() : start;
        count = 0;
        for (size_t i = 0; i < pair_count; i++) {
            uint64_t cost;
            check(drunkard_cheapest_path(d, pairs[i][0], pairs[i][1], &path, (struct drunkard_point *)output, area, NULL, &cost));
            count += cost;
        }
    }
    printf("%.0f %.0f 0\n", (now() - start) / repeats / pair_count, count);
    return 0;
}

#define JOB(name) {#name, name}
static const struct {
    const char *name;
    void (*run)(void);
} jobs[] = {JOB(cave),    JOB(median), JOB(rule),    JOB(bsp),    JOB(maze),  JOB(labels), JOB(distances), JOB(path),
            JOB(connect), JOB(stairs), JOB(largest), JOB(spawns), JOB(stamp), JOB(world),  JOB(style)};

int main(int argc, char **argv)
{
    if (argc < 6)
        return fprintf(stderr, "usage: jobs JOB WIDTH HEIGHT SEED REPEATS [TILES_FILE | - [PARAMETER]]\n"), 2;
    width = atoi(argv[2]), height = atoi(argv[3]), area = (size_t)width * height;
    int seed = atoi(argv[4]), repeats = atoi(argv[5]);
    unsigned *input = calloc(area, sizeof *input);
    tiles = malloc(area * sizeof *tiles), output = malloc(2 * area * sizeof *output);
    if (strncmp(argv[1], "chunk-", 6) == 0)
        return time_chunks(argv[1][6] == 'r', seed, repeats);
    FILE *file = argc > 6 ? fopen(argv[6], "rb") : NULL;
    if (file && fread(input, sizeof *input, area, file) != area)
        return 2;
    if (strcmp(argv[1], "routes") == 0 && argc > 7) {
        tiles = input;
        return time_routes(argv[7], seed, repeats);
    }
    for (size_t i = area; i-- > 0;)
        if (input[i])
            first_floor = (struct drunkard_point){i % width, i / width};
    parameter = argc > 7 ? atoi(argv[7]) : 0;
    void (*run)(void) = NULL;
    for (size_t i = 0; i < sizeof jobs / sizeof *jobs; i++)
        if (strcmp(argv[1], jobs[i].name) == 0)
            run = jobs[i].run;
    if (!run)
        return 2;

    double time = 0, sum = 0, counts = 0;
    memset(output, 1, area * sizeof *output);
    for (int i = -1; i < repeats; i++) {
        memcpy(tiles, input, area * sizeof *tiles);
        d = drunkard_create(tiles, width, height);
        drunkard_seed(d, seed + i);
        double start = now();
        run();
        double end = now();
        drunkard_destroy(d);
        if (i < 0)
            continue; /* A warm-up. */
        time += end - start;
        for (size_t t = 0; t < area; t++)
            sum += run != distances ? tiles[t] > 0 : output[t] == UINT_MAX ? 0 : output[t];
        counts += count;
    }
    printf("%.0f %.1f %.1f\n", time / repeats, sum / repeats, counts / repeats);
    return 0;
}
