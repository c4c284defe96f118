extends "suite.gd"
## Prints the microseconds of each frame of a walk through a world: default or polygons.

const Art = preload("art.gd")

const FRAMES = 600
## In pixels a frame. That is a sprint, so that many chunks come and go.
const SPEED = Vector2(12, 5)


func check_time() -> void:
	var map := world_map()
	if arguments[0] == "polygons":
		map.skin = Art.tall_skin()
		Art.add_polygons(map.skin.tile_set)
	map.load_now()
	await get_tree().create_timer(2).timeout
	Engine.max_fps = 0
	OS.low_processor_usage_mode_sleep_usec = 0
	var times := PackedInt64Array()
	for frame in FRAMES:
		map.target.position += SPEED
		var start := Time.get_ticks_usec()
		await get_tree().process_frame
		times.append(Time.get_ticks_usec() - start)
		# The rest of a sixtieth of a second is the worker threads'.
		OS.delay_usec(maxi(16667 - times[-1], 0))
	for time in times:
		print("time ", time)
