@tool
class_name DrunkardRecipe
extends Resource
## The design of a level or of an endless world.
##
## A [code].toml[/code] file in the project loads as one. Any number of threads may use a recipe.

const Design = preload("design.gd")
const Errors = preload("errors.gd")
const Watch = preload("drawing/watch.gd")

## The name of a recipe that comes with the library. It is used if [member text] is empty.
@export var built_in := "":
	set(value):
		built_in = value
		_forget()
## The recipe, in TOML.
@export_multiline var text := "":
	set(value):
		text = value
		_forget()
## Values that replace the recipe's own, such as [code]{"depth": 3}[/code].
@export var settings: Dictionary = {}:
	set(value):
		_mutex.lock()
		settings = value.duplicate(true)
		_mutex.unlock()
		_forget()

var _design: Design
var _settings_watch := Watch.new()
var _mutex := Mutex.new()
## For messages, since a copy has no path.
var _file := ""


static func from_built_in(recipe_name: String) -> DrunkardRecipe:
	var recipe := DrunkardRecipe.new()
	recipe.built_in = recipe_name
	return recipe


static func from_text(toml: String) -> DrunkardRecipe:
	var recipe := DrunkardRecipe.new()
	recipe.text = toml
	return recipe


## A seed for any text or any integer, the same in every language. One from 0 to 2^53 - 1 is its
## own seed. For anything else, it raises an error and returns -1.
static func seed_from(value: Variant) -> int:
	if not (value is int or value is String or value is StringName):
		Errors.report("a seed is made from text or an integer, not %s" % var_to_str(value))
		return -1
	return Errors.checked(DrunkardNative.seed_from(str(value)), -1)


static func get_built_in_levels() -> PackedStringArray:
	return PackedStringArray(DrunkardNative.built_in_levels())


static func get_built_in_worlds() -> PackedStringArray:
	return PackedStringArray(DrunkardNative.built_in_worlds())


## A copy, with [param more] added to its [member settings].
func with_settings(more: Dictionary) -> DrunkardRecipe:
	var copy := from_text(text)
	copy.built_in = built_in
	copy.settings = settings.merged(more, true)
	copy._file = resource_path if resource_path else _file
	return copy


## The recipe's mistake, with its line and column, or an empty string.
func get_error() -> String:
	var error := _read().error
	return _placed(error) if error else ""


func is_world() -> bool:
	return _read().is_world


## The size that a level has unless another is asked for.
func get_size() -> Vector2i:
	return _read().size


## Each tile's [code]name, value, symbol, color[/code] and [code]walkable[/code], in order of value.
func get_tile_kinds() -> Array[Dictionary]:
	return _read().tile_kinds


## The level for a seed from 0 to 2^53 - 1. On failure, it raises an error and returns null.
func generate(level_seed: int, size := Vector2i.ZERO) -> DrunkardLevel:
	return Errors.checked(try_generate(level_seed, size))


## As [method generate], but on failure it raises nothing and returns the message.
func try_generate(level_seed: int, size := Vector2i.ZERO) -> Variant:
	var design := _read()
	if design.error:
		return _placed(design.error)
	if size == Vector2i.ZERO:
		# A world has no size. Any will do for the library to say that it is no level.
		size = Vector2i(80, 50) if design.is_world else design.size
	var made: Variant = design.native.run(level_seed, size)
	return _placed(made) if made is String else DrunkardLevel.new(design, made, size)


## The world for a seed from 0 to 2^53 - 1. On failure, it raises an error and returns null.
func get_world(world_seed: int) -> DrunkardWorld:
	return Errors.checked(try_get_world(world_seed))


## As [method get_world], but on failure it raises nothing and returns the message.
func try_get_world(world_seed: int) -> Variant:
	var design := _read()
	if design.error:
		return _placed(design.error)
	# The cheapest question has the library check the recipe and the seed.
	var biome: Variant = design.native.world_biome(world_seed, Vector2i.ZERO)
	return _placed(biome) if biome is String else DrunkardWorld.new(design, world_seed)


func _validate_property(property: Dictionary) -> void:
	if property.name == "built_in":
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(get_built_in_levels() + get_built_in_worlds())
	# The editor cannot save changes to such a file.
	if property.name in ["built_in", "text", "settings"] and resource_path.ends_with(".toml"):
		property.usage |= PROPERTY_USAGE_READ_ONLY


func _read() -> Design:
	_mutex.lock()
	if _settings_watch.notices([settings]) or _design == null:
		_design = Design.new(_read_source(), settings)
	var design := _design
	_mutex.unlock()
	return design


func _read_source() -> Variant:
	if built_in and not text:
		return DrunkardNative.built_in(built_in)
	return DrunkardNative.parse(text)


func _forget() -> void:
	_mutex.lock()
	_design = null
	_mutex.unlock()
	emit_changed()


func _placed(message: String) -> String:
	if 'no key "painted"' in message:
		message += " (a painted room works only in a DrunkardLevelMap, among its painted_rooms)"
	var file := resource_path if resource_path else _file
	return '"%s": %s' % [file, message] if file else message
