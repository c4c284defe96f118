@tool
extends RefCounted
## Finds the names in a skin that look like slips.
##
## One skin may serve many recipes, so a name that this recipe lacks is fine if the library has it.

const Design = preload("../design.gd")
const Sprites = preload("../drawing/sprites.gd")
const Toml = preload("../toml.gd")

const EVERY_USUAL_TILE = 'tileset = "extended"\nstage = [{ use = "tidy" }]'
## The string after one of these names a stage or a table, and no kind.
const NAMING_KEYS = ["name", "use", "table", "recipe"]
## The share of their pairs of letters that two names must have in common, for a hint.
const LEAST_SIMILARITY = 0.4

static var _usual_tiles := []
static var _usual_kinds := []


static func warnings_for(skin: DrunkardSkin, design: Design) -> PackedStringArray:
	var warnings := PackedStringArray()
	if skin.paints and (skin.file or not skin.tile_set):
		warnings.append("the skin's paints are used only with a tile set, and with no file")
	var tiles := design.values.keys().map(str)
	var named := skin.also_solid + skin.not_solid
	for paint in skin.paints:
		named.append_array(paint.tiles if paint else PackedStringArray())
	for tile in named:
		if tile not in tiles and tile not in _get_usual_tiles():
			warnings.append(_doubt(tile, "tile of the recipe", tiles))
	var kinds := []
	for kind: String in skin.things:
		if kind in tiles or kind == "key" or kind in Sprites.INDEX.data.things:
			continue
		kinds = kinds if kinds else tiles + _kinds_in(design.source)
		if not (kind in kinds or kind in _get_usual_tiles() or kind in _get_usual_kinds()):
			warnings.append(_doubt(kind, "kind of thing or tile of the recipe", kinds))
	return warnings


static func _doubt(slip: String, what: String, known: Array) -> String:
	var hint := ""
	var best := LEAST_SIMILARITY
	for word: String in known:
		if word.similarity(slip) > best:
			best = word.similarity(slip)
			hint = '; did you mean "%s"?' % word
	return 'the skin\'s "%s" is no %s%s' % [slip, what, hint]


## All that could be a kind. A recipe gives one as a string, or as a key that has odds.
static func _kinds_in(text: String) -> Array:
	var kinds := []
	var tokens := Toml.tokens_of(text)
	for place in tokens.size():
		var is_named := func(key: String) -> bool: return Toml.reads(tokens, place - 2, [key, "="])
		if _has_odds(tokens, place) or (tokens[place].is_string and not NAMING_KEYS.any(is_named)):
			kinds.append(tokens[place].text)
	return kinds


static func _has_odds(tokens: Array[Dictionary], place: int) -> bool:
	if not Toml.reads(tokens, place + 1, ["="]) or place + 2 >= tokens.size():
		return false
	return tokens[place + 2].text.is_valid_float() or Toml.reads(tokens, place + 2, ["{", "by"])


static func _get_usual_tiles() -> Array:
	if _usual_tiles.is_empty():
		_usual_tiles = Design.new(DrunkardNative.parse(EVERY_USUAL_TILE), {}).values.keys().map(str)
		for recipe: String in DrunkardNative.built_in_levels() + DrunkardNative.built_in_worlds():
			var design := Design.new(DrunkardNative.built_in(recipe), {})
			_usual_tiles.append_array(design.values.keys().map(str))
	return _usual_tiles


static func _get_usual_kinds() -> Array:
	if _usual_kinds.is_empty():
		for recipe: String in DrunkardNative.built_in_levels() + DrunkardNative.built_in_worlds():
			_usual_kinds.append_array(_kinds_in(DrunkardNative.built_in(recipe).describe().text))
	return _usual_kinds
