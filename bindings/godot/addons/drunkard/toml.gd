@tool
extends RefCounted
## Writes TOML, and cuts it into tokens. It uses no RegEx, which slim export templates leave out.

const SPACES = " \t\r\n\ufeff"
const MARKS = "=,[]{}"
const WORD_ENDS = SPACES + MARKS + "#\"'"


## It is all on one line.
static func of(value: Variant) -> String:
	if value is String or value is StringName:
		return '"%s"' % str(value).json_escape()
	if value is Dictionary:
		var entries := PackedStringArray()
		for key: Variant in value:
			entries.append(of(key) + "=" + of(value[key]))
		return "{%s}" % ",".join(entries)
	if value is Array:
		return "[%s]" % ",".join(value.map(of))
	# Numbers, flags and packed arrays of numbers print as TOML has them.
	return str(value)


## Each mark, bare word and string has its [code]start[/code] and [code]end[/code], its
## [code]text[/code] with no quotes, and whether it [code]is_string[/code]. Comments are left out.
static func tokens_of(toml: String) -> Array[Dictionary]:
	var tokens: Array[Dictionary] = []
	var start := 0
	while start < toml.length():
		var first := toml[start]
		var end := start + 1
		if first == "#":
			end = toml.find("\n", start) if toml.find("\n", start) >= 0 else toml.length()
		elif first in "\"'":
			var quotes := first.repeat(3 if toml.substr(start, 3) == first.repeat(3) else 1)
			end = _end_of_string(toml, start + quotes.length(), quotes)
			var text := toml.substr(start, end - start).trim_prefix(quotes).trim_suffix(quotes)
			tokens.append({start = start, end = end, text = text, is_string = true})
		elif first not in SPACES:
			while first not in MARKS and end < toml.length() and toml[end] not in WORD_ENDS:
				end += 1
			var text := toml.substr(start, end - start)
			tokens.append({start = start, end = end, text = text, is_string = false})
		start = end
	return tokens


## Whether the tokens from this place on are these marks and bare words.
static func reads(tokens: Array[Dictionary], place: int, words: Array) -> bool:
	if place < 0 or place + words.size() > tokens.size():
		return false
	for index in words.size():
		if tokens[place + index].is_string or tokens[place + index].text != words[index]:
			return false
	return true


static func _end_of_string(toml: String, place: int, quotes: String) -> int:
	while place < toml.length() and toml.substr(place, quotes.length()) != quotes:
		place += 2 if toml[place] == "\\" and quotes[0] == '"' else 1
	var end := mini(place + quotes.length(), toml.length())
	# The text of a long string may itself end with quotes.
	while quotes.length() > 1 and end < toml.length() and toml[end] == quotes[0]:
		end += 1
	return end
