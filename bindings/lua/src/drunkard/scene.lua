-- A map's autotiles and collision shapes.
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local Grid = require(folder .. "grid")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local values = require(folder .. "values")

local scene = {}

local SETS = {
  edge16 = C.DRUNKARD_AUTOTILE_EDGE16,
  blob47 = C.DRUNKARD_AUTOTILE_BLOB47,
  dual = C.DRUNKARD_AUTOTILE_DUAL,
}
local BEYOND = {
  solid = C.DRUNKARD_BEYOND_SOLID,
  open = C.DRUNKARD_BEYOND_OPEN,
  nearest = C.DRUNKARD_BEYOND_NEAREST,
  margin = C.DRUNKARD_BEYOND_MARGIN,
}
scene.BEYOND = BEYOND
local OPTIONS = { solid = true, beyond = true }
local NOT_SOLID = 255

local function native_options(map, given)
  check.object(map, "map")
  given = check.options(given, OPTIONS)
  local options = calls.options("scene")
  options.threshold = map._threshold
  if given.beyond ~= nil then
    options.beyond = check.choice(given.beyond, "beyond", BEYOND)
  end
  if given.solid ~= nil then
    local count = #check.list(given.solid, "solid")
    local solid = calls.array("unsigned", count)
    for place = 1, count do
      solid[place - 1] = map:_tile_value(given.solid[place])
    end
    calls.point_to(options, "solid", solid)
    options.solid_count = count
  end
  return options
end

-- Enough for nearly any level, since a list that does not fit is worked out twice.
local function guess_shapes(map)
  return math.floor(map._width * map._height / 8) + 16
end

function scene.autotile(map, set_name, given)
  local options = native_options(map, given)
  local set = check.choice(set_name, "the set", SETS)
  local growth = (set == SETS.dual and 1 or 0) - (options.beyond == BEYOND.margin and 2 or 0)
  local width = math.max(map._width + growth, 0)
  local height = math.max(map._height + growth, 0)
  local indices = Grid.new("uint8_t", width, height, NOT_SOLID)
  calls.succeed(
    C.drunkard_autotile_indices(map._data, map._width, map._height, options, set, indices._data, width * height, nil))
  return indices
end

--- Each index's mask. The indices count from 0, so this table does.
function scene.autotile_masks(set_name)
  local set = check.choice(set_name, "the set", SETS)
  local list = calls.list("uint8_t", 47, tonumber, function(masks, length, count)
    return C.drunkard_autotile_masks(set, masks, length, count)
  end)
  local masks = {}
  for place, mask in ipairs(list) do
    masks[place - 1] = mask
  end
  return masks
end

function scene.wall_rects(map, given)
  local options = native_options(map, given)
  return calls.list("struct drunkard_rect", guess_shapes(map), values.rect, function(rects, length, count)
    return C.drunkard_wall_rects(map:_walked_data(), map._width, map._height, options, rects, length, count)
  end)
end

local function native_outlines(map, options)
  local counts = calls.array("size_t", 2)
  local function list(outline_room, point_room)
    local outlines = calls.array("struct drunkard_outline", outline_room)
    local points = calls.array("struct drunkard_point", point_room)
    local status = C.drunkard_wall_outlines(map:_walked_data(), map._width, map._height, options,
      outlines, outline_room, counts, points, point_room, counts + 1)
    return status, outlines, points
  end
  local status, outlines, points = list(guess_shapes(map), 4 * guess_shapes(map))
  if status == C.DRUNKARD_ERROR_BUFFER_TOO_SMALL then
    status, outlines, points = list(tonumber(counts[0]), tonumber(counts[1]))
  end
  calls.succeed(status)
  return outlines, tonumber(counts[0]), points
end

-- As x1, y1, x2, y2 and so on, which is how LÖVE takes polygons and chains.
local function corners(outline, points)
  local flat = {}
  for place = 1, outline.count do
    local point = points[outline.first + place - 1]
    flat[2 * place - 1] = point.x
    flat[2 * place] = point.y
  end
  return flat
end

function scene.wall_outlines(map, given)
  local outlines, count, points = native_outlines(map, native_options(map, given))
  local shapes = {}
  for index = 0, count - 1 do
    local flat = corners(outlines[index], points)
    if outlines[index].is_hole then
      table.insert(shapes[#shapes].holes, flat)
    else
      table.insert(shapes, { outline = flat, holes = {} })
    end
  end
  return shapes
end

return scene
