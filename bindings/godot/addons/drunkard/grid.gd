@tool
class_name DrunkardGrid
extends RefCounted
## A rectangle of tiles, with their autotiles, collision shapes, paths and distances.
##
## Levels and regions are grids. For tiles of your own, set [member rect], [member tiles] and
## [member threshold]. Every cell that is passed or returned counts as [member rect] does.
## Furniture that blocks the way counts as wall for everything but autotiles.

## A set of pictures. [method get_autotile_masks] says what each of them shows.
enum Autotile { EDGE16, BLOB47, DUAL }
## What lies past the edge. With [constant MARGIN], the outermost tiles say, and are left out.
enum Beyond { SOLID, OPEN, NEAREST, MARGIN }
## Flags for a path. [constant QUICK] may choose another of the equally cheap ones.
enum PathRule { NO_CORNER_CUTTING = 1, TRUE_DIAGONALS = 2, QUICK = 4 }

const Design = preload("design.gd")
const Errors = preload("errors.gd")

## The autotile index of a tile that is not solid.
const NOT_SOLID = 255

## The cells that it covers.
var rect := Rect2i()
## A value for each cell, row by row. None may be negative.
var tiles := PackedInt32Array()
## The lowest value that is walkable.
var threshold := 1

var _design: Design
## The places in [member tiles] that furniture blocks, in order.
var _blocked := PackedInt32Array()


## The solid neighbours of each index of a set, clockwise from north (1) to north-west (128).
static func get_autotile_masks(pictures: Autotile) -> PackedByteArray:
	return Errors.checked(DrunkardNative.autotile_masks(pictures), PackedByteArray())


## A cell's place in [member tiles], and in any other array with a value for each; or -1 outside.
func index_of(cell: Vector2i) -> int:
	if not rect.has_point(cell):
		return -1
	return (cell.y - rect.position.y) * rect.size.x + cell.x - rect.position.x


## A cell's value, or -1 outside.
func get_tile(cell: Vector2i) -> int:
	var index := index_of(cell)
	return tiles[index] if index >= 0 else -1


## The recipe's name for a cell's tile. It is empty outside.
func get_tile_name(cell: Vector2i) -> StringName:
	return _design.names.get(get_tile(cell), &"") if _design else &""


func is_walkable(cell: Vector2i) -> bool:
	return get_tile(cell) >= threshold and not _is_blocked(index_of(cell))


## A copy of [member tiles], with wall in place of the furniture that blocks the way.
func get_walking_tiles() -> PackedInt32Array:
	var walking := tiles.duplicate()
	var wall: int = _design.values[&"wall"] if _blocked else 0
	# A script may have given it fewer tiles.
	for index in _blocked.slice(0, _blocked.bsearch(walking.size())):
		walking[index] = wall
	return walking


## The cells that furniture blocks, row by row: those to make solid in an [AStarGrid2D], say.
func get_blocked_cells() -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for index in _blocked:
		@warning_ignore("integer_division")
		cells.append(rect.position + Vector2i(index % rect.size.x, index / rect.size.x))
	return cells


## Changes a cell to the tile with this name or value.
func set_tile(cell: Vector2i, tile: Variant) -> void:
	var values: Variant = _values_of([tile])
	if values is String:
		Errors.report(values)
	elif not rect.has_point(cell):
		Errors.report("the cell %s is outside %s" % [cell, rect])
	else:
		tiles[index_of(cell)] = values[0]


## Each tile's index into a set of pictures, row by row. The dual grid has one more column and row.
## [param solid] lists tiles by name or value; if it is empty, the unwalkable ones are solid.
func get_autotiles(pictures: Autotile, solid := [], beyond := Beyond.SOLID) -> PackedByteArray:
	var result: Variant = _own_tiles_or(_values_of(solid))
	if result is not String:
		result = DrunkardNative.autotile(tiles, rect.size, threshold, result, beyond, pictures)
	return Errors.checked(result, PackedByteArray())


## The fewest rectangles that cover the solid tiles without overlapping.
func get_wall_rects(solid := [], beyond := Beyond.SOLID) -> Array[Rect2i]:
	var result: Variant = _own_tiles_or(_values_of(solid))
	if result is not String:
		result = DrunkardNative.wall_rects(_walked(), rect.size, threshold, result, beyond)
	var rects: Array[Rect2i] = []
	var corner := _corner(beyond)
	for found: Rect2i in Errors.checked(result, []):
		rects.append(Rect2i(found.position + corner, found.size))
	return rects


## The solid shapes. Each has a [PackedVector2Array] [code]outline[/code], and more in
## [code]holes[/code].
func get_wall_outlines(solid := [], beyond := Beyond.SOLID) -> Array[Dictionary]:
	var result: Variant = _own_tiles_or(_values_of(solid))
	if result is not String:
		result = DrunkardNative.wall_outlines(_walked(), rect.size, threshold, result, beyond)
	var shapes: Array[Dictionary] = []
	shapes.assign(Errors.checked(result, []))
	var shift := Transform2D(0.0, _corner(beyond))
	var to_polygon := func(corners: Array) -> PackedVector2Array:
		return shift * PackedVector2Array(corners)
	for shape in shapes:
		shape.outline = to_polygon.call(shape.outline)
		shape.holes = shape.holes.map(to_polygon)
	return shapes


## A cheapest path, with both ends; it is empty if there is none. [param neighbors] is 4, 8 or 6.
## [param costs] has the cost of entering a tile, by name or value: up to 10000, or 0 for never.
## [param rules] is a sum of [enum PathRule].
func find_path(
	from: Vector2i, to: Vector2i, neighbors := 4, costs := {}, rules := 0
) -> Array[Vector2i]:
	var result: Variant = _own_tiles_or(_cost_pairs(costs))
	var corner := rect.position
	if result is not String:
		result = DrunkardNative.find_path(
			_walked(), rect.size, threshold, from - corner, to - corner, neighbors, result, rules
		)
	var path: Array[Vector2i] = []
	for step: Vector2i in Errors.checked(result, []):
		path.append(step + corner)
	return path


## Each cell's steps from the nearest source, row by row; or -1 where none reaches.
func get_distances(sources: Array[Vector2i], neighbors := 4) -> PackedInt32Array:
	var pairs := _pairs_of(sources)
	var result: Variant = _own_tiles_or(pairs)
	if result is not String:
		result = DrunkardNative.distances(_walked(), rect.size, threshold, pairs, neighbors)
	return Errors.checked(result, PackedInt32Array())


## Each cell's cost from the nearest source, as for [method find_path]; or [constant @GDScript.INF]
## where that is over [param limit].
func get_weighted_distances(
	sources: Array[Vector2i], neighbors := 4, costs := {}, rules := 0, limit := INF
) -> PackedFloat64Array:
	var result: Variant = _own_tiles_or(_cost_pairs(costs))
	if result is not String:
		result = DrunkardNative.weighted_distances(
			_walked(), rect.size, threshold, _pairs_of(sources), limit, neighbors, result, rules
		)
	return Errors.checked(result, PackedByteArray()).to_float64_array()


func _is_blocked(index: int) -> bool:
	var place := _blocked.bsearch(index)
	return place < _blocked.size() and _blocked[place] == index


## Most grids have no furniture, and are spared the copy.
func _walked() -> PackedInt32Array:
	return get_walking_tiles() if _blocked else tiles


func _pairs_of(cells: Array[Vector2i]) -> PackedInt32Array:
	var pairs := PackedInt32Array()
	for cell in cells:
		pairs.append(cell.x - rect.position.x)
		pairs.append(cell.y - rect.position.y)
	return pairs


## The library would read Godot's empty cell as the highest value, and so as walkable.
func _own_tiles_or(result: Variant) -> Variant:
	if _design == null and tiles.has(-1):
		return "tiles must not hold -1: give empty cells a value below the threshold"
	return result


func _corner(beyond: Beyond) -> Vector2i:
	return rect.position + (Vector2i.ONE if beyond == Beyond.MARGIN else Vector2i.ZERO)


## The values of tiles that are given by name or value, or else a message.
func _values_of(wanted: Array) -> Variant:
	var values := PackedInt32Array()
	for tile: Variant in wanted:
		if tile is int and tile >= 0 and tile < 1 << 31:
			values.append(tile)
		elif _design == null:
			return "a tile must be a value from 0 to 2^31 - 1, not %s" % var_to_str(tile)
		elif _design.values.has(str(tile)):
			values.append(_design.values[str(tile)])
		else:
			var known := ", ".join(_design.values.keys())
			return 'the recipe has no tile "%s"; it has %s' % [tile, known]
	return values


func _cost_pairs(costs: Dictionary) -> Variant:
	var values: Variant = _values_of(costs.keys())
	if values is String:
		return values
	var pairs := PackedInt32Array()
	for cost: Variant in costs.values():
		pairs.append(values[pairs.size() >> 1])
		# The library refuses -1, and says what a cost may be.
		var is_whole: bool = (cost is int or cost is float) and cost == int(cost)
		pairs.append(int(cost) if is_whole and abs(cost) < 1 << 31 else -1)
	return pairs
