@tool
extends RefCounted
## What each sort of art gives: a skin for the library, and Godot's tile for each of its pictures.

## As in skins.c.
enum Look { PICTURE, FLIPS, NUDGE_X, NUDGE_Y, OPACITY, FIELDS }

const Lattice = preload("../drawing/lattice.gd")

## The library's skin. It is null if there is an [member error].
var native: DrunkardNative
var error := ""
var warnings := PackedStringArray()
var tile_set: TileSet
## What [member tile_set] was copied from, if that would do with no collision and no navigation.
var uncut_tile_set: TileSet
## The names of the tiles that are in the way, but get only the pictures that every cell gets.
var unseen_tiles := []
var lattice: Lattice
## Whether it never changes, so that any thread and any number of layers may use it.
var is_shared := true
## For the eight bytes that name a tile in tile map data, its polygon on each navigation layer.
var navigation: Dictionary[int, Array] = {}
## For each of those, the layers that agents know it by.
var navigation_masks := PackedInt32Array()


## The art for one level or chunk.
func for_one_map() -> RefCounted:
	return self


## For a layer that the library painted: its [code]brushes[/code]; the [code]height[/code] of its
## highest picture, which is a cell's own for one that ends at the cell's top; its
## [code]position[/code]; and its [code]slot[/code], which sorts it. Slot 0 is the map itself.
func describe(_painted: Dictionary) -> Dictionary:
	return {}


## The skin's own picture for a kind of thing, or null.
func texture_of_thing(_kind: StringName) -> Texture2D:
	return null
