@tool
extends RefCounted
## The native class returns a failure as its message. These raise such messages as Godot's errors.


## Returns [param result], unless it is a message: that is raised, and [param fallback] returned.
static func checked(result: Variant, fallback: Variant = null) -> Variant:
	if result is String:
		report(result)
		return fallback
	return result


static func report(message: String) -> void:
	push_error("drunkard: " + message)


## Raises each warning that was not given last time. The editor shows them on the node instead.
static func warn_of_new(warnings: PackedStringArray, earlier: PackedStringArray) -> void:
	for warning in warnings:
		if warning not in earlier and not Engine.is_editor_hint():
			push_warning("drunkard: " + warning)
