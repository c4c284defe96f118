-- The two places to play in. Each has a title, patches, a start, and `update` and `path` for the player's position.
local drunkard = require("drunkard")
local Patch = require("patch")

local places = {}

local CLOSED_GATES = { costs = { gate = 0 } }

--- The built-in recipe that comes after this one. The first comes after the last.
function places.recipe_after(recipe)
  for index, name in ipairs(drunkard.RECIPES) do
    if name == recipe then
      return drunkard.RECIPES[index % #drunkard.RECIPES + 1]
    end
  end
end

function places.level(seed, physics, recipe)
  local level = drunkard.run(recipe, { seed = seed })
  local place = { title = ("The %s: find the stairs down"):format(recipe), start = level.stairs.up }
  place.patches = { Patch.new(level, physics, {}) }

  --- True once the player has reached the way down.
  function place.update(x, y)
    return level:get(x, y) == level.tile_kinds.stairs_down.value
  end

  function place.path(from, to)
    return level:is_walkable(to.x, to.y) and level:path(from, to, CLOSED_GATES)
  end

  return place
end

-- How far a click can lead, in tiles.
local REACH = 40

function places.world(seed, physics)
  local world = drunkard.world("wilds", { seed = seed })
  local tracker = world:tracker()
  local taken = {}
  local place = { patches = {}, start = {} }
  place.start.x, place.start.y = world:spawn(0, 0)

  function place.update(x, y)
    local to_load, to_drop = tracker:update(x, y, { distance = 48, budget = 1 })
    for _, chunk in ipairs(to_load) do
      place.patches[chunk.key] = Patch.new(world:chunk(chunk.x, chunk.y, { margin = true }), physics, taken)
    end
    for _, chunk in ipairs(to_drop) do
      place.patches[chunk.key]:destroy()
      place.patches[chunk.key] = nil
    end
    place.title = "The wilds: " .. world:biome_at(x, y)
  end

  -- A path may cross chunks, so it is found in a rectangle round the player.
  function place.path(from, to)
    local near = world:rect(from.x - REACH, from.y - REACH, 2 * REACH, 2 * REACH)
    local goal = { x = to.x - near.x, y = to.y - near.y }
    local path = near:is_walkable(goal.x, goal.y) and near:path({ REACH, REACH }, goal)
    for _, step in ipairs(path or {}) do
      step.x = step.x + near.x
      step.y = step.y + near.y
    end
    return path
  end

  return place
end

return places
