@tool
extends RefCounted
## A recipe as the library read it. It never changes, so levels, worlds and threads share it.

const Settings = preload("settings.gd")

## Null if there is an [member error].
var native: DrunkardNative
var error := ""
## Its text and its settings, in which to look for a word.
var source := ""
var size := Vector2i.ZERO
var is_world := false
var chunk_size := 0
var biomes := PackedStringArray()
var landmarks := PackedStringArray()
var tile_kinds: Array[Dictionary] = []
var values: Dictionary[StringName, int] = {}
var names: Dictionary[int, StringName] = {}
## The lowest walkable value.
var threshold := 0


## [param read] is what the native class gave for the recipe's text or name.
func _init(read: Variant, settings: Dictionary) -> void:
	if read is DrunkardNative and settings:
		read = _with_settings(read, settings)
	if read is String:
		error = read
		return
	native = read
	var facts: Dictionary = native.describe()
	source = facts.text + "\n" + (JSON.stringify(settings) if settings else "")
	size = facts.size
	is_world = facts.is_world
	chunk_size = facts.chunk_size
	biomes = PackedStringArray(facts.biomes)
	landmarks = PackedStringArray(facts.landmarks)
	for kind: Dictionary in facts.tiles:
		_add_kind(kind)
	tile_kinds.make_read_only()
	threshold = tile_kinds.filter(func(kind: Dictionary) -> bool: return kind.walkable)[0].value


## The library checks them together, since some make sense only with each other.
static func _with_settings(recipe: DrunkardNative, settings: Dictionary) -> Variant:
	var flat := Settings.new(settings)
	if flat.error:
		return flat.error
	return recipe.with_settings(flat.keys, flat.texts, flat.types, flat.numbers.to_byte_array())


func _add_kind(kind: Dictionary) -> void:
	kind.symbol = String.chr(kind.symbol)
	kind.color = Color.hex(kind.color << 8 | 0xff)
	kind.make_read_only()
	tile_kinds.append(kind)
	values[kind.name] = kind.value
	names[kind.value] = kind.name
