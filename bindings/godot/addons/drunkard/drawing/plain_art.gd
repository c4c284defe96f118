@tool
extends RefCounted
## The add-on's own art, for any recipe. Most of it is grey, and takes each tile's colour.

const Sprites = preload("sprites.gd")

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

## A tile that is not listed here takes its texture from the shared sheet, if that has one.
const PATTERNS = {
	&"wall": &"bricks",
	&"masonry": &"bricks",
	&"brick": &"bricks",
	&"sewage": &"liquid",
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
	&"sand": &"grit",
	&"rubble": &"grit",
	&"shallows": &"ripples",
	&"bridge": &"planks",
}

var tile_set := new_tile_set()
var paints: Array[DrunkardPaint] = []

var _source := TileSetAtlasSource.new()
## Fetched only if a tile needs it, since it may have to come back from the graphics card.
var _sheet: Image


static func new_tile_set() -> TileSet:
	var empty := TileSet.new()
	empty.tile_size = Vector2i(SIDE, SIDE)
	return empty


## The picture for a kind of thing. A gate needs none, since it is also a tile.
static func texture_for(kind: StringName) -> Texture2D:
	if kind == &"gate":
		return null
	var texture := AtlasTexture.new()
	var sprite := Sprites.sprite_of(kind, Vector2i.ONE, "south")
	if kind not in THINGS and sprite and sprite.width == SIDE and sprite.height == SIDE:
		texture.atlas = Sprites.SHEET
		texture.region = Rect2(sprite.x, sprite.y, SIDE, SIDE)
		return texture
	texture.atlas = ATLAS
	var column := THINGS.find(kind if kind in THINGS else &"other")
	texture.region = Rect2(column * SIDE, THING_ROW * SIDE, SIDE, SIDE)
	return texture


func _init(kinds: Array[Dictionary]) -> void:
	_source.texture = ATLAS
	_source.texture_region_size = Vector2i(SIDE, SIDE)
	for kind in kinds:
		var is_in_atlas: bool = kind.name in PATTERNS or kind.name in FEATURES
		var is_on_sheet := Sprites.texture_of(kind.name).has_area()
		paints.append(
			_sheet_paint_for(kind) if is_on_sheet and not is_in_atlas else _paint_for(kind)
		)
	tile_set.add_source(_source, 0)


## The sheet's textures are see-through, so each is laid over its tile's colour, in a new source.
func _sheet_paint_for(kind: Dictionary) -> DrunkardPaint:
	if _sheet == null:
		_sheet = Sprites.SHEET.get_image()
	var image := Image.create_empty(SIDE, SIDE, false, _sheet.get_format())
	image.fill(kind.color)
	image.blend_rect(_sheet, Sprites.texture_of(kind.name), Vector2i.ZERO)
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(image)
	source.texture_region_size = Vector2i(SIDE, SIDE)
	source.create_tile(Vector2i.ZERO)
	var paint := DrunkardPaint.new()
	paint.tiles = [kind.name]
	paint.source_id = tile_set.add_source(source, paints.size() + 1)
	return paint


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
