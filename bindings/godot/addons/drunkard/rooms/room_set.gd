@tool
extends RefCounted
## A map's painted rooms. The library knows no scenes, so their art is written into the recipe.

const Lattice = preload("../drawing/lattice.gd")
const PaintedRoom = preload("painted_room.gd")
const Plan = preload("../drawing/plan.gd")
const Style = preload("../drawing/style.gd")
const Toml = preload("../toml.gd")

const KEY = "painted"

var error := ""
var warnings := PackedStringArray()
## The recipe's text, with the rooms' names and art.
var text := ""

var _rooms: Dictionary[StringName, PaintedRoom] = {}
## The rooms' nodes that their designer gave no y-sorting.
var _unsorted := []
## The numbers of the lines of that text that the recipe lacks, in order.
var _added_lines := PackedInt32Array()
## For the place in that text of each such key, the [code]name[/code] and where its entry ends.
var _mentions: Dictionary[int, Dictionary] = {}
var _known_names: Array


func _init(scenes: Dictionary[StringName, PackedScene], skin: DrunkardSkin, recipe: String) -> void:
	_known_names = scenes.keys()
	var lattice := Style.lattice_of(skin)
	var copied := 0
	var tokens := Toml.tokens_of(recipe)
	for place in tokens.size() - 2:
		if not Toml.reads(tokens, place, [KEY, "="]):
			continue
		var room_name: String = tokens[place + 2].text
		text += recipe.substr(copied, tokens[place].start - copied)
		copied = tokens[place + 2].end
		var start := text.length()
		if scenes.has(room_name):
			_read_room(room_name, scenes[room_name], skin, lattice)
			var is_inline := (
				Toml.reads(tokens, place - 1, ["{"]) or Toml.reads(tokens, place - 1, [","])
			)
			_write_room(room_name, is_inline)
		else:
			# It may be a property of that name, and no room. The library will say.
			text += recipe.substr(tokens[place].start, copied - tokens[place].start)
		_mentions[start] = {name = room_name, end = text.length()}
	text += recipe.substr(copied)


## The library's message, with its line counted as in the recipe, and any room that it is about.
func restate(message: String) -> String:
	var end := message.find(", column ")
	var start := message.rfind("line ", end) + "line ".length()
	if end < 0 or not message.substr(start, end - start).is_valid_int():
		return message
	var line := int(message.substr(start, end - start))
	var colon := message.find(": ", end)
	var room_name := _name_at(line, int(message.substr(end, colon - end)))
	var where := message.left(start) + str(line - _added_lines.bsearch(line, false))
	var fault := message.substr(colon + ": ".length())
	if _rooms.has(room_name):
		var cell := _rooms[room_name].cell_to_blame(fault)
		return (
			'%s: in the room "%s"%s, %s' % [where, room_name, ", at " + cell if cell else "", fault]
		)
	if room_name and 'no key "%s"' % KEY in fault:
		var known := ", ".join(_known_names) if _known_names else "none"
		return (
			'%s: there is no room "%s"; the map\'s painted_rooms has: %s'
			% [where, room_name, known]
		)
	return where + message.substr(end)


## The level's tiles, but with what lies under each pillar or the like in its place.
func tiles_to_draw(level: DrunkardLevel) -> PackedInt32Array:
	var tiles := level.tiles.duplicate()
	for room: Dictionary in level.all_rooms.filter(_is_painted):
		_rooms[room.name].bare_the_ground(room, level, tiles)
	return tiles


## Gives the map a child for each of its level's rooms that was painted.
func decorate(map: Node2D, plan: Plan) -> void:
	for room: Dictionary in plan.grid.all_rooms.filter(_is_painted):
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


func _is_painted(room: Dictionary) -> bool:
	return room.has(&"quarter_turns") and _rooms.has(room.get(&"name", &""))


## The room that is named at this place in the text, or an empty string.
func _name_at(line: int, column: int) -> String:
	var place := column - 1
	for earlier in text.split("\n").slice(0, line - 1):
		place += earlier.length() + 1
	for start in _mentions:
		if place >= start and place < _mentions[start].end:
			return _mentions[start].name
	return ""


func _read_room(
	room_name: String, scene: PackedScene, skin: DrunkardSkin, lattice: Lattice
) -> void:
	if _rooms.has(room_name):
		return
	var room := PaintedRoom.new(scene, skin, lattice)
	_rooms[room_name] = room
	if room.error:
		error = 'the room "%s" %s' % [room_name, room.error]
	if room.warning:
		warnings.append('the room "%s" %s' % [room_name, room.warning])


func _write_room(room_name: String, is_inline: bool) -> void:
	var room := _rooms[room_name]
	text += "name = " + Toml.of(room_name)
	for entry: String in ["art = " + Toml.of(room.art), "legend = " + Toml.of(room.legend)]:
		text += (", " if is_inline else "\n") + entry
		if not is_inline:
			_added_lines.append(text.count("\n") + 1)
