extends "suite.gd"
## Things' properties, and a level's notes, rooms and doors.

const SHRINE = """
size = [48, 30]
[[stage]]
use = "add_vaults"
turn = false
[[stage.vaults]]
name = "shrine"
tags = ["holy"]
props = { x = 5, y = 6 }
art = "#####\\n#...#\\n#...#\\n##.##"
[[stage]]
use = "place_rooms"
count = 4
[[stage]]
use = "link_rooms"
[[stage]]
use = "connect"
[[stage]]
use = "place_doors"
[[stage]]
use = "add_things"
name = "rats"
kind = "rat"
count = 6
props = { level = 3, mood = "злой", boss = true, speed = 2.0 }
"""
const WORLD = "biome = [{ name = 'a' }]\nthings = [{ kind = 'rat', every = 60, props.level = 4 }]"
const STEPS = {
	north = Vector2i.UP, east = Vector2i.RIGHT, south = Vector2i.DOWN, west = Vector2i.LEFT
}

var shrine := DrunkardRecipe.from_text(SHRINE)


class Rat:
	extends Node2D
	var level := 0

	func _ready() -> void:
		level = get_meta(&"thing").props.level


func check_props_keep_their_types() -> void:
	var thing := shrine.generate(7).things[0]
	same(thing.kind, &"rat", "the kind")
	same(thing.cell, Vector2i(thing.x, thing.y), "the cell")
	same(thing.props.level, 3, "a whole number")
	same(thing.props.speed, 2.0, "a real number")
	same(thing.props["mood"], "злой", "text")
	same(thing.props.get("boss"), true, "a flag")


func check_a_worlds_things_have_props() -> void:
	var rect := Rect2i(2_000_000_000, -64, 64, 64)
	var thing := DrunkardRecipe.from_text(WORLD).get_world(7).get_region(rect).things[0]
	same(thing.props.level, 4, "the property")
	same(rect.has_point(thing.cell), true, "the cell")


func check_a_scene_reads_its_props_when_it_is_ready() -> void:
	var rat := Rat.new()
	var scene := PackedScene.new()
	scene.pack(rat)
	rat.free()
	var map := DrunkardLevelMap.new()
	map.recipe = shrine
	map.skin = DrunkardSkin.new()
	map.skin.things = {&"rat": scene}
	add_child(map)
	same(map.get_thing_nodes()[0].level, 3, "the level")


func check_a_vault_is_a_room_after_the_listed_ones() -> void:
	var level := shrine.generate(7)
	same(level.rooms.size(), 4, "the listed rooms")
	for index in 4:
		same(level.all_rooms[index].rect, level.rooms[index].rect, "a listed room")
	var vault := level.all_rooms[4]
	same([vault.index, vault.origin, vault.name], [4, &"vault", &"shrine"], "the vault")
	same([vault.rect.size, vault.mirror, vault.quarter_turns], [Vector2i(5, 4), false, 0], "art")
	same("holy" in vault.tags, true, "its tag")
	same(vault.props, {x = 5, y = 6}, "properties that look like a cell")
	same(level.notes, PackedStringArray(), "the notes")


func check_rooms_doors_and_the_room_map_agree() -> void:
	var level := shrine.generate(7)
	# They are of the level as it was made.
	level.tiles.fill(0)
	for room in level.all_rooms:
		var cells := level.get_room_cells(room)
		same([cells.size(), room.centre in cells], [room.size, true], "its cells")
		same(level.room_at(cells[-1]), room, "a cell's room")
		same(level.room_map[level.index_of(room.centre)], room.index + 1, "the room map")
		same(level.room_at(room.ways_in[0].cell) == room, false, "a way in")
		same(room.index in level.all_rooms[room.neighbours[0]].neighbours, true, "a neighbour")
	same(level.all_doors.is_empty(), false, "there are doors")
	for door in level.all_doors:
		same(level.room_at(door.cell - STEPS[door.facing]).index, door.rooms[0], "behind a door")
	same([level.room_at(Vector2i.ZERO), level.room_at(Vector2i(-1, 99))], [{}, {}], "no room")
	same(level.get_room_cells({}), [], "no room's cells")
	raises("all_rooms", level.get_room_cells.bind(level.rooms[0]))


func check_a_stage_that_is_aimed_at_no_room_leaves_a_note() -> void:
	var holy := shrine.with_settings({"rats.where": {tag = [&"holy"]}}).generate(7)
	same(holy.room_at(holy.things[0].cell).name, &"shrine", "a rat's room")
	var lost := shrine.with_settings({"rats.where": {tag = "crypt"}}).generate(7)
	same([lost.things.size(), lost.notes.size()], [0, 1], "things and notes")
	same("placed 0 of 6" in lost.notes[0], true, "the note")


func check_settings_may_hold_props_and_odds() -> void:
	var props := {level = Vector2i(5, 5), speed = 1.0, code = "42", said = [&"true"]}
	var settings := {"rats.props": props, "rats.kind": {odds = {bat = 1, rat = 0}}}
	var thing := shrine.with_settings(settings).generate(7).things[0]
	same(thing.kind, &"bat", "the kind")
	same(thing.props, {level = 5, speed = 1.0, code = "42", said = "true"}, "the properties")


func check_settings_may_be_deep_but_not_endless() -> void:
	var by_depth := {"by": "depth", 1: {odds = {surly = {"by": "depth", 1: 1}}}}
	var vault := {art = ".o.", things = {o = {kind = "orc", props = {mood = by_depth}}}}
	var recipe := DrunkardRecipe.from_text("params.depth = 1\n" + SHRINE)
	var level := recipe.with_settings({"add_vaults.vaults": [vault]}).generate(7)
	same(level.things[0].props, {mood = "surly"}, "a deep property")

	var endless := []
	endless.append_array([endless, endless])
	var flat := preload("res://addons/drunkard/settings.gd").new({size = endless})
	same(flat.error, "a setting may not hold itself, or be over 40 arrays deep", "a loop")
	endless.clear()
