-- Furniture, and all that must go round it. Its arguments are a furnished level's recipe, and a furnished world's.
local drunkard = require("drunkard")

local function covers(rect, x, y)
  return x >= rect.x and y >= rect.y and x < rect.x + rect.width and y < rect.y + rect.height
end

local function is_in_any(rects, x, y)
  for _, rect in ipairs(rects) do
    if covers(rect, x, y) then
      return true
    end
  end
  return false
end

local function blocking(things)
  local pieces = {}
  for _, thing in ipairs(things) do
    if thing.blocks then
      table.insert(pieces, thing)
    end
  end
  assert(#pieces > 0)
  return pieces
end

local function each_tile(map, visit)
  for y = 0, map.height - 1 do
    for x = 0, map.width - 1 do
      visit(x, y)
    end
  end
end

local function check_tiles(map)
  local pieces = blocking(map.things)
  local walking = map:walking_tiles()
  local rects = map:wall_rects()
  local pictures = map:autotile("blob47")
  each_tile(map, function(x, y)
    local is_blocked = is_in_any(pieces, x + (map.x or 0), y + (map.y or 0))
    local is_wall = not map:kind_at(x, y).walkable
    assert(walking:get(x, y) == (is_blocked and map.tile_kinds.wall.value or map:get(x, y)))
    assert(map:is_walkable(x + 0.5, y + 0.5) == not (is_blocked or is_wall))
    assert(is_in_any(rects, x, y) == (is_blocked or is_wall))
    assert((pictures:get(x, y) ~= nil) == is_wall)
  end)
end

local level = drunkard.run(drunkard.load_recipe(arg[1]), { seed = 7 })
local up = level.stairs.up
local first, last = level.things[1], level.things[#level.things]
assert(first.width * first.height == 8 and type(first.facing) == "string" and first.blocks == true)
assert(last.kind == "rat" and not (last.width or last.facing or last.blocks))
check_tiles(level)
assert(#level:wall_outlines() > 1)

local function crosses_furniture(map)
  local pieces = blocking(level.things)
  local is_crossed = false
  each_tile(map, function(x, y)
    for _, step in ipairs(map:path(up, { x, y }) or {}) do
      is_crossed = is_crossed or is_in_any(pieces, step.x, step.y)
    end
  end)
  return is_crossed
end

assert(not crosses_furniture(level) and crosses_furniture(drunkard.map(level:rows())))
local steps, costs = level:distances(up), level:distances(up, { limit = 1000 })
each_tile(level, function(x, y)
  assert((steps:get(x, y) ~= nil) == level:is_walkable(x, y) and costs:get(x, y) == steps:get(x, y))
end)

-- Paths have been found already, and must still see a change.
level:set(level.stairs.down.x, level.stairs.down.y, "wall")
assert(not level:path(up, level.stairs.down))

local world = drunkard.world(drunkard.load_recipe(arg[2]), { seed = 7 })
local bounds = world:nearest("hall", 0, 0).bounds
for _, margin in ipairs({ false, true }) do
  local hall = world:rect(bounds.x, bounds.y, bounds.width, bounds.height, { margin = margin })
  check_tiles(hall)
  local piece = blocking(hall.things)[1]
  local corner = world:rect(piece.x + piece.width - 1, piece.y + piece.height - 1, 1, 1, { margin = margin })
  assert(#corner.things == 0 and not corner:is_walkable(0, 0))
end
print("passed")
