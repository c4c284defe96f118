@tool
extends RefCounted
## All that a layer needs to show a level or a chunk. Any thread may make one.

const Art = preload("../skins/art.gd")
const Meshes = preload("meshes.gd")
const Style = preload("style.gd")

var style: Style
var grid: DrunkardGrid
var is_chunk: bool
## The cells that it shows. All else here counts from their corner.
var rect: Rect2i
var error := ""
var walls: Array[Rect2i] = []
## Closed lines, in pixels.
var shadows: Array[PackedVector2Array] = []
## Each has a [code]polygon[/code] and its [code]layers[/code].
var navigation: Array[Dictionary] = []

## These three are set by [method lay_out].
var art: Art
## By slot and height in its stack, in order. Each has its tile map [code]data[/code], its
## [code]name[/code], [code]position[/code] and [code]opacity[/code].
var layers: Dictionary[Vector2i, Dictionary] = {}
## The lowest slot with a tall picture. With y-sorting, those below it lie flat under everything.
var first_standing_slot := INF

var _painted: Array
## For each cell, 0 if it is in the way.
var _open: PackedInt32Array


## A chunk's grid has the style's margin round it. [param drawn] has the tiles to choose pictures
## for, if they are not the grid's own.
func _init(of_style: Style, of_grid: DrunkardGrid, drawn := PackedInt32Array()) -> void:
	style = of_style
	grid = of_grid
	is_chunk = grid is DrunkardRegion
	rect = grid.rect.grow(-style.margin if is_chunk else 0)
	var beyond := DrunkardGrid.Beyond.MARGIN if is_chunk else DrunkardGrid.Beyond.SOLID
	var painted: Variant = style.art.native.paint(
		grid._design.native, drawn if drawn else grid.tiles, grid.rect.size, beyond, rect.position
	)
	if painted is String:
		error = painted
		return
	_painted = painted
	var walking := _grid_without(grid._walked(), style.solid)
	_open = walking.tiles
	if style.collision_layer and not error:
		walls = walking.get_wall_rects()
	if style.navigation_layers and not error:
		var polygon := Meshes.of_open_cells(_open, rect.size, style.lattice)
		navigation.append({polygon = polygon, layers = style.navigation_layers})
	if style.occluder_light_mask and not error:
		_add_shadows()


## Finds Godot's tile for each cell. Only the main thread may do so, unless the art is shared.
## [param earlier] is the plan that this one replaces, if the game's own changes are to stay.
func lay_out(earlier: RefCounted = null) -> void:
	if art or error:
		return
	art = earlier.art if earlier and earlier.style == style else style.art.for_one_map()
	var walked_layers: Array[Dictionary] = []
	for painted: Dictionary in _painted:
		var layer := art.describe(painted)
		if art.error:
			error = art.error
			art.error = ""
			return
		layer.merge(painted)
		if style.heights.is_tall(layer):
			first_standing_slot = minf(first_standing_slot, layer.slot)
		layers[Vector2i(layer.slot, layer.height_in_stack)] = {
			data = _data_of(layer, []),
			name = layer.name,
			position = layer.position,
			opacity = layer.opacity,
		}
		if art.navigation:
			# The dual grid's cells are not the tiles'.
			var open := _open if layer.position == Vector2.ZERO else PackedInt32Array()
			walked_layers.append({data = _data_of(layer, open), position = layer.position})
	if walked_layers:
		navigation = Meshes.of_tiles(walked_layers, art)
	_painted = []
	_open = []


func _data_of(layer: Dictionary, open: PackedInt32Array) -> PackedByteArray:
	var cells := Rect2i(rect.position, layer.size)
	return _checked(DrunkardNative.tile_map_data(layer.cells, cells, layer.brushes, open))


func _add_shadows() -> void:
	for shape in _grid_without(grid.tiles, style.opaque).get_wall_outlines():
		for line: PackedVector2Array in [shape.outline] + shape.holes:
			shadows.append(style.lattice.to_pixels * line)


## A grid of the cells that are shown, in which only those with these values are solid.
func _grid_without(tiles: PackedInt32Array, values: PackedInt32Array) -> DrunkardGrid:
	var margin := rect.position.x - grid.rect.position.x
	var mask := DrunkardGrid.new()
	mask.rect.size = rect.size
	mask.tiles = _checked(DrunkardNative.mask_without(tiles, grid.rect.size, margin, values))
	return mask


func _checked(packed: Variant) -> Variant:
	if packed is String:
		error = packed
		return []
	return packed
