extends "suite.gd"
## Furniture that blocks the way, and all that must go round it.

const FURNISH = """{ use = "furnish", items = [
	{ kind = "table", size = [3, 2], blocks = true, count = 4 }, { kind = "stool" },
] }"""
const LEVEL = """size = [30, 20]
tileset = "extended"
stage = [{ use = "add_room" }, { use = "add_stairs" }, %s]"""
const WORLD = """tileset = "extended"
biome = [{ name = "plain", structure = "open" }]
[[landmark]]
name = "hall"
every = 20000
size = [30, 20]
stage = [{ use = "add_room" }, %s]"""


func check_furniture_has_a_cell_and_a_rect() -> void:
	var table := _recipe(LEVEL).generate(7).things[0]
	same(table.rect, Rect2i(table.cell, Vector2i(table.width, table.height)), "its rect")
	same([table.rect.get_area(), table.blocks], [6, true], "its area")
	same(typeof(table.facing), TYPE_STRING_NAME, "its facing")


func check_grids_go_round_it() -> void:
	var level := _recipe(LEVEL).generate(7)
	var bare := DrunkardGrid.new()
	bare.rect = level.rect
	bare.tiles = level.tiles
	bare.threshold = level.threshold
	var up: Vector2i = level.stairs.up
	var blocked := _blocked_by(level.things, level.rect)
	same(level.get_blocked_cells(), blocked, "the blocked cells")
	var walking := level.get_walking_tiles()
	var steps := level.get_distances([up])
	var costs := level.get_weighted_distances([up])
	var crossings := {level: 0, bare: 0}
	for cell in cells_of(level.rect):
		var index := level.index_of(cell)
		var is_open := bare.is_walkable(cell) and cell not in blocked
		var answers := [level.is_walkable(cell), steps[index] >= 0, costs[index] < INF]
		same(answers, [is_open, is_open, is_open], "the way to %s" % cell)
		same(walking[index] >= level.threshold, is_open, "the walking tile at %s" % cell)
		for grid: DrunkardGrid in crossings:
			crossings[grid] += int(grid.find_path(up, cell).any(blocked.has))
	same([crossings[level], crossings[bare] > 0], [0, true], "paths through furniture")
	same(level.get_wall_outlines().size() > 1, true, "outlines")
	var pictures := DrunkardGrid.Autotile.BLOB47
	same(level.get_autotiles(pictures), bare.get_autotiles(pictures), "autotiles")


func check_a_level_collides_with_it_and_has_no_navigation_under_it() -> void:
	var map := DrunkardLevelMap.new()
	map.recipe = _recipe(LEVEL)
	map.skin = _skin_with_navigation()
	add_child(map)
	map.redraw()
	await frames(10)
	await until(can_navigate_to.bind(map.map_to_local(map.level.stairs.up)), "navigation")
	for cell in cells_of(map.level.rect):
		var middle := map.map_to_local(cell)
		var is_open := map.level.is_walkable(cell)
		same(is_blocked(middle), not is_open, "collision at %s" % cell)
		same(can_navigate_to(middle), is_open, "navigation at %s" % cell)
	var drawn := map.get_used_cells()
	same(_blocked_by(map.level.things, map.level.rect).all(drawn.has), true, "floor under it")

	var table := map.level.things[0]
	map.level.remove_thing(table)
	map.redraw()
	await until(can_navigate_to.bind(map.map_to_local(table.cell)), "a way where a table was")
	same(is_blocked(map.map_to_local(table.cell)), false, "collision where it was")
	same(map.level.get_blocked_cells(), _blocked_by(map.level.things, map.level.rect), "the rest")
	raises("one of the level's things", map.level.remove_thing.bind(table))


func check_a_world_collides_with_it() -> void:
	var map := DrunkardWorldMap.new()
	map.recipe = _recipe(WORLD)
	map.target = Node2D.new()
	map.add_child(map.target)
	add_child(map)
	var hall := map.world.find_nearest("hall")
	map.target.position = map.map_to_local(hall.cell)
	map.load_now()
	await frames(3)
	var region := map.world.get_region(hall.rect)
	var blocked := _blocked_by(region.things, region.rect)
	same([blocked.size(), region.get_blocked_cells()], [24, blocked], "the blocked cells")
	for cell in cells_of(region.rect):
		same(is_blocked(map.map_to_local(cell)), not region.is_walkable(cell), "at %s" % cell)
	var corner := map.world.get_region(Rect2i(blocked[-1], Vector2i.ONE))
	same([corner.things.size(), corner.is_walkable(blocked[-1])], [0, false], "a piece's corner")

	var table := region.things[region.things.find_custom(
		func(thing: Dictionary) -> bool: return thing.blocks
	)]
	map.edits.take({kind = table.kind, id = table.id})
	await frames(3)
	for cell in blocked:
		same(
			is_blocked(map.map_to_local(cell)), not table.rect.has_point(cell), "with a table taken"
		)


func _recipe(text: String) -> DrunkardRecipe:
	return DrunkardRecipe.from_text(text % FURNISH)


func _blocked_by(things: Array[Dictionary], rect: Rect2i) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for cell in cells_of(rect):
		for thing in things:
			if thing.blocks and thing.rect.has_point(cell):
				cells.append(cell)
	return cells


func _skin_with_navigation() -> DrunkardSkin:
	var stairs := PackedStringArray(["stairs_up", "stairs_down"])
	var single := DrunkardPaint.Layout.SINGLE
	var skin := skin_with([paint_of(["floor"], single), paint_of(stairs, single, 1)])
	skin.tile_set.add_navigation_layer()
	var square := NavigationPolygon.new()
	square.vertices = [Vector2(-4, -4), Vector2(4, -4), Vector2(4, 4), Vector2(-4, 4)]
	square.add_polygon([0, 1, 2, 3])
	skin.tile_set.get_source(0).get_tile_data(Vector2i.ZERO, 0).set_navigation_polygon(0, square)
	return skin
