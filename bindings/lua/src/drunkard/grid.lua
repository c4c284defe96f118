-- A number for each tile. `data` is the FFI array of them, row by row from 0.
local new_table = require("table.new")
local folder = (...):match("^.*%.")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local class = require(folder .. "class")

local floor = math.floor

local Grid = class("grid")

-- Enough for a level, whose table would otherwise be rebuilt as it grew.
local MOST_FIELDS = 20

--- `blank` is the number, if any, that stands for nothing.
function Grid.new(item_type, width, height, blank)
  local grid = new_table(0, MOST_FIELDS)
  grid.width = width
  grid.height = height
  grid.data = calls.array(item_type, width * height)
  -- The private copies are what C is given, so that no assignment to a field can make it overrun the array.
  grid._width = width
  grid._height = height
  grid._data = grid.data
  grid._blank = blank
  return setmetatable(grid, Grid)
end

--- The number of the tile that holds (x, y); nil off the grid, or where there is none.
function Grid:get(x, y)
  check.object(self, "grid")
  check.number(x, "x")
  check.number(y, "y")
  if x >= 0 and y >= 0 and x < self._width and y < self._height then
    local value = self._data[floor(y) * self._width + floor(x)]
    if value ~= self._blank then
      return value
    end
  end
  return nil
end

--- A copy in plain tables, with tile (x, y) at [y + 1][x + 1], and false where `get` gives nil.
function Grid:rows()
  check.object(self, "grid")
  local rows = {}
  for y = 0, self._height - 1 do
    local row = {}
    for x = 0, self._width - 1 do
      local value = self._data[y * self._width + x]
      row[x + 1] = value ~= self._blank and value
    end
    rows[y + 1] = row
  end
  return rows
end

return Grid
