-- An endless map: a world's recipe and a seed. It stores no tiles.
local ffi = require("ffi")
local folder = (...):match("^.*%.")
local C = require(folder .. "library")
local Map = require(folder .. "map")
local Recipe = require(folder .. "recipe")
local Region = require(folder .. "region")
local Tracker = require(folder .. "tracker")
local calls = require(folder .. "calls")
local check = require(folder .. "check")
local class = require(folder .. "class")

local World = class("world")

local OPTIONS = { seed = true, set = true }
local LONGEST_SIDE = 2 ^ 30

local WorldPoint = ffi.typeof("struct drunkard_world_point")
local Whereabouts = ffi.typeof("struct drunkard_whereabouts")

local coordinate = check.world_coordinate

-- A new handle picks a seed of its own.
local function any_seed()
  return C.drunkard_get_seed(Map.new(Map, 1, 1):_handle())
end

function World.new(recipe, options)
  options = check.options(options, OPTIONS)
  -- A copy, so that the world stays the same whatever becomes of the recipe.
  recipe = Recipe.resolve(recipe):_with(options.set or {})
  local chunk_size = calls.array("unsigned", 1)
  calls.succeed(C.drunkard_recipe_world_chunk_size(recipe:_native(), chunk_size))
  local seed = options.seed == nil and any_seed() or check.seed(options.seed)
  return setmetatable({
    seed = seed,
    chunk_size = chunk_size[0],
    tile_kinds = recipe.tile_kinds,
    biomes = calls.names(function(index) return C.drunkard_recipe_biome_name(recipe:_native(), index) end),
    landmarks = calls.names(function(index) return C.drunkard_recipe_landmark_name(recipe:_native(), index) end),
    _recipe = recipe,
    _seed = seed,
    _chunk_size = chunk_size[0],
  }, World)
end

--- The same floor, whose chunks and rectangles follow these edits, including any that are made later.
function World:with_edits(edits)
  check.object(self, "world")
  check.instance(edits, "the edits", "edits")
  local world = World.new(self._recipe, { seed = self._seed })
  world._edits = edits
  return world
end

function World:rect(x, y, width, height, options)
  check.object(self, "world")
  check.whole(width, "width", 1, LONGEST_SIDE)
  check.whole(height, "height", 1, LONGEST_SIDE)
  return Region.new(self, coordinate(x, "x"), coordinate(y, "y"), width, height, options)
end

function World:chunk(chunk_x, chunk_y, options)
  check.object(self, "world")
  local side = self._chunk_size
  local x = check.int(chunk_x, "chunk_x") * side
  local y = check.int(chunk_y, "chunk_y") * side
  return Region.new(self, x, y, side, side, options)
end

--- The column and row of the chunk that holds (x, y), and that tile's x and y within the chunk.
function World:address(x, y)
  check.object(self, "world")
  local address = calls.array("struct drunkard_address", 1)
  calls.succeed(C.drunkard_tile_address(self._chunk_size, coordinate(x, "x"), coordinate(y, "y"), address))
  return address[0].chunk.x, address[0].chunk.y, address[0].offset.x, address[0].offset.y
end

--- The name of the biome at (x, y).
function World:biome_at(x, y)
  check.object(self, "world")
  local biome = calls.array("unsigned", 1)
  calls.succeed(
    C.drunkard_recipe_world_biome(self._recipe:_native(), self._seed, coordinate(x, "x"), coordinate(y, "y"), biome))
  return self.biomes[biome[0] + 1]
end

--- The x and y of plain floor near (x, y) that is joined to the rest of the world.
function World:spawn(x, y)
  check.object(self, "world")
  local spawn = WorldPoint()
  calls.succeed(
    C.drunkard_recipe_world_spawn(self._recipe:_native(), self._seed, coordinate(x, "x"), coordinate(y, "y"), spawn))
  return tonumber(spawn.x), tonumber(spawn.y)
end

--- The middle and the bounds of the nearest landmark or stair of that name; or nil and a message.
function World:nearest(name, x, y)
  check.object(self, "world")
  check.c_string(name, "a landmark's name")
  local found = Whereabouts()
  local status = C.drunkard_recipe_world_nearest(self._recipe:_native(), self._seed, name,
    coordinate(x, "x"), coordinate(y, "y"), found)
  if status == C.DRUNKARD_ERROR_NO_LANDMARK then
    return nil, calls.message(status)
  end
  calls.succeed(status)
  return {
    x = tonumber(found.at.x),
    y = tonumber(found.at.y),
    bounds = { x = tonumber(found.corner.x), y = tonumber(found.corner.y), width = found.width, height = found.height },
  }
end

function World:tracker()
  check.object(self, "world")
  return Tracker.new(self._chunk_size)
end

function World:release()
  check.object(self, "world")
  self._recipe:release()
end

return World
