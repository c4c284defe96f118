@tool
extends RefCounted
## A map's painted rooms. The library knows no scenes, so their art is written into the recipe.

const PaintedRoom = preload("painted_room.gd")
const Plan = preload("../drawing/plan.gd")
const Style = preload("../drawing/style.gd")
const Toml = preload("../toml.gd")

var error := ""
## The recipe's text, with the rooms' names and art.
var text := ""

var _rooms: Dictionary[StringName, PaintedRoom] = {}
## The rooms' nodes that their designer gave no y-sorting.
var _unsorted := []
## The numbers of the lines of that text that the recipe lacks, in order.
var _added_lines := PackedInt32Array()


func _init(scenes: Dictionary[StringName, PackedScene], skin: DrunkardSkin, recipe: String) -> void:
	var lattice := Style.lattice_of(skin)
	var copied := 0
	var tokens := Toml.tokens_of(recipe)
	for place in tokens.size() - 2:
		var room_name: String = tokens[place + 2].text
		if not (Toml.reads(tokens, place, ["painted", "="]) and scenes.has(room_name)):
			continue
		if not _rooms.has(room_name):
			_rooms[room_name] = PaintedRoom.new(scenes[room_name], skin, lattice)
		if _rooms[room_name].error:
			error = 'the room "%s" %s' % [room_name, _rooms[room_name].error]
		text += recipe.substr(copied, tokens[place].start - copied)
		_write_room(
			room_name, Toml.reads(tokens, place - 1, ["{"]) or Toml.reads(tokens, place - 1, [","])
		)
		copied = tokens[place + 2].end
	text += recipe.substr(copied)


## The library's message, with its line counted as in the recipe.
func restate(message: String) -> String:
	var end := message.find(", column ")
	var start := message.rfind("line ", end) + "line ".length()
	if end < 0 or not message.substr(start, end - start).is_valid_int():
		return message
	var line := int(message.substr(start, end - start))
	return message.left(start) + str(line - _added_lines.bsearch(line, false)) + message.substr(end)


## Gives the map a child for each of its level's rooms that was painted.
func decorate(map: Node2D, plan: Plan) -> void:
	for room: Dictionary in plan.grid.all_rooms:
		if room.has(&"quarter_turns") and _rooms.has(room.get(&"name", &"")):
			map.add_child(_rooms[room.name].decorate(room, plan, _unsorted))
	follow_y_sorting(map)


## One more node for a room of the map, which does not follow the map afterwards.
func new_node_for(room: Dictionary, map: Node2D, plan: Plan) -> Node2D:
	var unsorted := []
	var node := _rooms[room.name].decorate(room, plan, unsorted)
	for frame: Node2D in unsorted:
		frame.y_sort_enabled = map.y_sort_enabled
	return node


## Y-sorting reaches a room's children only if all their ancestors have it.
func follow_y_sorting(map: Node2D) -> void:
	for node: Node2D in _unsorted.filter(is_instance_valid):
		node.y_sort_enabled = map.y_sort_enabled


func _write_room(room_name: String, is_inline: bool) -> void:
	var room := _rooms[room_name]
	text += "name = " + Toml.of(room_name)
	for entry: String in ["art = " + Toml.of(room.art), "legend = " + Toml.of(room.legend)]:
		text += (", " if is_inline else "\n") + entry
		if not is_inline:
			_added_lines.append(text.count("\n") + 1)
