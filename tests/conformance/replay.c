/* Drives the classic API through generated call sequences and digests every answer.
 *
 *   replay FIRST COUNT    one line per case: its number and its digest
 *   replay -v CASE        every call of one case, with the running digest
 *
 * The sequences stay clear of the departures listed in docs/drop-in/switching.md, so
 * a drop-in replacement prints exactly the digests in expected.txt.
 */
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <drunkard.h>
#include <drunkard_utils.h>

static struct drunkard *d;
static unsigned *tiles;
static int width, height;
static bool on_line_path, verbose;
static uint64_t dice, digest;

/* The script's own generator (SplitMix64), independent of the library's. */
static uint32_t roll(void)
{
    uint64_t z = dice += 0x9e3779b97f4a7c15u;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9u;
    z = (z ^ z >> 27) * 0x94d049bb133111ebu;
    return (uint32_t)((z ^ z >> 31) >> 32);
}

static int between(int low, int high) { return low + (int)(roll() % (uint32_t)(high - low + 1)); }

static void see(int64_t value)
{
    digest = (digest ^ (uint64_t)value) * 0x100000001b3u;
    digest ^= digest >> 29;
}

static void see_real(double value)
{
    int64_t bits;
    memcpy(&bits, &value, sizeof bits);
    see(bits);
}

static void after(const char *call, double a, double b, double c)
{
    see(drunkard_get_x(d));
    see(drunkard_get_y(d));
    see(drunkard_get_target_x(d));
    see(drunkard_get_target_y(d));
    see(drunkard_count_opened(d));
    if (verbose)
        printf("%s(%.10g, %.10g, %.10g) at %d,%d target %d,%d opened %u digest %016llx\n", call, a, b, c,
               drunkard_get_x(d), drunkard_get_y(d), drunkard_get_target_x(d), drunkard_get_target_y(d),
               drunkard_count_opened(d), (unsigned long long)digest);
}

static void see_map(void)
{
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            see(tiles[y * width + x] * 4 + drunkard_is_opened(d, x, y) * 2 + drunkard_is_marked(d, x, y));
    after("map", width, height, 0);
}

static bool on_map(void)
{
    int x = drunkard_get_x(d), y = drunkard_get_y(d);
    return x >= 0 && y >= 0 && x < width && y < height;
}

/* A line is only comparable while neither of its ends is moved from outside. */
static void leave_line(void)
{
    if (on_line_path)
        drunkard_cancel_path(d);
    on_line_path = false;
}

#define NAMED(f) {#f, drunkard_##f}
#define PLACES(who)                                                                                  \
    NAMED(who##_random), NAMED(who##_random_west), NAMED(who##_random_east),                         \
        NAMED(who##_random_west_edge), NAMED(who##_random_east_edge), NAMED(who##_random_north_edge), \
        NAMED(who##_random_south_edge), NAMED(who##_random_westeast_edge),                           \
        NAMED(who##_random_northsouth_edge), NAMED(who##_random_edge)

static void place(void)
{
    static const struct {
        const char *name;
        void (*call)(struct drunkard *);
    } places[] = {PLACES(start), PLACES(target), NAMED(start_random_opened), NAMED(target_random_opened)};
    leave_line();
    int x = between(-2, width + 1), y = between(-2, height + 1), which = between(0, 29);
    if (which >= 24)
        which = 20 + which % 2;
    if (which >= 22) {
        drunkard_start_fixed(d, x, y);
        after("start_fixed", x, y, 0);
    } else if (which < 20 || drunkard_count_opened(d) > 0) {
        places[which].call(d);
        after(places[which].name, 0, 0, 0);
    }
}

static void mark(void)
{
    unsigned tile = between(0, 4);
    int x = between(-2, width + 1), y = between(-2, height + 1), a = between(-1, 9), b = between(-1, 9);
    switch (between(0, 5)) {
    case 0: drunkard_mark(d, x, y, tile); after("mark", x, y, tile); break;
    case 1: drunkard_mark_1(d, tile); after("mark_1", tile, 0, 0); break;
    case 2: drunkard_mark_plus(d, tile); after("mark_plus", tile, 0, 0); break;
    case 3: drunkard_mark_x(d, tile); after("mark_x", tile, 0, 0); break;
    case 4: drunkard_mark_rect(d, a, b, tile); after("mark_rect", a, b, tile); break;
    case 5: drunkard_mark_circle(d, a, tile); after("mark_circle", a, tile, 0); break;
    }
}

static void step(void)
{
    leave_line();
    int kind = between(0, 3), dx = between(-3, 3), dy = between(-3, 3);
    double weight = between(-20, 220) / 200.0;
    for (int n = between(1, 12); n > 0; n--) {
        if (kind == 0) {
            drunkard_step_by(d, dx, dy);
            after("step_by", dx, dy, 0);
        } else if (kind == 1) {
            drunkard_step_random(d);
            after("step_random", 0, 0, 0);
        } else {
            drunkard_step_to_target(d, weight);
            after("step_to_target", weight, 0, 0);
        }
    }
}

static void path(void)
{
    int kind = between(0, 5);
    if (kind < 2) {
        drunkard_line_path_to_target(d);
        on_line_path = true;
        after("line_path_to_target", 0, 0, 0);
    } else if (kind < 4 && !drunkard_is_on_target(d)) {
        drunkard_tunnel_path_to_target(d);
        on_line_path = false;
        after("tunnel_path_to_target", 0, 0, 0);
    } else if (kind == 4) {
        drunkard_cancel_path(d);
        after("cancel_path", 0, 0, 0);
    }
    unsigned tile = between(0, 4);
    for (int n = between(1, width + height); n > 0; n--) {
        bool going = drunkard_walk_path(d);
        see(going);
        drunkard_mark_1(d, tile);
        after("walk_path, mark_1", going, tile, 0);
        if (!going)
            break;
    }
}

static void ask(void)
{
    int a = between(0, 6), b = between(0, 6), x = between(0, width - 1), y = between(0, height - 1);
    see(drunkard_is_opened_on_rect(d, a, b));
    after("is_opened_on_rect", a, b, 0);
    see(drunkard_is_opened_on_circle(d, a));
    after("is_opened_on_circle", a, 0, 0);
    if (on_map()) {
        see(drunkard_is_on_opened(d));
        see(drunkard_is_on_marked(d));
    }
    see(drunkard_is_on_target(d));
    see(drunkard_is_on_fixed(d, x, y));
    see(drunkard_is_on_fixed_x(d, x));
    see(drunkard_is_on_fixed_y(d, y));
    see(drunkard_get_dx_to_target(d));
    see(drunkard_get_dy_to_target(d));
    see(drunkard_get_seed(d));
    see_real(drunkard_percent_opened(d));
    after("is_on_*, get_*, percent_opened", x, y, 0);
    if (drunkard_count_opened(d) > 0) {
        unsigned ox, oy;
        drunkard_random_opened(d, &ox, &oy);
        see(ox);
        see(oy);
        after("random_opened", ox, oy, 0);
    }
}

static void draw(void)
{
    int low = between(-100000, 100000), high = low + between(-20, 5000);
    unsigned limit = roll() >> 1;
    limit >>= between(0, 30);
    double odds = between(-10, 110) / 100.0;
    for (int n = between(0, 15) ? 1 : 1500; n > 0; n--) {
        see_real(drunkard_rng_uniform(d));
        see_real(drunkard_rng_under(d, limit));
        see(drunkard_rng_range(d, low, high));
        see(drunkard_rng_chance(d, odds));
    }
    after("rng_*", low, high, limit);
}

static void reseed(void)
{
    static const unsigned corners[] = {0, 1, 809430659, 809430660, INT_MAX, INT_MAX + 1u, UINT_MAX};
    unsigned seed = between(0, 7) ? roll() : corners[between(0, 6)];
    drunkard_seed(d, seed);
    after("seed", seed, 0, 0);
}

static void rarely(void)
{
    int value = between(0, 3), x = between(0, width - 1), y = between(0, height - 1);
    switch (between(0, 5)) {
    case 0: reseed(); break;
    case 1: drunkard_set_border(d, value & 1); after("set_border", value & 1, 0, 0); break;
    case 2: drunkard_set_open_threshold(d, value); after("set_open_threshold", value, 0, 0); break;
    case 3: drunkard_mark_all(d, value); after("mark_all", value, 0, 0); break;
    case 4: tiles[y * width + x] = value; after("caller writes a tile", x, y, value); break;
    case 5: see_map(); break;
    }
}

static void free_calls(void)
{
    for (int n = between(50, 600); n > 0; n--) {
        int kind = between(0, 39);
        if (kind < 8) place();
        else if (kind < 18) mark();
        else if (kind < 24) step();
        else if (kind < 28) path();
        else if (kind < 33) ask();
        else if (kind < 35) draw();
        else if (kind < 36) rarely();
        else {
            drunkard_flush_marks(d);
            after("flush_marks", 0, 0, 0);
        }
    }
}

/* A caller's own pattern: it calls back into the library and edits the running plan. */
static void own_pattern(struct drunkard *drunk, void *args)
{
    struct drunkard_plans *plans = *(struct drunkard_plans **)args;
    drunkard_start_random_opened(drunk);
    drunkard_mark_circle(drunk, drunkard_rng_range(drunk, 1, 3), plans->default_floor_tile + 7);
    drunkard_flush_marks(drunk);
    if (drunkard_rng_chance(drunk, 0.05))
        plans->max_iterations /= 2;
}

static void planned_carve(void)
{
    struct drunkard_plans plans = drunkard_make_plans();
    see_real(plans.min_percent_open);
    see(plans.max_iterations);
    see(plans.first_open_tile * 100 + plans.default_wall_tile * 10 + plans.default_floor_tile);
    see(plans.border * 2 + (plans.patterns == NULL));

    plans.min_percent_open = between(0, 100) / 100.0;
    plans.max_iterations = between(0, 400);
    plans.first_open_tile = between(1, 3);
    plans.default_wall_tile = between(0, 2);
    plans.default_floor_tile = plans.first_open_tile + between(0, 1);
    plans.border = between(0, 1);
    for (int n = between(0, 4), first = 1; n > 0; n--, first = 0) {
        unsigned weight = between(first, 6), floor = plans.first_open_tile + between(0, 3);
        int kind = between(0, 4), a = between(1, 6), b = between(1, 7);
        if (kind < 2) {
            see(drunkard_plans_add_cave(&plans, weight, floor, (a - 1) / 5.0));
            after("plans_add_cave", weight, floor, (a - 1) / 5.0);
        } else if (kind < 4) {
            see(drunkard_plans_add_room_and_corridor(&plans, weight, floor, a, b));
            after("plans_add_room_and_corridor", weight, a, b);
        } else {
            struct drunkard_pattern *own = malloc(sizeof *own);
            struct drunkard_plans **args = malloc(sizeof *args);
            *args = &plans;
            *own = (struct drunkard_pattern){plans.patterns, own_pattern, args, weight};
            plans.patterns = own;
            after("own pattern", weight, 0, 0);
        }
        see(plans.patterns->weight);
    }
    drunkard_carve_plans(d, &plans);
    after("carve_plans", plans.min_percent_open, plans.max_iterations, plans.first_open_tile);
    drunkard_unmake_plans(&plans);
    see_map();
    free_calls();
}

static void run_case(unsigned number)
{
    dice = number;
    digest = 0xcbf29ce484222325u;
    on_line_path = false;
    bool planned = number % 4 == 3;
    int smallest = planned ? 3 : 1, largest = between(0, 3) ? between(4, 40) : 150;
    width = between(smallest, largest);
    height = between(smallest, largest);
    tiles = calloc((size_t)width * height, sizeof *tiles);
    if (between(0, 3) == 0)
        for (int i = 0; i < width * height; i++)
            tiles[i] = between(0, 2);

    d = drunkard_create(tiles, width, height);
    after("create", width, height, 0);
    reseed();
    if (planned)
        planned_carve();
    else
        free_calls();
    see_map();
    drunkard_destroy(d);
    free(tiles);
    printf("%u %016llx\n", number, (unsigned long long)digest);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fprintf(stderr, "usage: replay FIRST COUNT | replay -v CASE\n");
        return 2;
    }
    verbose = strcmp(argv[1], "-v") == 0;
    unsigned first = strtoul(argv[verbose ? 2 : 1], NULL, 10);
    unsigned count = verbose ? 1 : strtoul(argv[2], NULL, 10);
    for (unsigned i = 0; i < count; i++)
        run_case(first + i);
    return 0;
}
