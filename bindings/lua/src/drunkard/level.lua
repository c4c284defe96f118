-- A map that a recipe made, with its rooms, links, doors, stairs, things and notes.
local ffi = require("ffi")
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local Map = require(folder .. "map")
local Recipe = require(folder .. "recipe")
local blocked = require(folder .. "blocked")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local class = require(folder .. "class")
local details = require(folder .. "details")
local owner = require(folder .. "owner")
local values = require(folder .. "values")

local Level = class("level", Map)

local OPTIONS = { seed = true, width = true, height = true, set = true }

local count = calls.array("size_t", 1)
local EMPTY = { length = 0 }

-- A copy of one of the handle's lists, as C structs.
local function native_list(handle, item_type, get)
  calls.succeed(get(handle, nil, 0, count))
  local length = tonumber(count[0])
  if length == 0 then
    return EMPTY
  end
  local items = calls.array(item_type, length)
  calls.succeed(get(handle, items, length, nil))
  return { items = items, length = length }
end

local function as_tables(list, convert)
  return calls.convert(list.items, 0, list.length, convert)
end

-- Making these tables can take a third as long as a small level does, so each list waits until it is first read.
local readers = {}

function readers.rooms(level)
  local rooms = as_tables(level._rooms, values.room)
  for _, entry in ipairs(level._room_names) do
    rooms[entry.room].name = entry.name
  end
  return rooms
end

function readers.links(level)
  return as_tables(level._links, values.link)
end

function readers.doors(level)
  return as_tables(level._doors, values.door)
end

function readers._things(level)
  return details.things(level._details)
end

function readers._notes(level)
  return details.notes(level._details)
end

function readers.things(level)
  return level._things
end

function readers.notes(level)
  return level._notes
end

-- Reads the things and the notes first, since they must outlast the library's copy.
local function release_details(level)
  local _ = level._things
  _ = level._notes
  owner.release(level._details)
end

function readers._floor_plan(level)
  local plan = details.floor_plan(level._details)
  -- Working out rooms makes the library's copy much larger, so it does not wait for the collector.
  release_details(level)
  return plan
end

function readers.all_rooms(level)
  return level._floor_plan.rooms
end

function readers.all_doors(level)
  return level._floor_plan.doors
end

function readers.room_map(level)
  return level._floor_plan.room_map
end

function Level.__index(level, key)
  local read = readers[key]
  if not read then
    return Level[key]
  end
  local list = read(level)
  level[key] = list
  return list
end

--- The room that holds (x, y); nil for a wall, a corridor or a doorway, and off the map.
function Level:room_at(x, y)
  check.object(self, "level")
  return self.all_rooms[self.room_map:get(x, y)]
end

--- The points of one of `all_rooms`, row by row.
function Level:room_tiles(room)
  check.object(self, "level")
  if self.all_rooms[check.table(room, "the room").index] ~= room then
    check.refuse(room, "the room", "one of this level's all_rooms")
  end
  local room_map = self.room_map
  local tiles = {}
  local extent = room.extent
  for y = extent.y, extent.y + extent.height - 1 do
    for x = extent.x, extent.x + extent.width - 1 do
      if room_map:get(x, y) == room.index then
        tiles[#tiles + 1] = { x = x, y = y }
      end
    end
  end
  return tiles
end

function Level:release()
  check.object(self, "level")
  release_details(self)
  Map.release(self)
end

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
  level._rooms = native_list(handle, "struct drunkard_room", C.drunkard_get_rooms)
  level._links = native_list(handle, "struct drunkard_link", C.drunkard_get_links)
  level._doors = native_list(handle, "struct drunkard_door", C.drunkard_get_doors)
  level._blocked = blocked.read(C.drunkard_get_blocked_tiles, handle)
  level.stairs = read_stairs(handle)
  -- The names point into the handle, and so cannot wait.
  local names = native_list(handle, "struct drunkard_room_name", C.drunkard_get_room_names)
  level._room_names = as_tables(names, values.room_name)
  level._details = details.copy(handle, level._width, level._height)
end

function Level.run(recipe, options)
  recipe = Recipe.resolve(recipe)
  options = check.options(options, OPTIONS)
  if recipe.is_world then
    calls.succeed(C.DRUNKARD_ERROR_NOT_A_LEVEL)
  end
  local seed = options.seed ~= nil and check.seed(options.seed)
  if options.set ~= nil then
    recipe = recipe:_with(options.set)
  end
  local level = Map.new(Level, options.width or recipe.width, options.height or recipe.height, recipe._legend)
  -- The handle goes at once, since it is large and most levels are never asked for a path.
  local handle = level:_new_handle(level._data)
  local succeeded, problem = pcall(fill, level, handle, recipe, seed)
  C.drunkard_destroy(handle)
  if not succeeded then
    error(problem, 0)
  end
  return level
end

return Level
