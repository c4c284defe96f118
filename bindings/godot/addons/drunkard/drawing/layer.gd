@tool
class_name DrunkardLayer
extends TileMapLayer
## Shows a level or a chunk: its tiles, its walls' collision, and a node for each thing.
##
## None of that is saved with the scene, since the recipe and the seed make it again.

const Painter = preload("painter.gd")

## Removing a body takes time that grows with the square of its shapes.
const SHAPES_PER_BODY = 128

var _thing_nodes: Array = []
var _scenery: Array[Node] = []
## For a chunk, whose neighbours overlap it. Its layers then lie under all chunks' things.
var _is_ordered_by_z := false


## The nodes of the things that are still here. Each has its thing as the metadata "thing",
## from before it enters the tree. So a scene can read its [code]props[/code] in its _ready.
## Furniture also has [code]width[/code], [code]height[/code] and [code]facing[/code] there, and its
## node is at the middle of the cells that it covers.
func get_thing_nodes() -> Array[Node]:
	var nodes: Array[Node] = []
	for node: Variant in _thing_nodes:
		# The game may have freed it, or moved it elsewhere.
		if (
			is_instance_valid(node)
			and node.get_parent() == self
			and not node.is_queued_for_deletion()
		):
			nodes.append(node)
	return nodes


func _validate_property(property: Dictionary) -> void:
	if property.name in ["tile_map_data", "tile_set"]:
		property.usage = PROPERTY_USAGE_NONE


func _show_tiles(painter: Painter, plan: Dictionary) -> void:
	_clear_tiles()
	tile_set = painter.tile_set
	for key: Vector2i in plan.layers:
		var layer := self if key == Vector2i.ZERO else _add_layer(key.y == 1)
		layer.tile_map_data = plan.layers[key]
	if _is_ordered_by_z:
		z_index = -1 - _scenery.size()
	if not (enabled and collision_enabled):
		return
	var shapes := {}
	for first in range(0, plan.walls.size(), SHAPES_PER_BODY):
		var body := StaticBody2D.new()
		body.collision_layer = painter.collision_layer
		for wall: Rect2i in plan.walls.slice(first, first + SHAPES_PER_BODY):
			_add_wall(body, Rect2i(wall.position - plan.rect.position, wall.size), shapes)
		_add_scenery(body)


func _show_things(painter: Painter, things: Array[Dictionary], corner: Vector2i) -> void:
	for thing in things:
		var node := painter.make_thing(thing)
		if node == null:
			continue
		if node is Node2D:
			var first: Vector2i = thing.cell - corner
			var last := first + Vector2i(thing.get("width", 1) - 1, thing.get("height", 1) - 1)
			node.position = (map_to_local(first) + map_to_local(last)) / 2
			node.z_index -= z_index if _is_ordered_by_z else 0
		node.set_meta(&"thing", thing)
		_thing_nodes.append(node)
		add_child(node)


func _clear_tiles() -> void:
	clear()
	for node in _scenery:
		_discard(node)
	_scenery.clear()


func _clear_things() -> void:
	# A duplicate of this node has things that it did not make.
	for node in get_children():
		if node.has_meta(&"thing"):
			_discard(node)
	_thing_nodes.clear()


func _discard(node: Node) -> void:
	remove_child(node)
	node.queue_free()


func _add_layer(is_dual: bool) -> TileMapLayer:
	var layer := TileMapLayer.new()
	layer.tile_set = tile_set
	layer.use_parent_material = true
	if is_dual:
		layer.position = tile_set.tile_size / -2.0
	_add_scenery(layer)
	if _is_ordered_by_z:
		layer.z_index = _scenery.size()
	return layer


func _add_wall(body: StaticBody2D, wall: Rect2i, shapes_by_size: Dictionary) -> void:
	var pixels := Rect2(wall.position * tile_set.tile_size, wall.size * tile_set.tile_size)
	if not shapes_by_size.has(wall.size):
		shapes_by_size[wall.size] = RectangleShape2D.new()
		shapes_by_size[wall.size].size = pixels.size
	var holder := body.create_shape_owner(body)
	body.shape_owner_set_transform(holder, Transform2D(0.0, pixels.get_center()))
	body.shape_owner_add_shape(holder, shapes_by_size[wall.size])


func _add_scenery(node: Node) -> void:
	_scenery.append(node)
	add_child(node, false, INTERNAL_MODE_FRONT)
