@tool
extends RefCounted
## Navigation polygons for a whole level or chunk. Godot joins only sides whose ends meet, so each
## cell keeps a polygon of its own.

const Art = preload("../skins/art.gd")
const Lattice = preload("lattice.gd")

## As in cells.c. The last eight bytes of a cell name its tile.
const HEADER_BYTES = 2
const CELL_BYTES = 12
const Y_OFFSET = 2
const TILE_OFFSET = 4


## [param open] has 0 for each cell that is in the way.
static func of_open_cells(
	open: PackedInt32Array, size: Vector2i, lattice: Lattice
) -> NavigationPolygon:
	var mesh := NavigationPolygon.new()
	var corners := PackedVector2Array()
	var index := open.find(1)
	while index >= 0:
		@warning_ignore("integer_division")
		var corner := Vector2(index % size.x, index / size.x)
		var first := corners.size()
		corners.append(corner)
		corners.append(corner + Vector2.RIGHT)
		corners.append(corner + Vector2.ONE)
		corners.append(corner + Vector2.DOWN)
		mesh.add_polygon([first, first + 1, first + 2, first + 3])
		index = open.find(1, index + 1)
	mesh.vertices = lattice.to_pixels * corners
	return mesh


## Gathers the tiles' own polygons. Each layer has tile map [code]data[/code] and a
## [code]position[/code]. It gives a [code]polygon[/code] and [code]layers[/code] for each of the
## tile set's navigation layers.
static func of_tiles(layers: Array[Dictionary], art: Art) -> Array[Dictionary]:
	var meshes: Array[Dictionary] = []
	for navigation_layer in art.navigation_masks.size():
		var mesh := NavigationPolygon.new()
		var vertices := PackedVector2Array()
		for layer in layers:
			var data: PackedByteArray = layer.data
			for start in range(HEADER_BYTES, data.size(), CELL_BYTES):
				var polygons: Variant = art.navigation.get(data.decode_u64(start + TILE_OFFSET))
				if polygons and polygons[navigation_layer]:
					var cell := Vector2i(data.decode_u16(start), data.decode_u16(start + Y_OFFSET))
					var middle: Vector2 = art.lattice.middle_of(cell) + layer.position
					_add_tile(mesh, vertices, polygons[navigation_layer], middle)
		mesh.vertices = vertices
		meshes.append({polygon = mesh, layers = art.navigation_masks[navigation_layer]})
	return meshes


static func _add_tile(
	mesh: NavigationPolygon, vertices: PackedVector2Array, tile: NavigationPolygon, middle: Vector2
) -> void:
	for index in tile.get_polygon_count():
		var corners := PackedInt32Array()
		for corner in tile.get_polygon(index):
			corners.append(corner + vertices.size())
		mesh.add_polygon(corners)
	vertices.append_array(Transform2D(0.0, middle) * tile.vertices)
