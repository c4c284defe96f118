-- Lua's values as a recipe's settings.
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local fail = require(folder .. "fail")

-- The library's own limit. It also stops a table that holds itself.
local DEEPEST = 40

local settings = {}

local Toml = {}

--- A value that is written in TOML, since Lua's own numbers cannot tell 1.0 from 1.
function settings.toml(text)
  return setmetatable({ text = check.c_string(text, "the TOML") }, Toml)
end

local function is_list(value, key_count)
  for place = 1, key_count do
    if value[place] == nil then
      return false
    end
  end
  return true
end

-- Numbers are keys in a table that follows a parameter, and numbers and flags in a table of odds.
local function name_of(key)
  if type(key) == "number" then
    return ("%.17g"):format(key)
  end
  return type(key) == "boolean" and tostring(key) or check.c_string(key, "a table's key")
end

local fill

-- `kept` collects all that the C array points to.
local function native_items(items, keys, kept, depth)
  if depth > DEEPEST then
    fail("a recipe's value may have tables at most %d deep", DEEPEST)
  end
  local array = calls.array("struct drunkard_value", #keys)
  for place, key in ipairs(keys) do
    local name = name_of(key)
    kept[#kept + 1] = name
    array[place - 1].key = name
    fill(array[place - 1], items[key], kept, depth)
  end
  kept[#kept + 1] = array
  return array
end

function fill(native, value, kept, depth)
  if type(value) == "boolean" then
    native.value_type = C.DRUNKARD_VALUE_TYPE_FLAG
    native.number = value and 1 or 0
  elseif type(value) == "number" then
    -- The library takes it as a real number if it has a fraction.
    native.value_type = C.DRUNKARD_VALUE_TYPE_WHOLE
    native.number = value
  elseif type(value) == "string" or getmetatable(value) == Toml then
    local is_toml = type(value) ~= "string"
    kept[#kept + 1] = is_toml and value.text or check.c_string(value, "a setting's text")
    native.value_type = is_toml and C.DRUNKARD_VALUE_TYPE_TOML or C.DRUNKARD_VALUE_TYPE_TEXT
    native.text = kept[#kept]
  elseif type(value) == "table" then
    local keys = check.sorted_keys(value)
    local is_a_list = is_list(value, #keys)
    if is_a_list then
      table.sort(keys)
    end
    native.value_type = is_a_list and C.DRUNKARD_VALUE_TYPE_LIST or C.DRUNKARD_VALUE_TYPE_RECORD
    native.items = native_items(value, keys, kept, depth + 1)
    native.count = #keys
  else
    check.refuse(value, "a recipe's value", "a number, boolean, string or table")
  end
end

--- A C array of the library's values, for some keys of a table.
function settings.native(values, keys)
  local kept = {}
  local array = native_items(values, keys, kept, 0)
  -- It is the last to be kept, and must not keep itself.
  kept[#kept] = nil
  return calls.holding(array, kept)
end

return settings
