extends "suite.gd"
## Plays the demo by its input actions.

const DUNGEON = preload("res://dungeon.tscn")
const ACTIONS = [&"ui_left", &"ui_right", &"ui_up", &"ui_down"]

var game: Node


func check_the_dungeon_can_be_won() -> void:
	game = DUNGEON.instantiate()
	add_child(game)
	var level: DrunkardLevel = game.map.level
	await frames(2)
	var gate := _find(level, &"gate")
	same(is_blocked(game.map.map_to_local(gate)), true, "the locked gate")
	await _walk_to(level, _find(level, &"key"))
	await frames(3)
	same(is_blocked(game.map.map_to_local(gate)), false, "the opened gate")
	await _walk_to(level, level.stairs.down)
	same(game.depth, 2, "the floor")


func check_walls_stop_the_hero() -> void:
	game = DUNGEON.instantiate()
	add_child(game)
	_steer(Vector2.UP)
	await frames(400)
	same(game.map.level.is_walkable(game.map.local_to_map(game.hero.position)), true, "his tile")


func check_the_wilds_can_be_crossed() -> void:
	game = load("res://wilds.tscn").instantiate()
	add_child(game)
	var start: Vector2i = game.map.local_to_map(game.hero.position)
	var goal: Vector2i = game.map.world.find_spawn(start + Vector2i(150, 0))
	await _walk_to(
		game.map.world.get_region(Rect2i(start, Vector2i.ONE).expand(goal).grow(128)), goal
	)
	same(game.map.local_to_map(game.hero.position), goal, "his cell")


func _find(level: DrunkardLevel, kind: StringName) -> Vector2i:
	return level.things.filter(func(thing: Dictionary) -> bool: return thing.kind == kind)[0].cell


func _walk_to(grid: DrunkardGrid, goal: Vector2i) -> void:
	for cell in grid.find_path(game.map.local_to_map(game.hero.position), goal, 4, {gate = 0}):
		for frame in 20:
			var way: Vector2 = game.map.map_to_local(cell) - game.hero.position
			if way.length() < 2:
				break
			_steer(way.normalized())
			await frames(1)
	_steer(Vector2.ZERO)


func _steer(direction: Vector2) -> void:
	var strengths := [-direction.x, direction.x, -direction.y, direction.y]
	for index in ACTIONS.size():
		Input.action_release(ACTIONS[index])
		if strengths[index] > 0:
			Input.action_press(ACTIONS[index], strengths[index])
