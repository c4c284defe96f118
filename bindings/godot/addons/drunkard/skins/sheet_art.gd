@tool
extends "art.gd"
## A skin file's sheets, as a tile set that gains a tile for each look that is painted.
##
## Godot draws a layer anew whenever its tile set changes, so each level or chunk has its own.

const FLIP_X = 1
const FLIP_Y = 2
const FLIP_DIAGONALLY = 4
const FULL_OPACITY = 255.0
## Higher numbers are Godot's flags for flips.
const MOST_ALTERNATIVES = TileSetAtlasSource.TRANSFORM_FLIP_H

var _file: DrunkardSkinFile
var _source_ids: Dictionary[Array, int] = {}
var _brushes: Dictionary[PackedInt32Array, PackedInt32Array] = {}


func _init(file: DrunkardSkinFile, shared_lattice: Lattice = null) -> void:
	_file = file
	is_shared = false
	error = file.get_error()
	native = file._read().native
	tile_set = file._new_tile_set()
	lattice = shared_lattice if shared_lattice else Lattice.new(tile_set)


func for_one_map() -> RefCounted:
	var art: RefCounted = get_script().new(_file, lattice)
	# The file may have changed since this skin painted.
	art.native = native
	return art


func describe(painted: Dictionary) -> Dictionary:
	var brushes := PackedInt32Array()
	var height := 0.0
	for first in range(0, painted.looks.size(), Look.FIELDS):
		var look: PackedInt32Array = painted.looks.slice(first, first + Look.FIELDS)
		if not _brushes.has(look):
			var made := _new_brush(look)
			if error:
				return {}
			_brushes[look] = made
		var brush := _brushes[look]
		brushes.append_array(brush)
		height = maxf(height, tile_set.get_source(brush[0]).texture_region_size.y)
	var needs_own_node: bool = painted.offset != Vector2i.ZERO or painted.opacity < 1
	var slot: int = 2 * painted.index_in_skin + int(needs_own_node)
	return {brushes = brushes, height = height, slot = slot, position = Vector2(painted.offset)}


func texture_of_thing(kind: StringName) -> Texture2D:
	var picture: int = native.thing_picture(String(kind))
	var place := _locate(picture) if picture >= 0 else {}
	if place.is_empty():
		return null
	var texture := AtlasTexture.new()
	texture.atlas = place.texture
	texture.region = place.rect
	return texture


## On failure, it sets the error and gives nothing.
func _locate(picture: int) -> Dictionary:
	var place: Variant = native.locate(picture)
	if place is String:
		error = _file._placed("the skin needs a [[sheet]] that has picture %d" % picture)
		return {}
	var path := _file._path_of(place.image)
	place.texture = _file._texture_at(path)
	if place.texture == null:
		error = _file._placed('the project has no image "%s"' % path)
	elif not Rect2i(Vector2i.ZERO, place.texture.get_size()).encloses(place.rect):
		error = _file._placed('"%s" is too small to have picture %d' % [path, picture])
	return {} if error else place


func _new_brush(look: PackedInt32Array) -> PackedInt32Array:
	var place := _locate(look[Look.PICTURE])
	if place.is_empty():
		return []
	var source_id := _source_id_for(place)
	var atlas: TileSetAtlasSource = tile_set.get_source(source_id)
	var coords: Vector2i = (
		(place.rect.position - atlas.margins) / (place.rect.size + atlas.separation)
	)
	if not atlas.has_tile(coords):
		atlas.create_tile(coords)
		atlas.get_tile_data(coords, 0).texture_origin = _origin_for(place.rect.size)
	var alternative := 0
	var is_plain := look.slice(Look.FLIPS) == PackedInt32Array([0, 0, 0, FULL_OPACITY])
	if not is_plain and atlas.get_alternative_tiles_count(coords) < MOST_ALTERNATIVES:
		alternative = atlas.create_alternative_tile(coords)
		_apply(look, place.rect.size, atlas.get_tile_data(coords, alternative))
	return [source_id, coords.x, coords.y, alternative, 1, 0]


func _apply(look: PackedInt32Array, size: Vector2i, data: TileData) -> void:
	data.flip_h = look[Look.FLIPS] & FLIP_X != 0
	data.flip_v = look[Look.FLIPS] & FLIP_Y != 0
	data.transpose = look[Look.FLIPS] & FLIP_DIAGONALLY != 0
	var origin := _origin_for(Vector2i(size.y, size.x) if data.transpose else size)
	data.texture_origin = origin - Vector2i(look[Look.NUDGE_X], look[Look.NUDGE_Y])
	data.modulate.a = look[Look.OPACITY] / FULL_OPACITY


## Godot centres a picture on its cell, and a skin stands it on the cell's bottom left corner.
func _origin_for(size: Vector2i) -> Vector2i:
	var excess := size - tile_set.tile_size
	@warning_ignore("integer_division")
	return Vector2i(-excess.x, excess.y) / 2


func _source_id_for(place: Dictionary) -> int:
	var sheet := [place.image, place.rect.size, place.margin, place.spacing]
	if not _source_ids.has(sheet):
		var atlas := TileSetAtlasSource.new()
		# Padding would copy the whole image for each chunk. The tile set clips its pictures instead.
		atlas.use_texture_padding = false
		atlas.texture = place.texture
		atlas.texture_region_size = place.rect.size
		atlas.margins = place.margin
		atlas.separation = place.spacing
		_source_ids[sheet] = tile_set.add_source(atlas)
	return _source_ids[sheet]
