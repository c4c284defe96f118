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
  /** a world's style must be cave (0) or rooms (1) */
  DRUNKARD_ERROR_WORLD_STYLE = 100,
  /** chunk_size must be from 8 to 4096 */
  DRUNKARD_ERROR_CHUNK_SIZE = 101,
  /** a position, and all of a chunk or rectangle, must be finite and within 2^40 tiles of the origin */
  DRUNKARD_ERROR_WORLD_RANGE = 102,
  /** a world's density must be from 0 to 1 */
  DRUNKARD_ERROR_WORLD_DENSITY = 103,
  /** a world's wall tile must differ from its floor and door tiles */
  DRUNKARD_ERROR_WORLD_TILES = 104,
  /** a view's facing must be finite */
  DRUNKARD_ERROR_VIEW_FACING = 105,
  /** a view's angle must be from 0 to 360 degrees */
  DRUNKARD_ERROR_VIEW_ANGLE = 106,
  /** a view's distances must be from 0 to 256 chunks */
  DRUNKARD_ERROR_VIEW_DISTANCE = 107,
  /** a chunk has a key only while its x and y fit in 32 signed bits */
  DRUNKARD_ERROR_CHUNK_KEY = 108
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
  DRUNKARD_GENERATOR_XORSHIFT = 1,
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

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* DRUNKARD_LEVELS_H */
