@tool
extends RefCounted
## Lets a node follow changes to the resource in one of its properties.


static func swap(old: Resource, new: Resource, on_change: Callable) -> void:
	if old:
		old.changed.disconnect(on_change)
	if new:
		new.changed.connect(on_change)
	on_change.call()
