@tool
extends RefCounted
## The nodes for a layer's collision, navigation and shadows. They are its internal children.

const Lattice = preload("lattice.gd")
const Plan = preload("plan.gd")

## Removing a body takes time that grows with the square of its shapes.
const SHAPES_PER_BODY = 128

var _bodies: Array[Node] = []
var _occluders: Array[Node] = []
var _regions: Array[Node] = []
## What those were made from, so that a change that leaves them right leaves them alone.
var _walls := []
var _shadows := []


## With no plan, it shows nothing.
func update(layer: TileMapLayer, plan: Plan) -> void:
	var is_shown := plan != null and layer.enabled
	var walls := []
	if is_shown and layer.collision_enabled:
		walls = [plan.walls, plan.style.collision_layer, plan.style.lattice.to_pixels]
	if walls != _walls:
		_walls = walls
		_replace(layer, _bodies, _new_bodies(plan) if walls else [])
	var shadows := []
	if is_shown and layer.occlusion_enabled:
		shadows = [plan.shadows, plan.style.occluder_light_mask]
	if shadows != _shadows:
		_shadows = shadows
		_replace(layer, _occluders, plan.shadows.map(_new_occluder.bind(plan)) if shadows else [])
	var is_walked := is_shown and layer.navigation_enabled
	_update_regions(layer, plan.navigation if is_walked else [])


func _replace(layer: Node, nodes: Array[Node], others: Array) -> void:
	for node in nodes:
		layer.remove_child(node)
		node.queue_free()
	nodes.assign(others)
	for node in nodes:
		layer.add_child(node, false, Node.INTERNAL_MODE_BACK)


func _new_bodies(plan: Plan) -> Array:
	var lattice := plan.style.lattice
	var blocks := _single_cells_of(plan.walls) if lattice.is_staggered else plan.walls
	var shapes_by_size := {}
	var bodies := []
	for first in range(0, blocks.size(), SHAPES_PER_BODY):
		var body := StaticBody2D.new()
		body.collision_layer = plan.style.collision_layer
		for block: Rect2i in blocks.slice(first, first + SHAPES_PER_BODY):
			if not shapes_by_size.has(block.size):
				shapes_by_size[block.size] = lattice.shape_of(block.size)
			var ends := (
				lattice.middle_of(block.position) + lattice.middle_of(block.end - Vector2i.ONE)
			)
			var holder := body.create_shape_owner(body)
			body.shape_owner_set_transform(holder, Transform2D(0.0, ends / 2))
			body.shape_owner_add_shape(holder, shapes_by_size[block.size])
		bodies.append(body)
	return bodies


func _single_cells_of(blocks: Array[Rect2i]) -> Array[Rect2i]:
	var cells: Array[Rect2i] = []
	for block in blocks:
		for y in range(block.position.y, block.end.y):
			for x in range(block.position.x, block.end.x):
				cells.append(Rect2i(x, y, 1, 1))
	return cells


func _new_occluder(line: PackedVector2Array, plan: Plan) -> LightOccluder2D:
	var node := LightOccluder2D.new()
	node.occluder = OccluderPolygon2D.new()
	node.occluder.polygon = line
	node.occluder_light_mask = plan.style.occluder_light_mask
	# A line round a room would fill it in.
	node.sdf_collision = false
	# The editor would shade each one.
	node.self_modulate.a = 0
	return node


## A region that is kept goes on serving paths until the server has its new polygon.
func _update_regions(layer: TileMapLayer, meshes: Array) -> void:
	if meshes.size() != _regions.size():
		_replace(layer, _regions, meshes.map(_new_region.unbind(1)))
	for index in meshes.size():
		var region: NavigationRegion2D = _regions[index]
		region.navigation_layers = meshes[index].layers
		if region.navigation_polygon != meshes[index].polygon:
			region.navigation_polygon = meshes[index].polygon


func _new_region() -> NavigationRegion2D:
	var region := NavigationRegion2D.new()
	# Neighbours' sides meet exactly, and the search for near misses tries every pair of sides.
	region.use_edge_connections = false
	# The editor would cover the preview with it.
	region.visible = not Engine.is_editor_hint()
	return region
