@tool
class_name DrunkardEdits
extends RefCounted
## The tiles that a player has changed and the things they have taken, on all floors of a world.
##
## A [DrunkardWorldMap] keeps one, and [method DrunkardWorld.with_edits] takes one. Threads may
## share it, but change a map's only from the main thread.

## A cell of [param world]'s floor has a new tile.
signal tile_changed(world: DrunkardWorld, cell: Vector2i, value: int)
signal thing_taken(thing: Dictionary)

const Errors = preload("errors.gd")

var _native: DrunkardNative = Errors.checked(DrunkardNative.new_edits())
## The library lets no thread read them while another changes them.
var _mutex := Mutex.new()


## Reads what [method save] gave, in any language. On failure, it raises an error and returns null.
static func from_text(saved: String) -> DrunkardEdits:
	var edits := DrunkardEdits.new()
	edits._native = Errors.checked(DrunkardNative.load_edits(saved))
	return edits if edits._native else null


## Text for a save file, which every language and every later release can load.
func save() -> String:
	return Errors.checked(_in_turn(_native.save_edits), PackedByteArray()).get_string_from_utf8()


## Changes a cell of that world's floor to the tile with this name or value.
func set_tile(world: DrunkardWorld, cell: Vector2i, tile: Variant) -> void:
	var design := world._design
	var is_wanted := func(kind: Dictionary) -> bool:
		return str(tile) in [str(kind.value), kind.name]
	var place := design.tile_kinds.find_custom(is_wanted)
	if place < 0:
		Errors.report('the recipe has no tile "%s"' % str(tile))
		return
	var value: int = design.tile_kinds[place].value
	if Errors.checked(_in_turn(_native.edit_tile.bind(design.native, cell, value))):
		tile_changed.emit(world, cell, value)


## Takes a thing out of the world for good. A map frees its node.
func take(thing: Dictionary) -> void:
	if _ask_about(thing, _native.take):
		thing_taken.emit(thing)


func is_taken(thing: Dictionary) -> bool:
	return _ask_about(thing, _native.is_taken)


func _ask_about(thing: Dictionary, method: Callable) -> bool:
	if not (thing.has("kind") and thing.get("id") is int):
		Errors.report("a thing needs a kind, and an id that is an int")
		return false
	return Errors.checked(_in_turn(method.bind(str(thing.kind), thing.id)), false)


func _in_turn(action: Callable) -> Variant:
	_mutex.lock()
	var result: Variant = action.call()
	_mutex.unlock()
	return result
