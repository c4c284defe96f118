@tool
extends RefCounted
## The [TileMapLayer]s that show a plan: a map itself, and its internal children.

## As in cells.c.
enum Cell { X, Y, SOURCE, ATLAS_X, ATLAS_Y, ALTERNATIVE, FIELDS }

const Plan = preload("plan.gd")

## What the inner layers take from the map.
const INHERITED: Array[StringName] = [
	&"enabled",
	&"y_sort_enabled",
	&"x_draw_order_reversed",
	&"light_mask",
	&"collision_enabled",
	&"use_kinematic_bodies",
	&"navigation_enabled",
	&"occlusion_enabled",
]

## While the map's own tiles lie flat, its [member TileMapLayer.y_sort_origin] is ours.
var has_lifted_the_map := false

var _inner: Dictionary[Vector2i, TileMapLayer] = {}
var _own_origin := 0


## How far up to sort a level's flat layer, so that it is behind all that stands on it.
static func lift_of(plan: Plan) -> int:
	return ceili((plan.style.lattice.to_pixels * Rect2(plan.rect.grow(1))).size.y)


## Sets only the cells that differ from those of [param earlier], if there is one.
func update(map: TileMapLayer, plan: Plan, earlier: Plan) -> void:
	if earlier == null:
		clear(map)
	map.tile_set = plan.art.tile_set
	for key: Vector2i in _inner.keys():
		if not plan.layers.has(key):
			_remove(key)
	_set_cells(map, _data_in(earlier, Vector2i.ZERO), _data_in(plan, Vector2i.ZERO))
	var place := 0
	for key in plan.layers:
		if key == Vector2i.ZERO:
			continue
		var layer := _inner[key] if _inner.has(key) else _add(map, key, plan.layers[key].name)
		map.move_child(layer, place)
		place += 1
		layer.tile_set = map.tile_set
		layer.position = plan.layers[key].position
		layer.modulate.a = plan.layers[key].opacity
		_set_cells(layer, _data_in(earlier, key), plan.layers[key].data)


func clear(map: TileMapLayer) -> void:
	map.clear()
	for key: Vector2i in _inner.keys():
		_remove(key)


## Passes the map's properties on, and puts the flat layers under all that stands. A level does
## that by sorting them early. Chunks go on for ever, so they do it by [member CanvasItem.z_index].
## It gives the z_index that a chunk itself needs.
func arrange(map: TileMapLayer, plan: Plan) -> int:
	var slots := {0: true}
	for key in plan.layers:
		slots[key.x] = true
	var depth_of := func(slot: int) -> int:
		var is_standing := map.y_sort_enabled and slot >= plan.first_standing_slot
		return 0 if is_standing else slots.keys().find(slot) - slots.size()
	var own_depth: int = depth_of.call(0)
	var lift := lift_of(plan) if map.y_sort_enabled and not plan.is_chunk else 0
	if not has_lifted_the_map:
		_own_origin = map.y_sort_origin
	# The lift just above these is left for the decoration of painted rooms.
	var origin_at := func(depth: int) -> int:
		return (depth - 1) * lift if depth and lift else _own_origin
	has_lifted_the_map = own_depth and lift
	map.y_sort_origin = origin_at.call(own_depth)

	for key in _inner:
		var layer := _inner[key]
		for property in INHERITED:
			layer.set(property, map.get(property))
		var depth: int = depth_of.call(key.x)
		layer.y_sort_origin = origin_at.call(depth)
		layer.z_index = depth - own_depth if plan.is_chunk else 0
	return own_depth


func _add(map: TileMapLayer, key: Vector2i, layer_name: String) -> TileMapLayer:
	var layer := TileMapLayer.new()
	layer.name = layer_name
	layer.use_parent_material = true
	_inner[key] = layer
	map.add_child(layer, true, Node.INTERNAL_MODE_FRONT)
	return layer


func _remove(key: Vector2i) -> void:
	_inner[key].get_parent().remove_child(_inner[key])
	_inner[key].queue_free()
	_inner.erase(key)


func _data_in(plan: Plan, key: Vector2i) -> PackedByteArray:
	return plan.layers[key].data if plan and plan.layers.has(key) else PackedByteArray()


func _set_cells(layer: TileMapLayer, before: PackedByteArray, after: PackedByteArray) -> void:
	if before.is_empty() and not layer.get_used_rect().has_area():
		layer.tile_map_data = after
		return
	var changes: PackedInt32Array = DrunkardNative.changed_cells(before, after)
	for first in range(0, changes.size(), Cell.FIELDS):
		layer.set_cell(
			Vector2i(changes[first + Cell.X], changes[first + Cell.Y]),
			changes[first + Cell.SOURCE],
			Vector2i(changes[first + Cell.ATLAS_X], changes[first + Cell.ATLAS_Y]),
			changes[first + Cell.ALTERNATIVE]
		)
