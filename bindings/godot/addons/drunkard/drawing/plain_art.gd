@tool
extends RefCounted
## The add-on's own art, for any recipe. Most of it is grey, and takes each tile's colour.

const ATLAS = preload("tiles.png")
const SIDE = 16
const VARIANTS = 4
const BLOB_PICTURES = 47
const BLOB_COLUMNS = 8
## The grey art is darker than white, and the darkest colours would hide it.
const BRIGHTENING = 1.15
const DARKEST = 0.45

## Places in the atlas, as art.py draws it.
const BLOBS = {rock = Vector2i(0, 0), bricks = Vector2i(8, 0), liquid = Vector2i(16, 0)}
const GROUNDS = {
	flagstones = Vector2i(0, 6),
	grit = Vector2i(4, 6),
	tufts = Vector2i(8, 6),
	ripples = Vector2i(12, 6),
	planks = Vector2i(16, 6),
	foliage = Vector2i(20, 6),
}
const FEATURE_ROW = 7
const FEATURES = [&"door", &"stairs_up", &"stairs_down", &"secret_door", &"gate"]
const THING_ROW = 8
const THINGS = [&"key", &"treasure", &"monster", &"hero", &"other"]

const PATTERNS = {
	&"wall": &"bricks",
	&"masonry": &"bricks",
	&"water": &"liquid",
	&"lava": &"liquid",
	&"chasm": &"liquid",
	&"tree": &"foliage",
	&"fungus": &"foliage",
	&"reeds": &"tufts",
	&"floor": &"flagstones",
	&"paving": &"flagstones",
	&"grass": &"tufts",
	&"moss": &"tufts",
	&"flowers": &"tufts",
	&"shallows": &"ripples",
	&"bridge": &"planks",
}

var tile_set := TileSet.new()
var paints: Array[DrunkardPaint] = []

var _source := TileSetAtlasSource.new()


## The picture for a kind of thing. A gate needs none, since it is also a tile.
static func texture_for(kind: StringName) -> Texture2D:
	if kind == &"gate":
		return null
	var texture := AtlasTexture.new()
	texture.atlas = ATLAS
	var column := THINGS.find(kind if kind in THINGS else &"other")
	texture.region = Rect2(column * SIDE, THING_ROW * SIDE, SIDE, SIDE)
	return texture


func _init(kinds: Array[Dictionary]) -> void:
	_source.texture = ATLAS
	_source.texture_region_size = Vector2i(SIDE, SIDE)
	for kind in kinds:
		paints.append(_paint_for(kind))
	tile_set.tile_size = Vector2i(SIDE, SIDE)
	tile_set.add_source(_source, 0)


func _paint_for(kind: Dictionary) -> DrunkardPaint:
	var paint := DrunkardPaint.new()
	paint.tiles = [kind.name]
	paint.alternative_tile = paints.size() + 1
	var pattern: StringName = PATTERNS.get(kind.name, &"grit" if kind.walkable else &"rock")
	var tint: Color = kind.color
	if kind.name != &"chasm":
		tint.v = maxf(tint.v, DARKEST)
	tint = Color(tint * BRIGHTENING, 1.0)

	if kind.name in FEATURES:
		paint.atlas_coords = Vector2i(FEATURES.find(kind.name), FEATURE_ROW)
		_add_pictures(paint, 1, Color.WHITE)
	elif BLOBS.has(pattern):
		paint.layout = DrunkardPaint.Layout.BLOB47
		paint.atlas_coords = BLOBS[pattern]
		_add_pictures(paint, BLOB_PICTURES, tint)
	else:
		paint.variants = VARIANTS
		paint.atlas_coords = GROUNDS[pattern]
		_add_pictures(paint, VARIANTS, tint)
	return paint


func _add_pictures(paint: DrunkardPaint, count: int, tint: Color) -> void:
	for index in count:
		@warning_ignore("integer_division")
		var coords := paint.atlas_coords + Vector2i(index % BLOB_COLUMNS, index / BLOB_COLUMNS)
		if not _source.has_tile(coords):
			_source.create_tile(coords)
		_source.create_alternative_tile(coords, paint.alternative_tile)
		_source.get_tile_data(coords, paint.alternative_tile).modulate = tint
