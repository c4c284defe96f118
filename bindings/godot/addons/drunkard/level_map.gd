@tool
class_name DrunkardLevelMap
extends DrunkardLayer
## A [TileMapLayer] that fills itself with a recipe's level, in the game and in the editor.

## There is a new [member level]. The first comes before the parent's [method Node._ready].
signal generated(level: DrunkardLevel)
## No level could be made. The last one stays.
signal failed(message: String)

const Baker = preload("drawing/baker.gd")
const Errors = preload("errors.gd")
const RoomSet = preload("rooms/room_set.gd")
const Style = preload("drawing/style.gd")
const Watch = preload("drawing/watch.gd")

## A TileMapLayer's cells have 16-bit coordinates, and each takes some hundreds of bytes.
const LONGEST_SIDE = 32766
const MOST_CELLS = 2048 * 2048

## Changing it, the seed, the settings, the size or the rooms makes the level again at the end of
## the frame.
@export var recipe: DrunkardRecipe:
	set(value):
		Watch.swap(recipe, value, _mark_stale)
		recipe = value
## From 0 to 2^53 - 1.
@export var seed := 0:
	set(value):
		seed = value
		_mark_stale()
## Values that replace the recipe's own, such as [code]{"depth": 3}[/code].
@export var settings: Dictionary = {}:
	set(value):
		settings = value
		_mark_stale()
## With none, it is drawn with the add-on's art, and unwalkable tiles are on physics layer 1.
## In a game, changing it redraws the tiles, and leaves the level and its things as they are,
## except that a kind that is new to [member DrunkardSkin.things] gets its nodes.
@export var skin: DrunkardSkin:
	set(value):
		Watch.swap(skin, value, _mark_unpainted)
		skin = value
## In cells. With (0, 0), it is the recipe's own.
@export var size := Vector2i.ZERO:
	set(value):
		size = value
		_mark_stale()
## Rooms that were painted in the editor. In the recipe, a vault or a graph's room takes one with
## [code]painted = "name"[/code], in place of its own name and art.
@export var painted_rooms: Dictionary[StringName, PackedScene] = {}:
	set(value):
		painted_rooms = value
		_mark_stale()
## Adds what [method bake] gives to the scene, and switches this node off.
@export_tool_button("Bake into plain nodes", "Bake") var bake_button := _bake_in_editor

## What is shown, or null.
var level: DrunkardLevel

var _error := ""
var _warnings := PackedStringArray()
var _is_stale := true
var _painted: RoomSet
var _level_watch := Watch.new()
var _skin_watch := Watch.new()
var _property_watch := Watch.new()


func _notification(what: int) -> void:
	# Not by _ready and _process, which a script that extends this one would replace.
	match what:
		NOTIFICATION_READY:
			set_process_internal(true)
			_refresh()
		NOTIFICATION_INTERNAL_PROCESS:
			_notice_changes()
			_refresh()


## Makes and shows the level now. On failure, it raises an error and returns false.
## In a physics callback, such as an area's signal, defer the call or just change [member seed].
func generate() -> bool:
	_is_stale = false
	_level_watch.notices(_get_level_lists())
	_skin_watch.notices(_get_skin_lists())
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


## Brings the pictures, the shapes and the tiles' nodes up to date, after
## [method DrunkardGrid.set_tile]. Cells whose pictures are still right are left alone, with any
## changes that the game made to them. Things stay as they are.
func redraw() -> void:
	if level and _plan:
		_redraw_in(_plan.style)


## The nodes of the painted rooms. Each has its room, from [member DrunkardLevel.all_rooms], as the
## metadata "room".
func get_painted_room_nodes() -> Array[Node]:
	return get_children().filter(func(node: Node) -> bool: return node.has_meta(&"room"))


## A copy of what is shown, in plain nodes that need no add-on. It owns its children, so it is ready
## for [method PackedScene.pack]. With no level, it raises an error and returns null.
func bake() -> TileMapLayer:
	var baker := _new_baker()
	return baker.root if baker else null


func _get_configuration_warnings() -> PackedStringArray:
	if recipe == null:
		return ["Give it a recipe: a .toml file, or a new DrunkardRecipe."]
	return PackedStringArray([_error] if _error else []) + _warnings


func _new_baker() -> Baker:
	_notice_changes()
	_refresh()
	_repaint()
	if _plan == null:
		Errors.report("the map has no level to bake")
		return null
	return Baker.new(self, _painted.new_node_for.bind(self, _plan) if _painted else Callable())


func _bake_in_editor() -> void:
	if owner == null:
		Errors.report("the baked nodes go beside the map, so it cannot be the scene's root")
		return
	if not enabled:
		Errors.report(
			"the map is switched off; make it visible, enabled and processing to bake it again"
		)
		return
	var baker := _new_baker()
	if baker:
		baker.add_in_editor(self)


func _follow_properties() -> void:
	super()
	if _painted:
		_painted.follow_y_sorting(self)


func _notice_changes() -> void:
	if _level_watch.notices(_get_level_lists()):
		_mark_stale()
	if _skin_watch.notices(_get_skin_lists()):
		_mark_unpainted()
	var value_of := func(property: StringName) -> Variant: return get(property)
	if _plan and _property_watch.notices(Stack.INHERITED.map(value_of)):
		_follow_properties()


func _get_level_lists() -> Array:
	var lists := [settings, recipe.settings if recipe else {}, painted_rooms]
	for scene: PackedScene in painted_rooms.values():
		# The editor replaces it when the room is saved.
		lists.append(scene.get_state() if scene else null)
	return lists


func _get_skin_lists() -> Array:
	return skin._get_lists() if skin else []


func _mark_stale() -> void:
	_is_stale = true
	_refresh.call_deferred()


func _mark_unpainted() -> void:
	if level == null or Engine.is_editor_hint():
		_mark_stale()
	else:
		_repaint.call_deferred()


func _repaint() -> void:
	if _is_stale or level == null or _plan.style.suits(skin, level._design):
		return
	_redraw_in(_style_for(level))


func _redraw_in(style: Style) -> void:
	var plan: Variant = _plan_for(level, style, _painted, _plan)
	if plan is String:
		Errors.report(plan)
		failed.emit(plan)
	else:
		_show(plan)


func _style_for(grid: DrunkardGrid) -> Style:
	if _plan and _plan.style.suits(skin, grid._design):
		return _plan.style
	return Style.new(skin, grid._design)


## Gives a plan, or else what went wrong.
func _plan_for(grid: DrunkardLevel, style: Style, painted: RoomSet, earlier: Plan) -> Variant:
	var warnings := (
		style.warnings_for(grid) + (painted.warnings if painted else PackedStringArray())
	)
	Errors.warn_of_new(warnings, _warnings)
	_warnings = warnings
	if style.error:
		return style.error
	var plan := Plan.new(style, grid, painted.tiles_to_draw(grid) if painted else grid.tiles)
	plan.lay_out(earlier)
	if plan.error:
		return plan.error
	return plan


## As baking leaves it. In the editor, it keeps its level ready for the next bake.
func _is_switched_off() -> bool:
	var is_off := process_mode == PROCESS_MODE_DISABLED and not (visible or enabled)
	return is_off and not Engine.is_editor_hint()


func _refresh() -> void:
	if not (_is_stale and is_node_ready()) or _is_switched_off():
		return
	if recipe:
		generate()
		return
	_is_stale = false
	level = null
	_clear()
	update_configuration_warnings()


## Why a map cannot show what the recipe makes, or an empty string.
func _misfit_of(tuned: DrunkardRecipe) -> String:
	if tuned.is_world():
		return "this recipe makes an endless world, not a level; use a DrunkardWorldMap"
	var cells := tuned.get_size() if size == Vector2i.ZERO else size
	if cells.x * cells.y > MOST_CELLS or maxi(cells.x, cells.y) > LONGEST_SIDE:
		return "a map shows at most %d cells, and %d on a side" % [MOST_CELLS, LONGEST_SIDE]
	return ""


## Returns what went wrong, or an empty string.
func _make_level() -> String:
	if recipe == null:
		return "the map has no recipe"
	var has_rooms := RoomSet.KEY in recipe.text
	var tuned := recipe.with_settings(settings) if settings or has_rooms else recipe
	var painted := RoomSet.new(painted_rooms, skin, tuned.text) if has_rooms else null
	if painted:
		tuned.text = painted.text
		if painted.error or tuned.get_error():
			return painted.error if painted.error else painted.restate(tuned.get_error())
	var misfit := _misfit_of(tuned)
	if misfit:
		return misfit
	var made: Variant = tuned.try_generate(seed, size)
	if made is String:
		return painted.restate(made) if painted else made
	var plan: Variant = _plan_for(made, _style_for(made), painted, null)
	if plan is String:
		return plan
	level = made
	_painted = painted
	_clear()
	_show(plan)
	if painted:
		painted.decorate(self, plan)
	_show_things(level.things)
	return ""
