@tool
extends RefCounted
## Copies a map into plain nodes, which need neither the add-on's scripts nor its files.

const Art = preload("../skins/art.gd")
const PlainPiece = preload("plain_piece.gd")

## The copy. It owns all that is to be saved with it.
var root: TileMapLayer

var _art: Art
var _add_on_folder: String = get_script().resource_path.get_base_dir()
## For each tile set and texture, one that does without the add-on.
var _copies: Dictionary[Resource, Resource] = {}


## [param new_room] gives a new node for one of the level's painted rooms.
func _init(map: DrunkardLayer, new_room: Callable) -> void:
	_art = map._plan.art
	root = _copy_of_layer(map)
	root.name = map.name + "Baked"
	var visible_children := map.get_children()
	for child in map.get_children(true):
		if child.is_queued_for_deletion():
			continue
		if child.has_meta(&"room"):
			# A copy would also have the nodes that its scene tiles and scripts make as they run.
			_add_room(new_room.call(child.get_meta(&"room")))
		elif child.has_meta(&"thing") or child not in visible_children:
			_add_copy_of(child)


## Puts the copy beside the map, and switches the map off, as one step that can be undone.
## The editor's classes go unnamed here, since an exported game has none.
func add_in_editor(map: TileMapLayer) -> void:
	var history: Object = Engine.get_singleton(&"EditorInterface").get_editor_undo_redo()
	history.create_action("Bake level", UndoRedo.MERGE_DISABLE, map)
	history.add_do_method(map, &"add_sibling", root, true)
	for node: Node in [root] + root.find_children("*", "", true, false):
		if node == root or node.owner == root:
			history.add_do_property(node, &"owner", map.owner)
	history.add_do_reference(root)
	history.add_undo_method(map.get_parent(), &"remove_child", root)
	var off := {visible = false, enabled = false, process_mode = Node.PROCESS_MODE_DISABLED}
	for property: StringName in off:
		history.add_do_property(map, property, off[property])
		history.add_undo_property(map, property, map.get(property))
	history.commit_action()


func _add_copy_of(node: Node) -> void:
	if node is PlainPiece:
		_add_new(node.to_plain_node(_embedded))
	elif node.has_meta(&"thing"):
		_add_thing(node)
	elif node is TileMapLayer:
		var layer := _copy_of_layer(node)
		layer.name = node.name
		_add_new(layer)
	elif node is StaticBody2D:
		_add_new(_copy_of_body(node))
	elif node is NavigationRegion2D or node is LightOccluder2D:
		var copy: Node2D = node.duplicate()
		copy.name = node.get_class()
		copy.visible = true
		_add_new(copy)


func _add_new(node: Node) -> void:
	root.add_child(node, true)
	node.owner = root
	for child in node.get_children():
		child.owner = root


## A scene stays an instance of its file.
func _add_thing(node: Node) -> void:
	var copy := node.duplicate()
	if copy is Sprite2D and not copy.scene_file_path:
		copy.texture = _embedded(copy.texture)
	copy.name = str(node.get_meta(&"thing").kind).to_pascal_case()
	root.add_child(copy, true)
	copy.owner = root


## Its nodes have been moved, so it is no longer what its file says.
func _add_room(room: Node) -> void:
	room.name = str(room.get_meta(&"room").name).to_pascal_case()
	room.scene_file_path = ""
	root.add_child(room, true)
	for node: Node in [room] + room.find_children("*"):
		if node == room or node.owner == room:
			node.owner = root


func _copy_of_layer(layer: TileMapLayer) -> TileMapLayer:
	var copy := TileMapLayer.new()
	for property in ClassDB.class_get_property_list(&"TileMapLayer"):
		if property.usage & PROPERTY_USAGE_STORAGE:
			copy.set(property.name, layer.get(property.name))
	if _art.uncut_tile_set:
		# The scene then shares the game's own tile set, and not a copy.
		copy.tile_set = _art.uncut_tile_set
		copy.collision_enabled = false
		copy.navigation_enabled = false
	copy.tile_set = _without_the_add_on(copy.tile_set)
	return copy


## Only shapes that have nodes are saved.
func _copy_of_body(body: StaticBody2D) -> StaticBody2D:
	var copy := StaticBody2D.new()
	copy.name = "Walls"
	copy.collision_layer = body.collision_layer
	for holder in body.get_shape_owners():
		var shape := CollisionShape2D.new()
		shape.shape = body.shape_owner_get_shape(holder, 0)
		shape.transform = body.shape_owner_get_transform(holder)
		copy.add_child(shape, true)
	return copy


func _without_the_add_on(tile_set: TileSet) -> TileSet:
	if not _copies.has(tile_set):
		_copies[tile_set] = tile_set
		var is_ours := func(atlas: TileSetAtlasSource) -> bool:
			return _is_the_add_ons(atlas.texture)
		if _atlases_of(tile_set).any(is_ours):
			_copies[tile_set] = tile_set.duplicate()
			for atlas: TileSetAtlasSource in _atlases_of(_copies[tile_set]):
				atlas.texture = _embedded(atlas.texture)
	return _copies[tile_set]


func _atlases_of(tile_set: TileSet) -> Array:
	var sources := range(tile_set.get_source_count()).map(tile_set.get_source_id).map(
		tile_set.get_source
	)
	return sources.filter(func(source: TileSetSource) -> bool: return source is TileSetAtlasSource)


func _is_the_add_ons(texture: Texture2D) -> bool:
	if texture is AtlasTexture:
		return _is_the_add_ons(texture.atlas)
	return texture != null and texture.resource_path.begins_with(_add_on_folder)


## The texture, or if it is the add-on's, a copy that is saved inside the scene.
func _embedded(texture: Texture2D) -> Texture2D:
	if not _is_the_add_ons(texture):
		return texture
	if _copies.has(texture):
		return _copies[texture]
	var copy: Texture2D
	if texture is AtlasTexture:
		copy = texture.duplicate()
		copy.atlas = _embedded(texture.atlas)
	else:
		copy = PortableCompressedTexture2D.new()
		copy.keep_compressed_buffer = true
		copy.create_from_image(
			texture.get_image(), PortableCompressedTexture2D.COMPRESSION_MODE_LOSSLESS
		)
	_copies[texture] = copy
	return copy
