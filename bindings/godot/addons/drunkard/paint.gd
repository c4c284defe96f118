@tool
class_name DrunkardPaint
extends Resource
## Says which pictures of a [DrunkardSkin]'s tile set draw some of a recipe's tiles.

enum Layout {
	SINGLE,  ## One picture, or one of its [member variants].
	EDGE16,  ## A sheet laid out like that template, with 4 pictures to a row.
	BLOB47,  ## A sheet laid out like that template, with 8 pictures to a row.
	DUAL,  ## A sheet laid out like that template, with 4 pictures to a row.
	TERRAIN,  ## The tiles of one of the tile set's own terrains, wherever they are.
	FRONT_FACE,  ## As [constant SINGLE], but only where the tile below is not one of its own.
}

## The columns and the pictures of each template.
const _SHEETS = {
	Layout.EDGE16: Vector2i(4, 16), Layout.BLOB47: Vector2i(8, 47), Layout.DUAL: Vector2i(4, 16)
}

## The names of the tiles that it draws, which join up as autotiles. If empty, it draws every tile.
## In a skin with a terrain, [code]wall[/code] also stands for each unwalkable tile that no paint
## names, unless that is in [member DrunkardSkin.not_solid].
@export var tiles := PackedStringArray():
	set(value):
		tiles = value
		emit_changed()
@export var layout := Layout.SINGLE:
	set(value):
		layout = value
		notify_property_list_changed()
		emit_changed()
## The number of the tile set's terrain set.
@export var terrain_set := 0:
	set(value):
		terrain_set = maxi(value, 0)
		emit_changed()
## The number of the terrain in that set. Tiles that fit equally go by their probabilities.
@export var terrain := 0:
	set(value):
		terrain = maxi(value, 0)
		emit_changed()
@export var source_id := 0:
	set(value):
		source_id = value
		emit_changed()
## The picture, or the top left one of the set.
@export var atlas_coords := Vector2i.ZERO:
	set(value):
		atlas_coords = value
		emit_changed()
@export var alternative_tile := 0:
	set(value):
		alternative_tile = value
		emit_changed()
## For a single picture, how many to pick from, side by side in the atlas.
@export_range(1, 64) var variants := 1:
	set(value):
		variants = clampi(value, 1, 64)
		emit_changed()
## How often each of the variants is picked, in order. Those that are left out have 1.
@export var odds := PackedFloat64Array():
	set(value):
		odds = value
		emit_changed()
## 0 is the node itself, and higher layers are drawn over it. Within one, later paints win.
@export_range(0, 15) var layer := 0:
	set(value):
		layer = clampi(value, 0, 15)
		emit_changed()


## The places in the atlas of its pictures, in order. A terrain has none of its own.
func get_atlas_cells() -> Array[Vector2i]:
	var sheet: Vector2i = _SHEETS.get(layout, Vector2i(variants, variants))
	var cells: Array[Vector2i] = []
	for index in 0 if layout == Layout.TERRAIN else sheet.y:
		@warning_ignore("integer_division")
		cells.append(atlas_coords + Vector2i(index % sheet.x, index / sheet.x))
	return cells


func _validate_property(property: Dictionary) -> void:
	var unused := ["terrain_set", "terrain"]
	if layout == Layout.TERRAIN:
		unused = ["source_id", "atlas_coords", "alternative_tile"]
	if layout not in [Layout.SINGLE, Layout.FRONT_FACE]:
		unused += ["variants", "odds"]
	if property.name in unused:
		property.usage &= ~PROPERTY_USAGE_EDITOR
