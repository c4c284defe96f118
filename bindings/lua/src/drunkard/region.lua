-- A chunk or a rectangle of a world: a map whose tile (0, 0) is the world's (x, y).
local ffi = require("ffi")
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local Grid = require(folder .. "grid")
local Map = require(folder .. "map")
local blocked = require(folder .. "blocked")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local class = require(folder .. "class")
local details = require(folder .. "details")

local Region = class("region", Map)

local OPTIONS = { margin = true, biomes = true }
local TILE_BYTES = ffi.sizeof("unsigned")

local function generate(world, x, y, width, height, wants_biomes)
  local region = Map.new(Region, width, height, world._recipe._legend)
  region.x = x
  region.y = y
  region.biomes = wants_biomes and Grid.new("unsigned", width, height) or nil
  local biomes = wants_biomes and region.biomes._data or nil
  local things = calls.array("struct drunkard_world_things *", 1)
  local edits = world._edits and world._edits:_native()
  calls.succeed(C.drunkard_edits_world_rect(edits, world._recipe:_native(), world._seed, x, y, width, height,
    region._data, biomes, width * height, things))
  region.things, region._blocked = details.take_world_things(things[0])
  if wants_biomes then
    -- They are places in the world's list of biomes, which counts from 1.
    for index = 0, width * height - 1 do
      biomes[index] = biomes[index] + 1
    end
  end
  return region
end

-- Row y of a grid that is one tile larger on every side, less its margin.
local function inner_row(outer, y)
  return outer._data + (y + 1) * outer._width + 1
end

local function copy_inside(outer, inner)
  for y = 0, inner._height - 1 do
    ffi.copy(inner._data + y * inner._width, inner_row(outer, y), inner._width * TILE_BYTES)
  end
  return inner
end

local function without_margin(outer)
  local width = outer.width - 2
  local height = outer.height - 2
  local region = copy_inside(outer, Map.new(Region, width, height, outer._legend))
  region.x = outer.x + 1
  region.y = outer.y + 1
  region.biomes = outer.biomes and copy_inside(outer.biomes, Grid.new("unsigned", width, height))
  region.things = {}
  for _, thing in ipairs(outer.things) do
    if region:get(thing.x - region.x, thing.y - region.y) then
      table.insert(region.things, thing)
    end
  end
  region._blocked = blocked.inside_margin(outer)
  region._with_margin = outer
  return region
end

function Region.new(world, x, y, width, height, options)
  options = check.options(options, OPTIONS)
  local wants_biomes = check.boolean(options.biomes or false, "biomes")
  if check.boolean(options.margin or false, "margin") then
    return without_margin(generate(world, x - 1, y - 1, width + 2, height + 2, wants_biomes))
  end
  return generate(world, x, y, width, height, wants_biomes)
end

--- With a margin, and unless `beyond` says otherwise, it sees the world's own tiles past the edge.
function Region:autotile(set_name, options)
  check.object(self, "region")
  local outer = self._with_margin
  if not outer or (options ~= nil and check.table(options, "options").beyond ~= nil) then
    return Map.autotile(self, set_name, options)
  end
  -- The game may have changed some tiles.
  for y = 0, self._height - 1 do
    ffi.copy(inner_row(outer, y), self._data + y * self._width, self._width * TILE_BYTES)
  end
  local with_margin = { beyond = "margin" }
  for key, value in pairs(options or {}) do
    with_margin[key] = value
  end
  return Map.autotile(outer, set_name, with_margin)
end

return Region
