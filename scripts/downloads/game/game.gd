extends Node
## An autoload that prints what game.c does, as one line, for each recipe and seed in cases.json.

const BOX := Rect2i(-40, -30, 96, 64)


func _ready() -> void:
	for case: Array in JSON.parse_string(FileAccess.get_file_as_string("res://cases.json")):
		print("result ", JSON.stringify(_lines_of(DrunkardRecipe.from_built_in(case[0]), case[1])))


func _lines_of(recipe: DrunkardRecipe, map_seed: int) -> Array:
	var grid: DrunkardGrid
	var corner := Vector2i.ZERO
	if recipe.is_world():
		grid = recipe.get_world(map_seed).get_region(BOX)
		corner = BOX.position
	else:
		grid = recipe.generate(map_seed, BOX.size)
	var lines := []
	for start in range(0, grid.tiles.size(), BOX.size.x):
		lines.append(" ".join(Array(grid.tiles.slice(start, start + BOX.size.x)).map(str)))
	for thing: Dictionary in grid.things:
		var cell: Vector2i = thing.cell - corner
		lines.append("%s %d %d %d" % [thing.kind, thing.id, cell.x, cell.y])
	return lines
