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
	var listener := Listener.new()
	OS.add_logger(listener)
	var result: Variant = action.call()
	OS.remove_logger(listener)
	if listener.heard.size() != 1 or text not in listener.heard[0]:
		push_error("FAILED to raise '%s': %s" % [text, listener.heard])
	print("expected an error")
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
