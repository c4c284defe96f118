/* Generated from the Rust source by scripts/headers. BSD-3-Clause. */

#ifndef DRUNKARD_UTILS_H
#define DRUNKARD_UTILS_H

#include "drunkard.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Carves one round of a plan. */
typedef void drunkard_pattern_func(struct drunkard *, void *args);

/**
 * One node of a plan's list. To add your own, take it and its `args` from malloc and link it in at the head.
 */
struct drunkard_pattern {
  /**
   * The node added before this one, or NULL.
   */
  struct drunkard_pattern *prev;
  /**
   * Carves one round.
   */
  drunkard_pattern_func *pattern_func;
  /**
   * Passed to `pattern_func`.
   */
  void *args;
  /**
   * How often this node is chosen, relative to the others.
   */
  unsigned weight;
};

/**
 * Weighted patterns, and when to stop carving with them.
 */
struct drunkard_plans {
  /**
   * The newest node. Default NULL.
   */
  struct drunkard_pattern *patterns;
  /**
   * Stop once this share of the map is opened, from 0 to 1. Default 1.
   */
  double min_percent_open;
  /**
   * Stop after this many rounds. The default, UINT_MAX, also stops after 32 x area rounds without progress.
   */
  unsigned max_iterations;
  /**
   * Becomes the open threshold. Default 1.
   */
  unsigned first_open_tile;
  /**
   * Never read. Default 0.
   */
  unsigned default_wall_tile;
  /**
   * The tile of the first opened spot. Default 1.
   */
  unsigned default_floor_tile;
  /**
   * Never read: carving always turns the border on. Default false.
   */
  bool border;
};

/**
 * An empty plan with the defaults.
 */
struct drunkard_plans drunkard_make_plans(void);

/**
 * Passes each node and its `args` to free, and leaves the list empty.
 */
void drunkard_unmake_plans(struct drunkard_plans *plans);

/**
 * Adds a pattern that staggers from a random tile to the opened area. A higher `wavey` is straighter: 0 is an
 * unbiased walk. False, with the plan unchanged, when out of memory or if `wavey` is negative or NaN.
 */
bool drunkard_plans_add_cave(struct drunkard_plans *plans, unsigned weight, unsigned floor_tile, double wavey);

/**
 * Adds a pattern that carves the largest square room that fits at a random tile, reaching `minsize` to `maxsize`
 * tiles from its centre, and tunnels to the opened area. False, with the plan unchanged, when out of memory.
 */
bool drunkard_plans_add_room_and_corridor(struct drunkard_plans *plans, unsigned weight, unsigned floor_tile, unsigned minsize, unsigned maxsize);

/**
 * Sets the threshold, turns the border on for good, opens one tile, then calls patterns chosen by weight until the
 * plan is met. Does nothing if the list is empty.
 *
 * A pattern may edit the plan and call anything on the handle but drunkard_destroy. It may leave by longjmp, but
 * not by an exception.
 */
void drunkard_carve_plans(struct drunkard *drunk, struct drunkard_plans *plans);

#ifdef __cplusplus
}
#endif

#endif /* DRUNKARD_UTILS_H */
