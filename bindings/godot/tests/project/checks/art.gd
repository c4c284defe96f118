extends RefCounted
## Tile sets such as a game's artist would make, drawn here so that the checks know what is where.

enum Terrain { WALL, FLOOR, WATER }

const SIDE = 16
const DIAMOND = Vector2i(32, 16)
const TALL = Vector2i(16, 32)
const SQUARE: PackedVector2Array = [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
const COLOURS = [Color("8a8298"), Color("b89a6a"), Color("3f78c0")]
const DARK = Color("241f30")
## Clockwise from the top, as are the bits of a mask.
const SQUARE_BITS = [12, 15, 0, 3, 4, 7, 8, 11]
const DIAMOND_BITS = [14, 1, 2, 5, 6, 9, 10, 13]
const SIDES = 0x55
const CORNERS = 0xaa
const ATLAS_COLUMNS = 8


static func atlas_of(image: Image, size: Vector2i) -> TileSetAtlasSource:
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(image)
	atlas.texture_region_size = size
	return atlas


static func blank(size: Vector2i) -> Image:
	return Image.create(size.x, size.y, false, Image.FORMAT_RGBA8)


static func masks_for(mode: TileSet.TerrainMode) -> Array:
	if mode == TileSet.TERRAIN_MODE_MATCH_CORNERS_AND_SIDES:
		return Array(DrunkardGrid.get_autotile_masks(DrunkardGrid.Autotile.BLOB47))
	var unused := CORNERS if mode == TileSet.TERRAIN_MODE_MATCH_SIDES else SIDES
	return range(256).filter(func(mask: int) -> bool: return mask & unused == 0)


## Walls have edges onto nothing, and water has shores of floor. Floor has a second look, as an
## alternative with a quarter of the odds. The tiles are shuffled over two atlases.
static func terrains(
	mode := TileSet.TERRAIN_MODE_MATCH_CORNERS_AND_SIDES, is_isometric := false
) -> TileSet:
	var tile_set := TileSet.new()
	tile_set.tile_shape = (
		TileSet.TILE_SHAPE_ISOMETRIC if is_isometric else TileSet.TILE_SHAPE_SQUARE
	)
	tile_set.add_terrain_set()
	tile_set.set_terrain_set_mode(0, mode)
	for terrain in Terrain.size():
		tile_set.add_terrain(0)
	var tiles := [[Terrain.FLOOR, 255, Terrain.FLOOR]]
	for mask: int in masks_for(mode):
		tiles.append_array([[Terrain.WALL, mask, -1], [Terrain.WATER, mask, Terrain.FLOOR]])
	seed(1)
	tiles.shuffle()
	_add_terrain_atlas(tile_set, 3, tiles.slice(0, tiles.size() >> 1))
	_add_terrain_atlas(tile_set, 8, tiles.slice(tiles.size() >> 1))
	return tile_set


static func terrain_skin(tile_set: TileSet) -> DrunkardSkin:
	var skin := DrunkardSkin.new()
	skin.tile_set = tile_set
	# Water comes before the floor that it lies on, so the order must come from the art.
	skin.paints = [
		terrain_paint(["water", "lava", "chasm"], Terrain.WATER),
		terrain_paint(
			["floor", "door", "gate", "stairs_up", "stairs_down", "bridge"], Terrain.FLOOR
		),
		terrain_paint(["wall", "secret_door"], Terrain.WALL),
	]
	return skin


static func terrain_paint(tiles: PackedStringArray, terrain: int) -> DrunkardPaint:
	var paint := DrunkardPaint.new()
	paint.tiles = tiles
	paint.layout = DrunkardPaint.Layout.TERRAIN
	paint.terrain = terrain
	return paint


## Source 0 has a floor, a rug that points right, and a door. Source 1 has a wall, two cells high.
static func tall_skin(is_isometric := false) -> DrunkardSkin:
	var cell := DIAMOND if is_isometric else Vector2i(SIDE, SIDE)
	var flat := blank(cell * Vector2i(3, 1))
	var wall := blank(cell * Vector2i(1, 2))
	if is_isometric:
		_draw_diamonds(flat, wall)
	else:
		_draw_squares(flat, wall)
	var skin := DrunkardSkin.new()
	skin.tile_set = TileSet.new()
	skin.tile_set.tile_size = cell
	skin.tile_set.tile_shape = (
		TileSet.TILE_SHAPE_ISOMETRIC if is_isometric else TileSet.TILE_SHAPE_SQUARE
	)
	var flats := atlas_of(flat, cell)
	var walls := atlas_of(wall, wall.get_size())
	skin.tile_set.add_source(flats, 0)
	skin.tile_set.add_source(walls, 1)
	for column in 3:
		flats.create_tile(Vector2i(column, 0))
	walls.create_tile(Vector2i.ZERO)
	walls.get_tile_data(Vector2i.ZERO, 0).texture_origin.y = cell.y >> 1
	skin.paints = [DrunkardPaint.new(), DrunkardPaint.new(), DrunkardPaint.new()]
	skin.paints[1].tiles = ["door"]
	skin.paints[1].atlas_coords = Vector2i(2, 0)
	skin.paints[2].tiles = ["wall", "masonry", "basalt", "fungus", "water", "lava", "chasm"]
	skin.paints[2].source_id = 1
	skin.paints[2].layer = 1
	return skin


## Gives [method tall_skin]'s floor and door a navigation polygon, and its wall an occluder.
static func add_polygons(tile_set: TileSet) -> void:
	var walk := NavigationPolygon.new()
	walk.vertices = SQUARE
	walk.add_polygon([0, 1, 2, 3])
	var shadow := OccluderPolygon2D.new()
	shadow.polygon = SQUARE
	tile_set.add_navigation_layer()
	tile_set.add_occlusion_layer()
	for column: int in [0, 2]:
		tile_set.get_source(0).get_tile_data(Vector2i(column, 0), 0).set_navigation_polygon(0, walk)
	var wall: TileData = tile_set.get_source(1).get_tile_data(Vector2i.ZERO, 0)
	wall.add_occluder_polygon(0)
	wall.set_occluder_polygon(0, 0, shadow)


## Gives [method tall_skin]'s wall a square on each of these physics layers.
static func add_physics(tile_set: TileSet, masks: Array) -> void:
	var wall: TileData = tile_set.get_source(1).get_tile_data(Vector2i.ZERO, 0)
	for layer in masks.size():
		tile_set.add_physics_layer()
		tile_set.set_physics_layer_collision_layer(layer, masks[layer])
		wall.add_collision_polygon(layer)
		wall.set_collision_polygon_points(layer, 0, SQUARE)


static func sprite_of(size: Vector2i, colour: Color) -> Sprite2D:
	var image := blank(size)
	image.fill(colour)
	var sprite := Sprite2D.new()
	sprite.texture = ImageTexture.create_from_image(image)
	return sprite


static func scene_of(root: Node) -> PackedScene:
	for node in root.find_children("*", "", true, false):
		node.owner = node.owner if node.owner else root
	var scene := PackedScene.new()
	scene.pack(root)
	root.free()
	return scene


## An L-shaped room in [method tall_skin]'s tiles, away from its scene's origin. It has a row of
## rugs on a second layer, an arrow that points at the door, and a candle that stays upright.
static func shrine(tile_set: TileSet) -> PackedScene:
	var rows := ["########", "#......#", "#......+", "#......#", "#...####", "#...#", "##+##"]
	var root := TileMapLayer.new()
	var rugs := TileMapLayer.new()
	rugs.name = "Rugs"
	root.add_child(rugs)
	root.tile_set = tile_set
	rugs.tile_set = tile_set
	var ruler := preload("res://addons/drunkard/drawing/lattice.gd").new(tile_set)
	var at := func(x: int, y: int) -> Vector2: return ruler.middle_of(Vector2i(x - 3, y + 2))
	for y in rows.size():
		for x: int in rows[y].length():
			var symbol: String = rows[y][x]
			root.set_cell(
				root.local_to_map(at.call(x, y)),
				int(symbol == "#"),
				Vector2i(2 * int(symbol == "+"), 0)
			)
	for x in range(3, 7):
		rugs.set_cell(rugs.local_to_map(at.call(x, 2)), 0, Vector2i(1, 0))
	var arrow := Polygon2D.new()
	arrow.polygon = [Vector2(-5, -6), Vector2(7, 0), Vector2(-5, 0)]
	arrow.color = Color.GOLD
	arrow.name = "Arrow"
	arrow.position = at.call(2, 2)
	root.add_child(arrow)
	var candle := sprite_of(Vector2i(3, 10), Color.IVORY)
	candle.name = "Candle"
	candle.position = at.call(2, 4)
	candle.add_to_group(&"drunkard_upright", true)
	rugs.add_child(candle)
	return scene_of(root)


static func _add_terrain_atlas(tile_set: TileSet, source_id: int, tiles: Array) -> void:
	var image := blank(Vector2i.ONE * ATLAS_COLUMNS * SIDE)
	@warning_ignore("integer_division")
	var coords_of := func(index: int) -> Vector2i:
		return Vector2i(index % ATLAS_COLUMNS, index / ATLAS_COLUMNS)
	for index in tiles.size():
		_draw_terrain(
			image, coords_of.call(index) * SIDE, tiles[index], tile_set.get_terrain_set_mode(0)
		)
	var atlas := atlas_of(image, Vector2i(SIDE, SIDE))
	tile_set.add_source(atlas, source_id)
	for index in tiles.size():
		var coords: Vector2i = coords_of.call(index)
		atlas.create_tile(coords)
		_set_bits(atlas.get_tile_data(coords, 0), tiles[index], tile_set)
		if tiles[index][0] == Terrain.FLOOR:
			var other := atlas.get_tile_data(coords, atlas.create_alternative_tile(coords))
			_set_bits(other, tiles[index], tile_set)
			other.modulate = Color(0.93, 0.93, 0.93)
			other.probability = 0.25


static func _set_bits(data: TileData, tile: Array, tile_set: TileSet) -> void:
	data.terrain_set = 0
	data.terrain = tile[0]
	var bits := SQUARE_BITS if tile_set.tile_shape == TileSet.TILE_SHAPE_SQUARE else DIAMOND_BITS
	for place in bits.size():
		if data.is_valid_terrain_peering_bit(bits[place]):
			data.set_terrain_peering_bit(bits[place], tile[0] if tile[1] >> place & 1 else tile[2])


static func _draw_terrain(image: Image, corner: Vector2i, tile: Array, mode: int) -> void:
	var cell := Rect2i(corner, Vector2i(SIDE, SIDE))
	image.fill_rect(cell, DARK if tile[0] == Terrain.WALL else COLOURS[tile[0]])
	var rims := [
		Rect2i(0, 0, 16, 3),
		Rect2i(13, 0, 3, 3),
		Rect2i(13, 0, 3, 16),
		Rect2i(13, 13, 3, 3),
		Rect2i(0, 13, 16, 3),
		Rect2i(0, 13, 3, 3),
		Rect2i(0, 0, 3, 16),
		Rect2i(0, 0, 3, 3),
	]
	var used: int = [255, CORNERS, SIDES][mode]
	for place in rims.size():
		if (used & ~tile[1]) >> place & 1:
			var colour: Color = COLOURS[Terrain.WALL] if tile[2] < 0 else Color("9fd0e8")
			image.fill_rect(Rect2i(corner + rims[place].position, rims[place].size), colour)


static func _draw_squares(flat: Image, wall: Image) -> void:
	flat.fill_rect(Rect2i(0, 0, 16, 16), COLOURS[Terrain.FLOOR].darkened(0.1))
	flat.fill_rect(Rect2i(0, 0, 15, 15), COLOURS[Terrain.FLOOR])
	for x in 7:
		flat.fill_rect(Rect2i(18 + 2 * x, 2 + x, 2, 12 - 2 * x), Color.FIREBRICK)
	flat.fill_rect(Rect2i(32, 0, 16, 16), Color.SADDLE_BROWN)
	wall.fill(COLOURS[Terrain.WALL])
	wall.fill_rect(Rect2i(0, 0, 16, 16), DARK.lightened(0.1))
	for y: int in [20, 26, 31]:
		wall.fill_rect(Rect2i(0, y, 16, 1), COLOURS[Terrain.WALL].darkened(0.3))


static func _draw_diamonds(flat: Image, wall: Image) -> void:
	var colours := [COLOURS[Terrain.FLOOR], Color.FIREBRICK, Color.SADDLE_BROWN]
	for x in DIAMOND.x:
		var half := mini(x, DIAMOND.x - 1 - x) + 1 >> 1
		for column in colours.size():
			var strip := Rect2i(column * DIAMOND.x + x, 8 - half, 1, 2 * half)
			flat.fill_rect(strip, colours[column].darkened(0.1))
			flat.fill_rect(strip.grow_side(SIDE_BOTTOM, -1) if half else strip, colours[column])
		wall.fill_rect(Rect2i(x, 8, 1, 16 + half), COLOURS[Terrain.WALL].darkened(0.3 * (x >> 4)))
		wall.fill_rect(Rect2i(x, 8 - half, 1, 2 * half), DARK.lightened(0.1))
