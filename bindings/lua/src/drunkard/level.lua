-- A map that a recipe made, with its rooms, links, doors, stairs and things.
local ffi = require("ffi")
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local Map = require(folder .. "map")
local Recipe = require(folder .. "recipe")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local class = require(folder .. "class")
local values = require(folder .. "values")

local Level = class("level", Map)

local OPTIONS = { seed = true, width = true, height = true, set = true }

local function list_reader(item_type, get, convert)
  return function(level)
    return calls.list(item_type, 32, convert, function(items, length, count)
      return get(level:_handle(), items, length, count)
    end)
  end
end

local read_rooms = list_reader("struct drunkard_room", C.drunkard_get_rooms, values.room)
local read_room_names = list_reader("struct drunkard_room_name", C.drunkard_get_room_names, values.room_name)
local Stairs = ffi.typeof("struct drunkard_stairs")

-- Each of these fields becomes Lua tables when it is first read, so a game pays only for those that it uses.
local readers = {
  links = list_reader("struct drunkard_link", C.drunkard_get_links, values.link),
  doors = list_reader("struct drunkard_door", C.drunkard_get_doors, values.door),
  things = list_reader("struct drunkard_thing", C.drunkard_get_things, values.thing),
}

function readers.rooms(level)
  local rooms = read_rooms(level)
  for _, entry in ipairs(read_room_names(level)) do
    rooms[entry.room].name = entry.name
  end
  return rooms
end

function readers.stairs(level)
  local stairs = Stairs()
  local status = C.drunkard_get_stairs(level:_handle(), stairs)
  if status == C.DRUNKARD_ERROR_NO_STAIRS then
    return nil
  end
  calls.succeed(status)
  return values.stairs(stairs)
end

function Level.__index(level, key)
  local read = readers[key]
  if not read or rawget(level, "_is_all_read") then
    return Level[key]
  end
  local value = read(level)
  level[key] = value
  return value
end

-- The lists are of the level as it was made, so they are read before its tiles change or its handle goes.
local function read_all(level)
  check.object(level, "level")
  if not level._is_all_read and not level._life.is_over then
    for key in pairs(readers) do
      level[key] = level[key]
    end
    level._is_all_read = true
  end
end

function Level:set(x, y, tile)
  read_all(self)
  Map.set(self, x, y, tile)
end

function Level:release()
  read_all(self)
  Map.release(self)
end

function Level.run(recipe, options)
  recipe = Recipe.resolve(recipe)
  options = check.options(options, OPTIONS)
  if recipe.is_world then
    calls.succeed(C.DRUNKARD_ERROR_NOT_A_LEVEL)
  end
  if options.set ~= nil then
    recipe = recipe:_with(options.set)
  end
  local level = Map.new(Level, options.width or recipe.width, options.height or recipe.height, recipe._legend)
  local handle = level:_handle()
  -- A new handle has picked a seed of its own.
  level.seed = options.seed == nil and C.drunkard_get_seed(handle) or check.seed(options.seed)
  local status = C.drunkard_run(handle, recipe:_native(), level.seed, calls.mistake)
  if status ~= C.DRUNKARD_OK then
    calls.succeed_in_recipe(status, ("%sseed %.0f"):format(recipe.name and recipe.name .. ", " or "", level.seed))
  end
  return level
end

return Level
