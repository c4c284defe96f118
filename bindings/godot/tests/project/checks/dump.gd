extends "suite.gd"
## Prints levels and regions in the command's JSON, for requests in JSON.


func check_dump() -> void:
	for request: Dictionary in JSON.parse_string(FileAccess.get_file_as_string(arguments[0])):
		var source: String = request.recipe
		var recipe: DrunkardRecipe = (
			load(source) if source.ends_with(".toml") else DrunkardRecipe.from_built_in(source)
		)
		if request.depth:
			recipe = recipe.with_settings({depth = int(request.depth)})
		var box: Array = request.box
		var rect := Rect2i(box[0], box[1], box[2], box[3])
		var found := {}
		if recipe.is_world():
			found = _of_grid(recipe.get_world(request.seed).get_region(rect))
		else:
			found = _of_level(recipe.generate(request.seed, rect.size))
		print("result ", JSON.stringify(found))


func _of_grid(grid: DrunkardGrid) -> Dictionary:
	return {tiles = grid.tiles, things = _as_json(grid.things)}


func _of_level(level: DrunkardLevel) -> Dictionary:
	var found := _of_grid(level)
	found.notes = level.notes
	found.rooms = _as_json(level.all_rooms)
	found.doors = _as_json(level.all_doors)
	found.listed_rooms = level.rooms.map(_of_room)
	found.listed_doors = level.doors.map(
		func(door: Dictionary) -> Dictionary: return _place(door.cell).merged({rooms = door.rooms})
	)
	found.links = level.links.map(func(link: Vector2i) -> Array: return [link.x, link.y])
	found.stairs = _as_json(level.stairs)
	return found


## Leaves out the fields that only Godot has.
func _as_json(value: Variant) -> Variant:
	if value is Vector2i:
		return _place(value)
	if value is Rect2i:
		return _place(value.position).merged({width = value.size.x, height = value.size.y})
	if value is Array:
		return value.map(_as_json)
	if value is not Dictionary:
		return value
	var fields := {}
	for key: StringName in value:
		if key not in [&"cell", &"rect", &"index"]:
			fields[key] = value[key] if key == &"props" else _as_json(value[key])
	return fields


func _of_room(room: Dictionary) -> Dictionary:
	var found := _place(room.rect.position)
	found.merge({width = room.rect.size.x, height = room.rect.size.y})
	found.merge({shape = room.shape, minor = room.is_minor})
	if room.name:
		found.name = room.name
	return found


func _place(cell: Vector2i) -> Dictionary:
	return {x = cell.x, y = cell.y}
