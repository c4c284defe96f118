-- Things, notes, rooms and doors, from the library's plain values. New fields pass through with no change here.
local ffi = require("ffi")
local new_table = require("table.new")
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local Grid = require(folder .. "grid")
local blocked = require(folder .. "blocked")
local calls = require(folder .. "calls")
local owner = require(folder .. "owner")

local details = {}

local FLAG = C.DRUNKARD_VALUE_TYPE_FLAG
local TEXT = C.DRUNKARD_VALUE_TYPE_TEXT
local LIST = C.DRUNKARD_VALUE_TYPE_LIST
local RECORD = C.DRUNKARD_VALUE_TYPE_RECORD

-- The fields of rooms and doors that list places among the rooms, which count from 1 here.
local ROOM_PLACES = { "neighbours", "rooms" }

-- Roughly what the library keeps.
local BYTES_PER_THING = 500
local BYTES_PER_TILE = 0.4

local function to_lua(value)
  local value_type = value.value_type
  if value_type == RECORD or value_type == LIST then
    local count = value.count
    local items = value_type == LIST and new_table(count, 0) or new_table(0, count)
    for place = 1, count do
      local item = value.items[place - 1]
      items[value_type == LIST and place or ffi.string(item.key)] = to_lua(item)
    end
    return items
  elseif value_type == TEXT then
    return ffi.string(value.text)
  elseif value_type == FLAG then
    return value.number ~= 0
  end
  return value.number
end

local function count_places_from_1(records)
  for _, record in ipairs(records) do
    for _, field in ipairs(ROOM_PLACES) do
      local places = record[field] or {}
      for index, place in ipairs(places) do
        places[index] = place + 1
      end
    end
  end
  return records
end

-- Every run needs these, and a new pair each time would slow the quickest recipes.
local thing_count = calls.array("size_t", 1)
local made = calls.array("struct drunkard_details *", 1)

--- The library's copy of a handle's details, for the functions below. `owner.release` or the collector frees it.
function details.copy(handle, width, height)
  calls.succeed(C.drunkard_get_things(handle, nil, 0, thing_count))
  calls.succeed(C.drunkard_details_create(handle, made))
  local copy = { width = width, height = height }
  local bytes = BYTES_PER_THING * tonumber(thing_count[0]) + BYTES_PER_TILE * width * height
  owner.adopt(copy, made[0], C.drunkard_details_destroy, bytes)
  return copy
end

-- The values belong to the copy, which the collector must not free while they are being read.
local in_use = {} -- luacheck: ignore 241

local function read(copy, part)
  local list = calls.array("const struct drunkard_value *", 1)
  calls.succeed(C.drunkard_details_get(owner.pointer(copy, "level"), part, list))
  in_use[copy] = true
  local items = to_lua(list[0])
  in_use[copy] = nil
  return items
end

function details.things(copy)
  return read(copy, C.DRUNKARD_PART_THINGS)
end

function details.notes(copy)
  return read(copy, C.DRUNKARD_PART_NOTES)
end

--- The rooms, the doors and the room map, which the library works out together.
function details.floor_plan(copy)
  local map = Grid.new("unsigned", copy.width, copy.height, 0)
  calls.succeed(C.drunkard_details_room_map(owner.pointer(copy, "level"), map._data, copy.width * copy.height, nil))
  local rooms = count_places_from_1(read(copy, C.DRUNKARD_PART_ROOMS))
  for index, room in ipairs(rooms) do
    room.index = index
  end
  return { rooms = rooms, doors = count_places_from_1(read(copy, C.DRUNKARD_PART_DOORS)), room_map = map }
end

--- The things of a `struct drunkard_world_things`, which this frees, and the tiles that they block.
function details.take_world_things(found)
  -- The finaliser is for an error while they are converted.
  ffi.gc(found, C.drunkard_world_things_destroy)
  local list = calls.array("const struct drunkard_value *", 1)
  calls.succeed(C.drunkard_world_things_values(found, list))
  local things = to_lua(list[0])
  local blocked_tiles = blocked.read(C.drunkard_world_things_blocked_tiles, found)
  C.drunkard_world_things_destroy(ffi.gc(found, nil))
  return things, blocked_tiles
end

return details
