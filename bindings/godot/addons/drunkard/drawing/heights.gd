@tool
extends RefCounted
## Tells tall layers from flat ones. Size alone cannot, since an isometric floor's pictures are
## often higher than their cells. So it tries the skin on bare floor, and on solid wall.

const Art = preload("../skins/art.gd")
const Design = preload("../design.gd")

## Enough cells to show the floor's usual variants.
const SAMPLE = Vector2i(16, 16)

var _cell_height: float
var _ground_height: float
## Below it, a picture must rise above the floor's to be tall.
var _first_slot_above_ground := 0


func _init(art: Art, design: Design) -> void:
	_cell_height = art.lattice.cell_size.y
	_ground_height = _cell_height
	var floors := _layers_that_draw(&"floor", art, design)
	# A floor with its own place in y-sorting is meant to be sorted.
	if floors.is_empty() or is_inf(floors[0].height):
		return
	_ground_height = maxf(floors[0].height, _cell_height)
	var floor_slots := floors.map(_slot_of)
	var is_the_walls_own := func(slot: int) -> bool:
		return slot > floor_slots[0] and slot not in floor_slots
	var wall_slots := _layers_that_draw(&"wall", art, design).map(_slot_of).filter(is_the_walls_own)
	_first_slot_above_ground = wall_slots[0] if wall_slots else floor_slots[0] + 1


## [param layer] is as the art describes it.
func is_tall(layer: Dictionary) -> bool:
	var is_ground: bool = layer.slot < _first_slot_above_ground
	return layer.height > (_ground_height if is_ground else _cell_height)


## It leaves any mistake in the skin for the map to meet.
static func _layers_that_draw(tile: StringName, art: Art, design: Design) -> Array:
	var tiles := PackedInt32Array()
	tiles.resize(SAMPLE.x * SAMPLE.y)
	tiles.fill(design.values[tile])
	var painted: Variant = art.native.paint(
		design.native, tiles, SAMPLE, DrunkardGrid.Beyond.NEAREST, Vector2i.ZERO
	)
	var spare := art.for_one_map()
	var layers: Array = [] if painted is String else painted.map(spare.describe)
	return layers.filter(func(layer: Dictionary) -> bool: return layer and layer.brushes)


static func _slot_of(layer: Dictionary) -> int:
	return layer.slot
