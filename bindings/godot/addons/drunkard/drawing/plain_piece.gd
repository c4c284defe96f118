@tool
extends Node2D
## The add-on's own look for a piece of furniture. Its origin is the middle of the piece.

const Sprites = preload("sprites.gd")

## For a kind with no sprite, in pixels: the floor that shows round its box, and the band along
## its front.
const INSET = 2
const BAND = 3
const BAND_COLOUR = Color("1a1622")
## The box's hue comes from its kind. With these, every hue shows on pale and dark floors.
const SATURATION = 0.65
const BRIGHTNESS = 0.85
const HUES = 360

var _thing: Dictionary
var _cells: Vector2i
var _sprite: Dictionary


func _enter_tree() -> void:
	_thing = get_meta(&"thing")
	_cells = Vector2i(_thing.width, _thing.height)
	_sprite = Sprites.sprite_of(_thing.kind, _cells, _thing.facing)
	if _sprite:
		rotation = Sprites.turns_of(_sprite, _thing.facing) * PI / 2


func _draw() -> void:
	if _sprite.is_empty():
		_draw_box()
		return
	for patch in Sprites.patches_of(_sprite, Sprites.room_for(_sprite, _cells, _thing.facing)):
		draw_texture_rect_region(Sprites.SHEET, patch.to, patch.from)


func _draw_box() -> void:
	var size := Vector2(_cells * Sprites.SIDE)
	var box := Rect2(size / -2, size).grow(-INSET)
	var front: Side = {north = SIDE_TOP, east = SIDE_RIGHT, south = SIDE_BOTTOM, west = SIDE_LEFT}[
		_thing.facing
	]
	var hue := String(_thing.kind).hash() % HUES / float(HUES)
	draw_rect(box, BAND_COLOUR)
	draw_rect(box.grow_side(front, -BAND), Color.from_hsv(hue, SATURATION, BRIGHTNESS))
