/* DrunkardNative, the class under the add-on's scripts. A method that fails returns its message, as a String. */

#ifndef NATIVE_H
#define NATIVE_H

#include "values.h"

/* An object owns one of these. Only a tracker and edits change, so threads may share the others. */
typedef struct {
    struct drunkard_recipe *recipe;
    struct drunkard *level;
    /* What `level` points into. Scripts get copies, so they cannot move it. */
    Variant level_tiles;
    struct drunkard_tracker *tracker;
    struct drunkard_skin *skin;
    struct drunkard_edits *edits;
} Native;

typedef struct {
    const char *name;
    Variant (*function)(Native *self, Arguments arguments);
    bool is_static;
    /* Up to the first TYPE_NIL. */
    Type parameters[9];
} Method;

/* Each ends with a row that has no name. */
extern const Method RECIPE_METHODS[], LEVEL_METHODS[], GRID_METHODS[], WORLD_METHODS[];
extern const Method SKIN_METHODS[], CELL_METHODS[], SAVING_METHODS[];

enum { MOST_TILE_KINDS = 256 };

/* A new object, which takes the contents over. */
Variant of_native(Native contents);
/* What an object owns. Any object that is not one of ours owns nothing. */
const Native *to_native(const Variant *object);

static inline Variant failure(int status)
{
    return of_text(drunkard_status_message(status));
}

/* The result, unless the status is a failure. */
static inline Variant outcome(int status, Variant result)
{
    if (status == DRUNKARD_OK)
        return result;
    release(result);
    return failure(status);
}

/* The number of tiles, or 0 if there can be no such map. It is asked before any memory is taken for one. */
static inline size_t area_of(Vector2i size)
{
    int64_t area = (int64_t)size.x * size.y;
    return size.x > 0 && size.y > 0 && area <= 1 << 30 ? (size_t)area : 0;
}

#define BAD_SIZE "a size must be at least 1x1, and at most 2^30 tiles"

/* For an enum or a count. What does not fit becomes a value that the library refuses. */
static inline unsigned to_unsigned(const Variant *value)
{
    int64_t number = to_int(value);
    return number < 0 || number > UINT32_MAX ? UINT32_MAX : (unsigned)number;
}

#endif
