@tool
class_name DrunkardRecipeLoader
extends ResourceFormatLoader
## Loads a [code].toml[/code] file as a [DrunkardRecipe], or as a [DrunkardSkinFile] if it has
## layers. Godot finds it by its class name.
##
## Mistakes are raised only when the recipe is used, so a scene still opens, and other TOML is safe.

const Toml = preload("toml.gd")


func _init() -> void:
	if Engine.is_editor_hint():
		_watch_editor.call_deferred()


func _get_recognized_extensions() -> PackedStringArray:
	return ["toml"]


func _handles_type(type: StringName) -> bool:
	return type in [&"Resource", &"DrunkardRecipe", &"DrunkardSkinFile"]


func _get_resource_type(path: String) -> String:
	return "Resource" if _is_toml(path) else ""


func _get_resource_script_class(path: String) -> String:
	if not _is_toml(path):
		return ""
	return "DrunkardSkinFile" if _is_skin(FileAccess.get_file_as_string(path)) else "DrunkardRecipe"


func _load(path: String, _original_path: String, _threads: bool, _cache_mode: int) -> Variant:
	var file := FileAccess.open(path, FileAccess.READ)
	if file == null:
		return FileAccess.get_open_error()
	var text := file.get_as_text()
	if _is_skin(text):
		return DrunkardSkinFile.from_text(text)
	return DrunkardRecipe.from_text(text)


## A recipe may have a property named layer, but that cannot hold tables.
func _is_skin(text: String) -> bool:
	if "layer" not in text:
		return false
	var tokens := Toml.tokens_of(text)
	for place in tokens.size():
		if (
			Toml.reads(tokens, place, ["[", "[", "layer"])
			or Toml.reads(tokens, place, ["layer", "=", "[", "{"])
		):
			return true
	return false


func _is_toml(path: String) -> bool:
	return path.get_extension().to_lower() == "toml"


## The editor's classes go unnamed here, since an exported game has none.
func _watch_editor() -> void:
	var files: Object = Engine.get_singleton(&"EditorInterface").get_resource_filesystem()
	if files.is_scanning():
		await files.filesystem_changed
	_claim_recipes(files, files.get_filesystem())


## Files that the editor saw before this loader are listed as text, which exports leave out.
func _claim_recipes(files: Object, folder: Object) -> void:
	for index: int in folder.get_file_count():
		var path: String = folder.get_file_path(index)
		if _is_toml(path) and folder.get_file_type(index) != &"Resource":
			files.update_file(path)
	for index: int in folder.get_subdir_count():
		_claim_recipes(files, folder.get_subdir(index))
