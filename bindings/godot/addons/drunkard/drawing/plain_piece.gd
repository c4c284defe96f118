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
	_fit()


func _draw() -> void:
	for box in _boxes():
		draw_rect(box.rect, box.color)
	for patch in _patches():
		draw_texture_rect_region(Sprites.SHEET, patch.to, patch.from)


## A node with no script that looks the same. [param embed] gives a copy of a texture.
func to_plain_node(embed: Callable) -> Node2D:
	_fit()
	var node := Node2D.new()
	node.name = str(_thing.kind).to_pascal_case()
	node.transform = transform
	node.set_meta(&"thing", _thing)
	for box in _boxes():
		var block := ColorRect.new()
		block.position = box.rect.position
		block.size = box.rect.size
		block.color = box.color
		block.mouse_filter = Control.MOUSE_FILTER_IGNORE
		node.add_child(block, true)
	for patch in _patches():
		var sprite := Sprite2D.new()
		sprite.texture = embed.call(Sprites.SHEET)
		sprite.region_enabled = true
		sprite.region_rect = patch.from
		sprite.position = patch.to.get_center()
		sprite.scale = patch.to.size / patch.from.size
		node.add_child(sprite, true)
	return node


func _fit() -> void:
	_thing = get_meta(&"thing")
	_cells = Vector2i(_thing.width, _thing.height)
	_sprite = Sprites.sprite_of(_thing.kind, _cells, _thing.facing)
	if _sprite:
		rotation = Sprites.turns_of(_sprite, _thing.facing) * PI / 2


func _patches() -> Array[Dictionary]:
	if _sprite.is_empty():
		return []
	return Sprites.patches_of(_sprite, Sprites.room_for(_sprite, _cells, _thing.facing))


func _boxes() -> Array[Dictionary]:
	if _sprite:
		return []
	var size := Vector2(_cells * Sprites.SIDE)
	var box := Rect2(size / -2, size).grow(-INSET)
	var front: Side = {north = SIDE_TOP, east = SIDE_RIGHT, south = SIDE_BOTTOM, west = SIDE_LEFT}[
		_thing.facing
	]
	var hue := String(_thing.kind).hash() % HUES / float(HUES)
	var top := Color.from_hsv(hue, SATURATION, BRIGHTNESS)
	return [{rect = box, color = BAND_COLOUR}, {rect = box.grow_side(front, -BAND), color = top}]
