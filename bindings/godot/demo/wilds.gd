extends Node2D
## An endless world, with the way to the nearest village.

const STATUS = "In the %s    The nearest village is %s cells away\nTab: go underground"

var _last_cell := Vector2i.MAX

@onready var map: DrunkardWorldMap = $Map
@onready var hero: CharacterBody2D = $Hero
@onready var status: Label = $Hud/Status


func _ready() -> void:
	var village := map.world.find_nearest("village")
	hero.position = map.map_to_local(map.world.find_spawn(village.get(&"cell", Vector2i.ZERO)))
	map.load_now()


func _process(_delta: float) -> void:
	var cell := map.local_to_map(hero.position)
	if cell != _last_cell:
		_last_cell = cell
		var village: Vector2i = map.world.find_nearest("village", cell).get(&"cell", cell)
		status.text = STATUS % [map.world.get_biome(cell), village - cell]


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_focus_next"):
		get_tree().change_scene_to_file("res://dungeon.tscn")
