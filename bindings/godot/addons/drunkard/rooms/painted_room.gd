@tool
extends RefCounted
## A scene that a designer painted. The cells that say what tile they are make its art. All else in
## it is decoration, which is put over the room wherever a level has it.

const Lattice = preload("../drawing/lattice.gd")
const Plan = preload("../drawing/plan.gd")
const Stack = preload("../drawing/stack.gd")
const Turn = preload("turn.gd")

## A tile set's custom data of this name says what tile a picture is.
const TILE_DATA = "tile"
## The art's symbols count up from here, where there are letters enough for any recipe's tiles.
const FIRST_SYMBOL = 0x100
## The library's limit for a vault.
const LONGEST_SIDE = 256

var error := ""
var art := ""
var legend := {}

var _scene: PackedScene
var _skin: DrunkardSkin
var _lattice: Lattice
var _box: Rect2i


func _init(scene: PackedScene, skin: DrunkardSkin, lattice: Lattice) -> void:
	_scene = scene
	_skin = skin
	_lattice = lattice
	var root := scene.instantiate() if scene and scene.can_instantiate() else null
	if root is Node2D:
		_write_art(_read_tiles(root))
	else:
		error = "must be a scene whose root is a TileMapLayer or another Node2D"
	if root:
		root.free()


## A new node with the decoration and the children, for one of the level's rooms. Its layers and
## groups that have no y-sorting are added to [param unsorted], and will lie flat if they get it.
func decorate(room: Dictionary, plan: Plan, unsorted: Array) -> Node2D:
	var root: Node2D = _scene.instantiate()
	var turn := Turn.new(_box, room, _lattice)
	var frames := _frames_in(root)
	for node: Node2D in frames:
		if node is TileMapLayer and node.tile_set:
			var stays := _is_decoration.bind(node, turn.to_map * frames[node], plan.grid)
			turn.move_cells(node, node.get_used_cells().filter(stays), frames[node])
			if not node.y_sort_enabled:
				node.y_sort_origin = -Stack.lift_of(plan)
		if not node.y_sort_enabled:
			unsorted.append(node)
		for child in node.get_children():
			if child is CanvasItem and not frames.has(child):
				turn.move_node(child, frames[node])
	root.set_meta(&"room", room)
	return root


## The root, its layers, and the bare nodes that group them, in the order in which they are drawn.
## Each has the transform from its pixels to the scene's.
func _frames_in(root: Node2D) -> Dictionary:
	root.transform = Transform2D.IDENTITY
	var frames := {}
	_add_frames(root, Transform2D.IDENTITY, frames)
	return frames


func _add_frames(node: Node2D, frame: Transform2D, frames: Dictionary) -> void:
	frames[node] = frame
	for child in node.get_children():
		var is_bare: bool = (
			child.get_class() == "Node2D" and not (child.get_script() or child.scene_file_path)
		)
		if child is TileMapLayer or (is_bare and child.get_child_count()):
			_add_frames(child, frame * child.transform, frames)


## Higher layers win.
func _read_tiles(root: Node2D) -> Dictionary[Vector2i, String]:
	var tiles: Dictionary[Vector2i, String] = {}
	var frames := _frames_in(root)
	for node: Node2D in frames:
		if node is not TileMapLayer or node.tile_set == null:
			continue
		for cell: Vector2i in node.get_used_cells():
			var paint := _paint_at(node, cell)
			var tile := _label_at(node, cell)
			if paint and not tile:
				tile = paint.tiles[0] if paint.tiles else "floor"
			if tile and Vector2(node.tile_set.tile_size) != _lattice.cell_size:
				error = "has tiles of %s pixels, unlike the skin" % node.tile_set.tile_size
			if tile:
				tiles[_lattice.cell_at(frames[node] * node.map_to_local(cell))] = tile
	return tiles


func _write_art(tiles: Dictionary[Vector2i, String]) -> void:
	if tiles.is_empty():
		error = 'has no tile that the skin paints, nor any with custom data named "%s"' % TILE_DATA
		return
	_box = Rect2i(tiles.keys()[0], Vector2i.ONE)
	for cell in tiles:
		_box = _box.merge(Rect2i(cell, Vector2i.ONE))
	if maxi(_box.size.x, _box.size.y) > LONGEST_SIDE:
		error = "is %s cells, but may be only %d on a side" % [_box.size, LONGEST_SIDE]
		return
	# In a graph's room, only this symbol marks where a link may join.
	var symbols := {"": " ", "door": "+"}
	for y in range(_box.position.y, _box.end.y):
		for x in range(_box.position.x, _box.end.x):
			var tile: String = tiles.get(Vector2i(x, y), "")
			art += symbols.get_or_add(tile, String.chr(FIRST_SYMBOL + symbols.size()))
			if tile:
				legend[symbols[tile]] = tile
		art += "\n"


## The skin draws its own pictures afresh, so that they join up however the room is turned. A
## labelled picture stays, unless the level has changed its tile, as when a door is walled up.
func _is_decoration(
	cell: Vector2i, layer: TileMapLayer, to_map: Transform2D, level: DrunkardGrid
) -> bool:
	var label := _label_at(layer, cell)
	if label and label != level.get_tile_name(_lattice.cell_at(to_map * layer.map_to_local(cell))):
		return false
	return _paint_at(layer, cell) == null


func _label_at(layer: TileMapLayer, cell: Vector2i) -> String:
	if layer.tile_set.get_custom_data_layer_by_name(TILE_DATA) < 0:
		return ""
	var data := layer.get_cell_tile_data(cell)
	var label: Variant = data.get_custom_data(TILE_DATA) if data else null
	return label if label is String or label is StringName else ""


## The skin's paint that has this cell's picture, or null. One that names its tiles comes first.
func _paint_at(layer: TileMapLayer, cell: Vector2i) -> DrunkardPaint:
	if _skin == null or _skin.file or layer.tile_set != _skin.tile_set:
		return null
	var found: DrunkardPaint
	for paint in _skin.paints:
		if paint and (found == null or found.tiles.is_empty()) and _draws(paint, layer, cell):
			found = paint
	return found


func _draws(paint: DrunkardPaint, layer: TileMapLayer, cell: Vector2i) -> bool:
	if paint.layout == DrunkardPaint.Layout.TERRAIN:
		var data := layer.get_cell_tile_data(cell)
		return data and data.terrain_set == paint.terrain_set and data.terrain == paint.terrain
	return (
		paint.layout != DrunkardPaint.Layout.DUAL
		and layer.get_cell_source_id(cell) == paint.source_id
		and (layer.get_cell_alternative_tile(cell) ^ paint.alternative_tile) & ~Turn.FLAGS == 0
		and layer.get_cell_atlas_coords(cell) in paint.get_atlas_cells()
	)
