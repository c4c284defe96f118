@tool
class_name DrunkardSkin
extends Resource
## How tiles and things look, and which tiles are in the way.

## With none, tiles are drawn with the add-on's art in the recipe's colours, as are unlisted things.
@export var tile_set: TileSet:
	set(value):
		tile_set = value
		emit_changed()
## Which pictures of [member tile_set] draw which tiles.
@export var paints: Array[DrunkardPaint] = []:
	set(value):
		for paint in paints:
			if paint and paint.changed.is_connected(emit_changed):
				paint.changed.disconnect(emit_changed)
		paints = value
		for paint in paints:
			if paint and not paint.changed.is_connected(emit_changed):
				paint.changed.connect(emit_changed)
		emit_changed()
## A [PackedScene] or a [Texture2D] for each kind of thing, or null for nothing.
@export var things: Dictionary[StringName, Resource] = {}:
	set(value):
		things = value
		emit_changed()

@export_group("Collision")
## The physics layers of the walls. With none, no shapes are made.
@export_flags_2d_physics var collision_layer := 1:
	set(value):
		collision_layer = value
		emit_changed()
## Walkable tiles that are in the way all the same, such as [code]gate[/code].
@export var also_solid := PackedStringArray():
	set(value):
		also_solid = value
		emit_changed()
## Unwalkable tiles that are not in the way, such as [code]water[/code].
@export var not_solid := PackedStringArray():
	set(value):
		not_solid = value
		emit_changed()
