/* Generated from the Rust source by scripts/headers. BSD-3-Clause. */

#ifndef DRUNKARD_SKINS_H
#define DRUNKARD_SKINS_H

#include "drunkard_recipes.h"

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Skins, which say which of a game's pictures draw which tiles. docs/reference/skins.md has the language.
 *
 * Statuses and errors are as in drunkard_recipes.h. Any number of threads may use a skin at once.
 */

/**
 * Layers of pictures. It needs neither the skin nor the tiles.
 */
struct drunkard_painting;

/**
 * Says which of a game's pictures draw which tiles. One skin serves any recipe, and threads may share it.
 *
 * ```
 * use drunkard::{Drunkard, PaintOptions, Recipe, Skin};
 *
 * let skin = Skin::parse(r#"
 *     [[layer]]
 *     name = "ground"
 *     paint = [{ tiles = "wall", template = "blob47" }, { pictures = [47, 48] }]
 * "#)?;
 * let recipe = Recipe::built_in("dungeon")?;
 * let mut level = Drunkard::new(80, 50)?;
 * level.run(&recipe, 7)?;
 *
 * let layers = skin.for_recipe(&recipe)?.paint(level.view(), &PaintOptions::default())?;
 * assert!(layers[0].pictures.iter().all(|picture| (0..49).contains(picture)));
 * # Ok::<(), drunkard::RecipeError>(())
 * ```
 */
struct drunkard_skin;

/**
 * What a game needs to know of a skin.
 */
struct drunkard_skin_facts {
  /**
   * Of a cell, in pixels.
   */
  unsigned tile_width;
  /**
   * Of a cell, in pixels.
   */
  unsigned tile_height;
  /**
   * How far away a tile can be, and still change a cell's pictures. It is at least 1.
   */
  unsigned margin;
  /**
   * Whether its cells are diamonds.
   */
  bool isometric;
};

/**
 * Where to find a picture.
 */
struct drunkard_picture_source {
  /**
   * Its sheet's image, in UTF-8. It lasts until the skin is destroyed.
   */
  const char *image;
  /**
   * In pixels of that image.
   */
  struct drunkard_rect rect;
};

/**
 * What the tiles are called, and where they are.
 */
struct drunkard_paint_options {
  /**
   * Set by the _init function.
   */
  uint64_t size;
  /**
   * The place in the world of cell (0, 0), by which pictures are picked. Default (0, 0).
   */
  struct drunkard_world_point origin;
  /**
   * Another seed picks other pictures, wherever there is a choice. Default 0.
   */
  uint64_t seed;
  /**
   * As drunkard_recipe_tiles lists them. Only their names, their values and `walkable` are read. Default NULL, for
   * the standard tiles, in which 0 is wall and 1 is floor.
   */
  const struct drunkard_tile_kind *kinds;
  /**
   * The length of `kinds`. Default 0.
   */
  size_t kind_count;
  /**
   * If it is not NULL, only the cells are painted that could be different now that these have changed. Default NULL.
   */
  const struct drunkard_rect *changed;
  /**
   * What lies beyond the tiles. For a piece of a world, choose margin, and give the skin's margin of extra tiles on
   * every side. Cell (0, 0) is then the first inside them. Default solid, which is each paint's `outside`.
   */
  unsigned beyond;
};

/**
 * How one picture is drawn, beyond what its layer says.
 */
struct drunkard_nudge {
  /**
   * Pixels to the right.
   */
  int16_t x;
  /**
   * Pixels down.
   */
  int16_t y;
  /**
   * From 0, which is invisible, to 255.
   */
  uint8_t opacity;
};

/**
 * A grid of pictures. Where a skin's layer has several in one cell, it gives several of these.
 */
struct drunkard_painted_layer {
  /**
   * That of the skin's layer, in UTF-8.
   */
  const char *name;
  /**
   * For each cell, row by row, a picture's number, or -1 for none.
   */
  const int *pictures;
  /**
   * For each cell: 1 swaps left and right, 2 swaps top and bottom, and 4 swaps rows and columns before either.
   */
  const uint8_t *flips;
  /**
   * For each cell; or NULL if the skin's layer nudges no picture.
   */
  const struct drunkard_nudge *nudges;
  /**
   * From 0, which is invisible, to 1.
   */
  double opacity;
  /**
   * Its cells.
   */
  struct drunkard_rect cells;
  /**
   * How far to move it, in pixels. On the dual grid, that includes half a cell.
   */
  struct drunkard_point offset;
  /**
   * The place of its layer in the skin.
   */
  unsigned index_in_skin;
  /**
   * How many grids of the same layer lie under this one.
   */
  unsigned height_in_stack;
  /**
   * Whether it is on the dual grid, so that each cell is centred on a tile's first corner.
   */
  bool on_corners;
  /**
   * Whether a terrain lacked a picture that some cell needs, so that the closest was used.
   */
  bool has_near_misses;
};

/**
 * Reads and checks `len` bytes of TOML, which need not end with a NUL. Free the skin with drunkard_skin_destroy.
 */
int drunkard_skin_parse(const char *text, size_t len, struct drunkard_skin **skin, struct drunkard_recipe_error *error);

/**
 * Frees a skin. NULL is allowed. Its paintings do not need it.
 */
void drunkard_skin_destroy(struct drunkard_skin *skin);

/**
 * Reads the size and the shape of its cells, and its margin.
 */
int drunkard_skin_get_facts(const struct drunkard_skin *skin, struct drunkard_skin_facts *facts);

/**
 * Finds a picture among the skin's sheets, or fails with DRUNKARD_ERROR_NO_PICTURE.
 */
int drunkard_skin_locate(const struct drunkard_skin *skin, unsigned picture, struct drunkard_picture_source *source);

/**
 * Finds the picture for a kind of thing, or fails with DRUNKARD_ERROR_NO_PICTURE.
 */
int drunkard_skin_thing_picture(const struct drunkard_skin *skin, const char *kind, unsigned *picture);

/**
 * Fills the options with their defaults. Pass `sizeof options` as `size`.
 */
int drunkard_paint_options_init(struct drunkard_paint_options *options, size_t size);

/**
 * Chooses the pictures for width x height tiles. Free the painting with drunkard_painting_destroy.
 */
int drunkard_paint(const struct drunkard_skin *skin, const unsigned *tiles, unsigned width, unsigned height, const struct drunkard_paint_options *options, struct drunkard_painting **painting);

/**
 * Gives a painting's `count` layers, from the bottom up. They last until it is destroyed. NULL gives NULL and 0.
 */
const struct drunkard_painted_layer *drunkard_painting_layers(const struct drunkard_painting *painting, size_t *count);

/**
 * Frees a painting. NULL is allowed.
 */
void drunkard_painting_destroy(struct drunkard_painting *painting);

#ifdef __cplusplus
}
#endif

#endif /* DRUNKARD_SKINS_H */
