extends "suite.gd"
## What is drawn, in a real window. The argument is a folder for the pictures and a baked scene.

const Art = preload("art.gd")
const Rooms = preload("rooms.gd")

const HERO = Color.MAGENTA
## Two ways of blending may round differently, by this much of 255.
const ROUNDING = 3
## Its pictures are all of one size.
const BLOCKS = """tile_size = [12, 6]
isometric = true
sheet = [{ image = "tall.png", size = [12, 20], columns = 2 }]
layer = [
	{ name = "ground", paint = [{ pictures = 0 }] },
	{ name = "moss", paint = [{ tiles = "floor", pictures = 0 }] },
	{ name = "walls", paint = [{ tiles = "wall", pictures = 1 }] },
]"""


func check_tall_walls_hide_who_stands_behind_them() -> void:
	for is_isometric: bool in [false, true]:
		for is_world: bool in [false, true]:
			var skin := Art.tall_skin(is_isometric)
			var map: Node2D = world_map(skin) if is_world else level_map(null, skin)
			map.y_sort_enabled = true
			# In a world, the wall is in one chunk and he who is behind it in another.
			var wall := Vector2i(20, 0 if is_world else 20)
			for cell in cells_of(Rect2i(wall, Vector2i.ONE).grow(3)):
				(map if is_world else map.level).set_tile(cell, "wall" if cell == wall else "floor")
			map.call(&"load_now" if is_world else &"redraw")
			var away := Vector2i.ONE if is_isometric else Vector2i.DOWN
			var behind: Vector2 = map.map_to_local(wall - away) + Vector2(0, 3)
			var in_front: Vector2 = map.map_to_local(wall + away) + Vector2(0, -3)
			var stage := Node2D.new()
			stage.y_sort_enabled = true
			add_child(stage)
			for feet: Vector2 in [behind, in_front]:
				var hero := Art.sprite_of(Vector2i(8, 28), HERO)
				hero.offset.y = -8
				hero.position = feet
				stage.add_child(hero)
			map.reparent(stage)
			var view := Rect2i(behind - Vector2(160, 100), Vector2i(320, 220))
			var label := "tall_%s_%s" % ["isometric" if is_isometric else "square", map.get_class()]
			var picture := await _picture_of(stage, view, label)
			var points := [
				behind + Vector2(0, -20),
				behind + Vector2(0, -2),
				in_front + Vector2(0, -12),
				in_front + Vector2(0, 5)
			]
			var is_hero := func(point: Vector2) -> bool:
				return picture.get_pixelv(Vector2i(point) - view.position) == HERO
			same(points.map(is_hero), [true, false, true, true], "heads and feet in " + label)


func check_a_floor_with_large_pictures_lies_flat() -> void:
	var skin := Art.tall_skin(true)
	skin.paints[0].source_id = 1
	var from_file := DrunkardSkin.new()
	from_file.file = DrunkardSkinFile.from_text(BLOCKS, "res://checks/sheets")
	for each: DrunkardSkin in [skin, from_file]:
		var map := level_map(null, each)
		map.y_sort_enabled = true
		var wall := Vector2i(20, 20)
		for cell in cells_of(Rect2i(wall, Vector2i.ONE).grow(9)):
			map.level.set_tile(cell, "wall" if cell == wall else "floor")
		map.redraw()
		var points := [
			map.map_to_local(wall) + Vector2(0, -5), map.map_to_local(wall + Vector2i(4, 0))
		]
		for point: Vector2 in points:
			var hero := Art.sprite_of(Vector2i(4, 4), HERO)
			hero.position = point
			map.add_child(hero)
		var view := Rect2i(points[0] - Vector2(100, 100), Vector2i(200, 200))
		var picture := await _picture_of(map, view, "large_floor_%s" % (each == from_file))
		var is_hero := func(point: Vector2) -> bool:
			return picture.get_pixelv(Vector2i(point) - view.position) == HERO
		same(points.map(is_hero), [false, true], "one behind a wall, and one on the floor")


func check_the_default_arts_walls_cast_shadows() -> void:
	var brightness := []
	for layers: int in [1, 0]:
		var map := level_map(
			DrunkardRecipe.from_text("size = [12, 9]\nstage = [{ use = 'tidy' }]"),
			DrunkardSkin.new()
		)
		for cell in cells_of(map.level.rect.grow(-1)):
			map.level.set_tile(cell, "wall" if cell == Vector2i(5, 4) else "floor")
		map.skin.occluder_light_mask = layers
		map.redraw()
		var light := PointLight2D.new()
		var glow := Art.sprite_of(Vector2i(400, 400), Color.DIM_GRAY)
		light.texture = glow.texture
		glow.free()
		light.shadow_enabled = true
		light.position = map.map_to_local(Vector2i(2, 4))
		map.add_child(light)
		var picture := await _picture_of(map, Rect2i(0, 0, 192, 144), "shadows_%d" % layers)
		brightness.append([picture.get_pixel(130, 72).v, picture.get_pixel(60, 72).v])
	same(
		[brightness[0][0] < brightness[1][0], brightness[0][1]],
		[true, brightness[1][1]],
		"the light"
	)


func check_a_skin_file_is_drawn_as_the_manual_says() -> void:
	var skin := DrunkardSkin.new()
	skin.file = load("res://checks/sheets/skin.toml")
	var map := level_map(DrunkardRecipe.from_built_in("keep"), skin)
	var keys := map.get_thing_nodes()
	same(
		[keys.size() > 0, keys[0].texture.region], [true, Rect2(12, 12, 8, 8)], "a thing's picture"
	)
	for node in keys:
		node.free()
	var expected := _drawn_by_hand(map.level, skin.file)
	var picture := await _picture_of(map, Rect2i(Vector2i.ZERO, expected.get_size()), "skin_file")
	picture.convert(Image.FORMAT_RGBA8)
	same(picture.compute_image_metrics(expected, false).max <= ROUNDING, true, "the pixels")


func check_terrains_and_painted_rooms_can_be_seen() -> void:
	var lakes := level_map(
		DrunkardRecipe.from_text(preload("skins.gd").LAKES), Art.terrain_skin(Art.terrains())
	)
	await _picture_of(lakes, Rect2i(Vector2i.ZERO, lakes.level.rect.size * Art.SIDE), "terrains")
	for is_isometric: bool in [false, true]:
		var map := level_map(null, Art.tall_skin(is_isometric))
		map.recipe = DrunkardRecipe.from_text(Rooms.VAULTS)
		map.painted_rooms = {&"shrine": Art.shrine(map.skin.tile_set)}
		map.y_sort_enabled = true
		map.generate()
		var view := Rect2i(-300, 150, 960, 520) if is_isometric else Rect2i(0, 0, 960, 640)
		var picture := await _picture_of(map, view, "vaults_%s" % is_isometric)
		var bytes := picture.get_data().hex_encode()
		same(
			[Color.FIREBRICK.to_html(false) in bytes, Color.GOLD.to_html(false) in bytes],
			[true, true],
			"rugs and arrows"
		)


## The tests then open that scene in a project that has no add-on.
func check_a_baked_level_is_saved() -> void:
	var map := level_map(DrunkardRecipe.from_built_in("delve"))
	same(ResourceSaver.save(Art.scene_of(map.bake()), arguments[0] + "/baked.tscn"), OK, "saving")
	await _picture_of(map, Rect2i(0, 0, 1152, 648), "before_baking")


## It frees the node.
func _picture_of(node: Node, view: Rect2i, label: String) -> Image:
	var viewport := SubViewport.new()
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	viewport.canvas_item_default_texture_filter = (
		Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	)
	viewport.size = view.size
	add_child(viewport)
	viewport.canvas_transform.origin = -Vector2(view.position)
	node.reparent(viewport)
	for frame in 3:
		await RenderingServer.frame_post_draw
	var picture := viewport.get_texture().get_image()
	same(picture.save_png("%s/%s.png" % [arguments[0], label]), OK, "saving")
	viewport.queue_free()
	return picture


## Straight from the library's painting, with no tile set.
func _drawn_by_hand(level: DrunkardLevel, file: DrunkardSkinFile) -> Image:
	var side := 8
	var skin: DrunkardNative = DrunkardNative.parse_skin(file.text)
	var image := Art.blank(level.rect.size * side)
	for layer: Dictionary in skin.paint(
		level._design.native, level.tiles, level.rect.size, 0, Vector2i.ZERO
	):
		var pieces := []
		for first in range(0, layer.looks.size(), 5):
			pieces.append(_piece_for(skin, layer.looks.slice(first, first + 5), layer.opacity))
		var cells := cells_of(Rect2i(Vector2i.ZERO, layer.size))
		for index in cells.size():
			var number: int = layer.cells[index] - 1
			if number >= 0:
				var piece: Image = pieces[number]
				var nudge := Vector2i(layer.looks[5 * number + 2], layer.looks[5 * number + 3])
				var corner: Vector2i = cells[index] * side + layer.offset + nudge
				image.blend_rect(
					piece, piece.get_used_rect(), corner + Vector2i(0, side - piece.get_height())
				)
	return image


func _piece_for(skin: DrunkardNative, look: PackedInt32Array, opacity: float) -> Image:
	var place: Dictionary = skin.locate(look[0])
	var piece: Image = load("res://checks/sheets/" + place.image.get_file()).get_image().get_region(
		place.rect
	)
	piece.convert(Image.FORMAT_RGBA8)
	if look[1] & 4:
		piece.rotate_90(CLOCKWISE)
		piece.flip_x()
	if look[1] & 1:
		piece.flip_x()
	if look[1] & 2:
		piece.flip_y()
	for pixel in cells_of(piece.get_used_rect()):
		piece.set_pixelv(pixel, Color(piece.get_pixelv(pixel), opacity * look[4] / 255))
	return piece
