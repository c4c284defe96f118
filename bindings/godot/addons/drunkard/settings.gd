@tool
extends RefCounted
## Godot's values as a recipe's settings, in the flat arrays that the native class takes.
##
## The settings themselves come first. The items of each array or dictionary then follow in turn.

## As in drunkard_recipes.h.
enum Type { FLAG, WHOLE, REAL, TEXT, LIST, RECORD, TOML }

## The library's own limit.
const DEEPEST = 40

var keys := PackedStringArray()
var texts := PackedStringArray()
var types := PackedInt32Array()
## For an array or a dictionary, how many items it has.
var numbers := PackedFloat64Array()
## Empty unless a value cannot be a setting.
var error := ""

# Each is a value, and the arrays and dictionaries that it is inside.
var _waiting: Array[Array] = []


func _init(settings: Dictionary) -> void:
	_add_items(settings, [])
	var next := 0
	while next < _waiting.size() and not error:
		_add(keys[next], _plain(_waiting[next][0]), _waiting[next][1])
		next += 1


func _add(key: String, value: Variant, outer: Array) -> void:
	var is_text := value is String or value is StringName
	var is_it := func(holder: Variant) -> bool: return is_same(holder, value)
	texts.append(str(value) if is_text else "")
	if is_text:
		# A setting that is a string is read as the command reads one: as TOML, or as plain words.
		_add_number(Type.TEXT if outer else Type.TOML, 0)
	elif value is bool:
		_add_number(Type.FLAG, value)
	elif value is int or value is float:
		_add_number(Type.WHOLE if value is int else Type.REAL, value)
	elif not (value is Dictionary or typeof(value) >= TYPE_ARRAY):
		error = "%s cannot be %s" % [key if key else "an item of an array", value]
	elif outer.size() == DEEPEST or outer.any(is_it):
		error = "a setting may not hold itself, or be over %d arrays deep" % DEEPEST
	else:
		_add_number(Type.RECORD if value is Dictionary else Type.LIST, value.size())
		_add_items(value, outer + [value])


func _add_number(type: Type, number: Variant) -> void:
	types.append(type)
	numbers.append(float(number))


func _add_items(holder: Variant, outer: Array) -> void:
	for item: Variant in holder:
		keys.append(str(item) if holder is Dictionary else "")
		_waiting.append([holder[item] if holder is Dictionary else item, outer])


static func _plain(value: Variant) -> Variant:
	match typeof(value):
		TYPE_VECTOR2, TYPE_VECTOR2I:
			return [value.x, value.y].map(_as_typed)
		TYPE_RECT2, TYPE_RECT2I:
			return _plain(value.position) + _plain(value.size)
		TYPE_COLOR:
			return "#" + value.to_html(false)
		TYPE_NODE_PATH:
			return str(value)
	return value


## A vector's parts have only 32 bits, so 0.7 is 0.699999988 there. As a share of the map, that
## would end a tile too soon.
static func _as_typed(part: Variant) -> Variant:
	return str_to_var(var_to_str(part))
