extends "suite.gd"
## A scene as the first release stored it. The digests are of what that release's add-on drew.

const DIGESTS = {
	"Level": "21ff11fe", "PlainLevel": "bf657a4f", "World": "a2a1be85", "PlainWorld": "beecf535"
}


func check_a_stored_scene_has_the_same_cells() -> void:
	var scene: Node = load("res://checks/released.tscn").instantiate()
	scene.get_node("Level").skin.tile_set = skin_with([]).tile_set
	# Its skin draws masonry, fungus and basalt as floor.
	print("expected a warning\n".repeat(3))
	add_child(scene)
	var digests := {}
	for map in scene.get_children():
		var shown := map
		if map is DrunkardWorldMap:
			map.load_now()
			shown = map.get_layer(Vector2i(-1, 0))
		digests[str(map.name)] = str(layers_of(shown).map(_described)).md5_text().left(8)
	same(digests, DIGESTS, "the digests")


func _described(layer: TileMapLayer) -> Array:
	var cells := layer.get_used_cells()
	cells.sort()
	return [layer.position, layer.z_index, cells.map(tile_at.bind(layer))]
