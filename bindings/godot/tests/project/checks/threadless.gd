extends "suite.gd"
## Streaming as in a web export that has no threads.

const ChunkJob = preload("res://addons/drunkard/drawing/chunk_job.gd")


func check_a_world_makes_at_most_a_chunk_a_frame() -> void:
	ChunkJob.has_threads = false
	var skin := DrunkardSkin.new()
	skin.file = load("res://checks/sheets/skin.toml")
	for map: DrunkardWorldMap in [world_map(), world_map(skin)]:
		map.restart()
		for frame in 16:
			await get_tree().process_frame
			same(map._jobs.size() <= 1, true, "the chunks in hand")
		same(map.get_loaded_chunks().size(), 4, "the chunks round the origin")
		map.target.position.x = 100000
		map.load_now()
		var chunk := map.world.get_chunk_at(map.local_to_map(map.target.position))
		same(map.get_layer(chunk).get_used_cells().size(), 64 * 64, "the cells far away")
