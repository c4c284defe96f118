@tool
class_name DrunkardLevel
extends DrunkardGrid
## What [method DrunkardRecipe.generate] made. Each list is built when it is first read.

## Each has a [code]kind[/code], an [code]id[/code], a [code]cell[/code] and [code]props[/code].
## A gate has its key's id. Furniture also has the [code]rect[/code] that it covers, and a
## [code]width, height, facing[/code] and [code]blocks[/code].
var things: Array[Dictionary]:
	get:
		return _list(&"things", [] as Array[Dictionary])
## A sentence for each stage that placed fewer than its count.
var notes: PackedStringArray:
	get:
		return PackedStringArray(_list(&"notes", []))
## Every room, whatever made it. Those of [member rooms] come first, in the same places. Each has an
## [code]index, rect, origin, shape, minor, size, centre, ways_in, neighbours, tags[/code] and
## [code]props[/code]. Some also have a [code]name, mirror[/code] and [code]quarter_turns[/code].
var all_rooms: Array[Dictionary]:
	get:
		return _floor_plan().all_rooms
## Every door tile. Each has a [code]cell[/code], the places in [member all_rooms] of the
## [code]rooms[/code] on its sides, and the way that it is [code]facing[/code] out of the first.
var all_doors: Array[Dictionary]:
	get:
		return _floor_plan().all_doors
## For each cell, row by row, its room's place in [member all_rooms] plus one.
## Walls, corridors and doorways have 0.
var room_map: PackedInt32Array:
	get:
		return _floor_plan().room_map
## The rooms that stages listed.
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
var _plan := {}


func _init(design: Design, native: DrunkardNative, size: Vector2i) -> void:
	_design = design
	_native = native
	rect.size = size
	tiles = native.tiles()
	_blocked = Errors.checked(native.blocked_tiles(), PackedInt32Array())
	threshold = design.threshold


## A cell's room, from [member all_rooms]. It is empty for a wall, a corridor or a doorway, and
## outside.
func room_at(cell: Vector2i) -> Dictionary:
	var number := _room_number(cell)
	return all_rooms[number - 1] if number else {}


## The cells of one of [member all_rooms], row by row. An empty dictionary has none.
func get_room_cells(room: Dictionary) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	var box: Rect2i = room.get(&"extent", Rect2i())
	var number: int = room.get(&"index", -1) + 1
	if room and number == 0:
		Errors.report("the room must be one of all_rooms, which have an index")
		return cells
	for y in range(box.position.y, box.end.y):
		for x in range(box.position.x, box.end.x):
			if _room_number(Vector2i(x, y)) == number:
				cells.append(Vector2i(x, y))
	return cells


## Takes one of [member things] out of the level, so that it blocks the way no more. In a map, also
## free its node, and call [method DrunkardLevelMap.redraw].
func remove_thing(thing: Dictionary) -> void:
	if thing not in things:
		Errors.report("the thing must be one of the level's things")
		return
	# The game may be looping over the old list.
	_lists[&"things"] = things.duplicate()
	things.erase(thing)
	if thing.get(&"blocks"):
		var is_elsewhere := func(cell: Vector2i) -> bool: return not thing.rect.has_point(cell)
		_blocked = get_blocked_cells().filter(is_elsewhere).map(index_of)


func _room_number(cell: Vector2i) -> int:
	var index := index_of(cell)
	return room_map[index] if index >= 0 and index < room_map.size() else 0


func _floor_plan() -> Dictionary:
	if _plan.is_empty():
		var nothing := {all_rooms = [], all_doors = [], room_map = PackedInt32Array()}
		var plan: Dictionary = Errors.checked(_native.floor_plan(), nothing)
		plan.all_rooms = Array(plan.all_rooms, TYPE_DICTIONARY, &"", null)
		plan.all_doors = Array(plan.all_doors, TYPE_DICTIONARY, &"", null)
		for index: int in plan.all_rooms.size():
			plan.all_rooms[index].index = index
		_plan = plan
	return _plan


func _list(list_name: StringName, typed: Array) -> Array:
	if not _lists.has(list_name):
		typed.assign(Errors.checked(_native.call(list_name), []))
		_lists[list_name] = typed
	return _lists[list_name]
