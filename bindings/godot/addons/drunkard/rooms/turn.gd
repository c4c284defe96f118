@tool
extends RefCounted
## Moves a painted room's nodes to where the level has the room, mirrored and turned as it is there.

const Lattice = preload("../drawing/lattice.gd")

## Nodes of this group move with their room, but stay the way up that they are.
const UPRIGHT = &"drunkard_upright"
const FLIP_H = TileSetAtlasSource.TRANSFORM_FLIP_H
const FLIP_V = TileSetAtlasSource.TRANSFORM_FLIP_V
const TRANSPOSE = TileSetAtlasSource.TRANSFORM_TRANSPOSE
const FLAGS = FLIP_H | FLIP_V | TRANSPOSE
## Earlier engines take the flags for part of a scene tile's number.
const FIRST_TO_TURN_SCENE_TILES = 0x040600

## From the room's scene to the map, in pixels.
var to_map: Transform2D

var _room: Dictionary
## The mirroring and the turns alone.
var _spin := Transform2D.IDENTITY
var _turns_pictures: bool


## [param box] has the cells of the room's art in its scene, and [param room] is the level's.
func _init(box: Rect2i, room: Dictionary, lattice: Lattice) -> void:
	_room = room
	# A picture of a diamond cannot be turned into that of its other side.
	_turns_pictures = lattice.is_square
	if room.mirror:
		_spin = Transform2D.FLIP_X
	for turn: int in room.quarter_turns:
		_spin = Transform2D(Vector2.DOWN, Vector2.LEFT, Vector2.ZERO) * _spin
	var in_cells := _spin.translated(Vector2(room.extent.position) - (_spin * Rect2(box)).position)
	to_map = lattice.to_pixels * in_cells * lattice.to_pixels.affine_inverse()


## [param frame] takes the pixels of the node's parent to the scene's.
func move_node(node: CanvasItem, frame: Transform2D) -> void:
	var in_scene := frame * node.get_transform()
	var moved := _spin * in_scene if _is_turned(node) else in_scene
	moved.origin = to_map * in_scene.origin
	moved = frame.affine_inverse() * moved
	if node is Node2D:
		node.transform = moved
	elif node is Control:
		node.pivot_offset = Vector2.ZERO
		node.position = moved.origin
		node.rotation = moved.get_rotation()
		node.scale = moved.get_scale()


## The layer itself stays as it is, since y-sorting goes by its rows.
## [param frame] takes its pixels to the scene's.
func move_cells(layer: TileMapLayer, cells: Array[Vector2i], frame: Transform2D) -> void:
	var move := frame.affine_inverse() * to_map * frame
	var moved := {}
	for cell in cells:
		var source_id := layer.get_cell_source_id(cell)
		var alternative := layer.get_cell_alternative_tile(cell)
		if _is_turned(layer) and _can_turn(layer.tile_set, source_id):
			alternative = _turned(alternative)
		var target := layer.local_to_map(move * layer.map_to_local(cell))
		moved[target] = [source_id, layer.get_cell_atlas_coords(cell), alternative]
	layer.clear()
	for cell: Vector2i in moved:
		layer.set_cell.callv([cell] + moved[cell])


func _is_turned(node: Node) -> bool:
	return _turns_pictures and not node.is_in_group(UPRIGHT)


func _can_turn(tile_set: TileSet, source_id: int) -> bool:
	if Engine.get_version_info().hex >= FIRST_TO_TURN_SCENE_TILES:
		return true
	return tile_set.has_source(source_id) and tile_set.get_source(source_id) is TileSetAtlasSource


## Godot transposes a tile first, and then flips it.
func _turned(alternative: int) -> int:
	var flags := (alternative & FLAGS) ^ (FLIP_H if _room.mirror else 0)
	for turn: int in _room.quarter_turns:
		var across := 0 if flags & FLIP_V else FLIP_H
		var down := FLIP_V if flags & FLIP_H else 0
		flags = across | down | ((flags & TRANSPOSE) ^ TRANSPOSE)
	return (alternative & ~FLAGS) | flags
