@tool
extends RefCounted
## Makes one chunk and plans its drawing, on a worker thread. It touches no node.

const Painter = preload("painter.gd")

var chunk: Vector2i
## Read these only after [method finish]. The region is null if it could not be made.
var region: DrunkardRegion
var plan: Dictionary
var is_wanted := true

var _task: int


func _init(world: DrunkardWorld, painter: Painter, wanted: Vector2i) -> void:
	chunk = wanted
	_task = WorkerThreadPool.add_task(_run.bind(world, painter), false, "drunkard chunk")


func is_done() -> bool:
	return WorkerThreadPool.is_task_completed(_task)


## Waits for the thread. The pool needs this once for every job.
func finish() -> void:
	WorkerThreadPool.wait_for_task_completion(_task)


func _run(world: DrunkardWorld, painter: Painter) -> void:
	# The margin lets autotiles see into the next chunks.
	region = world.get_chunk(chunk, 1)
	if region:
		plan = painter.plan(region, DrunkardGrid.Beyond.MARGIN)
		region.things.assign(region.things.filter(_is_inside))


func _is_inside(thing: Dictionary) -> bool:
	return plan.rect.has_point(thing.cell)
