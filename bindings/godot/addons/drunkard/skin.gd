@tool
class_name DrunkardSkin
extends Resource
## How tiles and things look, and which tiles are in the way.

const Watch = preload("drawing/watch.gd")

## With none, and no [member file], tiles are drawn with the add-on's art in the recipe's colours,
## as are unlisted things.
@export var tile_set: TileSet:
	set(value):
		# In a game, Godot also signals a change for its own upkeep, which must not restart a world.
		if Engine.is_editor_hint():
			Watch.swap(tile_set, value, emit_changed)
		tile_set = value
		emit_changed()
## Which pictures of [member tile_set] draw which tiles.
@export var paints: Array[DrunkardPaint] = []:
	set(value):
		for paint in paints:
			if paint and paint.changed.is_connected(emit_changed):
				paint.changed.disconnect(emit_changed)
		paints = value
		_watch_paints()
		emit_changed()
## A skin in TOML, which is used in place of [member tile_set] and [member paints].
@export var file: DrunkardSkinFile:
	set(value):
		var old := file
		file = value
		Watch.swap(old, value, emit_changed)
## A [PackedScene] or a [Texture2D] for each kind of thing, or null for nothing. Give a tile's name,
## such as [code]door[/code], and each such tile gets a node. Draw a door for a wall that runs from
## side to side: it is turned for the others, and has that [code]facing[/code] as metadata.
@export var things: Dictionary[StringName, Resource] = {}:
	set(value):
		things = value
		emit_changed()

@export_group("Collision")
## The physics layers of the walls. There, the map's shapes replace the tile set's own polygons.
## With none, no shapes are made, and those polygons all stay.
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

@export_group("Without a Tile Set")
## The navigation layers of the cells that are not in the way. With none, no region is made.
## A [member tile_set] brings its own polygons instead.
@export_flags_2d_navigation var navigation_layers := 1:
	set(value):
		navigation_layers = value
		emit_changed()
## The light mask of the walls' occluders. With none, walls cast no shadows.
## A [member tile_set] brings its own occluders instead.
@export_flags_2d_render var occluder_light_mask := 1:
	set(value):
		occluder_light_mask = value
		emit_changed()


## All that a script can change with no setter being called.
func _get_lists() -> Array:
	# Some may have been appended.
	_watch_paints()
	var lists := [paints, things, also_solid, not_solid]
	for paint in paints:
		if paint:
			lists.append_array([paint.tiles, paint.odds])
	return lists


func _watch_paints() -> void:
	for paint in paints:
		if paint and not paint.changed.is_connected(emit_changed):
			paint.changed.connect(emit_changed)
