extends Node
## What checks share. A failure is raised as an error, since a release build drops assertions.

var arguments: PackedStringArray


class Listener:
	extends Logger
	var heard := PackedStringArray()

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_notify: bool,
		_type: int,
		_traces: Array[ScriptBacktrace]
	) -> void:
		heard.append(code + rationale)


func same(actual: Variant, expected: Variant, label: String) -> void:
	if typeof(actual) != typeof(expected) or actual != expected:
		push_error(
			"FAILED %s: %s is not %s" % [label, str(actual).left(200), str(expected).left(200)]
		)


## Checks that the action raises just one error, with this text in it, and returns its result.
func raises(text: String, action: Callable) -> Variant:
	print("expected an error")
	return _complains(text, action)


func warns(text: String, action: Callable) -> void:
	print("expected a warning")
	_complains(text, action)


func _complains(text: String, action: Callable) -> Variant:
	var listener := Listener.new()
	OS.add_logger(listener)
	var result: Variant = action.call()
	OS.remove_logger(listener)
	if listener.heard.size() != 1 or text not in listener.heard[0]:
		push_error("FAILED to raise '%s': %s" % [text, listener.heard])
	return result


func frames(count: int) -> void:
	for frame in count:
		await get_tree().physics_frame


func is_blocked(point: Vector2) -> bool:
	var query := PhysicsPointQueryParameters2D.new()
	query.position = point
	return not get_viewport().world_2d.direct_space_state.intersect_point(query).is_empty()


## A skin whose tile set has every tile of an 8x8 atlas.
func skin_with(paints: Array[DrunkardPaint]) -> DrunkardSkin:
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create(64, 64, false, Image.FORMAT_RGB8))
	source.texture_region_size = Vector2i(8, 8)
	for y in 8:
		for x in 8:
			source.create_tile(Vector2i(x, y))
	var skin := DrunkardSkin.new()
	skin.tile_set = TileSet.new()
	skin.tile_set.tile_size = Vector2i(8, 8)
	skin.tile_set.add_source(source, 0)
	skin.paints = paints
	return skin


func paint_of(tiles: PackedStringArray, layout: DrunkardPaint.Layout, layer := 0) -> DrunkardPaint:
	var paint := DrunkardPaint.new()
	paint.tiles = tiles
	paint.layout = layout
	paint.layer = layer
	return paint


func level_map(recipe: DrunkardRecipe = null, skin: DrunkardSkin = null) -> DrunkardLevelMap:
	var map := DrunkardLevelMap.new()
	map.recipe = recipe if recipe else DrunkardRecipe.from_built_in("dungeon")
	map.skin = skin
	add_child(map)
	return map


func world_map(skin: DrunkardSkin = null) -> DrunkardWorldMap:
	var map := DrunkardWorldMap.new()
	map.recipe = DrunkardRecipe.from_built_in("underworld")
	map.skin = skin
	map.target = Node2D.new()
	map.add_child(map.target)
	add_child(map)
	return map


func cells_of(rect: Rect2i) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for y in range(rect.position.y, rect.end.y):
		for x in range(rect.position.x, rect.end.x):
			cells.append(Vector2i(x, y))
	return cells


func cells_named(grid: DrunkardGrid, tile: StringName) -> Array[Vector2i]:
	return cells_of(grid.rect).filter(
		func(cell: Vector2i) -> bool: return grid.get_tile_name(cell) == tile
	)


## The map and its inner layers, from the bottom up.
func layers_of(map: Node) -> Array:
	return (
		[map] + map.get_children(true).filter(func(node: Node) -> bool: return node is TileMapLayer)
	)


func tile_at(cell: Vector2i, layer: TileMapLayer) -> Array:
	return [
		cell,
		layer.get_cell_source_id(cell),
		layer.get_cell_atlas_coords(cell),
		layer.get_cell_alternative_tile(cell)
	]


## The server builds its map on another thread, which a fixed frame rate does not wait for.
func until(condition: Callable, label: String) -> void:
	for attempt in 1000:
		await frames(1)
		if condition.call():
			return
		OS.delay_msec(10)
	push_error("FAILED to see " + label)


func can_navigate_to(point: Vector2) -> bool:
	var navigation := get_viewport().world_2d.navigation_map
	if NavigationServer2D.map_get_iteration_id(navigation) == 0:
		return false
	return NavigationServer2D.map_get_closest_point(navigation, point).distance_to(point) < 1
