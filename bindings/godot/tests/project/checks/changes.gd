extends "suite.gd"
## What a game does to a map as it runs: doors, gates, wandering monsters, saves and settings.

const Art = preload("art.gd")

const KEEP = """size = [40, 30]
stage = [
	{ use = "accrete_rooms" }, { use = "add_stairs" }, { use = "add_gates", count = 1 },
	{ use = "add_doors" },
]"""
## As the C library gives them.
const SEEDS = [
	7,
	7,
	9007199254740991,
	4003107012467186,
	4003107012467186,
	417820519497520,
	3540384441797583,
	6633944975497617,
	8044287479675953,
]


func check_each_door_gets_a_node_that_is_turned_to_its_wall() -> void:
	var skin := Art.tall_skin()
	skin.things = {&"door": Art.scene_of(Marker2D.new()), &"gate": Art.scene_of(Marker2D.new())}
	var map := level_map(DrunkardRecipe.from_text(KEEP), skin)
	var doors := cells_named(map.level, &"door")
	var turned := 0
	for cell in doors:
		var node: Node2D = map.get_tile_node(cell)
		same(node.position, map.map_to_local(cell), "a door's place")
		var along := Vector2i(node.transform.x.round())
		same(
			[map.level.is_walkable(cell + along), map.level.is_walkable(cell - along)],
			[false, false],
			"its wall"
		)
		turned += int(node.get_meta(&"facing") == &"east")
	same([turned > 0, turned < doors.size()], [true, true], "both ways")
	same(map.get_child_count(), doors.size() + cells_named(map.level, &"gate").size(), "the nodes")

	var kept := map.get_tile_node(doors[1])
	map.get_tile_node(doors[2]).free()
	map.level.set_tile(doors[0], "floor")
	map.level.set_tile(Vector2i.ONE, "door")
	map.redraw()
	same(doors.slice(0, 3).map(map.get_tile_node), [null, kept, null], "the doors after an edit")
	same(map.get_tile_node(Vector2i.ONE) is Marker2D, true, "a new door")


func check_a_gates_node_comes_and_goes_with_its_tile() -> void:
	var skin := DrunkardSkin.new()
	skin.things = {&"gate": Art.scene_of(Marker2D.new())}
	var map := level_map(DrunkardRecipe.from_text(KEEP), skin)
	var cell := cells_named(map.level, &"gate")[0]
	var gate: Dictionary = map.get_tile_node(cell).get_meta(&"thing")
	same(
		[gate in map.level.things, map.get_tile_node(cell) in map.get_thing_nodes()],
		[true, true],
		"it"
	)
	for tile: String in ["floor", "gate"]:
		map.level.set_tile(cell, tile)
		map.redraw()
		same(_count_nodes_of(gate), int(tile == "gate"), "its nodes on " + tile)


func check_a_kind_that_is_added_to_a_skin_gets_its_nodes() -> void:
	for skin: DrunkardSkin in [DrunkardSkin.new(), Art.tall_skin()]:
		var map := level_map(null, skin)
		skin.things[&"monster"] = Art.scene_of(Marker2D.new())
		await _next_frames()
		var monsters := map.level.things.filter(
			func(thing: Dictionary) -> bool: return thing.kind == &"monster"
		)
		same(map.find_children("*", "Marker2D", true, false).size(), monsters.size(), "scenes")
		same(_count_nodes_of(monsters[0]), 1, "a monster's nodes")
		map.free()


func check_a_worlds_things_outlast_a_change_of_skin() -> void:
	var map := world_map(DrunkardSkin.new())
	map.load_now()
	var nodes := map.get_layer(Vector2i.ZERO).get_thing_nodes()
	var wall := map.map_to_local(cells_named(map.get_region(Vector2i.ZERO), &"wall")[200])
	map.skin.not_solid.append("wall")
	await _next_frames()
	same([map.get_layer(Vector2i.ZERO).get_thing_nodes(), is_blocked(wall)], [nodes, false], "them")
	map.skin = Art.tall_skin(true)
	map.load_now()
	same(map.get_layer(Vector2i.LEFT).position.y < 0, true, "a chunk of diamonds")


func check_a_worlds_doors_get_nodes() -> void:
	var skin := DrunkardSkin.new()
	skin.things = {&"door": Art.scene_of(Marker2D.new())}
	var map := world_map(skin)
	map.load_now()
	var cell := Vector2i(-1, 5)
	map.set_tile(cell, "door")
	await frames(2)
	var nodes := map.get_loaded_chunks().map(
		func(chunk: Vector2i) -> Node: return map.get_layer(chunk).get_tile_node(cell)
	)
	nodes = nodes.filter(is_instance_valid)
	same([nodes.size(), nodes[0].global_position], [1, map.map_to_local(cell)], "the door")


func check_redrawing_changes_only_what_changed() -> void:
	var skin := Art.tall_skin()
	var scenes := TileSetScenesCollectionSource.new()
	skin.paints[1].source_id = skin.tile_set.add_source(scenes)
	skin.paints[1].atlas_coords = Vector2i.ZERO
	skin.paints[1].alternative_tile = scenes.create_scene_tile(Art.scene_of(Marker2D.new()))
	skin.paints.append(paint_of(["gate"], DrunkardPaint.Layout.SINGLE, 1))
	skin.also_solid = ["gate"]
	var map := level_map(DrunkardRecipe.from_text(KEEP), skin)
	await frames(2)
	var doors := map.get_children()
	var upper: TileMapLayer = layers_of(map)[1]
	var gate := cells_named(map.level, &"gate")[0]
	var stain: Vector2i = map.level.stairs.up
	map.set_cell(stain, 0, Vector2i(1, 0))
	upper.erase_cell(Vector2i.ZERO)
	map.level.set_tile(gate, "floor")
	map.redraw()
	await frames(3)
	same([doors.size() > 3, map.get_children()], [true, doors], "the doors' scenes")
	same(map.get_cell_atlas_coords(stain), Vector2i(1, 0), "the game's own cell")
	same(upper.get_cell_source_id(Vector2i.ZERO), -1, "a cell that the game erased")
	same(
		[upper.get_cell_source_id(gate), is_blocked(map.map_to_local(gate))],
		[-1, false],
		"the gate"
	)
	map.generate()
	same(map.get_cell_atlas_coords(stain), Vector2i.ZERO, "a new level")


func check_no_path_leads_through_a_shut_gate() -> void:
	for skin: DrunkardSkin in [DrunkardSkin.new(), _skin_with_polygons()]:
		skin.also_solid = ["gate"]
		var map := level_map(DrunkardRecipe.from_text(KEEP), skin)
		var up := map.map_to_local(map.level.stairs.up)
		var down := map.map_to_local(map.level.stairs.down)
		var keys := map.level.things.filter(
			func(thing: Dictionary) -> bool: return thing.kind == &"key"
		)
		await until(_has_path.bind(up, map.map_to_local(keys[0].cell)), "a path to the key")
		same(_has_path(up, down), false, "a path past the gate")
		same(can_navigate_to(map.map_to_local(Vector2i.ZERO)), false, "the floor under a wall")
		map.level.set_tile(cells_named(map.level, &"gate")[0], "floor")
		map.redraw()
		await until(_has_path.bind(up, down), "a path past the open gate")
		map.navigation_enabled = false
		await until(func() -> bool: return not can_navigate_to(up), "the end of navigation")
		map.free()


func check_paths_cross_chunks_but_no_shut_gate() -> void:
	for skin: DrunkardSkin in [DrunkardSkin.new(), _skin_with_polygons()]:
		skin.also_solid = ["gate"]
		var map := world_map(skin)
		map.view_distance = 8
		# A corridor in solid rock, over the border of two chunks.
		for cell in cells_of(Rect2i(-5, -1, 11, 3)):
			map.set_tile(cell, "floor" if cell.y == 0 and absi(cell.x) < 5 else "wall")
		map.load_now()
		var way := _has_path.bind(
			map.map_to_local(Vector2i(-4, 0)), map.map_to_local(Vector2i(4, 0))
		)
		await until(way, "a path between chunks")
		map.set_tile(Vector2i(2, 0), "gate")
		await until(func() -> bool: return not way.call(), "the gate shut")
		map.free()


func check_a_monster_outlives_its_chunk_and_is_not_doubled() -> void:
	var map := world_map()
	map.load_now()
	var home := map.get_layer(Vector2i.ZERO)
	var monsters := home.get_thing_nodes().slice(0, 3)
	var things := monsters.map(func(node: Node) -> Dictionary: return node.get_meta(&"thing"))
	monsters[1].reparent(self)
	# The first gives chase, the second has been moved by the game, and the third stays at home.
	for step in range(0, 40) + range(40, -1, -1):
		map.target.position.x = step * 128
		monsters[0].global_position = map.target.position
		map.load_now()
		if step == 40:
			await frames(1)
			same(monsters.map(is_instance_valid), [true, true, false], "those that live on")
			same(monsters[0].global_position, map.target.position, "the chaser's place")
			same(monsters[0].z_index + monsters[0].get_parent().z_index, 0, "its z_index")
	same(things.map(_count_nodes_of), [1, 1, 1], "their nodes at home")
	map.edits.take(things[0])
	await frames(1)
	same(_count_nodes_of(things[0]), 0, "the chaser, once it is taken")


func check_edits_outlast_a_visit_below_and_a_save() -> void:
	var map := world_map()
	map.load_now()
	var hole := cells_named(map.get_region(Vector2i.ZERO), &"wall")[200]
	var thing := map.get_region(Vector2i.ZERO).things[0]
	map.set_tile(hole, "rubble")
	map.edits.take(thing)
	await frames(1)
	same(
		[_count_nodes_of(thing), thing in map.get_region(Vector2i.ZERO).things],
		[0, false],
		"a taken thing"
	)
	for depth: int in [2, 1]:
		map.settings["depth"] = depth
		map.load_now()
		same(map.get_region(Vector2i.ZERO).get_tile_name(hole) == &"rubble", depth == 1, "the hole")
	var saved := map.edits.save()
	var lines := [hole.x, hole.y, thing.id, thing.kind]
	same(saved, "drunkard edits 1\ntile 1 %d %d rubble\ntaken %d %s\nend\n" % lines, "the text")

	map.seed = 5
	map.load_now()
	same(map.edits.is_taken(thing), false, "another seed")
	map.edits = DrunkardEdits.from_text(saved.replace("\n", "\r\n"))
	map.seed = 0
	map.load_now()
	await frames(2)
	same(
		[is_blocked(map.map_to_local(hole)), _count_nodes_of(thing)], [false, 0], "the loaded game"
	)
	map.edits = raises("edits", DrunkardEdits.from_text.bind(saved.left(-5)))
	same(map.edits.save(), saved, "after a save that was cut short")
	raises("an id", map.edits.take.bind({kind = "rat"}))
	map.edits.set_tile(map.recipe.with_settings({depth = 3}).get_world(0), hole, "lava")
	same(
		map.get_region(Vector2i.ZERO).get_tile_name(hole),
		&"rubble",
		"after an edit of another floor"
	)


func check_edits_that_the_game_assigns_always_stay() -> void:
	var map := world_map()
	var edits := DrunkardEdits.new()
	edits.set_tile(map.world, Vector2i.ONE, "bridge")
	map.edits = edits
	map.load_now()
	map.seed = 1
	map.recipe = DrunkardRecipe.from_built_in("wilds")
	map.load_now()
	same([map.edits, _tile_in(map)], [edits, &"bridge"], "after another seed and recipe")
	map.edits = DrunkardEdits.from_text(edits.save().replace("bridge", "barricade"))
	raises("tile", map.world.get_region.bind(Rect2i(0, 0, 2, 2)))
	map.edits = edits


func check_floors_from_different_recipes_share_their_edits() -> void:
	var map := world_map()
	var caves := map.recipe
	map.set_tile(Vector2i.ONE, "bridge")
	var edits := map.edits
	map.recipe = DrunkardRecipe.from_built_in("wilds")
	same([map.edits == edits, _tile_in(map) == &"bridge"], [false, false], "the same floor")
	map.recipe = caves
	map.load_now()
	same([map.edits, _tile_in(map)], [edits, &"bridge"], "back again")
	map.recipe = DrunkardRecipe.from_built_in("wilds")
	map.settings["depth"] = 0
	map.load_now()
	same(map.edits, edits, "the floor above")


func check_the_world_follows_a_change_at_once() -> void:
	var map := world_map()
	map.load_now()
	var layer := map.get_layer(Vector2i.ZERO)
	var box := Rect2i(0, 0, 40, 40)
	map.settings["depth"] = 2
	var below := map.recipe.with_settings({depth = 2}).get_world(0)
	same(map.world.get_region(box).tiles, below.get_region(box).tiles, "the tiles")
	same(map.get_layer(Vector2i.ZERO), layer, "the chunks, which wait for the end of the frame")
	map.recipe = DrunkardRecipe.from_built_in("keep")
	raises("use a DrunkardLevelMap", map.restart)
	var other := level_map()
	other.recipe = DrunkardRecipe.from_built_in("wilds")
	raises("use a DrunkardWorldMap", other.generate)


func check_an_edit_reaches_a_chunk_that_is_being_made() -> void:
	var map := world_map()
	await until(func() -> bool: return not map._jobs.is_empty(), "a job")
	var job: RefCounted = map._jobs[0]
	while not job.is_done():
		OS.delay_msec(1)
	var cell: Vector2i = job.plan.rect.get_center()
	map.set_tile(cell, "lava")
	map.load_now()
	same(map.get_region(job.chunk).get_tile_name(cell), &"lava", "the tile")


func check_changes_in_place_are_noticed() -> void:
	var map := level_map(DrunkardRecipe.from_built_in("dungeon"), DrunkardSkin.new())
	map.settings["depth"] = 9
	await _next_frames()
	same(
		map.level.things,
		map.recipe.with_settings({depth = 9}).generate(0).things,
		"the map's settings"
	)
	map.settings.clear()
	map.recipe.settings["size"] = [60, 30]
	same(map.recipe.get_size(), Vector2i(60, 30), "the recipe's settings")
	await _next_frames()
	same(map.level.rect.size, Vector2i(60, 30), "the level's size")
	var level := map.level
	map.skin.not_solid.append("wall")
	map.skin.things[&"stairs_up"] = Art.scene_of(Marker2D.new())
	await _next_frames()
	same([map.level, is_blocked(Vector2.ONE)], [level, false], "the skin's exceptions")
	same(map.get_tile_node(level.stairs.up) is Marker2D, true, "the skin's things")
	map.skin.not_solid.clear()
	await _next_frames()
	same(is_blocked(Vector2.ONE), true, "the wall again")
	map.collision_enabled = false
	await _next_frames()
	same(is_blocked(Vector2.ONE), false, "with no collision")


func check_any_text_or_integer_makes_a_seed() -> void:
	var seeds := [7, "7", (1 << 53) - 1, "Moria", &"Moria", "", "é☃", -1, 1 << 62].map(
		DrunkardRecipe.seed_from
	)
	same(seeds, SEEDS, "the seeds")
	same(raises("text or an integer", DrunkardRecipe.seed_from.bind(0.5)), -1, "a fraction")


func _tile_in(map: DrunkardWorldMap) -> StringName:
	return map.world.get_region(Rect2i(1, 1, 1, 1)).get_tile_name(Vector2i.ONE)


func _next_frames() -> void:
	await get_tree().process_frame
	await frames(3)


func _skin_with_polygons() -> DrunkardSkin:
	var skin := Art.tall_skin()
	Art.add_polygons(skin.tile_set)
	return skin


func _has_path(from: Vector2, to: Vector2) -> bool:
	if not can_navigate_to(from):
		return false
	var path := NavigationServer2D.map_get_path(
		get_viewport().world_2d.navigation_map, from, to, true
	)
	return path.size() > 0 and path[-1].distance_to(to) < 1


func _count_nodes_of(thing: Dictionary) -> int:
	var is_it := func(node: Node) -> bool: return node.get_meta(&"thing", {}) == thing
	return find_children("*", "", true, false).filter(is_it).size()
