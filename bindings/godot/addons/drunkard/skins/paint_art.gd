@tool
extends "art.gd"
## A tile set and its [DrunkardPaint]s, as a skin for the library.

const Terrains = preload("terrains.gd")
const Toml = preload("../toml.gd")

const TEMPLATES = {DrunkardPaint.Layout.EDGE16: "edge16", DrunkardPaint.Layout.BLOB47: "blob47"}
## The library's limit.
const HIGHEST_ODDS = 1e6
const HIDING = "a paint for every cell hides all earlier ones on layer %d; put it first"

## By picture.
var _brushes: Array[PackedInt32Array] = []
var _heights: Array[float] = []
## By layer of the library's skin. A paint's layer has two, of which the odd one is the dual grid's.
var _slots: Array[int] = []
var _kinds: Array[Dictionary]
## The tiles that no paint names, and that the paints for wall draw as well.
var _like_wall := []


func _init(skin: DrunkardSkin, kinds: Array[Dictionary]) -> void:
	var paints := skin.paints
	tile_set = Lattice.in_rows(skin.tile_set)
	lattice = Lattice.new(tile_set)
	_kinds = kinds
	_find_unnamed_tiles(skin)
	for layer in tile_set.get_navigation_layers_count():
		navigation_masks.append(tile_set.get_navigation_layer_layers(layer))
	if paints.is_empty():
		error = "the skin has a tile set, but no paints"
	var by_slot := {0: []}
	for paint in paints:
		# One skin may serve many recipes, and not all of them have each tile.
		if paint and _tiles_of(paint):
			var is_dual := paint.layout == DrunkardPaint.Layout.DUAL
			by_slot.get_or_add(2 * paint.layer + int(is_dual), []).append(paint)
	by_slot.sort()
	_slots.assign(by_slot.keys())
	var layers := _slots.map(func(slot: int) -> Dictionary: return _layer_for(slot, by_slot[slot]))
	if error:
		return
	_cut_polygons(skin.collision_layer)
	# The library would draw a tile that is never named as floor or wall.
	var known_tiles := Toml.of(_kinds.map(_name_of))
	var read: Variant = DrunkardNative.parse_skin(
		"known_tiles = %s\nlayer = %s" % [known_tiles, Toml.of(layers)]
	)
	if read is String:
		error = "the skin's paints cannot be used: " + read
	else:
		native = read


func describe(painted: Dictionary) -> Dictionary:
	var brushes := PackedInt32Array()
	var height := 0.0
	for first in range(0, painted.looks.size(), Look.FIELDS):
		var picture: int = painted.looks[first + Look.PICTURE]
		brushes.append_array(_brushes[picture])
		height = maxf(height, _heights[picture])
	var slot := _slots[painted.index_in_skin]
	var to_corner := lattice.to_pixels.basis_xform(Vector2.ONE / -2)
	var position := to_corner if slot % 2 else Vector2.ZERO
	return {brushes = brushes, height = height, slot = slot, position = position}


func _find_unnamed_tiles(skin: DrunkardSkin) -> void:
	var named := skin.not_solid.duplicate()
	var has_terrain := false
	var draws_every_cell := false
	for paint in skin.paints:
		if paint:
			named.append_array(paint.tiles)
			has_terrain = has_terrain or paint.layout == DrunkardPaint.Layout.TERRAIN
			draws_every_cell = draws_every_cell or paint.tiles.is_empty()
	var is_left := func(kind: Dictionary) -> bool: return not (kind.walkable or kind.name in named)
	var unnamed := _kinds.filter(is_left).map(_name_of)
	# The first release had no terrains, and the skins that it stored must look as they did.
	if has_terrain and "wall" in named:
		_like_wall = unnamed
	elif draws_every_cell:
		unseen_tiles = unnamed


## Godot gives a tile its polygons wherever it is drawn, even under a wall or on a secret door. The
## map makes its own from the level, so it draws with a copy of the tile set that lacks them.
func _cut_polygons(collision_layer: int) -> void:
	var masks := range(tile_set.get_physics_layers_count()).map(
		tile_set.get_physics_layer_collision_layer
	)
	if not (navigation_masks or masks.any(func(mask: int) -> bool: return mask & collision_layer)):
		return
	if not masks.any(func(mask: int) -> bool: return mask & ~collision_layer):
		uncut_tile_set = tile_set
	tile_set = tile_set.duplicate()
	for layer in masks.size():
		tile_set.set_physics_layer_collision_layer(layer, masks[layer] & ~collision_layer)
	for layer in navigation_masks.size():
		tile_set.remove_navigation_layer(0)


## A tile that has been given a place in y-sorting is as high as can be.
func _height_of(source_id: int, coords: Vector2i, alternative: int) -> float:
	var atlas := tile_set.get_source(source_id) as TileSetAtlasSource
	if atlas == null:
		return 0
	var data := atlas.get_tile_data(coords, alternative)
	if data.y_sort_origin:
		return INF
	return atlas.get_tile_texture_region(coords).size.y + 2 * data.texture_origin.y


## Our later paints win, and the library's earlier ones.
func _layer_for(slot: int, paints: Array) -> Dictionary:
	var written := []
	# Terrains that meet are one paint to the library, which goes where the first of them is.
	var families := {}
	for paint: DrunkardPaint in paints:
		var next := {}
		if paint.layout != DrunkardPaint.Layout.TERRAIN:
			next = _paint_for(paint) if _has_pictures(paint) else {}
		else:
			if not families.has(paint.terrain_set):
				families[paint.terrain_set] = _terrain_paints_for(paint.terrain_set, paints)
			next = families[paint.terrain_set].get(paint.terrain, {})
		if next.is_empty() or written.any(is_same.bind(next)):
			continue
		if written and paint.tiles.is_empty() and paint.layout != DrunkardPaint.Layout.FRONT_FACE:
			warnings.append(HIDING % paint.layer)
		written.push_front(next)
	@warning_ignore("integer_division")
	var layer_name := "Layer%d%s" % [slot / 2, "Corners" if slot % 2 else ""]
	return {name = layer_name, paint = written}


func _paint_for(paint: DrunkardPaint) -> Dictionary:
	var tiles := _tiles_of(paint)
	# Its tiles carry on beyond the map, so that they have no rim there.
	var written := {outside = tiles[0]}
	if paint.layout == DrunkardPaint.Layout.DUAL:
		return written.merged(_dual_paint_for(paint))
	written.tiles = tiles
	if paint.layout in TEMPLATES:
		written.template = TEMPLATES[paint.layout]
		written.top_left = _brushes.size()
		for coords in paint.get_atlas_cells():
			_add_picture_of(paint, coords)
		return written
	if paint.layout == DrunkardPaint.Layout.FRONT_FACE:
		written.pattern = "*\n*\no"
		written.legend = {o = {"not": tiles}}
	if paint.odds.is_empty():
		written.pictures = _add_picture_of(paint, paint.atlas_coords, paint.variants)
		return written
	written.pictures = []
	for coords in paint.get_atlas_cells():
		var place := coords.x - paint.atlas_coords.x
		var odds := paint.odds[place] if place < paint.odds.size() else 1.0
		written.pictures.append({picture = _add_picture_of(paint, coords), odds = odds})
	return written


## Unlike the library's template, it draws the first picture too, if the tile set has it.
func _dual_paint_for(paint: DrunkardPaint) -> Dictionary:
	var masks := DrunkardGrid.get_autotile_masks(DrunkardGrid.Autotile.DUAL)
	var cells := paint.get_atlas_cells()
	var lacks_first := not _has_tile(paint, cells[0])
	var pictures := []
	for index in range(int(lacks_first), cells.size()):
		var terrains := range(8).map(
			func(place: int) -> int: return 1 + (masks[index] >> place & 1)
		)
		pictures.append({picture = _add_picture_of(paint, cells[index]), around = terrains})
	return {
		terrains = [_kinds.map(_name_of), _tiles_of(paint)],
		joins = "dual",
		over_ground = lacks_first,
		pictures = pictures,
	}


## For each terrain, the library's paint that has it.
func _terrain_paints_for(terrain_set: int, paints: Array) -> Dictionary:
	var tiles_by_terrain := {}
	for paint: DrunkardPaint in paints:
		if paint.layout == DrunkardPaint.Layout.TERRAIN and paint.terrain_set == terrain_set:
			tiles_by_terrain.get_or_add(paint.terrain, []).append_array(_tiles_of(paint))
	var terrains := Terrains.new(tile_set, lattice, terrain_set, tiles_by_terrain.keys())
	if terrains.error:
		error = terrains.error
		return {}
	var written := {}
	for family in terrains.get_families():
		var tiles := family.map(func(terrain: int) -> Array: return tiles_by_terrain[terrain])
		var is_ground := tiles.any(_any_is_walkable)
		var pictures := []
		for tile in terrains.get_tiles_of(family):
			var picture := _add_picture(tile.source_id, tile.coords, tile.alternative, is_ground)
			var odds := minf(tile.odds, HIGHEST_ODDS)
			pictures.append(
				{picture = picture, around = tile.around, middle = tile.middle, odds = odds}
			)
		var paint := {terrains = tiles, joins = terrains.joins, pictures = pictures}
		for terrain: int in family:
			written[terrain] = paint
	return written


func _has_pictures(paint: DrunkardPaint) -> bool:
	var label := "the paint for %s" % (", ".join(paint.tiles) if paint.tiles else "every tile")
	if not tile_set.has_source(paint.source_id):
		error = "%s needs source %d, which the tile set lacks" % [label, paint.source_id]
		error += "; set its Source ID, or for a terrain, set its Layout to Terrain"
		return false
	# The dual grid's first picture is often blank, and the editor makes no tile of a blank.
	for coords in paint.get_atlas_cells().slice(int(paint.layout == DrunkardPaint.Layout.DUAL)):
		if not _has_tile(paint, coords):
			error = "%s needs the tile at %s, which the tile set lacks" % [label, coords]
			return false
	for odds in paint.odds:
		if not (odds >= 0 and odds <= HIGHEST_ODDS):
			error = "%s must have odds from 0 to %d" % [label, HIGHEST_ODDS]
			return false
	return true


func _has_tile(paint: DrunkardPaint, coords: Vector2i) -> bool:
	var source := tile_set.get_source(paint.source_id)
	return source.has_tile(coords) and source.has_alternative_tile(coords, paint.alternative_tile)


func _add_picture_of(paint: DrunkardPaint, coords: Vector2i, variants := 1) -> int:
	var is_ground := navigation_masks and _any_is_walkable(_tiles_of(paint))
	return _add_picture(paint.source_id, coords, paint.alternative_tile, is_ground, variants)


## Gives its number. [param is_ground] is false for a picture of unwalkable tiles alone, since any
## navigation on that is meant for those who swim or fly.
func _add_picture(
	source_id: int, coords: Vector2i, alternative: int, is_ground: bool, variants := 1
) -> int:
	var has_navigation := false
	var height := 0.0
	for variant in variants:
		var own_coords := coords + Vector2i(variant, 0)
		has_navigation = _add_navigation(source_id, own_coords, alternative) or has_navigation
		height = maxf(height, _height_of(source_id, own_coords, alternative))
	var brush := [
		source_id, coords.x, coords.y, alternative, variants, is_ground and has_navigation
	]
	_brushes.append(PackedInt32Array(brush))
	_heights.append(height)
	return _brushes.size() - 1


## Gives false if the tile has none.
func _add_navigation(source_id: int, coords: Vector2i, alternative: int) -> bool:
	var polygons := []
	var atlas := tile_set.get_source(source_id) as TileSetAtlasSource
	for layer in navigation_masks.size() if atlas else 0:
		polygons.append(
			atlas.get_tile_data(coords, alternative).get_navigation_polygon(
				layer,
				alternative & TileSetAtlasSource.TRANSFORM_FLIP_H,
				alternative & TileSetAtlasSource.TRANSFORM_FLIP_V,
				alternative & TileSetAtlasSource.TRANSFORM_TRANSPOSE
			)
		)
	if not polygons.any(is_instance_valid):
		return false
	navigation[source_id | coords.x << 16 | coords.y << 32 | alternative << 48] = polygons
	return true


func _tiles_of(paint: DrunkardPaint) -> Array:
	var names := _kinds.map(_name_of)
	if paint.tiles.is_empty():
		return names
	var named := names.filter(func(tile: String) -> bool: return tile in paint.tiles)
	return named + _like_wall if "wall" in named else named


func _any_is_walkable(tiles: Array) -> bool:
	return _kinds.any(
		func(kind: Dictionary) -> bool: return kind.walkable and _name_of(kind) in tiles
	)


static func _name_of(kind: Dictionary) -> String:
	return kind.name
