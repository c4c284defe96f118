-- The C library's conventions for statuses, options and lists.
local ffi = require("ffi")
local new_table = require("table.new")
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local fail = require(folder .. "fail")

local calls = {}

-- Looking a constant up in the library costs as much as a call.
local OK = C.DRUNKARD_OK

function calls.message(status)
  return ffi.string(C.drunkard_status_message(status))
end

function calls.succeed(status)
  if status ~= OK then
    fail("%s", calls.message(status))
  end
end

--- For every call that takes a `struct drunkard_recipe_error`. Each Lua state has one thread, so one will do.
calls.mistake = ffi.new("struct drunkard_recipe_error")

--- As `succeed`, after a call that was given `calls.mistake`. `source` names the text, if anything does.
function calls.succeed_in_recipe(status, source)
  if status ~= OK then
    local message = ffi.string(calls.mistake.message)
    fail("%s%s", source and source .. ": " or "", message ~= "" and message or calls.message(status))
  end
end

--- A `struct drunkard_NAME_options`, with its defaults.
function calls.options(name)
  local options = ffi.new("struct drunkard_" .. name .. "_options")
  calls.succeed(C["drunkard_" .. name .. "_options_init"](options, ffi.sizeof(options)))
  return options
end

-- The collector does not follow pointers in C data, so what each points to is held here for as long as it lives.
local pointed_to = setmetatable({}, { __mode = "k" })

--- Sets the one pointer in some options.
function calls.point_to(options, field, array)
  pointed_to[options] = array
  options[field] = array
end

-- Parsing a type's name costs more than most calls do.
local array_types = setmetatable({}, {
  __index = function(types, item_type)
    types[item_type] = ffi.typeof(item_type .. "[?]")
    return types[item_type]
  end,
})

--- Zeroed items, which the collector counts and frees.
function calls.array(item_type, length)
  local made, array = pcall(array_types[item_type], length)
  if not made then
    fail("out of memory: LuaJIT cannot hold %.0f items of %d bytes", length, ffi.sizeof(item_type))
  end
  return array
end

--- Keeps whatever a C array points to for as long as the array lasts. Returns the array.
function calls.holding(array, targets)
  pointed_to[array] = targets
  return array
end

--- Calls `fill(items, length, count)` with room for `guess` items, and again if there are more. Returns the items,
-- their number and the status.
function calls.fill(item_type, guess, fill)
  local count = calls.array("size_t", 1)
  local items = calls.array(item_type, guess)
  local status = fill(items, guess, count)
  if status == C.DRUNKARD_ERROR_BUFFER_TOO_SMALL then
    local length = tonumber(count[0])
    items = calls.array(item_type, length)
    status = fill(items, length, count)
  end
  return items, tonumber(count[0]), status
end

--- A Lua list of `convert(item)`, for `count` items from `first`.
function calls.convert(items, first, count, convert)
  local list = new_table(count, 0)
  for place = 1, count do
    list[place] = convert(items[first + place - 1])
  end
  return list
end

--- A Lua list of `convert(item)`, for each item that `fill` gives.
function calls.list(item_type, guess, convert, fill)
  local items, count, status = calls.fill(item_type, guess, fill)
  calls.succeed(status)
  return calls.convert(items, 0, count, convert)
end

--- The static names that `name_at` gives, from 0 until NULL.
function calls.names(name_at)
  local names = {}
  while name_at(#names) ~= nil do
    names[#names + 1] = ffi.string(name_at(#names))
  end
  return names
end

return calls
