@tool
class_name DrunkardSkinFile
extends Resource
## A skin in the library's own TOML, such as [code]drunkard skin[/code] prints.
##
## A [code].toml[/code] file with layers loads as one. Give it to [member DrunkardSkin.file].

## The skin, in TOML.
@export_multiline var text := "":
	set(value):
		text = value
		_facts = {}
		emit_changed()
## Where the paths of its images start. By default, that is beside its own file.
@export_dir var folder := "":
	set(value):
		folder = value
		emit_changed()

var _facts := {}
var _textures: Dictionary[String, Texture2D] = {}


static func from_text(toml: String, image_folder := "") -> DrunkardSkinFile:
	var file := DrunkardSkinFile.new()
	file.text = toml
	file.folder = image_folder
	return file


## The skin's mistake, with its line and column, or an empty string.
func get_error() -> String:
	return _placed(_read().error) if _read().error else ""


func _validate_property(property: Dictionary) -> void:
	# The editor cannot save changes to such a file.
	if property.name in ["text", "folder"] and resource_path.ends_with(".toml"):
		property.usage |= PROPERTY_USAGE_READ_ONLY


func _read() -> Dictionary:
	if _facts.is_empty():
		var read: Variant = DrunkardNative.parse_skin(text)
		if read is String:
			_facts = {native = null, error = read}
		else:
			_facts = read.describe_skin().merged({native = read, error = ""})
	return _facts


## It has no tiles, but the skin's shape of cell.
func _new_tile_set() -> TileSet:
	var tile_set := TileSet.new()
	tile_set.tile_size = _read().get(&"size", tile_set.tile_size)
	tile_set.uv_clipping = true
	if _read().get(&"is_isometric"):
		tile_set.tile_shape = TileSet.TILE_SHAPE_ISOMETRIC
		tile_set.tile_layout = TileSet.TILE_LAYOUT_DIAMOND_DOWN
	return tile_set


func _path_of(image: String) -> String:
	var start := folder if folder else resource_path.get_slice("::", 0).get_base_dir()
	var path := (
		image if image.is_absolute_path() else (start if start else "res://").path_join(image)
	)
	return path.simplify_path()


## Null if there is none.
func _texture_at(path: String) -> Texture2D:
	if not _textures.has(path) and ResourceLoader.exists(path, "Texture2D"):
		_textures[path] = load(path) as Texture2D
	return _textures.get(path)


func _placed(message: String) -> String:
	return '"%s": %s' % [resource_path, message] if resource_path else message
