extends "suite.gd"
## Recipes, levels, grids and worlds, with no nodes.

const GRAPH = """
[[stage]]
use = "arrange_rooms"
rooms = [{ name = "hall", size = [5, 4] }, { name = "den", size = [3, 3] }]
links = [["hall", "den"]]
"""
## It has more looks than their table starts with.
const SKIN = "layer = [{ name = 'a', paint = [{ pictures = 1, scatter = [[0, 19], [0, 19]] }] }]"

var dungeon := DrunkardRecipe.from_built_in("dungeon")
var wilds := DrunkardRecipe.from_built_in("wilds")


func check_grids_of_our_own() -> void:
	var grid := DrunkardGrid.new()
	grid.rect = Rect2i(10, -5, 4, 3)
	grid.tiles = [5, 0, 1, 5, 5, 0, 0, 5, 5, 5, 5, 5]
	grid.threshold = 2
	var from := Vector2i(10, -5)
	var to := Vector2i(13, -5)
	same(grid.get_wall_rects(), [Rect2i(11, -5, 2, 2)], "rectangles")
	same(grid.get_wall_rects([1]), [Rect2i(12, -5, 1, 1)], "rectangles of one value")
	same(grid.get_wall_rects([], DrunkardGrid.Beyond.MARGIN), [Rect2i(11, -4, 2, 1)], "a margin")
	var edges := grid.get_autotiles(DrunkardGrid.Autotile.EDGE16, [], DrunkardGrid.Beyond.OPEN)
	same(Array(edges), [255, 6, 12, 255, 255, 3, 9, 255, 255, 255, 255, 255], "edges")
	same(grid.get_autotiles(DrunkardGrid.Autotile.DUAL).size(), 20, "corners")
	same(DrunkardGrid.get_autotile_masks(DrunkardGrid.Autotile.BLOB47).size(), 47, "masks")
	same(grid.find_path(from, to).size(), 8, "the way round")
	same(grid.find_path(from, to, 4, {0: 1, 1: 1})[1], Vector2i(11, -5), "the way through")
	same(Array(grid.get_distances([from])), [0, -1, -1, 7, 1, -1, -1, 6, 2, 3, 4, 5], "steps")
	grid.set_tile(Vector2i(11, -3), 0)
	same(grid.find_path(from, to), [], "no way")

	grid.rect.size = Vector2i(3, 3)
	grid.tiles = [0, 0, 0, 0, 5, 0, 0, 0, 0]
	var ring := grid.get_wall_outlines()[0]
	same([ring.outline.size(), ring.holes.size()], [4, 1], "a ring")
	same(Vector2(13, -2) in ring.outline and Vector2(11, -4) in ring.holes[0], true, "its corners")


func check_lists_longer_than_the_first_guess() -> void:
	var board := DrunkardGrid.new()
	board.rect.size = Vector2i(41, 41)
	for index in 41 * 41:
		board.tiles.append(index % 2)
	same([board.get_wall_rects().size(), board.get_wall_outlines().size()], [841, 841], "squares")


func check_a_level_outlives_its_recipe_and_its_tiles() -> void:
	var level := DrunkardRecipe.from_built_in("dungeon").generate(7)
	same(level.get_tile_name(level.stairs.up), &"stairs_up", "the stairs")
	level.tiles.resize(0)
	same(level.things, dungeon.generate(7).things, "things")
	same(level.stairs, dungeon.generate(7).stairs, "stairs")
	raises("width x height values", level.get_wall_rects)


func check_settings_are_godots_values() -> void:
	var cave := DrunkardRecipe.from_text("stage = [{ use = 'carve_cave' }]")
	var written := {
		"size": "[30, 20]",
		"carve_cave.area": "[0, 0, '100%', '100%']",
		"carve_cave.brush": "['round', 'plus']",
		"require": "{ connected = true }",
	}
	var native := {
		"size": Vector2i(30, 20),
		"carve_cave.area": Rect2(0, 0, 1, 1),
		"carve_cave.brush": [&"round", "plus"],
		"require": {connected = true},
		"tiles.wall.colour": Color.RED,
	}
	var tuned := cave.with_settings(native)
	same(tuned.generate(1).tiles, cave.with_settings(written).generate(1).tiles, "tiles")
	same(tuned.get_tile_kinds()[0].color, Color.RED, "a colour")
	var in_parts := cave.with_settings(
		{"size": "[102, 52]", "carve_cave.area": Rect2(0, 0, 0.7, 0.9)}
	)
	var in_toml := cave.with_settings({"size": "[102, 52]", "carve_cave.area": "[0, 0, 0.7, 0.9]"})
	same(in_parts.generate(1).tiles, in_toml.generate(1).tiles, "shares in a Rect2")
	var dungeon := DrunkardRecipe.from_built_in("dungeon")
	var things := dungeon.with_settings({"monsters.kind": "giant rat"}).generate(1).things
	var kinds := things.map(func(thing: Dictionary) -> StringName: return thing.kind)
	same(&"giant rat" in kinds, true, "plain words")
	same([cave.get_size(), cave.generate(1).stairs], [Vector2i(80, 50), {}], "the original")


func check_settings_given_together_are_checked_together() -> void:
	var recipe := DrunkardRecipe.from_text(GRAPH)
	var rooms := {
		"arrange_rooms.rooms": [{name = "porch", size = [4, 4]}, {name = "crypt", size = [5, 5]}]
	}
	var links := {"arrange_rooms.links": [["porch", "crypt"]]}
	raises("hall", recipe.with_settings(rooms).generate.bind(1))
	raises("porch", recipe.with_settings(links).generate.bind(1))
	for graph: Dictionary in [rooms.merged(links), links.merged(rooms)]:
		same(str(recipe.with_settings(graph).generate(1).rooms[0].name), "porch", "the new room")


func check_an_area_may_be_percentages() -> void:
	var cave := DrunkardRecipe.from_text("size = [60, 30]\nstage = [{ use = 'carve_cave' }]")
	var in_shares := cave.with_settings({"carve_cave.area": ["50%", 0, "50%", "100%"]})
	# Shares leave out the map's outermost tiles.
	var in_tiles := cave.with_settings({"carve_cave.area": Rect2i(30, 1, 29, 28)})
	same(in_shares.generate(7).tiles, in_tiles.generate(7).tiles, "the right half")


func check_mistakes_are_errors() -> void:
	var typo := DrunkardRecipe.from_text("[[stage]]\nuse = 'carve_cave'\nopn_share = 0.3")
	same(raises("line 3, column 1: carve_cave has no key", typo.generate.bind(1)), null, "a typo")
	raises("dungeon", DrunkardRecipe.from_built_in("dungoen").generate.bind(1))
	raises("stage", DrunkardRecipe.new().generate.bind(1))
	raises(
		'"res://dungeon.toml"', load("res://dungeon.toml").with_settings({x = 1}).generate.bind(1)
	)
	raises("depth", dungeon.with_settings({depth = null}).generate.bind(1))
	raises("2^53", dungeon.generate.bind(-1))
	raises("2^53", wilds.get_world.bind(1 << 53))
	raises("2^30", dungeon.generate.bind(1, Vector2i(100000, 100000)))
	raises("at least 1x1", dungeon.generate.bind(1, Vector2i(-80, -50)))
	raises("world", wilds.generate.bind(1))
	raises("world", dungeon.get_world.bind(1))

	var level := dungeon.generate(1)
	var up: Vector2i = level.stairs.up
	raises('no tile "wal"', level.get_wall_rects.bind(["wal"]))
	raises("autotile set", level.get_autotiles.bind(9))
	raises("on the map", level.find_path.bind(up, Vector2i(-1, 0)))
	raises("4, 8 or 6", level.find_path.bind(up, up, 5))
	raises("10000", level.find_path.bind(up, up, 4, {floor = "dear"}))
	raises("outside", level.set_tile.bind(Vector2i(999, 0), "floor"))

	var world := wilds.get_world(1)
	raises("Vector2i", world.get_chunk.bind(Vector2i(1 << 30, 0)))
	raises("Vector2i", world.get_region.bind(Rect2i((1 << 31) - 5, 0, 9, 9)))
	raises("at least 1x1", world.get_region.bind(Rect2i()))
	raises("name", world.find_nearest.bind("atlantis"))


func check_world_questions() -> void:
	var world := wilds.get_world(7)
	var spawn := world.find_spawn(Vector2i(-5000, 9000))
	var chunk := world.get_chunk(world.get_chunk_at(spawn))
	same(chunk.is_walkable(spawn), true, "the spawn")
	same(chunk.get_biome(spawn), world.get_biome(spawn), "its biome")
	same(world.get_biome(spawn) in world.get_biome_names(), true, "the biome's name")
	var village := world.find_nearest("village")
	var kinds := world.get_region(village.rect).things.map(
		func(thing: Dictionary) -> StringName: return thing.kind
	)
	same(&"well" in kinds and village.rect.has_point(village.cell), true, "the village")


func check_threads_share_a_recipe_while_it_changes() -> void:
	var expected := dungeon.generate(3).tiles
	var results := []
	results.resize(64)
	var work := func(index: int) -> void: results[index] = dungeon.generate(3).tiles
	var group := WorkerThreadPool.add_group_task(work, results.size(), 4, true)
	while not WorkerThreadPool.is_group_task_completed(group):
		dungeon.settings = {}
		OS.delay_usec(200)
	WorkerThreadPool.wait_for_group_task_completion(group)
	same(results.count(expected), results.size(), "levels")


func check_memory_frees_itself() -> void:
	_use_everything(20)
	var objects := Performance.get_monitor(Performance.OBJECT_COUNT)
	var before := _resident_kilobytes()
	_use_everything(400)
	same(Performance.get_monitor(Performance.OBJECT_COUNT), objects, "objects")
	same(_resident_kilobytes() - before < 1000, true, "growth of under 2.5 KB a turn")


func _use_everything(turns: int) -> void:
	for turn in turns:
		var level := dungeon.with_settings({depth = 2}).generate(turn)
		level.find_path(level.stairs.up, level.things[0].cell)
		level.get_distances([level.rooms[0].rect.get_center()])
		level.get_room_cells(level.all_rooms[0])
		level.get_wall_outlines()
		level.get_wall_rects()
		var edits := DrunkardEdits.from_text(DrunkardEdits.new().save())
		edits.set_tile(wilds.get_world(turn), Vector2i.ZERO, "wall")
		wilds.get_world(turn).with_edits(edits).get_chunk(Vector2i.ZERO)
		var skin: DrunkardNative = DrunkardNative.parse_skin(SKIN)
		same(
			skin.paint(level._design.native, level.tiles, level.rect.size, 0, Vector2i.ZERO).size(),
			1,
			"layers"
		)


func _resident_kilobytes() -> int:
	var pages := FileAccess.open("/proc/self/statm", FileAccess.READ).get_line().split(" ")[1]
	return int(pages) * 4


func check_paths_mind_corners_and_diagonals() -> void:
	var grid := DrunkardGrid.new()
	grid.rect = Rect2i(5, 5, 3, 3)
	grid.tiles = [1, 1, 1, 1, 0, 1, 1, 1, 1]
	var from := Vector2i(5, 5)
	var no_cutting := DrunkardGrid.PathRule.NO_CORNER_CUTTING
	same(grid.find_path(from, Vector2i(7, 7), 8).size(), 4, "across the corner")
	same(grid.find_path(from, Vector2i(7, 7), 8, {1: 2.0}, no_cutting).size(), 5, "round it")
	var costs := grid.get_weighted_distances([from], 8, {}, DrunkardGrid.PathRule.TRUE_DIAGONALS)
	same([is_equal_approx(costs[8], 2 + sqrt(2)), costs[4]], [true, INF], "the costs")
	same(grid.get_weighted_distances([from], 4, {}, 0, 1.0).count(INF), 6, "a limit")
	grid.tiles[4] = -1
	raises("must not hold -1", grid.get_wall_rects)
