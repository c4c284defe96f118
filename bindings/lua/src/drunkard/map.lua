-- A grid of tiles, with what they mean. Levels, parts of worlds and carvers are all maps.
local ffi = require("ffi")
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local Grid = require(folder .. "grid")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local class = require(folder .. "class")
local fail = require(folder .. "fail")
local owner = require(folder .. "owner")
local paths = require(folder .. "paths")
local scene = require(folder .. "scene")

local Map = class("map", Grid)

local MOST_TILES = 2 ^ 30
local NO_LEGEND = { by_name = {}, by_value = {}, threshold = 1 }
-- Roughly what a handle holds: its generator's state, and its lists and bits.
local HANDLE_BYTES = 20000
local HANDLE_BYTES_PER_TILE = 8

--- An object of `Map` or of a class that extends it, with every tile 0.
function Map.new(map_class, width, height, legend)
  check.whole(width, "width", 1, MOST_TILES)
  check.whole(height, "height", 1, MOST_TILES)
  if width * height > MOST_TILES then
    calls.succeed(C.DRUNKARD_ERROR_MAP_SIZE)
  end
  local map = Grid.new("unsigned", width, height)
  map._legend = legend or NO_LEGEND
  map._threshold = map._legend.threshold
  map.tile_kinds = map._legend.by_name
  return setmetatable(map, map_class)
end

local FROM_ROWS_OPTIONS = { threshold = true }

--- A map of the game's own tiles, from a list of rows.
function Map.from_rows(rows, options)
  options = check.options(options, FROM_ROWS_OPTIONS)
  local width = #check.list(check.list(rows, "rows")[1], "a row")
  local map = Map.new(Map, width, #rows)
  if options.threshold ~= nil then
    map._threshold = check.unsigned(options.threshold, "threshold")
  end
  for y = 1, #rows do
    if #check.list(rows[y], "a row") ~= width then
      fail("row %d has %d tiles, but the first has %d", y, #rows[y], width)
    end
    for x = 1, width do
      map._data[(y - 1) * width + x - 1] = check.unsigned(rows[y][x], "a tile")
    end
  end
  return map
end

--- A native handle over some tiles of the map's size, for the caller to destroy.
function Map:_new_handle(data)
  local handle = C.drunkard_create(data, self._width, self._height)
  if handle == nil then
    calls.succeed(C.DRUNKARD_ERROR_OUT_OF_MEMORY)
  end
  return handle
end

--- The map's own handle, over the tiles that paths use. It is made on first use, since most maps never need one.
function Map:_handle()
  local data = self:_walked_data()
  if not self._life then
    local handle = self:_new_handle(data)
    local bytes = HANDLE_BYTES + HANDLE_BYTES_PER_TILE * self._width * self._height
    owner.adopt(self, handle, C.drunkard_destroy, bytes, data)
    C.drunkard_set_open_threshold(handle, self._threshold)
  end
  return owner.pointer(self, "map")
end

--- A copy of the map as it is now, with wall in place of the furniture that blocks the way.
function Map:walking_tiles()
  check.object(self, "map")
  local walking = Map.new(Map, self._width, self._height, self._legend)
  walking._threshold = self._threshold
  self:_fill_walking_tiles(walking._data)
  return walking
end

function Map:_fill_walking_tiles(data)
  ffi.copy(data, self._data, ffi.sizeof(data))
  local wall = self._blocked and self._legend.by_name.wall.value
  for place in pairs(self._blocked or {}) do
    data[place] = wall
  end
end

--- The tiles that paths and collision shapes use. With furniture they are a copy, which this brings up to date.
function Map:_walked_data()
  if not self._blocked then
    return self._data
  end
  self._walked = self._walked or calls.array("unsigned", self._width * self._height)
  self:_fill_walking_tiles(self._walked)
  return self._walked
end

--- The value of a tile that is given by its name or its value.
function Map:_tile_value(tile)
  if type(tile) ~= "string" then
    return check.unsigned(tile, "a tile")
  elseif self._legend == NO_LEGEND then
    check.refuse(tile, "a tile of a map with no recipe", "a number")
  end
  return check.choice(tile, "a tile", self._legend.by_name).value
end

function Map:set(x, y, tile)
  check.object(self, "map")
  local column = check.whole(math.floor(check.number(x, "x")), "x", 0, self._width - 1)
  local row = check.whole(math.floor(check.number(y, "y")), "y", 0, self._height - 1)
  self._data[row * self._width + column] = self:_tile_value(tile)
end

--- The entry of `tile_kinds` for the tile that holds (x, y), or nil.
function Map:kind_at(x, y)
  check.object(self, "map")
  return self._legend.by_value[self:get(x, y)]
end

function Map:is_walkable(x, y)
  check.object(self, "map")
  local tile = self:get(x, y)
  if tile == nil or tile < self._threshold then
    return false
  end
  return not (self._blocked and self._blocked[math.floor(y) * self._width + math.floor(x)])
end

--- Frees the native memory now, which the collector would otherwise do.
function Map:release()
  check.object(self, "map")
  owner.release(self)
end

function Map:__tostring()
  local lines = {}
  for y, row in ipairs(self:rows()) do
    for x, tile in ipairs(row) do
      local kind = self._legend.by_value[tile]
      row[x] = kind and kind.symbol or (tile >= self._threshold and "." or "#")
    end
    lines[y] = table.concat(row)
  end
  return table.concat(lines, "\n")
end

Map.autotile = scene.autotile
Map.wall_rects = scene.wall_rects
Map.wall_outlines = scene.wall_outlines
Map.path = paths.path
Map.distances = paths.distances

return Map
