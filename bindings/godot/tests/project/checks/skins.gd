extends "suite.gd"
## A game's own art: terrains, faces, odds, other shapes of cell, and slips.

const Art = preload("art.gd")

const LAKES = """size = [44, 30]
tileset = "common"
stage = [{ use = "accrete_rooms" }, { use = "add_terrain", tile = "water", count = 4 }]"""
const STEPS = preload("res://addons/drunkard/drawing/lattice.gd").STEPS


func check_terrains_of_every_mode_fit_their_neighbours() -> void:
	for is_isometric: bool in [false, true]:
		for mode: int in 3:
			var map := level_map(
				DrunkardRecipe.from_text(LAKES), Art.terrain_skin(Art.terrains(mode, is_isometric))
			)
			same(cells_named(map.level, &"water").size() > 20, true, "there is water")
			var wrong := cells_of(map.level.rect.grow(-1)).filter(_has_wrong_bits.bind(map))
			same(wrong, [], "the wrong cells in mode %d" % mode)
			var sources := map.get_used_cells().map(map.get_cell_source_id)
			same([3 in sources, 8 in sources], [true, true], "both atlases")
			map.free()


func check_corner_tiles_need_no_terrain_of_their_own() -> void:
	var skin := Art.terrain_skin(Art.terrains(TileSet.TERRAIN_MODE_MATCH_CORNERS))
	skin.paints.reverse()
	var map := level_map(DrunkardRecipe.from_text(LAKES), skin)
	var water := cells_named(map.level, &"water").filter(
		func(cell: Vector2i) -> bool: return Art.Terrain.WATER in _corners_at(cell, map)
	)
	var before := water.map(tile_at.bind(map))
	# Artists often give a shore the terrain that it has most of, or none.
	for cell: Vector2i in water:
		var is_mostly_floor := _corners_at(cell, map).count(Art.Terrain.FLOOR) > 2
		map.get_cell_tile_data(cell).terrain = Art.Terrain.FLOOR if is_mostly_floor else -1
	map.generate()
	same([water.size() > 9, water.map(tile_at.bind(map))], [true, before], "the shores")


func check_walls_are_those_that_godot_picks() -> void:
	var skin := Art.terrain_skin(Art.terrains())
	skin.paints = [Art.terrain_paint(["wall"], Art.Terrain.WALL)]
	var map := level_map(
		DrunkardRecipe.from_text("size = [20, 14]\nstage = [{ use = 'carve_cave' }]"), skin
	)
	var theirs := TileMapLayer.new()
	theirs.tile_set = skin.tile_set
	add_child(theirs)
	theirs.set_cells_terrain_connect(cells_named(map.level, &"wall"), 0, Art.Terrain.WALL, false)
	var inside := cells_of(map.level.rect.grow(-1))
	same(inside.map(tile_at.bind(map)), inside.map(tile_at.bind(theirs)), "the cells")


func check_probabilities_and_odds_are_kept() -> void:
	var hall := DrunkardRecipe.from_text(
		"size = [100, 100]\nstage = [{ use = 'carve_cave', open_share = 0.6 }]"
	)
	var map := level_map(hall, Art.terrain_skin(Art.terrains()))
	var floors := cells_named(map.level, &"floor")
	var share := floors.map(map.get_cell_alternative_tile).count(1) / float(floors.size())
	same(absf(share - 0.2) < 0.02, true, "an alternative's share of %s" % share)

	map.skin = skin_with([paint_of(["floor", "wall"], DrunkardPaint.Layout.SINGLE)])
	map.skin.paints[0].variants = 3
	map.skin.paints[0].odds = [9, 0]
	map.generate()
	var pictures := map.get_used_cells().map(map.get_cell_atlas_coords)
	same(pictures.count(Vector2i(1, 0)), 0, "a variant with no odds")
	same(absi(pictures.count(Vector2i(2, 0)) - 1000) < 120, true, "a variant with the usual odds")
	map.skin.paints[0].odds = [NAN]
	raises("odds from 0", map.generate)


func check_a_wall_shows_its_face_to_the_south() -> void:
	var face := paint_of(["wall"], DrunkardPaint.Layout.FRONT_FACE)
	face.atlas_coords = Vector2i(7, 7)
	var map := level_map(null, skin_with([paint_of(["wall"], DrunkardPaint.Layout.BLOB47), face]))
	var is_face := func(cell: Vector2i) -> bool:
		return map.level.get_tile_name(cell + Vector2i.DOWN) not in [&"wall", &""]
	var faces := map.get_used_cells_by_id(0, face.atlas_coords)
	faces.sort_custom(
		func(a: Vector2i, b: Vector2i) -> bool: return map.level.index_of(a) < map.level.index_of(b)
	)
	same(faces, cells_named(map.level, &"wall").filter(is_face), "the faces")


func check_with_terrains_an_unnamed_solid_tile_is_drawn_as_wall() -> void:
	var skin := Art.terrain_skin(Art.terrains())
	skin.paints = [
		Art.terrain_paint([], Art.Terrain.FLOOR), Art.terrain_paint(["wall"], Art.Terrain.WALL)
	]
	var map := level_map(DrunkardRecipe.from_text(LAKES), skin)
	var water := cells_named(map.level, &"water")[0]
	same(map.get_cell_tile_data(water).terrain, Art.Terrain.WALL, "water")
	skin.not_solid = ["water"]
	map.generate()
	same(map.get_cell_tile_data(water).terrain, Art.Terrain.FLOOR, "water to wade in")

	var single := paint_of(["water"], DrunkardPaint.Layout.SINGLE)
	single.source_id = 8
	skin.paints.insert(1, single)
	map.generate()
	same(tile_at(water, map), [water, 8, Vector2i.ZERO, 0], "a paint between two terrains")
	skin.paints.reverse()
	warns("hides all earlier ones on layer 0", map.generate)


func check_the_maps_shapes_replace_the_tiles_own() -> void:
	var skin := Art.tall_skin()
	Art.add_physics(skin.tile_set, [1, 4])
	Art.add_polygons(skin.tile_set)
	var map := level_map(null, skin)
	same(map.get_used_cells().size(), map.level.tiles.size(), "the cells of the map's own layer")
	var query := PhysicsPointQueryParameters2D.new()
	query.position = map.map_to_local(Vector2i.ZERO)
	var bodies_on := func(mask: int) -> Array:
		query.collision_mask = mask
		var hits := get_viewport().world_2d.direct_space_state.intersect_point(query)
		return hits.map(func(hit: Dictionary) -> String: return hit.collider.get_class())
	await frames(3)
	same([1, 4].map(bodies_on), [["StaticBody2D"], ["TileMapLayer"]], "a wall's bodies")
	skin.not_solid = ["wall"]
	await frames(4)
	same(bodies_on.call(1), [], "a wall that is not solid")
	skin.collision_layer = 0
	await frames(4)
	same(bodies_on.call(1), ["TileMapLayer"], "with no collision of the map's own")
	skin.collision_layer = 1 | 4
	var baked := map.bake()
	same([baked.tile_set, baked.collision_enabled], [skin.tile_set, false], "a baked tile set")
	baked.free()


func check_missing_terrains_are_errors() -> void:
	var map := level_map()
	map.skin = Art.terrain_skin(Art.terrains())
	map.skin.paints[0].terrain = 7
	raises("terrain 7 of set 0", map.generate)
	map.skin = Art.terrain_skin(Art.terrains())
	map.skin.paints[0].terrain_set = 1
	raises("terrain set 1", map.generate)
	map.skin = Art.terrain_skin(Art.terrains())
	map.skin.paints[0].layout = DrunkardPaint.Layout.SINGLE
	raises("set its Layout", map.generate)


func check_collision_follows_every_shape_of_cell() -> void:
	var shapes := [
		TileSet.TILE_SHAPE_ISOMETRIC,
		TileSet.TILE_SHAPE_HEXAGON,
		TileSet.TILE_SHAPE_HALF_OFFSET_SQUARE
	]
	for shape: int in shapes:
		for layout: int in [
			TileSet.TILE_LAYOUT_STACKED,
			TileSet.TILE_LAYOUT_STAIRS_DOWN,
			TileSet.TILE_LAYOUT_DIAMOND_RIGHT
		]:
			for axis: int in 2:
				var skin := Art.tall_skin(true)
				skin.tile_set.tile_shape = shape
				skin.tile_set.tile_layout = layout
				skin.tile_set.tile_offset_axis = axis
				var map := level_map(
					DrunkardRecipe.from_text("size = [16, 12]\nstage = [{ use = 'carve_cave' }]"),
					skin
				)
				await frames(2)
				same(
					_wrong_collision(map, map.level),
					[],
					"collision of %s" % [[shape, layout, axis]]
				)
				same(skin.tile_set.tile_layout, layout, "the game's own tile set")
				map.free()


func check_an_isometric_world_streams_round_its_target() -> void:
	var map := world_map(Art.tall_skin(true))
	var far := Vector2i(640, -320)
	map.target.position = map.map_to_local(far)
	map.load_now()
	await frames(2)
	same(map.local_to_map(map.target.position), far, "the target's cell")
	same(map.map_to_local(far + Vector2i.RIGHT) - map.target.position, Vector2(16, 8), "a step")
	same(
		_wrong_collision(map, map.world.get_region(Rect2i(far, Vector2i.ONE).grow(14))),
		[],
		"collision"
	)


func check_slips_in_names_are_warned_of() -> void:
	var map := level_map()
	map.skin = Art.tall_skin()
	# This recipe has none of these, but others do.
	map.skin.not_solid = ["sewage"]
	map.skin.things = {&"well": null, &"monster": null, &"key": null, &"planks": null}
	map.generate()
	same(map._get_configuration_warnings(), PackedStringArray(), "the warnings")
	map.skin.things[&"monsters"] = null
	warns(
		'"monsters" is no kind of thing or tile of the recipe; did you mean "monster"?',
		map.generate
	)
	map.skin.paints[2].tiles.append("walls")
	warns('"walls" is no tile of the recipe; did you mean "wall"?', map.generate)
	map.skin.also_solid = ["gat"]
	warns('"gat" is no tile', map.generate)
	same(map._get_configuration_warnings().size(), 3, "the editor's warnings")
	var skin := DrunkardSkin.new()
	skin.paints = [DrunkardPaint.new()]
	warns("only with a tile set", world_map.bind(skin))


func check_a_skin_files_mistakes_are_errors() -> void:
	var map := level_map()
	var level := map.level
	map.skin = DrunkardSkin.new()
	var layer := '\n[[layer]]\nname = "ground"\npaint = [{ pictures = 5 }]'
	var mistakes := {
		"tile_sise = [8, 8]": "line 1, column 1",
		"": "a [[sheet]] that has picture 5",
		'sheet = [{ image = "art/none.png", columns = 9 }]': 'no image "res://art/none.png"',
		'sheet = [{ image = "addons/drunkard/drawing/tiles.png", size = [99, 9], columns = 9 }]':
		"too small",
	}
	for start: String in mistakes:
		map.skin.file = DrunkardSkinFile.from_text(start + layer)
		raises(mistakes[start], map.generate)
	same(map.level, level, "the last level")


func check_a_skin_file_has_no_seams_in_a_world() -> void:
	var skin := DrunkardSkin.new()
	skin.file = load("res://checks/sheets/skin.toml")
	var map := world_map(skin)
	map.load_now()
	var dug := cells_named(map.get_region(Vector2i.ZERO), &"wall").filter(
		func(cell: Vector2i) -> bool: return cell.x == 0 and cell.y > 8
	)
	var before := _pictures_of(map.get_layer(Vector2i(-1, 0)))
	for cell: Vector2i in dug:
		map.set_tile(cell, "floor")
	await frames(2)
	var edited := _pictures_of(map.get_layer(Vector2i(-1, 0)))
	map.restart()
	map.load_now()
	same(edited != before, true, "the next chunk sees the edits")
	same(edited, _pictures_of(map.get_layer(Vector2i(-1, 0))), "the chunk, made afresh")
	var whole := map.world.get_region(Rect2i(-8, 0, 16, 60))
	await frames(2)
	same(_wrong_collision(map, whole), [], "collision")


func _corners_at(cell: Vector2i, map: TileMapLayer) -> Array:
	var corners := [1, 3, 5, 7].map(func(place: int) -> int: return Art.SQUARE_BITS[place])
	return corners.map(map.get_cell_tile_data(cell).get_terrain_peering_bit)


func _pictures_of(map: TileMapLayer) -> Dictionary:
	var pictures := {}
	for layer: TileMapLayer in layers_of(map):
		for cell in layer.get_used_cells():
			var data := layer.get_cell_tile_data(cell)
			var look := [layer.get_cell_atlas_coords(cell), data.flip_h, data.texture_origin]
			pictures.get_or_add(cell, []).append(look)
	return pictures


## It looks near each cell's sides too, where a box in place of a diamond would show.
func _wrong_collision(map: Node2D, grid: DrunkardGrid) -> Array:
	var wrong := []
	for cell in cells_of(grid.rect.grow(-2)):
		for nudge: Vector2 in [Vector2.ZERO, Vector2(11, 4.3), Vector2(-13, 1), Vector2(2, -6.6)]:
			var point: Vector2 = map.map_to_local(cell) + nudge
			if is_blocked(point) == grid.is_walkable(map.local_to_map(point)):
				wrong.append(point)
	return wrong


## A side or a corner has a cell's own terrain if all who share it do.
func _has_wrong_bits(cell: Vector2i, map: DrunkardLevelMap) -> bool:
	var own := map.level.get_tile_name(cell)
	var data := map.get_cell_tile_data(cell)
	var terrain: int = {&"wall": Art.Terrain.WALL, &"water": Art.Terrain.WATER}.get(
		own, Art.Terrain.FLOOR
	)
	if data == null or data.terrain != terrain:
		return true
	var is_square := map.tile_set.tile_shape == TileSet.TILE_SHAPE_SQUARE
	for place in STEPS.size() if terrain != Art.Terrain.FLOOR else 0:
		var bit: int = (Art.SQUARE_BITS if is_square else Art.DIAMOND_BITS)[place]
		var step := STEPS[place]
		var sharers := [step, Vector2i(step.x, 0), Vector2i(0, step.y)]
		var is_joined := sharers.all(
			func(way: Vector2i) -> bool: return map.level.get_tile_name(cell + way) == own
		)
		if (
			data.is_valid_terrain_peering_bit(bit)
			and is_joined != (data.get_terrain_peering_bit(bit) == terrain)
		):
			return true
	return false
