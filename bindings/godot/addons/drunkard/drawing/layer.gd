@tool
class_name DrunkardLayer
extends TileMapLayer
## Shows a level or a chunk: its tiles, its walls' shapes, and a node for each thing.
##
## None of that is saved with the scene, since the recipe and the seed make it again.

const Plan = preload("plan.gd")
const Shapes = preload("shapes.gd")
const Stack = preload("stack.gd")
const ThingMaker = preload("thing_maker.gd")

var _plan: Plan
var _stack := Stack.new()
var _shapes := Shapes.new()
var _thing_nodes: Array = []
## The things that the skin has had no look for.
var _unshown_things: Array[Dictionary] = []
## Each has the [code]node[/code], and the [code]kind[/code] and [code]look[/code] that it is for.
var _tile_nodes: Dictionary[Vector2i, Dictionary] = {}
## The z_index that we gave a chunk. Its things undo it.
var _depth := 0


## The nodes of the things that are still here. Each has its thing as the metadata "thing",
## from before it enters the tree. So a scene can read its [code]props[/code] in its _ready.
## Furniture also has [code]width[/code], [code]height[/code] and [code]facing[/code] there, and its
## node is at the middle of the cells that it covers.
func get_thing_nodes() -> Array[Node]:
	var nodes: Array[Node] = []
	nodes.assign(_thing_nodes.filter(_is_here))
	return nodes


## The node that [member DrunkardSkin.things] put on a cell's tile, such as a door's or a gate's; or
## null. It is freed when the tile changes. In a chunk, give the world's cell.
func get_tile_node(cell: Vector2i) -> Node:
	var node: Variant = _tile_nodes[cell].node if _tile_nodes.has(cell) else null
	return node if _is_alive(node) else null


func _validate_property(property: Dictionary) -> void:
	var is_our_origin: bool = property.name == "y_sort_origin" and _stack.has_lifted_the_map
	if is_our_origin or property.name in ["tile_map_data", "tile_set"]:
		property.usage = PROPERTY_USAGE_NONE


## Changes only what differs from the last plan, unless [method _clear] came between.
func _show(plan: Plan) -> void:
	var earlier := _plan
	_stack.update(self, plan, earlier)
	_plan = plan
	_follow_properties()
	_show_tile_nodes()
	if earlier and earlier.style != plan.style:
		_show_new_looks(earlier.style.things)


func _follow_properties() -> void:
	var depth := _stack.arrange(self, _plan)
	if _plan.is_chunk and depth != _depth:
		z_index += depth - _depth
		for node in get_children():
			if node is Node2D and node.has_meta(&"thing"):
				node.z_index -= depth - _depth
		_depth = depth
	_shapes.update(self, _plan)


func _show_things(things: Array[Dictionary]) -> void:
	for thing in things:
		# A gate's node comes and goes with its tile.
		if thing.kind == &"gate":
			continue
		var node := _make_node(thing)
		if node:
			_thing_nodes.append(node)
			add_child(node)
		else:
			_unshown_things.append(thing)


## A kind that the skin has gained gets its nodes, in place of any default pictures.
func _show_new_looks(earlier: ThingMaker) -> void:
	var is_new := func(thing: Dictionary) -> bool:
		return (
			_plan.style.things.looks.has(thing.get(&"kind", &""))
			and not earlier.looks.has(thing.kind)
		)
	var things := _unshown_things.filter(_plan.grid.things.has)
	_unshown_things = []
	for node in get_thing_nodes():
		var thing: Dictionary = node.get_meta(&"thing", {})
		if is_new.call(thing) and thing.kind != &"gate":
			things.append(thing)
			_discard(node)
	_show_things(Array(things, TYPE_DICTIONARY, &"", null))


## Moves a thing's node to another chunk, and leaves it where it stands.
func _hand_over(node: Node2D, other: DrunkardLayer) -> void:
	_thing_nodes.erase(node)
	remove_child(node)
	node.position += position - other.position
	node.z_index += _depth - other._depth
	other._thing_nodes.append(node)
	other.add_child(node)


func _clear() -> void:
	# A duplicate of this node has children that it did not make.
	for node in get_children():
		if node.has_meta(&"thing") or node.has_meta(&"room"):
			_discard(node)
	_thing_nodes.clear()
	_unshown_things.clear()
	_tile_nodes.clear()
	_stack.clear(self)
	_shapes.update(self, null)
	_plan = null


func _show_tile_nodes() -> void:
	var maker := _plan.style.things
	var wanted := maker.find_tiles(_plan.grid, _plan.rect)
	for cell: Vector2i in _tile_nodes.keys():
		var shown := _tile_nodes[cell]
		if wanted.get(cell) != shown.kind or maker.looks.get(shown.kind) != shown.look:
			if _is_alive(shown.node):
				_discard(shown.node)
			_tile_nodes.erase(cell)
	for cell in wanted:
		if not _tile_nodes.has(cell):
			_add_tile_node(cell, wanted[cell])


func _add_tile_node(cell: Vector2i, kind: StringName) -> void:
	var is_its_thing := func(other: Dictionary) -> bool:
		return other.kind == kind and other.cell == cell
	var place: int = _plan.grid.things.find_custom(is_its_thing) if kind == &"gate" else -1
	var node := _make_node(
		_plan.grid.things[place] if place >= 0 else {kind = kind, cell = cell, props = {}}
	)
	_tile_nodes[cell] = {node = node, kind = kind, look = _plan.style.things.looks.get(kind)}
	if node == null:
		return
	if place >= 0:
		_thing_nodes.append(node)
	if kind in ThingMaker.DOORS:
		var facing := ThingMaker.facing_at(_plan.grid, cell)
		node.set_meta(&"facing", facing)
		# On diamonds, a door in the other wall is another picture, not a turned one.
		var can_turn := kind != &"gate" and _plan.style.lattice.is_square
		if facing == &"east" and node is Node2D and can_turn:
			node.rotation -= PI / 2
	add_child(node)


func _make_node(thing: Dictionary) -> Node:
	var node := _plan.style.things.make(thing)
	if node is Node2D:
		var first: Vector2i = thing.cell - _plan.rect.position
		var last := first + Vector2i(thing.get("width", 1) - 1, thing.get("height", 1) - 1)
		node.position = (map_to_local(first) + map_to_local(last)) / 2
		node.z_index -= _depth
	if node:
		node.set_meta(&"thing", thing)
	return node


## The game may have freed it, or moved it elsewhere.
func _is_here(node: Variant) -> bool:
	return _is_alive(node) and node.get_parent() == self


static func _is_alive(node: Variant) -> bool:
	return is_instance_valid(node) and not node.is_queued_for_deletion()


static func _discard(node: Node) -> void:
	if node.get_parent():
		node.get_parent().remove_child(node)
	node.queue_free()
