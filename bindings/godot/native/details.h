/* Things, notes, rooms and doors, from the library's plain values. New fields pass through with no change here. */

#ifndef DETAILS_H
#define DETAILS_H

#include "values.h"

/* Texts become Strings, lists become Arrays, and records become Dictionaries with the same keys. */
Variant of_plain_value(const struct drunkard_value *value);

/* The same, but in Godot's terms outside a record's "props". Texts are StringNames, and a record of just x and y is a
 * Vector2i. Any other record that has those two also gets a "cell", or a "rect" if it has a width and a height. */
Variant of_described(const struct drunkard_value *value);

#endif
