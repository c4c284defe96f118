extends Node2D
## Find the keys, gather the treasure, and take the stairs down.

const STATUS = "Floor %d    Treasure %d\nArrows or WASD: walk    Tab: go outside"

var depth := 1
var treasure := 0

@onready var map: DrunkardLevelMap = $Map
@onready var hero: CharacterBody2D = $Hero
@onready var status: Label = $Hud/Status


func _ready() -> void:
	map.generated.connect(_enter)
	if map.level:
		_enter(map.level)


func _physics_process(_delta: float) -> void:
	if map.level == null:
		return
	var cell := map.local_to_map(hero.position)
	for node in map.get_thing_nodes():
		var thing: Dictionary = node.get_meta(&"thing")
		var is_furniture := thing.has(&"facing")
		if thing.cell == cell and not is_furniture:
			_pick_up(thing)
			node.queue_free()
	if map.level.get_tile_name(cell) == &"stairs_down":
		_descend()
	status.text = STATUS % [depth, treasure]


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_focus_next"):
		get_tree().change_scene_to_file("res://wilds.tscn")


func _enter(level: DrunkardLevel) -> void:
	hero.position = map.map_to_local(level.stairs.get(&"up", Vector2i.ZERO))
	var camera: Camera2D = hero.get_node("Camera")
	var pixels := level.rect.size * map.tile_set.tile_size
	camera.limit_left = 0
	camera.limit_top = 0
	camera.limit_right = pixels.x
	camera.limit_bottom = pixels.y


func _pick_up(thing: Dictionary) -> void:
	if thing.kind != &"key":
		treasure += 1
		return
	for gate in map.level.things:
		if gate.kind == &"gate" and gate.id == thing.id:
			map.level.set_tile(gate.cell, &"floor")
	map.redraw()


func _descend() -> void:
	depth += 1
	map.seed += 1
	map.settings = {"depth": depth}
	map.generate()
