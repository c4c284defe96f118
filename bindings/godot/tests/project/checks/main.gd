extends Node
## Runs every check_ method of the script that the first argument names.


func _ready() -> void:
	var words := OS.get_cmdline_user_args()
	var suite: Node = load("res://checks/%s.gd" % words[0]).new()
	suite.arguments = words.slice(1)
	add_child(suite)
	for method in suite.get_script().get_script_method_list():
		if method.name.begins_with("check_"):
			await suite.call(method.name)
			for child in suite.get_children():
				child.free()
			print("ran ", method.name)
	get_tree().quit()
