/* Generated from the Rust source by scripts/headers. BSD-3-Clause. */

#ifndef DRUNKARD_LEVELS_H
#define DRUNKARD_LEVELS_H


#include <stddef.h>
#include <stdint.h>

#include "drunkard.h"

/*
 * Finished levels and endless worlds, on the same handle and tiles as the classic API.
 *
 * - A call that can fail returns a status. A refused call changes nothing; a shortfall is DRUNKARD_OK, with counts.
 * - Fill options with their _init function, then change what you like. NULL means the defaults.
 * - A list goes into your buffer of `len` items, and its length into `count`. Pass NULL and 0 to ask for the length.
 * - Any single output may be NULL.
 */

enum drunkard_status {
  DRUNKARD_OK = 0,
  /** out of memory */
  DRUNKARD_ERROR_OUT_OF_MEMORY = 1,
  /** the handle must not be NULL */
  DRUNKARD_ERROR_NULL_HANDLE = 2,
  /** a required pointer argument is NULL */
  DRUNKARD_ERROR_NULL_ARGUMENT = 3,
  /** len is less than the buffer must hold */
  DRUNKARD_ERROR_BUFFER_TOO_SMALL = 4,
  /** an output buffer must not overlap the tiles or an input */
  DRUNKARD_ERROR_BUFFER_OVERLAP = 5,
  /** options.size is wrong: fill the options with their _init function, passing sizeof options */
  DRUNKARD_ERROR_OPTIONS_SIZE = 6,
  /** a bool option must be 0 or 1 */
  DRUNKARD_ERROR_FLAG = 7,
  /** width, height and width x height must each be at most 2^30 */
  DRUNKARD_ERROR_MAP_SIZE = 8,
  /** tiles must hold width x height values */
  DRUNKARD_ERROR_TILE_COUNT = 9,
  /** generator must be CMWC (0) or xorshift (1) */
  DRUNKARD_ERROR_GENERATOR = 10,
  /** words must hold exactly 4096 values */
  DRUNKARD_ERROR_SEED_WORDS = 11,
  /** a length or count is larger than any array can be */
  DRUNKARD_ERROR_LENGTH = 12,
  /** neighbours must be 4, 8 or 6 */
  DRUNKARD_ERROR_NEIGHBOURS = 20,
  /** a point or rectangle must lie on the map */
  DRUNKARD_ERROR_OFF_MAP = 21,
  /** area must be all zeros, or a rectangle of at least one tile inside the bounds */
  DRUNKARD_ERROR_AREA = 22,
  /** the palette's wall must be below the open threshold, and the other tiles that it places at or above it */
  DRUNKARD_ERROR_PALETTE = 23,
  /** costs must name each tile once, with a cost from 0 (impassable) to 10000 */
  DRUNKARD_ERROR_COSTS = 24,
  /** crossing_tile must be 0, or at or above the open threshold */
  DRUNKARD_ERROR_CROSSING_TILE = 25,
  /** there is no path between the points */
  DRUNKARD_ERROR_NO_PATH = 26,
  /** stairs need two walkable tiles that are joined and not excluded */
  DRUNKARD_ERROR_NO_FLOOR = 27,
  /** weight must be from 0 to 1 */
  DRUNKARD_ERROR_STEP_WEIGHT = 28,
  /** no stairs have been placed */
  DRUNKARD_ERROR_NO_STAIRS = 29,
  /** art must be UTF-8 */
  DRUNKARD_ERROR_ART_ENCODING = 30,
  /** art must hold at least one tile */
  DRUNKARD_ERROR_ART_EMPTY = 31,
  /** art holds a character that is not in the legend */
  DRUNKARD_ERROR_ART_SYMBOL = 32,
  /** quarter_turns must be from 0 to 3 */
  DRUNKARD_ERROR_ROTATION = 33,
  /** placement must be anywhere (0), in rock (1) or at a point (2) */
  DRUNKARD_ERROR_PLACEMENT = 34,
  /** the vault fits nowhere in the area */
  DRUNKARD_ERROR_NO_ROOM = 35
};

/**
 * Which tiles are one step apart.
 */
enum drunkard_neighbours {
  /**
   * Those that share a side.
   */
  DRUNKARD_NEIGHBOURS_FOUR = 4,
  /**
   * Hexes, with the odd rows shifted right by half a tile.
   */
  DRUNKARD_NEIGHBOURS_HEX = 6,
  /**
   * Those that share a side or a corner.
   */
  DRUNKARD_NEIGHBOURS_EIGHT = 8
};

/**
 * Where a vault goes.
 */
enum drunkard_placement {
  /**
   * At a random spot where its box covers no locked tile.
   */
  DRUNKARD_PLACEMENT_ANYWHERE = 0,
  /**
   * At a random spot where its box covers only the palette's wall, none of it locked.
   */
  DRUNKARD_PLACEMENT_IN_ROCK = 1,
  /**
   * With its top left corner at a given point. Locked tiles under it stay as they are.
   */
  DRUNKARD_PLACEMENT_AT_POINT = 2
};

/**
 * A random number generator that a handle can use.
 */
enum drunkard_generator {
  /**
   * CMWC4096, the default: the original's numbers, and so its maps.
   */
  DRUNKARD_GENERATOR_CMWC = 0,
  /**
   * Xorshift128: the quickest to seed.
   */
  DRUNKARD_GENERATOR_XORSHIFT = 1
};

/**
 * The tile values that level calls write. The wall must be below the open threshold, and the others at or above it.
 */
struct drunkard_palette {
  /**
   * Default 0.
   */
  unsigned wall;
  /**
   * Default 1.
   */
  unsigned floor;
  /**
   * Default 2.
   */
  unsigned door;
  /**
   * Default 3.
   */
  unsigned stairs_up;
  /**
   * Default 4.
   */
  unsigned stairs_down;
};

/**
 * A rectangle of tiles.
 */
struct drunkard_rect {
  /**
   * The leftmost column.
   */
  int x;
  /**
   * The top row.
   */
  int y;
  /**
   * The number of columns.
   */
  unsigned width;
  /**
   * The number of rows.
   */
  unsigned height;
};

/**
 * A tile's column and row. (0, 0) is the top left.
 */
struct drunkard_point {
  /**
   * The column.
   */
  int x;
  /**
   * The row.
   */
  int y;
};

/**
 * The cost of entering any tile with one value.
 */
struct drunkard_tile_cost {
  /**
   * The tile value.
   */
  unsigned tile;
  /**
   * From 1 to 10000, or 0 for impassable.
   */
  unsigned cost;
};

/**
 * How a path may go.
 */
struct drunkard_path_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * 4, 8 or 6. A diagonal step costs the same as any other. Default 4.
   */
  unsigned neighbours;
  /**
   * The cost of entering each tile value. One that is not listed costs 1 if walkable, and is otherwise impassable.
   */
  const struct drunkard_tile_cost *costs;
  /**
   * The length of `costs`. Default 0.
   */
  size_t cost_count;
};

/**
 * What joining regions did.
 */
struct drunkard_connect_report {
  /**
   * The number of regions there were.
   */
  unsigned regions_before;
  /**
   * The number there are now. More than 1 if locks, impassable tiles or the border keep some apart.
   */
  unsigned regions_after;
  /**
   * The number of tiles changed.
   */
  unsigned tiles_dug;
  /**
   * A tile that could not be joined to the largest region, or (-1, -1).
   */
  struct drunkard_point unjoined;
};

/**
 * How to join regions.
 */
struct drunkard_connect_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * What counts as joined: 4, 8 or 6. Tunnels take four-way steps in any case. Default 4.
   */
  unsigned neighbours;
  /**
   * What a tunnel leaves on tiles other than the palette's wall, such as a bridge. Default 0, meaning floor.
   */
  unsigned crossing_tile;
  /**
   * The cost of digging each unwalkable tile value. Unless listed, the palette's wall costs 1 and any other 4.
   * Walkable tiles are free.
   */
  const struct drunkard_tile_cost *costs;
  /**
   * The length of `costs`. Default 0.
   */
  size_t cost_count;
  /**
   * Where to write what was done, and what could not be joined. Default NULL.
   */
  struct drunkard_connect_report *report;
};

/**
 * How to choose stairs.
 */
struct drunkard_stairs_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * How walks are measured: 4, 8 or 6. Default 4.
   */
  unsigned neighbours;
  /**
   * Keep off locked tiles. Placing stairs always does. Default true.
   */
  bool avoid_locked;
};

/**
 * A level's two stairs.
 */
struct drunkard_stairs {
  /**
   * The way up.
   */
  struct drunkard_point up;
  /**
   * The way down.
   */
  struct drunkard_point down;
  /**
   * The shortest walk between them, in steps.
   */
  unsigned distance;
};

/**
 * How to choose spawn points.
 */
struct drunkard_spawn_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * The least straight-line distance between two points, in tiles. Default 1: merely distinct.
   */
  unsigned spacing;
  /**
   * Keep off locked tiles. Default true.
   */
  bool avoid_locked;
};

/**
 * What one character of a vault's art stands for.
 */
struct drunkard_legend_entry {
  /**
   * The character's Unicode code point.
   */
  unsigned symbol;
  /**
   * The tile value to write.
   */
  unsigned tile;
};

/**
 * How to stamp a vault.
 */
struct drunkard_vault_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * Characters beyond, or in place of, the palette's `# . + < >`. A space leaves the map as it is.
   */
  const struct drunkard_legend_entry *legend;
  /**
   * The length of `legend`. Default 0.
   */
  size_t legend_count;
  /**
   * A DRUNKARD_PLACEMENT_ value. Default anywhere.
   */
  unsigned placement;
  /**
   * The top left corner, for DRUNKARD_PLACEMENT_AT_POINT.
   */
  struct drunkard_point at;
  /**
   * Where a random spot may be. The default, all zeros, is everything inside the map's outermost tiles.
   */
  struct drunkard_rect area;
  /**
   * Clockwise turns, from 0 to 3, after any mirroring. Default 0.
   */
  unsigned quarter_turns;
  /**
   * Swap left and right. Default false.
   */
  bool mirror;
  /**
   * Lock the tiles that the art writes. Default false.
   */
  bool lock;
};

/**
 * Where a vault went, or where its art is at fault.
 */
struct drunkard_vault_report {
  /**
   * The box that it went in.
   */
  struct drunkard_rect bounds;
  /**
   * After DRUNKARD_ERROR_ART_SYMBOL, the character's line, from 1.
   */
  unsigned line;
  /**
   * After DRUNKARD_ERROR_ART_SYMBOL, the character's column, from 1.
   */
  unsigned column;
};

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * What a status means: the argument at fault and what it may be. The text is static and never NULL.
 */
const char *drunkard_status_message(int status);

/**
 * The library's version, as static "major.minor.patch" text.
 */
const char *drunkard_version(void);

/**
 * The number of columns; 0 for a NULL handle.
 */
unsigned drunkard_get_width(const struct drunkard *drunk);

/**
 * The number of rows; 0 for a NULL handle.
 */
unsigned drunkard_get_height(const struct drunkard *drunk);

/**
 * Picks the handle's generator, a DRUNKARD_GENERATOR_ value, and restarts it from the last seed.
 */
int drunkard_set_generator(struct drunkard *drunk, unsigned generator);

/**
 * Picks CMWC and restarts it from `len` = 4096 words of your own. They stand in for the outputs of rand() after
 * srand(seed), so your C library's give the maps that the original gave with that library.
 */
int drunkard_seed_words(struct drunkard *drunk, unsigned seed, const unsigned *words, size_t len);

/**
 * A seed for one floor of a game. Floors of one game never share a seed, and none depends on another being made.
 */
unsigned drunkard_derive_seed(unsigned game_seed, unsigned floor_number);

/**
 * Sets the tile values that level calls write. Each call checks them against the open threshold.
 * NULL means the default.
 */
int drunkard_set_palette(struct drunkard *drunk, const struct drunkard_palette *palette);

/**
 * Reads the palette.
 */
int drunkard_get_palette(const struct drunkard *drunk, struct drunkard_palette *palette);

/**
 * Keeps level calls from changing a rectangle's tiles. Classic calls ignore locks.
 */
int drunkard_lock(struct drunkard *drunk, struct drunkard_rect rect);

/**
 * Lets level calls change a rectangle's tiles again.
 */
int drunkard_unlock(struct drunkard *drunk, struct drunkard_rect rect);

/**
 * Counts the locked tiles of a rectangle.
 */
int drunkard_count_locked(const struct drunkard *drunk, struct drunkard_rect rect, unsigned *count);

/**
 * Whether a tile is locked. False off the map.
 */
bool drunkard_is_locked(const struct drunkard *drunk, int x, int y);

/**
 * Makes the opened tiles exactly the walkable ones, row by row, and drops the marks, so that classic calls see a
 * map that you loaded or edited.
 */
int drunkard_adopt_tiles(struct drunkard *drunk);

/**
 * Writes width x height labels: 0 for a wall, and for a walkable tile its region, numbered from 1 to `count` in the
 * order that they are met row by row. `neighbours` is 4, 8 or 6. With NULL and 0 it only counts.
 */
int drunkard_label_regions(struct drunkard *drunk, unsigned neighbours, unsigned *labels, size_t len, unsigned *count);

/**
 * Writes width x height distances, in steps from the nearest source: UINT_MAX on walls and where none reaches. A
 * source on a wall reaches nothing. `neighbours` is 4, 8 or 6.
 */
int drunkard_distance_map(struct drunkard *drunk, unsigned neighbours, const struct drunkard_point *sources, size_t source_count, unsigned *distances, size_t len);

/**
 * Turns every region but the largest into wall; `filled` is how many regions that was. Locked tiles stay.
 */
int drunkard_keep_largest_region(struct drunkard *drunk, unsigned neighbours, unsigned *filled);

/**
 * Turns every region of fewer than `min_size` tiles into wall; `filled` is how many regions that was. Locked tiles
 * stay.
 */
int drunkard_fill_small_regions(struct drunkard *drunk, unsigned neighbours, unsigned min_size, unsigned *filled);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_path_options_init(struct drunkard_path_options *options, size_t size);

/**
 * Lists a cheapest path, both ends included, or returns DRUNKARD_ERROR_NO_PATH. `cost` is that of entering each
 * tile after the first.
 */
int drunkard_cheapest_path(struct drunkard *drunk,
                               struct drunkard_point from,
                               struct drunkard_point to,
                               const struct drunkard_path_options *options,
                               struct drunkard_point *path,
                               size_t len,
                               size_t *count,
                               uint64_t *cost);

/**
 * Plans a cheapest path from the walker to the target, for drunkard_walk_path to follow. It runs out early if
 * something else moves the walker.
 */
int drunkard_cheapest_path_to_target(struct drunkard *drunk, const struct drunkard_path_options *options);

/**
 * Plans a straight line to the target in four-way steps, so that its tiles touch by their sides.
 */
int drunkard_four_way_line_path_to_target(struct drunkard *drunk);

/**
 * Steps to any of 4, 8 or 6 neighbours with equal odds, staying in bounds as drunkard_step_by does.
 */
int drunkard_step_random_among(struct drunkard *drunk, unsigned neighbours);

/**
 * Steps to one of 4, 8 or 6 neighbours, biased by a weight from 0 to 1: 0.5 is unbiased, 1 takes a shortest way to
 * the target and 0 flees. On the target it stays. For 4 this is drunkard_step_to_target.
 */
int drunkard_step_to_target_among(struct drunkard *drunk, unsigned neighbours, double weight);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_connect_options_init(struct drunkard_connect_options *options, size_t size);

/**
 * Joins all regions with the cheapest tunnels, which keep off the map's outermost tiles and off locked ones.
 * Regions that cannot be joined are a shortfall: see the options' `report`.
 */
int drunkard_connect(struct drunkard *drunk, const struct drunkard_connect_options *options);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_stairs_options_init(struct drunkard_stairs_options *options, size_t size);

/**
 * Finds two distinct walkable tiles, at least half the longest walk between allowed tiles apart, and writes
 * nothing. Doors, and the tiles beside them, are not allowed.
 */
int drunkard_find_stairs(struct drunkard *drunk, const struct drunkard_stairs_options *options, struct drunkard_stairs *stairs);

/**
 * Writes the palette's stairs where drunkard_find_stairs says, never on locked tiles. Stairs that this handle
 * placed before become floor.
 */
int drunkard_place_stairs(struct drunkard *drunk, const struct drunkard_stairs_options *options, struct drunkard_stairs *stairs);

/**
 * Reads the stairs that this handle last placed, or returns DRUNKARD_ERROR_NO_STAIRS.
 */
int drunkard_get_stairs(const struct drunkard *drunk, struct drunkard_stairs *stairs);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_spawn_options_init(struct drunkard_spawn_options *options, size_t size);

/**
 * Picks `len` random walkable tiles, spaced apart. `count` is lower only if every other tile is too near one of
 * them.
 */
int drunkard_pick_spawns(struct drunkard *drunk, const struct drunkard_spawn_options *options, struct drunkard_point *spawns, size_t len, size_t *count);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_vault_options_init(struct drunkard_vault_options *options, size_t size);

/**
 * Stamps ASCII art, given as UTF-8 text. Its tiles are opened or closed at once; marks elsewhere stay. Line
 * endings, a byte order mark, indentation and surrounding blank lines make no difference.
 */
int drunkard_stamp_vault(struct drunkard *drunk, const char *art, const struct drunkard_vault_options *options, struct drunkard_vault_report *report);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* DRUNKARD_LEVELS_H */
