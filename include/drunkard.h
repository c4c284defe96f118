/* Generated from the Rust source by scripts/headers. BSD-3-Clause. */

#ifndef DRUNKARD_H
#define DRUNKARD_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A tile map and the walker that carves it. Use each handle from one thread at a time. */
struct drunkard;

/**
 * Makes a handle that carves `tiles`: width x height values, row by row, which stay yours. Nothing counts as opened
 * yet, whatever they hold. The handle picks its own seed.
 *
 * Returns NULL when out of memory, for NULL tiles with an area, and for an area or a side above 2^30.
 * Every other function in this header does nothing with a NULL handle, and returns 0 or false.
 */
struct drunkard *drunkard_create(unsigned *tiles, unsigned width, unsigned height);

/**
 * Frees the handle. It does not touch the tiles, which may be freed first.
 */
void drunkard_destroy(struct drunkard *drunk);

/**
 * Sets the lowest tile value that is open, for later calls. It is 1 at first.
 */
void drunkard_set_open_threshold(struct drunkard *drunk, unsigned threshold);

/**
 * Puts the outermost tiles out of bounds for later calls, or back in. They are in bounds at first.
 */
void drunkard_set_border(struct drunkard *drunk, bool border);

/**
 * Whether the tile has been marked and flushed, and not closed since. False off the map.
 */
bool drunkard_is_opened(struct drunkard *drunk, int x, int y);

/**
 * Whether the tile has been marked since the last flush. False off the map.
 */
bool drunkard_is_marked(struct drunkard *drunk, int x, int y);

/**
 * Writes the tile, if it is in bounds. A value at or above the threshold marks it; a lower one leaves it neither
 * marked nor opened.
 */
void drunkard_mark(struct drunkard *drunk, int x, int y, unsigned tile);

/**
 * Turns the marked tiles into opened ones.
 */
void drunkard_flush_marks(struct drunkard *drunk);

/**
 * The number of opened tiles.
 */
unsigned drunkard_count_opened(struct drunkard *drunk);

/**
 * The opened share of the whole map, border included, from 0 to 1. NaN if the map has no tiles.
 */
double drunkard_percent_opened(struct drunkard *drunk);

/**
 * Picks a random opened tile, or (0, 0) if there is none. A NULL output is skipped.
 */
void drunkard_random_opened(struct drunkard *drunk, unsigned *x, unsigned *y);

/**
 * The walker's column; -1 at first.
 */
int drunkard_get_x(struct drunkard *drunk);

/**
 * The walker's row; -1 at first.
 */
int drunkard_get_y(struct drunkard *drunk);

/**
 * The target's column; -1 at first.
 */
int drunkard_get_target_x(struct drunkard *drunk);

/**
 * The target's row; -1 at first.
 */
int drunkard_get_target_y(struct drunkard *drunk);

/**
 * The target's column minus the walker's.
 */
int drunkard_get_dx_to_target(struct drunkard *drunk);

/**
 * The target's row minus the walker's.
 */
int drunkard_get_dy_to_target(struct drunkard *drunk);

/**
 * Restarts the random numbers. The map and the walker stay as they are, and so does the C library's rand().
 */
void drunkard_seed(struct drunkard *drunk, unsigned seed);

/**
 * The last seed, whether it was given or picked by the handle.
 */
unsigned drunkard_get_seed(struct drunkard *drunk);

/**
 * A random number from 0 up to, but not including, 1.
 */
double drunkard_rng_uniform(struct drunkard *drunk);

/**
 * A random real number from 0 up to, but not including, `limit`.
 */
double drunkard_rng_under(struct drunkard *drunk, unsigned limit);

/**
 * A random integer from `low` to `high` inclusive; from `high` + 1 to `low` if `high` is the lower.
 */
int drunkard_rng_range(struct drunkard *drunk, int low, int high);

/**
 * True with the given probability, from 0 to 1 (not a percentage).
 */
bool drunkard_rng_chance(struct drunkard *drunk, double probability);

/**
 * Puts the walker on (x, y), which need not be on the map.
 */
void drunkard_start_fixed(struct drunkard *drunk, int x, int y);

/**
 * Puts the walker on a random tile in bounds.
 */
void drunkard_start_random(struct drunkard *drunk);

/**
 * Puts the walker on a random tile in the left half.
 */
void drunkard_start_random_west(struct drunkard *drunk);

/**
 * Puts the walker on a random tile in the right half.
 */
void drunkard_start_random_east(struct drunkard *drunk);

/**
 * Puts the walker on a random tile in the top half.
 */
void drunkard_start_random_north(struct drunkard *drunk);

/**
 * Puts the walker on a random tile in the bottom half.
 */
void drunkard_start_random_south(struct drunkard *drunk);

/**
 * Puts the walker on a random tile of the leftmost column in bounds.
 */
void drunkard_start_random_west_edge(struct drunkard *drunk);

/**
 * Puts the walker on a random tile of the rightmost column in bounds.
 */
void drunkard_start_random_east_edge(struct drunkard *drunk);

/**
 * Puts the walker on a random tile of the top row in bounds.
 */
void drunkard_start_random_north_edge(struct drunkard *drunk);

/**
 * Puts the walker on a random tile of the bottom row in bounds.
 */
void drunkard_start_random_south_edge(struct drunkard *drunk);

/**
 * Puts the walker on a random tile of the west or the east edge.
 */
void drunkard_start_random_westeast_edge(struct drunkard *drunk);

/**
 * Puts the walker on a random tile of the north or the south edge.
 */
void drunkard_start_random_northsouth_edge(struct drunkard *drunk);

/**
 * Puts the walker on a random tile of any of the four edges.
 */
void drunkard_start_random_edge(struct drunkard *drunk);

/**
 * Puts the walker on a random opened tile, or (0, 0) if there is none.
 */
void drunkard_start_random_opened(struct drunkard *drunk);

/**
 * Sets the target to (x, y), which need not be on the map.
 */
void drunkard_target_fixed(struct drunkard *drunk, int x, int y);

/**
 * Sets the target to a random tile in bounds.
 */
void drunkard_target_random(struct drunkard *drunk);

/**
 * Sets the target to a random tile in the left half.
 */
void drunkard_target_random_west(struct drunkard *drunk);

/**
 * Sets the target to a random tile in the right half.
 */
void drunkard_target_random_east(struct drunkard *drunk);

/**
 * Sets the target to a random tile in the top half.
 */
void drunkard_target_random_north(struct drunkard *drunk);

/**
 * Sets the target to a random tile in the bottom half.
 */
void drunkard_target_random_south(struct drunkard *drunk);

/**
 * Sets the target to a random tile of the leftmost column in bounds.
 */
void drunkard_target_random_west_edge(struct drunkard *drunk);

/**
 * Sets the target to a random tile of the rightmost column in bounds.
 */
void drunkard_target_random_east_edge(struct drunkard *drunk);

/**
 * Sets the target to a random tile of the top row in bounds.
 */
void drunkard_target_random_north_edge(struct drunkard *drunk);

/**
 * Sets the target to a random tile of the bottom row in bounds.
 */
void drunkard_target_random_south_edge(struct drunkard *drunk);

/**
 * Sets the target to a random tile of the west or the east edge.
 */
void drunkard_target_random_westeast_edge(struct drunkard *drunk);

/**
 * Sets the target to a random tile of the north or the south edge.
 */
void drunkard_target_random_northsouth_edge(struct drunkard *drunk);

/**
 * Sets the target to a random tile of any of the four edges.
 */
void drunkard_target_random_edge(struct drunkard *drunk);

/**
 * Sets the target to a random opened tile, or (0, 0) if there is none.
 */
void drunkard_target_random_opened(struct drunkard *drunk);

/**
 * Marks every tile in bounds, as drunkard_mark does.
 */
void drunkard_mark_all(struct drunkard *drunk, unsigned tile);

/**
 * Marks the walker's tile.
 */
void drunkard_mark_1(struct drunkard *drunk, unsigned tile);

/**
 * Marks the walker's tile and the four beside it.
 */
void drunkard_mark_plus(struct drunkard *drunk, unsigned tile);

/**
 * Marks the walker's tile and the four diagonal to it.
 */
void drunkard_mark_x(struct drunkard *drunk, unsigned tile);

/**
 * Marks the (2 hw + 1) x (2 hh + 1) tiles centred on the walker; none if either is negative.
 */
void drunkard_mark_rect(struct drunkard *drunk, int hw, int hh, unsigned tile);

/**
 * Marks the tiles no further than `r` from the walker; none if it is negative.
 */
void drunkard_mark_circle(struct drunkard *drunk, int r, unsigned tile);

/**
 * Moves by any offset, unless that leads from inside the bounds to outside them.
 */
void drunkard_step_by(struct drunkard *drunk, int dx, int dy);

/**
 * Steps one tile left, right, up or down, staying in bounds as drunkard_step_by does.
 */
void drunkard_step_random(struct drunkard *drunk);

/**
 * Takes one four-way step, biased toward the target. A weight of 0.5 is unbiased, and even 1.0 staggers once in
 * line with the target. On the target it stays.
 */
void drunkard_step_to_target(struct drunkard *drunk, double weight);

/**
 * Plans a straight line to the target, with diagonal steps. It replaces any path and does not move the walker.
 */
void drunkard_line_path_to_target(struct drunkard *drunk);

/**
 * Plans an L-shaped path to the target, with either leg first. It replaces any path and does not move the walker.
 */
void drunkard_tunnel_path_to_target(struct drunkard *drunk);

/**
 * Takes the path's next step, ignoring the bounds, or drops the path if it has run out. False only when there was
 * no path, so a path of n steps is true n + 1 times.
 */
bool drunkard_walk_path(struct drunkard *drunk);

/**
 * Drops the path.
 */
void drunkard_cancel_path(struct drunkard *drunk);

/**
 * Whether the walker's tile is opened. False off the map.
 */
bool drunkard_is_on_opened(struct drunkard *drunk);

/**
 * Whether the walker's tile is marked. False off the map.
 */
bool drunkard_is_on_marked(struct drunkard *drunk);

/**
 * Whether any tile of the rectangle around the walker, grown by one on every side, is opened or out of bounds.
 */
bool drunkard_is_opened_on_rect(struct drunkard *drunk, unsigned hw, unsigned hh);

/**
 * Whether any tile no further than `r` from the walker is opened or out of bounds.
 */
bool drunkard_is_opened_on_circle(struct drunkard *drunk, unsigned r);

/**
 * Whether the walker is on its target.
 */
bool drunkard_is_on_target(struct drunkard *drunk);

/**
 * Whether the walker is on (x, y).
 */
bool drunkard_is_on_fixed(struct drunkard *drunk, int x, int y);

/**
 * Whether the walker is in column x.
 */
bool drunkard_is_on_fixed_x(struct drunkard *drunk, int x);

/**
 * Whether the walker is in row y.
 */
bool drunkard_is_on_fixed_y(struct drunkard *drunk, int y);

#ifdef __cplusplus
}
#endif

#endif /* DRUNKARD_H */
