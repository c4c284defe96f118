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

## Changing it, or any property below, starts the world again at the end of the frame.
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
@export var skin: DrunkardSkin:
	set(value):
		Watch.swap(skin, value, _mark_stale)
		skin = value

@export_group("Streaming")
## Chunks are loaded round it; or with none, round this node.
@export var target: Node2D
## In cells. A chunk is dropped once it is a whole chunk farther away than this.
@export_range(0.0, FARTHEST_VIEW, 1.0) var view_distance := 48.0:
	set(value):
		view_distance = clampf(value, 0.0, FARTHEST_VIEW)

## What is shown, with its edits; or null.
var world: DrunkardWorld
## What the player has changed, on every floor. Save it with [method DrunkardEdits.save], and assign
## it to load a game. Another seed or recipe starts with none, unless you assign them in the same
## frame. Assigning null changes nothing.
var edits: DrunkardEdits:
	get:
		_leave_edits_of_another_world()
		return _edits
	set(value):
		if value:
			_use_edits(value)
			_mark_stale()

var _edits: DrunkardEdits
## The seed and the recipe that the edits and the wanderers belong to. It is empty until they are
## first shown.
var _edited_world := []
var _wanderers := Wanderers.new()
var _style: Style
var _lattice: Lattice
var _tracker: DrunkardNative
var _jobs: Array[ChunkJob] = []
var _layers: Dictionary[Vector2i, DrunkardLayer] = {}
var _to_redraw: Dictionary[Vector2i, bool] = {}
var _error := ""
var _warnings := PackedStringArray()
var _is_stale := true
var _list_watch := Watch.new()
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
	_is_stale = false
	_list_watch.notices(_get_lists())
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
	if world == null:
		Errors.report("the map has no world")
	else:
		edits.set_tile(world, cell, tile)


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


func _get_lists() -> Array:
	return [settings, recipe.settings if recipe else {}, skin._get_lists() if skin else []]


func _get_world_key() -> Array:
	return [seed, recipe.text, recipe.built_in] if recipe else [seed]


func _leave_edits_of_another_world() -> void:
	if _edits == null or (_edited_world and _edited_world != _get_world_key()):
		_use_edits(DrunkardEdits.new())
		_wanderers = Wanderers.new()


func _use_edits(others: DrunkardEdits) -> void:
	if _edits:
		_edits.tile_changed.disconnect(_on_tile_changed)
		_edits.thing_taken.disconnect(_on_thing_taken)
	_edits = others
	_edits.tile_changed.connect(_on_tile_changed)
	_edits.thing_taken.connect(_on_thing_taken)
	_edited_world = []


func _on_tile_changed(edited: DrunkardWorld, cell: Vector2i, value: int) -> void:
	if world == null:
		return
	var one_cell := Rect2i(cell, Vector2i.ONE)
	# It may be another floor's.
	var tile := value if edited == world else world.get_region(one_cell).tiles[0]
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
	if world and whole.get(&"blocks") and whole.has(&"rect"):
		for chunk in _touch(whole.rect):
			get_region(chunk)._blocked = world.get_region(get_region(chunk).rect)._blocked


## Has every chunk that sees these cells drawn again, and gives those that are loaded.
func _touch(cells: Rect2i) -> Array[Vector2i]:
	var seen := cells.grow(_style.margin)
	var first := world.get_chunk_at(seen.position)
	var chunks := Rect2i(first, world.get_chunk_at(seen.end - Vector2i.ONE) - first + Vector2i.ONE)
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
		_layers[chunk]._show(plan)


func _mark_stale() -> void:
	_is_stale = true
	_lattice = null
	_refresh.call_deferred()


func _refresh() -> void:
	if _list_watch.notices(_get_lists()):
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
	if recipe == null:
		return "the map has no recipe"
	var tuned := recipe.with_settings(settings) if settings else recipe
	var opened: Variant = tuned.try_get_world(seed)
	if opened is String:
		return opened
	if not (_style and _style.suits(skin, opened._design)):
		_style = Style.new(skin, opened._design)
		Errors.warn_of_new(_style.warnings, _warnings)
		_warnings = _style.warnings
	if _style.error:
		return _style.error
	_lattice = _style.lattice
	var tracker: Variant = DrunkardNative.new_tracker(opened.get_chunk_size())
	if tracker is String:
		return tracker
	world = opened.with_edits(edits)
	_edited_world = _get_world_key()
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
	world = null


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
		_jobs.append(ChunkJob.new(world, _style, chunk))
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
		_jobs.append(ChunkJob.new(world, _style, job.chunk))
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
	# The plan has the tiles' polygons, as one region.
	layer.navigation_enabled = false
	layer._show(job.plan)
	job.layer = layer
	_jobs.push_front(job)


func _add_chunk(chunk: Vector2i, layer: DrunkardLayer) -> void:
	var region: DrunkardRegion = layer._plan.grid
	# Some may have been taken since the thread read them.
	region.things.assign(region.things.filter(_is_left))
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
	return get_layer(world.get_chunk_at(_style.lattice.cell_at(pixel))) if _tracker else null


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
