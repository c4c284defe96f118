@tool
class_name DrunkardRecipeLoader
extends ResourceFormatLoader
## Loads a [code].toml[/code] file as a [DrunkardRecipe]. Godot finds it by its class name.
##
## Mistakes are raised only when the recipe is used, so a scene still opens, and other TOML is safe.


func _init() -> void:
	if Engine.is_editor_hint():
		_watch_editor.call_deferred()


func _get_recognized_extensions() -> PackedStringArray:
	return ["toml"]


func _handles_type(type: StringName) -> bool:
	return type in [&"Resource", &"DrunkardRecipe"]


func _get_resource_type(path: String) -> String:
	return "Resource" if _is_recipe(path) else ""


func _get_resource_script_class(path: String) -> String:
	return "DrunkardRecipe" if _is_recipe(path) else ""


func _load(path: String, _original_path: String, _threads: bool, _cache_mode: int) -> Variant:
	var file := FileAccess.open(path, FileAccess.READ)
	if file == null:
		return FileAccess.get_open_error()
	return DrunkardRecipe.from_text(file.get_as_text())


func _is_recipe(path: String) -> bool:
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
		if _is_recipe(path) and folder.get_file_type(index) != &"Resource":
			files.update_file(path)
	for index: int in folder.get_subdir_count():
		_claim_recipes(files, folder.get_subdir(index))
