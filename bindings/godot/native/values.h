/* Godot's values from C's, and back. A function that is passed a Variant itself, not a pointer, takes it over. */

#ifndef VALUES_H
#define VALUES_H

#include <drunkard_skins.h>

#include "engine.h"

/* The keys of our dictionaries and the methods that we call. Looking a name up costs more than using it. */
#define WORDS(X) \
    X(all_doors) X(all_rooms) X(append) X(biomes) X(blocked) X(cell) X(cells) X(chunk_size) X(color) X(distance) \
    X(down) X(drop) X(height_in_stack) X(holes) X(image) X(index_in_skin) X(is_isometric) X(is_minor) X(is_world) \
    X(landmarks) X(load) X(looks) X(margin) X(name) X(offset) X(opacity) X(outline) X(rect) X(resize) X(room_map) \
    X(rooms) X(shape) X(size) X(spacing) X(symbol) X(text) X(things) X(tiles) X(up) X(value) X(walkable)

#define DECLARE(word) WORD_##word,
typedef enum { WORDS(DECLARE) WORD_COUNT } Word;
#undef DECLARE

void values_start(void);
void values_stop(void);

StringName intern(const char *text);
void release_name(StringName *name);
void release(Variant value);

Variant wrap(Type type, const void *value);
Variant of_bool(bool value);
Variant of_int(int64_t value);
Variant of_float(double value);
Variant of_text(const char *utf8);
Variant of_name(const char *utf8);
Variant of_cell(int32_t x, int32_t y);
Variant of_rect(struct drunkard_rect rect);
Variant empty(Type type);
/* A packed array that shares its memory with the original until either is written to. */
Variant copy_of_ints(const Variant *ints);

void append(Variant *array, Variant item);
void put(Variant *dictionary, Word key, Variant value);
/* For a key that is not one of the words. */
void put_named(Variant *dictionary, const char *key, Variant value);

/* These give a packed array its length, above 0, and return its items; or NULL if memory runs out. */
unsigned *make_ints(Variant *ints, size_t count);
uint8_t *make_bytes(Variant *bytes, size_t count);

/* These trust the type, which extension.c has checked. */
int64_t to_int(const Variant *value);
double to_float(const Variant *value);
Vector2i to_cell(const Variant *value);
Rect2i to_rect(const Variant *value);
void *to_object(const Variant *value);
/* UTF-8 for the caller to free, or NULL if memory runs out. */
char *to_text(const Variant *value);
/* A PackedStringArray's items in UTF-8, with NULL after the last, for free_texts; or NULL if memory runs out. */
char **to_texts(const Variant *strings, size_t *count);
void free_texts(char **texts);
/* An empty array gives NULL. */
const unsigned *to_ints(const Variant *ints, size_t *count);
const uint8_t *to_bytes(const Variant *bytes, size_t *count);

#endif
