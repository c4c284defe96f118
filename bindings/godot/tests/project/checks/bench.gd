extends "suite.gd"
## Prints the microseconds that each seed's level takes: RECIPE WIDTH HEIGHT SEEDS [lists].


func check_time() -> void:
	var recipe := DrunkardRecipe.from_built_in(arguments[0])
	same(recipe.get_error(), "", "the recipe")
	var size := Vector2i(int(arguments[1]), int(arguments[2]))
	var reads_lists := "lists" in arguments
	var times := PackedInt64Array()
	for level_seed in int(arguments[3]):
		var start := Time.get_ticks_usec()
		var level := recipe.generate(level_seed, size)
		if reads_lists:
			[level.things, level.rooms, level.links, level.doors, level.stairs].clear()
		level = null
		times.append(Time.get_ticks_usec() - start)
	for time in times:
		print("time ", time)
