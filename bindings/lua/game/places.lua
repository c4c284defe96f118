-- The two sorts of place to play in. Each has a title, patches, `arrival`, `update`, `path` and `set_tile`.
-- A `journey` has the recipe, the seed and the depth, and keeps what the player has changed on every floor.
local drunkard = require("drunkard")
local Patch = require("patch")
local art = require("art")

local places = {}

-- A click leads through no closed gate, and over stairs only if there is no other way.
local PATH_OPTIONS = { costs = { gate = 0, stairs_up = 100, stairs_down = 100 } }

--- A floor keeps its level, with any tiles that were changed, and a record of the things that were taken.
function places.level(journey, physics)
  local depth = journey.depth
  local seed = drunkard.seed_from(journey.seed + depth - 1)
  journey.floors[depth] = journey.floors[depth]
    or { level = drunkard.run(journey.recipe, { seed = seed }), edits = drunkard.edits() }
  local level = journey.floors[depth].level
  local patch = Patch.new(level, art.skin:paint(level), physics, journey.floors[depth].edits)
  local place = { title = ("The %s, floor %d"):format(journey.recipe, depth), patches = { patch } }

  --- Where the player appears, having come by stairs from the tile `from`, if any.
  function place.arrival(_, is_climbing)
    return is_climbing and level.stairs.down or level.stairs.up
  end

  function place.update() end

  function place.path(from, to)
    return level:is_walkable(to.x, to.y) and level:path(from, to, PATH_OPTIONS)
  end

  function place.set_tile(x, y, tile)
    -- The outermost tiles keep the player on the map.
    if x > 0 and y > 0 and x < level.width - 1 and y < level.height - 1 then
      patch:set_tile(x, y, tile)
      patch.scenery:show(art.skin:paint(level, { changed = { x = x, y = y, width = 1, height = 1 } }), 0, 0)
    end
  end

  return place
end

-- How far a click can lead, in tiles.
local REACH = 40

--- One record of edits serves every floor.
function places.world(journey, physics)
  local edits = journey.edits
  local world = drunkard.world(journey.recipe, { seed = journey.seed, set = { depth = journey.depth } })
  world = world:with_edits(edits)
  local tracker = world:tracker()
  local place = { patches = {} }

  -- The stairs of two floors meet on the same tile.
  function place.arrival(from)
    local x, y = world:spawn(0, 0)
    return from or { x = x, y = y }
  end

  function place.update(x, y)
    local to_load, to_drop = tracker:update(x, y, { distance = 48, budget = 1 })
    for _, chunk in ipairs(to_load) do
      local map = world:chunk(chunk.x, chunk.y)
      local painting = art.skin:paint_world(world, map.x, map.y, map.width, map.height)
      place.patches[chunk.key] = Patch.new(map, painting, physics, edits)
    end
    for _, chunk in ipairs(to_drop) do
      place.patches[chunk.key]:destroy()
      place.patches[chunk.key] = nil
    end
    place.title = ("The %s, floor %d: %s"):format(journey.recipe, journey.depth, world:biome_at(x, y))
  end

  -- A path may cross chunks, so it is found in a rectangle round the player.
  function place.path(from, to)
    local near = world:rect(from.x - REACH, from.y - REACH, 2 * REACH, 2 * REACH)
    local goal = { x = to.x - near.x, y = to.y - near.y }
    local path = near:is_walkable(goal.x, goal.y) and near:path({ REACH, REACH }, goal, PATH_OPTIONS)
    for _, step in ipairs(path or {}) do
      step.x = step.x + near.x
      step.y = step.y + near.y
    end
    return path
  end

  -- The cells round the tile may lie in several chunks.
  function place.set_tile(x, y, tile)
    edits:set_tile(world, x, y, tile)
    local margin = art.skin.margin
    local painting = art.skin:paint_world(world, x - margin, y - margin, 2 * margin + 1, 2 * margin + 1)
    for _, patch in pairs(place.patches) do
      patch:set_tile(x, y, tile)
      patch.scenery:show(painting, x - margin - patch.x, y - margin - patch.y)
    end
  end

  return place
end

return places
