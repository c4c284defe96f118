@tool
extends EditorPlugin
## Opens the demo's scenes as a user would, and prints what the previews show.


func _ready() -> void:
	if "preview" not in OS.get_cmdline_user_args():
		return
	var files := EditorInterface.get_resource_filesystem()
	await _until(func() -> bool: return not files.is_scanning())
	var seen := {}
	var map: Node = await _open("res://dungeon.tscn")
	seen.cells = map.get_used_cells().size()
	var before: PackedInt32Array = map.level.tiles
	map.seed = 8
	await _until(func() -> bool: return map.level.tiles != before)
	EditorInterface.save_scene_as("res://saved.tscn", false)
	seen.undone = _bake(map)

	await _rewrite_recipe(map.recipe.text.replace("[56, 36]", "[60, 40]"))
	await _until(func() -> bool: return map.level.rect.size.x == 60)
	seen.edited_cells = map.get_used_cells().size()
	await _rewrite_recipe("stage = [{ use = 'carve_cav' }]")
	await _until(func() -> bool: return not map._get_configuration_warnings().is_empty())
	seen.warning = map._get_configuration_warnings()[0]

	var world: Node = await _open("res://wilds.tscn")
	await _until(func() -> bool: return world.get_loaded_chunks().size() >= 4)
	seen.chunk_cells = world.get_layer(Vector2i.ZERO).get_used_cells().size()
	print("result ", JSON.stringify(seen))
	get_tree().quit()


## Presses the inspector's button, and saves the scene. It gives what an undo leaves.
func _bake(map: Node) -> Array:
	map.bake_button.call()
	EditorInterface.save_scene_as("res://baked.tscn", false)
	var history := get_undo_redo().get_history_undo_redo(get_undo_redo().get_object_history_id(map))
	history.undo()
	var undone := [map.owner.has_node("MapBaked"), map.visible, map.enabled]
	history.redo()
	return undone


func _open(path: String) -> Node:
	await get_tree().create_timer(0.5).timeout
	EditorInterface.open_scene_from_path(path)
	await get_tree().process_frame
	return EditorInterface.get_edited_scene_root().get_node("Map")


func _rewrite_recipe(text: String) -> void:
	# The editor tells a change by the file's time, in whole seconds.
	await get_tree().create_timer(1.1).timeout
	var file := FileAccess.open("res://dungeon.toml", FileAccess.WRITE)
	file.store_string(text)
	file.close()
	EditorInterface.get_resource_filesystem().scan_sources()


func _until(condition: Callable) -> void:
	var deadline := Time.get_ticks_msec() + 20000
	while not condition.call():
		if Time.get_ticks_msec() > deadline:
			push_error("the editor did not catch up: %s" % [get_stack()])
			return
		await get_tree().process_frame
