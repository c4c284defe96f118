@tool
extends RefCounted
## Writes Godot's values as TOML, for a recipe's settings.

const DEEPEST = 8


## A string is taken as it stands, as the command takes it: it is TOML, or a plain word.
static func of_setting(value: Variant) -> String:
	return str(value) if value is String or value is StringName else _of(value, 0)


static func _of(value: Variant, depth: int) -> String:
	var items := PackedStringArray()
	if depth > DEEPEST:
		# Perhaps it holds itself. The library refuses this in its place.
		return "..."
	if value is Dictionary:
		for key: Variant in value:
			items.append("%s = %s" % [JSON.stringify(str(key)), _of(value[key], depth + 1)])
		return "{ %s }" % ", ".join(items)
	var plain: Variant = _plain(value)
	if typeof(plain) >= TYPE_ARRAY:
		for item: Variant in plain:
			items.append(_of(item, depth + 1))
		return "[%s]" % ", ".join(items)
	return var_to_str(plain) if plain is float else JSON.stringify(plain)


static func _plain(value: Variant) -> Variant:
	match typeof(value):
		TYPE_VECTOR2, TYPE_VECTOR2I:
			return [value.x, value.y]
		TYPE_RECT2, TYPE_RECT2I:
			return [value.position.x, value.position.y, value.size.x, value.size.y]
		TYPE_COLOR:
			return "#" + value.to_html(false)
	return value
