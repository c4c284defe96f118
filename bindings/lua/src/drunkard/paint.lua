-- Paints a map with a skin, and gives the layers as tables of grids.
local ffi = require("ffi")
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local Grid = require(folder .. "grid")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local scene = require(folder .. "scene")
local values = require(folder .. "values")

local OPTIONS = { seed = true, changed = true, origin = true, beyond = true }
local NO_PICTURE = -1

-- For each legend, its kinds as the library takes them.
local native_kinds = setmetatable({}, { __mode = "k" })

local function kinds_of(legend)
  if not native_kinds[legend] then
    local names = check.sorted_keys(legend.by_name)
    local items = calls.array("struct drunkard_tile_kind", #names)
    for place, name in ipairs(names) do
      local item = items[place - 1]
      item.name = name
      item.value = legend.by_name[name].value
      item.walkable = legend.by_name[name].walkable
    end
    native_kinds[legend] = { items = items, names = names }
  end
  return native_kinds[legend]
end

local function native_rect(given, name)
  local rects = calls.array("struct drunkard_rect", 1)
  rects[0].x = check.int(check.table(given, name).x, name .. ".x")
  rects[0].y = check.int(given.y, name .. ".y")
  rects[0].width = check.unsigned(given.width, name .. ".width")
  rects[0].height = check.unsigned(given.height, name .. ".height")
  return rects
end

local function native_options(map, given)
  given = check.options(given, OPTIONS)
  local options = calls.options("paint")
  local kinds = kinds_of(map._legend)
  -- With no kinds, the library takes the standard tiles.
  if #kinds.names > 0 then
    options.kinds = kinds.items
    options.kind_count = #kinds.names
  end
  if given.seed ~= nil then
    options.seed = check.seed(given.seed)
  end
  if given.beyond ~= nil then
    options.beyond = check.choice(given.beyond, "beyond", scene.BEYOND)
  end
  if given.origin ~= nil then
    local x, y = check.point(given.origin, "origin")
    options.origin.x = check.world_coordinate(x, "origin.x")
    options.origin.y = check.world_coordinate(y, "origin.y")
  end
  if given.changed ~= nil then
    calls.point_to(options, "changed", native_rect(given.changed, "changed"))
  end
  return options
end

local function copied(items, item_type, cells, blank)
  local grid = Grid.new(item_type, cells.width, cells.height, blank)
  ffi.copy(grid._data, items, ffi.sizeof(grid._data))
  return grid
end

local function nudges_of(native, cells)
  local x = Grid.new("int16_t", cells.width, cells.height)
  local y = Grid.new("int16_t", cells.width, cells.height)
  local opacity = Grid.new("uint8_t", cells.width, cells.height)
  for cell = 0, cells.width * cells.height - 1 do
    x._data[cell] = native[cell].x
    y._data[cell] = native[cell].y
    opacity._data[cell] = native[cell].opacity
  end
  return { x = x, y = y, opacity = opacity }
end

local function layer_of(native)
  local cells = values.rect(native.cells)
  return {
    name = ffi.string(native.name),
    index_in_skin = native.index_in_skin + 1,
    height_in_stack = native.height_in_stack,
    cells = cells,
    pictures = copied(native.pictures, "int", cells, NO_PICTURE),
    flips = copied(native.flips, "uint8_t", cells),
    nudges = native.nudges ~= nil and nudges_of(native.nudges, cells) or nil,
    offset = values.point(native.offset),
    opacity = native.opacity,
    on_corners = native.on_corners,
    has_near_misses = native.has_near_misses,
  }
end

return function(skin, map, given)
  local options = native_options(map, given)
  local made = calls.array("struct drunkard_painting *", 1)
  calls.succeed(C.drunkard_paint(skin:_native(), map._data, map._width, map._height, options, made))
  -- The finaliser is for an error while the layers are copied.
  local painting = ffi.gc(made[0], C.drunkard_painting_destroy)
  local count = calls.array("size_t", 1)
  local first = C.drunkard_painting_layers(painting, count)
  local layers = calls.convert(first, 0, tonumber(count[0]), layer_of)
  C.drunkard_painting_destroy(ffi.gc(painting, nil))
  return layers
end
