@tool
extends RefCounted
## Lets a node follow changes to its resources, and to its arrays and dictionaries.

var _seen := []


static func swap(old: Resource, new: Resource, on_change: Callable) -> void:
	if old:
		old.changed.disconnect(on_change)
	if new:
		new.changed.connect(on_change)
	on_change.call()


## Whether the values differ from last time. Godot calls no setter when a script changes an item.
func notices(values: Array) -> bool:
	if values == _seen:
		return false
	_seen = values.duplicate(true)
	return true
