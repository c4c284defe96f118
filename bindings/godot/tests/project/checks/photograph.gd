extends "suite.gd"
## Saves a picture of each of the demo's scenes in a folder.


func check_scenes() -> void:
	for scene_name: String in ["dungeon", "wilds"]:
		var scene: Node = load("res://%s.tscn" % scene_name).instantiate()
		add_child(scene)
		for frame in 4:
			await RenderingServer.frame_post_draw
		var picture := get_viewport().get_texture().get_image()
		same(picture.save_png("%s/%s.png" % [arguments[0], scene_name]), OK, "saving")
		scene.free()
