@tool
extends RefCounted
## Makes a skin's nodes: those of things, and those that stand on tiles such as doors.

const Art = preload("../skins/art.gd")
const Design = preload("../design.gd")
const Errors = preload("../errors.gd")
const PlainArt = preload("plain_art.gd")
const PlainPiece = preload("plain_piece.gd")

## The tiles that lie in a wall.
const DOORS = [&"door", &"secret_door", &"gate"]

## A scene, a texture or null for each kind.
var looks: Dictionary[StringName, Resource]

var _art: Art
var _is_plain: bool
var _file: DrunkardSkinFile
var _default_looks: Dictionary[StringName, Texture2D] = {}
## The values of the tiles that have a look.
var _tiles: Dictionary[StringName, int] = {}


## The way through a door: south if its wall runs from side to side, and otherwise east.
static func facing_at(grid: DrunkardGrid, cell: Vector2i) -> StringName:
	var walls_along := func(step: Vector2i) -> int:
		var before := grid.get_tile(cell - step) < grid.threshold
		return int(before) + int(grid.get_tile(cell + step) < grid.threshold)
	return (
		&"east" if walls_along.call(Vector2i.DOWN) > walls_along.call(Vector2i.RIGHT) else &"south"
	)


func _init(skin: DrunkardSkin, art: Art, design: Design) -> void:
	looks = skin.things.duplicate()
	_art = art
	_is_plain = not (skin.tile_set or skin.file)
	_file = skin.file
	_tiles[&"gate"] = design.values[&"gate"]
	for kind in looks:
		if looks[kind] and design.values.has(kind):
			_tiles[kind] = design.values[kind]


## Whether it has all the looks that the other has.
func keeps_looks_of(other: RefCounted) -> bool:
	var has_same_defaults: bool = _is_plain == other._is_plain and _file == other._file
	return has_same_defaults and looks.merged(other.looks, true) == looks


## A new node for a thing, or null. Only the main thread may ask.
func make(thing: Dictionary) -> Node:
	var kind: StringName = thing.kind
	if _is_plain and not looks.has(kind) and thing.has("facing"):
		return PlainPiece.new()
	var look: Resource = looks[kind] if looks.has(kind) else _default_look(kind)
	if look is PackedScene:
		return look.instantiate()
	if look is Texture2D:
		var sprite := Sprite2D.new()
		sprite.texture = look
		if not (_is_plain or looks.has(kind) or thing.has("facing")):
			# A skin file's picture stands on its cell's bottom left corner.
			sprite.offset = (look.get_size() - _art.lattice.cell_size) * Vector2(0.5, -0.5)
		return sprite
	if look:
		Errors.report('the skin\'s "%s" must be a PackedScene or a Texture2D' % kind)
		looks[kind] = null
	return null


## The name of each tile in the rectangle that is to have a node.
func find_tiles(grid: DrunkardGrid, rect: Rect2i) -> Dictionary[Vector2i, StringName]:
	var found: Dictionary[Vector2i, StringName] = {}
	for tile in _tiles:
		# If things have the same name, then the look is theirs. But a gate is one with its tile.
		var is_namesake := func(thing: Dictionary) -> bool: return thing.kind == tile
		if tile != &"gate" and grid.things.any(is_namesake):
			continue
		var index := grid.tiles.find(_tiles[tile])
		while index >= 0:
			@warning_ignore("integer_division")
			var cell := (
				grid.rect.position + Vector2i(index % grid.rect.size.x, index / grid.rect.size.x)
			)
			if rect.has_point(cell):
				found[cell] = tile
			index = grid.tiles.find(_tiles[tile], index + 1)
	return found


func _default_look(kind: StringName) -> Texture2D:
	if not _default_looks.has(kind):
		_default_looks[kind] = (
			PlainArt.texture_for(kind) if _is_plain else _art.texture_of_thing(kind)
		)
		if _art.error:
			Errors.report(_art.error)
			_art.error = ""
	return _default_looks[kind]
