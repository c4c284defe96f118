-- Runs a recipe, for a map with rooms, links, doors, stairs and things.
local ffi = require("ffi")
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local Map = require(folder .. "map")
local Recipe = require(folder .. "recipe")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local values = require(folder .. "values")

local OPTIONS = { seed = true, width = true, height = true, set = true }
local USUAL_LENGTH = 256

-- A small level takes only microseconds, so its lists come through buffers that are made once.
local function list_reader(item_type, get, convert)
  local usual_items = calls.array(item_type, USUAL_LENGTH)
  local count = calls.array("size_t", 1)
  return function(handle)
    local items = usual_items
    local status = get(handle, items, USUAL_LENGTH, count)
    local length = tonumber(count[0])
    if status == C.DRUNKARD_ERROR_BUFFER_TOO_SMALL then
      items = calls.array(item_type, length)
      status = get(handle, items, length, count)
    end
    calls.succeed(status)
    return calls.convert(items, 0, length, convert)
  end
end

local read_rooms = list_reader("struct drunkard_room", C.drunkard_get_rooms, values.room)
local read_room_names = list_reader("struct drunkard_room_name", C.drunkard_get_room_names, values.room_name)
local read_links = list_reader("struct drunkard_link", C.drunkard_get_links, values.link)
local read_doors = list_reader("struct drunkard_door", C.drunkard_get_doors, values.door)
local read_things = list_reader("struct drunkard_thing", C.drunkard_get_things, values.thing)
local stairs = ffi.new("struct drunkard_stairs")

local function read_stairs(handle)
  local status = C.drunkard_get_stairs(handle, stairs)
  if status == C.DRUNKARD_ERROR_NO_STAIRS then
    return nil
  end
  calls.succeed(status)
  return values.stairs(stairs)
end

local function fill(level, handle, recipe, seed)
  -- A new handle has picked a seed of its own.
  level.seed = seed or C.drunkard_get_seed(handle)
  local status = C.drunkard_run(handle, recipe:_native(), level.seed, calls.mistake)
  if status ~= C.DRUNKARD_OK then
    calls.succeed_in_recipe(status, ("%sseed %.0f"):format(recipe.name and recipe.name .. ", " or "", level.seed))
  end
  level.rooms = read_rooms(handle)
  for _, entry in ipairs(read_room_names(handle)) do
    level.rooms[entry.room].name = entry.name
  end
  level.links = read_links(handle)
  level.doors = read_doors(handle)
  level.stairs = read_stairs(handle)
  level.things = read_things(handle)
end

return function(recipe, options)
  recipe = Recipe.resolve(recipe)
  options = check.options(options, OPTIONS)
  if recipe.is_world then
    calls.succeed(C.DRUNKARD_ERROR_NOT_A_LEVEL)
  end
  local seed = options.seed ~= nil and check.seed(options.seed)
  if options.set ~= nil then
    recipe = recipe:_with(options.set)
  end
  local level = Map.new(Map, options.width or recipe.width, options.height or recipe.height, recipe._legend)
  -- The handle goes at once, so a level holds no native memory until it is asked for a path.
  local handle = level:_new_handle()
  local succeeded, problem = pcall(fill, level, handle, recipe, seed)
  C.drunkard_destroy(handle)
  if not succeeded then
    error(problem, 0)
  end
  return level
end
