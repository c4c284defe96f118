@tool
extends RefCounted
## A skin, resolved against one recipe's tiles. It copies what it needs, so threads may read it.

const Art = preload("../skins/art.gd")
const Design = preload("../design.gd")
const Heights = preload("heights.gd")
const Lattice = preload("lattice.gd")
const PaintArt = preload("../skins/paint_art.gd")
const PlainArt = preload("plain_art.gd")
const SheetArt = preload("../skins/sheet_art.gd")
const Spelling = preload("../skins/spelling.gd")
const ThingMaker = preload("thing_maker.gd")

## Tiles that are in the way, but let light by.
const CLEAR_TILES = [&"water", &"lava", &"chasm", &"sewage", &"bars", &"window", &"space"]
const UNSEEN = (
	'the tile "%s" is in the way, but only the paint for every cell draws it; '
	+ "add it to another paint's Tiles"
)

var art: Art
var lattice: Lattice
var heights: Heights
var things: ThingMaker
## What is wrong with the skin, or an empty string.
var error := ""
var warnings: PackedStringArray
## How far away a tile can be, and still change a cell's pictures.
var margin := 1
var collision_layer: int
## These two are 0 for a game's own tile set, whose tiles say.
var navigation_layers := 0
var occluder_light_mask := 0
## The values of the tiles that are in the way, and of those that also cast shadows.
var solid := PackedInt32Array()
var opaque := PackedInt32Array()

var _made_from: Array
var _outdated := Flag.new()


## It holds nothing else, since a tile set signals a change even as its last holder frees it.
class Flag:
	var is_raised := false

	func raise() -> void:
		is_raised = true


## The shape of a skin's cells, whether or not its paints are right.
static func lattice_of(skin: DrunkardSkin) -> Lattice:
	if skin and skin.file:
		return Lattice.new(skin.file._new_tile_set())
	return Lattice.new(skin.tile_set if skin and skin.tile_set else PlainArt.new_tile_set())


func _init(given: DrunkardSkin, design: Design) -> void:
	_made_from = _sources(given, design).duplicate(true)
	var skin := given if given else DrunkardSkin.new()
	art = _art_of(skin, design.tile_kinds)
	lattice = art.lattice
	error = art.error
	warnings = Spelling.warnings_for(skin, design) + art.warnings
	things = ThingMaker.new(skin, art, design)
	if not error:
		margin = art.native.describe_skin().margin
		heights = Heights.new(art, design)

	collision_layer = skin.collision_layer
	if skin.file or not skin.tile_set:
		navigation_layers = skin.navigation_layers
		occluder_light_mask = skin.occluder_light_mask
	for kind in design.tile_kinds:
		if (not kind.walkable or kind.name in skin.also_solid) and kind.name not in skin.not_solid:
			solid.append(kind.value)
			if kind.name not in CLEAR_TILES:
				opaque.append(kind.value)

	skin.changed.connect(_outdated.raise)
	if skin.tile_set:
		skin.tile_set.changed.connect(_outdated.raise)


## Whether a new one would be the same.
func suits(skin: DrunkardSkin, design: Design) -> bool:
	return not _outdated.is_raised and _made_from == _sources(skin, design)


## Whether what was made in the other style may stay where it is, and just be drawn again.
func can_replace(other: RefCounted) -> bool:
	if error or margin != other.margin or lattice.to_pixels != other.lattice.to_pixels:
		return false
	return things.keeps_looks_of(other.things)


## For the tiles that this grid really has, since a recipe may list many that it never uses.
func warnings_for(grid: DrunkardGrid) -> PackedStringArray:
	var found := warnings.duplicate()
	for tile: String in art.unseen_tiles:
		if grid.tiles.has(grid._design.values[tile]):
			found.append(UNSEEN % tile)
	return found


static func _sources(skin: DrunkardSkin, design: Design) -> Array:
	return [skin, skin._get_lists() if skin else [], design.tile_kinds]


static func _art_of(skin: DrunkardSkin, kinds: Array[Dictionary]) -> Art:
	if skin.file:
		return SheetArt.new(skin.file)
	if skin.tile_set:
		return PaintArt.new(skin, kinds)
	var plain := PlainArt.new(kinds)
	var plain_skin := DrunkardSkin.new()
	plain_skin.tile_set = plain.tile_set
	plain_skin.paints = plain.paints
	return PaintArt.new(plain_skin, kinds)
