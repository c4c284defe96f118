@tool
extends RefCounted
## The nodes of a world's things that have outlived their own chunks, so that none is made twice.

## By kind and id.
var _nodes := {}


static func key_of(thing: Dictionary) -> Array:
	return [str(thing.kind), thing.id]


## The thing's node, or null.
func find(thing: Dictionary) -> Node:
	var node: Variant = _nodes.get(key_of(thing))
	return node if DrunkardLayer._is_alive(node) else null


## For a layer that is about to be freed. [param layer_at] gives the loaded layer at a position of
## the map, or null. A node that stands in one moves to it.
func rescue_from(layer: DrunkardLayer, layer_at: Callable) -> void:
	for node: Node in layer._thing_nodes.filter(DrunkardLayer._is_alive):
		if node is Node2D and node.get_parent() == layer:
			var other: DrunkardLayer = layer_at.call(layer.position + node.position)
			if other:
				layer._hand_over(node, other)
		if node.has_meta(&"thing"):
			_nodes[key_of(node.get_meta(&"thing"))] = node
	for key: Array in _nodes.keys():
		if not DrunkardLayer._is_alive(_nodes[key]) or layer.is_ancestor_of(_nodes[key]):
			_nodes.erase(key)
