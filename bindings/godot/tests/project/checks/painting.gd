extends "suite.gd"
## Prints the microseconds that it takes to paint levels from Godot's terrains: WIDTH HEIGHT LEVELS.
## A line has Godot's time, ours to read the tile set, and ours to paint.
## Each way starts with the level's tiles, and ends with the cells in an empty layer.

const Art = preload("art.gd")
const Plan = preload("res://addons/drunkard/drawing/plan.gd")
const Style = preload("res://addons/drunkard/drawing/style.gd")


func check_time() -> void:
	var size := Vector2i(int(arguments[0]), int(arguments[1]))
	var skin := Art.terrain_skin(Art.terrains())
	skin.paints = [
		Art.terrain_paint([], Art.Terrain.FLOOR), Art.terrain_paint(["wall"], Art.Terrain.WALL)
	]
	skin.collision_layer = 0
	_leave_out_water(skin.tile_set)
	var recipe := DrunkardRecipe.from_text("stage = [{ use = 'accrete_rooms' }]")
	await frames(1)
	for level_seed in int(arguments[2]):
		var level := recipe.generate(level_seed, size)
		var cells := {Art.Terrain.FLOOR: [], Art.Terrain.WALL: []}
		for cell in cells_of(level.rect):
			cells[Art.Terrain.FLOOR if level.is_walkable(cell) else Art.Terrain.WALL].append(cell)
		var theirs := TileMapLayer.new()
		theirs.tile_set = skin.tile_set
		var ours := DrunkardLayer.new()
		var times := [Time.get_ticks_usec()]
		for terrain: int in cells:
			theirs.set_cells_terrain_connect(cells[terrain], 0, terrain)
		times.append(Time.get_ticks_usec())
		var style := Style.new(skin, level._design)
		times.append(Time.get_ticks_usec())
		var plan := Plan.new(style, level)
		plan.lay_out()
		ours._show(plan)
		times.append(Time.get_ticks_usec())
		same(ours.get_used_cells().size(), level.tiles.size(), "our cells")
		print("time ", times[1] - times[0], " ", times[2] - times[1], " ", times[3] - times[2])
		theirs.free()
		ours.free()


## Godot tries every tile of the terrain set on every cell, so unused ones would slow it.
func _leave_out_water(tile_set: TileSet) -> void:
	for source in tile_set.get_source_count():
		var atlas: TileSetAtlasSource = tile_set.get_source(tile_set.get_source_id(source))
		for index in atlas.get_tiles_count():
			var data := atlas.get_tile_data(atlas.get_tile_id(index), 0)
			if data.terrain == Art.Terrain.WATER:
				data.terrain_set = -1
