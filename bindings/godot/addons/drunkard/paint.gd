@tool
class_name DrunkardPaint
extends Resource
## Says which pictures of a [DrunkardSkin]'s tile set draw some of a recipe's tiles.

## The autotile sets are laid out as in their templates: 4, 8 and 4 pictures to a row.
enum Layout { SINGLE, EDGE16, BLOB47, DUAL }

## The names of the tiles that it draws, which join up as autotiles. If empty, it draws every tile.
@export var tiles := PackedStringArray():
	set(value):
		tiles = value
		emit_changed()
@export var layout := Layout.SINGLE:
	set(value):
		layout = value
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
## 0 is the node itself, and higher layers are drawn over it. Within one, later paints win.
@export_range(0, 15) var layer := 0:
	set(value):
		layer = clampi(value, 0, 15)
		emit_changed()
