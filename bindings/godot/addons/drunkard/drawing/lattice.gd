@tool
extends RefCounted
## Where a tile set's cells lie, whether they are squares, diamonds or hexagons.

## In the order of a skin's [code]around[/code].
const STEPS: Array[Vector2i] = [
	Vector2i(0, -1),
	Vector2i(1, -1),
	Vector2i(1, 0),
	Vector2i(1, 1),
	Vector2i(0, 1),
	Vector2i(-1, 1),
	Vector2i(-1, 0),
	Vector2i(-1, -1),
]
## In every other layout, cells whose coordinates are neighbours need not share a side.
const DIAMOND_LAYOUTS = [TileSet.TILE_LAYOUT_DIAMOND_RIGHT, TileSet.TILE_LAYOUT_DIAMOND_DOWN]
const SQUARE_CELL: PackedVector2Array = [
	Vector2(-2, -2), Vector2(2, -2), Vector2(2, 2), Vector2(-2, 2)
]
const HEXAGON_CELL: PackedVector2Array = [
	Vector2(0, -2), Vector2(2, -1), Vector2(2, 1), Vector2(0, 2), Vector2(-2, 1), Vector2(-2, -1)
]
## The cells above are so many units across.
const CELL_UNITS = 4.0

var cell_size: Vector2
var is_square: bool
## Whether its rows are shifted against each other, so that a block of cells has ragged sides.
var is_staggered: bool
## From cells to pixels, with (0, 0) at the first cell's first corner. If it is staggered, that
## holds only on average.
var to_pixels: Transform2D

var _ruler := TileMapLayer.new()


## Godot's default layout for diamonds zigzags. A copy in rows lets a level's cells be the layer's.
static func in_rows(tile_set: TileSet) -> TileSet:
	var is_isometric := tile_set.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC
	if not is_isometric or tile_set.tile_layout in DIAMOND_LAYOUTS:
		return tile_set
	var copy: TileSet = tile_set.duplicate()
	copy.tile_layout = TileSet.TILE_LAYOUT_DIAMOND_DOWN
	copy.tile_offset_axis = TileSet.TILE_OFFSET_AXIS_HORIZONTAL
	return copy


func _init(model: TileSet) -> void:
	var bare := TileSet.new()
	for property: StringName in [&"tile_shape", &"tile_layout", &"tile_offset_axis", &"tile_size"]:
		bare.set(property, model.get(property))
	_ruler.tile_set = in_rows(bare)
	cell_size = model.tile_size
	is_square = model.tile_shape == TileSet.TILE_SHAPE_SQUARE
	is_staggered = not is_square and model.tile_shape != TileSet.TILE_SHAPE_ISOMETRIC
	# Two steps undo any stagger.
	var across := offset_of(Vector2i(2, 0)) / 2
	var down := offset_of(Vector2i(0, 2)) / 2
	to_pixels = Transform2D(across, down, middle_of(Vector2i.ZERO) - (across + down) / 2)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_ruler.free()


func middle_of(cell: Vector2i) -> Vector2:
	return _ruler.map_to_local(cell)


## From the cell (0, 0), in pixels.
func offset_of(cell: Vector2i) -> Vector2:
	return middle_of(cell) - middle_of(Vector2i.ZERO)


func cell_at(pixel: Vector2) -> Vector2i:
	return _ruler.local_to_map(pixel)


## Godot's name for each of [constant STEPS]. It must not be staggered.
func get_neighbors() -> Array[int]:
	var neighbors: Array[int] = []
	neighbors.resize(STEPS.size())
	for neighbor in TileSet.CELL_NEIGHBOR_TOP_RIGHT_CORNER + 1:
		# Godot lists a side and then a corner for each point of the compass, from the right.
		var is_side := neighbor % 2 == 0
		var is_slanted := neighbor % 4 >= 2
		if (is_side != is_slanted) == is_square:
			neighbors[STEPS.find(_ruler.get_neighbor_cell(Vector2i.ZERO, neighbor))] = neighbor
	return neighbors


## A shape that covers a block of cells, about its middle. If it is staggered, give just one cell.
func shape_of(block: Vector2i) -> Shape2D:
	if is_square:
		var rectangle := RectangleShape2D.new()
		rectangle.size = Vector2(block) * cell_size
		return rectangle
	var is_hexagon := _ruler.tile_set.tile_shape == TileSet.TILE_SHAPE_HEXAGON
	var is_on_its_side := _ruler.tile_set.tile_offset_axis == TileSet.TILE_OFFSET_AXIS_VERTICAL
	var points := PackedVector2Array()
	for corner in HEXAGON_CELL if is_hexagon else SQUARE_CELL:
		var share: Vector2 = corner / CELL_UNITS
		if is_staggered:
			points.append((Vector2(share.y, share.x) if is_on_its_side else share) * cell_size)
		else:
			points.append(to_pixels.basis_xform(share * Vector2(block)))
	var polygon := ConvexPolygonShape2D.new()
	polygon.points = points
	return polygon
