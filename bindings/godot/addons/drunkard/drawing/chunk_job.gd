@tool
extends RefCounted
## Makes one chunk and plans its drawing, on a worker thread. That touches no node.

const Plan = preload("plan.gd")
const Style = preload("style.gd")

## In a web export with none, a job is done as soon as it is made.
static var has_threads := not OS.has_feature("nothreads")

var chunk: Vector2i
## Read it only after [method finish]. It is null if the chunk could not be made.
var plan: Plan
var is_wanted := true
## Whether the player may have changed the chunk since the thread read it.
var is_outdated := false
## The main thread keeps the chunk's layer here until it is added. It is freed with the job.
var layer: DrunkardLayer

var _task: int
var _is_finished := false


func _init(world: DrunkardWorld, style: Style, wanted: Vector2i) -> void:
	chunk = wanted
	if has_threads:
		_task = WorkerThreadPool.add_task(_run.bind(world, style), false, "drunkard chunk")
	else:
		_run(world, style)
		_is_finished = true


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and layer:
		layer.free()


func is_done() -> bool:
	return _is_finished or WorkerThreadPool.is_task_completed(_task)


## Waits for the thread. The pool needs this for every job.
func finish() -> void:
	if not _is_finished:
		WorkerThreadPool.wait_for_task_completion(_task)
	_is_finished = true


func take_layer() -> DrunkardLayer:
	var taken := layer
	layer = null
	return taken


func _run(world: DrunkardWorld, style: Style) -> void:
	# The margin lets paints see into the next chunks.
	var region := world.get_chunk(chunk, style.margin)
	if region == null:
		return
	plan = Plan.new(style, region)
	region.things.assign(region.things.filter(_is_inside))
	if style.art.is_shared:
		plan.lay_out()


func _is_inside(thing: Dictionary) -> bool:
	return plan.rect.has_point(thing.cell)
