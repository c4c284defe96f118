extends CharacterBody2D
## Walks with the arrow keys, WASD or a gamepad.

const SPEED = 110.0


func _physics_process(_delta: float) -> void:
	var direction := Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
	direction += Vector2(_axis(KEY_A, KEY_D), _axis(KEY_W, KEY_S))
	velocity = direction.limit_length() * SPEED
	move_and_slide()


func _axis(less: Key, more: Key) -> float:
	return float(Input.is_physical_key_pressed(more)) - float(Input.is_physical_key_pressed(less))
