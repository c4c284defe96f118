/* Times small jobs on a handle that holds a finished level, and the two jobs that locks once made slow.
 *
 *   small SIDE          prints a line for each small job: the median nanoseconds, then its name
 *   small SIDE locks    the same for the jobs with locks
 */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>

#include <drunkard_levels.h>

#include "clock.h"

#define DEFAULTS(kind)                    \
    struct drunkard_##kind##_options kind; \
    drunkard_##kind##_options_init(&kind, sizeof kind)
#define IN_AREA(kind) \
    DEFAULTS(kind);   \
    kind.area = area

enum { REPEATS = 301, LOCKED_REPEATS = 3 };
typedef struct drunkard_point point;

static struct drunkard *d;
static unsigned *tiles;
static int side;
static struct drunkard_rect area;
static point far_floor;

static void expect(int status, int expected)
{
    if (status != expected) {
        fprintf(stderr, "%s\n", drunkard_status_message(status));
        exit(1);
    }
}

static void ok(int status) { expect(status, DRUNKARD_OK); }

static void fill(int inset, unsigned tile)
{
    for (int y = area.y + inset; y < area.y + (int)area.height - inset; y++)
        for (int x = area.x + inset; x < area.x + (int)area.width - inset; x++)
            tiles[y * side + x] = tile;
}

static void rock(void) { fill(0, 0); }
static void pocket(void) { rock(), fill(4, 1); }
static void noise(void) { IN_AREA(noise); ok(drunkard_fill_noise(d, &noise)); }
static void smooth(void) { IN_AREA(smooth); ok(drunkard_smooth(d, &smooth)); }
static void cave(void) { IN_AREA(cave); ok(drunkard_carve_cave(d, &cave, NULL)); }
static void walker(void) { IN_AREA(walker); ok(drunkard_carve_walker(d, &walker, NULL, 0, NULL)); }
static void maze(void) { IN_AREA(maze); ok(drunkard_carve_maze(d, &maze, NULL)); }
static void bsp(void) { IN_AREA(bsp); ok(drunkard_carve_bsp(d, &bsp, NULL)); }
static void scatter(void) { IN_AREA(scatter); ok(drunkard_scatter_rooms(d, &scatter, NULL)); }
static void place(void) { IN_AREA(place); place.max_room = 4; ok(drunkard_place_rooms(d, &place, NULL)); }
static void rooms_in_rock(void) { rock(), place(); }
static void link(void) { IN_AREA(link); ok(drunkard_link_rooms(d, &link, NULL)); }
static void stamp(void) { IN_AREA(vault); ok(drunkard_stamp_vault(d, "#####\n#...+\n#####", &vault, NULL)); }

static int path(point from, point to) { return drunkard_cheapest_path(d, from, to, NULL, NULL, 0, NULL, NULL); }
static point in_pocket(int steps) { return (point){area.x + 5 + steps, area.y + 5}; }
static void short_path(void) { ok(path(in_pocket(0), in_pocket(3))); }
static void path_in(void) { expect(path(far_floor, in_pocket(0)), DRUNKARD_ERROR_NO_PATH); }
static void path_out(void) { expect(path(in_pocket(0), far_floor), DRUNKARD_ERROR_NO_PATH); }

static void unlocked(void) { ok(drunkard_unlock(d, (struct drunkard_rect){0, 0, side, side})); }
static void long_wall(void)
{
    for (int y = 0; y < side; y++)
        tiles[y * side + side / 2] = 0;
    unlocked(), ok(drunkard_lock(d, (struct drunkard_rect){side / 2, 0, 1, side - side / 16}));
}
static void one_lock(void)
{
    drunkard_mark_all(d, 0);
    unlocked(), ok(drunkard_lock(d, (struct drunkard_rect){9, 9, 1, 1}));
}
static void rooms(void) { ok(drunkard_generate(d, DRUNKARD_STYLE_ROOMS, NULL)); }
static void greedy_walker(void)
{
    DEFAULTS(walker);
    walker.open_share = 1, walker.room_chance = 1, walker.min_room = walker.max_room = side;
    ok(drunkard_carve_walker(d, &walker, NULL, 0, NULL));
}

struct job {
    const char *name;
    void (*prepare)(void), (*run)(void);
};

static const struct job small_jobs[] = {
    {"A three-step path", pocket, short_path},
    {"A path into a sealed 8x8 pocket", pocket, path_in},
    {"A path out of it", pocket, path_out},
    {"`fill_noise`", rock, noise},
    {"`smooth`", noise, smooth},
    {"`carve_cave`", rock, cave},
    {"`carve_walker`", rock, walker},
    {"`carve_maze`", rock, maze},
    {"`carve_bsp`", rock, bsp},
    {"`scatter_rooms`", rock, scatter},
    {"`place_rooms`", rock, place},
    {"`link_rooms`", rooms_in_rock, link},
    {"`stamp_vault`", rooms_in_rock, stamp},
    {0},
};

static const struct job locked_jobs[] = {
    {"`rooms`, with no lock", unlocked, rooms},
    {"`rooms`, with a locked wall down most of the middle", long_wall, rooms},
    {"A walker with `open_share` 1, huge rooms and one locked tile", one_lock, greedy_walker},
    {0},
};

static int by_value(const void *a, const void *b) { return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b); }

int main(int argc, char **argv)
{
    if (argc < 2)
        return fprintf(stderr, "usage: small SIDE [locks]\n"), 2;
    side = atoi(argv[1]);
    area = (struct drunkard_rect){side / 2 - 8, side / 2 - 8, 16, 16};
    tiles = calloc((size_t)side * side, sizeof *tiles);
    d = drunkard_create(tiles, side, side);
    drunkard_seed(d, 7);
    rooms();
    struct drunkard_stairs stairs;
    ok(drunkard_get_stairs(d, &stairs));
    far_floor = stairs.up;

    int repeats = argc > 2 ? LOCKED_REPEATS : REPEATS;
    for (const struct job *job = argc > 2 ? locked_jobs : small_jobs; job->name; job++) {
        double times[REPEATS];
        drunkard_seed(d, 7);
        for (int i = 0; i < repeats; i++) {
            job->prepare();
            double start = now();
            job->run();
            times[i] = now() - start;
        }
        qsort(times, repeats, sizeof *times, by_value);
        printf("%.0f %s\n", times[repeats / 2], job->name);
    }
    return 0;
}
