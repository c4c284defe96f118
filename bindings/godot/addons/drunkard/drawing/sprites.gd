@tool
extends RefCounted
## The sheet of sprites that every front end shares, and how one is fitted to a piece of any size.

const SHEET = preload("sheet.png")
const INDEX = preload("sheet.json")
const SIDE = 16


## Where a tile's texture is on the sheet. It has no area if the tile has none.
static func texture_of(tile: String) -> Rect2i:
	var corner: Dictionary = INDEX.data.tiles.get(tile, {})
	return Rect2i(corner.x, corner.y, SIDE, SIDE) if corner else Rect2i()


## The largest of a kind's sprites that fits so many cells, or else its smallest, or an empty one.
static func sprite_of(kind: String, cells: Vector2i, facing: String) -> Dictionary:
	var sizes: Array = INDEX.data.things.get(kind, [])
	var chosen: Dictionary = sizes[0] if sizes else {}
	for sprite: Dictionary in sizes:
		var room := room_for(sprite, cells, facing)
		if sprite.width <= room.x and sprite.height <= room.y:
			chosen = sprite
	return chosen


## In quarters, clockwise.
static func turns_of(sprite: Dictionary, facing: String) -> int:
	return INDEX.data.turns[sprite.view][facing]


## The pixels that a sprite has to fill, before it is turned.
static func room_for(sprite: Dictionary, cells: Vector2i, facing: String) -> Vector2:
	return SIDE * (Vector2(cells.y, cells.x) if turns_of(sprite, facing) % 2 else Vector2(cells))


## The rectangles that fill the room. Each is taken [code]from[/code] the sheet, and goes
## [code]to[/code] a place that is measured from the middle of the room.
static func patches_of(sprite: Dictionary, room: Vector2) -> Array[Dictionary]:
	var most_zoom := INF if sprite.fit == "grow" else 1.0
	var zoom: float = min(room.x / sprite.width, room.y / sprite.height, most_zoom)
	var spans := _stretched if sprite.fit == "stretch" else _repeated.bind(zoom)
	var patches: Array[Dictionary] = []
	for row: Dictionary in spans.call(sprite.height, room.y):
		for column: Dictionary in spans.call(sprite.width, room.x):
			var from := Rect2(sprite.x + column.from, sprite.y + row.from, column.size, row.size)
			var to := Rect2(column.to - room.x / 2, row.to - room.y / 2, column.drawn, row.drawn)
			patches.append({from = from, to = to})
	return patches


## Each end is half a tile, or a quarter if there would be no middle. So the middle repeats in
## step with the tiles.
static func _stretched(length: float, room: float) -> Array[Dictionary]:
	var end := SIDE / (2.0 if length > SIDE else 4.0)
	var spans: Array[Dictionary] = [
		{from = 0.0, size = end, to = 0.0, drawn = end},
		{from = length - end, size = end, to = room - end, drawn = end},
	]
	for to in range(int(end), int(room - end), int(length - 2 * end)):
		var size := minf(length - 2 * end, room - end - to)
		spans.append({from = end, size = size, to = to, drawn = size})
	return spans


## Each copy is in the middle of an equal share of the room.
static func _repeated(length: float, room: float, zoom: float) -> Array[Dictionary]:
	var drawn := roundf(length * zoom)
	var copies := floori(room / drawn)
	var spans: Array[Dictionary] = []
	for copy in copies:
		var to := (copy + 0.5) * room / copies - drawn / 2
		spans.append({from = 0.0, size = length, to = to, drawn = drawn})
	return spans
