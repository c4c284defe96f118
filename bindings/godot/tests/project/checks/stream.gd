extends "suite.gd"
## Prints the microseconds of each frame of a walk through a world: default or polygons.
## Each line has the time that passed, and then the main thread's time on the processor.

const Art = preload("art.gd")

const FRAMES = 600
const FRAME_TIME = 16667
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
	var times: Array[Vector2i] = []
	for frame in FRAMES:
		map.target.position += SPEED
		var start := Time.get_ticks_usec()
		var worked := _processor_time()
		await get_tree().process_frame
		var passed := Time.get_ticks_usec() - start
		# The rest of the frame is the worker threads'. Linux counts a thread's time as it sleeps.
		OS.delay_usec(maxi(FRAME_TIME - passed, 1))
		times.append(Vector2i(passed, _processor_time() - worked))
	for time in times:
		print("time ", time.x, " ", time.y)


func _processor_time() -> int:
	var line := FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ).get_line()
	return roundi(int(line.get_slice(" ", 0)) / 1000.0)
