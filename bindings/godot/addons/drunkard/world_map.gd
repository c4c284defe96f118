@tool
class_name DrunkardWorldMap
extends Node2D
## Streams an endless world round a target, with a [DrunkardLayer] for each chunk.
##
## Worker threads make the chunks. They are added to the scene one at a time, nearest first.

## [param region] has the chunk's things, and its tiles with at least one more cell on every side.
signal chunk_loaded(chunk: Vector2i, layer: DrunkardLayer, region: DrunkardRegion)
## [param layer] is about to be freed, with its children. Things that have walked into another
## loaded chunk are already that one's children.
signal chunk_dropped(chunk: Vector2i, layer: DrunkardLayer)
## Streaming has stopped, until a property changes or [method restart] is called.
signal failed(message: String)

const ChunkJob = preload("drawing/chunk_job.gd")
const EditsShelf = preload("edits_shelf.gd")
const Errors = preload("errors.gd")
const Lattice = preload("drawing/lattice.gd")
const Plan = preload("drawing/plan.gd")
const Style = preload("drawing/style.gd")
const Wanderers = preload("drawing/wanderers.gd")
const Watch = preload("drawing/watch.gd")

## More would only be made for where the target used to be.
const MOST_JOBS = 4
## As many as the native class gives at once.
const MOST_DROPS = 64
const FARTHEST_VIEW = 512.0

## Changing it, the seed or the settings starts the world again at the end of the frame.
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
## In a game, changing it redraws the chunks and leaves their things. The world starts again only if
## the things' looks, the shape of the cells or the reach of the patterns changes.
@export var skin: DrunkardSkin:
	set(value):
		Watch.swap(skin, value, _mark_unpainted)
		skin = value

@export_group("Streaming")
## Chunks are loaded round it; or with none, round this node.
@export var target: Node2D
## In cells. A chunk is dropped once it is a whole chunk farther away than this.
@export_range(0.0, FARTHEST_VIEW, 1.0) var view_distance := 48.0:
	set(value):
		view_distance = clampf(value, 0.0, FARTHEST_VIEW)

## The world that the properties describe, with its edits; or null. It follows a change at once.
var world: DrunkardWorld:
	get:
		if not _is_behind():
			return _world
		var next: Variant = _get_next_world()
		return null if next is String else next
## What the player has changed, on every floor. Save it with [method DrunkardEdits.save], and assign
## it to load a game. Those that you assign stay until you assign others; null changes nothing.
## Until then, each seed has its own, and so has another recipe for the same floor.
var edits: DrunkardEdits:
	get:
		if _is_behind():
			_get_next_world()
		if _edits == null:
			_use_edits(DrunkardEdits.new())
		return _edits
	set(value):
		if value:
			_shelf = null
			_use_edits(value)
			_mark_stale()

## What the chunks show.
var _world: DrunkardWorld
## What they will show, or why they cannot; or null if that is yet to be found out.
var _next_world: Variant
var _edits: DrunkardEdits
## It is null once the game has assigned edits.
var _shelf := EditsShelf.new()
var _wanderers := Wanderers.new()
## By seed and recipe, since the things of two worlds may have the same id.
var _all_wanderers: Dictionary[Array, Wanderers] = {}
var _style: Style
var _lattice: Lattice
var _tracker: DrunkardNative
var _jobs: Array[ChunkJob] = []
var _layers: Dictionary[Vector2i, DrunkardLayer] = {}
var _to_redraw: Dictionary[Vector2i, bool] = {}
var _error := ""
var _warnings := PackedStringArray()
var _is_stale := true
var _is_unpainted := false
var _settings_watch := Watch.new()
var _skin_watch := Watch.new()
var _property_watch := Watch.new()


func _notification(what: int) -> void:
	# Not by _ready and _process, which a script that extends this one would replace.
	match what:
		NOTIFICATION_READY:
			set_process_internal(true)
			_refresh()
		NOTIFICATION_INTERNAL_PROCESS:
			_refresh()
			if _property_watch.notices([y_sort_enabled, light_mask]):
				for layer: DrunkardLayer in _layers.values():
					_pass_properties_to(layer)
			# One step a frame keeps frames even, also where there are no threads.
			if _jobs and _jobs[0].is_done():
				_advance_first_job()
			else:
				_request_chunks(1, 1)
		NOTIFICATION_PREDELETE:
			for job in _jobs:
				job.finish()


## Drops every chunk and starts again now. On failure, it raises an error and returns false.
func restart() -> bool:
	_notice_settings()
	_notice_skin()
	_is_stale = false
	_is_unpainted = false
	_clear()
	_error = _open_world()
	update_configuration_warnings()
	if _error:
		_fail(_error)
	return not _error


## Loads all that is in view before it returns. Call it after placing or teleporting the target.
func load_now() -> void:
	_refresh()
	_request_chunks(MOST_JOBS, MOST_DROPS)
	while _jobs:
		_advance_first_job()
		_request_chunks(MOST_JOBS, MOST_DROPS)


## A chunk's layer, or null if it is not loaded. Its cells count from the chunk's corner.
func get_layer(chunk: Vector2i) -> DrunkardLayer:
	return _layers.get(chunk)


## A loaded chunk's tiles, with their edits and at least one more cell on every side; or null.
func get_region(chunk: Vector2i) -> DrunkardRegion:
	return _layers[chunk]._plan.grid if _layers.has(chunk) else null


## Changes a cell, loaded or not, to the tile with this name or value, and keeps that in
## [member edits]. Pictures and collision follow at the end of the frame.
func set_tile(cell: Vector2i, tile: Variant) -> void:
	_refresh()
	if _world == null:
		Errors.report("the map has no world")
	else:
		_edits.set_tile(_world, cell, tile)


func get_loaded_chunks() -> Array[Vector2i]:
	return _layers.keys()


## The middle of one of the world's cells, in this node's coordinates.
func map_to_local(cell: Vector2i) -> Vector2:
	return _get_lattice().middle_of(cell)


func local_to_map(local_position: Vector2) -> Vector2i:
	return _get_lattice().cell_at(local_position)


func _get_configuration_warnings() -> PackedStringArray:
	if recipe == null:
		return ["Give it a world's recipe: a .toml file, or a new DrunkardRecipe."]
	return PackedStringArray([_error] if _error else []) + _warnings


func _get_lattice() -> Lattice:
	if _lattice == null:
		_lattice = Style.lattice_of(skin)
	return _lattice


func _notice_settings() -> void:
	if _settings_watch.notices([settings, recipe.settings if recipe else {}]):
		_mark_stale()


func _notice_skin() -> void:
	if _skin_watch.notices(skin._get_lists() if skin else []):
		_mark_unpainted()


## Whether the chunks are yet to follow a change. Other threads get what is shown.
func _is_behind() -> bool:
	if OS.get_thread_caller_id() != OS.get_main_thread_id() or not is_node_ready():
		return false
	_notice_settings()
	return _is_stale


func _get_recipe_key() -> int:
	return [recipe.text, recipe.built_in].hash()


## Gives a world, or else what went wrong. It touches no node, so it is safe in a physics callback.
func _get_next_world() -> Variant:
	if recipe == null:
		return "the map has no recipe"
	if _next_world == null:
		var tuned := recipe.with_settings(settings) if settings else recipe
		_next_world = tuned.try_get_world(seed)
		if _next_world is DrunkardWorld:
			if _shelf:
				_use_edits(
					_shelf.edits_for(
						_next_world, _get_recipe_key(), _edits if _edits else DrunkardEdits.new()
					)
				)
			_next_world = _next_world.with_edits(_edits)
		elif not (tuned.get_error() or tuned.is_world()):
			_next_world += "; use a DrunkardLevelMap"
	return _next_world


func _use_edits(others: DrunkardEdits) -> void:
	if _edits:
		_edits.tile_changed.disconnect(_on_tile_changed)
		_edits.thing_taken.disconnect(_on_thing_taken)
	_edits = others
	_edits.tile_changed.connect(_on_tile_changed)
	_edits.thing_taken.connect(_on_thing_taken)


func _on_tile_changed(edited: DrunkardWorld, cell: Vector2i, value: int) -> void:
	if _world == null:
		return
	var one_cell := Rect2i(cell, Vector2i.ONE)
	var tile := value
	# It may be another floor's.
	if edited != _world:
		var region := _world.get_region(one_cell)
		if region == null:
			return
		tile = region.tiles[0]
	for chunk in _touch(one_cell):
		get_region(chunk).set_tile(cell, tile)


func _on_thing_taken(thing: Dictionary) -> void:
	var is_it := func(other: Dictionary) -> bool:
		return Wanderers.key_of(other) == Wanderers.key_of(thing)
	if _wanderers.find(thing):
		_wanderers.find(thing).queue_free()
	# The game may have given only its kind and id.
	var whole := thing
	for chunk in _layers:
		for node: Node in _layers[chunk]._thing_nodes.filter(DrunkardLayer._is_alive):
			if node.has_meta(&"thing") and is_it.call(node.get_meta(&"thing")):
				node.queue_free()
		var region := get_region(chunk)
		var place := region.things.find_custom(is_it)
		if place >= 0:
			whole = region.things[place]
			# The game may be looping over the old list.
			region.things = region.things.filter(_is_left)
	if _world and whole.get(&"blocks") and whole.has(&"rect"):
		for chunk in _touch(whole.rect):
			get_region(chunk)._blocked = _world.get_region(get_region(chunk).rect)._blocked


## Has every chunk that sees these cells drawn again, and gives those that are loaded.
func _touch(cells: Rect2i) -> Array[Vector2i]:
	var seen := cells.grow(_style.margin)
	var first := _world.get_chunk_at(seen.position)
	var chunks := Rect2i(first, _world.get_chunk_at(seen.end - Vector2i.ONE) - first + Vector2i.ONE)
	for job in _jobs:
		job.is_outdated = job.is_outdated or chunks.has_point(job.chunk)
	var loaded: Array[Vector2i] = []
	for y in range(chunks.position.y, chunks.end.y):
		for x in range(chunks.position.x, chunks.end.x):
			if _layers.has(Vector2i(x, y)):
				loaded.append(Vector2i(x, y))
	if loaded and _to_redraw.is_empty():
		_redraw_edited.call_deferred()
	for chunk in loaded:
		_to_redraw[chunk] = true
	return loaded


func _redraw_edited() -> void:
	var chunks := _to_redraw.keys()
	_to_redraw.clear()
	for chunk: Vector2i in chunks:
		if not _layers.has(chunk):
			continue
		var plan := Plan.new(_style, get_region(chunk))
		plan.lay_out(_layers[chunk]._plan)
		if plan.error:
			_fail(plan.error)
			return
		_warn_about(plan.grid)
		_layers[chunk]._show(plan)


func _mark_stale() -> void:
	_is_stale = true
	_next_world = null
	_refresh.call_deferred()


func _mark_unpainted() -> void:
	_is_unpainted = true
	_lattice = null
	_refresh.call_deferred()


## Gives false if the world must start again instead.
func _repaint() -> bool:
	_is_unpainted = false
	if _tracker == null or Engine.is_editor_hint():
		return false
	var style := Style.new(skin, _world._design)
	if not style.can_replace(_style):
		return false
	_use_style(style)
	for job in _jobs:
		job.is_outdated = true
	for chunk in _layers:
		_to_redraw[chunk] = true
	_redraw_edited()
	return true


func _use_style(style: Style) -> void:
	_style = style
	Errors.warn_of_new(style.warnings, _warnings)
	_warnings = style.warnings.duplicate()


func _warn_about(region: DrunkardRegion) -> void:
	for warning in _style.warnings_for(region):
		if warning not in _warnings:
			Errors.warn_of_new([warning], [])
			_warnings.append(warning)
			update_configuration_warnings()


func _refresh() -> void:
	_notice_settings()
	_notice_skin()
	if _is_unpainted and not _is_stale and not _repaint():
		_is_stale = true
	if not (_is_stale and is_node_ready()):
		return
	if recipe:
		restart()
	else:
		_is_stale = false
		_clear()
		update_configuration_warnings()


## Returns what went wrong, or an empty string.
func _open_world() -> String:
	var opened: Variant = _get_next_world()
	if opened is String:
		return opened
	if not (_style and _style.suits(skin, opened._design)):
		_use_style(Style.new(skin, opened._design))
	if _style.error:
		return _style.error
	_lattice = _style.lattice
	var tracker: Variant = DrunkardNative.new_tracker(opened.get_chunk_size())
	if tracker is String:
		return tracker
	_world = opened
	_wanderers = _all_wanderers.get_or_add([seed, _get_recipe_key()], Wanderers.new())
	_tracker = tracker
	return ""


func _fail(message: String) -> void:
	_tracker = null
	for job in _jobs:
		job.is_wanted = false
	# The editor has the node's warning, and would get an error for each letter typed.
	if not Engine.is_editor_hint():
		Errors.report(message)
	failed.emit(message)


func _clear() -> void:
	_tracker = null
	for job in _jobs:
		job.is_wanted = false
	for chunk: Vector2i in _layers.keys():
		_drop(chunk)
	_world = null


func _request_chunks(most_loads: int, most_drops: int) -> void:
	if _tracker == null:
		return
	var center := Vector2.ZERO
	if is_instance_valid(target) and target.is_inside_tree() and is_inside_tree():
		center = _style.lattice.to_pixels.affine_inverse() * to_local(target.global_position)
	var wanted := clampi(MOST_JOBS - _jobs.size(), 0, most_loads)
	var changes: Variant = _tracker.track(center.x, center.y, view_distance, wanted, most_drops)
	if changes is String:
		_fail(changes)
		return
	# Loads come first, since a handler of a drop may start the world again.
	for chunk: Vector2i in changes.load:
		_jobs.append(ChunkJob.new(_world, _style, chunk))
	for chunk: Vector2i in changes.drop:
		_drop(chunk)


## It takes two steps to show a chunk: its layer is filled, and then it is added.
func _advance_first_job() -> void:
	var job: ChunkJob = _jobs.pop_front()
	job.finish()
	if not job.is_wanted:
		return
	if job.plan == null:
		_fail("the chunk %s could not be made" % job.chunk)
	elif job.is_outdated:
		_jobs.append(ChunkJob.new(_world, _style, job.chunk))
	elif job.layer:
		_add_chunk(job.chunk, job.take_layer())
	else:
		_fill_layer(job)


func _fill_layer(job: ChunkJob) -> void:
	job.plan.lay_out()
	if job.plan.error:
		_fail(job.plan.error)
		return
	var layer := DrunkardLayer.new()
	layer.position = _style.lattice.offset_of(job.plan.rect.position)
	layer.use_parent_material = true
	layer._show(job.plan)
	job.layer = layer
	_jobs.push_front(job)


func _add_chunk(chunk: Vector2i, layer: DrunkardLayer) -> void:
	var region: DrunkardRegion = layer._plan.grid
	# Some may have been taken since the thread read them.
	region.things.assign(region.things.filter(_is_left))
	_warn_about(region)
	_pass_properties_to(layer)
	layer._show_things(region.things.filter(_is_at_home))
	_layers[chunk] = layer
	add_child(layer, false, INTERNAL_MODE_FRONT)
	chunk_loaded.emit(chunk, layer, region)


func _is_left(thing: Dictionary) -> bool:
	return not _edits.is_taken(thing)


func _is_at_home(thing: Dictionary) -> bool:
	return _wanderers.find(thing) == null


func _pass_properties_to(layer: DrunkardLayer) -> void:
	layer.y_sort_enabled = y_sort_enabled
	layer.light_mask = light_mask
	layer._follow_properties()


## While the map is being cleared, no layer will stay.
func _lasting_layer_at(pixel: Vector2) -> DrunkardLayer:
	return get_layer(_world.get_chunk_at(_style.lattice.cell_at(pixel))) if _tracker else null


func _drop(chunk: Vector2i) -> void:
	for job in _jobs:
		if job.chunk == chunk:
			job.is_wanted = false
	var layer := get_layer(chunk)
	if layer:
		_layers.erase(chunk)
		_wanderers.rescue_from(layer, _lasting_layer_at)
		chunk_dropped.emit(chunk, layer)
		remove_child(layer)
		layer.queue_free()
