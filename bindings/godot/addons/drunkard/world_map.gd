@tool
class_name DrunkardWorldMap
extends Node2D
## Streams an endless world round a target, with a [DrunkardLayer] for each chunk.
##
## Worker threads make the chunks. One is added to the scene in each frame, nearest first.

## [param region] has the chunk's things, and its tiles with one more cell on every side.
signal chunk_loaded(chunk: Vector2i, layer: DrunkardLayer, region: DrunkardRegion)
## [param layer] is about to be freed, with its children.
signal chunk_dropped(chunk: Vector2i, layer: DrunkardLayer)
## Streaming has stopped, until a property changes or [method restart] is called.
signal failed(message: String)

const ChunkJob = preload("drawing/chunk_job.gd")
const Errors = preload("errors.gd")
const Painter = preload("drawing/painter.gd")
const Watch = preload("drawing/watch.gd")

## More would only be made for where the target used to be.
const MOST_JOBS = 4
const FARTHEST_VIEW = 512.0

## Changing it, or any property below, starts the world again at the end of the frame.
@export var recipe: DrunkardRecipe:
	set(value):
		Watch.swap(recipe, value, _leave_world)
		recipe = value
## From 0 to 2^53 - 1.
@export var seed := 0:
	set(value):
		seed = value
		_leave_world()
## Values that replace the recipe's own, such as [code]{"depth": 3}[/code]. Assign it whole.
@export var settings: Dictionary = {}:
	set(value):
		settings = value
		_leave_world()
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

## What is shown, or null.
var world: DrunkardWorld

var _painter: Painter
var _tracker: DrunkardNative
var _jobs: Array[ChunkJob] = []
var _layers: Dictionary[Vector2i, DrunkardLayer] = {}
var _regions: Dictionary[Vector2i, DrunkardRegion] = {}
## For each chunk that sees an edited cell, margin included, the tile of each such cell.
var _edits: Dictionary[Vector2i, Dictionary] = {}
var _to_redraw: Dictionary[Vector2i, bool] = {}
var _error := ""
var _is_stale := true


func _notification(what: int) -> void:
	# Not by _ready and _process, which a script that extends this one would replace.
	match what:
		NOTIFICATION_READY:
			set_process_internal(true)
			_refresh()
		NOTIFICATION_INTERNAL_PROCESS:
			_request_chunks()
			if _jobs and _jobs[0].is_done():
				_show_next()
		NOTIFICATION_PREDELETE:
			for job in _jobs:
				job.finish()


## Drops every chunk and starts again now. On failure, it raises an error and returns false.
func restart() -> bool:
	_is_stale = false
	_clear()
	_error = _open_world()
	update_configuration_warnings()
	if _error:
		_fail(_error)
	return not _error


## Loads all that is in view before it returns. Call it after placing or teleporting the target.
func load_now() -> void:
	_refresh()
	_request_chunks()
	while _jobs:
		_show_next()
		_request_chunks()


## A chunk's layer, or null if it is not loaded. Its cells count from the chunk's corner.
func get_layer(chunk: Vector2i) -> DrunkardLayer:
	return _layers.get(chunk)


## A loaded chunk's tiles, with their edits and one more cell on every side; or null.
func get_region(chunk: Vector2i) -> DrunkardRegion:
	return _regions.get(chunk)


## Changes a cell, loaded or not, to the tile with this name or value. Pictures and collision follow
## at the end of the frame. Edits last until the recipe, the seed or the settings change.
func set_tile(cell: Vector2i, tile: Variant) -> void:
	_refresh()
	if world == null:
		Errors.report("the map has no world")
		return
	var is_wanted := func(kind: Dictionary) -> bool:
		return str(tile) in [str(kind.value), kind.name]
	var place := _painter.kinds.find_custom(is_wanted)
	if place < 0:
		Errors.report('the recipe has no tile "%s"' % str(tile))
		return
	if _to_redraw.is_empty():
		_redraw_edited.call_deferred()
	var value: int = _painter.kinds[place].value
	for corner: Vector2i in [Vector2i(-1, -1), Vector2i(1, -1), Vector2i(-1, 1), Vector2i(1, 1)]:
		var chunk := world.get_chunk_at(cell + corner)
		_edits.get_or_add(chunk, {})[cell] = value
		_to_redraw[chunk] = true
		if _regions.has(chunk):
			_regions[chunk].set_tile(cell, value)


func get_loaded_chunks() -> Array[Vector2i]:
	return _layers.keys()


## The middle of one of the world's cells, in this node's coordinates.
func map_to_local(cell: Vector2i) -> Vector2:
	return (Vector2(cell) + Vector2(0.5, 0.5)) * _tile_size()


func local_to_map(local_position: Vector2) -> Vector2i:
	return Vector2i((local_position / _tile_size()).floor())


func _get_configuration_warnings() -> PackedStringArray:
	if recipe == null:
		return ["Give it a world's recipe: a .toml file, or a new DrunkardRecipe."]
	return [_error] if _error else []


func _tile_size() -> Vector2:
	if skin and skin.tile_set:
		return skin.tile_set.tile_size
	return Vector2.ONE * Painter.PlainArt.SIDE


func _leave_world() -> void:
	_edits.clear()
	_mark_stale()


func _redraw_edited() -> void:
	for chunk in _to_redraw:
		if _layers.has(chunk):
			_layers[chunk]._show_tiles(_painter, _plan_of(_regions[chunk]))
	_to_redraw.clear()


func _plan_of(region: DrunkardRegion) -> Dictionary:
	return _painter.plan(region, DrunkardGrid.Beyond.MARGIN)


func _mark_stale() -> void:
	_is_stale = true
	_refresh.call_deferred()


func _refresh() -> void:
	if not (_is_stale and is_node_ready()):
		return
	if recipe:
		restart()
	else:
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
	_painter = Painter.new(skin, tuned.get_tile_kinds())
	if _painter.error:
		return _painter.error
	var tracker: Variant = DrunkardNative.new_tracker(opened.get_chunk_size())
	if tracker is String:
		return tracker
	world = opened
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


func _request_chunks() -> void:
	if _tracker == null:
		return
	var center := Vector2.ZERO
	if is_instance_valid(target) and target.is_inside_tree() and is_inside_tree():
		center = to_local(target.global_position) / _tile_size()
	var changes: Variant = _tracker.track(
		center.x, center.y, view_distance, MOST_JOBS - _jobs.size()
	)
	if changes is String:
		_fail(changes)
		return
	# Loads come first, since a handler of a drop may start the world again.
	for chunk: Vector2i in changes.load:
		_jobs.append(ChunkJob.new(world, _painter, chunk))
	for chunk: Vector2i in changes.drop:
		_drop(chunk)


func _show_next() -> void:
	var job: ChunkJob = _jobs.pop_front()
	job.finish()
	if not job.is_wanted:
		return
	if job.region == null:
		_fail("the chunk %s could not be made" % job.chunk)
		return
	if _edits.has(job.chunk):
		for cell: Vector2i in _edits[job.chunk]:
			job.region.set_tile(cell, _edits[job.chunk][cell])
		job.plan = _plan_of(job.region)
	var corner: Vector2i = job.plan.rect.position
	var layer := DrunkardLayer.new()
	layer.position = Vector2(corner) * _tile_size()
	layer.use_parent_material = true
	layer._is_ordered_by_z = true
	layer._show_tiles(_painter, job.plan)
	layer._show_things(_painter, job.region.things, corner)
	_layers[job.chunk] = layer
	_regions[job.chunk] = job.region
	add_child(layer, false, INTERNAL_MODE_FRONT)
	chunk_loaded.emit(job.chunk, layer, job.region)


func _drop(chunk: Vector2i) -> void:
	for job in _jobs:
		if job.chunk == chunk:
			job.is_wanted = false
	var layer := get_layer(chunk)
	if layer:
		_layers.erase(chunk)
		_regions.erase(chunk)
		chunk_dropped.emit(chunk, layer)
		remove_child(layer)
		layer.queue_free()
