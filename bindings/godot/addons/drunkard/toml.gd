@tool
extends RefCounted
## Writes Godot's values as TOML, for a recipe's settings.

## The library's own limit.
const DEEPEST = 40


## A string is taken as it stands, as the command takes it: it is TOML, or a plain word.
static func of_setting(value: Variant) -> String:
	return str(value) if value is String or value is StringName else _of(value, [])


## [param outer] has the arrays and dictionaries that the value is inside.
static func _of(value: Variant, outer: Array) -> String:
	var holds_itself := outer.any(func(holder: Variant) -> bool: return is_same(holder, value))
	if holds_itself or outer.size() > DEEPEST:
		# The library refuses this in its place.
		return "..."
	var items := PackedStringArray()
	var holders := outer + [value]
	if value is Dictionary:
		for key: Variant in value:
			items.append("%s = %s" % [JSON.stringify(str(key)), _of(value[key], holders)])
		return "{ %s }" % ", ".join(items)
	var plain: Variant = _plain(value)
	if typeof(plain) >= TYPE_ARRAY:
		for item: Variant in plain:
			items.append(_of(item, holders))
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
