@tool
class_name DrunkardLevelMap
extends DrunkardLayer
## A [TileMapLayer] that fills itself with a recipe's level, in the game and in the editor.

## There is a new [member level]. The first comes before the parent's [method Node._ready].
signal generated(level: DrunkardLevel)
## No level could be made. The last one stays.
signal failed(message: String)

const Errors = preload("errors.gd")
const Watch = preload("drawing/watch.gd")

## A TileMapLayer's cells have 16-bit coordinates, and each takes some hundreds of bytes.
const LONGEST_SIDE = 32766
const MOST_CELLS = 2048 * 2048

## Changing it, the seed, the settings or the size makes the level again at the end of the frame.
@export var recipe: DrunkardRecipe:
	set(value):
		Watch.swap(recipe, value, _mark_stale)
		recipe = value
## From 0 to 2^53 - 1.
@export var seed := 0:
	set(value):
		seed = value
		_mark_stale()
## Values that replace the recipe's own, such as [code]{"depth": 3}[/code]. Assign it whole.
@export var settings: Dictionary = {}:
	set(value):
		settings = value
		_mark_stale()
## With none, it is drawn with the add-on's art, and unwalkable tiles are on physics layer 1.
## In a game, changing it redraws the tiles, and leaves the level and its things as they are.
@export var skin: DrunkardSkin:
	set(value):
		Watch.swap(skin, value, _mark_unpainted)
		skin = value
## In cells. With (0, 0), it is the recipe's own.
@export var size := Vector2i.ZERO:
	set(value):
		size = value
		_mark_stale()

## What is shown, or null.
var level: DrunkardLevel

var _painter: Painter
var _error := ""
var _is_stale := true


func _notification(what: int) -> void:
	# Not by _ready, which a script that extends this one would replace.
	if what == NOTIFICATION_READY:
		_refresh()


## Makes and shows the level now. On failure, it raises an error and returns false.
## In a physics callback, such as an area's signal, defer the call or just change [member seed].
func generate() -> bool:
	_is_stale = false
	_error = _make_level()
	update_configuration_warnings()
	if not _error:
		generated.emit(level)
		return true
	# The editor has the node's warning, and would get an error for each letter typed.
	if not Engine.is_editor_hint():
		Errors.report(_error)
	failed.emit(_error)
	return false


## Draws the tiles and makes the collision again, after [method DrunkardGrid.set_tile].
## Things stay as they are.
func redraw() -> void:
	if level:
		_show_tiles(_painter, _painter.plan(level, DrunkardGrid.Beyond.SOLID))


func _get_configuration_warnings() -> PackedStringArray:
	if recipe == null:
		return ["Give it a recipe: a .toml file, or a new DrunkardRecipe."]
	return [_error] if _error else []


func _mark_stale() -> void:
	_is_stale = true
	_refresh.call_deferred()


func _mark_unpainted() -> void:
	if level == null or Engine.is_editor_hint():
		_mark_stale()
	else:
		_repaint.call_deferred()


func _repaint() -> void:
	if _is_stale or level == null:
		return
	var painter := Painter.new(skin, _painter.kinds)
	if painter.error:
		Errors.report(painter.error)
		failed.emit(painter.error)
		return
	_painter = painter
	redraw()


func _refresh() -> void:
	if not (_is_stale and is_node_ready()):
		return
	if recipe:
		generate()
		return
	level = null
	_clear_things()
	_clear_tiles()
	update_configuration_warnings()


## Returns what went wrong, or an empty string.
func _make_level() -> String:
	if recipe == null:
		return "the map has no recipe"
	var tuned := recipe.with_settings(settings) if settings else recipe
	var cells := tuned.get_size() if size == Vector2i.ZERO else size
	if cells.x * cells.y > MOST_CELLS or maxi(cells.x, cells.y) > LONGEST_SIDE:
		return "a map shows at most %d cells, and %d on a side" % [MOST_CELLS, LONGEST_SIDE]
	var made: Variant = tuned.try_generate(seed, size)
	if made is String:
		return made
	var painter := Painter.new(skin, tuned.get_tile_kinds())
	if painter.error:
		return painter.error
	level = made
	_painter = painter
	_clear_things()
	redraw()
	_show_things(painter, level.things, Vector2i.ZERO)
	return ""
