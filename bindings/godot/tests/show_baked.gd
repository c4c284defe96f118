extends SceneTree
## Saves a picture of baked.tscn, in a project that has no add-on. The argument is where.


func _initialize() -> void:
	root.add_child(load("res://baked.tscn").instantiate())
	for frame in 3:
		await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png(OS.get_cmdline_user_args()[0])
	quit()
