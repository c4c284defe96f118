/* Prints the most heap, in bytes per tile, that each level call takes on awkward maps of SIDE x SIDE.
 * Link with --wrap for malloc, calloc, realloc and free.  Usage: scratch SIDE */
#include <malloc.h>

#include "fixture.h"

static size_t in_use, peak;

void *__real_malloc(size_t), *__real_calloc(size_t, size_t), *__real_realloc(void *, size_t), __real_free(void *);
static void *counted(void *block)
{
    in_use += malloc_usable_size(block);
    peak = in_use > peak ? in_use : peak;
    return block;
}
static void *uncounted(void *block) { return in_use -= malloc_usable_size(block), block; }
void *__wrap_malloc(size_t size) { return counted(__real_malloc(size)); }
void *__wrap_calloc(size_t count, size_t size) { return counted(__real_calloc(count, size)); }
void *__wrap_realloc(void *block, size_t size) { return counted(__real_realloc(uncounted(block), size)); }
void __wrap_free(void *block) { __real_free(uncounted(block)); }

static int side;

static bool open_field(int x, int y) { return x | y | 1; }
static bool checkerboard(int x, int y) { return (x + y) % 2 == 0; }
static bool dots(int x, int y) { return (x + 2 * y) % 5 == 0; }
static bool serpentine(int x, int y) { return y % 2 == 0 || x == (y % 4 == 1 ? side - 1 : 0); }

#define MEASURE(name, call)                                                           \
    do {                                                                              \
        for (int i = 0; i < side * side; i++)                                         \
            tiles[i] = maps[m](i % side, i / side);                                   \
        size_t before = peak = in_use;                                                \
        int status = call;                                                            \
        CHECK(status == DRUNKARD_OK || status == DRUNKARD_ERROR_NO_FLOOR);            \
        printf("%s %.2f\n", name, (double)(peak - before) / side / side);             \
    } while (0)

int main(int argc, char **argv)
{
    bool (*const maps[])(int, int) = {open_field, checkerboard, dots, serpentine};
    CHECK(argc == 2);
    side = atoi(argv[1]);
    size_t area = (size_t)side * side;
    unsigned *out = malloc(area * sizeof *out);
    struct drunkard_point first = {0, 0}, last = {side - 1, side - 2}, spawns[100];
    struct drunkard_path_options path;
    OK(drunkard_path_options_init(&path, sizeof path));
    path.costs = &(struct drunkard_tile_cost){0, 10000}, path.cost_count = 1;
    new_map(side, side);
    for (size_t m = 0; m < COUNT(maps); m++) {
        MEASURE("label_regions", drunkard_label_regions(d, 4, out, area, NULL));
        MEASURE("distance_map", drunkard_distance_map(d, 8, &first, 1, out, area));
        MEASURE("keep_largest_region", drunkard_keep_largest_region(d, 4, NULL));
        MEASURE("cheapest_path", drunkard_cheapest_path(d, first, last, &path, NULL, 0, NULL, NULL));
        MEASURE("connect", drunkard_connect(d, NULL));
        MEASURE("place_stairs", drunkard_place_stairs(d, NULL, NULL));
        MEASURE("pick_spawns", drunkard_pick_spawns(d, NULL, spawns, COUNT(spawns), NULL));
        MEASURE("stamp_vault", drunkard_stamp_vault(d, "#.#", NULL, NULL));
    }
    for (unsigned style = 0, m = 0; style < drunkard_style_count(); style++)
        MEASURE("generate", drunkard_generate(d, style, NULL));
    free(out);
    end_map();
    return 0;
}
