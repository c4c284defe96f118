@tool
extends RefCounted
## The edits that a world map starts by itself: one for each world that the player has changed.
##
## A world is a seed, and a recipe for each floor. So another recipe on another floor shares the
## edits, and another recipe on the same floor does not.

## Each has its [code]edits[/code] and [code]seed[/code], and its [code]recipes[/code] by floor.
## The one in use is first.
var _worlds: Array[Dictionary] = []


## [param current] is what the map has now. The first world that is asked about takes it.
func edits_for(world: DrunkardWorld, recipe: Variant, current: DrunkardEdits) -> DrunkardEdits:
	var storey := _floor_of(world)
	var has_it := func(known: Dictionary) -> bool:
		return known.seed == world._seed and known.recipes.get(storey) == recipe
	var has_room := func(known: Dictionary) -> bool:
		return known.seed == world._seed and not known.recipes.has(storey)
	var place := _worlds.find_custom(has_it)
	place = place if place >= 0 else _worlds.find_custom(has_room)
	if place != 0:
		var fresh := DrunkardEdits.new() if _worlds else current
		var found: Dictionary = (
			_worlds.pop_at(place)
			if place > 0
			else {edits = fresh, seed = world._seed, recipes = {}}
		)
		if _worlds and _worlds[0].edits.save() == fresh.save():
			_worlds.pop_front()
		_worlds.push_front(found)
	_worlds[0].recipes[storey] = recipe
	return _worlds[0].edits


## A text that is the same for two worlds just if their edits would go to the same floor.
static func _floor_of(world: DrunkardWorld) -> String:
	var probe := DrunkardEdits.new()
	probe.set_tile(world, Vector2i.ZERO, "wall")
	return probe.save()
