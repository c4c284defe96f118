@tool
extends RefCounted
## A skin, resolved against one recipe's tiles. It copies what it needs, so threads may share it.

const Errors = preload("../errors.gd")
const PlainArt = preload("plain_art.gd")
const PlainPiece = preload("plain_piece.gd")

## By [enum DrunkardPaint.Layout]. Any set tells a single picture where its tiles are.
const SETS = [
	DrunkardGrid.Autotile.EDGE16,
	DrunkardGrid.Autotile.EDGE16,
	DrunkardGrid.Autotile.BLOB47,
	DrunkardGrid.Autotile.DUAL,
]
const COLUMNS = [0, 4, 8, 4]
## TileMapLayer.tile_map_data starts with the version of its format.
const DATA_HEADER = [0, 0]

var tile_set: TileSet
var collision_layer: int
## What is wrong with the skin, or an empty string.
var error := ""
var kinds: Array[Dictionary]

var _strokes: Array[Dictionary] = []
var _solid := []
var _things: Dictionary[StringName, Resource]
var _plain_textures: Dictionary[StringName, Texture2D]
var _is_plain: bool


func _init(skin: DrunkardSkin, tile_kinds: Array[Dictionary]) -> void:
	if skin == null:
		skin = DrunkardSkin.new()
	kinds = tile_kinds
	_things = skin.things.duplicate()
	_is_plain = skin.tile_set == null
	collision_layer = skin.collision_layer
	for kind in kinds:
		var is_solid: bool = not kind.walkable or kind.name in skin.also_solid
		if collision_layer and is_solid and kind.name not in skin.not_solid:
			_solid.append(kind.value)

	var art: Object = PlainArt.new(kinds) if _is_plain else skin
	tile_set = art.tile_set
	if art.paints.is_empty():
		error = "the skin has a tile set, but no paints"
	for paint: DrunkardPaint in art.paints:
		if paint:
			_add_stroke(paint)


## A grid's [code]layers[/code], as tile map data by sort key; its [code]walls[/code]; and the
## [code]rect[/code] that they cover. Any thread may ask.
func plan(grid: DrunkardGrid, beyond: DrunkardGrid.Beyond) -> Dictionary:
	var has_margin := beyond == DrunkardGrid.Beyond.MARGIN
	var rect := grid.rect.grow(-1) if has_margin else grid.rect
	var layers := {}
	for stroke in _strokes:
		var indices := grid.get_autotiles(stroke.pictures, stroke.values, beyond)
		var is_dual: bool = stroke.pictures == DrunkardGrid.Autotile.DUAL
		var stride := rect.size.x + int(is_dual)
		# A chunk's last column and row of corners are the next chunks' first.
		var drawn := rect.grow_individual(0, 0, 1, 1) if is_dual and not has_margin else rect
		var cells: Variant = DrunkardNative.cells(indices, stride, drawn, stroke.brush)
		var key := Vector2i(stroke.layer, is_dual)
		var data: PackedByteArray = layers.get_or_add(key, PackedByteArray(DATA_HEADER))
		data.append_array(Errors.checked(cells, PackedByteArray()))
	layers.sort()
	var walls: Array = grid.get_wall_rects(_solid, beyond) if _solid else []
	return {layers = layers, walls = walls, rect = rect}


## A new node for a thing, or null. Only the main thread may ask.
func make_thing(thing: Dictionary) -> Node:
	var kind: StringName = thing.kind
	var look: Resource = _things.get(kind)
	if _is_plain and not _things.has(kind):
		if thing.has("facing"):
			return PlainPiece.new()
		if not _plain_textures.has(kind):
			_plain_textures[kind] = PlainArt.texture_for(kind)
		look = _plain_textures[kind]
	if look is PackedScene:
		return look.instantiate()
	if look is Texture2D:
		var sprite := Sprite2D.new()
		sprite.texture = look
		return sprite
	if look:
		Errors.report('the skin\'s "%s" must be a PackedScene or a Texture2D' % kind)
		_things[kind] = null
	return null


func _add_stroke(paint: DrunkardPaint) -> void:
	var values := []
	for kind in kinds:
		if paint.tiles.is_empty() or kind.name in paint.tiles:
			values.append(kind.value)
	# One skin may serve many recipes, and not all of them have each tile.
	if values.is_empty():
		return
	_check_pictures(paint)
	var corner := paint.atlas_coords
	var brush := PackedInt32Array([paint.source_id, corner.x, corner.y, paint.alternative_tile])
	brush.append_array([COLUMNS[paint.layout], paint.variants])
	_strokes.append(
		{values = values, pictures = SETS[paint.layout], brush = brush, layer = paint.layer}
	)


func _check_pictures(paint: DrunkardPaint) -> void:
	var label := "the paint for %s" % (", ".join(paint.tiles) if paint.tiles else "every tile")
	if not tile_set.has_source(paint.source_id):
		error = "%s needs source %d, which the tile set lacks" % [label, paint.source_id]
		return
	var source := tile_set.get_source(paint.source_id)
	var is_single := paint.layout == DrunkardPaint.Layout.SINGLE
	var masks := DrunkardGrid.get_autotile_masks(SETS[paint.layout])
	var columns: int = paint.variants if is_single else COLUMNS[paint.layout]
	# The dual grid's first picture is often blank, and the editor makes no tile of a blank.
	var first := int(paint.layout == DrunkardPaint.Layout.DUAL)
	for index in range(first, paint.variants if is_single else masks.size()):
		@warning_ignore("integer_division")
		var coords := paint.atlas_coords + Vector2i(index % columns, index / columns)
		if not (
			source.has_tile(coords) and source.has_alternative_tile(coords, paint.alternative_tile)
		):
			error = "%s needs the tile at %s, which the tile set lacks" % [label, coords]
			return
