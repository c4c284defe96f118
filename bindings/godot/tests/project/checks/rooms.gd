extends "suite.gd"
## Rooms that were painted in scenes, and baking.

const Art = preload("art.gd")

const VAULTS = """size = [60, 40]
# painted = "shrine" is only a comment here.
[[stage]]
use = "add_vaults"
count = 6
required = true
[[stage.vaults]]
painted = "shrine"
props = { painted = "red" }
[[stage]]
use = "accrete_rooms"
[[stage]]
use = "connect"
"""
const GRAPH = """[[stage]]
use = "arrange_rooms"
rooms = [{ name = "hall", size = [6, 5] }, { painted = 'shrine', tags = "holy" }]
links = [{ rooms = ["shrine", "hall"], kind = "door" }]"""


func check_decoration_and_children_turn_with_their_vault() -> void:
	for is_isometric: bool in [false, true]:
		var map := _map_of(VAULTS, Art.tall_skin(is_isometric))
		var turns := {}
		for level_seed in 6:
			map.seed = level_seed
			map.generate()
			same(map.get_painted_room_nodes().size(), 6, "the rooms")
			for node in map.get_painted_room_nodes():
				var room: Dictionary = node.get_meta(&"room")
				turns[[room.mirror, room.quarter_turns]] = true
				same([room.name, room.props], [&"shrine", {&"painted": "red"}], "the room")
				_check_shrine(map, node, &"door")
		same(turns.size(), 8, "the ways round")
		map.free()


func check_a_rooms_children_are_y_sorted_with_the_map() -> void:
	var map := _map_of(VAULTS, Art.tall_skin())
	var rugs: TileMapLayer = map.get_painted_room_nodes()[0].get_node("Rugs")
	for is_on: bool in [true, false]:
		map.y_sort_enabled = is_on
		await frames(3)
		same([rugs.get_parent().y_sort_enabled, rugs.y_sort_enabled], [is_on, is_on], "y-sorting")


func check_a_graphs_room_may_be_painted() -> void:
	var map := _map_of(GRAPH, Art.tall_skin())
	for level_seed in 8:
		map.seed = level_seed
		map.generate()
		same(cells_named(map.level, &"door").size(), 1, "the doors that are used")
		same(map.get_painted_room_nodes()[0].get_meta(&"room").tags, [&"holy"], "its tags")
		_check_shrine(map, map.get_painted_room_nodes()[0], &"")


func check_terrains_and_labels_say_what_a_cell_is() -> void:
	var skin := Art.terrain_skin(Art.terrains())
	var root := Node2D.new()
	var ground := TileMapLayer.new()
	ground.tile_set = skin.tile_set
	var model := level_map(null, skin)
	for cell in cells_of(Rect2i(0, 0, 5, 5)):
		ground.set_cell.callv([cell] + tile_at(model.level.stairs.up, model).slice(1))
	var props := TileMapLayer.new()
	props.name = "Props"
	props.tile_set = Art.tall_skin().tile_set
	props.tile_set.add_custom_data_layer()
	props.tile_set.set_custom_data_layer_name(0, "drunkard_tile")
	props.tile_set.set_custom_data_layer_type(0, TYPE_STRING)
	props.set_cell(Vector2i(2, 2), 1, Vector2i.ZERO)
	props.get_cell_tile_data(Vector2i(2, 2)).set_custom_data("drunkard_tile", "wall")
	root.add_child(ground)
	root.add_child(props)
	var map := _map_of(VAULTS, skin, Art.scene_of(root))
	var node := map.get_painted_room_nodes()[0]
	var room: Dictionary = node.get_meta(&"room")
	same([room.size, room.extent.size], [24, Vector2i(5, 5)], "its floor")
	same(
		node.get_node("Props").get_used_cells(), [room.extent.get_center()], "the pillar's picture"
	)
	same(map.level.is_walkable(room.extent.get_center()), false, "the pillar's tile")
	same(map.get_cell_tile_data(room.extent.get_center()).terrain, Art.Terrain.FLOOR, "under it")

	props = map.painted_rooms[&"shrine"].instantiate().get_node("Props")
	props.get_cell_tile_data(Vector2i(2, 2)).set_custom_data("drunkard_tile", "wal")
	props.get_parent().free()
	raises('room "shrine", at the cell (2, 2) of "Props", there is no tile "wal"', map.generate)


func check_a_rooms_tiles_are_what_its_designer_meant() -> void:
	var skin := Art.tall_skin()
	var map := _map_of(VAULTS, skin)
	var tiles := map.level.tiles
	map.painted_rooms[&"shrine"] = Art.shrine(skin.tile_set.duplicate())
	map.generate()
	same(map.level.tiles, tiles, "with a copy of the tile set")
	map.painted_rooms[&"shrine"] = _shrine_with(skin, [Vector2i(-1, 3)], 0, Vector2i(1, 0))
	map.generate()
	same(map.level.tiles, tiles, "with a rug in place of floor")
	skin.paints[2].tiles = ["secret_door", "wall"]
	map.generate()
	same(map.level.tiles, tiles, "with wall as a paint's second tile")

	skin.tile_set.add_terrain_set()
	skin.tile_set.add_terrain(0)
	var rug: TileData = skin.tile_set.get_source(0).get_tile_data(Vector2i(1, 0), 0)
	rug.terrain_set = 0
	rug.terrain = 0
	warns('has terrain 0 of set 0 at the cell (-1, 3) of "Ground"', map.generate)
	rug.terrain = -1
	var corner := [Vector2i(-1, 3), Vector2i(-2, 4)]
	map.painted_rooms[&"shrine"] = _shrine_with(skin, corner, 1, Vector2i.ZERO)
	raises('line 8: in the room "shrine", at the cell (-2, 3) of "Ground", some of', map.generate)
	map.recipe = DrunkardRecipe.from_text(GRAPH)
	raises('line 3: in the room "shrine", at the cell (-2, 3) of "Ground", this', map.generate)
	map.skin = null
	raises("has no picture that the skin paints, so the cell (-3, 2)", map.generate)


func check_a_map_that_baking_switched_off_makes_nothing() -> void:
	var map := DrunkardLevelMap.new()
	map.recipe = DrunkardRecipe.from_built_in("keep")
	map.visible = false
	map.enabled = false
	map.process_mode = Node.PROCESS_MODE_DISABLED
	add_child(map)
	await frames(2)
	same([map.level, map.get_child_count(true)], [null, 0], "what it has")
	map.process_mode = Node.PROCESS_MODE_INHERIT
	await frames(3)
	same(map.level != null, true, "a level, once it is on again")


func check_mistakes_in_rooms_are_errors() -> void:
	var map := _map_of(VAULTS, Art.tall_skin())
	var level := map.level
	map.recipe.text = VAULTS.replace('"connect"', '"conect"')
	raises("line 13, column", map.generate)
	map.recipe.text = VAULTS.replace('\npainted = "shrine"', '\npainted = "shrin"')
	raises('no room "shrin"; the map\'s painted_rooms has: shrine', map.generate)
	map.recipe.text = VAULTS
	var mistakes := {
		Art.scene_of(Node.new()): "whose root",
		Art.scene_of(TileMapLayer.new()): "has no tile",
		null: "a scene"
	}
	for scene: PackedScene in mistakes:
		map.painted_rooms[&"shrine"] = scene
		raises(mistakes[scene], map.generate)
	same([map.level, map.get_painted_room_nodes().size()], [level, 6], "the last level")


func check_a_baked_level_has_the_same_cells_walls_and_rooms() -> void:
	var map := _map_of(VAULTS, Art.tall_skin(true))
	map.set_cell(Vector2i(3, 3), 0, Vector2i(1, 0))
	var baked: TileMapLayer = Art.scene_of(map.bake()).instantiate()
	same(_contents_of(baked), _contents_of(map), "the layers and the children")
	same(
		baked.find_children("*", "", true, false).filter(
			func(node: Node) -> bool: return node.get_script() != null
		),
		[],
		"scripts"
	)
	var level := map.level
	map.free()
	add_child(baked)
	await frames(2)
	var is_wrong := func(cell: Vector2i) -> bool:
		return is_blocked(baked.map_to_local(cell)) == level.is_walkable(cell)
	same(cells_of(level.rect).filter(is_wrong), [], "collision")
	var empty := DrunkardLevelMap.new()
	add_child(empty)
	raises("no level", empty.bake)


func check_a_baked_rooms_scenes_stay_instances_and_are_not_doubled() -> void:
	var skin := Art.tall_skin()
	var lamp := Marker2D.new()
	lamp.add_child(Timer.new())
	var lamp_scene := _saved(Art.scene_of(lamp), "lamp")
	var scene_tiles := TileSetScenesCollectionSource.new()
	var source_id := skin.tile_set.add_source(scene_tiles)
	var lamp_tile := scene_tiles.create_scene_tile(lamp_scene)
	skin.tile_set = _saved(skin.tile_set, "tiles")
	skin.things = {&"door": lamp_scene}
	var room: Node = Art.shrine(skin.tile_set).instantiate()
	room.add_child(lamp_scene.instantiate())
	room.get_node("Rugs").set_cell(Vector2i(-2, 3), source_id, Vector2i.ZERO, lamp_tile)
	var map := _map_of(VAULTS, skin, _saved(Art.scene_of(room), "shrine"))
	await frames(2)
	var baked: Node = _saved(Art.scene_of(map.bake()), "baked").instantiate()
	add_child(baked)
	await frames(2)
	same([_lamps_of(baked).size(), _lamps_of(baked)], [6 * 4, _lamps_of(map)], "the lamps")


func _shrine_with(
	skin: DrunkardSkin, cells: Array, source_id: int, coords: Vector2i
) -> PackedScene:
	var room: TileMapLayer = Art.shrine(skin.tile_set).instantiate()
	room.name = "Ground"
	for cell: Vector2i in cells:
		room.set_cell(cell, source_id, coords)
	return Art.scene_of(room)


## As a game would load it.
func _saved(resource: Resource, file: String) -> Resource:
	var path := "user://%s.%s" % [file, "tscn" if resource is PackedScene else "tres"]
	same(ResourceSaver.save(resource, path), OK, "saving")
	return load(path)


func _lamps_of(map: Node) -> Array:
	var places := []
	for timer in map.find_children("*", "Timer", true, false):
		same(timer.get_parent().scene_file_path, "user://lamp.tscn", "a lamp's file")
		places.append(timer.get_parent().global_position.round())
	places.sort()
	return places


func _contents_of(map: Node) -> Array:
	var contents := []
	for node: Node in [map] + map.find_children("*", "", true, false):
		if node is TileMapLayer:
			contents.append(node.get_used_cells().map(tile_at.bind(node)))
		elif node is Polygon2D or node is Sprite2D:
			contents.append(node.transform)
	return contents


func _map_of(text: String, skin: DrunkardSkin, scene: PackedScene = null) -> DrunkardLevelMap:
	var map := DrunkardLevelMap.new()
	map.recipe = DrunkardRecipe.from_text(text)
	map.skin = skin
	map.painted_rooms = {&"shrine": scene if scene else Art.shrine(skin.tile_set)}
	add_child(map)
	return map


## It goes by the level's tiles, and not by the turn that the level reports.
func _check_shrine(map: DrunkardLevelMap, node: TileMapLayer, end_of_rugs: StringName) -> void:
	var arrow: Node2D = node.get_node("Arrow")
	var candle: Node2D = node.get_node("Rugs/Candle")
	var rugs: TileMapLayer = node.get_node("Rugs")
	var start := map.local_to_map(arrow.global_position)
	var rug_cells := rugs.get_used_cells().map(rugs.map_to_local).map(map.local_to_map)
	var ahead: Vector2i = (rug_cells[0] - start).sign()
	var aside := (map.local_to_map(candle.global_position) - start) / 2
	same(
		range(1, 5).all(func(step: int) -> bool: return start + ahead * step in rug_cells),
		true,
		"the rugs"
	)
	same(
		(
			map.level.is_walkable(start + aside * 3)
			and not map.level.is_walkable(start + aside * 2 + ahead * 2)
		),
		true,
		"the L"
	)
	if end_of_rugs:
		same(map.level.get_tile_name(start + ahead * 5), end_of_rugs, "the end of the rugs")
	same(
		[node.get_used_cells(), candle.rotation, candle.scale],
		[[], 0.0, Vector2.ONE],
		"what is not turned"
	)

	var axes := [Vector2(ahead), Vector2(aside)]
	if map.tile_set.tile_shape != TileSet.TILE_SHAPE_SQUARE:
		axes = [Vector2.RIGHT, Vector2.DOWN]
	same([arrow.global_transform.x.round(), arrow.global_transform.y.round()], axes, "the arrow")
	var rug := rugs.get_used_cells()[0]
	var flips := Vector2(
		-1 if rugs.is_cell_flipped_h(rug) else 1, -1 if rugs.is_cell_flipped_v(rug) else 1
	)
	var rug_axes := (
		[Vector2.DOWN, Vector2.RIGHT]
		if rugs.is_cell_transposed(rug)
		else [Vector2.RIGHT, Vector2.DOWN]
	)
	same([rug_axes[0] * flips, rug_axes[1] * flips], axes, "a rug's picture")
