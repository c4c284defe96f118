extends "suite.gd"
## Furnished levels. The arguments are a recipe's file, a seed, and where to save a picture.

const SIDE = 16


func check_the_default_skin_draws_furniture() -> void:
	var viewport := SubViewport.new()
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	viewport.canvas_item_default_texture_filter = (
		Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	)
	var map := _showroom()
	viewport.add_child(map)
	add_child(viewport)
	viewport.size = map.level.rect.size * SIDE
	for frame in 4:
		await RenderingServer.frame_post_draw
	same(viewport.get_texture().get_image().save_png(arguments[2]), OK, "saving")


func check_a_users_scene_wins_and_is_told_of_its_piece() -> void:
	var map := _showroom()
	map.skin = DrunkardSkin.new()
	map.skin.things = {&"bed": load("res://hero.tscn"), &"chair": null}
	add_child(map)
	var beds := 0
	for node in map.get_thing_nodes():
		var thing: Dictionary = node.get_meta(&"thing")
		same(thing.kind == &"chair", false, "a kind with no look")
		same(node is CharacterBody2D, thing.kind == &"bed", "the node for a %s" % thing.kind)
		if thing.kind == &"bed":
			beds += 1
			var cells := Vector2i(thing.width, thing.height)
			var is_upright := String(thing.facing) in ["north", "south"]
			same(cells, Vector2i(1, 2) if is_upright else Vector2i(2, 1), "its size")
			same(node.position, (Vector2(thing.cell) + cells / 2.0) * SIDE, "its middle")
	same(beds > 0, true, "there are beds")


func _showroom() -> DrunkardLevelMap:
	var map := DrunkardLevelMap.new()
	map.recipe = DrunkardRecipe.from_text(FileAccess.get_file_as_string(arguments[0]))
	map.seed = int(arguments[1])
	return map
