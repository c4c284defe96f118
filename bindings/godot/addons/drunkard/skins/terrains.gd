@tool
extends RefCounted
## Reads one terrain set of a tile set, in the terms of a skin's paint.

const Lattice = preload("../drawing/lattice.gd")

## By [enum TileSet.TerrainMode].
const JOINS = ["both", "corners", "sides"]
const NO_TERRAIN = -1

var error := ""
var joins: String

## The terrains that paints ask for, in their order.
var _painted: Array
## Each has a source_id, coords, alternative and odds, its own terrain, and its bits in our order.
var _tiles: Array[Dictionary] = []
## For a pair of painted terrains, how many tiles of the first show the second at their edges.
var _edges: Dictionary[Vector2i, int] = {}


func _init(tile_set: TileSet, lattice: Lattice, terrain_set: int, painted: Array) -> void:
	_painted = painted
	if lattice.is_staggered:
		error = "terrains need square or isometric tiles"
		return
	if terrain_set >= tile_set.get_terrain_sets_count():
		error = "a paint needs terrain set %d, which the tile set lacks" % terrain_set
		return
	joins = JOINS[tile_set.get_terrain_set_mode(terrain_set)]
	var neighbors := lattice.get_neighbors()
	for index in tile_set.get_source_count():
		var source_id := tile_set.get_source_id(index)
		if tile_set.get_source(source_id) is TileSetAtlasSource:
			_read_atlas(tile_set.get_source(source_id), source_id, terrain_set, neighbors)
	for terrain: int in painted:
		if not _tiles.any(_is_of.bind([terrain])):
			error = "no tile of the tile set has terrain %d of set %d" % [terrain, terrain_set]


## The terrains, in groups that have tiles between them. Each group starts with the lowest.
func get_families() -> Array[Array]:
	var families: Array[Array] = []
	var left := _painted.duplicate()
	while left:
		var family := [left.pop_front()]
		var next := 0
		while next < family.size():
			for other: int in left.filter(_meets.bind(family[next])):
				family.append(other)
				left.erase(other)
			next += 1
		families.append(_from_the_lowest(family))
	return families


## Each also has its [code]around[/code] and [code]middle[/code], numbered from 1 as in the family.
func get_tiles_of(family: Array) -> Array[Dictionary]:
	var by_look := {}
	for tile: Dictionary in _tiles.filter(_is_of.bind(family)):
		tile.around = PackedInt32Array()
		# A terrain with no paint counts as none.
		tile.stranger = NO_TERRAIN
		for terrain: int in tile.bits:
			tile.around.append(family.find(terrain) + 1)
			tile.stranger = maxi(tile.stranger, NO_TERRAIN if terrain in family else terrain)
		tile.middle = family.find(tile.terrain) + 1
		# By corners, a tile's own terrain is only the artist's pick, unless it shows nowhere else.
		# The cell that needs the tile has the highest that it shows.
		if tile.middle == 0 or (joins == "corners" and tile.middle in tile.around):
			tile.middle = Array(tile.around).max()
		by_look.get_or_add([tile.around, tile.middle], []).append(tile)
	# Edges onto different strangers look alike to the library, which would mix them.
	var chosen: Array[Dictionary] = []
	for alike: Array in by_look.values():
		var first: int = alike.map(func(tile: Dictionary) -> int: return tile.stranger).min()
		chosen.append_array(
			alike.filter(func(tile: Dictionary) -> bool: return tile.stranger == first)
		)
	return chosen


func _read_atlas(
	atlas: TileSetAtlasSource, source_id: int, terrain_set: int, neighbors: Array[int]
) -> void:
	for index in atlas.get_tiles_count():
		var coords := atlas.get_tile_id(index)
		for place in atlas.get_alternative_tiles_count(coords):
			var alternative := atlas.get_alternative_tile_id(coords, place)
			var data := atlas.get_tile_data(coords, alternative)
			if data.terrain_set == terrain_set:
				_add_tile(
					{source_id = source_id, coords = coords, alternative = alternative},
					data,
					neighbors
				)


func _add_tile(tile: Dictionary, data: TileData, neighbors: Array[int]) -> void:
	var bits := []
	for neighbor in neighbors:
		var is_used := data.is_valid_terrain_peering_bit(neighbor)
		bits.append(data.get_terrain_peering_bit(neighbor) if is_used else NO_TERRAIN)
	tile.merge({terrain = data.terrain, bits = bits, odds = data.probability})
	_tiles.append(tile)
	for other: int in _painted:
		if other != data.terrain and other in bits:
			var pair := Vector2i(data.terrain, other)
			_edges[pair] = _edges.get(pair, 0) + 1
			# With no terrain of its own, it still joins those that it shows.
			for third: int in _painted if data.terrain == NO_TERRAIN else []:
				if third != other and third in bits:
					_edges[Vector2i(third, other)] = _edges.get(Vector2i(third, other), 0) + 1


func _is_of(tile: Dictionary, terrains: Array) -> bool:
	if tile.terrain in terrains:
		return true
	var goes_by_bits: bool = joins == "corners" or tile.terrain == NO_TERRAIN
	return goes_by_bits and tile.bits.any(func(terrain: int) -> bool: return terrain in terrains)


func _meets(one: int, other: int) -> bool:
	return _edges.has(Vector2i(one, other)) or _edges.has(Vector2i(other, one))


## A terrain lies on another if its own tiles have the edges between them. By corners, both may.
func _lies_on(lower: int, upper: int) -> bool:
	var the_other_way: int = _edges.get(Vector2i(lower, upper), 0)
	var is_clear := joins != "corners" or the_other_way == 0
	return is_clear and _edges.get(Vector2i(upper, lower), 0) > the_other_way


## Where the art leaves the order open, later paints lie on earlier ones.
func _from_the_lowest(family: Array) -> Array:
	var left := _painted.filter(func(terrain: int) -> bool: return terrain in family)
	var is_lowest := func(terrain: int) -> bool: return not left.any(_lies_on.bind(terrain))
	var sorted := []
	while left:
		sorted.append(left.pop_at(maxi(left.find_custom(is_lowest), 0)))
	return sorted
