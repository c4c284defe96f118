@tool
extends RefCounted
## A scene that a designer painted. The cells that say what tile they are make its art. All else in
## it is decoration, which is put over the room wherever a level has it.

const Lattice = preload("../drawing/lattice.gd")
const Plan = preload("../drawing/plan.gd")
const Stack = preload("../drawing/stack.gd")
const Turn = preload("turn.gd")

## A tile set's custom data of this name says what tile a picture is.
const TILE_DATA = "drunkard_tile"
## The art's symbols count up from here, where there are letters enough for any recipe's tiles.
const FIRST_SYMBOL = 0x100
## The library's limit for a vault.
const LONGEST_SIDE = 256

var error := ""
var warning := ""
var art := ""
var legend := {}

var _scene: PackedScene
var _skin: DrunkardSkin
var _lattice: Lattice
var _box: Rect2i
var _tiles: Dictionary[Vector2i, String] = {}
## For each cell whose tile is that of a piece of decoration, the tile that lies under it.
var _grounds: Dictionary[Vector2i, String] = {}
## For messages, each cell as the editor shows it.
var _places: Dictionary[Vector2i, String] = {}


func _init(scene: PackedScene, skin: DrunkardSkin, lattice: Lattice) -> void:
	_scene = scene
	_skin = skin
	_lattice = lattice
	var root := scene.instantiate() if scene and scene.can_instantiate() else null
	if root is Node2D:
		_read_tiles(root)
		_write_art()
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
			# The map's own floor lies under it, and Godot cannot join polygons that overlap.
			if plan.navigation:
				node.navigation_enabled = false
			if not node.y_sort_enabled:
				node.y_sort_origin = -Stack.lift_of(plan)
		if not node.y_sort_enabled:
			unsorted.append(node)
		for child in node.get_children():
			if child is CanvasItem and not frames.has(child):
				turn.move_node(child, frames[node])
	root.set_meta(&"room", room)
	return root


## Where decoration stands for an unwalkable tile, the skin's picture of that tile would hide it.
## So this puts what lies under it into [param tiles].
func bare_the_ground(room: Dictionary, level: DrunkardLevel, tiles: PackedInt32Array) -> void:
	var to_map := Turn.new(_box, room, _lattice).to_map
	for own in _grounds:
		var cell := _lattice.cell_at(to_map * _lattice.middle_of(own))
		if level.get_tile_name(cell) == _tiles[own] and level.get_tile(cell) < level.threshold:
			tiles[level.index_of(cell)] = level._design.values.get(
				_grounds[own], level.get_tile(cell)
			)


## The cell that one of the library's messages is about, or an empty string.
func cell_to_blame(fault: String) -> String:
	for cell in _tiles:
		if 'no tile "%s"' % _tiles[cell] in fault:
			return _places[cell]
	return _find_pocket("from outside" in fault) if "cannot be reached" in fault else ""


## A recipe with a mistake cannot say what is walkable, so it finds only what walls shut in.
func _find_pocket(is_from_outside: bool) -> String:
	var grid := DrunkardGrid.new()
	grid.rect = _box.grow(1)
	grid.tiles.resize(grid.rect.get_area())
	grid.tiles.fill(int(is_from_outside))
	for cell in _tiles:
		grid.tiles[grid.index_of(cell)] = int(_tiles[cell] != "wall")
	var floors := _tiles.keys().filter(func(cell: Vector2i) -> bool: return _tiles[cell] == "floor")
	if floors.is_empty():
		return ""
	var steps := grid.get_distances([grid.rect.position if is_from_outside else floors[0]])
	var shut := floors.filter(func(cell: Vector2i) -> bool: return steps[grid.index_of(cell)] < 0)
	if shut.is_empty():
		return ""
	# If most of the floor is out of its reach, the first cell is itself in the pocket.
	return _places[
		floors[0] if not is_from_outside and 2 * shut.size() > floors.size() else shut[0]
	]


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


## Higher layers win. A cell with nothing but decoration is floor.
func _read_tiles(root: Node2D) -> void:
	var frames := _frames_in(root)
	var has_paint := false
	for node: Node2D in frames:
		if node is TileMapLayer and node.tile_set:
			has_paint = _read_layer(node, frames[node]) or has_paint
	for cell in _places:
		# With no picture that the skin knows, that would make floor of the walls too.
		if not (has_paint or _tiles.has(cell) or error):
			error = (
				'has no picture that the skin paints, so %s needs a tile in custom data named "%s"'
				% [_places[cell], TILE_DATA]
			)
		_tiles.get_or_add(cell, "floor")
		if _grounds.get(cell) == "":
			_grounds[cell] = "floor" if has_paint else _tiles[cell]


## Gives whether the skin paints any of its pictures.
func _read_layer(layer: TileMapLayer, frame: Transform2D) -> bool:
	var has_paint := false
	for own: Vector2i in layer.get_used_cells():
		var cell := _lattice.cell_at(frame * layer.map_to_local(own))
		var paint := _paint_at(layer, own)
		var label := _label_at(layer, own)
		var place := 'the cell %s of "%s"' % [own, layer.name]
		if not (paint or label):
			_places.get_or_add(cell, place)
			_warn_of_terrain(layer, own, place)
			continue
		if Vector2(layer.tile_set.tile_size) != _lattice.cell_size:
			error = "has tiles of %s pixels, unlike the skin" % layer.tile_set.tile_size
		if paint:
			has_paint = true
			_grounds.erase(cell)
		else:
			_grounds.get_or_add(cell, _tiles.get(cell, ""))
		_tiles[cell] = label if label else _tile_of(paint)
		_places[cell] = place
	return has_paint


func _warn_of_terrain(layer: TileMapLayer, cell: Vector2i, place: String) -> void:
	var data := layer.get_cell_tile_data(cell)
	if data and data.terrain >= 0 and _is_the_skins(layer, cell) and not warning:
		warning = (
			"has terrain %d of set %d at %s, which is only decoration, since no paint draws it; "
			% [data.terrain, data.terrain_set, place]
		)
		warning += 'give it a paint, or a tile in custom data named "%s"' % TILE_DATA


static func _tile_of(paint: DrunkardPaint) -> String:
	if paint.tiles.is_empty() or "floor" in paint.tiles:
		return "floor"
	return "wall" if "wall" in paint.tiles else paint.tiles[0]


func _write_art() -> void:
	if _tiles.is_empty():
		error = "has no tiles"
		return
	_box = Rect2i(_tiles.keys()[0], Vector2i.ONE)
	for cell in _tiles:
		_box = _box.merge(Rect2i(cell, Vector2i.ONE))
	if maxi(_box.size.x, _box.size.y) > LONGEST_SIDE:
		error = "is %s cells, but may be only %d on a side" % [_box.size, LONGEST_SIDE]
		return
	# In a graph's room, only this symbol marks where a link may join.
	var symbols := {"": " ", "door": "+"}
	for y in range(_box.position.y, _box.end.y):
		for x in range(_box.position.x, _box.end.x):
			var tile: String = _tiles.get(Vector2i(x, y), "")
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
	if not _is_the_skins(layer, cell):
		return null
	var found: DrunkardPaint
	for paint in _skin.paints:
		if paint and (found == null or found.tiles.is_empty()) and _draws(paint, layer, cell):
			found = paint
	return found


## Whether the cell's picture is from the skin's tile set, or from a copy of it.
func _is_the_skins(layer: TileMapLayer, cell: Vector2i) -> bool:
	if _skin == null or _skin.file or _skin.tile_set == null:
		return false
	var source_id := layer.get_cell_source_id(cell)
	var image := _image_of(layer.tile_set, source_id)
	return (
		layer.tile_set == _skin.tile_set
		or (image and image == _image_of(_skin.tile_set, source_id))
	)


static func _image_of(tile_set: TileSet, source_id: int) -> Texture2D:
	var source := tile_set.get_source(source_id) if tile_set.has_source(source_id) else null
	return source.texture if source is TileSetAtlasSource else null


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
