-- A map's paths and distances.
local ffi = require("ffi")
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local Grid = require(folder .. "grid")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local values = require(folder .. "values")

local paths = {}

local PATH_OPTIONS = { neighbours = true, costs = true, cut_corners = true, true_diagonals = true, quick = true }
local DISTANCE_OPTIONS = { neighbours = true, costs = true, cut_corners = true, true_diagonals = true, limit = true }
local FLAGS = { "cut_corners", "true_diagonals", "quick" }
local MOST_COST = 10000
local UNREACHED = 2 ^ 32 - 1

local Point = ffi.typeof("struct drunkard_point")

local function tile_at(position, name)
  local x, y = check.point(position, name)
  return Point(check.int(math.floor(x), name .. ".x"), check.int(math.floor(y), name .. ".y"))
end

local function neighbours_of(given)
  return given.neighbours == nil and C.DRUNKARD_NEIGHBOURS_FOUR or check.unsigned(given.neighbours, "neighbours")
end

local function native_options(map, given)
  local options = calls.options("path")
  options.neighbours = neighbours_of(given)
  for _, flag in ipairs(FLAGS) do
    if given[flag] ~= nil then
      options[flag] = check.boolean(given[flag], flag)
    end
  end
  if given.costs ~= nil then
    local tiles = check.sorted_keys(check.table(given.costs, "costs"))
    local costs = calls.array("struct drunkard_tile_cost", #tiles)
    for place, tile in ipairs(tiles) do
      costs[place - 1].tile = map:_tile_value(tile)
      costs[place - 1].cost = check.whole(given.costs[tile], "a cost", 0, MOST_COST)
    end
    calls.point_to(options, "costs", costs)
    options.cost_count = #tiles
  end
  return options
end

--- A cheapest path with both its ends, and its cost; or nil and a message.
function paths.path(map, from, to, given)
  check.object(map, "map")
  local start = tile_at(from, "from")
  local goal = tile_at(to, "to")
  local options = native_options(map, check.options(given, PATH_OPTIONS))
  local cost = calls.array("double", 1)
  options.exact_cost = cost
  local guess = 4 * (map._width + map._height)
  local points, length, status = calls.fill("struct drunkard_point", guess, function(path, room, count)
    return C.drunkard_cheapest_path(map:_handle(), start, goal, options, path, room, count, nil)
  end)
  if status == C.DRUNKARD_ERROR_NO_PATH then
    return nil, calls.message(status)
  end
  calls.succeed(status)
  return calls.convert(points, 0, length, values.point), cost[0]
end

--- A grid of the cost of reaching each tile from one point, or from the nearest of a list.
function paths.distances(map, from, given)
  check.object(map, "map")
  local is_one_point = check.table(from, "from").x ~= nil or type(from[1]) == "number"
  local list = is_one_point and { from } or check.list(from, "from")
  local sources = calls.array("struct drunkard_point", #list)
  for place = 1, #list do
    sources[place - 1] = tile_at(list[place], "from")
  end
  given = check.options(given, DISTANCE_OPTIONS)
  local area = map._width * map._height
  if given.costs ~= nil or given.limit ~= nil or given.cut_corners ~= nil or given.true_diagonals ~= nil then
    local limit = given.limit == nil and math.huge or check.number(given.limit, "limit")
    local options = native_options(map, given)
    local costs = Grid.new("double", map._width, map._height, math.huge)
    calls.succeed(C.drunkard_weighted_distance_map(map:_handle(), options, sources, #list, limit, costs._data, area))
    return costs
  end
  local steps = Grid.new("unsigned", map._width, map._height, UNREACHED)
  calls.succeed(C.drunkard_distance_map(map:_handle(), neighbours_of(given), sources, #list, steps._data, area))
  return steps
end

return paths
