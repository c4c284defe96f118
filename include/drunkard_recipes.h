/* Generated from the Rust source by scripts/headers. BSD-3-Clause. */

#ifndef DRUNKARD_RECIPES_H
#define DRUNKARD_RECIPES_H

#include "drunkard_levels.h"

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Recipes: the design of a level or an endless world, as TOML. docs/reference/recipes.md has the language.
 *
 * A binding needs only this header, drunkard_create and drunkard_destroy, and drunkard_get_rooms, _get_links,
 * _get_doors and _get_stairs. None of them passes a struct by value, and only a cancel token's poll function calls back.
 *
 * - Statuses and lists are as in drunkard_levels.h. `error` may be NULL; otherwise it says what went wrong, and where.
 * - Any number of threads may use a recipe at once, each with its own handle, so long as none is changing it.
 */

/**
 * A set of pictures. In each, they are in order of their masks of solid neighbours, whose bits run clockwise: north 1,
 * north-east 2, east 4, south-east 8, south 16, south-west 32, west 64 and north-west 128.
 */
enum drunkard_autotile {
  /**
   * 16 pictures, by a solid tile's four sides. The index is north 1 + east 2 + south 4 + west 8.
   */
  DRUNKARD_AUTOTILE_EDGE16 = 0,
  /**
   * 47 pictures, by a solid tile's sides, and each corner that is between two solid sides.
   */
  DRUNKARD_AUTOTILE_BLOB47 = 1,
  /**
   * 16 pictures, each centred on a corner of the grid, so there is one more column and one more row. The index is
   * north-east 1 + south-east 2 + south-west 4 + north-west 8.
   */
  DRUNKARD_AUTOTILE_DUAL = 2
};

/**
 * What lies beyond the edge of the tiles.
 */
enum drunkard_beyond {
  /**
   * Solid tiles, so that a level's outer wall has no rim.
   */
  DRUNKARD_BEYOND_SOLID = 0,
  /**
   * Open tiles.
   */
  DRUNKARD_BEYOND_OPEN = 1,
  /**
   * More of the nearest tile.
   */
  DRUNKARD_BEYOND_NEAREST = 2,
  /**
   * The outermost tiles are only there to say. Results leave them out, and count from the first tile inside them.
   */
  DRUNKARD_BEYOND_MARGIN = 3
};

/**
 * A part of a level's details. Each is a list.
 */
enum drunkard_part {
  /**
   * A record for each thing, in order.
   */
  DRUNKARD_PART_THINGS = 0,
  /**
   * A text for each stage that placed fewer than its count.
   */
  DRUNKARD_PART_NOTES = 1,
  /**
   * A record for each room, whatever made it. Those of drunkard_get_rooms come first.
   */
  DRUNKARD_PART_ROOMS = 2,
  /**
   * A record for each door tile, row by row.
   */
  DRUNKARD_PART_DOORS = 3
};

/**
 * What a value is.
 */
enum drunkard_value_type {
  /**
   * True or false: its number is 1 or 0.
   */
  DRUNKARD_VALUE_TYPE_FLAG = 0,
  /**
   * A whole number, which a double holds exactly.
   */
  DRUNKARD_VALUE_TYPE_WHOLE = 1,
  /**
   * Any other number.
   */
  DRUNKARD_VALUE_TYPE_REAL = 2,
  /**
   * Text.
   */
  DRUNKARD_VALUE_TYPE_TEXT = 3,
  /**
   * Items in order.
   */
  DRUNKARD_VALUE_TYPE_LIST = 4,
  /**
   * Items that each have a key.
   */
  DRUNKARD_VALUE_TYPE_RECORD = 5,
  /**
   * Only for a setting: its text is read as drunkard_recipe_set reads one.
   */
  DRUNKARD_VALUE_TYPE_TOML = 6
};

/**
 * Stops the runs that are given it, once it is cancelled. Any number of threads and runs may share one.
 */
struct drunkard_cancel_token;

/**
 * The tiles that a player has changed and the things that they have taken, on every floor of a world. It prints as
 * text for a save file.
 *
 * ```
 * use drunkard::{Edits, Recipe, RecipeWorld, WorldLayers, WorldPoint};
 *
 * let (recipe, hole) = (Recipe::built_in("underworld")?, WorldPoint::new(-5, 9));
 * let mut edits = Edits::default();
 * edits.set_tile(&recipe, hole, recipe.tile("rubble").unwrap())?;
 * let saved = edits.to_string();
 *
 * let (edits, mut tile) = (Edits::load(&saved)?, [0]);
 * let world = RecipeWorld::new(&recipe, 7)?.with_edits(&edits);
 * world.write_rect(hole, 1, 1, WorldLayers { tiles: Some(&mut tile), ..Default::default() })?;
 * assert_eq!(Some(tile[0]), recipe.tile("rubble"));
 * # Ok::<(), drunkard::RecipeError>(())
 * ```
 */
struct drunkard_edits;

/**
 * All that a level holds beyond its tiles. It is a copy, so it does not follow later changes, and may outlive its
 * handle. Each part is worked out when it is first read, so use it from one thread at a time.
 */
struct drunkard_details;

/**
 * The things of a chunk or a rectangle. It does not need the recipe.
 */
struct drunkard_world_things;

/**
 * A level's design. With a size and a seed it gives one level, the same in every language and every later release.
 * Threads may share one.
 */
struct drunkard_recipe;

/**
 * A level's structure, by four-way steps. It is a copy, so it does not follow later changes.
 */
struct drunkard_survey;

/**
 * A property, some part of a level, or a setting. One that the library gives lasts as long as what it was read from.
 * Later releases may give a record more items, so look for one by its key.
 */
struct drunkard_value {
  /**
   * Its name in its record, in UTF-8; NULL if it is not in a record.
   */
  const char *key;
  /**
   * Its text, in UTF-8; NULL if it is not text.
   */
  const char *text;
  /**
   * The `count` items of a list or a record.
   */
  const struct drunkard_value *items;
  /**
   * Its number; 0 if it is not a number or a flag.
   */
  double number;
  /**
   * The number of its items.
   */
  unsigned count;
  /**
   * One of enum drunkard_value_type.
   */
  unsigned value_type;
};

/**
 * What went wrong with a recipe.
 */
struct drunkard_recipe_error {
  /**
   * The recipe's line, from 1; 0 if the fault is not in its text.
   */
  unsigned line;
  /**
   * The column, in characters from 1; 0 if the fault is not in its text.
   */
  unsigned column;
  /**
   * One line of UTF-8, with the place, that ends with a NUL. It is empty after a success.
   */
  char message[1016];
};

/**
 * What one tile value means.
 */
struct drunkard_tile_kind {
  /**
   * Its name in the recipe, in UTF-8. It lasts until the recipe is changed or destroyed.
   */
  const char *name;
  /**
   * What is written to the map.
   */
  unsigned value;
  /**
   * How it looks in text, as a Unicode code point.
   */
  unsigned symbol;
  /**
   * 0xRRGGBB.
   */
  unsigned colour;
  /**
   * Whether its value is at or above the open threshold.
   */
  bool walkable;
};

/**
 * Something that stands on a tile.
 */
struct drunkard_thing {
  /**
   * Counted from 1 in each level. A gate has its key's.
   */
  uint64_t id;
  /**
   * Its tile.
   */
  struct drunkard_point at;
  /**
   * What it is, as the recipe named it, in UTF-8. It lasts until the handle makes another level or is destroyed.
   */
  const char *kind;
};

/**
 * The name that a recipe gave a room.
 */
struct drunkard_room_name {
  /**
   * The room's place in the list of rooms.
   */
  unsigned room;
  /**
   * In UTF-8. It lasts until the room leaves that list, or the handle is destroyed.
   */
  const char *name;
};

/**
 * Which tiles are solid, for autotiles and collision shapes. docs/reference/scenes.md has the rules.
 */
struct drunkard_scene_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * Tiles below it are solid, unless `solid` is given. Default 1.
   */
  unsigned threshold;
  /**
   * What lies beyond the edge. Default solid.
   */
  unsigned beyond;
  /**
   * If it is not NULL, just these values are solid. Default NULL.
   */
  const unsigned *solid;
  /**
   * The length of `solid`. Default 0.
   */
  size_t solid_count;
};

/**
 * One closed line round solid tiles, or round a hole in them.
 */
struct drunkard_outline {
  /**
   * Where its corners start in the list of points.
   */
  unsigned first;
  /**
   * How many corners it has. The last joins the first, which is not repeated.
   */
  unsigned count;
  /**
   * Whether it is a hole in the last outline before it that is not one.
   */
  bool is_hole;
};

/**
 * A chamber, or a passage or network of them.
 */
struct drunkard_zone {
  /**
   * The box around it.
   */
  struct drunkard_rect bounds;
  /**
   * Its tile that is nearest to the middle of that box.
   */
  struct drunkard_point centre;
  /**
   * How many tiles it has.
   */
  unsigned size;
  /**
   * The steps from the main route to its nearest tile: 0 if that passes through, and 4294967295 if there is no way.
   */
  unsigned distance;
  /**
   * True for a room or a cavern, where a 3x3 square fits; false for a passage.
   */
  bool is_chamber;
  /**
   * True if it touches only one other zone.
   */
  bool is_dead_end;
};

/**
 * A tile that is the only way to some others.
 */
struct drunkard_chokepoint {
  /**
   * Its tile.
   */
  struct drunkard_point at;
  /**
   * How many tiles lie behind it, as seen from the up stairs; or with none, from the largest zone.
   */
  unsigned behind;
};

/**
 * How many of each flaw a level has. "Door" covers gates and secret doors.
 */
struct drunkard_flaws {
  /**
   * 2x2 squares that are walkable on just one diagonal.
   */
  unsigned diagonal_gaps;
  /**
   * Tiles with a door on two opposite sides.
   */
  unsigned double_doors;
  /**
   * Doors whose two sides are within 12 eight-way steps without a door.
   */
  unsigned bypassed_doors;
  /**
   * 1 if the stairs are within 12 tiles of each other on both axes.
   */
  unsigned near_stairs;
  /**
   * Stairs in the middle of a corridor, or where walling them up would split the floor.
   */
  unsigned stairs_in_the_way;
  /**
   * 1 if, starting with no key at the up stairs, some walkable tile cannot be reached; if the way down needs a gate
   * that has no key; or if stairs that were placed are gone.
   */
  unsigned unsolvable;
  /**
   * 1 if the way down, or a key for it, lies behind a secret door.
   */
  unsigned needs_a_secret;
  /**
   * Things on a wall, a door, the stairs or another thing. A gate stands on its own tile.
   */
  unsigned misplaced_things;
};

/**
 * Something that stands on a tile of a world.
 */
struct drunkard_world_thing {
  /**
   * Below 2^53, and the same whenever it is asked for. A gate has its key's.
   */
  uint64_t id;
  /**
   * Its tile.
   */
  struct drunkard_world_point at;
  /**
   * What it is, as the recipe named it, in UTF-8. It lasts until its list is destroyed.
   */
  const char *kind;
};

/**
 * Where a landmark or a stair is.
 */
struct drunkard_whereabouts {
  /**
   * Its middle tile.
   */
  struct drunkard_world_point at;
  /**
   * Its top left tile.
   */
  struct drunkard_world_point corner;
  /**
   * The number of its columns.
   */
  unsigned width;
  /**
   * The number of its rows.
   */
  unsigned height;
};

/**
 * Copies the details of a handle's level, whatever made it. Free them with drunkard_details_destroy.
 */
int drunkard_details_create(const struct drunkard *drunk, struct drunkard_details **details);

/**
 * Frees details, and all that was read from them. NULL is allowed.
 */
void drunkard_details_destroy(struct drunkard_details *details);

/**
 * Gives one of enum drunkard_part as a list. docs/reference/levels.md has the keys of its records.
 */
int drunkard_details_get(struct drunkard_details *details, unsigned part, const struct drunkard_value **list);

/**
 * As drunkard_details_get, but as JSON text that ends with a NUL.
 */
int drunkard_details_json(struct drunkard_details *details, unsigned part, const char **json);

/**
 * Lists each tile's room, row by row, as its place in the list of rooms plus one. Walls, corridors and doorways get 0.
 */
int drunkard_details_room_map(struct drunkard_details *details, unsigned *room_map, size_t len, size_t *count);

/**
 * Reads and checks `len` bytes of TOML, which need not end with a NUL. Free the recipe with drunkard_recipe_destroy.
 */
int drunkard_recipe_parse(const char *text, size_t len, struct drunkard_recipe **recipe, struct drunkard_recipe_error *error);

/**
 * As drunkard_recipe_parse, for one of the recipes that come with the library.
 */
int drunkard_recipe_built_in(const char *name, struct drunkard_recipe **recipe, struct drunkard_recipe_error *error);

/**
 * The name of a built-in recipe, counting from 0, as static text; NULL after the last.
 */
const char *drunkard_recipe_built_in_name(unsigned index);

/**
 * Makes a copy, with all that has been set, which can then be changed by itself.
 */
int drunkard_recipe_copy(const struct drunkard_recipe *recipe, struct drunkard_recipe **copy);

/**
 * Frees a recipe. NULL is allowed. Levels that it made do not need it.
 */
void drunkard_recipe_destroy(struct drunkard_recipe *recipe);

/**
 * The text that a recipe was read from, which lasts until it is changed or destroyed; NULL for NULL.
 */
const char *drunkard_recipe_text(const struct drunkard_recipe *recipe);

/**
 * Reads the size that the recipe suggests: by default, 80x50. It runs on a handle of any size.
 */
int drunkard_recipe_size(const struct drunkard_recipe *recipe, unsigned *width, unsigned *height);

/**
 * Lists what each tile value means, in order of value.
 */
int drunkard_recipe_tiles(const struct drunkard_recipe *recipe, struct drunkard_tile_kind *kinds, size_t len, size_t *count);

/**
 * Replaces all but the locked tiles with the recipe's level for a seed from 0 to 2^53 - 1. It sets the handle's lists,
 * threshold and palette, so that every other call works on the result, and seeds the handle for those calls. If it
 * fails, the handle and its tiles are as they were.
 */
int drunkard_run(struct drunkard *drunk, const struct drunkard_recipe *recipe, uint64_t seed, struct drunkard_recipe_error *error);

/**
 * As drunkard_run, but fails with DRUNKARD_ERROR_CANCELLED soon after the token is cancelled. The token may be NULL.
 */
int drunkard_run_cancellable(struct drunkard *drunk, const struct drunkard_recipe *recipe, uint64_t seed, const struct drunkard_cancel_token *token, struct drunkard_recipe_error *error);

/**
 * As drunkard_run, but leaves the level as it was after one of its stages, counting from 0 and counting each repeat.
 * `name` is that stage's, and lasts until the recipe is changed or destroyed. After the last stage, it is NULL and the
 * level is whole.
 */
int drunkard_run_until(struct drunkard *drunk, const struct drunkard_recipe *recipe, uint64_t seed, unsigned stage, const char **name, struct drunkard_recipe_error *error);

/**
 * As drunkard_run_until, with a token as in drunkard_run_cancellable.
 */
int drunkard_run_until_cancellable(struct drunkard *drunk,
                                   const struct drunkard_recipe *recipe,
                                   uint64_t seed,
                                   unsigned stage,
                                   const char **name,
                                   const struct drunkard_cancel_token *token,
                                   struct drunkard_recipe_error *error);

/**
 * Writes the tiles of a width x height level for each of `count` seeds, one after another, to `tiles`, which holds
 * `len` values. It needs no handle. It stops at the first seed that fails; `done` is how many came before that.
 */
int drunkard_run_many(const struct drunkard_recipe *recipe,
                      const uint64_t *seeds,
                      size_t count,
                      unsigned width,
                      unsigned height,
                      unsigned *tiles,
                      size_t len,
                      size_t *done,
                      struct drunkard_recipe_error *error);

/**
 * As drunkard_run_many, with a token as in drunkard_run_cancellable. The first `done` levels are whole, even if it is
 * cancelled.
 */
int drunkard_run_many_cancellable(const struct drunkard_recipe *recipe,
                                  const uint64_t *seeds,
                                  size_t count,
                                  unsigned width,
                                  unsigned height,
                                  unsigned *tiles,
                                  size_t len,
                                  size_t *done,
                                  const struct drunkard_cancel_token *token,
                                  struct drunkard_recipe_error *error);

/**
 * Lists the things that a recipe placed, in order.
 */
int drunkard_get_things(const struct drunkard *drunk, struct drunkard_thing *things, size_t len, size_t *count);

/**
 * Lists the rooms that have names, in order.
 */
int drunkard_get_room_names(const struct drunkard *drunk, struct drunkard_room_name *names, size_t len, size_t *count);

/**
 * Turns `len` bytes of any UTF-8 text into a seed, such as what a player has typed. For a whole number of any size, give
 * its decimal digits. One from 0 to 2^53 - 1 is its own seed.
 */
int drunkard_seed_from(const char *text, size_t len, uint64_t *seed);

/**
 * Starts a record of the tiles that a player changes and the things that they take, on every floor of a world. Free it
 * with drunkard_edits_destroy. Any number of threads may read it at once, so long as none is changing it.
 */
int drunkard_edits_create(struct drunkard_edits **edits);

/**
 * As drunkard_edits_create, from `len` bytes that drunkard_edits_save gave.
 */
int drunkard_edits_load(const char *text, size_t len, struct drunkard_edits **edits);

/**
 * Lists the bytes of some UTF-8 text for a save file. They do not end with a NUL.
 */
int drunkard_edits_save(const struct drunkard_edits *edits, char *text, size_t len, size_t *count);

/**
 * Frees edits. NULL is allowed.
 */
void drunkard_edits_destroy(struct drunkard_edits *edits);

/**
 * Changes the tile at (x, y), on the floor that a world's recipe is set to.
 */
int drunkard_edits_set_tile(struct drunkard_edits *edits, const struct drunkard_recipe *recipe, int64_t x, int64_t y, unsigned tile);

/**
 * Takes a thing out of the world.
 */
int drunkard_edits_take(struct drunkard_edits *edits, const char *kind, uint64_t id);

/**
 * Whether a thing has been taken; false for NULL.
 */
bool drunkard_edits_is_taken(const struct drunkard_edits *edits, const char *kind, uint64_t id);

/**
 * As drunkard_recipe_world_rect, with the changed tiles, and without the things that were taken. `edits` may be NULL.
 */
int drunkard_edits_world_rect(const struct drunkard_edits *edits,
                              const struct drunkard_recipe *recipe,
                              uint64_t seed,
                              int64_t x,
                              int64_t y,
                              unsigned width,
                              unsigned height,
                              unsigned *tiles,
                              unsigned *biomes,
                              size_t len,
                              struct drunkard_world_things **things);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_scene_options_init(struct drunkard_scene_options *options, size_t size);

/**
 * Lists each tile's index into a set of pictures, row by row, or 255 for a tile that is not solid. `set` is an
 * enum drunkard_autotile. There are width x height: one more each way for the dual grid, and two fewer with a margin.
 */
int drunkard_autotile_indices(const unsigned *tiles, unsigned width, unsigned height, const struct drunkard_scene_options *options, unsigned set, uint8_t *indices, size_t len, size_t *count);

/**
 * Lists the solid neighbours that each index of a set stands for. The bits run clockwise: north 1, north-east 2, east 4,
 * south-east 8, south 16, south-west 32, west 64 and north-west 128.
 */
int drunkard_autotile_masks(unsigned set, uint8_t *masks, size_t len, size_t *count);

/**
 * Lists the fewest rectangles that cover the solid tiles without overlapping. Asking for the length takes as long as
 * listing them, so guess a length first. To cover furniture too, give it the tiles of drunkard_get_walking_tiles.
 */
int drunkard_wall_rects(const unsigned *tiles, unsigned width, unsigned height, const struct drunkard_scene_options *options, struct drunkard_rect *rects, size_t len, size_t *count);

/**
 * Lists the closed outlines of the solid tiles, each outer one followed by its holes, and all their corners. With y
 * down, outer ones run clockwise and holes anticlockwise. Tiles that touch only at a corner are not joined there. Both
 * counts are given even if a buffer is too small.
 */
int drunkard_wall_outlines(const unsigned *tiles,
                           unsigned width,
                           unsigned height,
                           const struct drunkard_scene_options *options,
                           struct drunkard_outline *outlines,
                           size_t len,
                           size_t *count,
                           struct drunkard_point *points,
                           size_t points_len,
                           size_t *points_count);

/**
 * Replaces a value by one written in TOML. The key is a parameter ("depth"), a stage's option ("lakes.count"), or any
 * other of the recipe's ("size", "require.loops"). Two options that disagree are refused only by drunkard_run, so that
 * they can be set in either order.
 */
int drunkard_recipe_set(struct drunkard_recipe *recipe, const char *key, const char *value, struct drunkard_recipe_error *error);

/**
 * As drunkard_recipe_set, for a number.
 */
int drunkard_recipe_set_number(struct drunkard_recipe *recipe, const char *key, double number, struct drunkard_recipe_error *error);

/**
 * As drunkard_recipe_set, for `count` values that need no TOML. Each has a key, and may be a list or a record of more.
 * They are checked together, as a graph's rooms and its links must be. If any is refused, none is set.
 */
int drunkard_recipe_set_values(struct drunkard_recipe *recipe, const struct drunkard_value *settings, size_t count, struct drunkard_recipe_error *error);

/**
 * Surveys the handle's tiles as they are now. `recipe` is the one that made them, which says what a gate and a secret
 * door are, or NULL. Free the survey with drunkard_survey_destroy. docs/reference/surveys.md has the exact meanings.
 */
int drunkard_survey_create(const struct drunkard *drunk, const struct drunkard_recipe *recipe, struct drunkard_survey **survey);

/**
 * Frees a survey. NULL is allowed. It may outlive its handle and its recipe.
 */
void drunkard_survey_destroy(struct drunkard_survey *survey);

/**
 * Lists the zones: the chambers, then the passages.
 */
int drunkard_survey_zones(const struct drunkard_survey *survey, struct drunkard_zone *zones, size_t len, size_t *count);

/**
 * Lists width x height labels, row by row: a tile's place in the zones plus one, or 0 if it is not walkable.
 */
int drunkard_survey_zone_map(const struct drunkard_survey *survey, unsigned *labels, size_t len, size_t *count);

/**
 * Lists the pairs of zones that touch, by their places in the zones, in order.
 */
int drunkard_survey_links(const struct drunkard_survey *survey, struct drunkard_link *links, size_t len, size_t *count);

/**
 * Lists the chokepoints, row by row.
 */
int drunkard_survey_chokepoints(const struct drunkard_survey *survey, struct drunkard_chokepoint *chokepoints, size_t len, size_t *count);

/**
 * Lists the last tile of each blind passage, and the centre of each chamber with one way in, row by row.
 */
int drunkard_survey_dead_ends(const struct drunkard_survey *survey, struct drunkard_point *points, size_t len, size_t *count);

/**
 * Lists the tiles of a shortest walk from the up stairs to the down, with both; or none, if there is no such walk.
 */
int drunkard_survey_route(const struct drunkard_survey *survey, struct drunkard_point *points, size_t len, size_t *count);

/**
 * Reads the number of islands of 20 or more unwalkable tiles, which a player can walk round.
 */
int drunkard_survey_loops(const struct drunkard_survey *survey, unsigned *loops);

/**
 * Reads how many keys the way down cannot do without.
 */
int drunkard_survey_keys_needed(const struct drunkard_survey *survey, unsigned *keys);

/**
 * Reads how many of each flaw the level has.
 */
int drunkard_survey_flaws(const struct drunkard_survey *survey, struct drunkard_flaws *flaws);

/**
 * Makes a token for drunkard_run_cancellable and its like. Free it with drunkard_cancel_token_destroy.
 */
int drunkard_cancel_token_create(struct drunkard_cancel_token **token);

/**
 * Frees a token that no run is using. NULL is allowed.
 */
void drunkard_cancel_token_destroy(struct drunkard_cancel_token *token);

/**
 * Stops every run that has this token, and any that is given it later. It returns at once, and may be called from any
 * thread or from a signal handler. NULL is allowed.
 */
void drunkard_cancel(const struct drunkard_cancel_token *token);

/**
 * Lets a program with one thread stop a run, as on a key press or after a time limit. Each run with this token calls
 * `poll(user)` on its own thread, when it starts and then every few milliseconds. Returning true cancels the token.
 * The function must not use the run's handle or tiles. Set it while no run is using the token; NULL removes it.
 */
int drunkard_cancel_token_set_poll(struct drunkard_cancel_token *token, bool (*poll)(void *user), void *user);

/**
 * The item of a record that has this key. It is NULL if there is none, or if `record` is NULL, so calls can be nested.
 */
const struct drunkard_value *drunkard_value_get(const struct drunkard_value *record, const char *key);

/**
 * The name of a built-in world, for drunkard_recipe_built_in, counting from 0, as static text; NULL after the last.
 */
const char *drunkard_recipe_built_in_world_name(unsigned index);

/**
 * Whether a recipe designs an endless world, for the drunkard_recipe_world_ calls, and not a level; false for NULL.
 */
bool drunkard_recipe_is_world(const struct drunkard_recipe *recipe);

/**
 * The name of a world's biome, by its number, from 0; NULL after the last. It is UTF-8, and lasts until the recipe is
 * changed or destroyed.
 */
const char *drunkard_recipe_biome_name(const struct drunkard_recipe *recipe, unsigned index);

/**
 * As drunkard_recipe_biome_name, for its landmarks.
 */
const char *drunkard_recipe_landmark_name(const struct drunkard_recipe *recipe, unsigned index);

/**
 * Reads the side of a world's chunks, in tiles, which drunkard_tracker_create and drunkard_tile_address take.
 */
int drunkard_recipe_world_chunk_size(const struct drunkard_recipe *recipe, unsigned *chunk_size);

/**
 * Writes the width x height tiles from (x, y) on, for a seed from 0 to 2^53 - 1, on the floor that the recipe's
 * parameter "depth" names. It needs no handle, so any thread may ask for any part in any order.
 *
 * `tiles` and `biomes` each hold `len` values, and get one for each tile, row by row. `things` gets a new list, to free
 * with drunkard_world_things_destroy, or NULL on failure. Any of the three may be NULL. If memory runs out, the buffers
 * may be partly written.
 */
int drunkard_recipe_world_rect(const struct drunkard_recipe *recipe,
                               uint64_t seed,
                               int64_t x,
                               int64_t y,
                               unsigned width,
                               unsigned height,
                               unsigned *tiles,
                               unsigned *biomes,
                               size_t len,
                               struct drunkard_world_things **things);

/**
 * As drunkard_recipe_world_rect, for one chunk.
 */
int drunkard_recipe_world_chunk(const struct drunkard_recipe *recipe, uint64_t seed, int chunk_x, int chunk_y, unsigned *tiles, unsigned *biomes, size_t len, struct drunkard_world_things **things);

/**
 * Gives a list's `count` things, row by row. They last until it is destroyed. An empty or NULL list gives NULL and 0.
 */
const struct drunkard_world_thing *drunkard_world_things_get(const struct drunkard_world_things *things, size_t *count);

/**
 * Gives a list's things as records, with their properties, as drunkard_details_get does a level's. They last until it is
 * destroyed.
 */
int drunkard_world_things_values(struct drunkard_world_things *things, const struct drunkard_value **list);

/**
 * As drunkard_world_things_values, but as JSON text that ends with a NUL.
 */
int drunkard_world_things_json(struct drunkard_world_things *things, const char **json);

/**
 * Lists the tiles that furniture blocks in the rectangle that the things are of, in order, each as y * width + x from
 * its top left. A piece is among the things only if its top left tile is in the rectangle, but any piece counts here.
 */
int drunkard_world_things_blocked_tiles(const struct drunkard_world_things *things, unsigned *places, size_t len, size_t *count);

/**
 * Frees a list of things. NULL is allowed.
 */
void drunkard_world_things_destroy(struct drunkard_world_things *things);

/**
 * Finds the number of one tile's biome, without making any tiles.
 */
int drunkard_recipe_world_biome(const struct drunkard_recipe *recipe, uint64_t seed, int64_t x, int64_t y, unsigned *biome);

/**
 * Finds plain floor near (x, y), outside any landmark, from which a creature of the recipe's body can reach the rest of
 * the world.
 */
int drunkard_recipe_world_spawn(const struct drunkard_recipe *recipe, uint64_t seed, int64_t x, int64_t y, struct drunkard_world_point *spawn);

/**
 * Finds the landmark of this name that is nearest to (x, y) in a straight line, or with "stairs_up" or "stairs_down"
 * the nearest of those, without making any tiles. DRUNKARD_ERROR_NO_LANDMARK means that this floor has none, or none for
 * a very long way.
 */
int drunkard_recipe_world_nearest(const struct drunkard_recipe *recipe, uint64_t seed, const char *name, int64_t x, int64_t y, struct drunkard_whereabouts *nearest);

#ifdef __cplusplus
}
#endif

#endif /* DRUNKARD_RECIPES_H */
