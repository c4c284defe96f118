-- Writes a Lua value as TOML, on one line.
local folder = (...):match("^.*%.")
local check = require(folder .. "check")
local fail = require(folder .. "fail")

-- The library's own limit. It also stops a table that holds itself.
local DEEPEST = 40

local toml = {}

local Verbatim = {}

--- A value that is already TOML. Lua's own cannot tell 1.0 from 1, nor an empty table from an empty list.
function toml.verbatim(text)
  return setmetatable({ text = check.c_string(text, "the TOML") }, Verbatim)
end

local function quoted(text)
  local escaped = text:gsub('[%c"\\]', function(character) return ("\\u%04x"):format(character:byte()) end)
  return '"' .. escaped .. '"'
end

local function number(value)
  local is_whole = value % 1 == 0 and math.abs(value) < 2 ^ 63
  return (is_whole and "%.0f" or "%.17g"):format(value)
end

local function is_list(value, key_count)
  for place = 1, key_count do
    if value[place] == nil then
      return false
    end
  end
  return true
end

local write

local function inline_table(value, depth)
  if depth > DEEPEST then
    fail("a recipe's value may have tables at most %d deep", DEEPEST)
  end
  local keys = check.sorted_keys(value)
  local parts = {}
  if is_list(value, #keys) then
    for place, item in ipairs(value) do
      parts[place] = write(item, depth + 1)
    end
    return "[" .. table.concat(parts, ", ") .. "]"
  end
  for place, key in ipairs(keys) do
    -- Numbers are keys in a table that follows a parameter.
    local name = type(key) == "number" and number(key) or check.string(key, "a table's key")
    parts[place] = quoted(name) .. " = " .. write(value[key], depth + 1)
  end
  return "{" .. table.concat(parts, ", ") .. "}"
end

function write(value, depth)
  if type(value) == "boolean" then
    return tostring(value)
  elseif type(value) == "number" then
    return number(value)
  elseif type(value) == "string" then
    return quoted(value)
  elseif getmetatable(value) == Verbatim then
    return value.text
  elseif type(value) == "table" then
    return inline_table(value, depth)
  end
  check.refuse(value, "a recipe's value", "a number, boolean, string or table")
end

function toml.write(value)
  return write(value, 1)
end

return toml
