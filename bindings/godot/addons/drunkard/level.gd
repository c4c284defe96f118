@tool
class_name DrunkardLevel
extends DrunkardGrid
## What [method DrunkardRecipe.generate] made. Each list is built when it is first read.

## Each has a [code]kind[/code], an [code]id[/code] and a [code]cell[/code].
## A gate has its key's id.
var things: Array[Dictionary]:
	get:
		return _list(&"things", [] as Array[Dictionary])
## Each has a [code]rect, name, shape[/code] and [code]is_minor[/code].
var rooms: Array[Dictionary]:
	get:
		return _list(&"rooms", [] as Array[Dictionary])
## Pairs of places in [member rooms], which corridors join.
var links: Array[Vector2i]:
	get:
		return _list(&"links", [] as Array[Vector2i])
## Each has a [code]cell[/code], and the places of the [code]rooms[/code] that it opens into.
var doors: Array[Dictionary]:
	get:
		return _list(&"doors", [] as Array[Dictionary])
## The cells [code]up[/code] and [code]down[/code], and their [code]distance[/code]; or nothing.
var stairs: Dictionary:
	get:
		return Errors.checked(_native.stairs(), {})

var _native: DrunkardNative
var _lists := {}


func _init(design: Design, native: DrunkardNative, size: Vector2i) -> void:
	_design = design
	_native = native
	rect.size = size
	tiles = native.tiles()
	threshold = design.threshold


func _list(list_name: StringName, typed: Array) -> Array:
	if not _lists.has(list_name):
		typed.assign(Errors.checked(_native.call(list_name), []))
		_lists[list_name] = typed
	return _lists[list_name]
