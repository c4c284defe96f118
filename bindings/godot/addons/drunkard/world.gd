@tool
class_name DrunkardWorld
extends RefCounted
## One floor of an endless world, from [method DrunkardRecipe.get_world].
##
## It stores no tiles, and only its edits can change. Any thread may ask for any part, in any order.

const Design = preload("design.gd")
const Errors = preload("errors.gd")

var _design: Design
var _seed: int
var _edits: DrunkardEdits


func _init(design: Design, world_seed: int) -> void:
	_design = design
	_seed = world_seed


## The same floor, but its regions show these edits, and any that are added to them.
func with_edits(edits: DrunkardEdits) -> DrunkardWorld:
	var edited := DrunkardWorld.new(_design, _seed)
	edited._edits = edits
	return edited


## The side of a chunk, in cells.
func get_chunk_size() -> int:
	return _design.chunk_size


func get_biome_names() -> PackedStringArray:
	return _design.biomes.duplicate()


func get_landmark_names() -> PackedStringArray:
	return _design.landmarks.duplicate()


## The chunk that holds a cell.
func get_chunk_at(cell: Vector2i) -> Vector2i:
	var side := _design.chunk_size
	@warning_ignore("integer_division")
	return Vector2i((cell.x - posmod(cell.x, side)) / side, (cell.y - posmod(cell.y, side)) / side)


## The tiles, biomes and things of a rectangle. On failure, it raises an error and returns null.
func get_region(rect: Rect2i) -> DrunkardRegion:
	var edits := _edits if _edits else DrunkardEdits.new()
	var read: Callable = _design.native.world_rect.bind(_seed, rect, edits._native)
	var layers: Variant = Errors.checked(edits._in_turn(read))
	return null if layers == null else DrunkardRegion.new(_design, rect, layers)


## As [method get_region], for a chunk and [param margin] more cells on every side.
func get_chunk(chunk: Vector2i, margin := 0) -> DrunkardRegion:
	var side := _design.chunk_size
	# Vector2i wraps round in silence.
	if (maxi(absi(chunk.x), absi(chunk.y)) + 1) * side + absi(margin) >= 1 << 31:
		Errors.report("the cells of the chunk %s do not fit a Vector2i" % chunk)
		return null
	return get_region(Rect2i(chunk * side, Vector2i(side, side)).grow(margin))


## The name of a cell's biome. It makes no tiles.
func get_biome(cell: Vector2i) -> StringName:
	return Errors.checked(_design.native.world_biome(_seed, cell), &"")


## Plain floor near a cell, from which the rest of the world can be reached.
func find_spawn(near := Vector2i.ZERO) -> Vector2i:
	return Errors.checked(_design.native.world_spawn(_seed, near), near)


## The middle [code]cell[/code] and the [code]rect[/code] of the nearest landmark of this name, or
## of [code]stairs_up[/code] or [code]stairs_down[/code]. It is empty if there is none.
func find_nearest(landmark: String, near := Vector2i.ZERO) -> Dictionary:
	return Errors.checked(_design.native.world_nearest(_seed, near, landmark), {})
