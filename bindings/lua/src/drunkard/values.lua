-- The library's structs as plain tables. Places in lists count from 1 here.
local ffi = require("ffi")
local bit = require("bit")
local folder = (...):match("^.*%.")
local C = require(folder .. "library")

local values = {}

local NO_ROOM = 2 ^ 32 - 1

local function utf8_character(code)
  if code < 0x80 then
    return string.char(code)
  end
  local tail = ""
  -- Each further byte takes six bits of the code, and leaves the first byte one bit fewer.
  local lead_limit = 0x40
  repeat
    tail = string.char(0x80 + code % 0x40) .. tail
    code = bit.rshift(code, 6)
    lead_limit = lead_limit / 2
  until code < lead_limit
  return string.char(0x100 - 2 * lead_limit + code) .. tail
end

local function channel(colour, shift)
  return bit.band(bit.rshift(colour, shift), 0xff) / 0xff
end

function values.point(point)
  return { x = point.x, y = point.y }
end

function values.rect(rect)
  return { x = rect.x, y = rect.y, width = rect.width, height = rect.height }
end

function values.room(room)
  local bounds = room.bounds
  return {
    x = bounds.x,
    y = bounds.y,
    width = bounds.width,
    height = bounds.height,
    shape = room.shape == C.DRUNKARD_ROOM_SHAPE_DISC and "disc" or "rectangle",
    is_minor = room.is_minor,
  }
end

function values.room_name(entry)
  return { room = entry.room + 1, name = ffi.string(entry.name) }
end

function values.link(link)
  return { from = link.from + 1, to = link.to + 1 }
end

function values.door(door)
  local other_room = door.other_room ~= NO_ROOM and door.other_room + 1 or nil
  return { x = door.at.x, y = door.at.y, room = door.room + 1, other_room = other_room }
end

function values.stairs(stairs)
  return { up = values.point(stairs.up), down = values.point(stairs.down), distance = stairs.distance }
end

function values.tile_kind(kind)
  return {
    name = ffi.string(kind.name),
    value = kind.value,
    symbol = utf8_character(kind.symbol),
    colour = { channel(kind.colour, 16), channel(kind.colour, 8), channel(kind.colour, 0) },
    walkable = kind.walkable,
  }
end

--- What maps need to know of a list of tile kinds: each by its name and by its value, and the lowest that is walkable.
function values.legend(kinds)
  local legend = { by_name = {}, by_value = {}, threshold = 2 ^ 32 - 1 }
  for _, kind in ipairs(kinds) do
    legend.by_name[kind.name] = kind
    legend.by_value[kind.value] = kind
    if kind.walkable then
      legend.threshold = math.min(legend.threshold, kind.value)
    end
  end
  return legend
end

return values
