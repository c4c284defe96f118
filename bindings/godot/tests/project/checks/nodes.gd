extends "suite.gd"
## The level map and the world map.


func check_every_built_in_recipe_is_drawn_whole() -> void:
	var map := level_map()
	for recipe_name in DrunkardRecipe.get_built_in_levels():
		map.recipe = DrunkardRecipe.from_built_in(recipe_name)
		same(map.generate(), true, recipe_name)
		same(map.get_used_cells().size(), map.level.tiles.size(), recipe_name + "'s cells")


func check_cells_and_collision_follow_the_tiles() -> void:
	var map := level_map()
	map.skin = skin_with(
		[paint_of([], DrunkardPaint.Layout.SINGLE), paint_of(["wall"], DrunkardPaint.Layout.BLOB47)]
	)
	map.skin.paints[0].atlas_coords = Vector2i(7, 7)
	map.skin.also_solid = ["door"]
	warns('"water" is in the way, but only the paint for every cell', map.generate)
	await frames(3)
	var indices := map.level.get_autotiles(DrunkardGrid.Autotile.BLOB47, ["wall"])
	same(map.get_used_cells().size(), indices.size(), "cells")
	for cell in map.get_used_cells():
		var index := indices[map.level.index_of(cell)]
		var picture := Vector2i(7, 7) if index == 255 else Vector2i(index & 7, index >> 3)
		same(map.get_cell_atlas_coords(cell), picture, "the picture at %s" % cell)
		var is_solid := not map.level.is_walkable(cell) or map.level.get_tile_name(cell) == &"door"
		same(is_blocked(map.map_to_local(cell)), is_solid, "collision at %s" % cell)


func check_things_become_scenes() -> void:
	var map := level_map()
	map.skin = skin_with([paint_of(["floor"], DrunkardPaint.Layout.SINGLE)])
	map.skin.things = {&"monster": load("res://hero.tscn")}
	map.generate()
	var monsters := map.level.things.filter(
		func(thing: Dictionary) -> bool: return thing.kind == &"monster"
	)
	var node := map.get_thing_nodes()[0] as CharacterBody2D
	same(map.local_to_map(node.position), monsters[0].cell, "its place")
	node.free()
	same(map.get_thing_nodes().size(), monsters.size() - 1, "the others")


func check_a_failure_keeps_the_last_level() -> void:
	var map := level_map()
	var level := map.level
	var messages := []
	map.failed.connect(func(message: String) -> void: messages.append(message))
	map.size = Vector2i(30000, 30000)
	raises("at most", map.generate)
	map.size = Vector2i.ZERO
	map.skin = skin_with([paint_of(["wall"], DrunkardPaint.Layout.BLOB47)])
	map.skin.paints[0].atlas_coords = Vector2i(1, 0)
	raises("the tile at (8, 0)", map.generate)
	same([map.level, messages.size()], [level, 2], "the level and the signals")


func check_chunks_have_no_seams() -> void:
	var map := world_map()
	map.skin = skin_with(
		[
			paint_of(["wall"], DrunkardPaint.Layout.BLOB47),
			paint_of(["floor"], DrunkardPaint.Layout.DUAL, 1)
		]
	)
	map.load_now()
	await frames(2)
	var side := map.world.get_chunk_size()
	var whole := map.world.get_region(Rect2i(-side, -side, 2 * side, 2 * side).grow(2))
	var blobs := whole.get_autotiles(DrunkardGrid.Autotile.BLOB47, ["wall"])
	var corners := whole.get_autotiles(DrunkardGrid.Autotile.DUAL, ["floor"])
	for y in range(-side, side):
		for x in range(-3, 3):
			var cell := Vector2i(x, y)
			var chunk := map.world.get_chunk_at(cell)
			var layer := map.get_layer(chunk)
			var index := blobs[whole.index_of(cell)]
			var picture := -Vector2i.ONE if index == 255 else Vector2i(index & 7, index >> 3)
			same(layer.get_cell_atlas_coords(cell - chunk * side), picture, "the blob at %s" % cell)
			var dual: TileMapLayer = layer.find_children("", "TileMapLayer", false, false)[0]
			index = corners[whole.index_of(cell) + y - whole.rect.position.y]
			picture = Vector2i(index & 3, index >> 2)
			same(
				dual.get_cell_atlas_coords(cell - chunk * side), picture, "the corner at %s" % cell
			)
			same(is_blocked(map.map_to_local(cell)), not whole.is_walkable(cell), "collision")


func check_streaming_follows_the_target() -> void:
	var map := world_map()
	var loaded := {}
	map.chunk_loaded.connect(
		func(chunk: Vector2i, _layer: Node, _region: DrunkardRegion) -> void:
			same(loaded.has(chunk), false, "loading twice")
			loaded[chunk] = true
	)
	map.chunk_dropped.connect(
		func(chunk: Vector2i, _layer: Node) -> void: same(loaded.erase(chunk), true, "dropping")
	)
	# It outruns the threads, so that chunks are dropped while they are being made.
	for step in 40:
		map.target.position.x -= 700
		await get_tree().process_frame
	var chunk := map.world.get_chunk_at(map.local_to_map(map.target.position))
	while map.get_layer(chunk) == null:
		await get_tree().process_frame
	same(map.get_loaded_chunks().size(), loaded.size(), "chunks")
	same(loaded.size() <= 25 and not loaded.has(Vector2i.ZERO), true, "only near ones are kept")

	map.settings = {depth = 2}
	map.load_now()
	map.target.position = Vector2.INF
	raises("drunkard: ", map.load_now)
	# The map is then freed while its threads work.
	map.target.free()
	map.restart()
	await get_tree().process_frame
	await get_tree().process_frame


func check_a_new_skin_keeps_the_level_and_a_duplicate_its_own_things() -> void:
	var map := level_map()
	map.skin = DrunkardSkin.new()
	await frames(2)
	var level := map.level
	map.get_thing_nodes()[0].free()
	map.skin.not_solid = ["wall"]
	await frames(3)
	same([map.level, map.get_thing_nodes().size()], [level, level.things.size() - 1], "the state")
	same(is_blocked(map.map_to_local(Vector2i.ZERO)), false, "the wall")
	var copy := map.duplicate()
	add_child(copy)
	same(copy.get_child_count(), level.things.size(), "the copy's things")


func check_every_chunks_layers_lie_under_all_things() -> void:
	var map := world_map()
	map.load_now()
	var things := 0
	for chunk in map.get_loaded_chunks():
		var layer := map.get_layer(chunk)
		var depths := [layer.z_index]
		for upper in layer.find_children("", "TileMapLayer", false, false):
			depths.append(layer.z_index + upper.z_index)
		same(depths, range(-depths.size(), 0), "the layers")
		for node in layer.get_thing_nodes():
			same(layer.z_index + node.z_index, 0, "a thing")
			things += 1
	same(things > 0, true, "there are things")


func check_a_worlds_edits_last() -> void:
	var map := world_map()
	map.load_now()
	var point := map.map_to_local(Vector2i.ZERO)
	for tile: String in ["floor", "wall", "floor", "water"]:
		map.set_tile(Vector2i.ZERO, tile)
		await frames(3)
		same(is_blocked(point), tile != "floor", "collision on " + tile)
	for x in [100000, 0]:
		map.target.position.x = x
		map.load_now()
	for chunk: Vector2i in [Vector2i.ZERO, -Vector2i.ONE]:
		same(map.get_region(chunk).get_tile_name(Vector2i.ZERO), &"water", "after loading again")
	raises('no tile "flor"', map.set_tile.bind(Vector2i.ZERO, "flor"))
	map.seed = 1
	map.load_now()
	var untouched := map.recipe.get_world(1).get_chunk(Vector2i.ZERO, 1)
	same(map.get_region(Vector2i.ZERO).tiles, untouched.tiles, "another seed")


func check_the_pages_way_to_a_levels_next_floor() -> void:
	var map := level_map()
	for recipe_name in DrunkardRecipe.get_built_in_levels():
		map.recipe = DrunkardRecipe.from_built_in(recipe_name)
		map.settings = {"depth": 1}
		await frames(2)
		var first := map.level
		map.seed += 1
		map.settings = {"depth": 2}
		await frames(2)
		same(map.level.tiles != first.tiles, true, recipe_name + "'s new tiles")


func check_an_areas_signal_may_change_the_floor() -> void:
	var map := level_map()
	var first := map.level
	var box := CollisionShape2D.new()
	box.shape = RectangleShape2D.new()
	var area := Area2D.new()
	area.add_child(box)
	var descend := func(_wall: Node2D) -> void: map.seed += 1
	area.body_entered.connect(descend, CONNECT_ONE_SHOT)
	# It is in the level's corner, which is wall.
	map.add_child(area)
	await frames(5)
	same([map.seed, map.level.tiles == first.tiles], [1, false], "the next floor")


func check_the_pages_way_to_a_worlds_next_floor() -> void:
	var map := world_map()
	map.load_now()
	var first := map.get_region(Vector2i.ZERO)
	var stairs: Vector2i = map.world.find_nearest("stairs_down").cell
	map.settings = {"depth": 2}
	map.load_now()
	same(map.get_region(Vector2i.ZERO).tiles != first.tiles, true, "new tiles")
	same(map.world.find_nearest("stairs_up", stairs).cell, stairs, "the stairs")
