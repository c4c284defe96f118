/* Autotiles, collision shapes, paths and distances. Each method's first arguments are (tiles, size, threshold). */

#include <stdlib.h>

#include "native.h"

#define GRID TYPE_INTS, TYPE_VECTOR2I, TYPE_INT
/* Then (solid values, or none for all below the threshold; beyond). */
#define SCENE GRID, TYPE_INTS, TYPE_INT
#define PATH_OPTIONS TYPE_INT, TYPE_INTS, TYPE_INT

typedef struct {
    const unsigned *tiles;
    unsigned width, height, threshold;
    size_t area;
} Grid;

static int read_grid(Arguments arguments, Grid *grid)
{
    Vector2i size = to_cell(arguments[1]);
    grid->tiles = to_ints(arguments[0], &grid->area);
    grid->width = (unsigned)size.x;
    grid->height = (unsigned)size.y;
    grid->threshold = to_unsigned(arguments[2]);
    return grid->tiles && grid->area == area_of(size) ? DRUNKARD_OK : DRUNKARD_ERROR_TILE_COUNT;
}

static struct drunkard_scene_options read_scene(Arguments arguments, const Grid *grid)
{
    struct drunkard_scene_options options;
    drunkard_scene_options_init(&options, sizeof options);
    options.threshold = grid->threshold;
    options.solid = to_ints(arguments[3], &options.solid_count);
    options.beyond = to_unsigned(arguments[4]);
    return options;
}

/* (scene, set) */
static Variant autotile(Native *self, Arguments arguments)
{
    (void)self;
    Grid grid;
    int status = read_grid(arguments, &grid);
    if (status)
        return failure(status);
    struct drunkard_scene_options options = read_scene(arguments, &grid);
    Variant indices = empty(TYPE_BYTES);
    size_t count = ((size_t)grid.width + 1) * (grid.height + 1);
    uint8_t *bytes = make_bytes(&indices, count);
    if (!bytes)
        return outcome(DRUNKARD_ERROR_OUT_OF_MEMORY, indices);
    unsigned set = to_unsigned(arguments[5]);
    status = drunkard_autotile_indices(grid.tiles, grid.width, grid.height, &options, set, bytes, count, &count);
    if (!status && !make_bytes(&indices, count))
        status = DRUNKARD_ERROR_OUT_OF_MEMORY;
    return outcome(status, indices);
}

/* (set) */
static Variant autotile_masks(Native *self, Arguments arguments)
{
    (void)self;
    unsigned set = to_unsigned(arguments[0]);
    size_t count = 0;
    int status = drunkard_autotile_masks(set, NULL, 0, &count);
    if (count == 0)
        return failure(status);
    Variant masks = empty(TYPE_BYTES);
    uint8_t *bytes = make_bytes(&masks, count);
    return outcome(bytes ? drunkard_autotile_masks(set, bytes, count, NULL) : DRUNKARD_ERROR_OUT_OF_MEMORY, masks);
}

/* Asking for a list's length costs as much as the list, so the first try has room for that of any usual map. */
static size_t usual_length(const Grid *grid)
{
    return grid->area / 4 + 16;
}

/* (scene) */
static Variant wall_rects(Native *self, Arguments arguments)
{
    (void)self;
    Grid grid;
    int status = read_grid(arguments, &grid);
    if (status)
        return failure(status);
    struct drunkard_scene_options options = read_scene(arguments, &grid);
    struct drunkard_rect *rects = NULL;
    size_t count = usual_length(&grid);
    do {
        free(rects);
        rects = calloc(count, sizeof *rects);
        if (!rects)
            return failure(DRUNKARD_ERROR_OUT_OF_MEMORY);
        status = drunkard_wall_rects(grid.tiles, grid.width, grid.height, &options, rects, count, &count);
    } while (status == DRUNKARD_ERROR_BUFFER_TOO_SMALL);

    Variant list = empty(TYPE_ARRAY);
    for (size_t i = 0; !status && i < count; i++)
        append(&list, of_rect(rects[i]));
    free(rects);
    return outcome(status, list);
}

static Variant of_points(const struct drunkard_point *points, size_t count)
{
    Variant list = empty(TYPE_ARRAY);
    for (size_t i = 0; i < count; i++)
        append(&list, of_cell(points[i].x, points[i].y));
    return list;
}

static Variant of_outlines(const struct drunkard_outline *lines, size_t count, const struct drunkard_point *points)
{
    Variant list = empty(TYPE_ARRAY);
    for (size_t i = 0; i < count;) {
        Variant shape = empty(TYPE_DICTIONARY);
        put(&shape, WORD_outline, of_points(points + lines[i].first, lines[i].count));
        Variant holes = empty(TYPE_ARRAY);
        for (i++; i < count && lines[i].is_hole; i++)
            append(&holes, of_points(points + lines[i].first, lines[i].count));
        put(&shape, WORD_holes, holes);
        append(&list, shape);
    }
    return list;
}

/* (scene) */
static Variant wall_outlines(Native *self, Arguments arguments)
{
    (void)self;
    Grid grid;
    int status = read_grid(arguments, &grid);
    if (status)
        return failure(status);
    struct drunkard_scene_options options = read_scene(arguments, &grid);
    struct drunkard_outline *lines = NULL;
    struct drunkard_point *points = NULL;
    size_t line_count = usual_length(&grid);
    size_t point_count = usual_length(&grid);
    do {
        free(lines);
        free(points);
        lines = calloc(line_count, sizeof *lines);
        points = calloc(point_count, sizeof *points);
        status = DRUNKARD_ERROR_OUT_OF_MEMORY;
        if (lines && points)
            status = drunkard_wall_outlines(grid.tiles, grid.width, grid.height, &options, lines, line_count,
                                            &line_count, points, point_count, &point_count);
    } while (status == DRUNKARD_ERROR_BUFFER_TOO_SMALL);

    Variant result = status ? failure(status) : of_outlines(lines, line_count, points);
    free(lines);
    free(points);
    return result;
}

/* A handle for one search, so that it sees the tiles as the script has left them. Searches write nothing. */
static struct drunkard *handle_over(const Grid *grid)
{
    struct drunkard *map = drunkard_create((unsigned *)grid->tiles, grid->width, grid->height);
    if (map)
        drunkard_set_open_threshold(map, grid->threshold);
    return map;
}

static struct drunkard_point to_point(const Variant *value)
{
    Vector2i cell = to_cell(value);
    return (struct drunkard_point){cell.x, cell.y};
}

/* As DrunkardGrid.PathRule. */
enum { NO_CORNER_CUTTING = 1, TRUE_DIAGONALS = 2, QUICK = 4 };

/* From (neighbours, pairs of tile and cost, rules). */
static struct drunkard_path_options read_path_options(Arguments arguments)
{
    struct drunkard_path_options options;
    drunkard_path_options_init(&options, sizeof options);
    options.neighbours = to_unsigned(arguments[0]);
    options.costs = (const struct drunkard_tile_cost *)to_ints(arguments[1], &options.cost_count);
    options.cost_count /= 2;
    int64_t rules = to_int(arguments[2]);
    options.cut_corners = !(rules & NO_CORNER_CUTTING);
    options.true_diagonals = rules & TRUE_DIAGONALS;
    options.quick = rules & QUICK;
    return options;
}

/* (grid, from, to, path options). With no way, the list is empty. */
static Variant find_path(Native *self, Arguments arguments)
{
    (void)self;
    Grid grid;
    int status = read_grid(arguments, &grid);
    if (status)
        return failure(status);
    struct drunkard_path_options options = read_path_options(arguments + 5);

    struct drunkard *map = handle_over(&grid);
    struct drunkard_point *path = calloc(grid.area, sizeof *path);
    size_t count = 0;
    status = DRUNKARD_ERROR_OUT_OF_MEMORY;
    if (map && path)
        status = drunkard_cheapest_path(map, to_point(arguments[3]), to_point(arguments[4]), &options, path, grid.area,
                                        &count, NULL);
    Variant list = of_points(path, status ? 0 : count);
    free(path);
    drunkard_destroy(map);
    return status == DRUNKARD_ERROR_NO_PATH ? list : outcome(status, list);
}

/* (grid, pairs of x and y, neighbours). The library's mark for no way reads as -1. */
static Variant distances(Native *self, Arguments arguments)
{
    (void)self;
    Grid grid;
    int status = read_grid(arguments, &grid);
    if (status)
        return failure(status);
    size_t count;
    const struct drunkard_point *sources = (const struct drunkard_point *)to_ints(arguments[3], &count);
    Variant result = empty(TYPE_INTS);
    unsigned *steps = make_ints(&result, grid.area);
    struct drunkard *map = handle_over(&grid);
    status = DRUNKARD_ERROR_OUT_OF_MEMORY;
    if (map && steps)
        status = drunkard_distance_map(map, to_unsigned(arguments[4]), sources, count / 2, steps, grid.area);
    drunkard_destroy(map);
    return outcome(status, result);
}

/* (grid, pairs of x and y, limit, path options). It gives the bytes of doubles. */
static Variant weighted_distances(Native *self, Arguments arguments)
{
    (void)self;
    Grid grid;
    int status = read_grid(arguments, &grid);
    if (status)
        return failure(status);
    size_t count;
    const struct drunkard_point *sources = (const struct drunkard_point *)to_ints(arguments[3], &count);
    struct drunkard_path_options options = read_path_options(arguments + 5);
    Variant result = empty(TYPE_BYTES);
    double *costs = (double *)make_bytes(&result, grid.area * sizeof *costs);
    struct drunkard *map = handle_over(&grid);
    status = DRUNKARD_ERROR_OUT_OF_MEMORY;
    if (map && costs)
        status = drunkard_weighted_distance_map(map, &options, sources, count / 2, to_float(arguments[4]), costs, grid.area);
    drunkard_destroy(map);
    return outcome(status, result);
}

const Method GRID_METHODS[] = {
    {"autotile", autotile, true, {SCENE, TYPE_INT}},
    {"autotile_masks", autotile_masks, true, {TYPE_INT}},
    {"wall_rects", wall_rects, true, {SCENE}},
    {"wall_outlines", wall_outlines, true, {SCENE}},
    {"find_path", find_path, true, {GRID, TYPE_VECTOR2I, TYPE_VECTOR2I, PATH_OPTIONS}},
    {"distances", distances, true, {GRID, TYPE_INTS, TYPE_INT}},
    {"weighted_distances", weighted_distances, true, {GRID, TYPE_INTS, TYPE_FLOAT, PATH_OPTIONS}},
    {0},
};
