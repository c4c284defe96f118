@tool
class_name DrunkardRegion
extends DrunkardGrid
## A rectangle of a [DrunkardWorld]. Its cells are the world's.

## Each cell's place in [method DrunkardWorld.get_biome_names], row by row.
var biomes := PackedInt32Array()
## Each has a [code]kind[/code], an [code]id[/code] that never changes, a [code]cell[/code] and
## [code]props[/code]. Furniture has more, as in [member DrunkardLevel.things].
var things: Array[Dictionary] = []


func _init(design: Design, covered: Rect2i, layers: Dictionary) -> void:
	_design = design
	rect = covered
	tiles = layers.tiles
	_blocked = layers.blocked
	threshold = design.threshold
	biomes = layers.biomes
	things.assign(layers.things)


## The name of a cell's biome. It is empty outside.
func get_biome(cell: Vector2i) -> StringName:
	var index := index_of(cell)
	return StringName(_design.biomes[biomes[index]]) if index >= 0 else &""
