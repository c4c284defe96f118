/* Generated from the Rust source by scripts/headers. BSD-3-Clause. */

#ifndef DRUNKARD_LEVELS_H
#define DRUNKARD_LEVELS_H

#include <stddef.h>
#include <stdint.h>
#include "drunkard.h"

#ifdef __cplusplus
extern "C" {
#endif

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
  /** an option is out of its range */
  DRUNKARD_ERROR_OPTION_VALUE = 13,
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
  /** stairs need two tiles of plain floor that are joined, not locked and not beside a door; a stair that is there already must be joined to one */
  DRUNKARD_ERROR_NO_FLOOR = 27,
  /** weight must be from 0 to 1 */
  DRUNKARD_ERROR_STEP_WEIGHT = 28,
  /** no stairs have been placed, or one has been overwritten */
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
  DRUNKARD_ERROR_NO_ROOM = 35,
  /** art that is indented with tabs must have the same tabs before every row */
  DRUNKARD_ERROR_ART_INDENT = 36,
  /** open_share must be from 0 to 1 */
  DRUNKARD_ERROR_OPEN_SHARE = 40,
  /** a cave's weight must be from 0.55 to 1 */
  DRUNKARD_ERROR_CAVE_WEIGHT = 41,
  /** brush must be dot (0), plus (1), square (2) or round (3) */
  DRUNKARD_ERROR_BRUSH = 42,
  /** symmetry must be none (0), left-right (1), top-bottom (2) or both (3) */
  DRUNKARD_ERROR_SYMMETRY = 43,
  /** start must be inside the area, or (-1, -1) for its centre */
  DRUNKARD_ERROR_START = 44,
  /** turn_chance must be from 0 to 1 */
  DRUNKARD_ERROR_TURN_CHANCE = 45,
  /** longest_run must be at least 1 */
  DRUNKARD_ERROR_LONGEST_RUN = 46,
  /** steps must be at most 2^28 */
  DRUNKARD_ERROR_STEPS = 47,
  /** room_chance must be from 0 to 1 */
  DRUNKARD_ERROR_ROOM_CHANCE = 48,
  /** min_room must be at least 1, and max_room from min_room to 4096 */
  DRUNKARD_ERROR_ROOM_SIZE = 49,
  /** gap must be from 1 to 4096 */
  DRUNKARD_ERROR_GAP = 50,
  /** disc_share must be from 0 to 1 */
  DRUNKARD_ERROR_DISC_SHARE = 51,
  /** main_share must be from 0 to 1 */
  DRUNKARD_ERROR_MAIN_SHARE = 52,
  /** count must be at most 4096, or 16 times the number of rooms that fill the area */
  DRUNKARD_ERROR_ROOM_COUNT = 53,
  /** a radius must be finite and not negative */
  DRUNKARD_ERROR_RADIUS = 54,
  /** loop_share must be from 0 to 1 */
  DRUNKARD_ERROR_LOOP_SHARE = 55,
  /** corridors must be A* (0) or L-shaped (1) */
  DRUNKARD_ERROR_CORRIDORS = 56,
  /** door_share must be from 0 to 1 */
  DRUNKARD_ERROR_DOOR_SHARE = 57,
  /** fill must be from 0 to 1 */
  DRUNKARD_ERROR_FILL = 58,
  /** birth and survival must each be below 512: a bit for each count from 0 to 8 */
  DRUNKARD_ERROR_RULE = 59,
  /** generations must be at most 1000 */
  DRUNKARD_ERROR_GENERATIONS = 60,
  /** braid and prune must each be from 0 to 1, and add up to at most 1 */
  DRUNKARD_ERROR_DEAD_ENDS = 61,
  /** a room's shape must be rectangle (0) or disc (1) */
  DRUNKARD_ERROR_ROOM_SHAPE = 62,
  /** a room must have at least one tile, and lie inside the map's outermost tiles */
  DRUNKARD_ERROR_ROOM_BOUNDS = 63,
  /** coordinates must be finite */
  DRUNKARD_ERROR_COORDINATES = 64,
  /** style must be cave, walker, scatter, rooms, bsp, cellular, maze or mixed (0 to 7) */
  DRUNKARD_ERROR_STYLE = 65,
  /** turn_spacing must be from 1 to 64 */
  DRUNKARD_ERROR_TURN_SPACING = 66,
  /** a level needs a map of at least 8x8 */
  DRUNKARD_ERROR_LEVEL_SIZE = 67,
  /** a room must have a tile that is not locked wall */
  DRUNKARD_ERROR_ROOM_LOCKED = 68,
  /** a world's style must be cave (0) or rooms (1) */
  DRUNKARD_ERROR_WORLD_STYLE = 80,
  /** chunk_size must be from 16 to 4096 */
  DRUNKARD_ERROR_CHUNK_SIZE = 81,
  /** a position, and all of a chunk or rectangle, must be from -2^34 up to 2^34 tiles on each axis */
  DRUNKARD_ERROR_WORLD_RANGE = 82,
  /** a world's density must be from 0 to 1 */
  DRUNKARD_ERROR_WORLD_DENSITY = 83,
  /** a world's wall tile must differ from its floor and door tiles */
  DRUNKARD_ERROR_WORLD_TILES = 84,
  /** a view's facing must be finite and not (0, 0) */
  DRUNKARD_ERROR_VIEW_FACING = 85,
  /** a view's angle must be from 0 to 360 degrees */
  DRUNKARD_ERROR_VIEW_ANGLE = 86,
  /** a view's `distance` and `around` must each be from 0 to 256 chunks */
  DRUNKARD_ERROR_VIEW_DISTANCE = 87,
  /** the recipe has a mistake */
  DRUNKARD_ERROR_RECIPE = 90,
  /** no attempt gave a level that the recipe accepts, though another seed may */
  DRUNKARD_ERROR_UNMET = 91,
  /** a recipe's seed must be from 0 to 2^53 - 1 */
  DRUNKARD_ERROR_SEED = 92,
  /** the map is smaller than the recipe's min_size */
  DRUNKARD_ERROR_RECIPE_SIZE = 93,
  /** no recipe, tile or option has that name */
  DRUNKARD_ERROR_UNKNOWN_NAME = 94,
  /** names and values must be UTF-8 */
  DRUNKARD_ERROR_TEXT_ENCODING = 95,
  /** digging opened a way round a gate or a secret door */
  DRUNKARD_ERROR_GATE_BYPASSED = 96,
  /** the passages could not be made wide enough for a creature of the recipe's `body` */
  DRUNKARD_ERROR_TOO_NARROW = 97,
  /** the up stairs cannot go at the recipe's `up`: that tile is locked, or a vault or a lock keeps them elsewhere */
  DRUNKARD_ERROR_UP_TAKEN = 98,
  /** the run was cancelled */
  DRUNKARD_ERROR_CANCELLED = 99,
  /** the example has no walkable tile */
  DRUNKARD_ERROR_EXAMPLE_SOLID = 100,
  /** the example has over 4096 different windows, or over 2^20 tiles; try a smaller window, fewer kinds of tile, or no turning */
  DRUNKARD_ERROR_EXAMPLE_SIZE = 101,
  /** the example's windows fit together in too few ways to fill the area; try a smaller window, or a larger example */
  DRUNKARD_ERROR_EXAMPLE_RIGID = 102,
  /** the example shows no way to join one space to another; try more doorways and passages in it, or a smaller window */
  DRUNKARD_ERROR_EXAMPLE_APART = 103,
  /** no joined level came out about as open as the example; try more passages in it, a smaller window, or a larger area */
  DRUNKARD_ERROR_EXAMPLE_SHARE = 104,
  /** no level was found within the limit of work for an area of this size, though another seed may succeed; try a smaller window, fewer kinds of tile, no turning, or more effort */
  DRUNKARD_ERROR_EXAMPLE_WORK = 105,
  /** its rules made 100 changes for each tile of the area and still match, so they may never finish; give it `steps`, or look for a rule that undoes another */
  DRUNKARD_ERROR_ENDLESS_RULES = 106,
  /** a room is wider or higher than the rock in the area */
  DRUNKARD_ERROR_ROOM_TOO_LARGE = 110,
  /** the rooms and their walls need more tiles than there is rock in the area */
  DRUNKARD_ERROR_ROOMS_TOO_MANY = 111,
  /** no layout of the rooms and their corridors was found that fits the rock in the area: give them more space */
  DRUNKARD_ERROR_NO_ARRANGEMENT = 112,
  /** the room with the up stairs cannot be placed over the recipe's `up`, because there is too little rock there in its area */
  DRUNKARD_ERROR_UP_OUTSIDE_ROOM = 113,
  /** this recipe makes a level, not an endless world, because it has no `[[biome]]` */
  DRUNKARD_ERROR_NOT_A_WORLD = 120,
  /** this recipe makes an endless world, not a level */
  DRUNKARD_ERROR_NOT_A_LEVEL = 121,
  /** the recipe has no landmark of that name; stairs_up and stairs_down are allowed too */
  DRUNKARD_ERROR_UNKNOWN_LANDMARK = 122,
  /** this floor has no landmark of that name, or none for a very long way */
  DRUNKARD_ERROR_NO_LANDMARK = 123,
  /** an autotile set must be edge16 (0), blob47 (1) or dual (2) */
  DRUNKARD_ERROR_AUTOTILE = 130,
  /** beyond must be solid (0), open (1), nearest (2) or margin (3) */
  DRUNKARD_ERROR_BEYOND = 131,
  /** a scene needs at least one tile, or 3x3 with a margin */
  DRUNKARD_ERROR_SCENE_SIZE = 132,
  /** part must be things (0), notes (1), rooms (2) or doors (3) */
  DRUNKARD_ERROR_PART = 133,
  /** a value's type must be one of enum drunkard_value_type */
  DRUNKARD_ERROR_VALUE_TYPE = 134,
  /** settings may nest only 40 deep, and hold only as much as a recipe of 1 MiB */
  DRUNKARD_ERROR_SETTING_SIZE = 135,
  /** limit must be 0 or more; infinity sets none */
  DRUNKARD_ERROR_DISTANCE_LIMIT = 140,
  /** painting needs at least one tile, inside any margin */
  DRUNKARD_ERROR_PAINT_SIZE = 150,
  /** a tile that is painted may have a value of at most 131072 */
  DRUNKARD_ERROR_PAINTED_VALUE = 151,
  /** one layer of a skin may put only 32 pictures in a cell; let more of its paints cover their cells */
  DRUNKARD_ERROR_PICTURES_IN_A_CELL = 152,
  /** the skin has no such picture */
  DRUNKARD_ERROR_NO_PICTURE = 153,
  /** this is not the text of saved edits, or it comes from a newer drunkard */
  DRUNKARD_ERROR_EDITS_TEXT = 154,
  /** a thing's kind must be 1 to 64 printable characters */
  DRUNKARD_ERROR_THING_KIND = 155,
  /** an edited tile must be one of the recipe's; if the edits were saved, give the recipe its old tiles back */
  DRUNKARD_ERROR_EDITED_TILE = 156
};

/**
 * The shape that a walker clears at each step.
 */
enum drunkard_brush {
  /**
   * One tile.
   */
  DRUNKARD_BRUSH_DOT = 0,
  /**
   * A tile and the four beside it.
   */
  DRUNKARD_BRUSH_PLUS = 1,
  /**
   * 3x3 tiles.
   */
  DRUNKARD_BRUSH_SQUARE = 2,
  /**
   * A disc five tiles across.
   */
  DRUNKARD_BRUSH_ROUND = 3
};

/**
 * How a corridor finds its way.
 */
enum drunkard_corridors {
  /**
   * By A*: it merges with other corridors, goes round locks, and crosses a room's wall only straight through.
   */
  DRUNKARD_CORRIDORS_A_STAR = 0,
  /**
   * Two straight legs from centre to centre, through whatever is not locked.
   */
  DRUNKARD_CORRIDORS_L_SHAPED = 1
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
   * At a random spot where its box covers no locked tile, it takes only plain rock and floor, and its openings can
   * be reached.
   */
  DRUNKARD_PLACEMENT_ANYWHERE = 0,
  /**
   * As anywhere, but its box covers only the palette's wall.
   */
  DRUNKARD_PLACEMENT_IN_ROCK = 1,
  /**
   * With its top left corner at a given point. Locked tiles under it stay as they are.
   */
  DRUNKARD_PLACEMENT_AT_POINT = 2
};

/**
 * Which tiles of its box a room takes.
 */
enum drunkard_room_shape {
  /**
   * All of them.
   */
  DRUNKARD_ROOM_SHAPE_RECTANGLE = 0,
  /**
   * The disc, or ellipse, that touches its sides.
   */
  DRUNKARD_ROOM_SHAPE_DISC = 1
};

/**
 * A kind of level.
 */
enum drunkard_style {
  /**
   * Branching caverns from the drunkard's targeted walk.
   */
  DRUNKARD_STYLE_CAVE = 0,
  /**
   * Mine workings: right-angled galleries and small chambers.
   */
  DRUNKARD_STYLE_WALKER = 1,
  /**
   * A packed keep: large halls, joined through the small rooms between them.
   */
  DRUNKARD_STYLE_SCATTER = 2,
  /**
   * Square and round rooms, with corridors between them.
   */
  DRUNKARD_STYLE_ROOMS = 3,
  /**
   * A building: rooms in rows, from cutting the map in two again and again.
   */
  DRUNKARD_STYLE_BSP = 4,
  /**
   * Smooth, open caverns from a cellular automaton.
   */
  DRUNKARD_STYLE_CELLULAR = 5,
  /**
   * A maze with a few loops.
   */
  DRUNKARD_STYLE_MAZE = 6,
  /**
   * Rooms with doors, and winding caves breaking into them.
   */
  DRUNKARD_STYLE_MIXED = 7
};

/**
 * How a cave mirrors itself.
 */
enum drunkard_symmetry {
  /**
   * Not at all.
   */
  DRUNKARD_SYMMETRY_NONE = 0,
  /**
   * The right half mirrors the left.
   */
  DRUNKARD_SYMMETRY_LEFT_RIGHT = 1,
  /**
   * The bottom half mirrors the top.
   */
  DRUNKARD_SYMMETRY_TOP_BOTTOM = 2,
  /**
   * Both.
   */
  DRUNKARD_SYMMETRY_BOTH = 3
};

/**
 * A kind of world.
 */
enum drunkard_world_style {
  /**
   * Passages and chambers from drunkard's walks.
   */
  DRUNKARD_WORLD_STYLE_CAVE = 0,
  /**
   * Rooms, doors and corridors.
   */
  DRUNKARD_WORLD_STYLE_ROOMS = 1
};

/**
 * Remembers which chunks a game has loaded. Its memory and time follow the view, not the distance travelled.
 */
struct drunkard_tracker;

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
 * How to make a level. Each field names the styles that use it; the others ignore it.
 */
struct drunkard_generate_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * The share of the map to open, for cave, walker, rooms and mixed. For cellular, it is the share that is open
   * before smoothing. 0 gives the style's default.
   * From 0 to 1. Default 0.0.
   */
  double open_share;
  /**
   * The chance of a loop wherever there could be one, for scatter, rooms, bsp, mixed and maze.
   * From 0 to 1. Default 0.2.
   */
  double loop_share;
  /**
   * How directly each walk heads for the floor, for cave and mixed.
   * From 0.55 to 1. Default 0.7.
   */
  double weight;
  /**
   * The chance of turning at each junction, for walker.
   * From 0 to 1. Default 0.3.
   */
  double turn_chance;
  /**
   * The most moves in a straight line, for walker.
   * At least 1. Default 9.
   */
  unsigned longest_run;
  /**
   * A room's shortest side, for walker, scatter, rooms, bsp and mixed. 0 gives the style's default.
   * From 0 to 4096. Default 0.
   */
  unsigned min_room;
  /**
   * A room's longest side, for walker, scatter, rooms, bsp and mixed. 0 gives the style's default.
   * From 0 to 4096. Default 0.
   */
  unsigned max_room;
  /**
   * How many times to smooth, for cellular.
   * From 0 to 1000. Default 4.
   */
  unsigned generations;
  /**
   * The shape that each move digs, for cave and mixed.
   * Default DRUNKARD_BRUSH_PLUS.
   */
  unsigned brush;
  /**
   * How the map is mirrored, for cave.
   * Default DRUNKARD_SYMMETRY_NONE.
   */
  unsigned symmetry;
  /**
   * Whether to place doors, for scatter, rooms, bsp and mixed.
   * Default true.
   */
  bool doors;
  /**
   * Whether to place the two stairs.
   * Default true.
   */
  bool stairs;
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
   * 4, 8 or 6. Default 4.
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
  /**
   * If not NULL, drunkard_cheapest_path writes the path's cost here, not rounded. Default NULL.
   */
  double *exact_cost;
  /**
   * Whether an eight-way path may step diagonally past an impassable tile. Default true.
   */
  bool cut_corners;
  /**
   * Whether a diagonal step costs root two times as much as a straight one, or the same. Default false.
   */
  bool true_diagonals;
  /**
   * Use the fastest search, which may choose another of the equally cheap paths. Default false.
   */
  bool quick;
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
   * The moves that count when the walk is measured: 4 straight ones, 8 with diagonals, or 6 on hexes.
   * Default DRUNKARD_NEIGHBOURS_FOUR.
   */
  unsigned neighbours;
  /**
   * Keep off locked floor. Placing stairs always does.
   * Default true.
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
   * The shortest walk between them when they were chosen, in steps.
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
   * The least straight-line distance between two of them, in tiles. At 1, they may stand side by side.
   * Default 1.
   */
  unsigned spacing;
  /**
   * Keep off locked tiles.
   * Default true.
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
   * After DRUNKARD_ERROR_ART_SYMBOL or _ART_INDENT, the character's line, from 1.
   */
  unsigned line;
  /**
   * After DRUNKARD_ERROR_ART_SYMBOL or _ART_INDENT, the character's column, from 1.
   */
  unsigned column;
};

/**
 * How to carve a cave.
 */
struct drunkard_cave_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * Where to carve. By default, everything inside the map's outermost tiles.
   * Default all zeros.
   */
  struct drunkard_rect area;
  /**
   * Stop once this share of the area is open. The last walk is finished.
   * From 0 to 1. Default 0.4.
   */
  double open_share;
  /**
   * How directly each walk heads for the cave. A low value gives wide caverns, and a high one gives thin
   * passages.
   * From 0.55 to 1. Default 0.7.
   */
  double weight;
  /**
   * The shape that each move digs.
   * Default DRUNKARD_BRUSH_PLUS.
   */
  unsigned brush;
  /**
   * How the new floor is mirrored within the area.
   * Default DRUNKARD_SYMMETRY_NONE.
   */
  unsigned symmetry;
};

/**
 * How the turning walker goes.
 */
struct drunkard_walker_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * Where to walk. By default, everything inside the map's outermost tiles.
   * Default all zeros.
   */
  struct drunkard_rect area;
  /**
   * The first tile. By default, the area's centre.
   * Default (-1, -1).
   */
  struct drunkard_point start;
  /**
   * The chance of turning before each move.
   * From 0 to 1. Default 0.2.
   */
  double turn_chance;
  /**
   * Turn after this many moves in a straight line.
   * At least 1. Default 3.
   */
  unsigned longest_run;
  /**
   * Turn only after a multiple of this many moves. With 2 or more, tunnels that run side by side keep a wall
   * between them.
   * From 1 to 64. Default 1.
   */
  unsigned turn_spacing;
  /**
   * How many moves to make. With 0, it walks until `open_share` is reached.
   * From 0 to 268435456. Default 0.
   */
  unsigned steps;
  /**
   * The share of the area to have open.
   * From 0 to 1. Default 0.35.
   */
  double open_share;
  /**
   * The chance of clearing a room at each turn.
   * From 0 to 1. Default 0.0.
   */
  double room_chance;
  /**
   * A room's shortest side, in tiles.
   * From 1 to 4096. Default 3.
   */
  unsigned min_room;
  /**
   * A room's longest side, in tiles.
   * From 1 to 4096. Default 6.
   */
  unsigned max_room;
};

/**
 * What the turning walker did.
 */
struct drunkard_walker_report {
  /**
   * The steps taken. The history is one longer, since it begins with the start.
   */
  unsigned steps;
  /**
   * The tiles opened.
   */
  unsigned opened;
  /**
   * False if it was boxed in, had nothing left to open, or gave up on its open share after 256 steps for each tile
   * that it was to open.
   */
  bool finished;
};

/**
 * How to fill an area with noise.
 */
struct drunkard_noise_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * What to fill. By default, everything inside the map's outermost tiles.
   * Default all zeros.
   */
  struct drunkard_rect area;
  /**
   * The chance that a tile is open, to the nearest 1/1024.
   * From 0 to 1. Default 0.53.
   */
  double open_share;
};

/**
 * An automaton's rule, in terms of how many of a tile's eight neighbours are unwalkable.
 */
struct drunkard_smooth_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * What may change. By default, everything inside the map's outermost tiles.
   * Default all zeros.
   */
  struct drunkard_rect area;
  /**
   * Bit n is set if floor with n unwalkable neighbours becomes wall. 0x1e0 is 5 to 8.
   * From 0 to 511. Default 0x1e0.
   */
  unsigned birth;
  /**
   * Bit n is set if wall with n unwalkable neighbours stays wall. 0x1f0 is 4 to 8.
   * From 0 to 511. Default 0x1f0.
   */
  unsigned survival;
  /**
   * How many times to apply the rule.
   * From 0 to 1000. Default 4.
   */
  unsigned generations;
};

/**
 * How to carve a maze.
 */
struct drunkard_maze_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * Where the maze goes. It fits exactly if the width and the height are odd. By default, everything inside the
   * map's outermost tiles.
   * Default all zeros.
   */
  struct drunkard_rect area;
  /**
   * The share of dead ends that are joined to a neighbour, making loops.
   * From 0 to 1. Default 0.0.
   */
  double braid;
  /**
   * The share of dead ends that are filled in back to their junction. This and `braid` may add up to at most 1.
   * From 0 to 1. Default 0.0.
   */
  double prune;
};

/**
 * How to place rooms.
 */
struct drunkard_place_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * Where rooms may be. By default, everything inside the map's outermost tiles.
   * Default all zeros.
   */
  struct drunkard_rect area;
  /**
   * How many rooms to place. With 0, it places them until `open_share` is reached.
   * Default 0.
   */
  unsigned count;
  /**
   * The least wall between a room's box and any other floor. 3 leaves room for a corridor.
   * From 1 to 4096. Default 3.
   */
  unsigned gap;
  /**
   * A room's shortest side, in tiles.
   * From 1 to 4096. Default 4.
   */
  unsigned min_room;
  /**
   * A room's longest side, in tiles.
   * From 1 to 4096. Default 11.
   */
  unsigned max_room;
  /**
   * The share of the area that the new rooms take.
   * From 0 to 1. Default 0.28.
   */
  double open_share;
  /**
   * The chance of trying a round room. Those under five tiles across stay square.
   * From 0 to 1. Default 0.25.
   */
  double disc_share;
};

/**
 * How to scatter rooms.
 */
struct drunkard_scatter_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * Where rooms may be. By default, everything inside the map's outermost tiles.
   * Default all zeros.
   */
  struct drunkard_rect area;
  /**
   * How many rooms to drop, up to 4096 or 16 times what fills the area. With 0, enough to fill it.
   * Default 0.
   */
  unsigned count;
  /**
   * The least wall between two rooms.
   * From 1 to 4096. Default 1.
   */
  unsigned gap;
  /**
   * A room's shortest side, in tiles.
   * From 1 to 4096. Default 3.
   */
  unsigned min_room;
  /**
   * A room's longest side, in tiles. Small sides are the likelier.
   * From 1 to 4096. Default 12.
   */
  unsigned max_room;
  /**
   * Half the width of the ellipse around the area's centre, in tiles. With 0, it suits the area.
   * At least 0. Default 0.0.
   */
  double radius_x;
  /**
   * Half its height. With 0, it suits the area.
   * At least 0. Default 0.0.
   */
  double radius_y;
  /**
   * The share of the rooms, largest first, that are main rooms.
   * From 0 to 1. Default 0.35.
   */
  double main_share;
};

/**
 * How to cut an area into rooms.
 */
struct drunkard_bsp_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * What to cut up. By default, everything inside the map's outermost tiles.
   * Default all zeros.
   */
  struct drunkard_rect area;
  /**
   * A room's shortest side, in tiles.
   * From 1 to 4096. Default 4.
   */
  unsigned min_room;
  /**
   * A room's longest side, in tiles. Cells are cut until they are no longer.
   * From 1 to 4096. Default 13.
   */
  unsigned max_room;
  /**
   * The least share of each side of its cell that a room takes.
   * From 0 to 1. Default 0.6.
   */
  double fill;
  /**
   * The chance of an extra corridor across a cut, for each room's length of that cut.
   * From 0 to 1. Default 0.2.
   */
  double loop_share;
  /**
   * The wall between two cells. 3 leaves room for a corridor to bend.
   * From 1 to 4096. Default 3.
   */
  unsigned gap;
  /**
   * Dig corridors across the cuts. Without them, link the rooms yourself.
   * Default true.
   */
  bool corridors;
};

/**
 * How to link rooms.
 */
struct drunkard_link_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * Where corridors may go; only rooms inside it are linked. By default, everything inside the map's outermost
   * tiles.
   * Default all zeros.
   */
  struct drunkard_rect area;
  /**
   * The chance of also linking two neighbours that are joined already.
   * From 0 to 1. Default 0.2.
   */
  double loop_share;
  /**
   * How each corridor finds its way.
   * Default DRUNKARD_CORRIDORS_A_STAR.
   */
  unsigned corridors;
};

/**
 * What linking rooms did.
 */
struct drunkard_link_report {
  /**
   * The links added.
   */
  unsigned links;
  /**
   * The groups that the rooms now form. More than 1 if locks or content keep some apart.
   */
  unsigned groups;
};

/**
 * How to place doors.
 */
struct drunkard_door_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * The chance that a doorway gets a door.
   * From 0 to 1. Default 1.0.
   */
  double door_share;
};

/**
 * A room. Doors and links name it by its place in the list of rooms.
 */
struct drunkard_room {
  /**
   * The box around its floor.
   */
  struct drunkard_rect bounds;
  /**
   * Which tiles of the box are floor.
   */
  unsigned shape;
  /**
   * True for a small scattered room that is there only because a corridor passes through. It has no links.
   */
  bool is_minor;
};

/**
 * Two joined rooms, or points, by their places in a list.
 */
struct drunkard_link {
  /**
   * The earlier in the list.
   */
  unsigned from;
  /**
   * The later.
   */
  unsigned to;
};

/**
 * A door, where a corridor or another room meets a room.
 */
struct drunkard_door {
  /**
   * Its tile.
   */
  struct drunkard_point at;
  /**
   * The room that it opens into.
   */
  unsigned room;
  /**
   * The room on its other side, or 4294967295 if that is a corridor.
   */
  unsigned other_room;
};

/**
 * A point of the plane, not tied to tiles.
 */
struct drunkard_vec2 {
  /**
   * Rightward.
   */
  double x;
  /**
   * Downward.
   */
  double y;
};

/**
 * A square of a world. Chunk (0, 0) has tile (0, 0) at its top left.
 */
struct drunkard_chunk {
  /**
   * The column of chunks.
   */
  int x;
  /**
   * The row of chunks.
   */
  int y;
};

/**
 * Where a tile is.
 */
struct drunkard_address {
  /**
   * The chunk that holds it.
   */
  struct drunkard_chunk chunk;
  /**
   * Its place in the chunk, from 0 to the chunk size - 1.
   */
  struct drunkard_point offset;
};

/**
 * All that defines a world. Its tiles depend on these and on their coordinates alone.
 */
struct drunkard_world_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * Default 0.
   */
  unsigned seed;
  /**
   * Default cave.
   */
  unsigned style;
  /**
   * A chunk's side, from 16 to 4096 tiles. All sizes from 48 up give the same tiles; those below need smaller
   * features. Default 64.
   */
  unsigned chunk_size;
  /**
   * The wall tile. Default 0.
   */
  unsigned wall;
  /**
   * The floor tile. Default 1.
   */
  unsigned floor;
  /**
   * The door tile, for the rooms style. Default 2.
   */
  unsigned door;
  /**
   * How large chambers and rooms are, from 0 to 1. Default 0.5.
   */
  double density;
};

/**
 * A tile of a world. Each coordinate is from -2^34 to 2^34 - 1.
 */
struct drunkard_world_point {
  /**
   * The column.
   */
  int64_t x;
  /**
   * The row.
   */
  int64_t y;
};

/**
 * Where a viewer is, and what it sees.
 */
struct drunkard_view_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * In tiles. Default (0, 0).
   */
  struct drunkard_vec2 position;
  /**
   * The direction that it faces, of any length but 0. Default (1, 0).
   */
  struct drunkard_vec2 facing;
  /**
   * The whole angle that it sees, from 0 to 360 degrees. Default 360.
   */
  double angle;
  /**
   * How far it sees, in tiles, up to 256 chunks. Default 128.
   */
  double distance;
  /**
   * How far around it chunks are needed whichever way it faces, in tiles, up to 256 chunks. Default 32.
   */
  double around;
};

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
 * Lists width x height tiles, row by row: the map's own, but with wall in place of furniture that blocks the way.
 * Make collision shapes of these. The handle's paths, distances, regions and surveys use them already.
 */
int drunkard_get_walking_tiles(struct drunkard *drunk, unsigned *tiles, size_t len, size_t *count);

/**
 * Lists the tiles that furniture blocks, in order, each as y * width + x. Most levels have none.
 */
int drunkard_get_blocked_tiles(struct drunkard *drunk, unsigned *places, size_t len, size_t *count);

/**
 * Makes the opened tiles exactly the walkable ones, row by row, and drops the marks, so that classic calls see a
 * map that you loaded or edited. Rooms, doors and stairs that are gone leave their lists.
 */
int drunkard_adopt_tiles(struct drunkard *drunk);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_generate_options_init(struct drunkard_generate_options *options, size_t size);

/**
 * Replaces all but the locked tiles with a finished level in a DRUNKARD_STYLE_, and the handle's rooms, links,
 * doors and stairs with its own. The map must be at least 8x8.
 * Locks can leave regions apart, or no place for stairs.
 *
 * Without locks, the level has a solid outer wall, one four-way region, and floor in each third of any side of 48
 * or more. With the default options, 20 to 65% of a map of 48x48 or more is open.
 */
int drunkard_generate(struct drunkard *drunk, unsigned style, const struct drunkard_generate_options *options);

/**
 * The number of styles. They are numbered from 0.
 */
unsigned drunkard_style_count(void);

/**
 * A style's name, as static text; NULL if there is no such style.
 */
const char *drunkard_style_name(unsigned style);

/**
 * Looks a style up by its name.
 */
int drunkard_style_from_name(const char *name, unsigned *style);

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
 * tile after the first; with true diagonals, it is rounded.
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
 * Writes width x height distances: the cost of a cheapest path from the nearest source, or infinity if there is none
 * that costs at most `limit`. Pass infinity, or HUGE_VAL, for no limit. A source that cannot be entered reaches nothing.
 */
int drunkard_weighted_distance_map(struct drunkard *drunk,
                                   const struct drunkard_path_options *options,
                                   const struct drunkard_point *sources,
                                   size_t source_count,
                                   double limit,
                                   double *distances,
                                   size_t len);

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
 * Finds two tiles of plain floor, not beside a door, at least half the longest walk between such tiles apart, and
 * writes nothing. It takes one draw, to say which is the way up.
 * A stair that the map already has, locked or one of up to eight of its kind, is kept as that end.
 */
int drunkard_find_stairs(struct drunkard *drunk, const struct drunkard_stairs_options *options, struct drunkard_stairs *stairs);

/**
 * Writes the palette's stairs where drunkard_find_stairs says, never on locked tiles. Stairs that this handle
 * wrote before give way to the tiles that they covered.
 */
int drunkard_place_stairs(struct drunkard *drunk, const struct drunkard_stairs_options *options, struct drunkard_stairs *stairs);

/**
 * Reads the stairs that this handle last placed, or returns DRUNKARD_ERROR_NO_STAIRS unless both are there.
 */
int drunkard_get_stairs(const struct drunkard *drunk, struct drunkard_stairs *stairs);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_spawn_options_init(struct drunkard_spawn_options *options, size_t size);

/**
 * Picks `len` random tiles of plain floor with no thing on it, spaced apart. `count` is lower only if every other such
 * tile is too near one of them.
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

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_cave_options_init(struct drunkard_cave_options *options, size_t size);

/**
 * Carves a cave that grows from the area's floor, or from its centre if it has none; `opened` is how many tiles it
 * opened. All new floor is joined to that, unless locks, content or mirroring around uneven floor cut it off.
 */
int drunkard_carve_cave(struct drunkard *drunk, const struct drunkard_cave_options *options, unsigned *opened);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_walker_options_init(struct drunkard_walker_options *options, size_t size);

/**
 * Walks in straight runs, opening each tile. It turns at random, after its longest run, and when the area's edge or
 * a locked wall blocks it. `history` gets the start and each tile stepped on, as far as `len` allows; it may be
 * NULL with 0.
 */
int drunkard_carve_walker(struct drunkard *drunk, const struct drunkard_walker_options *options, struct drunkard_point *history, size_t len, struct drunkard_walker_report *report);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_noise_options_init(struct drunkard_noise_options *options, size_t size);

/**
 * Opens or closes each tile of plain rock or floor at random.
 */
int drunkard_fill_noise(struct drunkard *drunk, const struct drunkard_noise_options *options);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_smooth_options_init(struct drunkard_smooth_options *options, size_t size);

/**
 * Runs a cellular automaton on the tiles. Beyond the map is wall. Only plain rock and floor change.
 * The result need not be connected.
 */
int drunkard_smooth(struct drunkard *drunk, const struct drunkard_smooth_options *options);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_maze_options_init(struct drunkard_maze_options *options, size_t size);

/**
 * Fills the area's solid rock with a maze: by default a perfect one. It keeps a wall between itself and existing
 * floor, so it can fill the space between rooms; drunkard_connect then joins them. `mazes` is the number of
 * separate mazes.
 */
int drunkard_carve_maze(struct drunkard *drunk, const struct drunkard_maze_options *options, unsigned *mazes);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_place_options_init(struct drunkard_place_options *options, size_t size);

/**
 * Carves rooms that keep clear of each other, of existing floor and of locks, and adds them to the handle's list;
 * `placed` is how many fitted. They are not joined: see drunkard_link_rooms.
 */
int drunkard_place_rooms(struct drunkard *drunk, const struct drunkard_place_options *options, unsigned *placed);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_scatter_options_init(struct drunkard_scatter_options *options, size_t size);

/**
 * Drops rooms in an ellipse and pushes them clear of each other, of existing floor and of locks; any pushed out of
 * the area are lost. Carves the larger ones and adds them to the handle's list; `placed` is how many those are.
 * drunkard_link_rooms then joins them, and brings back the small ones that its corridors cross.
 */
int drunkard_scatter_rooms(struct drunkard *drunk, const struct drunkard_scatter_options *options, unsigned *placed);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_bsp_options_init(struct drunkard_bsp_options *options, size_t size);

/**
 * Carves BSP rooms, and adds them and their links to the handle's lists; `placed` is how many there are. They are
 * connected, unless locks or content took a room or cut a corridor.
 */
int drunkard_carve_bsp(struct drunkard *drunk, const struct drunkard_bsp_options *options, unsigned *placed);

/**
 * Adds a room of your own, with a DRUNKARD_ROOM_SHAPE_, to the handle's list at `index`, and turns its unwalkable
 * tiles into floor.
 */
int drunkard_add_room(struct drunkard *drunk, struct drunkard_rect bounds, unsigned shape, unsigned *index);

/**
 * Forgets the rooms, links, doors and stairs. The tiles stay.
 */
int drunkard_clear_rooms(struct drunkard *drunk);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_link_options_init(struct drunkard_link_options *options, size_t size);

/**
 * Digs corridors along the spanning tree of the rooms' centres, and some loops. Earlier links count until they are cut,
 * so rooms can be added and linked in stages. drunkard_place_doors adds the doors.
 */
int drunkard_link_rooms(struct drunkard *drunk, const struct drunkard_link_options *options, struct drunkard_link_report *report);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_door_options_init(struct drunkard_door_options *options, size_t size);

/**
 * Puts doors where a tunnel enters one of the rooms: on floor with wall on two opposite sides and walkable tiles on
 * the other two, and never next to another door. Doors that this handle placed before are chosen afresh.
 */
int drunkard_place_doors(struct drunkard *drunk, const struct drunkard_door_options *options, unsigned *placed);

/**
 * Lists the rooms, in the order that they were made.
 */
int drunkard_get_rooms(const struct drunkard *drunk, struct drunkard_room *rooms, size_t len, size_t *count);

/**
 * Lists the pairs of rooms that corridors were dug between.
 */
int drunkard_get_links(const struct drunkard *drunk, struct drunkard_link *links, size_t len, size_t *count);

/**
 * Lists the doors, row by row.
 */
int drunkard_get_doors(const struct drunkard *drunk, struct drunkard_door *doors, size_t len, size_t *count);

/**
 * Picks a uniformly random point of the circle around the origin.
 */
int drunkard_point_in_circle(struct drunkard *drunk, double radius, struct drunkard_vec2 *point);

/**
 * Picks a uniformly random point of the ellipse around the origin.
 */
int drunkard_point_in_ellipse(struct drunkard *drunk, double radius_x, double radius_y, struct drunkard_vec2 *point);

/**
 * Lists the Euclidean minimum spanning tree of any points, shortest link first: one link fewer than there are
 * points. Duplicate and collinear points are fine. Lengths are compared to 12 digits of the points' extent.
 */
int drunkard_spanning_tree(const struct drunkard_vec2 *points, size_t point_count, struct drunkard_link *links, size_t len, size_t *count);

/**
 * Finds the chunk that holds a tile, and the tile's place in it. `chunk_size` is from 16 to 4096.
 */
int drunkard_tile_address(unsigned chunk_size, int64_t x, int64_t y, struct drunkard_address *address);

/**
 * As drunkard_tile_address, for the tile that holds a position: tile 0 spans from 0 up to 1.
 */
int drunkard_position_address(unsigned chunk_size, double x, double y, struct drunkard_address *address);

/**
 * One integer that no other chunk has.
 */
uint64_t drunkard_chunk_key(int chunk_x, int chunk_y);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_world_options_init(struct drunkard_world_options *options, size_t size);

/**
 * Writes a chunk's chunk_size x chunk_size tiles, row by row. It needs no handle and no memory, so any thread may
 * call it at any time.
 */
int drunkard_world_chunk(const struct drunkard_world_options *world, int chunk_x, int chunk_y, unsigned *tiles, size_t len);

/**
 * Writes the width x height tiles from (x, y) on, row by row: the same as their chunks laid side by side.
 */
int drunkard_world_rect(const struct drunkard_world_options *world, int64_t x, int64_t y, unsigned width, unsigned height, unsigned *tiles, size_t len);

/**
 * Finds the nearest floor tile that is joined to the rest of the world. Away from its limits, that is one of the
 * 64x64 tiles around (x, y).
 */
int drunkard_world_spawn(const struct drunkard_world_options *world, int64_t x, int64_t y, struct drunkard_world_point *spawn);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_view_options_init(struct drunkard_view_options *options, size_t size);

/**
 * Lists the chunks that are in view or just around the viewer, however slightly, nearest first.
 */
int drunkard_chunks_in_view(unsigned chunk_size, const struct drunkard_view_options *view, struct drunkard_chunk *chunks, size_t len, size_t *count);

/**
 * Makes a tracker, which remembers the chunks that a game has loaded. Free it with drunkard_tracker_destroy.
 */
int drunkard_tracker_create(unsigned chunk_size, struct drunkard_tracker **tracker);

/**
 * Frees a tracker. NULL is allowed.
 */
void drunkard_tracker_destroy(struct drunkard_tracker *tracker);

/**
 * Fills `load` with the nearest chunks that are needed and not loaded, and `drop` with loaded ones that are not
 * needed. Their lengths are the frame's budget; the rest wait for the next call.
 *
 * A chunk is dropped only once it is a whole chunk beyond the view's reach, whichever way the viewer faces. So
 * neither pacing across an edge nor turning round loads anything twice.
 */
int drunkard_tracker_update(struct drunkard_tracker *tracker,
                            const struct drunkard_view_options *view,
                            struct drunkard_chunk *load,
                            size_t load_len,
                            size_t *load_count,
                            struct drunkard_chunk *drop,
                            size_t drop_len,
                            size_t *drop_count);

#ifdef __cplusplus
}
#endif

#endif /* DRUNKARD_LEVELS_H */
